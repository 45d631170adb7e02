"""When a call from Python is worth the wait for a compiled kernel."""

LARGE_CALL = 100_000

_paid_for: set[str] = set()


def wants_kernel(kernel: str, size: int) -> bool:
    """A call for this many hands or trials may wait once. After that, any call uses it."""
    if size >= LARGE_CALL:
        _paid_for.add(kernel)
    return kernel in _paid_for
