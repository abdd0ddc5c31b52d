"""The full trial of `zary send`: kill -9 at seeded moments, and a server that fails at random."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from send_trial import broken_promises, trial


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readers", type=int, default=2_000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        outcome = trial(Path(folder), args.readers, args.kills, args.seed)
    states = Counter(state for state, _ in outcome.ledger.values())
    print(f"{outcome.runs} runs, {outcome.kills} kills, {outcome.lost_replies} final replies lost")
    print(", ".join(f"{count} {state}" for state, count in states.most_common()))
    print(sum(copies > 1 for copies in outcome.copies.values()), "readers got two copies")
    return "\n".join(broken_promises(outcome)) or 0


if __name__ == "__main__":
    sys.exit(main())
