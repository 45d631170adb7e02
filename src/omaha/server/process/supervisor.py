"""`--workers N`: several nodes that accept from one port. One that dies is replaced."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import time
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.processes import when_parent_dies
from omaha.server.process.node import OnReady, run_node
from omaha.server.runtime.config import Config
from omaha.server.runtime.logs import start_logging

log = logging.getLogger(__name__)


def supervise(config: Config, listener: socket.socket, on_ready: OnReady) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    try:
        started = [_start(config, number, listener) for number in range(config.workers)]
        made = [_await_ready(report) for _, report in started]
        on_ready(next(filter(None, made), None))
        _keep_running([node for node, _ in started], config, listener)
    finally:
        for node in multiprocessing.active_children():
            node.terminate()
        listener.close()
        for node in multiprocessing.active_children():
            node.join(10)
            node.kill()


def _keep_running(nodes: list[BaseProcess], config: Config, listener: socket.socket) -> None:
    while True:
        wait([node.sentinel for node in nodes])
        time.sleep(1)  # a node that cannot start must not make us spin
        for number, node in enumerate(nodes):
            if not node.is_alive():
                log.warning("worker_ended", extra={"exit_code": node.exitcode})
                nodes[number], report = _start(config, number, listener)
                try:
                    _await_ready(report)
                except Refused as refusal:
                    log.error("worker_failed", extra={"code": refusal.code})


def _start(config: Config, number: int, listener: socket.socket) -> tuple[BaseProcess, Connection]:
    own = replace(
        config,
        node_port=config.node_port and config.node_port + number,
        metrics_port=config.metrics_port and config.metrics_port + number,
    )
    context = multiprocessing.get_context("spawn")
    report, reporting = context.Pipe(duplex=False)
    node = context.Process(target=_work, args=(own, listener, reporting))
    node.start()
    reporting.close()
    return node, report


def _await_ready(report: Connection) -> str | None:
    with report:
        try:
            outcome: Refused | str | None = report.recv()
        except EOFError:
            outcome = Refused("worker_failed")
    if isinstance(outcome, Refused):
        raise outcome
    return outcome


def _work(config: Config, listener: socket.socket, report: Connection) -> None:
    start_logging(config.log_level)
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    try:
        run_node(config, listener, report.send)
    except Refused as refusal:
        report.send(refusal)
