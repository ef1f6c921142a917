## Pictures

picture-base = the pattern
picture-cover = where it acts, or its second part
picture-fin = a special part: a fin, a pivot or an extra candidate
picture-on = true at some point of the argument
picture-off = false at some point of the argument
picture-colour-a = colour A
picture-colour-b = colour B
picture-colour-c = colour C
picture-colour-d = colour D
picture-blocker = a digit that the argument relies on
picture-placed = the digit to place
picture-removed = a candidate to remove
picture-fault = a mistake
picture-strong = strong link: if the start is false, the end is true
picture-weak = weak link: if the start is true, the end is false
picture-group = candidates that act as one
walkthrough-title = A Sudoku, step by step
walkthrough-contents = Contents

## Serving the page

serve-ready = The page is at { $address } (Ctrl+C stops it).
serve-cannot-listen = cannot listen on port { $port }: { $cause }. Choose another with --port.

## The page fills in the variables of these messages itself, so none of them may select on one.

page-language-name = English
page-description = A Sudoku teacher: hints that give away only what you ask, and say why.
page-cannot-start = The solver could not be loaded. It needs JavaScript and WebAssembly, and a
    connection the first time.
page-failed = Something went wrong: { $text }
page-not-saved = This browser does not let the page save, so the game will not survive a reload.
page-play = Play
page-learn = Learn
page-new = New
page-settings = Settings
page-close = Close
page-cancel = Cancel
page-thinking = Thinking…

## The first screen

page-headline = Stuck on a Sudoku? Find out why the next digit goes where it does.
page-pitch = Hints start from your own position, find your mistakes first, and give away only as
    much as you ask.
page-enter = Enter my puzzle
page-continue = Continue
page-recent = Your games
page-progress = { $number } of 81 filled
page-new-puzzle = A new puzzle
page-dealing = Making a puzzle…
page-needs-beginner = Scanning only
page-needs-easy = Naked singles
page-needs-medium = Pairs and intersections
page-needs-hard = Fish and wings
page-needs-expert = Chains and colouring
page-needs-master = Almost locked sets
page-needs-extreme = Forcing chains

## Entering a puzzle

page-correct = Correct the puzzle
page-enter-how = Type the printed digits row by row; 0 or Space skips a cell. Leave your own digits
    for the game.
page-correct-how = Change the printed digits. Your own digits and corner notes stay; pencil marks
    are cleared.
page-paste = Or paste it, in any format
page-open-file = Open a file
page-file-too-large = This file is too large. Paste one puzzle from it instead.
page-skip = Skip
page-clear = Clear all
page-too-few = Digits so far: { $number }. A proper puzzle has at least 17.
page-start = Start playing
page-start-anyway = Play it anyway
page-save = Back to the game

## The board, for a screen reader

page-board = Sudoku grid
page-cell-given = { $cell }, given { $text }
page-cell-placed = { $cell }, your { $text }
page-cell-empty = { $cell }, empty
page-cell-marks = candidates { $text }
page-cell-notes = notes { $text }
page-cell-wrong = mistake

## Playing

page-mode = What the digit keys do
page-mode-digit = Digit
page-mode-mark = Marks
page-mode-note = Corner
page-mode-highlight = Highlight
page-digits = Digits
page-digit-left = { $text }, left to place: { $number }
page-undo = Undo
page-redo = Redo
page-erase = Erase
page-fill = Fill marks
page-filled = Every empty cell now shows its candidates.
page-hint = Hint
page-hint-more = Tell me more
page-hint-level = Hint { $number } of { $total }
page-apply = Apply
page-applied = The step is made.
page-why = Why?
page-why-title = Why { $cell }?
page-why-choose = Choose a cell first, then ask why it holds its digit.
page-check = Check
page-trace = Solution
page-rating = Rating
page-rating-of = Rating: { $text }
page-coach = Explanation
page-has-mistake = There is a mistake on the board.
page-share = Share
page-rewind = Back to before my first mistake
page-rewound = This is your position before the mistake, pencil marks included.
page-restart = Start over
page-step = Step { $number } of { $total }
page-steps = Steps
page-previous = Previous step
page-next = Next step
page-play-from-here = Play from here
page-read-lesson = Lesson: { $text }
page-idle = Stuck? Each press of Hint gives away a little more: where to look, the technique, the
    pattern, and at last the answer with its reason.
page-solved = Solved!
page-solved-text = Every row, column and box holds all nine digits.
page-another = Another puzzle
page-techniques-needed = Techniques needed
page-share-text = This link opens your position, with all its digits and marks.
page-copy = Copy the link
page-copied = Copied
page-bad-link = This link does not hold a position. It may have been cut short.

## Lessons

page-learn-pitch = Each lesson gives the idea, how to spot it and a worked example. Then find one
    yourself.
page-all-lessons = All lessons
page-practise = Practise it
page-exercise = Practice: { $text }
page-exercise-text = This technique gives the next step here. Find it, then place its digit or
    remove its candidates.
page-exercise-done = Well spotted! Play on, or try another.
page-exercise-again = Another exercise

## Settings

page-language = Language
page-theme = Theme
page-theme-auto = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-notation = Names of cells
page-check-as-you-go = Show mistakes as I play
page-keys = Keyboard
page-key-move = Move on the board
page-key-mode = Next mode
