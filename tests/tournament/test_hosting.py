"""Around the play: the waiting list, bots, the host's settings, and the passing of the role."""

from functools import reduce

import pytest

from omaha.errors import Refused
from omaha.store.saved import sent
from omaha.table import commands
from omaha.table.commands import AddBot, Arrive, Depart, JoinWaitingList, Pause, Remove
from omaha.table.settings import Blinds
from omaha.table.timing import HOST_AWAY_SECONDS, wakes_at
from omaha.table.views.own import own_view
from omaha.tournament import entries, machine, timing
from omaha.tournament.commands import Enter, Withdraw
from omaha.tournament.views import leaderboard, own_entries
from tests.support.tournaments import Night, RealTable


def refusal(night, who, command):
    with pytest.raises(Refused) as caught:
        night.do(who, command)
    return caught.value.code


def own(night, who):
    return own_entries(night.state, {who})[who]


def entered(night):
    return [row.name for row in leaderboard(night.state).rows]


def test_a_freed_place_goes_to_the_first_who_waits_until_the_start():
    night = Night(3)
    assert refusal(night, "a", Enter("a")) == "tournament_full"
    assert own(night, "a").may_wait
    for who in "abcda":
        night.do(who, JoinWaitingList(who))
    assert refusal(night, "p1", JoinWaitingList()) == "already_entered"
    night.do("a", Withdraw())
    assert [own(night, who).in_line for who in "abcd"] == [None, 1, 2, 3]
    night.do("p1", Withdraw())
    night.do("p0", Remove(2))
    assert entered(night) == ["p0", "b", "c"]
    assert [row.name for row in leaderboard(night.state).waiting_list] == ["d"]
    night.start()
    assert (own(night, "d").in_line, own(night, "d").may_wait) == (None, False)
    assert refusal(night, "d", JoinWaitingList()) == "entry_closed"


def test_a_latecomer_takes_the_place_of_one_who_is_out():
    night = Night(3, late_levels=1, reentries=1).start()
    assert refusal(night, "a", Enter("a")) == "tournament_full"
    (busted,) = night.finish_hand(1, busted=1)
    assert own(night, "a").may_enter
    night.do("a", Enter("a"))
    assert (night.settle().sizes, own(night, busted).place) == ({1: 3}, 4)
    assert refusal(night, busted, Enter()) == "tournament_full"
    assert own(night, busted).may_wait


def test_in_play_a_place_goes_to_the_first_who_waits_with_a_page_open_until_entry_closes():
    night = Night(3, late_levels=1, minutes_per_level=1)
    for who in "abcd":
        night.do(who, JoinWaitingList(who))
    night.start().do("e", JoinWaitingList("e"))
    for who in "bcd":
        night.do(who, Arrive())
    night.do("b", Withdraw())
    night.finish_hand(1, busted=1)
    assert [own(night, who).in_line for who in "abcde"] == [1, None, None, 2, 3]
    assert (own(night, "b").table, own(night, "c").table, night.sizes) == (None, 1, {1: 3})
    night.wait()
    assert leaderboard(night.state).waiting_list == ()
    assert sent(reduce(machine.apply, night.log, night.opening)) == night.state


def test_the_host_adds_bots_until_it_is_full_or_has_begun(monkeypatch):
    night = Night(1, plan={"entrants": 4, "name": "Suhail"})
    night.newcomer()
    assert refusal(night, "p1", AddBot()) == "host_only"
    night.do("p0", AddBot())
    night.do("p0", AddBot("beginner"))
    assert entered(night) == ["Suhail", "p1", "Thuraya", "Shihab"]
    assert [it.bot for it in night.state.entrants[2:]] == ["regular", "beginner"]
    assert refusal(night, "p0", AddBot()) == "tournament_full"
    night.do("p0", Remove(2))
    assert night.start().sizes == {1: 3}
    assert refusal(night, "p0", AddBot()) == "tournament_started"
    monkeypatch.setattr(entries, "BOT_NAMES", {"Najm": "نجم"})
    assert sent(reduce(machine.apply, night.log, night.opening)) == night.state


