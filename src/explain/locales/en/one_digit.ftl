## Skyscraper, two-string kite and turbot fish

turbot-outline = In { $house }, { $digit-a } can only go in { $cells-or }, and in { $other } only in
    { $others-or }. Of these, { $inner } share { $bridge }.
turbot = { $outline } They cannot both be { $digit }, so at least one of the other two, { $outer-or },
    is { $digit }. No cell that shares a row, column or box with each of those two can be { $digit }:
    { $effect }.

## Empty rectangle

empty-rectangle-outline = In { $other }, every place for { $digit-a } lies in { $lines-or }. In
    { $house }, { $digit-a } can only go in { $cells-or }.
empty-rectangle = { $outline } If { $target } were { $digit }, then { $far } could not be, so { $near }
    would be. Between them, { $target } and { $near } would rule out every place for { $digit-a } in
    { $block }: { $effect }.
