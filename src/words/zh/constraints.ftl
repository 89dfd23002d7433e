# A model-made translation of en/constraints.ftl, whose comments explain the arguments.

cage-name = 杀手框
cage-rule = 虚线框内的数字互不相同，它们的和等于角上的小数字。
cage-fact = { $start }所在的虚线框中，每个数字各出现一次。
cage-sight = 虚线框内的数字不能重复。
cage-sum = { $filled ->
    [0] { $count ->
        [1] { $cells }单独构成一个虚线框，所以它是{ $number }。
       *[other] { $cells }构成一个和为{ $number }的虚线框。
    }
   *[other] { $count ->
        [1] 和为{ $number }的虚线框内已有{ $held }，所以{ $cells }是{ $rest }。
       *[other] 和为{ $number }的虚线框内已有{ $held }，所以{ $cells }之和是{ $rest }。
    }
}

sum-name = 和值提示
sum-rule = 和值提示等于它所指各格的数字之和，这些数字可以重复。
sum-fact = 由和值提示可知{ $equation }。

thermometer-name = 温度计
thermometer-rule = { $flag ->
   *[no] 温度计上的数字从圆泡一端起逐格增大。
    [yes] 慢温度计上的数字从圆泡一端起逐格增大或保持不变。
}
thermometer-fact = { $part ->
   *[plain] 在温度计上，{ $last }离圆泡更远，至少比{ $first }大{ $number }。
    [slow] 在慢温度计上，{ $last }离圆泡更远，不会小于{ $first }。
}
thermometer-sight = 温度计上的数字不能重复。

arrow-name = 箭头
arrow-rule = 箭头上的数字之和等于其圆圈内的数。
arrow-fact = 由箭头可知{ $equation }。

consecutive-name = 白点
consecutive-rule = 白点两侧的数字相差1。
consecutive-fact = 由白点可知，{ $first }与{ $last }相差1。

double-name = 黑点
double-rule = 黑点两侧的数字，一个是另一个的2倍。
double-fact = 由黑点可知，{ $first }与{ $last }中一个是另一个的2倍。

x-name = X标记
x-rule = X两侧的数字之和为10。
x-fact = 由X标记可知{ $equation }。

v-name = V标记
v-rule = V两侧的数字之和为5。
v-fact = 由V标记可知{ $equation }。

greater-name = 不等号
greater-rule = 两格之间的不等号，开口朝向较大的数字。
greater-fact = 由不等号可知，{ $first }大于{ $last }。

even-name = 偶数格
even-rule = 有灰色方块的格子填偶数。
even-fact = { $first }标有偶数记号。

odd-name = 奇数格
odd-rule = 有灰色圆形的格子填奇数。
odd-fact = { $first }标有奇数记号。

renban-name = 连数线
renban-rule = 连数线（Renban）上是一组连续的数字，顺序不限。
renban-fact = { $part ->
   *[plain] 连数线上的{ $cells }是一组连续的数字。
    [full] { $start }所在的连数线上，每个数字各出现一次。
}
renban-sight = 连数线上的数字不能重复。

whisper-name = 耳语线
whisper-rule = 耳语线上相邻的数字至少相差{ $number }。
whisper-fact = { $part ->
   *[plain] 在耳语线上，{ $first }与{ $last }至少相差{ $number }。
    [three] 在耳语线上，{ $middle }与{ $first }、{ $last }都至少相差{ $number }。
}

palindrome-name = 回文线
palindrome-rule = 回文线上的数字从两端读起来完全相同。
palindrome-fact = { $first }与{ $last }在回文线上位置对称，所以数字相同。

between-name = 区间线
between-rule = 区间线上的数字大于一端圆圈内的数字，小于另一端圆圈内的数字。
between-fact = 在区间线上，{ $middle }的大小必须介于{ $first }与{ $last }之间，且不与两端相等。

region-sum-name = 区域等和线
region-sum-rule = 区域等和线被宫的边界分成几段，每段的和都相等。
region-sum-fact = 由区域等和线可知{ $equation }。

quadruple-name = 四格提示
quadruple-rule = 圆圈内的小数字都要出现在它周围的格子中。
quadruple-fact = 由圆圈提示可知，{ $cells }中含有{ $values }。

