"""What PokerStars and Poker Now have in common: seats by name, and moves with their amounts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from omaha import rules
from omaha.cards import Cards
from omaha.errors import Refused
from omaha.history.amounts import in_units
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import FileDealer, opener
from omaha.history.hand_history import collected, returned
from omaha.rules import Legal, Post, Setup
from omaha.rules.setup import PostKind
from omaha.variants import FULL_BOARD, Variant

NOT_LIVE = ("ante", "dead")


class Seat(NamedTuple):
    number: int
    name: str
    stack: int


class Posting(NamedTuple):
    name: str
    kind: PostKind
    amount: int


class Terms(NamedTuple):
    """What is played in one hand."""

    variant: Variant
    pot_limit: bool
    big_blind: int
    boards: Literal[1, 2]
    bomb_pot: bool


class RoomDealer(FileDealer):
    """A dealer who also checks the amounts that a room writes beside each move."""

    def __init__(
        self,
        seats: Sequence[Seat],
        postings: Sequence[Posting],
        button: int,
        terms: Terms,
        places: int,
    ) -> None:
        ring = sorted(seats, key=lambda seat: (seat.number <= button, seat.number))
        self.seats = tuple(seat.number for seat in ring)
        self.players = {seat.name: player for player, seat in enumerate(ring)}
        if min(len(self.players), len(set(self.seats))) < len(ring):
            raise Refused("history_seat_twice")
        stacks = tuple(seat.stack for seat in ring)
        posts = self._posts(postings, stacks, terms)
        setup = Setup(
            stacks, posts, terms.big_blind, opener(posts, len(ring)), terms.pot_limit,
            terms.variant, terms.boards, "flop" if terms.bomb_pot else "preflop",
        )  # fmt: skip
        super().__init__(setup, [excerpt(seat.name) for seat in ring], places)
        self.paid = [0] * len(ring)
        self.given_back: dict[int, int] = {}
        self.cash_outs: dict[int, int] = {}
        self.bounties: list[tuple[int, int, int]] = []  # who pays whom how much
        self._boards: list[Cards] = [(), ()]  # as far as the file has told them
        # What the room let a player put in beyond the engine's move, only to give it back.
        self._excess = [0] * len(ring)

    def player(self, name: str) -> int:
        if name not in self.players:
            raise Refused("history_unknown_player", player=excerpt(name))
        return self.players[name]

    def deal_up_to(self, board: Cards, second: bool) -> None:
        """Rooms repeat a whole board with each new street, and may tell two in either order."""
        told = self._boards[second]
        if board[: len(told)] != told:
            raise Refused("history_other_board")
        self._boards[second] = board
        if self.hand.setup.boards == 1:
            if not second:  # a second run waits for the end of the first
                self.deal(board[len(told) :])
        elif not self.hand.cards_due:
            self.deal(board[len(told) :])  # which the engine refuses, and says why
        else:
            self._deal_what_is_told()

    def ready_to_pay(self) -> rules.Hand:
        hand, second = super().ready_to_pay(), self._boards[1]
        if second and len(hand.live) > 1 and len(hand.boards) == 1:
            if len(second) != FULL_BOARD:
                raise Refused("street_size", due=FULL_BOARD, count=len(second))
            shared = next((size for size in (4, 3) if second[:size] == hand.board[:size]), 0)
            self.hand = rules.run_twice(hand, shared)
            self._deal_what_is_told()
        return self.hand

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
        return sum(e.amount for e in blinds if e.player == player and e.kind not in NOT_LIVE)

    def give_back(self, player: int, amount: int) -> None:
        self.given_back[player] = self.given_back.get(player, 0) + amount

    def cash_out(self, player: int, amount: int) -> None:
        if player in self.cash_outs:
            raise Refused("hand_cashed_out")
        self.cash_outs[player] = amount

    def from_pots(self, with_uncalled: bool) -> list[int]:
        """What the file pays each player, less any uncalled bet that it counts as won."""
        back = returned(self.hand) if with_uncalled else [0] * len(self.paid)
        return [paid - part for paid, part in zip(self.paid, back, strict=True)]

    def pay(self, rakes: Sequence[int] = (), with_uncalled: bool = False) -> None:
        """Settle the hand, and refuse it unless the file paid the same."""
        self.hand = rules.settle(self.ready_to_pay(), rakes)
        recorded, won = self.from_pots(with_uncalled), collected(self.hand)
        for player in self.cash_outs:
            recorded[player] = recorded[player] or won[player]
        self.compare("payout_differs", recorded, won)
        if self.given_back:  # old histories do not mention uncalled bets
            recorded = [self.given_back.get(player, 0) for player in range(len(self.paid))]
            worked = [a + b for a, b in zip(returned(self.hand), self._excess, strict=True)]
            self.compare("return_differs", recorded, worked)
        for cashed in self.cash_outs.items():
            self.hand = rules.cash_out(self.hand, *cashed)
        for bounty in self.bounties:
            self.hand = rules.pay_bounty(self.hand, *bounty)

    def _deal_what_is_told(self) -> None:
        while due := self.hand.cards_due:
            at = self.hand.board_due
            if not (cards := self._boards[at][len(self.hand.boards[at]) :][:due]):
                return
            self.deal(cards)

    def _legal(self, player: int) -> Legal:
        if self.hand.legal is None:
            raise Refused("nobody_to_act")
        if self.hand.to_act != player:
            raise Refused("out_of_turn")
        return self.hand.legal

    def _posts(
        self, postings: Sequence[Posting], stacks: tuple[int, ...], terms: Terms
    ) -> tuple[Post, ...]:
        left, posts, big_blind = list(stacks), [], terms.big_blind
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
        if not terms.bomb_pot and all(post.kind != "big_blind" for post in posts):
            posts += _blind_lost_to_ante(posts, left, big_blind)
        return tuple(posts)


def _blind_lost_to_ante(posts: Sequence[Post], left: Sequence[int], big_blind: int) -> list[Post]:
    """A big blind whose ante took every chip posts nothing, and still sets the price."""
    small = [post.player for post in posts if post.kind == "small_blind"]
    places = [(small[0] + 1) % len(left)] if small else [1, 0]
    broke = [player for player in places if player < len(left) and not left[player]]
    return [Post(broke[0], "big_blind", big_blind)] if broke else []
