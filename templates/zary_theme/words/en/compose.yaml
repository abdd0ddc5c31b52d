# The forms in which the app inserts and changes blocks.
preview: As a reader will see it
no_preview: Fill in the fields, and it will appear here.
no_fields: There is nothing to fill in.
anyway: Keep it as it is, and finish later
leave: Close without saving your changes?
heading: Title
name: Name or label
player: Player
add: Add
remove: Remove
up: Move up
clear: Clear
find: Find
attach: Or a file…
nothing_to_choose: There is nothing to choose from yet.
no_trump: No trumps
first_roll: first roll
tools: Formatting
odds: Odds
bold: Bold (Ctrl+B)
italic: Italic (Ctrl+I)
link: Link (Ctrl+K)
add_die: Tap the faces
remove_die: Remove the {face}
pack: The pack
show_pack: Choose cards
hide_pack: Put the pack away
remove_card: "Remove: {card}"
add_back: A face-down card
mark: "Highlight: {card}"
turn: "Face down: {card}"
dialogue:
  add: Add a line
  speaker: Who speaks
  words: Words
  hint: A line with no name is narration
table:
  hint: The first row has the headings. A table from Excel can be pasted into any cell
  cell: Row {row}, column {column}
  row: Row
  column: Column
  remove_row: Remove row {n}
  remove_column: Remove column {n}
undo: Step back
deal:
  stage: {cards: Cards, bidding: Bidding, discard: Discard, play: Play, words: Words and look}
  name: Name of player {n}
  rename: A name can be typed here
  deal_here: Deal here
  dealing_here: Dealing here
  cards_hint: Tap the cards in the pack. Once two hands and the talon are dealt, the third hand fills itself. A tap on a card in a hand puts it back. For an ending, give everyone the same smaller number.
  letter: Or paste a deal from a reader’s letter
  take: Take it
  no_deal:
    cause: there is no deal in this, or it is cut short
    remedy: Copy the whole record of the deal from the letter, and paste it here.
  dealer: Who deals
  fourth: Fourth
  declarer: Who declares
  lead: Who leads
  ask:
    bid: "{name} to call"
    declare: What does {name} declare?
    answer: Does {name} whist?
    over: The bidding is over
    discard: What does {name} discard?
  uncall: Take the last call back
  no_bidding: No bidding
  with_bidding: Record the bidding
  discard_hint: The talon is in the hand. Tap two cards.
  to_play: "{name} to play"
  played_out: All the cards are played
  worth: The number under a card is how many tricks {name} takes if everyone plays perfectly from there. The best cards are marked in gold.
  comment: "Comment: {card}"
  comment_hint: Tap a card that was played, to comment on it or to play on from there.
  mark: Mark
  no_mark: no mark
  cut: Play again from this card
  drop_rest: Erase the play from there on
  needs:
    cards: First give everyone the same number of cards. The talon has two cards or none.
    discard: The discard comes first.
    contract: First say who plays what, and who leads.
  side: {declarer: The declarer, defence: The defence}
pulka:
  mode: {deals: Deal by deal, totals: From a finished sheet, keeper: A blank sheet}
  keeper: Readers get a blank sheet, on which they can keep their own score.
  link: The link to a sheet that was kept on the site
  take: Take it
  players: The players, clockwise
  four: Add a fourth player
  three: Remove the fourth player
  other_dealer: Another dealer
  leave_deal: Leave it as it is
  correct: Correct deal {n}
  delete: Delete deal {n}
  whists_on: "Whists on {name}"
  bad_link:
    cause: this link has no sheet, or is cut short
    remedy: Open the sheet on the site, copy its link, and paste all of it here.
  empty:
    cause: nothing is written on the sheet yet
    remedy: Take down a deal, paste a link, or choose the tab "From a finished sheet".
answer_here: At once, below the question
answer_in: In issue {number}
quiz:
  mode: {question: Question with options, poll: Poll, dice: Dice problem}
  about:
    question: A reader picks an option and learns whether it is right. The buttons above a field insert dice, cards or a hand.
    poll: No answer is right. Readers vote by mail, and Zary counts the votes.
    dice: A reader decides what to hold or where to score the roll, and the advisor marks the choice.
  add: Add an option
  explain: Explanation
  none_right:
    cause: no option is marked as right
    remedy: Tick the right one, or choose the tab “Poll”.
