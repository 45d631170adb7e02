"""Lessons, drills and the examples of the rules page, all made and marked by the engine."""
