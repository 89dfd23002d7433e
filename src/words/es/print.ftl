# The English file explains the arguments.

print-sudoku-heading = Sudoku
print-latin-heading = Cuadrados latinos
print-equation-heading = Pasatiempos de cálculo
print-magic-heading = Cuadrados mágicos
print-mixed-heading = Pasatiempos
print-answers = Soluciones

print-easy = Fácil
print-medium = Medio
print-hard = Difícil
print-diabolical = Diabólico
print-rule-for =
    { $count ->
        [one] Pasatiempo { $numbers }: { $rule }
       *[other] Pasatiempos { $numbers }: { $rule }
    }

print-sudoku-title = Sudoku de { $size } por { $size }
print-latin-title = Cuadrado latino de { $size } por { $size }
print-magic-title = Cuadrado mágico de { $size } por { $size }
print-equation-title =
    { $equations ->
        [one] Pasatiempo con una igualdad
       *[other] Pasatiempo con { $equations } igualdades
    }
print-row = Fila { $row }: { $cells }.
print-blank = vacía

print-sudoku-numbers =
    { $units ->
        [lines] Completa la cuadrícula de modo que cada fila y cada columna contengan una vez cada número del 1 al { $size }.
        [regions] Completa la cuadrícula de modo que cada fila, columna y región marcada contengan una vez cada número del 1 al { $size }.
       *[boxes] Completa la cuadrícula de modo que cada fila, columna y caja contengan una vez cada número del 1 al { $size }.
    }
print-sudoku-symbols =
    { $units ->
        [lines] Completa la cuadrícula de modo que cada fila y cada columna contengan una sola vez { $symbols }.
        [regions] Completa la cuadrícula de modo que cada fila, columna y región marcada contengan una sola vez { $symbols }.
       *[boxes] Completa la cuadrícula de modo que cada fila, columna y caja contengan una sola vez { $symbols }.
    }
print-sudoku-symbol-values = En ese orden, los símbolos valen del 1 al { $size }.
print-sudoku-diagonals = Nada se repite en ninguna de las dos diagonales marcadas.
print-cage-sum = Los números de un recuadro suman el número pequeño de su esquina, y pueden repetirse.
print-cage-values = Todos los números pequeños de la esquina de un recuadro aparecen dentro de él.
print-cage-parts = Los recuadros con la misma letra minúscula cuentan como uno solo.
print-cage-no-sum = En un recuadro punteado (jaula) no se repite ningún número.
print-line-jumps = En una línea con lunares, solo cuentan sus extremos y las casillas con lunar.
print-pill = Los números de una flecha suman el número de su óvalo, que lleva una cifra en cada casilla y se lee desde la izquierda o desde arriba.
print-numbered-pill = Los números de una flecha suman un número de varias cifras. La primera va en la casilla #1, la segunda en la #2, y así sucesivamente.

print-tiles = Usa una vez cada uno de los números de abajo.
print-some-tiles = Usa los números de abajo, cada uno como mucho una vez.
print-whole-range = Usa números enteros del { $min } al { $max }.
print-range = Usa números del { $min } al { $max }.
print-min = No uses números menores que { $min }.
print-max = No uses números mayores que { $max }.
print-whole = Usa números enteros.
print-multiples = Usa múltiplos de { $step }.

print-equation-goal =
    { $lines ->
        [one] Haz que se cumpla la igualdad.
        [several] Haz que se cumplan todas las igualdades.
       *[crossed] Haz que se cumplan todas las igualdades, en horizontal y en vertical.
    }
print-equation-letters = Una letra o un dibujo representa siempre el mismo número.
print-equation-letter-digits = Una letra o un dibujo representa siempre la misma cifra.
print-equation-digits = En cada casilla va una cifra, y las casillas que se tocan forman un solo número.
print-equation-leading-zero = Ningún número de varias cifras empieza por 0.
print-equation-fractions = Un número puede ser una fracción cuyo denominador no pase de { $most }.
print-equation-overrides = En una casilla con un intervalo en la esquina va, en cambio, un número de ese intervalo: entero, salvo que tras una barra figure el mayor denominador.
print-equation-distinct = No repitas ningún número.
print-equation-distinct-letters = Las letras o los dibujos distintos tienen valores distintos.
print-equation-distinct-givens = No repitas ningún número ni uses los que ya están impresos, salvo los que solo figuran como resultado.
print-equation-operators = En cada círculo va un signo: { $signs }.
print-equation-precedence = Multiplica y divide antes de sumar y restar.
print-equation-left-to-right = Calcula cada igualdad paso a paso, en el orden en que está escrita.
print-equation-no-negative-step = Ningún paso puede dar un número negativo.
print-equation-no-fractional-step = Cada paso debe dar un número entero.

print-magic-lines =
    { $diagonals ->
        [none] Completa el cuadrado de modo que todas las filas y columnas sumen lo mismo.
        [all] Completa el cuadrado de modo que todas las filas, columnas y diagonales sumen lo mismo, incluidas las diagonales quebradas, que siguen por el borde opuesto.
       *[main] Completa el cuadrado de modo que todas las filas, todas las columnas y las dos diagonales sumen lo mismo.
    }
print-magic-full =
    { $diagonals ->
        [none] Todas las filas y columnas suman lo mismo.
        [all] Todas las filas, columnas y diagonales suman lo mismo, incluidas las diagonales quebradas, que siguen por el borde opuesto.
       *[main] Todas las filas, todas las columnas y las dos diagonales suman lo mismo.
    }
print-magic-normal = Cada número del 1 al { $last } aparece una vez.
print-magic-distinct = Ningún número aparece dos veces.
print-magic-associative = Todas las parejas de casillas opuestas respecto al centro suman lo mismo.
print-magic-most-perfect = Todos los bloques de 2 por 2 casillas suman lo mismo. Dos casillas de una diagonal separadas por medio cuadrado suman la mitad de eso.
print-magic-sum = Suma: { $sum }
