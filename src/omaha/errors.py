"""The one error that bad input raises."""

from omaha.i18n import Argument, say


class Refused(ValueError):
    """Input that was refused, with nothing changed.

    It carries a code and arguments instead of prose, so that each reader gets it in their own
    language: the code `raise_too_small` is the message `error-raise-too-small`.
    """

    def __init__(self, code: str, /, **details: Argument) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, lang: str = "en") -> str:
        return say(lang, "error-" + self.code.replace("_", "-"), **self.details)

    def __str__(self) -> str:
        return self.message()
