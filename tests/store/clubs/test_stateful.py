"""A club through any run of events, beside a plain model: its standings are its tables' ledgers.

Tables are driven as their task drives them: the reducer, then one commit. Standings are read on a
connection that cannot write, so no result can depend on someone having looked.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from omaha.errors import Refused
from omaha.store import commits, evictions, saved, tables
from omaha.store.belongings import erasing, joining
from omaha.store.clubs import hosting, membership, nights, standings
from omaha.store.players.devices import Visit
from omaha.table import commands
from omaha.table.opening import Choices, NewTable, open_table
from omaha.table.settings import Blinds
from omaha.table.timing import Tick, advance, due
from tests.support.hands import random_move

ANY = st.integers(0, 11)


@dataclass(eq=False)
class Row:
    """A line of the standings, and a number in the club."""

    number: int
    name: str
    role: str = "member"
    heir: "Row | None" = None

    @property
    def credited(self):
        return self.heir.credited if self.heir else self


@dataclass(eq=False)
class Person:
    id: str
    row: Row | None
    aliases: list = field(default_factory=list)

    @property
    def ids(self):
        return self.id, *self.aliases

    @property
    def inside(self):
        return bool(self.row) and self.row.role in ("host", "member")


@dataclass(eq=False)
class Night:
    table: object
    season: int
    seq: int = 0
    rows: dict = field(default_factory=dict)  # by the table's numbers: who sat down there
    big_blinds: Counter = field(default_factory=Counter)


def pick(items, index):
    return items[index % len(items)] if items else None


def net_at(table, member):
    """A tournament's winner takes every chip, even those of a player who left."""
    if not member.place:
        return member.chips - member.bought_in
    return (member.place == 1) * sum(it.bought_in for it in table.members) - member.bought_in


