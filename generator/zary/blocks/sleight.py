"""The `sleight` block: a cheat's technique step by step, and how to spot it."""

from msgspec.structs import replace

from zary.blocks import packets
from zary.blocks.scenes import Sleight, Step, stage
from zary.blocks.scope import Scope, fields_of, has_fields
from zary.blocks.volt import volt_steps
from zary.model.source import Fence
from zary.read.fields import Fields
from zary.read.yaml_tree import Items, Value

FIELDS = ("title", "steps", "spot", "protect", "preset")
SYNONYMS = {"name": "title", "watch": "spot", "how_to_spot": "spot", "tell": "spot"}
STEP_FIELDS = ("title", "caption", "packets", "shout", *packets.FIELDS)
STEP_SYNONYMS = {"name": "title", "text": "caption", **packets.SYNONYMS}
MOST_STEPS = 12


def is_meant(fence: Fence) -> bool:
    return has_fields(fence, [*FIELDS, *SYNONYMS])


def make(fence: Fence, scope: Scope) -> Sleight | None:
    body, words = fields_of(fence, FIELDS, scope, SYNONYMS), scope.words
    if "preset" in body and "steps" in body:
        scope.problems.error(body.place_of("preset"), "sleight.both")
    steps = volt_steps(words) if body.choice("preset", ["volt"]) else own_steps(body, scope)
    for key in "spot", "protect":
        title, text = words(f"sleight.{key}"), scope.phrase(body.prose(key))
        if key in body and steps:
            steps.append(Step(title, text, steps[-1].packets, is_lesson=True))
    return stage(body.text("title"), steps, words) if steps else None


def own_steps(body: Fields, scope: Scope) -> list[Step]:
    """A step with no cards of its own keeps those of the step before."""
    if "preset" not in body:
        body.require("steps")
    if not (value := body.values.get("steps")):
        return []
    if not isinstance(value, Items) or not 0 < len(value.items) <= MOST_STEPS:
        scope.problems.error(body.place_of("steps"), "sleight.steps", limit=MOST_STEPS)
        return []
    steps: list[Step] = []
    for item in value.items:
        step = read_step(item, scope, is_first=not steps)
        steps.append(
            step if step.packets or not steps else replace(step, packets=steps[-1].packets)
        )
    return steps


def read_step(item: Value, scope: Scope, is_first: bool) -> Step:
    step = Fields(item, STEP_FIELDS, item.place, scope.problems, STEP_SYNONYMS)
    step.require("caption")
    turns_cards = any(key in step for key in packets.FIELDS)
    if (is_first or turns_cards) and "packets" not in step and "packets" not in step.excused:
        step.require("cards")
    caption = scope.phrase(step.prose("caption"))
    return Step(step.text("title"), caption, packets.read_packets(step), step.text("shout"))
