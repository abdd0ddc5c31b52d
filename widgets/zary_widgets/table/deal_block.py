"""A finished deal as a `deal` block, ready for an issue."""

from zary_widgets.cards.calls import spell_call
from zary_widgets.notation import spell_card, spell_cards, spell_suits
from zary_widgets.pulka.commentary import usual_names
from zary_widgets.rules.contracts import MISERE, Call
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.preferans import Cards
from zary_widgets.table.deal import Deal
from zary_widgets.words import Words


def deal_block(deal: Deal, words: Words, mistakes: Cards = ()) -> str:
    """The cards that a review found to be `mistakes` are marked, or a build would warn of them."""
    names = usual_names(PLAYERS, words)  # unlike people's names, these never need quoting
    hands = [" ".join(spell_suits(hand, words)) for hand in deal.dealt]
    calls: list[Call] = [call for _, call in deal.bids]
    if deal.declarer is not None and deal.contract and deal.contract != MISERE:
        calls += [deal.contract, *[call for _, call in deal.answers]]
    lines = [
        "hands:",
        *[f"  {names[at]}: {hand}" for at, hand in enumerate(hands)],
        f"dealer: {names[deal.dealer]}",
        f"talon: {spell_cards(deal.talon, words)}",
        f"bidding: {', '.join([spell_call(call, words) for call in calls])}",
    ]
    if deal.discard:
        lines.append(f"discard: {spell_cards(deal.discard, words)}")
    elif deal.play and not deal.play.talon:
        lines.append("hidden: talon")
    if line := deal.line():
        cards = [spell_card(card, words) + ("?" if card in mistakes else "") for card in line]
        tricks = [cards[at : at + PLAYERS] for at in range(0, len(cards), PLAYERS)]
        lines += ["play:", *["  - " + " ".join(trick) for trick in tricks]]
    return "\n".join(["```deal", *lines, "```", ""])
