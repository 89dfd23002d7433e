### The steps of a sudoku. A cell is written r1c2, and with its candidates r1c2 (3/4). Arguments named $cell,
### $cells, $digit, $digits and $places are such cells and values, or lists of them. CAPITAL() makes the first
### letter of a name a capital. No step but a chain or a trial should have more than 50 words in English.

## The techniques, as players call them.

sudoku-title-full-house = Last blank
sudoku-title-hidden-single = Hidden single
sudoku-title-direct-pointing = Direct pointing
sudoku-title-direct-claiming = Direct claiming
sudoku-title-direct-hidden-pair = Direct hidden pair
sudoku-title-naked-single = Naked single
sudoku-title-direct-hidden-triple = Direct hidden triple
sudoku-title-pointing = Pointing
sudoku-title-claiming = Claiming
sudoku-title-naked-pair = Naked pair
sudoku-title-x-wing = X-wing
sudoku-title-hidden-pair = Hidden pair
sudoku-title-naked-triple = Naked triple
sudoku-title-swordfish = Swordfish
sudoku-title-hidden-triple = Hidden triple
sudoku-title-skyscraper = Skyscraper
sudoku-title-two-string-kite = Two-string kite
sudoku-title-turbot-fish = Turbot fish
sudoku-title-empty-rectangle = Empty rectangle
sudoku-title-grouped-turbot-fish = Grouped turbot fish
sudoku-title-xy-wing = XY-wing
sudoku-title-xyz-wing = XYZ-wing
sudoku-title-unique-rectangle = Unique rectangle
sudoku-title-unique-loop = Unique loop
sudoku-title-naked-quad = Naked quad
sudoku-title-jellyfish = Jellyfish
sudoku-title-hidden-quad = Hidden quad
sudoku-title-three-strong-links = Three strong links
sudoku-title-wxyz-wing = WXYZ-wing
sudoku-title-bug = Bivalue universal grave
sudoku-title-vwxyz-wing = VWXYZ-wing
sudoku-title-aligned-pair-exclusion = Aligned pair exclusion
sudoku-title-x-cycle = X-cycle
sudoku-title-y-cycle = Y-cycle
sudoku-title-x-chain = X-chain
sudoku-title-mixed-cycle = Continuous nice loop
sudoku-title-mixed-chain = Alternating inference chain
sudoku-title-aligned-triplet-exclusion = Aligned triplet exclusion
sudoku-title-nishio = Nishio
sudoku-title-cell-forcing-chains = Cell forcing chains
sudoku-title-unit-forcing-chains = Unit forcing chains
sudoku-title-dynamic-chains = Dynamic forcing chains
sudoku-title-dynamic-chains-plus = Dynamic forcing chains with patterns
sudoku-title-trial = Trial
sudoku-title-cage-last-cell = Last cell of a cage
sudoku-title-cage-combination = Only combination
sudoku-title-cage-combinations = Cage combinations
sudoku-title-constraint-pair = Two clues together
sudoku-title-constraint-chain = Chain through the clues
sudoku-title-contradiction = Contradiction
# $total is what a row adds up to: 45 on a 9×9.
sudoku-title-rule-of-45 = Rule of { $total }
# $name is that of a type of constraint.
sudoku-title-constraint = { CAPITAL($name) }

## Names. $which is a list of $count numbers, or for regions their first cells. A unit's name stands in
## sentences as $unit, $units, $base, $bases, $cover, $covers or $cause.

sudoku-rows = { $count ->
    [1] row { $which }
   *[other] rows { $which }
}
sudoku-columns = { $count ->
    [1] column { $which }
   *[other] columns { $which }
}
sudoku-boxes = { $count ->
    [1] box { $which }
   *[other] boxes { $which }
}
sudoku-regions = { $count ->
    [1] region { $which }
   *[other] regions { $which }
}
sudoku-diagonal = { $which ->
    [falling] the falling diagonal
   *[rising] the rising diagonal
}
# Several numbers in a row, within a list.
sudoku-run = { $first } to { $last }
# A constraint, by the $name of its type and its first cell or its line.
sudoku-constraint-at = { $name } at { $cell }
sudoku-constraint-of = { $name } of { $unit }
sudoku-sum-of = sum of { $units }

