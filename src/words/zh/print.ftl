# The English file explains the arguments.

print-sudoku-heading = 数独
print-latin-heading = 拉丁方
print-equation-heading = 算式谜题
print-magic-heading = 幻方
print-mixed-heading = 谜题
print-answers = 答案

print-easy = 简单
print-medium = 中等
print-hard = 困难
print-diabolical = 极难
print-rule-for =
    { $count ->
       *[other] 第{ $numbers }题：{ $rule }
    }

print-sudoku-title = { $size }×{ $size }数独
print-latin-title = { $size }×{ $size }拉丁方
print-magic-title = { $size }×{ $size }幻方
print-equation-title = 有{ $equations }个等式的谜题
print-row = 第{ $row }行：{ $cells }。
print-blank = 空

print-sudoku-numbers =
    { $units ->
        [lines] 填满空格，使1到{ $size }在每行、每列中各出现一次。
        [regions] 填满空格，使1到{ $size }在每行、每列和每个粗线区域中各出现一次。
       *[boxes] 填满空格，使1到{ $size }在每行、每列和每宫中各出现一次。
    }
print-sudoku-symbols =
    { $units ->
        [lines] 填满空格，使{ $symbols }在每行、每列中各出现一次。
        [regions] 填满空格，使{ $symbols }在每行、每列和每个粗线区域中各出现一次。
       *[boxes] 填满空格，使{ $symbols }在每行、每列和每宫中各出现一次。
    }
print-sudoku-symbol-values = 这些符号依次代表1到{ $size }。
print-sudoku-diagonals = 两条对角线上也不能重复。
print-cage-sum = 框内各数之和等于角上的小数字，数字可以重复。
print-cage-values = 框角上的小数字都要出现在框内。
print-cage-parts = 标有相同小写字母的框合起来算一个。
print-cage-no-sum = 虚线框内的数字互不相同。
print-line-jumps = 带圆点的线只包括两端和有圆点的格。
print-pill = 箭头上的数字之和等于长圆圈内的多位数，每格一位，从左或从上读起。
print-numbered-pill = 箭头上的数字之和是一个多位数，各位数字依次填在标有#1、#2等的格中。

print-tiles = 题目下方的数各用一次。
print-some-tiles = 使用题目下方的数，每个最多用一次。
print-whole-range = 使用{ $min }到{ $max }的整数。
print-range = 使用{ $min }到{ $max }的数。
print-min = 所填的数不小于{ $min }。
print-max = 所填的数不大于{ $max }。
print-whole = 使用整数。
print-multiples = 使用{ $step }的倍数。

print-equation-goal =
    { $lines ->
        [one] 使等式成立。
        [several] 使每个等式都成立。
       *[crossed] 使横向和纵向的每个等式都成立。
    }
print-equation-letters = 相同的字母或图案代表相同的数。
print-equation-letter-digits = 相同的字母或图案代表相同的数字。
print-equation-digits = 每格填一个数字，相连的格子组成一个数。
print-equation-leading-zero = 多位数的首位不能是0。
print-equation-fractions = 可以使用分母不超过{ $most }的分数。
print-equation-overrides = 角上标有范围的格子改填该范围内的数：除非斜线后标有最大分母，否则填整数。
print-equation-distinct = 所填的数不能重复。
print-equation-distinct-letters = 不同的字母或图案代表不同的值。
print-equation-distinct-givens = 所填的数不能重复，也不能与已给出的数相同，仅作为结果给出的数除外。
print-equation-operators = 每个圆圈填一个运算符号：{ $signs }。
print-equation-precedence = 先算乘除，后算加减。
print-equation-left-to-right = 每个等式都按书写顺序逐步计算。
print-equation-no-negative-step = 每一步的结果都不能小于0。
print-equation-no-fractional-step = 每一步的结果都必须是整数。

print-magic-lines =
    { $diagonals ->
        [none] 填满方格，使每行、每列的和都相等。
        [all] 填满方格，使每行、每列和每条对角线的和都相等，包括越过边界接续的泛对角线。
       *[main] 填满方格，使每行、每列和两条对角线的和都相等。
    }
print-magic-full =
    { $diagonals ->
        [none] 每行、每列的和都相等。
        [all] 每行、每列和每条对角线的和都相等，包括越过边界接续的泛对角线。
       *[main] 每行、每列和两条对角线的和都相等。
    }
print-magic-normal = 1到{ $last }各出现一次。
print-magic-distinct = 每个数最多出现一次。
print-magic-associative = 关于中心对称的每两格之和都相等。
print-magic-most-perfect = 任意2×2方块的和都相等。沿对角线相隔半个边长的两格之和是它的一半。
print-magic-sum = 幻和：{ $sum }
