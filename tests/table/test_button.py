from hypothesis import given, settings

from omaha.table.button import Positions, first_lineup, next_lineup
from omaha.table.commands import ComeBack, PostBlind, SitOut
from tests.support.hands import rngs
from tests.support.tables import Evening


def after(last, *seats):
    return next_lineup(last, set(seats), set(), set())


def test_the_big_blind_busts_leaving_a_dead_small_blind_then_a_dead_button():
    evening = Evening(*"ABCDE")
    evening.deal()
    assert evening.posts == {"B": "small_blind", "C": "big_blind"}
    evening.fold_hand()
    evening.set_chips(C=0)

    evening.deal()
    assert (evening.public.hand.button, evening.posts) == (1, {"D": "big_blind"})
    assert evening.table.actor.name == "E"
    evening.fold_hand()

    evening.deal()
    assert (evening.public.hand.button, evening.posts) == (
        2,
        {"D": "small_blind", "E": "big_blind"},
    )
    assert [face.name for face in evening.table.deal.players] == list("DEAB")


def test_going_heads_up_nobody_pays_the_big_blind_twice():
    lineup = after(Positions(button=1, small_blind=2, big_blind=3), 2, 3)
    assert lineup.positions == Positions(button=3, small_blind=3, big_blind=2)
    assert lineup.seats == (2, 3)


def test_two_play_on_while_a_third_sits_out():
    evening = Evening(*"ABC")
    evening.do("C", SitOut())
    big_blinds = []
    for _ in range(4):
        evening.deal()
        assert evening.posts.keys() == {"A", "B"}
        assert evening.own("C").hole == ()
        big_blinds += [name for name, kind in evening.posts.items() if kind == "big_blind"]
        evening.fold_hand()
    assert big_blinds == list("BABA")
    assert evening.member("C").chips == 1000


def test_a_newcomer_waits_for_the_big_blind():
    evening = Evening(*"ABCD")
    evening.deal()
    evening.join("E")
    evening.fold_hand()
    evening.deal()
    assert evening.own("E").hole == ()
    evening.fold_hand()
    evening.deal()
    assert evening.posts == {"D": "small_blind", "E": "big_blind"}


def test_a_newcomer_may_post_to_play_at_once_and_keeps_the_option():
    evening = Evening(*"ABCD")
    evening.deal()
    evening.join("E")
    evening.do("E", PostBlind())
    evening.fold_hand()
    evening.deal()
    assert evening.posts == {"C": "small_blind", "D": "big_blind", "E": "extra_blind"}
    assert evening.own("E").turn.call == 0


def test_sitting_out_costs_a_wait_only_once_the_blinds_have_passed():
    evening = Evening(*"ABCDE")
    evening.deal()
    for name in "AD":
        evening.do(name, SitOut())
    evening.fold_hand()
    evening.deal()
    assert evening.posts["E"] == "big_blind"
    assert (evening.member("A").waiting, evening.member("D").waiting) == (False, True)
    for name in "AD":
        evening.do(name, ComeBack())
    evening.fold_hand()
    evening.deal()
    assert evening.own("A").hole
    assert not evening.own("D").hole


@settings(max_examples=300)
@given(rngs)
def test_whoever_comes_and_goes_the_big_blind_moves_on_one_player(rng):
    def some(seats):
        return {seat for seat in seats if rng.random() < 0.5}

    lineup = first_lineup({0, 4, 7}, 0)
    for _ in range(30):
        last = lineup.positions
        ready = some(range(10)) | set(rng.sample(range(10), 2))
        lineup = next_lineup(last, ready, some(ready), some(ready))
        now, seats = lineup.positions, lineup.seats
        assert now.big_blind == min(ready, key=lambda seat: (seat - last.big_blind - 1) % 10)
        assert now.big_blind in seats[:2]
        assert list(seats) == sorted(seats, key=lambda seat: (seat - now.button - 1) % 10)
