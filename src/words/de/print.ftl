# The English file explains the arguments.

print-sudoku-heading = Sudoku
print-latin-heading = Lateinische Quadrate
print-equation-heading = Rechenrätsel
print-magic-heading = Magische Quadrate
print-mixed-heading = Rätsel
print-answers = Lösungen

print-easy = Leicht
print-medium = Mittel
print-hard = Schwer
print-diabolical = Teuflisch
print-rule-for =
    { $count ->
        [one] Rätsel { $numbers }: { $rule }
       *[other] Rätsel { $numbers }: { $rule }
    }

print-sudoku-title = Sudoku, { $size } mal { $size }
print-latin-title = Lateinisches Quadrat, { $size } mal { $size }
print-magic-title = Magisches Quadrat, { $size } mal { $size }
print-equation-title =
    { $equations ->
        [one] Rätsel mit einer Gleichung
       *[other] Rätsel mit { $equations } Gleichungen
    }
print-row = Zeile { $row }: { $cells }.
print-blank = leer

print-sudoku-numbers =
    { $units ->
        [lines] Fülle das Gitter so, dass jede Zeile und jede Spalte die Zahlen von 1 bis { $size } je einmal enthält.
        [regions] Fülle das Gitter so, dass jede Zeile, jede Spalte und jedes umrandete Gebiet die Zahlen von 1 bis { $size } je einmal enthält.
       *[boxes] Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block die Zahlen von 1 bis { $size } je einmal enthält.
    }
print-sudoku-symbols =
    { $units ->
        [lines] Fülle das Gitter so, dass jede Zeile und jede Spalte { $symbols } je einmal enthält.
        [regions] Fülle das Gitter so, dass jede Zeile, jede Spalte und jedes umrandete Gebiet { $symbols } je einmal enthält.
       *[boxes] Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block { $symbols } je einmal enthält.
    }
print-sudoku-symbol-values = Der Reihe nach zählen diese Zeichen als 1 bis { $size }.
print-sudoku-diagonals = Auf keiner der beiden markierten Diagonalen wiederholt sich etwas.
print-cage-sum = Die Zahlen in einem Rahmen ergeben zusammen die kleine Zahl in seiner Ecke und dürfen sich wiederholen.
print-cage-values = Die kleinen Zahlen in der Ecke eines Rahmens kommen alle in ihm vor.
print-cage-parts = Rahmen mit demselben Kleinbuchstaben zählen als einer.
print-cage-no-sum = In einem gestrichelten Rahmen (Käfig) kommt keine Zahl doppelt vor.
print-line-jumps = Auf einer Linie mit runden Tupfen zählen nur ihre Enden und die Felder mit einem Tupfen.
print-pill = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Oval. Sie hat in jedem Feld eine Ziffer und wird von links oder von oben gelesen.
print-numbered-pill = Die Zahlen auf einem Pfeil ergeben zusammen eine mehrstellige Zahl. Ihre erste Ziffer steht im Feld #1, die zweite in #2 und so weiter.

print-tiles = Verwende jede der Zahlen unter dem Rätsel einmal.
print-some-tiles = Verwende die Zahlen unter dem Rätsel, jede höchstens einmal.
print-whole-range = Verwende ganze Zahlen von { $min } bis { $max }.
print-range = Verwende Zahlen von { $min } bis { $max }.
print-min = Verwende keine Zahl unter { $min }.
print-max = Verwende keine Zahl über { $max }.
print-whole = Verwende ganze Zahlen.
print-multiples = Verwende Vielfache von { $step }.

print-equation-goal =
    { $lines ->
        [one] Ergänze die Gleichung so, dass sie stimmt.
        [several] Ergänze die Gleichungen so, dass alle stimmen.
       *[crossed] Ergänze die Gleichungen so, dass alle stimmen, waagerecht wie senkrecht.
    }
print-equation-letters = Ein Buchstabe oder ein Bild steht überall für dieselbe Zahl.
print-equation-letter-digits = Ein Buchstabe oder ein Bild steht überall für dieselbe Ziffer.
print-equation-digits = In jedes Kästchen gehört eine Ziffer, und Kästchen, die sich berühren, bilden eine Zahl.
print-equation-leading-zero = Keine mehrstellige Zahl beginnt mit 0.
print-equation-fractions = Eine Zahl darf ein Bruch mit einem Nenner bis { $most } sein.
print-equation-overrides = Steht in der Ecke eines Kästchens ein Bereich, gehört stattdessen eine Zahl aus diesem Bereich hinein: eine ganze, sofern kein größter Nenner hinter einem Schrägstrich steht.
print-equation-distinct = Verwende keine Zahl zweimal.
print-equation-distinct-letters = Verschiedene Buchstaben oder Bilder haben verschiedene Werte.
print-equation-distinct-givens = Verwende keine Zahl zweimal und keine, die schon dasteht, außer sie steht nur als Ergebnis da.
print-equation-operators = In jeden Kreis gehört ein Rechenzeichen: { $signs }.
print-equation-precedence = Es gilt Punktrechnung vor Strichrechnung.
print-equation-left-to-right = Rechne jede Gleichung Schritt für Schritt in der Reihenfolge, in der sie dasteht.
print-equation-no-negative-step = Kein Zwischenergebnis darf kleiner als null sein.
print-equation-no-fractional-step = Jedes Zwischenergebnis muss eine ganze Zahl sein.

print-magic-lines =
    { $diagonals ->
        [none] Fülle das Quadrat so, dass alle Zeilen und Spalten dieselbe Summe haben.
        [all] Fülle das Quadrat so, dass alle Zeilen, Spalten und Diagonalen dieselbe Summe haben, auch die gebrochenen Diagonalen, die über den Rand weiterlaufen.
       *[main] Fülle das Quadrat so, dass alle Zeilen, alle Spalten und beide Diagonalen dieselbe Summe haben.
    }
print-magic-full =
    { $diagonals ->
        [none] Alle Zeilen und Spalten haben dieselbe Summe.
        [all] Alle Zeilen, Spalten und Diagonalen haben dieselbe Summe, auch die gebrochenen Diagonalen, die über den Rand weiterlaufen.
       *[main] Alle Zeilen, alle Spalten und beide Diagonalen haben dieselbe Summe.
    }
print-magic-normal = Jede Zahl von 1 bis { $last } kommt einmal vor.
print-magic-distinct = Keine Zahl kommt zweimal vor.
print-magic-associative = Je zwei Felder, die sich über die Mitte hinweg gegenüberliegen, haben dieselbe Summe.
print-magic-most-perfect = Alle Blöcke aus 2 mal 2 Feldern haben dieselbe Summe. Zwei Felder, die auf einer Diagonale ein halbes Quadrat auseinanderliegen, ergeben zusammen die Hälfte davon.
print-magic-sum = Summe: { $sum }
