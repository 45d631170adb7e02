"""A library beside a plain model of it, through any order of what a user can do.

Reconciling goes one hand at a time here, and stops wherever the next step cuts in, so that choices,
deletions and joins meet each other half done.
"""

import io
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from omaha.history.notes import NO_NOTE
from omaha.review.stats import add_up
from omaha.server.library.jobs import write_many
from omaha.server.library.reader import Order, pieces_of
from omaha.store.belongings import joining
from omaha.store.database import open_database
from omaha.store.engines import parse_address
from omaha.store.library import collections, editing, hands, owners, reconciling, stats, views
from omaha.store.library.collections import Batch, Quota
from omaha.store.library.selection import Selection
from omaha.store.players.devices import Visit
from tests.support.histories import zipped

NAMES = ["Ann", "Bob", "Cy", "Dan"]
CARDS = ["AsAh9c8d", "KsKh9d8c", "QsQh6c5d"]
SPANS = [(0, 1), (1, 2, 3), (3, 4), (0, 2, 4), (0, 1, 2, 3, 4), (2,)]  # the deals of a file
OWNERS = [None, "Ann", None, "Bob", "Cy"]

names, devices, picks = st.sampled_from(NAMES), st.integers(0, 2), st.integers(0, 99)
logs = st.tuples(st.sampled_from(SPANS), st.sampled_from(OWNERS))
clock = count(1)


def seated(deal):
    return [NAMES[(deal + seat) % 4] for seat in range(3)]


def net(deal, name):
    """The button takes the blinds, which are different in each deal."""
    return 10**deal * [-1, -2, 3][seated(deal).index(name)]


def text_of(deal, owner):
    players, blind = seated(deal), 10**deal
    dealt = [
        f"d dh p{at + 1} {CARDS[at] if it == owner else '????????'}"
        for at, it in enumerate(players)
    ]
    return f"""[{deal}]
variant = "NO"
antes = [0, 0, 0]
blinds_or_straddles = [{blind}, {2 * blind}, 0]
min_bet = {2 * blind}
starting_stacks = [900000, 900000, 900000]
players = {players}
actions = {[*dealt, f"p3 cbr {6 * blind}", "p1 f", "p2 f"]}
year = 2024
month = 7
day = 1
time = 20:1{deal}:00
"""


@dataclass
class File:
    says: dict  # for each deal, the owners that its copies give
    chosen: str | None = None
    chosen_at: int = 0


@dataclass
class Model:
    """It keeps no history: a deal's owner follows from the files and names that are there now."""

    player_id: str
    files: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)  # and when each was given
    starred: set = field(default_factory=set)

    def deals(self):
        return sorted({deal for file in self.files.values() for deal in file.says})

    def owner(self, deal):
        files = [file for file in self.files.values() if deal in file.says]
        for file in sorted(files, key=lambda file: -file.chosen_at):
            if file.chosen in seated(deal):
                return file.chosen
        said = sorted({name for file in files for name in file.says[deal]} & set(seated(deal)))
        own = [name for name in said or seated(deal) if name in self.names]
        return max(own, key=self.names.get) if own else next(iter(said), None)

    def forget_lost_stars(self):
        self.starred &= set(self.deals())


