"""PokerKit set up as a second opinion on our hands."""

from pokerkit import Automation, BettingStructure, Mode, PotLimitOmahaHoldem


class NoLimitOmahaHoldem(PotLimitOmahaHoldem):
    betting_structure = BettingStructure.NO_LIMIT


def pokerkit_hand(stacks, blinds, ante=0, pot_limit=False, own_cards=False):
    """A fresh PokerKit state. With `own_cards` the caller deals; otherwise PokerKit does."""
    dealing = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
    automations = tuple(step for step in Automation if not (own_cards and step in dealing))
    game = PotLimitOmahaHoldem if pot_limit else NoLimitOmahaHoldem
    return game.create_state(
        automations, True, ante, blinds, blinds[1], stacks, len(stacks), mode=Mode.CASH_GAME
    )
