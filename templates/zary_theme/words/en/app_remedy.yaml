# Remedies as the app says them, by the problem's code, where the usual ones speak of a terminal or of syntax.
problem:
  no_alt: Click the picture and say what it shows.
  no_picture: Remove it, and drop the picture into the text again.
  remote_picture: Save it on your computer, and drop it into the text.
  missing_key: Fill it in.
  no_tip: Click the block and choose the tips again.
  no_term: Add it under Terms, or remove it here.
  score_form: Click it, and choose the dice and the row.
  wrong_score: Click it, and the points will be filled in.
  empty_link: Put the cursor in the link, and press Ctrl+K.
  scheme: Put the cursor in the link, press Ctrl+K, and give a full address.
  no_issue_file: Put the cursor in the link, press Ctrl+K, and choose the issue from the list.
  no_page: Put the cursor in the link, press Ctrl+K, and give a full address or choose an issue.
  nested_block: Cut it, and paste it between two paragraphs.
  no_note: Remove the mark, and choose Footnote under Insert.
  number_twice: Give it another under "Date, cover and more".
  no_number: Give it one under "Date, cover and more".
  exists: Choose another folder or another name, or open the newsletter that is there.
  yaml: These lines were typed by hand. Undo that, or bring back an earlier version.
  expected_fields: These lines were typed by hand. Undo that, or bring back an earlier version.
  expected_list: These lines were typed by hand. Undo that, or bring back an earlier version.
  no_front_matter: These lines were typed by hand. Undo that, or bring back an earlier version.
  open_front_matter: These lines were typed by hand. Undo that, or bring back an earlier version.
  translated_key: These lines were typed by hand. Undo that, or bring back an earlier version.
  not_indented: These lines were typed by hand. Undo that, or bring back an earlier version.
  no_site: Bring the settings back under "Versions and deleted", or from a backup.
  stray_list: Move it out of the newsletter's folder. Settings, tips and terms have their own screens.
  foreign_file: Move it away. If it is left from an old copy of the site, delete the whole folder "build".
picture:
  no_alt: Click the picture and say what it shows.
attachment:
  missing: Remove the link, and drop the file into the text again.
  type: Save it as a PDF, or as a Word or Excel file.
  in_git: 'Move it out of the newsletter''s folder, and tell whoever set up git for the club: its history may keep the file.'
issue:
  empty_part: Click below it and write.
  undated_correction: Give the day under "Date, cover and more".
  empty_draft: Tick or untick "Draft" under "Date, cover and more".
  empty_publish_at: Give a day and a time under "Date, cover and more".
schedule:
  no_timezone: Choose the club's time zone in Settings.
  moment: Give a day and a time under "Date, cover and more".
raw:
  stray_emphasis: Remove the asterisks, select the words, and press Ctrl+B or Ctrl+I.
  stray_link: Remove the brackets, select the words, and press Ctrl+K.
  stray_table: Make it with the Table button, or paste it from Excel.
  raw_html: Remove it, and use the buttons above the text.
  strikethrough: Remove the signs, select the words, and press the button for striking out.
  false_fence: Remove these lines, and choose the block under Insert.
  stops_send: Open the issue, and mend the line as it says there.
  left_as_code: If you meant the block, remove these lines, and choose it under Insert.
settings:
  colour: Choose the club's colour again.
  encoding: Choose one under "Rarely needed".
  timezone: Choose one from the list.
  menu: Under "Your own menu", choose a page from the list, or give a link that starts with https://.
  no_label: Give it a name under "Your own menu".
cards:
  long_trick: Leave only this trick's cards on the table, and give the reader's to their hand.
  long_hand: Take some cards out of the reader's hand.
  no_such_deal: Have that player follow suit or trump, or change the reader's hand.
  players: Give each player a name and a card.
  empty_hand: Give the reader at least one card.
chart:
  no_numbers: Put the names in the first column and the numbers to their right, or do without the chart.
  many_bars: Shorten the table, or choose a chart of lines.