## Conclusions. $count is the number of $cells, or of $places.

sudoku-so-is = So { $cell } is { $digit }.
sudoku-so-not = So { $cells } cannot be { $digits }.
# $facts are such as r1c2≠3/4.
sudoku-so-each = So { $facts }.
# The value is $among so many places.
sudoku-so-seen = So { $digit } is in { $places }. { $among ->
    [2] { $count ->
        [1] { $cells } sees both, and cannot be { $digit }.
       *[other] { $cells } see both, and cannot be { $digit }.
    }
   *[other] { $count ->
        [1] { $cells } sees them all, and cannot be { $digit }.
       *[other] { $cells } see them all, and cannot be { $digit }.
    }
}
# $working is such as 15−4−2=9.
sudoku-so-works-out = So { $cell } is { $working }.
# Of the values that the sentence before left for the cell, it has already lost the $others.
sudoku-so-remains = As { $cell } cannot be { $others }, it is { $digit }.
sudoku-so-leaves = So { $cell }, whose candidates are { $candidates }, is { $digit }.
sudoku-so-takes = { $count ->
    [1] So { $digit } is among them, and only { $cell } can take it.
   *[other] Only { $places } can take the { $digit }s, so { $cell } is { $digit }.
}

## Singles. $besides says what else has ruled candidates out: nothing, earlier steps, or perhaps pencil marks.

sudoku-last-blank = { CAPITAL($unit) } has one blank left and lacks only { $digit }, so { $cell } is { $digit }.
sudoku-must-hold = { CAPITAL($unit) } must hold { $digit } somewhere.
# $blockers are $count cells that already hold the value.
sudoku-last-place = { $besides ->
   *[nothing] { $count ->
        [0] Only { $cell } is left, so { $cell } is { $digit }.
        [1] The { $digit } in { $blockers } rules out every blank there but { $cell }, so { $cell } is { $digit }.
       *[other] The { $digit }s in { $blockers } rule out every blank there but { $cell }, so { $cell } is { $digit }.
    }
    [steps] { $count ->
        [0] The earlier steps leave only { $cell }, so { $cell } is { $digit }.
        [1] The { $digit } in { $blockers } and the earlier steps leave only { $cell }, so { $cell } is { $digit }.
       *[other] The { $digit }s in { $blockers } and the earlier steps leave only { $cell }, so { $cell } is { $digit }.
    }
    [marks] { $count ->
        [0] Your pencil marks and any earlier steps leave only { $cell }, so { $cell } is { $digit }.
        [1] The { $digit } in { $blockers }, your pencil marks and any earlier steps leave only { $cell }, so { $cell } is { $digit }.
       *[other] The { $digit }s in { $blockers }, your pencil marks and any earlier steps leave only { $cell }, so { $cell } is { $digit }.
    }
}
# The cell sees $count $digits.
sudoku-sees = { $besides ->
   *[nothing] { $cell } sees { $digits }, so it can be none of those.
    [steps] { $count ->
        [0] The earlier steps rule out the rest for { $cell }.
       *[other] { $cell } sees { $digits }, and the earlier steps rule out more.
    }
    [marks] { $count ->
        [0] Your pencil marks and any earlier steps rule out the rest for { $cell }.
       *[other] { $cell } sees { $digits }, and your pencil marks or earlier steps rule out more.
    }
}
sudoku-only-left = Only { $digit } is left, so { $cell } is { $digit }.
sudoku-leaves-one-place = That leaves { $cell } as the only place for { $digit } in { $unit }.

## Patterns.

