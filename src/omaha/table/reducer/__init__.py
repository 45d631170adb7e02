"""What each entry does to a table. `machine.apply` is the way in."""
