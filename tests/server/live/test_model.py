"""A stored table beside a plain model, while pages press every button over a bad connection.

Messages take the server's own way, from their text to the log and back to the views. Only time is
ours, so that clocks run out and levels end at once.
"""

from collections import Counter
from contextlib import closing
from functools import partial
from itertools import product
from random import Random
from typing import get_args

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from omaha.bots import Habits, levels_for
from omaha.errors import Refused
from omaha.rules import Posted, RanTwice
from omaha.server.live.messages import Sent, read_message
from omaha.store import commits, engines, leases, saved, tables
from omaha.store.database import open_database
from omaha.table import commands
from omaha.table.opening import Choices, NewTable, open_table
from omaha.table.timing import Tick, advance, due, next_step_at
from omaha.table.views.own import own_view, proof_for
from omaha.table.views.questions import bot_question, viewer_question
from omaha.table.views.rail import rail_view
from omaha.table.views.table import public_view
from omaha.variants import Variant
from tests.support.buttons import any_house, buttons

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")
STACK = 60
# How often a button is pressed, against 1 for the others: an evening is mostly play.
WEIGHTS = {
    "Close": 0.1, "Chat": 0.3, "SetPicture": 0.3, "MakeHost": 0.5,
    "Leave": 0.3, "Remove": 0.3, "SitOut": 0.3, "Pause": 0.3, "Start": 10, "Sit": 4,
    "Play": 8, "PreAction": 8, "Vote": 20, "PostBlind": 6, "RevealSeed": 6, "TakeChips": 3,
    "ComeBack": 4, "Linger": 12, "NextHand": 12, "Straddle": 2,
}  # fmt: skip


class Model:
    """What the buttons have promised, in plain values. It hears of each obeyed command once."""

    def __init__(self, table):
        self.settings = table.settings
        self.chat = []
        self.paused = False
        self.removed = set()
        self.straddlers = set()
        self.will_post = {}  # name -> what the button said
        self.will_pay = {}  # likewise, for a move in advance

    def hear(self, name, command, own):
        match command:
            case commands.Chat(text):
                self.chat.append((name, text))
            case commands.Pause(paused):
                self.paused = paused
            case commands.SetBlinds(blinds):
                self.settings = replace(self.settings, blinds=blinds)
            case commands.SetGame(game, pot_limit, house):
                self.settings = replace(self.settings, game=game, pot_limit=pot_limit, house=house)
            case commands.SetCoach(coach):
                self.settings = replace(self.settings, coach=coach)
            case commands.SetWatcherChat(on):
                self.settings = replace(self.settings, watcher_chat=on)
            case commands.Straddle(on):
                (self.straddlers.add if on else self.straddlers.discard)(name)
            case commands.PostBlind(post, amount):
                self.will_post[name] = amount if post else 0
            case commands.PreAction(kind=kind):
                self.will_pay[name] = own.owed if kind == "call" else 0
            case commands.Remove(member):
                self.removed.add(member)


class Page:
    """It holds one command at a time, with the view that was on screen when it was chosen."""

    def __init__(self, name, number):
        self.name, self.id, self.count = name, f"{number:016x}", 0
        self.waiting = None
        self.obeyed = False


