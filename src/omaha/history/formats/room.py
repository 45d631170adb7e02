"""What PokerStars and Poker Now have in common: seats by name, and moves with their amounts."""

from collections.abc import Sequence
from typing import NamedTuple

from omaha import rules
from omaha.cards import Cards
from omaha.errors import Refused
from omaha.history.amounts import in_units
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import FileDealer
from omaha.history.hand_history import collected, returned
from omaha.rules import Legal, Post, Setup
from omaha.rules.setup import PostKind

LONGEST_MOVE = 2_000  # characters; a longer line is not matched against any pattern
_NOT_LIVE = ("ante", "dead")


class Seat(NamedTuple):
    number: int
    name: str
    stack: int


class Posting(NamedTuple):
    name: str
    kind: PostKind
    amount: int


class RoomDealer(FileDealer):
    """A dealer who also checks the amounts that a room writes beside each move."""

    def __init__(
        self,
        seats: Sequence[Seat],
        postings: Sequence[Posting],
        button: int,
        big_blind: int,
        pot_limit: bool,
        places: int,
    ) -> None:
        ring = sorted(seats, key=lambda seat: (seat.number <= button, seat.number))
        self.seats = tuple(seat.number for seat in ring)
        self.players = {seat.name: player for player, seat in enumerate(ring)}
        if min(len(self.players), len(set(self.seats))) < len(ring):
            raise Refused("history_seat_twice")
        stacks = tuple(seat.stack for seat in ring)
        posts = self._posts(postings, stacks, big_blind)
        setup = Setup(stacks, posts, big_blind, _opener(posts, len(ring)), pot_limit)
        super().__init__(setup, [excerpt(seat.name) for seat in ring], places)
        self.paid = [0] * len(ring)
        self._given_back: dict[int, int] = {}
        # What the room let a player put in beyond the engine's move, only to give it back.
        self._excess = [0] * len(ring)

    def player(self, name: str) -> int:
        if name not in self.players:
            raise Refused("history_unknown_player", player=excerpt(name))
        return self.players[name]

    def deal_up_to(self, board: Cards) -> None:
        """Rooms repeat the whole board with each new street."""
        out = len(self.hand.board)
        if board[:out] != self.hand.board:
            raise Refused("history_other_board")
        self.deal(board[out:])

    def fold(self, player: int) -> None:
        self.hand = rules.act(self.hand, rules.FOLD, player)

    def check(self, player: int) -> None:
        if not self.is_idle(player):
            self.hand = rules.act(self.hand, rules.CHECK, player)

    def call(self, player: int, added: int) -> None:
        if self.is_idle(player):
            self._excess[player] += added
            return
        legal = self._legal(player)
        # Against a short all-in blind, a room may still ask for the whole blind.
        alone = legal.closed == "nobody_can_answer" and added <= self.hand.stacks[player]
        if added < legal.call or (added > legal.call and not alone):
            raise Refused("history_call_differs", call=str(in_units(legal.call, self.places)))
        self._excess[player] += added - legal.call
        self.hand = rules.act(self.hand, legal.check_or_call)

    def raise_to(self, player: int, to: int) -> None:
        """Rooms write some calls as raises, and allow a small raise if it covers everyone."""
        hand = self.hand
        if self.is_idle(player):
            return self.call(player, to - self.last_bet(player))
        legal = self._legal(player)
        added = to - hand.bets[player]
        if added == legal.call or legal.closed == "nobody_can_answer":
            return self.call(player, added)
        cover = max(hand.stacks[other] + hand.bets[other] for other in hand.live if other != player)
        made = max(to, legal.raise_to[0]) if legal.raise_to and to >= cover else to
        self._excess[player] += to - made
        self.hand = rules.act(hand, rules.raise_to(made))
        return None

    def last_bet(self, player: int) -> int:
        """The player's bet in this round, even if the engine has closed the round already."""
        if self.hand.to_act is not None or self.hand.board:
            return self.hand.bets[player]
        blinds = [event for event in self.hand.events if isinstance(event, rules.Posted)]
        return sum(e.amount for e in blinds if e.player == player and e.kind not in _NOT_LIVE)

    def give_back(self, player: int, amount: int) -> None:
        self._given_back[player] = self._given_back.get(player, 0) + amount

    def compare_payouts(self) -> None:
        self.compare("payout_differs", self.paid, collected(self.hand))
        if self._given_back:  # old histories do not mention uncalled bets
            recorded = [self._given_back.get(player, 0) for player in range(len(self.paid))]
            worked = [a + b for a, b in zip(returned(self.hand), self._excess, strict=True)]
            self.compare("return_differs", recorded, worked)

    def _legal(self, player: int) -> Legal:
        if self.hand.legal is None:
            raise Refused("nobody_to_act")
        if self.hand.to_act != player:
            raise Refused("out_of_turn")
        return self.hand.legal

    def _posts(
        self, postings: Sequence[Posting], stacks: tuple[int, ...], big_blind: int
    ) -> tuple[Post, ...]:
        left, posts = list(stacks), []
        antes = {posting.name for posting in postings if posting.kind == "ante"}
        for name, kind, amount in postings:
            player = self.player(name)
            left[player] -= amount
            if kind == "extra_blind" or (kind == "big_blind" and left[player] <= 0):
                amount = max(amount, big_blind)
            if kind == "ante" and len(antes) < len(stacks):
                kind = "dead"  # one player pays it for the table
            if amount:
                posts.append(Post(player, kind, amount))
        if all(post.kind != "big_blind" for post in posts):
            posts += _blind_lost_to_ante(posts, left, big_blind)
        return tuple(posts)


def _blind_lost_to_ante(posts: Sequence[Post], left: Sequence[int], big_blind: int) -> list[Post]:
    """A big blind whose ante took every chip posts nothing, and still sets the price."""
    small = [post.player for post in posts if post.kind == "small_blind"]
    places = [(small[0] + 1) % len(left)] if small else [1, 0]
    broke = [player for player in places if player < len(left) and not left[player]]
    return [Post(broke[0], "big_blind", big_blind)] if broke else []


def _opener(posts: Sequence[Post], count: int) -> int:
    in_turn = [post for post in posts if post.kind in ("small_blind", "big_blind", "straddle")]
    return (in_turn[-1].player + 1) % max(count, 1) if in_turn else 0
