import pytest

from omaha.errors import Refused
from omaha.rules import CALL, raise_to
from omaha.table.commands import AddBot, Depart, Leave, SetBlinds, Sit, SitOut, TakeChips
from omaha.table.settings import Blinds
from tests.support.tables import Evening


def test_blinds_rise_by_hands_played():
    evening = Evening(*"AB", tournament=True, hands_per_level=2)
    big_blinds = []
    for _ in range(9):
        evening.deal()
        big_blinds.append(evening.table.deal.setup.big_blind)
        evening.fold_hand()
    assert big_blinds == [10, 10, 20, 20, 30, 30, 40, 40, 60]


@pytest.mark.parametrize(
    ("name", "command"),
    [("B", TakeChips()), ("late", Sit("Late")), ("A", AddBot()), ("A", SetBlinds(Blinds()))],
)
def test_no_new_chips_players_or_blinds(name, command):
    with pytest.raises(Refused, match="tournament"):
        Evening(*"AB", tournament=True).do(name, command)


@pytest.mark.parametrize("going", [SitOut(), Leave()])
def test_an_absent_player_is_dealt_in_posts_and_folds_until_they_are_out(going):
    evening = Evening(*"AB", tournament=True, stack=100, hands_per_level=3)
    evening.do("B", going)
    while evening.public.status != "won":
        if turn := evening.own("A").turn:
            evening.play(CALL if turn.call else raise_to(turn.sizes.least))
        else:
            evening.tick()
    assert evening.table.hands > 3
    assert [member.place for member in evening.table.members] == [1, 2]


def test_the_last_person_in_cannot_keep_those_who_are_out_waiting():
    evening = Evening(*"AB", bots=1, tournament=True)
    evening.set_chips(B=0)
    evening.do("A", Depart())
    while not evening.member("A").sitting_out:
        evening.tick()
    assert evening.table.people() == [evening.member("A")]


def test_players_who_bust_together_rank_by_their_stacks():
    def all_in(seed):
        evening = Evening(*"ABCD", tournament=True, seed=seed)
        evening.set_chips(A=1000, B=100, C=300, D=100)
        evening.deal()
        while evening.table.game:
            legal = evening.table.game.legal
            evening.play(raise_to(legal.raise_to[1]) if legal.raise_to else CALL)
        return evening

    evening = next(e for e in map(all_in, range(100)) if e.member("A").chips == 1500)
    assert [member.place for member in evening.table.members] == [1, 3, 2, 3]
    assert evening.public.status == "won"
