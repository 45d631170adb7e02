"""House options: bomb pots, the straddle, and the polls on running it twice and on showing.

A poll is open for as long as the hand stands where it can be asked and nobody has settled it. The
dealer's next step closes it, which is why silence is no.
"""

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.rules import Game, Post, Setup, bomb_pot_setup, run_twice, show
from omaha.table.button import Lineup
from omaha.table.commands import Vote
from omaha.table.settings import Blinds
from omaha.table.state import Deal, Member, Poll, Table


def bomb_pot_is_next(table: Table) -> bool:
    house, number = table.settings.house, table.hands + 1 + bool(table.game or table.offer)
    scheduled = house.bomb_every and number % house.bomb_every == 0
    return bool(house.bomb_boards and (table.bomb_called or scheduled))


def setup_for(table: Table, lineup: Lineup, players: list[Member], blinds: Blinds) -> Setup:
    settings, stacks = table.settings, [member.chips for member in players]
    house = settings.house
    if house.bomb_boards and bomb_pot_is_next(table):
        each, boards = house.bomb_blinds * blinds.big, house.bomb_boards
        return bomb_pot_setup(stacks, each, blinds.big, settings.pot_limit, settings.game, boards)
    setup = lineup.setup(stacks, blinds, settings.pot_limit, settings.game)
    first, straddle = players[setup.first], Post(setup.first, "straddle", 2 * blinds.big)
    can_pay = first.chips >= straddle.amount + blinds.ante
    if house.straddle and first.straddles and can_pay and len(players) > 2:
        return replace(setup, posts=(*setup.posts, straddle), first=(setup.first + 1) % len(stacks))
    return setup


def polls_for(table: Table, setup: Setup) -> tuple[Poll, ...]:
    house = table.settings.house
    allowed: dict[Poll, bool] = {
        "run_twice": house.run_twice and setup.boards == 1,
        "show": house.show_wins,
    }
    return tuple(poll for poll in allowed if allowed[poll])


def open_poll(table: Table) -> Poll | None:
    deal = table.deal
    if not (deal and deal.polls and (game := table.game)):
        return None
    hand = game.hand
    if len(hand.live) == 1:
        winner = table.members[deal.players[hand.live[0]].member]
        is_there = winner.player_id in table.present and not winner.leaving
        return "show" if "show" in deal.polls and is_there else None
    face_up = any(hand.shown)
    return "run_twice" if "run_twice" in deal.polls and face_up and hand.cards_due else None


def awaited(deal: Deal) -> list[int]:
    """The players whose answer an open poll still needs."""
    assert deal.game is not None
    return [player for player in deal.game.hand.live if player not in deal.agreed]


def vote(table: Table, member: Member, answer: Vote) -> Table:
    deal, game, poll = table.deal, table.game, open_poll(table)
    if not (deal and game and poll) or answer.hand != deal.number:
        raise Refused("poll_closed")
    if (player := deal.player(member)) is None or player not in game.hand.live:
        raise Refused("not_in_hand")
    if table.paused:
        raise Refused("table_paused")
    if answer.yes:
        deal = replace(deal, agreed=tuple(sorted({*deal.agreed, player})))
        if awaited(deal):
            return replace(table, deal=deal)
        hand = game.hand
        hand = run_twice(hand) if poll == "run_twice" else show(hand, player, game.holes[player])
        game = Game(hand, game.holes, game.runout)
    return replace(table, deal=replace(deal, game=game, polls=()), since=table.at)
