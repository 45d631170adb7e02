"""The strategy behind the coach: a seat's options, each with a frequency and a value.

`analysis.analyse` is the way in. It puts the hand into one spelling (`line`), reads each player's
likely hands from their moves (`inference`), and values every option by `search`, or by the solver
(`river`, `cfr`) on the river with two players left. `options` says which one to recommend, and how
far two values must differ to be told apart. `docs/coach.md` gives the method in full.
"""
