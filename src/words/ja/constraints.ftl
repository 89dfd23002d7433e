# A model-made translation of en/constraints.ftl, whose comments explain the arguments.

cage-name = ケージ
cage-rule = 点線の枠（ケージ）の中の数字はすべて異なり、その合計が角の小さな数になります。
cage-fact = { $start }のケージには、すべての数字が1つずつ入ります。
cage-sight = ケージの中で同じ数字は使えません。
cage-sum = { $filled ->
    [0] { $count ->
        [1] { $cells }は1マスだけのケージなので、{ $number }です。
       *[other] { $cells }は合計{ $number }のケージです。
    }
   *[other] { $count ->
        [1] 合計{ $number }のケージにはすでに{ $held }があるので、{ $cells }は{ $rest }です。
       *[other] 合計{ $number }のケージにはすでに{ $held }があるので、{ $cells }の合計は{ $rest }です。
    }
}

sum-name = 合計のヒント
sum-rule = 合計のヒントは、それが指すマスの数字の合計です。同じ数字が入ってもかまいません。
sum-fact = 合計のヒントから、{ $equation }です。

thermometer-name = サーモ
thermometer-rule = { $flag ->
   *[no] サーモ（温度計）の上の数字は、丸い端から順に大きくなります。
    [yes] スローサーモの上の数字は、丸い端から順に、同じままか大きくなります。
}
thermometer-fact = { $part ->
   *[plain] { $last }はサーモの先のほうにあるので、{ $first }より{ $number }以上大きくなります。
    [slow] { $last }はスローサーモの先のほうにあるので、{ $first }より小さくはなりません。
}
thermometer-sight = サーモの上で同じ数字は使えません。

arrow-name = アロー
arrow-rule = アロー（矢印）の上の数字の合計が、根元の丸の中の数になります。
arrow-fact = アローから、{ $equation }です。

consecutive-name = 白丸
consecutive-rule = 白丸をはさむ2つの数字の差は1です。
consecutive-fact = 白丸があるので、{ $first }と{ $last }の差は1です。

double-name = 黒丸
double-rule = 黒丸をはさむ2つの数字は、一方がもう一方の2倍です。
double-fact = 黒丸があるので、{ $first }と{ $last }は一方がもう一方の2倍です。

x-name = Xの印
x-rule = Xをはさむ2つの数字の合計は10です。
x-fact = Xの印から、{ $equation }です。

v-name = Vの印
v-rule = Vをはさむ2つの数字の合計は5です。
v-fact = Vの印から、{ $equation }です。

greater-name = 不等号
greater-rule = マスの間の不等号は、大きいほうの数字に向かって開いています。
greater-fact = 不等号から、{ $first }は{ $last }より大きくなります。

even-name = 偶数マス
even-rule = 灰色の四角があるマスには偶数が入ります。
even-fact = { $first }には偶数の印があります。

odd-name = 奇数マス
odd-rule = 灰色の丸があるマスには奇数が入ります。
odd-fact = { $first }には奇数の印があります。

renban-name = 連番ライン
renban-rule = 連番ラインには連続する数字が入ります。並ぶ順番は自由です。
renban-fact = { $part ->
   *[plain] 連番ラインの{ $cells }には、連続する数字が入ります。
    [full] { $start }の連番ラインには、すべての数字が1つずつ入ります。
}
renban-sight = 連番ラインの上で同じ数字は使えません。

whisper-name = ウィスパーライン
whisper-rule = ウィスパーラインの上で隣り合う数字の差は{ $number }以上です。
whisper-fact = { $part ->
   *[plain] ウィスパーラインの上なので、{ $first }と{ $last }の差は{ $number }以上です。
    [three] ウィスパーラインの上なので、{ $middle }は{ $first }とも{ $last }とも差が{ $number }以上です。
}

palindrome-name = 回文ライン
palindrome-rule = 回文ラインの数字は、どちらの端から読んでも同じ並びです。
palindrome-fact = { $first }と{ $last }は回文ラインの対称な位置にあるので、同じ数字です。

between-name = ビトウィーンライン
between-rule = ビトウィーンラインの上の数字は、両端の丸の数字の一方より大きく、もう一方より小さくなります。
between-fact = ビトウィーンラインの上の{ $middle }は、{ $first }と{ $last }の一方より大きく、もう一方より小さくなります。

region-sum-name = リージョンサムライン
region-sum-rule = リージョンサムラインをブロックの境目で区切ると、どの部分も合計が同じです。
region-sum-fact = リージョンサムラインから、{ $equation }です。

quadruple-name = クアドラプル
quadruple-rule = 丸の中の小さな数字は、すべてその丸を囲むマスに入ります。
quadruple-fact = 丸の中の数字から、{ $cells }の中に{ $values }が入ります。

