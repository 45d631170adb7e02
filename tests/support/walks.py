"""Spots opened in the explorer, and what its page is shown."""

from omaha.explorer.questions import PlayedHand, SolveQuestion
from omaha.explorer.walks import look, open_walk
from omaha.rules import standard_setup
from omaha.solver.lines import read_move

THREE = standard_setup([200, 150, 400], (1, 2))


def played(line, board, setup=THREE, **seen):
    return PlayedHand(setup, tuple(map(read_move, line.split())), board, **seen)


def solved(**question):
    walk = open_walk(SolveQuestion(**question), 10**9)
    for _ in walk.work():
        pass
    return walk


def shown(walk, line, hands="", opened=""):
    return look(walk, line, hands, opened, "en")


def mix(view):
    pairs = zip(view.node.moves, view.breakdown.options, strict=True)
    return {move.word: option.frequency for move, option in pairs}
