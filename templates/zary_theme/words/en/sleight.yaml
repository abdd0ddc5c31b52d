title: The sleight, step by step
step: Step {number}
spot: How to spot it
protect: How to protect yourself
down: a card face down
marked: '{card} (marked)'
legend: ▒ is a card that lies face down.
open: See it in motion

steps:
  cause: '"steps" must be a list of 1 to {limit} steps'
  remedy: 'Start each step with "- caption: …", and give it "cards" or "packets" on the next line.'
both:
  cause: a preset has steps of its own
  remedy: Remove either "preset" or "steps".
packet:
  cause: '"{value}" cannot be read as a packet of cards'
  remedy: 'Write cards as in "A♠* (K♦) x": a star after a card marks it, brackets turn it face down, and x is any card face down.'
crowded:
  cause: a step has room for {packets} packets of {cards} cards
  remedy: Show only the cards that matter.
long_label:
  cause: a packet's label is longer than {limit} letters
  remedy: Shorten it, and say the rest in the caption.
absent:
  cause: '{card} is not among these cards'
  remedy: Name a card that is, or add this one to "cards".
