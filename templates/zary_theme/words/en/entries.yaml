# The tips and the terms in the app.
tips:
  title: Tips
  about: Tips go by their numbers, and a new issue takes the next in turn. The arrows reorder those that are not printed. Only those after the last printed one can be deleted, or the numbers would shift.
  none: There are no tips yet.
  add: New tip
  new: New tip {number}
  one: Tip {number}
  up: 'Move up: {name}'
  down: 'Move down: {name}'
  unused: not printed
  fields:
    title: {label: Tip, hint: In one sentence}
    text: {label: Explanation}
glossary:
  title: Terms
  about: A term becomes a link with its definition where a column first uses it. You can also make a word a term from within an issue.
  none: There are no terms yet.
  add: New term
  new: New term
  one: Term
  found_as: "Found in a text as: {forms}"
  fields:
    term: {label: Term, hint: As a dictionary would have it}
    game: {label: Game, hint: It may be left out}
    definition: {label: Definition, hint: 'One phrase, with a small first letter'}
    forms: {label: Your own forms of the word, hint: 'With commas, if Zary has them wrong. They replace all others'}
remove: "Delete: {name}"
confirm: Delete “{name}”?
removed: Deleted. The list as it was is under "Versions and deleted".
unreadable:
  cause: this list has an entry that cannot be read
  remedy: Open the file and correct it as the note there says, or restore an earlier version.
tip_in_use:
  cause: a text has tip {number}, and deleting would shift the numbers
  remedy: Rewrite the tip that you do not want, instead of deleting it.
term_twice:
  cause: this term is there already
  remedy: Change the earlier one under “Terms”, or give this one another game.
