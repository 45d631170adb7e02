"""`--workers N`: several nodes that accept from one port. One that dies is replaced."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.processes import when_parent_dies
from omaha.server.process.node import run_node
from omaha.server.runtime.config import Config
from omaha.server.runtime.logs import start_logging

log = logging.getLogger(__name__)


def supervise(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    try:
        started = [_start(config, number, listener) for number in range(config.workers)]
        for _, report in started:
            _await_ready(report)
        on_ready()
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


def _await_ready(report: Connection) -> None:
    with report:
        try:
            refusal = report.recv()
        except EOFError:
            refusal = Refused("worker_failed")
    if refusal:
        raise refusal


def _work(config: Config, listener: socket.socket, report: Connection) -> None:
    start_logging(config.log_level)
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    try:
        run_node(config, listener, lambda: report.send(None))
    except Refused as refusal:
        report.send(refusal)
