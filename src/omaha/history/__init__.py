"""Recorded hands: reading, retelling and writing them.

`reading.read` takes a file in any format. A reader only translates. It hands each move to a
`Dealer`, which plays it on the one engine, and what comes out is a `Record`, whatever the format
was. A payout in the file is only compared.
"""

from omaha.history.record import Failed, Outcome, Record, Skipped, states

__all__ = ["Failed", "Outcome", "Record", "Skipped", "states"]
