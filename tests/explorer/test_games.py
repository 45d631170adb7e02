"""The explorer in hi-lo, with five cards, and in bomb pots."""

import numpy as np
import pytest

from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision, without_rare
from omaha.cards import names, read_cards
from omaha.errors import Refused
from omaha.explorer.played import round_start
from omaha.explorer.practice import practice_hand
from omaha.explorer.questions import SolveQuestion
from omaha.explorer.walks import open_walk
from omaha.ranges.masks import WHOLE_DECK, every_hole, mask_of
from omaha.ranges.text import read_range
from omaha.ranges.weighted import masks_of
from omaha.rules import CALL, FOLD
from omaha.rules.setup import bomb_pot_setup, standard_setup
from omaha.solver.breakdown import RangeStrategy
from omaha.solver.hand_classes import LOW_CLASSES, hand_classes
from omaha.variants import Variant
from tests.support.walks import mix, played, shown, solved

BOARD = ("Ks", "8s", "4d", "7c", "2h")
OWN = ("As", "Qs", "9d", "3c", "3d")


def heads_up(game):
    return standard_setup([60, 60], (1, 2), variant=game)


@pytest.mark.parametrize("game", [Variant.HI_LO, Variant.FIVE, Variant.FIVE_HI_LO])
def test_a_played_flop_shows_what_that_games_master_does_with_the_viewers_hand(game):
    own = OWN[: game.hole_size]
    hand = played("6 call", BOARD[:3], heads_up(game), hole=own)
    walk, start = solved(hand=hand), round_start(hand)
    assert (walk.spot.ranges, bool(walk.spot.sample)) == ("likely", game.hole_size == 5)
    assert any(row.name in LOW_CLASSES for row in shown(walk, "").breakdown.classes) == game.hi_lo
    decision = Decision(start.hand)
    policy = decision.policy(see([read_cards(own)], start.hand.board, game))
    wanted = without_rare(policy.frequencies)[0, decision.open]
    assert [*mix(shown(walk, "", "".join(own))).values()] == pytest.approx(wanted, abs=1e-4)


def test_a_played_five_card_river_is_solved_over_a_sample_that_follows_the_betting():
    hand = played("6 call 12 call 30 call", BOARD, heads_up(Variant.FIVE_HI_LO), hole=OWN)
    walk = solved(hand=hand, bets="all")
    assert walk.accuracy.reached
    assert shown(walk, "", "".join(OWN)).filter_fault is None
    assert len(practice_hand(walk, "", "", 0).hand.cards) == 5

    bettor, caller = map(round_start(hand).likely_hands, range(2))
    every = read_range("*", Variant.FIVE).hands(read_cards(BOARD)).holes[::50]
    left_out = every[~np.isin(masks_of(every), masks_of(bettor.holes))][0]
    assert "sample" in shown(walk, "", "".join(names(left_out.tolist()))).filter_fault.message
    nut_lows = [
        hand_classes(it, read_cards(BOARD), hi_lo=True)["nut_low"] for it in (caller.holes, every)
    ]
    assert caller.share(nut_lows[0]) > 1.2 * nut_lows[1].mean()


def test_a_played_five_card_turn_is_refused():
    hand = played("6 call check check", BOARD[:4], heads_up(Variant.FIVE))
    with pytest.raises(Refused) as raised:
        open_walk(SolveQuestion(hand=hand), 10**9)
    assert raised.value.code == "solve_five_turn"


def test_a_typed_five_card_flop_is_sampled_only_where_it_must_be():
    spot = {"board": "Ks8s4d", "pot": 60, "stack": 600, "game": Variant.FIVE}
    wide, narrow = (solved(ranges=(it, "QQJJ"), **spot) for it in ("AA", "AAKK"))
    assert (wide.spot.sample, narrow.spot.sample) == (20_000, 0)
    whole = read_range("AA", Variant.FIVE).hands(read_cards(spot["board"]))
    share = whole.share((whole.holes == read_cards("As")).any(1))
    assert shown(wide, "", "As").breakdown.share == pytest.approx(share, abs=0.015)
    assert shown(narrow, "", "AsAhKhKd2c").filter_fault is None


def test_a_bomb_pots_ranges_start_as_any_hand_and_then_follow_the_betting():
    setup = bomb_pot_setup([200, 200], 10, 2, True, Variant.HI_LO, 1)
    flop = round_start(played("", BOARD[:3], setup))
    assert flop.view.ranges == "likely"
    assert not np.ptp(flop.likely_hands(0).weights)
    before, after = (
        flop.likely_hands(1),
        round_start(played("20 call", BOARD[:4], setup)).likely_hands(1),
    )

    def with_nothing(hands):
        classes = hand_classes(hands.holes, flop.hand.board, hi_lo=True)
        return hands.share(classes["air"] & classes["no_low"])

    assert with_nothing(after) < with_nothing(before) / 2


def test_in_hi_lo_a_card_gets_no_credit_for_the_low_that_it_makes():
    board = read_cards(BOARD)
    holes = every_hole(4, WHOLE_DECK ^ mask_of(board))[::7]
    calls = hand_classes(holes, board, hi_lo=True)["nut_low"].astype(float)
    mixes, ones = np.array([1 - calls, calls]), np.ones(len(holes))
    kinds = [(card,) for card in range(52) if card not in board]
    strategy = RangeStrategy(
        board, Variant.HI_LO, (FOLD, CALL), holes, ones, mixes, mixes, np.arange(len(holes)), kinds
    )
    assert strategy.breakdown().cards == []
