"""`omaha verify`: check a downloaded record of deals against its commitments."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from omaha.cli.options import Json, Lang
from omaha.errors import Refused
from omaha.i18n import say

if TYPE_CHECKING:
    from omaha.table.fair import Proof
    from omaha.table.record import DealsFile

MAX_MEGABYTES = 200
SHORT_DIGEST = 12


def command(
    file: Annotated[Path, typer.Argument(help="help-record")],
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    from omaha.table.record import read_deals

    record = read_deals(_read(file), str(file))
    verdicts = [_verdict(proof, lang) for proof in record.deals]
    failed = sum(not verdict["ok"] for verdict in verdicts)
    first, last = record.first or record.deals[0].deal, record.last or record.deals[-1].deal
    gap = _break_in_sequence(record, first, last, str(file))
    if as_json:
        summary = {
            "ok": not (failed or gap),
            "digest": record.digest,
            "first": first,
            "last": last,
            "sequence": gap and {"code": gap.code, "message": gap.message(lang)},
            "deals": verdicts,
        }
        print(msgspec.json.encode(summary).decode())
    else:
        print(*(verdict["message"] for verdict in verdicts), sep="\n")
        print(say(lang, "verify-range", first=first, last=last))
        print(say(lang, "verify-digest", digest=record.digest))
    if gap:
        raise gap
    if failed:
        raise Refused("deals_failed", file=str(file), failed=failed, count=len(verdicts))


def _break_in_sequence(record: "DealsFile", first: int, last: int, file: str) -> Refused | None:
    """Each deal of the range must be there once, in order, and all from one table."""
    numbers = [proof.deal for proof in record.deals]
    for due, proof in enumerate(record.deals, first):
        ours = proof.table == record.deals[0].table
        if ours and first <= proof.deal < due:
            return Refused("deals_repeated", file=file, deal=proof.deal)
        if ours and proof.deal > due and due not in numbers:
            return Refused("deals_missing", file=file, deal=due)
        if not ours or proof.deal != due or due > (record.last or due):
            return Refused("deals_misplaced", file=file, deal=proof.deal)
    if numbers[-1] < last:
        return Refused("deals_missing", file=file, deal=numbers[-1] + 1)
    return None


def _read(file: Path) -> bytes:
    most = MAX_MEGABYTES * 10**6
    try:
        with file.open("rb") as stream:
            data = stream.read(most + 1)
    except FileNotFoundError:
        raise Refused("deals_no_file", file=str(file)) from None
    except OSError as fault:
        raise Refused("deals_unreadable", file=str(file), cause=fault.strerror or "") from None
    if len(data) > most:
        raise Refused("deals_too_large", file=str(file), megabytes=MAX_MEGABYTES)
    return data


def _verdict(proof: "Proof", lang: str) -> dict[str, object]:
    from omaha.table.fair import all_seeds_used, check_proof

    cause = ""
    try:
        check_proof(proof)
    except Refused as fault:
        result, cause = "failed", fault.message(lang)
    else:
        result = "checked" if all_seeds_used(proof.parties) else "partly"
        result = "abandoned" if proof.stage == "abandoned" else result
    short = proof.digest[:SHORT_DIGEST]
    return {
        "deal": proof.deal,
        "ok": result != "failed",
        "result": result,
        "digest": proof.digest,
        "message": say(lang, f"verify-{result}", deal=proof.deal, digest=short, cause=cause),
    }
