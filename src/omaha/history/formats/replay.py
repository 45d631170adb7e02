"""Plays a room's `Record` on the engine, and holds the room's amounts against the engine's."""

from collections.abc import Sequence
from operator import add

from omaha import rules
from omaha.cards import Cards
from omaha.errors import Refused
from omaha.history.amounts import in_units
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import FileDealer, failed, opener
from omaha.history.formats.payouts import as_paid, rakes_that_pay
from omaha.history.formats.record import Posting, Record, Step, Terms, Total
from omaha.history.formats.text import FileLine
from omaha.history.hand_history import Failed, HandHistory, returned
from omaha.rules import Hand, Legal, Post, Setup
from omaha.variants import FULL_BOARD

MOST_BOARDS = 3


def replay(record: Record) -> HandHistory | Failed:
    dealer = None
    try:
        dealer = _RoomDealer(record)
        rakes = dealer.play_out()
        holes = dealer.known_holes()
    except Refused as refusal:
        return failed(
            record.id, refusal, dealer.line if dealer else (record.line, ""), record.places
        )
    return HandHistory(
        record.id,
        record.origin,
        dealer.hand,
        dealer.names,
        dealer.seats,
        holes,
        hero=None if record.hero is None else dealer.players.get(record.hero),
        places=record.places,
        currency=record.currency,
        at=record.at,
        table=excerpt(record.table),
        tournament=record.tournament,
        rakes=rakes,
        button=record.button,
        key=record.key,
        note=record.note,
        room=record.room,
        zone_known=record.zone_known,
    )


class _Players(dict[str, int]):
    def __missing__(self, name: str) -> int:
        raise Refused("history_unknown_player", player=excerpt(name))


