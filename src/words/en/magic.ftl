## The hints of magic squares. A child of ten should be able to check each one against the square.
## $cell is a name such as r2c3. $working is arithmetic with its result, such as "34 − 19 = 15".
## $filled is what a line's numbers add up to, as "16 + 3 = 19" or just "19".
## "The sum" is what every line adds up to. "The numbers left" are those that may still be placed.

# The names of the techniques.
magic-title-last-blank = Last blank
magic-title-compare-lines = Compare lines
magic-title-numbers-left = Numbers left
magic-title-trial = Trial

# The names of lines and other groups of cells. They are the $unit, $units, $own and $other below, so write
# them as in the middle of a sentence. $number counts from 1. $cell and $other are cells.
magic-row = row { $number }
magic-column = column { $number }
magic-diagonal-right = diagonal ↘
magic-diagonal-left = diagonal ↙
magic-wrapped-right = diagonal ↘ from { $cell }
magic-wrapped-left = diagonal ↙ from { $cell }
magic-pair = pair { $cell }–{ $other }
magic-block = the block at { $cell }
magic-centre = the centre
# A $unit that a comparison counts 2 or more $times.
magic-unit-times = { $times ->
        [2] { $unit } twice
       *[other] { $unit } { $times } times
    }

# Finding the sum. $total is a number or a $working, and $last is the greatest number.
magic-full-line = { CAPITAL($unit) } is full, so every line adds up to { $filled }.
magic-full-group = { CAPITAL($unit) } makes { $filled }, so every line adds up to { $working }.
magic-total-normal = The square holds the numbers 1 to { $last }, which add up to { $total }.
magic-total-tiles = The numbers in the square and those still to place add up to { $total }.
magic-total-shared = The rows share that equally, so every line adds up to { $working }.

# A line's last blank. The second is said inside a trial. $number is what goes into $cell.
magic-last-blank = { CAPITAL($unit) } has { $filled } so far. Its last blank is { $working }.
magic-then-last-blank = Then { $unit } has { $filled }, so { $cell } is { $working }.
magic-so-cell-is = So { $cell } is { $number }.

# The centre of a 3×3. The first is followed by one of the others. The numbers $one and $other stand on
# either side of the centre.
magic-centre-is-a-third = Column 2 and the diagonals make three sums. They cover rows 1 and 3, worth two sums, and the centre three times. So the centre is a third of the sum.
magic-sum-by-centre = Every line therefore adds up to { $working }.
magic-centre-by-sum = That is { $working }.
magic-centre-between = { $one } and { $other } make the other two thirds. Halve that: { $working }.

# Comparing two lines. They share the blank or blanks $shared, and only $own has one more.
# $own-filled and $other-filled are each a $filled.
magic-lines-share = { CAPITAL($own) } and { $other } have the same sum, and share { $shared }.
magic-beside-shared = Apart from that, { $other } has { $other-filled }, and { $own } has { $own-filled } and a blank.
magic-so-cell-works-out = So { $cell } is { $working }.

# Comparing two groups of lines. A group is a list of $count $units, or if that is too long one of these names.
magic-first-group = the lines of the first group
magic-second-group = the lines of the second group
# Where the sum is known, this is said of each group, and then magic-extra-blank. $working may be one number.
magic-side-needs = { $count ->
        [one] { CAPITAL($units) } still needs { $working }.
       *[other] { CAPITAL($units) } still need { $working }.
    }
# Where it is not, these three are said. $first and $second are the groups, and then the $working of each.
# The first group has the blank $cell so many more $times.
magic-sides-equal = { CAPITAL($first) } must total the same as { $second }.
magic-extra-blank = { $times ->
        [one] Their blanks match, but the first group also has { $cell }.
        [2] Their blanks match, but the first group also has { $cell } twice.
       *[other] Their blanks match, but the first group also has { $cell } { $times } times.
    }
magic-sides-have = So far they have { $first } and { $second }.
# To find the sum, this is said of each group, and then one of the next two. The first group has $count more
# lines, or cells.
magic-side-has = { $count ->
        [one] { CAPITAL($units) } has { $working } so far.
       *[other] { CAPITAL($units) } have { $working } so far.
    }
magic-more-lines = { $count ->
        [one] Their blanks match, but the first group has one more line. So every line adds up to { $working }.
       *[other] Their blanks match, but the first group has { $count } more lines. So every line adds up to { $working }.
    }
magic-more-cells = Their blanks match, but the first group has more cells: { $count } more. So every line adds up to { $working }.

# The rules of associative and most-perfect squares. The last stands for any of the others.
magic-share-opposite-pair = In an associative square, opposite cells add up to { $working }.
magic-share-centre = In an associative square, the centre is { $working }.
magic-share-diagonal-pair = In a most-perfect square, cells half a diagonal apart add up to { $working }.
magic-share-block = In a most-perfect square, each 2×2 block adds up to { $working }.
magic-same-average = Here, such groups have the same average as lines.

# The numbers left. $numbers is a list of $count with "and". The $unit has 2 or 3 $blanks.
# $ways are sums, such as "4 + 11 or 6 + 9". $kept and $removed are lists of numbers with "or".
# $rests has a $working for each of the $count $removed, and the line has 1 or 2 $others blank.
magic-numbers-left = { $count ->
        [one] The only number left is { $numbers }.
       *[other] The numbers left are { $numbers }.
    }
magic-unit-needs = { CAPITAL($unit) } totals { $filled }, so its { $blanks } blanks need { $working }.
magic-unit-still-needs = { CAPITAL($unit) } still needs { $working }.
magic-ways = The numbers left make that only as { $ways }.
magic-in-no-way = So { $cell } cannot be { $removed }, which leaves { $kept }.
magic-rest = { $others ->
        [one] With { $removed } in { $cell }, the other blank would be { $rests }, but no such number remains.
       *[other] With { $removed } in { $cell }, the others would need { $rests }, which no two remaining numbers make.
    }
magic-so-cell-is-one-of = So { $cell } is { $kept }.

# A trial: the assumption, then some of the steps above, then one of four contradictions, and the verdict.
# $number, $target and $kept are numbers.
magic-suppose = Suppose that { $cell } is { $number }.
magic-used = But { $number } is already in { $cell }.
magic-not-left = But { $number } is not among the numbers left.
magic-wrong-total = But then { $unit } adds up to { $filled }, and not to { $target }.
magic-no-way = But no two of the numbers left make that.
magic-refuted = So { $cell } is not { $number }.
magic-refuted-leaves = So { $cell } is not { $number }, which leaves { $kept }.

# Said where no argument was found.
magic-search = No short argument was found here. A search of every case shows that { $cell } is { $number }.
