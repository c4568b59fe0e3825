"""Running a game under --profile."""

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from harness import Command

SILENT = {"ALSOFT_DRIVERS": "null"}


class Zone(NamedTuple):
    start: float  # In milliseconds.
    end: float


def zones_of(command: Command, variables: Mapping[str, str]) -> dict[str, list[Zone]]:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "profile.json"
        environment = {**os.environ, **SILENT, **variables, "XDG_DATA_HOME": scratch}
        subprocess.run([*command, "--profile", file], env=environment, check=True, capture_output=True)
        zones = defaultdict(list)
        for event in json.loads(file.read_text()):
            if event["ph"] == "X":
                zones[event["name"]].append(Zone(event["ts"] / 1000, (event["ts"] + event["dur"]) / 1000))
        return zones
