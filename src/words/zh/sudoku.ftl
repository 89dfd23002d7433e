# A model-made translation of en/sudoku.ftl, whose comments explain the arguments.

sudoku-title-full-house = 最后一格
sudoku-title-hidden-single = 排除法
sudoku-title-direct-pointing = 宫区块排除法
sudoku-title-direct-claiming = 行列区块排除法
sudoku-title-direct-hidden-pair = 数对占位法
sudoku-title-naked-single = 唯余法
sudoku-title-direct-hidden-triple = 三数组占位法
sudoku-title-pointing = 宫区块
sudoku-title-claiming = 行列区块
sudoku-title-naked-pair = 显性数对
sudoku-title-x-wing = X-Wing
sudoku-title-hidden-pair = 隐性数对
sudoku-title-naked-triple = 显性三数组
sudoku-title-swordfish = 剑鱼
sudoku-title-hidden-triple = 隐性三数组
sudoku-title-skyscraper = 摩天楼
sudoku-title-two-string-kite = 双线风筝
sudoku-title-turbot-fish = 多宝鱼
sudoku-title-empty-rectangle = 空矩形
sudoku-title-grouped-turbot-fish = 区块多宝鱼
sudoku-title-xy-wing = XY-Wing
sudoku-title-xyz-wing = XYZ-Wing
sudoku-title-unique-rectangle = 唯一矩形
sudoku-title-unique-loop = 唯一环
sudoku-title-naked-quad = 显性四数组
sudoku-title-jellyfish = 水母
sudoku-title-hidden-quad = 隐性四数组
sudoku-title-three-strong-links = 三强链
sudoku-title-wxyz-wing = WXYZ-Wing
sudoku-title-bug = 全双值坟墓（BUG）
sudoku-title-vwxyz-wing = VWXYZ-Wing
sudoku-title-aligned-pair-exclusion = 对齐数对排除
sudoku-title-x-cycle = X环
sudoku-title-y-cycle = Y环
sudoku-title-x-chain = X链
sudoku-title-mixed-cycle = 连续环
sudoku-title-mixed-chain = 交替推理链（AIC）
sudoku-title-aligned-triplet-exclusion = 对齐三数组排除
sudoku-title-nishio = 西尾法（Nishio）
sudoku-title-cell-forcing-chains = 单元格强制链
sudoku-title-unit-forcing-chains = 区域强制链
sudoku-title-dynamic-chains = 动态强制链
sudoku-title-dynamic-chains-plus = 带结构的动态强制链
sudoku-title-trial = 试数法
sudoku-title-cage-last-cell = 框内最后一格
sudoku-title-cage-combination = 唯一组合
sudoku-title-cage-combinations = 框内组合
sudoku-title-constraint-pair = 两个条件联用
sudoku-title-constraint-chain = 条件推理链
sudoku-title-contradiction = 反证法
sudoku-title-rule-of-45 = { $total }法则
sudoku-title-constraint = { $name }

sudoku-rows = 第{ $which }行
sudoku-columns = 第{ $which }列
sudoku-boxes = 第{ $which }宫
sudoku-regions = { $count ->
    [1] { $which }所在区域
   *[other] { $which }各自所在区域
}
sudoku-diagonal = { $which ->
    [falling] 左上到右下的对角线
   *[rising] 左下到右上的对角线
}
sudoku-run = { $first }至{ $last }
sudoku-constraint-at = { $cell }处的{ $name }
sudoku-constraint-of = { $unit }的{ $name }
sudoku-sum-of = { $units }的总和

sudoku-so-is = 所以{ $cell }是{ $digit }。
sudoku-so-not = { $count ->
    [1] 所以{ $cells }不能是{ $digits }。
   *[other] 所以{ $cells }都不能是{ $digits }。
}
sudoku-so-each = 所以{ $facts }。
sudoku-so-seen = 所以{ $digit }必在{ $places }。{ $among ->
    [2] { $cells }能同时看到这两格，因此不能是{ $digit }。
   *[other] { $cells }能同时看到这些格，因此不能是{ $digit }。
}
sudoku-so-works-out = 所以{ $cell }是{ $working }。
sudoku-so-remains = 因为{ $cell }不能是{ $others }，所以它是{ $digit }。
sudoku-so-leaves = { $cell }的候选数是{ $candidates }，所以它只能是{ $digit }。
sudoku-so-takes = { $count ->
    [1] 所以其中必有{ $digit }，而它只能填在{ $cell }。
   *[other] 所需的{ $count }个{ $digit }只能填在{ $places }，所以{ $cell }是{ $digit }。
}

