## Chains of sets

set-of-cells = { $cells } в { $house-prep } с цифрами { $digits }
set-of-one-cell = { $cell } с цифрами { $digits }
als-chain-sets = Вот наборы клеток, в каждом из которых цифр лишь на одну больше, чем клеток: { $sets }.
als-chain-outline = Вот наборы клеток, в каждом из которых цифр лишь на одну больше, чем клеток: { $sets }. Их { $digits-n ->
    [1] связывает цифра
   *[other] связывают цифры
} { $digits }: связующая цифра не может достаться сразу двум соседним наборам.

## Death Blossom

death-blossom-outline = В клетке { $stem } может стоять только { $digits-or }. Каждая из этих цифр действует на
    набор, в котором цифр лишь на одну больше, чем клеток: { $sets }.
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
sue-de-coq = { $outline } Значит, эти клетки (их { $size }) могут получить самое большее такие цифры: { $limits }.
    Их ровно столько, сколько клеток, поэтому нужны все, и в других клетках той же линии или того же блока
    их быть не может: { $effect }.
