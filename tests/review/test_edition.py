"""Stored verdicts follow the weights of every game."""

import numpy as np
import pytest

from omaha.review import decisions
from omaha.variants import Variant


@pytest.mark.parametrize("retrained", Variant)
def test_new_weights_for_any_game_make_a_new_edition(tmp_path, monkeypatch, retrained):
    monkeypatch.setattr(decisions, "weights_file", lambda variant: tmp_path / f"{variant}.npz")
    edition = decisions.coach_edition.__wrapped__
    for variant in Variant:
        np.savez_compressed(tmp_path / variant, matrix=np.zeros(3))
    before = edition()
    np.savez_compressed(tmp_path / retrained, matrix=np.zeros(3))
    assert edition() == before
    np.savez_compressed(tmp_path / retrained, matrix=np.ones(3))
    assert edition() != before
