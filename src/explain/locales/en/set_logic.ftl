## SK loop and multi-sector locked set

sk-loop-corners = The filled cells { $cells } are the corners of a rectangle over four boxes.
sk-loop-ring = Within those boxes, its rows and columns have { $count } empty cells, which form a ring.
msls-crossings = Take the empty cells where { $rows } cross { $columns }{ $more-n ->
    [0] {""}
   *[other] , and also { $more }
}: { $count } cells in all.
msls-cells = Take these { $count } cells: { $cells }.
sectors = Every candidate in them is one of the following:
sector = { $digits-or } in { $house } ({ $cells-comma }).
sectors-count = A house holds a digit only once, so, counting a digit once for each house that it is listed in, the list can
    fill at most { $count } cells. All { $count } need filling, so every listed digit is used there.
sectors-twice = The list has { $twice } under two houses, and using up two digits on one cell would leave too few.
sectors-result = So no cell outside these can have a digit that is listed for its house: { $effect }.

## Fireworks

firework-lines = { $row-cap } and { $column } cross in { $corner }.
firework-wings = Outside { $block }, { $row } can have { $digits-or } only in { $in_row }, and { $column } only in { $in_column }.
firework-holds = Call { $wings } the wings: if { $digits-or } is in neither, both lines have it inside { $block }, which is possible
    only in the corner, { $corner }; so each of these digits is in { $cells-or }.
fireworks-fill = That is { $count-word } digits for { $cells }, so each is there just once and no other digit fits{ $count ->
    [4] ; each pair of digits is used up in its own three cells, so the cell where the other two lines cross cannot have it
   *[other] {""}
}.
firework-box = So { $digits-or } is never in both wings, and { $block } has it in { $row } or { $column }.
fireworks-result = So { $effect }.

## Almost locked candidates

alc-naked = In { $house }, { $cells } can only hold { $digits-or }.
alc-hidden = In { $other }, { $digits } can only go in { $places-or }, or in the crossing with { $house }.
alc-at-most = { $cells } will take { $digits-n ->
    [2] one
   *[other] all but one
} of { $digits }, so the crossing ({ $crossing-comma }) has at most one of them.
alc-at-least = { $other-cap } needs { $digits-n ->
    [2] both
   *[other] them all
}, so the crossing has exactly one, and the { $places-n ->
    [1] other is in
   *[other] others fill
} { $places }.
alc-result = That leaves no room for another digit in { $places-or }. And the crossing and { $cells } hold { $digits } between them,
    so the rest of { $house } cannot: { $effect }.

## Exocet: the pattern

exocet-base = The base cells, { $cells }, will take two of the digits { $digits }.
exocet-cross-lines = Take a digit that ends up in the base: { $cross }, the cross-lines, each need it once, three times in all.
exocet-targets = It cannot be again in { $line } or { $block }, and { $companions } cannot be any of these digits, so within
    { $band } the cross-lines can have it only in { $targets-or }, the targets.
exocet-covers = Outside { $band }, the cross-lines can have it at most twice, as these houses hold all its places there,
    filled cells included:
exocet-cover = { $digit }: { $cover-n ->
    [0] none
   *[other] { $cover }
}.
exocet-outline = Work out what the targets must hold.
exocet-outline-net = Work out what the targets must hold, and find a candidate that would make that impossible.
exocet-third = So for the third cross-line it needs a target.
exocet-match = Both base digits need a target, so { $targets } hold the same two digits as { $base }.
exocet-known = As shown before, the targets { $targets } hold the same two digits as the base cells { $base }.

## Exocet: reasons, as clauses

exocet-not-in-base = Neither base cell can be { $digits-or }{ $causes }, so neither target can
exocet-not-in-targets = Neither target can be { $digits-or }{ $causes }, so neither base cell can
exocet-one-cover = If { $digit } were in the base, it would have one target and at most one place outside, which is too few
    for three cross-lines; so it is in neither the base nor a target
exocet-cross-line-cover = If { $cell } were { $digit }, the base would have { $digit-a } and the other target would not, so two cross-lines
    would each need one outside the band; but off { $line } its only places there are in { $rest }
exocet-mirror = The digit in { $target } is in the base too, and not in the other target, so in { $block } it
    avoids { $avoided }: it must be in { $mirror-or }, the mirror of { $target }.
exocet-not-in-mirror = The mirror of { $target } has no { $digits-or }
exocet-mirror-cell = { $other } has none of the digits now left in { $target }, so { $cell } must match it
exocet-locked-in-mirror = In { $house }, { $digit-a } can only go in the mirror of { $target }, so one mirror cell is { $digit } and the other
    matches { $target }
exocet-two-digits = The base can only be { $digits }, so each of them is in one base cell and one target, and the
    cross-lines take it in both of the houses that hold its other places
exocet-held = As { $cell } can now only be { $digit }, exactly one base cell and exactly one target are { $digit }, so a cell that
    sees both base cells or both targets is not
exocet-cover-used-up = As { $cell } must be { $digit }, just one cross-line has its { $digit } in a target, and the other two take the { $digit }s of { $cover }
exocet-last-place = { $last } must be { $digit }, the only { $in_base ->
    [yes] target
   *[no] base cell
} that can match { $cell }{ $causes }
exocet-unmatched = But now neither { $in_base ->
    [yes] target
   *[no] base cell
} can match the { $digit } in { $cell }{ $causes }

## Exocet: results

exocet-finding = { $reason }: this rules out { $removed }.
exocet-only-finding = { $reason }: { $effect }.
exocet-result = Altogether, { $effect }.
exocet-second = A second exocet has the same digits and cross-lines: its base is { $base }, and its targets are
    { $targets }, as { $companions } cannot be any of the digits.
exocet-bases-in-line = No digit is in both bases, as they share { $line }.
exocet-bases-apart = No digit is in both bases, as it would be in { $targets-or }, and each of these shares a house with { $other }.
exocet-double = So each of { $digits } is in one of the two bases, in a target of that base, and in the cross-lines in
    both houses listed for it.
exocet-double-result = It cannot be elsewhere in those houses, nor in a cell that sees both base cells or both targets of each
    exocet, and the targets have no room for other digits: { $effect }.
