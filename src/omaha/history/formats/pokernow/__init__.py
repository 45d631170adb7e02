"""The CSV logs of Poker Now."""
