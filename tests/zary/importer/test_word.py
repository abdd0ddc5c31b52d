import errno
from pathlib import Path

import pytest
from PIL import Image

from back_issues import bring, converted, issue_of, list_of, png
from support import files_in, zary_here
from word_files import cell, docx, item, paragraph, picture, run, table, zipped

BOLD = "<w:b/>"
NOTE = '<w:r><w:footnoteReference w:id="{}"/></w:r>'
FIELD = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def body_of(newsletter, *blocks, **parts):
    return converted(newsletter, docx(*blocks, **parts), "column.docx")


def test_styles_give_the_title_headings_quotes_and_emphasis(newsletter):
    body, report = body_of(
        newsletter,
        paragraph("Весенний турнир", style="a3"),
        paragraph(run("Кости", BOLD), style="1"),
        paragraph(
            run("Оль", BOLD),
            run("га ", BOLD),
            "выкинула 2-3-",
            "4-5-6 ",
            run("сразу", '<w:rStyle w:val="a6"/>'),
        ),
        paragraph("Итоги", style="2"),
        paragraph("Так бывает.", style="a5"),
        paragraph("Карты", style="a4"),
        paragraph("В ", run("18:00", "<w:strike/>"), " 19:00, 2*3 &lt;b&gt;."),
    )
    assert (issue_of(newsletter)[0]["title"], report) == ("Весенний турнир", "")
    assert body.split("\n\n") == [
        "## Кости",
        "**Ольга** выкинула `dice: 2-3-4-5-6` *сразу*",
        "### Итоги",
        "> Так бывает.",
        "## Карты",
        "В ~~18:00~~ 19:00, 2\\*3 \\<b>.",
    ]


def test_lists_nest_go_on_after_a_paragraph_and_restart(newsletter):
    blocks = item("Roll"), item("twice", 1), item("Count"), paragraph("Pause."), item("Record")
    again = (
        paragraph("Again."),
        item("Deal", list_id=3),
        paragraph("So."),
        paragraph("Tea", style="a8"),
    )
    assert body_of(newsletter, *blocks, *again)[0] == (
        "1. Roll\n   - twice\n2. Count\n\nPause.\n\n3. Record\n\nAgain.\n\n1. Deal\n\nSo.\n\n- Tea"
    )


def test_headings_keep_their_whole_numbers_and_a_blank_marker_is_no_bullet(newsletter):
    headings = item("Dice", 0, 4, "1"), item("Cards", 0, 4, "1"), item("Whist", 1, 4, "2")
    body, _ = body_of(newsletter, *headings, item("We deal.", 2, 4))
    assert body == "## 1. Dice\n\n## 2. Cards\n\n### 2.1. Whist\n\nWe deal."


def test_a_drop_cap_joins_its_word_and_a_caption_its_picture(newsletter):
    body, _ = body_of(
        newsletter,
        paragraph("W", settings='<w:framePr w:dropCap="drop"/>'),
        paragraph("e played."),
        paragraph(picture("a.png", "")),
        paragraph("The final", style="a9"),
        media={"a.png": png()},
    )
    assert body == 'We played.\n\n![The final](001-picture-1.png "The final")'


def test_a_column_is_aligned_as_the_cells_below_its_header_are(newsletter):
    def row(*sides):
        aligned = (paragraph("1", settings=f'<w:jc w:val="{side}"/>') for side in sides)
        return [f"<w:tc>{text}</w:tc>" for text in aligned]

    rows = row(*["center"] * 4), row("both", "right", "center", "right")
    body, _ = body_of(newsletter, table(*rows, row("left", "end", "center", "left")))
    assert body.split("\n")[1] == "| --- | --: | :-: | --- |"


def test_a_symbol_font_gives_its_signs_and_a_page_break_parts_words(newsletter):
    suits = run("\uf0aa ©", '<w:rFonts w:ascii="Symbol"/>')
    text = paragraph(suits, '<w:r><w:br w:type="page"/></w:r>', "© Ann")
    assert body_of(newsletter, text)[0] == "♠ ♥  \n© Ann"


def test_the_items_of_a_text_box_are_counted_once(newsletter):
    box = f"<w:txbxContent>{item('Roll')}</w:txbxContent>"
    mc = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    twice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    text = paragraph("So:", f"<w:r><mc:AlternateContent {mc}>{twice}</mc:AlternateContent></w:r>")
    assert body_of(newsletter, text, item("Count"))[0] == "So:\n\n1. Roll\n2. Count"


@pytest.mark.parametrize(("first", "warns"), [("Ann", True), ("1.", False), ("", False)])
def test_columns_that_were_made_with_tabs_get_a_warning(newsletter, first, warns):
    line = paragraph(first, "<w:r><w:tab/></w:r>", "120")
    assert ('"Ann 120"' in (report := body_of(newsletter, line, line)[1])) == warns == bool(report)


