"""The theme's templates, with the newsletter's own before them."""

import re
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from types import MethodType
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from zary.catalog import THEME, own_words
from zary.diagnostics import Place, Problems, line_at_fault
from zary.engine.fingerprint import fingerprint
from zary.language.dates import spell_day
from zary.language.typography import typeset
from zary.model.edition import Theme
from zary.write.layout import table, wrap
from zary.write.links import file_note, spelt_out
from zary.write.palette import palette_of
from zary.write.stand_in import for_mail, for_text
from zary_widgets.dice.advice import decimal
from zary_widgets.notation import SUIT_SIGNS, name_card, spell_card, spell_dice
from zary_widgets.words import Words


class QuickContext(jinja2.runtime.Context):
    def call(self, callee: Any, /, *arguments: Any, **named: Any) -> Any:
        """Skips Jinja's slow search for `pass_context`, which `t` and `page`'s methods lack."""
        if type(callee) not in (MethodType, Words):
            return super().call(callee, *arguments, **named)
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return callee(*arguments, **named)


class QuickEnvironment(jinja2.Environment):
    context_class = QuickContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """A plain dict: every page and block copies it, and Jinja's `ChainMap` is slow at it."""
        return {**self.globals, **(d or {})}


class Compiled(jinja2.FileSystemBytecodeCache):
    """Compiled templates, kept from one run to the next."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged file raises almost anything, and is compiled anew
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def compiled_templates(wording: object) -> Compiled | None:
    """The store. It holds code, so it is in Jinja's folder for this user, not in a newsletter's.

    Jinja applies a filter to a constant as it compiles, and filters depend on the `wording`.
    """
    options = Path(__file__).read_bytes()  # they shape the compiled code too
    version = fingerprint(f"{jinja2.__version__} {wording}".encode() + options)
    with suppress(OSError, RuntimeError):  # there is no folder that only this user can write to
        return Compiled(pattern=f"zary-{version}-%s")
    return None


@lru_cache(maxsize=4)
def environment(theme: Theme) -> jinja2.Environment:
    own = {name: (text, f"templates/{name}", lambda: True) for name, text in theme.templates}
    default = jinja2.FileSystemLoader(THEME)
    loaders = [jinja2.FunctionLoader(own.get), default, jinja2.PrefixLoader({"default": default})]
    templates = QuickEnvironment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=lambda name: not (name or "").endswith(".txt"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=compiled_templates((theme.language, theme.phrases)),
    )
    # In the page's own letters, a widget's phrases compress with the text around them.
    templates.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}
    words = own_words(theme.language, theme.phrases)
    templates.globals["t"] = words
    templates.globals["palette"] = palette_of(theme)
    templates.filters.update(
        spell_dice=spell_dice,
        spell_card=partial(spell_card, words=words),
        name_card=partial(name_card, words=words),
        as_text=lambda text: re.sub("[♠♣♦♥]", "\\g<0>\ufe0e", text),  # and not as emoji
        suit_sign=SUIT_SIGNS.__getitem__,
        decimal=lambda number, digits: decimal(number, words, digits),
        day=partial(spell_day, words=words),
        typeset=partial(typeset, language=theme.language),
        address=partial(spelt_out, words=words),
        file_note=partial(file_note, words=words),
        wrap=wrap,
        table=table,
        for_mail=for_mail,
        for_text=for_text,
    )
    return templates


def source(theme: Theme, name: str) -> str:
    templates = environment(theme)
    assert templates.loader
    return templates.loader.get_source(templates, name)[0]


@contextmanager
def blaming_overrides(theme: Theme, problems: Problems) -> Iterator[None]:
    """Turns a failure in one of the newsletter's own templates into a problem at its line."""
    try:
        yield
    except Exception as error:
        own = [*(f"templates/{name}" for name, _ in theme.templates), *dict(theme.modules)]
        if not own or (isinstance(error, OSError) and error.errno):
            raise
        place = line_at_fault(error, own) or Place("templates")
        reason = getattr(error, "message", None) or error
        if fences := getattr(error, "__notes__", None):  # see `Page.block_form`
            problems.error(place, "block.failed", reason=reason, fence=fences[0])
        else:
            problems.error(place, "problem.template", reason=reason)
