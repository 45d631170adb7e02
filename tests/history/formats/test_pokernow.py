import csv
import re
from collections import Counter
from datetime import datetime
from random import Random

import pytest

from omaha.history import Failed, HandHistory, Skipped
from tests.support.histories import (
    POKER_NOW,
    as_csv,
    changed,
    failure,
    log,
    log_rows,
    outcomes,
    record,
)

STACKS = (9000, 120050, 14000)
START = POKER_NOW.splitlines()[0]
GAME = "".join(changed(POKER_NOW, "#7", f"#{number}") for number in range(1, 121))
ROWS = log_rows(GAME)  # more than one batch


def short_hand(body, stacks=(200, 200, 200, 200), dealer='dealer: "D"', number=1):
    seats = " | ".join(f'#{n} "{"ABCD"[n - 1]}" ({s})' for n, s in enumerate(stacks, 1))
    moves = re.sub(r"\b([A-D])\b(?![♠♥♦♣])", r'"\1"', body).split("; ")
    start = f"-- starting hand #{number}  (No Limit Omaha Hi) ({dealer}) --"
    return "\n".join([start, f"Player stacks: {seats}", *moves, f"-- ending hand #{number} --\n"])


def test_a_hand_and_whose_it_is():
    hand = record(log())
    assert (hand.id, hand.hand.stacks, hand.names) == ("7", STACKS, ("Sami", "Omar", "Lina"))
    assert hand.hero == 1
    assert record(log(changed(POKER_NOW, "is K♠, K♥, 9♦, 8♣", "is 4♠, 4♥, 5♦, 5♣"))).hero is None


def test_all_real_omaha_hands_replay_to_the_rooms_payouts(real_hands):
    found = [o for file in real_hands.glob("pokernow/*") for o in outcomes(file.read_bytes())]
    assert Counter(o.game if isinstance(o, Skipped) else type(o) for o in found) == {
        HandHistory: 675 + 93,
        "No Limit Texas Hold'em": 1010,
    }
    assert sum(isinstance(o, HandHistory) and o.hand.setup.variant.hi_lo for o in found) == 93


def test_every_altered_real_payout_is_caught(real_hands):
    altered = (real_hands / "pokernow" / "game-8.csv").read_bytes().replace(b"cted ", b"cted 1")
    codes = [o.refusal.code for o in outcomes(altered) if not isinstance(o, Skipped)]
    assert codes == ["payout_differs"] * (142 + 33)  # high, and hi-lo


def rounded(rows):
    return [[entry, at, f"{order:.5E}".replace(".", ",")] for entry, at, order in rows]


@pytest.mark.parametrize(
    "saved",
    [
        as_csv(ROWS[::-1]),
        as_csv(sorted(ROWS)),
        as_csv(Random(1).sample(ROWS, len(ROWS))),
        as_csv(ROWS[:900] + ROWS[700:]),
        as_csv(ROWS, header=None),
        as_csv(rounded(ROWS), delimiter=";"),
        as_csv(rounded(ROWS[::-1]), delimiter=";"),
        as_csv(rounded(ROWS[710:])) + as_csv(rounded(ROWS)),
        as_csv(sorted(rounded(ROWS), key=lambda row: row[1]), delimiter="\t"),
        as_csv(
            [[n, f"{o:,}", a, e] for n, (e, a, o) in enumerate(ROWS)], ("", "Order", "At", "Entry")
        ),
        as_csv([[ROWS[0][0], ROWS[0][1], "#N/A"], *ROWS[1:]]),
        "sep=;\nFriday game;;\n;;\n" + as_csv(ROWS, delimiter=";").replace("\n", "\n;;\n"),
        "\n".join("\t".join(map(str, row)) for row in ROWS),
        "Saved on;2024-07-02 09:00:00\n\n" + as_csv(ROWS),
    ],
    ids=range(14),
)
def test_a_spreadsheet_may_sort_and_save_the_log_its_own_way(saved):
    assert outcomes(saved) == outcomes(as_csv(ROWS))
    assert len(outcomes(saved)) == 120


def test_a_row_whose_counter_was_mistyped_stays_in_its_hand():
    rows = [
        [entry, at, int(datetime.fromisoformat(at).timestamp()) * 10**5 + order % 100]
        for entry, at, order in log_rows(POKER_NOW * 2)
    ]
    right = outcomes(as_csv(rows))
    rows[6][2] -= 10**6
    assert outcomes(as_csv(rows)) == right
    assert [type(hand) for hand in right] == [HandHistory] * 2


