"""Clubs: who is in one, what its hosts can do, and its nights and standings."""
