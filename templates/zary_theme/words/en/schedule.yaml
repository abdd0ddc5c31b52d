left_out: Issue {number} was left out until {when}.
moment:
  cause: '"{value}" is not a day with a time'
  remedy: 'Write both, as in publish_at: 2026-12-25 09:00. The time zone is "timezone" in site.yaml.'
late_field:
  cause: '"publish_at" stands below the closing "---", where it is only text'
  remedy: Move it up, among the title and the date.
no_timezone:
  cause: no time zone is set, so this is the time of whichever computer builds the site
  remedy: 'Add the club''s zone to site.yaml, as in timezone: Europe/London.'
twice:
  cause: the clocks go back that night, so this time comes twice
  remedy: The issue is published at the first of them. Choose another hour to be sure.
skipped:
  cause: the clocks go forward that night, so there is no such time
  remedy: The issue is published an hour later by the new time. Choose another hour to be sure.
link:
  cause: '"{target}" is scheduled for a later time, and until then readers cannot open it'
  remedy: Remove the link, or publish that issue no later than this page.
not_due:
  cause: issue {number} is scheduled for a later time, and its links lead to no published page
  remedy: Wait for its "publish_at", or remove that line. A test with --to works now.
