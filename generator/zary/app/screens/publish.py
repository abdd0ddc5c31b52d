"""Publishing: the plan, a test, now or at a time, corrections, and how each issue has fared."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from flask import Response, abort, request

from zary.app.clock import CLOCK
from zary.app.frame import Screen, app, caller, folder, go, home_panel, render, site, words
from zary.app.jobs import Job, run_job
from zary.caller import Caller, Cancelled, Declined
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE, Problems, Stopped
from zary.newsletter.overview import texts_of
from zary.read.folder import Content
from zary.read.schedule import parse_moment
from zary.readers.ledger import State
from zary.secrets import HELD

if TYPE_CHECKING:
    from zary.publish.plan import PublishOptions

# The problems that the editor may overrule, each with the field that does it.
OVERRULED_BY = {
    "upload.foreign": "anyway",
    "publish.withdrawn": "anyway",
    "send.inbox_unread": "skip_inbox",
}
TAB_OF_SECRET = {"ZARY_DEPLOY_PASSWORD": "site", "ZARY_TELEGRAM_TOKEN": "telegram"}
WEEKS_AT_HOME = 3

screen = Screen("publish", place=15, label="app_publish.title")


def club_time(seconds: float) -> datetime:
    zone = site().timezone
    return datetime.fromtimestamp(seconds, ZoneInfo(zone) if zone else None)


@screen.get("/")
def show() -> str:
    from zary.newsletter.readers import weeks

    if (number := request.args.get("number", type=int)) is not None:
        return show_issue(number)
    content = Content(folder())
    issues = [each for each in texts_of(folder(), content.issue_files()) if each.number is not None]
    history = []
    with suppress(Stopped):
        history = [week for week in reversed(weeks(folder(), caller())) if week.number is not None]
    in_hand = [issue for issue in issues if issue.state != "published"]
    texts = [*issues, *texts_of(folder(), content.page_files())]
    changed = [text for text in texts if text.state == "published" and text.changed]
    values = {"in_hand": in_hand, "changed": changed, "weeks": history, "site": site()}
    return render("publish/all.html", clock=clock_panel(), needs=needs_panel(), **values)


def show_issue(number: int) -> str:
    from zary.newsletter.outlook import reach
    from zary.newsletter.readers import deliveries
    from zary.newsletter.writing import open_file
    from zary.read.header_values import parts_of
    from zary.send.services import SERVICES

    issues = texts_of(folder(), Content(folder()).issue_files())
    listed = next((issue for issue in issues if issue.number == number), None) or abort(404)
    header = parts_of(listed.file, open_file(folder(), listed.file, caller()).text).values or {}
    moment, reached, sent = header.get("publish_at", "").replace(" ", "T"), None, None
    with suppress(Stopped):
        reached, sent = reach(folder(), number, caller()), deliveries(folder(), number, caller())
    return render(
        "publish/issue.html",
        listed=listed,
        site=site(),
        moment=moment if moment > f"{club_time(time.time()):%Y-%m-%dT%H:%M}" else "",
        reach=reached,
        sent=sent,
        services=SERVICES,
        problems=list(caller().problems),
        clock=clock_panel(),
    )


def run_publishing(title: str, work: Callable[[Caller], object], then: str = "") -> Response:
    """If it stops, the dialog offers the same again, and what would overrule the reason."""
    url, fields = request.script_root + request.path, request.form.to_dict()

    if declined := app().jobs.pop(fields.pop("instead_of", ""), None):  # its plan is on the screen
        declined.cancel()
    earlier = decline_open_plans()

    def offering(caller: Caller) -> object:
        for job in earlier:
            job.thread.join()  # it may be putting a header back as it was
        try:
            work(caller)
        except Cancelled:
            CLOCK.leave_alone(folder())
            raise
        except Declined:
            raise
        except Stopped:
            codes = {problem.code for problem in caller.problems}
            overrule = {OVERRULED_BY[code] for code in codes & OVERRULED_BY.keys()}
            return render("publish/again.html", url=url, fields=fields, overrule=overrule)
        else:
            CLOCK.troubles, CLOCK.paused = [], False
        finally:
            CLOCK.wake()
        return None

    return run_job(title, offering, then)


def decline_open_plans() -> list[Job]:
    """Those that the editor has walked away from, as by reloading. A new plan takes their place."""
    from zary.newsletter.publishing import ConfirmPlan

    asking = [job for job in list(app().jobs.values()) if isinstance(job.question, ConfirmPlan)]
    for job in asking:
        job.is_seen = True
        job.give(job.asked, False)
    return asking


def options_for(number: int | None) -> "PublishOptions":
    from zary.publish.plan import PublishOptions

    form = request.form
    files = None if "take_down" in form else ()
    return PublishOptions(number, None, (), "repost" in form, "anyway" in form, files)


@screen.post("/<int:number>")
def issue(number: int) -> Response:
    from zary.newsletter.timing import publish_at

    options, moment, problems = options_for(number), None, caller().problems
    if request.form.get("when") == "later":
        moment = unheard().parse(COMMAND_LINE, parse_moment, request.form["at"])
        if not moment:
            raise problems.fatal(COMMAND_LINE, "app_publish.no_time")
    title = words()("app_publish.issue", number=number)
    return run_publishing(title, lambda caller: publish_at(folder(), moment, options, caller))


@screen.post("/corrections")
def corrections() -> Response:
    from zary.newsletter.publishing import publish

    options = options_for(None)
    title = words()("app_publish.corrections.title")
    return run_publishing(title, lambda caller: publish(folder(), options, caller))


@screen.post("/<int:number>/call-off")
def call_off(number: int) -> Response:
    from zary.newsletter.timing import call_off

    title = words()("app_publish.issue", number=number)
    return run_publishing(title, lambda caller: call_off(folder(), number, caller))


@screen.post("/<int:number>/take-down")
def take_down(number: int) -> Response:
    from zary.newsletter.timing import take_down

    options, title = options_for(None), words()("app_publish.take_down.title", number=number)
    return run_publishing(title, lambda caller: take_down(folder(), number, options, caller))


@screen.post("/<int:number>/send")
def send(number: int) -> Response:
    """To those who have not got it, such as newcomers."""
    from zary.newsletter.mailing import SendOptions, send

    again = [state for state in (State.FAILED, State.UNCERTAIN) if state in request.form]
    options = SendOptions(again=again, read_inbox="skip_inbox" not in request.form)
    title = words()("app_publish.issue", number=number)
    return run_publishing(title, lambda caller: send(folder(), number, options, caller))


@screen.post("/<int:number>/test")
def test(number: int) -> Response:
    from zary.newsletter.mailing import letter_of, send_test

    address = request.form["address"]

    def work(caller: Caller) -> str:
        send_test(folder(), letter_of(folder(), number, caller), address, caller)
        return render("publish/tested.html")

    return run_job(words()("app_publish.test.title"), work)


@screen.post("/<int:number>/export")
def export(number: int) -> Response:
    from zary.newsletter.exports import TELEGRAM, export_letter, export_post
    from zary.send.services import SERVICES

    if (service := request.form["service"]) not in (TELEGRAM, *SERVICES):
        abort(404)

    def work(caller: Caller) -> str:
        if service == TELEGRAM:
            return render("publish/export.html", post=export_post(folder(), number, caller)[0])
        letter = export_letter(folder(), number, service, caller)[0]
        return render("publish/export.html", letter=letter)

    return run_job(words()("app_publish.export.for", service=service.capitalize()), work)


@screen.post("/recover")
def recover() -> Response:
    from zary.newsletter.recovery import recover

    return run_publishing(words()("app_publish.offer.recover"), lambda c: recover(folder(), c))


@screen.post("/clock")
def resume() -> Response:
    """The editor has seen the last run's troubles, and it tries again."""
    CLOCK.troubles, CLOCK.paused = [], False
    CLOCK.wake()
    return go()


