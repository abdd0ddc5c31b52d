title: Settings
tab:
  club: The club
  site: The site
  mail: Mail
  telegram: Telegram
  computer: This computer
  backup: Backup
  import: Back issues
saved: Saved. The site changes when you next publish.
no_keyring: This computer has nowhere safe to store a password. Zary remembers it until you close it, and then asks when it needs it.
usual: As usual
rare: Rarely needed
look: The look
usual_colour: Back to green
logo_now: 'Now: {name}'
no_logo: Remove the logo
servers: Servers and limits
smtp: Sending (SMTP)
imap: The mailbox (IMAP)
unencrypted: None
joining: Joining and leaving
by_service: If a service keeps the list
trust: 'It is the same: trust this server'
kind:
  folder: A folder
  none: By hand
provider:
  yandex: Yandex
  mailru: Mail.ru
  gmail: Gmail
  other: Another
  none: Zary sends no mail
check:
  host: Test the host
  mail_server: Test sending
  mailbox: Test the mailbox
  telegram: Test Telegram
label:
  title: Name
  description: What it is about
  language: Language
  timezone: Time zone
  dice: Dice game
  rubrics: Rubrics
  rubric: Another rubric
  course: A course
  preferans: Preferans pages on the site
  accent: The club's colour
  logo: Logo
  menu: Your own menu
  target: A page or a link
  menu_label: Its name in the menu
  encoding: Encoding of old files
  base_url: The site's address
  feed_id: The site's former address
  deploy:
    kind: How it is uploaded
    folder: The folder
    host: Server
    port: Port
    user: Login
    path: Folder on the server
    endpoint: Endpoint
    region: Region
    fingerprint: The server's fingerprint
    key: SSH key file
  bucket: Bucket
  prefix: Folder in it
  key_id: Key ID
  provider: The club's mail
  sender: Sender's name
  address: Address
  reads: Read this mailbox
  security: Encryption
  mail:
    per_minute: Most letters in a minute
    per_day: Most letters in a day
    join: Address for joining
    unsubscribe: Address or link for leaving
    one_click: The link unsubscribes in one click
  subscribe: Where the Subscribe button leads
  subscribe.form: Or the address of a form
  subscribe.field: Name of its address field
  telegram: Channel
hint:
  description: One line for the front page.
  timezone: For events and scheduled issues.
  rubrics: Columns with these headings are collected across issues. In a course they are numbered lessons, read from the first.
  preferans: The card table, the score keeper and the daily problem. Deals in issues work either way.
  menu: Left empty, the menu has all sections and pages.
  encoding: Only if the letters of a list or a table come out wrong.
  base_url: As readers type it, such as https://club.example/news/
  feed_id: After a move, so that feed readers do not take old issues for new.
  deploy:
    folder: The full path of a folder that a web server shows.
    port: Usually left empty.
    path: The one that the site's address shows.
    fingerprint: '"Test the host" fills it in. Clear it only if your provider confirms a new one.'
    key: In place of a password.
  reads: Zary then sees who joins, who leaves and which letters come back.
  token: Only for mail that takes no password.
  same_password: If it is not the one above.
  mail:
    per_day: The rest go on the following days. A provider blocks a mailbox that sends too many.
    join: The site's Subscribe button writes here. Whoever writes to it is sent a code to join with, so it should not be your personal address.
    unsubscribe: It stands at the foot of every letter.
    one_click: Only if a service does so at that link.
  subscribe: A link or an address. The address for joining goes before it.
  subscribe.form: The site then shows a field for the address.
  telegram: Its name or link; a private one goes by its number. Leave it empty for no posts.
secret:
  smtp: Mail password
  imap: The mailbox's password
  smtp_token: OAuth 2 token
  deploy: Password or secret key
  telegram: The bot's token
  kept: Stored. Type here only to replace it.
  held: This computer cannot store it, so Zary remembers it only until you close it.
about:
  by_hand: Zary puts the site into build/site in the newsletter's folder, and waits for you to copy it to your host.
  host: These are in your hosting provider's letter or control panel.
  yandex: Your usual password will not do. Make an app password for Mail under Security in Yandex ID, and allow IMAP under "Email clients" in Mail's settings.
  mailru: Your usual password will not do. In the account's security settings, allow IMAP and SMTP, and make a password for external apps.
  gmail: Your usual password will not do. Turn on 2-Step Verification, and make an app password at myaccount.google.com/apppasswords.
  telegram: Each issue gets one post. Ask @BotFather in Telegram for a new bot, and make the bot an administrator of your channel who may post.
computer:
  about: The system's scheduler can start Zary unseen every ten minutes. It sends only what you have approved, and reads the mailbox.
  turn_on: Send with Zary closed too
  turn_off: Only while Zary is open
  none: it has none
  shortcut: A shortcut
  shortcut_about: Next time, open this newsletter from your desktop.
  make_shortcut: Put it on the desktop
  shortcut_made: The shortcut is on the desktop.
  passwords: Passwords
  passwords_about: They are kept in the system's own store, and never in the newsletter's folder or in a backup.
  forget: Forget the passwords
  forgotten: The passwords are forgotten.
installed: It is installed. Now try again.
no_scheduler:
  cause: 'the system''s scheduler could not be changed: {reason}'
  remedy: Leave Zary open for the time of a scheduled issue.
no_login:
  cause: the password or token is not stored, as it has no login or channel to go with
  remedy: Fill that in too, and save again.
not_installed:
  cause: 'it could not be installed: {reason}'
  remedy: Check the internet connection, and try again. Or choose FTP, which needs nothing more.
odd_file:
  cause: the settings' file was changed by hand in a way that a form cannot follow
  remedy: Open it, and bring back an earlier version or mend it.
