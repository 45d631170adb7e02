import json
from collections import Counter

import msgspec
import pytest

from omaha.cards import names
from omaha.errors import Refused
from omaha.rules import CALL, CHECK, FOLD, raise_to
from omaha.table.commands import Close, CommitSeed, RevealSeed
from omaha.table.fair import Party, Proof, Shuffle, check_proof, hash_lines
from omaha.table.record import DealsFile
from omaha.table.timing import SEED_WAIT, due
from omaha.table.views.own import proof_for
from tests.support.tables import Evening, player_id

SEEDS = {"A": "a" * 64, "B": "b" * 64, "C": "c" * 64}


def offered(seeds=SEEDS):
    evening = Evening(*"ABC")
    for name, seed in seeds.items():
        evening.do(name, CommitSeed(hash_lines(seed)))
    evening.tick()
    return evening


def dealt(seeds=SEEDS):
    evening = offered(seeds)
    for name, seed in seeds.items():
        evening.do(name, RevealSeed(1, seed))
    return evening


@pytest.fixture
def record():
    """A's record of a hand in which B folded, and A and C showed down."""
    evening = dealt()
    evening.play(raise_to(1000), FOLD, CALL)
    return msgspec.to_builtins(DealsFile(deals=(evening.records[0].proof_for(player_id("A")),)))


def test_commitments_come_before_any_seed_or_card_and_do_not_change():
    evening = offered()
    evening.do("B", RevealSeed(1, SEEDS["B"]))
    offer = proof_for(evening.table, player_id("A"))
    assert (offer.stage, offer.openings, evening.own("A").hole) == ("offered", (), ())
    assert [party.seed for party in offer.parties] == [None] * 3

    for name in "AC":
        evening.do(name, RevealSeed(1, SEEDS[name]))
    proof = proof_for(evening.table, player_id("A"))
    check_proof(proof)
    assert proof.commitments == offer.commitments
    assert tuple(opening.card for opening in proof.openings) == evening.own("A").hole
    assert not evening.public.hand.seeds_missing


def test_any_one_seed_changes_the_deal():
    holes = {
        dealt(SEEDS | change).own("A").hole for change in ({}, {"B": "1" * 64}, {"C": "2" * 64})
    }
    assert len(holes) == 3


def test_a_seed_cannot_be_chosen_after_the_offer():
    evening = offered()
    evening.do("A", CommitSeed(hash_lines("d" * 64)))
    with pytest.raises(Refused, match="not the one"):
        evening.do("A", RevealSeed(1, "d" * 64))


def test_a_late_seed_is_left_out_and_everyone_is_told():
    evening = offered()
    for name in "AB":
        evening.do(name, RevealSeed(1, SEEDS[name]))
    evening.tick()
    assert evening.public.hand.seeds_missing
    check_proof(proof_for(evening.table, player_id("A")))
    with pytest.raises(Refused, match="too late"):
        evening.do("C", RevealSeed(1, SEEDS["C"]))


def test_a_slow_page_has_its_seed_in_the_first_hand():
    evening = Evening("A", bots=1)
    assert due(evening.table) == evening.now + SEED_WAIT
    evening.now += SEED_WAIT - 0.1
    evening.do("A", CommitSeed(hash_lines(SEEDS["A"])))
    evening.tick()
    evening.do("A", RevealSeed(1, SEEDS["A"]))
    assert not evening.public.hand.seeds_missing


def test_the_first_of_several_seeds_that_were_kept_waiting_does_not_shut_out_the_rest():
    evening = offered()
    evening.now += 2 * SEED_WAIT
    for name, seed in SEEDS.items():
        evening.do(name, RevealSeed(1, seed))
    assert not evening.public.hand.seeds_missing


def test_a_hand_won_on_the_turn_opens_no_other_hand_and_no_river():
    evening = dealt()
    evening.play(CALL, CALL, CHECK, CHECK, CHECK, CHECK, raise_to(10), FOLD, FOLD)
    [record], board = evening.records, evening.public.hand.boards[0]
    assert len(board) == 4
    for name in "A", "B", "spectator":
        opened = tuple(opening.card for opening in record.proof_for(player_id(name)).openings)
        assert opened == evening.own(name).hole + board
        assert names(record.seen_by(player_id(name)).hole) == evening.own(name).hole


@pytest.mark.parametrize(("evening", "opened"), [(offered(), 0), (dealt(), 4)])
def test_an_abandoned_deal_is_on_record(evening, opened):
    evening.do("A", Close())
    proof = evening.records[0].proof_for(player_id("A"))
    check_proof(proof)
    assert (proof.stage, len(proof.openings)) == ("abandoned", opened)


