"""The range language. `docs/ranges.md` explains it to players.

range   = term ("," term)*
term    = ["!"] atom (":" atom | "!" atom | "$" shape | "@" class | "@" weight)*
atom    = share | "(" range ")" | "$" shape | "@" class | pattern ["+" | "-" [pattern]]
pattern = (rank [suit] | suit | "[" card ("," card)* "]" [suit])+
"""

import re
from collections.abc import Generator, Iterable
from itertools import accumulate
from typing import Any

from parsy import ParseError, Parser, alt, forward_declaration, generate, regex, seq

from omaha.cards import RANKS, read_rank, read_suit
from omaha.errors import Refused
from omaha.ranges.classes import CLASSES
from omaha.ranges.expression import (
    RANK_VARIABLES,
    SUIT_VARIABLES,
    AllOf,
    AnyOf,
    Expression,
    Hit,
    Not,
    OneOf,
    Pattern,
    Shape,
    Slot,
    Span,
    Top,
    Weight,
)
from omaha.ranking import CATEGORIES

DEEPEST = 10

_ACE = len(RANKS) - 1
_RANK = "10|[2-9TJQKARVtjqkarv*?؟ONP]"
_NUMBER = r"[0-9]+(?:[.٫][0-9]*)?|[.٫][0-9]+"
# Where several things could come next, the refusal names the first of these.
_EXPECTED = ("bracket", "parenthesis", "shape", "class", "EOF", "card")


def parse(text: str) -> Expression:
    if max(accumulate((sign == "(") - (sign == ")") for sign in text), default=0) > DEEPEST:
        raise Refused("range_too_deep", most=DEEPEST)
    try:
        expression: Expression = _range.parse(re.sub(r"[$@]?[\w*]+", _with_one_meaning, text))
    except ParseError as error:
        expected = next((kind for kind in _EXPECTED if kind in error.expected), "more")
        raise Refused(
            "range_syntax" if error.index < len(text) else "range_unfinished",
            place=error.index + 1,
            found=text[error.index :][:10],
            expected=expected,
        ) from None
    return expression


def _with_one_meaning(match: re.Match[str]) -> str:
    """A word with each D that is a French queen as Q, unless its letters can be read two ways."""
    word = match[0]
    if word[0] in "$@":
        return word
    if "R" in word and re.search(f"[{RANK_VARIABLES}]", word):
        free = next((letter for letter in RANK_VARIABLES if letter not in word), "R")
        kings, any_rank = word.replace("R", "K"), word.replace("R", free)
        raise Refused("range_king_or_any", text=word, kings=kings, any=any_rank)
    if re.fullmatch(r"[2-9TJQKARVD]{2}xx+|[2-9TJQKARVD]{3}xx", word):
        raise Refused(
            "range_any_or_suited",
            text=word,
            any=word.replace("x", "*"),
            suited=word.replace("x", "y"),
        )
    if re.fullmatch("(10|[2-9TA])D", word):
        raise Refused("range_queen_or_diamond", text=word, rank=word[:-1])
    french = re.fullmatch("(10|[2-9TVDRA*])+(ds|ss|np)?", word)
    if french and not re.fullmatch(r"((10|[2-9TVRA])D){2,}\**", word):
        return word.replace("D", "Q")
    return re.sub("(?<![02-9TJQKARVtjqkarv*ONP])D|D(?=[cdhswxyz])", "Q", word)


def _token(pattern: str, kind: str) -> Parser:
    return regex(rf"({pattern})\s*", group=1).desc(kind)


def _number(text: str) -> float:
    return float(text.replace("٫", "."))


def _top(text: str) -> Top:
    *start, end = sorted(map(_number, re.findall(_NUMBER, text)))
    if not max(start, default=0) < end <= 100:
        raise Refused("range_share", hand=text)
    return Top(max(start, default=0), end)


def _weight(text: str) -> Weight:
    if not 0 < _number(text) <= 100:
        raise Refused("range_weight", weight=text)
    return Weight(_number(text))


def _hit(name: str, plus: str | None) -> Hit:
    name = name.lower()
    if name not in CATEGORIES and (plus or name not in CLASSES):
        known = ", ".join([*CATEGORIES, *([] if plus else CLASSES)])
        raise Refused("range_class", name=f"@{name[:30]}{plus or ''}", known=known)
    return Hit(name, bool(plus))


def _rank(sign: str) -> int | str | None:
    return sign if sign in RANK_VARIABLES else read_rank(sign)


def _suit(sign: str) -> int | str | None:
    return sign.lower() if sign.lower() in SUIT_VARIABLES else read_suit(sign)


