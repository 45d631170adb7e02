"""Mending natural ways of typing a command, which the parser would misread."""

from omaha.cards import read_cards
from omaha.errors import Refused

_CARD_OPTIONS = ("--board", "--dead")


def as_meant(typed: list[str]) -> list[str]:
    return _join_cards(_help_last(_command_first(typed or ["--help"])))


def _help_last(typed: list[str]) -> list[str]:
    """Help is shown as soon as it is met, so `--lang` must come before it."""
    return sorted(typed, key=lambda word: word == "--help")


def _command_first(typed: list[str]) -> list[str]:
    """`omaha --lang fr explain` is `omaha explain --lang fr`."""
    first = typed[0] if typed else ""
    at = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    return [*typed[at : at + 1], *typed[:at], *typed[at + 1 :]]


def _join_cards(typed: list[str]) -> list[str]:
    """`--board Ts 7d 2h` is one board, although the shell has cut it in three."""
    joined: list[str] = []
    gathering = False
    for word in typed:
        if gathering and _is_one_card(word):
            joined[-1] += f" {word}"
            continue
        gathering = bool(joined) and joined[-1] in _CARD_OPTIONS and _is_one_card(word)
        joined.append(word)
    return joined


def _is_one_card(word: str) -> bool:
    try:
        return len(read_cards(word)) == 1
    except Refused:
        return False