deal:
  all_pass_declarer: 'In all-pass nobody declares, so choose a contract or no declarer.'
  three_hands: Deal cards to all three, on the tab "Cards".
  unequal: Deal all three the same number of cards, ten at most.
  discard_without_declarer: Choose who plays what, or take the discard back. In all-pass nobody discards.
  discard_without_talon: Deal the talon, or give the hand as it was after the discard.
  no_discard: Tap two cards on the tab "Discard".
  wrong_lead: The player on the dealer's left bids and leads first. Choose another dealer, or another to lead.
  all_pass_value: Show all-pass as a "Deal" with its play, and with no number of tricks.
  side: Choose the declarer, the defence or one of the players.
  own_hidden: Leave that hand face up, or have the reader play for another.
  no_problem: Set as the "Goal" the declarer's tricks that are being fought for.
  bidding:
    who_begins: Choose who deals.
  gives_away: '{better} is right. If you mean to show a mistake, open the deal, tap this card in the play, and choose the mark "?".'
  line_fails: The play of a problem is its solution. {better} is right. Describe a false trail in words.
  unknown_hand: Give this player's cards, and mark the hand as hidden to keep it from the reader.
  wrong_tricks: Correct the number of tricks, or check the cards and who leads.
  unsolvable: Check the cards and the lead, or set another goal or side.
event:
  twice: Give the day, the start and the end once each.
  backwards: Correct the "End", or leave it empty.
  no_day: Give its day.
  no_start: Give the hour at which it starts.
game:
  players: Give their names, or their number.
odds:
  wrong: Click it and save it, and the figure will be filled in.
  claim: Click it and save it, and the figure will be filled in.
  chance: Choose the row, and any dice that are held.
  split: Give how many each of the two hands has, at most ten, such as 3-1.
  talon: Give the number of cards that would help.
pulka:
  no_calls: Say who whisted and who passed. If a game of ten is only checked at your club, choose that among the house rules.
  on_himself: Leave 0 there.
  nothing_written: Take down a deal, paste a link, or choose the tab "From a finished sheet".
  deals_and_totals: Keep either the deals or the totals.
  row: Give a number for each player.
  too_many: Give the totals in their place, on the tab "From a finished sheet".
  half_whist: Half-whist is for a game of six or seven, by the second defender after the first has passed. See that the players are named clockwise.
  all_pass_tricks: Give each player's tricks.
  players: Name them clockwise.
  rows: Fill in what each player wrote on each of the others.
season:
  no_points: Give both, or remove the row.
  no_evenings: Name this season in a pulka or in results, in this issue or an earlier one. Other issues count once they are out.
sleight:
  steps: Add a step, with its cards and its caption.
  both: Keep either the ready sleight or your own steps.
  long_label: Shorten it, and say the rest in the step's caption.
  absent: Choose one of them, or add this one to the step's cards.
table:
  both: Keep either the cells or the file.
  empty: Paste the cells, or choose a file.
  which_sheet: Name one of them in the table's form.
quiz:
  both: Choose one of the tabs of the question.
  count: Add or remove options.
  none_right: Tick the right one, or choose the tab "Poll".
  poll_on_page: Move it to an issue, or tick the right option.
  misplaced: Move it, or have the answer at once, below the question.
  not_later: Choose a later issue, or have the answer at once, below the question.
  no_address: Give the club's mail address in Settings.
  none_promised: Choose this issue for the answer of an earlier question or problem, or remove this block.
  none_from: Choose an issue that promises one ({known}), or none to print all the answers.
  answered_above: Remove this block, or choose an issue in each.
  no_such_issue: Click the contest, and name the issue that will print its answer.
  not_printed: Choose "Contest answers" in the Insert menu. Otherwise the solution opens only on the old page.
  answers_on_page: Move it to the issue for which the answer is promised.
notation:
  dice_count: Tap the faces until there are five.
