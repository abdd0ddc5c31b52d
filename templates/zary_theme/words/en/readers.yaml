no_file:
  cause: there is no such file
  remedy: Give the path of the readers' list, a CSV file or a spreadsheet.
workbook:
  cause: this is an archive, or a spreadsheet that is not .xlsx, is damaged or has a password
  remedy: In Excel choose File, Save As, "CSV UTF-8". Unpack an archive first.
too_large:
  cause: the list is over {mb} MB or {lines} lines
  remedy: Delete its empty rows and needless columns. A really long list belongs on a mailing service.
long_line:
  cause: this line is over {limit} characters
  remedy: Give each reader a line of their own.
wide_row:
  cause: this row has over {limit} columns
  remedy: Give each reader a line of their own, and delete needless columns.
empty:
  cause: the list has no addresses
  remedy: Write one reader on each line, under the heading "Email".
open_quote:
  cause: a quotation mark opens here and takes in the rows below
  remedy: Close it or remove it. If a cell is meant to have several lines, keep addresses out of it.
two_columns:
  cause: both "{first}" and "{second}" hold addresses
  remedy: Rename the column that is not to be mailed.
stray:
  cause: '"{value}" is outside the column of addresses'
  remedy: Write one reader on each line, with the address under the heading "Email".
status:
  cause: it is not clear from "{value}" whether this reader is subscribed
  remedy: Write "subscribed" or "unsubscribed". If the column is about something else, rename it.
too_many_errors:
  cause: the reading stopped after {limit} errors
  remedy: Check that this is the right file, and that the heading "Email" is over the addresses.
above:
  cause: this row is taken for a title, and gets no mail
  remedy: If it is a reader, check the address. Put the heading "Email" above all the addresses.
blank:
  cause: this row has no address, and gets no mail
  remedy: Add the address, or delete the row.
unnamed_status:
  cause: '"{value}" may mean that this reader has left, and its column has no heading'
  remedy: Add a first row that heads the columns, with "Email" and "Status".
large_workbook:
  cause: the spreadsheet spans over {cells} cells, or is too large to unpack
  remedy: Copy the readers alone to a new one, or save them as "CSV UTF-8".
two_sheets:
  cause: "more than one sheet has addresses: {sheets}"
  remedy: Save the sheet that is to be mailed as a file of its own.
answer:
  cause: '"{value}" under "{heading}" is neither yes nor no'
  remedy: Write "yes" or "no" in each row of that column. If it is not about the newsletter, rename it.
maybe_consent:
  cause: the column "{heading}" may say who wants the newsletter
  remedy: Rename it "Subscribed" if "yes" means to mail the reader, or "Unsubscribed" if it means not to. Otherwise delete it.
yes_or_no:
  cause: the column "{heading}" has a "no" here, and this reader is mailed all the same
  remedy: If it says who wants the newsletter, head it "Subscribed".
note:
  cause: '"{value}" may mean that this reader wants no mail'
  remedy: If so, write "unsubscribed" in its place. If not, reword it.
list_of_the_gone:
  cause: by its title, this is a list of those who have left
  remedy: Give the list of readers. If this is the one, delete the title.
two_lists:
  cause: another list seems to begin here, and it may be of those who have left
  remedy: Keep one list in a file, under one header. Mark those who have left "unsubscribed" in a column "Status".
first_of_several:
  cause: this contact has several addresses, and only {address} is mailed
  remedy: If another is the right one, leave that alone in the cell.
listmonk:
  cause: listmonk writes "enabled" even for a reader who has unsubscribed from a list
  remedy: >-
    Export from the list's own page with the filter "?subscription_status=confirmed"
    (for a single opt-in list, "unconfirmed" too).
