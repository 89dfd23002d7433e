### The types of constraint. Each has these messages:
###
### -name   a noun with no article, in lower case where the language allows.
### -rule   its rule, for a printed page. $number is its sum, difference or the like, $size that of the grid, $flag is
###         yes or no, $word is its operator or what it indexes, and $markers is a list of no-other-… phrases. $bands
###         are the low, middle and high values.
### -fact   what it says of some cells, as the first sentence of a hint. $part chooses among its kinds of fact. $cells
###         are those cells: $first, the $middle ones and $last. $start is the constraint's own first cell, $unit its
###         row or column, $values its values, and $highest the grid's highest value. $equation is such as
###         r1c1+4 = r1c3. A type whose cells only differ has none.
### -sight  a reminder that its cells see each other, if they do.

cage-name = cage
cage-rule = The numbers in a dashed cage all differ, and add up to the small number in its corner.
cage-fact = The cage at { $start } holds every number once.
cage-sight = No number repeats in a cage.
# A cage of $number has $filled cells that hold $held. Its $count other $cells must make the $rest, such as 15−4=11.
cage-sum = { $filled ->
    [0] { $count ->
        [1] { $cells } is a cage by itself, so it is { $number }.
       *[other] { $cells } form a cage of { $number }.
    }
   *[other] { $count ->
        [1] The cage of { $number } has { $held }, so { $cells } is { $rest }.
       *[other] The cage of { $number } has { $held }, so { $cells } make { $rest }.
    }
}

sum-name = sum clue
sum-rule = The numbers that a sum clue points along add up to it, and may repeat.
sum-fact = The sum clue says that { $equation }.

thermometer-name = thermometer
thermometer-rule = { $flag ->
   *[no] The numbers on a thermometer rise from its bulb.
    [yes] The numbers on a slow thermometer never fall from its bulb on.
}
thermometer-fact = { $part ->
   *[plain] Further up the thermometer, { $last } is at least { $number } more than { $first }.
    [slow] Further up the slow thermometer, { $last } is no less than { $first }.
}
thermometer-sight = No number repeats on a thermometer.

arrow-name = arrow
arrow-rule = The numbers on an arrow add up to the number in its circle.
arrow-fact = The arrow says that { $equation }.

consecutive-name = white dot
consecutive-rule = Two numbers with a white dot between them differ by 1.
consecutive-fact = The white dot says that { $first } and { $last } differ by 1.

double-name = black dot
double-rule = Of two numbers with a black dot between them, one is twice the other.
double-fact = By their black dot, one of { $first } and { $last } is twice the other.

x-name = X
x-rule = Two numbers with an X between them add up to 10.
x-fact = The X says that { $equation }.

v-name = V
v-rule = Two numbers with a V between them add up to 5.
v-fact = The V says that { $equation }.

greater-name = inequality
greater-rule = A sign between two cells opens towards the greater number.
greater-fact = The sign says that { $first } is greater than { $last }.

even-name = even cell
even-rule = A cell with a grey square holds an even number.
even-fact = { $first } is marked as even.

odd-name = odd cell
odd-rule = A cell with a grey disc holds an odd number.
odd-fact = { $first } is marked as odd.

renban-name = renban line
renban-rule = A renban line holds a run of consecutive numbers, in any order.
renban-fact = { $part ->
   *[plain] The renban line { $cells } holds a run of consecutive numbers.
    [full] The renban line at { $start } holds every number once.
}
renban-sight = No number repeats on a renban line.

whisper-name = whisper line
whisper-rule = Neighbours on a whisper line differ by at least { $number }.
whisper-fact = { $part ->
   *[plain] On the whisper line, { $first } and { $last } differ by { $number } or more.
    [three] On the whisper line, { $middle } differs from { $first } and { $last } by { $number } or more.
}

palindrome-name = palindrome
palindrome-rule = A palindrome line reads the same from both ends.
palindrome-fact = { $first } and { $last } mirror each other on a palindrome, and are equal.

between-name = between line
between-rule = The numbers on a between line lie strictly between those in its two circles.
between-fact = On the between line, { $middle } must lie strictly between { $first } and { $last }.

region-sum-name = region sum line
region-sum-rule = A region sum line has the same sum each time that it passes through a box.
region-sum-fact = The region sum line says that { $equation }.

quadruple-name = quadruple
quadruple-rule = The small numbers in a circle all stand in the cells around it.
quadruple-fact = By their circle, { $cells } { $count ->
    [1] holds
   *[other] hold
} { $values }.

sandwich-name = sandwich
sandwich-rule = A sandwich clue is the sum of the numbers between 1 and { $size } in its row or column.
sandwich-fact = In { $unit }, the numbers between 1 and { $highest } add up to { $number }.
# How many cells its sum takes: a list of $lengths, up to $most.
sandwich-lengths = { $most ->
    [0] So they are neighbours.
    [1] That takes { $lengths } cell.
   *[other] That takes { $lengths } cells.
}
# $ends are pairs of cells, such as r1c1–r1c4.
sandwich-ends = Only the ends { $ends } fit, leaving { $digits } for { $cell }.
# $digit is 1 or the highest. The other would be in one of $count $spots.
sandwich-no-other-end = { $count ->
    [0] With { $digit } in { $cell }, there is no room for that.
   *[other] With { $digit } in { $cell }, the other end would be { $spots }, where the numbers do not fit.
}

anti-knight-name = anti-knight rule
anti-knight-rule = Cells that are a knight's move apart hold different numbers.
anti-knight-sight = Cells a knight's move apart see each other.

anti-king-name = anti-king rule
anti-king-rule = Cells that touch, even at a corner, hold different numbers.
anti-king-sight = Cells that touch see each other.

disjoint-groups-name = disjoint groups rule
disjoint-groups-rule = Cells at the same place in their boxes hold different numbers.
disjoint-groups-fact = The cells at { $first }'s place in their boxes hold every number once.
disjoint-groups-sight = Cells at one place in their boxes differ.

no-other-name = unmarked pair rule
# Markers of so many $kinds lift the rule, and $lifting are their names.
no-other-rule = { $kinds ->
    [0] Cells that share a side cannot { $markers }.
   *[other] Cells that share a side, with no { $lifting } between them, cannot { $markers }.
}
# The pair may be $marked, with a $marker that does not lift the rule.
no-other-fact = { $marked ->
   *[no] Having no marker, { $first } and { $last } cannot { $markers }.
    [yes] Despite their { $marker }, { $first } and { $last } cannot { $markers }.
}
no-other-consecutive = be consecutive
no-other-double = be 1:2
no-other-x = make 10
no-other-v = make 5
no-other-difference = differ by { $numbers }
no-other-ratio = be { $numbers }
# The $name of a dot, where those with a number are not meant.
no-other-plain = plain { $name }

entropic-name = entropic line
entropic-rule = Any three cells in a row on an entropic line hold a low, a middle and a high number: one each from { $bands }.
entropic-fact = { $part ->
   *[unlike] On the entropic line, { $cells } lie in different bands of { $bands }.
    [alike] Three apart on the entropic line, { $cells } share one band of { $bands }.
}

modular-name = modular line
modular-rule = Any { $number } cells in a row on a modular line leave different remainders when divided by { $number }.
modular-fact = { $part ->
   *[unlike] On the modular line, { $cells } leave different remainders, divided by { $number }.
    [alike] On the modular line, { $cells } leave one remainder, divided by { $number }.
}

zipper-name = zipper line
zipper-rule = Cells that are equally far from the middle of a zipper line have one sum, which a middle cell holds.
zipper-fact = The zipper line says that { $equation }.

nabner-name = nabner line
nabner-rule = No two numbers anywhere on a nabner line are equal or consecutive.
nabner-fact = { $part ->
   *[plain] On the nabner line, { $first } and { $last } differ by 2 or more.
    [full] The nabner line at { $start } holds every number once.
}
nabner-sight = No number repeats on a nabner line.

same-difference-name = same difference line
same-difference-rule = All neighbours on a same difference line differ by one amount.
same-difference-fact = Along { $cells }, all neighbours differ by the same amount.

