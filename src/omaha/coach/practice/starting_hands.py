"""Every starting hand, up to suit isomorphism, and how the master plays some of them in a spot.

Hands that differ only in the names of their suits are of one class: 270,725 hands of four cards
fall into 16,432 classes, and 2,598,960 of five into 134,459. The master plays a class alike, so
asking about one hand of each is exact.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.bots.master.actions import CALL
from omaha.bots.master.betting import Floats
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision, without_rare
from omaha.cards import DECK
from omaha.ranges.masks import CardArray
from omaha.ranges.starting import ranking_file, top_shares
from omaha.ranges.weighted import WeightedHands, Weights
from omaha.rules import Hand, turns
from omaha.variants import Variant

Classes = NDArray[np.intp]
"""Rows of `starting_hands`."""


class MastersPlay(NamedTuple):
    """A row for each hand."""

    frequencies: Floats
    """Of each of the master's actions."""
    reach: Weights
    """How often it makes the player's earlier raises, at any size."""


@cache
def starting_hands(variant: Variant) -> WeightedHands:
    """One hand of each class, the best first, weighted by how many it stands for."""
    holes = np.load(ranking_file(variant))
    shares = np.diff(top_shares(holes, variant), append=1)
    return WeightedHands(holes, np.rint(shares * comb(len(DECK), variant.hole_size)))


def classes_of(holes: CardArray, variant: Variant) -> Classes:
    ranked = top_shares(starting_hands(variant).holes, variant)
    return np.searchsorted(ranked, top_shares(holes, variant))


def masters_play(hand: Hand, holes: CardArray) -> MastersPlay:
    """For the player to act, whose moves so far have all been raises."""
    features = see(holes, (), hand.setup.variant)

    def frequencies(at: Hand) -> Floats:
        return without_rare(Decision(at).policy(features).frequencies)

    reach = np.ones(len(holes))
    for turn in turns(hand):
        if turn.action and turn.player == hand.to_act:
            reach *= frequencies(turn.hand)[:, CALL + 1 :].sum(axis=1)
    return MastersPlay(frequencies(hand), reach)
