decimal: "{whole}.{tenths}"
strain:
  spades: with spades as trumps
  clubs: with clubs as trumps
  diamonds: with diamonds as trumps
  hearts: with hearts as trumps
  no_trump: without trumps

hint:
  bid:
    worth: With an average talon this hand is worth about {tricks} tricks {strain}.
    go: That is enough to try for {call}, and the lowest bid keeps the most games open.
    hold: That is enough to try for {call}, and the earlier hand need not raise.
    too_weak: That is too little for {call}, the lowest game there that the bidding allows.
    none_left: No bid is left for you to make.
    misere: Your cards are so low that most talons leave little or nothing to catch.
  discard:
    game: This leaves the best hand for {call}, worth about {tricks} tricks.
    misere_safe: After this discard you can play under any lead.
    misere_risky: No discard is quite safe, and this one leaves the least to catch.
  contract:
    worth: The hand is worth about {tricks} tricks {strain}.
    best: At this table's prices, this contract does best on average.
    bound: The bidding allows no lower game there, and this one should cost the least.
  whist:
    duty: "The defence owes {n}\_trick, and your cards promise it about {tricks}.|The defence owes {n}\_tricks, and your cards promise it about {tricks}."
    whist: On average the whists are worth more than the risk of falling short.
    pass: On average a whist would bring less than a pass.
    half_whist: A half-whist is written without play, and on average brings more than a whist.
    second_whist: About {tricks} of them are your own, which is enough to whist as well.
    second_pass: About {tricks} of them are your own, so it pays to leave the whist to your partner.
  open: In open play you see both defending hands, and the two never work against each other.
  claim:
    game: All your cards are winners, however the others lie.
    misere: You cannot be made to take another trick, however the cards lie.
  card:
    only: No other card may be played.
    equal: The cards that you may play are all equal, since no card in play comes between them.
    draw_trumps: Lead trumps, to draw those of the defence.
    run_trumps: Nobody else has a trump, so this one wins and makes the defence discard.
    lead_trump: A trump lead gives nothing away in the other suits.
    force_ruff: The declarer has none of this suit, so he must spend a trump if he has one.
    cash: No other hand has a higher card of this suit.
    develop: Drive out the higher cards of this suit, so that yours may win later.
    give_lead: Give the lead away with your only card of this suit.
    through: "Lead through the declarer: he must play before your partner does."
    up_to: The declarer plays last to this trick, and this lead should give him the least.
    ruff: You have none of the suit, so you must trump, and this trump beats what is on the table.
    overtake: The trick is the defence's either way, and this card gives you the lead.
    before_last: Play over your partner's card, so that the declarer cannot win cheaply.
    beat_declarer: This card beats the declarer's, so the trick goes to the defence.
    take: This card takes the trick.
    cover: Beat the card that was led, so that the last hand cannot win cheaply.
    must_trump: You must play a trump, though this one does not win.
    throw: You cannot follow suit, so throw the card that you need least.
    partners: Your partner's card is the best so far, and there is no need to beat it.
    hold_up: You could play higher, but keep that card for later.
    cannot_beat: None of your cards beats the best one on the table.
    catch: Work towards a trick in which both defenders can play under the declarer.
    catch_void: The declarer has none of this suit and will discard, but the defence keeps the lead.
    take_now: This card wins the trick, and once it is gone it cannot win another.
    exit: Try to give the lead away, since someone may hold a higher card of this suit.
    shed: You cannot follow suit, so get rid of the card that is most in your way.
    under_declarer: Play under the declarer's card, to leave him the trick.
    before_declarer: The declarer has yet to play, and this card leaves the best hope of catching him.
    past_declarer: The declarer does not win this trick, so play the card that the defence needs least.
    duck: This card goes under one that is on the table, so it cannot win.
    may_be_covered: Someone after you may hold a higher card, so the trick may yet be his.
  proof:
    exact: "With the best play on both sides, the declarer ends with {n}\_trick.|With the best play on both sides, the declarer ends with {n}\_tricks."
    first_lead: Before any other card is seen, such an ace is the lead that least often costs a trick.
    rough: This is a judgement, since there are too many lines to try them all.
    best: "It did best in {n}\_likely layout of the unseen cards.|It did best over {n}\_likely layouts of the unseen cards."
    as_good: "No card did better in {n}\_likely layout of the unseen cards.|No card did better over {n}\_likely layouts of the unseen cards."
    no_difference: "The choice made no difference in {n}\_likely layout of the unseen cards.|The choice made no difference in {n}\_likely layouts of the unseen cards."

review:
  value: "With open cards and the best play, the declarer takes {n}\_trick.|With open cards and the best play, the declarer takes {n}\_tricks."
  clean: No card cost a trick.
  unplayed: The deal was not played out, so there are no cards to review.
  all_pass: In all-pass each plays for himself, so no card can be proved the best.
  slip: "Trick {trick}: {card} cost {n}\_trick, and {better} was better.|Trick {trick}: {card} cost {n}\_tricks, and {better} was better."
  in_sight: All the cards were in sight.
  could_know: The cards in sight pointed to it.
  could_not_know: "That could not be known: on the cards in sight, the choice was sound."
