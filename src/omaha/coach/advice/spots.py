"""Names for where a decision is made: its street and its kind."""

from typing import Literal

from omaha.rules import Acted, Dealt, Hand

Round = Literal["preflop", "flop", "turn", "river"]
SpotKind = Literal["open", "continuation", "lead", "facing_bet", "facing_raise", "facing_reraise"]

ROUNDS: dict[int, Round] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}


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
