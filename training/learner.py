"""The networks in PyTorch: the policy, its critic, and a step of learning for both."""

from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from omaha.bots.master.actions import ACTIONS
from omaha.bots.master.network import Network
from omaha.bots.master.spot import Floats
from training.gradients import Pulls, gradients
from training.muon import Muon
from training.selfplay import INPUTS, Played, join
from training.simulator import Records
from training.turns import SECRETS

_POLICY_WIDTHS = ((128, 96), (224, 128, 96))
_CRITIC_WIDTHS = ((96, 64), (160, 96, 64))
_FIRST_LOGITS = (0.0, 1.0, -1.0, -1.0, -1.0, -3.0, -6.0)  # wild first bets would drown all else
_COUNT = len(ACTIONS)


class Learner:
    def __init__(self, start: Network | None = None) -> None:
        self.policy = nn.ModuleList(
            _dense(seen, *widths, 2 * _COUNT)
            for seen, widths in zip(INPUTS, _POLICY_WIDTHS, strict=True)
        )
        self.critic = nn.ModuleList(
            _dense(SECRETS + seen, *widths, _COUNT)
            for seen, widths in zip(INPUTS, _CRITIC_WIDTHS, strict=True)
        )
        for stage in _network(self.policy).stages:
            stage[-1][1][:_COUNT] = _FIRST_LOGITS
        if start:
            for own, given in zip(_network(self.policy).stages, start.stages, strict=True):
                for (matrix, bias), (given_matrix, given_bias) in zip(own, given, strict=True):
                    matrix[:], bias[:] = given_matrix, given_bias
        self.average = deepcopy(self.policy).requires_grad_(requires_grad=False)
        weights = [*self.policy.parameters(), *self.critic.parameters()]
        inner = {
            weight: None for weight in weights if weight.ndim == 2 and len(weight) > 2 * _COUNT
        }
        self.muon = Muon(list(inner))
        rest = [weight for weight in weights if weight not in inner]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def parts(self) -> dict[str, Any]:
        """All that a checkpoint must hold, each with a `state_dict`."""
        return dict(vars(self))

    @property
    def latest(self) -> Network:
        return _network(self.policy)

    @property
    def averaged(self) -> Network:
        """The moving average of the weights, which plays better than any one of its terms."""
        return _network(self.average)

    def learn(self, played: Played, steps: int, rate: float, pulls: Pulls) -> None:
        """Go through the hands once, in so many steps."""
        self.adam.param_groups[0]["lr"] = rate
        for step in range(steps):
            rows = [np.flatnonzero(turns["hand"] % steps == step) for turns in played.turns]
            turns = [turns.take(at) for turns, at in zip(played.turns, rows, strict=True)]
            inputs = [seen.take(at, 0) for seen, at in zip(played.inputs, rows, strict=True)]
            loss = self._loss(join(turns), inputs, played.wealth, pulls)
            loss.backward()
            self.muon.step(rate)
            self.adam.step()
            self.adam.zero_grad()

    def update_average(self, weight: float) -> None:
        for mean, latest in zip(self.average.parameters(), self.policy.parameters(), strict=True):
            mean.lerp_(latest.detach(), weight)

    def _loss(
        self, turns: Records, inputs: list[Floats], wealth: NDArray[np.float64], pulls: Pulls
    ) -> Tensor:
        rows = [torch.from_numpy(stage) for stage in inputs]
        own = [seen[:, SECRETS:] for seen in rows]
        outputs, critic = _outputs(self.policy, own), _outputs(self.critic, rows)
        usual = _outputs(self.average, own) if pulls.magnet else outputs
        said = outputs.detach().numpy(), usual.detach().numpy(), critic.detach().numpy()
        of_outputs, of_critic = gradients(turns, *said, wealth.copy(), pulls)
        total = (outputs * torch.from_numpy(of_outputs)).sum()
        return (total + (critic * torch.from_numpy(of_critic)).sum()) / len(turns)


def _outputs(stages: nn.ModuleList, rows: list[Tensor]) -> Tensor:
    return torch.cat([stage(seen) for stage, seen in zip(stages, rows, strict=True)])


def _dense(*widths: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        linear = nn.Linear(inputs, outputs)
        nn.init.normal_(linear.weight, std=0.01 if outputs == widths[-1] else inputs**-0.5)
        layers += linear, nn.ReLU(inplace=True)
    return nn.Sequential(*layers[:-1])


def _network(stages: nn.ModuleList) -> Network:
    """The same memory, as play reads it."""
    return Network(
        tuple(
            [
                (layer.weight.detach().numpy().T, layer.bias.detach().numpy())
                for layer in stage.children()
                if isinstance(layer, nn.Linear)
            ]
            for stage in stages
        )
    )
