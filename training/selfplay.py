"""Playing thousands of hands side by side, street by street."""

from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.actions import ACTIONS
from omaha.bots.master.bot import RARE
from omaha.bots.master.holdings import POSTFLOP_CARDS, PREFLOP_CARDS, see
from omaha.bots.master.network import Network, softmax
from omaha.bots.master.spot import BETTING, PREFLOP_BETTING, Floats
from omaha.cards import BOARD_SIZES
from omaha.rules import MAX_PLAYERS
from training.dealer import RUNOUTS
from training.simulator import NOBODY, Records, empty
from training.turns import SECRETS, TURN, Indices, begin, choose, end_street, observe, play

INPUTS = (PREFLOP_CARDS + PREFLOP_BETTING, POSTFLOP_CARDS + BETTING)
"""What a player sees at each stage."""
_NEVER = 100  # off a logit


@dataclass
class Played:
    """The learner's turns in the order of play, and their inputs, for each stage."""

    turns: list[Records]
    inputs: list[Floats]
    wealth: NDArray[np.float64]  # at the end, by hand and seat
    large_pots: tuple[Records, Records]  # copies of the hands as they stood in one


@dataclass
class Lineup:
    """Who plays: the learner in every seat, or in all but a rival's."""

    learner: Network
    slips: float = 0.0  # how often the learner acts at random
    odd_sizes: float = 0.0  # how often a raise strays from its size
    greedy: bool = False  # whether, against a rival, it takes its likeliest action
    rival: Network | None = None
    rival_seats: Indices = field(default_factory=lambda: np.zeros(0, np.intp))  # one in each hand


def play_hands(spots: Records, seats: Records, lineup: Lineup, rng: Generator) -> Played:
    """Play the hands to their ends, from wherever they stand."""
    ranks = np.zeros((len(spots), MAX_PLAYERS, RUNOUTS), np.int16)
    begin(spots, seats, ranks, rng)
    all_turns = [[np.zeros(0, TURN)] for _ in INPUTS]
    all_inputs = [[np.zeros((0, SECRETS + width), np.float32)] for width in INPUTS]
    large, moved = [empty(0)], np.zeros(len(spots), bool)
    for street, showing in enumerate(BOARD_SIZES):
        stage = min(street, 1)
        hands = np.flatnonzero((spots["street"] == street) & ~spots["over"])
        holdings, holding_of = live_holdings(spots, seats, hands, showing)
        while len(hands := hands[spots["actor"][hands] != NOBODY]):
            kept = hands[moved[hands] & (rng.random(len(hands)) < _rarity(spots, hands, street))]
            large.append((spots.take(kept), seats.take(kept, 0)))
            turns = np.zeros(len(hands), TURN)
            inputs = np.zeros((len(hands), SECRETS + INPUTS[stage]), np.float32)
            observe(spots, seats, hands, holdings, holding_of, turns, inputs)
            learning = _decide(turns, inputs, street, holdings.shape[1], lineup, rng)
            play(spots, seats, ranks, turns, lineup.odd_sizes, rng)
            moved[hands] = True
            all_turns[stage].append(turns[learning])
            all_inputs[stage].append(inputs[learning])
        end_street(spots, seats, ranks, street, rng)
    return Played(
        [join(turns) for turns in all_turns],
        [np.concatenate(inputs) for inputs in all_inputs],
        seats["stack"] - seats["luck"],
        (join([spots for spots, _ in large]), join([seats for _, seats in large])),
    )


def join(parts: list[Records]) -> Records:
    """As raw bytes, since NumPy copies records a field at a time."""
    dtype = parts[0].dtype
    return np.concatenate([part.view(f"V{dtype.itemsize}") for part in parts]).view(dtype)


def live_holdings(
    spots: Records, seats: Records, hands: Indices, showing: int
) -> tuple[Floats, Indices]:
    """The numbers of every live holding in these hands, and the row of each hand's seats."""
    rows, players = np.nonzero(seats["live"][hands])
    holding_of = np.zeros(seats.shape, np.intp)
    holding_of[hands[rows], players] = np.arange(len(rows))
    holes, boards = seats["hole"][hands[rows], players], spots["board"][hands[rows], :showing]
    return see(holes, boards), holding_of


def _decide(
    turns: Records, inputs: Floats, street: int, cards: int, lineup: Lineup, rng: Generator
) -> slice | NDArray[np.bool_]:
    """Choose every turn's action, and tell which turns are the learner's."""

    def logits_of(network: Network, rows: Floats) -> Floats:
        seen = rows[:, SECRETS:]
        return network.run(street, seen[:, :cards], seen[:, cards:])[:, : len(ACTIONS)].copy()

    if lineup.rival is None:
        choose(turns, logits_of(lineup.learner, inputs), np.full(len(turns), lineup.slips), rng)
        return slice(None)
    learning: NDArray[np.bool_] = turns["player"] != lineup.rival_seats[turns["hand"]]
    logits = np.empty((len(turns), len(ACTIONS)), np.float32)
    logits[learning] = logits_of(lineup.learner, inputs[learning])
    logits[~learning] = logits_of(lineup.rival, inputs[~learning])
    # The rival drops its rare actions, as it does at the table.
    chances = softmax(logits, turns["prices"] >= 0)
    least = np.where(learning, chances.max(1) * lineup.greedy, RARE)
    logits[chances < least[:, None]] -= _NEVER
    choose(turns, logits, np.where(learning, lineup.slips, 0.0), rng)
    return learning


def _rarity(spots: Records, hands: Indices, street: int) -> NDArray[np.float64]:
    """The chance that a spot is kept to start hands from: raised pots and large ones.

    It rests on public facts alone, so a player's beliefs about the hidden cards stay true.
    """
    raises = spots["raises"][hands, street]
    pot = spots["pot"][hands] / spots["big_blind"][hands]
    if not street:
        return np.asarray(0.06 * (raises == 2) + 0.4 * (raises > 2))
    size = np.clip(pot / 60 - 0.2, 0, 1) * np.where(spots["players"][hands] > 2, 0.2, 0.1)
    return np.asarray(np.maximum(size, (raises > 1) * (0.1 + 0.15 * street)))