def _span(first: Pattern, sign: str | None, last: Pattern | None) -> Pattern | Span:
    if sign is None:
        return first
    ranks = first.ranks
    if not ranks or (last and not last.ranks):
        raise Refused("range_span_ranks", text=first.name + sign + (last.name if last else ""))
    steps = _ACE - max(ranks) if sign == "+" else -min(ranks)
    if last:
        steps = min(last.ranks) - min(ranks)
        if sorted(map(str, first.moved(steps).cards)) != sorted(map(str, last.cards)):
            raise Refused("range_span_ends", text=f"{first.name}-{last.name}")
    moves = range(max(steps, 0), min(steps, 0) - 1, -1)
    return Span(tuple(first.moved(move) for move in moves)) if steps else first


def _listed(items: list[Pattern | Span], suit: int | str | None) -> OneOf:
    patterns = [
        it for item in items for it in (item.patterns if isinstance(item, Span) else [item])
    ]
    for pattern in patterns:
        if len(pattern.cards) > 1:
            names = [slot.name for slot in pattern.slots]
            suited = "".join(name[0] + "y" for name in names)
            raise Refused(
                "range_list_or_suited",
                text=f"[{pattern.name}]",
                list=f"[{','.join(names)}]",
                suited=suited,
            )
    slots = (slot for pattern in patterns for slot in pattern.slots)
    return tuple(dict.fromkeys(Slot(it.rank, suit if it.suit is None else it.suit) for it in slots))


def _all_of(parts: Iterable[Expression]) -> Expression:
    flat = [it for part in parts for it in (part.parts if isinstance(part, AllOf) else [part])]
    return AllOf(tuple(dict.fromkeys(flat))) if len(flat) > 1 else flat[0]


def _any_of(parts: list[Expression]) -> Expression:
    return AnyOf(tuple(parts)) if len(parts) > 1 else parts[0]


_range = forward_declaration()
_comma, _plus, _dash = _token("[,;،؛]", "more"), _token(r"\+", "more"), _token("[-–]", "more")
_not, _at = _token("!", "more"), _token("@", "more")

_suit_sign = regex("[cdhsCDHSwxyzWXYZ♣♧♦♢♥♡♠♤]").desc("card").map(_suit)
_rank_sign = regex(_RANK).desc("card").map(_rank)
_space = regex(r"\s*")
_slot = alt(
    seq(_rank_sign, _suit_sign.optional()).combine(Slot),
    _suit_sign.map(lambda suit: Slot(None, suit)),
).skip(_space)

_item = _slot.at_least(1).combine(Pattern.of)
_item_span = alt(
    seq(_item, _dash, _item), seq(_item, (_plus | _dash).optional(), _space.result(None))
).combine(_span)
_list = seq(
    _token(r"\[", "card") >> _item_span.sep_by(_comma, min=1) << regex("]").desc("bracket"),
    _suit_sign.optional() << _space,
).combine(_listed)

_shape_name = _token("(?i:ds|ss|np)", "shape").map(lambda name: Shape(name.lower()))
_shape = _token(r"\$", "more") >> _shape_name
_only_ranks = regex(rf"(?=(?:(?:{_RANK})\s*){{4,}}(?i:ds|ss|np)(?!\w))").desc("card")
# A pattern, and its shapes. After four ranks, `ds` is a shape and not two suits.
_pattern = alt(
    seq(
        _only_ranks >> (_rank_sign.map(Slot) << _space).at_least(1).combine(Pattern.of),
        _shape_name.times(1),
    ),
    seq(
        (_list | _slot.map(lambda slot: (slot,))).at_least(1).map(tuple).map(Pattern),
        _shape.many(),
    ),
)


@generate  # type: ignore[untyped-decorator]
def _patterns() -> Generator[Parser, Any, Expression]:
    first, shapes = yield _pattern
    sign = yield (_plus | _dash.result("-")).optional()
    last, more = (yield _pattern.optional((None, []))) if sign == "-" else (None, [])
    return _all_of([_span(first, sign, last), *shapes, *more])


_share = _token(
    rf"(?:(?:{_NUMBER})\s*[%٪]?\s*[-–]\s*)?(?:{_NUMBER})\s*[%٪]|[%٪](?:{_NUMBER})", "card"
).map(_top)
_class = _at >> seq(_token("[A-Za-z_]+", "class"), _plus.optional()).combine(_hit)
_weighted = _at >> regex(rf"({_NUMBER})\s*[%٪]?\s*", group=1).desc("class").map(_weight)
_group = _token(r"\(", "card") >> _range << _token(r"\)", "parenthesis")
_atom = alt(_share, _group, _shape, _class, _patterns)
_negated = _not >> _atom.map(Not)
_factor = alt(_token(":", "more") >> (_negated | _atom), _negated, _shape, _class, _weighted)
_term = ((_negated | _atom).times(1) + _factor.many()).map(_all_of)
_range.become(_term.sep_by(_comma, min=1).map(_any_of))
