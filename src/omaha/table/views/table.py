"""The one place where a table becomes what a viewer may see.

The public part is the same for everyone, so it is made once for each change. The viewer's own
part is small, and is the only one with a field for private cards.
"""

from typing import Literal

from msgspec import Struct

from omaha.cards import names
from omaha.coach.reading import Reading
from omaha.rules import Hand
from omaha.rules.moves import Closed
from omaha.table.commands import PreActionKind
from omaha.table.fair import Proof, Stage, all_seeds_used
from omaha.table.names import Picture
from omaha.table.record import PublicPlayer
from omaha.table.reducer.dealing import public_player, ready_players
from omaha.table.reducer.house import awaited, bomb_pot_is_next, open_poll
from omaha.table.reducer.turns import clock_runs, owed_by, standing_pre_action
from omaha.table.settings import Blinds, Settings
from omaha.table.state import Deal, Member, Poll, Table
from omaha.table.timing import next_step_at, result_seconds
from omaha.table.views.hand import HandView, hand_view, readings

# In the `lobby` the host has yet to start; `waiting` is for want of players with chips.
Status = Literal["lobby", "playing", "waiting", "paused", "won", "closed"]


class SeatedView(Struct, frozen=True, gc=False, omit_defaults=True):
    identity: PublicPlayer
    chips: int  # behind the line, during a hand
    player: int | None  # their place in the hand on the table
    offline: bool = False
    sitting_out: bool = False
    waiting: bool = False  # for the big blind
    leaving: bool = False
    picture: Picture | None = None


class Clock(Struct, frozen=True, gc=False):
    """In the server's seconds since 1970. The time bank runs from `ends` to `bank_ends`."""

    starts: float
    ends: float
    bank_ends: float


class PollView(Struct, frozen=True, gc=False):
    poll: Poll
    awaited: tuple[int, ...]  # players
    ends: float


class TableView(Struct, frozen=True, gc=False):
    id: str
    settings: Settings
    status: Status
    host: int  # a member
    seats: tuple[SeatedView, ...]  # only those that are taken
    hand: HandView | None  # the one being played, or the last result
    blinds: Blinds  # of this hand in a tournament, of the next if the host has changed them
    blinds_rise_in: int | None  # hands
    clock: Clock | None
    next_hand_at: float | None
    poll: PollView | None
    bomb_pot_next: bool
    closing: bool = False  # the host has made this hand the last


class RaiseSizes(Struct, frozen=True, gc=False):
    """Whole bets to raise to, each within the limits."""

    least: int
    half_pot: int
    pot: int
    most: int


class Turn(Struct, frozen=True, gc=False):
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
    player: int | None = None
    hole: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    turn: Turn | None = None
    owed: int | None = None  # what a call would cost, while they have a turn to come this round
    pre_action: PreActionKind | None = None
    may_take_chips: bool = False
    wants_chips: bool = False
    posting: bool = False
    straddles: bool = False
    seed_commitment: str | None = None


def status_of(table: Table) -> Status:
    if table.won:
        return "won"
    if table.closed:
        return "closed"
    if not table.started:
        return "lobby"
    if table.paused:
        return "paused"
    return "playing" if table.game or table.offer or ready_players(table) else "waiting"


def deal_view(deal: Deal | None) -> HandView | None:
    if deal is None or deal.game is None:
        return None
    missing = not all_seeds_used(deal.shuffle.parties)
    return hand_view(deal.game.hand, deal.number, deal.button, deal.players, missing)


def public_view(table: Table, hand: HandView | None = None) -> TableView:
    """A caller that has the `deal_view` of the table's deal already can pass it as `hand`."""
    settings, status = table.settings, status_of(table)
    hand = hand or deal_view(table.deal)
    resting = status == "playing" and table.game is None and table.offer is None
    per_level = settings.hands_per_level
    return TableView(
        id=table.id,
        settings=settings,
        status=status,
        host=table.host,
        seats=_seats(table, hand),
        hand=hand,
        blinds=settings.blinds_after(table.hands),
        blinds_rise_in=per_level - table.hands % per_level if settings.tournament else None,
        clock=_clock(table) if status == "playing" else None,
        next_hand_at=max(table.at, table.since + result_seconds(table)) if resting else None,
        poll=_poll(table),
        bomb_pot_next=bomb_pot_is_next(table),
        closing=table.closing,
    )


def own_view(table: Table, player_id: str) -> OwnView:
    member = table.member(player_id)
    if member is None:
        return OwnView()
    deal = table.deal
    player = deal.player(member) if deal else None
    hole: tuple[str, ...] = ()
    read: tuple[Reading, ...] = ()
    turn = owed = None
    if deal and deal.game and player is not None:
        hand, cards = deal.game.hand, deal.game.holes[player]
        hole, owed = names(cards), owed_by(hand, player)
        if player in hand.live:
            read = readings(cards, hand)
        if hand.to_act == player and not (table.paused or member.leaving):
            turn = _turn(hand, table.turn)
    pre_action = standing_pre_action(table, member)
    return OwnView(
        member=member.id,
        seat=member.seat,
        removed=member.removed,
        player=player,
        hole=hole,
        readings=read,
        turn=turn,
        owed=owed,
        pre_action=pre_action.kind if pre_action else None,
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


def _seats(table: Table, hand: HandView | None) -> tuple[SeatedView, ...]:
    players = {
        view.identity.member: index for index, view in enumerate(hand.players if hand else ())
    }
    seats = []
    for member in table.seated():
        identity, player, chips = public_player(member), players.get(member.id), member.chips
        if hand and player is not None:
            if hand.players[player].identity.seat != identity.seat:
                player = None  # they have moved since that hand
            elif not hand.over:
                chips = hand.players[player].stack
        offline = not member.bot and member.player_id not in table.present
        waiting = member.waiting and not member.posting
        seats.append(
            SeatedView(
                identity, chips, player, offline, member.sitting_out, waiting, member.leaving,
                member.picture,
            )
        )  # fmt: skip
    return tuple(seats)


def _clock(table: Table) -> Clock | None:
    actor = table.actor
    if actor is None or actor.bot or not clock_runs(table):
        return None
    ends = table.since + table.settings.clock
    return Clock(table.since, ends, ends + actor.bank)


def _poll(table: Table) -> PollView | None:
    poll = open_poll(table)
    if poll is None or table.deal is None or (ends := next_step_at(table)) is None:
        return None
    return PollView(poll, tuple(awaited(table.deal)), ends)


def _turn(hand: Hand, number: int) -> Turn:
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
    return Turn(number, put_in, bet, call, all_in, sizes, hand.legal.closed)


def _may_take_chips(table: Table, member: Member) -> bool:
    settings = table.settings
    if member.seat is None or member.wants_chips or settings.tournament or table.closed:
        return False
    return member.chips < settings.stack
