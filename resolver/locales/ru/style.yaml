# Dates are in CLDR's patterns.
quotes: «{}»
number: №
day: dd.MM.y
in_table: dd.MM.y HH:mm:ss   # a spreadsheet has to read it as a time
delimiter: ";"               # of CSV, as Excel expects it in this language
encoding: cp1251             # of a CSV file that isn't Unicode, as Excel saves it

# On the desk. \_ is a space that doesn't break.
number_on_page: "№\_{}"
percent: "{}%"
date: "d\_MMMM"
date_with_year: "d\_MMMM y"
moment: "d\_MMMM, HH:mm"
moment_with_year: "d\_MMMM y, HH:mm"
