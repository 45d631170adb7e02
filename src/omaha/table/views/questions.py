"""Slow work about a table, handed out to be answered elsewhere.

A question holds one seat's view or the public hand, never the table, so its answer cannot depend
on a hidden card. Questions are hashable and picklable.
"""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from omaha.bots import Habits, SeatedBot
from omaha.cards import Cards
from omaha.coach.advice.adviser import Advice, advise
from omaha.coach.advice.grading import Review, no_advice, review
from omaha.coach.facts import Facts, facts
from omaha.coach.phrases import Phrase
from omaha.errors import Refused
from omaha.odds.exact.counting import chances_on
from omaha.rules import SeatView
from omaha.table.commands import Play
from omaha.table.state import Table
from omaha.variants import Variant

Topic = Literal["coach", "chances"]


class BotQuestion(Struct, frozen=True):
    player_id: str
    turn: int
    bot_level: SeatedBot
    view: SeatView

    def answer(self, habits: tuple[Habits, ...], seed: int) -> Play:
        from omaha.bots.roster import choose  # the server itself need not load the bots

        # A table can outlive the option that seated the host's bot.
        level = "regular" if self.bot_level == "own" else self.bot_level
        return Play(self.turn, choose(level, self.view, habits, Random(seed)))


class CoachAnswer(Struct, frozen=True, tag="coach"):
    """For hand number `hand`, as it stood after that many `events`."""

    hand: int
    events: int
    facts: Facts
    advice: Advice | None = None  # on the player's turn
    no_advice: Phrase | None = None  # or why there is none
    review: Review | None = None  # after the hand


class CoachQuestion(Struct, frozen=True):
    hand: int
    view: SeatView
    advise: bool

    def answer(self) -> CoachAnswer:
        view, hand = self.view, self.view.hand
        answer = CoachAnswer(self.hand, len(hand.events), facts(view))
        if self.advise and hand.over:
            return replace(answer, review=review(hand, view.player, view.hole))
        try:
            return replace(answer, advice=advise(view)) if self.advise and view.legal else answer
        except Refused as refusal:
            return replace(answer, no_advice=no_advice(refusal))


class ChancesAnswer(Struct, frozen=True, tag="chances"):
    """Each player's share of the main pot, 0 to 1, with that many `board` cards out in all."""

    hand: int
    board: int
    chances: tuple[float | None, ...]


class ChancesQuestion(Struct, frozen=True):
    hand: int
    shown: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    variant: Variant

    def answer(self) -> ChancesAnswer:
        holes = [hole for hole in self.shown if hole]
        shares = iter(chances_on(holes, self.boards, (), self.variant))
        by_player = tuple(next(shares) if hole else None for hole in self.shown)
        return ChancesAnswer(self.hand, sum(map(len, self.boards)), by_player)


def viewer_question(
    table: Table, player_id: str, topic: Topic
) -> CoachQuestion | ChancesQuestion | None:
    """What a viewer's request comes to now, if there is anything to tell them."""
    deal = table.deal
    if deal is None or deal.game is None:
        return None
    if topic == "chances":
        hand = deal.game.hand
        face_up = any(hand.shown) and len(hand.live) > 1 and not hand.over
        question = ChancesQuestion(deal.number, hand.shown, hand.boards, hand.setup.variant)
        return question if face_up else None
    player, coaching = deal.player(table.member(player_id)), table.settings.coach
    if player is None or coaching == "off":
        return None
    view = deal.game.view(player)
    return CoachQuestion(deal.number, view, coaching == "advice")


def bot_question(table: Table) -> BotQuestion | None:
    """If a bot is to act. Its answer is applied when the table is due."""
    deal, game, actor = table.deal, table.game, table.actor
    if not (deal and game and actor and actor.bot) or actor.leaving or table.paused:
        return None
    assert game.to_act is not None
    return BotQuestion(actor.player_id, table.turn, actor.bot, game.view(game.to_act))
