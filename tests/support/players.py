"""Profiles and clubs, as their pages ask for them."""

from contextlib import contextmanager

from tests.support.player import Player, play, random_move


def ask(player, method, path, **body):
    with player.http() as http:
        return http.request(method, path, json=body if method == "POST" else None)


def get(player, path):
    return ask(player, "GET", path).raise_for_status().json()


def post(player, path, **body):
    return ask(player, "POST", path, **body).raise_for_status().json()


def refusal(response):
    return response.json()["error"]["code"]


def sync(player, device="", **change):
    return post(player, "/api/me", device=device, change=change)


def other_device(player):
    device = Player(player.server)
    post(device, "/api/me/restore", code=post(player, "/api/me/code")["code"])
    return device


def sign_out(player, device):
    ask(player, "DELETE", f"/api/me/devices/{sync(device)['device']}").raise_for_status()


def finish(players):
    """Close the table once its hand is over."""
    players[0].do("close", wait=True)
    play(players, lambda: all(player.table["status"] == "closed" for player in players))


class Club:
    """The first of the names founds it, and the others join."""

    def __init__(self, server, *names, name="Fridays"):
        self.players = {own: Player(server) for own in names}
        self.host = self.players[names[0]]
        self.link = post(self.host, "/api/clubs", name=name, own_name=names[0])["link"]
        for own in names[1:]:
            post(self.players[own], f"{self.path}/membership", name=own)

    @property
    def path(self):
        return f"/api/clubs/{self.link}"

    def inside(self, query=""):
        return get(self.host, self.path + query)["inside"]

    def order(self, kind, /, **fields):
        self.link = post(self.host, self.path, change={"type": kind, **fields})["link"]

    def nets(self, kind="cash", query=""):
        return {line["name"]: line["net"] for line in self.inside(query)[kind]}

    @contextmanager
    def table(self, *names, bots=0, **settings):
        players = [self.players[name] for name in names]
        settings = {"pace": 0, "clock": 0, "seats": 8, "coach": "off", **settings}
        opened = post(
            players[0], "/api/tables", club=self.link, name=names[0], bots=bots, settings=settings
        )
        for player, name in zip(players, names, strict=True):
            player.connect(opened["id"])
            if player is not players[0]:
                player.do("sit", name=name)
        players[0].do("start")
        yield players
        for player in players:
            player.close()

    def night(self, rng, *names, **settings):
        """Two hands or so at a new table. Gives its ledger."""
        with self.table(*names, **settings) as players:
            play(players, lambda: players[0].finished(2), random_move(rng))
            finish(players)
            return {row["name"]: row["net"] for row in players[0].rail["ledger"]}
