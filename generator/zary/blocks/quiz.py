"""The `quiz` block: a question with options, a poll, or a roll for the advisor to mark."""

from msgspec import Struct
from msgspec.structs import replace

from zary.blocks import advice
from zary.blocks.questions import Closing, Contest, Reply, ask, closing_of, in_words, read_contest
from zary.blocks.scope import Scope, fields_of
from zary.language.spelling import folded
from zary.model import question
from zary.model.answer_code import HOLD
from zary.model.dice_words import game_words
from zary.model.source import Fence
from zary.model.tree import Nodes, Paragraph, Text
from zary.read.dice.position import FilledRows
from zary.read.schema import (
    LATER_ISSUE,
    MARKDOWN,
    PHRASE,
    YES_NO,
    Body,
    Field,
    Schema,
    group_of,
    list_of,
)
from zary.read.yaml_tree import Items, Pairs, Scalar, Value
from zary_widgets.dice.advice import Choice, choices, describe, situation
from zary_widgets.dice.holds import answers, held_by, hold_verdict, name_hold, verdict
from zary_widgets.notation import spell_dice
from zary_widgets.rules.advisor import Play
from zary_widgets.rules.roll import Dice
from zary_widgets.words import Words

OPTION = group_of(
    Field("text", PHRASE, required=True),
    Field("right", YES_NO, also="correct"),
    Field("why", MARKDOWN),
)
SCHEMA = Schema(
    Field("question", PHRASE),
    Field("options", list_of(OPTION)),
    *advice.SCHEMA.fields.values(),
    Field("solution", MARKDOWN),
    Field("answer_in", LATER_ISSUE),
)
MOST_OPTIONS = 20  # `quiz.letters` has as many


class Option(Struct, frozen=True):
    key: str
    label: str  # its letter, or the dice that are held
    text: Nodes
    right: bool = False
    why: Nodes = ()
    places: tuple[str, ...] = ()  # each set of the roll's dice that makes this hold, such as "013"


class Quiz(Struct, frozen=True):
    question: Nodes
    options: list[Option]
    solution: Nodes = ()
    dice: Dice = ()
    caption: str = ""  # the rolls that are left, and the open rows
    choices: tuple[Choice, ...] = ()  # the advisor's best plays
    contest: Contest | None = None
    reply: Reply | None = None
    closing: Closing | None = None

    @property
    def can_be_solved(self) -> bool:
        return any(option.right for option in self.options)

    @property
    def kind(self) -> str:
        return "contest" if self.contest else "question" if self.can_be_solved else "poll"

    @property
    def listed_as(self) -> Nodes:
        """Nothing for a poll, which has no answer to find."""
        roll = (Text(f" {spell_dice(self.dice)}"),) if self.dice else ()
        return (*self.question, *roll) if self.kind != "poll" else ()

    @property
    def asks_hold(self) -> bool:
        return any(option.places for option in self.options)


def make(fence: Fence, scope: Scope) -> Quiz | None:
    body = fields_of(fence, SCHEMA, scope)
    contest = read_contest(body, fence, scope)
    is_secret = contest and contest.is_secret
    if not (whole := with_answer(fence, scope.unpublished() if is_secret else scope)):
        return None
    if whole.can_be_solved and not contest:
        return whole
    quiz = read_quiz(body, scope, answered=False) if is_secret else whole
    options = [
        question.Option(each.key, each.label, in_words(each.text, scope), each.right)
        for each in whole.options
    ]
    shown = [in_words(whole.question, scope), spell_dice(whole.dice), whole.caption]
    shown += [] if whole.dice else [option.text for option in options]
    closing = closing_of(contest, scope)
    reply = ask(fence, scope, contest, shown, options)
    return replace(quiz, contest=contest, reply=reply, closing=closing) if quiz else None


def with_answer(fence: Fence, scope: Scope) -> Quiz | None:
    return read_quiz(fields_of(fence, SCHEMA, scope), scope, answered=True)


def read_quiz(body: Body, scope: Scope, answered: bool) -> Quiz | None:
    """Unless it is `answered`, no part of the answer is read, or kept."""
    about_dice = [name for name in advice.SCHEMA.fields if name in body]
    if about_dice and "options" in body:
        scope.problems.error(body.place_of(about_dice[0]), "quiz.both")
        return None
    quiz = dice_quiz(body, scope) if about_dice else listed_quiz(body, scope, answered)
    if not quiz:
        return None
    if not answered:
        bare = [replace(option, right=False, why=()) for option in quiz.options]
        return replace(quiz, options=bare, choices=())
    with scope.hidden():
        return replace(quiz, solution=body["solution"])


