no_trump: NT
name: {misere: misère, all_pass: all-pass, pass: pass, hold: hold, whist: whist, half_whist: half-whist}
level: {6: six, 7: seven, 8: eight, 9: nine, 10: ten}
strain: {spades: spades, clubs: clubs, diamonds: diamonds, hearts: hearts, no_trump: no trumps}

unknown_contract:
  cause: '"{contract}" is not a contract'
  remedy: "Write a number from 6 to 10 and a suit, as in 6♠, 6s or 7NT; or misere, or all-pass."
unknown_call:
  cause: '"{call}" is not a call'
  remedy: "Calls are written like this: 6♠, 6s, 7NT, misere, pass, hold, whist, half-whist."
