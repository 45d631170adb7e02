"""Exercises in cutting pots and sharing them out."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from omaha.cards import Cards, names
from omaha.coach.course.lowplay import low_note
from omaha.coach.course.tasks import FACE_DOWN, Exercise, Scene, Sitter, count, mention, player_name
from omaha.coach.facts import pot_name
from omaha.coach.made_hand import describe_hand
from omaha.coach.phrases import Phrase, phrase
from omaha.rules import Awarded, Hand, Setup, cut_pots, settle
from omaha.rules.pots import layers
from omaha.variants import Variant


def all_in_hand(
    paid: Sequence[int], holes: Sequence[Cards], board: Cards, variant: Variant = Variant.HIGH
) -> Hand:
    """A showdown after each player has put in `paid`. One who has no cards has folded."""
    nothing = (0,) * len(paid)
    live = tuple([player for player, hole in enumerate(holes) if hole])
    setup = Setup(tuple(paid), posts=(), big_blind=1, first=0, variant=variant)
    return Hand(setup, nothing, nothing, live, (), nothing, tuple(holes), (board,))


def size_pots(hand: Hand) -> Exercise:
    pots = cut_pots(hand)
    labels = [pot_name(index, len(pots)) for index in range(len(pots))]
    scene = Scene(others=tuple(replace(it, cards=FACE_DOWN) for it in _scene(hand).others))
    amounts = [pot.amount for pot in pots]
    return count(phrase("learn-ask-pots"), (scene, scene), labels, amounts, _cuts(hand))


def share_pots(hand: Hand) -> Exercise:
    paid_out, scene = settle(hand), _scene(hand)
    cuts, hi_lo = _cuts(hand), hand.setup.variant.hi_lo
    said = [line for award in paid_out.awards for line in _paying(hand, award, cuts[award.pot])]
    sitters = list(scene.others)
    for player in hand.live:
        won, hole = paid_out.stacks[player], hand.shown[player]
        notes = (
            describe_hand(hole, hand.board).name,
            *([low_note(hole, hand.board)] if hi_lo else []),
            phrase("learn-note-paid-won", paid=hand.paid[player], won=won),
        )
        sitters[player] = replace(sitters[player], notes=notes, winner=won > 0)
    return count(
        phrase("learn-ask-halves" if hi_lo else "learn-ask-shares"),
        (scene, replace(scene, others=tuple(sitters))),
        [player_name(player) for player in hand.live],
        [paid_out.stacks[player] for player in hand.live],
        said,
    )


def _paying(hand: Hand, award: Awarded, cut: Phrase) -> list[Phrase]:
    """Who takes a pot or one of its halves, and with what."""
    hole, winners = hand.shown[award.winners[0]], _listed(award.winners)
    won = "won" if len(award.winners) == 1 else "split"
    made = (
        low_note(hole, hand.board) if award.half == "low" else describe_hand(hole, hand.board).name
    )
    if award.half == "whole":
        whole = phrase(f"learn-pot-{won}", cut=cut, winners=winners, hand=made)
        return [whole, phrase("learn-no-low")] if hand.setup.variant.hi_lo else [whole]
    half = phrase("learn-half", half=award.half, amount=award.amount)
    told = phrase(f"learn-half-{won}", half=half, winners=winners, hand=made)
    return [cut, told] if award.half == "high" else [told]


def _cuts(hand: Hand) -> list[Phrase]:
    """Each pot as a sum of what each player put in it, and who can win it."""
    pots, said = cut_pots(hand), []
    slices = layers(hand.paid[player] for player in hand.live)
    for index, (pot, layer) in enumerate(zip(pots, slices, strict=True)):
        parts: list[int | Phrase] = [chips for chips in map(layer.take, hand.paid) if chips]
        name, players = pot_name(index, len(pots)), _listed(pot.eligible)
        addition = reduce(_plus, parts)
        said.append(
            phrase("learn-pot-cut", pot=name, sum=addition, amount=pot.amount, players=players)
        )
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
