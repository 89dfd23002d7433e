# A model-made translation of en/equation.ftl, whose comments explain the arguments.

equation-title-last-blank = Letzte Lücke
equation-title-one-line = Eine Gleichung
equation-title-crossing = Gekreuzte Gleichungen
equation-title-last-place = Letzter Platz
equation-title-combine = Gleichungen verbinden
equation-title-trial = Ausprobieren

equation-the-blank = die Lücke

equation-across = { $equation } (waagerecht)
equation-down = { $equation } (senkrecht)
equation-nth-across = { $equation } (waagerecht, die { $place ->
        [1] erste
        [2] zweite
        [3] dritte
       *[other] { $place }.
    } dieser Art)
equation-nth-down = { $equation } (senkrecht, die { $place ->
        [1] erste
        [2] zweite
        [3] dritte
       *[other] { $place }.
    } dieser Art)

# These are in the dative, and always follow "mit".
equation-supply-tiles = den übrigen Zahlen
equation-supply-range = ganzen Zahlen von { $min } bis { $max }
equation-supply-unused = noch freien Zahlen von { $min } bis { $max }
equation-supply-digits = einzelnen Ziffern
equation-supply-unused-digits = noch freien Ziffern
equation-supply-signs = den erlaubten Rechenzeichen
equation-supply-other = den erlaubten Werten

# These have the word order of a main clause, so $notes never follows "dass" or "also".
equation-is = { $blank } ist { $values }
equation-is-not = { $blank } ist nicht { $values }
equation-run-of-numbers = eine Zahl von { $first } bis { $last }
equation-many-numbers = eine von { $count } Zahlen im Bereich von { $first } bis { $last }

equation-so = Das heißt, { $notes }.
equation-reserved = Dafür braucht man immer die { $all }, also ist keine andere Lücke { $any }.
equation-impossible = Damit bleibt keine Möglichkeit.

equation-undone = In { $equation } steht { $blank } für { $calculation }.
equation-undone-in-steps = Rechne für { $equation } zuerst { $earlier }. Dann steht { $blank } für { $calculation }.
equation-only-tile = In { $equation } steht { $blank } für { $value }, denn keine andere Zahl ist dafür übrig: { $filled }.
equation-only-value = In { $equation } steht { $blank } für { $value }, denn nichts anderes ist dort erlaubt: { $filled }.
equation-greatest-sum = In { $equation } ist die Summe höchstens { $extreme }. Mit { $supply } passt dazu nur ein Wert für { $blank }.

equation-signs = Bei { $equation } stimmt nur { $filled }, denn { $others }.
equation-divides-by-zero = { $side } teilt durch null

equation-known = Wir wissen schon, { $notes }.
equation-ways = Mit { $supply } geht { $equation } { $premises ->
        [0] nur
       *[other] dann nur
    } als { $ways }.
equation-ways-in-any-order = Mit { $supply } geht { $equation } { $premises ->
        [0] nur
       *[other] dann nur
    } als { $ways }, wobei { $blanks } die Plätze tauschen können.
equation-no-way = Mit { $supply } geht { $equation } { $premises ->
        [0] nicht
       *[other] dann nicht
    } auf.
equation-but = Aber { $notes }.

equation-count = Schreibe die { $count ->
        [one] einzige Möglichkeit
       *[other] { $count } Möglichkeiten
    } auf, { $equation } mit { $supply } zu füllen.
equation-count-narrowed = Schreibe die { $count ->
        [one] einzige Möglichkeit
       *[other] { $count } Möglichkeiten
    } auf, { $equation } mit { $supply } so zu füllen, dass es zu den früheren Schritten passt.

equation-try = Probiere in { $equation } einmal { $values }.
equation-tried = { $values } für { $blank }

equation-false = { $equation } stimmt nicht.
equation-not-whole = In { $equation } passt keine ganze Zahl.
equation-no-fit = Mit { $supply } geht { $equation } nicht auf.
equation-no-tile = { $equation } braucht die { $value }, aber diese Zahl ist nicht übrig.
equation-used = { $equation } braucht die { $value }, aber die ist schon vergeben.
equation-twice = { $equation } braucht eine zweite { $value }, aber es gibt nur eine.
equation-below = { $equation } braucht die { $value }, aber die ist kleiner als { $min }.
equation-above = { $equation } braucht die { $value }, aber die ist größer als { $max }.
equation-negative-step = { $equation } braucht die { $value }, aber dann ist ein Zwischenergebnis kleiner als null.
equation-fractional-step = { $equation } braucht die { $value }, aber dann ist ein Zwischenergebnis ein Bruch.
equation-at-most = { $equation } geht nicht, denn es kommt höchstens { $extreme } heraus.
equation-at-least = { $equation } geht nicht, denn es kommt mindestens { $extreme } heraus.
equation-ruled-out = { $equation } geht nur als { $ways }, aber { $notes }.

equation-all-used = Jede übrige Zahl muss verwendet werden.
equation-last-place = { $copies ->
        [one] Der einzige Platz für die { $value } ist { $blank } in { $equation }.
       *[other] Die { $value } ist noch { $copies }-mal übrig und hat nur noch { $copies } Plätze. Einer davon ist { $blank } in { $equation }.
    }
equation-homeless = Aber die { $value } muss verwendet werden und passt in zu wenige Lücken.

equation-multiple = { $times } mal ({ $equation })
equation-add = Addiere { $added }.
equation-subtract = Beginne bei null und ziehe { $taken } ab.
equation-add-and-subtract = Beginne mit { $added } und ziehe { $taken } ab.
equation-gather = Bringe in { $equation } alle Lücken auf eine Seite.
equation-cancels = Übrig bleibt nur { $rest }.

equation-suppose = Angenommen, { $blank } ist { $value }.
equation-suppose-in = Angenommen, in { $equation } steht { $blank } für { $value }.
equation-gives = In { $equation } steht { $blank } dann für { $value }.
equation-search = Hier ist keine kurze Begründung bekannt. Probiert man alle Werte bis zum Ende durch, zeigt sich: In { $equation } steht { $blank } für { $value }.
