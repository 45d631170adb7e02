"""A client that plays over a real socket, as a page does, and keeps all that it was sent.

host = Player(server)
table = host.open(friends=True)        # opens a table, and connects to it
guest = Player(server).connect(table)
guest.do("sit", name="Bob")            # returns the ack; `send` and `reply` do it in two steps
host.do("start")
play([host, guest], until=lambda: host.finished(3))
"""

import json
import secrets
import time
from contextlib import suppress
from hashlib import sha256
from itertools import count
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from omaha.server.web.guard import COOKIE


class Player:
    def __init__(self, server, lang="en", token=None):
        self.server = server
        self.lang = lang
        self.token = token or secrets.token_urlsafe(32)
        self.received = []
        self.socket = None
        self._ids = count(1)
        self._replies = {}
        self._seeds = {}

    def http(self):
        client = self.server.visitor(self.lang)
        client.cookies.set(COOKIE, self.token)
        return client

    def open(self, name="Ann", bots=None, **settings):
        body = {"settings": {"pace": 0, **settings}, "name": name, "bots": bots}
        with self.http() as http:
            response = http.post("/api/tables", json=body)
        assert response.status_code == 201, response.text
        return self.connect(response.json()["id"]).table_id

    def dial(self, table_id, **options):
        """Open the socket, without waiting for the table."""
        self.close()
        self.table_id = table_id
        self.table = self.you = self.rail = self.proof = None
        self.seq, self.away, self._committed = 0, False, None
        self.socket = connect(
            f"ws://{urlsplit(self.server.url).netloc}/api/tables/{table_id}/socket?lang={self.lang}",
            additional_headers={"cookie": f"{COOKIE}={self.token}"},
            legacy=True,
            **{"proxy": None, "max_queue": None, "close_timeout": 0.2, **options},
        )
        return self

    def connect(self, table_id=None, **options):
        return self.dial(table_id or self.table_id, **options).wait(lambda: self.table)

    def close(self):
        if self.socket:
            self.socket.close()

    def send(self, command, /, **fields):
        number = next(self._ids)
        self.socket.send(json.dumps({"id": number, "command": {"type": command, **fields}}))
        return number

    def reply(self, number):
        self.wait(lambda: number in self._replies)
        return self._replies.pop(number)

    def do(self, command, /, **fields):
        reply = self.reply(self.send(command, **fields))
        assert reply["type"] != "refused", reply
        return reply

    def refused(self, command, /, **fields):
        """The code with which the command was refused."""
        reply = self.reply(self.send(command, **fields))
        assert reply["type"] == "refused", reply
        return reply["error"]["code"]

    def move(self, kind, to=0):
        self.wait(lambda: self.turn)
        return self.do("play", turn=self.turn["number"], move={"kind": kind, "to": to})

    @property
    def turn(self):
        return self.you and self.you["turn"]

    @property
    def hand(self):
        return self.table and self.table["hand"]

    def finished(self, hands):
        return bool(self.hand) and self.hand["number"] + self.hand["over"] > hands

    def wait(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            self.read(deadline - time.monotonic())
        return self

    def wait_closed(self):
        """Read to the end, and return the close code."""
        with suppress(ConnectionClosed):
            self.wait(lambda: False)
        return self.socket.close_code

    def drain(self):
        with suppress(TimeoutError):
            while True:
                self.read(0)

    def read(self, seconds):
        message = json.loads(self.socket.recv(seconds))
        self.received.append(message)
        if message["type"] == "update":
            self._update(message)
        elif message["type"] == "storage":
            self.away = message["away"]
        elif "id" in message:
            self._replies[message["id"]] = message

    def _update(self, message):
        for part in ("seq", "table", "you", "rail", "proof"):
            setattr(self, part, message.get(part, getattr(self, part)))
        proof = message.get("proof")
        with suppress(ConnectionClosed):  # the next read reports it
            if proof and proof["stage"] == "offered" and proof["player"] is not None:
                self._committed = None
                if seed := self._seeds.get(proof["parties"][proof["player"]]["commitment"]):
                    self.send("reveal_seed", deal=proof["deal"], seed=seed)
            if self.you["seat"] is not None and not self._committed:
                seed = secrets.token_hex(32)
                self._committed = sha256(seed.encode()).hexdigest()
                self._seeds[self._committed] = seed
                self.send("commit_seed", commitment=self._committed)


def to_act(players):
    """The player whose turn it is, once all is stored and seen, and the others."""
    play(players, until=lambda: any(player.turn for player in players))
    for player in players:
        player.do("pre_action", hand=0, board=0, bet=0)  # changes nothing, and its ack comes last
    actor = next(p for p in players if p.you["player"] == p.hand["to_act"])
    return actor, [player for player in players if player is not actor]


def check_or_call(turn):
    return {"kind": "call" if turn["call"] else "check"}


def random_move(rng):
    def choose(turn):
        roll = rng.random()
        if roll < 0.2 and turn["call"]:
            return {"kind": "fold"}
        if roll > 0.8 and turn["sizes"]:
            return {"kind": "raise", "to": rng.choice(list(turn["sizes"].values())[:3])}
        return check_or_call(turn)

    return choose


def play(players, until, choose=check_or_call, on_ack=None, seconds=90):
    """Let each player move when it is their turn. `on_ack` is given each stored move."""
    deadline = time.monotonic() + seconds
    while not until():
        assert time.monotonic() < deadline, "the game did not get there"
        for player in players:
            with suppress(TimeoutError):
                player.read(0.002)
            player.drain()
            if player.you["may_take_chips"] and player.hand and not _chips(player):
                player.reply(player.send("take_chips"))
            if player.turn and not until():
                command = {"turn": player.turn["number"], "move": choose(player.turn)}
                reply = player.reply(player.send("play", **command))
                if reply["type"] == "ack" and on_ack:
                    on_ack(player, command, reply["seq"])


def _chips(player):
    return player.rail["ledger"][player.you["member"]]["chips"]


def friends(server, *names, start=True, **settings):
    """Players seated at a new table; the first is its host."""
    players = [Player(server) for _ in names]
    table = players[0].open(names[0], friends=True, **settings)
    for player, name in zip(players[1:], names[1:], strict=True):
        player.connect(table).do("sit", name=name)
    if start:
        players[0].do("start")
    return players
