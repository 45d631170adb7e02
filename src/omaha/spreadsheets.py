"""Rows as a CSV file that any spreadsheet opens, with names staying text."""

import csv
import io
from collections.abc import Iterable

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_csv(rows: Iterable[Iterable[str | int | None]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits on semicolons finds no new cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return "\ufeff" + text.getvalue()  # the mark that says UTF-8


def _as_text(cell: str | int | None) -> str | int | None:
    return "'" + cell if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell
