# A model-made translation of en/sudoku.ftl, whose comments explain the arguments.

sudoku-title-full-house = 最後の空きマス
sudoku-title-hidden-single = 隠れシングル
sudoku-title-direct-pointing = ポインティングで確定
sudoku-title-direct-claiming = クレーミングで確定
sudoku-title-direct-hidden-pair = 隠れ2国同盟で確定
sudoku-title-naked-single = 裸のシングル
sudoku-title-direct-hidden-triple = 隠れ3国同盟で確定
sudoku-title-pointing = ポインティング
sudoku-title-claiming = クレーミング
sudoku-title-naked-pair = 2国同盟
sudoku-title-x-wing = X-Wing
sudoku-title-hidden-pair = 隠れ2国同盟
sudoku-title-naked-triple = 3国同盟
sudoku-title-swordfish = ソードフィッシュ
sudoku-title-hidden-triple = 隠れ3国同盟
sudoku-title-skyscraper = スカイスクレイパー
sudoku-title-two-string-kite = ツーストリングカイト
sudoku-title-turbot-fish = ターボットフィッシュ
sudoku-title-empty-rectangle = エンプティレクタングル
sudoku-title-grouped-turbot-fish = グループ化ターボットフィッシュ
sudoku-title-xy-wing = XY-Wing
sudoku-title-xyz-wing = XYZ-Wing
sudoku-title-unique-rectangle = ユニークレクタングル
sudoku-title-unique-loop = ユニークループ
sudoku-title-naked-quad = 4国同盟
sudoku-title-jellyfish = ジェリーフィッシュ
sudoku-title-hidden-quad = 隠れ4国同盟
sudoku-title-three-strong-links = 3本の強リンク
sudoku-title-wxyz-wing = WXYZ-Wing
sudoku-title-bug = BUG（全マス2択の回避）
sudoku-title-vwxyz-wing = VWXYZ-Wing
sudoku-title-aligned-pair-exclusion = アラインドペア除外
sudoku-title-x-cycle = Xサイクル
sudoku-title-y-cycle = Yサイクル
sudoku-title-x-chain = Xチェーン
sudoku-title-mixed-cycle = 連続ナイスループ
sudoku-title-mixed-chain = 交互推論チェーン（AIC）
sudoku-title-aligned-triplet-exclusion = アラインドトリプル除外
sudoku-title-nishio = ニシオ
sudoku-title-cell-forcing-chains = セル・フォーシングチェーン
sudoku-title-unit-forcing-chains = ユニット・フォーシングチェーン
sudoku-title-dynamic-chains = 動的フォーシングチェーン
sudoku-title-dynamic-chains-plus = 手筋を使う動的フォーシングチェーン
sudoku-title-trial = 仮置き
sudoku-title-cage-last-cell = ケージの最後のマス
sudoku-title-cage-combination = 唯一の組み合わせ
sudoku-title-cage-combinations = ケージの組み合わせ
sudoku-title-constraint-pair = 2つの条件の合わせ技
sudoku-title-constraint-chain = 条件をたどるチェーン
sudoku-title-contradiction = 背理法
sudoku-title-rule-of-45 = { $total }の法則
sudoku-title-constraint = { $name }

sudoku-rows = { $which }行目
sudoku-columns = { $which }列目
sudoku-boxes = ブロック{ $which }
sudoku-regions = { $count ->
    [1] { $which }を含む領域
   *[other] { $which }をそれぞれ含む領域
}
sudoku-diagonal = { $which ->
    [falling] 右下がりの対角線
   *[rising] 右上がりの対角線
}
sudoku-run = { $first }～{ $last }
sudoku-constraint-at = { $cell }の{ $name }
sudoku-constraint-of = { $unit }の{ $name }
sudoku-sum-of = { $units }の合計

sudoku-so-is = したがって、{ $cell }は{ $digit }です。
sudoku-so-not = したがって、{ $cells }に{ $digits }が入ることはありません。
sudoku-so-each = したがって、{ $facts }です。
sudoku-so-seen = したがって、{ $digit }は{ $places }に入ります。{ $among ->
    [2] その両方が見える{ $cells }に、{ $digit }は入りません。
   *[other] そのすべてが見える{ $cells }に、{ $digit }は入りません。
}
sudoku-so-works-out = したがって、{ $cell }は{ $working }です。
sudoku-so-remains = { $cell }に{ $others }が入ることはないので、{ $digit }に決まります。
sudoku-so-leaves = したがって、候補が{ $candidates }の{ $cell }は{ $digit }に決まります。
sudoku-so-takes = { $count ->
    [1] つまり{ $digit }が必ず含まれ、それが入るのは{ $cell }だけです。
   *[other] 必要な{ $count }個の{ $digit }が入るのは{ $places }だけなので、{ $cell }は{ $digit }です。
}

