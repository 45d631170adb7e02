import pytest

from omaha.store.database import open_database
from omaha.store.engines import parse_address


@pytest.fixture
def database(database_url):
    with open_database(parse_address(database_url)) as database:
        yield database
