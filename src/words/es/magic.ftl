# A model-made translation of en/magic.ftl, whose comments explain the arguments.

magic-title-last-blank = Última casilla
magic-title-compare-lines = Comparar líneas
magic-title-numbers-left = Números que quedan
magic-title-trial = Prueba y error

# These names have their article, so none follows "a" or "de", which would join with "el".
magic-row = la fila { $number }
magic-column = la columna { $number }
magic-diagonal-right = la diagonal ↘
magic-diagonal-left = la diagonal ↙
magic-wrapped-right = la diagonal ↘ desde { $cell }
magic-wrapped-left = la diagonal ↙ desde { $cell }
magic-pair = la pareja { $cell }–{ $other }
magic-block = el bloque de { $cell }
magic-centre = el centro
magic-unit-times = { $times ->
        [2] { $unit } (dos veces)
       *[other] { $unit } ({ $times } veces)
    }

magic-full-line = { CAPITAL($unit) } está completa, así que cada línea suma { $filled }.
magic-full-group = { CAPITAL($unit) } da { $filled }, así que cada línea suma { $working }.
magic-total-normal = El cuadrado contiene los números del 1 al { $last }, que suman { $total }.
magic-total-tiles = Los números del cuadrado y los que faltan por colocar suman { $total }.
magic-total-shared = Las filas se lo reparten a partes iguales, así que cada línea suma { $working }.

magic-last-blank = { CAPITAL($unit) } lleva { $filled } por ahora. Su última casilla es { $working }.
magic-then-last-blank = Entonces { $unit } lleva { $filled }, así que { $cell } es { $working }.
magic-so-cell-is = Así que { $cell } es { $number }.

magic-centre-is-a-third = La columna 2 y las diagonales valen tres veces la suma. Cubren las filas 1 y 3, que valen dos veces la suma, y tres veces el centro. Así que el centro es un tercio de la suma.
magic-sum-by-centre = Por tanto, cada línea suma { $working }.
magic-centre-by-sum = Eso es { $working }.
magic-centre-between = { $one } y { $other } forman los otros dos tercios. Calcula la mitad: { $working }.

magic-lines-share = { CAPITAL($own) } y { $other } suman lo mismo y comparten { $shared }.
magic-beside-shared = Aparte de eso, { $other } tiene { $other-filled }, y { $own } tiene { $own-filled } y una casilla vacía.
magic-so-cell-works-out = Así que { $cell } es { $working }.

magic-first-group = las líneas del primer grupo
magic-second-group = las líneas del segundo grupo
magic-side-needs = { $count ->
        [one] { CAPITAL($units) } aún necesita { $working }.
       *[other] { CAPITAL($units) } aún necesitan { $working }.
    }
magic-sides-equal = { CAPITAL($first) }, por un lado, y { $second }, por otro, deben sumar lo mismo.
magic-extra-blank = { $times ->
        [one] Sus casillas vacías coinciden, pero el primer grupo tiene además { $cell }.
        [2] Sus casillas vacías coinciden, pero el primer grupo tiene además dos veces { $cell }.
       *[other] Sus casillas vacías coinciden, pero el primer grupo tiene además { $times } veces { $cell }.
    }
magic-sides-have = Por ahora, el primero lleva { $first }, y el segundo, { $second }.
magic-side-has = { $count ->
        [one] { CAPITAL($units) } lleva { $working } por ahora.
       *[other] { CAPITAL($units) } llevan { $working } por ahora.
    }
magic-more-lines = { $count ->
        [one] Sus casillas vacías coinciden, pero el primer grupo tiene una línea más. Así que cada línea suma { $working }.
       *[other] Sus casillas vacías coinciden, pero el primer grupo tiene { $count } líneas más. Así que cada línea suma { $working }.
    }
magic-more-cells = Sus casillas vacías coinciden, pero el primer grupo tiene en total { $count ->
        [one] una casilla
       *[other] { $count } casillas
    } más. Así que cada línea suma { $working }.

magic-share-opposite-pair = En un cuadrado asociativo, las casillas opuestas suman { $working }.
magic-share-centre = En un cuadrado asociativo, el centro es { $working }.
magic-share-diagonal-pair = En un cuadrado del tipo «más perfecto», dos casillas separadas por media diagonal suman { $working }.
magic-share-block = En un cuadrado del tipo «más perfecto», cada bloque de 2×2 suma { $working }.
magic-same-average = Aquí, esos grupos tienen la misma media que las líneas.

magic-numbers-left = { $count ->
        [one] Solo queda el número { $numbers }.
       *[other] Quedan los números { $numbers }.
    }
magic-unit-needs = { CAPITAL($unit) } lleva { $filled }, así que sus { $blanks } casillas vacías deben sumar { $working }.
magic-unit-still-needs = { CAPITAL($unit) } aún necesita { $working }.
magic-ways = Con los números que quedan, eso solo sale con { $ways }.
magic-in-no-way = Así que { $cell } no puede ser { $removed }, y queda { $kept }.
magic-rest = { $others ->
        [one] Con { $removed } en { $cell }, la otra casilla sería { $rests }, pero no queda ningún número así.
       *[other] Con { $removed } en { $cell }, las otras deberían sumar { $rests }, pero no quedan dos números que den eso.
    }
magic-so-cell-is-one-of = Así que { $cell } es { $kept }.

magic-suppose = Supón que { $cell } es { $number }.
magic-used = Pero el { $number } ya está en { $cell }.
magic-not-left = Pero el { $number } no está entre los números que quedan.
magic-wrong-total = Pero entonces { $unit } suma { $filled }, y no { $target }.
magic-no-way = Pero no quedan dos números que sumen eso.
magic-refuted = Así que { $cell } no es { $number }.
magic-refuted-leaves = Así que { $cell } no es { $number }, y queda { $kept }.

magic-search = Aquí no se ha encontrado un razonamiento corto. Al probar todos los casos se ve que { $cell } es { $number }.
