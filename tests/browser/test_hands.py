"""The pages under /hands, used as a player would."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits_width, text_of
from tests.support.histories import GGPOKER, PHH, POKERSTARS, changed, record
from tests.support.reviews import RUN_TWICE
from tests.support.table_page import against_bots, cards_in

HOSTILE = "<img src=x onerror=alert(1)> " + "طويل" * 8


def numbered(number, *changes):
    return changed(POKERSTARS, "#501", f"#{number}", "20:15:00", f"20:{number:02}:00", *changes)


def import_file(page, text, name="evening.txt"):
    page.goto("/hands/import")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_test_id("files").set_input_files(file)
    expect(page.get_by_test_id("import")).to_have_attribute("data-done", "true")


def open_hand(page, text):
    import_file(page, text)
    page.get_by_test_id("open").click()
    page.get_by_test_id("hand").first.click()
    expect(page.get_by_test_id("now")).to_be_visible()


def cards(locator):
    return locator.locator("[data-card]")


def test_a_file_is_imported_and_its_hand_stepped_through_and_downloaded(desk):
    open_hand(desk, POKERSTARS)
    now, board = desk.get_by_test_id("now"), cards(desk.get_by_test_id("board"))
    expect(cards(desk.get_by_test_id("hole"))).to_have_count(4)
    expect(desk.get_by_test_id("seat-1")).to_contain_text("1,190.50")

    desk.get_by_test_id("replay-forward").click()
    expect(now).to_contain_text("Lina raises to 30")
    desk.keyboard.press("ArrowRight")
    expect(desk.get_by_test_id("coach")).to_contain_text("Your turn")
    desk.keyboard.press("ArrowRight")
    expect(desk.get_by_test_id("judgement")).to_contain_text(re.compile(r"calling 20\b(?!\.0)"))
    expect(desk.get_by_test_id("odds")).to_contain_text("the 2 unseen hands")
    assert_accessible(desk)

    desk.keyboard.press("3")
    expect(board).to_have_count(4)
    expect(cards(desk.get_by_test_id("seat-0"))).to_have_count(0)
    desk.get_by_test_id("hindsight").check()
    expect(cards(desk.get_by_test_id("seat-0"))).to_have_count(4)
    expect(desk.get_by_test_id("odds")).to_contain_text("the one unseen hand")

    desk.get_by_test_id("street-river").click()
    desk.get_by_test_id("replay-play").click()
    expect(now).to_contain_text("Sami wins 88.50")
    expect(now).to_contain_text("rake of 2.50")
    assert_accessible(desk)

    desk.get_by_test_id("download").click()
    expect(desk.get_by_role("dialog")).to_contain_text("Only four-card pot-limit high is standard")
    for to in ("phh", "pokerstars", "ohh"):
        with desk.expect_download() as download:
            desk.get_by_test_id(f"format-{to}").get_by_role("link").click()
        again = record(download.value.path().read_bytes())
        assert again.hand.stacks == record(POKERSTARS).hand.stacks


def test_the_report_says_what_became_of_every_hand(desk):
    holdem = numbered(2, "Omaha Pot Limit", "Hold'em No Limit", " 9d 8c", "", " 9c 8d", "")
    underpaid = numbered(3, "Omar collected $59", "Omar collected $58")
    import_file(desk, numbered(1) + numbered(1) + holdem + underpaid)
    report = desk.get_by_test_id("report")
    for said in ("1 hand is kept", "1 hand came a second time", "1 hand of Hold'em", "line"):
        expect(report).to_contain_text(said)
    expect(report).to_contain_text("payout differs")
    assert_accessible(desk)

    desk.get_by_test_id("delete").click()
    desk.get_by_test_id("confirm").click()
    expect(desk.get_by_test_id("import")).to_have_count(0)
    desk.get_by_test_id("back").click()
    expect(desk.get_by_role("heading", name="No hands yet")).to_be_visible()


def test_a_dropped_file_that_holds_no_hands_is_refused_with_its_cause(desk):
    desk.goto("/hands")
    expect(desk.get_by_test_id("go-import")).to_be_visible()
    files = desk.evaluate_handle(
        """() => {
            const files = new DataTransfer();
            files.items.add(new File(["milk, eggs"], "shopping.txt"));
            return files;
        }"""
    )
    desk.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(desk.get_by_test_id("import")).to_contain_text("neither PHH")


def test_the_list_is_paged_and_filtered_and_leads_to_the_figures(desk):
    won = numbered(45, "Dealt to Omar [Ks Kh 9d 8c]", "Dealt to Sami [As Ah 9c 8d]")
    folded_set = numbered(44, "Dealt to Omar [Ks Kh 9d 8c]", "Dealt to Lina [Th Tc 7c 7d]")
    import_file(desk, "".join(map(numbered, range(1, 44))) + folded_set + won)
    desk.get_by_test_id("open").click()
    rows = desk.get_by_test_id("hand")
    expect(rows).to_have_count(40)
    assert_accessible(desk)
    desk.get_by_test_id("next-page").click()
    expect(rows).to_have_count(5)
    desk.goto("/hands?page=9")
    expect(rows).to_have_count(5)
    desk.get_by_test_id("filter-won").click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("+58.50")

    desk.get_by_test_id("figures").click()
    expect(desk.get_by_test_id("net")).to_contain_text("−43.00")
    desk.get_by_text("Not counted").click()
    for at in range(3):
        desk.get_by_test_id("is-me").nth(at).click()
        expect(desk.get_by_test_id("rate-entered")).to_contain_text(f"of {43 + at}")
    expect(desk.get_by_test_id("game")).to_have_attribute("data-done", "true")
    assert text_of(desk.get_by_test_id("net")) == "−44.50"
    assert text_of(desk.get_by_test_id("fair")) != "−44.50"
    expect(desk.get_by_test_id("rate-entered")).to_contain_text("45 of 45")
    assert_accessible(desk)
    desk.get_by_role("slider").press("ArrowLeft")
    expect(desk.get_by_test_id("net")).to_contain_text("−103.00")

    desk.get_by_test_id("look").first.click()
    expect(desk.get_by_test_id("coach")).to_contain_text(re.compile("Mistake|Blunder"))


def test_a_leak_leads_to_its_hand_and_on_to_the_calculator(phone):
    folded_set = numbered(2, "Dealt to Omar [Ks Kh 9d 8c]", "Dealt to Lina [Th Tc 7c 7d]")
    import_file(phone, numbered(1) + folded_set)
    phone.goto("/hands/figures?position=button")
    expect(phone.get_by_test_id("leaks")).to_have_attribute("data-done", "true")
    assert_fits_width(phone)
    assert_accessible(phone)
    leak = phone.get_by_test_id("leak").first
    expect(leak.get_by_test_id("leak-practice")).to_have_attribute("href", re.compile("kind="))
    leak.get_by_test_id("leak-hands").tap()
    expect(phone.get_by_test_id("hand")).to_have_count(1)
    filtered = phone.url
    phone.get_by_test_id("hand").tap()
    expect(phone.get_by_test_id("judgement")).to_be_visible()

    phone.get_by_test_id("star").tap()
    phone.get_by_test_id("write-note").tap()
    phone.get_by_test_id("note-text").fill(HOSTILE)
    phone.get_by_test_id("save-note").tap()
    expect(phone.get_by_test_id("note")).to_have_text(HOSTILE)
    phone.get_by_test_id("back").tap()
    expect(phone).to_have_url(filtered)
    expect(phone.get_by_test_id("hand")).to_contain_text(HOSTILE)
    assert_fits_width(phone)

    phone.get_by_test_id("hand").tap()
    expect(phone.get_by_test_id("judgement")).to_be_visible()
    board = "".join(cards_in(phone.get_by_test_id("board")))
    phone.get_by_test_id("calculator").tap()
    expect(phone.get_by_test_id("equity").first).to_contain_text(re.compile(r"\d"))
    expect(phone.get_by_test_id("odds-hand")).to_have_count(3)  # as when Lina chose to fold
    assert cards_in(phone.get_by_test_id("odds-hand").first) == ["Th", "Tc", "7d", "7c"]
    assert "".join(cards_in(phone.get_by_test_id("odds-board"))) == board

    phone.go_back()
    phone.get_by_test_id("replay-forward").tap()
    expect(phone.get_by_test_id("calculator")).to_have_attribute(
        "href", re.compile("dead=ThTc7d7c")
    )


def test_back_from_the_calculator_returns_to_the_step(desk):
    open_hand(desk, POKERSTARS)
    desk.keyboard.press("3")
    step = desk.get_by_role("slider").input_value()
    desk.get_by_test_id("calculator").click()
    expect(desk.get_by_test_id("odds-hand")).to_have_count(3)
    assert cards_in(desk.get_by_test_id("odds-hand").first) == ["Ks", "Kh", "9d", "8c"]
    desk.go_back()
    expect(desk.get_by_role("slider")).to_have_value(step)
    assert step != "0"
    desk.get_by_test_id("delete").click()
    expect(desk.get_by_role("dialog")).to_contain_text("Your note and star on it go too")


@pytest.mark.parametrize("lang", ["ar", "fr"])
def test_a_phone_shows_the_whole_blind_in_a_replays_heading(visit, lang):
    open_hand(phone := visit(PHONE, lang), POKERSTARS)
    stakes = phone.locator(".replayer-title p")
    expect(stakes).to_contain_text("USD")
    assert stakes.evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(phone.get_by_test_id("replay-forward")).to_be_in_viewport()


def test_a_time_with_no_zone_is_shown_as_written_wherever_one_is(visit):
    open_hand(page := visit(timezone_id="Asia/Tokyo"), GGPOKER)
    written = f"{record(GGPOKER).at:%I:%M}".lstrip("0")
    expect(page.locator("time")).to_contain_text(written)
    page.get_by_test_id("back").click()
    expect(page.get_by_test_id("hand")).to_contain_text(written)


def test_a_tap_chooses_the_reading_of_a_range_that_has_two(desk):
    import_file(desk, POKERSTARS)
    desk.goto("/hands")
    desk.get_by_test_id("filters").click()
    desk.get_by_test_id("filter-range").fill("RR")
    desk.get_by_test_id("apply-filters").click()
    desk.locator(".filter-range").get_by_role("button").first.click()
    desk.get_by_test_id("apply-filters").click()
    expect(desk.get_by_test_id("remove-range")).to_be_visible()
    expect(desk.get_by_test_id("hand")).to_have_count(1)


def test_a_filter_by_verdict_says_how_many_hands_are_behind_it(desk):
    import_file(desk, POKERSTARS)
    answers = [(1, 8), (1, 8), (9, 0)]  # hands that fit, and that are still to be graded

    def as_if_grading(route):
        real = desk.request.get("/api/hands").json()
        total, ungraded = answers.pop(0) if len(answers) > 1 else answers[0]
        route.fulfill(json=real | {"total": total, "ungraded": ungraded})

    desk.route("**/api/hands?*", as_if_grading)
    desk.goto("/hands?verdict=mistake")
    expect(desk.get_by_test_id("total")).to_contain_text("so far")
    expect(desk.get_by_test_id("grading")).to_contain_text(re.compile(r"Hands that fit: \W?9"))
    desk.get_by_test_id("show-more").click()
    expect(desk.get_by_test_id("total")).to_have_text(re.compile(r"9\W? hands"))


def test_a_page_that_waits_for_the_coach_polls_the_progress_and_not_the_leaks(desk):
    import_file(desk, POKERSTARS)
    asked = []

    def still_waiting(route):
        asked.append(kind := "leaks" if "leaks" in route.request.url else "progress")
        more = {"waiting": 500} if kind == "leaks" else {"grades": max(492, 500 - len(asked))}
        route.fulfill(json=route.fetch().json() | more)

    desk.route(re.compile(r"/api/stats/(leaks|progress.*graded=true)"), still_waiting)
    desk.goto("/hands/figures")
    expect(desk.get_by_test_id("leaks-cover")).to_contain_text("492")
    assert asked[:8] == [
        "leaks",
        "progress",
        "leaks",
        *["progress"] * 2,
        "leaks",
        *["progress"] * 2,
    ]
    desk.unroute_all(behavior="ignoreErrors")


def test_a_link_shows_a_friend_the_hand_until_it_is_withdrawn(desk, visit):
    open_hand(desk, POKERSTARS)
    desk.get_by_test_id("share").click()
    desk.get_by_test_id("make-link").click()
    link = desk.get_by_test_id("address").input_value()

    friend = visit(PHONE, "fr")
    friend.goto(link)
    friend.get_by_test_id("replay-end").tap()
    expect(friend.get_by_test_id("now")).to_contain_text("88,50")
    expect(friend.get_by_test_id("coach")).to_have_count(0)
    assert_accessible(friend)
    assert_fits_width(friend)

    desk.get_by_test_id("stop-sharing").click()
    expect(desk.get_by_test_id("make-link")).to_be_visible()
    friend.reload()
    expect(friend.get_by_test_id("trouble")).to_be_visible()


def test_the_share_dialog_lists_every_live_link_and_ends_each(desk):
    unshown = PHH[: PHH.index('"p1 cc"')] + '"p1 f", "p2 f"]\n_hero = "p3"'
    open_hand(desk, unshown)
    desk.get_by_test_id("share").click()
    desk.get_by_test_id("make-link").click()
    desk.get_by_text("Show my cards too").click()
    desk.get_by_test_id("make-link").click()
    live = desk.get_by_test_id("live-link")
    expect(live).to_have_count(2)
    desk.reload()
    desk.get_by_test_id("share").click()
    expect(live).to_contain_text(["without your cards", "shows your cards"])
    assert_accessible(desk)
    live.last.get_by_test_id("stop-sharing").click()
    expect(live).to_have_count(1)
    expect(live).to_contain_text("without your cards")


def test_two_boards_and_a_hostile_name_fit_a_phone(phone):
    open_hand(phone, RUN_TWICE.replace("Sami", HOSTILE))
    phone.get_by_test_id("replay-end").tap()
    expect(cards(phone.get_by_test_id("second-board"))).to_have_count(5)
    expect(phone.get_by_test_id("moves")).to_contain_text("<img src=x")
    expect(phone.get_by_test_id("replay-forward")).to_be_in_viewport()
    assert_fits_width(phone)
    assert_accessible(phone)

    felt, slider = phone.locator(".replayer-felt"), phone.get_by_test_id("position")
    last = int(slider.input_value())
    felt.dispatch_event("pointerdown", {"pointerType": "touch", "clientX": 100})
    felt.dispatch_event("pointerup", {"pointerType": "touch", "clientX": 250})
    expect(slider).to_have_value(str(last - 1))

    phone.get_by_test_id("download").tap()
    expect(phone.get_by_test_id("format-phh").get_by_role("button")).to_be_disabled()
    expect(phone.get_by_test_id("format-pokerstars").get_by_role("link")).to_be_visible()


def test_the_last_hand_is_one_tap_from_the_table_and_back(phone, site):
    against_bots(phone, site, seats=2)
    expect(phone.get_by_test_id("fold")).to_be_visible()
    table = phone.url
    dealt = cards_in(phone.get_by_test_id("hole"))
    phone.get_by_test_id("fold").tap()
    phone.get_by_test_id("menu").tap()
    phone.get_by_test_id("last-hand").tap()
    expect(phone.get_by_test_id("now")).to_be_visible()
    # The bot may have folded the next hand at once, which is then the last.
    while not text_of(phone.get_by_role("heading", level=1)).endswith(" 1"):
        phone.goto(phone.get_by_test_id("older").get_attribute("href"))
        expect(phone.get_by_test_id("now")).to_be_visible()
    assert cards_in(phone.get_by_test_id("hole")) == dealt

    phone.get_by_test_id("share").tap()
    expect(phone.get_by_test_id("make-link")).to_be_visible()
    expect(phone.get_by_test_id("with-cards")).to_have_count(0)  # folded cards stay hidden
    phone.keyboard.press("Escape")
    phone.get_by_test_id("back").tap()
    expect(phone).to_have_url(table)

    phone.goto("/hands")
    phone.get_by_test_id("hand").first.tap()
    expect(phone.get_by_test_id("back")).to_have_attribute("href", "/hands")


def replay_of_case(page, name):
    page.goto("/hands/import")
    page.get_by_test_id("files").set_input_files(Path(__file__).parents[1] / "cases/files" / name)
    page.get_by_test_id("open").click()
    page.get_by_test_id("hand").click()
    return page.get_by_test_id("now")


def test_a_replay_tells_of_chips_that_the_room_adds(desk):
    expect(replay_of_case(desk, "gg-cash-drop.txt")).to_contain_text("The room adds 10 to the pot")


def test_a_replays_result_begins_with_a_cash_out(desk):
    now = replay_of_case(desk, "gg-ev-cashout.txt")
    desk.get_by_test_id("moves").get_by_role("button").last.click()
    expect(now).to_contain_text(re.compile("^You cash out for 5.73, in place of"))
    expect(desk.get_by_text("+5.73")).to_be_visible()


TWO_GAMES = """\
[1]
variant = "PO"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
players = ["Lina", "Omar"]
actions = ["d dh p1 9s7d3c2h", "d dh p2 ????????", "p2 cbr 6", "p1 f"]

