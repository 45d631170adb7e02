"""Playing a match's sessions on several cores. The one part of the arena that is not pure."""

import multiprocessing
import os
import random
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, redirect_stdout

from omaha.bots.arena.match import ArenaHand, Keeper, Match, play_session
from omaha.bots.arena.scores import Score
from omaha.errors import Refused
from omaha.processes import when_parent_dies

_Session = tuple[list[Score], list[ArenaHand]]


def running_scores(
    match: Match, jobs: int, keep: Keeper | None = None
) -> Generator[list[Score], None, None]:
    """The scores so far, after each session, whose hands go to `keep` in order.

    Closing the generator stops the workers.
    """
    scores = [Score()] * len(match.bots)
    with closing(_sessions(match, min(jobs, len(match.sessions)), bool(keep))) as sessions:
        for session, hands in sessions:
            if keep:
                for hand in hands:
                    keep(hand)
            scores = [score + more for score, more in zip(scores, session, strict=True)]
            yield scores


def _sessions(match: Match, jobs: int, with_hands: bool) -> Generator[_Session, None, None]:
    others = set(multiprocessing.active_children())
    # Even one job gets a process of its own, so that a bot that crashes it can be reported.
    with ProcessPoolExecutor(jobs, initializer=_begin) as pool:
        try:
            yield from _in_order(pool, match, with_hands, ahead=4 * jobs)
        except BrokenExecutor:
            raise Refused("arena_crashed") from None
        except BaseException:
            # A bot may be in an endless loop, so the workers are not waited for.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _in_order(
    pool: ProcessPoolExecutor, match: Match, with_hands: bool, ahead: int
) -> Iterator[_Session]:
    started: deque[Future[_Session]] = deque()
    for first_deal in match.sessions:
        started.append(pool.submit(_play, match, first_deal, with_hands))
        if len(started) > ahead:
            yield started.popleft().result()
    while started:
        yield started.popleft().result()


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which then ends us
    when_parent_dies(lambda: os._exit(0))


def _play(match: Match, first_deal: int, with_hands: bool) -> _Session:
    # A user's bot may well draw on the global generator, and print.
    random.seed(f"global {match.seed} {first_deal}")
    hands: list[ArenaHand] = []
    with redirect_stdout(sys.stderr):
        return play_session(match, first_deal, hands.append if with_hands else None), hands