class Libraries(RuleBasedStateMachine):
    def __init__(self, opened):
        super().__init__()
        self.opened = opened
        self.ids = [f"device-{next(clock)}" for _ in range(3)]
        self.models = [Model(device) for device in self.ids]

    def do(self, work, *arguments):
        with self.opened.database.writing.begin() as connection:
            return work(connection, *arguments)

    def add_file(self, model, content, says):
        player_id, file = model.player_id, f"file-{next(clock)}"
        self.do(collections.start_file, player_id, file, "", "127.0.0.1", 0)
        order = Order(Path(), "", False, None, self.do(views.names_of, player_id))
        for rows, report in pieces_of(io.BytesIO(content), order):
            assert (report.failed, report.stopped_by) == (0, None)
            batch = Batch(rows, None, order.own_names)
            self.do(collections.add_imported, player_id, file, batch, 0, Quota(10**6, 10**6))
        self.do(collections.report, file, "", True, 0)
        model.files[file] = File(says)

    def pick(self, device, number):
        """A library that has files, and one of them."""
        model = next(it for it in self.models[device:] + self.models if it.files)
        return model, list(model.files)[number % len(model.files)]

    def libraries(self):
        return {model.player_id: model for model in self.models}.values()

    def any_file(self):
        return any(model.files for model in self.models)

    def listed(self, model):
        found, unreadable = self.do(hands.page, Selection(model.player_id), 0, 99)
        assert not unreadable
        return found[::-1]

    @initialize(rng=st.randoms(use_true_random=True))
    def first_files(self, rng):
        """Libraries that already overlap, with a choice and a star each."""
        for device in range(3):
            for _ in range(rng.randint(1, 3)):
                self.import_file(device, [(rng.choice(SPANS), rng.choice(OWNERS))])
            self.choose(device, rng.randrange(9), rng.choice([*NAMES, ""]), wait=False)
            self.star_or_delete_hand(device, rng.randrange(9), star=True)
        self.check()

    @rule(device=devices, logs=st.lists(logs, min_size=1, max_size=2))
    def import_file(self, device, logs):
        """One log, or an archive of two."""
        says = {}
        for deals, owner in logs:
            says |= {deal: {owner, *says.get(deal, ())} for deal in deals}
        texts = ["".join(text_of(it, owner) for it in deals) for deals, owner in logs]
        content = zipped({f"{at}.phhs": text for at, text in enumerate(texts)})
        self.add_file(self.models[device], content if texts[1:] else texts[0].encode(), says)

    @precondition(any_file)
    @rule(device=devices, number=picks, name=st.sampled_from([*NAMES, ""]), wait=st.booleans())
    def choose(self, device, number, name, wait):
        model, file = self.pick(device, number)
        chosen, now = model.files[file], next(clock)
        self.do(owners.choose, model.player_id, file, name, now)
        before, chosen.chosen, chosen.chosen_at = chosen.chosen, name, now
        if all(other.chosen != before for other in model.files.values()):
            model.names.pop(before, None)
        if name:
            model.names[name] = now
        if wait:
            self.check()

    @rule(device=devices, name=names, own=st.booleans())
    def claim(self, device, name, own):
        model, now = self.models[device], next(clock)
        self.do(owners.claim, model.player_id, name, own, now)
        model.names.pop(name, None)
        if own:
            model.names[name] = now

    @precondition(any_file)
    @rule(device=devices, number=picks)
    def delete_file(self, device, number):
        model, file = self.pick(device, number)
        self.do(editing.begin_deletion, model.player_id, file)
        while self.do(editing.delete_some, model.player_id, file, 2):
            pass
        del model.files[file]
        model.forget_lost_stars()

    @precondition(any_file)
    @rule(device=devices, number=picks, star=st.booleans())
    def star_or_delete_hand(self, device, number, star):
        model, _ = self.pick(device, number)
        if found := self.listed(model):
            hand = found[number % len(found)]
            deal = model.deals()[number % len(found)]
            if star:
                self.do(editing.annotate, model.player_id, hand.id, True, None)
                model.starred.add(deal)
                return
            self.do(editing.delete_hand, model.player_id, hand.id)
            for file in model.files.values():
                file.says.pop(deal, None)
            model.forget_lost_stars()

    @precondition(any_file)
    @rule(device=devices, into=devices, to=st.sampled_from(["phh", "pokerstars", "ohh"]))
    def download_and_import(self, device, into, to):
        model, _ = self.pick(device, 0)
        self.finish(model)
        if bodies := self.do(hands.bodies, Selection(model.player_id), None, 99):
            text, left_out = write_many([(str(it.id), it, NO_NOTE) for it in bodies], to, "en")
            assert not left_out
            says = {it: {model.owner(it)} for it in model.deals()}
            self.add_file(self.models[into], text.encode(), says)

    @rule(device=devices, along=st.integers(1, 2))
    def join(self, device, along):
        former, model = self.models[device], self.models[device - along]
        self.do(joining.join, Visit(self.ids[device], "", 0), model.player_id)
        model.files |= former.files
        model.starred |= former.starred
        model.names |= {it: max(at, model.names.get(it, 0)) for it, at in former.names.items()}
        self.models = [model if it is former else it for it in self.models]

    @rule(device=devices, steps=st.integers(1, 4))
    def settle_a_little(self, device, steps):
        for _ in range(steps):
            self.do(reconciling.reconcile_some, self.models[device].player_id)

    @rule()
    def restart(self):
        """A new node knows only what is stored, and does what it finds due."""
        self.opened.again()
        self.check()

    @invariant()
    def every_hand_and_file_is_listed_once_at_every_moment(self):
        for model in self.libraries():
            assert self.do(hands.count, Selection(model.player_id)) == len(model.deals())
            files = {it.id: it.hands for it in self.do(collections.all_of, model.player_id)}
            assert files == {file: len(it.says) for file, it in model.files.items()}
            if not self.do(reconciling.is_due, model.player_id):
                self.compare(model)

    def compare(self, model):
        whose = {deal: model.owner(deal) for deal in model.deals()}
        due = [(name and net(deal, name), deal in model.starred) for deal, name in whose.items()]
        assert [(it.summary.net, it.note.starred) for it in self.listed(model)] == due

    def finish(self, model):
        while self.do(reconciling.reconcile_some, model.player_id):
            pass

    def check(self):
        for player_id in self.do(reconciling.players_due):
            while self.do(reconciling.reconcile_some, player_id):
                pass
        for model in self.libraries():
            self.compare(model)
            whose = {deal: model.owner(deal) for deal in model.deals()}
            for name in set(whose.values()) - {None}:
                records, *_ = self.do(stats.own_records, Selection(model.player_id, owners=(name,)))
                total = sum(net(deal, name) for deal in whose if whose[deal] == name)
                assert add_up(records).points[-1].net == total

    def teardown(self):
        self.check()


class Opened(ExitStack):
    def __init__(self, address):
        super().__init__()
        self.address = parse_address(address)
        self.again()

    def again(self):
        self.close()
        self.database = self.enter_context(open_database(self.address))


def test_any_order_gives_the_models_hands_and_totals(database_url, monkeypatch):
    monkeypatch.setattr(reconciling, "AT_ONCE", 1)
    quick = settings(
        max_examples=20,
        stateful_step_count=12,
        derandomize=True,
        phases=[Phase.generate],  # shrinking a failure takes minutes
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with Opened(database_url) as opened:
        run_state_machine_as_test(lambda: Libraries(opened), settings=quick)
