"""The search page, on the sample and on newsletters made to catch it out."""

import re

import pytest
from playwright.sync_api import expect

from support import Newsletter, zary_here

expect.set_options(timeout=30_000)
COLUMNS = {
    "Один": "Ставки высоки, а люди шли за ёлкой. Сев на пень, плясали в фулхауз.",
    "Два": "Туз, туз и туз пришли после сдачи. Сдача вышла на радость всем.",
    "Три": "Сдача без туза.",
    "Четыре": "Сдачу на туза помнят все.",
    "Пять": "Тут сдача на туза.",
    "Шесть": "Каре бьёт всё. За каре снова каре, а столько дел на карте. За\u0301мок <b>&amp;.",
    "Каре и покер": "О старших строках.",
    "English": "The mice dealt cards, stopping to shuffle. Nobody cared for the king.",
    "Восемь": "Собрал фул-хаус и ва-банк, а роял флеш не вышел. Козыри — бубны. Был даблтап.",
    "Девять": "Снова фулхаусы. Старший брелан, две пятерни и малая дорожка. Яцзи!",
    "Итоги": "| Игрок | Пули | Май | Итог |\n|-|-|-|-|\n| Анна | 10 | 5 | 5 |\n"
    + "| Борис | 10 | 1 | 1 |\n" * 12
    + "| Глеб | 10 | | -10,5 |",
    "Семь": "Выпало `dice: 4-4-4-4-5`.[^1]\n\n```notice\ntext: Взносы принимает казначей\n```",
}


def publish(club, host):
    """Below a path of its own, as on GitHub Pages."""
    done = zary_here("build", club.folder)
    assert done.returncode == 0, done.stderr
    return host(club.folder / "build") + "site/"


@pytest.fixture(scope="module")
def sample_url(sample, host):
    return host(sample / "site")


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    club = Newsletter(tmp_path_factory.mktemp("search"), "ru")
    body = "\n\n".join(f"## {title}\n\n{text}" for title, text in COLUMNS.items())
    club.issue(f"{body}\n\n[^1]: Сноска про жребий.")
    notice = "<span>Внимание</span><span>{{ block.text }}</span>"
    for name in "web/blocks/notice.html", "mail/blocks/notice.html", "text/blocks/notice.txt":
        club.write(f"templates/{name}", notice)
    club.write(
        "content/glossary.yaml",
        "- {term: Каре, game: Кости, definition: четыре грани}\n"
        "- {term: Мизер, game: Преферанс, definition: ни одной взятки}\n"
        "- {term: Яцзи, definition: пять граней, forms: [ятзи, йетси]}\n"
        "- {term: Малая дорожка, definition: четыре подряд, forms: [четвертак]}\n",
    )
    for number in range(95, 106):  # across two volumes
        club.issue("## Погода\n\nСнова дождь.", number)
    return publish(club, host)


@pytest.fixture
def find(open_page):
    """Opens a query in the test's one tab, and gives the page once it has answered."""
    page = open_page("about:blank")

    def find(url, query):
        page.goto(f"{url}search/?q={query}")
        expect(page.get_by_role("status")).not_to_be_empty()
        return page

    return find


def targets(page):
    links = page.locator("#results a").evaluate_all("links => links.map(link => link.href)")
    root = page.url.partition("search/")[0]
    return [re.sub(r"\?[^#]*", "", link.removeprefix(root)) for link in links]


def marked(page):
    return page.locator("#results mark").all_inner_texts()


def test_a_form_that_the_site_never_uses_finds_the_one_that_it_does(find, url):
    printed = {
        "ставок": ["Ставки"],
        "человеком": ["люди"],
        "идёт": ["шли"],
        "ЕЛОК": ["ёлкой"],
        "пнями": ["пень"],
        "плясавшему": ["плясали"],
        "фулхаузом": ["фулхауз"],
        "замки": ["За\u0301мок"],
        "mouse": ["mice"],
        "dealing": ["dealt"],
        "stops": ["stopping"],
        "shuffled": ["shuffle"],
        "4-4-4-4-5": ["4-4-4-4-5"],
        "казначею": ["казначей"],
        "взнос": ["Взносы"],
        "бубей": ["бубны"],
        "вабанк": ["ва-банк"],
        "банк": ["ва-банк"],
        "дабл-тапом": ["даблтап"],
        "дабл тап": ["даблтап"],
    }
    assert {query: marked(find(url, query)) for query in printed} == printed


def test_a_word_that_the_site_lacks_finds_nothing(find, url):
    for query in "собака", "стол", "деть", "car", "kin", "як ставки", "<b>щщщ", "?!":
        page = find(url, query)
        assert targets(page) == [], query
        expect(page.get_by_role("status")).to_contain_text("Ничего не нашлось")


def test_half_a_word_is_offered_its_ending(find, url):
    page = find(url, "казнач")
    page.get_by_role("link", name="казначей").click()
    expect(page.locator("#results mark")).to_have_text("казначей")


def test_the_phrase_as_typed_is_first_then_its_other_forms_and_then_the_words_apart(find, url):
    found = [f"issues/1/#{anchor}" for anchor in ("pyat", "chetyre", "tri", "dva")]
    assert targets(find(url, "сдача на туза")) == found
    assert targets(find(url, "«сдача на туза»")) == found[:2]
    assert targets(find(url, "«сдача» «туза»")) != []


def test_a_term_is_first_then_a_title_and_then_the_text(find, url):
    page = find(url, "каре")
    assert targets(page) == ["glossary/#kare", "issues/1/#kare-i-poker", "issues/1/#shest"]
    assert page.locator(".excerpt").first.inner_text() == "четыре грани"


