"""Reads PokerStars hand histories, in English."""

import re
from collections.abc import Iterable, Iterator

from omaha import rules
from omaha.cards import Cards, read_cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS, has_cents, in_units, read_amount
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import in_file_units
from omaha.history.formats.pokerstars.grammar import SEAT, SUMMARY, TABLE, Said, hands, understand
from omaha.history.formats.pokerstars.header import START, Header, read_header
from omaha.history.formats.room import Posting, RoomDealer, Seat
from omaha.history.formats.text import MOST_LINES, Line
from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped, as_key, collected

_TOTAL = re.compile(r"Total pot (.+?)((?: (?:Main|Side) pot.*?)?) ?\| Rake ([^|]+)(?:\|.*)?")
_POT = re.compile(r"(?:Main|Side) pot(?:-\d+)? (.+?)\.(?= |$)")
_SEAT_RESULT = re.compile(r"Seat (\d{1,2}): +(.*)")
_WON = re.compile(r"(?:won|collected) \(([^()]*)\)")
_MUCKED = re.compile(r" mucked \[([^\]]*)\]")


def read(lines: Iterable[Line]) -> Iterator[Outcome]:
    for hand in hands(lines):
        yield _PokerStarsHand(hand).outcome()


class _PokerStarsHand:
    dealer: RoomDealer

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.start = START.match(lines[0][1])
        self.id = self.start[1] if self.start else "?"
        self.line = (lines[0][0], "")  # the one being read, for a refusal to quote
        self.places = 0
        self.hero: int | None = None
        self.second_board: Cards = ()

    def outcome(self) -> Outcome:
        try:
            return self._read()
        except Refused as refusal:
            return Failed(self.id, in_file_units(refusal, self.places), *self.line)

    def _read(self) -> HandHistory | Skipped:
        texts = [text for _, text in self.lines]
        if not self.start or len(texts) == 1:
            raise Refused("hand_cut_short")
        self.line = self.lines[0]
        header = read_header(texts[0][self.start.end() :])
        if not header.is_ours:
            return Skipped(self.id, header.game)
        self.line = (self.lines[-1][0], "")
        end = self._summary_start(texts)
        self.line = self.lines[1]
        if not (table := TABLE.fullmatch(texts[1])):
            raise Refused("history_bad_header")
        seats = [(line, seat) for line in self.lines[2:end] if (seat := SEAT.fullmatch(line[1]))]
        names = sorted((seat[2].strip() for _, seat in seats), key=len, reverse=True)
        heard = (understand(line, names) for line in self.lines[2:end])
        story = [said for said in heard if said]
        if any(said.line[1].endswith(" and has reached the cap") for said in story):
            return Skipped(self.id, f"{header.game} Cap")

        amounts = " ".join([*(header.stakes or ()), *(seat[3] for _, seat in seats)])
        self.places = CENTS if header.currency or has_cents(amounts) else 0
        self._seat(header, int(table[2]), self._dealt_in(seats, story, header), story)
        for said in story:
            self.line = said.line
            self._play(said)
        rakes = self._settle(self.lines[end + 1 :])
        return self._history(header, table, rakes)

    def _summary_start(self, texts: list[str]) -> int:
        if len(texts) > MOST_LINES:
            raise Refused("history_hand_too_long", most=MOST_LINES)
        if "Hand cancelled" in texts:
            raise Refused("hand_cancelled")
        if SUMMARY not in texts:
            raise Refused("hand_cut_short")
        return texts.index(SUMMARY)

    def _amount(self, text: str) -> int:
        return read_amount(text, self.places)

    def _dealt_in(
        self, seats: list[tuple[Line, re.Match[str]]], story: list[Said], header: Header
    ) -> list[Seat]:
        """In a tournament a player who sits out is dealt in all the same."""
        away = {said.name for said in story if said.kind == "away"}
        active = {said.name for said in story if said.kind != "away"}
        dealt_in = []
        for self.line, seat in seats:
            number, name, stack, sitting_out, out_of_hand = map(str.strip, seat.groups(""))
            absent = out_of_hand or (not header.tournament and (sitting_out or name in away))
            if name in active or not absent:
                dealt_in.append(Seat(int(number), name, self._amount(stack)))
        return dealt_in

    def _seat(self, header: Header, button: int, seats: list[Seat], story: list[Said]) -> None:
        self.line = self.lines[0]
        if not header.stakes:
            raise Refused("history_bad_header")
        big_blind = self._amount(header.stakes[1])
        postings: list[Posting] = []
        for said in story:
            self.line = said.line
            if said.kind == "post":
                postings += self._postings(said, postings, big_blind)
            elif said.kind == "stranger":
                raise Refused("history_unknown_player", player=excerpt(said.name))
        self.line = (self.lines[0][0], "")
        pot_limit = "Pot" in header.game
        self.dealer = RoomDealer(seats, postings, button, big_blind, pot_limit, self.places)

    def _postings(self, said: Said, before: list[Posting], big_blind: int) -> list[Posting]:
        """The first small and big blinds are the table's. Later ones make up for missed blinds."""
        name, what, amount = said.name, said.parts[0], self._amount(said.parts[1])
        kinds = {posting.kind for posting in before}
        match what:
            case "the ante":
                return [Posting(name, "ante", amount)]
            case "small blind":
                missed = kinds & {"small_blind", "big_blind"}
                return [Posting(name, "dead" if missed else "small_blind", amount)]
            case "big blind":
                extra = "big_blind" in kinds
                return [Posting(name, "extra_blind" if extra else "big_blind", amount)]
            case "small & big blinds":
                dead = max(amount - big_blind, 0)
                return [Posting(name, "dead", dead), Posting(name, "extra_blind", amount - dead)]
        return [Posting(name, "straddle", amount)]

    def _play(self, said: Said) -> None:
        dealer = self.dealer
        match said.kind, *said.parts:
            case "fold", cards:
                dealer.fold(dealer.player(said.name))
                dealer.learn(dealer.player(said.name), read_cards(cards))
            case ("check",):
                dealer.check(dealer.player(said.name))
            case "call", amount:
                dealer.call(dealer.player(said.name), self._amount(amount))
            case "raise", amount:
                dealer.raise_to(dealer.player(said.name), self._amount(amount))
            case "street", "SECOND ", cards:
                self.second_board = read_cards(cards)
            case "street", _, cards:
                dealer.deal_up_to(read_cards(cards))
            case "hole", name, cards:
                player = dealer.player(name.strip())
                dealer.learn(player, read_cards(cards))
                self.hero = player if self.hero is None else self.hero
            case "show", cards:
                dealer.show(dealer.player(said.name), read_cards(cards))
            case ("muck",):
                dealer.muck(dealer.player(said.name))
            case "return", amount, name:
                dealer.give_back(dealer.player(name.strip()), self._amount(amount))
            case "collect", amount:
                dealer.paid[dealer.player(said.name)] += self._amount(amount)
            case ("cash_out",):
                raise Refused("hand_cashed_out")
            case ("unknown",):
                raise Refused("history_unknown_move")

    def _settle(self, summary: list[Line]) -> tuple[int, ...]:
        dealer = self.dealer
        totals = [(line, total) for line in summary if (total := _TOTAL.fullmatch(line[1]))]
        if not totals or not dealer.can_settle:
            self.line = (self.line[0], "")
            raise Refused("hand_cut_short")
        self.line, total = totals[0]
        rakes = self._rakes(total)
        self.line = (self.line[0], "")
        dealer.settle(rakes, self.second_board)
        dealer.compare_payouts()
        for self.line in summary:
            if result := _SEAT_RESULT.fullmatch(self.line[1]):
                self._check_result(int(result[1]), result[2])
        self.line = (self.lines[0][0], "")
        return rakes

    def _rakes(self, total: re.Match[str]) -> tuple[int, ...]:
        """The summary gives each of several pots after its rake."""
        pots = [pot.amount for pot in rules.cut_pots(self.dealer.hand)]
        recorded, rake = self._amount(total[1]), self._amount(total[3])
        if recorded != sum(pots):
            worked = in_units(sum(pots), self.places)
            raise Refused("pot_differs", recorded=excerpt(total[1]), worked=str(worked))
        if not rake or len(pots) == 1:
            return (rake,) if rake else ()
        paid = [self._amount(amount) for amount in _POT.findall(total[2])]
        if len(paid) != len(pots) or sum(paid) + rake != recorded:
            raise Refused("bad_rake")
        return tuple(before - after for before, after in zip(pots, paid, strict=True))

    def _check_result(self, seat: int, text: str) -> None:
        """The summary repeats each payout, and may give away a mucked hand."""
        dealer = self.dealer
        if seat not in dealer.seats:
            return
        player = dealer.seats.index(seat)
        name = list(dealer.players)[player]
        result = text.removeprefix(name)
        if mucked := _MUCKED.search(result):
            dealer.learn(player, read_cards(mucked[1]))
        if won := [self._amount(amount) for amount in _WON.findall(result)]:
            if not text.startswith(name):
                raise Refused("history_seat_twice")
            recorded = collected(dealer.hand)
            recorded[player] = sum(won)
            dealer.compare("payout_differs", recorded, collected(dealer.hand))

    def _history(self, header: Header, table: re.Match[str], rakes: tuple[int, ...]) -> HandHistory:
        dealer = self.dealer
        return HandHistory(
            self.id,
            "pokerstars",
            dealer.hand,
            dealer.names,
            dealer.seats,
            dealer.known_holes(),
            hero=self.hero,
            places=self.places,
            currency=header.currency,
            at=header.at,
            table=excerpt(table[1]),
            button=int(table[2]),
            tournament=header.tournament,
            rakes=rakes,
            key=as_key(self.id),
        )
