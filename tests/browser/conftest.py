import pytest

from tests.support.browser import DESK, PHONE, Visitors, build_client, chromium
from tests.support.server import NO_LIMITS, Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server, with the client built, for all browser tests."""
    build_client()
    with Server(tmp_path_factory.mktemp("site"), *NO_LIMITS) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would get in the way of other tests.
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, site):
    """`visit(screen, lang)` opens a page for a new person."""
    visitors = Visitors(browser, site.url)
    yield visitors
    visitors.close()


@pytest.fixture
def phone(visit):
    return visit(PHONE, "ar")


@pytest.fixture
def desk(visit):
    return visit(DESK, "en")
