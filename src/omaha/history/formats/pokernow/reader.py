"""Reads the logs of Poker Now."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import product
from typing import Literal

from msgspec.structs import replace

from omaha.cards import Cards, read_cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS, has_cents, read_amount
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import failed
from omaha.history.formats.games import read_game
from omaha.history.formats.limits import require_few_lines, require_few_moves, require_short_id
from omaha.history.formats.pokernow import grammar
from omaha.history.formats.pokernow.blinds import Bet, last_big_blind, likely_big_blinds
from omaha.history.formats.pokernow.owner import (
    find_owner,
    own_cards,
    require_one_owner,
    who_showed,
)
from omaha.history.formats.pokernow.rows import Log, Row
from omaha.history.formats.record import Posting, Record, Seat, Step, Terms
from omaha.history.formats.replay import replay
from omaha.history.formats.text import FileLine
from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped
from omaha.rules import NOT_LIVE
from omaha.rules.setup import PostKind
from omaha.variants import MAX_PLAYERS, Variant

_BLINDS = ("small_blind", "big_blind")
_IF_CUT_SHORT = ("payout_differs", "nobody_showed", "street_size")  # what a log that stops shows
_POSTS: dict[str, PostKind] = {
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "straddle": "straddle",
    "missing small blind": "dead",
    "missed small blind": "dead",
    "missing big blind": "extra_blind",
    "missed big blind": "extra_blind",
}
# A spreadsheet opens the log as Windows-1252, and may save the suits as it then shows them.
_GARBLED_SUIT = re.compile("â[™\x99](?:([£¥¦])| ?)")
_SUITS = {"£": "c", "¦": "d", "¥": "h", None: "s"}

Said = tuple[Row, tuple[str, ...]]


def read(lines: Iterable[FileLine], on_played: Callable[[float], None]) -> Iterator[Outcome]:
    """`on_played` is told each hand's share of the log, all of which is read before the first."""
    log = Log(lines)
    owner, big_blind = find_owner(log), ""
    for rows in grammar.hands(log):
        on_played(len(rows) / log.rows)
        if outcome := (hand := _PokerNowHand(rows, owner, big_blind)).outcome():
            yield outcome
        owner, big_blind = hand.owner, last_big_blind(rows, big_blind)


