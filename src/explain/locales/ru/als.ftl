## Chains of sets

set-of-cells = { $cells } в { $house-prep } с цифрами { $digits }
set-of-one-cell = { $cell } с цифрами { $digits }
als-chain-sets = В каждом из этих наборов цифр лишь на одну больше, чем клеток: { $sets }.
als-chain-outline = В каждом из этих наборов цифр лишь на одну больше, чем клеток: { $sets }. Их { $digits-n ->
    [1] связывает цифра
   *[other] связывают цифры
} { $digits }: связующая цифра не может достаться сразу двум соседним наборам.