@home_panel(10)
def needs_panel() -> str:
    from zary.newsletter.mailbox import letters
    from zary.newsletter.outlook import missing_secrets, outlook, require_current_ledger

    own, kept, ahead = Caller(Problems(words())), [], None
    with suppress(Stopped):
        ahead = outlook(folder(), own)
        require_current_ledger(folder(), own)
        kept = letters(folder(), own)
    problems = list(dict.fromkeys([*own.problems, *CLOCK.troubles]))
    values = {"letters": len(kept), "outlook": ahead, "clock": CLOCK, "site": site()}
    missing = [secret for secret in missing_secrets(site()) if secret not in HELD]
    tabs = dict.fromkeys(TAB_OF_SECRET.get(secret.variable, "mail") for secret in missing)
    return render("publish/needs.html", problems=problems, no_password=tabs, **values)


def clock_panel(only_if_scheduled: bool = False) -> str:
    from zary.newsletter.computer import is_scheduler_on
    from zary.newsletter.outlook import missing_secrets, outlook

    with suppress(Stopped):
        ahead = outlook(folder(), Caller(unheard()))
        if ahead.scheduled or not only_if_scheduled:
            missing = missing_secrets(ahead.site) if ahead.site and ahead.scheduled else []
            values = {"outlook": ahead, "missing": missing, "is_on": is_scheduler_on(folder())}
            return render("publish/clock.html", club_time=club_time, **values)
    return ""


@home_panel(20)
def scheduled_panel() -> str:
    return clock_panel(only_if_scheduled=True)


@home_panel(30)
def deliveries_panel() -> str:
    from zary.newsletter.readers import everyone, weeks

    with suppress(Stopped):
        readers = sum(reader.state == "subscribed" for reader in everyone(folder(), caller()))
        history = [week for week in reversed(weeks(folder(), caller())) if week.number is not None]
        return render("publish/deliveries.html", readers=readers, weeks=history[:WEEKS_AT_HOME])
    return ""
