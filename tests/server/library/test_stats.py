"""Stats, leaks, filters and notes, on both databases."""

import pytest

from omaha.history.notes import HandNote
from tests.support.histories import POKERSTARS, changed, import_file, record
from tests.support.library import leaks, listed, stats, tamper

DEALT = "Dealt to Omar [Ks Kh 9d 8c]"
NOTE = 'ملاحظة """\n[2]\n\n\nPokerStars Hand #9: <b>\u2028\x7f\\ =SUM(A1)'


def numbered(number, *changes):
    return changed(POKERSTARS, "#501", f"#{number}", "20:15:00", f"20:{number:02}:00", *changes)


@pytest.fixture
def evening(me):
    """Omar loses twice from the big blind, Sami wins with aces, and Lina folds a full house."""
    others = "Dealt to Sami [As Ah 9c 8d]", "Dealt to Lina [Th Tc 7c 7d]"
    hands = numbered(1), numbered(2), numbered(3, DEALT, others[0]), numbered(4, DEALT, others[1])
    file = import_file(me, "".join(hands))["collection"]["id"]
    for name in ("Omar", "Sami", "Lina"):
        me.post("/api/hands/names", json={"name": name, "own": True}).raise_for_status()
    return file


def numbers(http, **query):
    return sorted(int(hand["summary"]["number"]) for hand in listed(http, **query)["hands"])


@pytest.mark.usefixtures("evening")
def test_a_filter_chooses_the_same_hands_for_the_list_and_the_figures(me):
    third = record(numbered(3)).at.timestamp()
    for query, due in (
        ({}, [1, 2, 3, 4]),
        ({"range": "AA,TT"}, [3, 4]),
        ({"range": "KK+", "position": "big_blind"}, [1, 2]),
        ({"position": "button"}, [4]),
        ({"since": third}, [3, 4]),
        ({"before": third, "seats": "3-6", "variant": "high", "format": "cash"}, [1, 2]),
        ({"seats": "2"}, []),
        ({"variant": "hi-lo"}, []),
        ({"against": "bots"}, []),
    ):
        assert numbers(me, **query) == due
        assert stats(me, **query)["stats"]["results"]["hands"] == len(due)
    for text in ("AA,,", "@set"):
        assert me.get("/api/hands", params={"range": text}).status_code == 400


@pytest.mark.usefixtures("evening")
def test_a_leak_leads_to_the_hands_that_make_it_up(me):
    found = leaks(me)
    assert found["hands"] == 4
    for leak in found["marks"]["leaks"]:
        hands = listed(me, verdict="mistake", street=leak["street"], kind=leak["kind"])["hands"]
        assert 0 < len(hands) <= leak["errors"]
    folded = next(leak for leak in found["marks"]["leaks"] if leak["slip"] == "tight")
    assert numbers(me, street=folded["street"], kind=folded["kind"]) == [4]
    assert sorted(numbers(me, verdict="sound") + numbers(me, verdict="mistake")) == [1, 2, 3, 4]
    costs = [look["blinds"] for look in found["looks"]]
    assert costs == sorted(costs, reverse=True)


def test_each_game_has_its_own_leaks(me):
    """The same top set is folded to a small bet in high, and in hi-lo."""
    lina = DEALT, "Dealt to Lina [Th Tc 7c 7d]"
    import_file(me, numbered(1, *lina) + numbered(2, *lina, "Omaha Pot", "Omaha Hi/Lo Pot"))
    found = leaks(me)
    folds = [leak for leak in found["marks"]["leaks"] if leak["slip"] == "tight"]
    assert (found["hands"], found["no_advice"]) == (2, 0)
    assert sorted((leak["game"], leak["errors"]) for leak in folds) == [("hi-lo", 1), ("high", 1)]


def test_hands_without_stats_get_them_and_a_deleted_one_leaves_the_figures(server, me, evening):
    before = stats(me)
    assert before["stats"]["all_ins"] == 3
    tamper(server, "DELETE FROM hand_stats")
    assert stats(me) == before
    me.delete(f"/api/hands/{listed(me)['hands'][0]['id']}")
    assert stats(me, collection=evening)["stats"]["results"]["hands"] == 3


def test_a_note_stays_text_in_both_formats_and_comes_back_from_phh(me, stranger, evening):
    path = f"/api/hands/{listed(me)['hands'][0]['id']}"
    me.post(f"{path}/note", json={"text": NOTE}).raise_for_status()
    me.post(f"{path}/note", json={"starred": True}).raise_for_status()
    assert me.post(f"{path}/note", json={"text": "x" * 2001}).status_code == 400
    assert numbers(me, starred=True) == numbers(me, noted=True) == [4]
    assert record(me.get(f"{path}/export").text).note == HandNote(True, NOTE)
    link = me.post(f"{path}/share", json={"with_cards": True}).json()["token"]
    assert "SUM" not in stranger.get(f"/api/review/shared/{link}").raise_for_status().text

    for to in ("pokerstars", "phh"):
        text = me.get("/api/hands/export", params={"to": to, "collection": evening}).text
        assert "ملاحظة" in text
        report = import_file(stranger, text)
        assert (report["collection"]["hands"], report["failed"]) == (4, 0)
    notes = [hand["note"] for hand in listed(stranger, noted=True)["hands"]]
    assert notes == [{"starred": True, "text": NOTE}]


@pytest.mark.parametrize("lang", ["ar", "fr"])
def test_a_filter_that_makes_no_sense_is_refused_in_the_users_language(me, lang):
    for query in ("seats=1", "owner=%00"):
        reply = me.get(f"/api/hands?{query}&lang={lang}")
        message = reply.json()["error"]["message"]
        assert (reply.status_code, query[:5] in message) == (400, True)
        assert not any(raw in message for raw in ("Expected", "regex", "["))


def test_a_stranger_gets_none_of_it(me, stranger, evening):
    hand = listed(me)["hands"][0]["id"]
    for path in ("", "/opponents", "/leaks", "/progress"):
        assert stranger.get(f"/api/stats{path}?collection={evening}").status_code == 404
    assert stranger.get("/api/stats/opponents").json()["opponents"] == []
    assert stranger.get(f"/api/hands/{hand}/neighbours").status_code == 404
    assert stranger.post(f"/api/hands/{hand}/note", json={"starred": True}).status_code == 404
