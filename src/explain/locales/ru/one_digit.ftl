## Skyscraper, two-string kite and turbot fish

turbot-outline = В { $house-prep } цифра { $digit } может стоять только в { $cells-or }, а в
    { $other-prep } — только в { $others-or }. При этом { $inner } лежат в { $bridge-prep }.
turbot = { $outline } В обеих этих клетках сразу цифра { $digit } стоять не может, поэтому она есть хотя бы в одной из
    двух других клеток — { $outer-or }. Значит, её нет в клетках, которые с каждой из этих двух лежат в
    одной строке, столбце или блоке: { $effect }.

## Empty rectangle

empty-rectangle-outline = В { $other-prep } все места для цифры { $digit } лежат в { $lines-prep-or }.
    В { $house-prep } она может стоять только в { $cells-or }.
empty-rectangle = { $outline } Если бы цифра { $digit } стояла в { $target }, её не было бы в { $far }, и
    она попала бы в { $near }. Вместе { $target } и { $near } не оставили бы ей ни одного места в
    { $block-prep }: { $effect }.
