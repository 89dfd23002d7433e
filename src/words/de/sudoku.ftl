# A model-made translation of en/sudoku.ftl, whose comments explain the arguments.

sudoku-title-full-house = Letztes leeres Feld
sudoku-title-hidden-single = Versteckter Einer
sudoku-title-direct-pointing = Direktes Pointing
sudoku-title-direct-claiming = Direktes Claiming
sudoku-title-direct-hidden-pair = Direktes verstecktes Paar
sudoku-title-naked-single = Nackter Einer
sudoku-title-direct-hidden-triple = Direkter versteckter Dreier
sudoku-title-pointing = Pointing
sudoku-title-claiming = Claiming
sudoku-title-naked-pair = Nacktes Paar
sudoku-title-x-wing = X-Wing
sudoku-title-hidden-pair = Verstecktes Paar
sudoku-title-naked-triple = Nackter Dreier
sudoku-title-swordfish = Swordfish
sudoku-title-hidden-triple = Versteckter Dreier
sudoku-title-skyscraper = Skyscraper
sudoku-title-two-string-kite = 2-String-Kite
sudoku-title-turbot-fish = Turbot Fish
sudoku-title-empty-rectangle = Leeres Rechteck
sudoku-title-grouped-turbot-fish = Gruppierter Turbot Fish
sudoku-title-xy-wing = XY-Wing
sudoku-title-xyz-wing = XYZ-Wing
sudoku-title-unique-rectangle = Eindeutigkeitsrechteck
sudoku-title-unique-loop = Eindeutigkeitsschleife
sudoku-title-naked-quad = Nackter Vierer
sudoku-title-jellyfish = Jellyfish
sudoku-title-hidden-quad = Versteckter Vierer
sudoku-title-three-strong-links = Drei starke Verbindungen
sudoku-title-wxyz-wing = WXYZ-Wing
sudoku-title-bug = Bivalue Universal Grave (BUG)
sudoku-title-vwxyz-wing = VWXYZ-Wing
sudoku-title-aligned-pair-exclusion = Aligned Pair Exclusion
sudoku-title-x-cycle = X-Zyklus
sudoku-title-y-cycle = Y-Zyklus
sudoku-title-x-chain = X-Kette
sudoku-title-mixed-cycle = Continuous Nice Loop
sudoku-title-mixed-chain = Alternierende Kette (AIC)
sudoku-title-aligned-triplet-exclusion = Aligned Triplet Exclusion
sudoku-title-nishio = Nishio
sudoku-title-cell-forcing-chains = Forcing Chains aus einem Feld
sudoku-title-unit-forcing-chains = Forcing Chains aus einer Einheit
sudoku-title-dynamic-chains = Dynamische Forcing Chains
sudoku-title-dynamic-chains-plus = Dynamische Forcing Chains mit Mustern
sudoku-title-trial = Ausprobieren
sudoku-title-cage-last-cell = Letztes Feld eines Käfigs
sudoku-title-cage-combination = Einzige Kombination
sudoku-title-cage-combinations = Käfigkombinationen
sudoku-title-constraint-pair = Zwei Hinweise zusammen
sudoku-title-constraint-chain = Kette durch die Hinweise
sudoku-title-contradiction = Widerspruch
sudoku-title-rule-of-45 = { $total }er-Regel
sudoku-title-constraint = { CAPITAL($name) }

## One unit has no article, so it fits any case. Several are in the dative, and always follow "in".

sudoku-rows = { $count ->
    [1] Zeile { $which }
   *[other] den Zeilen { $which }
}
sudoku-columns = { $count ->
    [1] Spalte { $which }
   *[other] den Spalten { $which }
}
sudoku-boxes = { $count ->
    [1] Block { $which }
   *[other] den Blöcken { $which }
}
sudoku-regions = { $count ->
    [1] Gebiet { $which }
   *[other] den Gebieten { $which }
}
sudoku-diagonal = { $which ->
    [falling] Diagonale ↘
   *[rising] Diagonale ↗
}
sudoku-run = { $first } bis { $last }
sudoku-constraint-at = { $name } bei { $cell }
sudoku-constraint-of = { $name } für { $unit }
sudoku-sum-of = Summe in { $units }

sudoku-so-is = Also kommt die { $digit } in { $cell }.
sudoku-so-not = { $count ->
    [1] { $cells } kann also nicht { $digits } sein.
   *[other] { $cells } können also nicht { $digits } sein.
}
sudoku-so-each = Also gilt { $facts }.
sudoku-so-seen = Also steht die { $digit } in { $places }. { $among ->
    [2] { $count ->
        [1] { $cells } sieht beide und kann keine { $digit } sein.
       *[other] { $cells } sehen beide und können keine { $digit } sein.
    }
   *[other] { $count ->
        [1] { $cells } sieht sie alle und kann keine { $digit } sein.
       *[other] { $cells } sehen sie alle und können keine { $digit } sein.
    }
}
sudoku-so-works-out = { $cell } ist also { $working }.
sudoku-so-remains = Weil { $cell } nicht { $others } sein kann, bleibt die { $digit }.
sudoku-so-leaves = { $cell } hat die Kandidaten { $candidates } und ist also { $digit }.
sudoku-so-takes = { $count ->
    [1] Also ist die { $digit } dabei, und sie passt nur in { $cell }.
   *[other] Die { $digit } wird mehrmals gebraucht und passt nur in { $places }. { $cell } ist also { $digit }.
}

