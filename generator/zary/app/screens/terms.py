"""The glossary, and a word of a text that is to become a term."""

from flask import request
from flask.typing import ResponseReturnValue

from zary.app.frame import Screen, caller, folder, go, render, words
from zary.app.prose import setup_of
from zary.app.summaries import summary
from zary.language import headword_of
from zary.language.spelling import folded, sort_key

screen = Screen("terms", place=35, label="entries.glossary.title")


@screen.get("/")
def show() -> str:
    from zary.newsletter.entries import TERMS, open_list

    terms = open_list(folder(), TERMS, caller())
    entries = sorted(enumerate(terms.entries), key=lambda each: sort_key(name_of(each[1])))
    setup = setup_of(terms.opened.file)
    return render("entries/terms.html", entries=entries, setup=setup, summary=summary)


def name_of(term: dict[str, object]) -> str:
    return str(term.get("term", ""))


@screen.route("/new", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    """A `word` that is a term already opens that term."""
    from zary.app.composers.entries import TermForm, forms_in, selected_word
    from zary.newsletter.entries import TERMS, open_list

    if request.method == "POST" or not (word := selected_word()):
        return TermForm(None).reply()
    for at, term in enumerate(open_list(folder(), TERMS, caller()).entries):
        if folded(word) in forms_in(term):
            return edit(at)
    name = headword_of(word)
    return TermForm(None, {"term": name[:1].upper() + name[1:]}).reply()


@screen.route("/<int:at>", methods=["GET", "POST"])
def edit(at: int) -> ResponseReturnValue:
    from zary.app.composers.entries import TermForm

    return TermForm(at).reply()


@screen.post("/<int:at>/remove")
def remove(at: int) -> ResponseReturnValue:
    from zary.app.composers.entries import sent_entry
    from zary.newsletter.entries import TERMS, remove_entry

    remove_entry(folder(), TERMS, at, sent_entry(), caller())
    return go(notice=words()("entries.removed"))
