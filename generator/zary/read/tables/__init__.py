"""The body of a `table` block, from pasted text, a CSV file or a sheet of a workbook."""
