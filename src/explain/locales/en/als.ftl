## Chains of sets

set-of-cells = { $cells } in { $house }, with { $digits }
set-of-one-cell = { $cell }, with { $digits }
als-chain-sets = Each of these sets of cells has just one digit more than it has cells: { $sets }.
als-chain-outline = Each of these sets of cells has just one digit more than it has cells: { $sets }.
    They are linked by { $digits }: two neighbouring sets cannot both use the digit that links them.
