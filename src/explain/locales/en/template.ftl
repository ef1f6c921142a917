template-outline = List every way to complete the { $digit }s, with one in each row, column and box. Leave
    out any that needs a cell which another digit is sure to take.
template-idea = A layout is a way to complete one digit from its candidates, so that it stands once in each
    row, column and box.
template-groundwork = { $index ->
    [0] Every
   *[other] Given that, every
} layout of the { $digit }s uses { $cells }.
template-count = { $prepared ->
    [yes] With those cells taken, the
   *[no] The
} { $digit }s have { $count ->
    [1] only one layout
   *[other] { $count-word } layouts
}
template-layout = { $cells-comma }
template-unlisted = { $counted }, too many to list; trying every possibility finds them.
template-used = Every layout uses { $used }: { $effect }.
template-unused = No layout uses { $unused-or }: { $effect }.
template-both = Every layout uses { $used }, and none uses { $unused-or }: { $effect }.
