"""Whole tournaments, with entries, removals and pauses at any moment, over a bad network.

Any message may be overtaken, and may come again. What must hold is checked after every step.
"""

from collections import Counter
from contextlib import suppress
from functools import reduce
from math import ceil
from random import Random

import pytest

from omaha.errors import Refused
from omaha.store.bodies import TOURNAMENT, TOURNAMENT_ENTRY
from omaha.store.saved import sent
from omaha.table.commands import Arrive, JoinWaitingList, Pause, Remove, Start
from omaha.tournament import machine, timing
from omaha.tournament.commands import AddTime, Enter
from omaha.tournament.levels import is_hand_for_hand
from omaha.tournament.places import places
from tests.support.tournaments import Night, QuickTable, RealTable

STACK = 60


class Referee:
    """Keeps its own list of who went out when, and with what."""

    def __init__(self, night, seen):
        self.night, self.seen = night, seen
        self.before, self.steps, self.exits = night.state, 0, {}
        night.on_change = self.check

    def check(self):
        night, state = self.night, self.night.state
        if state.entrants is not self.before.entrants:
            self._note_exits(state)
            assert sum(it.chips for it in state.entrants) == STACK * sum(
                it.entries for it in state.entrants
            )
            seats = [(it.table, it.seat) for it in state.still_in()]
            assert len(set(seats)) == len(seats) <= state.plan.entrants
        self.before = state
        seated = [who for table in night.tables.values() for who in table.players]
        assert len(set(seated)) == len(seated), "a player is at two tables"
        if state.running and not night.in_flight:
            self._check_at_rest(state)

    def _note_exits(self, state):
        before, self.steps = self.before, self.steps + 1
        # An entry can end hand for hand, and results that were held back then count at once.
        entries = [sum(it.entries for it in each.entrants) for each in (before, state)]
        for old, new in zip(before.entrants, state.entrants, strict=False):
            if old.is_in and not new.is_in:
                self.exits[new.id] = self.steps, not new.removed, old.chips
                self.seen["removed" if new.removed else "busted"] += 1
                if is_hand_for_hand(before) and not new.removed and entries[0] == entries[1]:
                    assert sum(table.playing for table in before.tables) <= 1
                    self.seen["hand for hand"] += 1
            elif new.is_in and not old.is_in:
                self.seen["re-entered"] += self.exits.pop(new.id, None) is not None
                self.seen["waited"] += new.id in before.waiting_list
            self.seen["moved"] += new.moves > old.moves

    def _check_at_rest(self, state):
        """With nothing on the way, the tables have the very players that the tournament has."""
        night = self.night
        if not any(table.result for table in state.tables):
            there = {
                who: (number, *held)
                for number, table in night.tables.items()
                for who, held in table.players.items()
            }
            assert there == {it.player_id: (it.table, it.seat, it.chips) for it in state.still_in()}
        if not any(table.is_busy for table in night.tables.values()) and not state.decided_at:
            sizes = night.sizes.values()
            assert max(sizes) - min(sizes) <= 1
            assert len(sizes) == ceil(len(state.still_in()) / state.settings.seats)
            self.seen["balanced"] += len(sizes) > 1

    def check_places(self):
        state, never = self.night.state, (self.steps + 1,)
        exits = {it.id: self.exits.get(it.id, never) for it in state.entered()}
        expected = {who: 1 + sum(it > own for it in exits.values()) for who, own in exits.items()}
        assert state.won
        assert len(state.still_in()) <= 1
        assert places(state) == expected
        self.seen["tied"] += len(set(expected.values())) < len(expected)


def meddle(night, rng):
    state, roll = night.state, rng.random()
    with suppress(Refused):
        if state.paused:
            night.do("p0", Pause(False))
        elif roll < 0.2:
            night.newcomer()
        elif roll < 0.35:
            who, night.people = f"p{night.people}", night.people + 1
            night.do(who, Arrive())
            night.do(who, JoinWaitingList(who))
        elif roll < 0.6:
            night.do(f"p{rng.randrange(night.people)}", Enter())
        elif roll < 0.72:
            night.do("p0", Remove(rng.randrange(night.people)))
        elif roll < 0.8:
            night.do("p0", AddTime(1))
        elif roll < 0.9:
            night.do("p0", Pause())
        elif timing.due(state):
            night.wait()


def play(seed, kind, seen):
    rng = Random(seed)
    people = rng.randint(2, 14)
    night = Night(
        people,
        kind,
        seed,
        scored=rng.random() < 0.5,
        plan={"entrants": people + rng.choice([0, 4]), "break_every": rng.choice([0, 2])},
        seats=rng.randint(2, 6),
        stack=STACK,
        minutes_per_level=rng.choice([0, 5]),
        hands_per_level=2,
        late_levels=2,
        reentries=rng.randint(0, 2),
    )
    night.do("p0", Start())
    referee = Referee(night, seen)
    for _ in range(100_000):
        busy = [table for table in night.tables.values() if table.is_busy]
        if night.in_flight and (not busy or rng.random() < 0.8):
            index = rng.randrange(len(night.in_flight)) if rng.random() < 0.2 else 0
            if night.deliver(night.in_flight[index]) and rng.random() < 0.9:
                del night.in_flight[index]
        elif night.state.closed:
            if not night.in_flight:
                break
        elif busy and not (night.state.paused and kind is RealTable):
            if night.state.on_break and not night.state.paused and rng.random() < 0.2:
                night.wait()
            night.in_flight += rng.choice(busy).step(rng, night.now)
        elif night.state.paused:
            night.do("p0", Pause(False))
        elif not night.in_flight:
            assert timing.due(night.state), "it has stalled"
            night.wait()
        referee.check()
        if rng.random() < (0.06 if kind is QuickTable else 0.02):
            meddle(night, rng)
    referee.check_places()
    seen["late"] += night.people > people
    return night


def assert_all_happened(seen):
    events = ("busted", "removed", "re-entered", "late", "moved", "hand for hand", "balanced")
    assert all(seen[event] for event in (*events, "tied", "waited")), seen


@pytest.mark.parametrize("thousand", range(2))
def test_a_thousand_tournaments(thousand):
    seen = Counter()
    for seed in range(1000 * thousand, 1000 * (thousand + 1)):
        play(seed, QuickTable, seen)
    assert_all_happened(seen)


def test_with_real_tables_and_the_log_replays():
    seen = Counter()
    for seed in range(60):
        night = play(seed, RealTable, seen)
        assert all(table.table.closed for table in night.tables.values())
        stored = [TOURNAMENT_ENTRY.read(TOURNAMENT_ENTRY.write(entry)) for entry in night.log]
        opening = TOURNAMENT.read(TOURNAMENT.write(night.opening))
        assert sent(reduce(machine.apply, stored, opening)) == night.state
    assert_all_happened(seen)
