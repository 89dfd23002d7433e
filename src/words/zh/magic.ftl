# A model-made translation of en/magic.ftl, whose comments explain the arguments.

magic-title-last-blank = 最后一格
magic-title-compare-lines = 比较法
magic-title-numbers-left = 剩下的数
magic-title-trial = 试数法

magic-row = 第{ $number }行
magic-column = 第{ $number }列
magic-diagonal-right = 对角线↘
magic-diagonal-left = 对角线↙
magic-wrapped-right = 从{ $cell }起的泛对角线↘
magic-wrapped-left = 从{ $cell }起的泛对角线↙
magic-pair = { $cell }与{ $other }这一对
magic-block = 从{ $cell }起的2×2方块
magic-centre = 中心格
magic-unit-times = { $unit }（算{ $times }次）

magic-full-line = { $unit }已经填满，所以每条线的和都是{ $filled }。
magic-full-group = { $unit }的和是{ $filled }，所以每条线的和都是{ $working }。
magic-total-normal = 幻方里要填1到{ $last }，这些数的总和是{ $total }。
magic-total-tiles = 已填的数和待填的数，总和是{ $total }。
magic-total-shared = 把它平均分给各行，每条线的和就是{ $working }。

magic-last-blank = { $unit }已有的数合计{ $filled }，最后一个空格是{ $working }。
magic-then-last-blank = 这时{ $unit }已有的数合计{ $filled }，所以{ $cell }是{ $working }。
magic-so-cell-is = 所以{ $cell }是{ $number }。

magic-centre-is-a-third = 第2列和两条对角线加起来是三个幻和。其中第1行和第3行占两个幻和，剩下的是算了三次的中心格。所以中心格是幻和的三分之一。
magic-sum-by-centre = 因此每条线的和都是{ $working }。
magic-centre-by-sum = 也就是{ $working }。
magic-centre-between = { $one }与{ $other }之和是另外的三分之二，取它的一半：{ $working }。

magic-lines-share = { $own }与{ $other }的和相等，并且都经过{ $shared }。
magic-beside-shared = 除此之外，{ $other }有{ $other-filled }，{ $own }有{ $own-filled }，还有一个空格。
magic-so-cell-works-out = 所以{ $cell }是{ $working }。

magic-first-group = 第一组的各条线
magic-second-group = 第二组的各条线
magic-side-needs = { $count ->
        [1] { $units }还差{ $working }。
       *[other] { $units }一共还差{ $working }。
    }
magic-sides-equal = { $first }的总和必须等于{ $second }的总和。
magic-extra-blank = { $times ->
        [1] 两组的空格相同，只是第一组多了{ $cell }。
       *[other] 两组的空格相同，只是第一组多算了{ $times }次{ $cell }。
    }
magic-sides-have = 两组已有的数分别合计{ $first }和{ $second }。
magic-side-has = { $units }已有的数合计{ $working }。
magic-more-lines = 两组的空格相同，但第一组多{ $count }条线。所以每条线的和都是{ $working }。
magic-more-cells = 两组的空格相同，但第一组多{ $count }格。所以每条线的和都是{ $working }。

magic-share-opposite-pair = 在对称幻方中，关于中心对称的两格之和是{ $working }。
magic-share-centre = 在对称幻方中，中心格是{ $working }。
magic-share-diagonal-pair = 在最完美幻方中，沿斜线相距半条对角线的两格之和是{ $working }。
magic-share-block = 在最完美幻方中，每个2×2方块的和都是{ $working }。
magic-same-average = 在这个幻方中，这样一组格子的平均数与每条线的平均数相同。

magic-numbers-left = { $count ->
        [1] 剩下的数只有{ $numbers }。
       *[other] 剩下的数是{ $numbers }。
    }
magic-unit-needs = { $unit }已有的数合计{ $filled }，所以{ $blanks }个空格之和应是{ $working }。
magic-unit-still-needs = { $unit }还差{ $working }。
magic-ways = 用剩下的数来凑，只能是{ $ways }。
magic-in-no-way = 所以{ $cell }不能是{ $removed }，只能是{ $kept }。
magic-rest = { $others ->
        [1] 如果{ $cell }是{ $removed }，另一个空格就是{ $rests }，但剩下的数中没有这样的数。
       *[other] 如果{ $cell }是{ $removed }，其余空格之和就是{ $rests }，但剩下的任何两个数都凑不出来。
    }
magic-so-cell-is-one-of = 所以{ $cell }是{ $kept }。

magic-suppose = 假设{ $cell }是{ $number }。
magic-used = 但{ $number }已经填在{ $cell }了。
magic-not-left = 但剩下的数中没有{ $number }。
magic-wrong-total = 但这样{ $unit }的和就是{ $filled }，而不是{ $target }。
magic-no-way = 但剩下的任何两个数都凑不出这个和。
magic-refuted = 所以{ $cell }不是{ $number }。
magic-refuted-leaves = 所以{ $cell }不是{ $number }，只能是{ $kept }。

magic-search = 这里没有找到简短的推理。逐一检查所有情况可知，{ $cell }是{ $number }。
