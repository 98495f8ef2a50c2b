# Dates are in CLDR's patterns.
quotes: «{}»
number: №
day: dd.MM.y
in_table: dd.MM.y HH:mm:ss   # a spreadsheet has to read it as a time
