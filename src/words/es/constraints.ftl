# A model-made translation of en/constraints.ftl, whose comments explain the arguments.

cage-name = jaula
cage-rule = Los números de un recuadro punteado (jaula) son todos distintos y suman el número pequeño de su esquina.
cage-fact = La jaula de { $start } contiene cada número una vez.
cage-sight = En una jaula no se repite ningún número.
cage-sum = { $filled ->
    [0] { $count ->
        [1] { $cells } forma una jaula ella sola, así que es { $number }.
       *[other] { $cells } forman una jaula que suma { $number }.
    }
   *[other] { $count ->
        [1] La jaula que suma { $number } ya tiene { $held }, así que { $cells } es { $rest }.
       *[other] La jaula que suma { $number } ya tiene { $held }, así que { $cells } suman { $rest }.
    }
}

sum-name = pista de suma
sum-rule = Una pista de suma es el total de los números a los que apunta, que pueden repetirse.
sum-fact = La pista de suma dice que { $equation }.

thermometer-name = termómetro
thermometer-rule = { $flag ->
   *[no] Los números de un termómetro crecen desde el bulbo.
    [yes] Los números de un termómetro lento nunca bajan a partir del bulbo.
}
thermometer-fact = { $part ->
   *[plain] { $last } está más arriba en el termómetro y supera a { $first } en { $number } o más.
    [slow] { $last } está más arriba en el termómetro lento y no es menor que { $first }.
}
thermometer-sight = En un termómetro no se repite ningún número.

arrow-name = flecha
arrow-rule = Los números de una flecha suman el número de su círculo.
arrow-fact = La flecha dice que { $equation }.

consecutive-name = punto blanco
consecutive-rule = Dos números con un punto blanco en medio se diferencian en 1.
consecutive-fact = El punto blanco dice que { $first } y { $last } se diferencian en 1.

double-name = punto negro
double-rule = De dos números con un punto negro en medio, uno es el doble del otro.
double-fact = Por el punto negro, uno de los números de { $first } y { $last } es el doble del otro.

x-name = X
x-rule = Dos números con una X en medio suman 10.
x-fact = La X dice que { $equation }.

v-name = V
v-rule = Dos números con una V en medio suman 5.
v-fact = La V dice que { $equation }.

greater-name = desigualdad
greater-rule = Un signo entre dos casillas se abre hacia el número mayor.
greater-fact = El signo dice que { $first } es mayor que { $last }.

even-name = casilla par
even-rule = En una casilla con un cuadrado gris va un número par.
even-fact = { $first } está marcada como par.

odd-name = casilla impar
odd-rule = En una casilla con un círculo gris va un número impar.
odd-fact = { $first } está marcada como impar.

renban-name = línea renban
renban-rule = Una línea renban contiene números consecutivos, en cualquier orden.
renban-fact = { $part ->
   *[plain] La línea renban de { $cells } contiene una serie de números consecutivos.
    [full] La línea renban de { $start } contiene cada número una vez.
}
renban-sight = En una línea renban no se repite ningún número.

whisper-name = línea de susurros
whisper-rule = Los números vecinos de una línea de susurros se diferencian al menos en { $number }.
whisper-fact = { $part ->
   *[plain] En la línea de susurros, { $first } y { $last } se diferencian en { $number } o más.
    [three] En la línea de susurros, { $middle } se diferencia de { $first } y de { $last } en { $number } o más.
}

palindrome-name = palíndromo
palindrome-rule = Una línea palíndromo es capicúa: se lee igual desde los dos extremos.
palindrome-fact = { $first } y { $last } son simétricas en un palíndromo, así que son iguales.

between-name = línea de intermedios
between-rule = Los números de una línea de intermedios son mayores que el de uno de sus círculos y menores que el del otro.
between-fact = La línea de intermedios solo admite en { $middle } números entre { $first } y { $last }, sin incluirlos.

region-sum-name = línea de suma por cajas
region-sum-rule = Una línea de suma por cajas suma lo mismo cada vez que pasa por una caja.
region-sum-fact = La línea de suma por cajas dice que { $equation }.

quadruple-name = cuádruple
quadruple-rule = Todos los números pequeños de un círculo aparecen en las casillas que lo rodean.
quadruple-fact = Por su círculo, { $cells } contienen { $values }.

