"""The web server: routes, wire messages, and one task for each live table."""