def test_the_stakes_change_until_the_start_and_the_chat_and_coach_at_any_time():
    night = Night(4, RealTable, seats=2)
    assert refusal(night, "p1", commands.SetWatcherChat(True)) == "host_only"
    assert refusal(night, "p0", commands.SetBlinds(Blinds(5, 2))) == "setting_out_of_range"
    night.do("p0", commands.SetBlinds(Blinds(25, 50)))
    night.start()
    assert refusal(night, "p0", commands.SetBlinds(Blinds())) == "tournament_started"
    with pytest.raises(Refused, match="only players write"):
        night.at_table(1, "w", commands.GiveName("Wafa"))
    night.do("p0", commands.SetWatcherChat(True))
    night.do("p0", commands.SetCoach("off"))
    for number, there in night.settle().tables.items():
        night.at_table(number, "w", commands.GiveName("Wafa"))
        night.at_table(number, "w", commands.Chat("Good luck"))
        assert [line.name for line in there.table.chat] == ["Wafa"]
        assert (there.table.settings.coach, there.table.floor.schedule.blinds.big) == ("off", 50)


def test_a_watcher_cannot_go_on_chatting_under_the_name_of_a_player_who_comes():
    night = Night(2, RealTable, plan={"entrants": 3}, late_levels=1, watcher_chat=True).start()
    night.at_table(1, "w", commands.GiveName("P2"))
    night.newcomer()
    with pytest.raises(Refused):
        night.settle().at_table(1, "w", commands.Chat("I fold"))


def test_a_watcher_whom_the_host_removes_is_silent_at_every_table_and_the_others_chat_on():
    terms = {"seats": 2, "late_levels": 1, "watcher_chat": True}
    night = Night(4, RealTable, plan={"entrants": 6}, **terms).start()
    away = 3 - night.state.entrants[0].table  # where the host has no seat
    for who in "wafa", "walid":
        night.at_table(away, who, commands.GiveName(who))
    table = night.tables[away].table
    assert [own_view(table, who).directs for who in ("p0", "walid")] == [True, False]
    player, wafa = table.seated()[0], table.member("wafa")

    def refusal_at(number, who, command):
        with pytest.raises(Refused) as caught:
            night.at_table(number, who, command)
        return caught.value.code

    assert refusal_at(away, player.player_id, Remove(wafa.id)) == "host_only"
    assert refusal_at(away, "p0", Remove(player.id)) == "no_such_member"
    night.at_table(away, "p0", Remove(wafa.id))
    night.at_table(away, "walid", commands.Chat("Good luck"))
    night.newcomer()  # which opens a third table
    for number, there in night.settle().tables.items():
        assert own_view(there.table, "wafa").removed
        assert refusal_at(number, "wafa", commands.GiveName("Wafa 2")) == "removed_by_host"
        assert refusal_at(number, "wafa", commands.Chat("Fold!")) == "not_seated"
    assert refusal(night, "wafa", Enter("Wafa")) == "removed_by_host"
    assert (len(night.tables), entered(night)) == (3, ["p0", "p1", "p2", "p3", "p4"])


def test_the_role_passes_from_a_host_who_paused_and_left():
    night = Night(4, RealTable, seats=2).start()
    for it in night.state.entrants[::2]:
        night.at_table(it.table, it.player_id, Arrive())
    night.do("p0", Pause())
    assert wakes_at(night.settle().tables[night.state.entrants[0].table].table) == 0
    assert timing.due(night.state) is None
    night.at_table(night.state.entrants[0].table, "p0", Depart())
    night.do("p0", Arrive())  # the lobby counts too
    assert timing.due(night.state) is None
    night.do("p0", Depart())
    left = night.now
    night.wait()
    assert (night.state.host, night.now - left) == (2, HOST_AWAY_SECONDS)
    night.do("p2", Pause(False))


def test_the_host_is_missed_only_while_an_entrant_is_there_and_not_before_a_set_time():
    night = Night(2)
    night.do("watcher", Arrive())
    assert timing.due(night.state) is None
    night.now += 3600
    night.do("p1", Arrive())
    assert timing.due(night.state) == night.now + HOST_AWAY_SECONDS

    night = Night(2, plan={"starts_at": 9000.0})
    night.do("p1", Arrive())
    night.wait()
    assert (night.now, night.state.started, night.state.host) == (9000, True, 0)
    night.wait()
    assert night.state.host == 1


def test_players_are_moved_during_a_pause_if_no_hand_had_begun():
    night = Night(5, RealTable, seats=3).start()
    night.do("p0", Pause())
    for entrant in 1, 2:
        night.settle().do("p0", Remove(entrant))
    assert night.settle().sizes == {3: 3}


def test_alone_the_coach_is_set_from_ones_seat_for_every_table():
    night = Night(1, RealTable, plan={"entrants": 12}, friends=False).start()
    own = night.state.entrants[0].table
    with pytest.raises(Refused):
        night.at_table(own, "watcher", commands.SetCoach("off"))
    night.at_table(own, "p0", commands.SetCoach("off"))
    assert [it.table.settings.coach for it in night.tables.values()] == ["off", "off"]
