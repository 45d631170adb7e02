"""The networks in PyTorch: the policy, its critic, and a step of learning for both."""

from copy import deepcopy
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from omaha.bots.master.actions import ACTIONS
from omaha.bots.master.betting import Floats
from omaha.bots.master.certainties import CERTAINTIES, Flags
from omaha.bots.master.holdings import widths
from omaha.bots.master.network import Network
from omaha.variants import Variant
from training.gradients import Pulls, gradients
from training.muon import Muon
from training.selfplay import Logits, Played, input_widths, join
from training.simulator import Records
from training.turns import SECRETS

_POLICY_WIDTHS = ((192, 128), (384, 192, 128))
_CRITIC_WIDTHS = ((128, 96), (256, 128, 96))
_FIRST_LOGITS = (0.0, 1.0, -1.0, -1.0, -1.0, -3.0, -6.0)  # wild first bets would drown all else
_COUNT = len(ACTIONS)
_BLOCK = 128  # rows. PyTorch compiles a bfloat16 product for each shape, so shapes are kept few


class Lesson(NamedTuple):
    """The turns for one step of learning."""

    turns: Records
    rows: list[Tensor]  # each stage's inputs, padded
    counts: list[int]  # of each stage's turns
    wealth: NDArray[np.float64]


class Learner:
    """It starts from nothing, or as a copy of `start`, which may be narrower or of another game."""

    def __init__(
        self, start: Network | None = None, bfloat16: bool = False, variant: Variant | None = None
    ) -> None:
        self._variant = variant = variant or (start.variant if start else Variant.HIGH)
        self._precision = torch.bfloat16 if bfloat16 else torch.float32
        self.policy = nn.ModuleList(
            _dense(seen, *hidden, 2 * _COUNT)
            for seen, hidden in zip(input_widths(variant), _POLICY_WIDTHS, strict=True)
        )
        self.critic = nn.ModuleList(
            _dense(SECRETS + seen, *hidden, _COUNT)
            for seen, hidden in zip(input_widths(variant), _CRITIC_WIDTHS, strict=True)
        )
        for stage in self.latest.stages:
            stage[-1][1][:_COUNT] = _FIRST_LOGITS
        if start:
            _copy(start, self.latest)
        self.average = deepcopy(self.policy).requires_grad_(requires_grad=False)
        weights = [*self.policy.parameters(), *self.critic.parameters()]
        inner = {
            weight: None for weight in weights if weight.ndim == 2 and len(weight) > 2 * _COUNT
        }
        self.muon = Muon(list(inner), self._precision)
        rest = [weight for weight in weights if weight not in inner]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def state(self) -> dict[str, Any]:
        """All that a checkpoint must hold."""
        return {name: part.state_dict() for name, part in self._parts().items()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self._parts().items():
            part.load_state_dict(deepcopy(state[name]))  # or two learners would share momenta

    def _parts(self) -> dict[str, Any]:
        names = "policy", "critic", "average", "muon", "adam"
        return {name: getattr(self, name) for name in names}

    @property
    def latest(self) -> Network:
        return _network(self.policy, self._variant)

    @property
    def averaged(self) -> Network:
        """The moving average of the weights, which plays better than any one of its terms."""
        return _network(self.average, self._variant)

    def player(self) -> Logits:
        """A copy of the policy as it stands now, for self-play."""
        stages = [
            [(matrix.detach().clone(), bias.detach().clone()) for matrix, bias in layers]
            for layers in (_weights(stage, self._precision) for stage in self.policy)
        ]

        def logits(street: int, seen: Floats) -> Floats:
            return _array(_forward(stages[street > 0], self._padded(seen)))[: len(seen), :_COUNT]

        return logits

    def lessons(self, played: Played, side: int, steps: int) -> list[Lesson]:
        """A side's turns, in so many parts. Each hand stays whole."""
        lessons = []
        for step in range(steps):
            rows = [
                np.flatnonzero((turns["side"] == side) & (turns["hand"] % steps == step))
                for turns in played.turns
            ]
            turns = join([turns.take(at) for turns, at in zip(played.turns, rows, strict=True)])
            inputs = [seen.take(at, 0) for seen, at in zip(played.inputs, rows, strict=True)]
            padded = [*map(self._padded, inputs)]
            lessons.append(Lesson(turns, padded, [*map(len, rows)], played.wealth))
        return [lesson for lesson in lessons if len(lesson.turns)]

    def learn(self, lesson: Lesson, rate: float, pulls: Pulls, critic_only: bool) -> None:
        policy_loss, critic_loss = self._losses(lesson, pulls)
        self._step(critic_loss + policy_loss * (not critic_only), rate)

    def imitate(self, stage: int, seen: Floats, open_: Flags, made: Floats, rate: float) -> None:
        """A step towards the frequencies in `made`, by their cross-entropy."""
        outputs = _forward(_weights(self.policy[stage], self._precision), self._padded(seen))
        logits = outputs[: len(seen), :_COUNT].masked_fill(torch.from_numpy(~open_), -1e4)
        self._step(nn.functional.cross_entropy(logits, torch.from_numpy(made)), rate)

    def update_average(self, weight: float) -> None:
        for mean, latest in zip(self.average.parameters(), self.policy.parameters(), strict=True):
            mean.lerp_(latest.detach(), weight)

    def _step(self, loss: Tensor, rate: float) -> None:
        torch.autograd.backward(loss)
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.adam.zero_grad()

    def _losses(self, lesson: Lesson, pulls: Pulls) -> tuple[Tensor, Tensor]:
        """Two sums whose gradients by the networks' outputs are those that `gradients` gives."""
        turns, rows, counts, wealth = lesson
        own = [seen[:, SECRETS:].contiguous() for seen in rows]

        def run(stages: nn.ModuleList, seen: list[Tensor]) -> Tensor:
            return torch.cat(
                [
                    _forward(_weights(stage, self._precision), padded)[:count]
                    for stage, padded, count in zip(stages, seen, counts, strict=True)
                ]
            )

        outputs, critic = run(self.policy, own), run(self.critic, rows)
        usual = run(self.average, own) if pulls.magnet else outputs
        said = _array(outputs), _array(usual), _array(critic)
        of_outputs, of_critic = map(torch.from_numpy, gradients(turns, *said, wealth.copy(), pulls))
        return (outputs * of_outputs).sum() / len(turns), (critic * of_critic).sum() / len(turns)

    def _padded(self, rows: Floats) -> Tensor:
        shape = -(-len(rows) // _BLOCK) * _BLOCK, rows.shape[1]
        padded = torch.empty(shape, dtype=self._precision)
        padded[: len(rows)], padded[len(rows) :] = torch.from_numpy(rows), 0
        return padded


def _weights(stage: nn.ModuleList, precision: torch.dtype) -> list[tuple[Tensor, Tensor]]:
    """The last layer stays in single precision: small differences between its outputs matter."""
    *hidden, last = stage
    rounded = [(layer.weight.to(precision), layer.bias.to(precision)) for layer in hidden]
    return [*rounded, (last.weight, last.bias)]


def _forward(layers: list[tuple[Tensor, Tensor]], signal: Tensor) -> Tensor:
    for layer in layers[:-1]:
        signal = nn.functional.linear(signal, *layer).relu_()
    return nn.functional.linear(signal.float(), *layers[-1])


def _dense(*sizes: int) -> nn.ModuleList:
    layers = nn.ModuleList(nn.Linear(inputs, outputs) for inputs, outputs in pairwise(sizes))
    for layer in layers:
        nn.init.normal_(layer.weight, std=0.01 if layer is layers[-1] else layer.in_features**-0.5)
    return layers


def _copy(given: Network, into: Network) -> None:
    """Units that `given` lacks keep their random inputs, and have no say until they learn."""
    sizes = widths(given.variant), widths(into.variant)
    for given_stage, stage, had, has in zip(given.stages, into.stages, *sizes, strict=True):
        # The features of lows come just before the certainties, in the games that have them.
        (first, first_bias), *rest = given_stage
        high, lows = min(had, has) - CERTAINTIES, np.zeros((max(0, has - had), len(first_bias)))
        first = np.vstack([first[:high], lows, first[had - CERTAINTIES :]])
        layers = zip([(first, first_bias), *rest], stage, strict=True)
        for (given_matrix, given_bias), (matrix, bias) in layers:
            inputs, outputs = given_matrix.shape
            matrix[:, :outputs] = 0
            matrix[:inputs, :outputs], bias[:outputs] = given_matrix, given_bias


def _network(stages: nn.ModuleList, variant: Variant) -> Network:
    """The same memory, as play reads it."""
    return Network(
        tuple(
            [(_array(layer.weight).T, _array(layer.bias)) for layer in stage] for stage in stages
        ),
        variant,
    )


def _array(tensor: Tensor) -> Floats:
    return np.asarray(tensor.detach().numpy())
