title: {en: Yacht, ru: Яхта}
rows:
  - {id: ones, name: {en: Ones, ru: Единицы}, face: 1}
  - {id: twos, name: {en: Twos, ru: Двойки}, face: 2}
  - {id: threes, name: {en: Threes, ru: Тройки}, face: 3}
  - {id: fours, name: {en: Fours, ru: Четвёрки}, face: 4}
  - {id: fives, name: {en: Fives, ru: Пятёрки}, face: 5}
  - {id: sixes, name: {en: Sixes, ru: Шестёрки}, face: 6}
  - {id: full_house, name: {en: Full house, ru: Фулхауз}, groups: [3, 2], points: sum}
  - {id: four_of_a_kind, name: {en: Four of a kind, ru: Каре}, groups: [4], points: matched}
  - {id: little_straight, name: {en: Little straight, ru: Малый стрит}, run: [1, 2, 3, 4, 5], points: 30}
  - {id: big_straight, name: {en: Big straight, ru: Большой стрит}, run: [2, 3, 4, 5, 6], points: 30}
  - {id: chance, name: {en: Chance, ru: Любая}, points: sum}
  - {id: yacht, name: {en: Yacht, ru: Яхта}, groups: [5], points: 50}