sandwich-name = サンドイッチ
sandwich-rule = サンドイッチのヒントは、その行や列で1と{ $size }にはさまれた数字の合計です。
sandwich-fact = { $unit }では、1と{ $highest }にはさまれた数字の合計が{ $number }です。
sandwich-lengths = { $most ->
    [0] つまり、この2つは隣り合います。
   *[other] はさまれるのは{ $lengths }マスです。
}
sandwich-ends = 両端になれるのは{ $ends }だけなので、{ $cell }に入るのは{ $digits }です。
sandwich-no-other-end = { $count ->
    [0] { $cell }が{ $digit }だと、そのための場所がとれません。
   *[other] { $cell }が{ $digit }だと、もう一方の端は{ $spots }になりますが、それでは数字が合いません。
}

anti-knight-name = アンチナイト
anti-knight-rule = チェスのナイトが1手で移れるマスどうしには、違う数字が入ります。
anti-knight-sight = ナイトが1手で移れるマスどうしに、同じ数字は入りません。

anti-king-name = アンチキング
anti-king-rule = 縦、横、斜めに接するマスどうしには、違う数字が入ります。
anti-king-sight = 縦、横、斜めに接するマスどうしに、同じ数字は入りません。

disjoint-groups-name = ディスジョイントグループ
disjoint-groups-rule = 各ブロックの同じ位置にあるマスには、すべて違う数字が入ります。
disjoint-groups-fact = 各ブロックで{ $first }と同じ位置にあるマスには、すべての数字が1つずつ入ります。
disjoint-groups-sight = 各ブロックの同じ位置にあるマスに、同じ数字は入りません。

no-other-name = 印のない隣接マス
no-other-rule = { $kinds ->
    [0] 上下左右に隣り合うマスが、{ $markers }になることはありません。
   *[other] 上下左右に隣り合うマスは、間に{ $lifting }がないかぎり、{ $markers }になることはありません。
}
no-other-fact = { $marked ->
   *[no] { $first }と{ $last }の間には印がないので、{ $markers }になることはありません。
    [yes] { $first }と{ $last }は、間に{ $marker }があっても、{ $markers }になることはありません。
}
no-other-consecutive = 連続する数字
no-other-double = 2倍の関係
no-other-x = 合計10
no-other-v = 合計5
no-other-difference = { $numbers }の差
no-other-ratio = { $numbers }の比
no-other-plain = 数字のない{ $name }

entropic-name = エントロピーライン
entropic-rule = エントロピーラインの上で続く3マスには、小・中・大（{ $bands }）の数字が1つずつ入ります。
entropic-fact = { $part ->
   *[unlike] エントロピーラインの上の{ $cells }は、小・中・大（{ $bands }）のうち別々のグループの数字です。
    [alike] { $cells }はエントロピーラインの上で3マスごとの位置にあるので、小・中・大（{ $bands }）のうち同じグループの数字です。
}

modular-name = モジュラーライン
modular-rule = モジュラーラインの上で続く{ $number }マスの数字は、{ $number }で割った余りがすべて異なります。
modular-fact = { $part ->
   *[unlike] モジュラーラインの上の{ $cells }は、{ $number }で割った余りが異なります。
    [alike] モジュラーラインの上の{ $cells }は、{ $number }で割った余りが同じです。
}

zipper-name = ジッパーライン
zipper-rule = ジッパーラインの中央から同じだけ離れた2マスの合計は、どれも同じです。中央にマスがあれば、その合計が入ります。
zipper-fact = ジッパーラインから、{ $equation }です。

nabner-name = ナブナーライン
nabner-rule = ナブナーラインの上では、どの2つの数字も、同じになったり連続したりしません。
nabner-fact = { $part ->
   *[plain] ナブナーラインの上なので、{ $first }と{ $last }の差は2以上です。
    [full] { $start }のナブナーラインには、すべての数字が1つずつ入ります。
}
nabner-sight = ナブナーラインの上で同じ数字は使えません。

same-difference-name = 同差ライン
same-difference-rule = 1本の同差ラインの上では、隣り合う数字の差がどこも同じです。
same-difference-fact = { $cells }では、隣り合う数字の差がどこも同じです。

double-arrow-name = ダブルアロー
double-arrow-rule = ダブルアローの線の上の数字の合計は、両端の丸の数字の合計と同じです。
double-arrow-fact = ダブルアローから、{ $equation }です。