def test_comments_deletions_and_hidden_text_do_not_appear(newsletter):
    deleted = f"<w:del><w:r><w:delText>SECRET</w:delText></w:r>{NOTE.format(1)}</w:del>"
    body, _ = body_of(
        newsletter,
        paragraph("We meet ", deleted, f"<w:ins>{run('on Friday')}</w:ins>", NOTE.format(2)),
        paragraph(
            "Come.", '<w:r><w:commentReference w:id="1"/></w:r>', run("SECRET", "<w:vanish/>")
        ),
        paragraph(
            f"<w:moveFrom>{run('SECRET')}</w:moveFrom>", run("SECRET", '<w:rStyle w:val="a7"/>')
        ),
        paragraph("SECRET", style="a7"),
        notes=[paragraph("SECRET"), paragraph("At seven.", run("SECRET", "<w:vanish/>"))],
    )
    assert body == "We meet on Friday[^1]\n\nCome.\n\n[^1]: At seven."


def test_a_link_may_be_an_element_or_a_field(newsletter):
    code = "<w:r><w:instrText>{}</w:instrText></w:r>"
    field = FIELD.format("begin") + code.format('HYPERLINK "https://b.exa')
    field += code.format('mple/" \\l "top" \\o "A hint"') + FIELD.format("separate")
    body, report = body_of(
        newsletter,
        paragraph(f'<w:hyperlink r:id="https://a.example/">{run("one")}</w:hyperlink>'),
        paragraph(field, "two", FIELD.format("end")),
        paragraph(
            f"<w:fldSimple w:instr='HYPERLINK \"https://c.example/\"'>{run('three')}</w:fldSimple>"
        ),
        paragraph(f'<w:hyperlink w:anchor="_Ref1">{run("below")}</w:hyperlink>'),
        paragraph('<w:bookmarkStart w:name="_Ref1"/>', "Кости", style="2"),
        paragraph(f'<w:hyperlink r:id="file:///C:/a.xls">{run("four")}</w:hyperlink>'),
        outside=["https://a.example/", "file:///C:/a.xls"],
    )
    assert body.split("\n\n") == [
        "[one](https://a.example/)",
        "[two](https://b.example/#top)",
        "[three](https://c.example/)",
        "[below](#kosti)",
        "## Кости",
        "four",
    ]
    assert "a.xls" in report


def test_merged_cells_leave_every_value_in_its_column(newsletter):
    rows = (
        [cell("Name"), cell("Rounds", settings='<w:gridSpan w:val="2"/>')],
        [cell("Ann", "Lee", settings='<w:vMerge w:val="restart"/>'), cell("-1"), cell("a|b")],
        [cell("", settings="<w:vMerge/>"), cell("3."), cell("4")],
    )
    assert body_of(newsletter, table(*rows))[0].split("\n") == [
        "| Name | Rounds |  |",
        "| --- | --- | --- |",
        "| Ann<br>Lee | -1 | a\\|b |",
        "| Ann<br>Lee | 3. | 4 |",
    ]


def test_pictures_are_saved_once_and_what_cannot_be_shown_is_reported(newsletter, tmp_path):
    (tmp_path / "near.png").write_bytes(png("red"))
    body, report = body_of(
        newsletter,
        paragraph(picture("a.png", "Felt")),
        paragraph(picture("a.png", "Again")),
        paragraph(picture("b.emf", "Scheme")),
        paragraph(picture("near.png", "Linked", how="link")),
        paragraph("<m:oMath/>"),
        media={"a.png": png(), "b.emf": b"\1\0\0\0" + bytes(90)},
        outside=["near.png"],
    )
    assert body == "![Felt](001-picture-1.png)\n\n![Again](001-picture-1.png)\n\nScheme\n\nLinked"
    assert set(files_in(newsletter.folder / "content/issues")) == {"001.md", "001-picture-1.png"}
    assert "EMF" in report
    assert "formula" in report
    newsletter.build()


