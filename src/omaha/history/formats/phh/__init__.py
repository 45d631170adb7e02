"""The Poker Hand History format: TOML, with one table for each hand."""
