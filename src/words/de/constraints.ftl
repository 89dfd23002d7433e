# A model-made translation of en/constraints.ftl, whose comments explain the arguments.

cage-name = Käfig
cage-rule = Die Zahlen in einem gestrichelten Rahmen (Käfig) sind alle verschieden und ergeben zusammen die kleine Zahl in seiner Ecke.
cage-fact = Der Käfig bei { $start } enthält jede Zahl einmal.
cage-sight = In einem Käfig wiederholt sich keine Zahl.
cage-sum = { $filled ->
    [0] { $count ->
        [1] { $cells } ist allein ein Käfig und deshalb { $number }.
       *[other] { $cells } bilden einen Käfig mit der Summe { $number }.
    }
   *[other] { $count ->
        [1] Der Käfig mit der Summe { $number } enthält schon { $held }. { $cells } ist also { $rest }.
       *[other] Der Käfig mit der Summe { $number } enthält schon { $held }. { $cells } ergeben also { $rest }.
    }
}

sum-name = Summenhinweis
sum-rule = Ein Summenhinweis ist die Summe der Zahlen, auf die er zeigt. Sie dürfen sich wiederholen.
sum-fact = Laut Summenhinweis gilt { $equation }.

thermometer-name = Thermometer
thermometer-rule = { $flag ->
   *[no] Auf einem Thermometer werden die Zahlen von der Kugel an immer größer.
    [yes] Auf einem langsamen Thermometer werden die Zahlen von der Kugel an nie kleiner.
}
thermometer-fact = { $part ->
   *[plain] { $last } liegt auf dem Thermometer weiter oben und ist um mindestens { $number } größer als { $first }.
    [slow] { $last } liegt auf dem langsamen Thermometer weiter oben und ist nicht kleiner als { $first }.
}
thermometer-sight = Auf einem Thermometer wiederholt sich keine Zahl.

arrow-name = Pfeil
arrow-rule = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis.
arrow-fact = Wegen des Pfeils gilt { $equation }.

consecutive-name = weißer Punkt
consecutive-rule = Zwei Zahlen mit einem weißen Punkt dazwischen unterscheiden sich um 1.
consecutive-fact = Wegen des weißen Punkts unterscheiden sich { $first } und { $last } um 1.

double-name = schwarzer Punkt
double-rule = Von zwei Zahlen mit einem schwarzen Punkt dazwischen ist eine doppelt so groß wie die andere.
double-fact = Wegen des schwarzen Punkts ist eine der Zahlen in { $first } und { $last } doppelt so groß wie die andere.

x-name = X
x-rule = Zwei Zahlen mit einem X dazwischen ergeben zusammen 10.
x-fact = Wegen des X gilt { $equation }.

v-name = V
v-rule = Zwei Zahlen mit einem V dazwischen ergeben zusammen 5.
v-fact = Wegen des V gilt { $equation }.

greater-name = Größer-als-Zeichen
greater-rule = Ein Zeichen zwischen zwei Feldern öffnet sich zur größeren Zahl.
greater-fact = Das Zeichen sagt, dass { $first } größer als { $last } ist.

even-name = gerades Feld
even-rule = In ein Feld mit einem grauen Quadrat gehört eine gerade Zahl.
even-fact = { $first } ist als gerade markiert.

odd-name = ungerades Feld
odd-rule = In ein Feld mit einem grauen Kreis gehört eine ungerade Zahl.
odd-fact = { $first } ist als ungerade markiert.

renban-name = Renban-Linie
renban-rule = Auf einer Renban-Linie stehen aufeinanderfolgende Zahlen in beliebiger Reihenfolge.
renban-fact = { $part ->
   *[plain] Die Renban-Linie durch { $cells } enthält eine Folge von Zahlen ohne Lücke.
    [full] Die Renban-Linie bei { $start } enthält jede Zahl einmal.
}
renban-sight = Auf einer Renban-Linie wiederholt sich keine Zahl.