sudoku-last-blank = { $unit }の空きマスはあと1つで、足りない数字は{ $digit }だけなので、{ $cell }は{ $digit }です。
sudoku-must-hold = { $unit }のどこかに{ $digit }が入ります。
sudoku-last-place = { $besides ->
   *[nothing] { $count ->
        [0] 残っているのは{ $cell }だけなので、{ $cell }は{ $digit }です。
       *[other] { $blockers }に{ $digit }があるため、ほかの空きマスには入らないので、{ $cell }が{ $digit }です。
    }
    [steps] { $count ->
        [0] これまでの手順から、入る場所は{ $cell }だけなので、{ $cell }は{ $digit }です。
       *[other] { $blockers }の{ $digit }とこれまでの手順から、入る場所は{ $cell }だけなので、{ $cell }は{ $digit }です。
    }
    [marks] { $count ->
        [0] 候補のメモやこれまでの手順から、入る場所は{ $cell }だけなので、{ $cell }は{ $digit }です。
       *[other] { $blockers }の{ $digit }と、候補のメモやこれまでの手順から、入る場所は{ $cell }だけなので、{ $cell }は{ $digit }です。
    }
}
sudoku-sees = { $besides ->
   *[nothing] { $cell }からは{ $digits }が見えるので、そのどれも入りません。
    [steps] { $count ->
        [0] { $cell }のほかの候補は、これまでの手順で消えています。
       *[other] { $cell }からは{ $digits }が見え、これまでの手順で消えた候補もあります。
    }
    [marks] { $count ->
        [0] { $cell }のほかの候補は、メモやこれまでの手順で消えています。
       *[other] { $cell }からは{ $digits }が見え、メモやこれまでの手順で消えた候補もあります。
    }
}
sudoku-only-left = 残るのは{ $digit }だけなので、{ $cell }は{ $digit }です。
sudoku-leaves-one-place = すると、{ $unit }で{ $digit }が入るのは{ $cell }だけになります。

sudoku-locked = { $base }で{ $digit }が入るのは{ $places }だけです。どのマスも{ $cover }にあるので、{ $cover }のほかのマスに{ $digit }は入りません。
sudoku-naked-set = { $unit }の{ $cells }には、{ $digits }しか入りません。これらの数字はここで使い切るので、ほかのマスには入りません。
sudoku-hidden-set = { $unit }で{ $digits }が入るのは{ $cells }だけです。これらのマスはその数字で埋まるので、ほかの数字は入りません。
sudoku-fish = { $bases }で{ $digit }が入るのは{ $covers }だけです。{ $covers }の{ $digit }は、これで使い切ります。
sudoku-is-one-of = { $cell }は{ $digits }です。
sudoku-wing-case = それが{ $other }なら、{ $cell }は{ $digit }です。
sudoku-big-wing = { $unit }の{ $cells }では、候補の数字のうち1つだけが使われずに余ります。
sudoku-big-wing-single = { $cell }は{ $other }か{ $link }で、{ $link }なら、余る数字は{ $link }になります。
sudoku-big-wing-double = { $cell }からは、それらのマスの候補{ $link }と{ $other }がすべて見えるので、余る数字がここに入ります。
sudoku-big-wing-value = したがって、{ $digit }は{ $places }のどこかに入り、{ $cells }には入りません。
sudoku-big-wing-values = これで、各数字の入る場所は{ $places }に限られます。
sudoku-loop = { $cells }に{ $digits }しか入らないとすると、それらを入れ替えた別の解ができてしまいます。
sudoku-bug = { $extras }が成り立たないとすると、どの空きマスも候補が2つ、どの数字も入る場所が2つずつになり、解が1つに決まることはありません。
sudoku-escape-cell = それを防げるのは{ $cell }だけです。
sudoku-escape-digit = それを防ぐには、{ $cells }が{ $digit }でなければなりません。
sudoku-escape-naked = そのため{ $cells }には別の数字が入り、{ $others }と合わせて{ $unit }の{ $digits }を使い切ります。
sudoku-escape-hidden = そのため{ $cells }には別の数字が入り、{ $unit }の{ $others }は{ $digits }で埋まります。
sudoku-escape-locked = { $unit }で{ $digit }が入るのは{ $cells }だけなので、一方は{ $digit }で、もう一方がそれを防がなければなりません。
sudoku-exclusion = { $cells }のどれからも、{ $excluders }が見えます。{ $cases }とすると、どう組み合わせても、見えるマスのどれかの候補がなくなるか、数字が重複します。

