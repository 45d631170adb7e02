"""Reads the logs of Poker Now."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

from omaha.cards import Cards, read_cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS, has_cents, read_amount
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import in_file_units
from omaha.history.formats.pokernow import grammar
from omaha.history.formats.pokernow.owner import find_owner, own_cards, who_showed
from omaha.history.formats.pokernow.rows import Log, Row
from omaha.history.formats.room import Posting, RoomDealer, Seat
from omaha.history.formats.text import MOST_LINES, Line
from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped
from omaha.rules.setup import PostKind

_OURS = re.compile(r"(Pot|No) Limit Omaha(?: Hi)?")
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
_BIG_BLIND = re.compile(r'"(.*)" posts a big blind of ([^a-z]*)')
# A spreadsheet opens the log as Windows-1252, and may save the suits as it then shows them.
_GARBLED_SUIT = re.compile("â[™\x99](?:([£¥¦])| ?)")
_SUITS = {"£": "c", "¦": "d", "¥": "h", None: "s"}

Said = tuple[Row, tuple[str, ...]]


def read(lines: Iterable[Line], on_played: Callable[[float], None]) -> Iterator[Outcome]:
    """`on_played` is told each hand's share of the log, all of which is read before the first."""
    log = Log(lines)
    owner, big_blind = find_owner(log), ""
    for rows in grammar.hands(log):
        on_played(len(rows) / log.rows)
        if outcome := (reading := _PokerNowHand(rows, owner, big_blind)).outcome():
            yield outcome
        owner, big_blind = reading.owner, _last_big_blind(rows, big_blind)


def _last_big_blind(rows: list[Row], before: str) -> str:
    """The last full big blind that was set or posted: the next one may be all-in for less."""
    for row in reversed(rows):
        if "big blind" not in row.entry:
            continue
        if setting := grammar.BIG_BLIND_SETTING.fullmatch(row.entry):
            return setting[1]
        post = _BIG_BLIND.fullmatch(row.entry)
        if post and (post[2] == before or _has_chips_after_posts(rows, post[1])):
            return post[2]
    return before


def _has_chips_after_posts(rows: list[Row], name: str) -> bool:
    """The room does not always say that a blind is all-in."""
    stacks = [stack for _, seated, stack in grammar.seated(rows)[1] if seated == name]
    moves = (grammar.move(row.entry, [name]) for row in rows)
    posts = [move[-1] for move in moves if move[:2] == ("post", name)]
    try:
        left = sum(read_amount(stack, CENTS) for stack in stacks)
        return left > sum(read_amount(post, CENTS) for post in posts)
    except Refused:
        return False


