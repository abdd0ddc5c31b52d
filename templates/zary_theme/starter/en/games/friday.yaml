# A house game. A block plays it with "game: friday", and the whole site with "dice: friday" in
# site.yaml. Change the rows, and the odds, the calculator and the advisor follow.
title: Friday dice
rows:
  - {id: fours, name: Fours, face: 4}
  - {id: fives, name: Fives, face: 5}
  - {id: sixes, name: Sixes, face: 6}
  - {id: two_pairs, name: Two pairs, groups: [2, 2], points: matched}
  - {id: four_of_a_kind, name: Four of a kind, groups: [4], points: sum}
  - {id: full_house, name: Full house, groups: [3, 2], points: sum, plus: 5}
  - {id: straight, name: Straight, run: 5, points: 30, first_roll: double}
  - {id: poker, name: Poker, groups: [5], points: 50}
  - {id: chance, name: Chance, points: sum}
bonus: {at: 45, points: 25}
