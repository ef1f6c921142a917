## The pattern

fish-outline = In { $base }, { $digit-a } can only go in { $cover }.
fish-finned-outline = In { $base }, { $digit-a } can only go in { $cover }, apart from { $fins }, which { $fins-n ->
    [1] is called the fin
   *[other] are called the fins
}.
fish-mixed-outline = { $base-cap } each need { $digit-a }. Every place for those { $digit }s lies in
    { $cover-or }{ $fins-n ->
    [0] {""}
    [1] , apart from { $fins }, which is called the fin
   *[other] , apart from { $fins }, which are called the fins
}.
fish-inner-fins = { $outline } ({ $inner } { $inner-n ->
    [1] counts as a fin because it lies
   *[other] count as fins because each lies
} in two of { $base }.)

## The count, as a clause

fish-lines = the { $size-word } { $base-kind ->
    [row] rows
   *[column] columns
} will use up the { $digit }s of { $size ->
    [2] both
   *[other] all { $size-word }
} { $base-kind ->
    [row] columns, so no other cell in those columns
   *[column] rows, so no other cell in those rows
} can be { $digit }
fish-houses = { $base } need { $size-word } separate { $digit }s, since no place left lies in two of them. But
    { $cover } hold only one { $digit } each, so those are all used up, and no other cell of { $cover-or } can
    be { $digit }
fish-cannibal = { $argument }; nor can { $eaten-or }, where one { $digit } would use up two of them and
    leave too few

## The whole step

fish = { $outline } { $argument-cap }: { $effect }.
fish-finned = { $outline } If { $fins-n ->
    [1] the fin is not
   *[other] no fin is
} { $digit }, { $argument }. If { $fins-n ->
    [1] the
   *[other] a
} fin is { $digit }, it rules out { $digit } in its own row, column and box, and so in { $targets }.
    The result is the same either way: { $effect }.
