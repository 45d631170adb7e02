"""The networks in PyTorch: the policy, its critic, and a step of learning for both."""

from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from omaha.bots.master.actions import ACTIONS
from omaha.bots.master.betting import Floats
from omaha.bots.master.certainties import CERTAINTIES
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

    def parts(self) -> dict[str, Any]:
        """All that a checkpoint must hold, each with a `state_dict`."""
        return {name: part for name, part in vars(self).items() if not name.startswith("_")}

    @property
    def latest(self) -> Network:
        return _network(self.policy, self._variant)

    @property
    def averaged(self) -> Network:
        """The moving average of the weights, which plays better than any one of its terms."""
        return _network(self.average, self._variant)

    def player(self) -> Logits:
        """The policy as it stands now, for self-play."""
        stages = [_weights(stage, self._precision) for stage in self.policy]

        def logits(street: int, seen: Floats) -> Floats:
            with torch.no_grad():
                outputs = _forward(stages[street > 0], self._padded(torch.from_numpy(seen)))
            return np.asarray(outputs.numpy()[: len(seen), :_COUNT])

        return logits

    def learn(
        self, played: Played, steps: int, rate: float, pulls: Pulls, critic_only: bool
    ) -> None:
        """Go through the hands once, in so many steps."""
        self.adam.param_groups[0]["lr"] = rate
        for step in range(steps):
            rows = [np.flatnonzero(turns["hand"] % steps == step) for turns in played.turns]
            turns = [turns.take(at) for turns, at in zip(played.turns, rows, strict=True)]
            inputs = [seen.take(at, 0) for seen, at in zip(played.inputs, rows, strict=True)]
            policy_loss, critic_loss = self._losses(join(turns), inputs, played.wealth, pulls)
            (critic_loss + policy_loss * (not critic_only)).backward()
            self.muon.step(rate)
            self.adam.step()
            self.adam.zero_grad()

    def update_average(self, weight: float) -> None:
        for mean, latest in zip(self.average.parameters(), self.policy.parameters(), strict=True):
            mean.lerp_(latest.detach(), weight)

    def _losses(
        self, turns: Records, inputs: list[Floats], wealth: NDArray[np.float64], pulls: Pulls
    ) -> tuple[Tensor, Tensor]:
        """Two sums whose gradients by the networks' outputs are those that `gradients` gives."""
        rows = [self._padded(torch.from_numpy(stage)) for stage in inputs]
        own = [seen[:, SECRETS:].contiguous() for seen in rows]

        def run(stages: nn.ModuleList, seen: list[Tensor]) -> Tensor:
            return torch.cat(
                [
                    _forward(_weights(stage, self._precision), padded)[: len(given)]
                    for stage, padded, given in zip(stages, seen, inputs, strict=True)
                ]
            )

        outputs, critic = run(self.policy, own), run(self.critic, rows)
        usual = run(self.average, own) if pulls.magnet else outputs
        said = outputs.detach().numpy(), usual.detach().numpy(), critic.detach().numpy()
        of_outputs, of_critic = map(torch.from_numpy, gradients(turns, *said, wealth.copy(), pulls))
        return (outputs * of_outputs).sum() / len(turns), (critic * of_critic).sum() / len(turns)

    def _padded(self, rows: Tensor) -> Tensor:
        padded = rows.new_empty(
            (-(-len(rows) // _BLOCK) * _BLOCK, rows.shape[1]), dtype=self._precision
        )
        padded[: len(rows)], padded[len(rows) :] = rows, 0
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
            [(layer.weight.detach().numpy().T, layer.bias.detach().numpy()) for layer in stage]
            for stage in stages
        ),
        variant,
    )
