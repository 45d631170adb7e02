"""Turns to ask the coach about: from real hands, and made up where self-play seldom goes."""

from itertools import count, islice
from pathlib import Path
from random import Random

from msgspec.structs import replace

from omaha.bots import knows
from omaha.bots.sizes import raise_by
from omaha.cards import DECK, rank_of, suit_of
from omaha.coach.analysis.line import Line
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.formats.parsing import read
from omaha.rules import FOLD, Game, SeatView, bomb_pot_setup, standard_setup, turns
from omaha.variants import Variant

REAL_HANDS = Path(__file__).parent.parent.parent / "shared" / "hands"


def real_spots(wanted, seed, folder=REAL_HANDS, game=Variant.HIGH):
    """Real turns, each once. First come this game's whose cards the file gives, then its others
    with random cards, and then the turns of other games, as if they had been of this one."""
    rng, known, unknown, borrowed = Random(seed), {}, {}, {}
    for history in _histories(folder):
        hand, setup = history.hand, history.hand.setup
        if not knows("master", setup) or len(setup.stacks) > game.most_players():
            continue
        for turn in turns(hand):
            hole = history.holes[turn.player]
            found = borrowed if setup.variant != game else unknown
            if found is unknown and len(hole) == game.hole_size:
                found = known
            else:
                hole = tuple(
                    rng.sample([it for it in DECK if it not in hand.board], game.hole_size)
                )
            before = replace(turn.hand, setup=replace(setup, variant=game))
            found[Line.of(SeatView(before, turn.player, ()))] = SeatView(before, turn.player, hole)
    views = {}
    for found in (known, unknown, borrowed):
        for line, view in rng.sample([*found.items()], len(found)):
            views.setdefault(line, view)
    return [*islice(filter(_is_followed, views.values()), wanted)]


def _histories(folder):
    files = [folder] if folder.is_file() else sorted(folder.rglob("*.*"))
    for path in files:
        with path.open("rb") as file:
            try:
                yield from (it for it in read(file) if isinstance(it, HandHistory))
            except Refused:
                continue


def _is_followed(view):
    try:
        return Line.of(view).replay().hand.stacks == view.hand.stacks
    except Refused:
        return False


def crowded_spots(wanted, seed, game=Variant.HIGH):
    """Pots of 25 big blinds or more, with three or more players, on odd flops.

    A flop is paired, trips or of one suit. The players act at random, calling most, and half of
    them hold cards that have hit the board. One hand in ten is a bomb pot.
    """
    return [*islice(_crowded_turns(seed, game), wanted)]


def _crowded_turns(seed, variant):
    for number in count():
        rng = Random(f"{seed} {number}")
        game = _odd_deal(rng, variant)
        while not game.over and len(game.hand.live) > 2:
            view = game.view(game.to_act)
            if view.board and view.pot >= 50 and rng.random() < 0.3:
                yield view
            game = game.play(_loose_move(view, rng))


def _odd_deal(rng, variant):
    deck = rng.sample(DECK, 52)
    kind = rng.choice(("paired", "trips", "one suit"))
    alike = suit_of if kind == "one suit" else rank_of
    board = [card for card in deck if alike(card) == alike(deck[0])][: 2 if kind == "paired" else 3]
    board += [card for card in deck[::-1] if card not in board][: 5 - len(board)]
    rest, holes = [card for card in deck if card not in board], []
    for _ in range(rng.randint(4, 8)):
        ranks, flush = {*map(rank_of, board)}, suit_of(board[0]) if kind == "one suit" else None
        hits = [card for card in rest if rank_of(card) in ranks or suit_of(card) == flush]
        hole = hits[:2] if rng.random() < 0.5 else []
        hole += [card for card in rest[::-1] if card not in hole][: variant.hole_size - len(hole)]
        rest = [card for card in rest if card not in hole]
        holes.append(hole)
    rng.shuffle(holes)
    depth = rng.choice((200, 200, 340, 600, None))
    stacks = [depth or rng.randint(60, 600) for _ in holes]
    setup = standard_setup(stacks, (1, 2), pot_limit=rng.random() < 0.5, variant=variant)
    if rng.random() < 0.1:
        setup = bomb_pot_setup(stacks, 4, 2, setup.pot_limit, variant, 1)
    return Game.start(setup, [card for cards in (*holes, board) for card in cards]).deal_on()


def _loose_move(view, rng):
    luck, facing = rng.random(), view.legal.call > 0
    if luck < (0.08 if facing and view.hand.aggressor is not None else 0.3):
        return raise_by(view, rng.choice((0.33, 0.5, 0.75, 1, 1)))
    return FOLD if facing and luck > 0.8 else view.legal.check_or_call