whisper-name = Flüsterlinie
whisper-rule = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens { $number }.
whisper-fact = { $part ->
   *[plain] Auf der Flüsterlinie unterscheiden sich { $first } und { $last } um mindestens { $number }.
    [three] Auf der Flüsterlinie unterscheidet sich { $middle } von { $first } und von { $last } um mindestens { $number }.
}

palindrome-name = Palindrom
palindrome-rule = Eine Palindromlinie liest sich von beiden Enden aus gleich.
palindrome-fact = { $first } und { $last } liegen sich auf einem Palindrom gegenüber und sind gleich.

between-name = Zwischenlinie
between-rule = Die Zahlen auf einer Zwischenlinie sind größer als die in ihrem einen Kreis und kleiner als die im anderen.
between-fact = Die Zwischenlinie erlaubt in { $middle } nur Zahlen zwischen { $first } und { $last }, ohne diese beiden selbst.

region-sum-name = Blocksummenlinie
region-sum-rule = Eine Blocksummenlinie hat jedes Mal dieselbe Summe, wenn sie durch einen Block läuft.
region-sum-fact = Wegen der Blocksummenlinie gilt { $equation }.

quadruple-name = Quadrupel
quadruple-rule = Die kleinen Zahlen in einem Kreis stehen alle in den Feldern um ihn herum.
quadruple-fact = Wegen ihres Kreises enthalten { $cells } auf jeden Fall { $values }.

sandwich-name = Sandwich
sandwich-rule = Ein Sandwich-Hinweis ist die Summe der Zahlen, die in seiner Zeile oder Spalte zwischen der 1 und der { $size } stehen.
sandwich-fact = In { $unit } ergeben die Zahlen zwischen der 1 und der { $highest } zusammen { $number }.
sandwich-lengths = { $most ->
    [0] Die beiden sind also Nachbarn.
    [1] Dafür braucht man { $lengths } Feld.
   *[other] Dafür braucht man { $lengths } Felder.
}
sandwich-ends = Nur die Enden { $ends } passen. Für { $cell } bleibt damit { $digits }.
sandwich-no-other-end = { $count ->
    [0] Mit der { $digit } in { $cell } ist dafür kein Platz.
   *[other] Mit der { $digit } in { $cell } läge das andere Ende in { $spots }, und dann passen die Zahlen nicht.
}

anti-knight-name = Anti-Springer-Regel
anti-knight-rule = Felder, die einen Springerzug auseinanderliegen, enthalten verschiedene Zahlen.
anti-knight-sight = Felder, die einen Springerzug auseinanderliegen, sehen einander.

anti-king-name = Anti-König-Regel
anti-king-rule = Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Zahlen.
anti-king-sight = Felder, die sich berühren, sehen einander.

disjoint-groups-name = Regel der disjunkten Gruppen
disjoint-groups-rule = Felder, die in ihren Blöcken an derselben Stelle liegen, enthalten verschiedene Zahlen.
disjoint-groups-fact = Die Felder, die in ihrem Block an derselben Stelle wie { $first } liegen, enthalten jede Zahl einmal.
disjoint-groups-sight = Felder an derselben Stelle ihrer Blöcke enthalten verschiedene Zahlen.

no-other-name = Regel für unmarkierte Nachbarn
no-other-rule = { $kinds ->
    [0] Felder mit einer gemeinsamen Seite dürfen nicht { $markers }.
   *[other] Felder mit einer gemeinsamen Seite, zwischen denen kein { $lifting } steht, dürfen nicht { $markers }.
}
no-other-fact = { $marked ->
   *[no] Ohne Markierung dürfen { $first } und { $last } nicht { $markers }.
    [yes] Trotz ihrer Markierung ({ $marker }) dürfen { $first } und { $last } nicht { $markers }.
}
no-other-consecutive = aufeinanderfolgen
no-other-double = im Verhältnis 1:2 stehen
no-other-x = zusammen 10 ergeben
no-other-v = zusammen 5 ergeben
no-other-difference = die Differenz { $numbers } haben
no-other-ratio = im Verhältnis { $numbers } stehen
no-other-plain = { $name } ohne Zahl

