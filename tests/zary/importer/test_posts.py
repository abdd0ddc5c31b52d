import datetime

import pytest

from back_issues import blog, bring, converted, issue_of, png
from support import files_in

DAY = datetime.date(2021, 3, 4)


@pytest.mark.parametrize(
    "header",
    [
        '---\nlayout: post\ntitle: "Top 10: dice"\ndate: 2021-03-04 23:30:00 -0800\n'
        "author: Ann, Bob\n---",
        "---\nTitle: Top 10: dice\nDate: 4 March 2021\nAuthors: Ann, Bob\n---",
        "---\ntitle: 'Top 10: dice'\ndate: 2021-03-04\nauthors:\n  - name: Ann\n  - name: Bob\n---",
        '+++\ntitle = "Top 10: dice"\ndate = 2021-03-04T23:30:00Z\ndraft = false\n'
        '[params]\nauthor = ["Ann", "Bob"]\n+++',
        '{\n "title": "Top 10: dice", "date": "2021-03-04T01:00:00+03:00", "author": "Ann, Bob"\n}',
        "Title: Top 10: dice\nDate: 2021-03-04 10:20\n"
        "Tags: a,\n    b\nAuthors: Ann, Bob\nStatus: published",
    ],
)
def test_every_engines_header_gives_the_title_date_and_author(newsletter, header):
    assert bring(newsletter, f"{header}\n\nWe played.\n", name="top-10.md").stderr == ""
    front = {"title": "Top 10: dice", "date": DAY, "number": 1, "author": "Ann, Bob"}
    assert issue_of(newsletter) == (front, "We played.")


@pytest.mark.parametrize("named", ["", "_posts"])
def test_a_jekyll_blog_is_numbered_by_date_and_keeps_its_links_and_pictures(newsletter, named):
    first = (
        "[Next]({{ site.baseurl }}{% post_url 2021-03-04-a %}#the-end), [too](/2021/03/04/a.html)"
    )
    files = {
        "_config.yml": "title: Blog",
        "README.md": "Not a post.",
        "assets/felt.png": png(),
        "_posts/2020-12-31-z.md": f"---\ntitle: Old\n---\n{first}",
        "_posts/2021-03-04-a.markdown": "---\ntitle: New\n---\n# The end\n\n"
        "![Felt]({{ '/assets/felt.png' | relative_url }})",
    }
    assert blog(newsletter, files, named) == ""
    assert issue_of(newsletter, 1)[1] == "[Next](002.md#the-end), [too](002.md)"
    assert issue_of(newsletter, 2)[0]["date"] == DAY
    assert issue_of(newsletter, 2)[1] == "## The end\n\n![Felt](002-felt.png)"
    before = files_in(newsletter.folder)
    blog(newsletter, {}, named)
    assert (
        files_in(newsletter.folder / "content").items()
        <= {name.removeprefix("content/"): data for name, data in before.items()}.items()
    )


def test_a_hugo_site_with_bundles_and_shortcodes(newsletter):
    body = '{{< figure src="felt.png" alt="Felt" caption="Ours" >}}\n\n{{< youtube abc >}}\n\n'
    body += (
        '[Old]({{< ref "/posts/b" >}}) {{% chart x=1 %}}inside{{% /chart %}}\n\n![Logo](/logo.png)'
    )
    files = {
        "hugo.toml": "",
        "static/logo.png": png("red"),
        "content/posts/_index.md": "+++\ntitle = 'Posts'\n+++",
        "content/posts/a/index.md": f"+++\ntitle = 'A'\ndate = 2021-03-04T18:00:00Z\n+++\n{body}",
        "content/posts/a/felt.png": png(),
        "content/posts/b/index.md": "+++\ntitle = 'B'\ndate = 2021-03-04T09:00:00Z\n+++\nEarly.",
    }
    assert "index.md:9: warning: {{% chart x=1 %}}" in blog(newsletter, files, "", "--number", "5")
    assert issue_of(newsletter, 6)[1].split("\n\n") == [
        '![Felt](006-felt.png "Ours")',
        "<https://www.youtube.com/watch?v=abc>",
        "[Old](005.md) inside",
        "![Logo](006-logo.png)",
    ]


