"""How well `zary inbox` reads real bounces and complaints.

The folder holds .eml files and `expected.json`, which gives each file's recipients as a list of
{"address", "reason"}, in Sisimai's terms.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UNKNOWN = {"userunknown"}
FULL_OR_BLOCKED = {
    *("mailboxfull", "blocked", "spamdetected", "rejected", "policyviolation"),
    *("authfailure", "badreputation", "requireptr"),
}


def read(folder):
    """A dry run in the sample newsletter, which changes nothing."""
    command = [sys.executable, "-m", "zary", "inbox", ROOT, "--from", folder, "--json"]
    printed = subprocess.run(command, check=True, capture_output=True).stdout
    return {letter["message"]: letter for letter in json.loads(printed)}


def checks(recipients, letter):
    """Each measure that applies to the letter, and whether it counts there."""
    reasons = {recipient["reason"] for recipient in recipients}
    wanted = {recipient["address"].lower() for recipient in recipients}
    is_report = letter["kind"] in ("bounce", "delay", "complaint")
    yield "right", is_report and set(map(str.lower, letter["addresses"])) == wanted
    if reasons <= UNKNOWN:
        yield "unknown", letter["permanent"]
    if reasons <= FULL_OR_BLOCKED:
        yield "blocked", letter["permanent"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="name the files that are misread")
    args = parser.parse_args()
    expected = json.loads((args.folder / "expected.json").read_bytes())
    letters, names = read(args.folder), sorted(name for name in expected if expected[name])
    results = {name: dict(checks(expected[name], letters[name])) for name in names}
    for measure, title in [
        ("right", "exactly the right recipients (target: 90% or more)"),
        ("unknown", "unknown mailboxes called permanent (target: 80% or more)"),
        ("blocked", "full or blocked ones called permanent (target: 3% or less)"),
    ]:
        marks = {name: results[name][measure] for name in names if measure in results[name]}
        count = sum(marks.values())
        print(f"{title}: {count} of {len(marks)}, {count / (len(marks) or 1):.1%}")
        if args.misses:
            print("  misses:", *(name for name in marks if marks[name] == (measure == "blocked")))


if __name__ == "__main__":
    main()
