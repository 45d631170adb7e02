"""What happens to all that a player has, when a device joins them or they are deleted."""
