"""Generators of setups and moves, shared by the property tests."""

from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from omaha.cards import DECK
from omaha.rules import FOLD, Game, Post, bomb_pot_setup, raise_to, standard_setup
from omaha.variants import Variant

rngs = st.integers(0, 2**32).map(Random)


def random_setup(rng):
    """Mixes deep stacks with ones too short for a blind or an ante."""
    big = rng.choice([2, 3, 10, 100])
    depths = rng.choice([(1, 3), (2, 8, 30), (100,)])
    stacks = [rng.randint(1, big * rng.choice(depths)) for _ in range(rng.randint(2, 10))]
    ante = rng.choice([0, 0, 1, big])
    return standard_setup(stacks, (big // 2, big), ante, pot_limit=rng.random() < 0.3)


def any_setup(rng):
    """Of any game, and perhaps a bomb pot or with a straddle."""
    setup, variant, boards = random_setup(rng), rng.choice(list(Variant)), rng.choice([1, 2])
    stacks, big = setup.stacks[: variant.most_players(2)], setup.big_blind
    if rng.random() < 0.3:
        return bomb_pot_setup(stacks, 2 * big, big, setup.pot_limit, variant, boards)
    setup = standard_setup(stacks, (big // 2, big), rng.choice([0, 1]), setup.pot_limit, variant)
    if len(stacks) > 2 and rng.random() < 0.3 and stacks[2] > 2 * big:
        posts = (*setup.posts, Post(2, "straddle", 2 * big))
        return replace(setup, posts=posts, first=3 % len(stacks))
    return setup


def random_game(rng):
    return Game.start(random_setup(rng), rng.sample(DECK, 52)).deal_on()


def any_game(rng):
    setup = rng.choice([random_setup, any_setup, any_setup])(rng)
    return Game.start(setup, rng.sample(DECK, 52)).deal_on()


def random_move(legal, rng):
    roll = rng.random()
    if roll < (0.2 if legal.call else 0.02):
        return FOLD
    if roll < 0.75 or not legal.raise_to:
        return legal.check_or_call
    least, most = legal.raise_to
    return raise_to(rng.choice([least, least, most, rng.randint(least, most)]))


def play_out(game, rng):
    """Every state of the hand under random play, the last one included."""
    yield game
    while not game.over:
        game = game.play(random_move(game.legal, rng))
        yield game


def as_seen(hand):
    """All that a spectator sees of a hand, without the rules' own notes."""
    chips = hand.stacks, hand.bets, hand.bet, hand.dead
    return chips, hand.live, hand.events, hand.shown, hand.boards, hand.to_act, hand.over
