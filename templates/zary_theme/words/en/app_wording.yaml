# The app's words for phrases that speak of a command, a flag or a line of YAML, under the same keys.
publish:
  plan:
    withheld: Issue {number} is for a later day, and stays off the site until you publish it.
    kept: '{file} is on no page now, but stays on the host, as sent mail shows it.'
    quiet:
      older: No mail and no post, as a later issue has gone out. You can still mail it afterwards, under Deliveries.
      corrected: No mail and no post, as this corrects an issue that has gone out.
    lift: The issue stops being a draft.
    later: All this happens at {when}.
    no_upload: No host is set. Zary puts the site into build/site in the newsletter's folder, for you to put up.
    no_mailbox: The club's mailbox is not connected, so it is not read.
    no_server: 'No letters: the club''s mail is not set up.'
    no_readers: 'No letters, unless someone joins: there are no readers yet.'
    no_channel: 'No post: Telegram is not connected.'
  busy: Another publication is under way. Waiting for it…
  your_turn: Now copy build/site from the newsletter's folder to your host. Waiting up to {seconds} s for {url}
  held: The day's limit is reached. The rest go by themselves when it allows, as scheduled issues do.
  scheduled: Issue {number} is scheduled for {when}. Later edits reach it only if you approve it again.
  sample_address:
    remedy: Give your site's own address.
  not_live:
    remedy: Nothing was mailed or posted. Check that the site's address shows the folder that Zary uploads to. If the host keeps an old copy for a while, wait and try again.
  not_pushed:
    remedy: Nothing was mailed or posted. Copy build/site from the newsletter's folder to your host, and try again.
  cannot_lift:
    remedy: Open the issue, untick "Draft", and try again.
  still_draft:
    remedy: Publish it when it is ready.
  not_approved:
    remedy: Publish it when it is ready.
  late:
    remedy: Publish it now, or call it off.
  left_over:
    remedy: If it should still go out, open the issue under Publish, and carry on.
  withdrawn:
    remedy: This folder may be an old copy that lacks the issue. Check also that the issue is not deleted or a draft, and the computer's clock. Go on only if you mean to take it down.
  edited:
    remedy: Try again.
  host_changed:
    remedy: Try again, for a new plan.
  raw_text:
    cause: readers would see stray marks here, so the issue was not published
    remedy: Mend what the remark under this line of the text points to.
  copy_lost:
    remedy: Schedule each such issue again.
  copy_damaged:
    remedy: Approve a plan again.
problem:
  other_alphabet:
    remedy: Save it as UTF-8, or choose its encoding under "Rarely needed" in Settings.
event:
  no_zone:
    remedy: Choose the club's time zone in Settings.
schedule:
  not_due:
    remedy: Wait for its time, or publish it now.
send:
  test_sent: The test letter is on its way to {address}.
  who_waits: 'Waiting until you decide about their letters, under Readers: {addresses}'
  see_status: Addresses and reasons are under Deliveries.
  advice:
    waiting: Decide under Readers, on the Letters tab.
    pending: You can carry on with the rest later.
    failed: The failed can be tried again.
    uncertain: The uncertain probably have the issue.
  draft:
    remedy: Publish it first.
  no_server:
    remedy: Connect the club's mail.
  no_sender:
    remedy: Give the club's address.
  no_unsubscribe:
    remedy: Give an address for leaving.
  no_password:
    remedy: Enter it in the mail settings.
  unreachable:
    remedy: Check the internet connection, and the server's name. Port 465 goes with SSL/TLS, and 587 with STARTTLS.
  quota:
    remedy: Wait a day, since trying sooner can extend the block, and then carry on. Limits in the mail settings prevent this.
  daily_limit:
    remedy: Carry on after {time}.
  server_down:
    remedy: Try again later.
  rejecting:
    remedy: The fault is unlikely to be theirs. Ask your mail provider, and then try the failed again under Deliveries.
  throttled:
    remedy: Allow fewer letters in a minute in the mail settings, and try again.
  needs_oauth:
    remedy: Enter a token under "Servers and limits" in the mail settings.
  only_oauth:
    remedy: Enter a token under "Servers and limits" in the mail settings.
  no_oauth:
    remedy: Forget the passwords under "This computer", and enter a password in place of the token.
  nobody:
    remedy: Add readers first.
  running:
    remedy: Wait for it to end.
  renumbered:
    remedy: Give it back its number. If it really is a new issue, try again and answer yes.
  replaced:
    remedy: Give this issue a new number. If it is the same issue, rewritten, try again and answer yes.
  inbox_unread:
    remedy: Mend what keeps it from being read, and try again.
  not_approved:
    remedy: Upload the corrections first.
  ledger_lost:
    remedy: 'Restore it from a backup, in Settings. If it is gone for good, bring the ledger up to date: no issue is announced twice.'
  ledger_behind:
    remedy: 'If you have the latest ledger somewhere, put it back. Otherwise bring this one up to date: no issue is announced twice.'
  ledger_behind_host:
    remedy: 'Publish from the latest folder. If it is gone, bring this ledger up to date: no issue is announced twice.'
  recovery:
    done: 'Mail and posts may go again. Readers found to have left meanwhile: {departed}.

      Requests in the mailbox will be read again. Look over the readers for those whom you added or removed yourself.'
  no_starttls:
    remedy: Try port 465 with SSL/TLS, or ask the mail provider.
  no_login:
    remedy: Clear the login if the server needs none, or ask the mail provider.
  login:
    remedy: Check the login and the password. Gmail, Yandex and Mail.ru take only an app password, which is made in the account's security settings. An OAuth 2 token may have expired.
  refused:
    remedy: Check that the club's address belongs to this account. Mend what the reply names before you try again.
