from .rules import share


def mount(widget):
    def one_more():
        winners = int(widget.part("winners").textContent) + 1
        widget.part("winners").textContent = winners
        widget.part("share").textContent = share(widget.settings["prize"], winners)

    widget.on("click", "more", one_more)
