from decimal import Decimal
from random import Random

import pytest
from msgspec.structs import replace

from omaha.cards import DECK, read_cards
from omaha.odds.exact.counting import chances
from omaha.review.decisions import mark_hands
from omaha.review.figures import MOST_JUDGED, MOST_POINTS, Count
from omaha.review.luck import is_run_out, luck
from omaha.rules import CALL, CHECK, FOLD, Game, raise_to, standard_setup
from tests.support.histories import POKERSTARS, record
from tests.support.reviews import RUN_TWICE, random_record, record_of

HOLES = read_cards("AsAh9c8d KsKh9d8c QsJs6c5d")
BOARD = read_cards("2s3d7sTcTd")


def played(*moves, stacks=(200, 200, 200), hero=2, board=BOARD):
    """Blinds of 5 and 10. Player 2 has the button and acts first."""
    game = Game.start(standard_setup(stacks, (5, 10)), HOLES + board).deal_on()
    for move in moves:
        game = game.play(move)
    return record_of(game, hero)


def counted(*records):
    count = Count()
    count.add(enumerate(records))
    return count


def all_in_on_the_turn(river):
    checks = [CHECK] * 3
    moves = [CALL, CALL, CHECK, *checks, raise_to(20), raise_to(80), CALL]
    return played(*moves, stacks=(30, 90, 200), board=(*BOARD[:4], river))


@pytest.mark.parametrize("player", range(3))
def test_without_luck_a_result_is_its_mean_over_every_river_side_pots_included(player):
    hands = [all_in_on_the_turn(river) for river in DECK if river not in HOLES + BOARD[:4]]
    assert len(hands[0].hand.awards) == 2
    mean = sum(hand.net(player) for hand in hands) / len(hands)
    assert len({hand.net(player) for hand in hands}) > 1
    assert [hand.net(player) - luck(hand, player) for hand in hands] == pytest.approx([mean] * 36)


def test_two_boards_have_one_expectation():
    hand = record(RUN_TWICE)
    assert luck(hand, 1) == pytest.approx(5025 - 10050 * chances(hand.holes)[1])


def test_luck_is_measured_where_betting_ends_and_after_rake():
    hand = record(POKERSTARS)
    share = chances(hand.holes[:2], hand.hand.board[:4])[1]
    assert luck(hand, 1) == pytest.approx(-8850 * share)


def test_a_hand_that_was_bet_to_the_river_or_folded_has_no_luck_to_take_out():
    assert not is_run_out(played(CALL, CALL, *[CHECK] * 10).hand, 2)
    assert not is_run_out(played(FOLD, raise_to(200), CALL).hand, 2)
    assert is_run_out(played(FOLD, raise_to(200), CALL).hand, 1)


def test_an_all_in_against_an_unseen_hand_counts_as_it_fell():
    hand = record(POKERSTARS)
    figures = counted(replace(hand, holes=((), *hand.holes[1:]))).figures()
    assert (figures.all_ins, figures.all_ins_unknown) == (0, 1)
    assert figures.points[-1].net == figures.points[-1].fair == -1


def test_habits_are_counted_out_of_the_chances_to_have_them():
    figures = counted(
        played(FOLD, FOLD),
        played(FOLD, FOLD, hero=1),  # a walk
        played(raise_to(30), FOLD, FOLD),
        played(CALL, CALL, CHECK, raise_to(20), FOLD, FOLD),
        played(CALL, CALL, *[CHECK] * 10),
        played(CALL, CALL, *[CHECK] * 10, hero=0),
        played(CALL, CALL, *[CHECK] * 10, hero=1),  # a free look is no entry
        played(CALL),
        played(FOLD, FOLD, hero=None),
    ).figures()
    rates = figures.entered, figures.raised, figures.showdowns, figures.showdowns_won
    assert [(rate.times, rate.chances) for rate in rates] == [(4, 6), (1, 6), (3, 4), (1, 3)]
    assert (figures.entered.low, figures.entered.high) == pytest.approx((0.300, 0.903), abs=1e-3)
    assert (figures.left_out, figures.points[-1].hands) == (2, 7)


def test_cents_add_up_exactly_and_mixed_units_are_flagged():
    dollars = record(POKERSTARS)
    assert counted(*[dollars] * 3).figures().points[-1].net == Decimal("-3.00")
    assert counted(dollars, dollars).figures().one_unit
    assert not counted(dollars, replace(dollars, currency="EUR"), dollars).figures().one_unit


def test_a_long_run_keeps_few_points_and_the_weightiest_hands():
    small, large = played(raise_to(30), FOLD, FOLD), played(raise_to(90), FOLD, FOLD)
    count = counted(*[small] * 1500, large, *[small] * 1500)
    points = count.figures().points
    assert MOST_POINTS // 2 <= len(points) <= MOST_POINTS + 1
    assert [point.net for point in points] == [15 * point.hands for point in points]
    assert (points[0].hands, points[-1].hands) == (0, 3001)
    assert (count.to_judge()[0], len(count.to_judge())) == (1500, MOST_JUDGED)


def test_batches_do_not_change_the_figures():
    rng = Random(4)
    hands = list(enumerate(random_record(rng) for _ in range(40)))
    in_parts = Count()
    for start in range(0, 40, 7):
        in_parts.add(hands[start : start + 7])
    assert in_parts.figures() == counted(*[hand for _, hand in hands]).figures()


def test_the_costliest_mistake_comes_first_with_the_board_as_it_lay():
    quads = read_cards("AdAc7sTcTd")
    folds_quads = played(raise_to(60), CALL, CALL, FOLD, CHECK, FOLD, hero=0, board=quads)
    folds_aces = played(FOLD, FOLD, hero=0)
    marks = mark_hands([(1, folds_aces), (2, folds_quads)])
    first, *rest = marks.looks
    assert (first.hand, first.board) == (2, ("Ad", "Ac", "7s"))
    assert folds_quads.hand.events[first.event].kind == "fold"
    assert [look.hand for look in rest] == [1]
    assert (marks.hands, marks.moves, marks.mistakes + marks.blunders) == (2, 3, 2)
    assert 0 < marks.accuracy < 0.7
