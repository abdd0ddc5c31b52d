opening: Each secret goes into the system's keyring. Press Enter alone to leave one as it is.
expires: Zary does not renew a token. When it expires, often in an hour, store a new one.
ask:
  ZARY_SMTP_PASSWORD: "Password for sending mail, as {user} at {host}:"
  ZARY_IMAP_PASSWORD: "Password for reading the mailbox, as {user} at {host}:"
  ZARY_MAIL_TOKEN: "OAuth 2 token for {user} at {host}:"
  ZARY_DEPLOY_PASSWORD: "Password for uploading the site, as {user} at {host}:"
  ZARY_TELEGRAM_TOKEN: "Token of the bot that posts to {user}:"
kept: Stored.
forgotten: The keyring holds none of this newsletter's secrets now.
not_needed:
  cause: the settings name no server with a login
  remedy: Add "user" to the server's settings first.
no_terminal:
  cause: a password can be typed only at a terminal
  remedy: Run the command in one, with its input and output not redirected.
no_keyring:
  cause: this system's keyring is missing or locked
  remedy: Unlock it, or use the variable {variable} instead.
