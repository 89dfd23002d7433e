# The English file explains the arguments.

print-sudoku-heading = ナンプレ
print-latin-heading = ラテン方陣
print-equation-heading = 計算パズル
print-magic-heading = 魔方陣
print-mixed-heading = パズル
print-answers = 解答

print-easy = 初級
print-medium = 中級
print-hard = 上級
print-diabolical = 超難問
print-rule-for =
    { $count ->
       *[other] 問題{ $numbers }：{ $rule }
    }

print-sudoku-title = { $size }×{ $size }のナンプレ
print-latin-title = { $size }×{ $size }のラテン方陣
print-magic-title = { $size }×{ $size }の魔方陣
print-equation-title = 式が{ $equations }個の計算パズル
print-row = { $row }行目：{ $cells }。
print-blank = 空き

print-sudoku-numbers =
    { $units ->
        [lines] どの行と列にも1から{ $size }までの数が1つずつ入るように、マスを埋めましょう。
        [regions] どの行、列、太線で囲まれた領域にも1から{ $size }までの数が1つずつ入るように、マスを埋めましょう。
       *[boxes] どの行、列、ブロックにも1から{ $size }までの数が1つずつ入るように、マスを埋めましょう。
    }
print-sudoku-symbols =
    { $units ->
        [lines] どの行と列にも{ $symbols }が1つずつ入るように、マスを埋めましょう。
        [regions] どの行、列、太線で囲まれた領域にも{ $symbols }が1つずつ入るように、マスを埋めましょう。
       *[boxes] どの行、列、ブロックにも{ $symbols }が1つずつ入るように、マスを埋めましょう。
    }
print-sudoku-symbol-values = これらの記号は、順に1から{ $size }を表します。
print-sudoku-diagonals = 2本の対角線の上でも、同じものは入りません。
print-cage-sum = 枠の中の数を合計すると、角の小さな数になります。同じ数が入ってもかまいません。
print-cage-values = 枠の角にある小さな数は、すべて枠の中に入ります。
print-cage-parts = 同じ小文字のついた枠は、合わせて1つの枠です。
print-cage-no-sum = 点線の枠（ケージ）の中の数字はすべて異なります。
print-line-jumps = 丸い点のついた線では、両端と点のあるマスだけが線に含まれます。
print-pill = アロー（矢印）の上の数字の合計は、根元の長い丸の中の数字を左または上から並べた数になります。
print-numbered-pill = アロー（矢印）の上の数字の合計は、#1、#2…のマスの数字をその順に並べた数になります。

print-tiles = 問題の下にある数を1回ずつ使います。
print-some-tiles = 問題の下にある数を使います。どれも使えるのは1回までです。
print-whole-range = { $min }から{ $max }までの整数を使います。
print-range = { $min }から{ $max }までの数を使います。
print-min = { $min }以上の数を使います。
print-max = { $max }以下の数を使います。
print-whole = 整数を使います。
print-multiples = { $step }の倍数を使います。

print-equation-goal =
    { $lines ->
        [one] 式が成り立つようにしましょう。
        [several] すべての式が成り立つようにしましょう。
       *[crossed] 縦と横のすべての式が成り立つようにしましょう。
    }
print-equation-letters = 同じ文字や絵は、どこでも同じ数を表します。
print-equation-letter-digits = 同じ文字や絵は、どこでも同じ数字を表します。
print-equation-digits = 1つのマスには数字が1つ入り、つながったマスは1つの数になります。
print-equation-leading-zero = 2桁以上の数が0で始まることはありません。
print-equation-fractions = 分母が{ $most }までの分数も使えます。
print-equation-overrides = 角に範囲が書かれたマスには、代わりにその範囲の数が入ります。斜線のあとに分母の上限がなければ整数です。
print-equation-distinct = 同じ数は2回使えません。
print-equation-distinct-letters = 違う文字や絵は、違う値を表します。
print-equation-distinct-givens = 同じ数は2回使えません。すでに書かれている数も、答えとしてだけ書かれているもの以外は使えません。
print-equation-operators = 丸には{ $signs }が入ります。
print-equation-precedence = かけ算とわり算は、たし算とひき算より先に計算します。
print-equation-left-to-right = どの式も、書かれている順に計算します。
print-equation-no-negative-step = 計算の途中で0より小さくなってはいけません。
print-equation-no-fractional-step = 計算の途中の値も、すべて整数になります。

print-magic-lines =
    { $diagonals ->
        [none] どの行と列の合計も同じになるように、マスを埋めましょう。
        [all] どの行、列、対角線の合計も同じになるように、マスを埋めましょう。端から反対側へ続く斜めの列も含みます。
       *[main] どの行と列の合計も、2本の対角線の合計も同じになるように、マスを埋めましょう。
    }
print-magic-full =
    { $diagonals ->
        [none] どの行と列の合計も同じです。
        [all] どの行、列、対角線の合計も同じです。端から反対側へ続く斜めの列も含みます。
       *[main] どの行と列の合計も、2本の対角線の合計も同じです。
    }
print-magic-normal = 1から{ $last }までの数が1つずつ入ります。
print-magic-distinct = 同じ数は2回入りません。
print-magic-associative = 中心をはさんで向かい合う2マスの合計は、どれも同じです。
print-magic-most-perfect = 2×2のマスの合計は、どこでも同じです。斜めに一辺の半分だけ離れた2マスの合計は、その半分になります。
print-magic-sum = 合計：{ $sum }