def test_a_damaged_row_costs_only_its_hand():
    lines = as_csv(ROWS).splitlines()
    lines[30] = lines[30][:12]
    assert Counter(map(type, outcomes("\n".join(lines)))) == {HandHistory: 119, Failed: 1}


def test_a_log_cut_at_both_ends_reports_both_hands():
    found = outcomes(as_csv(ROWS[5:55]))
    assert [o.refusal.code if isinstance(o, Failed) else o.id for o in found] == [
        "hand_cut_short",
        "119",
        "hand_cut_short",
    ]


@pytest.mark.parametrize(
    "name",
    ['Omar @ b2" folds', 'a "b", c', "نجم", "-- ending hand #7 --", "Flop: x", "a) | #2", "Omar"],
)
def test_a_name_can_be_anything(name):
    hand = record(log(changed(POKER_NOW, "Lina", name)))
    assert (hand.hand.stacks, len(set(hand.names))) == (STACKS, 3)


@pytest.mark.parametrize(
    "talk",
    [
        '"Lina @ c3" says: "Omar @ b2" folds',
        'The player "folds @ x" requested a seat.',
        'Chat: hello\n"Omar @ b2" folds,2024-07-01T20:00:03.000Z,171986490000008\nbye',
        '"Lina @ c3" says: 4 more, please',
        'The admin updated the player "Lina @ c3" stack from 200.00 to 300.00.',
    ],
)
def test_other_rows_are_no_moves(talk):
    rows = log_rows(POKER_NOW)
    rows.insert(12, [talk, *rows[12][1:]])
    assert record(as_csv(rows)).hand.stacks == STACKS


@pytest.mark.parametrize(
    "start",
    [
        '-- starting hand #7 (id: x9k2)  (Pot Limit Omaha Hi) (dealer: "Lina @ c3") --',
        '-- starting hand #7 (id: x9k2)  Pot Limit Omaha Hi (dealer: "Lina @ c3") --',
        "-- starting hand #7  (Pot Limit Omaha Hi) (dead button) --",
    ],
)
def test_old_and_new_starts(start):
    assert record(log(changed(POKER_NOW, START, start))).hand.stacks == STACKS


def test_other_games_are_skipped_by_name():
    six = changed(POKER_NOW, "Omaha Hi", "Omaha 6 Hi")
    assert outcomes(log(six)) == [Skipped("7", "Pot Limit Omaha 6 Hi")]


@pytest.mark.parametrize(
    ("game", "variant"), [("5 Hi", "five"), ("5 Hi/Lo (8 or Better)", "five-hi-lo")]
)
def test_five_cards(game, variant):
    text = changed(POKER_NOW, "Omaha Hi", f"Omaha {game}", "8♦", "8♦, J♣", "8♣", "8♣, J♦")
    sami, omar = '"Sami @ a1" collected', '"Omar @ b2" collected'
    if variant == "five-hi-lo":  # A-8 makes the only low
        text = changed(text, f"{sami} 90.00", f"{sami} 45.00 from pot\n{sami} 45.00")
    history = record(log(text))
    assert (history.hand.setup.variant, history.hand.stacks) == (variant, STACKS)
    assert failure(log(changed(text, sami, omar))) == "payout_differs"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("collected 90.00", "collected 90.01", "payout_differs"),
        ('"Sami @ a1" collected', '"Lina @ c3" collected', "payout_differs"),
        ('"Sami @ a1" collected', '"Zed @ z" collected', "history_unknown_player"),
        ("A♠, A♥, 9♣, 8♦.", "A♠, A♥.", "payout_differs"),
        ("raises to 30.00", "raises to 15.00", "raise_too_small"),
        ("raises to 30.00", "raises a lot", "history_unknown_move"),
        ("-- ending", '"Lina @ c3" tipped 4.00 to "Sami @ a1"\n-- ending', "history_unknown_move"),
        ("-- ending", '"Lina @ c3" collected 4.00 from the 7-2 bounty\n-- ending', "bad_bounty"),
        ("bet of 50.00 returned", "bet, 50.00, given", "history_unknown_move"),
        ("Omaha Hi", "Omah Hi", "history_unknown_game"),
        ("♣", "?", "pokernow_suits_lost"),
    ],
)
def test_a_broken_hand_is_refused_by_its_cause(old, new, code):
    assert failure(log(changed(POKER_NOW, old, new))) == code


