"""The product's text for commands and errors, from the Fluent files that the browser reads too.

Loading and parsing Fluent is slow next to a command's own work, so a message that is one plain
line does without it, and a file is parsed only once another of its messages is asked for. A message
may therefore refer only to messages in its own file.
"""

import re
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("ar", "en", "fr")
LOCALES = Path(__file__).parent / "locales"

Argument = str | int | float | Decimal

_MESSAGE_ID = re.compile(r"^([a-z][\w-]*) *=", re.MULTILINE)
_PLAIN = r"(?m)^{} *= *([^{{\s][^{{\n]*?) *\n+(?=\S|\Z)"


def say(lang: str, message_id: str, /, **arguments: Argument) -> str:
    return _plain(lang, message_id) or _formatted(lang, message_id, arguments)


@cache
def _plain(lang: str, message_id: str) -> str | None:
    found = re.search(_PLAIN.format(message_id), _files(lang)[message_id].read_text("utf-8"))
    return found and found[1]


def _formatted(lang: str, message_id: str, arguments: dict[str, Argument]) -> str:
    bundle = _bundle(lang, _files(lang)[message_id])
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"{lang}/{message_id}: {errors[0]}")
    return str(text)


@cache
def _files(lang: str) -> dict[str, Path]:
    return {
        message_id: file
        for file in (LOCALES / lang).glob("*.ftl")
        for message_id in _MESSAGE_ID.findall(file.read_text("utf-8"))
    }


@cache
def _bundle(lang: str, file: Path) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    # Isolation marks keep cards and names in order inside Arabic; elsewhere they are only noise.
    bundle = FluentBundle([lang], use_isolating=lang == "ar")
    bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle
