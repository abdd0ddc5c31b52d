week: Задачи этой недели
weekdays: Пн Вт Ср Чт Пт Сб Вс
day_solved: решено {done} из {all}
streak: "Дней подряд: {n}"
no_streak: "Решайте каждый день: к воскресенью труднее."
extra: Сверх плана
ending:
  title: Преферанс
  question: К цели ведёт только один ход. Какой?
  dealing: Сдаём карты…
  trumps: "Козырь — {suit}\_{sign}"
  misere: Мизер
  another: Ещё расклад
roll:
  title: Кости
  question: Что отложить?
  rolling: Бросаем кости…
  chosen: "Ваш выбор: «{hold}». {verdict}"
  another: Ещё бросок
needs_script: Задачу дня составляет ваш браузер, и для этого ему нужен JavaScript. Вопросы из выпусков работают и без него.
printed: А этот расклад меняется с каждым выпуском.
printed_key: "Первый ход:"
archive: Из выпусков
latest: Из новых выпусков
whole_year: Задачи и вопросы
tried: Пока не решено
