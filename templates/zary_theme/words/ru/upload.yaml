scheme:
  cause: Zary не умеет загружать по {scheme}://
  remedy: Напишите sftp://, ftps://, s3:// или папку. Простой FTP передаёт пароль открыто, а ftps:// с тем же логином принимает почти любой хостинг.
address:
  cause: «{value}» — не адрес для загрузки
  remedy: "Он выглядит так: sftp://ИМЯ@СЕРВЕР/ПАПКА."
password_in_file:
  cause: в адресе стоит пароль, и его прочтёт каждый, кому достанется эта папка
  remedy: Уберите его вместе с двоеточием. Zary спросит пароль или возьмёт его из хранилища паролей либо из ZARY_DEPLOY_PASSWORD.
option:
  cause: у такого адреса нет параметра «{name}»
  remedy: "Его параметры: {known}."
no_user:
  cause: в адресе не сказано, под каким именем входить
  remedy: Напишите {example}.
no_library:
  cause: для загрузки по {extra}:// нужно дополнение «{extra}», а оно не установлено
  remedy: 'В папке самой Zary выполните: python -m pip install ".[{extra}]". Или из любой папки: "{python}" -m pip install {library}'
own_folder:
  cause: в папке {folder} сайт смешался бы с файлами самой рассылки
  remedy: Укажите папку, которую показывает веб-сервер. Рассылка со списком читателей должна лежать вне её.
no_password:
  cause: нет пароля для {user}
  remedy: "Запустите команду в терминале, задайте ZARY_DEPLOY_PASSWORD или сохраните пароль: python -m keyring set zary ZARY_DEPLOY_PASSWORD"
login:
  cause: "{host} не принял вход под именем {user}"
  remedy: Проверьте имя в «deploy», а также пароль или ключ.
key_file:
  cause: нет файла с ключом {file}
  remedy: Исправьте путь или уберите его, чтобы входить с обычным ключом или паролем.
unknown_host:
  cause: сервер {host} ещё не знаком Zary. Отпечаток его ключа — {fingerprint}
  remedy: Если хостинг показывает такой же, допишите {addition} в конец «deploy». Можно и просто один раз войти на сервер через ssh.
changed_host:
  cause: "{host} ответил не тем ключом, который записан: {fingerprint}"
  remedy: Возможно, кто-то выдаёт себя за сервер, поэтому пароль не отправлен. Спросите у хостинга, менялся ли ключ, и только потом обновите «deploy» или known_hosts.
certificate:
  cause: "сертификату {host} нельзя доверять: {reason}"
  remedy: Укажите то имя сервера, которое даёт хостинг и на которое выписан сертификат.
no_endpoint:
  cause: в адресе не сказано, в каком хранилище лежит бакет
  remedy: Добавьте его адрес, например s3://ID_КЛЮЧА@{bucket}/?endpoint=https://storage.yandexcloud.net&region=ru-central1
endpoint:
  cause: «{endpoint}» — не адрес https://
  remedy: Скопируйте endpoint из инструкции вашего хранилища.
no_key_id:
  cause: в адресе не сказано, с каким ключом доступа входить
  remedy: Поставьте идентификатор ключа перед бакетом, например s3://ID_КЛЮЧА@{bucket}/, или задайте AWS_ACCESS_KEY_ID.
failed:
  cause: "загрузка на {host} не удалась: {reason}"
  remedy: Проверьте «deploy», связь, право на запись и свободное место. Потом повторите ту же команду, и она продолжит.
other_site:
  cause: на {host} там уже есть главная страница, и сделала её не Zary
  remedy: Отведите рассылке свою папку в «deploy». Если этот index.html — лишь заглушка, удалите его на хостинге.
newer:
  cause: на {host} загружала более новая Zary
  remedy: Обновите Zary на этом компьютере.
output_changed:
  cause: "{file} изменился во время загрузки: похоже, шла другая сборка"
  remedy: Повторите ту же команду.
