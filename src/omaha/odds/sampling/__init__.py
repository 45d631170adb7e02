"""Chances that are sampled, in NumPy or in compiled kernels."""
