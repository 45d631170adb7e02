"""What the routes share."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from omaha.server.config import Config
from omaha.server.workers import Workers
from omaha.store.database import Database


@dataclass(frozen=True)
class Services:
    config: Config
    db: Database
    workers: Workers


def services(request: HTTPConnection) -> Services:
    found: Services = request.app.state.services
    return found