class _PokerNowHand:
    def __init__(self, rows: list[Row], owner: str | None, big_blind: str) -> None:
        self.rows, self.owner, self.big_blind = rows, owner, big_blind
        self.row: Row | None = None  # the one being read, for a refusal to quote
        self.places = 0

    def outcome(self) -> Outcome | None:
        start = grammar.START.fullmatch(self.rows[0].entry)
        end = next(filter(None, (grammar.END.match(row.entry) for row in self.rows)), None)
        begun = self.rows[0].entry.startswith(grammar.BEGINNING)
        if not (begun or end or grammar.seated(self.rows)[1]):
            return None
        numbered = grammar.NUMBER.match(self.rows[0].entry) or end
        number = numbered[1] if numbered else "?"
        try:
            if not begun:
                raise Refused("hand_cut_short")
            if not start:
                self.row = self.rows[0]
                raise Refused("history_bad_header")
            require_short_id(number)
            outcome = self._read(start)
        except Refused as refusal:
            line = _line(self.row) if self.row else (abs(self.rows[0].place), "")
            outcome = failed(number, refusal, line, self.places)
        if not end and isinstance(outcome, Failed) and outcome.refusal.code in _IF_CUT_SHORT:
            return replace(outcome, refusal=Refused("hand_cut_short"))
        return outcome

    def _read(self, start: re.Match[str]) -> Outcome:
        name = " ".join(start["game"].split())
        name = name[1:-1] if name.startswith("(") else name
        self.row = self.rows[0]
        if not name or not (game := read_game(name)):
            return Skipped(start["number"], excerpt(name) or "Unnamed game")
        self.row = None
        require_few_lines(len(self.rows))
        stacks_row, seats = grammar.seated(self.rows)
        if not seats:
            raise Refused("hand_cut_short")
        require_one_owner(self.rows)
        names = sorted((name for _, name, _ in seats), key=len, reverse=True)
        story = [(row, grammar.move(row.entry, names)) for row in self.rows]
        require_few_moves(sum(bool(move) for _, move in story))

        self.row = stacks_row
        amounts = [stack for _, _, stack in seats] + [_amount_in(move) for _, move in story]
        self.places = CENTS if has_cents(" ".join(amounts)) else 0
        ring = [Seat(int(number), name, self._amount(stack)) for number, name, stack in seats]
        postings, likely_terms = self._forced_bets(ring, story, game)
        steps = self._steps(story, names)
        owner = who_showed(self.rows, names) or self.owner
        hero = self._hero(owner if owner in names else None, steps)
        record = Record(
            start["number"], "pokernow", abs(self.rows[0].place), self.places, likely_terms[0], 0,
            ring, postings, steps, hero=hero, room="Poker Now", at=_time(self.rows[0].at),
        )  # fmt: skip
        faults = []
        buttons = _buttons(ring, postings, start["dealer"])
        for record.terms, record.button in product(likely_terms, buttons):
            if isinstance(history := replay(record), HandHistory):
                self._require_whole_bounties(story, steps)
                self.owner = owner
                return self._finished(history, ring)
            faults.append(history)
        return faults[0]

    def _amount(self, text: str) -> int:
        return read_amount(text, self.places)

    def _forced_bets(
        self, seats: list[Seat], story: list[Said], game: tuple[Variant, bool]
    ) -> tuple[list[Posting], list[Terms]]:
        """The posts, and the terms: several to try where the big blind can only be guessed."""
        postings, bets, big_blind = [], [], 0
        left = {seat.name: seat.stack for seat in seats}
        bombers = {move[1] for _, move in story if move[:1] == ("bomb_pot",)}
        for self.row, move in story:
            match move:
                case "bomb_pot", name, amount:
                    postings.append(Posting(name, "ante", self._amount(amount)))
                # A bomb pot's bet is a player's whole bet, with any blind in it.
                case "post", name, what, amount if name not in bombers or _POSTS[what] in NOT_LIVE:
                    postings.append(Posting(name, _POSTS[what], self._amount(amount)))
                    left[name] = left.get(name, 0) - postings[-1].amount
                    if what == "big blind" and left[name] > 0:
                        big_blind = big_blind or postings[-1].amount
                case "call" | "raise" as kind, _, amount if not big_blind:
                    bets.append(Bet(kind, self._amount(amount), self.row.entry.endswith("all in")))
        self.row = None
        blinds = [post.amount for post in postings if post.kind in _BLINDS]
        if not (blinds or bombers):
            raise Refused("hand_cut_short")
        likely = [big_blind]
        if not big_blind:
            before = self._amount(self.big_blind or "0")
            guesses = [before] if before else likely_big_blinds(postings, bets)
            likely = [max([full, *blinds[-1:]]) for full in guesses]
        streets = (grammar.STREET.fullmatch(row.entry) for row, move in story if not move)
        two_boards = any(street and street[1] == "board" for street in streets)
        boards: Literal[1, 2] = 2 if two_boards else 1
        return postings, [Terms(*game, blind, boards, bool(bombers)) for blind in likely]

    def _steps(self, story: list[Said], names: list[str]) -> list[Step]:
        steps: list[Step] = []
        ended = False  # cards shown after the end change no payout
        for row, move in story:
            self.row, line = row, _line(row)
            match move:
                case "fold" | "check" | "unknown" as kind, name:
                    steps.append(Step(line, kind, name))
                case "raise" | "collect" as kind, name, amount:
                    steps.append(Step(line, kind, name, self._amount(amount)))
                case "call", name, amount:
                    steps.append(Step(line, "call_to", name, self._amount(amount)))
                # Someone who has just sat out may show the hand before.
                case "show", name, cards if name in names:
                    steps.append(
                        Step(line, "late_show" if ended else "show", name, 0, _cards(cards))
                    )
                case "bounty", name, amount, to:
                    steps.append(Step(line, "bounty", name, self._amount(amount), other=to))
                case () if street := grammar.STREET.fullmatch(row.entry):
                    cards_out, which = _cards(street[2]), int(bool(street[1]))
                    steps.append(Step(line, "street", cards=cards_out, board=which))
                case () if back := grammar.RETURN.fullmatch(row.entry):
                    steps.append(Step(line, "return", back[2], self._amount(back[1])))
                case () if grammar.END.match(row.entry):
                    ended = True
                case () if grammar.UNREAD.match(row.entry):
                    steps.append(Step(line, "unknown"))
        self.row = None
        return steps

    def _hero(self, owner: str | None, steps: list[Step]) -> str | None:
        """The owner, who is given the cards of "Your hand is" as one more step.

        The owner is only inferred, so cards that contradict the guess cost it, not the hand.
        """
        if owner is None or not (own := _cards(own_cards(self.rows))):
            return owner
        if any(step.name == owner and not set(step.cards) <= set(own) for step in steps):
            return None
        steps.append(Step((abs(self.rows[0].place), ""), "hole", owner, 0, own))
        return owner

    def _require_whole_bounties(self, story: list[Said], steps: list[Step]) -> None:
        for self.row, move in story:
            if move[:1] == ("bounties",):
                paid = (it.amount for it in steps if (it.kind, it.other) == ("bounty", move[1]))
                if sum(paid) != self._amount(move[2]):
                    raise Refused("bad_bounty")
        self.row = None

    def _finished(self, history: HandHistory, ring: list[Seat]) -> HandHistory:
        owner_cards: Cards = ()
        if history.hero is None:
            with suppress(Refused):
                owner_cards = _cards(own_cards(self.rows))
        by_seat = {seat.number: seat.name for seat in ring}
        names = _short_names([by_seat[seat] for seat in history.seats])
        return replace(history, names=names, button=None, owner_cards=owner_cards)