sandwich-name = 三明治
sandwich-rule = 三明治提示是该行或该列中夹在1与{ $size }之间的数字之和。
sandwich-fact = 在{ $unit }中，夹在1与{ $highest }之间的数字之和为{ $number }。
sandwich-lengths = { $most ->
    [0] 所以这两个数字相邻。
   *[other] 中间需要{ $lengths }格。
}
sandwich-ends = 两端只能是{ $ends }，所以{ $cell }只能填{ $digits }。
sandwich-no-other-end = { $count ->
    [0] 如果{ $cell }是{ $digit }，就没有足够的位置。
   *[other] 如果{ $cell }是{ $digit }，另一端就在{ $spots }，但那样数字无法满足要求。
}

anti-knight-name = 无马规则
anti-knight-rule = 相隔一个马步（“日”字）的两格，数字不能相同。
anti-knight-sight = 相隔一个马步的两格不能填相同的数字。

anti-king-name = 无缘规则
anti-king-rule = 相邻的两格（包括斜向相邻），数字不能相同。
anti-king-sight = 相邻的两格（包括斜向相邻）不能填相同的数字。

disjoint-groups-name = 同位规则
disjoint-groups-rule = 各宫中位置相同的格子，数字互不相同。
disjoint-groups-fact = 各宫中与{ $first }位置相同的格子里，每个数字各出现一次。
disjoint-groups-sight = 各宫中位置相同的格子不能填相同的数字。

no-other-name = 无标记邻格规则
no-other-rule = { $kinds ->
    [0] 有公共边的两格不能{ $markers }。
   *[other] 有公共边的两格，除非中间有{ $lifting }，否则不能{ $markers }。
}
no-other-fact = { $marked ->
   *[no] { $first }与{ $last }之间没有标记，所以不能{ $markers }。
    [yes] { $first }与{ $last }之间虽有{ $marker }，仍然不能{ $markers }。
}
no-other-consecutive = 相差1
no-other-double = 成2倍关系
no-other-x = 相加得10
no-other-v = 相加得5
no-other-difference = 相差{ $numbers }
no-other-ratio = 成{ $numbers }的比
no-other-plain = 不带数字的{ $name }

entropic-name = 熵线
entropic-rule = 熵线上任意连续三格中，小、中、大三组（{ $bands }）的数字各有一个。
entropic-fact = { $part ->
   *[unlike] 在熵线上，{ $cells }分属小、中、大三组（{ $bands }）中不同的组。
    [alike] 在熵线上，{ $cells }的间距是三格的倍数，所以属于小、中、大三组（{ $bands }）中的同一组。
}

modular-name = 余数线
modular-rule = 余数线上任意连续{ $number }格的数字，除以{ $number }的余数互不相同。
modular-fact = { $part ->
   *[unlike] 在余数线上，{ $cells }除以{ $number }的余数互不相同。
    [alike] 在余数线上，{ $cells }除以{ $number }的余数相同。
}

zipper-name = 拉链线
zipper-rule = 拉链线上与中点距离相等的每两格之和都相等；如果正中有一格，它就填这个和。
zipper-fact = 由拉链线可知{ $equation }。

nabner-name = 反连数线
nabner-rule = 反连数线（Nabner）上任意两个数字既不相同，也不连续。
nabner-fact = { $part ->
   *[plain] 在反连数线上，{ $first }与{ $last }至少相差2。
    [full] { $start }所在的反连数线上，每个数字各出现一次。
}
nabner-sight = 反连数线上的数字不能重复。

same-difference-name = 同差线
same-difference-rule = 同一条同差线上，相邻数字的差都相等。
same-difference-fact = 沿着{ $cells }，相邻数字的差都相等。

double-arrow-name = 双箭头
double-arrow-rule = 双箭头线上的数字之和等于两端圆圈内的数字之和。
double-arrow-fact = 由双箭头可知{ $equation }。

