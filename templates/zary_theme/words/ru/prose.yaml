done: Сделано
not_done: Не сделано
struck: "[зачёркнуто: {text}]"
