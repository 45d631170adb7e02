"""`python -m training FOLDER`: train the master, or go on from the checkpoint in that folder."""

from pathlib import Path
from time import monotonic
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress

from omaha.bots.master.network import Network
from training.run import SETTLING, Plan, Run, use_one_thread

_SAVE_EVERY = 60  # seconds


def train(
    folder: Annotated[Path, typer.Argument(help="For checkpoint.pt and weights.npz.")],
    hands: Annotated[int, typer.Option(min=1, help="How many hands to train on.")] = 24_000_000,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    start: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Trained weights to go on from and settle."),
    ] = None,
    temperature: Annotated[
        float, typer.Option(min=1e-4, help="With --start. A lower one plays more sharply.")
    ] = SETTLING,
) -> None:
    """Train the master by self-play. A run that was stopped goes on where it was last saved."""
    use_one_thread()
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = folder / "checkpoint.pt", folder / "weights.npz"
    if start:
        run = Run(Plan.settling(hands, seed, temperature), Network.load(start))
    else:
        run = Run(Plan(hands, seed))
    if checkpoint.exists():
        run.resume(checkpoint)

    def save() -> None:
        run.save(checkpoint)
        run.learner.averaged.save(weights.with_stem("unfinished"))
        weights.with_stem("unfinished").replace(weights)

    saved_at = monotonic()
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
        bar = progress.add_task("Self-play", total=hands, completed=run.hands)
        for played in run.batches():
            progress.update(bar, completed=played)
            if monotonic() - saved_at > _SAVE_EVERY:
                save()
                saved_at = monotonic()
    save()
    print(f"The weights are in {weights}")


if __name__ == "__main__":
    typer.run(train)
