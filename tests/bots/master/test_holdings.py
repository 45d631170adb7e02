"""What the network is told about cards."""

from itertools import combinations, permutations

import numpy as np
import pytest

from omaha.bots.master import boards, holdings
from omaha.bots.master.holdings import TWO_PAIR_OR_BETTER, see
from omaha.bots.master.lows import low_features, lows_of
from omaha.bots.master.made_hands import HandsOnBoards
from omaha.cards import BOARD_SIZES, DECK, read_cards
from omaha.ranking import strength
from omaha.ranking.fives import PRIME_OF, SUITED, UNSUITED
from omaha.variants import Variant

pytestmark = pytest.mark.filterwarnings("error")


def deals(count, showing, seed=1):
    cards = np.random.default_rng(seed).permuted(np.tile(np.uint8(DECK), (count, 1)), axis=1)
    return cards[:, :4], cards[:, 4 : 4 + showing]


def two_card_strength(pair, board):
    def of_five(cards):
        ranks = np.prod([PRIME_OF[card] for card in cards])
        return (SUITED if len({card & 3 for card in cards}) == 1 else UNSUITED)[ranks]

    return max(of_five((*pair, *three)) for three in combinations(board, 3))


@pytest.mark.parametrize("showing", BOARD_SIZES)
def test_suits_and_the_order_of_cards_change_not_one_bit(showing):
    holes, board = deals(300, showing)
    seen = see(holes, board)
    assert np.abs(seen).max() < 5
    reordered = board[:, [2, 0, 1, 3, 4][:showing]] if showing else board
    for suits in map(np.uint8, permutations(range(4))):
        renamed = [cards & 0xFC | suits[cards & 3] for cards in (holes[:, suits], reordered)]
        assert np.array_equal(see(*renamed), seen)


@pytest.mark.parametrize("showing", BOARD_SIZES)
def test_a_holding_is_the_same_alone_or_among_many(showing):
    holes, board = deals(60, showing)
    on_their_own_boards, on_one_board = see(holes, board), see(holes, board[0])
    assert np.isfinite(on_one_board).all()  # though some share a card with it
    for row, hole in enumerate(holes):
        assert np.array_equal(see([hole], board[row])[0], on_their_own_boards[row])
        assert np.array_equal(see([hole], board[0])[0], on_one_board[row])


@pytest.mark.parametrize("showing", [3, 4, 5])
def test_the_combinations_that_beat_a_hand_are_counted_exactly(showing):
    holes, board = deals(12, showing)
    holes = np.vstack([holes, read_cards("QhTh7d6c"), read_cards("JsJd7d7c")])
    board = np.vstack([board, *[read_cards("Jh8h2h3c2d")[:showing]] * 2])
    found = zip(*HandsOnBoards(holes, board).made, strict=True)
    for hole, shared, (own, beaten, _) in zip(holes.tolist(), board.tolist(), found, strict=True):
        unseen = [card for card in DECK if card not in hole + shared]
        assert own == strength(hole, shared)
        assert beaten == sum(
            two_card_strength(two, shared) > own for two in combinations(unseen, 2)
        )


def test_draws_rank_as_a_player_would_rank_them():
    best_first = ["JsJd4c5d", "AhKhTd9c", "Td9c7s3d", "6h5hKd3s", "Kd6c4s3d"]
    outlooks = see([read_cards(hole) for hole in best_first], read_cards("Jh8h2c"))[:, 0]
    assert outlooks.tolist() == sorted(outlooks.tolist(), reverse=True)


def test_two_pair_or_better_is_where_training_looks_for_it():
    holes = [read_cards(hole) for hole in ("AsKd4c3d", "AsJd4c3d", "Jd8d4c3d", "JsJd4c3d")]
    assert see(holes, read_cards("Jh8h2c"))[:, TWO_PAIR_OR_BETTER].tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("showing", BOARD_SIZES)
def test_every_games_features_are_small_and_blind_to_suits(variant, showing):
    cards = np.random.default_rng(1).permuted(np.tile(np.uint8(DECK), (300, 1)), axis=1)
    holes, board = cards[:, : variant.hole_size], cards[:, 10 : 10 + showing]
    seen = see(holes, board, variant)
    assert np.abs(seen).max() < 6
    assert np.array_equal(see(holes[:, ::-1] ^ 1, board ^ 1, variant), seen)


def test_a_low_is_told_by_its_place_and_its_cover():
    holes = [read_cards(hole) for hole in ("As2dKhKd", "As2d3hKd", "As4dKhKd", "QsQdKhKd")]
    hands = HandsOnBoards(np.array(holes), np.array([read_cards("8c7c5h")]))
    made, nut, _, _, outs, *_ = low_features(hands, lows_of(hands), np.ones(4))
    assert (made.tolist(), nut.tolist()) == ([1, 1, 1, 0], [1, 1, 0, 0])
    assert (10 * outs[:2, 2]).tolist() == [6, 0]  # the cards that counterfeit it


@pytest.mark.parametrize(
    ("feature", "board", "with_it", "without"),
    [
        (holdings.TWO_PAIR_OR_BETTER, "Kh8c3d", "Ks8s9hJd", "KsQs9hJd"),
        (holdings.FULL_HOUSE_OR_BETTER, "KhKcKd", "5s5d9hJd", "As5d9hJd"),
        (holdings.NUT_LOW, "8c7c5h", "As2dKhKd", "As3dKhKd"),
    ],
)
def test_a_named_feature_is_in_its_place(feature, board, with_it, without):
    seen = see([read_cards(with_it), read_cards(without)], read_cards(board), Variant.HI_LO)
    assert seen[:, feature].tolist() == [1, 0]


def test_trips_on_the_board_are_in_their_place():
    boards = [read_cards(it) for it in ("KhKcKd2c", "KhKc2d2c", "KhQc7d2c")]
    assert see([read_cards("5s5d9hJd")] * 3, boards)[:, holdings.TRIPS_ON_BOARD].tolist() == [
        1,
        0,
        0,
    ]


def test_the_ways_to_hold_two_ranks_add_up():
    assert boards.combinations(np.full(13, 4)).sum() == 52 * 51 // 2
