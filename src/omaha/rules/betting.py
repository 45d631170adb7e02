"""Betting rounds.

A round keeps two lines of players with chips: the `queue` who must still act, and those who have
`matched` the bet. A check or call moves a player from the first to the second; a raise sends all
who had matched to the back of the queue. The round ends when the queue is empty.

A player who has acted holds exactly the bet as it then stood, so their own bet tells how far it
has grown since. That is all that the reopening rule needs.
"""

from msgspec.structs import replace

from omaha.cards import Cards, names, require_distinct
from omaha.errors import Refused
from omaha.rules.events import Acted, Action, Dealt, Event, Posted, RanTwice, Returned, Street
from omaha.rules.hand import Hand
from omaha.rules.moves import Legal, Move
from omaha.rules.setup import Setup

_STREETS: dict[int, Street] = {3: "flop", 4: "turn", 5: "river"}
_MOST_RUNS = 3  # in other rooms; our tables run it twice


def start(setup: Setup) -> Hand:
    """The hand after the forced bets."""
    count = len(setup.stacks)
    stacks = list(setup.stacks)
    antes, dead, bets = [0] * count, [0] * count, [0] * count
    events: list[Event] = []
    for post in setup.posts:
        player = post.player
        if not post.live:
            pile, due = antes if post.kind == "ante" else dead, post.amount
        else:
            pile, due = bets, post.amount - bets[player]
        amount = min(due, stacks[player])
        if amount > 0:
            stacks[player] -= amount
            pile[player] += amount
            events.append(Posted(player, post.kind, amount, not stacks[player]))
    everyone = tuple(range(count))
    hand = Hand(
        setup, tuple(stacks), tuple(bets), everyone, tuple(events), tuple(dead), ((),) * count,
        ((),) * setup.boards,
    )  # fmt: skip
    if any(antes):
        hand = _return_uncalled(hand, tuple(antes))
    if setup.betting_from == "flop":
        return hand
    return _open_round(hand, everyone[setup.first :] + everyone[: setup.first], setup.opening_bet)


def deal_from(hand: Hand, board: Cards) -> Hand:
    """Turn up the next street of a known board, if one is due and the board reaches that far."""
    street = board[len(hand.board) :][: hand.cards_due]
    return deal_board(hand, street) if street else hand


def deal_board(hand: Hand, cards: Cards) -> Hand:
    """Turn up the flop, the turn or the river, and open its round if anyone can still bet."""
    due = hand.cards_due
    if not due:
        hand.require_open()
        raise Refused("no_cards_due" if hand.to_act is None else "round_not_over")
    if len(cards) != due:
        raise Refused("street_size", due=due, count=len(cards))
    require_distinct(hand.face_up + cards)
    at, boards = hand.board_due, list(hand.boards)
    boards[at] += cards
    dealt = Dealt(_STREETS[len(boards[at])], names(cards), at)
    hand = replace(hand, boards=tuple(boards), events=(*hand.events, dealt), aggressor=None)
    return _open_round(hand, hand.live, 0) if at == len(boards) - 1 else hand


def run_twice(hand: Hand, shared: int | None = None) -> Hand:
    """Begin another run of the board, once no more can be bet. It shares the cards that are out.

    A record may tell of it only after the first run, and then says how many are `shared`.
    """
    hand.require_open()
    shared = len(hand.board) if shared is None else shared
    out_before = shared in (0, 3, 4) and shared <= len(hand.board)
    may_run = hand.setup.boards == 1 and len(hand.boards) < _MOST_RUNS
    if not (hand.betting_over and out_before and len(hand.live) > 1 and may_run):
        raise Refused("cannot_run_twice")
    boards = *hand.boards, hand.board[:shared]
    return replace(hand, boards=boards, events=(*hand.events, RanTwice(shared)))


