"""Links by which anyone can watch a hand. One may show its owner's cards, and one not."""

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.store.library import hands
from omaha.store.library.packing import unpack
from omaha.store.players.identity import lock
from omaha.store.schema.library import kept_hands, shares


class ShareLink(Struct, frozen=True):
    token: str
    with_cards: bool


def live(connection: Connection, player_id: str, hand: int) -> list[ShareLink]:
    hands.own(connection, player_id, hand)
    query = select(shares.c.token, shares.c.with_cards).where(shares.c.hand == hand)
    return [ShareLink(*row) for row in connection.execute(query.order_by(shares.c.with_cards))]


def share(connection: Connection, player_id: str, hand: int, new: ShareLink) -> ShareLink:
    """The hand's link: `new`, unless it has been shared in this way before."""
    lock(connection, player_id)
    for earlier in live(connection, player_id, hand):
        if earlier.with_cards == new.with_cards:
            return earlier
    connection.execute(insert(shares).values(token=new.token, hand=hand, with_cards=new.with_cards))
    return new


def end(connection: Connection, player_id: str, hand: int, token: str | None) -> None:
    """One link, or with no `token` all of the hand's."""
    ended = [
        link.token for link in live(connection, player_id, hand) if token in (None, link.token)
    ]
    connection.execute(delete(shares).where(shares.c.token.in_(ended)))


def shared(connection: Connection, token: str) -> HandHistory:
    """The hand behind a link, with only the cards that the link may show."""
    query = (
        select(kept_hands.c.body, shares.c.with_cards)
        .join(shares, shares.c.hand == kept_hands.c.id)
        .where(shares.c.token == token)
    )
    if "\0" in token or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    return unpack(row.body).shared(row.with_cards)