sudoku-strong-link = { $unit }で{ $digit }が入るのは、{ $first }か{ $second }です。
sudoku-rivals = { $first }と{ $second }は互いに見えるので、両方には入りません。
sudoku-room = { $unit }で{ $digit }が入るのは{ $places }だけです。
sudoku-branch = { $count ->
    [0] 1つは{ $assumption }の場合です。
   *[other] { $assumption }なら、{ $chain }となります。
}
sudoku-cycle = これでループが閉じます。最初の仮定が違う場合は、ループを逆にたどり、「=」と「≠」がすべて入れ替わります。「=」の候補とも「≠」の候補とも両立しない候補は、どちらの場合でも消えます。
sudoku-self-denial = これは仮定と矛盾します。
sudoku-opposites = この2つは同時には成り立ちません。
sudoku-cases-agree = どの場合も結論は同じです。
sudoku-suppose = { $count ->
    [0] { $assumption }と仮定します。
   *[other] { $assumption }と仮定します。すると、{ $chain }となります。
}
sudoku-consequence = { $fact }（{ $cause }）
sudoku-clash-empty = これでは、{ $cell }に入る数字がなくなります。
sudoku-clash-homeless = これでは、{ $cause }で{ $digit }の入る場所がなくなります。
sudoku-clash-broken = これでは、{ $cause }の条件を満たせません。
sudoku-trial = ここでは手筋もチェーンも使えないので、仮置きをします。{ $cell }を{ $digits }とすると、どう進めても矛盾します。

sudoku-unit-sum = { $units }の合計は{ $total }で、{ $side ->
   *[inside] その中に収まる
    [covering] そこを覆う
    [around] そこにかかる
}{ $clues ->
   *[cages] ケージの合計
    [sums] ヒントの合計
}は{ $known }です。
sudoku-unit-rest = { $side ->
   *[inside] したがって、残りの{ $terms }は{ $difference }です。
    [covering] したがって、はみ出した{ $terms }は{ $difference }です。
}
sudoku-unit-balance = 覆われていないマスをたし、はみ出したマスをひくと、{ $equation }です。
sudoku-unit-sum-other = { $units }の合計は{ $total }です。これに{ $clues }を当てはめると、{ $equation }となります。

sudoku-remainder = 残りは{ $equation }となります。
sudoku-known = ここでは{ $facts }です。
sudoku-known-digits = すでに{ $digits }が入っています。
sudoku-pair-sees = この2マスは互いに見えるので、同じ数字にはなりません。
sudoku-allows = { $count ->
    [1] したがって、{ $cell }は{ $digits }です。
   *[other] すると、{ $cell }に入るのは{ $digits }だけです。
}
sudoku-partner = { $side ->
    [low] { $partner }は小さい数字（{ $theirs }）なので、{ $cell }は大きい数字（{ $digits }）です。
    [high] { $partner }は大きい数字（{ $theirs }）なので、{ $cell }は小さい数字（{ $digits }）です。
   *[any] { $partner }は{ $theirs }なので、{ $cell }は{ $digits }に限られます。
}
sudoku-partner-bound = { $extreme ->
    [most] { $partner }は最大でも{ $theirs }なので、{ $cell }は最大でも{ $limit }です。
   *[least] { $partner }は最小でも{ $theirs }なので、{ $cell }は最小でも{ $limit }です。
}
sudoku-fills = 足りない数字だけで空きマスがすべて埋まるので、どのマスも{ $digits }です。
sudoku-extreme = { $count ->
    [1] { $cells }は
   *[other] { $cells }の合計は
}{ $extreme ->
    [most] 最大でも
   *[least] 最小でも
}{ $amount }です。
sudoku-limit = { $extreme ->
    [most] すると、{ $cell }は最大でも{ $limit }です。
   *[least] すると、{ $cell }は最小でも{ $limit }です。
}
sudoku-sets = { $count ->
    [0] 同じ数字は使えないので、組み合わせは{ $sets }です。
   *[other] 同じ数字は使えず、どのマスも{ $lacking }にはならないので、組み合わせは{ $sets }です。
}
sudoku-runs = { $count ->
    [0] 考えられる連番は{ $sets }だけです。
   *[other] どの空きマスも{ $lacking }にはならないので、連番は{ $sets }です。
}
sudoku-ways = { $cells }の入れ方は、順に{ $ways }だけです。
sudoku-fails-misses = しかし、{ $cases }では{ $cell }の候補と合いません。
sudoku-fails-empties = しかし、{ $cases }では{ $cell }に入る数字がなくなります。
sudoku-fails-homeless = しかし、{ $cases }では{ $unit }に{ $digit }の入る場所がなくなります。
sudoku-no-fit = { $cell }が{ $digits }だと、{ $others }に当てはまる数字がありません。
sudoku-clash = { $cell }が{ $digits }だと、{ $facts }となり、数字が重複します。
sudoku-starved = { $places }に{ $digit }を入れないかぎり、{ $cells }に当てはまる数字がありません。
sudoku-symbols-count = 記号{ $symbols }を順に1から{ $size }として考えます。
sudoku-in-symbols = 記号で書くと{ $fact }です。
