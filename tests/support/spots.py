"""Hands written out move by move, for the tests of bots and advice."""

from omaha.bots import Habits, observe
from omaha.cards import DECK, read_cards
from omaha.rules import Game, Move, raise_to, standard_setup
from omaha.variants import Variant


def played(holes, board, moves, stacks=None, pot_limit=False, blinds=(1, 2), variant=Variant.HIGH):
    """A game. In `moves`, a number raises; an empty hole is any cards."""
    known = [read_cards(cards) for cards in (*holes, board)]
    spare = (card for card in DECK if all(card not in cards for cards in known))
    sizes = [variant.hole_size] * len(holes) + [5]
    deck = [
        card
        for cards, size in zip(known, sizes, strict=True)
        for card in (*cards, *[next(spare) for _ in range(size - len(cards))])
    ]
    setup = standard_setup(stacks or [100 * blinds[1]] * len(holes), blinds, 0, pot_limit, variant)
    game = Game.start(setup, deck).deal_on()
    for word in moves.split():
        game = game.play(raise_to(int(word)) if word.isdigit() else Move(word))
    return game


def turn(*written, **terms):
    """The view of the player to act."""
    game = played(*written, **terms)
    return game.view(game.to_act)


def strangers(view):
    return (Habits(),) * len(view.hand.stacks)


def watched(game, times):
    """The habits after seeing one finished hand again and again."""
    habits = strangers(game)
    for _ in range(times):
        habits = observe(habits, game.hand)
    return habits


def with_other_secrets(game, player, rng):
    """The same game, but for every card that this player cannot see."""
    seen = {*game.holes[player], *game.hand.face_up}
    unseen = iter(rng.sample([card for card in DECK if card not in seen], 52 - len(seen)))

    def changed(cards):
        return tuple(card if card in seen else next(unseen) for card in cards)

    return Game(game.hand, tuple(map(changed, game.holes)), changed(game.runout))
