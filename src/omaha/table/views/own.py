"""What one viewer alone is shown. It is small, and the only view with a field for private cards."""

from msgspec import Struct

from omaha.cards import names
from omaha.coach.made_hand import MadeHand
from omaha.rules import Hand
from omaha.rules.moves import Closed
from omaha.table.commands import PreActionKind
from omaha.table.fair import Proof, Stage
from omaha.table.reducer.tournament import may_enter
from omaha.table.reducer.turns import (
    TIMEOUTS_TO_SIT_OUT,
    is_decided_for,
    lapsed_pre_action,
    owed_by,
    standing_pre_action,
)
from omaha.table.state import Member, MissedTurn, Table
from omaha.table.views.hand import made_hands


class RaiseSizes(Struct, frozen=True, gc=False):
    """Whole bets to raise to, each within the limits."""

    least: int
    half_pot: int
    pot: int
    most: int


class OwnTurn(Struct, frozen=True, gc=False):
    """The allowed moves: folding, a check if `call` is 0 or else a call, and maybe a raise."""

    number: int
    put_in: int  # the player's bet so far in this round
    bet: int  # the bet to match; 0 makes a raise a first bet
    call: int
    all_in: int  # the whole bet that would leave them nothing
    sizes: RaiseSizes | None
    closed: Closed | None


class OwnView(Struct, frozen=True, gc=False):
    """The viewer's own part. For a spectator it is empty."""

    member: int | None = None
    seat: int | None = None
    removed: bool = False
    directs: bool = False  # hosts this table's tournament, and so may remove a watcher
    watcher: bool = False  # has a name here, but no line in the ledger
    in_line: int | None = None  # their place on the waiting list, from 1
    player: int | None = None
    hole: tuple[str, ...] = ()
    made_hands: tuple[MadeHand, ...] = ()
    turn: OwnTurn | None = None
    owed: int | None = None  # what a call would cost, while they have a turn to come this round
    pre_action: PreActionKind | None = None
    lapsed: PreActionKind | None = None  # a move in advance that the last bet undid
    missed: tuple[MissedTurn, ...] = ()
    absent: bool = False  # the table moves for them at once, until they are back
    place: int | None = None  # once out of a tournament
    may_reenter: bool = False
    rank: int | None = None  # by chips, while still in it
    moved_to: int | None = None  # the number of another of its tables
    may_take_chips: bool = False
    wants_chips: bool = False
    posting: bool = False
    straddles: bool = False
    seed_commitment: str | None = None


def own_view(table: Table, player_id: str) -> OwnView:
    member = table.member(player_id)
    if member is None:
        return OwnView(removed=table.has_barred(player_id), directs=table.is_directed_by(player_id))
    deal, line, floor = table.deal, table.waiting_list, table.floor
    player = deal.player(member) if deal else None
    hole: tuple[str, ...] = ()
    read: tuple[MadeHand, ...] = ()
    turn = owed = None
    if deal and deal.game and player is not None:
        hand, cards = deal.game.hand, deal.game.holes[player]
        hole, owed = names(cards), owed_by(hand, player)
        if player in hand.live:
            read = made_hands(cards, hand)
        if hand.to_act == player and not table.paused and not is_decided_for(table, member):
            turn = _turn(hand, table.turn)
    pre_action, lapsed = standing_pre_action(table, member), lapsed_pre_action(table, member)
    return OwnView(
        member=member.id,
        seat=member.seat,
        removed=member.removed,
        directs=table.is_directed_by(player_id),
        watcher=not member.in_ledger,
        in_line=line.index(member.id) + 1 if member.id in line else None,
        player=player,
        hole=hole,
        made_hands=read,
        turn=turn,
        owed=owed,
        pre_action=pre_action.kind if pre_action else None,
        lapsed=lapsed.kind if lapsed else None,
        missed=member.missed,
        absent=member.timeouts >= TIMEOUTS_TO_SIT_OUT,
        place=member.place,
        may_reenter=_may_reenter(table, member),
        rank=floor.ranks.get(player_id) if floor and member.chips else None,
        moved_to=floor.moved.get(player_id) if floor else None,
        may_take_chips=_may_take_chips(table, member),
        wants_chips=member.wants_chips,
        posting=member.posting,
        straddles=member.straddles,
        seed_commitment=member.seed_commitment,
    )


def proof_stage(table: Table) -> tuple[int, Stage] | None:
    """The deal that `proof_for` speaks of, and how far it has got. Proofs are due as it changes."""
    if table.offer:
        return table.offer.shuffle.deal, "offered"
    if table.deal:
        return table.deal.shuffle.deal, "dealt" if table.game else "finished"
    return None


def proof_for(table: Table, player_id: str) -> Proof | None:
    deal, stage = table.offer or table.deal, proof_stage(table)
    if deal is None or stage is None:
        return None
    hand = deal.game.hand if deal.game else None
    return deal.shuffle.proof(stage[1], hand, deal.player(table.member(player_id)))


def _turn(hand: Hand, number: int) -> OwnTurn:
    assert hand.legal is not None
    assert hand.to_act is not None
    call, put_in = hand.legal.call, hand.bets[hand.to_act]
    sizes = None
    if hand.legal.raise_to:
        least, most = hand.legal.raise_to
        pot = hand.pot + call
        half, whole = (min(most, max(least, hand.bet + by)) for by in (pot // 2, pot))
        sizes = RaiseSizes(least, half, whole, most)
    # Against opponents who are all-in for less than the big blind, the bet to match is theirs.
    bet = hand.bet if hand.legal.closed == "short_stack" else put_in + call
    all_in = put_in + hand.stacks[hand.to_act]
    return OwnTurn(number, put_in, bet, call, all_in, sizes, hand.legal.closed)


def _may_reenter(table: Table, member: Member) -> bool:
    if floor := table.floor:
        is_open = floor.schedule.entry_open and not table.closed
        return is_open and member.player_id in floor.may_reenter
    return member.place is not None and may_enter(table, member)


def _may_take_chips(table: Table, member: Member) -> bool:
    settings = table.settings
    if member.seat is None or member.wants_chips or settings.tournament or table.closed:
        return False
    return member.chips < settings.stack
