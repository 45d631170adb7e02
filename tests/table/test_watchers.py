import pytest

from omaha.errors import Refused
from omaha.table.commands import (
    Arrive,
    Chat,
    Depart,
    GiveName,
    JoinWaitingList,
    Leave,
    Remove,
    SetWatcherChat,
)
from omaha.table.views.rail import ledger
from tests.support.tables import Evening


def full_table(*waiting):
    evening = Evening(*"AB", seats=2, start=False)
    for name in waiting:
        evening.do(name, Arrive())
        evening.do(name, JoinWaitingList(name))
    return evening


def test_a_free_seat_goes_to_the_first_who_is_here_and_the_absent_keep_their_place():
    evening = full_table(*"CDE")
    evening.do("C", Depart())
    evening.do("B", Leave())
    assert [member.name for member in evening.table.seated()] == ["A", "D"]
    assert [evening.own(name).in_line for name in "CDE"] == [1, None, 2]
    assert [(row.name, row.net) for row in ledger(evening.table)] == [("A", 0), ("B", 0), ("D", 0)]
    assert evening.restored() == evening.table


def test_someone_whom_the_host_removes_leaves_the_list_for_good():
    evening = full_table("C")
    evening.do("A", Remove(evening.member("C").id))
    assert evening.table.waiting_list == ()
    with pytest.raises(Refused, match="removed you"):
        evening.do("C", JoinWaitingList())


def test_watchers_write_only_while_the_host_allows_it():
    evening = full_table("C")
    for name, command in ("C", Chat("hello")), ("D", GiveName("D")):
        with pytest.raises(Refused, match="only players"):
            evening.do(name, command)
    evening.do("A", SetWatcherChat(on=True))
    evening.do("D", GiveName("D"))
    evening.do("D", Chat("hello"))
    assert [(line.name, line.text) for line in evening.table.chat] == [("D", "hello")]
