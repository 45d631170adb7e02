"""`python -m training.imitation BOT FILE`: a network that plays as another bot does.

The other bots are far too slow for the simulator. A network that has learnt one's moves from a
match against the master (behavioural cloning) can stand in for it there, as the rival.
"""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from omaha.bots.arena import Match, play_session
from omaha.bots.arena.match import ArenaHand
from omaha.bots.master.betting import Floats
from omaha.bots.master.certainties import Flags
from omaha.bots.master.holdings import see
from omaha.bots.master.network import Network, trained
from omaha.bots.master.policy import Decision
from omaha.rules import turns
from omaha.variants import Variant
from training.learner import Learner
from training.run import use_one_thread
from training.selfplay import input_widths

_PASSES, _BATCH, _RATE = 6, 512, 2e-3

Example = tuple[Floats, Flags, Floats]  # what was seen, the open actions, and the one taken


def watch(bot: str, hands: int, seed: int, variant: Variant) -> list[list[Example]]:
    """The bot's turns in a match against the master, for each stage of the network."""
    stages: list[list[Example]] = [[], []]

    def note(played: ArenaHand) -> None:
        player = played.seated.index(0)
        for turn in turns(played.game.hand):
            if turn.action and turn.player == player:
                decision, board = Decision(turn.hand), turn.hand.board
                holding = see([played.game.holes[player]], board, variant)[0]
                seen = np.hstack([holding, decision.betting])[: input_widths(variant)[bool(board)]]
                made = decision.likeness(turn.action.move)
                stages[bool(board)].append((seen, decision.open, made))

    match = Match((bot, "master"), hands, seed, variant=variant)
    for first_deal in match.sessions:
        play_session(match, first_deal, note)
    return stages


def imitate(stages: list[list[Example]], seed: int, variant: Variant) -> Network:
    """It starts as the master, whose layers already tell hands and spots apart."""
    learner, rng = Learner(trained(variant)), np.random.default_rng(seed)
    for stage, examples in enumerate(stages):
        seen, open_, made = map(np.array, zip(*examples, strict=True))
        order = np.hstack([rng.permutation(len(seen)) for _ in range(_PASSES)])
        for at in range(0, len(order), _BATCH):
            rows, rate = order[at : at + _BATCH], _RATE * (1 - at / len(order))
            learner.imitate(stage, seen[rows], open_[rows], made[rows], rate)
    return learner.latest


def main(
    bot: Annotated[str, typer.Argument(help="As the arena names it.")],
    file: Annotated[Path, typer.Argument(help="For the weights.")],
    hands: Annotated[int, typer.Option(min=100, help="How many hands to watch.")] = 60_000,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    game: Variant = Variant.HIGH,
) -> None:
    """Learn to play as a bot does, heads-up."""
    use_one_thread()
    imitate(watch(bot, hands, seed, game), seed, game).save(file)


if __name__ == "__main__":
    typer.run(main)
