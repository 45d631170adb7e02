import pytest

from omaha.cards import names
from omaha.errors import Refused
from omaha.rules import CALL, CHECK, FOLD, raise_to
from omaha.table.commands import AddBot, CallBombPot, Depart, SetGame, Straddle, Vote
from omaha.table.fair import check_proof
from omaha.table.settings import HouseRules
from omaha.variants import Variant
from tests.support.tables import Evening, player_id


def refusal(evening, name, command):
    with pytest.raises(Refused) as caught:
        evening.do(name, command)
    return caught.value.code


def all_in_on_the_flop(**settings):
    """A and B are all-in and face up, C has folded, and the poll is open."""
    evening = Evening(*"ABC", house=HouseRules(run_twice=True), **settings)
    evening.deal()
    evening.play(CALL, CALL, CHECK, raise_to(990), FOLD)
    evening.move(CALL)
    evening.tick()
    assert evening.public.poll.poll == "run_twice"
    return evening


def opened(evening, name):
    proof = evening.records[-1].proof_for(player_id(name))
    check_proof(proof)
    return {opening.card for opening in proof.openings}


def test_a_straddle_is_live_and_keeps_its_option():
    evening = Evening(*"ABCD", house=HouseRules(straddle=True))
    evening.do("D", Straddle(True))
    evening.deal()
    assert evening.posts == {"B": "small_blind", "C": "big_blind", "D": "straddle"}
    assert (evening.table.actor.name, evening.own("A").turn.sizes.least) == ("A", 30)
    evening.play(CALL, CALL, CALL)
    assert (evening.table.actor.name, evening.own("D").turn.call) == ("D", 0)


def test_nobody_straddles_heads_up_or_short_or_where_it_is_not_allowed():
    assert refusal(Evening(*"ABC"), "A", Straddle(True)) == "no_straddle"
    for people, chips in ("AB", 1000), ("ABC", 19):
        evening = Evening(*people, house=HouseRules(straddle=True))
        evening.set_chips(A=chips)
        evening.do("A", Straddle(True))
        evening.deal()
        assert "straddle" not in evening.posts.values()


def test_a_bomb_pot_has_no_blinds_and_lets_nobody_skip_one():
    evening = Evening(*"ABC", house=HouseRules(bomb_boards=2, bomb_every=2, bomb_blinds=3))
    seen = []
    for _ in range(5):
        evening.deal()
        evening.wait_for_turn()
        hand = evening.public.hand
        big = [name for name, kind in evening.posts.items() if kind == "big_blind"]
        seen.append((hand.button, big, hand.pot, [len(board) for board in hand.boards]))
        evening.fold_hand()
    assert seen == [
        (0, ["C"], 15, [0]),
        (1, [], 90, [3, 3]),
        (1, ["A"], 15, [0]),
        (2, [], 90, [3, 3]),
        (2, ["B"], 15, [0]),
    ]


def test_the_host_calls_one_bomb_pot_for_the_next_hand():
    assert refusal(Evening(*"AB"), "A", CallBombPot()) == "no_bomb_pots"
    evening = Evening(*"AB", house=HouseRules(bomb_boards=1))
    evening.deal()
    assert refusal(evening, "B", CallBombPot()) == "host_only"
    evening.do("A", CallBombPot())
    assert (evening.public.bomb_pot_next, evening.public.hand.bomb_pot) == (True, False)
    evening.fold_hand()
    evening.deal()
    assert (evening.public.bomb_pot_next, evening.public.hand.bomb_pot) == (False, True)


def test_a_board_is_run_twice_if_all_who_are_in_agree():
    evening = all_in_on_the_flop()
    assert refusal(evening, "C", Vote(1, True)) == "not_in_hand"
    evening.do("A", Vote(1, True))
    evening.table = evening.restored()
    assert len(evening.public.poll.awaited) == 1
    evening.do("B", Vote(1, True))
    evening.wait_for_turn()
    hand = evening.public.hand
    first, second = hand.boards
    assert (first[:3], len({*first, *second})) == (second[:3], 7)
    assert [result.award.amount for result in hand.results] == [1005, 1005]
    assert opened(evening, "A") == {*first, *second, *evening.own("A").hole, *evening.own("B").hole}


