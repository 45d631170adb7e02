"""Encoding what is sent to a page, over HTTP or on a socket."""

from decimal import Decimal

import msgspec

from omaha.errors import Refused

encode = msgspec.json.Encoder(decimal_format="number").encode


def as_text(value: object) -> str:
    return encode(value).decode()


class Problem(msgspec.Struct, frozen=True):
    code: str
    details: dict[str, str | int | float]
    message: str


class Refusal(msgspec.Struct, frozen=True):
    error: Problem


def problem(refusal: Refused, lang: str) -> Problem:
    details = {
        name: float(value) if isinstance(value, Decimal) else value
        for name, value in refusal.details.items()
    }
    return Problem(refusal.code, details, refusal.message(lang))