entropic-name = Entropielinie
entropic-rule = Je drei Felder hintereinander auf einer Entropielinie enthalten eine niedrige, eine mittlere und eine hohe Zahl: je eine aus { $bands }.
entropic-fact = { $part ->
   *[unlike] Auf der Entropielinie gehören { $cells } zu verschiedenen der Gruppen { $bands }.
    [alike] { $cells } liegen auf der Entropielinie in Dreierschritten auseinander und gehören zur selben der Gruppen { $bands }.
}

modular-name = Modulo-Linie
modular-rule = Je { $number } Felder hintereinander auf einer Modulo-Linie lassen beim Teilen durch { $number } verschiedene Reste.
modular-fact = { $part ->
   *[unlike] Auf der Modulo-Linie lassen { $cells } beim Teilen durch { $number } verschiedene Reste.
    [alike] Auf der Modulo-Linie lassen { $cells } beim Teilen durch { $number } denselben Rest.
}

zipper-name = Reißverschlusslinie
zipper-rule = Je zwei Felder, die gleich weit von der Mitte einer Reißverschlusslinie entfernt sind, haben dieselbe Summe. Gibt es ein Mittelfeld, steht sie dort.
zipper-fact = Wegen der Reißverschlusslinie gilt { $equation }.

nabner-name = Nabner-Linie
nabner-rule = Auf einer Nabner-Linie sind keine zwei Zahlen gleich oder aufeinanderfolgend, egal wo sie stehen.
nabner-fact = { $part ->
   *[plain] Auf der Nabner-Linie unterscheiden sich { $first } und { $last } um mindestens 2.
    [full] Die Nabner-Linie bei { $start } enthält jede Zahl einmal.
}
nabner-sight = Auf einer Nabner-Linie wiederholt sich keine Zahl.

same-difference-name = Linie gleicher Differenz
same-difference-rule = Auf einer Linie gleicher Differenz unterscheiden sich alle Nachbarn um gleich viel.
same-difference-fact = Auf der Linie durch { $cells } unterscheiden sich alle Nachbarn um gleich viel.

double-arrow-name = Doppelpfeil
double-arrow-rule = Die Zahlen auf einem Doppelpfeil haben dieselbe Summe wie die in seinen beiden Kreisen.
double-arrow-fact = Wegen des Doppelpfeils gilt { $equation }.

lockout-name = Lockout-Linie
lockout-rule = Die Enden einer Lockout-Linie unterscheiden sich um mindestens { $number }. Jede andere Zahl auf ihr ist größer als beide oder kleiner als beide.
lockout-fact = { $part ->
   *[plain] Die Lockout-Enden { $first } und { $last } unterscheiden sich um mindestens { $number }, und in { $middle } passen nur Zahlen außerhalb ihres Bereichs.
    [ends] Die Lockout-Enden { $first } und { $last } unterscheiden sich um mindestens { $number }.
}

sum-line-name = Summenlinie
sum-line-rule = Eine Summenlinie besteht aus Abschnitten, die jeweils die Summe { $number } haben.
sum-line-fact = Die Linie durch { $cells } besteht aus Abschnitten mit der Summe { $number }.

difference-name = weißer Punkt mit Zahl
difference-rule = Eine Zahl in einem weißen Punkt ist die Differenz seiner beiden Felder.
difference-fact = Wegen des weißen Punkts unterscheiden sich { $first } und { $last } um { $number }.

ratio-name = schwarzer Punkt mit Zahl
ratio-rule = Eine Zahl in einem schwarzen Punkt sagt, wievielmal so groß die eine Zahl daneben ist wie die andere.
ratio-fact = Wegen des schwarzen Punkts ist eine der Zahlen in { $first } und { $last } genau { $number }-mal so groß wie die andere.

