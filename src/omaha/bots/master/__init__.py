"""The strongest bot: a small network, trained by self-play. `docs/training.md` tells how.

`holdings` and `spot` turn cards and betting into numbers, `network` turns those into a chance and
a value for each of the `actions`, and `policy` asks all of that about a hand.
"""
