"""A range in words, so that a player can see whether it says what they meant."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce

from omaha.i18n import say
from omaha.ranges.expression import (
    ANY,
    AllOf,
    AnyOf,
    Expression,
    Hit,
    Macro,
    Not,
    OneOf,
    Pattern,
    Slot,
    Span,
    Top,
    Weight,
)
from omaha.ranges.text import Range
from omaha.ranking import CATEGORIES

_RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_SUIT_SIGNS = "♣♦♥♠"


def describe(hand: Range, lang: str) -> str:
    if hand.is_plain and not hand.known:
        return say(lang, "range-any-hand")
    clause = _Describer(lang, hand.variant.hi_lo).clause(hand.expression)
    return say(lang, "range-hands-that", clause=clause)


def class_name(name: str, lang: str, hi_lo: bool) -> str:
    kind = "nut-high" if hi_lo and name == "nuts" else name.replace("_", "-")
    return say(lang, f"category-{kind}" if name in CATEGORIES else f"range-class-{kind}")


class _Describer:
    def __init__(self, lang: str, hi_lo: bool) -> None:
        self._lang, self._hi_lo = lang, hi_lo

    def clause(self, expression: Expression) -> str:
        """What the hands do: "hold two aces", "are double-suited"."""
        lang = self._lang
        match expression:
            case Pattern():
                return say(lang, "range-hold", cards=self._holding(expression))
            case Span(patterns):
                ends = self._holding(patterns[0]), self._holding(patterns[-1])
                return say(lang, "range-span", high=ends[0], low=ends[1])
            case Macro(name) if name.endswith("g"):
                return say(lang, "range-rundown", gap=int(name[0]))
            case Macro(name):
                return say(lang, "range-shape", shape=name)
            case Top(start, end, six_handed):
                said = say(lang, "range-between" if start else "range-top", start=start, end=end)
                return say(lang, "range-our-ranking", clause=said) if six_handed else said
            case Hit(name, or_better):
                hand = class_name(name, lang, self._hi_lo).lower()
                return say(lang, "range-hit-or-better" if or_better else "range-hit", hand=hand)
            case Not(part):
                return say(lang, "range-not", clause=self._part(part))
            case AnyOf(parts):
                return self._joined("range-or", map(self.clause, parts))
            case AllOf(parts):
                return reduce(self._narrowed, parts[1:], self._part(parts[0]))
        return ""

    def _part(self, part: Expression) -> str:
        return f"({self.clause(part)})" if isinstance(part, AnyOf | AllOf) else self.clause(part)

    def _narrowed(self, so_far: str, part: Expression) -> str:
        if isinstance(part, Weight):
            return say(self._lang, "range-weight", clause=so_far, percent=part.percent)
        if isinstance(part, Not):
            return say(self._lang, "range-but-not", first=so_far, second=self._part(part.part))
        return say(self._lang, "range-and", first=so_far, second=self._part(part))

    def _cards(self, pattern: Pattern, *, any_too: bool = False) -> str:
        by_suit: dict[object, list[OneOf]] = defaultdict(list)
        for slots in pattern.cards:
            letter = slots[0].suit
            if isinstance(letter, str) and all(slot.suit == letter for slot in slots):
                by_suit[letter].append(tuple(Slot(slot.rank) for slot in slots))
            elif any_too or slots != (ANY,):
                by_suit[None].append(slots)
        letters = list(dict.fromkeys(it.rank for it in pattern.slots if isinstance(it.rank, str)))
        said = list(self._counted(by_suit.pop(None, []), letters))
        suit_named = any(isinstance(slot.suit, int) for slot in pattern.slots)
        for at, cards in enumerate(by_suit.values()):
            group = self._listed(list(self._counted(cards, letters)))
            message = "range-another-suit" if at or suit_named else "range-one-suit"
            said.append(say(self._lang, message, cards=group))
        return self._listed(said) if said else say(self._lang, "range-any-cards")

    def _holding(self, pattern: Pattern) -> str:
        """Its cards, and which of them may not pair."""
        said = self._cards(pattern, any_too=bool(pattern.unpaired))
        for group in pattern.unpaired:
            if len(group) == len(pattern.cards):
                return say(self._lang, "range-all-unpaired", cards=said)
            among = self._cards(Pattern(pattern.cards[group.start : group.stop]), any_too=True)
            said = say(self._lang, "range-some-unpaired", cards=said, among=among)
        return said

    def _counted(self, cards: list[OneOf], letters: list[str]) -> Iterator[str]:
        """A phrase for each kind of card: "two aces", "one spade", "two cards of one rank"."""
        lang = self._lang
        named = [slots[0] for slots in cards if len(slots) == 1 and isinstance(slots[0].rank, int)]
        if len(set(named)) > 2:  # A row of cards is read more easily than so many words.
            yield self._faces(tuple(named))
            cards = [slots for slots in cards if len(slots) > 1 or slots[0] not in named]
        for slots, count in Counter(cards).items():
            rank, suit = slots[0]
            if len(slots) > 1:
                yield say(lang, "range-among", count=count, cards=self._faces(slots))
            elif slots[0].card is not None:
                yield self._faces(slots)
            elif isinstance(rank, int):
                yield say(lang, "range-of-rank", count=count, rank=_RANKS[rank])
            else:
                kind = "cards" if suit is None else "of-suit"
                said = say(lang, f"range-{kind}", count=count, suit=slots[0].name[-1])
                if rank is not None:
                    said = say(lang, "range-of-variable", cards=said, which=letters.index(rank) + 1)
                yield said

    def _faces(self, slots: OneOf) -> str:
        def face(slot: Slot) -> str:
            rank, suit = slot.name[0].replace("T", "10"), slot.name[1:]
            return rank + (_SUIT_SIGNS[slot.suit] if isinstance(slot.suit, int) else suit)

        row = " ".join(map(face, slots))
        return (
            f"\N{LEFT-TO-RIGHT ISOLATE}{row}\N{POP DIRECTIONAL ISOLATE}"
            if self._lang == "ar"
            else row
        )

    def _listed(self, said: list[str]) -> str:
        most = [self._joined("range-comma", said[:-1])] if said[:-1] else []
        return self._joined("range-and", [*most, said[-1]])

    def _joined(self, message: str, said: Iterable[str]) -> str:
        return reduce(
            lambda first, second: say(self._lang, message, first=first, second=second), said
        )
