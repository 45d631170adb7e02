"""Kept hands. Every query names the visitor, and finds nothing that is not theirs."""