class ClubLife(RuleBasedStateMachine):
    """The founder stays throughout, and gives the orders. Anything can happen to the others."""

    def __init__(self, database, seen, ids):
        super().__init__()
        self.database, self.seen = database, seen
        self.new_id = lambda size: ids.randbytes(size).hex()  # a table's id decides its deals
        self.rng, self.now, self.numbers = Random(0), 1000.0, count(1)
        self.founder = Person(self.new_id(16), Row(0, "Founder", "host"))
        self.club = self.write(membership.found, self.visit(self.founder), "Club", "Founder")
        self.people, self.nights, self.season = [], [], 1

    def write(self, work, *arguments):
        with self.database.writing.begin() as connection:
            return work(connection, *arguments)

    def visit(self, person):
        return Visit(person.id, "", self.now)

    def order(self, change):
        self.write(hosting.carry_out, self.club.id, self.founder.id, change, self.now)

    def members(self):
        return [person for person in self.people if person.inside]

    def open_nights(self):
        return [it for it in self.nights if not (it.table.closed or it.table.won)]

    def send(self, night, player_id, prompt):
        """Whether the table accepted it. Some commits go in twice, as after a lost reply."""
        before = night.table
        try:
            night.table, entries = advance(before, self.now, player_id, prompt)
        except Refused:
            return False
        night.seq += len(entries)
        change = saved.change(before, night.table, entries, 0, night.seq, 1000)
        for _ in range(1 + (bool(change.ledger) and self.rng.random() < 0.3)):
            assert self.write(commits.append, [change]) == {before.id}
        deal = entries and night.table.finished
        big_blind = deal.setup.big_blind if deal else night.table.settings.blinds.big
        for old, new in zip(before.members, night.table.members, strict=False):
            night.big_blinds[new.id] += (net_at(night.table, new) - net_at(before, old)) / big_blind
        return True

    def as_host(self, night, command):
        self.send(night, night.table.members[night.table.host].player_id, command)

    def deliver_evictions(self):
        for eviction in self.write(evictions.pending):
            for night in self.nights:
                if night.table.id == eviction.table_id:
                    command = commands.Forget() if eviction.deleted else commands.Expel()
                    assert self.send(night, eviction.player_id, command)
            self.write(evictions.settle, eviction)

    def assert_unseated(self, person):
        self.deliver_evictions()
        for night in self.open_nights():
            seated = [it for it in night.table.people() if not it.leaving and not it.place]
            assert not [it for it in seated if it.player_id in person.ids]

    @initialize(seed=ANY, tournament=st.booleans())
    def begin(self, seed, tournament):
        """With a game under way, so that most runs have results to lose."""
        self.rng.seed(seed)
        for _ in range(3):
            self.join(None)
        self.open_table(0, tournament, bots=1)
        self.play(0, 10, 25)

    @rule(returning=st.none() | ANY)
    def join(self, returning):
        outside = [it for it in self.people if not it.inside]
        person = None if returning is None else pick(outside, returning)
        if person is None:
            self.people.append(person := Person(self.new_id(16), None))
        name = f"Player {chr(0x4E00 + 7 * self.rng.randrange(2000))}{len(self.people)}"
        asking = membership.ask_to_join, self.visit(person), self.club.link, name
        if person.row and person.row.role == "removed":
            with pytest.raises(Refused, match="removed"):
                self.write(*asking)
            self.order(hosting.SetRole(person.row.number, "member"))
        else:
            self.write(*asking)
            person.row = person.row or Row(next(self.numbers), name)
            person.row.name = name
        person.row.role = "member"

    @rule(who=ANY, tournament=st.booleans(), bots=st.integers(0, 1))
    def open_table(self, who, tournament, bots):
        if len(self.open_nights()) > 2:
            self.close_table(who)
        host = pick([*self.members(), self.founder], who)
        stack = 15 if tournament else 500
        choices = Choices(friends=True, tournament=tournament, stack=stack, clock=0, pace=0)
        self.now += 1
        table = open_table(self.new_id(8), NewTable(choices, "Host", bots), host.id, self.now)
        self.write(nights.add, self.club.id, host.id, table)
        self.write(tables.create, table.id, host.id, table.at, saved.snapshot(table))
        self.nights.append(night := Night(table, self.season, rows={0: host.row}))
        self.send(night, host.id, commands.Arrive())
        for other in range(2):
            self.sit(who + 1 + other, -1)

    @rule(who=ANY, where=ANY)
    def sit(self, who, where):
        person, night = pick([*self.members(), self.founder], who), pick(self.open_nights(), where)
        if night:
            known_as, name = night.table.known_as(person.ids), f"Seat {len(night.table.members)}"
            self.send(night, known_as, commands.Arrive())
            if self.send(night, known_as, commands.Sit(name)):
                night.rows.setdefault(night.table.member(known_as).id, person.row)

    @rule(where=ANY, big_blind=st.sampled_from([10, 100]), moves=st.sampled_from([4, 25]))
    def play(self, where, big_blind, moves):
        """It may stop in mid-hand."""
        if not (night := pick(self.open_nights(), where)):
            return
        if not night.table.settings.tournament:
            self.as_host(night, commands.SetBlinds(Blinds(big_blind // 2, big_blind)))
        self.as_host(night, commands.Start())
        for _ in range(moves):
            table = night.table
            if table.actor and not table.actor.leaving:
                move = commands.Play(table.turn, random_move(table.game.legal, self.rng))
                self.send(night, table.actor.player_id, move)
            elif (at := due(table)) is not None:
                self.now = max(self.now, at)
                self.send(night, "", Tick(self.rng.randbytes(32)))

    @rule(where=ANY)
    def close_table(self, where):
        if night := pick(self.open_nights(), where):
            self.as_host(night, commands.Close())

    @rule(who=ANY, how=st.sampled_from(["leave", "remove", "delete"]))
    def depart(self, who, how):
        if not (person := pick(self.members(), who)):
            return
        if how == "leave":
            self.write(membership.leave, self.visit(person), self.club.id)
        elif how == "remove":
            self.order(hosting.SetRole(person.row.number, "removed"))
        else:
            self.write(erasing.begin, self.visit(person))
            while self.write(erasing.erase_some, person.id):
                pass
            self.people.remove(person)
        person.row.role = "removed" if how == "remove" else "gone"
        self.assert_unseated(person)

    @rule(who=ANY, to=ANY)
    def give_standing(self, who, to):
        former = pick([it for it in self.people if it.row and it.row.role != "gone"], who)
        heir = pick([it for it in self.members() if it is not former], to)
        if former and heir:
            self.order(hosting.GiveStanding(former.row.number, heir.row.number))
            former.row.heir, heir.row.name, former.row = heir.row, former.row.name, None
            self.assert_unseated(former)

    @rule(who=ANY, to=ANY)
    def recover_profile(self, who, to):
        device = pick(self.members(), who)
        if not (device and (old := pick([it for it in self.people if it is not device], to))):
            return
        try:
            self.write(joining.join, self.visit(device), old.id)
        except Refused as refusal:
            if refusal.code != "join_at_one_table":
                raise
            return
        kept, other = (old.row, device.row) if old.inside else (device.row, old.row)
        if other:
            other.heir = kept
        old.row, old.aliases = kept, [*old.aliases, *device.ids]
        self.people.remove(device)

    @rule()
    def new_season(self):
        self.order(hosting.NewSeason(self.season))
        self.season += 1

    def expected(self, season, tournament):
        found = defaultdict(lambda: {"tables": set(), "wins": 0, "net": 0, "big_blinds": 0})
        for night in self.nights:
            table = night.table
            counts = table.won if tournament else table.hands and not table.settings.tournament
            for it in table.members if counts and night.season == season else ():
                if it.bought_in:
                    line = found["" if it.bot else night.rows[it.id].credited.name]
                    line["tables"].add(table.id)
                    line["wins"] += it.place == 1
                    line["net"] += net_at(table, it)
                    line["big_blinds"] += night.big_blinds[it.id]
        return sorted(
            (
                name,
                len(it["tables"]),
                it["wins"],
                it["net"],
                pytest.approx(it["big_blinds"], abs=0.06),
            )
            for name, it in found.items()
        )

    @invariant()
    def standings_are_the_ledgers(self):
        with self.database.reading.begin() as connection:
            everyone = membership.everyone(connection, self.club.id)
            inside = {it.player_id for it in everyone if it.role == "member"}
            assert inside == {person.id for person in self.members()}
            for season in {night.season for night in self.nights}:
                for tournament in False, True:
                    lines = standings.of_season(connection, everyone, season, tournament)
                    shown = [(it.name, it.tables, it.wins, it.net, it.big_blinds) for it in lines]
                    assert sorted(shown) == self.expected(season, tournament)
                    assert sum(it.net for it in lines) == 0
                    self.seen["tournament" if tournament else "cash"] += bool(lines)
                    for it in lines:
                        if it.member is not None and it.net:
                            self.seen[everyone[it.member].role] += 1


def test_standings_are_the_ledgers_whatever_happens_to_the_members(database):
    seen, ids = Counter(), Random(0)
    # Shrinking would replay thousands of commits, and outlast the time limit that a test has.
    quick = settings(max_examples=15, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(lambda: ClubLife(database, seen, ids), settings=quick)
    assert all(seen[kind] for kind in ("cash", "tournament", "member", "removed", "gone")), seen
