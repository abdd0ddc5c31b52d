"""The home: the issues with their states, and the club's own pages."""

from flask import Response, request, url_for
from flask.typing import ResponseReturnValue

from zary.app.frame import PANELS, Screen, caller, folder, go, render, words
from zary.app.jobs import run_job
from zary.caller import Caller
from zary.language.spelling import folded
from zary.newsletter.overview import Listed, texts_of
from zary.newsletter.writing import new_issue, new_page
from zary.read.folder import Content

PUBLISHED_SHOWN = 12

screen = Screen("home", place=10, label="app.home.title")


@screen.get("/")
def show() -> str:
    content = Content(folder())
    issues, wanted = texts_of(folder(), content.issue_files()), request.args.get("find", "")
    found = [issue for issue in issues if matches(issue, wanted)]
    published = [issue for issue in found if issue.state == "published" and not issue.changed]
    in_hand = [issue for issue in found if issue.state != "published" or issue.changed]
    return render(
        "home.html",
        groups={"in_hand": in_hand, "published": published},
        most=len(issues) if "all" in request.args or wanted else PUBLISHED_SHOWN,
        wanted=wanted,
        is_long=len(issues) > PUBLISHED_SHOWN,
        pages=texts_of(folder(), content.page_files()),
        panels=len(PANELS),
    )


def matches(issue: Listed, wanted: str) -> bool:
    return folded(wanted.strip()) in folded(issue.title) or wanted.strip("№# ") == str(issue.number)


@screen.get("/panel/<int:index>")
def panel(index: int) -> str:
    return PANELS[index].draw()


@screen.post("/issue")
def add_issue() -> Response:
    def work(caller: Caller) -> Response:
        issue = new_issue(folder(), caller, despite_texts=True)
        return go(url_for("editor.show", file=issue.file, _anchor="new"))

    return run_job(words()("app.home.new_issue"), work)


@screen.route("/page", methods=["GET", "POST"])
def add_page() -> ResponseReturnValue:
    if request.method == "GET":
        return render("new_page.html")
    return go(url_for("editor.show", file=new_page(folder(), request.form["title"], caller())))
