# A model-made translation of en/equation.ftl, whose comments explain the arguments.

equation-title-last-blank = 最后一格
equation-title-one-line = 单个等式
equation-title-crossing = 交叉的等式
equation-title-last-place = 唯一位置
equation-title-combine = 等式相加减
equation-title-trial = 试数法

equation-the-blank = 空格

equation-across = { $equation }（横向）
equation-down = { $equation }（纵向）
equation-nth-across = { $equation }（横向第{ $place }个这样的等式）
equation-nth-down = { $equation }（纵向第{ $place }个这样的等式）

equation-supply-tiles = 剩下的数
equation-supply-range = { $min }到{ $max }的整数
equation-supply-unused = { $min }到{ $max }中还没用过的数
equation-supply-digits = 一位数字
equation-supply-unused-digits = 还没用过的数字
equation-supply-signs = 允许的运算符号
equation-supply-other = 允许的值

equation-is = { $blank }是{ $values }
equation-is-not = { $blank }不是{ $values }
equation-run-of-numbers = { $first }到{ $last }中的一个数
equation-many-numbers = { $first }到{ $last }范围内的{ $count }个候选数之一

equation-so = 所以{ $notes }。
equation-reserved = 每种填法都要用掉{ $all }，所以其他空格都不能是{ $any }。
equation-impossible = 这样就没有可行的填法了。

equation-undone = 在{ $equation }中，{ $blank }是{ $calculation }。
equation-undone-in-steps = 在{ $equation }中，先算{ $earlier }，那么{ $blank }是{ $calculation }。
equation-only-tile = 在{ $equation }中，{ $blank }是{ $value }，因为没有剩下别的数可填：{ $filled }。
equation-only-value = 在{ $equation }中，{ $blank }是{ $value }，因为那里不允许填别的：{ $filled }。
equation-greatest-sum = 在{ $equation }中，和最大也只有{ $extreme }。用{ $supply }，{ $blank }只有一个数可填。

equation-signs = 对于{ $equation }，只有{ $filled }成立，因为{ $others }。
equation-divides-by-zero = { $side }的除数是0

equation-known = 已知{ $notes }。
equation-ways = { $premises ->
        [0] 用
       *[other] 那么，用
    }{ $supply }来填，{ $equation }只能是{ $ways }。
equation-ways-in-any-order = { $premises ->
        [0] 用
       *[other] 那么，用
    }{ $supply }来填，{ $equation }只能是{ $ways }，其中{ $blanks }可以互换。
equation-no-way = { $premises ->
        [0] 用
       *[other] 那么，用
    }{ $supply }来填，{ $equation }无法成立。
equation-but = 但{ $notes }。

equation-count = 用{ $supply }来填{ $equation }，共有{ $count }种填法，请列出来。
equation-count-narrowed = 用{ $supply }来填{ $equation }，符合前面步骤的填法共有{ $count }种，请列出来。

equation-try = 在{ $equation }中，试一试{ $values }。
equation-tried = { $blank }填{ $values }

equation-false = { $equation }不成立。
equation-not-whole = 没有整数能使{ $equation }成立。
equation-no-fit = 用{ $supply }来填，{ $equation }无法成立。
equation-no-tile = { $equation }需要填{ $value }，但剩下的数中没有它。
equation-used = { $equation }需要填{ $value }，但它已经用过了。
equation-twice = { $equation }需要再填一个{ $value }，但它只有一个。
equation-below = { $equation }需要填{ $value }，但它小于{ $min }。
equation-above = { $equation }需要填{ $value }，但它大于{ $max }。
equation-negative-step = { $equation }需要填{ $value }，但这样中间有一步的结果小于0。
equation-fractional-step = { $equation }需要填{ $value }，但这样中间有一步的结果是分数。
equation-at-most = { $equation }无法成立，因为最大也只有{ $extreme }。
equation-at-least = { $equation }无法成立，因为最小也有{ $extreme }。
equation-ruled-out = { $equation }只能是{ $ways }，但{ $notes }。

equation-all-used = 剩下的每个数都必须用上。
equation-last-place = { $copies ->
        [1] { $value }只能填在{ $equation }中的{ $blank }处。
       *[other] 剩下的{ $copies }个{ $value }只有{ $copies }个位置可填，其中一个是{ $equation }中的{ $blank }。
    }
equation-homeless = 但{ $value }必须用上，而能填它的空格不够。

equation-multiple = （{ $equation }）的{ $times }倍
equation-add = 把{ $added }相加。
equation-subtract = 从零开始，减去{ $taken }。
equation-add-and-subtract = 先加上{ $added }，再减去{ $taken }。
equation-gather = 在{ $equation }中，把空格都移到等号的一边。
equation-cancels = 最后只剩下{ $rest }。

equation-suppose = 假设{ $blank }是{ $value }。
equation-suppose-in = 在{ $equation }中，假设{ $blank }是{ $value }。
equation-gives = 那么在{ $equation }中，{ $blank }是{ $value }。
equation-search = 这里没有找到简短的推理。把每个值都试到底可知，在{ $equation }中，{ $blank }是{ $value }。
