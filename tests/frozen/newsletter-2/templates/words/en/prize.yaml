title: Sharing the prize
odd:
  cause: two winners cannot share {prize}
  remedy: Make the prize an even number.