x-sum-name = X-Summe
x-sum-rule = Eine X-Summe ist die Summe der ersten X Zahlen von ihrer Seite aus. X ist die erste dieser Zahlen.
x-sum-fact = { $part ->
   *[plain] { $first } sagt, wie viele Zahlen von dort an in { $unit } zusammen { $number } ergeben.
    [first] { $first } sagt, wie viele verschiedene Zahlen zusammen { $number } ergeben, und zählt selbst mit.
}

skyscraper-name = Hochhaus-Hinweis
skyscraper-rule = Jede Zahl ist die Höhe eines Hochhauses. Ein Hochhaus-Hinweis zählt die Häuser, die man von seiner Seite aus sieht. Höhere verdecken niedrigere dahinter.
skyscraper-fact = { $part ->
   *[plain] In { $unit } ist es von { $first } aus genau { $number }-mal so, dass eine Zahl alle vor ihr überragt.
    [bound] Wegen des Hochhaus-Hinweises muss hinter { $first } noch mindestens { $number }-mal eine höhere Zahl kommen.
}

numbered-room-name = Zimmernummer
numbered-room-rule = Eine Zimmernummer nennt die X-te Zahl von ihrer Seite aus. X ist die erste Zahl.
numbered-room-fact = { $part ->
   *[plain] { $first } nennt den Platz der { $number } in { $unit }. Das kann { $last } sein.
    [own] { $first } nennt den Platz der { $number } in { $unit }, vielleicht den eigenen.
}

indexer-name = Indexfeld
indexer-rule = { $word ->
   *[column] Eine Zahl N in einem Indexfeld in Spalte S sagt, dass in dieser Zeile die Zahl S in Spalte N steht.
    [row] Eine Zahl N in einem Indexfeld in Zeile Z sagt, dass in dieser Spalte die Zahl Z in Zeile N steht.
    [box] Eine Zahl N in einem Indexfeld auf Platz P eines Blocks sagt, dass in diesem Block die Zahl P auf Platz N steht.
}
indexer-fact = { $part ->
   *[plain] Das Indexfeld { $first } nennt den Platz der { $number }. Das kann { $last } sein.
    [own] Das Indexfeld { $first } nennt den Platz der { $number }, vielleicht den eigenen.
}

counting-circles-name = Zählkreise
counting-circles-rule = Eine Zahl in einem Kreis sagt, in wie vielen Kreisen diese Zahl steht.
counting-circles-fact = Jede Zahl in den Kreisen { $cells } sagt, in wie vielen davon sie steht.

global-entropy-name = globale Entropie
global-entropy-rule = Jedes Quadrat aus 2×2 Feldern enthält eine niedrige, eine mittlere und eine hohe Zahl: mindestens je eine aus { $bands }.
global-entropy-fact = { $cells } enthalten mindestens je eine Zahl aus { $bands }.

clone-name = Klon
clone-rule = Gefärbte Flächen von gleicher Form enthalten dieselben Zahlen an denselben Stellen.
clone-fact = { $first } und { $last } sind Klone und deshalb gleich.

region-name = Extragebiet
region-rule = In einem gefärbten Gebiet und auf einer Linie von Ecke zu Ecke wiederholt sich keine Zahl.
region-fact = Das Extragebiet bei { $start } enthält jede Zahl einmal.
region-sight = In einem Extragebiet wiederholt sich keine Zahl.

allowed-name = Auswahlfeld
allowed-rule = In ein Feld mit kleinen Zahlen gehört eine davon.
allowed-fact = { $first } ist als { $values } markiert.

arithmetic-name = Rechenkäfig
arithmetic-rule = Die Zahlen in einem Rahmen (Käfig) ergeben mit dem Rechenzeichen in seiner Ecke die kleine Zahl daneben. Sie dürfen sich wiederholen, wo die anderen Regeln es erlauben.
arithmetic-fact = { $part ->
   *[sum] Im Käfig gilt { $equation }.
    [difference] Im Käfig unterscheiden sich { $cells } um { $number }.
    [product] Im Käfig ergeben { $cells } miteinander malgenommen { $number }.
    [quotient] Im Käfig ist eine der Zahlen in { $cells } genau { $number }-mal so groß wie die andere.
}
