"""Writes a hand as PokerStars text."""

from collections.abc import Iterator

from omaha.cards import Cards, names
from omaha.errors import Refused
from omaha.history.amounts import CENTS, CURRENCY_SIGNS
from omaha.history.formats.pokerstars.wording import hand_words, harmless, harmless_names
from omaha.history.formats.transcript.grammar import RUNS
from omaha.history.formats.transcript.header import eastern
from omaha.history.hand_history import NO_DATE, NO_TABLE, HandHistory
from omaha.history.identity import key_of
from omaha.rules import (
    Acted,
    Adjusted,
    CashedOut,
    Dealt,
    PaidBounty,
    Posted,
    Returned,
    Shown,
    show_order,
)

_STREETS = {3: "FLOP", 4: "TURN", 5: "RIVER"}
_NO_BET = " (didn't bet)"
_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "extra_blind": "big blind",
    "straddle": "straddle",
}


def write_pokerstars(history: HandHistory) -> str:
    if not history.hand.over:
        raise Refused("export_unfinished")
    if not history.board_is_known:
        raise Refused("export_unknown_board")
    if history.places > CENTS:
        raise Refused("export_fractions")
    return "\n".join(_Writing(history).lines()) + "\n\n\n\n"


class _Writing:
    def __init__(self, history: HandHistory) -> None:
        self.history, self.hand, self.awards = history, history.hand, history.hand.awards
        self.names = harmless_names(history.written_names)
        # Trackers know decimals only as money, so those with no currency are given dollars.
        currency = history.currency if history.currency in CURRENCY_SIGNS else "USD"
        self.currency = currency if history.places else ""
        self.boards = self.hand.boards if history.second_board else self.hand.boards[:1]
        self.cashed = {it.player: it for it in self.hand.events if isinstance(it, CashedOut)}
        self.by_seat = sorted(range(len(self.names)), key=history.seats.__getitem__)

    def lines(self) -> Iterator[str]:
        history = self.history
        yield from self._heading()
        for player in self.by_seat:
            yield f"{self._seat(player)} ({self._chips(self.hand.setup.stacks[player])} in chips)"
        if added := self.hand.setup.added:
            yield f"Cash Drop to Pot : total {self._chips(added)}"
        yield from self._posts()
        yield "*** HOLE CARDS ***"
        if history.hero is not None:
            yield f"Dealt to {self.names[history.hero]}{self._known(history.hero)}"
        yield from self._streets()
        for run in range(len(self.boards)):
            yield from self._showdown(run)
        yield from self._extras()
        yield from self._summary()

    def _chips(self, chips: int) -> str:
        amount = str(self.history.amount(chips)).removesuffix(".00")
        return CURRENCY_SIGNS.get(self.currency, "") + amount

    def _seat(self, player: int) -> str:
        return f"Seat {self.history.seats[player]}: {self.names[player]}"

    def _known(self, player: int) -> str:
        cards = self.history.holes[player]
        return f" {_cards(cards)}" if cards else ""

    def _words(self, player: int, board: Cards) -> str:
        return hand_words(self.hand.shown[player], board, self.hand.setup.variant.hi_lo)

    def _run(self, run: int) -> str:
        return RUNS[run] if self.history.second_board else ""

    def _heading(self) -> Iterator[str]:
        history, setup = self.history, self.hand.setup
        small = next((p.amount for p in setup.posts if p.kind == "small_blind"), None)
        blinds = f"{self._chips(small or setup.big_blind // 2)}/{self._chips(setup.big_blind)}"
        game = "5 Card Omaha" if setup.variant.hole_size == 5 else "Omaha"
        game += f"{' Hi/Lo' * setup.variant.hi_lo} {'Pot' if setup.pot_limit else 'No'} Limit"
        if history.tournament and not self.currency:
            game = f"Tournament #{history.tournament}, Freeroll  {game} - Level I ({blinds})"
        else:
            game = f" {game} ({f'{blinds} {self.currency}'.strip()})"
        at = history.at if history.at and history.at > NO_DATE else NO_DATE
        when = f"{at:%Y/%m/%d %H:%M:%S}"
        if history.zone_known:
            when += f" UTC [{at.astimezone(eastern()):%Y/%m/%d %H:%M:%S} ET]"
        is_number = history.id.isascii() and history.id.isdigit()
        number = history.id if is_number and not history.key else key_of(history)
        yield f"PokerStars Hand #{number}: {game} - {when}"
        size = history.table_size
        play_money = "" if self.currency or history.tournament else " (Play Money)"
        # Trackers look for a tournament's number, and then the table's, in its name.
        unnamed = f"{history.tournament} 1" if history.tournament else NO_TABLE
        table = harmless(history.table or unnamed).replace("'", "_")
        yield f"Table '{table}' {size}-max{play_money} Seat #{history.button_seat} is the button"

    def _posts(self) -> Iterator[str]:
        """Dead money is an ante before the blinds, and a missed small blind after them."""
        posts = [event for event in self.hand.events if isinstance(event, Posted)]
        big_blind = self.hand.setup.big_blind
        dead = {post.player: post for post in posts if post.kind == "dead"}
        both = {
            post.player
            for post in posts
            if post.kind == "extra_blind" and post.player in dead and post.amount == big_blind
        }
        blinds_out = False
        for at, post in enumerate(posts):
            amount = post.amount
            if post.kind == "dead":
                if post.player in both:
                    continue
                what = "small blind" if blinds_out else "the ante"
            elif post.kind == "extra_blind" and post.player in both:
                what, amount = "small & big blinds", amount + dead[post.player].amount
            else:
                what = _POSTS[post.kind]
            if post.kind == "straddle":  # by the whole bet, with any blind under it
                amount += sum(
                    it.amount for it in posts[:at] if it.player == post.player and it.live
                )
            blinds_out = blinds_out or what != "the ante"
            yield f"{self.names[post.player]}: posts {what} {self._chips(amount)}{_all_in(post)}"

    def _streets(self) -> Iterator[str]:
        setup, (board, *later) = self.hand.setup, self.boards
        bet, out = setup.opening_bet, 0
        for event in self.hand.events:
            if isinstance(event, Acted):
                yield f"{self.names[event.player]}: {self._move(event, bet)}{_all_in(event)}"
                bet = max(bet, event.to)
            elif isinstance(event, Returned):
                name = self.names[event.player]
                yield f"Uncalled bet ({self._chips(event.amount)}) returned to {name}"
            elif isinstance(event, Dealt) and setup.boards == 2:
                bet, out = 0, out + (0 if event.board else len(event.cards))
                yield _street(self._run(event.board), self.boards[event.board][:out])
            elif isinstance(event, Dealt) and not event.board:
                bet, out = 0, out + len(event.cards)
                forks = any(other[:out] != board[:out] for other in later)
                yield _street(self._run(0) if forks else "", board[:out])
        for run, other in enumerate(later if setup.boards == 1 else (), 1):
            forked = (out for out in _STREETS if other[:out] != board[:out])
            yield from (_street(self._run(run), other[:out]) for out in forked)

    def _move(self, move: Acted, bet: int) -> str:
        if move.kind == "fold" and move.player != self.history.hero:
            return f"folds{self._known(move.player)}"
        if move.kind == "raise":
            return f"raises {self._chips(move.to - bet)} to {self._chips(move.to)}"
        return f"{move.kind}s {self._chips(move.amount)}" if move.amount else f"{move.kind}s"

    def _showdown(self, run: int) -> Iterator[str]:
        hand = self.hand
        if run and not self.history.showdown:
            return
        if self.history.showdown:
            yield f"*** {self._run(run)}SHOW DOWN ***"
            shown = [event.player for event in hand.events if isinstance(event, Shown)]
            for player in shown:
                words = self._words(player, self.boards[run])
                yield f"{self.names[player]}: shows {_cards(hand.shown[player])} ({words})"
            winners = {winner for award in self.awards for winner in award.winners}
            for player in (*hand.mucked, *(p for p in show_order(hand) if p not in hand.mucked)):
                if player in hand.mucked or player not in (*shown, *winners):
                    yield f"{self.names[player]}: mucks hand"
        for award in reversed(self.awards):
            for winner, share in zip(award.winners, award.shares, strict=True):
                if award.board == run and winner not in self.cashed:
                    pot = self._pot_name(award.pot).lower()
                    yield f"{self.names[winner]} collected {self._chips(share)} from {pot}"
        if not self.history.showdown:
            cards = hand.shown[hand.live[0]]
            what = f"shows {_cards(cards)}" if cards else "doesn't show hand"
            yield f"{self.names[hand.live[0]]}: {what}"

    def _extras(self) -> Iterator[str]:
        for event in self.hand.events:
            if isinstance(event, CashedOut):
                name, amount = self.names[event.player], self._chips(event.amount)
                yield f"{name} cashed out the hand for {amount}"
            elif isinstance(event, PaidBounty):
                name, amount = self.names[event.player], self._chips(event.amount)
                yield f"{name} pays a bounty of {amount} to {self.names[event.to]}"
            elif isinstance(event, Adjusted):
                what = "pay premium" if event.amount < 0 else "get main compensation"
                name, amount = self.names[event.player], self._chips(abs(event.amount))
                yield f"{name}: {what} of all-in insurance ({amount})"

    def _pot_name(self, pot: int) -> str:
        last = max(award.pot for award in self.awards)
        if not pot:
            return "Main pot" if last else "pot"
        return f"Side pot-{pot}" if last > 1 else "Side pot"

    def _summary(self) -> Iterator[str]:
        pots: dict[int, int] = {}
        for award in self.awards:
            pots[award.pot] = pots.get(award.pot, 0) + award.amount
        each = [f" {self._pot_name(pot)} {self._chips(amount)}." for pot, amount in pots.items()]
        total = self._chips(self.history.pot) + "".join(each if len(each) > 1 else ())
        yield "*** SUMMARY ***"
        yield f"Total pot {total} | Rake {self._chips(sum(self.history.rakes))}"
        if self.history.second_board and self.hand.setup.boards == 1:
            yield f"Hand was run {'twice' if len(self.boards) == 2 else 'three times'}"
        for run, board in enumerate(filter(None, self.boards)):
            yield f"{self._run(run)}Board {_cards(board)}"
        for player in self.by_seat:
            result = self._result(player)
            if cashed := self.cashed.get(player):
                result += (
                    " (pot not awarded as player cashed out)"
                    if cashed.winnings
                    else " (cashed out)"
                )
            yield f"{self._seat(player)}{self._places(player)} {result}"

    def _places(self, player: int) -> str:
        posts = self.hand.setup.posts
        places = ["button"] if self.history.seats[player] == self.history.button_seat else []
        places += [
            _POSTS[post.kind]
            for post in posts
            if post.player == player and post.kind in ("small_blind", "big_blind")
        ]
        return "".join(f" ({place})" for place in places)

    def _result(self, player: int) -> str:
        hand = self.hand
        if player not in hand.live:
            return self._folded(player)
        if not (self.history.showdown and hand.shown[player]):
            if any(player in award.winners for award in self.awards) or not self.history.showdown:
                took = f"collected ({self._chips(hand.collected[player])})"
                told = hand.shown[player] or player == self.history.hero
                hidden = "" if told else self._known(player)
                return f"{took}, mucked{hidden}" if hidden else took
            return f"mucked{self._known(player)}"
        results = []
        for run, board in enumerate(self.boards):
            awards = [a for a in self.awards if a.board == run and player in a.winners]
            won = sum(award.shares[award.winners.index(player)] for award in awards)
            result = f"won ({self._chips(won)})" if awards else "lost"
            results.append(f"{result} with {self._words(player, board)}")
        return f"showed {_cards(hand.shown[player])} and {', and '.join(results)}"

    def _folded(self, player: int) -> str:
        when = "before Flop"
        for event in self.hand.events:
            if isinstance(event, Dealt):
                when = f"on the {event.street.title()}"
            elif isinstance(event, Acted) and (event.player, event.kind) == (player, "fold"):
                break
        bets = (it for it in self.hand.events if isinstance(it, Posted | Acted) and it.amount)
        return f"folded {when}{'' if any(it.player == player for it in bets) else _NO_BET}"


def _cards(cards: Cards) -> str:
    return f"[{' '.join(names(cards))}]"


def _street(run: str, board: Cards) -> str:
    cards = _cards(board) if len(board) == 3 else f"{_cards(board[:-1])} {_cards(board[-1:])}"
    return f"*** {run}{_STREETS[len(board)]} *** {cards}"


def _all_in(event: Posted | Acted) -> str:
    return " and is all-in" if event.all_in else ""
