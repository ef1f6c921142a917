list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-of-lists = { $most }, and { $last }

a-digit = { $digit ->
    [8] an
   *[other] a
} { $digit }

number-word = { $number ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $number }
}

noun-row = row
noun-rows = rows
noun-column = column
noun-columns = columns
noun-box = box
noun-boxes = boxes

digits-in-cells = { $digits } in { $cells }
digits-into-cells = { $digits } in { $cells }
digits-from-cells = { $digits } from { $cells }
effect-place = place { $placed }
effect-remove = remove { $removed }
effect-both = place { $placed }, and remove { $removed }
effect-in-part = { $effect } (no more is needed here)

only-places = In { $house }, { $digit-a } can only go in { $cells-or }.
