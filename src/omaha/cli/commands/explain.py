"""`omaha explain`: the coach's facts about one hand."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from omaha.cards import BY_NAME, Cards, names, read_board, read_hole, require_distinct
from omaha.cli.options import GameName, Json, Lang
from omaha.coach.phrases import Phrase, card_row, phrase, word
from omaha.variants import Variant, read_variant

if TYPE_CHECKING:
    from omaha.coach.facts import Facts


def command(
    hole: Annotated[list[str], typer.Argument(help="help-hole")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="help-explain-board")] = "",
    game: GameName = Variant.HIGH,
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    from omaha.coach.facts import card_facts  # here, or every `--help` would load it

    variant = read_variant(game)
    own, shared = read_hole(hole, variant.hole_size), read_board(board)
    require_distinct(own + shared)
    facts = card_facts(own, shared, variant=variant)
    if as_json:
        print(msgspec.json.encode(_fields(facts, lang)).decode())
        return
    print(word(lang, phrase("explain-hole", cards=names(own))))
    if shared:
        print(word(lang, phrase("explain-board", cards=names(shared))))
    print("", *_story(facts, lang), sep="\n")
    if not shared and variant is not Variant.HIGH:
        print(word(lang, _standing(own, variant)))


def _standing(own: Cards, variant: Variant) -> Phrase:
    from omaha.ranges.starting import top_share

    return phrase("explain-top", percent=int(100 * top_share(own, variant)) + 1)


def _fields(facts: "Facts", lang: str) -> dict[str, object]:
    def coded(phrases: tuple[Phrase, ...]) -> list[dict[str, str]]:
        return [
            {"code": said.code.partition("-")[2].replace("-", "_"), "message": word(lang, said)}
            for said in phrases
        ]

    def in_order(cards: Iterator[str]) -> list[str]:
        return sorted(cards, key=BY_NAME.__getitem__, reverse=True)

    made_hand = facts.made_hand
    low = made_hand and made_hand.low
    return {
        "category": made_hand and made_hand.category,
        "cards": made_hand.cards if made_hand else (),
        "nuts": facts.nuts,
        "outs": in_order(card for draw in facts.draws for card in draw.outs),
        "nut_outs": in_order(card for draw in facts.draws for card in draw.nut_outs),
        "traps": coded(made_hand.traps if made_hand else ()),
        "warnings": coded(facts.warnings),
        "beaten_by": [{"category": it.category, "cards": it.cards} for it in facts.threats],
        "low": low.cards or None if low else None,
        "nut_low": bool(facts.low and facts.low.nuts),
        "low_outs": in_order(iter(facts.low.outs if facts.low else ())),
        "low_warnings": coded(low.warnings if low else ()),
        "start": facts.start and facts.start.grade,
    }


def _story(facts: "Facts", lang: str) -> Iterator[str]:
    if facts.start:
        yield word(lang, facts.start.label)
        yield from (f"  + {word(lang, merit)}" for merit in facts.start.merits)
        yield from (f"  - {word(lang, flaw)}" for flaw in facts.start.flaws)
    if not facts.made_hand or not facts.standing:
        return
    yield word(lang, phrase("explain-hand", hand=facts.made_hand.name, cards=facts.made_hand.cards))
    yield word(lang, facts.standing)
    if low := facts.made_hand.low:
        yield f"{word(lang, low.name)}  {card_row(lang, low.cards) if low.cards else ''}".rstrip()
    yield from (word(lang, said) for said in (facts.low.said if facts.low else ()))
    if facts.threats:
        yield "\n" + word(lang, phrase("coach-beaten-by"))
        yield from (f"  {card_row(lang, it.cards)}  {word(lang, it.hand)}" for it in facts.threats)
    if facts.chance:
        yield "\n" + word(lang, facts.chance)
    nuts = "high-nut" if facts.low else "nut"
    for draw in facts.draws:
        yield "  " + word(lang, phrase("explain-draw", draw=draw.label, cards=draw.outs))
        if draw.nut_outs:
            yield "    " + word(lang, phrase(f"explain-{nuts}-outs", cards=draw.nut_outs))
    if warnings := facts.made_hand.traps + facts.warnings + (low.warnings if low else ()):
        yield ""
        yield from (f"! {word(lang, warning)}" for warning in warnings)
