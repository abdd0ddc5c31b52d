title: {en: Club dice, ru: Клубные кости}
rows:
  - {id: ones, name: {en: Ones, ru: Единицы}, face: 1}
  - {id: twos, name: {en: Twos, ru: Двойки}, face: 2}
  - {id: threes, name: {en: Threes, ru: Тройки}, face: 3}
  - {id: fours, name: {en: Fours, ru: Четвёрки}, face: 4}
  - {id: fives, name: {en: Fives, ru: Пятёрки}, face: 5}
  - {id: sixes, name: {en: Sixes, ru: Шестёрки}, face: 6}
  - {id: four_of_a_kind, name: {en: Four of a kind, ru: Каре}, groups: [4], points: sum}
  - {id: full_house, name: {en: Full house, ru: Фулхауз}, groups: [3, 2], points: sum}
  - {id: short_straight, name: {en: Short straight, ru: Короткий стрит}, run: 4, points: 25}
  - {id: long_straight, name: {en: Long straight, ru: Длинный стрит}, run: 5, points: 30}
  - {id: poker, name: {en: Poker, ru: Покер}, groups: [5], points: 50}
  - {id: chance, name: {en: Chance, ru: Любая}, points: sum}
