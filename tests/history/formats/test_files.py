"""Files as people really have them, and as accidents leave them."""

import io
import re
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import Failed, HandHistory
from omaha.history.amounts import read_amount
from omaha.history.formats.export import export
from omaha.history.formats.files import files_in
from omaha.history.formats.parsing import read
from omaha.history.hand_history import guesses
from omaha.history.identity import key_of
from omaha.store.library.packing import to_keep, unpack
from tests.support.hands import as_seen, rngs
from tests.support.histories import (
    GGPOKER,
    OHH,
    PHH,
    POKER_NOW,
    POKERSTARS,
    WINAMAX,
    changed,
    log,
    outcomes,
    record,
)

FILES = {
    "phh": f"[1]\n{PHH}\n[2]\n{PHH}",
    "pokerstars": POKERSTARS * 2,
    "pokernow": log(POKER_NOW * 2),
    "ggpoker": GGPOKER * 2,
    "winamax": WINAMAX * 2,
    "ohh": OHH * 2,
}
SAVINGS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "utf-16 little": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "blank rows": lambda text: text.replace("\n", "\n\n").encode(),
    "title": lambda text: f"My hands, [July]\n\n{text}".encode(),
    "pasted": lambda text: ("  " + text.replace("\n", "\xa0\n")).encode(),
    "fenced": lambda text: f"```text\n{text}```\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", FILES)
def test_each_way_of_saving_gives_the_same_hands(kind, saving):
    text = FILES[kind].replace("Sami", "Écho").replace("Lina", "نجم")
    assert [type(outcome) for outcome in outcomes(text)] == [HandHistory, HandHistory]
    assert outcomes(SAVINGS[saving](text)) == outcomes(text)


@pytest.mark.parametrize("kind", ["phh", "pokerstars", "ggpoker", "winamax", "ohh"])
@pytest.mark.parametrize(
    ("name", "page"),
    [
        *((name, "Windows-1252") for name in ("Zoé Müller", "José", "François")),
        *((name, "Windows-1256") for name in ("علي", "ليلى", "نجم الليل")),
    ],
)
def test_a_windows_code_page_is_read_and_named(kind, name, page):
    text = FILES[kind].replace("Sami", name).replace("Cèdre", "Nice")
    (file,) = files_in(io.BytesIO(text.encode(page)))
    assert (list(file), file.encoding) == (outcomes(text), page)
    assert [page in note for note in guesses("ar", file.encoding, file.assumed_rake)] == [True]


@pytest.mark.parametrize("encodings", [("utf-16", "utf-8"), ("utf-8", "utf-16")])
def test_a_file_that_is_only_partly_utf_16_is_refused_as_such(encodings):
    (file,) = files_in(io.BytesIO(b"".join(map(GGPOKER.encode, encodings))))
    assert (list(file), file.refusal.code) == ([], "history_mixed_encodings")


def test_a_damaged_byte_moves_no_chip_and_the_guess_that_it_causes_is_reported():
    (file,) = files_in(io.BytesIO(WINAMAX.encode() + b"\xff\n" + WINAMAX.encode()))
    assert [(it.hand, it.currency) for it in file] == [(record(WINAMAX).hand, "EUR")] * 2
    assert file.encoding.startswith("Windows-")


def test_hands_that_have_lost_their_line_breaks_are_reported():
    one_line = (POKERSTARS * 3).replace("\n", " ").replace("PokerStars", "Cedar")
    found = outcomes(f"{POKERSTARS}{one_line}\n\n{POKERSTARS}")
    assert [type(outcome) for outcome in found] == [HandHistory, Failed, HandHistory]


def test_the_encoding_is_that_of_the_whole_file():
    text = POKERSTARS * 100 + changed(POKERSTARS, "Sami", "علي")
    assert outcomes(text.encode("cp1256"))[-1].names[0] == "علي"


@pytest.mark.parametrize("page", ["cp1252", "latin-1"])
@pytest.mark.parametrize("sign", ["€", "£", "₹", "\ufffd"])
@pytest.mark.parametrize("kind", FILES)
def test_a_file_saved_again_in_the_wrong_encoding_pays_the_same(kind, sign, page):
    text = FILES[kind].replace("Sami", "Zoé").replace("$", sign)
    garbled = outcomes(text.encode("utf-8-sig").decode(page))
    assert [hand.hand for hand in garbled] == [hand.hand for hand in outcomes(text)]
    assert garbled[0].names[0] == "ZoÃ©"


def test_an_accent_is_spelled_one_way():
    assert record(changed(POKERSTARS, "Sami", "Zoe\u0301")).names[0] == "Zoé"


def test_a_long_run_of_carriage_returns_loses_no_hand():
    assert len(outcomes(POKERSTARS + "\r" * 300_000 + POKERSTARS)) == 2


@pytest.mark.parametrize(
    "text",
    ["1200.5", "$1,200.50", "1.200,50 €", "1 200,50€", "CHF 1'200.50", "US$1200.50", "١٬٢٠٠٫٥٠"],
)
def test_amounts_with_separators_and_signs(text):
    assert read_amount(text, 2) == 120050
    assert record(POKERSTARS.replace("$1200.50", text)).hand == record(POKERSTARS).hand
    assert record(log(POKER_NOW.replace("1200.50", text))).hand == record(log()).hand


@pytest.mark.parametrize("text", ["", "-5", "1.200.50", "0.125", "1e3", "12,34,5", "9" * 40])
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(Refused):
        read_amount(text, 2)