sudoku-locked = { CAPITAL($base) } has room for { $digit } only in { $places }. That lies in { $cover }, which has no second { $digit }.
sudoku-naked-set = In { $unit }, { $cells } can hold only { $digits }. They use those up, and leave none for the other cells there.
sudoku-hidden-set = { CAPITAL($unit) } has room for { $digits } only in { $cells }. Those numbers fill these cells, and leave no room for others.
sudoku-fish = { CAPITAL($bases) } have room for { $digit } only in { $covers }. That uses up the { $digit }s of { $covers }.
sudoku-is-one-of = { $cell } is { $digits }.
# "It" is the cell of the sentence before.
sudoku-wing-case = If it is { $other }, { $cell } is { $digit }.
sudoku-big-wing = In { $unit }, { $cells } leave out just one candidate.
# $cell has the candidates $link and $other. "They" are the cells of the sentence before.
sudoku-big-wing-single = Either { $cell } is { $other }, or it is { $link }, which they then leave out.
sudoku-big-wing-double = { $cell } sees their { $link }s and { $other }s, so they omit its value.
sudoku-big-wing-value = So { $digit } is in { $places }, and not { $cells }.
# $places are values, each with the cells of which one holds it: 1 (r3c2/r4c2).
sudoku-big-wing-values = That fixes { $places }.
sudoku-loop = If { $cells } held only { $digits }, swapping those would give a second solution.
# $extras are such as r1c2=3.
sudoku-bug = Without { $extras }, all blanks would have two candidates in pairs, which never has just one solution.
sudoku-escape-cell = Only { $cell } can prevent that.
sudoku-escape-digit = To prevent that, { $cells } is { $digit }.
sudoku-escape-naked = So { $cells } takes another number, and with { $others } uses up { $digits } in { $unit }.
sudoku-escape-hidden = So { $cells } takes another number, and { $digits } must fill { $others } in { $unit }.
sudoku-escape-locked = { CAPITAL($unit) } has room for { $digit } only in { $cells }, so the other must prevent that.
# $cases are such as r1c2=3.
sudoku-exclusion = { $cells } each see { $excluders }. With { $cases }, they would always empty one of those, or clash.

## Chains and trials. An $assumption is such as r1c2=3, and a $chain is $count of its consequences, with arrows.

sudoku-strong-link = In { $unit }, { $digit } is in { $first } or { $second }.
sudoku-rivals = { $first } sees { $second }, so not both hold it.
sudoku-room = { CAPITAL($unit) } has room for { $digit } only in { $places }.
sudoku-branch = { $count ->
    [0] One case is { $assumption }.
   *[other] If { $assumption }, then { $chain }.
}
sudoku-cycle = That closes a loop. If not, the loop runs backwards, and each of these is reversed. A candidate that clashes with both a = and a ≠ goes either way.
sudoku-self-denial = That contradicts itself.
sudoku-opposites = Both cannot be true.
sudoku-cases-agree = Every case ends alike.
sudoku-suppose = { $count ->
    [0] Suppose { $assumption }.
   *[other] Suppose { $assumption }. Then { $chain }.
}
# A link of the chain, such as r1c2≠3, with the unit or the constraint that forces it.
sudoku-consequence = { $fact } ({ $cause })
sudoku-clash-empty = Now { $cell } has no number left.
sudoku-clash-homeless = Now { $digit } has no place left ({ $cause }).
sudoku-clash-broken = Now the { $cause } cannot be met.
sudoku-trial = No pattern or chain helps here, so it takes a trial. With { $digits } in { $cell }, every way to go on ends in a clash.

## The rule of 45. $count units add up to $total, and the $clues there to $known, such as 10+12=22. They lie
## inside the units, or are covering them, or are around them: they both miss some cells and stick out.

