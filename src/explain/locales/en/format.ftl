read-at = line { $line }, column { $column }: { $cause }
read-io = cannot read the input: { $text }
read-empty = the input is empty
read-not-text = the input is not text; save a workbook as CSV, and unpack an archive
read-no-puzzle = no puzzle found; a puzzle is 81 cells on one line, or nine rows of nine
read-commented-out = the only puzzle is commented out
read-second-puzzle = a second puzzle starts here, but only one is expected
read-cell-count = a puzzle needs 81 cells, but this has { $count }
read-row-length = a row needs 9 cells, but this has { $count }
read-row-count = a grid needs 9 rows, but this has { $count }
read-not-a-cell = "{ $text }" is not a digit from 1 to 9 or an empty cell
read-other-size = this is a { $count }×{ $count } grid; only 9×9 puzzles can be read
read-rounded = a spreadsheet has rounded this puzzle as a number, and its digits are lost; format
    the column as text and enter it again
read-leading-zeros = a puzzle needs 81 cells, but this has { $count }; a spreadsheet may have dropped
    its leading zeros
read-wrong-count = the count of puzzles is given as { $stated }, but the input has { $found }
read-not-a-candidate = "{ $text }" is not a struck candidate: a digit, a row and a column, as in 512
read-candidates = a line of candidates needs 729 characters, nine for each cell, in ascending order
read-changed-givens = the saved position does not keep the givens of its puzzle
read-link = this link holds no puzzle that can be read offline; paste the puzzle itself
read-unclosed = this { $text } is never closed; the input may be cut short
read-malformed = the document is malformed here
read-line-too-long = the line is longer than the limit of { $count } MiB
read-document-too-large = the document is too large (the limit is { $count } MiB); put one puzzle on
    each line
read-too-deep = lists are nested more deeply than the limit of { $count }
