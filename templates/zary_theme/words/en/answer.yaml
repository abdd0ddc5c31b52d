title: Answer
all: Answers
below: "See no.\_{number} at the foot of this letter"
back: Back to the question
text_below: "[{title}: see no.\_{number} under “Answers” at the foot of this letter]"
text_above: "[No.\_{number}] {title}"
