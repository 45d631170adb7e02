import pytest

from omaha.bots import Habits
from omaha.errors import Refused
from omaha.rules import CALL, CHECK, FOLD, Acted, raise_to
from omaha.table.commands import (
    Arrive,
    Depart,
    Leave,
    Linger,
    NextHand,
    Pause,
    Play,
    PreAction,
    Remove,
    Resume,
)
from omaha.table.timing import Tick, due
from omaha.table.views.questions import bot_question
from tests.support.tables import Evening, player_id


@pytest.fixture
def evening():
    """A is on the button and to act; B and C have the blinds."""
    evening = Evening(*"ABC", clock=20, bank=10)
    evening.deal()
    return evening


def last_move(evening):
    return [e.kind for e in evening.table.deal.game.hand.events if isinstance(e, Acted)][-1]


def pre_action(evening, name, kind):
    hand = evening.public.hand
    evening.do(name, PreAction(hand.number, len(hand.boards[0]), hand.bet, kind))


def test_a_stale_call_moves_no_chips_and_a_repeated_one_counts_once(evening):
    call = Play(evening.own("A").turn.number, CALL)
    evening.do("A", call)
    with pytest.raises(Refused, match="moved on"):
        evening.do("A", call)
    evening.play(raise_to(200), FOLD)
    with pytest.raises(Refused, match="moved on"):
        evening.do("A", call)
    assert evening.own("A").turn.put_in == 10


def test_nobody_moves_for_another(evening):
    with pytest.raises(Refused, match="out of turn"):
        evening.do("B", Play(evening.table.turn, FOLD))
    with pytest.raises(Refused, match="seat"):
        evening.do("stranger", Play(evening.table.turn, FOLD))


def test_a_turn_says_where_the_player_stands(evening):
    evening.play(raise_to(30), FOLD)
    turn = evening.own("C").turn
    assert (turn.put_in, turn.bet, turn.call, turn.all_in) == (10, 30, 20, 1000)
    assert (turn.sizes.least, turn.sizes.half_pot, turn.sizes.pot) == (50, 62, 95)
    assert evening.own("A").turn is None


@pytest.mark.parametrize(("opening", "move"), [(CALL, "check"), (raise_to(30), "fold")])
def test_the_big_blind_times_out(evening, opening, move):
    evening.play(opening, FOLD)
    assert due(evening.table) == evening.now + 20 + 10
    evening.tick()
    assert last_move(evening) == move


def test_an_all_in_player_who_drops_stays_in_to_the_showdown(evening):
    evening.play(CALL, CALL, raise_to(1000))
    evening.do("C", Depart())
    evening.play(CALL, FOLD)
    [result] = evening.public.hand.results
    assert evening.own("C").player in result.award.eligible
    assert evening.member("C").timeouts == 0


def test_the_time_bank_is_spent_only_past_the_clock(evening):
    evening.now += 24
    evening.play(CALL)
    evening.now += 19
    evening.play(CALL)
    assert (evening.member("A").bank, evening.member("B").bank) == (6, 10)


def test_two_time_outs_running_sit_a_player_out(evening):
    evening.play(CALL, FOLD)
    evening.tick()
    evening.play()
    assert not evening.member("C").sitting_out
    evening.tick()
    assert evening.member("C").sitting_out


def test_a_move_between_two_time_outs_keeps_the_player_in(evening):
    evening.play(CALL, FOLD)
    evening.tick()
    evening.play(CHECK, CHECK)
    evening.tick()
    assert not evening.member("C").sitting_out


def test_an_early_tick_times_nobody_out(evening):
    evening.now += 29
    evening.do("", Tick(bytes(32)))
    assert evening.table.actor.name == "A"


