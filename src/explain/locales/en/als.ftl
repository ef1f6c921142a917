## Chains of sets

set-of-cells = { $cells } in { $house }, with { $digits }
set-of-one-cell = { $cell }, with { $digits }
als-chain-sets = Each of these sets of cells has just one digit more than it has cells: { $sets }.
als-chain-outline = Each of these sets of cells has just one digit more than it has cells: { $sets }.
    They are linked by { $digits }: two neighbouring sets cannot both use the digit that links them.

## Death Blossom

death-blossom-outline = The cell { $stem } can only be { $digits-or }. Each of these digits bears on a set of
    cells that has just one digit more than it has cells: { $sets }.
death-blossom-case = If { $case }, then { $loss }. { $next }
death-blossom-result = In every case { $cells-n ->
    [1] { $cells } is { $digit }, so a cell that sees it
    [2] { $cells-or } is { $digit }, so a cell that sees both
   *[other] one of { $cells } is { $digit }, so a cell that sees all of them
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
    them, so every one of those digits is used there, and no other cell of its house can have it: { $effect }.