def test_a_footnote_has_its_own_anchor_and_markup_in_the_text_stays_text(find, url):
    page = find(url, "жребия")
    page.locator("#results a").click()
    expect(page.locator(":target")).to_contain_text("Сноска про жребий.")
    expect(find(url, "замок").locator(".excerpt")).to_contain_text("<b>&")


def test_the_count_is_that_of_the_entries_and_the_latest_of_equals_is_first(find, url):
    page = find(url, "дождями")
    expect(page.get_by_role("status")).to_have_text("Найдено: 11")
    page.locator("#more").dblclick()
    expect(page.locator("#more")).to_be_hidden()
    assert targets(page) == [f"issues/{number}/#pogoda" for number in range(105, 94, -1)]


def test_a_search_that_cannot_load_says_so_and_the_next_one_works(find, url):
    page = find(url, "мизер")
    page.route("**/*.bin*", lambda route: route.abort())
    page.get_by_role("searchbox").fill("дождь")
    expect(page.get_by_role("status")).to_contain_text("Не удалось")
    page.unroute("**/*.bin*")
    page.get_by_role("searchbox").press("Enter")
    expect(page.get_by_role("status")).to_have_text("Найдено: 11")


@pytest.mark.parametrize(
    ("query", "target"),
    [
        ("шулерами", "issues/2/#shulerskie-priemy"),
        ("учительнице", "issues/2/#chto-nasha-zhizn-igra"),
        ("роскошный синяк", "issues/2/#chto-nasha-zhizn-igra"),  # after a no-break space
        ("фальшивые тасовки", "issues/2/#shulerskie-priemy"),
        ("неожиданные вопросы", "issues/2/#shulerskie-priemy"),  # a caption of the volt
        ("врач", "tips/#tip-4"),
        ("задачка о тузе", "issues/3/"),
    ],
)
def test_typing_finds_a_column_and_a_click_lands_on_it(open_page, sample_url, query, target):
    page = open_page(f"{sample_url}search/")
    page.route("**/loader.*.js", lambda route: route.fulfill(body=""))  # no widget is used
    page.get_by_role("searchbox").fill(query)
    path, _, anchor = target.partition("#")
    page.locator(f'#results a[href*="/{path}"]' + (anchor and f'[href$="#{anchor}"]')).first.click()
    expect(page).to_have_url(sample_url + target)


def test_two_forms_find_the_same_in_the_sample(find, sample_url):
    for forms in "ставок ставка", "денег деньги", "бросок бросков", "стрит стриты", "зары заров":
        one, other = (set(targets(find(sample_url, form))) for form in forms.split())
        assert one == other != set(), forms


def test_a_hidden_answer_is_found_and_never_quoted(find, host, newsletter):
    answer = "```spoiler\n### Butlers\n\nThe butler did it.\n\n- With a rope\n```"
    newsletter.issue(f"Whodunit?\n\n{answer}\n\nThe end.")
    url = publish(newsletter, host)
    for query in "butler", "rope", "whodunit":
        results = find(url, query).locator("#results")
        expect(results).to_contain_text("Whodunit?")
        assert [word for word in ("utler", "rope") if word in results.inner_text()] == []
    page = find(url, "rope")
    assert "with" not in page.locator("#results a").get_attribute("href")
    page.locator("#results a").click()
    expect(page.locator(".spoiler")).to_be_in_viewport()
    expect(page.get_by_text("With a rope")).to_be_hidden()


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("фулхаус", {"issues/1/#vosem", "issues/1/#devyat"}),
        ("фул-хаусом", {"issues/1/#vosem", "issues/1/#devyat"}),
        ("фул хаус", {"issues/1/#vosem", "issues/1/#devyat"}),
        ("роял-флеш", {"issues/1/#vosem"}),
        ("роялфлешем", {"issues/1/#vosem"}),
        ("йетси", {"glossary/#yatszi", "issues/1/#devyat"}),
        ("четвертак", {"glossary/#malaya-dorozhka", "issues/1/#devyat"}),
    ],
)
def test_other_spellings_and_a_terms_forms_are_found(find, url, query, found):
    page = find(url, query)
    assert sorted(targets(page)) == sorted(found)
    assert marked(page)


def test_a_table_is_quoted_as_the_whole_row_under_its_headings(find, url):
    excerpt = find(url, "Глеба").locator(".excerpt").inner_text()
    rows = [[cell.strip() for cell in row.split("|")] for row in excerpt.split("\n")]
    assert rows == [["Игрок", "Пули", "Май", "Итог"], ["Глеб", "10", "", "-10,5"]]


@pytest.mark.parametrize(
    ("query", "issue", "words"),
    [
        ("удвоение", 2, "удвоении"),
        ("короткого стрита", 2, "Короткий стрит"),
        ("Тимофей", 4, "Тимофей"),
        ("полвиста", 5, "Полвиста"),  # in a folded list of deals
        ("лишняя взятка", 5, "лишняя взятка"),  # in a deal's record, which a switch shows
    ],
)
def test_a_result_lands_on_its_words(find, sample_url, query, issue, words):
    page = find(sample_url, query)
    page.locator(f'#results a[href*="/issues/{issue}/"]').first.click()
    page.wait_for_load_state("networkidle")
    expect(page.locator("mark.found").first).to_be_in_viewport(ratio=1)
    assert "".join(page.locator("mark.found").all_inner_texts()).replace("\xa0", " ") == words
    assert "found" not in page.url


def test_back_returns_to_the_place_in_a_list_that_had_grown(find, url):
    page = find(url, "дождь")
    page.locator("#more").click()
    last = page.locator("#results a").nth(10)
    last.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    last.click()
    expect(page.locator("mark.found")).to_have_text("дождь")
    page.go_back()
    expect(last).to_be_in_viewport()
    assert page.evaluate("scrollY") == top > 0