double-arrow-name = double arrow
double-arrow-rule = The numbers on a double arrow add up to the same as those in its two circles.
double-arrow-fact = The double arrow says that { $equation }.

lockout-name = lockout line
lockout-rule = The ends of a lockout line differ by at least { $number }, and its other numbers lie outside their range.
lockout-fact = { $part ->
   *[plain] { $middle } must lie outside { $first } to { $last }, lockout ends { $number } or more apart.
    [ends] The lockout ends { $first } and { $last } differ by { $number } or more.
}

sum-line-name = sum line
sum-line-rule = A sum line falls into runs that each add up to { $number }.
sum-line-fact = The line { $cells } falls into runs that add up to { $number }.

difference-name = numbered white dot
difference-rule = A number in a white dot is the difference of its two cells.
difference-fact = The white dot says that { $first } and { $last } differ by { $number }.

ratio-name = numbered black dot
ratio-rule = A number in a black dot says how many times greater one of its cells is than the other.
ratio-fact = By their black dot, one of { $first } and { $last } is { $number } times the other.

x-sum-name = X-sum
x-sum-rule = An X-sum clue is the sum of the first X numbers from its side, where X is the first of them.
x-sum-fact = { $part ->
   *[plain] { $first } says how many numbers, from it along { $unit }, add up to { $number }.
    [first] { $first } says how many different numbers, itself included, add up to { $number }.
}

skyscraper-name = skyscraper clue
skyscraper-rule = Each number is the height of a tower. A skyscraper clue counts the towers seen from its side, where taller ones hide shorter ones behind them.
skyscraper-fact = { $part ->
   *[plain] From { $first } along { $unit }, { $number ->
        [1] just one number tops all before it.
       *[other] exactly { $number } numbers top all before them.
    }
    [bound] The skyscraper clue needs at least { $number ->
        [1] one higher number
       *[other] { $number } higher numbers
    } behind { $first }.
}

numbered-room-name = numbered room
numbered-room-rule = A numbered room clue is the Xth number from its side, where X is the first.
numbered-room-fact = { $part ->
   *[plain] { $first } gives the place of { $number } in { $unit }, which may be { $last }.
    [own] { $first } gives the place of { $number } in { $unit }, perhaps its own.
}

indexer-name = indexer
indexer-rule = { $word ->
   *[column] A number V in an indexer in column C says that its row has C in column V.
    [row] A number V in an indexer in row R says that its column has R in row V.
    [box] A number V in an indexer at place P of a box says that the box has P at place V.
}
indexer-fact = { $part ->
   *[plain] The indexer { $first } gives the place of { $number }, which may be { $last }.
    [own] The indexer { $first } gives the place of { $number }, perhaps its own.
}

counting-circles-name = counting circles
counting-circles-rule = A number in a circle says how many circles hold that number.
counting-circles-fact = Each number in the circles { $cells } says how many of them hold it.

global-entropy-name = global entropy rule
global-entropy-rule = Every 2×2 block holds a low, a middle and a high number: at least one each from { $bands }.
global-entropy-fact = { $cells } include a number from each of { $bands }.

clone-name = clone
clone-rule = Shaded shapes that are alike hold the same numbers in the same places.
clone-fact = { $first } and { $last } are clones, and equal.

region-name = extra region
region-rule = No number repeats in a shaded region, or on a line from corner to corner.
region-fact = The extra region at { $start } holds every number once.
region-sight = No number repeats in an extra region.

allowed-name = limited cell
allowed-rule = A cell with small numbers in it holds one of them.
allowed-fact = { $first } is marked as { $values }.

arithmetic-name = arithmetic cage
arithmetic-rule = The numbers in a cage make the small number in its corner, using the sign shown there. They may repeat where the other rules allow it.
# $part is the operation.
arithmetic-fact = { $part ->
   *[sum] The cage says that { $equation }.
    [difference] The cage says that { $cells } differ by { $number }.
    [product] The cage says that { $cells } multiply to { $number }.
    [quotient] In their cage, one of { $cells } is { $number } times the other.
}