def test_a_better_hand_shown_after_the_end_wins_nothing():
    show = '"Sami @ a1" shows a A♠, A♥, 9♣, 8♦.\n'
    late = changed(POKER_NOW, show, "", '"Sami @ a1" collected', '"Omar @ b2" collected') + show
    assert record(log(late)).hand.stacks == (0, 129050, 14000)


def test_antes_a_straddle_and_missed_blinds():
    antes = "; ".join(f"{name} posts an ante of 1" for name in "ABCD")
    body = (
        f"{antes}; A posts a small blind of 5; B posts a big blind of 10; "
        "C posts a straddle of 20; A posts a missed big blind of 10; "
        "D posts a missing small blind of 5; D raises to 30; "
        "A folds; B folds; C folds; Uncalled bet of 10 returned to D; D collected 69 from pot"
    )
    assert record(log(short_hand(body))).hand.stacks == (189, 189, 179, 243)


@pytest.mark.parametrize("said", [" and go all in", ""])
def test_a_short_big_blind_is_filled_from_the_last_setting(said):
    setting = "The game's big blind was changed from 10 to 20.\n"
    body = f"A posts a small blind of 5; B posts a big blind of 8{said}; C calls 8"
    (short,) = outcomes(log(setting + short_hand(body, (200, 8, 200, 200))))
    assert str(short.refusal) == "A call adds 20 here, not the amount written."


@pytest.mark.parametrize(
    ("small", "limit", "stack", "moves", "pot", "big_blind"),
    [
        (5, "No", 100, "C raises to 100 and go all in; D calls 100; A folds", 208, 10),
        (5, "No", 15, "C raises to 15 and go all in; D calls 15; A folds", 38, 10),
        (2, "No", 5, "C calls 5 and go all in; D calls 5; A folds", 15, 5),
        (10, "No", 22, "C calls 22 and go all in; D raises to 50; A folds; {28}", 57, 25),
        (2, "Pot", 200, "C folds; D raises to 15; A folds; {12}", 8, 5),
        (10, "No", 15, "C raises to 15 and go all in; D calls 15; A folds", 43, 10),
        (0, "No", 7, "C calls 7 and go all in; D calls 10; A folds; {3}", 17, 10),
    ],
)
def test_a_log_may_begin_with_a_short_big_blind(small, limit, stack, moves, pot, big_blind):
    moves = re.sub(r"\{(\d+)\}", r"Uncalled bet of \1 returned to D", moves)
    body = (
        (f"A posts a small blind of {small}; " if small else "Dead Small Blind; ")
        + f"B posts a big blind of 3 and go all in; {moves}; Flop:  [2♣, 3♦, 7♥]; "
        "Turn: 2♣, 3♦, 7♥ [10♠]; River: 2♣, 3♦, 7♥, 10♠ [10♦]; D shows a A♠, A♥, 9♣, 8♦.; "
        f"D collected {pot} from pot"
    )
    hand = short_hand(body, (200, 3, stack, 200)).replace("No Limit", f"{limit} Limit")
    assert record(log(hand)).hand.setup.big_blind == big_blind


def test_a_small_raise_that_covers_everyone_is_made_the_least_raise():
    body = (
        "A posts a small blind of 5; B posts a big blind of 10; C folds; D raises to 100; "
        "A folds; B raises to 120; D folds; Uncalled bet of 20 returned to B; "
        "B collected 205 from pot"
    )
    hand = record(log(short_hand(body, (200, 500, 200, 120)))).hand
    assert hand.stacks == (195, 605, 200, 20)
    assert max(getattr(event, "to", 0) for event in hand.events) == 190


def test_a_lone_big_blind_that_nobody_calls_collects_nothing():
    body = (
        "Dead Small Blind; A posts a big blind of 10; B folds; C folds; D folds; "
        "Uncalled bet of 10 returned to A"
    )
    assert record(log(short_hand(body))).hand.stacks == (200, 200, 200, 200)


def test_hands_whose_marks_a_spreadsheet_took_for_formulas_are_each_reported():
    found = outcomes(log(re.sub(r"(?m)^--.*", "#NAME?", POKER_NOW * 3)))
    assert [outcome.refusal.code for outcome in found] == ["hand_cut_short"] * 3


