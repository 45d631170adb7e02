"""Exercises in cutting pots and sharing them out."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from omaha.cards import Cards, names
from omaha.coach.course.tasks import FACE_DOWN, Exercise, Scene, Sitter, count, mention, player_name
from omaha.coach.facts import pot_name
from omaha.coach.phrases import Phrase, phrase
from omaha.coach.reading import read_hand
from omaha.rules import Hand, Setup, cut_pots, settle


def all_in_hand(paid: Sequence[int], holes: Sequence[Cards], board: Cards) -> Hand:
    """A showdown after each player has put in `paid`. One who has no cards has folded."""
    nothing = (0,) * len(paid)
    live = tuple([player for player, hole in enumerate(holes) if hole])
    setup = Setup(tuple(paid), posts=(), big_blind=1, first=0)
    return Hand(setup, nothing, nothing, live, (), nothing, tuple(holes), (board,))


def size_pots(hand: Hand) -> Exercise:
    pots = cut_pots(hand)
    labels = [pot_name(index, len(pots)) for index in range(len(pots))]
    scene = Scene(others=tuple(replace(it, cards=FACE_DOWN) for it in _scene(hand).others))
    amounts = [pot.amount for pot in pots]
    return count(phrase("learn-ask-pots"), (scene, scene), labels, amounts, _cuts(hand))


def share_pots(hand: Hand) -> Exercise:
    paid_out, scene = settle(hand), _scene(hand)
    said = []
    for cut, award in zip(_cuts(hand), paid_out.awards, strict=True):
        winners, hand_made = award.winners, read_hand(hand.shown[award.winners[0]], hand.board)
        code = "learn-pot-won" if len(winners) == 1 else "learn-pot-split"
        said.append(phrase(code, cut=cut, winners=_listed(winners), hand=hand_made.name))
    sitters = list(scene.others)
    for player in hand.live:
        won, name = paid_out.stacks[player], read_hand(hand.shown[player], hand.board).name
        notes = (name, phrase("learn-note-paid-won", paid=hand.paid[player], won=won))
        sitters[player] = replace(sitters[player], notes=notes, winner=won > 0)
    return count(
        phrase("learn-ask-shares"),
        (scene, replace(scene, others=tuple(sitters))),
        [player_name(player) for player in hand.live],
        [paid_out.stacks[player] for player in hand.live],
        said,
    )


def _cuts(hand: Hand) -> list[Phrase]:
    """Each pot as a sum of what each player put in it, and who can win it."""
    pots, said, below = cut_pots(hand), [], 0
    for index, pot in enumerate(pots):
        level = min(hand.paid[player] for player in pot.eligible)
        parts: list[int | Phrase] = [min(paid, level) - below for paid in hand.paid if paid > below]
        name, players = pot_name(index, len(pots)), _listed(pot.eligible)
        addition = reduce(_plus, parts)
        said.append(
            phrase("learn-pot-cut", pot=name, sum=addition, amount=pot.amount, players=players)
        )
        below = level
    return said


def _plus(first: int | Phrase, second: int | Phrase) -> int | Phrase:
    return phrase("learn-plus", first=first, second=second)


def _listed(players: Sequence[int]) -> Phrase:
    first = mention(players[0])
    if len(players) == 1:
        return first
    code = "learn-list-and" if len(players) == 2 else "learn-list-more"
    return phrase(code, first=first, rest=_listed(players[1:]))


def _scene(hand: Hand) -> Scene:
    sitters = []
    for player, (paid, hole) in enumerate(zip(hand.paid, hand.shown, strict=True)):
        note = phrase("learn-note-paid" if hole else "learn-note-paid-folded", amount=paid)
        cards = names(hole) or FACE_DOWN
        sitters.append(Sitter(player_name(player), cards, (note,), folded=not hole))
    return Scene(names(hand.board), others=tuple(sitters))
