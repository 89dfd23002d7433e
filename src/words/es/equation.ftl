# A model-made translation of en/equation.ftl, whose comments explain the arguments.

equation-title-last-blank = Último hueco
equation-title-one-line = Una igualdad
equation-title-crossing = Igualdades que se cruzan
equation-title-last-place = Último sitio
equation-title-combine = Combinar igualdades
equation-title-trial = Prueba y error

equation-the-blank = el hueco

equation-across = { $equation } (horizontal)
equation-down = { $equation } (vertical)
equation-nth-across = { $equation } (la { $place ->
        [1] primera
        [2] segunda
        [3] tercera
       *[other] { $place }.ª
    } de este tipo en horizontal)
equation-nth-down = { $equation } (la { $place ->
        [1] primera
        [2] segunda
        [3] tercera
       *[other] { $place }.ª
    } de este tipo en vertical)

equation-supply-tiles = los números que quedan
equation-supply-range = números enteros del { $min } al { $max }
equation-supply-unused = números sin usar del { $min } al { $max }
equation-supply-digits = una cifra por casilla
equation-supply-unused-digits = cifras sin usar
equation-supply-signs = los signos permitidos
equation-supply-other = los valores permitidos

equation-is = { $blank } es { $values }
equation-is-not = { $blank } no es { $values }
equation-run-of-numbers = un número del { $first } al { $last }
equation-many-numbers = uno de { $count } números que van del { $first } al { $last }

equation-so = Así que { $notes }.
equation-reserved = Eso siempre gasta { $all }, así que ningún otro hueco es { $any }.
equation-impossible = No queda ninguna posibilidad.

equation-undone = En { $equation }, { $blank } es { $calculation }.
equation-undone-in-steps = En { $equation }, calcula primero { $earlier }. Entonces { $blank } es { $calculation }.
equation-only-tile = En { $equation }, { $blank } es { $value }, porque no queda otro número para ese sitio: { $filled }.
equation-only-value = En { $equation }, { $blank } es { $value }, porque ahí no se permite nada más: { $filled }.
equation-greatest-sum = En { $equation }, la suma es como mucho { $extreme }. Con { $supply }, solo un valor de { $blank } no se pasa.

equation-signs = Para { $equation } solo sirve { $filled }, porque { $others }.
equation-divides-by-zero = { $side } divide entre cero

equation-known = Sabemos que { $notes }.
equation-ways = { $premises ->
        [0] Con
       *[other] Entonces, con
    } { $supply }, { $equation } solo puede ser { $ways }.
equation-ways-in-any-order = { $premises ->
        [0] Con
       *[other] Entonces, con
    } { $supply }, { $equation } solo puede ser { $ways }, donde { $blanks } pueden intercambiarse.
equation-no-way = { $premises ->
        [0] Con
       *[other] Entonces, con
    } { $supply }, nada encaja en { $equation }.
equation-but = Pero { $notes }.

equation-count = Con { $supply }, escribe { $count ->
        [one] la única forma
       *[other] las { $count } formas
    } de completar { $equation }.
equation-count-narrowed = Con { $supply }, escribe { $count ->
        [one] la única forma
       *[other] las { $count } formas
    } de completar { $equation } que permiten los pasos anteriores.

equation-try = En { $equation }, prueba { $values }.
equation-tried = { $values } para { $blank }

equation-false = { $equation } no se cumple.
equation-not-whole = Ningún número entero encaja en { $equation }.
equation-no-fit = Con { $supply }, nada encaja en { $equation }.
equation-no-tile = { $equation } necesita un { $value }, pero no queda ninguno.
equation-used = { $equation } necesita el { $value }, que ya está usado.
equation-twice = { $equation } necesita otro { $value }, pero solo hay uno.
equation-below = { $equation } necesita un { $value }, que es menor que { $min }.
equation-above = { $equation } necesita un { $value }, que es mayor que { $max }.
equation-negative-step = { $equation } necesita un { $value }, y entonces un paso da menos de cero.
equation-fractional-step = { $equation } necesita un { $value }, y entonces un paso da una fracción.
equation-at-most = { $equation } no sale, porque da como mucho { $extreme }.
equation-at-least = { $equation } no sale, porque da al menos { $extreme }.
equation-ruled-out = { $equation } solo puede ser { $ways }, pero { $notes }.

equation-all-used = Hay que usar todos los números que quedan.
equation-last-place = { $copies ->
        [one] El único sitio que queda para el { $value } es { $blank } en { $equation }.
       *[other] Hay que colocar el { $value } otras { $copies } veces y solo quedan { $copies } sitios. Uno es { $blank } en { $equation }.
    }
equation-homeless = Pero hay que usar el { $value }, y no quedan suficientes huecos donde quepa.

equation-multiple = { $times } por ({ $equation })
equation-add = Suma { $added }.
equation-subtract = Empieza desde cero y resta { $taken }.
equation-add-and-subtract = Empieza con { $added }, y resta { $taken }.
equation-gather = En { $equation }, junta los huecos en un lado.
equation-cancels = Solo queda { $rest }.

equation-suppose = Supón que { $blank } es { $value }.
equation-suppose-in = En { $equation }, supón que { $blank } es { $value }.
equation-gives = Entonces, en { $equation }, { $blank } es { $value }.
equation-search = Aquí no se conoce un razonamiento corto. Al probar todos los valores hasta el final se ve que, en { $equation }, { $blank } es { $value }.
