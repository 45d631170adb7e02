"""The lessons. A step named `x` is taught by the message `lesson-x`.

Only the cards and the opponents' moves are set here. Every answer comes from the engine.
"""

from functools import cache

from msgspec.structs import replace

from omaha.cards import BY_NAME, Cards, names, read_cards, suit_of
from omaha.coach.course import cardplay, lowplay
from omaha.coach.course.cardplay import tap_these
from omaha.coach.course.potplay import all_in_hand, share_pots, size_pots
from omaha.coach.course.tableplay import cost_of_call, least_raise, play, seat, share_needed
from omaha.coach.course.tasks import AskCards, Exercise, Mark, Scene, own_scene, tap
from omaha.coach.facts import card_facts
from omaha.coach.phrases import Phrase, phrase
from omaha.coach.starting import dangler
from omaha.rules import CALL, CHECK, FOLD, raise_to
from omaha.variants import Variant

Steps = dict[str, Exercise]
_DEEP = (200, 200)


@cache
def lessons() -> dict[str, Steps]:
    """The lessons in the order of the path, each with its steps in order."""
    return {
        lesson: {
            name: step._replace(task=replace(step.task, teach=phrase(f"lesson-{name}")))
            for name, step in steps.items()
        }
        for lesson, steps in {
            "cards": _cards(),
            "moves": _moves(),
            "board": _board(),
            "two-plus-three": _two_plus_three(),
            "hands": _hands(),
            "all-in": _all_in(),
            "draws": _draws(),
            "starting": _starting(),
            "hi-lo": _hi_lo(),
        }.items()
    }


def _cards() -> Steps:
    turn = seat(1, _DEEP, "QhQc6d3s  KhAs9dJs  Ad8c5s2h7c")
    hole = turn.game.holes[turn.you]
    dealt = turn.scene()
    scene = Scene(you=own_scene(hole, ()).you)
    suited = tuple(card for card in hole if [*map(suit_of, hole)].count(suit_of(card)) == 2)
    look = AskCards(len(hole), names(hole), face_down=True)
    seen = Mark(True, (phrase("lesson-look-done"),), dealt)
    return {
        "look": tap(phrase("lesson-look-ask"), dealt, look, hole, lambda _: seen),
        "ranks": _tap("ranks", scene, (max(hole),)),
        "suits": _tap("suits", scene, suited),
        "showdown": play(turn.then(CALL, *[CHECK] * 6), "showdown", CHECK),
    }


def _moves() -> Steps:
    flop = seat(1, _DEEP, "Kc9c7d3h  AsKsQdJh  Kd8s4s2c6h").then(CALL, CHECK, CHECK)
    raised = flop.then(raise_to(10), raise_to(30))
    missed = seat(1, _DEEP, "AhAcKdQd  7c6c3d2h  AsKsQh9d9h").then(CALL, CHECK, raise_to(20))
    return {
        "check": play(flop, "check", CHECK),
        "bet": play(flop, "bet", raise_to(10), FOLD),
        "difference": cost_of_call(raised),
        "call": play(raised, "call", CALL),
        "least": least_raise(raised),
        "raise": play(raised, "raise", raise_to(50), FOLD),
        "fold": play(missed, "fold", FOLD),
    }


def _board() -> Steps:
    blind = seat(0, _DEEP, "JhTh9c4d  AcKd7s7d  Qh8s2c3dKs").then(CALL)
    flop = blind.then(CHECK)
    turn = flop.then(CHECK, CHECK)
    river = turn.then(CHECK, CHECK)
    return {
        "flop": play(blind, "flop", CHECK),
        "turn": play(flop, "turn", CHECK, CHECK),
        "river": play(turn, "river", CHECK, CHECK),
        "shared": _tap("shared", river.scene(), river.game.hand.board),
    }


def _two_plus_three() -> Steps:
    return {
        "two-and-three": _best_five("AsKs7d2c", "QsJsTs4h8d"),
        "one-suited": _name("Qs9h9c6d", "AsKs8s4s2d", "high_card pair flush"),
        "one-card-straight": _best_five("Td2c2hKs", "6s7h8d9cAd"),
        "three-in-hand": _name("KdKhKs3d", "2d8cQh6s7c", "pair three_of_a_kind full_house"),
        "paired-board": _best_five("Qh7d6c2s", "QsQd9h9c3s"),
    }


def _hands() -> Steps:
    return {
        "high-card": _who_wins("AhQd4c3d AdJc4h3h", "Ks9d8c7h2s"),
        "pair": _who_wins("AdJc9h3s AhQc7d3d", "AsKd8h5c2s"),
        "two-pair": _who_wins("KhQd7c3s 8d8c4h3d", "KsQc8h5d2s"),
        "straight": _best_five("As2h9c9d", "3c4d5hKsQd"),
        "no-wrap": _name(
            "Qh3c9s9d", "KsAd2c8h7d", "high_card pair straight", phrase("lesson-no-wrap-done")
        ),
        "flush": _who_wins("Qh3h7c6d Th9h4c4d", "Ah8h2hKsJc"),
        "full-house": _who_wins("9dKh3c5d KsKc3d5h", "9s9hKd4c2s"),
        "top-hands": _who_wins("8d8cAhKd 7s6s2d2c", "9s8s8h5sKc"),
        "tie": _who_wins("AsKs5c3d AhKc3h4d", "QsJhTc2d7d"),
    }


