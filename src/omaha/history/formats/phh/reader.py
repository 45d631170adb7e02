"""Reads `.phh` and `.phhs` files."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from omaha import rules
from omaha.cards import DECK, NAMES, Cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import FileDealer, failed
from omaha.history.formats.limits import require_few_moves, require_short_id
from omaha.history.formats.phh import fields as phh
from omaha.history.formats.phh.actions import PLAYERS, parse_action
from omaha.history.formats.phh.fields import Fields, blaming
from omaha.history.formats.phh.payouts import pay
from omaha.history.formats.phh.sections import Section, fields_of, sections
from omaha.history.formats.phh.times import time_of
from omaha.history.formats.text import FileLine
from omaha.history.hand_history import Failed, HandHistory, Outcome, Skipped, as_key
from omaha.history.notes import HandNote, tidy
from omaha.rules import Dealt, Hand

OTHER_GAMES = {
    "FT": "Fixed Limit Texas Hold'em",
    "NT": "No Limit Texas Hold'em",
    "NS": "No Limit Short Deck Hold'em",
    "FO/8": "Fixed Limit Omaha Hi/Lo",
    "F7S": "Fixed Limit Seven Card Stud",
    "F7S/8": "Fixed Limit Seven Card Stud Hi/Lo",
    "FR": "Fixed Limit Razz",
    "N2L1D": "No Limit 2-7 Single Draw",
    "F2L3D": "Fixed Limit 2-7 Triple Draw",
    "FB": "Fixed Limit Badugi",
}
_UNIT_MAY_DIFFER = ("stack_differs", "payout_differs", "chips_out_of_range")


def read(lines: Iterable[FileLine]) -> Iterator[Outcome]:
    for section in sections(lines):
        hand = _PhhHand(section)
        outcome = hand.outcome()
        if isinstance(outcome, Failed) and outcome.refusal.code in _UNIT_MAY_DIFFER:
            # PHH does not say whether whole stakes split in chips or in cents: its payouts do.
            other = _PhhHand(section, 0 if hand.places else CENTS).outcome()
            outcome = other if isinstance(other, HandHistory) else outcome
        yield outcome


class _PhhHand:
    dealer: FileDealer

    def __init__(self, section: Section, given_places: int | None = None) -> None:
        self.section, self.given_places = section, given_places
        self.id = section.name or "1"
        self.places = 0
        self.actions: list[str] = []
        self.playing: int | None = None  # which of the actions, for a refusal to quote
        self.dealt: dict[int, int] = {}  # how many cards each player got, known or not
        self.seen: set[int] = set()  # whose cards the file knew from the deal
        self.street: Cards = ()  # a flop may be dealt card by card
        self.stand_ins: Cards = ()  # dealt in the place of unknown board cards

    def outcome(self) -> Outcome:
        try:
            return self._read(fields_of(self.section))
        except Refused as refusal:
            return failed(self.id, refusal, self._to_blame(refusal), self.places)

    def _to_blame(self, refusal: Refused) -> FileLine:
        if "line" in refusal.details:
            return int(refusal.details["line"]), ""
        if self.playing is not None:
            return self.section.line_of_action(self.playing), self.actions[self.playing]
        return self.section.line_of_field(str(refusal.details.get("field", "")))

    def _read(self, fields: Fields) -> HandHistory | Skipped:
        if self.section.name is None and type(fields.get("hand")) in (int, str):
            self.id = str(fields["hand"])
        require_short_id(self.id)
        code = phh.required(fields, "variant", str).strip().upper()
        if code in OTHER_GAMES:
            return Skipped(self.id, OTHER_GAMES[code])
        if code not in phh.GAMES:
            raise Refused("history_unknown_game", game=excerpt(fields["variant"]), field="variant")
        self.actions = actions = phh.required(fields, "actions", list)
        with blaming("actions"):
            require_few_moves(len(actions))
            if not set(map(type, actions)) <= {str}:
                raise Refused("phh_bad_field", field="actions")
        given = self.given_places
        self.places = phh.places_of(fields, actions) if given is None else given
        setup = phh.setup_of(fields, code, actions, self.places)
        self.dealer = FileDealer(setup, phh.names_of(fields, len(setup.stacks)), self.places)
        with blaming("actions"):
            self._play(room_folds=fields.get("_room_folds") is True)
            self._require_whole_deal()
            if self.stand_ins and self.dealer.can_settle and len(self.dealer.hand.live) > 1:
                raise Refused("phh_unknown_board")
            holes = self.dealer.known_holes()
            rakes, assumed = pay(self.dealer, fields)
        return self._history(fields, holes, rakes, assumed)

    def _play(self, room_folds: bool) -> None:
        dealer = self.dealer
        count = len(dealer.names)
        for at, action in enumerate(self.actions):
            self.playing = at
            verb, player, argument = parse_action(action)
            if player >= count:
                raise Refused("history_unknown_player", player=f"p{player + 1}")
            if verb == "cc" and (legal := dealer.hand.legal):
                dealer.hand = rules.act(dealer.hand, legal.check_or_call, player)
            elif verb == "dh":
                self._deal_hole(player, argument[0], argument[1])
            elif verb == "db":
                self._deal_board(*argument)
            elif self.street and verb != "comment":
                self._require_whole_deal()
            elif verb == "f" and room_folds and dealer.is_all_in(player):
                dealer.fold_all_in(player)
            elif verb == "f":
                dealer.hand = rules.act(dealer.hand, rules.FOLD, player)
            elif verb == "cbr":
                move = rules.raise_to(phh.chips(argument, self.places))
                dealer.hand = rules.act(dealer.hand, move, player)
            elif verb == "sm":
                dealer.show(player, dealer.holes[player] if argument is None else argument)
            elif verb == "muck":
                dealer.muck(player)
            elif verb == "cc" and not (dealer.is_idle(player) or _awaits_bomb_flop(dealer.hand)):
                raise Refused("nobody_to_act")
        self.playing = None

    def _deal_hole(self, player: int, cards: Cards, count: int) -> None:
        self.dealt[player] = count = self.dealt.get(player, 0) + count
        if count > self.dealer.hole_size:
            raise Refused("hole_count", count=count, due=self.dealer.hole_size)
        if cards:
            self.dealer.learn(player, cards)
            self.seen.add(player)

    def _deal_board(self, cards: Cards, count: int) -> None:
        if unknown := count - len(cards):
            told = " ".join(self.actions).replace("10", "T").lower()
            spare = (card for card in DECK if NAMES[card].lower() not in told)
            stand_ins = tuple(card for card in spare if card not in self.stand_ins)[:unknown]
            self.stand_ins += stand_ins
            cards += stand_ins
        self.street += cards
        if not 0 < len(self.street) < self.dealer.hand.cards_due:
            self.dealer.deal(self.street)
            self.street = ()

    def _require_whole_deal(self) -> None:
        due = self.dealer.hole_size
        if self.street:
            raise Refused("street_size", due=self.dealer.hand.cards_due, count=len(self.street))
        if (fewest := min(self.dealt.values(), default=due)) < due:
            raise Refused("hole_count", count=fewest, due=due)

    def _history(
        self, fields: Fields, holes: tuple[Cards, ...], rakes: tuple[int, ...], assumed: bool
    ) -> HandHistory:
        dealer = self.dealer
        return HandHistory(
            self.id,
            "phh",
            _without(self.stand_ins, dealer.hand) if self.stand_ins else dealer.hand,
            dealer.names,
            phh.seats_of(fields, len(dealer.names)),
            holes,
            hero=self._hero(fields),
            places=self.places,
            currency=phh.currency_of(fields),
            at=time_of(fields),
            table=_label(fields, "table"),
            tournament=phh.tournament_of(fields),
            rakes=rakes,
            key=as_key(fields.get("_key")),
            note=HandNote(fields.get("_starred") is True, tidy(str(fields.get("_note", "")))),
            room=_label(fields, "venue"),
            zone_known=fields.get("_local_time") is not True,
            rake_assumed=assumed,
        )

    def _hero(self, fields: Fields) -> int | None:
        """Whom the file names, if anyone; else the only one whose cards were dealt face up."""
        if fields.get("_hero") == "":
            return None
        named = PLAYERS.get(str(fields.get("_hero")))
        if named is not None and named < len(self.dealer.names):
            return named
        return min(self.seen) if len(self.seen) == 1 else None


def _label(fields: Fields, name: str) -> str:
    return excerpt(str(fields[name])) if name in fields else ""


def _awaits_bomb_flop(hand: Hand) -> bool:
    """PHH knows no bomb pot, so everyone checks before its flop."""
    return hand.setup.betting_from == "flop" and not hand.board


def _without(stand_ins: Cards, hand: Hand) -> Hand:
    """The hand with only those board cards that are known."""
    hidden = {NAMES[card] for card in stand_ins}
    events = [
        replace(event, cards=tuple(card for card in event.cards if card not in hidden))
        if isinstance(event, Dealt)
        else event
        for event in hand.events
    ]
    board = tuple(card for card in hand.board if card not in stand_ins)
    return replace(hand, boards=(board,), events=tuple(events))
