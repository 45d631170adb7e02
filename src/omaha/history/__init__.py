"""Recorded hands: reading, retelling and writing them.

`formats.reading.read` takes a file in any format. A reader only translates. It hands each move to
a `FileDealer`, which plays it on the one engine, and what comes out is a `HandHistory`, whatever
the format was. A payout in the file is only compared.
"""

from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped, states

__all__ = ["Failed", "HandHistory", "Outcome", "Skipped", "states"]
