# What is printed on a page of puzzles, and what a screen reader says of a picture.

## Headings of pages

print-sudoku-heading = Sudoku
print-latin-heading = Latin squares
print-equation-heading = Equation puzzles
print-magic-heading = Magic squares
print-mixed-heading = Puzzles
print-answers = Answers

## Beside a puzzle's number

print-easy = Easy
print-medium = Medium
print-hard = Hard
print-diabolical = Diabolical

# A $rule, which is a whole sentence, that holds for only some of the puzzles on its page. $numbers is the
# list of their numbers, and $count is how many they are.
print-rule-for =
    { $count ->
        [one] Puzzle { $numbers }: { $rule }
       *[other] Puzzles { $numbers }: { $rule }
    }

## The title of a picture. $size and $equations are counts.

print-sudoku-title = Sudoku, { $size } by { $size }
print-latin-title = Latin square, { $size } by { $size }
print-magic-title = Magic square, { $size } by { $size }
print-equation-title =
    { $equations ->
        [one] Puzzle with one equation
       *[other] Puzzle with { $equations } equations
    }

## The description of a picture. $row counts from 1, and $cells is a list of what the row holds.

print-row = Row { $row }: { $cells }.
print-blank = blank

## Sudoku. $size is a count, and $symbols a list. $units is "boxes", "regions" for a jigsaw, or "lines" for
## a Latin square.

print-sudoku-numbers =
    { $units ->
        [lines] Fill the grid so that every row and column holds each number from 1 to { $size } once.
        [regions] Fill the grid so that every row, column and outlined region holds each number from 1 to { $size } once.
       *[boxes] Fill the grid so that every row, column and box holds each number from 1 to { $size } once.
    }
print-sudoku-symbols =
    { $units ->
        [lines] Fill the grid so that every row and column holds each of { $symbols } once.
        [regions] Fill the grid so that every row, column and outlined region holds each of { $symbols } once.
       *[boxes] Fill the grid so that every row, column and box holds each of { $symbols } once.
    }
print-sudoku-symbol-values = In that order, the symbols count as 1 to { $size }.
print-sudoku-diagonals = Nothing repeats along either marked diagonal.

# For constraints that lack their type's usual look, such as a sum on no diagonal or a quadruple round no corner.
print-cage-sum = The numbers in an outline add up to the small number in its corner, and may repeat.
print-cage-values = The small numbers in the corner of an outline all stand inside it.
print-cage-parts = Outlines with the same small letter count as one.
print-cage-no-sum = No number repeats in a dashed cage.
print-line-jumps = On a line with round spots, only its ends and the cells with a spot count.
print-pill = The numbers on an arrow add up to the number in its oval, which has a digit in each cell and is read from the left or the top.
print-numbered-pill = The numbers on an arrow add up to one number of several digits. Its first digit is in the cell marked #1, its second in #2, and so on.

## The numbers that go in the blanks of an equation grid or a magic square. $min, $max and $step are text.

print-tiles = Use each of the numbers under the puzzle once.
print-some-tiles = Use the numbers under the puzzle, each at most once.
print-whole-range = Use whole numbers from { $min } to { $max }.
print-range = Use numbers from { $min } to { $max }.
print-min = Use no number below { $min }.
print-max = Use no number above { $max }.
print-whole = Use whole numbers.
print-multiples = Use multiples of { $step }.

## Equation grids

# $lines is "one", "several", or "crossed" where some run downwards.
print-equation-goal =
    { $lines ->
        [one] Make the equation true.
        [several] Make every equation true.
       *[crossed] Make every equation true, across and down.
    }
print-equation-letters = A letter or a picture stands for the same number wherever it appears.
print-equation-letter-digits = A letter or a picture stands for the same digit wherever it appears.
print-equation-digits = Each box holds one digit, and boxes that touch form one number.
print-equation-leading-zero = No number of several digits starts with 0.
# $most is a count.
print-equation-fractions = A number may be a fraction with a denominator of up to { $most }.
print-equation-overrides = A box with a range in its corner takes a number from that range instead: a whole one, unless a greatest denominator follows a slash.
print-equation-distinct = Use no number twice.
print-equation-distinct-letters = Different letters or pictures have different values.
print-equation-distinct-givens = Use no number twice, and none that is printed already, unless only as a result.
# $signs is a list, such as "+, − or ×".
print-equation-operators = Each circle takes a sign: { $signs }.
print-equation-precedence = Multiply and divide before you add and subtract.
print-equation-left-to-right = Work out each equation step by step, in the order in which it is written.
print-equation-no-negative-step = No step may give a number below zero.
print-equation-no-fractional-step = Every step must give a whole number.

## Magic squares

# $diagonals is "main", "none" or "all".
print-magic-lines =
    { $diagonals ->
        [none] Fill the square so that all rows and columns have the same sum.
        [all] Fill the square so that all rows, columns and diagonals have the same sum, including the diagonals that wrap round the edges.
       *[main] Fill the square so that all rows, all columns and both diagonals have the same sum.
    }
# The same for a square with no blank.
print-magic-full =
    { $diagonals ->
        [none] All rows and columns have the same sum.
        [all] All rows, columns and diagonals have the same sum, including the diagonals that wrap round the edges.
       *[main] All rows, all columns and both diagonals have the same sum.
    }
# $last is a count.
print-magic-normal = Each number from 1 to { $last } appears once.
print-magic-distinct = No number appears twice.
print-magic-associative = All pairs of cells that lie opposite each other across the centre have the same sum.
print-magic-most-perfect = All blocks of 2 by 2 cells have the same sum. Two cells that lie half the square apart along a diagonal add up to half of that.
# Under a square. $sum is text.
print-magic-sum = Sum: { $sum }
