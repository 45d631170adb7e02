"""What the routes share."""

from dataclasses import dataclass
from functools import cached_property

from starlette.requests import HTTPConnection

from omaha.server.config import Config
from omaha.server.hall import Hall
from omaha.server.rates import Allowances
from omaha.server.workers import Workers
from omaha.store.database import Database


@dataclass(frozen=True)
class Services:
    config: Config
    db: Database
    workers: Workers
    hall: Hall

    @cached_property
    def new_tables(self) -> Allowances:
        return _hourly(self.config.limits.new_tables_per_hour)

    @cached_property
    def wrong_passwords(self) -> Allowances:
        return _hourly(self.config.limits.wrong_passwords_per_hour)


def _hourly(most: int) -> Allowances:
    return Allowances(most / 3600, burst=most)


def services(request: HTTPConnection) -> Services:
    found: Services = request.app.state.services
    return found