def act(hand: Hand, move: Move, player: int | None = None) -> Hand:
    """Make the move of the player to act. Naming `player` makes sure that it is their turn."""
    actor, legal = hand.to_act, hand.legal
    if actor is None or legal is None:
        hand.require_open()
        raise Refused("nobody_to_act")
    if player is not None and player != actor:
        raise Refused("out_of_turn")

    stacks, bets, live = hand.stacks, hand.bets, hand.live
    bet, raise_size, aggressor = hand.bet, hand.raise_size, hand.aggressor
    queue, matched = hand.queue[1:], hand.matched
    action: Action = move.kind
    amount = 0
    if action == "call":
        amount = legal.call
        if not amount:
            raise Refused("nothing_to_call")
    elif action == "check":
        if legal.call:
            raise Refused("cannot_check", call=legal.call)
    elif action == "fold":
        at = live.index(actor)
        live = live[:at] + live[at + 1 :]
    elif action == "raise":
        _require_raise(legal, move.to)
        action = "raise" if bet else "bet"
        amount = move.to - bets[actor]
        bet, raise_size, aggressor = move.to, max(raise_size, move.to - bet), actor
        queue, matched = queue + matched, ()
    else:
        raise Refused("unknown_move")

    if amount:
        behind, in_front = list(stacks), list(bets)
        behind[actor] -= amount
        in_front[actor] += amount
        stacks, bets = tuple(behind), tuple(in_front)
    if stacks[actor] and action != "fold":
        matched += (actor,)
    events = hand.events + (Acted(actor, action, amount, bets[actor], not stacks[actor]),)  # noqa: RUF005
    acted = hand.acted | 1 << actor
    legal = legal_options(hand.setup, stacks, bets, live, bet, raise_size, queue, matched, acted)
    # Spelled out, since `replace` would double the cost of the engine's hottest line.
    hand = Hand(
        hand.setup, stacks, bets, live, events, hand.dead, hand.shown, hand.boards,
        bet, raise_size, aggressor, queue, matched, acted, queue[0] if legal else None, legal,
    )  # fmt: skip
    return hand if legal else _close_round(hand)


def _require_raise(legal: Legal, to: int) -> None:
    if legal.raise_to is None:
        raise Refused("raise_closed", why=legal.closed or "")
    least, most = legal.raise_to
    if type(to) is not int:
        raise Refused("raise_not_whole")
    if to < least:
        raise Refused("raise_too_small", least=least)
    if to > most:
        raise Refused("raise_too_large", most=most)


def legal_options(
    setup: Setup,
    stacks: tuple[int, ...],
    bets: tuple[int, ...],
    live: tuple[int, ...],
    bet: int,
    raise_size: int,
    queue: tuple[int, ...],
    matched: tuple[int, ...],
    acted: int,
) -> Legal | None:
    """What the head of the queue may do, or None if the round is over."""
    if not queue or len(live) == 1:
        return None
    player = queue[0]
    stack, own = stacks[player], bets[player]
    opponents = queue[1:] + matched
    if not opponents:
        # All the others are all-in, perhaps for less than the big blind.
        bet = max([bets[other] for other in live])
        if bet == own:
            return None
    call = bet - own
    if call >= stack:
        return Legal(stack, None, "short_stack")
    for other in opponents:
        if stacks[other] + bets[other] > bet:
            break
    else:
        return Legal(call, None, "nobody_can_answer")
    if call < raise_size and acted >> player & 1:
        return Legal(call, None, "not_reopened")
    least, most = bet + raise_size, own + stack
    if setup.pot_limit:
        most = min(most, max(least, bet + call + setup.added + sum(setup.stacks) - sum(stacks)))
    return Legal(call, (least if least < most else most, most))


def _open_round(hand: Hand, order: tuple[int, ...], bet: int) -> Hand:
    stacks, size = hand.stacks, hand.setup.big_blind
    queue = tuple([player for player in order if stacks[player]])
    legal = legal_options(hand.setup, stacks, hand.bets, hand.live, bet, size, queue, (), 0)
    if not legal:
        return _close_round(hand)
    return replace(hand, bet=bet, raise_size=size, queue=queue, to_act=queue[0], legal=legal)


def _close_round(hand: Hand) -> Hand:
    if any(hand.bets):
        hand = _return_uncalled(hand, hand.bets)
    return replace(hand, bets=(0,) * len(hand.bets), bet=0, queue=(), matched=(), acted=0)


def _return_uncalled(hand: Hand, put_in: tuple[int, ...]) -> Hand:
    second, top = sorted(put_in)[-2:]
    if top == second or (player := put_in.index(top)) not in hand.live:
        return hand
    returned = Returned(player, top - second)
    stacks = list(hand.stacks)
    stacks[player] += returned.amount
    return replace(hand, stacks=tuple(stacks), events=(*hand.events, returned))
