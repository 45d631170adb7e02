"""Going back over recorded hands: the steps of one, and the stats of many.

All of it is made from a `HandHistory`, which is one viewer's view.
"""
