"""What a bonus and a joker add to the widgets. Only the pages of such games are sent this."""

from zary_widgets.rules.bonus import BonusRuleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zary_widgets.page.widget import Widget
    from zary_widgets.rules.game import Game


def show_tallies(widget: "Widget", game: "Game", rules: BonusRuleset) -> None:
    """Each player's way towards the bonus, and what their jokers have earned."""
    for seat in range(len(game.players)):
        entries = game.entries_of(seat)
        if rules.bonus:
            subtotal = sum([entry.points for entry in entries if entry.row in rules.upper])
            cell, reached = widget.parts("bonus")[seat], subtotal >= rules.bonus_at
            cell.replaceChildren(f"+{rules.bonus}" if reached else str(subtotal))
            cell.classList.toggle("reached", reached)
            cell.style.setProperty("--share", f"{min(100, 100 * subtotal // rules.bonus_at)}%")
        if rules.joker:
            prizes = sum([entry.prize for entry in entries])
            widget.parts("prize")[seat].replaceChildren(str(prizes or ""))


def standing_asked(widget: "Widget", rules: BonusRuleset, open_rows: tuple[str, ...]) -> int | None:
    """From the calculator's fields, or None if the filled rows cannot total the subtotal."""
    typed = (widget.part("subtotal").value.strip() if rules.bonus else "") or "0"
    if not (typed.isascii() and typed.isdigit() and rules.can_total(int(typed[:9]), open_rows)):
        return None
    filled = bool(rules.jokers(open_rows))
    for box in widget.parts("scored-five"):
        box.toggleAttribute("disabled", not filled)
    return rules.standing(int(typed[:9]), filled and widget.part("scored-five").checked)
