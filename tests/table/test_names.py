import pytest

from omaha.errors import Refused
from omaha.table.commands import Sit
from omaha.table.names import clean_chat, clean_name
from tests.support.tables import Evening


def sit_as(first, second):
    evening = Evening(first, bots=1)
    evening.do("guest", Sit(second))
    return evening.member("guest").name


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ali", "ALI"),
        ("Ali", "AIi"),
        ("Ali", "A1i"),
        ("Ali", "Аli"),
        ("Ali", "Ａｌｉ"),
        ("Ali", " A l\u200di\u202e"),
        ("BOB", "В0В"),
        ("Sam", "Sarn"),
        ("Zoé", "Zoe\u0301"),
        ("علي", "على"),
        ("علي", "علی"),
        ("كريم", "کـــريم"),
        ("أحمد", "اَحمد"),
        ("فاطمة", "فاطمه"),
        ("Ali", "suhail"),
        ("Ali", "سهيل"),
    ],
)
def test_two_players_cannot_look_the_same(first, second):
    with pytest.raises(Refused, match="looks too much like"):
        sit_as(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ali", "Alia"), ("Sam", "Sam 2"), ("حسن", "حسين"), ("سمر", "ثمر"), ("Ali", "علي")],
)
def test_different_names_are_let_in(first, second):
    assert sit_as(first, second) == second


def test_a_bot_does_not_take_a_persons_name():
    assert Evening("سهيل", bots=1).table.members[1].name != "Suhail"


@pytest.mark.parametrize("clean", [clean_name, clean_chat])
def test_text_is_kept_on_one_line_without_direction_marks(clean):
    assert clean("\u202e<b>a\r\nb\u2028c\x00\u2066</b> ") == "<b>a b c</b>"
    assert len(clean("x" + "\u0335" * 30)) == 4


@pytest.mark.parametrize("name", ["", "  ", "\u200d", "\u3164", "...", "x" * 21, "x" * 10**6])
def test_an_empty_or_overlong_name_is_refused(name):
    with pytest.raises(Refused):
        clean_name(name)


def test_chat_has_a_limit():
    assert clean_chat("x" * 200)
    with pytest.raises(Refused, match="200"):
        clean_chat("x" * 201)
