"""A hand with its secret cards, and the dealer's work."""

from collections.abc import Sequence
from itertools import islice
from random import Random, SystemRandom

from msgspec import Struct

from omaha.cards import DECK, Card, Cards, Typed, read_cards, require_distinct
from omaha.errors import Refused
from omaha.rules.betting import act, deal_board, start
from omaha.rules.hand import Hand
from omaha.rules.moves import Legal, Move
from omaha.rules.setup import Setup, standard_setup
from omaha.rules.showdown import settle, show, show_order
from omaha.variants import FULL_BOARD, read_variant


class SeatView(Struct, frozen=True, gc=False):
    """All that one player may know: the public hand and their own cards."""

    hand: Hand
    player: int
    hole: Cards

    @property
    def board(self) -> Cards:
        return self.hand.board

    @property
    def pot(self) -> int:
        return self.hand.pot

    @property
    def stack(self) -> int:
        return self.hand.stacks[self.player]

    @property
    def legal(self) -> Legal | None:
        """The allowed moves, on this player's turn."""
        return self.hand.legal if self.hand.to_act == self.player else None


class Game(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """The dealer's side of a hand. Players get a `view`, never this."""

    hand: Hand
    holes: tuple[Cards, ...]
    runout: Cards  # five cards for each board that there may be, dealt or not

    @classmethod
    def start(cls, setup: Setup, deck: Sequence[Card], boards: int = 1) -> "Game":
        """Give each player in turn their cards off the top; each next five are a board.

        With two `boards`, cards are set aside for a second run.
        """
        deck, size = tuple(deck), setup.variant.hole_size
        end = size * len(setup.stacks)
        holes = tuple([deck[at : at + size] for at in range(0, end, size)])
        return cls(start(setup), holes, deck[end : end + FULL_BOARD * max(boards, setup.boards)])

    @property
    def to_act(self) -> int | None:
        return self.hand.to_act

    @property
    def legal(self) -> Legal | None:
        return self.hand.legal

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.hand.stacks

    @property
    def over(self) -> bool:
        return self.hand.over

    def view(self, player: int) -> SeatView:
        if not 0 <= player < len(self.holes):
            raise Refused("no_such_player", player=player + 1)
        return SeatView(self.hand, player, self.holes[player])

    def play(self, move: Move) -> "Game":
        """Make the move of the player to act, and deal on to the next turn or the end."""
        return self._dealt_on(act(self.hand, move))

    def move(self, move: Move) -> "Game":
        """Make the move alone, for a caller that paces the dealer's steps."""
        return Game(act(self.hand, move), self.holes, self.runout)

    def deal_on(self) -> "Game":
        return self._dealt_on(self.hand)

    def dealer_step(self) -> "Game":
        """While nobody is to act, do one thing: turn the hands up, deal a street, or pay."""
        return Game(self._after_dealer(self.hand), self.holes, self.runout)

    def _dealt_on(self, hand: Hand) -> "Game":
        while hand.to_act is None and not hand.over:
            hand = self._after_dealer(hand)
        return Game(hand, self.holes, self.runout)

    def _after_dealer(self, hand: Hand) -> Hand:
        if len(hand.live) > 1 and not hand.shown[hand.live[0]] and hand.betting_over:
            for player in show_order(hand):
                hand = show(hand, player, self.holes[player])
            return hand
        if due := hand.cards_due:
            dealt = FULL_BOARD * (at := hand.board_due) + len(hand.boards[at])
            return deal_board(hand, self.runout[dealt : dealt + due])
        return settle(hand)


def deal(
    stacks: Sequence[int],
    blinds: tuple[int, int] = (1, 2),
    *,
    ante: int = 0,
    pot_limit: bool = False,
    rng: Random | None = None,
    game: str = "high",
    holes: Sequence[Typed] = (),
    board: Typed = "",
) -> Game:
    """Deal a new hand, shuffled by the system's secure source unless `rng` is given.

    `holes` and `board` choose some or all of the cards.
    """
    setup = standard_setup(stacks, blinds, ante, pot_limit, read_variant(game))
    rng, sizes = rng or SystemRandom(), [setup.variant.hole_size] * len(stacks) + [FULL_BOARD]
    deck = _stacked(holes, board, sizes, rng) if holes or board else rng.sample(DECK, sum(sizes))
    return Game.start(setup, deck).deal_on()


def _stacked(holes: Sequence[Typed], board: Typed, sizes: list[int], rng: Random) -> list[Card]:
    players = len(sizes) - 1
    if isinstance(holes, str) or len(holes) > players:
        raise Refused("holes_count", players=players)
    chosen = [read_cards(cards) for cards in (*holes, *[""] * (players - len(holes)), board)]
    if len(chosen[-1]) > FULL_BOARD:
        raise Refused("board_count", count=len(chosen[-1]))
    if (most := max(map(len, chosen[:-1]))) > sizes[0]:
        raise Refused("hole_count", count=most, due=sizes[0])
    require_distinct(taken := sum(chosen, ()))
    rest = iter(rng.sample([card for card in DECK if card not in taken], sum(sizes) - len(taken)))
    filled = [(*it, *islice(rest, size - len(it))) for it, size in zip(chosen, sizes, strict=True)]
    return [card for cards in filled for card in cards]
