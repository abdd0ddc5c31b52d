from zary.blocks.scope import fields_of
from zary.read.fields import parse_number

from .rules import share


def make(fence, scope):
    body = fields_of(fence, ["prize"], scope)
    body.require("prize")
    prize = body.parsed("prize", parse_number)
    if prize is None:  # and the editor has been told why
        return None
    if prize % 2:
        scope.problems.error(body.place_of("prize"), "prize.odd", prize=prize)
    return {"prize": prize, "share": share(prize, 2)}
