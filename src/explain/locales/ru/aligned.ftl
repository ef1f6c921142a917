aligned-outline = Выпишите все сочетания цифр для клеток { $base }. Вычеркните те, при которых не хватит
    цифр для { $excluders-n ->
    [1] клетки { $excluders }: она видит
   *[other] клеток { $excluders }: они видят
} каждую из этих клеток.
aligned-intro = Каждая из клеток { $base } видит { $excluders }, поэтому её цифра { $excluders-n ->
    [1] в этой клетке
   *[other] в этих клетках
} невозможна. При этом { $contents }.
aligned-excluder = { $cells-n ->
    [1] в { $cells } может стоять только { $digits-or }
   *[other] клеткам { $cells } нужны разные цифры из набора { $digits-comma }
}
aligned-suppose = Предположим, что в { $cell } стоит { $digit }. Тогда { $options }{ $differ ->
    [yes] , причём цифры в этих двух клетках разные
   *[no] {""}
}.
aligned-options = в { $cell } — { $digits-or }
aligned-emptied = Если поставить { $choices }, для { $cells } не останется цифр.
aligned-starved = Если поставить { $choices }, на клетки { $cells } { $left-n ->
    [1] останется
   *[other] останутся
} только { $left }, а этого мало.
aligned-result = { $targets-n ->
    [1] Ни одно сочетание с этим кандидатом
   *[other] Ни одно сочетание с этими кандидатами
} не подходит: { $effect }.
