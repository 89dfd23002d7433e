openapi: 3.1.0
info:
  title: loshu
  description: |-
    Exact, explained verdicts on sudokus, equation grids and magic squares.

    No `Content-Type` is needed. A body is a request object, which holds its own options, or else the grid alone, as a JSON list or as text, with its options in the query string.

    A grid that breaks its puzzle's rules is a verdict, with status 200. A request that cannot be understood is an RFC 9457 problem. Replies may gain fields, and `rule`, `code` and `properties` may gain values.
  license:
    name: MIT
    identifier: MIT
  version: 0.1.0
servers:
- url: '{address}'
  description: Your own loshu
  variables:
    address:
      default: http://localhost:8080
      description: Where the service runs, with any prefix.
paths:
  /sudoku/validate:
    post:
      tags:
      - sudoku
      summary: Judge a sudoku
      description: Says whether a full or partial grid of size 4 to 25 obeys the rules, and names the cells of every clash. A blank is `0`, `null` or one of `. _ ? * - x`.
      operationId: sudokuValidate
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: givens
        in: query
        description: The puzzle that the player started from, in any grid form.
        required: false
        schema:
          type: string
      - name: notes
        in: query
        description: 'Whether the reply has `notes`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: echo
        in: query
        description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuValidateInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - 1
                - 2
                - 3
                - 4
              - - 3
                - 4
                - 1
                - 2
              - - 2
                - 3
                - 4
                - 1
              - - 4
                - 1
                - 0
                - 4
          text/plain:
            schema:
              type: string
            example: |
              1 2 3 4
              3 4 1 2
              2 3 4 1
              4 1 0 4
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuJudgement'
              example:
                blanks: 1
                size: 4
                status: broken
                truncated: false
                valid: false
                violations:
                - cells:
                  - col: 0
                    row: 3
                  - col: 3
                    row: 3
                  index: 3
                  rule: row
                  value: 4
                - cells:
                  - col: 3
                    row: 0
                  - col: 3
                    row: 3
                  index: 3
                  rule: column
                  value: 4
                - cells:
                  - col: 2
                    row: 2
                  - col: 3
                    row: 3
                  index: 3
                  rule: box
                  value: 4
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/validate/batch:
    post:
      tags:
      - sudoku
      summary: Judge many sudokus
      description: Takes up to 100,000 grids, as a list or as a text file. An unreadable grid gets an `error` in its place.
      operationId: sudokuValidateBatch
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: givens
        in: query
        description: The puzzle that the player started from, in any grid form.
        required: false
        schema:
          type: string
      - name: notes
        in: query
        description: 'Whether the reply has `notes`. Default: false.'
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuValidateBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - '519283467728964351346571928892145736473628195651739284934816572167352849285497613'
              - 5.9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.5...976.3
          text/plain:
            schema:
              type: string
            example: |
              519283467728964351346571928892145736473628195651739284934816572167352849285497613

              5.9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.5...976.3
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedBatch'
              example:
                results:
                - blanks: 0
                  size: 9
                  status: solved
                  truncated: false
                  valid: true
                  violations: []
                - blanks: 55
                  size: 9
                  status: broken
                  truncated: false
                  valid: false
                  violations:
                  - cells:
                    - col: 0
                      row: 0
                    - col: 0
                      row: 8
                    index: 0
                    rule: column
                    value: 5
                summary:
                  broken: 1
                  error: 0
                  incomplete: 0
                  solved: 1
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/solutions:
    post:
      tags:
      - sudoku
      summary: Solve a sudoku
      description: Says whether the puzzle has no solution, one or several, and lists up to `limit`.
      operationId: sudokuSolutions
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: candidates
        in: query
        description: 'Whether the reply has the values that each cell takes in some solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: diagnose
        in: query
        description: 'Whether the reply says what a setter might change: `conflict`, `redundant` or `add`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuSolutionsInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
          text/plain:
            schema:
              type: string
            example: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuSolutions'
              example:
                complete: true
                count: 1
                solutions:
                - grid:
                  - - 5
                    - 1
                    - 9
                    - 2
                    - 8
                    - 3
                    - 4
                    - 6
                    - 7
                  - - 7
                    - 2
                    - 8
                    - 9
                    - 6
                    - 4
                    - 3
                    - 5
                    - 1
                  - - 3
                    - 4
                    - 6
                    - 5
                    - 7
                    - 1
                    - 9
                    - 2
                    - 8
                  - - 8
                    - 9
                    - 2
                    - 1
                    - 4
                    - 5
                    - 7
                    - 3
                    - 6
                  - - 4
                    - 7
                    - 3
                    - 6
                    - 2
                    - 8
                    - 1
                    - 9
                    - 5
                  - - 6
                    - 5
                    - 1
                    - 7
                    - 3
                    - 9
                    - 2
                    - 8
                    - 4
                  - - 9
                    - 3
                    - 4
                    - 8
                    - 1
                    - 6
                    - 5
                    - 7
                    - 2
                  - - 1
                    - 6
                    - 7
                    - 3
                    - 5
                    - 2
                    - 8
                    - 4
                    - 9
                  - - 2
                    - 8
                    - 5
                    - 4
                    - 9
                    - 7
                    - 6
                    - 1
                    - 3
                  line: '519283467728964351346571928892145736473628195651739284934816572167352849285497613'
                stopped_by: null
                truncated: false
                verdict: unique
                violations: []
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/solutions/batch:
    post:
      tags:
      - sudoku
      summary: Solve many sudokus
      description: Takes up to 100,000 puzzles, as a list or as a text file, under one time budget. A puzzle that the budget did not reach is `unknown`.
      operationId: sudokuSolutionsBatch
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: candidates
        in: query
        description: 'Whether the reply has the values that each cell takes in some solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: diagnose
        in: query
        description: 'Whether the reply says what a setter might change: `conflict`, `redundant` or `add`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuSolutionsBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
              - ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84..........
              limit: 0
          text/plain:
            schema:
              type: string
            example: |
              ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3

              ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84..........
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedBatch'
              example:
                results:
                - complete: true
                  count: 1
                  solutions: []
                  stopped_by: null
                  truncated: false
                  verdict: unique
                  violations: []
                - complete: false
                  count: 2
                  solutions: []
                  stopped_by: limit
                  truncated: false
                  verdict: multiple
                  violations: []
                summary:
                  error: 0
                  multiple: 1
                  none: 0
                  unique: 1
                  unknown: 0
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/hint:
    post:
      tags:
      - sudoku
      summary: Explain the next step
      description: Takes the player's `grid`, and the puzzle as `givens`. Names the player's mistakes, or else gives the shortest deductions that fill a cell.
      operationId: sudokuHint
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: givens
        in: query
        description: The puzzle that the player started from, in any grid form.
        required: false
        schema:
          type: string
      - name: until
        in: query
        description: |-
          How far a hint goes. `placement`, the default: to a filled cell. `step`: one step, even if it only removes
          candidates.
        required: false
        schema:
          type: string
          enum:
          - placement
          - step
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuHintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
          text/plain:
            schema:
              type: string
            example: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuHint'
              example:
                mistakes: []
                status: step
                steps:
                - because:
                  - col: 4
                    row: 8
                    values:
                    - 9
                  - col: 5
                    row: 5
                    values:
                    - 9
                  - col: 2
                    row: 0
                    values:
                    - 9
                  chains: []
                  constraints: []
                  place:
                  - col: 3
                    row: 1
                    value: 9
                  rating: 1.2
                  remove: []
                  technique: hidden-single
                  text: Box 2 must hold 9 somewhere. The 9s in r9c5, r6c6 and r1c3 rule out every blank there but r2c4, so r2c4 is 9.
                  title: Hidden single
                  units:
                  - index: 1
                    kind: box
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/grade:
    post:
      tags:
      - sudoku
      summary: Grade a sudoku
      description: Solves the puzzle as a person would, and rates its hardest step on Sudoku Explainer's scale.
      operationId: sudokuGrade
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuGradeInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
          text/plain:
            schema:
              type: string
            example: ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuGrade'
              example:
                complete: true
                difficulty: medium
                effort: 429
                exact: true
                rating: 1.5
                techniques:
                - count: 20
                  technique: full-house
                - count: 37
                  technique: hidden-single
                truncated: false
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/grade/batch:
    post:
      tags:
      - sudoku
      summary: Grade many sudokus
      description: Takes up to 100,000 puzzles, as a list or as a text file, under one time budget. A puzzle that the budget did not reach is `unknown`.
      operationId: sudokuGradeBatch
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuGradeBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
              - ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84..........
          text/plain:
            schema:
              type: string
            example: |
              ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3

              ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84..........
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GradedBatch'
              example:
                results:
                - complete: true
                  difficulty: medium
                  effort: 429
                  exact: true
                  rating: 1.5
                  techniques:
                  - count: 20
                    technique: full-house
                  - count: 37
                    technique: hidden-single
                  truncated: false
                  verdict: unique
                - complete: true
                  difficulty: null
                  effort: null
                  exact: false
                  rating: null
                  techniques: []
                  truncated: false
                  verdict: multiple
                summary:
                  diabolical: 0
                  easy: 0
                  error: 0
                  hard: 0
                  medium: 1
                  ungraded: 1
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/generate:
    post:
      tags:
      - sudoku
      summary: Make sudokus
      description: Makes puzzles with exactly one solution, of a chosen difficulty, rating, technique or effort. The same seed and options give the same puzzles.
      operationId: sudokuGenerate
      parameters:
      - name: seed
        in: query
        description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: count
        in: query
        description: 'How many puzzles to make. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: start
        in: query
        description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: 0
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: difficulty
        in: query
        description: That of the hardest step on the way to the solution.
        required: false
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - diabolical
      - name: min_rating
        in: query
        description: The lowest rating, in place of a difficulty.
        required: false
        schema:
          type: number
          format: double
          maximum: 12
          minimum: 0
      - name: max_rating
        in: query
        description: The highest rating, in place of a difficulty.
        required: false
        schema:
          type: number
          format: double
          maximum: 12
          minimum: 0
      - name: technique
        in: query
        description: A way to make a step.
        required: false
        schema:
          type: string
          enum:
          - FullHouse
          - HiddenSingle
          - DirectPointing
          - DirectClaiming
          - DirectHiddenPair
          - NakedSingle
          - DirectHiddenTriple
          - Pointing
          - Claiming
          - NakedPair
          - XWing
          - HiddenPair
          - NakedTriple
          - Swordfish
          - HiddenTriple
          - Skyscraper
          - TwoStringKite
          - TurbotFish
          - EmptyRectangle
          - GroupedTurbotFish
          - XyWing
          - XyzWing
          - UniqueRectangle
          - UniqueLoop
          - NakedQuad
          - Jellyfish
          - HiddenQuad
          - ThreeStrongLinks
          - WxyzWing
          - Bug
          - VwxyzWing
          - AlignedPairExclusion
          - XCycle
          - YCycle
          - XChain
          - MixedCycle
          - MixedChain
          - AlignedTripletExclusion
          - Nishio
          - CellForcingChains
          - UnitForcingChains
          - DynamicChains
          - DynamicChainsPlus
          - Trial
          - CageLastCell
          - Constraint
          - RuleOf45
          - CageCombination
          - CageCombinations
          - ConstraintPair
          - ConstraintChain
          - Contradiction
      - name: min_givens
        in: query
        description: 'The fewest givens. Default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 625
          minimum: 0
      - name: max_givens
        in: query
        description: 'The most givens. Default: all the cells.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 625
          minimum: 0
      - name: min_effort
        in: query
        description: The least `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: max_effort
        in: query
        description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: symmetry
        in: query
        description: |-
          How the givens or the cages lie. `rotational`, the default: the same after half a turn. `mirror`: the same left
          and right. `diagonal`: the same on both sides of the diagonal from the top left.
        required: false
        schema:
          type: string
          enum:
          - rotational
          - mirror
          - diagonal
          - none
      - name: pattern
        in: query
        description: |-
          A grid whose filled cells are exactly where the givens go, in place of a symmetry. Its cells may hold
          any value, or be crosses (`x`, `#`, `*`) among dots.
        required: false
        schema:
          type: string
      - name: jigsaw
        in: query
        description: 'Whether each puzzle gets connected regions of its own, in place of boxes. Default: false.'
        required: false
        schema:
          type: boolean
      - name: killer
        in: query
        description: 'Whether each puzzle gets cages that cover the grid, and no givens. Default: false.'
        required: false
        schema:
          type: boolean
      - name: min_cage
        in: query
        description: 'The fewest cells in a killer''s cage. Default: 2.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: max_cage
        in: query
        description: 'The most cells in a killer''s cage. Default: 5, or `min_cage` if that is more.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 2
      - name: clues
        in: query
        description: The types of constraint to invent for each puzzle, in place of most givens.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - cage
            - thermometer
            - arrow
            - whisper
            - renban
            - consecutive
            - double
            - x
            - v
            - greater
            - sandwich
            - skyscraper
            - arithmetic
        style: form
        explode: false
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SudokuGenerateInput'
            example:
              difficulty: medium
              seed: monday
              size: 6
        required: false
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuPuzzles'
              example:
                complete: true
                puzzles:
                - difficulty: medium
                  effort: 85
                  grid:
                  - - 0
                    - 0
                    - 6
                    - 2
                    - 0
                    - 0
                  - - 1
                    - 2
                    - 0
                    - 0
                    - 0
                    - 6
                  - - 0
                    - 0
                    - 0
                    - 0
                    - 3
                    - 0
                  - - 0
                    - 1
                    - 0
                    - 0
                    - 0
                    - 0
                  - - 6
                    - 0
                    - 0
                    - 0
                    - 4
                    - 2
                  - - 0
                    - 0
                    - 4
                    - 1
                    - 0
                    - 0
                  line: ..62..12...6....3..1....6...42..41..
                  rating: 1.5
                  rules:
                    box_rows: 2
                    diagonals: false
                    size: 6
                    symbols: '123456'
                  solution:
                  - - 5
                    - 4
                    - 6
                    - 2
                    - 1
                    - 3
                  - - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                  - - 4
                    - 6
                    - 2
                    - 5
                    - 3
                    - 1
                  - - 3
                    - 1
                    - 5
                    - 6
                    - 2
                    - 4
                  - - 6
                    - 5
                    - 1
                    - 3
                    - 4
                    - 2
                  - - 2
                    - 3
                    - 4
                    - 1
                    - 6
                    - 5
                seed: monday
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/link:
    post:
      tags:
      - sudoku
      summary: Make links at which a sudoku can be played
      description: Packs the puzzle and its rules into an address of SudokuPad and one of f-puzzles. Each has the rules in words, and the solution if that is unique. Nothing is sent anywhere.
      operationId: sudokuLink
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: title
        in: query
        description: The puzzle's name.
        required: false
        schema:
          type: string
          maxLength: 200
      - name: author
        in: query
        description: Its setter.
        required: false
        schema:
          type: string
          maxLength: 200
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuLinkInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              constraints:
              - cells: r1c2 r1c3
                type: renban
              grid: 1..4.4..2..3..2.
              title: Monday
          text/plain:
            schema:
              type: string
            example: 1..4.4..2..3..2.
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SudokuLinks'
              example:
                fpuzzles: https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1DQgDcYA7BAFwwFcZUMZiB7S+ABlRIEMAbeggCMAX2SgmrdhzETmENsNnpSFanQYhJC9kO79BSEQF1khLfMWdlxMuxr1Gl6foFwj4i1KWftV0abmtmrwDpp+7ABMroaRyhEIcb7OCADMNqr2Gk7e8Kkx7umBcrlJJTqJGXbqjl4VeQWVyblFpiB8EOTu5gBmGCwAtgDCbGA0PJ1UCBbkAEY8lKgdXWD4eCAASkJDkSCoW0OpIMZtLLRUyzBD0wDEAGIcAIIcD3sgAO44VAAWCBwAdJEAKwmJxzBb4UCXVbwAibba7fbbI4nUFaWh8GBgGBTeAgO4QPh8AAEPxgxMwOGJYBYpO+PCoxJgZAwAE9if13shiQBjFgCAbkYkLbDE2YsAAexO+/OwYCZPB532J5FoA1mMAwxL6g2JQlJtMQxLYPJg/wAOuRHhyKPMhZdpbL5TwObQhSwerzRjAeedVCq1RqMGBuZ1heR2SwMNhNf83jSBFR6ng9NF8ih08hU8honoM8h87m2kmLu4QABZNjYHiskAiIA====
                sudokupad: https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCA5gJwgEwQbT1DQgDcYA7BAFwwFcZUMZiB7S%2BABlRIEMAbeggCMAX2SgmrdhzETmENsNnpSFanQYhJC9kO79BSEQF1khLfMWdlxMuxr1Gl6foFwj4i1KWftV0abmtmrwDpp%2B7ABMroaRyhEIcb7OCADMNqr2Gk7e8Kkx7umBcrlJJTqJGXbqjl4VeQWVyblFpiB8EOTu5gBmGCwAtgDCbGA0PJ1UCBbkAEY8lKgdXWD4eCAASkJDkSCoW0OpIMZtLLRUyzBD0wDEAGIcAIIcD3sgAO44VAAWCBwAdJEAKwmJxzBb4UCXVbwAibba7fbbI4nUFaWh8GBgGBTeAgO4QPh8AAEPxgxMwOGJYBYpO%2BPCoxJgZAwAE9if13shiQBjFgCAbkYkLbDE2YsAAexO%2B%2FOwYCZPB532J5FoA1mMAwxL6g2JQlJtMQxLYPJg%2FwAOuRHhyKPMhZdpbL5TwObQhSwerzRjAeedVCq1RqMGBuZ1heR2SwMNhNf83jSBFR6ng9NF8ih08hU8honoM8h87m2kmLu4QABZNjYHiskAiIA
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/draw:
    post:
      tags:
      - sudoku
      summary: Draw a sudoku as SVG
      description: Takes what `validate` takes, and draws it with its constraints and pencil marks. Entries look different from givens, and violations are marked.
      operationId: sudokuDraw
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: givens
        in: query
        description: 'The puzzle that the player started from, in any grid form. Default: all of `grid`.'
        required: false
        schema:
          type: string
      - name: solution
        in: query
        description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        required: false
        schema:
          type: boolean
      - name: labels
        in: query
        description: 'Whether to number the rows and columns, from 1. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuDrawInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              constraints:
              - cells: R1C2 R1C3
                sum: 5
                type: cage
              grid: 1..4.4..2..3..2.
          text/plain:
            schema:
              type: string
            example: 1..4.4..2..3..2.
        required: true
      responses:
        '200':
          description: The picture, in UTF-8. It has no script, and loads nothing.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /sudoku/print:
    post:
      tags:
      - sudoku
      summary: Print sudokus as a PDF
      description: Takes up to 1,000 puzzles as a batch does, or the reply of `generate` as it is. They are numbered, each page states their rules, and an answer key follows. One puzzle that is unreadable, or not unique where there is a key, refuses the whole request.
      operationId: sudokuPrint
      parameters:
      - name: size
        in: query
        description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 4
      - name: box_rows
        in: query
        description: |-
          A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
          up to its square root.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 25
          minimum: 1
      - name: regions
        in: query
        description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
        required: false
        schema:
          type: string
      - name: diagonals
        in: query
        description: 'Whether both main diagonals hold each value once. Default: false.'
        required: false
        schema:
          type: boolean
      - name: symbols
        in: query
        description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        required: false
        schema:
          type: string
      - name: ignore_unread
        in: query
        description: |-
          Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
          hold others that would change the answer. Default: false.
        required: false
        schema:
          type: boolean
      - name: difficulty
        in: query
        description: |-
          What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
          An entry may have its own, as those from `generate` do.
        required: false
        schema:
          type: string
          maxLength: 40
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      - name: paper
        in: query
        description: The size of the pages. The default is `a4`, and `6x9` is in inches.
        required: false
        schema:
          type: string
          enum:
          - a4
          - letter
          - a5
          - 6x9
      - name: per_page
        in: query
        description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 6
          minimum: 1
      - name: title
        in: query
        description: 'The heading of each page. Default: the name of the kind of puzzle.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: answers
        in: query
        description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        required: false
        schema:
          type: boolean
      - name: first_number
        in: query
        description: 'The number of the first puzzle. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: first_page
        in: query
        description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/SudokuPrintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
              title: Monday
          text/plain:
            schema:
              type: string
            example: |
              ..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3
        required: true
      responses:
        '200':
          description: The pages, with their fonts embedded.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/solutions:
    post:
      tags:
      - equation-grid
      summary: List every way to fill the blanks
      description: Every run of tokens, across or down, must become a true equation in exact arithmetic. `?` is a blank and `.` a gap. Where there is no solution, `suggestions` says which change of rule would give one.
      operationId: equationGridSolutions
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 1000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridSolutionsInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - '? + ? - 9 = 4'
              - + . - . - . .
              - '? - ? * ? = 4'
              - / . * . - . .
              - '? + ? - ? = 4'
              - = . = . = . .
              - 4 . 4 . 4 . .
          text/plain:
            schema:
              type: string
            example: |
              ? + ? - 9 = 4
              + . - . - . .
              ? - ? * ? = 4
              / . * . - . .
              ? + ? - ? = 4
              = . = . = . .
              4 . 4 . 4 . .
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquationSolutions'
              example:
                complete: true
                count: 1
                positions:
                - col: 0
                  row: 0
                - col: 2
                  row: 0
                - col: 0
                  row: 2
                - col: 2
                  row: 2
                - col: 4
                  row: 2
                - col: 0
                  row: 4
                - col: 2
                  row: 4
                - col: 4
                  row: 4
                rules:
                  distinct: false
                  evaluation: precedence
                  fractional_steps: true
                  max: 100
                  max_denominator: 1
                  min: 0
                  negative_steps: true
                  overrides: []
                solutions:
                - grid:
                  - - 2
                    - +
                    - 11
                    - '-'
                    - 9
                    - '='
                    - 4
                  - - +
                    - null
                    - '-'
                    - null
                    - '-'
                    - null
                    - null
                  - - 4
                    - '-'
                    - 1
                    - '*'
                    - 0
                    - '='
                    - 4
                  - - /
                    - null
                    - '*'
                    - null
                    - '-'
                    - null
                    - null
                  - - 2
                    - +
                    - 7
                    - '-'
                    - 5
                    - '='
                    - 4
                  - - '='
                    - null
                    - '='
                    - null
                    - '='
                    - null
                    - null
                  - - 4
                    - null
                    - 4
                    - null
                    - 4
                    - null
                    - null
                  values:
                  - 2
                  - 11
                  - 4
                  - 1
                  - 0
                  - 2
                  - 7
                  - 5
                stopped_by: null
                suggestions: []
                truncated: false
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/solutions/batch:
    post:
      tags:
      - equation-grid
      summary: Solve many equation grids
      description: Takes up to 100,000 boards, as a list or as a text file, under one time budget and one set of rules. In a text, empty lines or titles separate the boards.
      operationId: equationGridSolutionsBatch
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 1000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridSolutionsBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - '? + 1 = 3'
              - 8 ? 2 = 4
          text/plain:
            schema:
              type: string
            example: |
              ? + 1 = 3

              8 ? 2 = 4
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedBoardsBatch'
              example:
                results:
                - complete: true
                  count: 1
                  positions:
                  - col: 0
                    row: 0
                  rules:
                    distinct: false
                    evaluation: precedence
                    fractional_steps: true
                    max: 100
                    max_denominator: 1
                    min: 0
                    negative_steps: true
                    overrides: []
                  solutions:
                  - grid:
                    - - 2
                      - +
                      - 1
                      - '='
                      - 3
                    values:
                    - 2
                  stopped_by: null
                  suggestions: []
                  truncated: false
                  verdict: unique
                - complete: true
                  count: 1
                  positions:
                  - col: 1
                    row: 0
                  rules:
                    distinct: false
                    evaluation: precedence
                    fractional_steps: true
                    max: 100
                    max_denominator: 1
                    min: 0
                    negative_steps: true
                    operators:
                    - +
                    - '-'
                    - '*'
                    - /
                    overrides: []
                  solutions:
                  - grid:
                    - - 8
                      - /
                      - 2
                      - '='
                      - 4
                    values:
                    - /
                  stopped_by: null
                  suggestions: []
                  truncated: false
                  verdict: unique
                summary:
                  error: 0
                  multiple: 0
                  none: 0
                  unique: 2
                  unknown: 0
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/validate:
    post:
      tags:
      - equation-grid
      summary: Judge a player's filling
      description: Takes the puzzle as `grid` and a whole or partial filling as `values`, or else the puzzle as `givens` and the filled board as `grid`. Only the bounds that are given are checked.
      operationId: equationGridValidate
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: values
        in: query
        description: |-
          The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
          operator, or `null` where it is still empty.
        required: false
        schema:
          type: array
          items: {}
        style: form
        explode: false
      - name: givens
        in: query
        description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
        required: false
        schema:
          type: string
      - name: echo
        in: query
        description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridValidateInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - '? + ? = 5'
              - '* . - . .'
              - '? + ? = 5'
              - = . = . .
              - 8 . 2 . .
              values:
              - 2
              - 4
              - 4
              - null
          text/plain:
            schema:
              type: string
            example: |
              ? + ? = 5
              * . - . .
              ? + ? = 5
              = . = . .
              8 . 2 . .
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquationJudgement'
              example:
                blanks: 1
                status: broken
                truncated: false
                valid: false
                violations:
                - cells:
                  - col: 0
                    row: 0
                  - col: 1
                    row: 0
                  - col: 2
                    row: 0
                  - col: 3
                    row: 0
                  - col: 4
                    row: 0
                  left: 6
                  right: 5
                  rule: equation
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/validate/batch:
    post:
      tags:
      - equation-grid
      summary: Judge many equation grids
      description: Takes up to 100,000 boards, as a list or as a text file. An entry may be a request object, with its own `givens` or `values`.
      operationId: equationGridValidateBatch
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: values
        in: query
        description: |-
          The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
          operator, or `null` where it is still empty.
        required: false
        schema:
          type: array
          items: {}
        style: form
        explode: false
      - name: givens
        in: query
        description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridValidateBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              givens: '? + 4 = 9'
              grids:
              - 5 + 4 = 9
              - 6 + 4 = 9
          text/plain:
            schema:
              type: string
            example: |
              5 + 4 = 9

              6 + 4 = 9
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedBoardsBatch'
              example:
                results:
                - blanks: 0
                  status: solved
                  truncated: false
                  valid: true
                  violations: []
                - blanks: 0
                  status: broken
                  truncated: false
                  valid: false
                  violations:
                  - cells:
                    - col: 0
                      row: 0
                    - col: 1
                      row: 0
                    - col: 2
                      row: 0
                    - col: 3
                      row: 0
                    - col: 4
                      row: 0
                    left: 10
                    right: 9
                    rule: equation
                summary:
                  broken: 1
                  error: 0
                  incomplete: 0
                  solved: 1
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/hint:
    post:
      tags:
      - equation-grid
      summary: Explain the next step
      description: Takes the puzzle as `grid`, and the player's entries as `values`. Names the player's mistakes, or else gives the shortest of the easiest ways to fill a blank.
      operationId: equationGridHint
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: values
        in: query
        description: |-
          The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
          operator, or `null` where it is still empty.
        required: false
        schema:
          type: array
          items: {}
        style: form
        explode: false
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridHintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - 7 + ? = 12
              - . . * . .
              - . . ? . .
              - . . = . .
              - . . 15 . .
              values:
              - 5
              - null
          text/plain:
            schema:
              type: string
            example: |
              7 + ? = 12
              . . * . .
              . . ? . .
              . . = . .
              . . 15 . .
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquationHint'
              example:
                mistakes: []
                rules:
                  distinct: false
                  evaluation: precedence
                  fractional_steps: true
                  max: 100
                  max_denominator: 1
                  min: 0
                  negative_steps: true
                  overrides: []
                status: step
                steps:
                - because:
                  - col: 2
                    row: 0
                    values:
                    - 5
                  - col: 2
                    row: 2
                    values: []
                  - col: 2
                    row: 4
                    values:
                    - 15
                  place:
                  - col: 2
                    row: 2
                    value: 3
                  remove: []
                  technique: last-blank
                  text: In 5 × ? = 15, the blank is 15 ÷ 5 = 3.
                  title: Last blank
                suggestions: []
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/grade:
    post:
      tags:
      - equation-grid
      summary: Grade an equation grid
      description: Solves the board as a person would, and tells how hard its hardest step is.
      operationId: equationGridGrade
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridGradeInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - '? + ? = 5'
              - '* . - . .'
              - '? + ? = 5'
              - = . = . .
              - 8 . 2 . .
          text/plain:
            schema:
              type: string
            example: |
              ? + ? = 5
              * . - . .
              ? + ? = 5
              = . = . .
              8 . 2 . .
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquationGrade'
              example:
                complete: true
                difficulty: hard
                effort: 151
                rules:
                  distinct: false
                  evaluation: precedence
                  fractional_steps: true
                  max: 100
                  max_denominator: 1
                  min: 0
                  negative_steps: true
                  overrides: []
                suggestions: []
                techniques:
                - count: 3
                  technique: last-blank
                - count: 6
                  technique: crossing
                truncated: false
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/grade/batch:
    post:
      tags:
      - equation-grid
      summary: Grade many equation grids
      description: Takes up to 100,000 boards, as a list or as a text file, under one time budget. A board that the budget did not reach is `unknown`.
      operationId: equationGridGradeBatch
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridGradeBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - '? + 1 = 3'
              - '? + ? = 3'
          text/plain:
            schema:
              type: string
            example: |
              ? + 1 = 3

              ? + ? = 3
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GradedEquationBatch'
              example:
                results:
                - complete: true
                  difficulty: easy
                  effort: 4
                  rules:
                    distinct: false
                    evaluation: precedence
                    fractional_steps: true
                    max: 100
                    max_denominator: 1
                    min: 0
                    negative_steps: true
                    overrides: []
                  suggestions: []
                  techniques:
                  - count: 1
                    technique: last-blank
                  truncated: false
                  verdict: unique
                - complete: true
                  difficulty: null
                  effort: null
                  rules:
                    distinct: false
                    evaluation: precedence
                    fractional_steps: true
                    max: 100
                    max_denominator: 1
                    min: 0
                    negative_steps: true
                    overrides: []
                  suggestions: []
                  techniques: []
                  truncated: false
                  verdict: multiple
                summary:
                  diabolical: 0
                  easy: 1
                  error: 0
                  hard: 0
                  medium: 0
                  ungraded: 1
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/generate:
    post:
      tags:
      - equation-grid
      summary: Make equation grids
      description: Makes crosswords of equations, or full boards, with exactly one solution and of a chosen difficulty. The same seed and options give the same boards.
      operationId: equationGridGenerate
      parameters:
      - name: seed
        in: query
        description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: count
        in: query
        description: 'How many puzzles to make. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: start
        in: query
        description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: 0
      - name: layout
        in: query
        description: |-
          `crossword`, the default: equations of three numbers that cross. `full`: a square of numbers, with
          a result after each row and column.
        required: false
        schema:
          type: string
          enum:
          - crossword
          - full
      - name: equations
        in: query
        description: 'How many equations a crossword has. Default: 8.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 40
          minimum: 1
      - name: rows
        in: query
        description: 'The height of a crossword''s frame, in cells. Default: that of a compact one.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 64
          minimum: 1
      - name: cols
        in: query
        description: 'The width of a crossword''s frame, in cells. Default: that of a compact one.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 64
          minimum: 1
      - name: tables
        in: query
        description: Each `×` and `÷` of a crossword is a fact of one of these times tables, up to 12 times.
        required: false
        schema:
          type: array
          items:
            type: integer
            format: int64
          minItems: 1
        style: form
        explode: false
      - name: size
        in: query
        description: 'How many numbers a full board has to a side. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 5
          minimum: 2
      - name: max_result
        in: query
        description: The greatest result of a full board's row or column.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: operators
        in: query
        description: 'The operators to use. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: step
        in: query
        description: 'Every number is a multiple of this, such as `0.1` or `"1/4"`, and is written as it is. Default: 1.'
        required: false
        schema: {}
      - name: min
        in: query
        description: 'The least number, but for a full board''s results. Default: one `step`.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest number, but for a full board's results. Default: the greatest product of the `tables`,
          or else 20 times `step`, rounded up.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: 'Whether all numbers differ, but for a full board''s results. Default: false.'
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: only if `step` is one.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: false.'
        required: false
        schema:
          type: boolean
      - name: difficulty
        in: query
        description: That of the hardest step on the way to the solution.
        required: false
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - diabolical
      - name: bank
        in: query
        description: 'Whether the blanks'' values are given, as `rules.tiles`. Default: only above `easy`, for a crossword or with a `step`.'
        required: false
        schema:
          type: boolean
      - name: min_blanks
        in: query
        description: 'The fewest blanks. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 100
          minimum: 1
      - name: max_blanks
        in: query
        description: 'The most blanks. Default: as many as the difficulty allows.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 100
          minimum: 1
      - name: min_effort
        in: query
        description: The least `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: max_effort
        in: query
        description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EquationGridGenerateInput'
            example:
              equations: 4
              max: 10
              operators:
              - +
              - '-'
              seed: monday
        required: false
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquationPuzzles'
              example:
                complete: true
                puzzles:
                - difficulty: easy
                  effort: 18
                  grid:
                  - - null
                    - null
                    - '?'
                    - +
                    - 2
                    - '='
                    - '?'
                  - - null
                    - null
                    - '-'
                    - null
                    - null
                    - null
                    - null
                  - - 9
                    - +
                    - '?'
                    - '='
                    - 10
                    - null
                    - null
                  - - null
                    - null
                    - '='
                    - null
                    - null
                    - null
                    - null
                  - - null
                    - null
                    - '?'
                    - '-'
                    - 1
                    - '='
                    - 6
                  rules:
                    distinct: false
                    evaluation: precedence
                    fractional_steps: false
                    max: 10
                    max_denominator: 1
                    min: 1
                    negative_steps: false
                    overrides: []
                  solution:
                  - - null
                    - null
                    - 8
                    - +
                    - 2
                    - '='
                    - 10
                  - - null
                    - null
                    - '-'
                    - null
                    - null
                    - null
                    - null
                  - - 9
                    - +
                    - 1
                    - '='
                    - 10
                    - null
                    - null
                  - - null
                    - null
                    - '='
                    - null
                    - null
                    - null
                    - null
                  - - null
                    - null
                    - 7
                    - '-'
                    - 1
                    - '='
                    - 6
                  values:
                  - 8
                  - 10
                  - 1
                  - 7
                seed: monday
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/draw:
    post:
      tags:
      - equation-grid
      summary: Draw an equation grid as SVG
      description: Takes what `validate` takes, and draws the board with its tiles. Entries look different from givens, and violations are marked.
      operationId: equationGridDraw
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: values
        in: query
        description: |-
          The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
          operator, or `null` where it is still empty.
        required: false
        schema:
          type: array
          items: {}
        style: form
        explode: false
      - name: givens
        in: query
        description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
        required: false
        schema:
          type: string
      - name: solution
        in: query
        description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        required: false
        schema:
          type: boolean
      - name: labels
        in: query
        description: 'Whether to number the rows and columns, from 1. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridDrawInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - '? + ? = 5'
              - '* . - . .'
              - '? + ? = 5'
              - = . = . .
              - 8 . 2 . .
              values:
              - 2
              - 3
              - null
              - null
          text/plain:
            schema:
              type: string
            example: |
              ? + ? = 5
              * . - . .
              ? + ? = 5
              = . = . .
              8 . 2 . .
        required: true
      responses:
        '200':
          description: The picture, in UTF-8. It has no script, and loads nothing.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /equation-grid/print:
    post:
      tags:
      - equation-grid
      summary: Print equation grids as a PDF
      description: Takes up to 1,000 puzzles as a batch does, or the reply of `generate` as it is. They are numbered, each page states their rules, and an answer key follows. One puzzle that is unreadable, or not unique where there is a key, refuses the whole request.
      operationId: equationGridPrint
      parameters:
      - name: min
        in: query
        description: 'The least value of a blank. A search''s default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: max
        in: query
        description: |-
          The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
          greater power of ten that leaves a solution where 100 leaves none.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: -1000000000
      - name: distinct
        in: query
        description: |-
          Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
          both are, as in an alphametic, and otherwise false.
        required: false
        schema:
          type: boolean
      - name: evaluation
        in: query
        description: The order of operations. `precedence`, the default, multiplies and divides first.
        required: false
        schema:
          type: string
          enum:
          - precedence
          - left-to-right
      - name: fractional_steps
        in: query
        description: 'Whether an operator''s result may be a fraction. Default: true.'
        required: false
        schema:
          type: boolean
      - name: negative_steps
        in: query
        description: 'Whether an operator''s result may be below zero. Default: true.'
        required: false
        schema:
          type: boolean
      - name: max_denominator
        in: query
        description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of
          `min`, `max`, `distinct`, `max_denominator` and `overrides`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: operators
        in: query
        description: 'What a blank in an operator''s place may be. Default: all four.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - +
            - '-'
            - '*'
            - /
          minItems: 1
        style: form
        explode: false
      - name: digits
        in: query
        description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        required: false
        schema:
          type: boolean
      - name: letters
        in: query
        description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        required: false
        schema:
          type: boolean
      - name: difficulty
        in: query
        description: |-
          What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
          An entry may have its own, as those from `generate` do.
        required: false
        schema:
          type: string
          maxLength: 40
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      - name: paper
        in: query
        description: The size of the pages. The default is `a4`, and `6x9` is in inches.
        required: false
        schema:
          type: string
          enum:
          - a4
          - letter
          - a5
          - 6x9
      - name: per_page
        in: query
        description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 6
          minimum: 1
      - name: title
        in: query
        description: 'The heading of each page. Default: the name of the kind of puzzle.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: answers
        in: query
        description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        required: false
        schema:
          type: boolean
      - name: first_number
        in: query
        description: 'The number of the first puzzle. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: first_page
        in: query
        description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/EquationGridPrintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - '? + 1 = 3'
              - 8 ? 2 = 4
              title: Monday
          text/plain:
            schema:
              type: string
            example: |
              ? + 1 = 3

              8 ? 2 = 4
        required: true
      responses:
        '200':
          description: The pages, with their fonts embedded.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/count:
    post:
      tags:
      - magic-squares
      summary: Count and locate the magic squares inside a grid
      description: Counts every contiguous square, overlapping ones too, in a rectangle of integers within ±10^15. By default it seeks squares of order 3 that hold 1 to 9.
      operationId: magicSquaresCount
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: order
        in: query
        description: 'The side of the squares sought. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: min_order
        in: query
        description: 'The least side of a range, in place of `order`. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: max_order
        in: query
        description: 'The greatest side of a range, in place of `order`. Default: the largest that fits.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: limit
        in: query
        description: 'The most squares listed. The count goes on past it. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      - name: echo
        in: query
        description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresCountInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - 4
                - 3
                - 8
                - 4
              - - 9
                - 5
                - 1
                - 9
              - - 2
                - 7
                - 6
                - 2
          text/plain:
            schema:
              type: string
            example: |
              4 3 8 4
              9 5 1 9
              2 7 6 2
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicCount'
              example:
                by_order:
                - count: 1
                  order: 3
                cols: 4
                complete: true
                count: 1
                largest: 3
                rows: 3
                squares:
                - col: 0
                  order: 3
                  row: 0
                  sum: 15
                suggestions: []
                truncated: false
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/count/batch:
    post:
      tags:
      - magic-squares
      summary: Count the magic squares inside many grids
      description: Takes up to 100,000 grids, as a list or as a text file, under one time budget. In a text, empty lines, titles or lines that state the size separate them.
      operationId: magicSquaresCountBatch
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: order
        in: query
        description: 'The side of the squares sought. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: min_order
        in: query
        description: 'The least side of a range, in place of `order`. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: max_order
        in: query
        description: 'The greatest side of a range, in place of `order`. Default: the largest that fits.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: limit
        in: query
        description: 'The most squares listed. The count goes on past it. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresCountBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - |-
                4 3 8 4
                9 5 1 9
                2 7 6 2
              - |-
                5 5 5
                5 5 5
                5 5 5
          text/plain:
            schema:
              type: string
            example: |
              4 3 8 4
              9 5 1 9
              2 7 6 2

              5 5 5
              5 5 5
              5 5 5
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountedGridsBatch'
              example:
                results:
                - by_order:
                  - count: 1
                    order: 3
                  cols: 4
                  complete: true
                  count: 1
                  largest: 3
                  rows: 3
                  squares:
                  - col: 0
                    order: 3
                    row: 0
                    sum: 15
                  suggestions: []
                  truncated: false
                - by_order: []
                  cols: 3
                  complete: true
                  count: 0
                  largest: null
                  rows: 3
                  squares: []
                  suggestions:
                  - numbers: any
                  truncated: false
                summary:
                  error: 0
                  none: 1
                  some: 1
                  unknown: 0
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/validate:
    post:
      tags:
      - magic-squares
      summary: Judge and classify one square
      description: Names the full lines that miss the sum and the numbers that do not belong, and lists a full square's properties, such as `pandiagonal`. A square may have blanks, decimals and fractions.
      operationId: magicSquaresValidate
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line must add up to. Default: see the reply''s `sum`.'
        required: false
        schema:
          type: string
      - name: givens
        in: query
        description: The puzzle that the player started from, in any grid form.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: The numbers that may go in the blanks of `givens`. Takes the place of `numbers`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: limit
        in: query
        description: 'The most violations listed. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: echo
        in: query
        description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresValidateInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - 16
                - 3
                - 2
                - 13
              - - 5
                - 10
                - 11
                - 8
              - - 9
                - 6
                - 7
                - 12
              - - 4
                - 15
                - 14
                - 1
          text/plain:
            schema:
              type: string
            example: |
              16 3 2 13
              5 10 11 8
              9 6 7 12
              4 15 14 1
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicJudgement'
              example:
                blanks: 0
                order: 4
                properties:
                - distinct
                - normal
                - semi-magic
                - magic
                - associative
                status: solved
                sum: 34
                truncated: false
                valid: true
                violations: []
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/validate/batch:
    post:
      tags:
      - magic-squares
      summary: Judge many squares
      description: Takes up to 100,000 squares, as a list or as a text file. In a text, empty lines, titles or lines that state the order separate them.
      operationId: magicSquaresValidateBatch
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line must add up to. Default: see the reply''s `sum`.'
        required: false
        schema:
          type: string
      - name: givens
        in: query
        description: The puzzle that the player started from, in any grid form.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: The numbers that may go in the blanks of `givens`. Takes the place of `numbers`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: limit
        in: query
        description: 'The most violations listed. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresValidateBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - |-
                4 9 2
                3 5 7
                8 1 6
              - |-
                4 9 2
                ? 5 ?
                8 ? ?
          text/plain:
            schema:
              type: string
            example: |
              4 9 2
              3 5 7
              8 1 6

              4 9 2
              ? 5 ?
              8 ? ?
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedSquaresBatch'
              example:
                results:
                - blanks: 0
                  order: 3
                  properties:
                  - distinct
                  - normal
                  - semi-magic
                  - magic
                  - associative
                  status: solved
                  sum: 15
                  truncated: false
                  valid: true
                  violations: []
                - blanks: 4
                  order: 3
                  properties: []
                  status: incomplete
                  sum: 15
                  truncated: false
                  valid: false
                  violations: []
                summary:
                  broken: 0
                  error: 0
                  incomplete: 1
                  solved: 1
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/solutions:
    post:
      tags:
      - magic-squares
      summary: List every way to complete a square
      description: Fills the blanks of a square of order up to 32. A blank is `null`, an empty cell, `?`, `_` or `.`, and a number may be a decimal or a fraction. Where there is no solution, `suggestions` says which change of rule would give one.
      operationId: magicSquaresSolutions
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresSolutionsInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - null
                - 24
                - null
              - - 18
                - null
                - null
              - - 25
                - null
                - 21
              numbers: any
          text/plain:
            schema:
              type: string
            example: |
              ? 24 ?
              18 ? ?
              25 ? 21
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicSolutions'
              example:
                complete: true
                count: 1
                rules:
                  diagonals: main
                  numbers: any
                  step: 1
                solutions:
                - grid:
                  - - 23
                    - 24
                    - 19
                  - - 18
                    - 22
                    - 26
                  - - 25
                    - 20
                    - 21
                  sum: 66
                stopped_by: null
                suggestions: []
                truncated: false
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/solutions/batch:
    post:
      tags:
      - magic-squares
      summary: Complete many squares
      description: Takes up to 100,000 squares, as a list or as a text file, under one time budget. A square that the budget did not reach is `unknown`.
      operationId: magicSquaresSolutionsBatch
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: limit
        in: query
        description: 'The most solutions listed. Default: 100.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 10000
          minimum: 0
      - name: count_all
        in: query
        description: 'Whether to count on past `limit`. Default: false.'
        required: false
        schema:
          type: boolean
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresSolutionsBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - |-
                4 9 ?
                ? 5 ?
                ? ? ?
              - |-
                1 2 ?
                ? ? ?
                ? ? ?
          text/plain:
            schema:
              type: string
            example: |
              4 9 ?
              ? 5 ?
              ? ? ?

              1 2 ?
              ? ? ?
              ? ? ?
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvedSquaresBatch'
              example:
                results:
                - complete: true
                  count: 1
                  rules:
                    diagonals: main
                    numbers: normal
                  solutions:
                  - grid:
                    - - 4
                      - 9
                      - 2
                    - - 3
                      - 5
                      - 7
                    - - 8
                      - 1
                      - 6
                    sum: 15
                  stopped_by: null
                  suggestions: []
                  truncated: false
                  verdict: unique
                - complete: true
                  count: 0
                  rules:
                    diagonals: main
                    numbers: normal
                  solutions: []
                  stopped_by: null
                  suggestions:
                  - numbers: any
                  truncated: false
                  verdict: none
                summary:
                  error: 0
                  multiple: 0
                  none: 1
                  unique: 1
                  unknown: 0
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/hint:
    post:
      tags:
      - magic-squares
      summary: Explain the next step
      description: Takes the player's `grid`, the puzzle as `givens`, and the rules of `solutions`. Names the player's mistakes, or else gives the easiest deductions up to the next filled cell.
      operationId: magicSquaresHint
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: givens
        in: query
        description: 'The puzzle that the player started from, in any grid form. Default: the grid itself.'
        required: false
        schema:
          type: string
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresHintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - null
                - 24
                - null
              - - 18
                - null
                - null
              - - 25
                - null
                - 21
              numbers: any
          text/plain:
            schema:
              type: string
            example: |
              ? 24 ?
              18 ? ?
              25 ? 21
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicHint'
              example:
                mistakes: []
                rules:
                  diagonals: main
                  numbers: any
                  step: 1
                status: step
                steps:
                - because:
                  - col: 1
                    row: 0
                    values:
                    - 24
                  - col: 0
                    row: 2
                    values:
                    - 25
                  - col: 2
                    row: 2
                    values:
                    - 21
                  candidates: []
                  numbers_left: []
                  place:
                  - col: 1
                    row: 1
                    value: 22
                  remove: []
                  sum: null
                  technique: compare-lines
                  text: Column 2 and row 3 have the same sum, and share r3c2. Apart from that, row 3 has 25 + 21 = 46, and column 2 has 24 and a blank. So r2c2 is 46 − 24 = 22.
                  title: Compare lines
                  units:
                  - cells:
                    - col: 1
                      row: 0
                    - col: 1
                      row: 1
                    - col: 1
                      row: 2
                    filled: 24
                    index: 1
                    kind: column
                    missing: null
                    weight: 1
                  - cells:
                    - col: 0
                      row: 2
                    - col: 1
                      row: 2
                    - col: 2
                      row: 2
                    filled: 46
                    index: 2
                    kind: row
                    missing: null
                    weight: -1
                  way: []
                suggestions: []
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/grade:
    post:
      tags:
      - magic-squares
      summary: Grade a magic square
      description: Completes the square as a person would, and tells how hard its hardest step is.
      operationId: magicSquaresGrade
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresGradeInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grid:
              - - null
                - 24
                - null
              - - 18
                - null
                - null
              - - 25
                - null
                - 21
              numbers: any
          text/plain:
            schema:
              type: string
            example: |
              ? 24 ?
              18 ? ?
              25 ? 21
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicGrade'
              example:
                complete: true
                difficulty: medium
                effort: 52
                rules:
                  diagonals: main
                  numbers: any
                  step: 1
                suggestions: []
                techniques:
                - count: 3
                  technique: last-blank
                - count: 2
                  technique: compare-lines
                truncated: false
                verdict: unique
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/grade/batch:
    post:
      tags:
      - magic-squares
      summary: Grade many magic squares
      description: Takes up to 100,000 squares, as a list or as a text file, under one time budget. A square that the budget did not reach is `unknown`.
      operationId: magicSquaresGradeBatch
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: steps
        in: query
        description: 'Whether the reply has the whole way to the solution. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresGradeBatchInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - |-
                4 9 2
                ? 5 ?
                ? ? ?
              - |-
                4 9 ?
                ? ? ?
                ? ? ?
          text/plain:
            schema:
              type: string
            example: |
              4 9 2
              ? 5 ?
              ? ? ?

              4 9 ?
              ? ? ?
              ? ? ?
        required: true
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GradedMagicBatch'
              example:
                results:
                - complete: true
                  difficulty: easy
                  effort: 39
                  rules:
                    diagonals: main
                    numbers: normal
                  suggestions: []
                  techniques:
                  - count: 5
                    technique: last-blank
                  truncated: false
                  verdict: unique
                - complete: true
                  difficulty: hard
                  effort: 163
                  rules:
                    diagonals: main
                    numbers: normal
                  suggestions: []
                  techniques:
                  - count: 6
                    technique: last-blank
                  - count: 1
                    technique: compare-lines
                  - count: 1
                    technique: numbers-left
                  truncated: false
                  verdict: unique
                summary:
                  diabolical: 0
                  easy: 1
                  error: 0
                  hard: 1
                  medium: 0
                  ungraded: 0
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/generate:
    post:
      tags:
      - magic-squares
      summary: Make magic squares and worksheets
      description: Constructs squares of any order up to 1,000. For a worksheet, it blanks cells so that exactly one solution is left. The same seed and options give the same squares.
      operationId: magicSquaresGenerate
      parameters:
      - name: seed
        in: query
        description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: count
        in: query
        description: 'How many puzzles to make. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: start
        in: query
        description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000
          minimum: 0
      - name: order
        in: query
        description: 'The side of the square: from 3 to 6 for a worksheet. Default: 3.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: first
        in: query
        description: 'The first of the square''s numbers. Default: 1.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: 'From each of its numbers to the next. Default: 1.'
        required: false
        schema:
          type: string
      - name: difficulty
        in: query
        description: That of the hardest step on the way to the solution.
        required: false
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - diabolical
      - name: min_blanks
        in: query
        description: 'The fewest blanks. Default: it depends on the order and the difficulty.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 36
          minimum: 1
      - name: max_blanks
        in: query
        description: 'The most blanks. Default: it depends on the order and the difficulty.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 36
          minimum: 1
      - name: min_effort
        in: query
        description: The least `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: max_effort
        in: query
        description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 0
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MagicSquaresGenerateInput'
            example:
              difficulty: easy
              first: 10
              seed: monday
              step: 5
        required: false
      responses:
        '200':
          description: The verdict.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MagicPuzzles'
              example:
                complete: true
                puzzles:
                - difficulty: easy
                  effort: 25
                  grid:
                  - - 35
                    - 10
                    - 45
                  - - 40
                    - null
                    - 20
                  - - null
                    - null
                    - 25
                  rules:
                    diagonals: main
                    tiles:
                    - 15
                    - 30
                    - 50
                  solution:
                  - - 35
                    - 10
                    - 45
                  - - 40
                    - 30
                    - 20
                  - - 15
                    - 50
                    - 25
                  sum: 90
                seed: monday
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/draw:
    post:
      tags:
      - magic-squares
      summary: Draw a magic square as SVG
      description: Takes what `validate` takes, and the rules of `solutions`, for a square of order up to 100. Entries look different from givens, and violations are marked.
      operationId: magicSquaresDraw
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: notation
        in: query
        description: 'How numbers that are not whole are drawn. Default: as the grid writes them.'
        required: false
        schema:
          type: string
          enum:
          - decimals
          - fractions
      - name: givens
        in: query
        description: 'The puzzle that the player started from, in any grid form. Default: all of `grid`.'
        required: false
        schema:
          type: string
      - name: solution
        in: query
        description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        required: false
        schema:
          type: boolean
      - name: labels
        in: query
        description: 'Whether to number the rows and columns, from 1. Default: false.'
        required: false
        schema:
          type: boolean
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresDrawInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              givens: |-
                4 9 ?
                ? 5 ?
                ? ? ?
              grid:
              - - 4
                - 9
                - 2
              - - null
                - 5
                - null
              - - 8
                - null
                - null
          text/plain:
            schema:
              type: string
            example: |
              4 9 2
              ? 5 ?
              8 ? ?
        required: true
      responses:
        '200':
          description: The picture, in UTF-8. It has no script, and loads nothing.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /magic-squares/print:
    post:
      tags:
      - magic-squares
      summary: Print magic squares as a PDF
      description: Takes up to 1,000 puzzles as a batch does, or the reply of `generate` as it is. They are numbered, each page states their rules, and an answer key follows. One puzzle that is unreadable, or not unique where there is a key, refuses the whole request.
      operationId: magicSquaresPrint
      parameters:
      - name: numbers
        in: query
        description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
        required: false
        schema:
          type: string
          enum:
          - normal
          - distinct
          - any
      - name: diagonals
        in: query
        description: |-
          Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
          ones, and `none` asks only for a semi-magic square.
        required: false
        schema:
          type: string
          enum:
          - main
          - none
          - all
      - name: sum
        in: query
        description: 'What every line adds up to. Default: any one sum.'
        required: false
        schema:
          type: string
      - name: min
        in: query
        description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: max
        in: query
        description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
        required: false
        schema:
          type: string
      - name: step
        in: query
        description: |-
          Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
          denominator of the givens and `sum`.
        required: false
        schema:
          type: string
      - name: tiles
        in: query
        description: |-
          The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
          `max` and `step`.
        required: false
        schema:
          type: array
          items:
            type: string
        style: form
        explode: false
      - name: properties
        in: query
        description: What the square must be, beside magic.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - associative
            - pandiagonal
            - most-perfect
        style: form
        explode: false
      - name: notation
        in: query
        description: 'How numbers that are not whole are drawn. Default: as the grid writes them.'
        required: false
        schema:
          type: string
          enum:
          - decimals
          - fractions
      - name: difficulty
        in: query
        description: |-
          What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
          An entry may have its own, as those from `generate` do.
        required: false
        schema:
          type: string
          maxLength: 40
      - name: timeout_ms
        in: query
        description: 'The time budget, in milliseconds. Default: 5000.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 60000
          minimum: 0
      - name: paper
        in: query
        description: The size of the pages. The default is `a4`, and `6x9` is in inches.
        required: false
        schema:
          type: string
          enum:
          - a4
          - letter
          - a5
          - 6x9
      - name: per_page
        in: query
        description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 6
          minimum: 1
      - name: title
        in: query
        description: 'The heading of each page. Default: the name of the kind of puzzle.'
        required: false
        schema:
          type: string
          maxLength: 200
      - name: answers
        in: query
        description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        required: false
        schema:
          type: boolean
      - name: first_number
        in: query
        description: 'The number of the first puzzle. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: first_page
        in: query
        description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000
          minimum: 1
      - name: lang
        in: query
        description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/MagicSquaresPrintInput'
              - type: array
                items: {}
                description: The input alone. Options go in the query string.
            example:
              grids:
              - |-
                4 9 ?
                ? 5 ?
                ? ? ?
              - |-
                ? 1 ?
                3 ? ?
                ? ? 2
              title: Monday
          text/plain:
            schema:
              type: string
            example: |
              4 9 ?
              ? 5 ?
              ? ? ?

              ? 1 ?
              3 ? ?
              ? ? 2
        required: true
      responses:
        '200':
          description: The pages, with their fonts embedded.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/InvalidJson'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /health:
    get:
      tags:
      - service
      summary: Check that the service is up
      operationId: health
      responses:
        '200':
          description: It is never refused, however busy the service is.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
                version: 0.1.0
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
  /metrics:
    get:
      tags:
      - service
      summary: Read the Prometheus metrics
      operationId: metrics
      responses:
        '200':
          description: It is never refused, however busy the service is.
          headers:
            X-Request-Id:
              schema:
                type: string
              description: The id under which the log has this request.
          content:
            application/openmetrics-text; version=1.0.0; charset=utf-8:
              schema:
                type: string
              example: |
                loshu_searches_running 0
                # EOF
        '405':
          $ref: '#/components/responses/MethodNotAllowed'