lockout-name = 区间外线
lockout-rule = 区间外线（Lockout）的两端至少相差{ $number }，线上其余的数字比两端都大，或比两端都小。
lockout-fact = { $part ->
   *[plain] 区间外线的两端{ $first }与{ $last }至少相差{ $number }，{ $middle }必须在两端的范围之外。
    [ends] 区间外线的两端{ $first }与{ $last }至少相差{ $number }。
}

sum-line-name = 定和线
sum-line-rule = 定和线可以分成若干段，每段的和都是{ $number }。
sum-line-fact = { $cells }这条线可以分成若干段，每段的和都是{ $number }。

difference-name = 带数字的白点
difference-rule = 白点内的数是它两侧数字的差。
difference-fact = 由白点可知，{ $first }与{ $last }相差{ $number }。

ratio-name = 带数字的黑点
ratio-rule = 黑点内的数表示它两侧的数字中，一个是另一个的几倍。
ratio-fact = 由黑点可知，{ $first }与{ $last }中一个是另一个的{ $number }倍。

x-sum-name = 前X数和
x-sum-rule = 前X数和提示是从该侧数起前X个数字之和，X就是第一格的数字。
x-sum-fact = { $part ->
   *[plain] { $first }表示从它起沿{ $unit }数几格，其和为{ $number }。
    [first] { $first }表示连它在内共有几个不同的数字，其和为{ $number }。
}

skyscraper-name = 摩天楼提示
skyscraper-rule = 每个数字代表楼的高度。摩天楼提示表示从该侧能看到几栋楼，高楼会挡住后面的矮楼。
skyscraper-fact = { $part ->
   *[plain] 从{ $first }起沿{ $unit }看去，恰好有{ $number }个数字比它前面的都大。
    [bound] 由摩天楼提示可知，{ $first }后面至少要有{ $number }个更大的数字。
}

numbered-room-name = 房间号提示
numbered-room-rule = 房间号提示是从该侧数起的第X个数字，X就是第一格的数字。
numbered-room-fact = { $part ->
   *[plain] { $first }指出{ $number }在{ $unit }中的位置，这个位置可能是{ $last }。
    [own] { $first }指出{ $number }在{ $unit }中的位置，这个位置可能就是它自己。
}

indexer-name = 索引格
indexer-rule = { $word ->
   *[column] 第C列的索引格填V，表示该行的第V列填C。
    [row] 第R行的索引格填V，表示该列的第V行填R。
    [box] 位于一宫第P格的索引格填V，表示该宫的第V格填P。
}
indexer-fact = { $part ->
   *[plain] 索引格{ $first }指出{ $number }的位置，这个位置可能是{ $last }。
    [own] 索引格{ $first }指出{ $number }的位置，这个位置可能就是它自己。
}

counting-circles-name = 计数圆圈
counting-circles-rule = 圆圈内的数字表示共有几个圆圈填这个数字。
counting-circles-fact = 在{ $cells }这些圆圈中，每个数字都表示有几个圆圈填这个数字。

global-entropy-name = 全盘熵规则
global-entropy-rule = 每个2×2方块中都有小、中、大三组（{ $bands }）的数字。
global-entropy-fact = { $cells }中，小、中、大三组（{ $bands }）的数字都要出现。

clone-name = 克隆
clone-rule = 形状相同的阴影区域中，对应位置的数字相同。
clone-fact = { $first }与{ $last }互为克隆，所以数字相同。

region-name = 额外区域
region-rule = 每个阴影区域内，以及连接两角的线上，数字都不能重复。
region-fact = { $start }所在的额外区域中，每个数字各出现一次。
region-sight = 额外区域内的数字不能重复。

allowed-name = 限定格
allowed-rule = 写有小数字的格子只能填其中之一。
allowed-fact = { $first }限定为{ $values }。

arithmetic-name = 运算框
arithmetic-rule = 框内的数字按角上的符号运算，结果等于旁边的小数字。只要不违反其他规则，框内数字可以重复。
arithmetic-fact = { $part ->
   *[sum] 由运算框可知{ $equation }。
    [difference] 由运算框可知，{ $cells }之差为{ $number }。
    [product] 由运算框可知，{ $cells }之积为{ $number }。
    [quotient] 由运算框可知，{ $cells }中一个是另一个的{ $number }倍。
}
