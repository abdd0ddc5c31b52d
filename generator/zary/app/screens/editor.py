"""Writing an issue or a page: the editor's page, its saving and its proofs."""

from typing import Any
from urllib.parse import urlencode

from flask import Response, abort, current_app, jsonify, request
from msgspec import Struct, json

from zary.app.composing import ANY, COMPOSERS
from zary.app.frame import Screen, app, caller, folder, render
from zary.app.prose import setup_of, start_preview
from zary.engine.fingerprint import fingerprint
from zary.language.encodings import clean
from zary.newsletter.autosave import save_typed
from zary.newsletter.history import open_clash
from zary.newsletter.overview import texts_of
from zary.newsletter.writing import OpenFile, open_file
from zary.read.folder import MARKDOWN, Content
from zary.read.header_values import Parts, parts_of, with_header_values
from zary.read.remedies import fix_for

# The insert menu's columns. Any other block or notation goes into the last.
GROUPS = {
    "dice": "dice score chance calculator advice game rules",
    "preferans": "cards hand bid suit split talon deal problem preferans pulka trick seating "
    "sleight volt",
    "club": "",
}
MOST_PROBLEMS = 100

screen = Screen("editor")


class Typed(Struct):
    """A text as it stands in the editor. `values` are those of its header that were changed."""

    file: str
    text: str
    values: dict[str, str] = {}
    above: int = 0  # how many of its lines the header's form stands for
    has_form: bool = False  # though it is put away while the header is broken
    base: str = ""  # the text that it was made from
    saved_values: dict[str, str] = {}  # those that are in the file, but not yet in these texts
    form: str = "web"


@screen.get("/<path:file>")
def show(file: str) -> str:
    opened = open_file(folder(), file, caller())
    if opened.data is None or not file.lower().endswith((*MARKDOWN, ".yaml", ".yml")):
        abort(404)
    is_prose = file.lower().endswith(MARKDOWN)
    setup: dict[str, Any] = setup_of(file) | {
        "state": (state := state_of(opened)),
        "isProse": is_prose,
    }
    offered = [
        name for name in setup["notations"] if {(name, True), (ANY, True)} & COMPOSERS.keys()
    ]
    groups = {name: group for group, names in GROUPS.items() for name in names.split()}
    return render(
        "editor/page.html",
        file=file,
        is_prose=is_prose,
        listed=texts_of(folder(), [file])[0] if is_prose else None,
        state=state,
        setup=setup,
        titles=setup["blocks"],
        offered=offered,
        group_of=lambda name: groups.get(name, "club"),
        routes=current_app.view_functions,
    )


def mark_of(opened: OpenFile) -> dict[str, Any]:
    """What an idle editor asks for, to learn of changes made elsewhere."""
    clash = open_clash(folder(), opened.file)
    return {"mark": "" if opened.data is None else fingerprint(opened.data), "clash": bool(clash)}


def state_of(opened: OpenFile, with_form: bool = True) -> dict[str, Any]:
    parts = parts_of(opened.file, opened.text) if with_form else Parts("", opened.text, None)
    return mark_of(opened) | parts._asdict()


@screen.get("/mark")
def mark() -> Response:
    return jsonify(mark_of(open_file(folder(), request.args["file"], caller())))


@screen.post("/save")
def save() -> Response:
    """`same` says that the body is as it was typed, but for what no file can hold."""
    typed = json.decode(request.data, type=Typed)
    base, text = (
        with_header_values(typed.file, each, typed.saved_values)
        for each in (typed.base, typed.text)
    )
    saved = save_typed(folder(), typed.file, base, text, typed.values, caller())
    # A header that is being mended as text stays text. One that was mended elsewhere is a form.
    is_foreign = typed.has_form and saved.text != clean(text)
    state = state_of(saved, with_form=typed.above > 0 or is_foreign)
    state["same"] = state["body"] == clean(typed.text.split("\n", typed.above)[-1])
    if typed.file.lower().endswith(MARKDOWN) and saved.data is not None:
        state["badge"] = render("editor/badge.html", listed=texts_of(folder(), [typed.file])[0])
    return jsonify(state)


@screen.post("/proof")
def proof() -> Response:
    """Lines are counted from the body's first, so a problem in the header is at none."""
    typed = json.decode(request.data, type=Typed)
    open_file(folder(), typed.file, caller())
    text = with_header_values(typed.file, typed.text, typed.values)
    is_prose = typed.file.lower().endswith(MARKDOWN)
    above = typed.above + text.count("\n") - typed.text.count("\n")
    drawn = start_preview().proofs.draw(typed.file, clean(text), typed.form, caller())
    lines, problems = text.split("\n"), []
    for problem in list(caller().problems)[:MOST_PROBLEMS]:
        is_here = problem.place.file == typed.file
        line = max(problem.place.line - above, 0) if is_here else 0
        fix = fix_for(problem, lines) if line and is_prose else None
        html = render(
            "editor/problem.html",
            problem=problem,
            fix=fix,
            is_here=is_here,
            in_form=is_here and not line,
        )
        mend = fix and {"old": fix.old, "new": fix.new}
        problems.append({"line": line, "severity": problem.severity, "html": html, "fix": mend})
    query = urlencode({"proof": typed.file, "form": typed.form})
    return jsonify(
        problems=problems,
        url=f"{app().preview_url}{drawn.path}index.html?{query}" if drawn.html else "",
        blocks={line - above: anchor for line, anchor in drawn.blocks.items()},
        mentions=fingerprint(json.encode(sorted(drawn.mentions()))) if drawn.mentions() else "",
    )


@screen.post("/check")
def check() -> Response:
    start_preview().proofs.check_whole(caller())
    return jsonify({})


@screen.get("/picture")
def picture() -> Response:
    """A copy, as for the mail: the file itself may be huge, or a drawing with scripts."""
    from zary.app.previewing import copies_of
    from zary.resolve.files import locate
    from zary_widgets.misread import Misread

    content, holder = Content(folder()), request.args["file"]
    try:
        file = locate(request.args["source"], holder, content, "problem.no_picture")
        data = copies_of(folder(), file, holder, content.fingerprint(file))[1]
    except Misread:
        abort(404)
    reply = Response(data, mimetype="image/png" if data.startswith(b"\x89PNG") else "image/jpeg")
    reply.headers["Cache-Control"] = "max-age=60"
    return reply
