kind: {question: Question, poll: Poll, contest: Contest, problem: Problem}
letters: ABCDEFGHIJKLMNOPQRST
right: Right!
wrong: No.
right_answer: The right answer
is_right: right
is_wrong: wrong
solved: Solved
analysis: Explanation
what_to_hold: What would you hold?
where_to_record: Which row would you take?
hold_die: Hold the {face}
hold_all: Keep all five
nothing: nothing
tap_dice: Tap the dice that you would hold.
pick_hold: "Tap what you would hold:"
check: Check
best: That is the best play, with a mean of {value}.
gives_up: On average it gives up {loss} to the best play. Its mean is {value}.
try_on_site: Try it on the site
most_tricks: You play for {names}. Take as many tricks as you can.
choose: Choose
send: Send
send_solution: Send a solution
topic: Issue {issue}, question {number}
promised: "The answer will be in No.\_{number}."
answered: "The contest is over. Its answer is in No.\_{number}."
counted: "The poll is over. Its result is in No.\_{number}."
answer_to: "Answer to the contest in No.\_{number}"
answers_heading: Contest answers
by_mail: Your choice opens a ready letter. Send it from the address at which you get the newsletter. Your latest answer counts.
by_mail_in_words: Write from the address at which you get the newsletter, and leave the subject as it is. Your latest answer counts.
no_program: No letter opens?
by_hand:
  address: Write to
  subject: The subject must be
  letter: Put the letter of your choice on the first line.
  dice: Put the dice that you hold on the first line, or 0 for none.
  words: Put your solution in the letter.
tally:
  no_questions: Issue {number} has no poll and no contest.
  count: "{n} answer counts.|{n} answers count."
  late: "Too late, as the solution or the result was already out:"
  unplaced: "To a question that is no longer in the issue:"
course:
  title: Course
  lessons: "{n} lesson|{n} lessons"
  lesson_of: Course · lesson {number}
  start: Start here
  go_on: Continue
  whole: All lessons
  from_start: This course from its first lesson
  earlier: ← Lesson {number}
  onward: Lesson {number} →
  mark_read: I have read this lesson
  read: Read
  solved: Solved {done} of {all}
  progress: You have read {done} of {all}. Your marks stay in this browser.

both:
  cause: this quiz has both options and dice
  remedy: Keep "options" for a question of your own, or "dice" and "rolls_left" for the advisor to mark.
count:
  cause: a quiz takes from 2 to {limit} options
  remedy: 'Write each on a line of its own below "options:", such as "  - {{text: Pass, right: true}}".'
option_twice:
  cause: the option "{text}" is there twice
  remedy: Remove one, or reword it.
none_right:
  cause: this quiz has an answer, but no option is marked as right
  remedy: 'Add "right: true" to an option. For a poll, remove "why", "solution" and "answer_in".'
poll_on_page:
  cause: a poll can stand only in an issue, under which its votes are filed
  remedy: 'Move it to an issue, or mark an option with "right: true".'
no_poll:
  cause: '"{poll}" is no poll of an earlier issue'
  remedy: Name the issue and the poll's place among its polls and contests, such as 6-1, or insert the result anew.
misplaced:
  cause: a contest can stand only in an issue, and not within another block
  remedy: Move it there, or remove "answer_in".
not_later:
  cause: '"answer_in" needs the number of a later issue'
  remedy: 'Write "answer_in: {number}", or remove the line to print the answer here.'
footnote:
  cause: a contest is printed again in a later issue, so it cannot have a footnote
  remedy: Put these words in the text itself.
no_address:
  cause: the club has no address, so readers cannot answer this
  remedy: 'In site.yaml, write "from:" and the club''s address under "mail:".'
no_such_issue:
  cause: the answer is promised for issue {number}, but later issues are out and that one does not exist
  remedy: Change "answer_in" to the issue that will print it.
not_printed:
  cause: issue {issue} promised an answer for this issue ({asked}), and it is not printed here
  remedy: Add an "answers" block, or change "answer_in" there. Otherwise the solution opens only on the old page.
answers_on_page:
  cause: '"answers" can stand only in an issue'
  remedy: Move it to the issue that "answer_in" names.
none_promised:
  cause: no published contest has promised its answer for this issue
  remedy: 'Write "answer_in: {number}" in the earlier issue''s quiz or problem, or remove this block.'
none_from:
  cause: issue {issue} has promised no answer for this issue
  remedy: 'Name one that has ({known}), or remove this line to print them all.'
answered_above:
  cause: these answers are already printed above
  remedy: 'Remove this block, or give each block its own "issue:".'
