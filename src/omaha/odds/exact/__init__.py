"""Chances that are counted, over every way that the cards can fall."""
