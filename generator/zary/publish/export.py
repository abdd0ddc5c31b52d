"""The Telegram post as files, for an editor who has no bot and pastes it by hand."""

from pathlib import Path

from zary import build
from zary.diagnostics import COMMAND_LINE, Problems, Stopped
from zary.model.issue import Header
from zary.pipeline import Newsletter
from zary.send.export import save
from zary.write.environment import blaming_overrides
from zary.write.telegram import Post, post_of, post_to_copy


def export_post(folder: Path, number: int, problems: Problems) -> tuple[Post, list[Path]]:
    newsletter, header = build.with_issue(folder, number, problems)
    if header.draft or header.waits_until:
        problems.warning(COMMAND_LINE, "telegram.too_early", number=number)
    post = post_about(header, newsletter, problems)
    with blaming_overrides(newsletter.edition.theme, problems):
        forms = {"html": post_to_copy(post, newsletter.edition), "txt": f"{post.text}\n"}
    problems.stop_on_error()
    out = folder / "build" / "export" / "telegram"
    out.mkdir(parents=True, exist_ok=True)
    return post, [save(out / f"{number}.{suffix}", text) for suffix, text in forms.items()]


def post_about(header: Header, newsletter: Newsletter, problems: Problems) -> Post:
    with blaming_overrides(newsletter.edition.theme, problems):
        return post_of(header, newsletter.digest_of(header), newsletter.edition)
    raise Stopped
