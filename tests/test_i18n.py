import subprocess
import sys

import pytest

from omaha import i18n
from omaha.errors import Refused
from omaha.i18n import LANGUAGES, preload, say


def test_a_message_is_found_by_its_whole_id():
    assert say("en", "csv-net") == "Net"
    with pytest.raises(KeyError, match="en/csv-ne"):
        say("en", "csv-ne")


def test_no_refusal_parses_a_file_once_they_are_preloaded():
    i18n._parsed.cache_clear()
    i18n._file_of.cache_clear()
    preload("ar", "error-")
    parsed = i18n._parsed.cache_info().currsize
    for code in "nothing_to_call", "table_full", "too_fast":
        assert Refused(code, most=6, seats=6).message("ar")
    assert i18n._parsed.cache_info().currsize == parsed < len(i18n._sources("ar"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_exact_answer_waits_for_neither_fluents_runtime_nor_numba(lang):
    command = ["-m", "omaha", "equity", "AsAhKsKh", "JdTd9c8c", "--lang", lang]
    done = subprocess.run([sys.executable, "-X", "importtime", *command], capture_output=True)
    loaded = {line.rpartition(b"|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, loaded & {b"numpy", b"fluent.runtime", b"numba"}) == (0, {b"numpy"})
