"""Plays what a file says on the engine, and keeps track of the cards that the file gives away."""

from collections.abc import Sequence
from decimal import Decimal

from msgspec.structs import replace

from omaha import rules
from omaha.cards import Cards, require_distinct
from omaha.errors import Refused
from omaha.history.amounts import in_units
from omaha.history.excerpts import excerpt
from omaha.history.formats.limits import LONGEST_ID
from omaha.history.formats.text import FileLine
from omaha.history.hand_history import Failed
from omaha.rules import Acted, Dealt, Hand, Legal, Post, Setup

_AMOUNT_DETAILS = {"cannot_check": "call", "raise_too_small": "least", "raise_too_large": "most"}


class FileDealer:
    def __init__(self, setup: Setup, names: Sequence[str], places: int) -> None:
        self.hand = rules.start(setup)
        self.names = tuple(names)
        self.places = places
        self.hole_size = setup.variant.hole_size
        self.holes: list[Cards] = [()] * len(names)
        self._face_up: dict[int, set[int]] = {}

    def learn(self, player: int, cards: Cards) -> None:
        """Note private cards of a player, which the others have not necessarily seen."""
        require_distinct(cards)
        known = self.holes[player]
        merged = known + tuple([card for card in cards if card not in known])
        if len(cards) > self.hole_size:
            raise Refused("hole_count", count=len(cards), due=self.hole_size)
        if len(merged) > self.hole_size:
            raise Refused("history_other_cards", player=self.names[player])
        self.holes[player] = merged

    def show(self, player: int, cards: Cards) -> None:
        """Rooms let anyone show at any time. It counts once all are up and betting is over."""
        if cards and self._face_up.get(player) == set(cards):
            return  # a summary repeats it
        self.learn(player, cards)
        self._face_up.setdefault(player, set()).update(cards)
        self._turn_up()

    def has_shown(self, player: int) -> bool:
        """Whether the player has turned up any card at all."""
        return player in self._face_up

    def muck(self, player: int) -> None:
        hand = self.hand
        if player in hand.live and (len(hand.live) > 1 or not hand.betting_over):
            self._turn_up()
            self.hand = rules.muck(self.hand, player)

    def deal(self, cards: Cards) -> None:
        self._turn_up()
        self.hand = rules.deal_board(self.hand, cards)

    def is_idle(self, player: int) -> bool:
        """Whether this is the last player with chips, whom other rooms ask to check for nothing."""
        hand = self.hand
        if hand.to_act is not None or len(hand.live) == 1:
            return False
        if [other for other in hand.live if hand.stacks[other]] != [player]:
            return False
        for event in reversed(hand.events):
            if isinstance(event, Dealt):
                break
            if isinstance(event, Acted) and event.player == player:
                return False
        return True

    def is_all_in(self, player: int) -> bool:
        hand = self.hand
        return not hand.stacks[player] and player in hand.live and len(hand.live) > 1

    def fold_all_in(self, player: int) -> None:
        """Some rooms fold an absent player even when they are all-in. They then win nothing."""
        hand, done = self.hand, len(self.hand.events)
        asked = replace(hand, queue=(player, *hand.queue), to_act=player, legal=Legal(0, None))
        hand = rules.act(asked, rules.FOLD)
        fold = Acted(player, "fold", 0, asked.bets[player], all_in=False)
        self.hand = replace(hand, events=(*hand.events[:done], fold, *hand.events[done + 1 :]))

    @property
    def can_settle(self) -> bool:
        return self.hand.to_act is None and not self.hand.cards_due

    def ready_to_pay(self) -> Hand:
        self._turn_up()
        return self.hand

    def known_holes(self) -> tuple[Cards, ...]:
        require_distinct(sum(self.holes, tuple(set(sum(self.hand.boards, ())))))
        return tuple(self.holes)

    def compare(self, code: str, recorded: Sequence[int | Decimal], worked: Sequence[int]) -> None:
        """Refuse the hand unless the file and the engine agree on an amount for each player."""
        for name, theirs, ours in zip(self.names, recorded, worked, strict=True):
            if theirs != ours:
                recorded_text = str(Decimal(theirs).scaleb(-self.places))
                worked_text = str(in_units(ours, self.places))
                raise Refused(code, player=name, recorded=recorded_text, worked=worked_text)

    def _turn_up(self) -> None:
        if not self._face_up or self.hand.over or not self.hand.betting_over:
            return
        for player, cards in self._face_up.items():
            hand = self.hand
            due = len(cards) == self.hole_size and not hand.shown[player]
            if due and player in hand.live and player not in hand.mucked:
                self.hand = rules.show(hand, player, self.holes[player])


def opener(posts: Sequence[Post], count: int) -> int:
    """Who is first to act: the player after the last blind or straddle that was posted in turn."""
    in_turn = [post for post in posts if post.kind in ("small_blind", "big_blind", "straddle")]
    return (in_turn[-1].player + 1) % max(count, 1) if in_turn else 0


def failed(hand_id: str, refusal: Refused, line: FileLine, places: int) -> Failed:
    """A hand's refusal, with any amount of the engine's as the file would write it."""
    if name := _AMOUNT_DETAILS.get(refusal.code):
        refusal = Refused(refusal.code, **{name: in_units(int(refusal.details[name]), places)})
    short = excerpt(hand_id, LONGEST_ID) if len(hand_id) > LONGEST_ID else hand_id
    return Failed(short, refusal, *line)
