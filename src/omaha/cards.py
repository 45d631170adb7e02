"""Cards, the deck, and reading cards as people type them.

A card is the number `4 * rank + suit`: ranks 2 to ace are 0 to 12, and suits run `cdhs`.
"""

import re
import unicodedata
from collections.abc import Iterable
from operator import itemgetter

from omaha.errors import Refused

Card = int
Cards = tuple[Card, ...]
Typed = str | Iterable[str] | Iterable[Card]

RANKS = "23456789TJQKA"
ACE = RANKS.index("A")
SUITS = "cdhs"
DECK: Cards = tuple(range(52))
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
BY_NAME = {name: card for card, name in enumerate(NAMES)}

HOLE_SIZE = 4
BOARD_SIZES = (0, 3, 4, 5)

# Roi, dame and valet are the court letters of Arabic and French decks.
_RANK_SIGNS = {sign: RANKS.index(sign.upper()) for sign in RANKS.lower()} | {
    "10": RANKS.index("T"),
    "v": RANKS.index("J"),
    "d": RANKS.index("Q"),
    "r": RANKS.index("K"),
}
_SUIT_SIGNS = {
    sign: suit for suit, signs in enumerate(("c♣♧", "d♦♢", "h♥♡", "s♠♤")) for sign in signs
}
SEPARATORS = re.compile(r"[\s,;،؛\-–\[\]()]+")
_ONE_CARD = re.compile(r"(10|.)(.?)")
_LONGEST_TEXT = 1000
_BY_NAME_OR_NUMBER: dict[str | Card, Card] = {
    key: card for card in DECK for key in (card, NAMES[card])
}
# By the length of a text, what cuts it into names. These two getters halve the time to read cards.
_CUT = {2 * n: itemgetter(*(slice(2 * at, 2 * at + 2) for at in range(n))) for n in range(2, 6)}


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def mask_of(cards: Iterable[Card]) -> int:
    """A set of different cards as one number, with a bit for each."""
    return sum([1 << card for card in cards])


def names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([NAMES[card] for card in cards])


def plain(text: str) -> str:
    """Typed text with Western digits, and without emoji selectors or direction marks."""
    if text.isascii():
        return text
    return "".join(
        str(unicodedata.decimal(sign, sign))
        for sign in unicodedata.normalize("NFKC", text)
        if unicodedata.category(sign) not in ("Cf", "Mn")
    )


def read_rank(sign: str) -> int | None:
    return _RANK_SIGNS.get(sign.lower())


def read_suit(sign: str) -> int | None:
    return _SUIT_SIGNS.get(sign.lower())


def as_text(typed: Typed) -> str:
    if isinstance(typed, str):
        return typed
    if not isinstance(typed, Iterable):
        raise Refused("unknown_card", card=str(typed))
    return " ".join(map(_name, typed))


def read_standard(typed: Typed) -> Cards:
    """A few cards in standard notation, quickly: `AsKh`, `As Kh`, or a list of names or numbers.

    Anything else gives no cards, and is for `read_cards`. A card may be there twice.
    """
    try:
        if isinstance(typed, str):
            typed = typed.split() if " " in typed else _CUT[len(typed)](typed)
        cards: Cards = itemgetter(*typed)(_BY_NAME_OR_NUMBER) if len(typed) > 1 else ()  # type: ignore[arg-type]
    except (KeyError, TypeError):
        return ()
    return cards


def read_cards(typed: Typed) -> Cards:
    """Distinct cards from `AsKh`, `10♠ R♥`, or a list of such texts or of card numbers."""
    text = as_text(typed)
    if len(text) > _LONGEST_TEXT:
        raise Refused("cards_too_long", most=_LONGEST_TEXT)
    cards = read_standard(text) or tuple(
        _read_card(rank, suit)
        for word in SEPARATORS.split(plain(text))
        for rank, suit in _ONE_CARD.findall(word)
    )
    require_distinct(cards)
    return cards


def read_hole(typed: Typed, size: int) -> Cards:
    cards = read_cards(typed)
    if len(cards) != size:
        raise Refused("hole_count", count=len(cards), due=size)
    return cards


def read_board(typed: Typed) -> Cards:
    cards = read_cards(typed)
    if len(cards) not in BOARD_SIZES:
        raise Refused("board_count", count=len(cards))
    return cards


def require_distinct(cards: Cards) -> None:
    if len(set(cards)) != len(cards):
        repeated = next(card for at, card in enumerate(cards) if card in cards[:at])
        raise Refused("repeated_card", card=NAMES[repeated])


def _name(card: str | Card) -> str:
    if isinstance(card, str):
        return card
    if isinstance(card, Iterable) or card not in DECK:
        raise Refused("unknown_card", card=str(card))
    return NAMES[DECK.index(card)]


def _read_card(rank_sign: str, suit_sign: str) -> Card:
    rank, suit = read_rank(rank_sign), read_suit(suit_sign)
    if rank is None or suit is None:
        raise Refused("unknown_card", card=rank_sign + suit_sign)
    return 4 * rank + suit
