unclear:
  cause: 'кодировка файла неясна: в {first_page} в этой строке «{first}», а в {second_page} — «{second}»'
  remedy: 'Откройте файл там, где он читается верно, и сохраните в UTF-8 (в Excel — «CSV UTF-8»).'
unclear_address:
  cause: 'кодировка адреса неясна: в {first_page} это {first}, а в {second_page} — {second}'
  remedy: 'Проверьте этот адрес и сохраните файл в UTF-8 (в Excel — «CSV UTF-8»).'
assumed:
  cause: 'файл прочитан как {first_page}, и в этой строке «{first}»; в {second_page} было бы «{second}»'
  remedy: 'Проверьте эту строку и сохраните файл в UTF-8 (в Excel — «CSV UTF-8»).'
