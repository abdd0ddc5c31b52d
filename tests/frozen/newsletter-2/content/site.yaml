title: The Frozen Club
language: en
base_url: https://club.example/news/
feed_id: http://club.example/news/
logo: logo.svg
accent: "#7a1f2b"
menu: [about.md, archive/, dice/, pulka/]
dice: club
rubrics: [Standings]
timezone: Europe/Moscow
deploy: sftp://club@club.example/www/news
telegram: "@frozen_club"
mail:
  from: The Frozen Club <news@club.example>
  unsubscribe: leave@club.example
  join: join@club.example
  smtp: {host: smtp.club.example, user: news}
  imap: {host: imap.club.example, port: 993, security: tls, user: news}
