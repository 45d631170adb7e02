"""A hand's betting, retold as the spots that its players were in and what they did there."""

from typing import Literal, NamedTuple

from omaha.rules import Acted, Dealt, Hand, Posted, Returned, Setup

PREFLOP, FLOP, TURN, RIVER = range(4)
BOARD_SIZE = (0, 3, 4, 5)

# Who makes a first bet: the last street's bettor again, a player who is checked to, or another.
Role = Literal["barrel", "stab", "lead"]


class Situation(NamedTuple):
    """What a player is up against, in terms that carry over from one hand to the next."""

    street: int
    raises: int  # bets and raises so far on this street, blinds aside
    price: float  # the call as a share of the pot without it: 1 for a bet of the pot
    blinds: float  # the call in big blinds
    pot: float  # in big blinds, without the call
    rivals: int
    behind: int  # rivals who have yet to act on this street
    invested: bool  # has acted on this street, or has a big blind in
    role: Role
    can_raise: bool
    own_size: float  # of their own last bet on this street, as a share of the pot


class Step(NamedTuple):
    player: int
    spot: Situation
    kind: Literal["fold", "stay", "raise"]  # to stay is to check or call
    size: float = 0.0  # of a raise, as a share of the pot after the call
    blinds: float = 0.0  # of a raise, in big blinds


class Betting:
    """The steps so far, and where they have left the chips. `after` tries a further one."""

    def __init__(self, setup: Setup) -> None:
        self.steps: list[Step] = []
        self.big_blind = setup.big_blind
        self.stacks = list(setup.stacks)
        self.bets = [0] * len(self.stacks)
        self.live = list(range(len(self.stacks)))
        self.waiting = set(self.live)
        self.street = self.raises = self.pot = self.bet = 0
        self.sizes: dict[int, float] = {}
        self.bettor: int | None = None  # on this street
        self.last_bettor: int | None = None  # on the street before

    def owed(self, player: int) -> int:
        return min(self.bet - self.bets[player], self.stacks[player])

    def reach(self, player: int) -> int:
        """The highest bet that this player can make and some rival can match."""
        own, most = self.bets[player] + self.stacks[player], 0
        for other in self.live:
            if other != player and (total := self.bets[other] + self.stacks[other]) > most:
                if total >= own:
                    return own
                most = total
        return most

    def spot(self, player: int) -> Situation:
        call, own = self.owed(player), self.bets[player]
        pot = self.pot
        if own + call < self.bet:  # A short stack cannot win what it cannot match.
            pot -= sum([max(0, bet - own - call) for bet in self.bets])
        behind = len(self.waiting) - (player in self.waiting)
        checked_to = not behind or self.last_bettor not in (None, *self.waiting)
        return Situation(
            self.street,
            self.raises,
            call / max(pot - call, 1),
            call / self.big_blind,
            (pot - call) / self.big_blind,
            len(self.live) - 1,
            behind,
            player not in self.waiting or own >= self.big_blind,
            "barrel" if player == self.last_bettor else "stab" if checked_to else "lead",
            self.reach(player) > self.bet,
            self.sizes.get(player, 0.0),
        )

    def after(self, player: int, to: int) -> "Betting":
        """The story if the player now brings their bet to `to`."""
        story = object.__new__(Betting)
        vars(story).update(vars(self))  # `copy.copy` takes five times as long
        story.steps, story.stacks, story.bets = self.steps[:], self.stacks[:], self.bets[:]
        story.waiting = set(self.waiting)
        story._stake(player, to)
        return story

    def _stake(self, player: int, to: int) -> None:
        spot, capped = self.spot(player), min(to, self.reach(player))
        if capped > self.bet:
            rise = capped - self.bet
            size = rise / (self.pot + self.owed(player))
            self.steps.append(Step(player, spot, "raise", size, rise / self.big_blind))
            self.raises += 1
            self.bettor, self.sizes = player, self.sizes | {player: size}
        else:
            self.steps.append(Step(player, spot, "stay"))
        self.waiting.discard(player)
        self._put_in(player, to - self.bets[player])

    def _put_in(self, player: int, amount: int, *, live: bool = True) -> None:
        self.stacks[player] -= amount
        self.pot += amount
        if live:
            self.bets[player] += amount
            self.bet = max(self.bet, self.bets[player])
        if not self.stacks[player]:
            self.waiting.discard(player)

    def _fold(self, player: int) -> None:
        self.steps.append(Step(player, self.spot(player), "fold"))
        self.live.remove(player)
        self.waiting.discard(player)

    def _next_street(self) -> None:
        self.street += 1
        self.bets = [0] * len(self.bets)
        self.raises, self.bet, self.sizes = 0, 0, {}
        self.last_bettor, self.bettor = self.bettor, None
        self.waiting = {player for player in self.live if self.stacks[player]}

    @classmethod
    def of(cls, hand: Hand) -> "Betting":
        story = cls(hand.setup)
        for event in hand.events:
            if isinstance(event, Acted):
                if event.kind == "fold":
                    story._fold(event.player)
                else:
                    story._stake(event.player, event.to)
            elif isinstance(event, Posted):
                story._put_in(event.player, event.amount, live=event.kind not in ("ante", "dead"))
                story.bet = max(story.bet, story.big_blind)
            elif isinstance(event, Dealt) and not event.board:
                story._next_street()
            elif isinstance(event, Returned):
                story._put_in(event.player, -event.amount, live=False)
        return story
