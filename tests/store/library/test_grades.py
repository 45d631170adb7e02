from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from omaha.store.library import collections, grades, hands
from omaha.store.library.collections import Batch, Quota
from omaha.store.library.packing import to_keep
from omaha.store.library.selection import Selection
from tests.support.histories import PHH, record

MIDNIGHT = datetime(2024, 7, 1, tzinfo=UTC)
GRADE = grades.StoredGrade(3, "preflop", "open", "best", 0, 1, None, None)


def test_a_rated_day_runs_from_midnight_to_midnight_in_either_database(database):
    times = [MIDNIGHT + timedelta(hours=hours) for hours in (1, 13, 23, 25)]
    batch = Batch([to_keep(replace(record(PHH), at=at), "Sami") for at in times], None, ())
    library = Selection("sami", edition=1)
    with database.writing.begin() as connection:
        collections.start_file(connection, "sami", "file", "", "127.0.0.1", 0)
        collections.add_imported(connection, "sami", "file", batch, 0, Quota(10**6, 10**6))
        bodies = hands.bodies(connection, library, None, len(times))
        grades.put(connection, "sami", 1, [(body, [GRADE]) for body in bodies])
        days = grades.by_day(connection, library, 60)
    assert days == [(times[2].timestamp(), 3, 1), (times[3].timestamp(), 1, 1)]
