"""The weighted mean of weights."""

import numpy as np
import pytest

from omaha.bots.master.network import Network, trained
from omaha.variants import Variant
from training.blend import blend


def test_a_blend_lies_between_its_parts_by_their_shares():
    one = trained()
    five_times = Network(tuple([(5 * it, 5 * bias) for it, bias in stage] for stage in one.stages))
    for stage, before in zip(blend([one, five_times], [3, 1]).stages, one.stages, strict=True):
        for (matrix, bias), (first_matrix, first_bias) in zip(stage, before, strict=True):
            np.testing.assert_allclose(matrix, 2 * first_matrix, rtol=1e-6)
            np.testing.assert_allclose(bias, 2 * first_bias, rtol=1e-6)


def test_weights_of_two_games_or_with_no_share_are_refused():
    with pytest.raises(ValueError, match="one game"):
        blend([trained(), trained(Variant.FIVE)], [1, 1])
    with pytest.raises(ValueError, match="above 0"):
        blend([trained(), trained()], [1, 0])
