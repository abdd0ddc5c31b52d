title: {en: Yatzy, ru: Йетци}
rows:
  - {id: ones, name: {en: Ones, ru: Единицы}, face: 1}
  - {id: twos, name: {en: Twos, ru: Двойки}, face: 2}
  - {id: threes, name: {en: Threes, ru: Тройки}, face: 3}
  - {id: fours, name: {en: Fours, ru: Четвёрки}, face: 4}
  - {id: fives, name: {en: Fives, ru: Пятёрки}, face: 5}
  - {id: sixes, name: {en: Sixes, ru: Шестёрки}, face: 6}
  - {id: pair, name: {en: One pair, ru: Пара}, groups: [2], points: matched}
  - {id: two_pairs, name: {en: Two pairs, ru: Две пары}, groups: [2, 2], points: matched}
  - {id: three_of_a_kind, name: {en: Three of a kind, ru: Сет}, groups: [3], points: matched}
  - {id: four_of_a_kind, name: {en: Four of a kind, ru: Каре}, groups: [4], points: matched}
  - {id: small_straight, name: {en: Small straight, ru: Малый стрит}, run: [1, 2, 3, 4, 5], points: 15}
  - {id: large_straight, name: {en: Large straight, ru: Большой стрит}, run: [2, 3, 4, 5, 6], points: 20}
  - {id: full_house, name: {en: Full house, ru: Фулхауз}, groups: [3, 2], points: sum}
  - {id: chance, name: {en: Chance, ru: Любая}, points: sum}
  - {id: yatzy, name: {en: Yatzy, ru: Йетци}, groups: [5], points: 50}
bonus: {at: 63, points: 50}
