front: Front page
earlier: Earlier issues
whole_archive: Whole archive
whole_year: All of {year}
all_rubrics: All rubrics
empty_rubric: Nothing here yet.
at_the_table: At the table
invitation: Take a seat at our table
forwarded: Was this forwarded to you?
