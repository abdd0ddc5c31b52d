front: Главная
earlier: Прошлые выпуски
whole_archive: Весь архив
whole_year: Весь {year} год
all_rubrics: Все рубрики
empty_rubric: Здесь пока пусто.
at_the_table: За столом
invitation: Садитесь за наш стол
forwarded: Вам переслали это письмо?
