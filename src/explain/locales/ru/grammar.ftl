list-and = { $most } и { $last }
list-or = { $most } или { $last }
list-of-lists = { $most }, а также { $last }

a-digit = { $digit }
number-word = { $number }

noun-row = { $case ->
   *[nom] строка
    [gen] строки
    [dat] строке
    [acc] строку
    [ins] строкой
    [prep] строке
}
noun-rows = { $case ->
   *[nom] строки
    [gen] строк
    [dat] строкам
    [acc] строки
    [ins] строками
    [prep] строках
}
noun-column = { $case ->
   *[nom] столбец
    [gen] столбца
    [dat] столбцу
    [acc] столбец
    [ins] столбцом
    [prep] столбце
}
noun-columns = { $case ->
   *[nom] столбцы
    [gen] столбцов
    [dat] столбцам
    [acc] столбцы
    [ins] столбцами
    [prep] столбцах
}
noun-box = { $case ->
   *[nom] блок
    [gen] блока
    [dat] блоку
    [acc] блок
    [ins] блоком
    [prep] блоке
}
noun-boxes = { $case ->
   *[nom] блоки
    [gen] блоков
    [dat] блокам
    [acc] блоки
    [ins] блоками
    [prep] блоках
}

digits-in-cells = { $digits } в { $cells }
digits-into-cells = { $digits } в { $cells }
digits-from-cells = { $digits } из { $cells }
effect-place = поставьте { $placed }
effect-remove = уберите { $removed }
effect-both = поставьте { $placed } и уберите { $removed }
effect-in-part = { $effect } (большего здесь не нужно)

only-places = В { $house-prep } цифра { $digit } может стоять только в { $cells-or }.
