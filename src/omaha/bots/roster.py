"""The built-in bots, by name."""

from omaha.bots import Bot, baselines
from omaha.bots.beginner import beginner
from omaha.bots.expert import expert
from omaha.bots.regular import regular

BOTS: dict[str, Bot] = {
    "beginner": beginner,
    "regular": regular,
    "expert": expert,
    "caller": baselines.caller,
    "shover": baselines.shover,
    "folder": baselines.folder,
    "random": baselines.random,
}