class _RoomDealer(FileDealer):
    def __init__(self, record: Record) -> None:
        self.record, terms, button = record, record.terms, record.button
        self.line: FileLine = (record.line, "")  # the one being played, for a refusal to quote
        ring = sorted(record.seats, key=lambda seat: (seat.number <= button, seat.number))
        self.seats = tuple([seat.number for seat in ring])
        self.players = _Players({seat.name: player for player, seat in enumerate(ring)})
        if min(len(self.players), len(set(self.seats))) < len(ring):
            raise Refused("history_seat_twice")
        stacks = tuple([seat.stack for seat in ring])
        posts = self._posts(record.postings, stacks, terms)
        setup = Setup(
            stacks, posts, terms.big_blind, opener(posts, len(ring)), terms.pot_limit,
            terms.variant, terms.boards, "flop" if terms.bomb_pot else "preflop", terms.added,
        )  # fmt: skip
        super().__init__(setup, [excerpt(seat.name) for seat in ring], record.places)
        self._paid = [0] * len(ring)
        self._given_back: dict[int, int] = {}
        self._after_pots: list[Step] = []  # what is checked or paid once the pots are
        self._boards: list[Cards] = [()] * MOST_BOARDS  # as far as the file has told them
        # What the room let a player put in beyond the engine's move, only to give it back.
        self._excess = [0] * len(ring)

    def play_out(self) -> tuple[int, ...]:
        """Play every step and pay the pots. Returns what each pot lost to the rake."""
        for step in self.record.steps:
            self.line = step.line
            self._play(step)
        self.line = (self.line[0], "")
        if not self.can_settle:
            raise Refused("hand_cut_short")
        rakes = self._pay(self.record.total)
        for step in self._after_pots:
            self.line = step.line
            self._pay_extra(step)
        self.line = (self.record.line, "")
        return rakes

    def _play(self, step: Step) -> None:
        kind = step.kind
        if kind == "street":
            return self._deal_up_to(step.cards, step.board)
        if kind == "unknown":
            raise Refused("history_unknown_move")
        player = self.players[step.name]
        match kind:
            case "fold":
                if self.hand.to_act != player and self.is_all_in(player):
                    self.fold_all_in(player)
                else:
                    self.hand = rules.act(self.hand, rules.FOLD, player)
                if step.cards:
                    self.learn(player, step.cards)
            case "check":
                if self.hand.legal or not self.is_idle(player):
                    self.hand = rules.act(self.hand, rules.CHECK, player)
            case "call":
                self.call(player, step.amount)
            case "raise":
                self.raise_to(player, step.amount)
            case "call_to":
                self.call(player, step.amount - self.last_bet(player))
            case "raise_by":
                self.raise_to(player, step.amount + self.last_bet(player))
            case "collect":
                self._paid[player] += step.amount
            case "return":
                self._given_back[player] = self._given_back.get(player, 0) + step.amount
            case "show":
                self.show(player, step.cards)
            case "late_show" if len(self.hand.live) == 1:
                self.show(player, step.cards)
            case "hole" | "late_show":
                self.learn(player, step.cards)
            case "muck":
                self.muck(player)
            case _:
                self._after_pots.append(step)
        return None

    def call(self, player: int, added: int) -> None:
        if not (legal := self._legal(player)):
            self._excess[player] += added
            return
        # Against a short all-in blind, a room may still ask for the whole blind.
        alone = legal.closed == "nobody_can_answer" and added <= self.hand.stacks[player]
        if added < legal.call or (added > legal.call and not alone):
            raise Refused("history_call_differs", call=str(in_units(legal.call, self.places)))
        self._excess[player] += added - legal.call
        self.hand = rules.act(self.hand, legal.check_or_call)

    def raise_to(self, player: int, to: int) -> None:
        """Rooms write some calls as raises, and allow a small raise if it covers everyone."""
        hand = self.hand
        if not (legal := self._legal(player)):
            return self.call(player, to - self.last_bet(player))
        added = to - hand.bets[player]
        if added == legal.call or legal.closed == "nobody_can_answer":
            return self.call(player, added)
        made = to
        if legal.raise_to and to < legal.raise_to[0]:
            others = [hand.stacks[it] + hand.bets[it] for it in hand.live if it != player]
            made = legal.raise_to[0] if to >= max(others) else to
        self._excess[player] += to - made
        self.hand = rules.act(hand, rules.raise_to(made))
        return None

    def last_bet(self, player: int) -> int:
        """The player's bet in this round, even if the engine has closed the round already."""
        if self.hand.to_act is not None or self.hand.board:
            return self.hand.bets[player]
        blinds = [event for event in self.hand.events if isinstance(event, rules.Posted)]
        return sum(e.amount for e in blinds if e.player == player and e.live)

    def _pay(self, total: Total | None) -> tuple[int, ...]:
        """Settle the hand, and refuse it unless the file paid the same."""
        unpaid, players = self._run_the_other_boards(), self.players
        cashed = [players[step.name] for step in self._after_pots if step.kind == "cash_out"]
        if not any(self._paid):  # some converters name the winners only in the summary
            for step in self._after_pots:
                self._paid[players[step.name]] += step.amount if step.kind == "won" else 0
            if unpaid.pot and not (cashed or any(self._paid)):
                raise Refused("hand_cut_short")
        back = list(map(add, returned(unpaid), self._excess))
        recorded, rakes = self._paid[:], tuple[int, ...]()
        if total:
            self.line = total.line
            if self._counts_uncalled(total, unpaid.pot, sum(back)):
                recorded = [paid - part for paid, part in zip(recorded, back, strict=True)]
            rakes = _rakes(total, unpaid, recorded)
            self.line = (self.line[0], "")
        self.hand = rules.settle(unpaid, rakes)
        won = self.hand.collected
        for player in cashed:
            recorded[player] = recorded[player] or won[player]
        if recorded != won:
            self.hand = as_paid(self.hand, recorded)
            self.compare("payout_differs", recorded, self.hand.collected)
        if self._given_back:  # old histories do not mention uncalled bets
            given = [self._given_back.get(player, 0) for player in range(len(back))]
            self.compare("return_differs", given, back)
        return rakes

    def _counts_uncalled(self, total: Total, pot: int, uncalled: int) -> bool:
        """Whether the room's total includes the uncalled bets. It must fit with or without."""
        before_rake = (total.amount, total.amount + total.rake)
        if pot in before_rake and not total.with_uncalled:
            return False
        if self._given_back or pot + uncalled not in before_rake:
            recorded, worked = (str(in_units(it, self.places)) for it in (total.amount, pot))
            raise Refused("pot_differs", recorded=recorded, worked=worked)
        return True

    def _pay_extra(self, step: Step) -> None:
        player, hand, later = self.players[step.name], self.hand, self._after_pots
        match step.kind:
            case "won" if step.amount == self._paid[player]:
                pass
            case "won" if ("cash_out", step.name) not in [(it.kind, it.name) for it in later]:
                recorded = self._paid[:]
                recorded[player] = sum(
                    [it.amount for it in later if (it.kind, it.name) == ("won", step.name)]
                )
                self.compare("payout_differs", recorded, self._paid)
            case "cash_out":
                self.hand = rules.cash_out(hand, player, step.amount)
            case "cash_out_balance":
                self.hand = rules.cash_out(hand, player, hand.collected[player] + step.amount)
            case "adjust":
                self.hand = rules.adjust(hand, player, step.amount)
            case "bounty":
                self.hand = rules.pay_bounty(hand, player, self.players[step.other], step.amount)

    def _deal_up_to(self, board: Cards, which: int) -> None:
        """Rooms repeat a whole board with each new street, and may tell two in either order."""
        told = self._boards[which]
        if board[: len(told)] != told:
            raise Refused("history_other_board")
        self._boards[which] = board
        if self.hand.setup.boards == 1:
            if not which:  # another run waits for the end of the first
                self.deal(board[len(told) :])
        elif not self.hand.cards_due:
            self.deal(board[len(told) :])  # which the engine refuses, and says why
        else:
            self._deal_what_is_told()

    def _run_the_other_boards(self) -> Hand:
        """The hand as it is to be paid. A later run may share the first one's flop and turn."""
        hand = self.ready_to_pay()
        for board in self._boards[len(hand.boards) :] if len(hand.live) > 1 else ():
            if board:
                if len(board) != FULL_BOARD:
                    raise Refused("street_size", due=FULL_BOARD, count=len(board))
                shared = next((size for size in (4, 3) if board[:size] == hand.board[:size]), 0)
                self.hand = rules.run_twice(self.hand, shared)
                self._deal_what_is_told()
        return self.hand

    def _deal_what_is_told(self) -> None:
        while due := self.hand.cards_due:
            at = self.hand.board_due
            if not (cards := self._boards[at][len(self.hand.boards[at]) :][:due]):
                return
            self.deal(cards)

    def _legal(self, player: int) -> Legal | None:
        """What the player may do, or None where a room asks the last one with chips for nothing."""
        if self.hand.to_act == player:
            return self.hand.legal
        if self.is_idle(player):
            return None
        raise Refused("out_of_turn" if self.hand.legal else "nobody_to_act")

    def _posts(
        self, postings: Sequence[Posting], stacks: tuple[int, ...], terms: Terms
    ) -> tuple[Post, ...]:
        left, posts, big_blind = list(stacks), [], terms.big_blind
        antes = {posting.name for posting in postings if posting.kind == "ante"}
        for posting in postings:
            player, kind, amount = self.players[posting.name], posting.kind, posting.amount
            left[player] -= amount
            if kind == "extra_blind" or (kind == "big_blind" and left[player] <= 0):
                amount = max(amount, big_blind)
            if kind == "ante" and len(antes) < len(stacks):
                kind = "dead"  # one player pays it for the table
            if amount:
                posts.append(Post(player, kind, amount))
        kinds = [post.kind for post in posts]
        if not terms.bomb_pot and "big_blind" not in kinds:
            in_turn = kinds.index("straddle") if "straddle" in kinds else len(posts)
            posts[in_turn:in_turn] = _blind_lost_to_ante(posts, left, big_blind)
        return tuple(posts)


def _blind_lost_to_ante(posts: Sequence[Post], left: Sequence[int], big_blind: int) -> list[Post]:
    """A big blind whose ante took every chip posts nothing, and still sets the price."""
    small = [post.player for post in posts if post.kind == "small_blind"]
    places = [(small[0] + 1) % len(left)] if small else [1, 0]
    broke = [player for player in places if player < len(left) and not left[player]]
    return [Post(broke[0], "big_blind", big_blind)] if broke else []


def _rakes(total: Total, unpaid: Hand, payouts: Sequence[int]) -> tuple[int, ...]:
    """What each pot lost: by the room's own list of pots if it has one, else by the payouts."""
    if not total.rake:
        return ()
    if len(unpaid.live) == 1 or len(pots := [it.amount for it in rules.cut_pots(unpaid)]) == 1:
        return (total.rake,)
    if len(total.pots) == len(pots) and sum(total.pots) + total.rake == sum(pots):
        return tuple(before - after for before, after in zip(pots, total.pots, strict=True))
    if sum(rakes := rakes_that_pay(unpaid, payouts)) != total.rake:
        raise Refused("bad_rake")
    return rakes
