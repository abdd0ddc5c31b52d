unclear:
  cause: 'the file''s encoding is unclear: this line has "{first}" in {first_page}, but "{second}" in {second_page}'
  remedy: 'Open the file where it looks right, and save it as UTF-8 (in Excel: "CSV UTF-8").'
unclear_address:
  cause: 'the encoding of an address is unclear: it is {first} in {first_page}, but {second} in {second_page}'
  remedy: 'Check this address, and save the file as UTF-8 (in Excel: "CSV UTF-8").'
assumed:
  cause: 'the file was taken for {first_page}, where this line has "{first}"; in {second_page} it has "{second}"'
  remedy: 'Check this line, and save the file as UTF-8 (in Excel: "CSV UTF-8").'