components:
  schemas:
    BlankPosition:
      type: object
      description: Where a blank stands, counted from 0. A letter stands here first.
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        name:
          type: string
          description: Only for a letter or a picture. It tells apart those of one word.
    BoardCell:
      type:
      - integer
      - string
      - 'null'
      description: A number, a fraction, a sign, `?` or letters for blanks, or `null` for a gap.
    CountedGridsBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CountedGridsGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/CountedGridsSummary'
    CountedGridsGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        count:
          type: integer
          format: int64
          description: Every contiguous square, overlapping ones too. A lower bound unless `complete`.
          minimum: 0
        complete:
          type: boolean
          description: False only when time ran out.
        rows:
          type: integer
          description: 0 if time ran out before the grid was read, as `cols` is.
          minimum: 0
        cols:
          type: integer
          minimum: 0
        largest:
          type:
          - integer
          - 'null'
          description: The greatest order that has a square.
          minimum: 0
        by_order:
          type: array
          items:
            $ref: '#/components/schemas/OrderCount'
          description: The orders that have a square.
        squares:
          type: array
          items:
            $ref: '#/components/schemas/MagicSquare'
          description: 'The first `limit` squares: by order, then in reading order.'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSuggestion'
          description: |-
            Where the count is 0 and no `numbers` was sent: the mildest `numbers` that finds a square. It is
            sought in grids of up to 65,536 cells. So is the `order` of a grid that is one magic square, where no
            order was sent.
        truncated:
          type: boolean
          description: Whether there are more squares than are listed.
        echo:
          $ref: '#/components/schemas/MagicEcho'
          description: Only where the option `echo` asks for it.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    CountedGridsSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - some
      - none
      - unknown
      - error
      properties:
        some:
          type: integer
          minimum: 0
        none:
          type: integer
          minimum: 0
        unknown:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    Diagonals:
      type: string
      description: |-
        Which diagonals must reach the sum. `main`, the default: both main ones. `all` adds the wrapped
        ones, and `none` asks only for a semi-magic square.
      enum:
      - main
      - none
      - all
    Difficulty:
      type: string
      description: That of the hardest step on the way to the solution.
      enum:
      - easy
      - medium
      - hard
      - diabolical
    EquationCellValue:
      type: object
      description: A number or an operator in a cell.
      required:
      - row
      - col
      - value
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        name:
          type: string
          description: Only for a letter or a picture. It tells apart those of one word.
        value:
          $ref: '#/components/schemas/Number'
    EquationCellValues:
      type: object
      description: A cell with its value, or with the values that earlier steps have left it.
      required:
      - row
      - col
      - values
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        values:
          type: array
          items:
            $ref: '#/components/schemas/Number'
        label:
          type: string
          description: The letter or shape by which the text calls this blank, if the board has no letter for it.
    EquationEcho:
      type: object
      description: The grid as it was read.
      required:
      - grid
      - positions
      - operator_blanks
      - skipped
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/BoardCell'
          description: Numbers, signs, `?` for blanks and `null` for gaps.
        positions:
          type: array
          items:
            $ref: '#/components/schemas/BlankPosition'
          description: Where each of `values` goes.
        operator_blanks:
          type: array
          items:
            type: integer
            minimum: 0
          description: The places in `values` that take an operator, counted from 0.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedLine'
          description: 'The titles and comments around it: the first 1,000.'
    EquationGrade:
      type: object
      description: How hard one puzzle is. Unless the verdict is `unique`, it has no difficulty.
      required:
      - verdict
      - difficulty
      - effort
      - complete
      - truncated
      - techniques
      - rules
      - suggestions
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/EquationTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/EquationStep'
          description: Only where the option `steps` asks for them.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/EquationRules'
          description: 'Where there is no solution: each single change of option that gives one.'
    EquationGridDrawInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        values:
          type:
          - array
          - 'null'
          items: {}
          description: |-
            The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
            operator, or `null` where it is still empty.
          maxItems: 4096
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
          - type: 'null'
        solution:
          type:
          - boolean
          - 'null'
          description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        labels:
          type:
          - boolean
          - 'null'
          description: 'Whether to number the rows and columns, from 1. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridGenerateInput:
      type: object
      properties:
        seed:
          type:
          - string
          - 'null'
          description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
          maxLength: 200
        count:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How many puzzles to make. Default: 1.'
          maximum: 1000
          minimum: 1
        start:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
          maximum: 1000000000
          minimum: 0
        layout:
          oneOf:
          - $ref: '#/components/schemas/EquationLayout'
          - type: 'null'
        equations:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How many equations a crossword has. Default: 8.'
          maximum: 40
          minimum: 1
        rows:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The height of a crossword''s frame, in cells. Default: that of a compact one.'
          maximum: 64
          minimum: 1
        cols:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The width of a crossword''s frame, in cells. Default: that of a compact one.'
          maximum: 64
          minimum: 1
        tables:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int64
          description: Each `×` and `÷` of a crossword is a fact of one of these times tables, up to 12 times.
          maxItems: 4096
          minItems: 1
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How many numbers a full board has to a side. Default: 3.'
          maximum: 5
          minimum: 2
        max_result:
          type:
          - integer
          - 'null'
          format: int64
          description: The greatest result of a full board's row or column.
          maximum: 1000000000
          minimum: -1000000000
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'The operators to use. Default: all four.'
          minItems: 1
        step:
          description: 'Every number is a multiple of this, such as `0.1` or `"1/4"`, and is written as it is. Default: 1.'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least number, but for a full board''s results. Default: one `step`.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest number, but for a full board's results. Default: the greatest product of the `tables`,
            or else 20 times `step`, rounded up.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: 'Whether all numbers differ, but for a full board''s results. Default: false.'
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: only if `step` is one.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: false.'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        bank:
          type:
          - boolean
          - 'null'
          description: 'Whether the blanks'' values are given, as `rules.tiles`. Default: only above `easy`, for a crossword or with a `step`.'
        min_blanks:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The fewest blanks. Default: 1.'
          maximum: 100
          minimum: 1
        max_blanks:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most blanks. Default: as many as the difficulty allows.'
          maximum: 100
          minimum: 1
        min_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The least `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        max_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridGradeBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridGradeInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridHintInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        values:
          type:
          - array
          - 'null'
          items: {}
          description: |-
            The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
            operator, or `null` where it is still empty.
          maxItems: 4096
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridPrintInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        difficulty:
          type:
          - string
          - 'null'
          description: |-
            What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
            An entry may have its own, as those from `generate` do.
          maxLength: 40
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
        paper:
          oneOf:
          - $ref: '#/components/schemas/Paper'
          - type: 'null'
        per_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
          maximum: 6
          minimum: 1
        title:
          type:
          - string
          - 'null'
          description: 'The heading of each page. Default: the name of the kind of puzzle.'
          maxLength: 200
        answers:
          type:
          - boolean
          - 'null'
          description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        first_number:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle. Default: 1.'
          maximum: 1000000
          minimum: 1
        first_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
          maximum: 1000000
          minimum: 1
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
      additionalProperties: false
    EquationGridSolutionsBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 1000.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridSolutionsInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 1000.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    EquationGridValidateBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        values:
          type:
          - array
          - 'null'
          items: {}
          description: |-
            The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
            operator, or `null` where it is still empty.
          maxItems: 4096
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
          - type: 'null'
      additionalProperties: false
    EquationGridValidateInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
        values:
          type:
          - array
          - 'null'
          items: {}
          description: |-
            The player's value for each blank in reading order: a number, a fraction such as `"7/2"`, an
            operator, or `null` where it is still empty.
          maxItems: 4096
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle, in any grid form. `grid` is then the board as the player has filled it, in place of `values`.
          - type: 'null'
        echo:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
      additionalProperties: false
    EquationHint:
      type: object
      description: What to tell the player next.
      required:
      - verdict
      - status
      - mistakes
      - steps
      - rules
      - suggestions
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        status:
          $ref: '#/components/schemas/HintStatus'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/BlankPosition'
          description: The cells to clear.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/EquationStep'
          description: In order. The last needs all the others, and fills a cell unless only one step was asked for.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/EquationRules'
          description: 'Where there is no solution: each single change of option that gives one.'
    EquationJudgement:
      type: object
      description: The verdict on a filling.
      required:
      - valid
      - status
      - blanks
      - violations
      - truncated
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        violations:
          type: array
          items:
            $ref: '#/components/schemas/EquationViolation'
        truncated:
          type: boolean
          description: Whether `violations` was cut short by the limit on a reply's size.
        echo:
          $ref: '#/components/schemas/EquationEcho'
          description: Only where the option `echo` asks for it.
    EquationLayout:
      type: string
      description: |-
        `crossword`, the default: equations of three numbers that cross. `full`: a square of numbers, with
        a result after each row and column.
      enum:
      - crossword
      - full
    EquationPuzzle:
      type: object
      description: An equation grid with exactly one solution.
      required:
      - grid
      - rules
      - solution
      - values
      - difficulty
      - effort
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/BoardCell'
          description: Numbers, signs, `?` for blanks and `null` for gaps.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The options to send with the grid to another route.
        solution:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/BoardCell'
        values:
          type: array
          items:
            $ref: '#/components/schemas/Number'
          description: The solution's blanks, in reading order.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        effort:
          type: integer
          format: int32
          description: About how many seconds it takes, as `grade` will say.
          minimum: 0
    EquationPuzzles:
      type: object
      description: Puzzles of one seed. This can be posted to a batch route as it is.
      required:
      - seed
      - complete
      - puzzles
      properties:
        seed:
          type: string
          description: Send it again for the same puzzles.
        complete:
          type: boolean
          description: False if time ran out before there were `count`.
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/EquationPuzzle'
          description: Each has exactly one solution.
    EquationRule:
      type: string
      description: |-
        A rule of an equation grid.

        One of `equation`, `step`, `range`, `distinct`, `tiles`, `leading-zero`, `operator`, `given`. Later releases may add more.
      examples:
      - equation
      - step
      - range
      - distinct
      - tiles
      - leading-zero
      - operator
      - given
    EquationRules:
      type: object
      description: Rules of an equation grid, as options that can be sent as they are.
      properties:
        min:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least value of a blank. A search''s default: 0.'
          maximum: 1000000000
          minimum: -1000000000
        max:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The greatest value of a blank. A search's default: 9 for digits, and otherwise 100, or the least
            greater power of ten that leaves a solution where 100 leaves none.
          maximum: 1000000000
          minimum: -1000000000
        distinct:
          type:
          - boolean
          - 'null'
          description: |-
            Whether no blank may equal another, or a given operand. Default: true where `letters` and `digits`
            both are, as in an alphametic, and otherwise false.
        evaluation:
          oneOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
        fractional_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be a fraction. Default: true.'
        negative_steps:
          type:
          - boolean
          - 'null'
          description: 'Whether an operator''s result may be below zero. Default: true.'
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Blanks may be fractions with denominators up to this. A search''s default: 1.'
          maximum: 1000
          minimum: 1
        overrides:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Override'
          description: Other bounds for single blanks.
          maxItems: 4096
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of
            `min`, `max`, `distinct`, `max_denominator` and `overrides`.
          maxItems: 4096
        operators:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Operator'
          description: 'What a blank in an operator''s place may be. Default: all four.'
          minItems: 1
        digits:
          type:
          - boolean
          - 'null'
          description: 'Whether each blank is one digit, and digits that touch are one number, as in Garam. Default: false.'
        letters:
          type:
          - boolean
          - 'null'
          description: 'Whether a letter or a picture is a blank, with one value wherever it stands. Default: false.'
      additionalProperties: false
    EquationSolution:
      type: object
      description: One way to fill the blanks.
      required:
      - values
      - grid
      properties:
        values:
          type: array
          items:
            $ref: '#/components/schemas/Number'
          description: 'The blanks, in reading order: numbers, fractions and operators.'
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/BoardCell'
          description: 'The filled grid, which can be posted back as it is: numbers, signs, and `null` for gaps.'
    EquationSolutions:
      type: object
      description: The solutions of an equation grid.
      required:
      - verdict
      - count
      - complete
      - stopped_by
      - positions
      - rules
      - solutions
      - suggestions
      - truncated
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        positions:
          type: array
          items:
            $ref: '#/components/schemas/BlankPosition'
          description: Where each of a solution's `values` goes.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The rules in force, defaults filled in.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/EquationSolution'
          description: The first found, sorted by their values.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/EquationRules'
          description: |-
            Where there is no solution: each single change of option that gives one. Where only an unstated `max`
            makes it unique: a greater one, under which it is not.
        truncated:
          type: boolean
          description: Whether `solutions` was cut short by the limit on a reply's size.
    EquationStep:
      type: object
      description: One deduction.
      required:
      - technique
      - title
      - text
      - place
      - remove
      - because
      properties:
        technique:
          $ref: '#/components/schemas/EquationTechnique'
        title:
          type: string
          description: The technique's name, in the language of the text.
        text:
          type: string
          description: The argument, for a player. It quotes the equations that it uses.
        place:
          type: array
          items:
            $ref: '#/components/schemas/EquationCellValue'
          description: The blank that it fills, if any. A letter is given at its first place.
        remove:
          type: array
          items:
            $ref: '#/components/schemas/EquationCellValue'
          description: The values that it rules out, unless there are too many to list.
        because:
          type: array
          items:
            $ref: '#/components/schemas/EquationCellValues'
          description: The cells that the argument rests on.
    EquationTechnique:
      type: string
      description: |-
        A way of reasoning about an equation grid.

        One of `last-blank`, `one-line`, `crossing`, `last-place`, `combine`, `trial`. Later releases may add more.
      examples:
      - last-blank
      - one-line
      - crossing
      - last-place
      - combine
      - trial
    EquationTechniqueCount:
      type: object
      description: How often a technique is used.
      required:
      - technique
      - count
      properties:
        technique:
          $ref: '#/components/schemas/EquationTechnique'
        count:
          type: integer
          format: int32
          minimum: 0
    EquationViolation:
      type: object
      description: One broken rule.
      required:
      - rule
      - cells
      properties:
        rule:
          $ref: '#/components/schemas/EquationRule'
        left:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'For `equation`: the left side, or `null` where it divides by zero.'
          - type: 'null'
        right:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'For `equation`: the right side, or `null` where it divides by zero.'
          - type: 'null'
        value:
          $ref: '#/components/schemas/Number'
          description: 'For the other rules: the number or the operator at fault.'
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: The cells to highlight.
    Evaluation:
      type: string
      description: The order of operations. `precedence`, the default, multiplies and divides first.
      enum:
      - precedence
      - left-to-right
    FaultPlace:
      type: object
      description: Where a fault is, as far as that is known.
      properties:
        line:
          type: integer
          format: int32
          description: Of a text, counted from 1.
          minimum: 0
        row:
          type: integer
          format: int32
          description: Of the grid, counted from 0.
          minimum: 0
        col:
          type: integer
          format: int32
          description: Of the grid, counted from 0.
          minimum: 0
    GradedBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GradedGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/GradedSummary'
    GradedEquationBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GradedEquationGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/GradedEquationSummary'
    GradedEquationGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/EquationTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/EquationStep'
          description: Only where the option `steps` asks for them.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/EquationRules'
          description: 'Where there is no solution: each single change of option that gives one.'
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    GradedEquationSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - easy
      - medium
      - hard
      - diabolical
      - ungraded
      - error
      properties:
        easy:
          type: integer
          minimum: 0
        medium:
          type: integer
          minimum: 0
        hard:
          type: integer
          minimum: 0
        diabolical:
          type: integer
          minimum: 0
        ungraded:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    GradedGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        rating:
          type:
          - number
          - 'null'
          format: double
          description: That of the hardest step, on Sudoku Explainer's scale.
        exact:
          type: boolean
          description: False if a trial was needed or time ran out. The rating is then a lower bound.
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/SudokuTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/SudokuStep'
          description: Only where the option `steps` asks for them.
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    GradedMagicBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GradedMagicGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/GradedMagicSummary'
    GradedMagicGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/MagicTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MagicStep'
          description: Only where the option `steps` asks for them.
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicRules'
          description: 'Where there is no solution: each change of option that gives one.'
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    GradedMagicSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - easy
      - medium
      - hard
      - diabolical
      - ungraded
      - error
      properties:
        easy:
          type: integer
          minimum: 0
        medium:
          type: integer
          minimum: 0
        hard:
          type: integer
          minimum: 0
        diabolical:
          type: integer
          minimum: 0
        ungraded:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    GradedSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - easy
      - medium
      - hard
      - diabolical
      - ungraded
      - error
      properties:
        easy:
          type: integer
          minimum: 0
        medium:
          type: integer
          minimum: 0
        hard:
          type: integer
          minimum: 0
        diabolical:
          type: integer
          minimum: 0
        ungraded:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    Grid:
      oneOf:
      - type: string
      - type: array
        items: {}
      description: |-
        A grid: a list of rows, or one string that holds its text form. A row is a list of cells, or a
        string that holds one line of the text form. A cell is a number, a string or `null`. A sudoku may
        also be a flat list of all its cells.
    Grids:
      oneOf:
      - type: string
      - type: array
        items: {}
      description: 'Up to 100,000 grids: a list of them, each in any form, or one text that holds them all.'
    Health:
      type: object
      description: A sign of life.
      required:
      - status
      - version
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The release that is running.
    HintStatus:
      type: string
      description: |-
        `step`: `steps` fills a cell. `mistake`: some entries are wrong. `solved`: the grid is full and
        valid. `stuck`: nothing more follows, time ran out, or the puzzle has no solution.
      enum:
      - step
      - mistake
      - solved
      - stuck
    Integer:
      oneOf:
      - type: integer
        format: int64
      - type: string
      description: An integer. Past 2^53 it is a string, so that JavaScript cannot round it.
    JudgedBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/JudgedGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/JudgedSummary'
    JudgedBoardsBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/JudgedBoardsGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/JudgedBoardsSummary'
    JudgedBoardsGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        violations:
          type: array
          items:
            $ref: '#/components/schemas/EquationViolation'
        truncated:
          type: boolean
          description: Whether `violations` was cut short by the limit on a reply's size.
        echo:
          $ref: '#/components/schemas/EquationEcho'
          description: Only where the option `echo` asks for it.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    JudgedBoardsSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - solved
      - incomplete
      - broken
      - error
      properties:
        solved:
          type: integer
          minimum: 0
        incomplete:
          type: integer
          minimum: 0
        broken:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    JudgedGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
        size:
          type: integer
          minimum: 0
        violations:
          type: array
          items:
            $ref: '#/components/schemas/SudokuViolation'
        truncated:
          type: boolean
          description: Whether `violations` or `notes` was cut short by the limit on a reply's size.
        notes:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            Only where the option `notes` asks for them: rows of lists, with the candidates that the filled cells leave each
            blank by plain sight. A filled cell has none.
        echo:
          $ref: '#/components/schemas/SudokuEcho'
          description: Only where the option `echo` asks for it.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    JudgedSquaresBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/JudgedSquaresGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/JudgedSquaresSummary'
    JudgedSquaresGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        order:
          type: integer
          minimum: 0
        sum:
          $ref: '#/components/schemas/SquareCell'
          description: |-
            The option `sum`, or else the one that `givens` and `tiles` force. Failing those, a normal square
            with blanks is held to n(n²+1)/2, and any other to the sum that most full lines reach, or `null`
            if none is full.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/MagicViolation'
        properties:
          type: array
          items:
            $ref: '#/components/schemas/MagicProperty'
          description: What a full square is, whatever the options.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSuggestion'
          description: 'Where no `numbers` was sent and the givens fit no normal square: the `numbers` to judge it by.'
        truncated:
          type: boolean
          description: Whether `violations` was cut short, by `limit` or by the limit on a reply's size.
        echo:
          $ref: '#/components/schemas/MagicEcho'
          description: Only where the option `echo` asks for it.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    JudgedSquaresSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - solved
      - incomplete
      - broken
      - error
      properties:
        solved:
          type: integer
          minimum: 0
        incomplete:
          type: integer
          minimum: 0
        broken:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    JudgedSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - solved
      - incomplete
      - broken
      - error
      properties:
        solved:
          type: integer
          minimum: 0
        incomplete:
          type: integer
          minimum: 0
        broken:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    MagicCellValue:
      type: object
      description: A number in a cell.
      required:
      - row
      - col
      - value
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        value:
          $ref: '#/components/schemas/Number'
    MagicCellValues:
      type: object
      description: A cell with its number, or with the numbers that it can be.
      required:
      - row
      - col
      - values
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        values:
          type: array
          items:
            $ref: '#/components/schemas/Number'
    MagicCount:
      type: object
      description: The magic squares inside a grid.
      required:
      - count
      - complete
      - rows
      - cols
      - largest
      - by_order
      - squares
      - suggestions
      - truncated
      properties:
        count:
          type: integer
          format: int64
          description: Every contiguous square, overlapping ones too. A lower bound unless `complete`.
          minimum: 0
        complete:
          type: boolean
          description: False only when time ran out.
        rows:
          type: integer
          description: 0 if time ran out before the grid was read, as `cols` is.
          minimum: 0
        cols:
          type: integer
          minimum: 0
        largest:
          type:
          - integer
          - 'null'
          description: The greatest order that has a square.
          minimum: 0
        by_order:
          type: array
          items:
            $ref: '#/components/schemas/OrderCount'
          description: The orders that have a square.
        squares:
          type: array
          items:
            $ref: '#/components/schemas/MagicSquare'
          description: 'The first `limit` squares: by order, then in reading order.'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSuggestion'
          description: |-
            Where the count is 0 and no `numbers` was sent: the mildest `numbers` that finds a square. It is
            sought in grids of up to 65,536 cells. So is the `order` of a grid that is one magic square, where no
            order was sent.
        truncated:
          type: boolean
          description: Whether there are more squares than are listed.
        echo:
          $ref: '#/components/schemas/MagicEcho'
          description: Only where the option `echo` asks for it.
    MagicDeduction:
      type: object
      description: A step without its `way`.
      required:
      - technique
      - title
      - text
      - place
      - remove
      - candidates
      - because
      - units
      - sum
      - numbers_left
      properties:
        technique:
          $ref: '#/components/schemas/MagicTechnique'
        title:
          type: string
          description: The technique's name, for a player.
        text:
          type: string
          description: The argument, for a player. Here rows and columns count from 1.
        place:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValue'
          description: The blank that it fills, if any.
        remove:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValue'
          description: The numbers that it rules out. Where a blank has no end of numbers, these are only some of them.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValues'
          description: The blank that it rules numbers out of, with those that it can still be.
        because:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValues'
          description: The filled cells that the argument rests on, and a blank with what earlier steps have left it.
        units:
          type: array
          items:
            $ref: '#/components/schemas/MagicUnit'
          description: The lines that it rests on.
        sum:
          $ref: '#/components/schemas/SquareCell'
          description: What every line adds up to, if the step finds that or rests on it.
        numbers_left:
          type: array
          items:
            $ref: '#/components/schemas/Number'
          description: The numbers that are still to be had, if it rests on them and they have an end.
    MagicEcho:
      type: object
      description: The grid as it was read.
      required:
      - grid
      - skipped
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SquareCell'
          description: The numbers, row by row.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedLine'
          description: 'The titles and comments around it: the first 1,000.'
    MagicGrade:
      type: object
      description: How hard one puzzle is. Unless the verdict is `unique`, it has no difficulty.
      required:
      - verdict
      - difficulty
      - effort
      - complete
      - truncated
      - techniques
      - rules
      - suggestions
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/MagicTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MagicStep'
          description: Only where the option `steps` asks for them.
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicRules'
          description: 'Where there is no solution: each change of option that gives one.'
    MagicHint:
      type: object
      description: What to tell the player next.
      required:
      - verdict
      - status
      - mistakes
      - steps
      - rules
      - suggestions
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        status:
          $ref: '#/components/schemas/HintStatus'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: The cells to clear.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MagicStep'
          description: In order. The last needs all the others, and fills a cell unless only one step was asked for.
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicRules'
          description: 'Where there is no solution: each change of option that gives one.'
    MagicJudgement:
      type: object
      description: The verdict on one square.
      required:
      - valid
      - status
      - blanks
      - order
      - sum
      - violations
      - properties
      - truncated
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        order:
          type: integer
          minimum: 0
        sum:
          $ref: '#/components/schemas/SquareCell'
          description: |-
            The option `sum`, or else the one that `givens` and `tiles` force. Failing those, a normal square
            with blanks is held to n(n²+1)/2, and any other to the sum that most full lines reach, or `null`
            if none is full.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/MagicViolation'
        properties:
          type: array
          items:
            $ref: '#/components/schemas/MagicProperty'
          description: What a full square is, whatever the options.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSuggestion'
          description: 'Where no `numbers` was sent and the givens fit no normal square: the `numbers` to judge it by.'
        truncated:
          type: boolean
          description: Whether `violations` was cut short, by `limit` or by the limit on a reply's size.
        echo:
          $ref: '#/components/schemas/MagicEcho'
          description: Only where the option `echo` asks for it.
    MagicKind:
      type: string
      description: A property that a square must have, beside being magic.
      enum:
      - associative
      - pandiagonal
      - most-perfect
    MagicProperty:
      type: string
      description: |-
        A kind of square. `associative`: opposite cells have one sum. `most-perfect`: so do cells half
        a diagonal apart, and every 2×2 block has twice that. `bimagic`: still magic when squared.

        One of `distinct`, `normal`, `semi-magic`, `magic`, `pandiagonal`, `associative`, `most-perfect`, `bimagic`. Later releases may add more.
      examples:
      - distinct
      - normal
      - semi-magic
      - magic
      - pandiagonal
      - associative
      - most-perfect
      - bimagic
    MagicPuzzle:
      type: object
      description: A square with exactly one solution.
      required:
      - grid
      - rules
      - solution
      - sum
      - difficulty
      - effort
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SquareCell'
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The options to send with the grid to another route.
        solution:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SquareCell'
        sum:
          $ref: '#/components/schemas/Number'
          description: What each line adds up to.
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: As `grade` gives it. Null for a full square.
          minimum: 0
    MagicPuzzles:
      type: object
      description: Puzzles of one seed. This can be posted to a batch route as it is.
      required:
      - seed
      - complete
      - puzzles
      properties:
        seed:
          type: string
          description: Send it again for the same puzzles.
        complete:
          type: boolean
          description: False if time ran out before there were `count`.
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/MagicPuzzle'
          description: Each has exactly one solution.
    MagicRule:
      type: string
      description: |-
        A rule of a magic square.

        One of `row`, `column`, `diagonal`, `range`, `repeat`, `given`, `tile`. Later releases may add more.
      examples:
      - row
      - column
      - diagonal
      - range
      - repeat
      - given
      - tile
    MagicRules:
      type: object
      description: Rules of a magic square, as options that can be sent as they are.
      properties:
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
      additionalProperties: false
    MagicSolution:
      type: object
      description: One completed square.
      required:
      - grid
      - sum
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SquareCell'
        sum:
          $ref: '#/components/schemas/Number'
    MagicSolutions:
      type: object
      description: The completions of a square. Rotations and reflections count as different.
      required:
      - verdict
      - count
      - complete
      - stopped_by
      - solutions
      - rules
      - suggestions
      - truncated
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSolution'
          description: |-
            The first found, sorted by their values. Where they are endless, those of small, positive
            numbers come first.
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicRules'
          description: 'Where there is no solution: each change of option that gives one.'
        truncated:
          type: boolean
          description: Whether `solutions` was cut short by the limit on a reply's size.
    MagicSquare:
      type: object
      description: A magic square, by its top left cell.
      required:
      - row
      - col
      - order
      - sum
      properties:
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
        order:
          type: integer
          minimum: 0
        sum:
          $ref: '#/components/schemas/Integer'
    MagicSquaresCountBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the squares sought. Default: 3.'
          minimum: 1
        min_order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least side of a range, in place of `order`. Default: 3.'
          minimum: 1
        max_order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The greatest side of a range, in place of `order`. Default: the largest that fits.'
          minimum: 1
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most squares listed. The count goes on past it. Default: 100.'
          maximum: 10000
          minimum: 0
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresCountInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the squares sought. Default: 3.'
          minimum: 1
        min_order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The least side of a range, in place of `order`. Default: 3.'
          minimum: 1
        max_order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The greatest side of a range, in place of `order`. Default: the largest that fits.'
          minimum: 1
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most squares listed. The count goes on past it. Default: 100.'
          maximum: 10000
          minimum: 0
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
        echo:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
      additionalProperties: false
    MagicSquaresDrawInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'The puzzle that the player started from, in any grid form. Default: all of `grid`.'
          - type: 'null'
        solution:
          type:
          - boolean
          - 'null'
          description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        labels:
          type:
          - boolean
          - 'null'
          description: 'Whether to number the rows and columns, from 1. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresGenerateInput:
      type: object
      properties:
        seed:
          type:
          - string
          - 'null'
          description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
          maxLength: 200
        count:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How many puzzles to make. Default: 1.'
          maximum: 1000
          minimum: 1
        start:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
          maximum: 1000000000
          minimum: 0
        order:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the square: from 3 to 6 for a worksheet. Default: 3.'
          maximum: 1000
          minimum: 1
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        first:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The first of the square''s numbers. Default: 1.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'From each of its numbers to the next. Default: 1.'
          - type: 'null'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
            description: 'Default: any, if blanks or an effort are asked for. Otherwise none, so the square is full.'
          - type: 'null'
        min_blanks:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The fewest blanks. Default: it depends on the order and the difficulty.'
          maximum: 36
          minimum: 1
        max_blanks:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most blanks. Default: it depends on the order and the difficulty.'
          maximum: 36
          minimum: 1
        min_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The least `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        max_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresGradeBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresGradeInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresHintInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'The puzzle that the player started from, in any grid form. Default: the grid itself.'
          - type: 'null'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresPrintInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        difficulty:
          type:
          - string
          - 'null'
          description: |-
            What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
            An entry may have its own, as those from `generate` do.
          maxLength: 40
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
        paper:
          oneOf:
          - $ref: '#/components/schemas/Paper'
          - type: 'null'
        per_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
          maximum: 6
          minimum: 1
        title:
          type:
          - string
          - 'null'
          description: 'The heading of each page. Default: the name of the kind of puzzle.'
          maxLength: 200
        answers:
          type:
          - boolean
          - 'null'
          description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        first_number:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle. Default: 1.'
          maximum: 1000000
          minimum: 1
        first_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
          maximum: 1000000
          minimum: 1
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
      additionalProperties: false
    MagicSquaresSolutionsBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 100.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresSolutionsInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line adds up to. Default: any one sum.'
          - type: 'null'
        min:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The least value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        max:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'The greatest value of a blank, where `numbers` is not `normal`. Default: none.'
          - type: 'null'
        step:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: |-
              Blanks are multiples of this, where `numbers` is not `normal`. Default: 1 over the least common
              denominator of the givens and `sum`.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: |-
            The numbers to place, each at most as often as it is listed. Takes the place of `numbers`, `min`,
            `max` and `step`.
          maxItems: 4096
        properties:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MagicKind'
          description: What the square must be, beside magic.
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 100.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    MagicSquaresValidateBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line must add up to. Default: see the reply''s `sum`.'
          - type: 'null'
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle that the player started from, in any grid form.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: The numbers that may go in the blanks of `givens`. Takes the place of `numbers`.
          maxItems: 4096
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most violations listed. Default: 100.'
          maximum: 10000
          minimum: 0
      additionalProperties: false
    MagicSquaresValidateInput:
      type: object
      required:
      - grid
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        numbers:
          oneOf:
          - $ref: '#/components/schemas/Numbers'
          - type: 'null'
        diagonals:
          oneOf:
          - $ref: '#/components/schemas/Diagonals'
          - type: 'null'
        sum:
          oneOf:
          - $ref: '#/components/schemas/Number'
            description: 'What every line must add up to. Default: see the reply''s `sum`.'
          - type: 'null'
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle that the player started from, in any grid form.
          - type: 'null'
        tiles:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Number'
          description: The numbers that may go in the blanks of `givens`. Takes the place of `numbers`.
          maxItems: 4096
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most violations listed. Default: 100.'
          maximum: 10000
          minimum: 0
        echo:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
      additionalProperties: false
    MagicStep:
      type: object
      description: One deduction.
      required:
      - technique
      - title
      - text
      - place
      - remove
      - candidates
      - because
      - units
      - sum
      - numbers_left
      - way
      properties:
        technique:
          $ref: '#/components/schemas/MagicTechnique'
        title:
          type: string
          description: The technique's name, for a player.
        text:
          type: string
          description: The argument, for a player. Here rows and columns count from 1.
        place:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValue'
          description: The blank that it fills, if any.
        remove:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValue'
          description: The numbers that it rules out. Where a blank has no end of numbers, these are only some of them.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValues'
          description: The blank that it rules numbers out of, with those that it can still be.
        because:
          type: array
          items:
            $ref: '#/components/schemas/MagicCellValues'
          description: The filled cells that the argument rests on, and a blank with what earlier steps have left it.
        units:
          type: array
          items:
            $ref: '#/components/schemas/MagicUnit'
          description: The lines that it rests on.
        sum:
          $ref: '#/components/schemas/SquareCell'
          description: What every line adds up to, if the step finds that or rests on it.
        numbers_left:
          type: array
          items:
            $ref: '#/components/schemas/Number'
          description: The numbers that are still to be had, if it rests on them and they have an end.
        way:
          type: array
          items:
            $ref: '#/components/schemas/MagicDeduction'
          description: 'For a trial: what follows if the number in `remove` is placed. The last is the contradiction.'
    MagicSuggestion:
      type: object
      description: One change of option.
      properties:
        numbers:
          $ref: '#/components/schemas/Numbers'
        order:
          type: integer
          minimum: 0
    MagicTechnique:
      type: string
      description: |-
        `last-blank`: the sum is known, and a line has one blank. `compare-lines`: lines have one sum, so what
        they do not share is equal. `numbers-left`: the unused numbers fit in only one way. `trial`: an
        assumption leads to a contradiction.

        One of `last-blank`, `compare-lines`, `numbers-left`, `trial`. Later releases may add more.
      examples:
      - last-blank
      - compare-lines
      - numbers-left
      - trial
    MagicTechniqueCount:
      type: object
      description: How often a technique is used.
      required:
      - technique
      - count
      properties:
        technique:
          $ref: '#/components/schemas/MagicTechnique'
        count:
          type: integer
          format: int32
          minimum: 0
    MagicUnit:
      type: object
      description: A line or another group of cells, as it stood before the step.
      required:
      - kind
      - index
      - cells
      - filled
      - missing
      - weight
      properties:
        kind:
          $ref: '#/components/schemas/MagicUnitKind'
        index:
          type: integer
          description: A line is counted as in a violation. Any other unit has the index of its first cell.
          minimum: 0
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Position'
        filled:
          $ref: '#/components/schemas/Number'
          description: What its numbers add up to.
        missing:
          $ref: '#/components/schemas/SquareCell'
          description: What its blanks must add up to, if the sum was known.
        weight:
          type: integer
          format: int64
          description: |-
            How often a comparison counts it: above 0 in the first group, and below 0 in the second. In any other
            step it is 1.
    MagicUnitKind:
      type: string
      description: |-
        A line, or a group that `properties` adds. An associative square has `opposite-pair`s, and at an odd
        order a `centre`. A most-perfect one has 2×2 `block`s, and `diagonal-pair`s half a diagonal apart.
      enum:
      - row
      - column
      - diagonal
      - opposite-pair
      - centre
      - diagonal-pair
      - block
    MagicViolation:
      type: object
      description: One broken rule.
      required:
      - rule
      - cells
      properties:
        rule:
          $ref: '#/components/schemas/MagicRule'
        index:
          type: integer
          description: |-
            Which line. Diagonal 2k falls to the right from column k, and 2k+1 to the left from column
            k−1, wrapping round.
          minimum: 0
        sum:
          $ref: '#/components/schemas/Number'
          description: What that line adds up to.
        value:
          $ref: '#/components/schemas/Number'
          description: The number that is out of range, repeats, was given, or has too few tiles.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: 'The cells to highlight: the first 1,000 at most.'
    Notation:
      type: string
      description: 'How numbers that are not whole are drawn. Default: as the grid writes them.'
      enum:
      - decimals
      - fractions
    Number:
      oneOf:
      - type: number
        format: double
      - type: string
      description: |-
        An exact number: an integer, or a string that holds a fraction such as `"7/2"` or an integer
        past 2^53. A request may also give a decimal.
    Numbers:
      type: string
      description: 'Which numbers a square of order n holds. `normal`, the default: 1 to n², each once.'
      enum:
      - normal
      - distinct
      - any
    Operator:
      type: string
      description: An arithmetic operator.
      enum:
      - +
      - '-'
      - '*'
      - /
    OrderCount:
      type: object
      description: The number of magic squares of one order.
      required:
      - order
      - count
      properties:
        order:
          type: integer
          minimum: 0
        count:
          type: integer
          format: int64
          minimum: 0
    Override:
      type: object
      description: Other bounds for one blank.
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int64
          maximum: 63
          minimum: 0
        col:
          type: integer
          format: int64
          maximum: 1023
          minimum: 0
        min:
          type:
          - integer
          - 'null'
          format: int64
        max:
          type:
          - integer
          - 'null'
          format: int64
        max_denominator:
          type:
          - integer
          - 'null'
          format: int64
      additionalProperties: false
    Paper:
      type: string
      description: The size of the pages. The default is `a4`, and `6x9` is in inches.
      enum:
      - a4
      - letter
      - a5
      - 6x9
    Position:
      type: object
      description: A cell's position, counted from 0.
      required:
      - row
      - col
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
    Problem:
      type: object
      description: Why a request got no verdict (RFC 9457).
      required:
      - type
      - status
      - title
      - code
      - detail
      properties:
        reason:
          type: string
          description: '`detail` without the place before it and the advice to programmers after it.'
        option:
          type: string
          description: The option at fault, as a path such as `constraints[3].sum`.
        place:
          $ref: '#/components/schemas/FaultPlace'
        suggestions:
          type: array
          items:
            type: object
            additionalProperties:
              type: boolean
            propertyNames:
              type: string
          description: Changes of option under which the request could be read.
        type:
          type: string
          format: uri
          description: '`urn:loshu:problem:` and then the `code`.'
        status:
          type: integer
          format: int32
          minimum: 0
        title:
          type: string
        code:
          $ref: '#/components/schemas/ProblemCode'
        detail:
          type: string
          description: The cause and the place, for a person to read.
        cause:
          type: string
          description: A stable name for what is wrong, in kebab case, such as `ragged-row`. Every 400 and 422 has one.
    ProblemCode:
      type: string
      description: |-
        The kind of a problem.

        One of `bad_request`, `invalid_json`, `not_found`, `method_not_allowed`, `request_timeout`, `too_large`, `unsupported_encoding`, `invalid_grid`, `invalid_option`, `internal`, `overloaded`. Later releases may add more.
      examples:
      - bad_request
      - invalid_json
      - not_found
      - method_not_allowed
      - request_timeout
      - too_large
      - unsupported_encoding
      - invalid_grid
      - invalid_option
      - internal
      - overloaded
    SkippedLine:
      type: object
      description: A title or a comment that was skipped.
      required:
      - line
      - text
      properties:
        line:
          type: integer
          format: int32
          description: Counted from 1.
          minimum: 0
        text:
          type: string
          description: Its first 200 characters.
    SolvedBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SolvedGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/SolvedSummary'
    SolvedBoardsBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SolvedBoardsGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/SolvedBoardsSummary'
    SolvedBoardsGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        positions:
          type: array
          items:
            $ref: '#/components/schemas/BlankPosition'
          description: Where each of a solution's `values` goes.
        rules:
          $ref: '#/components/schemas/EquationRules'
          description: The rules in force, defaults filled in.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/EquationSolution'
          description: The first found, sorted by their values.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/EquationRules'
          description: |-
            Where there is no solution: each single change of option that gives one. Where only an unstated `max`
            makes it unique: a greater one, under which it is not.
        truncated:
          type: boolean
          description: Whether `solutions` was cut short by the limit on a reply's size.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    SolvedBoardsSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - none
      - unique
      - multiple
      - unknown
      - error
      properties:
        none:
          type: integer
          minimum: 0
        unique:
          type: integer
          minimum: 0
        multiple:
          type: integer
          minimum: 0
        unknown:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    SolvedGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        conflict:
          oneOf:
          - $ref: '#/components/schemas/SudokuClues'
            description: 'For the verdict `none`: clues that together have no solution, though without any one of them they have.'
          - type: 'null'
        redundant:
          oneOf:
          - $ref: '#/components/schemas/SudokuClues'
            description: 'For `unique`: the clues that could each be left out alone.'
          - type: 'null'
        add:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuCellValue'
          description: 'For `multiple`: givens that make it unique, of which none can be spared.'
        candidates:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            Only where the option asks for it: rows of lists, with the values that each cell takes in some
            solution. It is `null` if time ran out, or if the reply has no room.
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/SudokuSolution'
          description: The first found, sorted by their values.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/SudokuViolation'
          description: Why there is none, where the givens already clash.
        truncated:
          type: boolean
          description: Whether a list was cut short by the limit on a reply's size.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    SolvedSquaresBatch:
      type: object
      description: The results of a batch.
      required:
      - results
      - summary
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SolvedSquaresGrid'
          description: One for each grid, in order.
        summary:
          $ref: '#/components/schemas/SolvedSquaresSummary'
    SolvedSquaresGrid:
      type: object
      description: What the single route answers for one grid, or else an `error`.
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/MagicSolution'
          description: |-
            The first found, sorted by their values. Where they are endless, those of small, positive
            numbers come first.
        rules:
          $ref: '#/components/schemas/MagicRules'
          description: The rules in force, defaults filled in.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MagicRules'
          description: 'Where there is no solution: each change of option that gives one.'
        truncated:
          type: boolean
          description: Whether `solutions` was cut short by the limit on a reply's size.
        error:
          $ref: '#/components/schemas/Problem'
          description: Only for a grid that could not be read, which then has no other result.
        source_line:
          type: integer
          format: int32
          description: Where the grid starts in a text, counted from 1.
          minimum: 0
    SolvedSquaresSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - none
      - unique
      - multiple
      - unknown
      - error
      properties:
        none:
          type: integer
          minimum: 0
        unique:
          type: integer
          minimum: 0
        multiple:
          type: integer
          minimum: 0
        unknown:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    SolvedSummary:
      type: object
      description: How many results there are of each kind.
      required:
      - none
      - unique
      - multiple
      - unknown
      - error
      properties:
        none:
          type: integer
          minimum: 0
        unique:
          type: integer
          minimum: 0
        multiple:
          type: integer
          minimum: 0
        unknown:
          type: integer
          minimum: 0
        error:
          type: integer
          minimum: 0
    SquareCell:
      type:
      - integer
      - string
      - 'null'
      description: An integer, a fraction such as `"3/4"`, or `null` for what is not known.
    Status:
      type: string
      description: |-
        `solved`: full, and breaks no rule. `incomplete`: blanks remain, and no rule is broken so far.
        `broken`: some rule is broken.
      enum:
      - solved
      - incomplete
      - broken
    StoppedBy:
      type: string
      description: What ended a search early.
      enum:
      - limit
      - timeout
    SudokuCellValue:
      type: object
      description: A value in a cell.
      required:
      - row
      - col
      - value
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        value:
          type: integer
          format: int32
          minimum: 0
    SudokuCellValues:
      type: object
      description: A cell, with its values or candidates that matter.
      required:
      - row
      - col
      - values
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        values:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
    SudokuCells:
      oneOf:
      - type: array
        items:
          $ref: '#/components/schemas/Position'
      - type: string
      description: 'Cells, as a list, or as one string that counts from 1: `"r1c1 r1c2"`.'
    SudokuChainNode:
      type: object
      description: A candidate in a chain.
      required:
      - row
      - col
      - value
      - 'on'
      properties:
        row:
          type: integer
          format: int32
          minimum: 0
        col:
          type: integer
          format: int32
          minimum: 0
        value:
          type: integer
          format: int32
          minimum: 0
        'on':
          type: boolean
          description: Whether the chain makes it true, and not false.
    SudokuClueType:
      type: string
      description: A type of constraint that a generator can invent.
      enum:
      - cage
      - thermometer
      - arrow
      - whisper
      - renban
      - consecutive
      - double
      - x
      - v
      - greater
      - sandwich
      - skyscraper
      - arithmetic
    SudokuClues:
      type: object
      description: Some of a puzzle's clues.
      required:
      - givens
      - constraints
      properties:
        givens:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: Cells with a value or with pencil marks.
        constraints:
          type: array
          items:
            type: integer
            minimum: 0
          description: By their places in the list.
    SudokuConstraint:
      type: object
      description: One rule of a variant. Its `type` says which of the other fields it has. `row` and `col` count from 0.
      required:
      - type
      properties:
        type:
          $ref: '#/components/schemas/SudokuRule'
        cells:
          $ref: '#/components/schemas/SudokuCells'
        sum:
          type: integer
          description: Of `cage`, `sum`, `sandwich`, `sum-line`.
        slow:
          type: boolean
          description: Of `thermometer`.
        circle:
          $ref: '#/components/schemas/SudokuCells'
        difference:
          type: integer
          description: Of `whisper`, `lockout`.
        values:
          type: array
          items:
            type: integer
          description: Of `quadruple`, `allowed`.
        row:
          type: integer
          description: Of `sandwich`, `x-sum`, `skyscraper`, `numbered-room`.
        col:
          type: integer
          description: Of `sandwich`, `x-sum`, `skyscraper`, `numbered-room`.
        of:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          description: Of `no-other`, `indexer`.
        except:
          type: array
          items:
            type: string
            enum:
            - consecutive
            - double
            - x
            - v
            - difference
            - ratio
          description: Of `no-other`.
        modulus:
          type: integer
          description: Of `modular`.
        loop:
          type: boolean
          description: Of `sum-line`.
        value:
          type: integer
          description: Of `difference`, `ratio`, `x-sum`, `skyscraper`, `numbered-room`, `arithmetic`.
        reverse:
          type: boolean
          description: Of `x-sum`, `skyscraper`, `numbered-room`.
        copy:
          $ref: '#/components/schemas/SudokuCells'
        operator:
          type: string
          description: Of `arithmetic`.
          enum:
          - +
          - '-'
          - '*'
          - /
    SudokuDrawInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'The puzzle that the player started from, in any grid form. Default: all of `grid`.'
          - type: 'null'
        candidates:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type:
              - array
              - 'null'
              items:
                type: integer
                format: int32
                minimum: 0
          description: 'The player''s pencil marks: rows of lists of values. An empty list or `null` is an unmarked cell.'
        solution:
          type:
          - boolean
          - 'null'
          description: 'Whether to fill in the solution, of which there must be exactly one. Default: false.'
        labels:
          type:
          - boolean
          - 'null'
          description: 'Whether to number the rows and columns, from 1. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuEcho:
      type: object
      description: The grid as it was read.
      required:
      - grid
      - boxes
      - skipped
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Integer'
          description: The numbers, row by row, with 0 for a blank.
        givens:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Integer'
          description: 'Only for a link that holds a player''s entries: `grid` without them.'
        boxes:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: The `index` of each cell's box, or `null` for a Latin square.
        candidates:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: 'Only where the grid has pencil marks: rows of lists, with the values that each cell may hold.'
        constraints:
          type: array
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: 'Only where there are some: those of the request, and then those of a link.'
        diagonals:
          type: boolean
          description: Only where the rule is in force.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedLine'
          description: 'The titles and comments around it: the first 1,000.'
    SudokuGenerateInput:
      type: object
      properties:
        seed:
          type:
          - string
          - 'null'
          description: 'Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.'
          maxLength: 200
        count:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How many puzzles to make. Default: 1.'
          maximum: 1000
          minimum: 1
        start:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle in the seed''s series, for its later pages. Default: 0.'
          maximum: 1000000000
          minimum: 0
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
            description: |-
              What `grade` will say of each puzzle. Default: `medium`, but `easy` for a 4×4, and any beside a
              band of effort, a number of givens, a pattern, a `min_cage` above 3, or constraints at a place.
          - type: 'null'
        min_rating:
          type:
          - number
          - 'null'
          format: double
          description: The lowest rating, in place of a difficulty.
          maximum: 12
          minimum: 0
        max_rating:
          type:
          - number
          - 'null'
          format: double
          description: The highest rating, in place of a difficulty.
          maximum: 12
          minimum: 0
        technique:
          oneOf:
          - $ref: '#/components/schemas/SudokuTechnique'
            description: A technique that the way to the solution uses, in place of a difficulty.
          - type: 'null'
        min_givens:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The fewest givens. Default: 0.'
          maximum: 625
          minimum: 0
        max_givens:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most givens. Default: all the cells.'
          maximum: 625
          minimum: 0
        min_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The least `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        max_effort:
          type:
          - integer
          - 'null'
          format: int64
          description: The greatest `effort` of each puzzle, beside a difficulty or in its place.
          maximum: 1000000
          minimum: 0
        symmetry:
          oneOf:
          - $ref: '#/components/schemas/Symmetry'
          - type: 'null'
        pattern:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: |-
              A grid whose filled cells are exactly where the givens go, in place of a symmetry. Its cells may hold
              any value, or be crosses (`x`, `#`, `*`) among dots.
          - type: 'null'
        jigsaw:
          type:
          - boolean
          - 'null'
          description: 'Whether each puzzle gets connected regions of its own, in place of boxes. Default: false.'
        killer:
          type:
          - boolean
          - 'null'
          description: 'Whether each puzzle gets cages that cover the grid, and no givens. Default: false.'
        min_cage:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The fewest cells in a killer''s cage. Default: 2.'
          maximum: 25
          minimum: 1
        max_cage:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most cells in a killer''s cage. Default: 5, or `min_cage` if that is more.'
          maximum: 25
          minimum: 2
        clues:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuClueType'
          description: The types of constraint to invent for each puzzle, in place of most givens.
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuGrade:
      type: object
      description: How hard one puzzle is. Unless the verdict is `unique`, it has no difficulty.
      required:
      - verdict
      - difficulty
      - effort
      - rating
      - exact
      - complete
      - truncated
      - techniques
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
          - type: 'null'
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: About how many seconds it takes to find and work every step. Null unless the grade is complete.
          minimum: 0
        rating:
          type:
          - number
          - 'null'
          format: double
          description: That of the hardest step, on Sudoku Explainer's scale.
        exact:
          type: boolean
          description: False if a trial was needed or time ran out. The rating is then a lower bound.
        complete:
          type: boolean
          description: False if time ran out. The difficulty is then a lower bound.
        truncated:
          type: boolean
          description: Whether `steps` was cut short by the limit on a reply's size.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/SudokuTechniqueCount'
          description: Those that the way to the solution uses, the easiest first.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/SudokuStep'
          description: Only where the option `steps` asks for them.
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
    SudokuGradeBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuGradeInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        steps:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the whole way to the solution. Default: false.'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuHint:
      type: object
      description: What to tell the player next.
      required:
      - verdict
      - status
      - mistakes
      - steps
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        status:
          $ref: '#/components/schemas/HintStatus'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: The cells to clear.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/SudokuStep'
          description: In order. The last needs all the others, and fills a cell unless only one step was asked for.
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
    SudokuHintInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle that the player started from, in any grid form.
          - type: 'null'
        candidates:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type:
              - array
              - 'null'
              items:
                type: integer
                format: int32
                minimum: 0
          description: 'The player''s pencil marks: rows of lists of values. An empty list or `null` is an unmarked cell.'
        until:
          oneOf:
          - $ref: '#/components/schemas/Until'
          - type: 'null'
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuJudgement:
      type: object
      description: The verdict on one sudoku.
      required:
      - valid
      - status
      - blanks
      - size
      - violations
      - truncated
      properties:
        valid:
          type: boolean
          description: True only for a full grid that breaks no rule.
        status:
          $ref: '#/components/schemas/Status'
        blanks:
          type: integer
          description: The number of empty cells.
          minimum: 0
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
        size:
          type: integer
          minimum: 0
        violations:
          type: array
          items:
            $ref: '#/components/schemas/SudokuViolation'
        truncated:
          type: boolean
          description: Whether `violations` or `notes` was cut short by the limit on a reply's size.
        notes:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            Only where the option `notes` asks for them: rows of lists, with the candidates that the filled cells leave each
            blank by plain sight. A filled cell has none.
        echo:
          $ref: '#/components/schemas/SudokuEcho'
          description: Only where the option `echo` asks for it.
    SudokuLinkInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        title:
          type:
          - string
          - 'null'
          description: The puzzle's name.
          maxLength: 200
        author:
          type:
          - string
          - 'null'
          description: Its setter.
          maxLength: 200
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuLinks:
      type: object
      description: Two addresses of one puzzle.
      required:
      - sudokupad
      - fpuzzles
      - verdict
      properties:
        sudokupad:
          type: string
        fpuzzles:
          type: string
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: The links have the solution only if this is `unique`.
    SudokuPrintInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        difficulty:
          type:
          - string
          - 'null'
          description: |-
            What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
            An entry may have its own, as those from `generate` do.
          maxLength: 40
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
        paper:
          oneOf:
          - $ref: '#/components/schemas/Paper'
          - type: 'null'
        per_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.'
          maximum: 6
          minimum: 1
        title:
          type:
          - string
          - 'null'
          description: 'The heading of each page. Default: the name of the kind of puzzle.'
          maxLength: 200
        answers:
          type:
          - boolean
          - 'null'
          description: 'Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.'
        first_number:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first puzzle. Default: 1.'
          maximum: 1000000
          minimum: 1
        first_page:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The number of the first page. Odd pages have their binding on the left. Default: 1.'
          maximum: 1000000
          minimum: 1
        lang:
          type:
          - string
          - 'null'
          description: 'The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.'
      additionalProperties: false
    SudokuPuzzle:
      type: object
      description: A sudoku with exactly one solution.
      required:
      - grid
      - line
      - rules
      - solution
      - difficulty
      - rating
      - effort
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The givens, row by row, with 0 for a blank.
        line:
          type: string
          description: The same on one line, with a symbol for each given and `.` for a blank.
        rules:
          $ref: '#/components/schemas/SudokuRules'
        solution:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        rating:
          type: number
          format: double
          description: What `grade` says of it.
        effort:
          type: integer
          format: int32
          description: What `grade` says of it.
          minimum: 0
    SudokuPuzzles:
      type: object
      description: Puzzles of one seed. This can be posted to a batch route as it is.
      required:
      - seed
      - complete
      - puzzles
      properties:
        seed:
          type: string
          description: Send it again for the same puzzles.
        complete:
          type: boolean
          description: False if time ran out before there were `count`.
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/SudokuPuzzle'
          description: Each has exactly one solution.
    SudokuRule:
      type: string
      description: |-
        A rule of sudoku, or a type of constraint. A jigsaw's region is a `box`.

        One of `row`, `column`, `box`, `diagonal`, `range`, `given`, `cage`, `sum`, `thermometer`, `arrow`, `consecutive`, `double`, `x`, `v`, `greater`, `even`, `odd`, `renban`, `whisper`, `palindrome`, `between`, `region-sum`, `quadruple`, `sandwich`, `anti-knight`, `anti-king`, `disjoint-groups`, `no-other`, `entropic`, `modular`, `zipper`, `nabner`, `same-difference`, `double-arrow`, `lockout`, `sum-line`, `difference`, `ratio`, `x-sum`, `skyscraper`, `numbered-room`, `indexer`, `counting-circles`, `global-entropy`, `clone`, `region`, `allowed`, `arithmetic`. Later releases may add more.
      examples:
      - row
      - column
      - box
      - diagonal
      - range
      - given
      - cage
      - sum
      - thermometer
      - arrow
      - consecutive
      - double
      - x
      - v
      - greater
      - even
      - odd
      - renban
      - whisper
      - palindrome
      - between
      - region-sum
      - quadruple
      - sandwich
      - anti-knight
      - anti-king
      - disjoint-groups
      - no-other
      - entropic
      - modular
      - zipper
      - nabner
      - same-difference
      - double-arrow
      - lockout
      - sum-line
      - difference
      - ratio
      - x-sum
      - skyscraper
      - numbered-room
      - indexer
      - counting-circles
      - global-entropy
      - clone
      - region
      - allowed
      - arithmetic
    SudokuRules:
      type: object
      description: The options to send with the grid to another route.
      required:
      - size
      - diagonals
      - symbols
      properties:
        size:
          type: integer
          minimum: 0
        box_rows:
          type: integer
          description: Only where there are no `regions`.
          minimum: 0
        regions:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: 'Only for a jigsaw: each cell''s region.'
        diagonals:
          type: boolean
        symbols:
          type: string
        constraints:
          type: array
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: Those of the request, and then the cages or clues that were made. Only where there are some.
    SudokuSolution:
      type: object
      description: One way to fill a sudoku.
      required:
      - grid
      - line
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The values, row by row.
        line:
          type: string
          description: The same on one line, with a symbol for each cell.
    SudokuSolutions:
      type: object
      description: The solutions of one sudoku.
      required:
      - verdict
      - count
      - complete
      - stopped_by
      - solutions
      - violations
      - truncated
      properties:
        verdict:
          $ref: '#/components/schemas/Verdict'
        count:
          $ref: '#/components/schemas/Integer'
          description: 'The solutions found: exact when `complete`, else a lower bound.'
        complete:
          type: boolean
          description: Whether the whole space was searched.
        stopped_by:
          oneOf:
          - $ref: '#/components/schemas/StoppedBy'
          - type: 'null'
        conflict:
          oneOf:
          - $ref: '#/components/schemas/SudokuClues'
            description: 'For the verdict `none`: clues that together have no solution, though without any one of them they have.'
          - type: 'null'
        redundant:
          oneOf:
          - $ref: '#/components/schemas/SudokuClues'
            description: 'For `unique`: the clues that could each be left out alone.'
          - type: 'null'
        add:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuCellValue'
          description: 'For `multiple`: givens that make it unique, of which none can be spared.'
        candidates:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            Only where the option asks for it: rows of lists, with the values that each cell takes in some
            solution. It is `null` if time ran out, or if the reply has no room.
        ignored:
          type: array
          items:
            type: string
          description: |-
            Only for a link with parts that may stand for rules, and were not read: the keys of its free
            drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/SudokuSolution'
          description: The first found, sorted by their values.
        violations:
          type: array
          items:
            $ref: '#/components/schemas/SudokuViolation'
          description: Why there is none, where the givens already clash.
        truncated:
          type: boolean
          description: Whether a list was cut short by the limit on a reply's size.
    SudokuSolutionsBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 1.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        candidates:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the values that each cell takes in some solution. Default: false.'
        diagnose:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply says what a setter might change: `conflict`, `redundant` or `add`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuSolutionsInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        limit:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The most solutions listed. Default: 1.'
          maximum: 10000
          minimum: 0
        count_all:
          type:
          - boolean
          - 'null'
          description: 'Whether to count on past `limit`. Default: false.'
        candidates:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has the values that each cell takes in some solution. Default: false.'
        diagnose:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply says what a setter might change: `conflict`, `redundant` or `add`. Default: false.'
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The time budget, in milliseconds. Default: 5000.'
          maximum: 60000
          minimum: 0
      additionalProperties: false
    SudokuStep:
      type: object
      description: One deduction.
      required:
      - technique
      - title
      - rating
      - text
      - place
      - remove
      - because
      - units
      - constraints
      - chains
      properties:
        technique:
          $ref: '#/components/schemas/SudokuTechnique'
        title:
          type: string
          description: The technique's name, for a player.
        rating:
          type: number
          format: double
          description: On Sudoku Explainer's scale.
        text:
          type: string
          description: The argument, for a player. Here rows and columns count from 1.
        place:
          type: array
          items:
            $ref: '#/components/schemas/SudokuCellValue'
          description: The cell that it fills, if any.
        remove:
          type: array
          items:
            $ref: '#/components/schemas/SudokuCellValue'
          description: The candidates that it rules out.
        because:
          type: array
          items:
            $ref: '#/components/schemas/SudokuCellValues'
          description: The cells that the argument rests on.
        units:
          type: array
          items:
            $ref: '#/components/schemas/SudokuUnit'
          description: The units to shade.
        constraints:
          type: array
          items:
            type: integer
            minimum: 0
          description: The constraints that it uses, by their places in the list.
        chains:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SudokuChainNode'
          description: Each leads from an assumption to an end.
    SudokuTechnique:
      type: string
      description: |-
        A way to make a step.

        One of `FullHouse`, `HiddenSingle`, `DirectPointing`, `DirectClaiming`, `DirectHiddenPair`, `NakedSingle`, `DirectHiddenTriple`, `Pointing`, `Claiming`, `NakedPair`, `XWing`, `HiddenPair`, `NakedTriple`, `Swordfish`, `HiddenTriple`, `Skyscraper`, `TwoStringKite`, `TurbotFish`, `EmptyRectangle`, `GroupedTurbotFish`, `XyWing`, `XyzWing`, `UniqueRectangle`, `UniqueLoop`, `NakedQuad`, `Jellyfish`, `HiddenQuad`, `ThreeStrongLinks`, `WxyzWing`, `Bug`, `VwxyzWing`, `AlignedPairExclusion`, `XCycle`, `YCycle`, `XChain`, `MixedCycle`, `MixedChain`, `AlignedTripletExclusion`, `Nishio`, `CellForcingChains`, `UnitForcingChains`, `DynamicChains`, `DynamicChainsPlus`, `Trial`, `CageLastCell`, `Constraint`, `RuleOf45`, `CageCombination`, `CageCombinations`, `ConstraintPair`, `ConstraintChain`, `Contradiction`. Later releases may add more.
      examples:
      - FullHouse
      - HiddenSingle
      - DirectPointing
      - DirectClaiming
      - DirectHiddenPair
      - NakedSingle
      - DirectHiddenTriple
      - Pointing
      - Claiming
      - NakedPair
      - XWing
      - HiddenPair
      - NakedTriple
      - Swordfish
      - HiddenTriple
      - Skyscraper
      - TwoStringKite
      - TurbotFish
      - EmptyRectangle
      - GroupedTurbotFish
      - XyWing
      - XyzWing
      - UniqueRectangle
      - UniqueLoop
      - NakedQuad
      - Jellyfish
      - HiddenQuad
      - ThreeStrongLinks
      - WxyzWing
      - Bug
      - VwxyzWing
      - AlignedPairExclusion
      - XCycle
      - YCycle
      - XChain
      - MixedCycle
      - MixedChain
      - AlignedTripletExclusion
      - Nishio
      - CellForcingChains
      - UnitForcingChains
      - DynamicChains
      - DynamicChainsPlus
      - Trial
      - CageLastCell
      - Constraint
      - RuleOf45
      - CageCombination
      - CageCombinations
      - ConstraintPair
      - ConstraintChain
      - Contradiction
    SudokuTechniqueCount:
      type: object
      description: How often a technique is used.
      required:
      - technique
      - count
      properties:
        technique:
          $ref: '#/components/schemas/SudokuTechnique'
        count:
          type: integer
          format: int32
          minimum: 0
    SudokuUnit:
      type: object
      description: A row, column, box or diagonal, counted as in a violation.
      required:
      - kind
      - index
      properties:
        kind:
          $ref: '#/components/schemas/SudokuRule'
        index:
          type: integer
          minimum: 0
    SudokuValidateBatchInput:
      type: object
      required:
      - grids
      properties:
        grids:
          $ref: '#/components/schemas/Grids'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle that the player started from, in any grid form.
          - type: 'null'
        notes:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has `notes`. Default: false.'
      additionalProperties: false
    SudokuValidateInput:
      type: object
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
        size:
          type:
          - integer
          - 'null'
          format: int64
          description: 'The side of the grid. Default: that of the grid, or 9 in a batch''s text and in generating.'
          maximum: 25
          minimum: 4
        box_rows:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            up to its square root.
          maximum: 25
          minimum: 1
        regions:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: 'For a jigsaw: a grid of region numbers or letters, in place of the boxes.'
          - type: 'null'
        diagonals:
          type:
          - boolean
          - 'null'
          description: 'Whether both main diagonals hold each value once. Default: false.'
        symbols:
          type:
          - string
          - 'null'
          description: 'The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.'
        constraints:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SudokuConstraint'
          description: The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
          maxItems: 2000
        ignore_unread:
          type:
          - boolean
          - 'null'
          description: |-
            Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
            hold others that would change the answer. Default: false.
        givens:
          oneOf:
          - $ref: '#/components/schemas/Grid'
            description: The puzzle that the player started from, in any grid form.
          - type: 'null'
        notes:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply has `notes`. Default: false.'
        echo:
          type:
          - boolean
          - 'null'
          description: 'Whether the reply repeats the grid as it was read, for up to 65,536 cells. Default: false.'
      additionalProperties: false
    SudokuViolation:
      type: object
      description: One broken rule.
      required:
      - rule
      - cells
      properties:
        rule:
          $ref: '#/components/schemas/SudokuRule'
        index:
          type: integer
          format: int32
          description: |-
            Which row, column, box, diagonal or constraint. Boxes count in reading order, and diagonal 0 starts
            at the top left.
          minimum: 0
        value:
          $ref: '#/components/schemas/Integer'
          description: The value that repeats, the number out of range, or the given that was altered. A constraint has none.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Position'
          description: The cells to highlight.
    Symmetry:
      type: string
      description: |-
        How the givens or the cages lie. `rotational`, the default: the same after half a turn. `mirror`: the same left
        and right. `diagonal`: the same on both sides of the diagonal from the top left.
      enum:
      - rotational
      - mirror
      - diagonal
      - none
    Until:
      type: string
      description: |-
        How far a hint goes. `placement`, the default: to a filled cell. `step`: one step, even if it only removes
        candidates.
      enum:
      - placement
      - step
    Verdict:
      type: string
      description: How many solutions there are. `unknown` means that time ran out before that was proved.
      enum:
      - none
      - unique
      - multiple
      - unknown
  responses:
    Internal:
      description: '`internal`: a fault of the service.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InvalidJson:
      description: '`invalid_json`: the body is meant as JSON but is broken, or nests too deep. `bad_request`: the `Host` header is missing or doubled.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InvalidRequest:
      description: '`invalid_grid` or `invalid_option`: `detail` names the cause and the place.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    MethodNotAllowed:
      description: '`method_not_allowed`: this route takes GET.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Overloaded:
      description: '`overloaded`: try again after the seconds in `Retry-After`.'
      headers:
        Retry-After:
          schema:
            type: integer
          description: The seconds to wait.
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    RequestTimeout:
      description: '`request_timeout`: the body came too slowly, or a search''s time ran out while it was read.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: '`too_large`: the body is past the limit, before or after decompression.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedEncoding:
      description: '`unsupported_encoding`: only whole gzip data can be decoded.'
      headers:
        X-Request-Id:
          schema:
            type: string
          description: The id under which the log has this request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
security: []
