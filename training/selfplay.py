"""Playing thousands of hands side by side, street by street."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.actions import ACTIONS, CLOSED
from omaha.bots.master.betting import BETTING, PREFLOP_BETTING, Floats
from omaha.bots.master.certainties import Flags, allowed
from omaha.bots.master.holdings import see, widths
from omaha.bots.master.loose import loosened
from omaha.bots.master.network import softmax
from omaha.bots.master.policy import RARE
from omaha.cards import BOARD_SIZES
from omaha.rules import MAX_PLAYERS
from omaha.variants import Variant
from training.dealer import RUNOUTS
from training.simulator import NOBODY, Records, empty
from training.turns import SECRETS, TURN, Indices, begin, choose, end_street, observe, play

MASTER, RIVAL, ADVERSARY = range(3)
"""The sides that a seat can be on."""


def input_widths(variant: Variant) -> tuple[int, int]:
    """How many features a player sees, at each stage."""
    preflop, postflop = widths(variant)
    return preflop + PREFLOP_BETTING, postflop + BETTING


@dataclass
class Played:
    """The learners' turns in the order of play, and their inputs, for each stage."""

    turns: list[Records]
    inputs: list[Floats]
    wealth: NDArray[np.float64]  # at the end, by hand and seat
    large_pots: tuple[Records, Records]  # copies of the hands as they stood in one


Logits = Callable[[int, Floats], Floats]
"""A policy: from a street and rows of what a player sees, to a logit for each action."""


class Side(NamedTuple):
    """A policy, and how it is played. A greedy side always makes its likeliest move."""

    logits: Logits
    manner: Literal["learning", "at the table", "greedy"] = "learning"

    def frequencies(self, street: int, seen: Floats, actions: Flags) -> Floats:
        """They sum to less than 1 where the manner drops some actions."""
        frequencies = softmax(self.logits(street, seen), actions)
        if self.manner != "learning":
            least = frequencies.max(1, keepdims=True) if self.manner == "greedy" else RARE
            frequencies *= frequencies >= least
        return frequencies


class Lineup(NamedTuple):
    """Who plays. Each seat says whose side it is on, which in a new hand is the master's."""

    sides: dict[int, Side]
    slips: float = 0.0  # how often a side that is learning acts at random
    odd_sizes: float = 0.0  # how often a raise strays from its size
    handovers: float = 0.0  # how often, after a move, the rival's seat passes to the adversary


def play_hands(
    spots: Records, seats: Records, lineup: Lineup, rng: Generator, variant: Variant = Variant.HIGH
) -> Played:
    """Play the hands to their ends, from wherever they stand."""
    ranks = np.zeros((len(spots), MAX_PLAYERS, 2, RUNOUTS), np.int16)
    seen = input_widths(variant)
    begin(spots, seats, ranks, rng)
    all_turns = [[np.zeros(0, TURN)] for _ in seen]
    all_inputs = [[np.zeros((0, SECRETS + width), np.float32)] for width in seen]
    large, moved = [empty(0)], np.zeros(len(spots), bool)
    for street, showing in enumerate(BOARD_SIZES):
        stage = min(street, 1)
        hands = np.flatnonzero((spots["street"] == street) & ~spots["over"])
        holdings, holding_of = live_holdings(spots, seats, hands, showing, variant)
        while len(hands := hands[spots["actor"][hands] != NOBODY]):
            rare = rng.random(len(hands)) < _rarity(spots, seats, hands, street)
            kept = hands[moved[hands] & rare]
            large.append((spots.take(kept), seats.take(kept, 0)))
            turns = np.zeros(len(hands), TURN)
            inputs = np.zeros((len(hands), SECRETS + seen[stage]), np.float32)
            observe(spots, seats, hands, holdings, holding_of, turns, inputs)
            _decide(turns, inputs[:, SECRETS:], street, holdings.shape[1], lineup, rng)
            # A chosen flop would give a false idea of what starting hands are worth.
            learning = turns["learning"] & ~(spots["chosen_flop"][hands] & (street == 0))
            play(spots, seats, ranks, turns, lineup.odd_sizes, rng)
            moved[hands] = True
            passed = (turns["side"] == RIVAL) & (rng.random(len(turns)) < lineup.handovers)
            seats["side"][hands[passed], turns["player"][passed]] = ADVERSARY
            rows = np.flatnonzero(learning)
            all_turns[stage].append(turns.take(rows))
            all_inputs[stage].append(inputs if learning.all() else inputs.take(rows, 0))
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
    spots: Records, seats: Records, hands: Indices, showing: int, variant: Variant
) -> tuple[Floats, Indices]:
    """The numbers of every live holding in these hands, and the row of each hand's seats."""
    rows, players = np.nonzero(seats["live"][hands])
    holding_of = np.zeros(seats.shape, np.intp)
    holding_of[hands[rows], players] = np.arange(len(rows))
    holes, boards = seats["hole"][hands[rows], players], spots["board"][hands[rows], :showing]
    return see(holes[:, : variant.hole_size], boards, variant), holding_of


def _decide(
    turns: Records, seen: Floats, street: int, cards: int, lineup: Lineup, rng: Generator
) -> None:
    """Close the actions that break a certainty, and choose among the others."""
    prices, loose = turns["prices"], turns["loose"]
    actions = allowed(prices >= 0, seen[:, :cards], turns["may_raise"], turns["last_call"])
    prices[~actions] = CLOSED
    frequencies = np.empty((len(turns), len(ACTIONS)), np.float32)
    for number, side in lineup.sides.items():
        if len(rows := np.flatnonzero(turns["side"] == number)):
            frequencies[rows] = side.frequencies(street, seen[rows], actions[rows])
            turns["learning"][rows] = side.manner == "learning"
    frequencies[loose] = loosened(frequencies[loose])
    choose(turns, frequencies, lineup.slips, rng)


def _rarity(spots: Records, seats: Records, hands: Indices, street: int) -> NDArray[np.float64]:
    """The chance that a spot is kept to start hands from: raised pots, large and crowded ones.

    It rests on public facts alone, so a player's beliefs about the hidden cards stay true.
    """
    raises = spots["raises"][hands, street]
    if not street:
        return np.asarray(
            (0.12 * (raises == 2) + 0.6 * (raises > 2)) * ~spots["chosen_flop"][hands]
        )
    pot = spots["pot"][hands] / spots["big_blind"][hands]
    crowded = seats["live"][hands].sum(1) > 2
    size = np.clip(pot / 60 - 0.2, 0, 1) * np.where(crowded, 0.45, 0.2)
    return np.asarray(np.maximum(size, (raises > 1) * (0.2 + 0.15 * street)))
