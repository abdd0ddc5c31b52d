"""What every format is read into."""

from datetime import date
from typing import Literal

from msgspec import Struct

# A "page" is Markdown that was made from HTML. Like plain text, it may hold tips and terms.
Form = Literal["text", "page", "markdown"]


class Post(Struct, frozen=True):
    """What a blog's header says besides the title and the day."""

    author: str = ""
    summary: str = ""
    cover: str = ""  # the picture's address in the blog
    cover_alt: str = ""
    draft: bool = False
    number: int | None = None
    time: str = ""  # orders the posts of one day
    addresses: tuple[str, ...] = ()  # by which other posts may link to it


class Document(Struct, frozen=True):
    text: str
    form: Form = "text"
    subject: str = ""
    sent: date | None = None
    post: Post | None = None
    pictures: dict[str, bytes] = {}  # those inside the file, by the address that the text gives
    window_title: str = ""  # a page's <title>, which counts for less than its first heading
    source: str = ""  # a Markdown file as it was typed, for the lines of problems
