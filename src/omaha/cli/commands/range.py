"""`omaha range`: what a range means, how many hands fit it, and how they hit a board."""

from typing import Annotated

import msgspec
import typer

from omaha.cards import read_board, read_cards, require_distinct
from omaha.cli.columns import columns, percent
from omaha.cli.options import GameName, Json, Lang
from omaha.i18n import say
from omaha.variants import Variant, read_variant

_BAR = 30


def command(
    text: Annotated[list[str], typer.Argument(metavar="RANGE", help="help-range-text")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="help-board")] = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="help-range-dead")] = "",
    game: GameName = Variant.HIGH,
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    from omaha.odds.breakdown import breakdown
    from omaha.ranges.text import read_range
    from omaha.ranges.words import class_name
    from omaha.ranking import CATEGORIES

    hand, shared, gone = read_range(text, read_variant(game)), read_board(board), read_cards(dead)
    require_distinct(shared + gone)
    found = breakdown(hand, hand.hands(shared, gone), shared, gone, lang)
    if as_json:
        print(msgspec.json.encode(found).decode())
        return
    print(found.reading)
    print(say(lang, "range-count", count=found.hands, share=percent(found.share, lang)))
    shares = found.classes or {}
    kinds = [*reversed(CATEGORIES), *(name for name in shares if name not in CATEGORIES)]
    hit = [name for name in kinds if shares.get(name)]
    rows = [
        [class_name(name, lang, hand.variant.hi_lo), percent(shares[name], lang)] for name in hit
    ]
    for at, (name, line) in enumerate(zip(hit, columns(rows), strict=True)):
        if not at or (hit[at - 1] in CATEGORIES) != (name in CATEGORIES):
            print()
        print(f"{line}  {'█' * round(_BAR * shares[name])}".rstrip())