sandwich-name = sándwich
sandwich-rule = Una pista de sándwich es la suma de los números que hay entre el 1 y el { $size } en su fila o columna.
sandwich-fact = En { $unit }, los números que hay entre el 1 y el { $highest } suman { $number }.
sandwich-lengths = { $most ->
    [0] Así que son vecinos.
    [1] Eso ocupa { $lengths } casilla.
   *[other] Eso ocupa { $lengths } casillas.
}
sandwich-ends = Solo encajan los extremos { $ends }, lo que deja { $digits } para { $cell }.
sandwich-no-other-end = { $count ->
    [0] Con el { $digit } en { $cell }, no hay sitio para eso.
   *[other] Con el { $digit } en { $cell }, el otro extremo sería { $spots }, y entonces los números no encajan.
}

anti-knight-name = regla anticaballo
anti-knight-rule = Las casillas que están a un salto de caballo llevan números distintos.
anti-knight-sight = Las casillas que están a un salto de caballo se ven entre sí.

anti-king-name = regla antirrey
anti-king-rule = Las casillas que se tocan, aunque sea por una esquina, llevan números distintos.
anti-king-sight = Las casillas que se tocan se ven entre sí.

disjoint-groups-name = regla de grupos disjuntos
disjoint-groups-rule = Las casillas que ocupan el mismo lugar en sus cajas llevan números distintos.
disjoint-groups-fact = Las casillas que ocupan en su caja el mismo lugar que { $first } contienen cada número una vez.
disjoint-groups-sight = Las casillas con el mismo lugar en sus cajas llevan números distintos.

no-other-name = regla de las vecinas sin marca
no-other-rule = { $kinds ->
    [0] Dos casillas con un lado en común no pueden { $markers }.
   *[other] Dos casillas con un lado en común, sin { $lifting } en medio, no pueden { $markers }.
}
no-other-fact = { $marked ->
   *[no] Como no tienen marca, { $first } y { $last } no pueden { $markers }.
    [yes] A pesar de su marca ({ $marker }), { $first } y { $last } no pueden { $markers }.
}
no-other-consecutive = ser consecutivas
no-other-double = ser una el doble de la otra
no-other-x = sumar 10
no-other-v = sumar 5
no-other-difference = diferenciarse en { $numbers }
no-other-ratio = estar en proporción { $numbers }
no-other-plain = { $name } vacío

entropic-name = línea entrópica
entropic-rule = Cada tres casillas seguidas de una línea entrópica llevan un número bajo, uno medio y uno alto. Los grupos son { $bands }.
entropic-fact = { $part ->
   *[unlike] En la línea entrópica, { $cells } son de grupos distintos entre { $bands }.
    [alike] { $cells } van de tres en tres por la línea entrópica, así que son del mismo grupo entre { $bands }.
}

modular-name = línea modular
modular-rule = Cada { $number } casillas seguidas de una línea modular dan restos distintos al dividir entre { $number }.
modular-fact = { $part ->
   *[unlike] En la línea modular, { $cells } dan restos distintos al dividir entre { $number }.
    [alike] En la línea modular, { $cells } dan el mismo resto al dividir entre { $number }.
}

zipper-name = línea cremallera
zipper-rule = Todas las parejas de casillas a igual distancia del centro de una línea cremallera suman lo mismo. Si hay una casilla central, lleva esa suma.
zipper-fact = La línea cremallera dice que { $equation }.

nabner-name = línea nabner
nabner-rule = En toda una línea nabner no hay dos números iguales ni consecutivos.
nabner-fact = { $part ->
   *[plain] En la línea nabner, { $first } y { $last } se diferencian en 2 o más.
    [full] La línea nabner de { $start } contiene cada número una vez.
}
nabner-sight = En una línea nabner no se repite ningún número.

same-difference-name = línea de igual diferencia
same-difference-rule = En una línea de igual diferencia, todos los números vecinos se diferencian en lo mismo.
same-difference-fact = A lo largo de { $cells }, todos los números vecinos se diferencian en lo mismo.

double-arrow-name = flecha doble
double-arrow-rule = Los números de una flecha doble suman lo mismo que los de sus dos círculos.
double-arrow-fact = La flecha doble dice que { $equation }.

lockout-name = línea de exclusión
lockout-rule = Los extremos de una línea de exclusión se diferencian al menos en { $number }, y cada uno de sus otros números es mayor que ambos o menor que ambos.
lockout-fact = { $part ->
   *[plain] Los extremos { $first } y { $last } de la línea de exclusión se diferencian en { $number } o más, y en { $middle } solo caben números fuera de su intervalo.
    [ends] Los extremos { $first } y { $last } de la línea de exclusión se diferencian en { $number } o más.
}