[2]
variant = "PO/8"
antes = [6, 6]
blinds_or_straddles = [0, 0]
min_bet = 2
starting_stacks = [200, 200]
players = ["Lina", "Omar"]
actions = [
  "d dh p1 As2d9c9h", "d dh p2 ????????",
  "d db 4h7d9d", "p1 cc", "p2 cc", "d db 3c", "p1 cc", "p2 cbr 12", "p1 f",
]
"""


def test_figures_say_that_they_mix_games_and_lead_to_each(phone):
    import_file(phone, TWO_GAMES, "mixed.phhs")
    phone.goto("/hands/figures?lang=en")
    games = phone.get_by_test_id("games").get_by_role("link")
    expect(games).to_have_text([re.compile("High.*1"), re.compile("Hi-lo.*1")])
    assert_fits_width(phone)
    assert_accessible(phone)
    games.last.tap()
    expect(phone).to_have_url(re.compile("variant=hi-lo"))
    expect(phone.get_by_test_id("look").first).to_contain_text("Hi-lo")
    expect(games).to_have_count(0)

    phone.goto("/hands")
    expect(phone.get_by_test_id("hand")).to_have_count(2)
    expect(phone.get_by_test_id("hand").filter(has_text="Hi-lo")).to_have_count(1)


def test_five_cards_do_not_run_into_the_board_in_the_list(desk):
    five = TWO_GAMES.replace('"PO/8"', '"PO5/8"').replace('9h", "d dh p2 ', '9hKs", "d dh p2 ??')
    import_file(desk, five, "mixed.phhs")
    desk.get_by_test_id("open").click()
    shown = cards(desk.get_by_test_id("hand").filter(has_text="5 cards hi-lo"))
    expect(shown).to_have_count(9)
    fifth, flop = shown.nth(4).bounding_box(), shown.nth(5).bounding_box()
    assert fifth["x"] + fifth["width"] < flop["x"]


def test_a_fold_that_ends_the_hand_opens_with_the_folded_cards(desk):
    import_file(desk, TWO_GAMES, "mixed.phhs")
    desk.goto("/hands/figures")
    desk.get_by_test_id("look").filter(has_text="folding").filter(has_text="Hi-lo").click()
    expect(desk.locator(".replayer-title")).to_contain_text(re.compile("Hi-lo.*Bomb pot"))
    expect(desk.get_by_test_id("odds")).to_contain_text(re.compile(r"share of the pot.*\d"))
    calculator = desk.get_by_test_id("calculator")
    before_the_fold = "/odds?hand=As9h9c2d&hand=&board=4h7d9d3c&game=hi-lo"
    expect(calculator).to_have_attribute("href", before_the_fold)
    expect(desk.get_by_test_id("solve-link")).to_be_visible()

    desk.keyboard.press("End")
    expect(desk.get_by_test_id("now")).to_contain_text("wins")
    expect(calculator).to_have_attribute("href", before_the_fold)
