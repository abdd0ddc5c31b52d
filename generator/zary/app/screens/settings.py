"""The settings as forms, the passwords, and what Zary keeps on this computer."""

import json
from contextlib import suppress

from flask import Response, abort, request

from zary.app.clock import CLOCK
from zary.app.frame import Screen, caller, folder, go, home_panel, render, site, words
from zary.app.jobs import run_job
from zary.caller import Caller
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE, Stopped
from zary.model.sections import sections_of
from zary.model.site import Site
from zary.newsletter.logins import secrets_of
from zary.newsletter.overview import look_of, texts_of
from zary.read.folder import Content
from zary.read.settings import read_site, time_zones
from zary.secrets import HELD, lasts

TABS = ("club", "site", "mail", "telegram", "computer")
CHECKS = ("host", "mail_server", "mailbox", "telegram")

screen = Screen("settings", place=90, label="app_settings.title")


@screen.get("/")
def show() -> str:
    from zary.app.settings_form import PROVIDERS, fields_of
    from zary.newsletter.computer import is_scheduler_on
    from zary.newsletter.configuring import typed_settings
    from zary.newsletter.outlook import outlook

    if (tab := request.args.get("tab", TABS[0])) not in TABS:
        abort(404)
    fields = fields_of(typed_settings(folder(), caller()))
    now = read_site(Content(folder()), caller().problems)
    differ = False
    with suppress(Stopped):
        differ = outlook(folder(), Caller(unheard())).settings_differ
    secrets = secrets_of(now) if tab != "club" else {}
    return render(
        f"settings/{tab}.html",
        tab=tab,
        f=fields,
        problems=list(caller().problems),
        differ=differ,
        kept={
            n: "held" if s in HELD else "kept" for n, s in secrets.items() if s in HELD or lasts(s)
        },
        providers={name: provider._asdict() for name, provider in PROVIDERS.items()},
        is_on=tab == "computer" and is_scheduler_on(folder()),
        **(club_choices(now) if tab == "club" else {}),
    )


def club_choices(site: Site) -> dict[str, object]:
    from zary.app.screens.start import GAMES
    from zary.read.dice.games import game_files, name_of

    content = Content(folder())
    cities = [zone for zone in sorted(time_zones()) if "/" in zone and not zone.startswith("Etc/")]
    games = {game: words()(f"app.start.game.{game}") for game in GAMES}
    targets = {each.path: words()(f"site.nav.{each.name}") for each in sections_of(site)}
    pages = texts_of(folder(), content.page_files())
    return {
        "zones": {"": words()("app_publish.when.no_zone")} | {zone: zone for zone in cities},
        "games": games | {name: name for name in map(name_of, game_files(content))},
        "targets": targets | {page.file.rpartition("/")[2]: page.title for page in pages},
    }


@screen.post("/")
def save() -> Response:
    from zary.app.settings_form import changes_between
    from zary.newsletter.configuring import change_settings

    form, shown = request.form, json.loads(request.form["shown"])
    # Of two fields with one name the last counts: a checkbox follows what stands for its "off".
    sent = {name: form.getlist(name)[-1] for name in shown if name in form}
    upload = request.files.get("new_logo")
    logo = (upload.filename, upload.read()) if upload and upload.filename else None
    change_settings(folder(), changes_between(shown, sent), caller(), logo)
    notice = words()("app_settings.saved" if keep_passwords() else "app_settings.no_keyring")
    return run_check(form["check"]) if form.get("check") in CHECKS else go(notice=notice)


def keep_passwords() -> bool:
    """Says whether all will last. One login's password serves both of its servers."""
    from zary.newsletter.configuring import keep_password

    secrets, form = secrets_of(site()), request.form
    typed = {name: form.get(f"secret.{name}", "").strip("\r\n") for name in secrets}
    if any(form[name] for name in form if name.startswith("secret.") and name[7:] not in secrets):
        raise caller().problems.fatal(COMMAND_LINE, "app_settings.no_login")
    if {"smtp", "imap"} <= secrets.keys() and secrets["smtp"].user == secrets["imap"].user:
        typed["imap_token"] = typed["smtp_token"]
        if form.get("provider") != "other" or not lasts(secrets["imap"]):
            typed["imap"] = typed["imap"] or typed["smtp"]
    CLOCK.troubles = [] if any(typed.values()) else CLOCK.troubles
    kept = [keep_password(secrets[name], value, caller()) for name, value in typed.items() if value]
    return all(kept)


def run_check(kind: str) -> Response:
    from zary.newsletter import login_checks
    from zary.publish.hosts import UnknownHost

    def work(caller: Caller) -> str | None:
        try:
            getattr(login_checks, f"check_{kind}")(folder(), caller)
        except UnknownHost as unknown:
            return render("settings/trust.html", fingerprint=unknown.fingerprint)
        return None

    return run_job(words()(f"app_settings.check.{kind}"), work)


@screen.post("/trust")
def trust() -> Response:
    from zary.app.settings_form import changes_between, fields_of
    from zary.newsletter.configuring import change_settings, typed_settings

    shown = fields_of(typed_settings(folder(), caller()))
    changes = changes_between(shown, {"deploy.fingerprint": request.form["fingerprint"]})
    change_settings(folder(), changes, caller())
    return run_check("host")


@screen.post("/install")
def install() -> Response:
    from zary.newsletter.computer import install_host_library

    title = words()("app_publish.offer.install")
    return run_job(title, lambda caller: install_host_library(folder(), caller))


@screen.post("/forget")
def forget() -> Response:
    from zary.newsletter.configuring import keep_password

    for secret in secrets_of(site()).values():
        keep_password(secret, "", caller())
    return go(notice=words()("app_settings.computer.forgotten"))


@screen.post("/scheduler")
def scheduler() -> Response:
    from zary.newsletter.computer import turn_scheduler_off, turn_scheduler_on

    (turn_scheduler_on if "on" in request.form else turn_scheduler_off)(folder(), caller())
    return go()


@screen.post("/shortcut")
def shortcut() -> Response:
    from zary.newsletter.computer import make_shortcut

    make_shortcut(folder(), look_of(folder()).title)
    return go(notice=words()("app_settings.computer.shortcut_made"))


@home_panel(40)
def shortcut_panel() -> str:
    from zary.newsletter.computer import has_shortcut

    return "" if has_shortcut(folder()) else render("settings/shortcut.html", at_home=True)