def listed_quiz(body: Body, scope: Scope, answered: bool) -> Quiz | None:
    body.require("question", "options")
    asked, typed, problems = body["question"], typed_options(body), scope.problems
    if not 2 <= len(typed) <= MOST_OPTIONS:
        if "options" in body:
            problems.error(body.place_of("options"), "quiz.count", limit=MOST_OPTIONS)
        return None
    options, seen = [], set()
    for at, (letter, item) in enumerate(zip(scope.words("quiz.letters"), typed, strict=False), 1):
        text = scope.phrase(item.prose("text"), terms=False)
        if (spelt := folded(in_words(text, scope))) and spelt in seen:
            problems.error(item.place, "quiz.option_twice", text=spelt)
        seen.add(spelt)
        with scope.hidden():
            why = item["why"] if answered else ()
        options.append(Option(str(at), letter, text, bool(item["right"]), why))
    has_answer = "answer_in" in body or "solution" in body or any("why" in item for item in typed)
    if has_answer and not any(option.right for option in options):
        problems.error(body.place_of("options"), "quiz.none_right")
        return None
    return Quiz(asked, options)


def typed_options(body: Body) -> list[Body]:
    """An option may be only its text, as in `options: [Thursday, Friday]`."""

    def as_fields(item: Value) -> Value:
        if isinstance(item, Scalar):
            return Pairs(item.place, ((Scalar(item.place, "text"), item),))
        return item

    if value := body.values.get("options"):
        items = value.items if isinstance(value, Items) else body.scalars("options")
        body.values["options"] = Items(value.place, tuple(map(as_fields, items)))
    options: list[Body] = body["options"]
    return options


def dice_quiz(body: Body, scope: Scope) -> Quiz | None:
    """With no roll left it asks for a row. Otherwise holding all five means the best row."""
    body.require("dice", "rolls_left")
    game, dice, rolls_left = body["game"], body["dice"], body["rolls_left"]
    if not game.sound:
        return None
    open_rows = advice.read_open_rows(body, scope, game)
    filled = FilledRows(body["subtotal"] or 0, bool(body["scored_five"]))
    standing = advice.read_standing(body, game, open_rows, filled)
    if scope.problems.failed or dice is None or rolls_left is None:
        return None
    words = game_words(game, scope.words)
    plays = scope.advisor(game, open_rows).plays(dice, int(rolls_left), open_rows, standing)
    if int(rolls_left):
        options = hold_options(answers(plays, dice), dice, words)
    else:
        records = sorted(plays, key=lambda play: game.rules.place[play.row])
        options = row_options(records, dice, words)
    title = f"{game.title(words.language)}. " if "game" in body else ""
    caption = situation(int(rolls_left), open_rows, words, game.rules)
    usual = words("quiz.what_to_hold" if int(rolls_left) else "quiz.where_to_record")
    return Quiz(
        body.get("question", (Text(usual),)),
        options,
        dice=dice,
        caption=title + caption + filled.in_words(game, words),
        choices=tuple(choices(plays, dice, words)),
    )


def row_options(plays: list[Play], dice: Dice, words: Words) -> list[Option]:
    best = max(plays, key=lambda play: play.value)
    options = []
    for at, (letter, play) in enumerate(zip(words("quiz.letters"), plays, strict=False), 1):
        right, why = mark(play, best, verdict(play, best, words))
        options.append(Option(str(at), letter, (Text(describe(play, dice, words)),), right, why))
    return options


def hold_options(plays: list[Play], dice: Dice, words: Words) -> list[Option]:
    """In an order that says nothing of their worth."""
    places: dict[Dice, list[str]] = {}
    for subset in range(2 ** len(dice)):
        taken = [at for at in range(len(dice)) if subset >> at & 1]
        held = tuple(sorted(dice[at] for at in taken))
        places.setdefault(held, []).append("".join(map(str, taken)))
    by_held = {held_by(play, dice): play for play in plays}
    best, options = max(plays, key=lambda play: play.value), []
    for held in sorted(places, key=lambda held: (len(held), held)):
        play, key = by_held[held], HOLD + "".join(map(str, held))
        text = name_hold(play, dice, words)
        right, why = mark(play, best, hold_verdict(play, best, dice, words))
        label = spell_dice(held) or "0"
        options.append(Option(key, label, (Text(text),), right, why, tuple(places[held])))
    return options


def mark(play: Play, best: Play, why: str) -> tuple[bool, Nodes]:
    return not play.loss(best), (Paragraph((Text(why),)),)
