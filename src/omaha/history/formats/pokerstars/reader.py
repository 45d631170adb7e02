"""Reads PokerStars hand histories, in English."""

import re
from collections.abc import Iterable, Iterator

from omaha.cards import read_cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS, has_cents, read_amount
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import in_file_units
from omaha.history.formats.games import read_game
from omaha.history.formats.limits import LONGEST_ID, MOST_LINES, require_few_moves, require_short_id
from omaha.history.formats.pokerstars.grammar import SEAT, SUMMARY, TABLE, Said, hands, understand
from omaha.history.formats.pokerstars.header import START, Header, read_header
from omaha.history.formats.pokerstars.summary import SEAT_RESULT, TOTAL, read_total, seat_result
from omaha.history.formats.room import Posting, RoomDealer, Seat, Terms
from omaha.history.formats.text import Line
from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped, as_key
from omaha.variants import Variant

_CAP = re.compile(r" and has reached the (?:\S+ )?cap$")
_MOVES = ("fold", "check", "call", "raise")
_BOARDS = ("Board", "FIRST Board", "SECOND Board", "Hand was run")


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

    def outcome(self) -> Outcome:
        try:
            return self._read()
        except Refused as refusal:
            return Failed(
                excerpt(self.id, LONGEST_ID), in_file_units(refusal, self.places), *self.line
            )

    def _read(self) -> HandHistory | Skipped:
        texts = [text for _, text in self.lines]
        if not self.start or len(texts) == 1:
            raise Refused("hand_cut_short")
        require_short_id(self.id)
        self.line = self.lines[0]
        header = read_header(texts[0][self.start.end() :])
        if not (game := read_game(header.game)):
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
        if any(said.kind != "unknown" and _CAP.search(said.line[1]) for said in story):
            return Skipped(self.id, f"{header.game} Cap")
        self.line = (self.lines[0][0], "")
        require_few_moves(len(story))
        summary = self.lines[end + 1 :]
        story += _after_the_summary(summary, names)

        amounts = " ".join([*(header.stakes or ()), *(seat[3] for _, seat in seats)])
        amounts += next((text for _, text in summary if TOTAL.fullmatch(text)), "")
        self.places = CENTS if header.currency or has_cents(amounts) else 0
        self._seat(header, game, int(table[2]), self._dealt_in(seats, story, header), story)
        for said in story:
            self.line = said.line
            self._play(said)
        rakes = self._settle(summary)
        # Some rooms say of everyone that they were dealt in. Said of one alone, it marks the hero.
        dealt = [said.parts[0] for said in story if said.kind == "dealt"]
        if self.hero is None and len(dealt) == 1:
            self.hero = self.dealer.players.get(dealt[0].strip())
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

    def _seat(
        self,
        header: Header,
        game: tuple[Variant, bool],
        button: int,
        seats: list[Seat],
        story: list[Said],
    ) -> None:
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
        play = [said for said in story if said.kind in (*_MOVES, "street")]
        only_antes = {posting.kind for posting in postings} == {"ante"}
        bomb_pot = only_antes and not header.tournament and bool(play) and play[0].kind == "street"
        # Two boards are dealt street by street, and two runs one after the other.
        streets = [said.parts[0] for said in play if said.kind == "street"]
        terms = Terms(*game, big_blind, 2 if streets[1:2] == ["SECOND "] else 1, bomb_pot)
        self.dealer = RoomDealer(seats, postings, button, terms, self.places)

    def _postings(self, said: Said, before: list[Posting], big_blind: int) -> list[Posting]:
        """The first small and big blinds are the table's. Later ones make up for missed blinds."""
        name, what, amount = said.name, said.parts[0], self._amount(said.parts[1])
        kinds = {posting.kind for posting in before}
        match what:
            case "ante":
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
            case "street", which, cards:
                dealer.deal_up_to(read_cards(cards), second=which == "SECOND ")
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
            case "cash_out", amount:
                dealer.cash_out(dealer.player(said.name), self._amount(amount))
            case "bounty", amount, name:
                payer, to = dealer.player(said.name), dealer.player(name.strip())
                dealer.bounties.append((payer, to, self._amount(amount)))
            case ("unknown",):
                raise Refused("history_unknown_move")

    def _settle(self, summary: list[Line]) -> tuple[int, ...]:
        dealer, end = self.dealer, (self.line[0], "")
        totals = [(line, total) for line in summary if (total := TOTAL.fullmatch(line[1]))]
        if not totals or not dealer.can_settle:
            self.line = end
            raise Refused("hand_cut_short")
        results = []
        for self.line in summary:
            if result := seat_result(dealer, self.line):
                results.append(result)
                (dealer.show if result.showed else dealer.learn)(result.player, result.cards)
                if result.cashed_out and result.player not in dealer.cash_outs:
                    raise Refused("hand_cashed_out")
        if not any(dealer.paid):  # some converters name the winners only here
            for result in results:
                dealer.paid[result.player] += result.won or 0
        self.line, total = totals[0]
        rakes, with_uncalled = read_total(dealer, total)
        self.line = (self.line[0], "")
        dealer.pay(rakes, with_uncalled)
        for self.line, player, won, *_ in results:
            if won is not None and player not in dealer.cash_outs:
                recorded = [*dealer.paid[:player], won, *dealer.paid[player + 1 :]]
                dealer.compare("payout_differs", recorded, dealer.paid)
        self.line = (self.lines[0][0], "")
        return rakes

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


def _after_the_summary(summary: list[Line], names: list[str]) -> list[Said]:
    """What is paid there still counts. Anything else is a note, or left of another hand."""
    notes = (line for line in summary if not (SEAT_RESULT.match(line[1]) or TOTAL.match(line[1])))
    heard = (understand(line, names) for line in notes if not line[1].startswith(_BOARDS))
    return [
        said
        for said in heard
        if said and said.name and said.kind in ("cash_out", "bounty", "unknown")
    ]
