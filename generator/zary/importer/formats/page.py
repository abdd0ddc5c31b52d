"""A web page as its reader sees it: styles applied, and nothing hidden or private left.

Here and in the passes that follow, elements are renamed or emptied rather than removed, because
removing one searches through all its siblings.
"""

import re
from collections import Counter

import css_inline
from bs4 import BeautifulSoup, Tag

from zary_widgets.misread import Misread

MOST_ELEMENTS = 300_000
MOST_UNCLOSED = 2_000  # the parser recurses, and far deeper nesting would overflow its stack
TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*)")
END_OPTIONAL = {"br", "dd", "dt", "hr", "img", "li", "meta", "p", "td", "th", "tr"}
END_OPTIONAL |= {"w:lsdexception"}  # Word lists hundreds of these

UNSEEN = {"head", "title", "script", "style", "template", "noscript", "xml", "nav", "button"}
UNSEEN |= {"select", "textarea", "dialog", "comment"}
UNSEEN_CLASS = re.compile(
    r"\bmso(?:del|com|toc)|\b(?:headerlink|sr-only|subscription-widget)", re.IGNORECASE
)
UNSEEN_STYLE = re.compile(
    r"(?:^|;)(?:display:none|visibility:hidden|mso-element:comment|mso-special-character:comment)"
    r"|display:block;float:left;min-width:"  # an item's marker, which LibreOffice's XHTML repeats
)
CAPTION_CLASS = re.compile(r"caption(?:-text)?\b", re.IGNORECASE)
FONT_FAMILY = re.compile(r"(?<![\w-])font-family:([^;]*)", re.IGNORECASE)
PRIVATE_USE = 0xF000  # Word may add this to the code of a letter in a symbolic font
GOOGLE_COMMENT = re.compile("#cmnt(_ref)?[0-9]")
# Google Docs draws an item's marker with a rule that no element could carry in its `style`.
DRAWN_MARKER = re.compile(r'>li:before\{content:(?:[^{}]*,([a-z-]+)\)|"\\(\w{4,6}) *")[^{}]*')
MADE_BY_WORD = re.compile(r"\bclass=\"?Mso|content=\"Microsoft Word")

BOLD, ITALIC, STRUCK = "bis"
LOOKS = (
    (BOLD, {"b", "strong"}, "font-weight", re.compile("bold|[6-9]00")),
    (ITALIC, {"i", "em", "cite"}, "font-style", re.compile("italic|oblique")),
    (STRUCK, {"s", "strike", "del"}, "text-decoration", re.compile(".*line-through")),
)
HEADINGS = [f"h{level}" for level in range(1, 7)]


def parse(html: str) -> BeautifulSoup:
    """By the rules that browsers follow, with each element's CSS in its `style`."""
    still_open, unclosed, elements = Counter[str](), 0, 0
    for slash, name in TAG.findall(html.lower()):
        elements += not slash
        if name not in END_OPTIONAL and (still_open[name] or not slash):
            still_open[name] += (step := -1 if slash else 1)
            unclosed += step
        if unclosed > MOST_UNCLOSED or elements > MOST_ELEMENTS:
            raise Misread("import.past_limits")
    html = DRAWN_MARKER.sub(
        lambda rule: f">li{{list-style-type:{rule[1] or 'sign-' + rule[2]}", html
    )
    try:
        # With remote stylesheets off, it follows no <link>, to the disk or the network.
        whole = css_inline.inline(html, load_remote_stylesheets=False)
    except css_inline.InlineError:
        raise Misread("import.damaged") from None
    return BeautifulSoup(whole, "html.parser", multi_valued_attributes=None)


def attribute(tag: Tag, name: str) -> str:
    return str(tag.get(name) or "")


def style_of(tag: Tag) -> str:
    return "".join(attribute(tag, "style").lower().split())


def blank(tag: Tag) -> None:
    tag.clear()
    tag.name, tag.attrs = "span", {}


def content_of(page: BeautifulSoup) -> Tag:
    """The article, without the site around it."""
    articles = page.select(".h-entry .e-content") or page.find_all("article")
    return articles[0] if len(articles) == 1 else page.find("main") or page


def hide_unseen(page: BeautifulSoup, html: str) -> None:
    by_word, by_excel = bool(MADE_BY_WORD.search(html)), "Excel.Sheet" in html
    for tag in page.find_all():
        if comment := GOOGLE_COMMENT.match(attribute(tag, "href")):
            blank((comment[1] and box_around(tag)) or tag)
        elif tag.name == "col" or (by_excel and tag.name == "span"):
            continue  # Excel hides the end of a text that its column is too narrow for
        elif tag.name == "tr" and is_hidden(tag):  # a cell that is merged downwards counts it
            for cell in tag.find_all(recursive=False):
                cell.clear()
        elif is_unseen(tag, by_word):
            blank(tag)


def is_hidden(tag: Tag) -> bool:
    return bool(tag.has_attr("hidden") or UNSEEN_STYLE.search(style_of(tag)))


