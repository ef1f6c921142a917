## Chains of sets

set-of-cells = { $cells } ({ $house }; digits { $digits-comma })
set-of-one-cell = { $cell } (digits { $digits-comma })
als-chain-sets = Each of these sets of cells has one more possible digit than it has cells, so if it loses
    one digit it must use all the rest:
als-chain-outline = They are linked by { $digits }: two neighbouring sets cannot both use the digit that links them.

## Death Blossom

death-blossom-outline = The cell { $stem } can only be { $digits-or }, and each of these would take a digit away from
    one of the sets.
death-blossom-case = If { $case }, then { $loss }. { $next }
death-blossom-result = In every case { $cells-n ->
    [1] { $cells } is { $digit }, so a cell that shares a row, column or box with it
    [2] { $cells-or } is { $digit }, so a cell that shares a row, column or box with both
   *[other] one of { $cells } is { $digit }, so a cell that shares a row, column or box with all of them
} cannot be { $digit }: { $effect }.

## Sue de Coq

sue-de-coq-outline = Where { $line } meets { $block }, the cells { $core } can only hold { $digits }. { $sides }
sue-de-coq-side = In { $house }, { $cells-n ->
    [1] { $cells } can only be { $digits-or }
   *[other] { $cells } can only hold { $digits }
}.
sue-de-coq-limit = { $digits } once each in { $house }
sue-de-coq-core-limit = { $digits } once{ $digits-n ->
    [1] {""}
   *[other] {" "}each
} in { $core-or }, which lie in both houses
sue-de-coq = { $outline } So these { $size-word } cells can use at most: { $limits }. That is just enough to fill
    them, so every one of those digits is used there. { $bans-cap }: { $effect }.
sue-de-coq-ban = no other cell of { $house } can be { $digits-or }
