# Hints for equation grids. Children read them, so the words are short and plain.
#
# $equation is a quoted equation, such as "A + B = 12" or "7 + ? = 12". It may end in one of the remarks in
# brackets below. $blank is a letter, a shape that stands for a sign, or the message equation-the-blank; it
# is the subject of its clause, except in equation-tried and equation-last-place.
# $value is a number or a sign. A text is some of these sentences in a row.

## The names of the techniques.

equation-title-last-blank = Last blank
equation-title-one-line = One equation
equation-title-crossing = Crossing equations
equation-title-last-place = Last place
equation-title-combine = Combining equations
equation-title-trial = Trial and error

## Names.

equation-the-blank = the blank

# An equation that looks the same as others. $place counts those in its direction, from the top or the left.
equation-across = { $equation } (across)
equation-down = { $equation } (down)
equation-nth-across = { $equation } (the { $place ->
        [1] first
        [2] second
        [3] third
       *[other] no. { $place }
    } one across)
equation-nth-down = { $equation } (the { $place ->
        [1] first
        [2] second
        [3] third
       *[other] no. { $place }
    } one down)

# What blanks may be. Each is used as $supply, and always in the phrase "with $supply".
equation-supply-tiles = the tiles left
equation-supply-range = whole numbers from { $min } to { $max }
equation-supply-unused = unused numbers from { $min } to { $max }
equation-supply-digits = single digits
equation-supply-unused-digits = unused digits
equation-supply-signs = the signs allowed
equation-supply-other = the values allowed

# Clauses about a blank. A list of them, joined by "and", is used as $notes. $values is "2, 3 or 5", or one
# of the two messages after these.
equation-is = { $blank } is { $values }
equation-is-not = { $blank } is not { $values }
equation-run-of-numbers = a number from { $first } to { $last }
equation-many-numbers = one of { $count } numbers from { $first } to { $last }

## What a step comes to.

equation-so = So { $notes }.
# It follows a list of ways. $all is "3 and 17" and $any is "3 or 17"; mostly each is one number.
equation-reserved = That always uses up the { $all }, so no other blank is { $any }.
equation-impossible = That leaves no way.

## The last blank of an equation.
## $calculation is "12 − 7 = 5", and $earlier is a list of such. In the first two, $blank may also be a
## number with a missing digit, such as "?6". $filled is the equation with the answer in it.

equation-undone = In { $equation }, { $blank } is { $calculation }.
equation-undone-in-steps = In { $equation }, first { $earlier }. Then { $blank } is { $calculation }.
equation-only-tile = In { $equation }, { $blank } is { $value }, since no other tile is left for it: { $filled }.
equation-only-value = In { $equation }, { $blank } is { $value }, since nothing else is allowed there: { $filled }.
# The first blank of a sum whose blanks are digits. $extreme is "9999 + 9999 = 19998".
equation-greatest-sum = In { $equation }, the sum is at most { $extreme }. With { $supply }, only one value of { $blank } stays within that.

# The blank is a sign. $others lists what the other signs give: "8 + 2 = 10", or the message after this one,
# in which $side is "8 ÷ 0".
equation-signs = For { $equation }, only { $filled } works, since { $others }.
equation-divides-by-zero = { $side } divides by zero

## All the ways to fill an equation. $ways is "4 + 8 or 5 + 7", and $blanks is "A and B".
## If $premises is above 0, equation-known comes first, and only the ways that keep to it are meant.

equation-known = We know that { $notes }.
equation-ways = With { $supply }, { $equation } can { $premises ->
        [0] only
       *[other] then only
    } be { $ways }.
equation-ways-in-any-order = With { $supply }, { $equation } can { $premises ->
        [0] only
       *[other] then only
    } be { $ways }, where { $blanks } can swap.
equation-no-way = With { $supply }, nothing { $premises ->
        [0] fits
       *[other] then fits
    } { $equation }.
equation-but = But { $notes }.

# There are too many to list. What they share comes next, in equation-so.
equation-count = With { $supply }, list the { $count ->
        [one] one way
       *[other] { $count } ways
    } to fill { $equation }.
equation-count-narrowed = With { $supply }, list the { $count ->
        [one] one way
       *[other] { $count } ways
    } to fill { $equation } that the earlier steps allow.

## Trying values in an equation. $values of equation-try is a list of equation-tried, whose own $values is
## "3 and 6".

equation-try = In { $equation }, try { $values }.
equation-tried = { $values } for { $blank }

# Why one of them fails. Here $equation has the tried value in it: "3 + B = 12". $value is what the one
# blank still in it would have to be.
equation-false = { $equation } does not work.
equation-not-whole = No whole number fits { $equation }.
equation-no-fit = With { $supply }, nothing fits { $equation }.
equation-no-tile = { $equation } needs { $value }, but no such tile is left.
equation-used = { $equation } needs { $value }, which is already used.
equation-twice = { $equation } needs a second { $value }, but there is only one.
equation-below = { $equation } needs { $value }, which is less than { $min }.
equation-above = { $equation } needs { $value }, which is more than { $max }.
equation-negative-step = { $equation } needs { $value }, and then goes below zero on the way.
equation-fractional-step = { $equation } needs { $value }, and then has a fraction on the way.
# $extreme is "13 × 20 − 1 = 259", a bound on the side that has the blanks.
equation-at-most = { $equation } fails, as it makes at most { $extreme }.
equation-at-least = { $equation } fails, as it makes at least { $extreme }.
equation-ruled-out = { $equation } can only be { $ways }, but { $notes }.

## A number that must be used. $copies is how many of it are left.

equation-all-used = Every number that is left must be used.
equation-last-place = { $copies ->
        [one] The only place left for { $value } is { $blank } in { $equation }.
       *[other] The { $copies } tiles of { $value } have only { $copies } places left, and one is { $blank } in { $equation }.
    }
equation-homeless = But { $value } must be used, and too few blanks can take it.

## Adding equations. $added and $taken are lists of equations, or of equation-multiple. $rest is "2 × A = 14".

equation-multiple = { $times } times ({ $equation })
equation-add = Add { $added }.
equation-subtract = Starting from nothing, take away { $taken }.
equation-add-and-subtract = Start with { $added }, and take away { $taken }.
equation-gather = In { $equation }, gather the blanks on one side.
equation-cancels = All that is left is { $rest }.

## A trial. After its opening come steps as above, then a sentence that says what fails, then equation-so.

equation-suppose = Suppose { $blank } is { $value }.
equation-suppose-in = In { $equation }, suppose { $blank } is { $value }.
equation-gives = Then in { $equation }, { $blank } is { $value }.
equation-search = No short argument is known here. Trying every value to the end shows that in { $equation }, { $blank } is { $value }.