def test_a_pelican_site_and_a_link_to_its_draft(newsletter):
    files = {
        "pelicanconf.py": "",
        "content/images/felt.png": png(),
        "content/a.md": "Title: A\nDate: 2021-03-04\n\n"
        "![Felt]({static}/images/felt.png) [B]({filename}x/b.md)",
        "content/x/b.md": "Title: B\nDate: 2021-03-05\nStatus: draft\n\n[A]({filename}../a.md)",
    }
    assert "a.md:4: warning: the link" in blog(newsletter, files)
    assert issue_of(newsletter, 1)[1] == "![Felt](001-felt.png) B"
    assert issue_of(newsletter, 2)[1] == "[A](001.md)"


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("_drafts/a.md", ""),
        ("_posts/a.md", "published: false"),
        ("a.md", "draft: true"),
        ("a.md", "status: hidden"),
    ],
)
def test_what_was_not_published_stays_a_draft(newsletter, name, field):
    blog(newsletter, {name: f"---\ntitle: A\n{field}\n---\nText."})
    assert issue_of(newsletter)[0]["draft"] is True


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- SECRET `x\n\n    SECRET\n```\n-->",
        "{% comment %}\nSECRET\n{% endcomment %}",
        "{::comment}SECRET{:/}",
        "{{/* SECRET */}}",
        "%%SECRET%%",
        "[//]: # (SECRET)",
        '[comment]: <> "SECRET"',
        "<div style='display: none'>SECRET</div>",
        "<script>SECRET</script>",
    ],
)
def test_a_comment_is_not_imported(newsletter, comment):
    assert converted(newsletter, f"One.\n\n{comment}\n\nTwo.", "a.md") == ("One.\n\nTwo.", "")


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("A `dice: 1-2-3` and _this_[^a]\nwraps.\n\n[^a]: See [it](dice/).\n\n```rules\n```", None),
        ("`<!-- a -->`\n\n```html\n<b>{{ a }}</b> [x](y)\n\n\n# z\n```", None),
        ("- a\n\n    more of a\n- b<br>c <T>", None),
        (
            "See [a][1] and [B].\n\n[1]: https://a.example 'A'\n[b]: <//b.example>",
            'See [a](https://a.example "A") and [B](https://b.example).',
        ),
        (
            "Dice\n----\n\nSo <b>bold </b>and <a href='https://a.example'>*on*</a>.",
            "## Dice\n\nSo **bold** and [*on*](https://a.example).",
        ),
        ("<div class=a>\n    <p>One</p>\n    two\n</div>", "One\n\ntwo"),
        ("<table><tr><th>a<th>b<tr><td>`1`<td>2</table>", "| a | b |\n| --- | --- |\n| `1` | 2 |"),
        (
            "Run:\n\n    :::python\n    a = [1](2)\n\n    b\n\nDone.",
            "Run:\n\n```\na = [1](2)\n\nb\n```\n\nDone.",
        ),
        (
            "{% highlight py %}\n{{ a }}\n{% endhighlight %}\n\n{% raw %}{{ b }}{% endraw %}",
            "```\n{{ a }}\n```\n\n\\{\\{ b }}",
        ),
        ("* TOC\n{:toc}\n\n[a](https://a.example){:target='_blank'}", "[a](https://a.example)"),
        ("!!! note\n    Come early.", "> [!NOTE]\n> Come early."),
        ("!!! example\n    Come early.", "> [!NOTE] Example\n> Come early."),
        (":::danger[Cheats]\nWatch.\n:::", "> [!CAUTION] Cheats\n> Watch."),
        ('{{% notice style="tip" %}}\nCount.\n{{% /notice %}}', "> [!TIP]\n> Count."),
        (
            "| a | b |\n|-|-|\n| <p>1</p> | <details><summary>2</summary>3</details> |",
            "| a | b |\n|-|-|\n| 1 | 2<br>3 |",
        ),
        ("> [!TIP] Trumps\n> Count.", None),
        (":::tip\n```\na\n\nb\n```\n:::", "> [!TIP]\n> ```\n> a\n> \n> b\n> ```"),
    ],
)
def test_markdown_is_kept_where_zary_reads_it_and_converted_where_not(newsletter, typed, markdown):
    assert converted(newsletter, typed, "a.md") == (markdown or typed, "")


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("A `score: high` and *more*.", "A score: high and *more*."),
        ("Lost[^1] *note*.", "Lost\\[^1] *note*."),
        ("```deal\nhands: none\n```", "```\nhands: none\n```"),
        ("[Term](glossary/#none) *here*.", "Term *here*."),
    ],
)
def test_what_would_not_build_becomes_text_with_a_warning(newsletter, typed, markdown):
    body, report = converted(newsletter, typed, "a.md")
    assert body == markdown
    assert "would not build" in report
    newsletter.build()


