"""`python -m training.blend FILE --part A 0.7 --part B 0.3`: a weighted mean of trained weights.

Runs that began from the same weights stay near each other, so their mean plays between them. It
keeps its share of what each wins from a rival, and less than its share of each one's own gaps.
"""

import argparse
from pathlib import Path

import numpy as np

from omaha.bots.master.network import Network


def blend(networks: list[Network], shares: list[float]) -> Network:
    if len({network.variant for network in networks}) > 1:
        raise ValueError("the weights must all be of one game")
    if min(shares) <= 0:
        raise ValueError("each share must be above 0")

    def mean(stage: int, layer: int, part: int) -> np.ndarray:
        arrays = [network.stages[stage][layer][part] for network in networks]
        return np.asarray(np.average(arrays, 0, shares), np.float32)

    stages = tuple(
        [(mean(stage, layer, 0), mean(stage, layer, 1)) for layer in range(len(layers))]
        for stage, layers in enumerate(networks[0].stages)
    )
    return Network(stages, networks[0].variant)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="for the mean")
    parser.add_argument(
        "--part", nargs=2, action="append", required=True, metavar=("WEIGHTS", "SHARE")
    )
    asked = parser.parse_args()
    try:
        files, given = zip(*asked.part, strict=True)
        blend([Network.load(Path(it)) for it in files], [*map(float, given)]).save(asked.file)
    except (OSError, ValueError) as error:
        parser.error(str(error))
