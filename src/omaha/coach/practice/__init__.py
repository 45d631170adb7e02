"""Endless betting decisions, graded by the coach, and a chart of the hands to open."""
