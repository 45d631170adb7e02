"""Players: who a device is, and all that belongs to a player."""
