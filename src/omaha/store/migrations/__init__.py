"""Alembic's scripts, and what they need to read the formats of earlier releases."""
