# A model-made translation of en/sudoku.ftl, whose comments explain the arguments.

sudoku-title-full-house = Última casilla
sudoku-title-hidden-single = Único oculto
sudoku-title-direct-pointing = Candidatos apuntadores directos
sudoku-title-direct-claiming = Reducción caja-línea directa
sudoku-title-direct-hidden-pair = Pareja oculta directa
sudoku-title-naked-single = Único desnudo
sudoku-title-direct-hidden-triple = Trío oculto directo
sudoku-title-pointing = Candidatos apuntadores
sudoku-title-claiming = Reducción caja-línea
sudoku-title-naked-pair = Pareja desnuda
sudoku-title-x-wing = X-Wing
sudoku-title-hidden-pair = Pareja oculta
sudoku-title-naked-triple = Trío desnudo
sudoku-title-swordfish = Pez espada
sudoku-title-hidden-triple = Trío oculto
sudoku-title-skyscraper = Rascacielos
sudoku-title-two-string-kite = Cometa de dos cuerdas
sudoku-title-turbot-fish = Turbot Fish
sudoku-title-empty-rectangle = Rectángulo vacío
sudoku-title-grouped-turbot-fish = Turbot Fish agrupado
sudoku-title-xy-wing = XY-Wing
sudoku-title-xyz-wing = XYZ-Wing
sudoku-title-unique-rectangle = Rectángulo único
sudoku-title-unique-loop = Bucle único
sudoku-title-naked-quad = Cuarteto desnudo
sudoku-title-jellyfish = Medusa (Jellyfish)
sudoku-title-hidden-quad = Cuarteto oculto
sudoku-title-three-strong-links = Tres enlaces fuertes
sudoku-title-wxyz-wing = WXYZ-Wing
sudoku-title-bug = Tumba universal bivalor (BUG)
sudoku-title-vwxyz-wing = VWXYZ-Wing
sudoku-title-aligned-pair-exclusion = Exclusión de pareja alineada
sudoku-title-x-cycle = Ciclo X
sudoku-title-y-cycle = Ciclo Y
sudoku-title-x-chain = Cadena X
sudoku-title-mixed-cycle = Bucle continuo (Nice Loop)
sudoku-title-mixed-chain = Cadena de inferencias alternas (AIC)
sudoku-title-aligned-triplet-exclusion = Exclusión de trío alineado
sudoku-title-nishio = Nishio
sudoku-title-cell-forcing-chains = Cadenas forzadas desde una casilla
sudoku-title-unit-forcing-chains = Cadenas forzadas desde una unidad
sudoku-title-dynamic-chains = Cadenas forzadas dinámicas
sudoku-title-dynamic-chains-plus = Cadenas forzadas dinámicas con patrones
sudoku-title-trial = Prueba y error
sudoku-title-cage-last-cell = Última casilla de una jaula
sudoku-title-cage-combination = Combinación única
sudoku-title-cage-combinations = Combinaciones de una jaula
sudoku-title-constraint-pair = Dos pistas juntas
sudoku-title-constraint-chain = Cadena de pistas
sudoku-title-contradiction = Contradicción
sudoku-title-rule-of-45 = Regla del { $total }
sudoku-title-constraint = { CAPITAL($name) }

## Every unit is feminine and has its article. The name of a constraint has none.

sudoku-rows = { $count ->
    [1] la fila { $which }
   *[other] las filas { $which }
}
sudoku-columns = { $count ->
    [1] la columna { $which }
   *[other] las columnas { $which }
}
sudoku-boxes = { $count ->
    [1] la caja { $which }
   *[other] las cajas { $which }
}
sudoku-regions = { $count ->
    [1] la región de { $which }
   *[other] las regiones de { $which }
}
sudoku-diagonal = { $which ->
    [falling] la diagonal descendente
   *[rising] la diagonal ascendente
}
sudoku-run = { $first } a { $last }
sudoku-constraint-at = { $name } en { $cell }
sudoku-constraint-of = { $name } de { $unit }
sudoku-sum-of = suma de { $units }

sudoku-so-is = Así que { $cell } es { $digit }.
sudoku-so-not = { $count ->
    [1] Así que { $cells } no puede ser { $digits }.
   *[other] Así que { $cells } no pueden ser { $digits }.
}
sudoku-so-each = Así que { $facts }.
sudoku-so-seen = Así que el { $digit } está en { $places }. { $among ->
    [2] { $count ->
        [1] { $cells } ve las dos casillas y no puede ser { $digit }.
       *[other] { $cells } ven las dos casillas y no pueden ser { $digit }.
    }
   *[other] { $count ->
        [1] { $cells } las ve todas y no puede ser { $digit }.
       *[other] { $cells } las ven todas y no pueden ser { $digit }.
    }
}
sudoku-so-works-out = Así que { $cell } es { $working }.
sudoku-so-remains = Como { $cell } no puede ser { $others }, es { $digit }.
sudoku-so-leaves = Así que { $cell }, cuyos candidatos son { $candidates }, es { $digit }.
sudoku-so-takes = { $count ->
    [1] Así que hace falta un { $digit }, y solo cabe en { $cell }.
   *[other] Los { $digit } que hacen falta solo caben en { $places }, así que { $cell } es { $digit }.
}

