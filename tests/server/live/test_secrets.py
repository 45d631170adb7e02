"""Everything that leaves the server over a long game, searched for what must not leave it."""

import base64
import json
import re
from random import Random

from omaha.cards import names
from omaha.server.web.guard import player_id_of
from tests.support.player import Player, friends, play, random_move
from tests.support.server import NO_LIMITS, Server
from tests.support.stored import stored_deals

CARD = re.compile(r'"([2-9TJQKA][cdhs])"')
HANDS = 60


def may_see(record, player_id, hand):
    """From the stored deck and the public moves so far, which `hand` gives."""
    holes = [names(hole) for hole in record.holes]
    allowed = (
        set(holes[record.player_ids.index(player_id)]) if player_id in record.player_ids else set()
    )
    allowed |= set(names(record.hand.board[: len(hand["boards"][0])]))
    live = [n for n, player in enumerate(hand["players"]) if not player["folded"]]
    if len(live) > 1 and hand["to_act"] is None:
        with_chips = sum(not hand["players"][n]["all_in"] for n in live)
        if len(hand["boards"][0]) == 5 or with_chips <= 1:
            allowed.update(*(holes[n] for n in live))
    return allowed


def leaks(messages, player_id, records):
    found, hand = set(), None
    for message in messages:
        hand = message["table"]["hand"] if "table" in message else hand
        allowed = may_see(records[hand["number"]], player_id, hand) if hand else set()
        found |= set(CARD.findall(json.dumps(message))) - allowed
    return found


def test_nobody_is_sent_a_card_that_they_may_not_see(tmp_path):
    with Server(tmp_path, *NO_LIMITS, "--log-level=debug") as server:
        host, *_ = players = friends(server, "Ann", "Bob", "Cy", start=False, stack=200)
        viewers = [*players, Player(server).connect(host.table_id)]
        host.do("add_bot")
        host.do("start")
        play(viewers, until=lambda: host.finished(HANDS), choose=random_move(Random(1)))
        last = host.do("close")["seq"]
        records = stored_deals(server, host.table_id)
        hands = {n: record.seen_by("") for n, record in records.items()}
        unopposed = [seen.hand for seen in hands.values() if seen and len(seen.hand.live) == 1]
        assert 0 < len(unopposed) < HANDS

        for viewer in viewers:
            player_id = player_id_of(viewer.token)
            viewer.wait(lambda v=viewer: v.seq >= last)
            assert leaks(viewer.received, player_id, records) == set()
            with viewer.http() as http:
                download = http.get(f"/api/tables/{host.table_id}/deals.json").json()
            shown = {m["proof"]["deal"]: m["proof"] for m in viewer.received if m.get("proof")}
            assert download["deals"][:HANDS] == [shown[n + 1] for n in range(HANDS)]

    everything = json.dumps([viewer.received for viewer in viewers]) + server.log
    keys = [record.shuffle.secret for record in records.values()]
    secrets = [key.hex() for key in keys] + [base64.b64encode(key).decode() for key in keys]
    secrets += [text for v in viewers for text in (v.token, player_id_of(v.token))]
    assert [secret for secret in secrets if secret in everything] == []
    assert "node_started" in server.log
    assert not CARD.search(server.log)
    assert host.table_id not in server.log
    assert host.token.encode() not in (tmp_path / "omaha.sqlite").read_bytes()
    # The search can fail: one player's messages are full of cards that another may not see.
    assert leaks(host.received, player_id_of(players[1].token), records)