sudoku-last-blank = In { $unit } ist nur noch ein Feld leer, und es fehlt nur die { $digit }. Also kommt die { $digit } in { $cell }.
sudoku-must-hold = Irgendwo in { $unit } muss eine { $digit } stehen.
sudoku-last-place = { $besides ->
   *[nothing] { $count ->
        [0] Nur { $cell } bleibt übrig.
        [1] Die { $digit } in { $blockers } schließt dort alle leeren Felder außer { $cell } aus.
       *[other] Die { $digit } steht schon in { $blockers }. Das schließt alle leeren Felder außer { $cell } aus.
    }
    [steps] { $count ->
        [0] Nach den früheren Schritten bleibt nur { $cell }.
       *[other] Wegen der { $digit } in { $blockers } und der früheren Schritte bleibt nur { $cell }.
    }
    [marks] { $count ->
        [0] Nach deinen Notizen und den bisherigen Schritten bleibt nur { $cell }.
       *[other] Wegen der { $digit } in { $blockers }, deiner Notizen und der bisherigen Schritte bleibt nur { $cell }.
    }
} Also kommt die { $digit } in { $cell }.
sudoku-sees = { $besides ->
   *[nothing] { $cell } sieht { $digits } und kann keine dieser Zahlen sein.
    [steps] { $count ->
        [0] Die früheren Schritte schließen für { $cell } alles andere aus.
       *[other] { $cell } sieht { $digits }, und die früheren Schritte schließen noch mehr aus.
    }
    [marks] { $count ->
        [0] Deine Notizen und die bisherigen Schritte schließen für { $cell } alles andere aus.
       *[other] { $cell } sieht { $digits }, und deine Notizen oder frühere Schritte schließen noch mehr aus.
    }
}
sudoku-only-left = Nur die { $digit } bleibt übrig. Also kommt die { $digit } in { $cell }.
sudoku-leaves-one-place = Damit ist { $cell } der einzige Platz für die { $digit } in { $unit }.

sudoku-locked = In { $base } passt die { $digit } nur in { $places }. Damit steht sie auch in { $cover }, und dort gibt es keine zweite { $digit }.
sudoku-naked-set = In { $unit } können { $cells } nur { $digits } enthalten. Damit sind diese Zahlen dort vergeben, und die anderen Felder bekommen keine davon.
sudoku-hidden-set = In { $unit } passen { $digits } nur in { $cells }. Sie füllen diese Felder, und für andere Zahlen bleibt kein Platz.
sudoku-fish = In { $bases } kann die { $digit } nur in { $covers } stehen. Damit ist die { $digit } in { $covers } vergeben.
sudoku-is-one-of = { $cell } ist { $digits }.
sudoku-wing-case = Steht dort die { $other }, kommt die { $digit } in { $cell }.
sudoku-big-wing = In { $unit } lassen { $cells } genau einen ihrer Kandidaten übrig.
sudoku-big-wing-single = { $cell } ist entweder { $other } oder { $link }, und im zweiten Fall lassen sie diese Zahl übrig.
sudoku-big-wing-double = { $cell } sieht dort jede mögliche { $link } und { $other } und bekommt deshalb die übrige Zahl.
sudoku-big-wing-value = Also steht die { $digit } in { $places } und nicht in { $cells }.
sudoku-big-wing-values = Das legt die Plätze fest: { $places }.
sudoku-loop = Stünden in { $cells } nur { $digits }, könnte man sie tauschen und hätte eine zweite Lösung.
sudoku-bug = Ohne { $extras } hätte jedes leere Feld zwei Kandidaten, die überall paarweise vorkommen. Das hat nie genau eine Lösung.
sudoku-escape-cell = Nur { $cell } kann das verhindern.
sudoku-escape-digit = Um das zu verhindern, muss die { $digit } in { $cells } stehen.
sudoku-escape-naked = Also bekommt { $cells } eine andere Zahl und belegt zusammen mit { $others } die Zahlen { $digits } in { $unit }.
sudoku-escape-hidden = Also bekommt { $cells } eine andere Zahl, und in { $unit } müssen die Zahlen { $digits } in { $others } stehen.
sudoku-escape-locked = In { $unit } passt die { $digit } nur in { $cells }. Das andere der beiden Felder muss die zweite Lösung verhindern.
sudoku-exclusion = { $cells } sehen jeweils { $excluders }. Mit { $cases } bliebe immer für eines dieser Felder keine Zahl übrig, oder eine Zahl käme doppelt vor.