@pytest.mark.parametrize("kind", ["phh", "pokerstars", "ggpoker", "winamax", "ohh"])
def test_the_first_hand_comes_before_the_file_is_read(kind):
    stream = io.BytesIO(FILES[kind].encode() * 1000)
    assert isinstance(next(read(stream)), HandHistory)
    assert stream.tell() < len(stream.getvalue()) / 10


@pytest.mark.parametrize("kind", FILES)
def test_progress_rises_to_the_size_of_the_file(kind):
    content = (log(POKER_NOW * 200) if kind == "pokernow" else FILES[kind] * 200).encode()
    told = [0]
    at_each_hand = [told[-1] for _ in read(io.BytesIO(content), told.append)]
    assert all(before <= after for before, after in pairwise(told))
    assert at_each_hand[0] < len(content) / 2
    assert told[-1] == pytest.approx(len(content))


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("filler", [" ", "1", '"', "(", "[", "1/", ": calls 1", '#1 "'])
@pytest.mark.timeout(60)
def test_long_runs_of_one_sign_take_no_pattern_into_a_hang(kind, filler):
    lines = FILES[kind].splitlines()
    for size in (1_800, 150_000):
        run = filler * (size // len(filler))
        stuffed = [f"{line[:cut]}{run}{line[cut:]}," for line in lines[:12] for cut in (1, 22)]
        found = outcomes("\n".join([FILES[kind], *stuffed]))
        assert any(isinstance(outcome, HandHistory) for outcome in found)


def damaged(content, rng):
    lines = content.split(b"\n")
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    line = lines[at]
    start = rng.randint(0, len(line))
    end = rng.randint(start, min(len(line), start + rng.choice([1, 4, 400])))
    junk = [rng.randbytes(3), b"", b"0", b"9" * 30, b'"', b"'''", b"[", b"-", b".5", b"\xd9\xa3"]
    match rng.randrange(6):
        case 0:
            del lines[at]
        case 1:
            lines.insert(other, line)
        case 2:
            lines[at], lines[other] = lines[other], line
        case 3:
            lines[at:] = [line[:start]]
        case _:
            lines[at] = line[:start] + rng.choice(junk) + line[end:]
    return b"\n".join(lines)


def damaged_often(content, rng):
    for _ in range(rng.randint(1, 4)):
        content = damaged(content, rng) or b" "
    return content


def assert_clear(refusal, lang):
    message = refusal.message(lang)
    assert message.strip()
    assert "\n" not in message


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=250)
@given(rng=rngs)
def test_a_damaged_file_gets_a_result_or_a_clear_error(kind, rng):
    lang = rng.choice(["ar", "en", "fr"])
    found, refusal = attempt(outcomes, damaged_often(FILES[kind].encode(), rng))
    if refusal:
        assert refusal.code in (
            "history_no_hands",
            "history_unknown_format",
            "history_mixed_encodings",
        )
        assert_clear(refusal, lang)
    for outcome in found or ():
        if isinstance(outcome, Failed):
            assert outcome.line > 0
            assert_clear(outcome, lang)
        elif isinstance(outcome, HandHistory):
            hand, view = outcome.hand, outcome.without_folded_cards()
            assert sum(hand.stacks) + hand.pot + sum(outcome.rakes) == sum(hand.setup.stacks)
            row = to_keep(outcome)
            kept = unpack(row.body, row.view.viewpoint)
            assert as_seen(kept.hand) == as_seen(hand)
            assert replace(kept, hand=hand, id=view.id) == replace(view, key=key_of(outcome))
            _, refusal = attempt(export, outcome, rng.choice(["phh", "pokerstars", "ohh"]), "1")
            assert not refusal or refusal.code.startswith("export_")


def attempt(work, *arguments):
    try:
        return work(*arguments), None
    except Refused as refusal:
        return None, refusal


def counters(content):
    """A log's row that is given another good counter is in another hand, and nothing says so."""
    text = re.sub(r"[ .']", "", content.decode(errors="replace"))
    return set(re.findall(r"(?<!\d)\d{15}(?!\d)", text))


def three_hands(kind):
    """A file in three pieces, each of which holds one hand."""
    if kind == "phh":
        return [f"[{number}]\n{PHH}" for number in (1, 2, 3)]
    if kind != "pokernow":
        one = FILES[kind][: len(FILES[kind]) // 2]
        return [changed(one, "501", str(number)) for number in (1, 2, 3)]
    rows = log("".join(changed(POKER_NOW, "#7", f"#{n}") for n in (1, 2, 3))).splitlines(True)
    size = POKER_NOW.count("\n")
    return ["".join(part) for part in (rows[: size + 1], rows[size + 1 : -size], rows[-size:])]


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=250)
@given(rng=rngs)
def test_the_hands_around_a_damaged_one_survive(kind, rng):
    before, middle, after = (piece.encode() for piece in three_hands(kind))
    first, _, last = outcomes(before + middle + after)
    # The lines that divide the hands are spared: without one, two hands are one damaged hand.
    top, *inner, bottom = middle.strip().split(b"\n")
    spoilt = b"\n".join([top, damaged_often(b"\n".join(inner), rng), bottom, b"\n"])
    assume(counters(spoilt) <= counters(middle))
    found = outcomes(before + spoilt + after)
    # A stray byte may change the encoding that is found, and with it how names are spelled.
    played = [(it.id, it.hand, it.currency) for it in found if isinstance(it, HandHistory)]
    assert (first.id, first.hand, first.currency) in played
    assert (last.id, last.hand, last.currency) in played
    assert len(found) >= 3
