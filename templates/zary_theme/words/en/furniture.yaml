callout: {note: Note, tip: Tip, important: Important, warning: Warning, caution: Caution}
with_subject: '{address} (subject: “{subject}”)'
video:
  title: Video
  watch: Watch on {host}

left_as_code:
  cause: 'this does not look like the block "{name}", so it is printed as code'
  remedy: 'For a block, write its fields as "name: value", or part a table''s cells with semicolons. For code, write "text" after the backticks.'
empty_spoiler:
  cause: the spoiler hides nothing
  remedy: Write the answer inside it, or remove it.
open_details:
  cause: this <details> is never closed, so its answer would be printed in the open
  remedy: Add a line </details> after the answer.
