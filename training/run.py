"""A run of training: its plan, its loop and its checkpoints."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from omaha.bots.master.network import Network
from omaha.variants import Variant
from training.gradients import Pulls
from training.learner import Learner
from training.selfplay import Lineup, join, play_hands
from training.simulator import Records, empty
from training.tables import any_tables, even_tables

_LARGE_POTS = 0.25  # the most of a batch that starts in one
_ODD_SIZES = 0.4


@dataclass(frozen=True)
class Plan:
    """Each pair is a setting at the start and at the end. The defaults suit a run from nothing."""

    hands: int
    seed: int
    game: str = Variant.HIGH.value
    batch: int = 4096
    steps: int = 4  # for each batch
    rate: tuple[float, float] = (2e-3, 1e-4)
    temperature: tuple[float, float] = (0.07, 0.008)  # in pots
    slips: tuple[float, float] = (0.04, 0.006)
    memory: float = 0.04  # the share of the hands so far that the moving average spans
    floor: float = 0.015
    magnet: float = 0.0
    heads_up: float = 0.0  # the share of new hands that is kept for two seats at 100 big blinds
    critic_first: int = 0  # hands from which only the critic learns, lest it mislead a good policy
    bfloat16: bool = False  # twice as fast on a processor that has it, and far slower on others
    start: str = ""  # where the first weights came from

    @classmethod
    def improving(cls, hands: int, seed: int, start: Path) -> "Plan":
        """For a network that already plays well: regularised, to leave a response few gaps."""
        return cls(
            hands,
            seed,
            batch=8192,
            rate=(1e-3, 1e-4),
            temperature=(0.012, 0.003),
            slips=(0.015, 0.006),
            memory=0.07,
            floor=0.2,
            magnet=0.08,
            heads_up=0.55,
            critic_first=hands // 50 if start.is_file() else 0,  # a weights file has no critic
            start=str(start),
        )


class PlanChanged(Exception):
    """A checkpoint is of another plan than the run that would go on from it."""


class Run:
    """Self-play at all tables or, given a `rival`, heads-up play against it."""

    def __init__(
        self, plan: Plan, start: Network | None = None, rival: Network | None = None
    ) -> None:
        torch.manual_seed(plan.seed)
        self.plan, self.variant = plan, Variant(plan.game)
        self.learner = Learner(start, plan.bfloat16, self.variant)
        self.rival = Learner(rival, plan.bfloat16).player() if rival else None
        self.rng = np.random.default_rng(plan.seed)
        self.hands = 0
        self.large_pots = empty(0)

    def batches(self) -> Iterator[int]:
        """Train to the end of the plan, and tell the hands played after each batch."""
        while self.hands < self.plan.hands:
            self._train_batch()
            yield self.hands

    def _train_batch(self) -> None:
        plan, rng = self.plan, self.rng
        done = self.hands / plan.hands
        lineup = Lineup(self.learner.player(), _between(plan.slips, done**0.5), rival=self.rival)
        if self.rival:
            spots, seats = even_tables(plan.batch, rng, self.variant)
            seats["rival"][np.arange(plan.batch), rng.integers(2, size=plan.batch)] = True
        else:
            spots, seats = self._tables()
            lineup.odd_sizes = _ODD_SIZES
        played = play_hands(spots, seats, lineup, rng, self.variant)
        self.large_pots = played.large_pots
        warmth = min(1.0, (self.hands / plan.batch + 1) / 5)
        rate = warmth * _between(plan.rate, done)
        pulls = Pulls(_between(plan.temperature, done**0.6), plan.floor, plan.magnet)
        self.learner.learn(played, plan.steps, rate, pulls, self.hands < plan.critic_first)
        self.hands += plan.batch
        self.learner.update_average(min(1.0, plan.batch / (plan.memory * self.hands)))

    def _tables(self) -> tuple[Records, Records]:
        """New hands, and some of the last batch's large pots."""
        plan, rng = self.plan, self.rng
        again = rng.permutation(len(self.large_pots[0]))[: int(_LARGE_POTS * plan.batch)]
        new = plan.batch - len(again)
        duels = int(plan.heads_up * new)
        dealt = (
            any_tables(new - duels, rng, self.variant),
            even_tables(duels, rng, self.variant, unusual=True),
        )
        spots, seats = (
            join([*fresh, kept.take(again, 0)])
            for *fresh, kept in zip(*dealt, self.large_pots, strict=True)
        )
        return spots, seats

    def save(self, checkpoint: Path) -> None:
        state = {
            "plan": asdict(self.plan),
            "hands": self.hands,
            "rng": self.rng.bit_generator.state,
            "large_pots": [torch.from_numpy(part.view(np.uint8)) for part in self.large_pots],
            "learner": {name: part.state_dict() for name, part in self.learner.parts().items()},
        }
        unfinished = checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(checkpoint)

    def take_over(self, checkpoint: Path) -> None:
        """Begin this plan with another run's networks, its critic included."""
        state = torch.load(checkpoint)["learner"]
        for name, part in self.learner.parts().items():
            part.load_state_dict(state[name])

    def resume(self, checkpoint: Path) -> None:
        """Go on from a checkpoint of this same plan."""
        state = torch.load(checkpoint)
        if changes := [
            f"{name} was {was}, and is now {now}"
            for name, now in asdict(self.plan).items()
            if (was := state["plan"].get(name)) != now
        ]:
            raise PlanChanged("; ".join(changes))
        self.hands, self.rng.bit_generator.state = state["hands"], state["rng"]
        spots, seats = (
            saved.numpy().view(blank.dtype)
            for saved, blank in zip(state["large_pots"], self.large_pots, strict=True)
        )
        self.large_pots = spots, seats
        self.take_over(checkpoint)


def use_one_thread() -> None:
    """These matrices are too small to gain from more, and a seed then gives the same weights."""
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def _between(ends: tuple[float, float], share: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** share)
