## Chains of sets

set-of-cells = { $cells } ({ $house }; цифры { $digits-comma })
set-of-one-cell = { $cell } (цифры { $digits-comma })
als-chain-sets = В каждом из этих наборов клеток возможных цифр на одну больше, чем клеток, поэтому набору,
    потерявшему одну цифру, нужны все остальные:
als-chain-outline = Их { $digits-n ->
    [1] связывает цифра
   *[other] связывают цифры
} { $digits }: связующая цифра не может достаться сразу двум соседним наборам.

## Death Blossom

death-blossom-outline = В клетке { $stem } может стоять только { $digits-or }, и каждая из этих цифр отнимает кандидата
    у одного из наборов.
death-blossom-case = Если { $case }, то { $loss }. { $next }
death-blossom-result = В любом случае цифра { $digit } стоит { $cells-n ->
    [1] в { $cells }, и в клетке, которая её видит
    [2] в { $cells-or }, и в клетке, которая видит их обе
   *[other] в одной из клеток { $cells }, и в клетке, которая видит их все
}, этой цифры быть не может: { $effect }.

## Sue de Coq

sue-de-coq-outline = На пересечении { $line-gen } и { $block-gen } клетки { $core } могут содержать только цифры
    { $digits }. { $sides }
sue-de-coq-side = В { $house-prep } { $cells-n ->
    [1] клетка { $cells } может содержать только { $digits-or }
   *[other] клетки { $cells } могут содержать только { $digits }
}.
sue-de-coq-limit = { $digits } — по одному разу в { $house-prep }
sue-de-coq-core-limit = { $digits } — { $digits-n ->
    [1] один раз
   *[other] по одному разу
} на самом пересечении, в { $core-or }
sue-de-coq = { $outline } Значит, в этих клетках (их { $size }) могут стоять только: { $limits }. Цифр ровно
    столько, сколько клеток, поэтому нужны все. { $bans-cap }: { $effect }.
sue-de-coq-ban = в остальных клетках { $house-gen } не может стоять { $digits-or }
