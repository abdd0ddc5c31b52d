"""The one program that the loader runs. It leaves the loader a way to start any widget."""

from browser import window
from zary_widgets.page.widget import start


def start_from(root_id: str, module: str) -> None:
    start(root_id, __import__(module, fromlist=["mount"]).mount)


window.zaryStart = start_from