@pytest.mark.parametrize("says_no", [True, False])
def test_a_no_or_silence_runs_it_once_and_the_second_board_stays_secret(says_no):
    evening = all_in_on_the_flop()
    evening.do("A", Vote(1, True))
    if says_no:
        evening.do("B", Vote(1, False))
    evening.tick()
    assert refusal(evening, "B", Vote(1, True)) == "poll_closed"
    evening.wait_for_turn()
    assert len(evening.public.hand.boards) == 1
    spare = names(evening.table.deal.game.runout[5:])
    assert len(spare) == 5
    assert opened(evening, "A").isdisjoint(spare)


def test_a_bot_agrees_to_run_it_twice():
    evening = Evening("A", bots=1, house=HouseRules(run_twice=True))
    evening.deal()
    evening.move(raise_to(1000))
    evening.move(CALL)
    evening.tick()
    evening.do("A", Vote(1, True))
    assert len(evening.public.hand.boards) == 2


@pytest.mark.parametrize("answer", [True, False, None])
def test_an_unopposed_winner_may_show_and_nobody_else(answer):
    evening = Evening(*"AB", house=HouseRules(show_wins=True))
    evening.deal()
    evening.move(FOLD)
    assert refusal(evening, "A", Vote(1, True)) == "not_in_hand"
    if answer is not None:
        evening.do("B", Vote(1, answer))
    evening.wait_for_turn()
    shown = evening.own("B").hole if answer else ()
    assert [player.cards for player in evening.public.hand.players] == [shown, ()]
    assert opened(evening, "spectator") == set(shown)


def test_nobody_waits_for_an_absent_winner_to_show():
    evening = Evening(*"AB", house=HouseRules(show_wins=True))
    evening.deal()
    evening.do("B", Depart())
    evening.move(FOLD)
    assert evening.public.poll is None


def test_a_new_game_starts_with_the_next_hand():
    evening = Evening(*"AB")
    evening.deal()
    evening.do("A", SetGame(Variant.FIVE_HI_LO, True, HouseRules()))
    assert (evening.public.hand.game, len(evening.own("A").hole)) == ("high", 4)
    evening.fold_hand()
    evening.deal()
    hand = evening.public.hand
    assert (hand.game, hand.pot_limit, len(evening.own("A").hole)) == ("five-hi-lo", True, 5)


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"game": Variant.FIVE, "seats": 10}, "too_many_for_deck"),
        (
            {"game": Variant.FIVE, "seats": 9, "house": HouseRules(run_twice=True)},
            "too_many_for_deck",
        ),
        ({"tournament": True, "house": HouseRules(straddle=True)}, "house_rules_in_tournament"),
        ({"seats": 2, "house": HouseRules(straddle=True)}, "straddle_needs_three"),
        ({"house": HouseRules(bomb_every=5)}, "no_bomb_pots"),
        ({"house": HouseRules(bomb_boards=1, bomb_blinds=0)}, "setting_out_of_range"),
        ({"game": Variant.HI_LO, "bots": 1, "bot_level": "expert"}, "bot_does_not_know_game"),
    ],
)
def test_options_that_do_not_go_together_are_refused(settings, code):
    with pytest.raises(Refused) as caught:
        Evening("A", start=False, **settings)
    assert caught.value.code == code
    assert all(caught.value.message(lang) for lang in ("ar", "en", "fr"))


def test_an_expert_plays_as_a_regular_in_a_game_that_it_does_not_know():
    def levels():
        return [seat.identity.bot for seat in evening.public.seats if seat.identity.bot]

    evening = Evening(*"AB", bots=1, bot_level="expert")
    evening.do("A", SetGame(Variant.HI_LO, False, HouseRules()))
    evening.do("A", AddBot())
    assert levels() == ["regular", "regular"]
    assert refusal(evening, "A", AddBot("expert")) == "bot_does_not_know_game"
    evening.do("A", SetGame(Variant.HIGH, False, HouseRules()))
    assert levels() == ["expert", "regular"]