def test_a_document_without_styles_has_its_bold_lines_as_columns_and_its_tips(newsletter):
    body, _ = body_of(
        newsletter,
        paragraph(run("Dice", BOLD)),
        paragraph("We rolled."),
        paragraph(run("Advice", BOLD)),
        paragraph(run("Tip 1:", BOLD), " Rest."),
        paragraph("It ", run("helps", BOLD), "."),
    )
    assert body == "## Dice\n\nWe rolled.\n\n## Advice\n\n```tips\nnumbers: [1]\n```"
    assert list_of(newsletter, "tips.yaml") == [{"title": "Rest.", "text": "It **helps**.\n"}]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.doc", OLD_OFFICE, "save it as .docx"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("~$a.docx", b"\x03Ann" + bytes(158), "lock that Word keeps"),
        ("a.doc", b"{\\rtf1 Dice}", "Save it as .docx"),
        ("a.odt", zipped({"mimetype": "text"}), "Save it as .docx"),
        ("a.docx", docx(paragraph("Dice"))[:300], "damaged"),
        ("a.docx", zipped({"word/document.xml": "<w:"}), "damaged"),
        ("a.docx", b"", "damaged"),
        ("a.docx", docx(paragraph("")), "no text"),
        ("a.zip", zipped({"a.html": "A", "b.html": "B"}), "Unpack it"),
        ("a.zip", zipped(dict.fromkeys(map(str, range(5001)), "")), "unpacks to more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_a_remedy(newsletter, name, content, cause):
    before = files_in(newsletter.folder)
    done = bring(newsletter, content, name=name)
    assert (done.returncode, files_in(newsletter.folder)) == (1, before)
    assert f"{name}: error" in done.stderr
    assert cause in done.stderr


def test_an_archive_is_refused_by_the_size_that_it_declares(newsletter):
    data = bytearray(docx(paragraph("Dice")))
    size = data.index(b"PK\1\2") + 24
    data[size : size + 4] = (2 * 10**9).to_bytes(4, "little")
    assert "more than 100 MB" in bring(newsletter, bytes(data), name="a.docx").stderr


def test_a_file_that_another_program_holds_is_refused(newsletter, monkeypatch):
    def held(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "read_bytes", held)
    assert "Close it in Word" in bring(newsletter, docx(paragraph("Dice")), name="a.docx").stderr


def test_a_folder_is_read_without_words_lock_and_an_old_file_is_pointed_out(newsletter, tmp_path):
    (tmp_path / "old").mkdir()
    for name, data in ("a.docx", docx(paragraph("Dice."))), ("~$a.docx", b"\0"), ("b.doc", b"\0"):
        (tmp_path / "old" / name).write_bytes(data)
    done = zary_here("import", tmp_path / "old", "--into", newsletter.folder)
    assert (done.returncode, issue_of(newsletter)[1]) == (0, "Dice.")
    assert "b.doc: warning" in done.stderr


def test_a_row_that_starts_late_keeps_its_columns(newsletter):
    late = '<w:trPr><w:gridBefore w:val="1"/></w:trPr>'
    body, _ = body_of(newsletter, table([late, cell("Pool")], [cell("Ann"), cell("20")]))
    assert body == "|  | Pool |\n| --- | --- |\n| Ann | 20 |"


@pytest.mark.parametrize(
    ("kind", "pattern", "font", "marker"),
    [
        ("bullet", "☒", "", "- [x]"),
        ("bullet", "☐", "", "- [ ]"),
        ("bullet", "\uf0a7", "Wingdings", "-"),
        ("bullet", "\uf0a9", "Symbol", "- ♥"),
        ("russianLower", "%1)", "", "- б)"),
        ("decimal", "Round %1:", "", "- Round 2:"),
        ("decimal", "(%1)", "", "2."),
    ],
)
def test_a_marker_that_means_something_is_kept(newsletter, kind, pattern, font, marker):
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="2"/>'
        f'<w:numFmt w:val="{kind}"/><w:lvlText w:val="{pattern}"/>'
        f'<w:rPr><w:rFonts w:ascii="{font}"/></w:rPr></w:lvl></w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    assert body_of(newsletter, item("Ann"), numbering=numbering) == (f"{marker} Ann", "")


def drawing(crop):
    end = "</pic:blipFill>"
    return picture("a.png", "Felt").replace(end, f"<a:srcRect {crop}/>{end}")


def shape(crop="", style=""):
    """As Word writes a picture in a group, or in a document that began as a .doc."""
    return (
        '<w:r><w:pict xmlns:v="urn:schemas-microsoft-com:vml">'
        f'<v:shape alt="Felt" style="width:6pt;{style}">'
        f'<v:imagedata r:id="a.png" {crop}/></v:shape></w:pict></w:r>'
    )


@pytest.mark.parametrize(
    "cropped",
    [
        drawing('l="25000" b="50000" t="-100"'),
        drawing('l="25%" b="50.0%"'),
        shape('cropleft="16384f" cropbottom=".5"'),
    ],
    ids=["usual", "strict", "shape"],
)
def test_what_was_cropped_off_a_picture_is_gone(newsletter, cropped):
    imported = body_of(newsletter, paragraph(cropped), media={"a.png": png()})
    assert imported == ("![Felt](001-picture-1.png)", "")
    with Image.open(newsletter.folder / "content/issues/001-picture-1.png") as saved:
        assert saved.size == (6, 3)


def test_a_hidden_picture_is_left_out(newsletter):
    hidden = picture("a.png", "Felt").replace("<wp:docPr", '<wp:docPr hidden="1"')
    seen = paragraph("Seen.", hidden, shape(style="visibility:hidden"))
    assert body_of(newsletter, seen, media={"a.png": png()}) == ("Seen.", "")
    assert not list(newsletter.folder.rglob("*.png"))


def test_no_break_spaces_hide_no_term_and_no_dialogue_and_stay_in_prose(newsletter):
    body, _ = body_of(
        newsletter,
        paragraph("Словарь", style="1"),
        paragraph("Пуля\xa0(преферанс)\xa0— лист для счёта."),
        paragraph("Случай", style="1"),
        paragraph("Анна:\xa0Вист?"),
        paragraph("Борис:\xa0Пас."),
        paragraph("Взнос 100\xa0рублей."),
    )
    assert [term["term"] for term in list_of(newsletter, "glossary.yaml")] == ["Пуля"]
    assert body.endswith("```dialogue\nАнна: Вист?\nБорис: Пас.\n```\n\nВзнос 100\xa0рублей.")
