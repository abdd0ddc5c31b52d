"""Nothing that the app says sends the editor to a terminal, or has them type YAML."""

import re
from pathlib import Path

import pytest

from running_club import OF_A_TERMINAL
from zary.app.wording import OFFERS, app_words
from zary.catalog import LANGUAGES, THEME, read_phrases

OF_YAML = re.compile(r"""(["«`]|as in |: )(?!https?|mailto)[a-z_]+: |\.yaml|!\[""")
# Only a terminal or a reader's page shows these.
ELSEWHERE = re.compile(
    r"^command\.|^app\.opened|^site\.search\.disk|dry_run|no_terminal|^login\.no_keyring|"
    r"^login\.too_long|no_newsletter|not_with_due|interrupted|inbox\.review\.noted|not_waiting|"
    r"^readers\.(no_value|no_list|no_column|ask)|roster\.empty|telegram\.api|both_ways|"
    r"^import\.(no_issue|date_of_column|source\.flag)|send\.afresh|not_needed"
)
# Only whoever writes a game's rules or a block's code meets these.
OF_PROGRAMMERS = re.compile(r"^ruleset\.|^block\.")
OF_FORMS = re.compile(r"(cards|chart|deal|event|pulka|quiz|season|sleight|table)\..*remedy")
FIELD_NAME = re.compile(r"(?<![\w{./@])[a-z_]{3,}(?![\w}/@:]|\.\w)")


def phrases(language):
    areas = [file.stem for file in Path(THEME, "words", language).glob("*.yaml")]
    return [key for area in areas for key in read_phrases(language, area)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_names_a_command_a_flag_or_yaml_to_type(language):
    """If this fails, reword the phrase, or give the app its own in `app_remedy.yaml`."""
    catalog, remedies = app_words(language).catalog, read_phrases(language, "app_remedy")
    faulty = {}
    for key in phrases(language):
        text = remedies.get(f"app_remedy.{key.removesuffix('.remedy')}", catalog[key])
        is_faulty = OF_A_TERMINAL.search(text) or (OF_YAML.search(text) and ".remedy" in key)
        if is_faulty and not ELSEWHERE.search(key) and not OF_PROGRAMMERS.search(key):
            faulty[key] = text
    assert faulty == {}


def test_the_apps_own_words_and_offers_stand_for_phrases_that_exist():
    known = phrases("en")
    reworded = {key.partition(".")[2] for key in read_phrases("en", "app_wording")}
    remedied = {f"{key.partition('.')[2]}.remedy" for key in read_phrases("en", "app_remedy")}
    assert {*reworded, *remedied} - {*known} == set()
    assert [start for start in OFFERS if not any(key.startswith(start) for key in known)] == []


def test_no_remedy_for_a_blocks_form_names_a_field_as_the_file_spells_it():
    """Among Russian words such a name stands out."""
    catalog, remedies = app_words("ru").catalog, read_phrases("ru", "app_remedy")
    faulty = {}
    for key in filter(OF_FORMS.fullmatch, phrases("ru")):
        text = remedies.get(f"app_remedy.{key.removesuffix('.remedy')}", catalog[key])
        if FIELD_NAME.search(text):
            faulty[key] = text
    assert faulty == {}
