colour:
  cause: «{value}» — не цвет
  remedy: 'Напишите его код из шести знаков, например accent: "#7a1f2b".'
timezone:
  cause: «{value}» — не название часового пояса
  remedy: Напишите по-английски часть света и крупный город, например Europe/Moscow или Asia/Yekaterinburg.
