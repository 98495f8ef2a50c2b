# Dates are in CLDR's patterns.
quotes: “{}”
number: "#"
day: d MMM y
in_table: y-MM-dd HH:mm:ss   # a spreadsheet has to read it as a time
