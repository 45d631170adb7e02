"""`omaha arena`: bots against each other."""

import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from omaha.cli.options import GameName, Json, Lang
from omaha.errors import Refused
from omaha.i18n import say
from omaha.processes import cores
from omaha.variants import Variant, read_variant

if TYPE_CHECKING:
    from omaha.bots.arena import BotFault, Match, Score
    from omaha.bots.arena.match import ArenaHand, Keeper

_INTERRUPTED = 130


def command(
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help="help-bots")],
    hands: Annotated[int, typer.Option(help="help-hands")] = 3000,
    seed: Annotated[int | None, typer.Option(help="help-seed")] = None,
    depth: Annotated[int, typer.Option(help="help-depth")] = 100,
    pot_limit: Annotated[bool, typer.Option("--pot-limit", help="help-pot-limit")] = False,
    game: GameName = Variant.HIGH,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="help-cores")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="help-save")] = None,
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    from omaha.bots import BOT_LEVELS, levels_for
    from omaha.bots.arena import Match, load_bot

    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(tuple(bots), hands, seed, depth, pot_limit, read_variant(game))
    sys.path.insert(0, str(Path.cwd()))
    with redirect_stdout(sys.stderr):
        for name in bots:
            load_bot(name)
    for name in sorted({*bots} & {*BOT_LEVELS} - {*levels_for(match.variant)}):
        print(say(lang, "arena-unknown-game", name=name), file=sys.stderr)
    with _hands_file(save, match) if save else nullcontext() as keep:
        scores = _play(match, jobs or cores(), keep, lang)
    for name, score in zip(bots, scores, strict=False):
        if fault := score.first_fault:
            cause = _cause(fault, lang)
            told = say(lang, "arena-faults", name=name, count=score.faults, hand=fault.hand)
            print(told, cause, file=sys.stderr)
    if scores:
        (_print_json if as_json else _print_table)(match, scores, lang)
    if not scores or scores[0].deals < match.deals:
        print(say(lang, "arena-stopped"), file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


@contextmanager
def _hands_file(path: Path, match: "Match") -> "Iterator[Keeper]":
    from omaha.history import HandHistory
    from omaha.history.formats.phh.writer import write_phh

    # Two seats of one bot need two names.
    bots = match.bots
    names = [f"{name} {at}" if bots.count(name) > 1 else name for at, name in enumerate(bots, 1)]

    def keep(hand: "ArenaHand") -> None:
        number, game = str(hand.number), hand.game
        players = tuple([names[bot] for bot in hand.seated])
        seats = tuple(range(1, len(players) + 1))
        history = HandHistory(number, "phh", game.hand, players, seats, game.holes)
        file.write(write_phh(history, number))

    with path.open("w", encoding="utf-8") as file:
        yield keep


def _play(match: "Match", jobs: int, keep: "Keeper | None", lang: str) -> "list[Score]":
    """The final scores, or those so far on Ctrl-C."""
    from rich.console import Console
    from rich.progress import Progress

    from omaha.bots.arena.pool import running_scores

    console = Console(stderr=True)
    scores: list[Score] = []
    # Without its own refresh there is no thread, which the workers could not be forked from.
    progress = Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with progress, closing(running_scores(match, jobs, keep)) as running:
        task = progress.add_task(say(lang, "arena-playing"), total=match.deals)
        try:
            for scores in running:
                progress.update(task, completed=scores[0].deals, refresh=True)
        except KeyboardInterrupt:
            pass
    return scores


def _cause(fault: "BotFault", lang: str) -> str:
    return Refused(fault.code, **fault.details).message(lang)


def _print_json(match: "Match", scores: "list[Score]", lang: str) -> None:
    bots = [
        {
            "name": name,
            "bb_per_100": _tidy(score.bb_per_100),
            "interval": [_tidy(end) for end in score.interval(match.possible)],
            "faults": score.faults,
            "first_fault": score.first_fault and _cause(score.first_fault, lang),
        }
        for name, score in zip(match.bots, scores, strict=True)
    ]
    deals = scores[0].deals
    terms = {"seed": match.seed, "depth": match.depth, "pot_limit": match.pot_limit}
    result = {
        "hands": deals * len(bots),
        "deals": deals,
        "game": match.variant,
        **terms,
        "bots": bots,
    }
    print(json.dumps(result, ensure_ascii=False))


def _tidy(figure: float) -> float:
    """Without floating-point error, or a minus before zero."""
    return round(figure, 6) + 0.0


def _print_table(match: "Match", scores: "list[Score]", lang: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(say(lang, "arena-bot"), box=box.SIMPLE_HEAD)
    table.add_column(say(lang, "arena-rate"), justify="right")
    table.add_column(say(lang, "arena-interval"), justify="right")
    for name, score in zip(match.bots, scores, strict=True):
        low, high = map(_tidy, score.interval(match.possible))
        rate = f"{_tidy(score.bb_per_100):+.1f}"
        style = "green" if low > 0 else "red" if high < 0 else ""
        table.add_row(Text(name), Text(rate, style), f"{low:+.1f} … {high:+.1f}")
    hands, limit = scores[0].deals * len(scores), "pot" if match.pot_limit else "none"
    seed = str(match.seed)  # as it is typed, without a thousands separator
    game = say(lang, f"game-{match.variant}")
    print(
        say(lang, "arena-terms", game=game, hands=hands, limit=limit, depth=match.depth, seed=seed)
    )
    Console().print(table)
