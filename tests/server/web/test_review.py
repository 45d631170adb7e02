import re

import pytest

from tests.support.histories import PHH, POKERSTARS, import_file
from tests.support.server import NO_LIMITS, Server

UNCALLED = POKERSTARS[: POKERSTARS.index("Lina: raises")] + (
    "Lina: folds\nSami: folds\nUncalled bet ($5) returned to Omar\nOmar collected $10 from pot\n"
    "*** SUMMARY ***\nTotal pot $10 | Rake $0\n\n\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("review"), *NO_LIMITS) as running:
        yield running


@pytest.fixture
def http(server):
    with server.visitor() as visitor:
        yield visitor


def keep(http, text):
    import_file(http, text)
    return http.get("/api/hands").json()["hands"][0]


def cards_in(response):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', response.raise_for_status().text))


def test_a_hand_comes_with_its_odds_and_the_coach(http):
    path = f"/api/review/hands/{keep(http, POKERSTARS)['id']}"
    replay = http.get(path).json()["replay"]
    assert len(http.get(f"{path}/odds").json()["then"]) == len(replay["frames"])
    judged = [replay["events"][d["event"]] for d in http.get(f"{path}/coach").json()["decisions"]]
    assert [(move["player"], move["kind"]) for move in judged] == [
        (1, "call"),
        (1, "bet"),
        (1, "bet"),
    ]


def test_taking_a_players_place_shows_no_folded_card(http):
    folding = PHH[: PHH.index('"p1 cc"')] + '"p1 f", "p2 f"]\n'
    path = f"/api/review/hands/{keep(http, folding)['id']}"
    assert cards_in(http.get(path, params={"player": 0})) == {"Qs", "Qh", "6c", "5d"}
    assert http.get(f"{path}/coach", params={"player": 0}).json()["decisions"] == []
    assert len(http.get(f"{path}/coach", params={"player": 2}).json()["decisions"]) == 1
    assert http.get(path, params={"player": 3}).json()["replay"]["hero"] is None


def test_a_hand_that_has_an_owner_is_seen_from_no_other_place(http):
    path = f"/api/review/hands/{keep(http, POKERSTARS)['id']}"
    assert http.get(path, params={"player": 0}).json()["replay"]["hero"] == 1


def test_nobody_else_gets_a_hand(server, http):
    hand = keep(http, POKERSTARS)
    paths = [f"hands/{hand['id']}{part}" for part in ("", "/odds", "/coach")]
    paths += [f"hands/{10**30}", "shared/x", "shared/x/odds"]
    with server.visitor() as stranger:
        assert {stranger.get(f"/api/review/{path}").status_code for path in paths} == {404}


@pytest.mark.parametrize("with_cards", [False, True])
def test_a_link_shows_unshown_cards_and_their_odds_only_by_choice(server, http, with_cards):
    share = f"/api/hands/{keep(http, UNCALLED)['id']}/share"
    link = "/api/review/shared/" + http.post(share, json={"with_cards": with_cards}).json()["token"]
    with server.visitor() as friend:
        assert cards_in(friend.get(link)) == ({"Ks", "Kh", "9d", "8c"} if with_cards else set())
        odds = friend.get(f"{link}/odds").json()
        assert any(odds["then"] + odds["hindsight"]) == with_cards
        http.delete(share)
        assert friend.get(link).status_code == 404