sudoku-strong-link = In { $unit } steht die { $digit } in { $first } oder { $second }.
sudoku-rivals = { $first } sieht { $second }, also steht sie nicht in beiden.
sudoku-room = In { $unit } passt die { $digit } nur in { $places }.
sudoku-branch = { $count ->
    [0] Ein Fall ist { $assumption }.
   *[other] Aus { $assumption } folgt { $chain }.
}
sudoku-cycle = Damit schließt sich ein Kreis. Stimmt der Anfang nicht, läuft der Kreis rückwärts, und jede Aussage kehrt sich um. Ein Kandidat, der sich mit einem bei = und mit einem bei ≠ nicht verträgt, fällt in beiden Fällen weg.
sudoku-self-denial = Das widerspricht sich selbst.
sudoku-opposites = Beides zugleich kann nicht stimmen.
sudoku-cases-agree = Alle Fälle enden gleich.
sudoku-suppose = { $count ->
    [0] Angenommen, es gilt { $assumption }.
   *[other] Angenommen, es gilt { $assumption }. Dann folgt { $chain }.
}
sudoku-consequence = { $fact } ({ $cause })
sudoku-clash-empty = Jetzt bleibt für { $cell } keine Zahl übrig.
sudoku-clash-homeless = Jetzt hat die { $digit } keinen Platz mehr ({ $cause }).
sudoku-clash-broken = Jetzt lässt sich eine Bedingung nicht mehr erfüllen: { $cause }.
sudoku-trial = Hier hilft kein Muster und keine Kette, also muss man probieren. Mit { $digits } in { $cell } endet jeder Weg in einem Widerspruch.

sudoku-unit-sum = Die Summe in { $units } ist { $total }. Die { $clues ->
   *[cages] Käfige
    [sums] Summenhinweise
}{ $side ->
   *[inside] {" "}darin
    [covering] { $count ->
        [1] , die diesen Bereich abdecken,
       *[other] , die diese Bereiche abdecken,
    }
    [around] {" "}dort
} ergeben { $known }.
sudoku-unit-rest = { $side ->
   *[inside] Der Rest, { $terms }, ist also { $difference }.
    [covering] Was hinausragt, { $terms }, ist also { $difference }.
}
sudoku-unit-balance = Zähle dazu, was sie auslassen, und ziehe ab, was hinausragt: { $equation }.
sudoku-unit-sum-other = Die Summe in { $units } ist { $count ->
    [1] { $total }
   *[other] insgesamt { $total }
}. Mit { $clues } wird daraus { $equation }.

sudoku-remainder = Es bleibt { $equation }.
sudoku-known = Hier gilt { $facts }.
sudoku-known-digits = Dort stehen schon { $digits }.
sudoku-pair-sees = Die beiden Felder sehen einander.
sudoku-allows = { $count ->
    [1] { $cell } ist also { $digits }.
   *[other] Für { $cell } bleibt damit { $digits }.
}
sudoku-partner = { $side ->
    [low] { $partner } ist niedrig ({ $theirs }), also ist { $cell } hoch ({ $digits }).
    [high] { $partner } ist hoch ({ $theirs }), also ist { $cell } niedrig ({ $digits }).
   *[any] { $partner } ist { $theirs }. { $cell } muss also { $digits } sein.
}
sudoku-partner-bound = { $extreme ->
    [most] { $partner } ist höchstens { $theirs }, also ist { $cell } höchstens { $limit }.
   *[least] { $partner } ist mindestens { $theirs }, also ist { $cell } mindestens { $limit }.
}
sudoku-fills = Die fehlenden Zahlen brauchen dort alle leeren Felder, jedes ist also { $digits }.
sudoku-extreme = { $count ->
    [1] { $cells } ist
   *[other] { $cells } ergeben zusammen
} { $extreme ->
    [most] höchstens
   *[least] mindestens
} { $amount }.
sudoku-limit = { $extreme ->
    [most] Dann ist { $cell } höchstens { $limit }.
   *[least] Dann ist { $cell } mindestens { $limit }.
}
sudoku-sets = { $count ->
    [0] Ohne Wiederholung geht das nur als { $sets }.
   *[other] Sie sind verschieden, und keines der Felder kann { $lacking } sein. Das geht nur als { $sets }.
}
sudoku-runs = { $count ->
    [0] Die Folge kann nur { $sets } sein.
   *[other] Kein leeres Feld kann { $lacking } sein, also ist die Folge { $sets }.
}
sudoku-ways = Für { $cells } geht nur { $ways }.
sudoku-fails-misses = Aber { $cell } passt nicht zu { $cases }.
sudoku-fails-empties = Aber mit { $cases } bliebe nichts für { $cell } übrig.
sudoku-fails-homeless = Aber mit { $cases } bliebe in { $unit } kein Platz für die { $digit }.
sudoku-no-fit = Mit { $digits } in { $cell } passt nichts mehr in { $others }.
sudoku-clash = Mit { $digits } in { $cell } käme durch { $facts } eine Zahl doppelt vor.
sudoku-starved = Ohne eine { $digit } in { $places } lassen sich { $cells } nicht füllen.
sudoku-symbols-count = Die Zeichen { $symbols } zählen als 1–{ $size }.
sudoku-in-symbols = In Zeichen: { $fact }.
