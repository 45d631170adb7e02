"""What one node has to work with."""

from dataclasses import dataclass

from omaha.server.runtime.config import Config
from omaha.server.runtime.workers import Workers
from omaha.store.database import Database


@dataclass(frozen=True)
class Resources:
    config: Config
    db: Database
    workers: Workers
