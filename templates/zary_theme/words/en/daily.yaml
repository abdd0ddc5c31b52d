week: This week's problems
weekdays: Mon Tue Wed Thu Fri Sat Sun
day_solved: "{done} of {all} solved"
streak: "Days in a row: {n}"
no_streak: Solve one a day. They get harder until Sunday.
extra: An extra one
ending:
  title: Preferans
  question: Just one lead reaches the goal. Which?
  dealing: Dealing…
  trumps: "Trumps: {suit}\_{sign}"
  misere: Misère
  another: Another deal
roll:
  title: Dice
  question: Which dice would you hold?
  rolling: Rolling…
  chosen: "You chose “{hold}”. {verdict}"
  another: Another roll
needs_script: Your browser makes the problem of the day, and needs JavaScript for it. The questions in the issues work without it.
printed: This ending changes with each issue.
printed_key: "The lead:"
archive: From the issues
latest: From the latest issues
whole_year: Problems and questions
tried: Not solved yet
