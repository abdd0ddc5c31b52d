plan:
  corrections: Corrections
  called_off: Call off what was approved of issue {number} and has not gone out.
  scheduled: Keep issue {number} for {when}, as it was approved.
  touched: Keep issue {number} for {when}. Its own text stays as approved, but what it takes from elsewhere changes, in its letter too.
  withheld: 'Leave out issue {number}, which is for a later day, until you run: zary publish {number}'
  added: "added: {page}"
  changed: "changed: {page}"
  removed: "removed: {page}"
  own_text: its text is edited
  files: "{n} other file|{n} other files"
  front: Front page
  small_files: "{n} supporting file|{n} supporting files"
  no_changes: no page changes
  foreign: Go ahead although the host has {file}, which Zary did not write.
  kept: '{file} is on no page now, but stays on the host, as sent mail shows it. To remove it: zary publish --take-down {file}'
  take_down: Take {file} off the host, although sent mail leads to it.
  nothing_announced: Mail and post nothing.
  quiet:
    older: 'Mail and post nothing, as a later issue has gone out. To mail it all the same: zary send {number}'
    corrected: 'Mail and post nothing, as this corrects an issue that has gone out. For new readers: zary send {number}'
    sealed: Mail and post nothing, as it went out under a later ledger.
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
ask: Go ahead?
ask_or_test: Go ahead? y to publish, t to send a test letter first [y/t/N]
ask_address: "Send the test to [{address}]:"
test_note: Its new pictures will show only once the issue is published.
nothing_due: Nothing is due.
busy: Another "zary publish" is running. Waiting for it…
lifted: Issue {number} is no longer a draft.
uploading: Uploading to {deploy}
waiting: Waiting up to {seconds} s for {url}
your_turn: Now push, or copy build/site to your host. Waiting up to {seconds} s for {url}
live: "Live: {url}"
mailing: Mailing {n} reader.|Mailing {n} readers.
held: 'The day''s limit is reached. "zary publish --due --yes" mails the rest when it allows, as does this command.'
pause: Telegram asks to wait for {seconds} s.
posted: Posted to {channel}.
interrupted: Stopped. The same command carries on, and repeats no letter or post.
stale: it is not the version just built
sample_address:
  cause: "{url} is only a sample address, so the issue can never be live there"
  remedy: Write the address at which your site opens as "base_url".
not_live:
  cause: "{url} is not live: {reason}"
  remedy: Nothing was mailed or posted by this run. Check that "base_url" shows the folder in "deploy". If a CDN keeps an old copy, clear it or wait. Then run the same command.
not_pushed:
  cause: "{url} is not live: {reason}"
  remedy: Nothing was mailed or posted by this run. Commit and push, or copy build/site to your host, and run the same command. --wait gives it longer.
cannot_lift:
  cause: Zary cannot take "draft" out without touching the text around it
  remedy: Remove it yourself, and run the same command.
still_draft:
  cause: the time of issue {number} has come, but it is still a draft
  remedy: 'When it is ready, run: zary publish {number}'
not_with_due:
  cause: a flag that may repeat a letter or a post cannot go with --due
  remedy: Run "zary publish N" with it, for that one issue.
uploaded: "Files uploaded: {files} (removed: {removed})"
scheduled: >-
  Issue {number} is approved, and ready for {when}. Later edits do not reach it until you run
  "zary publish {number}" again. To call it off, make it a draft and run "zary publish".
not_approved:
  cause: the time of issue {number} has come, but it was never approved, so it has not gone out
  remedy: 'When it is ready, run: zary publish {number}'
late:
  cause: issue {number} is over a week late, so it is not mailed or posted unasked
  remedy: 'If it should still go out, run "zary publish {number}". If not, make it a draft and run "zary publish".'
left_over:
  cause: the rest of issue {number} has waited too long, or was never approved, so it is not mailed unasked
  remedy: 'If it should still go out, run: zary send {number}'
withdrawn:
  cause: issue {number} has been announced, and this would take it off the site, where readers' links lead
  remedy: >-
    This folder may be an old copy that lacks the issue: publish from the latest one. Check also that the issue is
    not a draft, and the computer's clock. If you do mean to take it down, add --anyway.
shared_file:
  cause: this file has changed, but scheduled issue {number} was approved with the old one, and another page uses it too
  remedy: Give the new file another name. Or approve issue {number} again, or call it off.
edited:
  cause: issue {number} changed while the plan was being made
  remedy: Run the same command again, so that the page and the mail agree.
host_changed:
  cause: someone has uploaded to the host since the plan was shown
  remedy: Run the same command again, for a new plan.
event_moved:
  cause: the time or the place of "{title}" has changed, and readers' calendars would ignore the change
  remedy: Add 1 to the event's "revision", or make it 1 if there is none. Then publish again.
raw_text:
  cause: readers would be sent this as it is typed, so the issue was not published
  remedy: Mend it as the warning for this line says.
copy_lost:
  cause: the approved copy cannot be read, so nothing that was scheduled will go out
  remedy: Run "zary publish N" again for each scheduled issue.
copy_damaged:
  cause: a file of the approved copy is missing or damaged
  remedy: Run "zary publish", and approve the plan again.
copy_newer:
  cause: the approved copy was made by a newer Zary
  remedy: Update Zary on this computer.
