"""Exercises in reading cards."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from omaha.cards import BY_NAME, Cards, names
from omaha.coach.course.tasks import (
    AskCards,
    Exercise,
    Mark,
    Scene,
    Sitter,
    choose,
    count,
    mention,
    own_scene,
    player_name,
    tap,
)
from omaha.coach.facts import card_facts
from omaha.coach.made_hand import describe_hand
from omaha.coach.naming import category_name, strength_name
from omaha.coach.nuts import holdings, unseen_cards
from omaha.coach.phrases import Phrase, phrase, rank_name
from omaha.coach.showdown import compare
from omaha.coach.starting import judge_start
from omaha.ranking import WEAKEST_OF, BestHand, best_hand, category_of, strength
from omaha.ranking.fives import five_card_strength


def tap_these(prompt: Phrase, scene: Scene, wanted: Cards, why: Phrase) -> Exercise:
    """Pick exactly `wanted`, from the spare cards if there are any and else from the table."""
    among = scene.spare or tuple(filter(None, scene.you.cards if scene.you else ())) + scene.board
    lit = replace(scene, marked=names(wanted))
    ask = AskCards(len(wanted), among)
    return tap(prompt, scene, ask, wanted, lambda it: Mark(set(it) == set(wanted), (why,), lit))


def best_five(hole: Cards, board: Cards) -> Exercise:
    best, made_hand = best_hand(hole, board), describe_hand(hole, board)
    scene = own_scene(hole, board)
    told = (phrase("learn-best-hand", hand=made_hand.name), *made_hand.traps)

    def judge(five: Cards) -> Mark:
        private, made = len(set(five) & set(hole)), five_card_strength(*five)
        if private == 2 and made == best.strength:
            return Mark(True, told, replace(scene, marked=names(five)))
        if private != 2:
            fault = [phrase("learn-not-two-plus-three", private=private, shared=5 - private)]
        else:
            fault = [phrase("learn-weaker-five", hand=strength_name(made)), _lack(made, best)]
        return Mark(False, (*fault, *told), replace(scene, marked=best.cards))

    solution = tuple([BY_NAME[name] for name in best.cards])
    ask = AskCards(5, names(hole + board))
    return tap(phrase("learn-ask-best-five"), scene, ask, solution, judge)


def _lack(made: int, best: BestHand) -> Phrase:
    """What the five that were picked lack beside the best five."""
    picked = BestHand(made)
    if picked.category != best.category:
        return compare(best, picked).why
    high, low = next(it for it in zip(best.ranks, picked.ranks, strict=True) if it[0] != it[1])
    return phrase("learn-higher-card", high=rank_name("the", high), low=rank_name("the", low))


def name_hand(hole: Cards, board: Cards, categories: Sequence[str], *catch: Phrase) -> Exercise:
    """`catch` explains a false hand that is not one of the two-plus-three traps."""
    made_hand, scene = describe_hand(hole, board), own_scene(hole, board)
    return choose(
        phrase("learn-ask-name"),
        (scene, replace(scene, marked=made_hand.cards)),
        [category_name(category) for category in categories],
        categories.index(made_hand.category),
        (phrase("learn-best-hand", hand=made_hand.name), *made_hand.traps, *catch),
    )


def who_wins(holes: tuple[Cards, Cards], board: Cards) -> Exercise:
    hands = [best_hand(hole, board) for hole in holes]
    top = max(hands)
    scene = face_to_face(holes, board)
    shown = tuple(
        replace(sitter, notes=(strength_name(hand.strength),), winner=hand == top)
        for sitter, hand in zip(scene.others, hands, strict=True)
    )
    lit = tuple({card: None for hand in hands if hand == top for card in hand.cards})
    traps = [
        phrase("learn-to-player", player=mention(player), trap=trap)
        for player, hole in enumerate(holes)
        for trap in describe_hand(hole, board).traps[:1]
    ]
    return choose(
        phrase("learn-ask-winner"),
        (scene, replace(scene, others=shown, marked=lit)),
        (player_name(0), player_name(1), phrase("learn-split")),
        2 if hands[0] == hands[1] else hands.index(top),
        (compare(top, min(hands)).why, *traps),
    )


def find_nuts(board: Cards, offered: Cards) -> Exercise:
    """`offered` must hold the two cards that `best_holding` gives."""
    scene = Scene(names(board), spare=names(offered))
    best, nuts = best_holding(board)

    def judge(two: Cards) -> Mark:
        made = max(five_card_strength(*two + three) for three in combinations(board, 3))
        # Holding a card that the best hand needs can make a lesser hand unbeatable.
        if made >= best_holding(board, two)[0]:
            said = phrase("learn-nuts", hand=strength_name(made), cards=names(two))
            return Mark(True, (said,), replace(scene, marked=names(two + board)))
        fault = phrase("learn-weaker-two", hand=strength_name(made), cards=names(two))
        said = phrase("learn-nuts", hand=strength_name(best), cards=names(nuts))
        return Mark(False, (fault, said), replace(scene, marked=names(nuts + board)))

    return tap(phrase("learn-ask-nuts"), scene, AskCards(2, scene.spare), nuts, judge)


def best_holding(board: Cards, gone: Cards = ()) -> tuple[int, Cards]:
    return max(holdings(board, unseen_cards(board, gone)))


def count_outs(hole: Cards, board: Cards) -> Exercise:
    facts, scene = card_facts(hole, board), own_scene(hole, board)
    said = [facts.chance or phrase("learn-no-outs")]
    said += [phrase("explain-draw", draw=draw.label, cards=draw.outs) for draw in facts.draws]
    if false := false_outs(hole, board):
        said.append(phrase("learn-false-outs", cards=names(false)))
    outs = sum(len(draw.outs) for draw in facts.draws)
    return count(phrase("learn-ask-outs"), (scene, scene), [phrase("learn-outs")], [outs], said)


def false_outs(hole: Cards, board: Cards) -> Cards:
    """The cards that would be outs if any five played, and are not."""

    def lifts(before: int, after: int) -> bool:
        return after >= WEAKEST_OF["straight"] and category_of(after) != category_of(before)

    real, believed = strength(hole, board), any_five(hole + board)
    return tuple(
        card
        for card in unseen_cards(hole, board)
        if not lifts(real, strength(hole, (*board, card)))
        and lifts(believed, any_five((*hole, *board, card)))
    )


def any_five(cards: Cards) -> int:
    """The strength that a beginner reads, who knows no two-plus-three rule."""
    return max(five_card_strength(*five) for five in combinations(cards, 5))


def better_start(holes: tuple[Cards, Cards]) -> Exercise:
    """One of the two hands must be weak, and the other not."""
    starts = [judge_start(hole) for hole in holes]
    weak = [start.grade for start in starts].index("weak")
    scene = face_to_face(holes, ())
    graded = tuple(
        replace(sitter, notes=(start.label,), winner=start.grade != "weak")
        for sitter, start in zip(scene.others, starts, strict=True)
    )
    reasons = {1 - weak: starts[1 - weak].merits[:2], weak: starts[weak].flaws[:2]}
    said = [
        phrase("learn-about-hand", cards=names(holes[player]), reason=reason)
        for player in reasons
        for reason in reasons[player]
    ]
    scenes = scene, replace(scene, others=graded)
    options = player_name(0), player_name(1)
    return choose(phrase("learn-ask-start"), scenes, options, 1 - weak, said)


def face_to_face(holes: Sequence[Cards], board: Cards) -> Scene:
    sitters = [Sitter(player_name(player), names(hole)) for player, hole in enumerate(holes)]
    return Scene(names(board), others=tuple(sitters))
