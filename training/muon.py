"""The Muon optimiser. PyTorch's own always works in bfloat16, which crawls on most processors."""

import torch
from torch import Tensor

_MOMENTUM, _DECAY = 0.9, 0.02
_QUINTIC = (3.4445, -4.7750, 2.0315)  # drives every singular value towards 1


class Muon:
    """Steps a matrix along its momentum made orthogonal, so that no direction is starved."""

    def __init__(self, matrices: list[Tensor], precision: torch.dtype) -> None:
        self.matrices, self._precision = matrices, precision
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    def step(self, rate: float) -> None:
        """Use the gradients up."""
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            if matrix.grad is None:
                continue
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            step = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM).to(self._precision))
            # So scaled, a rate means what it does to Adam.
            scale = 0.2 * max(matrix.shape) ** 0.5
            matrix.detach().mul_(1 - rate * _DECAY).sub_(step, alpha=rate * scale)
            matrix.grad = None

    def state_dict(self) -> dict[str, list[Tensor]]:
        return {"momenta": self.momenta}

    def load_state_dict(self, state: dict[str, list[Tensor]]) -> None:
        self.momenta = state["momenta"]


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / (torch.linalg.matrix_norm(matrix) + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, factor, matrix, beta=linear)
    return matrix
