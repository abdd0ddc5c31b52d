"""The tips and terms that wait for an issue: it is not out, and nothing that is out uses them.

A published issue uses each term that it links, even one that was defined later. The files cannot
tell such a term from one that readers have long had, which a new draft must not take away.
The club's own pages use only what they ask for, so a word on one of them lets no term out.
"""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from msgspec.structs import replace

from zary.catalog import unheard
from zary.diagnostics import Problems
from zary.language.spelling import slug
from zary.model.edition import Edition, Theme
from zary.model.issue import Header, PageHeader, Uses
from zary.model.library import Dependencies
from zary.model.reference import Entries, Reference
from zary.read.pages import read_page
from zary.read.unfinished import running_text, tip_numbers
from zary.resolve.page import PageResolver
from zary.steps import Runner, StepContext, issues

LINKED_ANCHOR = re.compile(r"(?:\(|glossary/?|tips/?)#([^\s)>\"]+)")
TIP_ANCHOR = re.compile("tip-([0-9]{1,9})")
Wanted = tuple[list[str], list[int]]  # terms and tips


def wanted_by(
    run: Runner, edition: Edition, left_out: Sequence[Header], texts: Sequence[str]
) -> Entries:
    found = run.each(wanted, [(each.file,) for each in left_out], returns=Wanted, shared=edition)
    found += run.each(wanted_in, [(text,) for text in texts], returns=Wanted, shared=edition)
    return Entries(
        frozenset(term for terms, _ in found for term in terms),
        frozenset(tip for _, tips in found for tip in tips),
    )


def wanted(context: StepContext, edition: Edition, file: str) -> Wanted:
    text = context.content.text(file, unheard()) or ""
    return wanted_in(context, edition, text)


def wanted_in(_: StepContext, edition: Edition, text: str) -> Wanted:
    """A draft need not be sound, so it is searched and not resolved."""
    tips = list(filter(None, map(edition.dependencies.tip, sorted(tip_numbers(text)))))
    texts = [text, *(prose.text for tip in tips for prose in (tip.title, tip.text))]
    found = (use for each in texts for use in edition.dependencies.terms_in(running_text(each)))
    terms = {term.anchor for _, _, namesakes in found for term in namesakes}
    return sorted(terms), [tip.number for tip in tips]


def may_list_entries(theme: Theme) -> bool:
    """Only a club's own code or template can put an entry in an issue that does not use it."""
    return any("reference" in text for _, text in (*theme.modules, *theme.templates))


def would_use(run: Runner, edition: Edition, headers: Sequence[Header | PageHeader]) -> list[Uses]:
    """What these texts would use, if nothing waited."""
    return run.each(dry_run, [(header,) for header in headers], returns=Uses, shared=edition)


def dry_run(context: StepContext, edition: Edition, header: Header | PageHeader) -> Uses:
    """Its files and problems are dropped: the step that writes the page has the last word."""
    problems = Problems(context.problems.words)
    dry = StepContext(context.content, problems, None, context.results, context.caller)
    if isinstance(header, Header):
        return issues.resolve(dry, edition, header)[1]
    resolver = PageResolver(header.path, edition, dry, header.draft)
    resolver.document(read_page(context.content, header.file, problems))
    return replace(resolver.uses(), terms=(), answer_terms=())


def without_waiting(
    run: Runner, edition: Edition, wanted: Entries, out: Iterable[Uses], pages: Sequence[PageHeader]
) -> Edition:
    """`out` has what the published issues use."""
    library = edition.dependencies.library
    waiting = wanted and wanted - used_by(out)
    waiting = waiting and waiting - used_by(would_use(run, edition, pages))
    while (
        waiting and (rest := waiting - linked_from(library.without(waiting).reference)) != waiting
    ):
        waiting = rest
    if not waiting:
        return edition
    return replace(edition, dependencies=Dependencies(library.without(waiting)))


def used_by(pages: Iterable[Uses]) -> Entries:
    terms: set[str] = set()
    tips: set[int] = set()
    linked: set[str] = set()
    for uses in pages:
        terms.update(uses.terms, uses.answer_terms, uses.named_terms)
        tips.update(number for number, _ in uses.tips)
        linked.update(link.anchor for link in uses.links if link.path in ("glossary/", "tips/"))
    return Entries(frozenset(terms | linked), frozenset(tips | tips_among(linked)))


def linked_from(public: Reference) -> Entries:
    """Entries that others link to, so that no draft can break a link."""
    texts = [term.definition for term in public.terms]
    texts += [prose for tip in public.tips for prose in (tip.title, tip.text)]
    typed = LINKED_ANCHOR.findall("\n".join(prose.text for prose in texts))
    anchors = frozenset(slug(unquote(anchor)) for anchor in typed)
    return Entries(anchors, frozenset(tips_among(anchors)))


def tips_among(anchors: Iterable[str]) -> set[int]:
    return {int(tip[1]) for anchor in anchors if (tip := TIP_ANCHOR.fullmatch(anchor))}
