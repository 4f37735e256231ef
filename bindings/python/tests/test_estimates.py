"""`boxes.estimate`."""

import numpy as np
import pytest
from fourfold import InputError, boxes, connect4


def test_estimates_of_small_positions_agree_with_labels():
    rng = np.random.default_rng(1)
    position = boxes.Position(size="3x2 boxes")
    positions = []
    while position.legal_actions:
        position = position.play_action(int(rng.choice(position.legal_actions)))
        positions.append(position)
    estimates = boxes.estimate(positions)
    labels = boxes.label(positions, outcome_only=True)
    assert len(estimates) == 17
    assert np.array_equal(np.isnan(estimates.move_chances), ~labels.legal)
    assert np.allclose(estimates.move_chances[labels.legal], (labels.move_scores[labels.legal] + 1) / 2, atol=0.011)
    assert np.allclose(estimates.chance, (labels.score + 1) / 2, atol=0.011)


def test_an_opening_gets_a_chance_for_every_line():
    estimates = boxes.estimate(["6", "6\n1 1 2 1"], threads=2)
    assert estimates.move_chances.shape == (2, 60) and np.isnan(estimates.move_chances).sum() == 1
    assert np.array_equal(estimates.chance, np.nanmax(estimates.move_chances, axis=1))
    assert ((estimates.chance > 0.1) & (estimates.chance < 0.9)).all()
    assert boxes.estimate([]).chance.shape == (0,)


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        ("6", "put it in a list"),
        (["6", "5"], "position 1: its board is 5x5 dots"),
        (["6", "6\n1 1 3 3"], "position 1"),
        ([connect4.Position()], "position 0"),
    ],
)
def test_bad_input_is_refused_with_its_cause(positions, cause):
    with pytest.raises(InputError, match=cause):
        boxes.estimate(positions)