sudoku-last-blank = { $unit }只剩一个空格，也只缺{ $digit }，所以{ $cell }是{ $digit }。
sudoku-must-hold = { $unit }中必须有一个{ $digit }。
sudoku-last-place = { $besides ->
   *[nothing] { $count ->
        [0] 只剩{ $cell }可填，所以{ $cell }是{ $digit }。
       *[other] { $blockers }的{ $digit }排除了其中除{ $cell }以外的所有空格，所以{ $cell }是{ $digit }。
    }
    [steps] { $count ->
        [0] 经过前面的步骤，只剩{ $cell }可填，所以{ $cell }是{ $digit }。
       *[other] 根据{ $blockers }的{ $digit }和前面的步骤，只剩{ $cell }可填，所以{ $cell }是{ $digit }。
    }
    [marks] { $count ->
        [0] 根据你标记的候选数和已有的步骤，只剩{ $cell }可填，所以{ $cell }是{ $digit }。
       *[other] 根据{ $blockers }的{ $digit }、你标记的候选数和已有的步骤，只剩{ $cell }可填，所以{ $cell }是{ $digit }。
    }
}
sudoku-sees = { $besides ->
   *[nothing] { $cell }能看到{ $digits }，所以这些数字都不能填。
    [steps] { $count ->
        [0] 前面的步骤已排除{ $cell }的其他候选数。
       *[other] { $cell }能看到{ $digits }，前面的步骤又排除了一些候选数。
    }
    [marks] { $count ->
        [0] 你的标记和已有的步骤已排除{ $cell }的其他候选数。
       *[other] { $cell }能看到{ $digits }，你的标记或前面的步骤又排除了一些候选数。
    }
}
sudoku-only-left = 只剩下{ $digit }，所以{ $cell }是{ $digit }。
sudoku-leaves-one-place = 这样，{ $unit }中的{ $digit }就只能填在{ $cell }。

sudoku-locked = { $base }中的{ $digit }只能填在{ $places }。这些格都在{ $cover }，而{ $cover }不能有第二个{ $digit }。
sudoku-naked-set = 在{ $unit }中，{ $cells }只能填{ $digits }。这些数字被它们占用，其余各格就不能再填。
sudoku-hidden-set = { $unit }中的{ $digits }只能填在{ $cells }。这些格被它们占满，不能再填别的数字。
sudoku-fish = { $bases }中的{ $digit }只能填在{ $covers }。这样，{ $covers }就不能再有别的{ $digit }。
sudoku-is-one-of = { $cell }是{ $digits }。
sudoku-wing-case = 如果这一格是{ $other }，那么{ $cell }是{ $digit }。
sudoku-big-wing = 在{ $unit }中，{ $cells }的候选数里恰好有一个用不上。
sudoku-big-wing-single = { $cell }要么是{ $other }，要么是{ $link }；如果是{ $link }，那几格用不上的就是{ $link }。
sudoku-big-wing-double = { $cell }能看到那几格中所有的候选数{ $link }和{ $other }，所以它填的正是用不上的那一个。
sudoku-big-wing-value = 所以{ $digit }必在{ $places }之中，不能填在{ $cells }。
sudoku-big-wing-values = 这就限定了各数字的位置：{ $places }。
sudoku-loop = 如果{ $cells }只填{ $digits }，把这两个数字互换就会得到第二个解。
sudoku-bug = 如果没有{ $extras }，每个空格就都只剩两个候选数，且候选数都成对出现，这样的盘面不可能有唯一解。
sudoku-escape-cell = 只有{ $cell }能避免这种情况。
sudoku-escape-digit = 要避免这种情况，{ $cells }必须是{ $digit }。
sudoku-escape-naked = 所以{ $cells }要填别的数字，并与{ $others }一起占用{ $unit }中的{ $digits }。
sudoku-escape-hidden = 所以{ $cells }要填别的数字，而{ $unit }中的{ $others }必须由{ $digits }来填。
sudoku-escape-locked = { $unit }中的{ $digit }只能填在{ $cells }，所以其中一格是{ $digit }，必须由另一格来避免这种情况。
sudoku-exclusion = { $cells }都能看到{ $excluders }。如果{ $cases }，那么无论怎样组合，不是让被看到的某一格无数可填，就是出现重复。

