"""Names for where a decision is made: its street, its kind, and the player's seat."""

from typing import Literal

from omaha.rules import Acted, Dealt, Hand

Round = Literal["preflop", "flop", "turn", "river"]
SpotKind = Literal["open", "continuation", "lead", "facing_bet", "facing_raise", "facing_reraise"]
Position = Literal["early", "middle", "hijack", "cutoff", "button", "small_blind", "big_blind"]

ROUNDS: dict[int, Round] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}

_FROM_THE_BUTTON: tuple[Position, ...] = ("button", "cutoff", "hijack")


def kind_of(hand: Hand) -> SpotKind:
    """For the player to act.

    With no raise yet, it is an `open` before the flop. Later, with no bet yet, it is a
    `continuation` for whoever raised last on the street before, and a `lead` for anyone else.
    """
    raisers: list[list[int]] = [[]]
    for event in hand.events:
        if isinstance(event, Dealt):
            raisers.append([])
        elif isinstance(event, Acted) and event.kind in ("bet", "raise"):
            raisers[-1].append(event.player)
    # The big blind is the first bet.
    bets = len(raisers[-1]) + (not hand.board)
    if bets > 1:
        return "facing_raise" if bets == 2 else "facing_reraise"
    if not hand.board:
        return "open"
    if bets:
        return "facing_bet"
    return "continuation" if raisers[-2][-1:] == [hand.to_act] else "lead"


def position_of(player: int, players: int) -> Position:
    """Heads-up, the small blind goes by its other name, the button."""
    behind = players - 1 - player
    if behind and player < 2:
        return "big_blind" if player or players == 2 else "small_blind"
    if behind < len(_FROM_THE_BUTTON):
        return _FROM_THE_BUTTON[behind]
    return "early" if player < 4 else "middle"
