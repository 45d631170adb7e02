"""What is good and bad in four cards, before the flop.

This is a teacher's rule of thumb: every point comes from something that a player can see in the
cards, so the grade can always be explained. The advice quotes the ranking by equity, so that
has the last word on the best and the worst hands.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from omaha.cards import RANKS, Card, Cards, names, rank_of, suit_of
from omaha.coach.phrases import Phrase, phrase, rank_name, suit_name
from omaha.coach.traps import ACE, RUNS
from omaha.ranges.starting import top_share

Grade = Literal["strong", "playable", "weak"]

EIGHT, NINE, TEN = map(RANKS.index, "89T")
_PAIR_POINTS = dict(zip(range(TEN, ACE + 1), (3, 4, 6, 8, 11), strict=True))
_PLAYABLE, _STRONG = 6, 13
BEST_SHARE, WORST_SHARE = 0.3, 0.7


class StartingGrade(Struct, frozen=True):
    grade: Grade
    label: Phrase
    merits: tuple[Phrase, ...]
    flaws: tuple[Phrase, ...]


def judge_start(hole: Cards) -> StartingGrade:
    features = [*_pairs(hole), *_suits(hole), *_links(hole), *_height(hole)]
    features.sort(key=lambda feature: -abs(feature[0]))  # the weightiest is told first
    grade = _grade(sum(points for points, _ in features), top_share(hole))
    if grade == "weak" and all(points > 0 for points, _ in features):
        features.append((0, phrase("start-little")))
    elif grade != "weak" and all(points <= 0 for points, _ in features):
        features.append((1, phrase("start-high-cards")))  # nothing else can have ranked it so high
    return StartingGrade(
        grade,
        phrase(f"start-{grade}"),
        merits=tuple(said for points, said in features if points > 0),
        flaws=tuple(said for points, said in features if points <= 0),
    )


def dangler(hole: Cards) -> Card | None:
    """The one card that neither pairs nor makes a straight with the others, if there is one."""
    alone = [card for card in hole if not any(_work_together(card, other) for other in hole)]
    return alone[0] if len(alone) == 1 and rank_of(alone[0]) != ACE else None


def _grade(points: int, share: float) -> Grade:
    if share >= WORST_SHARE or (points < _PLAYABLE and share >= BEST_SHARE):
        return "weak"
    return "strong" if points >= _STRONG else "playable"


def _work_together(card: Card, other: Card) -> bool:
    ranks = {rank_of(card), rank_of(other)}
    with_suited_ace = rank_of(other) == ACE and suit_of(card) == suit_of(other)
    return card != other and (with_suited_ace or any(ranks <= run for run in RUNS.values()))


def _pairs(hole: Cards) -> Iterator[tuple[int, Phrase]]:
    counts = Counter(sorted(map(rank_of, hole), reverse=True))
    if [*counts.values()] == [2, 2]:
        yield 1, phrase("start-two-pairs")
    for rank, count in counts.items():
        if count > 2:
            yield -4, phrase("start-too-many", rank=rank_name("many", rank), count=count)
        elif count == 2 and rank in _PAIR_POINTS:
            yield _PAIR_POINTS[rank], phrase("start-high-pair", rank=rank_name("of", rank))
        elif count == 2 and rank >= EIGHT:
            yield 2, phrase("start-middle-pair", rank=rank_name("of", rank))
        elif count == 2:
            yield 0, phrase("start-small-pair", rank=rank_name("of", rank))


def _suits(hole: Cards) -> Iterator[tuple[int, Phrase]]:
    counts = Counter(map(suit_of, hole))
    if len(counts) == 4:
        yield 0, phrase("start-no-suit")
    elif [*counts.values()] == [2, 2]:
        yield 2, phrase("start-double-suited")
    for suit, count in sorted(counts.items()):
        top = max(rank_of(card) for card in hole if suit_of(card) == suit)
        if count > 1 and top == ACE:
            yield 4, phrase("start-suited-ace", suit=suit_name(suit))
        elif count > 1 and top >= NINE:
            yield 2, phrase("start-suited", suit=suit_name(suit))
        elif count > 1:
            yield 0, phrase("start-low-suit", suit=suit_name(suit))
        if count > 2:
            yield -1, phrase("start-one-suit", suit=suit_name(suit), count=count)


def _links(hole: Cards) -> Iterator[tuple[int, Phrase]]:
    ranks = set(map(rank_of, hole))
    linked, top = max((len(ranks & run), top) for top, run in RUNS.items())
    if linked == 4:
        yield 8 if top >= NINE else 4, phrase("start-connected")
    elif linked == 3:
        yield 3 if top >= TEN else 1, phrase("start-three-connected")
    if (alone := dangler(hole)) is not None:
        yield 0, phrase("start-dangler", card=names([alone]))
    elif linked < 3 and len(ranks) > 2:
        yield 0, phrase("start-scattered")


def _height(hole: Cards) -> Iterator[tuple[int, Phrase]]:
    high = sum(rank_of(card) >= TEN for card in hole)
    if high >= 3:
        yield 2 * (high - 2), phrase("start-high-cards")
    elif max(map(rank_of, hole)) < NINE:
        yield 0, phrase("start-low-cards")
