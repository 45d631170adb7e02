"""Importing files, and their reports."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.hands_pages import import_file, numbered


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