sudoku-last-blank = En { $unit } queda una casilla vacía y solo falta el { $digit }, así que { $cell } es { $digit }.
sudoku-must-hold = { CAPITAL($unit) } debe tener un { $digit } en algún sitio.
sudoku-last-place = { $besides ->
   *[nothing] { $count ->
        [0] Solo queda { $cell }
        [1] El { $digit } de { $blockers } descarta allí todas las casillas vacías menos { $cell }
       *[other] Los { $digit } de { $blockers } descartan allí todas las casillas vacías menos { $cell }
    }
    [steps] { $count ->
        [0] Los pasos anteriores solo dejan { $cell }
        [1] El { $digit } de { $blockers } y los pasos anteriores solo dejan { $cell }
       *[other] Los { $digit } de { $blockers } y los pasos anteriores solo dejan { $cell }
    }
    [marks] { $count ->
        [0] Tus notas y lo visto hasta ahora solo dejan { $cell }
        [1] El { $digit } de { $blockers }, tus notas y lo visto hasta ahora solo dejan { $cell }
       *[other] Los { $digit } de { $blockers }, tus notas y lo visto hasta ahora solo dejan { $cell }
    }
}, así que { $cell } es { $digit }.
sudoku-sees = { $besides ->
   *[nothing] { $cell } ve { $digits }, así que no puede ser ninguno de ellos.
    [steps] { $count ->
        [0] Los pasos anteriores descartan los demás números de { $cell }.
       *[other] { $cell } ve { $digits }, y los pasos anteriores descartan más números.
    }
    [marks] { $count ->
        [0] Tus notas y lo visto hasta ahora descartan los demás números de { $cell }.
       *[other] { $cell } ve { $digits }, y tus notas o los pasos anteriores descartan más números.
    }
}
sudoku-only-left = Solo queda el { $digit }, así que { $cell } es { $digit }.
sudoku-leaves-one-place = Entonces { $cell } es el único sitio para el { $digit } en { $unit }.

sudoku-locked = En { $base }, el { $digit } solo cabe en { $places }. Eso está en { $cover }, que no puede tener otro { $digit }.
sudoku-naked-set = En { $unit }, { $cells } solo admiten { $digits }. Gastan esos números y no dejan ninguno para las demás casillas de allí.
sudoku-hidden-set = En { $unit }, los números { $digits } solo caben en { $cells }. Llenan esas casillas y no dejan sitio para otros.
sudoku-fish = En { $bases }, el { $digit } solo cabe en { $covers }. Con esos, { $covers } ya no pueden tener ningún otro { $digit }.
sudoku-is-one-of = { $cell } es { $digits }.
sudoku-wing-case = Si es { $other }, { $cell } es { $digit }.
sudoku-big-wing = En { $unit }, { $cells } dejan sin usar solo uno de sus candidatos.
sudoku-big-wing-single = O bien { $cell } es { $other }, o bien es { $link }, y entonces ese es el que dejan sin usar.
sudoku-big-wing-double = { $cell } ve todos sus { $link } y sus { $other }, así que se queda con el que sobra.
sudoku-big-wing-value = Así que el { $digit } está en { $places }, y no en { $cells }.
sudoku-big-wing-values = Eso fija los sitios de { $places }.
sudoku-loop = Si en { $cells } solo hubiera { $digits }, al intercambiarlos saldría una segunda solución.
sudoku-bug = Sin { $extras }, todas las casillas vacías tendrían dos candidatos, repartidos por parejas, y eso nunca da una solución única.
sudoku-escape-cell = Solo { $cell } puede evitarlo.
sudoku-escape-digit = Para evitarlo, { $cells } debe ser { $digit }.
sudoku-escape-naked = Así que { $cells } lleva otro número y, junto con { $others }, gasta { $digits } en { $unit }.
sudoku-escape-hidden = Así que { $cells } lleva otro número, y { $digits } deben llenar { $others } en { $unit }.
sudoku-escape-locked = En { $unit }, el { $digit } solo cabe en { $cells }, así que la otra de las dos debe evitarlo.
sudoku-exclusion = { $cells } ven, cada una, { $excluders }. Con { $cases }, siempre dejarían una de esas casillas sin números o repetirían uno.

