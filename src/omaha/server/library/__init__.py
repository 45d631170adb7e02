"""A player's library of hands: copying played ones, importing, exporting and listing."""