def test_a_pause_and_a_restart_each_give_a_fresh_clock(evening):
    evening.now += 25
    evening.do("A", Pause())
    assert due(evening.table) is None
    with pytest.raises(Refused, match="paused"):
        evening.play(CALL)
    evening.now += 500
    evening.do("A", Pause(False))
    assert evening.public.clock.ends == evening.now + 20

    evening.now += 25
    evening.do("", Resume())
    assert due(evening.table) is None
    evening.now += 500
    evening.do("B", Arrive())
    assert evening.public.clock.ends == evening.now + 20


def test_one_person_has_no_clock_until_a_second_sits_down():
    evening = Evening("A", bots=1)
    evening.deal()
    assert evening.table.actor.player_id == player_id("A")
    assert due(evening.table) is None
    evening.now += 500
    evening.join("B")
    assert evening.public.clock.ends == evening.now + 30


def test_check_fold_folds_to_a_bet(evening):
    pre_action(evening, "C", "check_fold")
    evening.play(raise_to(30), CALL)
    evening.tick()
    assert last_move(evening) == "fold"


@pytest.mark.parametrize(("name", "kind"), [("B", "call"), ("C", "check")])
def test_a_plan_lapses_when_the_bet_changes(evening, name, kind):
    pre_action(evening, name, kind)
    assert evening.own(name).pre_action == kind
    evening.play(raise_to(200))
    assert evening.own(name).pre_action is None
    with pytest.raises(Refused, match="moved on"):
        evening.do(name, PreAction(1, 0, 10, kind))


def test_a_planned_call_is_made_while_the_bet_stands(evening):
    pre_action(evening, "B", "call")
    evening.play(CALL)
    evening.tick()
    assert (last_move(evening), evening.table.actor.name) == ("call", "C")


@pytest.mark.parametrize(("name", "command"), [("C", Leave()), ("A", Remove(2))])
def test_a_player_who_is_leaving_folds_whatever_they_planned(evening, name, command):
    evening.play(raise_to(1000))
    pre_action(evening, "C", "call")
    evening.do(name, command)
    evening.play(FOLD)
    evening.tick()
    assert last_move(evening) == "fold"


def test_a_plan_does_not_carry_into_the_next_hand(evening):
    pre_action(evening, "C", "check_fold")
    evening.play(FOLD, FOLD)
    evening.deal()
    evening.play(CALL)
    assert evening.table.actor.name == "C"
    assert due(evening.table) == evening.public.clock.bank_ends


def test_an_all_in_board_comes_street_by_street(evening):
    evening.play(raise_to(1000), CALL)
    evening.do("C", Play(evening.table.turn, FOLD))
    steps = []
    while evening.table.game:
        evening.tick()
        hand = evening.public.hand
        steps.append((sum(bool(player.cards) for player in hand.players), len(hand.boards[0])))
    assert steps == [(2, 0), (2, 3), (2, 4), (2, 5), (2, 5)]


def test_each_loser_of_a_showdown_is_told_why(evening):
    evening.play(raise_to(1000), CALL, CALL)
    [result] = evening.public.hand.results
    assert {loss.player for loss in result.losses} == {0, 1, 2} - set(result.award.winners)
    assert {loss.verdict.by for loss in result.losses} <= {"category", "rank"}


def test_alone_with_bots_the_host_has_the_button_and_may_skip_the_result():
    evening = Evening("A", bots=None, friends=False)
    evening.deal()
    assert evening.public.hand.button == evening.own("A").seat
    assert len(evening.public.seats) == 6
    while evening.table.game:
        if question := bot_question(evening.table):
            evening.now = due(evening.table)
            evening.do(
                evening.table.actor.name,
                question.answer((Habits(),) * len(evening.table.deal.players), seed=1),
            )
        elif evening.own("A").turn:
            evening.play(FOLD)
        else:
            evening.tick()
    assert due(evening.table) > evening.now + 2
    evening.do("A", Linger(after=0))  # of a result that is gone
    assert due(evening.table) is not None
    evening.do("A", Linger(after=1))
    assert due(evening.table) is None
    evening.do("A", NextHand(after=1))
    assert due(evening.table) <= evening.now + 1
