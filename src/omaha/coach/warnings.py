"""The hands that look better than they are, and cost new players the most."""

from collections.abc import Iterator

from omaha.cards import ACE, BY_NAME, Cards, names, rank_of, suit_of
from omaha.coach.lows import LowOutlook
from omaha.coach.nuts import Draw, Threat
from omaha.coach.phrases import Phrase, phrase, rank_name, suit_name
from omaha.ranking import WEAKEST_OF, BestHand, best_hand


def find_warnings(
    hole: Cards,
    board: Cards,
    unseen: Cards,
    threats: tuple[Threat, ...],
    draws: tuple[Draw, ...],
    low: LowOutlook | None,
) -> tuple[Phrase, ...]:
    best = best_hand(hole, board)
    drawing = {draw.category: draw for draw in draws if draw.category in ("straight", "flush")}
    return (
        *_paired_board(board, best, bool(drawing), threats),
        *_bare_aces(hole, board, best, drawing, low),
        *_bottom_set(hole, board, best, threats),
        *_low_straight(hole, best, threats),
        *_low_flush(hole, unseen, best, drawing),
        *_low_full_house(board, best),
        *_no_flush_draw(hole, board, best),
    )


def _paired_board(
    board: Cards, best: BestHand, drawing: bool, threats: tuple[Threat, ...]
) -> Iterator[Phrase]:
    paired = len(set(map(rank_of, board))) < len(board)
    if paired and any(threat.category == "full_house" for threat in threats):
        if best.category in ("straight", "flush"):
            yield phrase("warning-paired-board", category=best.category)
        elif drawing:
            yield phrase("warning-paired-draw")


def _bare_aces(
    hole: Cards, board: Cards, best: BestHand, drawing: dict[str, Draw], low: LowOutlook | None
) -> Iterator[Phrase]:
    if low and (low.nuts or low.draws_to_nuts):
        return
    aces = [rank_of(card) for card in hole].count(ACE)
    # A pair on the board is everyone's, and four outs are too few to lean on.
    unimproved = best.category in ("pair", "two_pair") and ACE not in map(rank_of, board)
    outs = sum(len(draw.outs) for draw in drawing.values())
    if aces >= 2 and unimproved and best.ranks[0] == ACE and outs <= 4:
        yield phrase("warning-bare-aces")


def _bottom_set(
    hole: Cards, board: Cards, best: BestHand, threats: tuple[Threat, ...]
) -> Iterator[Phrase]:
    lowest = min(map(rank_of, board))
    in_hand = [rank_of(card) for card in hole].count(lowest) >= 2
    if threats and in_hand and (best.category, best.ranks[0]) == ("three_of_a_kind", lowest):
        yield phrase("warning-bottom-set", rank=rank_name("of", lowest))


def _low_straight(hole: Cards, best: BestHand, threats: tuple[Threat, ...]) -> Iterator[Phrase]:
    higher = next((threat for threat in threats if threat.category == "straight"), None)
    if best.category == "straight" and higher:
        code = "warning-middle-end" if BY_NAME[best.cards[0]] in hole else "warning-low-end"
        yield phrase(code, cards=higher.cards, hand=higher.hand)


def _low_flush(
    hole: Cards, unseen: Cards, best: BestHand, drawing: dict[str, Draw]
) -> Iterator[Phrase]:
    if best.category == "flush":
        code, suited = "warning-low-flush", best.cards[:1]
    elif "flush" in drawing:
        code, suited = "warning-low-flush-draw", drawing["flush"].outs
    else:
        return
    for suit in sorted({suit_of(BY_NAME[name]) for name in suited}):
        own = max(card for card in hole if suit_of(card) == suit)
        higher = [card for card in unseen if suit_of(card) == suit and card > own]
        # The second-best flush is not low; the list of threats still tells of the best.
        if len(higher) > 1:
            yield phrase(code, cards=names(higher))


def _low_full_house(board: Cards, best: BestHand) -> Iterator[Phrase]:
    ranks = [rank_of(card) for card in board]
    above = [rank for rank in ranks if ranks.count(rank) == 2 and rank > best.ranks[0]]
    if best.category == "full_house" and above:
        yield phrase("warning-low-full-house", rank=rank_name("many", max(above)))


def _no_flush_draw(hole: Cards, board: Cards, best: BestHand) -> Iterator[Phrase]:
    if len(board) == 5 or best.strength >= WEAKEST_OF["flush"]:
        return
    held, shared = [*map(suit_of, hole)], [*map(suit_of, board)]
    for suit in range(4):
        if (held.count(suit), shared.count(suit)) == (1, 3):
            yield phrase("warning-no-flush-draw", suit=suit_name(suit))