def _all_in() -> Steps:
    cards = "AsAhKsQd  KhKd9c8c  JcJd7h6h  Ad9h5c2s3d"
    short = seat(0, (30, 200, 200), cards).then(raise_to(60))
    holes = [read_cards(hole) for hole in cards.split()]
    showdown = all_in_hand((30, 60, 60), holes[:3], holes[3])
    closed = seat(2, (40, 200, 200), "QcQh8d7d  9s6c4h2d  AsKsAdJd  Kc8h3s5c2h")
    return {
        "all-in": play(short, "all-in", CALL, CALL, *[CHECK] * 6),
        "side-pot": size_pots(showdown),
        "share-out": share_pots(showdown),
        "closed": play(closed.then(raise_to(30), raise_to(40), CALL), "closed", CALL),
    }


def _draws() -> Steps:
    to_turn = raise_to(50), CALL, CHECK, CHECK
    strong = seat(1, (300, 300), "QdQc8h3d  AsKsJd8c  Qs7s2h4cTs").then(*to_turn)
    weak = seat(1, (300, 300), "AhAcKd4d  JcTd3c3h  AsKh7s2d6c").then(*to_turn)
    hole, board = read_cards("AhQh7c2d"), read_cards("Kh8h3s")
    offered = read_cards("Jh As 8d 5h Kc 9h Qd 4c")
    outs = {BY_NAME[out] for draw in card_facts(hole, board).draws for out in draw.outs}
    scene = replace(own_scene(hole, board), spare=names(offered))
    return {
        "outs": _tap("outs", scene, tuple(card for card in offered if card in outs)),
        "wrap": cardplay.count_outs(read_cards("JcTd9h2s"), read_cards("8s7d3c")),
        "price": share_needed(strong.then(raise_to(50)), (10, 25, 33, 50)),
        "cheap": play(strong.then(raise_to(10)), "cheap", CALL, judged=True),
        "dear": play(weak.then(raise_to(100)), "dear", FOLD, judged=True),
    }


def _starting() -> Steps:
    hole = read_cards("KsQs4dJh")
    alone = dangler(hole, Variant.HIGH)
    assert alone is not None
    junk = seat(0, _DEEP, "Qs8h3d2c  AdAcJdTc  Kh9s5c4h7d").then(raise_to(30))
    premium = seat(1, _DEEP, "9c7d4c2d  AsAhKsQh  Kd8s5h3cJc")
    return {
        "together": _better_start("Ks9h5d2c JsTs9d8d"),
        "three-alike": _better_start("AhKhQdJd QsQhQc6s"),
        "dangler": _tap("dangler", own_scene(hole, ()), (alone,)),
        "junk": play(junk, "junk", FOLD, judged=True),
        "premium": play(premium, "premium", raise_to(30), FOLD, judged=True),
    }


def _hi_lo() -> Steps:
    return {
        "low": lowplay.best_low(read_cards("KsQd3hAc"), read_cards("8d6s4hKcJd")),
        "low-order": _who_has_the_low("KdQc2hAs KhJc6d5s", "8c7d3s4hTd"),
        "low-board": _who_has_the_low("3d2hAsKc 5c4dQhQs", "8c7dKsJh9d"),
        "counterfeit": _who_has_the_low("KdQc2hAs KhJc4d3s", "8c7d5sTh2c"),
        "halves": _share_halves("KsKh9d9c Ah3dQcJc", "Kd7s5c2hTd"),
        "quartered": _share_halves("As2sKhKc Ah2dQcJc", "Kd7s5c4hTd"),
    }


def _who_has_the_low(holes: str, board: str) -> Exercise:
    cards = read_cards(holes + board)
    return lowplay.who_has_the_low((cards[:4], cards[4:8]), cards[8:])


def _share_halves(holes: str, board: str) -> Exercise:
    shown = [read_cards(hole) for hole in holes.split()]
    return share_pots(all_in_hand([60] * len(shown), shown, read_cards(board), Variant.HI_LO))


def _tap(step: str, scene: Scene, wanted: Cards) -> Exercise:
    why = phrase(f"lesson-{step}-done", cards=names(wanted))
    return tap_these(phrase(f"lesson-{step}-ask"), scene, wanted, why)


def _best_five(hole: str, board: str) -> Exercise:
    return cardplay.best_five(read_cards(hole), read_cards(board))


def _name(hole: str, board: str, categories: str, *catch: Phrase) -> Exercise:
    return cardplay.name_hand(read_cards(hole), read_cards(board), categories.split(), *catch)


def _who_wins(holes: str, board: str) -> Exercise:
    cards = read_cards(holes + board)
    return cardplay.who_wins((cards[:4], cards[4:8]), cards[8:])


def _better_start(holes: str) -> Exercise:
    cards = read_cards(holes)
    return cardplay.better_start((cards[:4], cards[4:]))
