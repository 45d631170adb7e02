"""Hands that were played here, on their way out to a file and back."""

from random import Random

from omaha.server.library.jobs import view_deals, write_one
from omaha.store.bodies import DEAL
from omaha.store.library.packing import unpack
from omaha.variants import Variant
from tests.support.histories import record
from tests.support.tables import player_id
from tests.table.test_properties import wild_evening


def facts(history):
    hand = history.hand
    cards = [set(cards) for cards in history.holes + hand.shown]
    return hand.setup.variant, hand.setup.pot_limit, hand.stacks, hand.boards, history.hero, cards


def kinds_of(hand):
    yield hand.setup.variant
    yield from (post.kind for post in hand.setup.posts)
    yield hand.setup.betting_from, hand.setup.boards, len(hand.boards)
    if len(hand.live) == 1 and any(hand.shown):
        yield "shown unopposed"


def test_every_game_and_house_option_reads_back_as_it_was_played():
    met = set()
    for seed in range(25):
        *_, evening = wild_evening(Random(seed), steps=300)
        me = player_id("A")
        deals = [(it.deal, it.at, DEAL.write(it), me, it.number) for it in evening.records]
        for row in view_deals("table", deals):
            ours = unpack(row.body, row.view.viewpoint)
            met.update(kinds_of(ours.hand))
            for to in ["pokerstars"] if ours.second_board else ["pokerstars", "phh"]:
                assert facts(record(write_one(ours, to, "1"))) == facts(ours)
    bomb_pots, run_twice = [("flop", 1, 1), ("flop", 2, 2)], ("preflop", 1, 2)
    assert met >= {*Variant, *bomb_pots, run_twice, "straddle", "extra_blind", "shown unopposed"}
