"""Reads `.phh` and `.phhs` files."""

from collections.abc import Iterable, Iterator

from omaha import rules
from omaha.cards import HOLE_SIZE, Cards
from omaha.errors import Refused
from omaha.history.amounts import CENTS
from omaha.history.excerpts import excerpt
from omaha.history.formats.dealer import FileDealer, in_file_units
from omaha.history.formats.phh import fields as phh
from omaha.history.formats.phh.actions import PLAYERS, parse_action
from omaha.history.formats.phh.fields import Fields
from omaha.history.formats.phh.sections import Section, fields_of, sections
from omaha.history.formats.text import Line
from omaha.history.hand_history import (
    Failed,
    HandHistory,
    Outcome,
    Skipped,
    as_key,
    collected,
    returned,
)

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


def read(lines: Iterable[Line]) -> Iterator[Outcome]:
    for section in sections(lines):
        reading = _PhhHand(section)
        outcome = reading.outcome()
        if isinstance(outcome, Failed) and outcome.refusal.code in _UNIT_MAY_DIFFER:
            # PHH does not say whether whole stakes split in chips or in cents: its payouts do.
            other = _PhhHand(section, 0 if reading.places else CENTS).outcome()
            outcome = other if isinstance(other, HandHistory) else outcome
        yield outcome


class _PhhHand:
    dealer: FileDealer

    def __init__(self, section: Section, given_places: int | None = None) -> None:
        self.section, self.given_places = section, given_places
        self.id = section.name or "1"
        self.places = 0
        self.action = ""  # the one being played, for a refusal to quote
        self.dealt: dict[int, int] = {}  # how many cards each player got, known or not
        self.seen: set[int] = set()  # whose cards the file knew from the deal
        self.street: Cards = ()  # a flop may be dealt card by card

    def outcome(self) -> Outcome:
        try:
            return self._read(fields_of(self.section))
        except Refused as refusal:
            line = refusal.details.get("line") or self.section.line_of(
                self.action or str(refusal.details.get("field", ""))
            )
            return Failed(self.id, in_file_units(refusal, self.places), int(line), self.action)

    def _read(self, fields: Fields) -> HandHistory | Skipped:
        if self.section.name is None and type(fields.get("hand")) in (int, str):
            self.id = str(fields["hand"])
        variant = phh.required(fields, "variant", str)
        if not variant.strip():
            raise Refused("phh_bad_field", field="variant")
        if variant not in ("NO", "PO"):
            return Skipped(self.id, OTHER_GAMES.get(variant, excerpt(variant)))
        actions = phh.required(fields, "actions", list)
        if not set(map(type, actions)) <= {str}:
            raise Refused("phh_bad_field", field="actions")
        given = self.given_places
        self.places = phh.places_of(fields, actions) if given is None else given
        setup = phh.setup_of(fields, actions, self.places)
        self.dealer = FileDealer(setup, phh.names_of(fields, len(setup.stacks)), self.places)
        self._play(actions)
        self._require_whole_deal()
        rakes = self._rakes(fields)
        self._settle(rakes)
        self._compare(fields)
        return self._history(fields, rakes)

    def _play(self, actions: list[str]) -> None:
        dealer = self.dealer
        count = len(dealer.names)
        for self.action in actions:
            verb, player, argument = parse_action(self.action)
            if player >= count:
                raise Refused("history_unknown_player", player=f"p{player + 1}")
            if verb == "cc" and (legal := dealer.hand.legal):
                dealer.hand = rules.act(dealer.hand, legal.check_or_call, player)
            elif verb == "dh":
                self._deal_hole(player, *argument)
            elif verb == "db":
                self._deal_board(argument)
            elif self.street and verb != "comment":
                self._require_whole_deal()
            elif verb == "f":
                dealer.hand = rules.act(dealer.hand, rules.FOLD, player)
            elif verb == "cbr":
                move = rules.raise_to(phh.chips(argument, self.places))
                dealer.hand = rules.act(dealer.hand, move, player)
            elif verb == "sm":
                dealer.show(player, dealer.holes[player] if argument is None else argument)
            elif verb == "muck":
                dealer.muck(player)
            elif verb == "cc" and not dealer.is_idle(player):
                raise Refused("nobody_to_act")
        self.action = ""

    def _deal_hole(self, player: int, cards: Cards, count: int) -> None:
        self.dealt[player] = count = self.dealt.get(player, 0) + count
        if count > HOLE_SIZE:
            raise Refused("hole_count", count=count, due=HOLE_SIZE)
        if cards:
            self.dealer.learn(player, cards)
            self.seen.add(player)

    def _deal_board(self, cards: Cards) -> None:
        self.street += cards
        if not 0 < len(self.street) < self.dealer.hand.cards_due:
            self.dealer.deal(self.street)
            self.street = ()

    def _require_whole_deal(self) -> None:
        if self.street:
            raise Refused("street_size", due=self.dealer.hand.cards_due, count=len(self.street))
        if (fewest := min(self.dealt.values(), default=HOLE_SIZE)) < HOLE_SIZE:
            raise Refused("hole_count", count=fewest, due=HOLE_SIZE)

    def _rakes(self, fields: Fields) -> tuple[int, ...]:
        if "_rakes" not in fields:
            return ()
        return tuple(phh.chips(rake, self.places) for rake in phh.required(fields, "_rakes", list))

    def _settle(self, rakes: tuple[int, ...]) -> None:
        """Cards that are known speak for themselves, unless the file has the player hide them."""
        dealer = self.dealer
        if not dealer.can_settle:
            return
        if len(dealer.hand.live) > 1:
            for player in rules.show_order(dealer.hand):
                if len(dealer.holes[player]) == HOLE_SIZE and not dealer.has_shown(player):
                    dealer.show(player, dealer.holes[player])
        try:
            dealer.settle(rakes)
        except Refused as refusal:
            if refusal.code != "nobody_showed":  # else the record stops just before the showdown
                raise

    def _compare(self, fields: Fields) -> None:
        dealer, hand = self.dealer, self.dealer.hand
        count = len(hand.stacks)
        if "finishing_stacks" in fields:
            recorded = phh.payouts(fields, "finishing_stacks", count, self.places)
            if not hand.over and recorded != list(hand.stacks):
                raise Refused("hand_cut_short")
            dealer.compare("stack_differs", recorded, hand.stacks)
        if "winnings" in fields and hand.over:
            recorded = phh.payouts(fields, "winnings", count, self.places)
            # Some writers count an uncalled bet as won.
            if recorded != [a + b for a, b in zip(collected(hand), returned(hand), strict=True)]:
                dealer.compare("payout_differs", recorded, collected(hand))

    def _history(self, fields: Fields, rakes: tuple[int, ...]) -> HandHistory:
        dealer = self.dealer
        count = len(dealer.names)
        return HandHistory(
            self.id,
            "phh",
            dealer.hand,
            dealer.names,
            phh.seats_of(fields, count),
            dealer.known_holes(),
            hero=self._hero(fields),
            places=self.places,
            currency=phh.currency_of(fields),
            at=phh.time_of(fields),
            table=excerpt(str(fields.get("table", ""))),
            tournament=phh.tournament_of(fields),
            rakes=rakes if dealer.hand.over else (),
            key=as_key(fields.get("_key")),
        )

    def _hero(self, fields: Fields) -> int | None:
        """The player whom the file names, else the only one whose cards were dealt face up."""
        named = PLAYERS.get(str(fields.get("_hero")))
        if named is not None and named < len(self.dealer.names):
            return named
        return min(self.seen) if len(self.seen) == 1 else None
