"""A player's low in hi-lo: its name, its draws, and the two ways in which lows lose money."""

from msgspec import Struct

from omaha.cards import Cards, names
from omaha.coach.phrases import Phrase, phrase
from omaha.ranking.lows import ACE_TO_EIGHT, LOW_BIT, best_low_of, low_bits, low_cards, low_ranks
from omaha.variants import FULL_BOARD

_FACES = "A2345678"


class MadeLow(Struct, frozen=True, gc=False):
    cards: tuple[str, ...]
    """The five cards from the top down, or none where there is no low."""
    name: Phrase
    warnings: tuple[Phrase, ...] = ()


class LowOutlook(Struct, frozen=True):
    """How a low stands against the best that another could hold, and what the next card does."""

    nuts: bool = False
    said: tuple[Phrase, ...] = ()
    outs: tuple[str, ...] = ()  # that make a low, for a hand that has none
    nut_outs: tuple[str, ...] = ()
    counterfeits: tuple[str, ...] = ()  # after which the nut low would be the nuts no more

    @property
    def draws_to_nuts(self) -> bool:
        """Whether most of its outs make the nut low."""
        return 2 * len(self.nut_outs) > len(self.outs)


def allows_low(board: Cards) -> bool:
    """Whether the board has three low ranks, or can still come to."""
    return low_ranks(board).bit_count() + FULL_BOARD - len(board) >= 3


def describe_low(hole: Cards, board: Cards, high_category: str) -> MadeLow:
    """The player's low or low draw, with a warning if it is counterfeited or may be quartered."""
    own, shared = low_ranks(hole), low_ranks(board)
    if not allows_low(board):
        return MadeLow((), phrase("low-impossible"))
    made = best_low_of(own, shared)
    warnings = [spoilt] if (spoilt := counterfeited(hole, board)) else []
    if not made:
        name = "low-not-yet" if _can_make_low(own, board) else "low-none"
        return MadeLow((), phrase(name), tuple(warnings))
    if _is_best(own, shared) and high_category in ("high_card", "pair"):
        warnings.append(phrase("low-quartered"))
    return MadeLow(names(low_cards(hole, board, made)), low_name(made), tuple(warnings))


def low_outlook(hole: Cards, board: Cards, unseen: Cards, to_come: Cards) -> LowOutlook:
    """Opponents may hold any `unseen` card, and the next one is among those `to_come`.

    On 8-7-K, A-2-3 makes the nut low with any ace to six. A bare A-2 needs a three to six, and
    once it has made its low, an ace or a deuce counterfeits it.
    """
    own, shared, theirs = low_ranks(hole), low_ranks(board), low_ranks(unseen)
    if not allows_low(board):
        return LowOutlook(said=(phrase("coach-low-impossible"),))

    def is_nuts(ranks: int) -> bool:
        return best_low_of(own, ranks) >= max(1, best_low_of(theirs, ranks))

    coming = sorted(to_come, key=LOW_BIT.__getitem__) if len(board) < FULL_BOARD else []
    after = {card: shared | LOW_BIT[card] for card in coming}
    if is_nuts(shared):
        counterfeits = [card for card in coming if not is_nuts(after[card])]
        said = phrase("coach-nut-low-for-now" if counterfeits else "coach-nut-low")
        return LowOutlook(True, (said,), counterfeits=names(counterfeits))
    facts = []
    if best := best_low_of(theirs, shared):
        facts.append(phrase("coach-best-low", ranks=_spelled(low_bits(best))))
    if best_low_of(own, shared):
        return LowOutlook(said=tuple(facts))
    outs = [card for card in coming if best_low_of(own, after[card])]
    nut_outs = [card for card in outs if is_nuts(after[card])]
    if outs:
        nuts = "all" if outs == nut_outs else len(nut_outs)
        percent = round(100 * len(outs) / len(to_come))
        facts.append(phrase("coach-low-outs", outs=len(outs), nuts=nuts, percent=percent))
    elif _can_make_low(own, board):
        facts.append(phrase("coach-backdoor-low"))
    else:
        facts.append(phrase("coach-no-low"))
    return LowOutlook(False, tuple(facts), names(outs), names(nut_outs))


def counterfeited(hole: Cards, board: Cards) -> Phrase | None:
    """If the last street paired one of the two cards that the low counted on, to its harm."""
    own, shared = low_ranks(hole), low_ranks(board)
    before = low_ranks(board[:-1]) if len(board) > 3 else 0
    counted_on = _lowest_two(own & ~before)
    paired = counted_on & shared if counted_on.bit_count() == 2 else 0
    if not paired or _is_best(own, shared):
        return None
    # Until the board has three low ranks, nobody has a low, and only a draw is spoilt.
    spoilt = "draw" if shared.bit_count() < 3 else "low" if best_low_of(own, shared) else "all"
    return phrase("low-counterfeited", ranks=_spelled(paired), spoilt=spoilt)


def low_name(strength: int) -> Phrase:
    return phrase("low-made", ranks=_spelled(low_bits(strength)))


def compare_lows(best: int, second: int, *, to_loser: bool = False) -> Phrase:
    """Why a low of the first strength takes or shares its half.

    `second` is the next best low, or with `to_loser` the low of the player who is being told.
    """
    ranks = _spelled(low_bits(best))
    if not second:
        return phrase("verdict-you-have-no-low" if to_loser else "verdict-only-low", winner=ranks)
    if best == second:
        return phrase("verdict-low-tie", winner=ranks)
    return phrase("verdict-low", winner=ranks, loser=_spelled(low_bits(second)))


def _spelled(ranks: int) -> str:
    """A set of low ranks, one bit each, from the top down: 0b10001011 is 8-4-2-A."""
    return "-".join(_FACES[bit] for bit in reversed(range(8)) if ranks >> bit & 1)


def _lowest_two(ranks: int) -> int:
    rest = ranks & (ranks - 1)  # this clears the lowest bit
    return ranks & ~(rest & (rest - 1))


def _is_best(own: int, shared: int) -> bool:
    """Whether it is the nut low or, with no low yet, the two lowest ranks that the board lacks."""
    if made := best_low_of(own, shared):
        return made == best_low_of(ACE_TO_EIGHT, shared)
    return _lowest_two(own & ~shared) == _lowest_two(ACE_TO_EIGHT & ~shared)


def _can_make_low(own: int, board: Cards) -> bool:
    """For a hand that has no low yet, on a board that allows one."""
    to_come = FULL_BOARD - len(board)
    enough = (own | low_ranks(board)).bit_count() + to_come >= 5
    return bool(to_come) and own.bit_count() >= 2 and enough
