"""A pure table with a clock and people around it, for driving it as a server would."""

from random import Random

from omaha.rules import Move
from omaha.store.bodies import TABLE
from omaha.table import commands
from omaha.table.names import BOT_NAMES
from omaha.table.opening import Choices, NewTable, open_table
from omaha.table.timing import Tick, advance, due
from omaha.table.views.own import own_view
from omaha.table.views.table import public_view


class Evening:
    """The first name is the host's. Each person's `player_id` is their name with a prefix."""

    def __init__(self, *people, bots=0, start=True, seed=0, **settings):
        self.rng, self.now = Random(seed), 1000.0
        self.log, self.records = [], []
        request = NewTable(Choices(**{"friends": True, **settings}), people[0], bots)
        self.table = open_table("table", request, player_id(people[0]), self.now)
        self.do(people[0], commands.Arrive())
        for name in people[1:]:
            self.join(name)
        if start:
            self.do(people[0], commands.Start())

    def do(self, name, command):
        self.table, entries = advance(self.table, self.now, player_id(name), command)
        self.log += entries
        if entries and self.table.finished:
            self.records.append(self.table.finished)

    def join(self, name, seat=None):
        self.do(name, commands.Arrive())
        self.do(name, commands.Sit(name, seat))

    def tick(self):
        """Let time pass to the next deadline."""
        self.now = max(self.now, due(self.table))
        self.do("", Tick(self.rng.randbytes(32)))

    def deal(self):
        """Wait until the next hand has its cards."""
        number = self.table.hands + 1
        while not (self.table.deal and self.table.deal.number == number):
            self.tick()

    def play(self, *moves):
        """Make these moves, each for whoever is to act, then wait for the next turn or the end."""
        for move in moves:
            self.wait_for_turn()
            self.move(move)
        self.wait_for_turn()

    def move(self, move):
        self.do(self.table.actor.name, commands.Play(self.table.turn, move))

    def wait_for_turn(self):
        while self.table.game and not self.table.actor:
            self.tick()

    def fold_hand(self):
        while self.table.game:
            self.play(Move("fold"))

    def member(self, name):
        return self.table.member(player_id(name))

    def own(self, name):
        return own_view(self.table, player_id(name))

    @property
    def public(self):
        return public_view(self.table)

    @property
    def posts(self):
        """The forced bets of the hand, as {name: kind}."""
        deal = self.table.deal
        return {deal.players[post.player].name: post.kind for post in deal.setup.posts}

    def set_chips(self, **chips):
        for name, amount in chips.items():
            self.table = self.table.with_member(self.member(name), chips=amount, bought_in=amount)

    def restored(self):
        """The table as it comes back from storage."""
        return TABLE.read(TABLE.write(self.table))


def player_id(name):
    return f"bot:{name}" if name in BOT_NAMES else name and f"token-of-{name}"
