# Название клуба и адрес, по которому будет открываться сайт.
title: Наш клуб
base_url: https://club.example/
description: Рассылка о костях и преферансе.
language: ru

# Цвет клуба, логотип из этой папки и своё меню. Чтобы включить строку, уберите первую решётку.
# accent: "#7a1f2b"
# logo: logo.png
# menu: [archive/, rubrics/, about.md]

# Игра в кости: club, yacht, yatzy, yahtzee, свой файл из папки games или none.
# dice: yatzy

# Колонки с такими заголовками собираются из всех выпусков в рубрики.
rubrics:
  - Кости
  - Преферанс
  - Советы
  - Шулерские приёмы
  - Анекдот

# Адрес или ссылка для подписки. Чтобы появилась кнопка, уберите решётку в начале строки.
# subscribe: join@club.example

# Для zary publish: куда загружать сайт (ftps://, sftp://, s3:// или папка), канал в Telegram
# и часовой пояс клуба для выпусков с «publish_at».
# deploy: ftps://club@ftp.club.example/www
# telegram: "@our_club"
# timezone: Europe/Moscow

mail:
  from: Наш клуб <news@club.example>
  unsubscribe: leave@club.example
  # Сервер нужен только для отправки. Пароль сюда не пишут.
  # smtp: {host: smtp.club.example, user: news@club.example}