sudoku-strong-link = 在{ $unit }中，{ $digit }只能填在{ $first }或{ $second }。
sudoku-rivals = { $first }与{ $second }能互相看到，不能都填这个数字。
sudoku-room = { $unit }中的{ $digit }只能填在{ $places }。
sudoku-branch = { $count ->
    [0] 一种情况是{ $assumption }。
   *[other] 如果{ $assumption }，那么{ $chain }。
}
sudoku-cycle = 这就形成了一个环。如果起初的假设不成立，就沿环反向推理，“=”与“≠”全部互换。一个候选数如果既与某个“=”项的候选数冲突，又与某个“≠”项的候选数冲突，那么两种情况下都可以删去。
sudoku-self-denial = 这与假设矛盾。
sudoku-opposites = 两者不能同时成立。
sudoku-cases-agree = 每种情况的结论都相同。
sudoku-suppose = { $count ->
    [0] 假设{ $assumption }。
   *[other] 假设{ $assumption }，那么{ $chain }。
}
sudoku-consequence = { $fact }（{ $cause }）
sudoku-clash-empty = 这时{ $cell }无数可填。
sudoku-clash-homeless = 这时{ $digit }无处可填（{ $cause }）。
sudoku-clash-broken = 这时{ $cause }无法满足要求。
sudoku-trial = 这里没有可用的结构或链，只能试数。如果{ $cell }是{ $digits }，无论怎样往下填都会出现矛盾。

sudoku-unit-sum = { $units }的总和是{ $total }，{ $side ->
   *[inside] 完全位于其中的
    [covering] 覆盖这一范围的
    [around] 这一范围涉及的
}{ $clues ->
   *[cages] 虚线框
    [sums] 和值提示
}合计为{ $known }。
sudoku-unit-rest = { $side ->
   *[inside] 所以剩下的{ $terms }等于{ $difference }。
    [covering] 所以伸出去的{ $terms }等于{ $difference }。
}
sudoku-unit-balance = 加上未覆盖的格，减去伸出去的格，得到{ $equation }。
sudoku-unit-sum-other = { $units }的总和是{ $total }。代入{ $clues }，可得{ $equation }。

sudoku-remainder = 于是{ $equation }。
sudoku-known = 这里{ $facts }。
sudoku-known-digits = 其中已有{ $digits }。
sudoku-pair-sees = 这两格互相可见，不能相同。
sudoku-allows = { $count ->
    [1] 所以{ $cell }是{ $digits }。
   *[other] 这样，{ $cell }只能填{ $digits }。
}
sudoku-partner = { $side ->
    [low] { $partner }是较小的数（{ $theirs }），所以{ $cell }是较大的数（{ $digits }）。
    [high] { $partner }是较大的数（{ $theirs }），所以{ $cell }是较小的数（{ $digits }）。
   *[any] { $partner }是{ $theirs }，所以{ $cell }只能是{ $digits }。
}
sudoku-partner-bound = { $extreme ->
    [most] { $partner }最大是{ $theirs }，所以{ $cell }最大是{ $limit }。
   *[least] { $partner }最小是{ $theirs }，所以{ $cell }最小是{ $limit }。
}
sudoku-fills = 缺少的数字正好占满这些空格，所以每格都是{ $digits }。
sudoku-extreme = { $count ->
    [1] { $cells }
   *[other] { $cells }之和
}{ $extreme ->
    [most] 最大是
   *[least] 最小是
}{ $amount }。
sudoku-limit = { $extreme ->
    [most] 那么{ $cell }最大是{ $limit }。
   *[least] 那么{ $cell }最小是{ $limit }。
}
sudoku-sets = { $count ->
    [0] 数字不能重复，组合只能是{ $sets }。
   *[other] 数字不能重复，各格又都不能是{ $lacking }，组合只能是{ $sets }。
}
sudoku-runs = { $count ->
    [0] 这组连续数字只能是{ $sets }。
   *[other] 各空格都不能是{ $lacking }，这组连续数字只能是{ $sets }。
}
sudoku-ways = { $cells }依次只能是{ $ways }。
sudoku-fails-misses = 但{ $cases }与{ $cell }的候选数不符。
sudoku-fails-empties = 但{ $cases }会使{ $cell }无数可填。
sudoku-fails-homeless = 但{ $cases }会使{ $unit }中的{ $digit }无处可填。
sudoku-no-fit = 如果{ $cell }是{ $digits }，{ $others }就没有合适的填法。
sudoku-clash = 如果{ $cell }是{ $digits }，就有{ $facts }，数字会重复。
sudoku-starved = 除非{ $places }是{ $digit }，否则{ $cells }没有合适的填法。
sudoku-symbols-count = 把符号{ $symbols }依次看作1到{ $size }。
sudoku-in-symbols = 用符号表示即{ $fact }。