def test_every_card_is_as_likely_as_any_other():
    parties = (Party(0, True), Party(1, True))
    decks = [
        Shuffle("table", 1, secret.to_bytes(32), parties, None).deck() for secret in range(2600)
    ]
    for slot in 0, 12:
        counts = Counter(deck[slot] for deck in decks)
        # Chi-squared with 51 degrees of freedom is under 88 all but once in a thousand.
        assert sum((counts[card] - 50) ** 2 / 50 for card in range(52)) < 88


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_accepts_a_true_record(omaha, record, tmp_path, encoding):
    file = tmp_path / "deals.json"
    file.write_text(json.dumps(record, indent=2), encoding, newline="\r\n")
    done = omaha("verify", file, "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["ok"], answer["deals"][0]["result"]) == (0, True, "checked")
    assert answer["digest"] == hash_lines(record["deals"][0]["digest"])


@pytest.mark.parametrize(
    ("deals", "stated", "code", "words"),
    [
        ([1, 2, 3], {"first": 1, "last": 3}, None, ""),
        ([2, 3], {}, None, ""),
        ([1, 2, 2, 3], {}, "deals_repeated", "deal 2 more than once"),
        ([1, 3], {}, "deals_missing", "Deal 2 is missing"),
        ([2, 3], {"first": 1, "last": 3}, "deals_missing", "Deal 1 is missing"),
        ([1, 2], {"first": 1, "last": 3}, "deals_missing", "Deal 3 is missing"),
        ([1, 3, 2], {}, "deals_misplaced", "deal 3 is out of order"),
    ],
)
def test_verify_wants_each_deal_once_and_in_order(omaha, tmp_path, deals, stated, code, words):
    evening = Evening(*"AB")
    for _ in range(3):
        evening.deal()
        evening.fold_hand()
    proofs = tuple(evening.records[deal - 1].proof_for(player_id("A")) for deal in deals)
    file = tmp_path / "deals.json"
    file.write_bytes(msgspec.json.encode(DealsFile(deals=proofs, **stated)))
    done = omaha("verify", file, "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["ok"]) == ((1, False) if code else (0, True))
    assert (answer["sequence"] or {}).get("code") == code
    assert words in done.stderr


def change_card(proof):
    opened = {opening["card"] for opening in proof["openings"]}
    proof["openings"][0]["card"] = next(c for c in names(range(52)) if c not in opened)


@pytest.mark.parametrize(
    "change",
    [
        change_card,
        lambda proof: proof["openings"][5].update(salt="0" * 32),
        lambda proof: proof["openings"][0].update(slot=99),
        lambda proof: proof["layout"].update(game="hi-lo"),
        lambda proof: proof["layout"].update(boards=2),
        lambda proof: proof.pop("layout"),
        lambda proof: proof.update(openings=proof["openings"][-5:]),
        lambda proof: proof.update(player=0),
        lambda proof: proof["parties"][0].update(seed="0" * 64),
        lambda proof: proof["parties"][0].update(seed=None),
        lambda proof: proof["parties"][0].update(seed="0" * 64, commitment=hash_lines("0" * 64)),
        lambda proof: proof.update(commitments=["0" * 64, *proof["commitments"][1:]]),
    ],
)
def test_verify_catches_a_changed_record(omaha, record, tmp_path, change):
    change(record["deals"][0])
    file = tmp_path / "deals.json"
    file.write_text(json.dumps(record))
    done = omaha("verify", file)
    assert done.returncode == 1
    assert "FAILED" in done.stdout


def last_commitment(text):
    return lambda proof: proof.update(commitments=[*proof["commitments"][:-1], text])


@pytest.mark.parametrize(
    "change",
    [
        last_commitment("0" * 64 + "\n" + "0" * 64),
        last_commitment("0" * 64 + "\n"),
        last_commitment("A" * 64),
        lambda proof: proof["parties"][0].update(seed="1", commitment=hash_lines("1")),
        lambda proof: proof["parties"][0].update(seed=None, commitment="-"),
        lambda proof: proof["parties"][0].update(bot=True),
        lambda proof: proof["parties"][0].update(bot=True, seed=None),
        lambda proof: proof["openings"][0].update(salt="0\n0"),
        lambda proof: proof.update(table="t\n1"),
        lambda proof: proof.update(stage="dealt", openings=[]),
        lambda proof: proof.update(stage="abandoned", openings=[], player=3),
    ],
)
def test_a_proof_must_have_the_exact_form(record, change):
    change(record["deals"][0])
    with pytest.raises(Refused, match="malformed"):
        check_proof(msgspec.convert(record["deals"][0], Proof))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "There is no file"),
        ("[1", "not a record"),
        ('{"format":"omaha-deals","version":3}', "newer"),
        ('{"format":"omaha-deals","version":1,"deals":[]}', "no deals"),
    ],
)
def test_verify_names_a_file_that_it_cannot_use(omaha, tmp_path, content, cause):
    file = tmp_path / "deals.json"
    if content:
        file.write_text(content)
    done = omaha("verify", file)
    assert done.returncode == 1
    assert "deals.json" in done.stderr
    assert cause in done.stderr


def test_verify_says_that_a_folder_cannot_be_read(omaha, tmp_path):
    done = omaha("verify", tmp_path)
    assert done.returncode == 1
    assert "cannot be read" in done.stderr


@pytest.mark.parametrize(
    "change",
    [
        lambda proof: proof.update(deal=10**40),
        lambda proof: proof["parties"][0].update(seat=10**40, seed=""),
    ],
)
def test_verify_refuses_a_number_that_no_table_has(omaha, record, tmp_path, change):
    change(record["deals"][0])
    file = tmp_path / "deals.json"
    file.write_text(json.dumps(record))
    done = omaha("verify", file)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not a record" in done.stderr
