"""The step that writes the site's static files, and the scripts of its widgets."""

from zary import limits
from zary.blocks import club_code, warn_of_unknown_widgets, widgets_of
from zary.bundle.data_script import COMMENT_LINE
from zary.diagnostics import Place
from zary.engine.fingerprint import asset_path
from zary.model.edition import Theme
from zary.steps import StepContext
from zary.write.environment import source
from zary.write.palette import filled, palette_of
from zary.write.styles import block_styles, stylesheet

OWN_FILES = (
    "favicon.svg",
    "terms.js",
    "search.js",
    "found.js",
    "marks.js",
    "course.js",
    "daily.js",
    "offline.js",
)
NO_SCRIPTS = {"widgets.js": "", "brython.js": ""}  # after a mistake in a club's code


def assets(context: StepContext, theme: Theme) -> dict[str, str]:
    """Writes the static files, and gives their paths by name."""
    texts = {name: COMMENT_LINE.sub("", source(theme, f"static/{name}")) for name in OWN_FILES}
    texts["favicon.svg"] = filled(texts["favicon.svg"], palette_of(theme).light)
    texts["site.css"] = stylesheet(theme, "static")
    texts |= block_styles(theme)
    files = {name: text.encode() for name, text in texts.items()}
    for name in theme.pictures:
        file = f"templates/{name}"
        data = context.problems.attempt(
            Place(file), context.content.data, file, limits.PICTURE_BYTES
        )
        files[name.removeprefix("static/")] = data or b""
    paths = {name: asset_path(name, data) for name, data in files.items()}
    for name, path in paths.items():
        context.write(f"site/{path}", files[name])
    return paths | write_scripts(context, theme)


def write_scripts(context: StepContext, theme: Theme) -> dict[str, str]:
    """Gives the paths of those that pages refer to, by name."""
    from zary.bundle.page_code import NotOnPage
    from zary.bundle.scripts import bundle

    if not club_code.is_sound(theme, context.problems):
        return NO_SCRIPTS
    warn_of_unknown_widgets(theme, context.problems)
    sources = {file.removesuffix(".py").replace("/", "."): text for file, text in theme.modules}
    loader = "\n".join(source(theme, f"web/{name}.js") for name in ("loader", "guard"))
    try:
        scripts = bundle(loader, widgets_of(theme), sources)
    except NotOnPage as missing:
        files = {club_code.module_name(file): file for file, _ in theme.modules}
        place = Place(files[missing.module], missing.line)
        context.problems.error(place, "block.not_on_page", name=missing.name)
        return NO_SCRIPTS
    for path, data in scripts.files.items():
        context.write(f"site/{path}", data)
    return {"widgets.js": scripts.script, "brython.js": scripts.runtime}
