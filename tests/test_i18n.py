import subprocess
import sys

import pytest

from omaha.i18n import LANGUAGES, _files, _formatted, _plain


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_plain_message_reads_the_same_without_fluent(lang):
    plain = {name: text for name in _files(lang) if (text := _plain(lang, name))}
    assert len(plain) > 100
    assert plain == {name: _formatted(lang, name, {}) for name in plain}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_exact_answer_waits_for_neither_fluent_nor_numba(lang):
    command = ["-m", "omaha", "equity", "AsAhKsKh", "JdTd9c8c", "--lang", lang]
    done = subprocess.run([sys.executable, "-X", "importtime", *command], capture_output=True)
    loaded = {line.rpartition(b"|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, loaded & {b"numpy", b"fluent.runtime", b"numba"}) == (0, {b"numpy"})
