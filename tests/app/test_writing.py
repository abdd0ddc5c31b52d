"""Writing in the app, by keyboard and mouse, with no syntax typed."""

import base64
import io
from itertools import count

import pytest
from PIL import Image
from playwright.sync_api import expect

from accessibility import violations
from editing_app import editing, insert, reopen
from support import Newsletter
from word_files import docx, paragraph

NUMBERS = count(1)
SEND = """async ([kind, texts, files]) => {
    const data = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) data.setData(type, text);
    for (const [name, type, bytes] of files) {
        const decoded = Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0));
        data.items.add(new File([decoded], name, {type}));
    }
    const text = document.querySelector(".cm-content");
    const {left, bottom} = text.getBoundingClientRect();
    const options = {bubbles: true, cancelable: true, clientX: left + 5, clientY: bottom - 5};
    text.dispatchEvent(kind === "paste"
        ? new ClipboardEvent(kind, {...options, clipboardData: data})
        : new DragEvent(kind, {...options, dataTransfer: data}));
}"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return Newsletter(tmp_path_factory.mktemp("writing"))


@pytest.fixture(scope="module")
def app(club):
    with editing(club.folder) as app:
        yield app


class Issue:
    """A new issue, open in the editor with the cursor at its end."""

    def __init__(self, app, club, open_page, body, **fields):
        self.app, self.file = app, f"content/issues/{(number := next(NUMBERS)):03}.md"
        path = club.issue(body, number, **fields)
        path.write_bytes(path.read_bytes().removesuffix(b"\n"))
        self.page = app.edit(open_page, self.file)
        self.preview = self.page.frame_locator("iframe")
        self.press("Control+End")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def send(self, kind, texts=None, files=()):
        files = [(name, kind, base64.b64encode(data).decode()) for name, kind, data in files]
        self.page.evaluate(SEND, [kind, texts or {}, files])

    def close_dialog(self):
        self.page.click("dialog .primary")
        self.page.wait_for_selector("dialog", state="detached")

    @property
    def text(self):
        return self.app.saved(self.page, self.file)

    @property
    def body(self):
        return self.text.partition("\n---\n")[2].strip("\n")


@pytest.fixture
def issue(app, club, open_page):
    return lambda body="", **fields: Issue(app, club, open_page, body, **fields)


def png(colour="red"):
    Image.new("RGB", (60, 40), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_words_keys_make_paragraphs_styles_and_lists(issue):
    issue = issue()
    issue.press("Control+Alt+1")
    issue.type("Кости\nВчера ")
    issue.press("Control+b")
    issue.type("наш клуб ")
    issue.press("Control+b")
    issue.type("играл.\n")
    issue.press("Control+Shift+L")
    issue.type("раз\nдва\n\nКонец")
    issue.press("Shift+Enter")
    issue.type("строки\nлишний")
    issue.press("Home", "Backspace")
    assert (
        issue.body
        == "## Кости\n\nВчера **наш клуб** играл.\n\n- раз\n- два\n\nКонец\\\nстрокилишний"
    )
    assert "**" not in issue.page.inner_text(".cm-content")
    expect(issue.preview.locator("article strong")).to_have_text("наш клуб")


def test_deleting_keys_take_letters_and_never_half_of_a_style(issue):
    issue = issue("One.\n\nA **big** *x*")
    issue.press("Backspace", "Backspace", "Backspace", "Control+Home", "End", "Delete")
    assert issue.body == "One.A **bi**"


# A text with its cursor or ⟨selection⟩, the keys, and what Word would make of it.
AS_IN_WORD = [
    ("**one ⟨two⟩ three**", "Control+b", "**one** two **three**"),
    ("**a ⟨one** two⟩ b", "Control+b", "**a one two** b"),
    ("*a ⟨b* c⟩ d", "Control+b", "*a **b*** **c** d"),
    ("⟨a\n\n- b⟩", "Control+b Control+i Control+b", "*a*\n\n- *b*"),
    ("⟨**a** *b* ~~c~~⟩", "Control+Space", "a b c"),
    ("a ⟨b **c⟩ d**", "Delete", "a  **d**"),
    ("a **⟨b⟩** c", "Delete", "a  c"),
    ("a ⟨b **c⟩ d**.", "Control+x Control+End Control+v", "a  **d**.b c"),
    ("***b|c***", "Enter", "***b***\n\n***c***"),
    ("[a| b](dice/)", "Enter", "[a](dice/)\n\n[b](dice/)"),
    ("[site](dice/)|", "Backspace", "[sit](dice/)"),
    ("a |", "Control+b Control+Home", "a "),
    ("a |", "Control+b b Space Control+Home", "a **b** "),
    ("**a**|", "Control+b b", "**ab**"),
    ("2*3*4|", "Backspace Backspace", "2*3"),
    ("a|\n\n## B", "Delete", "aB"),
    ("a\n\n|## B", "Backspace", "a\n\nB"),
    ("- a\n- |b\n- c", "Backspace", "- a\n\nb\n\n- c"),
    ("⟨- a\n- b⟩", "Control+Shift+L", "a\n\nb"),
    ("1. a|\n2. b", "Enter x", "1. a\n2. x\n3. b"),
    ("1. a|\n1. b", "Enter x", "1. a\n2. x\n3. b"),
    ("⟨1. a\n⟩2. b\n3. c", "Delete", "1. b\n2. c"),
    ("1. a\n2. b|\n3. c", "Tab", "1. a\n   1. b\n2. c"),
    ("2. a|\n7. b", "Enter x", "2. a\n3. x\n7. b"),
    ("a|", "Control+Shift+Space Control+Alt+Minus", "a\xa0—"),
]
PUT = """async (text) => {
    const {EditorView} = await import(new URL("../../../codemirror/index.js", location.href));
    window.view = EditorView.findFromDOM(document.querySelector(".cm-editor"));
    const anchor = text.search(/[|⟨]/);
    const changes = {from: 0, to: view.state.doc.length, insert: text.replace(/[|⟨⟩]/g, "")};
    view.dispatch({changes, selection: {anchor, head: Math.max(text.indexOf("⟩") - 1, anchor)}});
}"""


def test_no_key_leaves_a_stray_mark_a_joined_sign_or_a_wrong_number(issue):
    issue, made = issue(), []
    for text, keys, _ in AS_IN_WORD:
        issue.page.evaluate(PUT, text)
        issue.press(*keys.split())
        made.append((text, keys, issue.page.evaluate("() => view.state.doc.toString()")))
    assert made == AS_IN_WORD


def test_a_style_that_is_still_being_typed_is_whole_in_the_file(issue):
    issue = issue("A")
    issue.press("Space", "Control+b", "b", "Space")
    assert issue.body == "A **b** "
    issue.type("c")
    assert issue.body == "A **b c**"


def test_a_paragraph_can_be_opened_above_the_first(issue):
    issue = issue("Words.")
    issue.press("Control+Home", "Enter")
    assert issue.body == "Words."
    issue.press("Control+Home")
    issue.type("Above.")
    assert issue.text.endswith("---\n\nAbove.\n\nWords.")


def test_a_broken_header_is_mended_as_text(issue):
    issue = issue("Words.", auther="Anna")
    expect(issue.page.locator("#header")).to_have_count(0)
    issue.page.get_by_role("button", name='Change to "author"').click()
    assert "\nauthor: Anna\n" in issue.text
    issue.press("Control+End")
    issue.type(" More.")
    assert (issue.text.count("---"), issue.body) == (2, "Words. More.")


def test_an_empty_column_invites_its_words_and_typing_keeps_a_heading(issue):
    issue = issue("## Dice\n\n## Cards\n\nWords.")
    issue.page.get_by_text("Click below it and write.").click()
    issue.type("Mine.")
    issue.press("Control+Home")
    issue.type("Our ")
    assert issue.body == "## Our Dice\n\nMine.\n\n## Cards\n\nWords."


def test_find_and_replace(issue):
    issue = issue("Анна и Анна.")
    issue.press("Control+h")
    issue.type("Анна")
    issue.page.get_by_label("Replace with").press_sequentially("Вера")
    issue.page.get_by_role("button", name="Replace all").click()
    assert issue.body == "Вера и Вера."


def test_shortcuts_work_on_a_russian_layout(issue):
    issue = issue("слово")
    keys = issue.page.context.new_cdp_session(issue.page)

    def control(letter, code):
        event = {
            "key": letter,
            "code": code,
            "modifiers": 2,
            "windowsVirtualKeyCode": ord(code[-1]),
        }
        keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **event})

    control("ф", "KeyA")
    control("и", "KeyB")
    assert issue.body == "**слово**"
    control("я", "KeyZ")
    control("ш", "KeyI")
    assert issue.body == "*слово*"


def test_a_block_is_a_card_that_typing_cannot_break_and_a_key_opens(issue):
    issue = issue("Before `dice: 1-2-3`.\n\n```spoiler\nHidden.\n```")
    expect(issue.page.locator(".chip .die")).to_have_count(3)
    expect(issue.page.locator(".block-card")).to_contain_text("Hidden.")
    assert "`" not in issue.page.inner_text(".cm-content")
    issue.type("After")
    assert issue.body.endswith("```spoiler\nHidden.\n```\n\nAfter")
    issue.press("Home", "Backspace", "Enter")
    issue.page.locator("dialog .cm-content").last.fill("Changed.")
    issue.close_dialog()
    assert issue.body.endswith("```spoiler\nChanged.\n```\n\nAfter")
    reopen(issue.page, "spoiler").wait_for()
    issue.press("Escape")
    insert(issue.page, "spoiler").locator(".cm-content").last.fill("Second.")
    issue.press("Escape")
    issue.page.locator("dialog.small").get_by_role("button", name="Cancel").click()
    issue.page.wait_for_selector("dialog.small", state="detached")
    issue.close_dialog()
    assert issue.body.count("```spoiler\n") == 2


def test_the_insert_menu_works_by_keyboard_and_a_table_is_a_grid(issue):
    issue = issue("Results:")
    issue.type("\n/table\n")
    issue.page.wait_for_selector("dialog[open]")
    for cell in "Name", "Points", "A | B", "Anna", "7":
        issue.type(cell)
        issue.press("Tab")
    issue.close_dialog()
    assert (
        issue.body
        == "Results:\n\n| Name | Points | A \\| B |\n| --- | --- | --- |\n| Anna | 7 |  |"
    )
    reopen(issue.page, "table").get_by_label("Remove the column").last.click()
    expect(issue.page.locator("dialog [name=cell]")).to_have_count(6)
    issue.close_dialog()
    assert issue.body.endswith("| Name | Points |\n| --- | --- |\n| Anna | 7 |")


def test_a_link_a_call_out_and_a_footnote(issue):
    issue = issue("See the site")
    issue.press("Control+Shift+ArrowLeft", "Control+k")
    issue.page.fill("dialog [name=address]", "club.example/a (b)")
    issue.close_dialog()
    issue.press("Control+Alt+f")
    issue.type("A note.\n/tip\nMind.")
    link = "[site](https://club.example/a%20%28b%29)"
    assert issue.body == f"See the {link}[^1]\n\n[^1]: A note.\n\n> [!TIP]\n> Mind."
    expect(issue.preview.locator(".callout")).to_contain_text("Mind.")


def test_the_header_is_a_form_that_changes_only_its_own_lines(issue):
    issue = issue("Words.", author="Anna  # she asked for it")
    page = issue.page
    page.fill("[name=title]", "Дело: «№ 5» #1")
    page.click("#header summary")
    page.fill("[name=publish_at]", "2031-01-02T09:30")
    page.fill("[name=correction]", "A name.")
    with page.expect_file_chooser() as chooser:
        page.click("[data-command=cover]")
    chooser.value.set_files({"name": "Наш стол.PNG", "mimeType": "image/png", "buffer": png()})
    expect(issue.preview.locator(".cover-picture")).to_have_js_property("naturalWidth", 60)
    expect(issue.preview.locator("h1")).to_contain_text("Дело: «№")
    lines = issue.text.split("\n")
    assert lines[1:4] == [
        "title: 'Дело: «№ 5» #1'",
        "date: 2026-12-24",
        "author: Anna  # she asked for it",
    ]
    assert {"publish_at: 2031-01-02 09:30", "correction: A name."} < set(lines)
    assert any(line.startswith("corrected: 20") for line in lines)


def test_a_problem_stands_at_its_line_and_one_click_mends_it(issue):
    issue = issue("First.\n\n`score: 4-4-4-4-5 four of a kind = 20`\n\nLast last word.")
    remarks = issue.page.locator(".cm-content .remark")
    expect(remarks).to_have_count(2)
    expect(issue.preview.locator("article")).to_contain_text("First.")
    remarks.first.get_by_role("button", name='Change to "21"').click()
    issue.press("Control+End", "Control+Enter")
    expect(remarks).to_have_count(0)
    assert issue.body == "First.\n\n`score: 4-4-4-4-5 four of a kind = 21`\n\nLast word."
    issue.page.keyboard.insert_text("\n\n## One\n\n\n## Two\n\n\n## Three\n\nEnd.")
    expect(remarks).to_have_count(2)
    remarks.first.get_by_role("button").dblclick()  # the next remark moves up under the pointer
    assert issue.body.split()[-6:] == ["word.", "##", "Two", "##", "Three", "End."]


@pytest.mark.parametrize("form", ["web", "mail", "text"])
def test_each_form_follows_the_cursor_and_the_keys_without_loading_anew(issue, form):
    issue = issue("".join(f"Filler {'x' * n}.\n\n" for n in range(1, 60)) + "The very end")
    issue.page.click(f"[data-form={form}]")
    expect(issue.preview.get_by_text("The very end").last).to_be_in_viewport()
    frame = issue.page.frames[1]
    frame.wait_for_url(f"**form={form}")
    frame.evaluate("window.loadedOnce = true")
    issue.page.focus(".cm-content")
    issue.type(" of it\nAnd more")
    expect(issue.preview.get_by_text("And more").last).to_be_in_viewport()
    assert frame.evaluate("window.loadedOnce")


def test_pasting_from_word_excel_and_a_plain_text(issue):
    issue = issue()
    word = '<p class=MsoNormal>Word has <b>bold</b>.</p><p><img alt="Red" src="file:///C:/t/1.png"></p>'
    rtf = f"{{\\rtf1{{\\pict\\pngblip\\bliptag1{{\\*\\blipuid {'0' * 32}}}{png().hex()}}}}}"
    issue.send("paste", {"text/html": word, "text/rtf": rtf, "text/plain": "Word has bold."})
    expect(issue.page.locator(".picture-card img")).to_have_js_property("naturalWidth", 60)
    excel = "<table><tr><td>Name</td><td>Sum</td></tr><tr><td>Anna</td><td>12</td></tr></table>"
    issue.send("paste", {"text/html": excel}, [("image.png", "image/png", png("blue"))])
    expect(issue.page.locator(".table-card td").first).to_have_text("Anna")
    issue.send("paste", {"text/plain": "One.\r\nTwo."})
    assert issue.body.startswith("Word has **bold**.\n\n![Red](")
    assert issue.body.endswith("|\n\nOne.\n\nTwo.")
    assert issue.body.count("![") == 1


def test_pasted_footnotes_go_on_from_the_texts_and_plain_text_keeps_its_shape(issue):
    issue = issue("Mine.[^1]\n\n[^1]: My note.")
    word = """<p>Yours.<a style="mso-footnote-id:ftn1" href="#_ftn1" name="_ftnref1">[1]</a></p>
        <div style="mso-element:footnote" id="ftn1"><p>
        <a href="#_ftnref1" name="_ftn1">[1]</a> Your note.</p></div>"""
    issue.send("paste", {"text/html": word})
    expect(issue.page.locator(".cm-content")).to_contain_text("Your note.")
    for plain in "\tOne.\r\n\tTwo.", "•\tup\n•\tdown", "Name\tSum\r\nAnna\t5\r\n":
        issue.send("paste", {"text/plain": plain})
    assert issue.body.split("\n\n")[2:] == [
        *("Yours.[^2]", "[^2]: Your note.", "One.", "Two.", "- up\n- down"),
        "```table\nName\tSum\nAnna\t5\n```",
    ]


def test_dropping_a_picture_a_document_and_an_attachment(issue, club):
    issue = issue("Words.")
    issue.send("drop", files=[("photo.png", "image/png", png("green"))])
    issue.page.fill("dialog [name=caption]", 'Our "table"')
    issue.close_dialog()
    issue.send(
        "drop", files=[("column.docx", "", docx(paragraph("From Word."), paragraph("Too.")))]
    )
    expect(issue.page.locator(".cm-content")).to_contain_text("From Word.")
    issue.send("drop", files=[("Rules.pdf", "application/pdf", b"%PDF-1.4\n")])
    expect(issue.preview.locator("article a", has_text="Rules")).to_be_visible()
    expect(issue.preview.locator("figcaption")).to_have_text("Our “table”")
    issue.send("drop", files=[("game.exe", "", b"MZ")])
    expect(issue.page.locator("dialog")).to_contain_text("never published")
    assert not list(club.folder.rglob("*.exe"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_editor_and_the_home_pass_axe(issue, app, scheme):
    page = issue(
        "## Title\n\nA [link](dice/) `dice: 1` bad bad.\n\n```volt\n```\n\n> [!TIP]\n> Tip."
    ).page
    page.emulate_media(color_scheme=scheme)
    page.click("#header summary")
    page.wait_for_selector(".remark")
    for url in None, app.url:
        if url:
            page.goto(url)
        assert violations(page, iframes=False) == []
