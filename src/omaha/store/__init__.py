"""Where tables and hands are kept: one schema, on SQLite or PostgreSQL."""