sudoku-unit-sum = { $count ->
    [1] { CAPITAL($units) } adds up to { $total }
   *[other] { CAPITAL($units) } add up to { $total }
}, and the { $clues ->
   *[cages] cages
    [sums] sums
} { $side ->
   *[inside] inside
    [covering] { $count ->
        [1] that cover it
       *[other] that cover them
    }
    [around] there
} to { $known }.
# $terms are such as r1c8+r1c9, and $difference is such as 45−37=8.
sudoku-unit-rest = { $side ->
   *[inside] So the rest, { $terms }, is { $difference }.
    [covering] So what sticks out, { $terms }, is { $difference }.
}
# For clues around the units. $equation is such as 43+r6c6−r7c6=45.
sudoku-unit-balance = Add what they miss, take off what sticks out: { $equation }.
# Where clues such as arrows take part. $clues are such as r1c1+r1c2=r2c2 (arrow).
sudoku-unit-sum-other = { $count ->
    [1] { CAPITAL($units) } adds up to { $total }.
   *[other] { CAPITAL($units) } add up to { $total }.
} With { $clues }, that gives { $equation }.

## Arguments from a constraint. The sentence before has stated it, and "they" are its blanks.

sudoku-remainder = That leaves { $equation }.
# $facts are filled cells, such as r1c2=4.
sudoku-known = Here { $facts }.
sudoku-known-digits = They already hold { $digits }.
# The two cells of the constraint, which alone would let them be equal.
sudoku-pair-sees = They see each other.
sudoku-allows = { $count ->
    [1] So { $cell } is { $digits }.
   *[other] That leaves { $digits } for { $cell }.
}
# The $partner can be $theirs. That is on the low $side, on the high one, or any.
sudoku-partner = { $side ->
    [low] { $partner } is low ({ $theirs }), so { $cell } is high ({ $digits }).
    [high] { $partner } is high ({ $theirs }), so { $cell } is low ({ $digits }).
   *[any] { $partner } is { $theirs }, so { $cell } must be { $digits }.
}
# Where one cell must be greater than the other. The $partner is at the $extreme $theirs.
sudoku-partner-bound = { $extreme ->
    [most] { $partner } is at most { $theirs }, so { $cell } is at most { $limit }.
   *[least] { $partner } is at least { $theirs }, so { $cell } is at least { $limit }.
}
sudoku-fills = The missing numbers fill all their blanks, each { $digits }.
# $count cells make at the $extreme this $amount, such as 1+2=3.
sudoku-extreme = { $count ->
    [1] { $cells } is
   *[other] { $cells } make
} { $extreme ->
    [most] at most
   *[least] at least
} { $amount }.
sudoku-limit = { $extreme ->
    [most] Then { $cell } is at most { $limit }.
   *[least] Then { $cell } is at least { $limit }.
}
# $sets are such as 1+2+4, and runs such as 3–6. No blank can be one of $count $lacking values.
sudoku-sets = { $count ->
    [0] With no repeat, that is { $sets }.
   *[other] They differ, and none can be { $lacking }, so that is { $sets }.
}
sudoku-runs = { $count ->
    [0] The run can only be { $sets }.
   *[other] No blank can be { $lacking }, so the run is { $sets }.
}
# Each of the $ways has a value for every cell, in order: (1,8).
sudoku-ways = { $cells } can only be { $ways }.
# $cases are some of those sets or ways.
sudoku-fails-misses = But { $cell } does not fit { $cases }.
sudoku-fails-empties = But { $cases } would leave nothing for { $cell }.
sudoku-fails-homeless = But { $cases } would leave no place for { $digit } in { $unit }.
sudoku-no-fit = With { $digits } in { $cell }, no numbers fit { $others }.
# $facts are such as r1c2=9.
sudoku-clash = With { $digits } in { $cell }, { $facts } would repeat a number.
sudoku-starved = Without { $digit } in { $places }, no numbers fit { $cells }.
# The first and the last sentence of a step that argues in numbers, on a board with other $symbols. $fact is such as r1c2=B.
sudoku-symbols-count = Count { $symbols } as 1–{ $size }.
sudoku-in-symbols = In symbols, { $fact }.
