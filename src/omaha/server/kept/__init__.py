"""The work behind the routes for kept hands: copying played ones, importing and exporting."""
