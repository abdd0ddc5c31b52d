far_date:
  cause: the year {year} is far from today
  remedy: Check the date. It orders the archive, and the feed goes by the latest.
empty_part:
  cause: there is nothing under the heading "{title}"
  remedy: Write this part, or delete its heading.
