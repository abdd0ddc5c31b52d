"""`zary new`: the next issue, as a draft."""

import datetime
from argparse import ArgumentParser, Namespace
from pathlib import Path

from zary.build import check
from zary.commands.arguments import add_folder, as_typed
from zary.diagnostics import Problems
from zary.pipeline import Newsletter, Options
from zary.read.folder import ISSUES
from zary.resolve.issue import rubric_paths
from zary.write.environment import blaming_overrides, environment

TIPS_PER_ISSUE = 2


def add_arguments(parser: ArgumentParser) -> None:
    add_folder(parser)


def run(args: Namespace, problems: Problems) -> int:
    found = Problems(problems.words)
    try:
        newsletter = check(args.folder, Options(drafts=True), found)
    finally:  # warnings about other issues would only be noise here
        problems.extend(problem for problem in found if problem.severity == "error")
    problems.stop_on_error()
    number = max((header.number for header in newsletter.headers), default=0) + 1
    file = args.folder / ISSUES / f"{number:03}.md"
    with blaming_overrides(newsletter.edition.theme, problems):
        text = draft(newsletter, number)
    problems.stop_on_error()
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("xb") as opened:
        opened.write(text.encode())
    elsewhere = "" if args.folder == Path() else f" --in {as_typed(args.folder)}"
    print(problems.words("command.new_issue", file=file, number=number) + elsewhere)
    return 0


def draft(newsletter: Newsletter, number: int) -> str:
    """The rubrics' headings, with the next tips under the one that had them last."""
    edition, digests = newsletter.edition, newsletter.digests
    used = {tip for digest in digests for tip, _ in digest.uses.tips}
    unused = [tip.number for tip in edition.reference.tips if tip.number not in used]
    columns = [column for digest in digests for column in digest.columns if column.has_tips]
    rubrics = rubric_paths(edition.site)
    return (
        environment(edition.theme)
        .get_template("text/draft.txt")
        .render(
            number=number,
            date=datetime.date.today(),
            rubrics=list(rubrics.values()),
            tips=unused[:TIPS_PER_ISSUE],
            tips_heading=rubrics.get(columns[-1].rubric, columns[-1].title) if columns else "",
        )
    )