def is_unseen(tag: Tag, by_word: bool) -> bool:
    if tag.name in UNSEEN or (is_hidden(tag) and tag.name != "body"):
        return True
    if tag.name == "del" and (by_word or tag.has_attr("datetime") or tag.has_attr("cite")):
        return True  # a tracked change. Other authors strike words out for readers to see
    if tag.name == "div" and attribute(tag, "title") in ("header", "footer"):
        return True  # the margins of a printed page, from LibreOffice
    if tag.name == "img":  # a counter, or an item's marker
        is_dot = {attribute(tag, "width"), attribute(tag, "height")} & {"0", "1"}
        return bool(is_dot or tag.has_attr("aria-roledescription") or attribute(tag, "alt") == "*")
    return bool(UNSEEN_CLASS.search(attribute(tag, "class")))


def box_around(anchor: Tag) -> Tag | None:
    """All of the note or comment that an anchor opens: its own <div>, or else its paragraph."""
    paragraph = anchor.find_parent(["p", "div", "li"])
    box = paragraph.parent if paragraph else None
    if paragraph and box and box.name == "div" and box.find("p") is paragraph:
        following = paragraph.find_next_sibling("p")
        shared = following and following.find("a", href=re.compile("^#.*(?:ref|anc)"))
        return paragraph if shared else box
    return paragraph


def mark_looks(root: Tag) -> None:
    """Gives each element the `look` of its text: some of `BOLD`, `ITALIC` and `STRUCK`."""
    for tag in root.find_all():
        look = set(attribute(tag.parent or root, "look"))
        style = dict(rule.partition(":")[::2] for rule in style_of(tag).split(";"))
        for sign, tags, name, value in LOOKS:
            if value.match(style[name]) if name in style else tag.name in tags:
                look.add(sign)
            elif name in style and sign != STRUCK and style[name] != "inherit":
                look.discard(sign)
        tag["look"] = "".join(sorted(look))
        spaces = style.get("white-space") or style.get("white-space-collapse")
        tag["spaces"] = spaces or attribute(tag.parent or root, "spaces")
        if style.get("vertical-align") in ("super", "sub") and tag.name == "span":
            tag.name = "sup" if style["vertical-align"] == "super" else "sub"


def show_symbols(root: Tag) -> None:
    for tag in root.find_all(["span", "font"]):
        family = FONT_FAMILY.search(attribute(tag, "style"))
        if font := symbolic_font(family[1] if family else attribute(tag, "face")):
            for text in list(tag.strings):
                text.replace_with(as_shown(text, font))


def symbolic_font(family: str) -> str:
    """The font's name, if it draws signs for letters: in Symbol, "ª" is a spade."""
    name = family.partition(",")[0].strip("\"' ").title()
    return name if name.startswith(("Symbol", "Wingdings", "Webdings")) else ""


def as_shown(text: str, font: str) -> str:
    """The text of a symbolic font, in the signs that a reader saw."""
    from mammoth.docx.dingbats import dingbats

    def shown(letter: str) -> str:
        code = ord(letter) - PRIVATE_USE if ord(letter) > PRIVATE_USE else ord(letter)
        return letter if letter.isspace() else chr(dingbats.get((font, code), ord(letter)))

    return "".join(map(shown, text))


def mark_roles(root: Tag) -> None:
    """Word and Google Docs set a title or a quotation as a paragraph with a class."""
    title = None
    for heading in root.select("p[role=heading][aria-level]"):
        heading.name = f"h{attribute(heading, 'aria-level')}"
    for spoiler in root.select("span.spoiler, .tg-spoiler, tg-spoiler"):
        spoiler.name = "details"
    for paragraph in root.find_all("p", class_=True):
        classes = set(attribute(paragraph, "class").lower().split())
        if classes & {"title", "msotitle"} and paragraph.get_text().strip():
            title = title or paragraph
        elif classes & {"msoquote", "msointensequote"}:
            paragraph.name = "blockquote"
    if title and not title.find_previous(HEADINGS):
        for heading in root.find_all(HEADINGS[:-1]):
            heading.name = f"h{int(heading.name[1]) + 1}"
        title.name = "h1"


def mark_captions(root: Tag) -> None:
    """A caption under a picture becomes its title, unless it has links or emphasis to lose."""
    for caption in root.find_all(["figcaption", "p"]):
        if caption.name == "p" and not CAPTION_CLASS.search(attribute(caption, "class")):
            continue
        above, words = caption.find_previous_sibling(), " ".join(caption.get_text().split())
        if not above or above.get_text().strip() or caption.select_one("a[href], noteref, img"):
            continue
        pictures = [above] if above.name == "img" else above.find_all("img")
        looks = {attribute(text.parent or root, "look") for text in caption.strings if text.strip()}
        if len(pictures) == len(looks) == 1 and not attribute(pictures[0], "title"):
            pictures[0].attrs |= {"title": words, "alt": attribute(pictures[0], "alt") or words}
            blank(caption)
