fish-outline = In { $base }, { $digit-a } can only go in { $cover }.
fish = { $outline } The { $size-word } { $base-kind ->
    [row] rows
   *[column] columns
} will use up the { $digit }s of { $size ->
    [2] both
   *[other] all { $size-word }
} { $base-kind ->
    [row] columns, so no other cell in those columns
   *[column] rows, so no other cell in those rows
} can be { $digit }: { $effect }.
