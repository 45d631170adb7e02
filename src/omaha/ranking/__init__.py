"""How good a hand is: exactly two private cards and three from the board.

Nothing here imports NumPy. For many hands at once, see `omaha.ranking.batch`.
"""

from omaha.ranking.best import BestHand, best_hand, evaluate
from omaha.ranking.fives import CATEGORIES, STRONGEST, WEAKEST_OF, category_of
from omaha.ranking.lookup import strength
from omaha.ranking.lows import low_strength

__all__ = [
    "CATEGORIES",
    "STRONGEST",
    "WEAKEST_OF",
    "BestHand",
    "best_hand",
    "category_of",
    "evaluate",
    "low_strength",
    "strength",
]
