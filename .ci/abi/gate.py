#!/usr/bin/env python3
"""Checks that the C ABI has only grown, and that api/abi.txt lists all of it."""

import argparse
import re
import shutil
import sys
from pathlib import Path

from listing import BrokenRule, Listing, headers, list_abi

INCLUDE = Path("api/include")
LIST = Path("api/abi.txt")
FIXTURE = Path("tests/api/version1/include")
MINOR = "constant TENON_ABI_MINOR"
PREAMBLE = "# The C ABI, with sizes and offsets on x86-64. .ci/abi/gate.py writes this, and it only grows.\n"


def read_list(file: Path) -> Listing:
    return dict(line.split(": ", 1) for line in file.read_text().splitlines() if not line.startswith("#"))


def write_list(file: Path, listing: Listing) -> None:
    file.write_text(PREAMBLE + "".join(f"{key}: {text}\n" for key, text in listing.items()))


def has_grown(key: str, old: str, new: str) -> bool:
    """Whether the entry's first number is one that may rise, and nothing but a rise has happened."""
    number = re.compile(r"\d+")
    if not (key == MINOR or old.startswith("grows")) or number.sub("", old, 1) != number.sub("", new, 1):
        return False
    return int(number.findall(new)[0]) >= int(number.findall(old)[0])


def breaks(old: Listing, new: Listing) -> list[str]:
    return [
        f"{key}\n    was: {text}\n    now: {new.get(key, 'gone')}"
        for key, text in old.items()
        if key not in new or not (new[key] == text or has_grown(key, text, new[key]))
    ]


def check(root: Path, update: bool) -> None:
    listed, today = read_list(root / LIST), list_abi(root / INCLUDE)
    # The fixture is asked too, so that editing the list by hand hides nothing.
    if broken := breaks(listed, today) or breaks(list_abi(root / FIXTURE), today):
        raise BrokenRule("\n".join([*broken, "Built plugins rely on these. Put them back, and add beside them."]))
    if added := [f"{key}: {text}" for key, text in today.items() if listed.get(key) != text]:
        if not update or today[MINOR] == listed[MINOR]:
            mend = f"Raise TENON_ABI_MINOR above {listed[MINOR]}, and run .ci/abi/gate.py --update."
            raise BrokenRule("\n".join([*added, f"The ABI has grown by these. {mend}"]))
        write_list(root / LIST, today)
    print(f"ABI: all {len(today)} entries are as listed")


def freeze(root: Path) -> None:
    write_list(root / LIST, list_abi(root / INCLUDE))
    for file in (root / FIXTURE).glob("tenon/*.h"):
        file.unlink()
    (root / FIXTURE / "tenon").mkdir(parents=True, exist_ok=True)
    for header in headers(root / INCLUDE):
        shutil.copyfile(root / INCLUDE / header, root / FIXTURE / header)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--update", action="store_true", help="add what is new to the list")
    job.add_argument("--freeze", action="store_true", help="start the list and the fixture anew from today's headers")
    options = parser.parse_args()
    root = Path(__file__).resolve().parents[2]
    try:
        if options.freeze:
            freeze(root)
        check(root, options.update)
    except BrokenRule as rule:
        sys.exit(str(rule))


if __name__ == "__main__":
    main()
