"""What stands in a text besides its words: how each looks in the editor, and the dialogs for links,
pictures and tables. Blocks and notations have composers.
"""

import re

from flask import Response, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Struct, json

from zary.app.frame import Screen, caller, done, folder, render
from zary.app.prose import described_blocks, start_preview
from zary.app.summaries import summary
from zary.newsletter.overview import texts_of
from zary.read.field_values import read_values
from zary.read.folder import Content

CELL_END = re.compile(r"(?<!\\)\|")

screen = Screen("pieces")


class Wanted(Struct):
    file: str
    pieces: list[tuple[str, str]]  # a block's name and its body, or "" and any other Markdown


@screen.post("/faces")
def faces() -> Response:
    wanted = json.decode(request.data, type=Wanted)
    proofs, blocks, found = start_preview().proofs, described_blocks(), []
    for name, text in wanted.pieces:
        if name not in blocks:
            found.append(proofs.phrase(wanted.file, text, caller()))
            continue
        block = blocks[name]
        values = (read_values(block.schema, text) if block.schema else None) or {}
        found.append(render("editor/face.html", block=block, values=values, summary=summary))
    return jsonify(faces=found)


def bracketed(text: str) -> str:
    return "[" + re.sub(r"(?<!\\)([\[\]])", r"\\\1", " ".join(text.split())) + "]"


def destination(address: str) -> str:
    return address.strip().translate({ord(sign): f"%{ord(sign):02X}" for sign in ' ()<>"'})


@screen.post("/link")
def link() -> ResponseReturnValue:
    form = request.form
    if "opening" in form:
        content = Content(folder())
        texts = texts_of(folder(), [*content.issue_files(), *content.page_files()])
        return render("editor/link.html", words=form["was_words"], target=form["was"], texts=texts)
    address = form["address"].strip() or form.get("inner", "")
    if "remove" in form or not address:
        return done({"text": form["words"]})
    if re.fullmatch(r"[^\s/:@]+@[^\s/@]+", address):
        address = f"mailto:{address}"
    elif address != form["was"] and re.match(r"[\w-]+(\.[\w-]+)*\.(?!md\b)\w{2,}(/|$)", address):
        address = f"https://{address}"
    shown = form["words"].strip() or form["address"].strip()
    return done({"text": f"{bracketed(shown)}({destination(address)}{form['title']})"})


@screen.post("/picture")
def picture() -> ResponseReturnValue:
    form = request.form
    if "opening" in form:
        return render("editor/picture.html", form=form)
    caption = " ".join(form["caption"].split()).replace("\\", "\\\\").replace('"', '\\"')
    title = f' "{caption}"' if caption else ""
    text = f"!{bracketed(form['alt'] or form['caption'])}({form['source']}{title})"
    return done({"text": "" if "remove" in form else text})


@screen.post("/table")
def table() -> ResponseReturnValue:
    """A grid of fields. The line under the header, which aligns the columns, is a hidden row."""
    form = request.form
    if "opening" in form:
        rows = list(map(cells_of, form["was"].splitlines())) or [[""] * 3] * 4
        width = max(map(len, rows))
        return grid([row + [""] * (width - len(row)) for row in rows])
    cells, width = form.getlist("cell"), int(form["width"])
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    match form.get("change", "").split():
        case ["add", "row"]:
            return grid([*rows, [""] * width])
        case ["add", "column"]:
            return grid([[*row, ""] for row in rows])
        case ["row", at]:
            return grid([row for index, row in enumerate(rows) if index != int(at)])
        case ["column", at]:
            return grid([row[: int(at)] + row[int(at) + 1 :] for row in rows])
    rows[1] = [rule or "---" for rule in rows[1]]
    unchanged = {tuple(cells_of(line)): line for line in form["was"].splitlines()}
    filled = (row for index, row in enumerate(rows) if index < 2 or any(map(str.strip, row)))
    return done({"text": "\n".join(unchanged.get(tuple(row)) or line_of(row) for row in filled)})


def grid(rows: list[list[str]]) -> str:
    return render("editor/table.html", rows=rows)


def cells_of(line: str) -> list[str]:
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [cell.strip().replace("\\|", "|") for cell in CELL_END.split(inner)]


def line_of(cells: list[str]) -> str:
    return "| " + " | ".join(cell.strip().replace("|", "\\|") for cell in cells) + " |"
