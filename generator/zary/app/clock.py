"""While the app is open, it does what `zary publish --due` would, and keeps its troubles."""

import threading
import time
from pathlib import Path
from typing import TypeVar, cast

from zary.app.jobs import Job, JobCaller
from zary.app.state import App, while_open
from zary.caller import Caller, GoAhead, Question
from zary.catalog import unheard
from zary.diagnostics import Problem, Problems

Answer = TypeVar("Answer")
PAUSE = 10 * 60  # seconds between runs, unless an issue's time comes sooner
# Each of these is told only once, so it stays until the editor has seen it.
REMINDERS = ("publish.left_over", "publish.not_approved", "publish.still_draft")


class Unattended(JobCaller):
    """It goes ahead with what was approved, and answers nothing else."""

    def ask(self, question: Question[Answer]) -> Answer:
        return cast(Answer, True) if isinstance(question, GoAhead) else question.unanswered()


class Clock:
    def __init__(self) -> None:
        self.troubles: list[Problem] = []  # of the last run
        self.paused = False  # by the editor, who has stopped a run
        self.next_run = 0.0

    def wake(self) -> None:
        self.next_run = 0

    def leave_alone(self, folder: Path) -> None:
        """The editor has stopped a publication, which the next run might take up at once."""
        from zary.newsletter.outlook import outlook

        ahead = outlook(folder, Caller(unheard()))
        self.paused |= any(0 < i.at <= time.time() for i in ahead.scheduled + ahead.unfinished)

    def run(self, app: App) -> None:
        from zary.newsletter.outlook import outlook
        from zary.newsletter.scheduled import publish_due

        job = Job(app.words("app_publish.clock.job"), "", Problems(app.words))
        job.caller, job.thread = Unattended(job, job.caller.problems), threading.current_thread()
        job.is_seen, app.jobs[job.id] = True, job

        def work(caller: Caller) -> None:
            ahead, now = outlook(app.folder, caller), time.time()
            times = [issue.at for issue in ahead.scheduled]
            self.next_run = min([self.next_run, *(at for at in times if at > now)])
            job.is_seen = not any(at <= now for at in times) and not ahead.unfinished
            if ahead.site:  # until the first approval, nothing is done unasked
                publish_due(app.folder, None, caller)

        self.next_run = time.time() + PAUSE
        job.run(work)
        self.paused = job.outcome == "stopped"
        reminders = [problem for problem in self.troubles if problem.code in REMINDERS]
        self.troubles = list(dict.fromkeys([*reminders, *job.caller.problems]))
        if job.is_seen or not job.events:
            app.jobs.pop(job.id, None)


CLOCK = Clock()


@while_open
def run_when_due(app: App) -> None:
    """It goes by the wall clock, which also runs while the computer sleeps."""
    while not app.stopping.wait(1):
        if time.time() >= CLOCK.next_run and not CLOCK.paused:
            CLOCK.run(app)