inbox:
  outcome:
    answered: an answer to a poll or a contest; it is under Answers
    barred: asks to join, but was removed; you can subscribe them again under Readers
    no_join: asks to join, but the mail settings have no address for joining
  no_server:
    remedy: Tick "Read this mailbox" in the mail settings.
  unreachable:
    remedy: Check the internet connection, and the server's name. Port 993 goes with SSL/TLS, and 143 with STARTTLS.
  login:
    remedy: Check the login and the password, and that IMAP is switched on for the account. Gmail, Yandex and Mail.ru take only an app password.
  waiting:
    remedy: They go by themselves later, within the day's limit.
  no_letter:
    remedy: It has been dealt with already. Reload the page.
  not_a_choice:
    remedy: Reload the page, and choose again.
login:
  control_key:
    remedy: Copy it again, and paste it into the field.
  refused:
    remedy: Check the login and the password. Many providers want a separate password for programs.
  not_set:
    cause: there is nothing to test yet
    remedy: Fill in the form first.
mail:
  host:
    remedy: Give the name alone, such as smtp.club.example. The port has its own field.
  one_click:
    remedy: Untick "The link unsubscribes in one click".
  zero_limit:
    remedy: Give a larger number, or leave it empty for no limit.
  open_login:
    remedy: Choose SSL/TLS or STARTTLS, or clear the login.
  password:
    remedy: Delete it from that file, and enter it in the mail settings. If the file has been shared, change the password.
readers:
  unanswered:
    remedy: Choose the file again, and tick those who are meant.
  nobody_meant:
    remedy: Choose the file again. If a reader has several rows, tick them all.
roster:
  names_kept: A reader sees theirs only if an issue greets them by name. You can change it in the list.
  confirmed:
    remedy: If they have left since, remove them from the list.
import:
  number_taken:
    remedy: Give another number, such as {free}, under "If the files do not say".
  cannot_build:
    remedy: Change that place in the document, and try again.
  long_lead:
    remedy: If it is a column, give it a heading in the new issue.
  remote_picture:
    remedy: To show it, save it on your computer, and drop it into the issue.
  no_cover:
    remedy: Choose the cover under "Date, cover and more" in the issue.
  no_picture:
    remedy: Drop it into the issue.
  bad_picture:
    remedy: Save it as PNG or JPEG, and drop it into the issue.
  bad_date:
    remedy: Check the date under "Date, cover and more" in the issue.
  attachment:
    remedy: If the issue needs it, save it from the letter, and drop it into the issue.
  table:
    remedy: To make them easier to read on a phone, put them into a table with the Table button.
  tabs:
    remedy: Put them into a table with the Table button, or paste one from Word.
  maybe_heading:
    remedy: If it starts a column, make it a heading in the issue.
  maybe_term:
    remedy: If it is one, add it under Terms.
  maybe_roll:
    remedy: If it is, choose the dice under Insert in the issue.
  empty_tip:
    remedy: If it is a tip, add it under Tips.
  term_differs:
    remedy: To use this definition, copy it to the term under Terms.
  revised:
    remedy: If this is a new version, delete the old column from the issue first. If it is another column, give it another heading in the document.
  cannot_append:
    remedy: Bring back an earlier version of this list under "Versions and deleted", and try again.
telegram:
  no_token:
    remedy: Enter it in the Telegram settings.
  bad_token:
    remedy: Copy it again from @BotFather. It is a number, a colon and a long row of letters.
  unreachable:
    remedy: Nothing was posted. Try again later.
  refused:
    remedy: Check that {channel} is right, and that the bot is its administrator and may post.
  busy:
    remedy: Nothing was posted. Try again after that.
  uncertain:
    remedy: Look at the channel. If the post is not there, open the issue under Publish, and post again.
  channel:
    remedy: Give its name, such as @club, or a private channel's number, which starts with -100. The bot's token has its own field.
upload:
  address:
    remedy: Give only the server's name under Server, and only digits under Port.
  no_scheme:
    remedy: For a server, choose FTP or SFTP. For a folder, give its full path.
  no_user:
    remedy: Fill in the login.
  password_in_file:
    remedy: Enter the password in its own field.
  no_password:
    remedy: Enter it in the site settings.
  login:
    remedy: Check the login, and the password or the key.
  unknown_host:
    remedy: Compare it with the one that your hosting provider shows. "Test the host" lets you accept it.
  unknown_certificate:
    remedy: Use the server's name that your provider gives. Or, if your provider confirms the fingerprint {fingerprint}, accept it after "Test the host".
  changed_host:
    remedy: Someone may be posing as the server, so no password was sent. Ask your hosting provider whether the key has changed, and only then put the new fingerprint into the site settings.
  changed_certificate:
    cause: '{host} answered with another certificate than the accepted one: {fingerprint}'
    remedy: Someone may be posing as the server. Ask your hosting provider whether it was renewed, and only then put the new fingerprint into the site settings.
  other_certificate:
    remedy: Try again. If this comes back, someone may be posing as the server, so ask your hosting provider.
  no_endpoint:
    remedy: Fill in the endpoint and the region from your storage's instructions.
  no_key_id:
    remedy: Fill in the key's ID.
  failed:
    remedy: Check the site settings, the internet connection, and that there is room on the host. The next try carries on from here.
  foreign:
    remedy: If another site is there, give the newsletter a folder of its own. If the file is not needed, go on anyway, and Zary's takes its place.
  no_index:
    remedy: Nothing was mailed or posted. In the host's control panel, make index.html the front page of a folder; for a bucket, turn on website hosting. Then try again.
  scheme:
    remedy: Choose how the site is uploaded, and fill in that form.
  no_library:
    remedy: Zary can fetch it from the Python Package Index. This is needed only once.