class StoredTable(RuleBasedStateMachine):
    def __init__(self, connection, seen, kind, game):
        super().__init__()
        self.connection, self.id, self.seen = connection, "table", seen
        self.kind, self.game = kind, game

    @initialize(seed=st.integers(0, 2**32))
    def open(self, seed):
        self.rng = rng = Random(f"{seed} {self.kind} {self.game}")
        self.now, self.seq, game = 1000.0, 0, self.game
        tournament, late = self.kind == "tournament", rng.randrange(3)
        choices = Choices(
            seats=rng.choice([3, 5, 6]), stack=STACK, game=game, pot_limit=rng.random() < 0.3,
            house=any_house(rng, tournament), friends=self.kind != "alone", tournament=tournament,
            hands_per_level=2, minutes_per_level=rng.randrange(2), late_levels=late,
            reentries=min(late, 1), watcher_chat=rng.random() < 0.5, clock=rng.choice([0, 20]),
            bot_level=rng.choice(levels_for(game)[:3]), coach="advice",
        )  # fmt: skip
        self.table = open_table(self.id, NewTable(choices, "Ann", 1), "Ann", self.now)
        self.model = Model(self.table)
        tables.create(self.connection, self.id, "Ann", self.now, saved.snapshot(self.table))
        self.epoch = leases.claim(self.connection, self.id, "node")
        self.pages = [Page(name, number) for number, name in enumerate(("Ann", *NAMES))]
        self.store("", commands.Resume(NAMES))
        for page in self.pages[2 : rng.randint(3, 5)]:
            self.press_on_a_good_line(page, commands.Sit)

    def teardown(self):
        """The id goes into the shuffle, so a failure repeats only if each table has the same."""
        self.connection.rollback()

    # The server

    def store(self, name, prompt, receipt=None):
        before = self.table
        table, entries = advance(before, self.now, name, prompt, receipt)
        if entries:
            self.seq += len(entries)
            change = saved.change(before, table, entries, self.epoch, self.seq, 10_000)
            assert commits.append(self.connection, [change]) == {self.id}
        self.table = table
        return entries

    def views(self, name):
        table = self.table
        return public_view(table), own_view(table, name), rail_view(table), proof_for(table, name)

    def take_step(self):
        """Let time pass to the next deadline."""
        self.now = max(self.now, due(self.table))
        before, question = self.table, bot_question(self.table)
        if question and next_step_at(before) <= self.now:
            move = question.answer((Habits(),) * len(before.deal.players), self.rng.getrandbits(32))
            entries = self.store(question.player_id, move)
        else:
            entries = self.store("", Tick(self.rng.randbytes(32)))
        assert entries, "a deadline came, and nothing happened"
        self.check_steps(before, entries)

    # The pages

    def press(self, page, only=object):
        view, own, *rest = self.views(page.name)
        offered = [
            it for it in buttons(page.name, view, own, *rest, self.rng) if isinstance(it, only)
        ]
        if page.waiting or not offered or page.name not in self.table.present:
            return False
        weights = [WEIGHTS.get(type(it).__name__, 1) for it in offered]
        if view.status == "paused":
            weights = [20 if isinstance(it, commands.Pause) else 1 for it in offered]
        [command] = self.rng.choices(offered, weights)
        page.count += 1
        page.waiting, page.obeyed = (Sent(command, page.count, page.id), own), False
        return True

    def deliver(self, page):
        """Return the refusal, if there is one."""
        sent, own = page.waiting
        sent, before = read_message(msgspec.json.encode(sent).decode(), 4096), self.table
        try:
            entries = self.store(page.name, sent.command, sent.receipt)
        except Refused as refusal:
            assert not page.obeyed, "what was done was reported as lost"
            self.seen["refused"] += 1
            return refusal
        assert bool(entries) != page.obeyed, "it was done twice, or never"
        self.seen[type(sent.command).__name__ if entries else "sent again"] += 1
        if entries:
            page.obeyed = True
            self.model.hear(page.name, sent.command, own)
            self.check_button(page.name, sent.command, own, before)
            self.check_steps(before, entries)
        return None

    def press_on_a_good_line(self, page, only=object):
        if self.press(page, only):
            refusal = self.deliver(page)
            assert refusal is None, f"{page.waiting[0].command} was offered, and refused"
            page.waiting = None

    # What may happen

    @rule(rounds=st.integers(3, 10))
    def press_buttons(self, rounds):
        for _ in range(rounds):
            self.press_on_a_good_line(self.rng.choice(self.pages))
            self.play_on(1)
        host = self.table.members[self.table.host].player_id
        self.press_on_a_good_line(self.pages[1 + NAMES.index(host)])

    @rule(arrives=st.booleans())
    def press_as_the_line_drops(self, arrives):
        """Either the command is lost, or its answer is."""
        for page in self.rng.sample(self.pages, 3):
            only = self.rng.choice([object, commands.Play | commands.PreAction | commands.Vote])
            if self.press(page, only) and arrives:
                assert self.deliver(page) is None
        self.play_on(self.rng.randrange(6))
        if self.rng.random() < 0.7:
            self.send_again()

    @rule()
    def send_again(self):
        for page in self.pages:
            if page.waiting:
                self.deliver(page)
                page.waiting = None

    @rule(steps=st.integers(4, 12))
    def play_on(self, steps):
        for _ in range(steps):
            turn = self.table.turn
            for page in self.rng.sample(self.pages, 5):
                needed = commands.Play | commands.Vote | commands.Start | commands.RevealSeed
                self.press_on_a_good_line(page, needed)
            self.press_on_a_good_line(self.pages[0], commands.NextHand | commands.Linger)
            if turn == self.table.turn and due(self.table):
                self.take_step()

    @rule(seconds=st.sampled_from([1, 25, 70]))
    def think(self, seconds):
        until = self.now + seconds
        while (at := due(self.table)) is not None and at <= until:
            self.take_step()
        self.now = until

    @rule(name=st.sampled_from(NAMES))
    def come_or_go(self, name):
        before, here = self.table, name in self.table.present
        self.check_steps(before, self.store(name, commands.Depart() if here else commands.Arrive()))

    @rule()
    def kill_and_restart(self):
        loaded, seq = saved.load_table(self.connection, self.id)
        self.epoch = leases.claim(self.connection, self.id, "node")
        assert (replace(loaded, finished=self.table.finished), seq) == (self.table, self.seq)
        self.table = loaded
        self.check_steps(loaded, self.store("", commands.Resume(NAMES)))

    @invariant()
    def the_coach_answers(self):
        for name in self.rng.sample(NAMES, 1):
            if chances := viewer_question(self.table, name, "chances"):
                assert abs(sum(filter(None, chances.answer().chances)) - 1) < 1e-6
            if question := viewer_question(self.table, name, "coach"):
                hand = question.view.hand
                facts = question.facts()
                if question.view.player in hand.live and not hand.over:
                    assert facts.start or facts.made_hand
                    self.seen[f"coach in {hand.setup.variant}"] += 1
                if question.wants_advice:
                    advice, no_advice = question.advice()
                    assert (advice is None) != (no_advice is None)

    # What a button says is what it does

    def check_button(self, name, command, own, before):
        """`own` is what the page showed, and `before` the table that the command found."""
        table, was = self.table, before.member(name)
        member = table.member(name)
        match command:
            case commands.Play(_, move):
                acted = table.deal.game.hand.events[len(before.game.hand.events)]
                said = {"call": own.turn.call, "raise": move.to - own.turn.put_in}
                assert (acted.move, acted.amount) == (move, said.get(move.kind, 0))
            case commands.TakeChips():
                assert member.wants_chips or member.chips == STACK
            case commands.Sit():
                assert (member.seat is not None, member.leaving) == (True, False)
                assert (was and was.bought_in and not was.place) or member.chips == STACK
            case commands.Leave():
                assert member.seat is None or member.leaving
            case commands.SitOut() | commands.ComeBack():
                assert member.sitting_out == isinstance(command, commands.SitOut)
            case commands.AddBot():
                assert len(table.seated()) == len(before.seated()) + 1
            case commands.MakeHost(heir):
                assert table.host == heir
            case commands.CallBombPot():
                assert public_view(table).bomb_pot_next
            case commands.Close():
                assert table.closed or (table.closing and table.game)
            case commands.Remove(other) if before.members[other].seat is not None:
                removed = table.members[other]
                left = [it for it in before.seated() if it.chips and not it.place]
                if before.tournament_on and before.members[other] in left and len(left) > 1:
                    assert removed.place == len(left)
                if len(left) > 1:
                    assert removed.seat is None or before.dealt_in(removed)
            case commands.Vote(_, yes) if not yes:
                assert table.deal.game.hand.events == before.deal.game.hand.events

    def check_steps(self, before, entries):
        """What the table does by itself takes no more than a button said."""
        table, model = self.table, self.model
        steps = [type(entry.command) for entry in entries]
        self.seen.update(step.__name__ for step in steps if step in get_args(commands.TimedStep))
        if commands.Offer in steps:
            self.check_offer(table.offer or table.deal)
        if before.actor and (commands.AutoMove in steps or commands.TimeOut in steps):
            acted = table.deal.game.hand.events[len(before.game.hand.events)]
            assert acted.amount <= model.will_pay.pop(before.actor.name, 0)
        if table.finished:
            model.will_pay.clear()
            for event in table.finished.events:
                if isinstance(event, Posted | RanTwice):
                    self.seen[getattr(event, "kind", "ran twice")] += 1
            self.seen["double board"] += table.finished.setup.boards == 2

    def check_offer(self, deal):
        model, setup = self.model, deal.setup
        assert (setup.variant, setup.pot_limit) == (model.settings.game, model.settings.pot_limit)
        assert model.settings.tournament or deal.blinds == model.settings.blinds
        for player in deal.players:
            assert player.bot in (None, *levels_for(setup.variant))
            assert player.bot or player.member not in model.removed
        for post in setup.posts:
            player = deal.players[post.player]
            if post.kind == "extra_blind" and not player.bot:
                assert post.amount <= model.will_post.pop(player.name)
            assert post.kind != "straddle" or player.name in model.straddlers

    @invariant()
    def the_views_show_the_model(self):
        view, rail, model = public_view(self.table), rail_view(self.table), self.model
        assert view.settings == model.settings
        assert [(line.name, line.text) for line in rail.chat] == model.chat[-50:]
        assert (view.status == "paused") == model.paused or view.status in ("won", "closed")
        for name in NAMES:
            if (
                (own := own_view(self.table, name)).posting
                and own.seat is not None
                and not own.removed
            ):
                assert model.will_post[name] >= view.settings.blinds.big
        assert sum(row.net for row in rail.ledger) == 0
        assert all(row.bought_in >= STACK for row in rail.ledger)
        if view.status == "won":
            self.seen["won"] += 1
            places = sorted(row.place for row in rail.ledger)
            assert all(place == places.index(place) + 1 for place in places)

    @invariant()
    def no_countdown_stands_at_zero(self):
        view = public_view(self.table)
        shown = [
            view.tournament and view.tournament.rises_at,
            view.tournament and view.tournament.ends_at,
            view.poll and view.poll.ends,
            view.clock and self.table.present and view.clock.bank_ends,
        ]
        assert all(ends > self.now - 0.1 for ends in shown if ends)


def test_a_table_does_what_its_buttons_say_and_each_thing_once(database_url):
    address, seen = engines.parse_address(database_url), Counter()
    engine = engines.writing_engine(address)
    with open_database(address), closing(engine.connect()) as connection:
        for kind, game in product(("cash", "tournament", "alone"), Variant):
            run_state_machine_as_test(
                partial(StoredTable, connection, seen, kind, game),
                settings=settings(
                    max_examples=2 if kind == "alone" else 6,
                    stateful_step_count=60,
                    phases=["generate"],
                ),
            )
    engine.dispose()
    every = [it.__name__ for it in get_args(commands.ClientCommand | commands.TimedStep)]
    every.remove("EndTournament")  # the last bust usually ends it without a step of its own
    every += [
        "won",
        "sent again",
        "refused",
        "straddle",
        "extra_blind",
        "ran twice",
        "double board",
    ]
    every += [f"coach in {game}" for game in Variant]
    assert [it for it in every if not seen[it]] == [], seen
