"""The tips, each with the issues that print it."""

from flask import request
from flask.typing import ResponseReturnValue
from msgspec import json

from zary.app.frame import Screen, caller, folder, go, render, words
from zary.app.prose import setup_of
from zary.app.summaries import summary
from zary.catalog import unheard
from zary.read.folder import Content

screen = Screen("tips", place=30, label="entries.tips.title")


@screen.get("/")
def show() -> str:
    return listed("entries/tips.html")


def listed(template: str) -> str:
    from zary.newsletter.entries import TIPS, free_tips, last_tip_named, open_list
    from zary.newsletter.overview import texts_of
    from zary.read.unfinished import tips_named

    tips, named = open_list(folder(), TIPS, caller()), tips_named(Content(folder()), unheard())
    files = {file for each in named.values() for file in each if file.endswith(".md")}
    texts = {text.file: text for text in texts_of(folder(), sorted(files))}
    return render(
        template,
        entries=tips.entries,
        free=free_tips(named, tips),
        named={n: [texts[file] for file in each if file in texts] for n, each in named.items()},
        last_named=last_tip_named(named, tips),
        setup=setup_of(tips.opened.file),
        summary=summary,
    )


@screen.route("/new", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    return edit(None)


@screen.route("/<int:at>", methods=["GET", "POST"])
def edit(at: int | None) -> ResponseReturnValue:
    from zary.app.composers.entries import TipForm

    return TipForm(at).reply()


@screen.post("/<int:at>/move")
def move(at: int) -> str:
    """The button has the tip for its value, so the focus goes with the tip."""
    from zary.newsletter.entries import Entry, move_tip

    way, step = ("up", -1) if "up" in request.form else ("down", 1)
    move_tip(folder(), at, json.decode(request.form[way], type=Entry), step, caller())
    return listed("entries/tip_rows.html")


@screen.post("/<int:at>/remove")
def remove(at: int) -> ResponseReturnValue:
    from zary.app.composers.entries import sent_entry
    from zary.newsletter.entries import TIPS, remove_entry

    remove_entry(folder(), TIPS, at, sent_entry(), caller())
    return go(notice=words()("entries.removed"))
