"""What the bots that go by rules read off a hand: its betting, its board and its players."""
