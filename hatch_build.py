"""Builds the browser client into the wheel, so that whoever installs it needs no Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CLIENT = runpy.run_path(str(Path(__file__).parent / "scripts" / "client.py"))


class ClientBuild(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if CLIENT["is_built"]() or CLIENT["has_node"]() else [CLIENT["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        CLIENT["build"]()
