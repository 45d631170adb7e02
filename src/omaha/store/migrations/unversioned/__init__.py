"""Database format 2, whose bodies had no version. Only migration 0003 uses this, and it is frozen.

That format stored a deal as its cards and moves, and a log without the steps that a table took by
itself. Both are worked out here one last time, as that release would have.
"""
