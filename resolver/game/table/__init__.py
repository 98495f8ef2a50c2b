"""Reading a table of sheets as a GM keeps it. `game/sheet_table.py` takes these steps in turn.

`source` makes cells of a file, `layout` finds the headings, `columns` says what each means, `rows`
tells cats from labels, and `cells` reads the values. What isn't sure becomes one of `questions`.
"""
