"""When the table next does something by itself, and doing it.

A table waits for one thing at a time, from `since`. How long follows from its state, so a pause
or a restart gives a fresh clock just by moving `since`.
"""

from msgspec.structs import replace

from omaha.rules import Game
from omaha.table.dealing import deal_cards, finish_hand, make_offer, ready_players
from omaha.table.hosting import role_passes_at
from omaha.table.state import Member, Table
from omaha.table.turns import automatic_move, clock_runs, make_move, time_out

# Seconds at the usual pace.
BOT_THINKS = 1.1
QUICK_MOVE = 0.45
DEALING = 0.7
NEXT_STREET = 0.8
ALL_IN_STREET = 2.2
SHOWDOWN = 1.2
WALKOVER_RESULT = 3.0
SHOWDOWN_RESULT = 6.0
EACH_POT_RESULT = 3.0

# Seconds at any pace, since they cover the network.
SEED_COMMITMENT_WAIT = 0.7
SEED_WAIT = 2.0


def due(table: Table) -> float | None:
    """When the server must next act. A table that nobody is looking at stands still."""
    if table.closed or not table.present:
        return None
    times = [time for time in (next_step_at(table), role_passes_at(table)) if time is not None]
    return min(times, default=None)


def next_step_at(table: Table) -> float | None:
    if table.paused or table.closed or not table.present:
        return None
    if table.offer:
        parties = table.offer.shuffle.parties
        awaited = any(party.commitment and not party.seed for party in parties)
        return table.since + (SEED_WAIT if awaited else 0)
    game = table.game
    if game is None:
        return _next_offer_at(table)
    actor = table.actor
    wait = (
        _turn_seconds(table, game, actor) if actor else _dealer_seconds(game) * table.settings.pace
    )
    return None if wait is None else table.since + wait


def result_seconds(table: Table) -> float:
    if table.deal is None or table.deal.game is None:
        return 0
    hand = table.deal.game.hand
    if len(hand.live) == 1:
        return WALKOVER_RESULT * table.settings.pace
    return (SHOWDOWN_RESULT + EACH_POT_RESULT * len(hand.awards)) * table.settings.pace


def catch_up(table: Table, entropy: bytes | None) -> Table:
    """Take every step that is due. Only a tick, with its `entropy`, shuffles or calls time."""
    while (at := next_step_at(table)) is not None and at <= table.at:
        game, actor = table.game, table.actor
        if table.offer:
            table = deal_cards(table, table.offer)
        elif game and game.legal and actor:
            if move := automatic_move(table, actor, game.legal):
                table = make_move(table, actor, move)
            elif entropy:
                table = time_out(table, actor, game.legal)
            else:
                break
        elif game:
            table = _dealer_step(table, game)
        elif entropy:
            table = make_offer(table, entropy)
        else:
            break
        entropy = None
    return table


def _dealer_step(table: Table, game: Game) -> Table:
    assert table.deal is not None
    game = game.dealer_step()
    deal = replace(table.deal, game=game)
    table = replace(table, deal=deal, turn=table.turn + 1, since=table.at)
    return finish_hand(table, deal, game) if game.over else table


def _next_offer_at(table: Table) -> float | None:
    ready = ready_players(table)
    if not ready or (table.lingering and len(table.people()) == 1):
        return None
    uncommitted = [m for m in ready if m.player_id in table.present and not m.seed_commitment]
    waits = [member.seed_asked + SEED_COMMITMENT_WAIT for member in uncommitted]
    return max([table.since + result_seconds(table), *waits])


def _turn_seconds(table: Table, game: Game, actor: Member) -> float | None:
    assert table.deal is not None
    assert game.legal is not None
    if automatic_move(table, actor, game.legal):
        seconds = QUICK_MOVE
    elif actor.bot:
        person_in = any(not table.deal.faces[player].bot for player in game.hand.live)
        seconds = BOT_THINKS if person_in else QUICK_MOVE
    else:
        return table.settings.clock + actor.bank if clock_runs(table) else None
    return (seconds + (0 if table.deal.moves else DEALING)) * table.settings.pace


def _dealer_seconds(game: Game) -> float:
    hand = game.hand
    if not any(hand.shown):
        return NEXT_STREET
    return ALL_IN_STREET if hand.cards_due else SHOWDOWN
