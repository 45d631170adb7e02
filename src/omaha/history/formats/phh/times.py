"""When a PHH hand was played. The date is only a label, and no reason to refuse a hand."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from typing import Any

# Abbreviations are no standard. These are the ones that rooms use, as rooms mean them.
_ZONES = {
    "ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver",
    "PT": "America/Los_Angeles", "AT": "America/Halifax", "WET": "Europe/Lisbon",
    "CET": "Europe/Paris", "EET": "Europe/Athens", "MSK": "Europe/Moscow",
    "AET": "Australia/Sydney", "NZT": "Pacific/Auckland",
}  # fmt: skip
_HOURS = {
    "UTC": 0, "GMT": 0, "Z": 0, "BST": 1, "WEST": 1, "CEST": 2, "EEST": 3, "WAT": 1, "SAST": 2,
    "EAT": 3, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8,
    "PDT": -7, "AKST": -9, "AKDT": -8, "HST": -10, "BRT": -3, "ART": -3, "HKT": 8, "SGT": 8,
    "AWST": 8, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13,
}  # fmt: skip


def time_of(fields: dict[str, Any]) -> datetime | None:
    """A hand with only a date, or in a zone that we cannot place, is at midnight in UTC."""
    if "year" not in fields:
        return None
    try:
        day = datetime(fields["year"], fields["month"], fields["day"], tzinfo=UTC)
        abbreviation = str(fields.get("time_zone_abbreviation", "UTC")).strip().upper()
        if "time" not in fields or not (zone := _zone(fields.get("time_zone"), abbreviation)):
            return day
        clock: time = fields["time"]
        moment = datetime.combine(day, clock, zone)
        # The hour that comes twice in autumn is told apart by its abbreviation.
        second = moment.replace(fold=1)
        return (second if second.tzname() == abbreviation else moment).astimezone(UTC)
    except (LookupError, TypeError, ValueError, OverflowError, OSError):
        return None


def _zone(name: str | None, abbreviation: str) -> tzinfo | None:
    if name == "UTC":
        return UTC
    if name := name or _ZONES.get(abbreviation):
        from zoneinfo import ZoneInfo  # slow to load, and many files have no zones

        return ZoneInfo(name)
    return timezone(timedelta(hours=_HOURS[abbreviation])) if abbreviation in _HOURS else None