sum-line-name = línea de sumas
sum-line-rule = Una línea de sumas se divide en tramos que suman { $number } cada uno.
sum-line-fact = La línea de { $cells } se divide en tramos que suman { $number }.

difference-name = punto blanco con número
difference-rule = El número de un punto blanco es la diferencia entre sus dos casillas.
difference-fact = El punto blanco dice que { $first } y { $last } se diferencian en { $number }.

ratio-name = punto negro con número
ratio-rule = El número de un punto negro dice por cuánto hay que multiplicar una de sus casillas para obtener la otra.
ratio-fact = Por el punto negro, uno de los números de { $first } y { $last } es { $number } veces el otro.

x-sum-name = suma X
x-sum-rule = Una pista de suma X es la suma de los X primeros números desde su lado, donde X es el primero de ellos.
x-sum-fact = { $part ->
   *[plain] { $first } dice cuántos números de { $unit }, contando desde ahí, suman { $number }.
    [first] { $first } dice cuántos números distintos, incluido el suyo, suman { $number }.
}

skyscraper-name = pista de rascacielos
skyscraper-rule = Cada número es la altura de un edificio. Una pista de rascacielos cuenta los edificios que se ven desde su lado; los más altos tapan a los más bajos que tienen detrás.
skyscraper-fact = { $part ->
   *[plain] En { $unit }, desde { $first }, los números que superan a todos los anteriores son justo { $number }.
    [bound] Por la pista de rascacielos, los números más altos detrás de { $first } deben ser al menos { $number }.
}

numbered-room-name = habitación numerada
numbered-room-rule = Una pista de habitación numerada es el número que ocupa el lugar X desde su lado, donde X es el primer número.
numbered-room-fact = { $part ->
   *[plain] { $first } indica el lugar del { $number } en { $unit }, que puede ser { $last }.
    [own] { $first } indica el lugar del { $number } en { $unit }, que puede ser el suyo propio.
}

indexer-name = casilla índice
indexer-rule = { $word ->
   *[column] Un número V en una casilla índice de la columna C dice que su fila tiene el número C en la columna V.
    [row] Un número V en una casilla índice de la fila F dice que su columna tiene el número F en la fila V.
    [box] Un número V en una casilla índice en el lugar L de una caja dice que la caja tiene el número L en el lugar V.
}
indexer-fact = { $part ->
   *[plain] La casilla índice { $first } indica el lugar del { $number }, que puede ser { $last }.
    [own] La casilla índice { $first } indica el lugar del { $number }, que puede ser el suyo propio.
}

counting-circles-name = círculos contadores
counting-circles-rule = El número de un círculo dice cuántos círculos llevan ese número.
counting-circles-fact = Cada número de los círculos { $cells } dice cuántos de ellos lo llevan.

global-entropy-name = regla de entropía global
global-entropy-rule = Cada bloque de 2×2 contiene un número bajo, uno medio y uno alto. Los grupos son { $bands }.
global-entropy-fact = { $cells } incluyen un número de cada uno de los grupos { $bands }.

clone-name = clon
clone-rule = Las figuras sombreadas con la misma forma llevan los mismos números en los mismos lugares.
clone-fact = { $first } y { $last } son clones, así que son iguales.

region-name = región extra
region-rule = No se repite ningún número en una región sombreada ni en una línea de esquina a esquina.
region-fact = La región extra de { $start } contiene cada número una vez.
region-sight = En una región extra no se repite ningún número.

allowed-name = casilla limitada
allowed-rule = En una casilla con números pequeños va uno de ellos.
allowed-fact = { $first } está marcada como { $values }.

arithmetic-name = jaula aritmética
arithmetic-rule = Los números de un recuadro (jaula) dan el número pequeño de su esquina con la operación que lo acompaña. Pueden repetirse si las demás reglas lo permiten.
arithmetic-fact = { $part ->
   *[sum] La jaula dice que { $equation }.
    [difference] La jaula dice que { $cells } se diferencian en { $number }.
    [product] La jaula dice que al multiplicar { $cells } sale { $number }.
    [quotient] En su jaula, uno de los números de { $cells } es { $number } veces el otro.
}
