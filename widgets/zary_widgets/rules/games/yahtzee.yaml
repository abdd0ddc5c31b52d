title: {en: Yahtzee, ru: Яцзы}
rows:
  - {id: ones, name: {en: Ones, ru: Единицы}, face: 1}
  - {id: twos, name: {en: Twos, ru: Двойки}, face: 2}
  - {id: threes, name: {en: Threes, ru: Тройки}, face: 3}
  - {id: fours, name: {en: Fours, ru: Четвёрки}, face: 4}
  - {id: fives, name: {en: Fives, ru: Пятёрки}, face: 5}
  - {id: sixes, name: {en: Sixes, ru: Шестёрки}, face: 6}
  - {id: three_of_a_kind, name: {en: Three of a kind, ru: Сет}, groups: [3], points: sum}
  - {id: four_of_a_kind, name: {en: Four of a kind, ru: Каре}, groups: [4], points: sum}
  - {id: full_house, name: {en: Full house, ru: Фулхауз}, groups: [3, 2], points: 25}
  - {id: small_straight, name: {en: Small straight, ru: Малый стрит}, run: 4, points: 30}
  - {id: large_straight, name: {en: Large straight, ru: Большой стрит}, run: 5, points: 40}
  - {id: yahtzee, name: {en: Yahtzee, ru: Яцзы}, groups: [5], points: 50}
  - {id: chance, name: {en: Chance, ru: Любая}, points: sum}
bonus: {at: 63, points: 35}
joker: forced
