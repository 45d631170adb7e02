"""Exercises in hi-lo: finding a low, and comparing two."""

from msgspec.structs import replace

from omaha.cards import BY_NAME, Cards, names
from omaha.coach.course.cardplay import face_to_face
from omaha.coach.course.tasks import (
    AskCards,
    Exercise,
    Mark,
    choose,
    own_scene,
    player_name,
    tap,
)
from omaha.coach.lows import compare_lows, low_name
from omaha.coach.phrases import Phrase, phrase
from omaha.ranking.lows import LOW_BIT, low_cards, low_ranks, low_strength


def best_low(hole: Cards, board: Cards) -> Exercise:
    """The cards must hold a low."""
    best, scene = low_strength(hole, board), own_scene(hole, board)
    cards = _low_cards(hole, board)
    told = phrase("learn-best-low", low=low_name(best))

    def judge(five: Cards) -> Mark:
        if fault := _fault(five, hole, best):
            return Mark(False, (fault, told), replace(scene, marked=cards))
        return Mark(True, (told,), replace(scene, marked=names(five)))

    solution = tuple([BY_NAME[name] for name in cards])
    return tap(phrase("learn-ask-low"), scene, AskCards(5, names(hole + board)), solution, judge)


def _fault(five: Cards, hole: Cards, best: int) -> Phrase | None:
    own = [card for card in five if card in hole]
    shared = [card for card in five if card not in hole]
    if len(own) != 2:
        return phrase("learn-not-two-plus-three", private=len(own), shared=len(shared))
    if too_high := tuple([card for card in five if not LOW_BIT[card]]):
        return phrase("learn-low-too-high", cards=names(too_high))
    if low_ranks(five).bit_count() < 5:
        return phrase("learn-low-paired")
    return compare_lows(best, made) if (made := low_strength(own, shared)) < best else None


def who_has_the_low(holes: tuple[Cards, Cards], board: Cards) -> Exercise:
    lows = [low_strength(hole, board) for hole in holes]
    scene, top = face_to_face(holes, board), max(lows)
    shown = tuple(
        replace(sitter, notes=(low_note(hole, board),), winner=0 < low == top)
        for sitter, hole, low in zip(scene.others, holes, lows, strict=True)
    )
    winner = lows.index(top)
    lit = _low_cards(holes[winner], board)
    why = compare_lows(top, min(lows)) if top else phrase("learn-no-low")
    return choose(
        phrase("learn-ask-low-winner"),
        (scene, replace(scene, others=shown, marked=lit)),
        (player_name(0), player_name(1), phrase("learn-nobody")),
        winner if top else 2,
        (why,),
    )


def low_note(hole: Cards, board: Cards) -> Phrase:
    low = low_strength(hole, board)
    return low_name(low) if low else phrase("low-none")


def _low_cards(hole: Cards, board: Cards) -> tuple[str, ...]:
    return names(low_cards(hole, board, low_strength(hole, board)))
