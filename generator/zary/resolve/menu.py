"""The menu: the one that the settings give, or else the site's sections and the club's pages."""

import posixpath
from collections.abc import Sequence
from urllib.parse import unquote

from zary.catalog import own_words
from zary.diagnostics import Problems, likely
from zary.language.spelling import caseless
from zary.language.typography import typeset
from zary.model.edition import Theme
from zary.model.frame import MenuItem
from zary.model.issue import Header, PageHeader
from zary.model.sections import sections_of
from zary.model.site import Settings
from zary.resolve.issue import rubric_paths
from zary.resolve.links import SAFE, site_path

Texts = Sequence[Header | PageHeader]


def resolve_menu(
    site: Settings, theme: Theme, texts: Texts, shown: Texts, problems: Problems
) -> tuple[MenuItem, ...]:
    """`texts` are all pages and issues. A draft that is not `shown` waits outside the menu."""
    words = own_words(theme.language, theme.phrases)

    def item(label: str, target: str) -> MenuItem:
        return MenuItem(typeset(label, language=site.language), target)

    labels = {section.path: words(f"site.nav.{section.name}") for section in sections_of(site)}
    if site.menu is None:
        labels |= {page.path: page.title for page in shown if isinstance(page, PageHeader)}
        return tuple(item(label, path) for path, label in labels.items())
    hidden = {text.path for text in texts} - {text.path for text in shown}
    by_file = {caseless(posixpath.basename(text.file)): text.path for text in texts}
    labels |= rubric_paths(site) | {text.path: text.title for text in texts}
    labels |= {"": words("stand.front"), "feed.xml": words("site.feed")}
    menu = []
    for place, typed, label in site.menu:
        if SAFE.match(typed):
            if not label:
                problems.error(place, "settings.no_label", target=typed)
            menu.append(item(label, typed.replace(" ", "%20")))
            continue
        plain = caseless(unquote(typed).replace("\\", "/"))
        path = by_file.get(posixpath.basename(plain), site_path(plain))
        if path not in labels:
            meant = likely(typed, [*by_file, *labels])
            known = ", ".join(section.path for section in sections_of(site))
            problems.error(place, "settings.menu", target=typed, likely=meant, known=known)
        elif path not in hidden:
            menu.append(item(label or labels[path], path))
    return tuple(menu)
