"""Hands a link's address to the reader."""

from browser import window
from zary_widgets.page.widget import Widget


def share(widget: Widget) -> None:
    """A phone offers its ways to share. Where nothing may be copied, the address is shown."""
    link, browser = widget.part("link"), window.navigator

    def show(text: str) -> None:
        link.replaceChildren(text)
        widget.say(text)

    if hasattr(browser, "share") and window.matchMedia("(pointer: coarse)").matches:
        browser.share({"url": link.href}).catch(lambda _: show(link.href))
    elif hasattr(browser, "clipboard"):
        copied = widget.words("dice.calculator.copied")
        copying = browser.clipboard.writeText(link.href)
        copying.then(lambda *_: show(copied), lambda _: show(link.href))
    else:
        show(link.href)