class _PokerNowHand:
    dealer: RoomDealer

    def __init__(self, rows: list[Row], owner: str | None, big_blind: str) -> None:
        self.rows, self.owner, self.big_blind = rows, owner, big_blind
        self.row: Row | None = None  # the one being read, for a refusal to quote
        self.places = 0
        self.second_board: Cards = ()
        self.paid = False
        self.ended = False  # cards shown after the end change no payout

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
            return self._read(start)
        except Refused as refusal:
            if not end and refusal.code in ("payout_differs", "nobody_showed", "street_size"):
                refusal = Refused("hand_cut_short")
            line = abs((self.row or self.rows[0]).place)
            text = self.row.entry if self.row else ""
            return Failed(number, in_file_units(refusal, self.places), line, text)

    def _read(self, start: re.Match[str]) -> HandHistory | Skipped:
        game = " ".join(start["game"].split())
        game = game[1:-1] if game.startswith("(") else game
        if not _OURS.fullmatch(game):
            return Skipped(start["number"], excerpt(game) or "Unnamed game")
        if len(self.rows) > MOST_LINES:
            raise Refused("history_hand_too_long", most=MOST_LINES)
        stacks_row, seats = grammar.seated(self.rows)
        if not seats:
            raise Refused("hand_cut_short")
        names = sorted((name for _, name, _ in seats), key=len, reverse=True)
        story = [(row, grammar.move(row.entry, names)) for row in self.rows]
        if special := _special_game(story):
            return Skipped(start["number"], f"{game} ({special})")

        self.row = stacks_row
        amounts = [stack for _, _, stack in seats] + [m[-1] for _, m in story if len(m) > 2]
        self.places = CENTS if has_cents(" ".join(amounts)) else 0
        ring = [Seat(int(number), name, self._amount(stack)) for number, name, stack in seats]
        self._seat(ring, story, start["dealer"], pot_limit=game.startswith("Pot"))
        for self.row, move in story:
            if move:
                self._play(move)
            else:
                self._hear(self.row.entry)
        self.row = None
        if (self.dealer.hand.pot and not self.paid) or not self.dealer.can_settle:
            raise Refused("hand_cut_short")
        self.dealer.settle((), self.second_board)
        self.dealer.compare_payouts()
        self.owner = who_showed(self.rows, names) or self.owner
        return self._history(start["number"])

    def _amount(self, text: str) -> int:
        return read_amount(text, self.places)

    def _seat(
        self, seats: list[Seat], story: list[Said], dealer: str | None, pot_limit: bool
    ) -> None:
        postings, big_blind = [], 0
        left = {seat.name: seat.stack for seat in seats}
        for self.row, move in story:
            match move:
                case "post", name, what, amount:
                    postings.append(Posting(name, _POSTS[what], self._amount(amount)))
                    left[name] = left.get(name, 0) - postings[-1].amount
                    if what == "big blind" and left[name] > 0:
                        big_blind = big_blind or postings[-1].amount
        self.row = None
        blinds = [post for post in postings if post.kind in ("small_blind", "big_blind")]
        if not blinds:
            raise Refused("hand_cut_short")
        big_blind = big_blind or max(self._amount(self.big_blind or "0"), blinds[-1].amount)
        numbers = {seat.name: seat.number for seat in seats}
        # With no dealer named, the order starts at the first blind.
        button = numbers.get(dealer or "", numbers.get(blinds[0].name, 1) - 1)
        self.dealer = RoomDealer(seats, postings, button, big_blind, pot_limit, self.places)

    def _play(self, move: tuple[str, ...]) -> None:
        dealer = self.dealer
        kind, name, *parts = move
        if kind == "show" and name not in dealer.players:
            return  # someone who has just sat out shows the hand before
        player = dealer.player(name)
        match kind, *parts:
            case ("fold",):
                dealer.fold(player)
            case ("check",):
                dealer.check(player)
            case "call", total:
                dealer.call(player, self._amount(total) - dealer.last_bet(player))
            case "raise", total:
                dealer.raise_to(player, self._amount(total))
            case "show", cards if self.ended and len(dealer.hand.live) > 1:
                dealer.learn(player, _cards(cards))
            case "show", cards:
                dealer.show(player, _cards(cards))
            case "collect", amount:
                self.paid = True
                dealer.paid[player] += self._amount(amount)
            case ("unknown",):
                raise Refused("history_unknown_move")

    def _hear(self, entry: str) -> None:
        if street := grammar.STREET.fullmatch(entry):
            if street[1]:
                self.second_board = _cards(street[2])
            else:
                self.dealer.deal_up_to(_cards(street[2]))
        elif back := grammar.RETURN.fullmatch(entry):
            self.dealer.give_back(self.dealer.player(back[2]), self._amount(back[1]))
        elif grammar.END.match(entry):
            self.ended = True

    def _history(self, number: str) -> HandHistory:
        dealer = self.dealer
        hero = dealer.players.get(self.owner or "")
        if hero is not None and (own := _cards(own_cards(self.rows))):
            # The owner is only inferred, so cards that contradict the guess cost it, not the hand.
            if set(dealer.holes[hero]) <= set(own):
                dealer.learn(hero, own)
            else:
                hero = None
        return HandHistory(
            number,
            "pokernow",
            dealer.hand,
            _short_names(list(dealer.players)),
            dealer.seats,
            dealer.known_holes(),
            hero=hero,
            places=self.places,
            at=_time(self.rows[0].at),
        )


def _special_game(story: list[Said]) -> str:
    for row, move in story:
        if move and move[0] == "bomb_pot":
            return "bomb pot"
        if (street := grammar.STREET.fullmatch(row.entry)) and street[1] == "board":
            return "double board"
    return ""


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
