read: "Читать целиком:"
more: и ещё {n}
paste: Откройте первый файл в браузере, скопируйте всё и вставьте в Telegram. Во втором то же самое без оформления.
channel:
  cause: «{value}» — не канал в Telegram
  remedy: 'Напишите его имя в кавычках, например telegram: "@club", или номер закрытого канала, он начинается с -100. Токену бота в этом файле не место.'
no_token:
  cause: нет токена для бота в Telegram
  remedy: "Запустите команду в терминале, задайте ZARY_TELEGRAM_TOKEN или сохраните токен: zary login"
bad_token:
  cause: Telegram не знает такого токена бота
  remedy: Скопируйте его у @BotFather ещё раз. Это число, двоеточие и длинный ряд букв.
api:
  cause: ZARY_TELEGRAM_API — не адрес https://
  remedy: Исправьте эту переменную или уберите её, чтобы писать через сервер самого Telegram.
unreachable:
  cause: "нет связи с Telegram: {reason}"
  remedy: Ничего не опубликовано. Повторите ту же команду позже.
refused:
  cause: "Telegram не принял пост: {reason}"
  remedy: Проверьте, что канал {channel} указан верно, а бот в нём администратор и может публиковать. Потом повторите ту же команду.
busy:
  cause: Telegram просит подождать ещё {seconds} с
  remedy: Ничего не опубликовано. Повторите ту же команду, когда это время пройдёт.
uncertain:
  cause: ответ Telegram потерялся, и неизвестно, вышел ли выпуск {number} в {channel}
  remedy: "Загляните в канал. Если поста там нет, выполните: zary publish {number} --repost"
