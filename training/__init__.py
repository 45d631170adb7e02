"""What makes the master's weights. `docs/training.md` tells how to run it, and how it works."""
