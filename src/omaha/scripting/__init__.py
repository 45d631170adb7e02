"""Hand files, the coach and the bots, in the plain shapes that `docs/python.md` promises."""