lockout-name = ロックアウトライン
lockout-rule = ロックアウトラインの両端の差は{ $number }以上で、ほかの数字は両端のどちらよりも大きいか、どちらよりも小さくなります。
lockout-fact = { $part ->
   *[plain] ロックアウトラインの両端{ $first }と{ $last }は差が{ $number }以上で、{ $middle }はその範囲の外の数字です。
    [ends] ロックアウトラインの両端{ $first }と{ $last }の差は{ $number }以上です。
}

sum-line-name = サムライン
sum-line-rule = サムラインは、合計がそれぞれ{ $number }になる区間に分けられます。
sum-line-fact = { $cells }のラインは、合計がそれぞれ{ $number }になる区間に分けられます。

difference-name = 数字つきの白丸
difference-rule = 白丸の中の数は、それをはさむ2マスの差です。
difference-fact = 白丸があるので、{ $first }と{ $last }の差は{ $number }です。

ratio-name = 数字つきの黒丸
ratio-rule = 黒丸の中の数は、それをはさむ2マスの一方がもう一方の何倍かを表します。
ratio-fact = 黒丸があるので、{ $first }と{ $last }は一方がもう一方の{ $number }倍です。

x-sum-name = Xサム
x-sum-rule = Xサムのヒントは、その側から数えてX個の数字の合計です。Xは最初のマスの数字です。
x-sum-fact = { $part ->
   *[plain] { $unit }で、{ $first }からその数字と同じ個数のマスを合計すると{ $number }になります。
    [first] { $first }は、そのマスも含めて何個の異なる数字で合計{ $number }になるかを表します。
}

skyscraper-name = ビルディングのヒント
skyscraper-rule = 数字はビルの高さです。ビルディングのヒントは、その側から見えるビルの数を表します。高いビルの後ろにある低いビルは見えません。
skyscraper-fact = { $part ->
   *[plain] { $unit }を{ $first }の側から見ると、手前のどれよりも大きい数字がちょうど{ $number }個あります。
    [bound] ビルディングのヒントから、{ $first }の後ろには、それより大きい数字が{ $number }個以上必要です。
}

numbered-room-name = ナンバードルーム
numbered-room-rule = ナンバードルームのヒントは、その側から数えてX番目の数字です。Xは最初のマスの数字です。
numbered-room-fact = { $part ->
   *[plain] { $first }は{ $unit }で{ $number }が入る位置を表し、それは{ $last }かもしれません。
    [own] { $first }は{ $unit }で{ $number }が入る位置を表し、それはこのマス自身かもしれません。
}

indexer-name = インデックスマス
indexer-rule = { $word ->
   *[column] C列目のインデックスマスの数字がVなら、その行のV列目にはCが入ります。
    [row] R行目のインデックスマスの数字がVなら、その列のV行目にはRが入ります。
    [box] ブロックのP番目にあるインデックスマスの数字がVなら、そのブロックのV番目にはPが入ります。
}
indexer-fact = { $part ->
   *[plain] インデックスマス{ $first }は{ $number }が入る位置を表し、それは{ $last }かもしれません。
    [own] インデックスマス{ $first }は{ $number }が入る位置を表し、それはこのマス自身かもしれません。
}

counting-circles-name = カウンティングサークル
counting-circles-rule = 丸の中の数字は、その数字が入る丸の個数を表します。
counting-circles-fact = { $cells }の丸の数字は、その数字が入る丸の個数を表します。

global-entropy-name = グローバルエントロピー
global-entropy-rule = どの2×2のマスにも、小・中・大（{ $bands }）の数字がすべて入ります。
global-entropy-fact = { $cells }には、小・中・大（{ $bands }）の数字がすべて入ります。

clone-name = クローン
clone-rule = 色のついた同じ形どうしでは、同じ位置に同じ数字が入ります。
clone-fact = { $first }と{ $last }はクローンなので、同じ数字です。

region-name = 追加領域
region-rule = 色のついた領域や、角から角へ引かれた線の上では、同じ数字は使えません。
region-fact = { $start }を含む追加領域には、すべての数字が1つずつ入ります。
region-sight = 追加領域の中で同じ数字は使えません。

allowed-name = 候補指定マス
allowed-rule = 小さな数字が書かれたマスには、そのうちの1つが入ります。
allowed-fact = { $first }は{ $values }と指定されています。

arithmetic-name = 計算ケージ
arithmetic-rule = 枠（ケージ）の中の数字を角の記号で計算すると、その横の小さな数になります。ほかのルールに反しなければ、同じ数字が入ってもかまいません。
arithmetic-fact = { $part ->
   *[sum] ケージから、{ $equation }です。
    [difference] ケージから、{ $cells }の差は{ $number }です。
    [product] ケージから、{ $cells }の積は{ $number }です。
    [quotient] ケージから、{ $cells }は一方がもう一方の{ $number }倍です。
}
