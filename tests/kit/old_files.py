"""Seeded short files in old code pages, which give a guess little to go on.

The two stocks share no word. The guess is tuned on `TUNING`; `HELD_OUT` is only for counting.
"""

import random
from typing import NamedTuple

RUSSIAN_PAGES = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")


class Stock(NamedTuple):
    titles: str
    names: str
    marks: str  # what a one-letter column holds
    hosts: str
    western: str


TUNING = Stock(
    "Клуб ЧГК|Игра в кости|Вист|Пуля|Мизер|Зары|Выпуск № 3|«Ёж» — № 1|Турнир|Итоги года|Я|"
    "Покер|Снова пятница|Удача|Ход конём|Нарды|Кубок МГУ|Шах и мат|Туз|Про всё|Эх, раз!|"
    "Распасы|Фулл-хаус|ДК ЗИЛ|Осень|Что? Где? Когда?|Ятзи|Блеф|Го|Часть 2|Новости|"
    "Сочинка|Юбилей|Гра в кості|Цугцванг",
    "Анна Иванова Пётр Сидоров Юлия Ким Ян Цой Олег Шевчук Эльвира Гафурова Илья Кац Вера Ли "
    "Фёдор Жуков Зоя Хан Гульнара Ахметзянова Яков Щукин Ия Бойко Тимур Мкртчян",
    "МЖ мж ДН дн АБВ",
    "почта клуб пример заря ёж юг дом чгк мгу",
    "Café Noël|Würfel|Größe|Año nuevo|Déjà vu|Søren|João|À la carte|Über uns|It’s “on”|Zoë|"
    "£5 entry|Dice — week 2|Città|Été|François|Åsa Öberg|¿Qué?|Ação|½ point",
)
HELD_OUT = Stock(
    "Вестник КСП|Бридж|Прикуп|Козырь|Ремиз|Зимний сезон|Лото|Домино|Сдача № 7|Ничья|Без двух|Каре|"
    "Ещё партия|Финал|Дама пик|Лига ВШЭ|Шашки|Мы|Отчёт|Ура!|Хроника|Жребий|Январь|Эндшпиль|Деберц|"
    "СПбГУ|За столом|Третий тур|Ай да мы…|Рэндзю|НИИ «Азарт»|Бура|Очко|Цена хода|Шахи щодня|Уно",
    "Мария Кузнецова Глеб Орлов Яна Пак Лев Гинзбург Ульяна Ткаченко Эдуард Юсупов Нина Чхеидзе "
    "Артём Белых Рустам Нигматуллин Ева Шульц Жанна Ершова Ося Дзюба Айгуль Цыренова",
    "МЖ мж ЧК ЮВ пс",
    "письмо игры кости яндекс ёлка мир сад вшэ фишка",
    "Soirée jeux|Glück|Straße|Niño|Crème brûlée|Bjørn|São Paulo|Où ça|Ärger|Don’t ‘pass’|Chloë|"
    "€10 fee|Cards – round 3|Perché|Élan|Müller|Häkkinen|¡Olé!|Irmãs|20° outside",
)


class Case(NamedTuple):
    kind: str
    code_page: str
    text: str

    @property
    def data(self):
        return self.text.encode(self.code_page)


def cases(stock, seed=1, lists=60):
    """Every title in three cases, and so many lists of each kind, in each code page that fits."""
    chance, names = random.Random(seed), stock.names.split()

    def rows(cell, host=lambda: "club.example"):
        return "".join(f"r{n}@{host()};{cell()}\n" for n in range(chance.choice([1, 2, 3, 8])))

    def name():
        return " ".join(chance.sample(names, chance.randint(1, 2)))

    def russian_host():
        return f"{chance.choice(stock.hosts.split())}.рф"

    def column(host=lambda: "club.example"):
        marks = chance.choice(stock.marks.split())
        return rows(lambda: chance.choice(marks), host)

    def titles(stock):
        spellings = (str, str.upper, str.lower)
        return [f"title: {spell(title)}\n" for title in stock.split("|") for spell in spellings]

    russian = {
        "titles": titles(stock.titles),
        "names": [rows(name) for _ in range(lists)],
        "names in capitals": [rows(lambda: name().upper()) for _ in range(lists)],
        "one-letter columns": [column() for _ in range(lists)],
        "addresses at .рф": [column(russian_host) for _ in range(lists)],
    }
    for kind, texts in russian.items():
        for page in RUSSIAN_PAGES:
            yield from (Case(kind, page, text) for text in texts if fits(text, page))
    yield from (Case("Western", "cp1252", t) for t in titles(stock.western) if fits(t, "cp1252"))


def fits(text, code_page):
    return not text.isascii() and text.encode(code_page, "replace").decode(code_page) == text
