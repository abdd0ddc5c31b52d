title: Preferans against the computer
invitation: A whole game for three. Ask for a hint at any move, and get a review after each deal.
play: Take a seat
welcome:
  title: Shall we play?
  start: Deal the cards
  rules: "Rules: {rules}"
  needs_script: The game needs JavaScript. Turn it on, or open this page in another browser.
you: "{name} (you)"
deals: deals
deal: Deal
trick: Cards on the table
higher: Higher
discard: Discard
skip: Skip to the result
result: The deal's result
study: Review
next_deal: Next deal
legend: The figure on a card is the declarer's tricks after it.
leave: The result
resume: Play on from here
kept: The present game stays under “Past games”.
letter: Send by mail
share: Share
tool: {hint: Hint, sheet: Sheet, more: More}
menu:
  new: New game
  replay: Replay the deal
  to-friend: Send the cards to a friend
  to-editor: Send the deal to the editor
  past: Past games
  close: Back to the table
habit:
  by_hand: Let me play even a forced card
  quick: Play faster
link:
  title: Someone has sent you cards
  question: Begin a new game with them?
  accept: Play these cards
  damaged: The link is damaged, or comes from a newer version. Your own game is untouched.
primer:
  title: How to play
  aim: Each player gets ten cards, and two lie in the talon. A game that is made goes in the pool, penalties in the mountain, and the defence's tricks in the whists. Once the pool is full, all is turned into whists, and whoever has most wins.
  bidding: A bid promises six to ten tricks, and names the trumps. The suits rise from spades through clubs, diamonds and hearts to no trumps. The highest bidder takes the talon, discards two cards, and declares a game no lower than the bid.
  whist: The other two whist or pass. A whister promises that the defence will take four tricks against a six, two against a seven, and one against any higher game. A lone whister may lay both hands open and play them. After a pass on a six or a seven, a half-whist writes half of those tricks with no play.
  play: Follow suit, and if you cannot, play a trump. The highest trump takes the trick, or else the highest card of the suit that was led. Its owner leads next.
  misere: Misère is a promise to take no trick. If all three pass, each tries to take as few as possible.
  table: Tap a card to play it. On a keyboard, choose with the arrows and press Enter. Any move can be undone, and the game is kept in this browser.

say:
  dealt: "{name} deals. Your cards: {cards}."
  called: "{name}: {call}."
  declared: "{name} plays {call}."
  talon: "{name} takes the talon: {cards}."
  discarded: "{name} discards two cards."
  all_pass: It is all-pass.
  claims: "{name} shows the cards, and takes the rest."
  ducks: "{name} shows the cards, and will take no more tricks."
  bidding: "Bidding: {calls}."
  pile: {talon: "Talon: {cards}.", discard: "Discard: {cards}."}
  unseen: "Held or discarded:"
  standing: "Score: {results}."
  summary: "{title}, deal {n}: {results}"
  thinking: Thinking…
  hint: "Hint: {move}."
  reviewing: Looking for cards that cost a trick…
  move:
    open: open cards
    closed: closed cards
    claim: claim the ending
    playing: play {cards}
    discarding: discard {cards}
  ask:
    bidding: Your call
    discarding: The talon is yours. Pick two to discard
    declaring: Declare your game
    whisting: "{name} plays {call}. Do you whist?"
    opening: You whist alone. How will you play?
    playing: Your turn
    partner: "Your turn, for your partner: {name}"
  wait:
    bidding: "{name} to call…"
    discarding: "{name} takes the talon…"
    declaring: "{name} is declaring…"
    whisting: "{name} to whist or pass…"
    opening: "{name} chooses open or closed play…"
    playing: "{name} to play…"
    playing_for_you: "{name} plays for you…"
    forced: Your only card plays itself
  step:
    begun: new game
    adopted: cards from a link
    dealt: deal {n}
    replayed: replaying
    resumed: playing on
  slip:
    own: "{name} (you)."
    other: "{name}."
  study:
    turn: "{name} to play: try any card."
    end: All the cards are played.
  end:
    won: The pool is closed. You win!
    lost: The pool is closed. {name} wins.
    drawn: The pool is closed. First place is shared.
  friend:
    subject: Play my cards
    about: Whoever opens this link gets the same cards and the same opponents, and sees nothing of your play.
  editor:
    subject: A deal for the newsletter
    about: This is a ready block for an issue. Send it to the editor with a few words of your own.
