# A model-made translation of en/magic.ftl, whose comments explain the arguments.

magic-title-last-blank = 最後の空きマス
magic-title-compare-lines = ラインを比べる
magic-title-numbers-left = 残りの数
magic-title-trial = 仮置き

magic-row = { $number }行目
magic-column = { $number }列目
magic-diagonal-right = 対角線↘
magic-diagonal-left = 対角線↙
magic-wrapped-right = { $cell }から始まる斜め↘のライン
magic-wrapped-left = { $cell }から始まる斜め↙のライン
magic-pair = { $cell }と{ $other }のペア
magic-block = { $cell }から始まる2×2のブロック
magic-centre = 中央のマス
magic-unit-times = { $unit }の{ $times }回分

magic-full-line = { $unit }はすべて埋まっているので、どのラインも合計は{ $filled }です。
magic-full-group = { $unit }の合計は{ $filled }なので、どのラインも合計は{ $working }です。
magic-total-normal = この魔方陣には1から{ $last }までの数が入り、その合計は{ $total }です。
magic-total-tiles = すでに入っている数と、これから入れる数の合計は{ $total }です。
magic-total-shared = これを各行で等しく分けるので、どのラインも合計は{ $working }です。

magic-last-blank = { $unit }の今の合計は{ $filled }です。最後の空きマスは{ $working }です。
magic-then-last-blank = すると、{ $unit }の今の合計は{ $filled }なので、{ $cell }は{ $working }です。
magic-so-cell-is = したがって、{ $cell }は{ $number }です。

magic-centre-is-a-third = 2列目と2本の対角線を合わせると、ライン3本分の合計になります。その中身は、1行目と3行目（ライン2本分）と、中央のマス3回分です。つまり、中央のマスはライン1本の合計の3分の1です。
magic-sum-by-centre = したがって、どのラインも合計は{ $working }です。
magic-centre-by-sum = 計算すると、{ $working }です。
magic-centre-between = { $one }と{ $other }の合計が、残りの3分の2にあたります。その半分で、{ $working }です。

magic-lines-share = { $own }と{ $other }は合計が同じで、どちらも{ $shared }を通ります。
magic-beside-shared = それを除くと、{ $other }は{ $other-filled }で、{ $own }は{ $own-filled }と空きマス1つです。
magic-so-cell-works-out = したがって、{ $cell }は{ $working }です。

magic-first-group = 1つ目のグループのライン
magic-second-group = 2つ目のグループのライン
magic-side-needs = { $count ->
        [1] { $units }には、あと{ $working }が必要です。
       *[other] { $units }には、合わせてあと{ $working }が必要です。
    }
magic-sides-equal = { $first }の合計は、{ $second }の合計と同じになるはずです。
magic-extra-blank = { $times ->
        [1] 空きマスは共通ですが、1つ目のグループには{ $cell }が余分にあります。
       *[other] 空きマスは共通ですが、1つ目のグループには{ $cell }が{ $times }回分、余分にあります。
    }
magic-sides-have = 今の合計は、それぞれ{ $first }と{ $second }です。
magic-side-has = { $units }の今の合計は{ $working }です。
magic-more-lines = 空きマスは共通ですが、1つ目のグループはラインが{ $count }本多くなっています。したがって、どのラインも合計は{ $working }です。
magic-more-cells = 空きマスは共通ですが、1つ目のグループはマスが{ $count }個多くなっています。したがって、どのラインも合計は{ $working }です。

magic-share-opposite-pair = 対称魔方陣では、中心をはさんで向かい合う2マスの合計は{ $working }です。
magic-share-centre = 対称魔方陣では、中央のマスは{ $working }です。
magic-share-diagonal-pair = 最完全魔方陣では、斜めに対角線の半分だけ離れた2マスの合計は{ $working }です。
magic-share-block = 最完全魔方陣では、どの2×2のブロックも合計は{ $working }です。
magic-same-average = この魔方陣では、こうしたマスの組も、平均がラインと同じです。

magic-numbers-left = { $count ->
        [1] 残りの数は{ $numbers }だけです。
       *[other] 残りの数は{ $numbers }です。
    }
magic-unit-needs = { $unit }の今の合計は{ $filled }なので、{ $blanks }つの空きマスの合計は{ $working }です。
magic-unit-still-needs = { $unit }には、あと{ $working }が必要です。
magic-ways = 残りの数でこれを作れるのは、{ $ways }だけです。
magic-in-no-way = したがって、{ $cell }が{ $removed }になることはなく、残るのは{ $kept }です。
magic-rest = { $others ->
        [1] { $cell }が{ $removed }だと、もう1つの空きマスは{ $rests }になりますが、その数は残っていません。
       *[other] { $cell }が{ $removed }だと、ほかの空きマスの合計は{ $rests }になりますが、残りのどの2つの数でも作れません。
    }
magic-so-cell-is-one-of = したがって、{ $cell }は{ $kept }です。

magic-suppose = { $cell }が{ $number }だとしてみます。
magic-used = しかし、{ $number }はすでに{ $cell }にあります。
magic-not-left = しかし、{ $number }は残りの数の中にありません。
magic-wrong-total = しかし、それでは{ $unit }の合計が{ $filled }となり、{ $target }になりません。
magic-no-way = しかし、残りのどの2つの数でもこれは作れません。
magic-refuted = したがって、{ $cell }は{ $number }ではありません。
magic-refuted-leaves = したがって、{ $cell }は{ $number }ではなく、残る{ $kept }に決まります。

magic-search = ここでは短い説明が見つかりませんでした。すべての場合を調べると、{ $cell }は{ $number }だとわかります。
