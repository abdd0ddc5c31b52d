title: Ответ
all: Ответы
below: "Смотрите в конце письма, №\_{number}"
back: Вернуться к вопросу
text_below: "[{title}: смотрите №\_{number} в разделе «Ответы» в конце письма]"
text_above: "[№\_{number}] {title}"
