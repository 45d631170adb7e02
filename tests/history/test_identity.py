"""Which hands are the same hand."""

import pytest

from omaha.history.formats.export import export
from omaha.history.identity import fingerprint
from omaha.history.library import to_keep
from omaha.history.packing import unpack
from omaha.server.library.jobs import write_one
from tests.support.histories import PHH, POKERSTARS, changed, log, record

FOLDED = PHH[: PHH.index('"p1 cc"')] + '"p1 f", "p2 f"]\n'
DAY = "year = 2024\nmonth = 7\nday = 1\n"
HANDS = {
    "undated": PHH,
    "folded cards": FOLDED,
    "a date alone": FOLDED + DAY + 'time_zone = "Asia/Beirut"\n',
    "dated": FOLDED + DAY + "time = 20:15:00\n",
    "odd names": changed(PHH, "Sami", "Sami: folds") + 'table = "Ann\'s"\n',
    "pokerstars": POKERSTARS,
    "watched": changed(POKERSTARS, "Dealt to Omar [Ks Kh 9d 8c]\n", ""),
    "pokernow": log(),
}


@pytest.mark.parametrize("player", ["", "Omar", "Lina"])
@pytest.mark.parametrize("to", ["phh", "pokerstars"])
@pytest.mark.parametrize("kind", HANDS)
def test_a_hand_is_known_again_for_any_viewer_and_after_any_export(kind, to, player):
    hand = record(HANDS[kind])
    kept = to_keep(hand, player)
    downloaded = record(write_one(unpack(kept.body), to, "1-2"))
    converted = record(export(hand, to, "1-2"))
    once_more = record(export(downloaded, "pokerstars" if to == "phh" else "phh", "x"))
    again = [to_keep(same).fingerprint for same in (hand, downloaded, converted, once_more)]
    assert again == [kept.fingerprint] * 4


def test_hands_that_only_run_alike_stay_apart_even_after_an_export():
    texts = [
        FOLDED,
        f"[2]\n{FOLDED}",
        changed(FOLDED, "AsAh9c8d", "AsAh9c7d"),
        changed(FOLDED, "Sami", "Nour"),
        FOLDED + 'table = "Oak"',
        FOLDED + DAY,
        FOLDED + changed(DAY, "day = 1", "day = 2"),
        HANDS["a date alone"] + "hand = 2",
        HANDS["a date alone"] + "hand = 3",
        HANDS["dated"],
        changed(HANDS["dated"], "20:15", "20:16"),
    ]
    hands = [record(text) for text in texts]
    exported = [record(export(hand, "pokerstars", "")) for hand in hands]
    assert len(set(map(fingerprint, hands))) == len(set(map(fingerprint, exported))) == len(texts)


def test_a_key_copied_to_another_hand_does_not_merge_them():
    key = '_key = "123456789012345"'
    assert fingerprint(record(PHH + key)) != fingerprint(record(FOLDED + key))


def test_a_hand_keeps_its_number_where_that_is_enough():
    assert record(export(record(POKERSTARS), "pokerstars", "")).id == "501"
    assert "_key" not in export(record(PHH), "phh", "1")


@pytest.mark.parametrize("to", ["phh", "pokerstars"])
def test_a_shared_hand_does_not_tell_its_key_which_is_made_from_cards(to):
    kept = unpack(to_keep(record(FOLDED), "Sami").body)
    imported = unpack(to_keep(record(write_one(kept, to, "1"))).body)
    assert kept.key in repr(imported)
    assert kept.key not in repr(imported.shared(with_own_cards=False))