sudoku-strong-link = En { $unit }, el { $digit } está en { $first } o en { $second }.
sudoku-rivals = { $first } ve { $second }, así que no puede estar en ambos sitios.
sudoku-room = En { $unit }, el { $digit } solo cabe en { $places }.
sudoku-branch = { $count ->
    [0] Un caso es { $assumption }.
   *[other] Si { $assumption }, entonces { $chain }.
}
sudoku-cycle = Así se cierra un bucle. Si el principio es falso, el bucle va al revés y cada paso se invierte. Un candidato que choca con uno que lleva = y con uno que lleva ≠ se descarta en los dos casos.
sudoku-self-denial = Eso se contradice.
sudoku-opposites = Las dos cosas no pueden ser ciertas a la vez.
sudoku-cases-agree = Todos los casos acaban igual.
sudoku-suppose = { $count ->
    [0] Supón que { $assumption }.
   *[other] Supón que { $assumption }. Entonces { $chain }.
}
sudoku-consequence = { $fact } ({ $cause })
sudoku-clash-empty = Ahora no queda ningún número para { $cell }.
sudoku-clash-homeless = Ahora el { $digit } se queda sin sitio ({ $cause }).
sudoku-clash-broken = Ahora hay una condición que no se puede cumplir: { $cause }.
sudoku-trial = Aquí no sirve ningún patrón ni cadena, así que hay que probar. Con { $digits } en { $cell }, todos los caminos acaban en una contradicción.

sudoku-unit-sum = { $count ->
    [1] { CAPITAL($units) } suma { $total }
   *[other] { CAPITAL($units) } suman { $total }
}, y las { $clues ->
   *[cages] jaulas
    [sums] pistas de suma
} { $side ->
   *[inside] de dentro
    [covering] { $count ->
        [1] que la cubren
       *[other] que las cubren
    }
    [around] de esa zona
} dan { $known }.
sudoku-unit-rest = { $side ->
   *[inside] Así que el resto, { $terms }, es { $difference }.
    [covering] Así que lo que sobresale, { $terms }, es { $difference }.
}
sudoku-unit-balance = Suma lo que no cubren y resta lo que sobresale: { $equation }.
sudoku-unit-sum-other = { $count ->
    [1] { CAPITAL($units) } suma { $total }.
   *[other] { CAPITAL($units) } suman { $total }.
} Con { $clues }, eso se convierte en { $equation }.

sudoku-remainder = Queda { $equation }.
sudoku-known = Aquí { $facts }.
sudoku-known-digits = Ya contienen { $digits }.
sudoku-pair-sees = Las dos casillas se ven.
sudoku-allows = { $count ->
    [1] Así que { $cell } es { $digits }.
   *[other] Eso deja { $digits } para { $cell }.
}
sudoku-partner = { $side ->
    [low] { $partner } es un número bajo ({ $theirs }), así que { $cell } es uno alto ({ $digits }).
    [high] { $partner } es un número alto ({ $theirs }), así que { $cell } es uno bajo ({ $digits }).
   *[any] { $partner } es { $theirs }, así que { $cell } debe ser { $digits }.
}
sudoku-partner-bound = { $extreme ->
    [most] { $partner } es como mucho { $theirs }, así que { $cell } es como mucho { $limit }.
   *[least] { $partner } es al menos { $theirs }, así que { $cell } es al menos { $limit }.
}
sudoku-fills = Los números que faltan ocupan todas esas casillas vacías, y cada una es { $digits }.
sudoku-extreme = { $count ->
    [1] { $cells } es
   *[other] { $cells } suman
} { $extreme ->
    [most] como mucho
   *[least] al menos
} { $amount }.
sudoku-limit = { $extreme ->
    [most] Entonces { $cell } es como mucho { $limit }.
   *[least] Entonces { $cell } es al menos { $limit }.
}
sudoku-sets = { $count ->
    [0] Sin repetir, eso solo puede ser { $sets }.
   *[other] Son distintas y ninguna puede ser { $lacking }, así que eso solo puede ser { $sets }.
}
sudoku-runs = { $count ->
    [0] La serie solo puede ser { $sets }.
   *[other] Ninguna casilla vacía puede ser { $lacking }, así que la serie es { $sets }.
}
sudoku-ways = { $cells } solo pueden ser { $ways }.
sudoku-fails-misses = Pero { $cell } no encaja con { $cases }.
sudoku-fails-empties = Pero con { $cases } no quedaría nada para { $cell }.
sudoku-fails-homeless = Pero con { $cases } no quedaría sitio para el { $digit } en { $unit }.
sudoku-no-fit = Con { $digits } en { $cell }, no hay forma de llenar { $others }.
sudoku-clash = Con { $digits } en { $cell }, saldría { $facts }, y se repetiría un número.
sudoku-starved = Sin un { $digit } en { $places }, no hay forma de llenar { $cells }.
sudoku-symbols-count = Los símbolos { $symbols } valen 1–{ $size }.
sudoku-in-symbols = En símbolos, { $fact }.
