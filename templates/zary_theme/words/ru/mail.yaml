address:
  cause: «{value}» — не почтовый адрес
  remedy: "Пишите так: anna@club.example или Анна <anna@club.example>."
several_addresses:
  cause: в «{value}» больше одного знака @
  remedy: Оставьте здесь один адрес, а каждому другому дайте свою строку.
mixed_alphabets:
  cause: в «{value}» русская буква «{letter}» стоит рядом с латинской
  remedy: Наберите адрес заново в одной раскладке.
sender_letters:
  cause: "многие серверы не примут письмо от «{value}»: перед @ стоят нелатинские буквы"
  remedy: Отправляйте с адреса, который начинается латиницей. Домен может быть любым.
unsubscribe:
  cause: «{value}» — не почтовый адрес и не ссылка https://
  remedy: Напишите leave@club.example или https://club.example/leave.
one_click:
  cause: для отписки в один щелчок в «unsubscribe» нужна ссылка https://
  remedy: Уберите «one_click», если по такой ссылке нет программы, которая сама отписывает читателя.
host:
  cause: «{value}» — не имя сервера
  remedy: "Напишите только имя: «host: smtp.club.example». Для порта есть своё поле, «port»."
port:
  cause: порта {value} не бывает
  remedy: Почтовые службы работают на порту 587 или 465.
zero_limit:
  cause: при пределе 0 не уйдёт ни одно письмо
  remedy: Напишите число побольше или уберите строку, и предела не будет.
open_login:
  cause: "при «security: none» пароль ушёл бы в сеть незашифрованным"
  remedy: "Напишите «security: starttls» или «security: tls». Если сервер не требует входа, уберите «user»."
password:
  cause: «{key}» в строке {line} хранит пароль в файле, который копируют и публикуют
  remedy: >-
    Уберите его: «zary send» сам спросит пароль или возьмёт его из переменной ZARY_SMTP_PASSWORD.
    Если файл уже кто-то видел, смените пароль.
