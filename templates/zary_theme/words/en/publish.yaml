plan:
  issue: "Issue {number}: {title}"
  due: Publish issue {number}, or mail the rest of it.
  lift: Remove "draft" from {file}.
  later: 'Wait until {when}. Then "zary publish --due --yes", if your computer runs it regularly, does the rest:'
  upload: Build the site, and upload what has changed to {deploy}
  no_upload: 'Build the site, and wait for you to put it up. For Zary to upload it, add to site.yaml: deploy: ftps://NAME@HOST/FOLDER'
  confirm: Confirm that the issue is live at {url}
  mailbox: Read the mailbox.
  no_mailbox: 'Skip the mailbox. For readers to join and leave by mail, add "imap" under "mail" in site.yaml.'
  mail: "Mail it to {n} reader, of {readers} on the list.|Mail it to {n} readers, of {readers} on the list."
  mailed: "Mail only those who join meanwhile: nobody on the list is waiting for it."
  no_server: 'Skip the mail. To send it, add "from", "unsubscribe" and "smtp" under "mail" in site.yaml.'
  no_readers: "Skip the mail, unless someone joins. To add readers: zary subscribe --list readers.csv"
  post: Post to {channel}.
  posted: Leave Telegram alone, as the post has been sent.
  no_channel: 'Skip Telegram. To post there, add to site.yaml: telegram: "@channel"'
ask: Go ahead? [y/N]
ask_or_test: Go ahead? y to publish, t to send a test letter first [y/t/N]
ask_address: "Send the test to [{address}]:"
test_note: Its new pictures will show only once the issue is published.
nothing_due: Nothing is due.
dry_run: Nothing was done. To do it, run this at a terminal, or add --yes.
declined: Nothing was done.
busy: Another "zary publish" is running. Waiting for it…
lifted: Issue {number} is no longer a draft.
scheduled: Issue {number} is ready for {when}. To publish it now, remove its line "publish_at".
built: The site is built.
uploading: Uploading to {deploy}
uploaded: "Files uploaded: {files} ({size} KB). Removed: {removed}."
waiting: Waiting up to {seconds} s for {url}
your_turn: Now push, or copy build/site to your host. Waiting up to {seconds} s for {url}
live: "Live: {url}"
mailing: Mailing {n} reader.|Mailing {n} readers.
no_letters: Nobody is waiting for a letter, so none is sent now.
held: 'The day''s limit is reached. "zary publish --due --yes" mails the rest when it allows, as does this command.'
pause: Telegram asks to wait for {seconds} s.
posted: Posted to {channel}.
interrupted: Stopped. The same command carries on, and repeats no letter or post.
stale: it is not the version just built
sample_address:
  cause: "{url} is only a sample address, so the issue can never be live there"
  remedy: Write the address at which your site opens as "base_url".
withdrawn:
  cause: issue {number} was taken off the site, as it is now a draft, scheduled, or not in this folder
  remedy: If that is not what you meant, bring it back and run the same command. Until then, links to it lead nowhere.
not_live:
  cause: "{url} is not live: {reason}"
  remedy: Nothing was mailed or posted by this run. Check that "base_url" shows the folder in "deploy". If a CDN keeps an old copy, clear it or wait. Then run the same command.
not_pushed:
  cause: "{url} is not live: {reason}"
  remedy: Nothing was mailed or posted by this run. Commit and push, or copy build/site to your host, and run the same command. --wait gives it longer.
edited:
  cause: issue {number} changed while it was being published
  remedy: Run the same command again, so that the page and the mail agree.
cannot_lift:
  cause: Zary cannot take "draft" out without touching the text around it
  remedy: Remove it yourself, and run the same command.
late:
  cause: issue {number} is over a week late, so it is not mailed or posted unasked
  remedy: 'If it should still go out, run "zary publish {number}". If not, remove "publish_at", or make it a draft.'
left_over:
  cause: the rest of issue {number} has waited for over a week, so it is not mailed unasked
  remedy: 'If it should still go out, run: zary publish {number}'
still_draft:
  cause: the time of issue {number} has come, but it is still a draft
  remedy: 'When it is ready, run: zary publish {number}'
not_with_due:
  cause: a flag that may repeat a letter or a post cannot go with --due
  remedy: Run "zary publish N" with it, for that one issue.