@pytest.mark.parametrize(
    "start",
    [
        START[:30],
        START[:42],
        START[:-8],
        START + ",2024-07-01",
        changed(START, "(dealer", "dealer"),
        changed(START, "Hi)", "Hi"),
        changed(START, "Omaha", "Om\ufffdha"),
    ],
)
def test_a_damaged_start_is_no_other_game(start):
    (failed,) = outcomes(log(changed(POKER_NOW, START, start)))
    assert (failed.id, failed.refusal.code, failed.line) == ("7", "history_bad_header", 22)


@pytest.mark.parametrize("keeps_quotes", [True, False])
@pytest.mark.parametrize("name", ["Lina", "a;b"])
def test_a_spreadsheet_may_take_each_row_for_one_cell(name, keeps_quotes):
    lines = log(changed(POKER_NOW, "Lina", name)).splitlines()
    rows = [[line] for line in lines] if keeps_quotes else list(csv.reader(lines, delimiter=";"))
    saved = as_csv([[*row, ""][:2] for row in rows], header=None, delimiter=";")
    assert record(saved) == record(as_csv(rows, header=None, delimiter=";"))
    assert record(saved) == record("\n".join(lines))


@pytest.mark.parametrize("counter", ["1,71986E+14", "171986000000000", ""])
def test_two_equal_pots_are_both_paid_where_the_counter_is_not_exact(counter):
    body = (
        "A posts a small blind of 5; B posts a big blind of 10; C folds; D raises to 50; "
        "A calls 20 and go all in; B calls 50; Flop:  [2♣, 3♦, 7♥]; B checks; D checks; "
        "Turn: 2♣, 3♦, 7♥ [10♠]; B checks; D checks; River: 2♣, 3♦, 7♥, 10♠ [10♦]; B checks; "
        "D checks; B shows a A♠, A♥, 9♣, 8♦.; B collected 60 from pot; B collected 60 from pot"
    )
    rows = log_rows(short_hand(body, (20, 200, 200, 200)))
    saved = as_csv([[entry, rows[0][1], counter] for entry, _, _ in rows], delimiter=";")
    assert record(saved).hand.stacks == (0, 270, 200, 150)


@pytest.mark.parametrize("said", [" and go all in", ""])
def test_the_full_blind_outlasts_several_short_ones(said):
    folds = "C folds; D folds; A folds; Uncalled bet of {} returned to B; B collected 10 from pot"
    game = "".join(
        short_hand(
            f"A posts a small blind of 5; B posts a big blind of {blind}{said * (blind < 10)}; "
            + folds.format(blind - 5),
            (200, blind if blind < 10 else 200, 200, 200),
        )
        for blind in (10, 8, 7, 6)
    )
    assert [hand.hand.setup.big_blind for hand in outcomes(log(game))] == [10] * 4


def test_the_owner_is_the_same_before_and_after_logging_in():
    login = 'The player "Omar @ z9" changed the ID from b2 to z9 because authenticated login.\n'
    later = changed(POKER_NOW, "b2", "z9", "#7", "#8")
    unshown = short_hand(
        "A posts a small blind of 5; B posts a big blind of 10; A folds; "
        "Uncalled bet of 5 returned to B; B collected 10 from pot",
        (200, 200),
        "dead button",
    ).replace('"B"', '"Omar @ b2"')
    assert [hand.names[hand.hero] for hand in outcomes(log(unshown + login + later))] == [
        "Omar"
    ] * 2


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (0, 2, 4, 1, 3, 5)])
def test_a_short_stack_in_a_bomb_pot_wins_only_its_own_part_of_each_board(order):
    streets = [
        "Flop:  [3♣, 8♦, Q♥]", "Flop (second board):  [A♣, 9♥, 5♦]",
        "Turn: 3♣, 8♦, Q♥ [6♠]", "Turn (second board): A♣, 9♥, 5♦ [J♠]",
        "River: 3♣, 8♦, Q♥, 6♠ [K♦]", "River (second board): A♣, 9♥, 5♦, J♠ [7♣]",
    ]  # fmt: skip
    body = (
        "A posts a bet of 20 (bomb pot bet); B calls 5 and go all in (bomb pot bet); "
        "C calls 20 (bomb pot bet) and go all in; A shows a K♠, 4♦, 4♠, 2♠.; "
        "B shows a Q♠, Q♦, 4♣, 2♥.; C shows a A♠, A♦, 2♣, 2♦.; "
        + "; ".join(streets[at] for at in order)
        + "; B collected 8 from pot; C collected 15 from pot; C collected 22 from pot"
    )
    history = record(log(short_hand(body, (200, 5, 20), 'dealer: "C"')))
    assert history.hand.stacks == (180, 8, 37)
