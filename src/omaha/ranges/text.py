"""What is known of a player's hand: `AsAhKsKh`, `AA`, `(AA,KK):xxyy`, `15%` or `@set@50`."""

import numpy as np
from msgspec import Struct

from omaha.cards import Cards, Typed, as_text, names, plain, read_standard, require_distinct
from omaha.errors import Refused
from omaha.ranges.expression import ANY, Expression, Hit, Pattern, Slot, Top, leaves
from omaha.ranges.masks import WHOLE_DECK, CardArray, every_hole, mask_of
from omaha.ranges.weighted import WeightedHands, Weights
from omaha.variants import Variant

LONGEST_RANGE = 2000


class Range(Struct, frozen=True):
    name: str
    expression: Expression
    variant: Variant

    @classmethod
    def holding(cls, cards: Cards, variant: Variant) -> "Range":
        """These cards, and any others that a hand needs."""
        return _named(Pattern.of(*map(Slot.of, cards)), "", variant)

    @property
    def known(self) -> Cards:
        return self.expression.known if isinstance(self.expression, Pattern) else ()

    @property
    def is_plain(self) -> bool:
        """Whether any cards at all will do beside the known ones."""
        if isinstance(self.expression, Pattern) and not self.expression.unpaired:
            return len(self.known) == sum(it != (ANY,) for it in self.expression.cards)
        return self.expression == Top(0, 100)

    @property
    def is_cards(self) -> bool:
        """Whether it can be drawn as a row of cards, some with no rank or no suit."""
        return _is_cards(self.expression)

    @property
    def needs_board(self) -> bool:
        return any(isinstance(leaf, Hit) for leaf in leaves(self.expression))

    def require_own_game(self) -> None:
        """A whole hand of another game is more likely a slip than a card left out."""
        written = len(self.expression.cards) if isinstance(self.expression, Pattern) else 0
        if len(self.known) == written == Variant.HIGH.hole_size != self.variant.hole_size:
            hand = "".join(names(self.known))
            raise Refused("range_short", hand=hand, due=self.variant.hole_size)

    def weights(self, holes: CardArray, board: Cards = ()) -> Weights:
        """From 0 to 1 for each row of cards. None of them may be on the board."""
        from omaha.ranges.matching import weigh  # Known hands need not wait for it.

        if self.needs_board and not board:
            raise Refused("range_needs_board", hand=self.name)
        return weigh(self.expression, holes, board, self.variant)

    def hands(self, board: Cards = (), gone: Cards = ()) -> WeightedHands:
        """Every hand that fits, and has no card of the board and none that is `gone`."""
        found = self._hands(board, gone)
        if len(found.holes):
            return found
        if self.needs_board and not (gone and len(self._hands(board, ()).holes)):
            raise Refused("range_misses_board", hand=self.name, board=" ".join(names(board)))
        if self.needs_board or (board + gone and len(self._hands((), ()).holes)):
            raise Refused("range_empty", hand=self.name)
        raise Refused("range_impossible", hand=self.name)

    def _hands(self, board: Cards, gone: Cards) -> WeightedHands:
        left = WHOLE_DECK ^ mask_of({*board, *gone, *self.known})
        holes = every_hole(self.variant.hole_size, left, holding=self.known)
        if set(self.known) & {*board, *gone}:
            holes = holes[:0]
        weights = self.weights(holes, board)
        fits = weights > 0
        if fits.all():
            return WeightedHands(holes, weights)
        kept = np.flatnonzero(fits)
        return WeightedHands(holes.T.take(kept, axis=1).T, weights.take(kept))


def read_range(typed: Typed, variant: Variant = Variant.HIGH) -> Range:
    text = as_text(typed)
    if len(text) > LONGEST_RANGE:
        raise Refused("range_too_long", most=LONGEST_RANGE)
    text = plain(text).strip()
    if not text:
        raise Refused("range_blank")
    if len(cards := read_standard(text)) == variant.hole_size:
        require_distinct(cards)
        return Range.holding(cards, variant)
    return _read_any(text, variant)


def _read_any(text: str, variant: Variant) -> Range:
    # Here and below, a command that needs no more than known cards does not wait for the imports.
    from omaha.ranges.ambiguity import ambiguities, readings_of
    from omaha.ranges.one_hand import read_one_hand, read_share

    one_hand = read_one_hand(text, variant)
    for refusal in ambiguities(text, one_hand):
        possible = [it for it in readings_of(refusal).values() if _makes_sense(it, variant)]
        if len(possible) > 1:
            raise refusal
        if possible:
            return read_range(possible[0], variant)
    expression = read_share(text) or (one_hand.pattern if one_hand else _parse(text, variant))
    if isinstance(expression, Pattern):
        require_distinct(expression.known)
    if not (one_hand or isinstance(expression, Top)):
        from omaha.ranges.matching import require_few_cases

        require_few_cases(expression, variant)
    return _named(expression, text, variant)


def _parse(text: str, variant: Variant) -> Expression:
    from omaha.ranges.grammar import parse

    expression = parse(text)
    for leaf in leaves(expression):
        if isinstance(leaf, Pattern):
            require_distinct(leaf.known)
            if (count := len(leaf.cards)) > variant.hole_size:
                raise Refused("range_count", hand=leaf.name, count=count, due=variant.hole_size)
    return expression


def _makes_sense(text: str, variant: Variant) -> bool:
    from omaha.ranges.one_hand import read_one_hand

    try:
        return bool(read_one_hand(text, variant) or _parse(text, variant))
    except Refused:
        return False


def _named(expression: Expression, text: str, variant: Variant) -> Range:
    if isinstance(expression, Pattern) and _is_cards(expression):
        text = expression.name + ANY.name * (variant.hole_size - len(expression.cards))
    elif isinstance(expression, Top) and not (expression.start or expression.six_handed):
        text = np.format_float_positional(expression.end, trim="-") + "%"
    return Range(" ".join(text.split()), expression, variant)


def _is_cards(expression: Expression) -> bool:
    return (
        isinstance(expression, Pattern)
        and not expression.unpaired
        and all(len(slots) == 1 and not slots[0].has_variable for slots in expression.cards)
    )
