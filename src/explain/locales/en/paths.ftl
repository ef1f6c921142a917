## A hint that fits a screen

hint-rest = That is the first leg. The digit is { $count } steps further on, and { $moves } of them go beyond singles,
    intersections and subsets. The hardest technique among them: { $hardest }.
    To see them all with their reasons, add --full.
hint-more = { $count ->
    [1] One more step is
   *[other] { $count } more steps are
} not shown. To see more, add --limit N or --full.

## Steps by their progress

hint-finishers = { $count ->
    [0] None of them finishes the puzzle; those that get furthest come first.
    [1] The first one finishes the puzzle.
   *[other] The first { $count } each finish the puzzle.
}
step-finishes = { $title } (then { $singles ->
    [yes] singles
   *[no] singles, intersections and subsets
} finish the puzzle)

## The forums' notation

brief-basics = Basics: { $steps }
path-with-se = --profile se has its own order of steps, so it cannot take --path short or --path fewest

## Lessons

lesson-form = A form of: { $technique }. Grade: { $grade }.
learn-forms = Forms, or narrower names for some patterns
