# A model-made translation of en/equation.ftl, whose comments explain the arguments.

equation-title-last-blank = 最後の空きマス
equation-title-one-line = 1つの式
equation-title-crossing = 交わる式
equation-title-last-place = 最後の置き場所
equation-title-combine = 式を組み合わせる
equation-title-trial = 仮置き

equation-the-blank = 空きマス

equation-across = { $equation }（横）
equation-down = { $equation }（縦）
equation-nth-across = { $equation }（同じ形の横の式の{ $place }番目）
equation-nth-down = { $equation }（同じ形の縦の式の{ $place }番目）

equation-supply-tiles = 残りの数
equation-supply-range = { $min }から{ $max }までの整数
equation-supply-unused = { $min }から{ $max }までのまだ使っていない数
equation-supply-digits = 1桁の数字
equation-supply-unused-digits = まだ使っていない数字
equation-supply-signs = 決められた記号
equation-supply-other = 決められた値

# Both end in a noun, so that a list of them can take one です.
equation-is = { $blank }は{ $values }
equation-is-not = { $blank }は「{ $values }」以外
equation-run-of-numbers = { $first }から{ $last }までの数
equation-many-numbers = { $first }から{ $last }までにある{ $count }個の候補のどれか

equation-so = したがって、{ $notes }です。
equation-reserved = どの場合も{ $all }をここで使い切るので、ほかの空きマスに{ $any }が入ることはありません。
equation-impossible = これでは、入れ方が1つも残りません。

equation-undone = { $equation }では、{ $blank }は{ $calculation }です。
equation-undone-in-steps = { $equation }では、まず{ $earlier }と計算します。すると、{ $blank }は{ $calculation }です。
equation-only-tile = { $equation }では、ほかに入れられる数が残っていないので、{ $blank }は{ $value }です。式は{ $filled }となります。
equation-only-value = { $equation }では、ほかに入れられるものがないので、{ $blank }は{ $value }です。式は{ $filled }となります。
equation-greatest-sum = { $equation }の合計は、最大でも{ $extreme }です。{ $supply }を使うと、{ $blank }に入る数は1つだけです。

equation-signs = { $equation }で成り立つのは{ $filled }だけです。ほかの記号では、{ $others }となるからです。
equation-divides-by-zero = { $side }は0でわる計算

equation-known = { $notes }だとわかっています。
equation-ways = { $premises ->
        [0] {""}
       *[other] すると、
    }{ $supply }を使うとき、{ $equation }の入れ方は{ $ways }だけです。
equation-ways-in-any-order = { $premises ->
        [0] {""}
       *[other] すると、
    }{ $supply }を使うとき、{ $equation }の入れ方は{ $ways }だけです（{ $blanks }は入れ替えられます）。
equation-no-way = { $premises ->
        [0] {""}
       *[other] すると、
    }{ $supply }では、{ $equation }は成り立ちません。
equation-but = しかし、{ $notes }です。

equation-count = { $supply }を使って{ $equation }を完成させる方法は{ $count }通りあります。書き出してみましょう。
equation-count-narrowed = { $supply }を使って{ $equation }を完成させる方法のうち、これまでの手順に合うものは{ $count }通りあります。書き出してみましょう。

equation-try = { $equation }で、{ $values }を入れてみます。
equation-tried = { $blank }に{ $values }

equation-false = { $equation }は成り立ちません。
equation-not-whole = { $equation }に当てはまる整数はありません。
equation-no-fit = { $supply }では、{ $equation }は成り立ちません。
equation-no-tile = { $equation }には{ $value }が必要ですが、その数は残っていません。
equation-used = { $equation }には{ $value }が必要ですが、もう使われています。
equation-twice = { $equation }には{ $value }がもう1つ必要ですが、1つしかありません。
equation-below = { $equation }には{ $value }が必要ですが、これは{ $min }より小さい数です。
equation-above = { $equation }には{ $value }が必要ですが、これは{ $max }より大きい数です。
equation-negative-step = { $equation }には{ $value }が必要ですが、それでは計算の途中で0より小さくなります。
equation-fractional-step = { $equation }には{ $value }が必要ですが、それでは計算の途中で分数になります。
equation-at-most = { $equation }は、最大でも{ $extreme }なので、成り立ちません。
equation-at-least = { $equation }は、最小でも{ $extreme }なので、成り立ちません。
equation-ruled-out = { $equation }の入れ方は{ $ways }だけですが、{ $notes }です。

equation-all-used = 残りの数は、すべて使わなければなりません。
equation-last-place = { $copies ->
        [1] { $value }が入る場所は、{ $equation }の{ $blank }だけです。
       *[other] 残り{ $copies }個の{ $value }が入る場所は{ $copies }か所だけで、その1つが{ $equation }の{ $blank }です。
    }
equation-homeless = しかし、{ $value }は必ず使うのに、入れられる空きマスが足りません。

equation-multiple = （{ $equation }）の{ $times }倍
equation-add = { $added }をたし合わせます。
equation-subtract = 何もないところから、{ $taken }をひきます。
equation-add-and-subtract = { $added }をたして、そこから{ $taken }をひきます。
equation-gather = { $equation }で、空きマスを片側に集めます。
equation-cancels = 残るのは{ $rest }だけです。

equation-suppose = { $blank }が{ $value }だとしてみます。
equation-suppose-in = { $equation }で、{ $blank }が{ $value }だとしてみます。
equation-gives = すると、{ $equation }の{ $blank }は{ $value }です。
equation-search = ここでは短い説明が見つかりませんでした。すべての値を最後まで試すと、{ $equation }の{ $blank }は{ $value }だとわかります。
