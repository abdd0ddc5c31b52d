# The club's name, and the address at which the site will be published.
title: Our Club
base_url: https://club.example/
description: A newsletter about dice and Preferans.
language: en

# The club's colour, a logo from this folder, and a menu of your own. Remove the first # to use one.
# accent: "#7a1f2b"
# logo: logo.png
# menu: [archive/, rubrics/, about.md]

# The dice game: club, yacht, yatzy, yahtzee, a file in the folder games, or none.
# dice: friday

# Columns with these headings are collected from all issues.
rubrics:
  - Dice
  - Preferans
  - Tips
  - Cheats
  - A joke

# An address or a link for subscribing. Remove the # at the start of the line to get a button.
# subscribe: join@club.example

# For "zary publish": where the site goes (ftps://, sftp://, s3:// or a folder), a Telegram channel,
# and the club's time zone, for issues with "publish_at".
# deploy: ftps://club@ftp.club.example/www
# telegram: "@our_club"
# timezone: Europe/London

mail:
  from: Our Club <news@club.example>
  unsubscribe: leave@club.example
  # Only sending needs a server. The password is never written here.
  # smtp: {host: smtp.club.example, user: news@club.example}
