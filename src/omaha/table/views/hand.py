"""A hand as everyone sees it, ready to be drawn. It is made from the public `Hand` alone."""

from functools import lru_cache

from msgspec import Struct

from omaha.cards import Cards, names
from omaha.coach.reading import Reading, read_hand
from omaha.coach.showdown import Verdict, compare
from omaha.ranking import best_hand
from omaha.rules import Acted, Awarded, Dealt, Event, Hand, Pot, cut_pots
from omaha.rules.events import Action
from omaha.table.record import PublicPlayer

# A hand is read once a street, but drawn after every move.
cached_reading = lru_cache(maxsize=4096)(read_hand)


class PlayerView(Struct, frozen=True, gc=False):
    identity: PublicPlayer
    stack: int
    bet: int
    folded: bool
    all_in: bool
    last: Action | None  # their last move in this round
    cards: tuple[str, ...]  # only once they are face up
    reading: Reading | None
    won: int


class Loss(Struct, frozen=True, gc=False):
    player: int
    verdict: Verdict


class PotResult(Struct, frozen=True, gc=False):
    award: Awarded
    runner_up: int | None  # another winner in a split, else the best hand that lost
    verdict: Verdict | None  # none where nobody contested the pot
    losses: tuple[Loss, ...]  # why each shown hand that could have won it did not


class HandView(Struct, frozen=True, gc=False):
    """Players are in order from the left of the button; events and pots count them so."""

    number: int
    button: int  # a seat, which may be empty
    players: tuple[PlayerView, ...]
    board: tuple[str, ...]
    bet: int
    pot: int  # everything put in, this round's bets included
    pots: tuple[Pot, ...]  # what lies in the middle
    to_act: int | None
    events: tuple[Event, ...]
    over: bool
    results: tuple[PotResult, ...]
    seeds_missing: bool  # someone's seed was left out, so the deal is not fully checked


def hand_view(
    hand: Hand,
    number: int,
    button: int,
    identities: tuple[PublicPlayer, ...],
    seeds_missing: bool = False,
) -> HandView:
    awards = hand.awards if hand.over else ()
    won = [0] * len(identities)
    for award in awards:
        for winner, share in zip(award.winners, award.shares, strict=True):
            won[winner] += share
    last = _last_moves(hand)
    players = [
        PlayerView(
            identity,
            hand.stacks[player],
            hand.bets[player],
            folded=player not in hand.live,
            all_in=not hand.stacks[player] and not hand.over,
            last=last.get(player),
            cards=names(shown) if shown else (),
            reading=cached_reading(shown, hand.board) if shown and hand.board else None,
            won=won[player],
        )
        for player, (identity, shown) in enumerate(zip(identities, hand.shown, strict=True))
    ]
    results = [_explain(hand, award, hand.boards[award.board]) for award in awards]
    return HandView(
        number=number,
        button=button,
        players=tuple(players),
        board=names(hand.board),
        bet=hand.bet,
        pot=hand.pot,
        pots=cut_pots(hand),
        to_act=hand.to_act,
        events=hand.events,
        over=hand.over,
        results=tuple(results),
        seeds_missing=seeds_missing,
    )


def _last_moves(hand: Hand) -> dict[int, Action]:
    moves: dict[int, Action] = {}
    for event in reversed(hand.events):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Acted):
            moves.setdefault(event.player, event.kind)
    return moves


def _explain(hand: Hand, award: Awarded, board: Cards) -> PotResult:
    hands = {p: best_hand(hand.shown[p], board) for p in award.eligible if hand.shown[p] and board}
    if len(hands) < 2:
        return PotResult(award, None, None, ())
    winner, *tied = award.winners
    # A split is explained as a tie, which is what its winners will ask about.
    runner_up = tied[0] if tied else max(hands.keys() - {winner}, key=hands.__getitem__)
    losses = [Loss(p, compare(hands[winner], hands[p])) for p in hands if p not in award.winners]
    return PotResult(award, runner_up, compare(hands[winner], hands[runner_up]), tuple(losses))
