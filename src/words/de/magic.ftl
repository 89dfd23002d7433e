# A model-made translation of en/magic.ftl, whose comments explain the arguments.

magic-title-last-blank = Letztes leeres Feld
magic-title-compare-lines = Linien vergleichen
magic-title-numbers-left = Übrige Zahlen
magic-title-trial = Ausprobieren

# These names are in the nominative, so each is the subject of its sentence.
magic-row = Zeile { $number }
magic-column = Spalte { $number }
magic-diagonal-right = die Diagonale ↘
magic-diagonal-left = die Diagonale ↙
magic-wrapped-right = die Diagonale ↘ ab { $cell }
magic-wrapped-left = die Diagonale ↙ ab { $cell }
magic-pair = das Paar { $cell }–{ $other }
magic-block = der Block bei { $cell }
magic-centre = die Mitte
magic-unit-times = { $times ->
        [2] { $unit } (doppelt gezählt)
       *[other] { $unit } ({ $times }-mal gezählt)
    }

magic-full-line = { CAPITAL($unit) } ist voll, also hat jede Linie die Summe { $filled }.
magic-full-group = { CAPITAL($unit) } ergibt { $filled }, also hat jede Linie die Summe { $working }.
magic-total-normal = Das Quadrat enthält die Zahlen von 1 bis { $last }. Sie ergeben zusammen { $total }.
magic-total-tiles = Die Zahlen im Quadrat und die, die noch hineinkommen, ergeben zusammen { $total }.
magic-total-shared = Das verteilt sich gleichmäßig auf die Zeilen, also hat jede Linie die Summe { $working }.

magic-last-blank = { CAPITAL($unit) } hat bisher { $filled }. Das letzte leere Feld ist { $working }.
magic-then-last-blank = Dann hat { $unit } schon { $filled }, und { $cell } ist { $working }.
magic-so-cell-is = { $cell } ist also { $number }.

magic-centre-is-a-third = Spalte 2 und die Diagonalen ergeben dreimal die Summe. Darin stecken die Zeilen 1 und 3, also zweimal die Summe, und dreimal die Mitte. Die Mitte ist also ein Drittel der Summe.
magic-sum-by-centre = Jede Linie hat deshalb die Summe { $working }.
magic-centre-by-sum = Das ist { $working }.
magic-centre-between = { $one } und { $other } sind zusammen die anderen zwei Drittel. Nimm davon die Hälfte: { $working }.

magic-lines-share = { CAPITAL($own) } und { $other } haben dieselbe Summe, und beide enthalten { $shared }.
magic-beside-shared = Davon abgesehen hat { $other } noch { $other-filled }, und { $own } hat { $own-filled } und ein leeres Feld.
magic-so-cell-works-out = { $cell } ist also { $working }.

magic-first-group = die Linien der ersten Gruppe
magic-second-group = die Linien der zweiten Gruppe
magic-side-needs = { $count ->
        [one] { CAPITAL($units) } braucht noch { $working }.
       *[other] { CAPITAL($units) } brauchen zusammen noch { $working }.
    }
magic-sides-equal = { CAPITAL($first) } auf der einen Seite und { $second } auf der anderen müssen gleich viel ergeben.
magic-extra-blank = { $times ->
        [one] Beide Gruppen haben dieselben leeren Felder, nur hat die erste zusätzlich { $cell }.
        [2] Beide Gruppen haben dieselben leeren Felder, nur hat die erste zusätzlich zweimal { $cell }.
       *[other] Beide Gruppen haben dieselben leeren Felder, nur hat die erste zusätzlich { $times }-mal { $cell }.
    }
magic-sides-have = Bisher hat die erste { $first } und die zweite { $second }.
magic-side-has = { $count ->
        [one] { CAPITAL($units) } hat bisher { $working }.
       *[other] { CAPITAL($units) } haben bisher zusammen { $working }.
    }
magic-more-lines = { $count ->
        [one] Beide Gruppen haben dieselben leeren Felder, aber die erste hat eine Linie mehr. Also hat jede Linie die Summe { $working }.
       *[other] Beide Gruppen haben dieselben leeren Felder, aber die erste hat { $count } Linien mehr. Also hat jede Linie die Summe { $working }.
    }
magic-more-cells = Beide Gruppen haben dieselben leeren Felder, aber die erste hat insgesamt { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } mehr. Also hat jede Linie die Summe { $working }.

magic-share-opposite-pair = In einem symmetrischen Quadrat ergeben gegenüberliegende Felder zusammen { $working }.
magic-share-centre = In einem symmetrischen Quadrat ist die Mitte { $working }.
magic-share-diagonal-pair = In einem vollkommen perfekten Quadrat ergeben zwei Felder, die eine halbe Diagonale auseinanderliegen, zusammen { $working }.
magic-share-block = In einem vollkommen perfekten Quadrat hat jeder 2×2-Block die Summe { $working }.
magic-same-average = Solche Gruppen haben hier denselben Durchschnitt wie die Linien.

magic-numbers-left = { $count ->
        [one] Übrig ist nur noch die { $numbers }.
       *[other] Übrig sind die Zahlen { $numbers }.
    }
magic-unit-needs = { CAPITAL($unit) } hat { $filled }, also brauchen die { $blanks } leeren Felder zusammen { $working }.
magic-unit-still-needs = { CAPITAL($unit) } braucht noch { $working }.
magic-ways = Mit den übrigen Zahlen geht das nur als { $ways }.
magic-in-no-way = { $cell } kann also nicht { $removed } sein. Es bleibt { $kept }.
magic-rest = { $others ->
        [one] Mit { $removed } in { $cell } wäre das andere leere Feld { $rests }, aber so eine Zahl ist nicht übrig.
       *[other] Mit { $removed } in { $cell } bräuchten die anderen Felder { $rests }, aber das ergeben keine zwei übrigen Zahlen.
    }
magic-so-cell-is-one-of = { $cell } ist also { $kept }.

magic-suppose = Angenommen, { $cell } ist { $number }.
magic-used = Aber die { $number } steht schon in { $cell }.
magic-not-left = Aber die { $number } gehört nicht zu den übrigen Zahlen.
magic-wrong-total = Aber dann hat { $unit } die Summe { $filled } und nicht { $target }.
magic-no-way = Aber das ergeben keine zwei der übrigen Zahlen.
magic-refuted = { $cell } ist also nicht { $number }.
magic-refuted-leaves = { $cell } ist also nicht { $number }. Es bleibt { $kept }.

magic-search = Hier wurde keine kurze Begründung gefunden. Probiert man alle Fälle durch, zeigt sich: { $cell } ist { $number }.
