"""What is known about the dice game from outside Zary's code."""

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
SCORING_ROLLS = dict.fromkeys(UPPER, 6**5 - 5**5) | {
    "four_of_a_kind": 156,
    "full_house": 300,
    "short_straight": 1200,
    "long_straight": 240,
    "poker": 6,
    "chance": 7776,
}
SHEET = list(SCORING_ROLLS)
POINTS_OF_12346 = dict(zip(SHEET, [1, 2, 3, 4, 0, 6, 0, 0, 25, 0, 0, 16], strict=True))

# Each of five dice has three tries at the face.
MEAN_ALONE = {row: face * 5 * (1 - (5 / 6) ** 3) for face, row in enumerate(UPPER, 1)} | {
    "four_of_a_kind": 5.611263,
    "full_house": 6.965727,
    "short_straight": 15.386058,
    "long_straight": 7.832851,
    "poker": 2.301432,
    "chance": 23.333333,
}
FRESH_SHEET = 185.971693
BEST_FOR_12346 = {
    0: [("short_straight", 181.6681), ("ones", 178.4916)],
    2: [([1, 2, 3, 4], 184.6987), ([2, 3, 4], 184.1296)],
}

# The first two with a bonus, and Yahtzee's variants, equal published figures.
FRESH_SHEETS = {
    "club": FRESH_SHEET,
    "yacht": 166.955068,
    "yatzy": 248.439989,
    "yahtzee": 254.587729,
}
YAHTZEE_BY_JOKER = {"free": 254.589610, "none": 245.870775}
THURSDAY = """\
title: Thursday dice
rows:
  - {id: fives, name: Fives, face: 5}
  - {id: sixes, name: Sixes, face: 6}
  - {id: two_pairs, name: Two pairs, groups: [2, 2], points: matched, plus: 10}
  - {id: house, name: Full house, groups: [3, 2], points: sum, five_alike: true}
  - {id: short, name: Short straight, run: 4, points: 25, first_roll: double}
  - {id: high, name: High straight, run: [2, 3, 4, 5, 6], points: 30, first_roll: 5}
  - {id: chance, name: Chance, points: sum}
bonus: {at: 33, points: 20}
"""
THURSDAYS_SHEET = 159.011726
# Small enough to solve in a moment, yet with a bonus, a joker, and a table in several pieces.
JOKERS = """\
title: Jokers
rows:
  - {id: threes, face: 3}
  - {id: fours, face: 4}
  - {id: fives, face: 5}
  - {id: sixes, face: 6}
  - {id: pair, groups: [2], points: matched}
  - {id: full_house, groups: [3, 2], points: 25}
  - {id: straight, run: 5, points: 40, first_roll: double}
  - {id: poker, groups: [5], points: 50}
  - {id: chance, points: sum}
bonus: {at: 54, points: 35}
joker: forced
"""