@pytest.mark.parametrize(
    "header", ["+++\ntitle = A\n+++", "---\ntitle: A\ndraft: true", '{"title": }']
)
def test_a_broken_header_is_refused_rather_than_published(newsletter, header):
    done = bring(newsletter, f"{header}\n\nText.", name="a.md")
    assert (done.returncode, "the header of this post" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("a.md", "<details open>\n  <summary><b>Answer</b></summary>\n\n  The *ace*.\n</details>"),
        ("a.md", '??? question "Answer"\n\n    The *ace*.'),
        ("a.md", '{{< details summary="Answer" >}}\nThe *ace*.\n{{< /details >}}'),
        ("a.html", "<details><summary>Answer</summary><p>The <i>ace</i>.</p></details>"),
    ],
)
def test_a_hidden_answer_stays_hidden(newsletter, name, typed):
    hidden = "<details><summary>Answer</summary>\n\nThe *ace*.\n\n</details>"
    assert converted(newsletter, f"Which card?\n\n{typed}", name) == (
        f"Which card?\n\n{hidden}",
        "",
    )
    assert newsletter.build().stderr == ""


@pytest.mark.parametrize(
    "fields",
    [
        "cover: {image: img/a.png, alt: A table}",
        "image: {path: /img/a.png, alt: A table}",
        "banner: true\nfeatured_image: '{{ site.url }}/img/a.png'\nfeatured_image_alt: A table",
        "images: [img/a.png, img/b.png]\nimages_alt: A table",
    ],
)
def test_a_posts_picture_becomes_the_cover(newsletter, fields):
    blog(newsletter, {"a.md": f"---\ntitle: A\n{fields}\n---\nText.", "img/a.png": png()})
    header = issue_of(newsletter)[0]
    assert (header["cover"], header["cover_alt"]) == ("001-a.png", "A table")


@pytest.mark.parametrize("address", ["https://a.example/photo?id=1", "gone.png"])
def test_a_cover_that_cannot_be_kept_is_reported(newsletter, address):
    report = blog(newsletter, {"a.md": f"---\ntitle: A\nimage: {address}\n---\nText."})
    assert f"a.md:3: warning: the cover {address} was left out" in report


def test_a_columns_cover_stands_under_its_heading(newsletter):
    newsletter.issue("Text.")
    files = {"a.md": "---\ntitle: A\nimage: a.png\n---\nMore.", "a.png": png()}
    blog(newsletter, files, "a.md", "--to", "1")
    assert "## A\n\n![](001-a.png)\n\nMore." in issue_of(newsletter)[1]


@pytest.mark.parametrize("name", ["a.txt", "a.html"])
def test_a_note_typed_in_a_document_is_reported(newsletter, name):
    report = converted(newsletter, "We meet on Friday. %%Ask Ann.%%", name)[1]
    assert '"%%Ask Ann.%%" looks like a private note' in report


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("title: Dice &amp; <em>cards</em>\ndate: March 4, 2021 at 9:00 pm", "Dice & cards"),
        ("layout: post\ndate: 2021-03-04", "The first night"),
    ],
)
def test_a_title_is_the_one_that_the_blog_showed(newsletter, header, title):
    bring(newsletter, f"---\n{header}\n---\nWe played.", name="2020-01-01-the-first-night.md")
    assert issue_of(newsletter)[0] == {"title": title, "date": DAY, "number": 1}


def test_kramdowns_extensions_leave_no_signs_behind(newsletter):
    (newsletter.folder.parent / "a.png").write_bytes(png())
    pairs = {
        "|A|\n|--|\n|1|\n|====|\n|2|": "|A|\n|--|\n|1|\n|2|",
        "Whist\n:   A game.\n: A call.": "**Whist**  \nA game.  \nA call.",
        "*[MC]: the host": "MC: the host",
        "<address>Hall 2</address>": "Hall 2",
        "[![Ann](a.png =300x)](a.png)": "![Ann](001-a.png)",
    }
    assert converted(newsletter, "\n\n".join(pairs), "a.md") == ("\n\n".join(pairs.values()), "")


def test_a_link_follows_a_heading_whose_name_the_page_has_taken(newsletter):
    body, _ = converted(newsletter, "See [below](#notes).\n\n## Notes\n\nText.\n", "a.md")
    assert body.startswith("See [below](#notes-2).")
    newsletter.build()
    assert 'id="notes-2"' in newsletter.forms()[0]