def _line(row: Row) -> FileLine:
    return abs(row.place), row.entry


def _amount_in(move: tuple[str, ...]) -> str:
    return "" if len(move) < 3 else move[2] if move[0] == "bounty" else move[-1]


def _buttons(seats: list[Seat], postings: list[Posting], dealer: str | None) -> list[int]:
    """Where the button may be, the likeliest first.

    A dead one is taken to be just before the first blind. But someone who has come back may sit
    between the two, which shows only in who acts first after the flop.
    """
    numbers = {seat.name: seat.number for seat in seats}
    if dealer in numbers:
        return [numbers[dealer]]
    blinds = [posting.name for posting in postings if posting.kind in _BLINDS]
    start = numbers.get(blinds[0] if blinds else postings[0].name, 1)
    others = [number for name, number in numbers.items() if name not in blinds and number != start]
    others.sort(key=lambda number: (number > start, -number))
    return [number - 1 for number in (start, *others[:MAX_PLAYERS])]


def _cards(text: str) -> Cards:
    if "?" in text:
        raise Refused("pokernow_suits_lost")
    return read_cards(_GARBLED_SUIT.sub(lambda suit: _SUITS[suit[1]], text))


def _short_names(names: list[str]) -> tuple[str, ...]:
    """Names without the room's ` @ id`, unless two players would then be alike."""
    short = [name.rpartition(" @ ")[0] or name for name in names]
    pairs = zip(names, short, strict=True)
    return tuple(excerpt(full if short.count(name) > 1 else name) for full, name in pairs)


def _time(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text[:19]).replace(tzinfo=UTC)
    return None
