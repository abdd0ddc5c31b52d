"""`zary status`: who has received an issue, and why the others have not."""

import time
from argparse import ArgumentParser, Namespace
from collections import Counter

from zary.audience.ledger import State, open_ledger
from zary.commands.arguments import add_issue
from zary.diagnostics import Problems, shorten
from zary.send.tally import advice, tally


def add_arguments(parser: ArgumentParser) -> None:
    add_issue(parser)


def run(args: Namespace, problems: Problems) -> int:
    words = problems.words
    with open_ledger(args.folder, problems, create=False) as ledger:
        issue, entries = ledger.issue(args.number), list(ledger.entries(args.number))
    if not issue:
        print(words("send.never_sent", number=args.number))
        return 0
    names = {state: words(f"send.state.{state}") for state in State}
    width = max(map(len, names.values()))
    for state in State:  # the troubles come last, where they stay on the screen
        for entry in (entry for entry in entries if entry.state is state):
            when = (
                time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.tried)) if entry.tried else ""
            )
            reply = "" if state is State.DELIVERED else entry.reply
            print(f"{names[state]:{width}}  {when:16}  {entry.address}  {reply}".rstrip())
    counts = Counter(entry.state for entry in entries)
    print("", words("send.subject", subject=shorten(issue[0])), sep="\n")
    print(words("send.result", tally=tally(counts, words)), *advice(counts, words), sep="\n")
    return 0
