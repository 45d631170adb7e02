"""Chances of winning: exact where they can be counted, and sampled elsewhere."""
