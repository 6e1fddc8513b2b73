## Reading boards

no-such-encoding = there is no encoding "{ $label }"; try utf-8, gbk, utf-16le or windows-1252
archive = this is a workbook or an archive, not text; save it as CSV
binary = this is binary data, not text; if it is text, give { $set-encoding }
undecodable = this is not whole { $encoding } text; it may be cut short, or else give { $set-encoding }
too-long = it is over the limit of { $limit } MiB
size-over-limit = { $set-size } is over the limit of { $limit } rows
board-over-limit = this board is over the limit of 20000000 rows
too-many-boards = this is past the limit of { $limit } boards
too-deep = brackets are nested more than { $limit } deep
unclosed = a bracket opens here and never closes; is the text cut short?
number-over-limit = the number { $number } is over the limit of 20000000
no-place = the number { $number } is no row or column
hole = a queen is missing here, where -1, None or the like stands; if that means an empty row, give { $set-partial }
off-board = { $number } is off the { $size }×{ $size } board, which runs from { $first } to { $last }
check-base = check { $set-base }
list-unfinished = if the list is unfinished, give { $set-size } and { $set-partial }
queens-missing = if queens are missing, give { $set-size }
empty-list = this board is empty, so its size is unknown; give { $set-size }
wrong-length =
    this list has { $count } numbers, but the board has { $size } rows{ $short ->
        [yes] ; if it is unfinished, give { $set-partial }
       *[other] {""}
    }
not-the-size = this board has { $rows } rows, but { $set-size } is { $size }
row-short = this board has { $size } rows, but its neighbours have { $usual }; if it has lost a queen, give { $set-size }, and if not, check it alone
square-twice = this board names row { $row }, column { $column } twice; put a blank line between boards
two-bases =
    this holds 0, as if counted from 0, but { $same ->
        [yes] it also
       *[other] line { $other }
    } holds { $size }, as if counted from 1 on { $size } rows; give { $set-base }, or { $set-size } if the board is larger
two-sizes = this is invalid with { $size } rows, but valid with { $other } if its first number is no queen; give { $set-size }
odd-numbers = { $count } numbers do not make pairs
neither-board-nor-total = { $digits } is neither a board of { $size } digits nor the total
fen-piece = this FEN holds `{ $piece }`, which is not a queen
fen-width = this FEN has { $size } rows, but row { $row }, `{ $rank }`, is not { $size } wide
uneven-grid =
    this row of the grid has { $width } { $width ->
        [one] square
       *[other] squares
    }, but the others have { $usual }
not-square =
    the grid that starts here has { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width } { $width ->
        [one] square
       *[other] squares
    }, so it is not square{ $numbers ->
        [yes] ; if each row is a board, give { $set-numbers-lists }
       *[other] {""}
    }
spare-row = `{ $text }` may be a border, or one row too many of the grid; remove it, or draw borders with another symbol
mark-absent = this grid holds no `{ $mark }`, which { $set-queen_mark } names
which-queen =
    this grid holds { $count ->
        [0] many symbols
       *[other] { $symbols }
    }, and it is unclear which is the queen; give { $set-queen_mark }
may-be-board = `{ $text }` may be a board, but fits no notation; mend it, or start the line with `# `
no-board-found = no board was found, only text such as `{ $text }`
source-code = this is a program, not its output; run it and check what it prints, or let `bezzel debug FILE` run it and look for the bug
want-one-count = the output should give just one number of solutions, such as 92
only-count = this is only a count, { $count }, with no boards; to check a count, give { $set-size } and { $set-count }
other-size-stated =
    this says that N is { $stated }, but the boards have { $size } rows{ $given ->
        [yes] {""}
       *[other] ; give { $set-size }
    }
stars-free-or-blocked = a row of `*` may be all free or all blocked; give the free square's symbol, `*` or `.`, as { $set-free_mark }
sentence = { $text }.
read-boards =
    Read { $boards ->
        [0] no boards
        [1] 1 board of { $least }×{ $least }
       *[other] { $boards } boards of { $mixed ->
            [yes] different sizes, { $least }×{ $least } to { $most }×{ $most }
           *[other] { $least }×{ $least }
        }
    }{ $source }
read-from =
    { $mixed ->
        [yes] ,
       *[other] {""}
    } from { $source }
both-notations = { $first } and { $second }
from-lists =
    lists of each { $by_rows ->
        [yes] row's column
       *[other] column's row
    }
from-pairs =
    { $column_first ->
        [yes] (column, row)
       *[other] (row, column)
    } pairs
from-grids =
    grids with { $count ->
        [0] no queens
       *[other] { $marks } for a queen
    }
from-squares = chess squares with rank 1 at the bottom
counted-from = counted from { $first }
in-encoding = in { $encoding }
base-assumed = Nothing shows whether the numbers count from 0 or 1; { $set-base } settles it.
size-assumed = The size is the smallest that holds the queens; { $set-size } settles it.
restated = Boards written twice, in two notations, count once ({ $boards }).
skipped-line = `{ $text }` (line { $line })
skipped-lines =
    Skipped { $lines ->
        [1] { $quoted }
       *[other] { $lines } lines{ $all ->
            [yes] :
           *[other] , such as
        } { $quoted }
    }.

## Verdicts

unknown-count = the number of solutions is known only up to N = 29, not for { $size }
partial-list = { $set-partial } does not go with { $set-all } or { $set-ordered }
nothing-to-check = there is no board to check; if that is the answer, give { $set-all } and { $set-size }
mixed-sizes = this board has { $rows } rows and the first has { $size }, but { $set-all } takes one size
unused-slot = these are some solutions for N = { $size }, or all for N = { $other } if each first 0 is no queen; give { $set-size }
may-be-total = { $number } may be the number of solutions, and would be wrong; if it is something else, start the line with `# `
counts-from-one = Squares below count from 1; give { $set-base-0 } to count them as the file does.
board-at = { $board } (line { $line })
board-invalid =
    Board { $board } is invalid{ $quoted ->
        [yes] : { $quote }
       *[other] .
    }
attack =
    The queens at { $first } and { $second } share { $line ->
        [row] row { $row }
        [column] column { $column }
        [rising] a rising diagonal (/)
       *[other] a falling diagonal (\)
    }.
attack-count = ... { $pairs } attacking pairs in all.
no-queens = There is no queen on it.
empty-rows =
    { $count ->
        [1] Row { $rows } has
       *[other] Rows { $rows } { $more ->
            [0] {""}
           *[other] and { $more } more{" "}
        }have
    } no queen.
unfinished = It has { $queens } of its { $size } queens, and none attack; { $set-partial } allows that.
missing = Missing: { $quote }
repeated = Repeated: board { $copy } is board { $first } again: { $quote }
misplaced =
    Out of order: board { $board } belongs { $is_first ->
        [yes] first
       *[other] after board { $after }
    }: { $quote }
tally =
    { $count } { $fault ->
        [missing] missing
        [repeated] repeated
        [invalid] invalid
        [extra] too many
       *[other] out of order
    }
more-faults = ... and { $count } more { $fault ->
        [missing] missing
        [repeated] repeated
        [invalid] invalid
        [extra] too many
       *[other] out of order
    }.
wrong-total = Line { $line } gives the total as { $total }, but it is { $solutions }.
crash-seen = The program crashed: line { $line } says `{ $text }`.
sizes-differ = The sizes differ: the board on line { $line } has { $size } rows, and that on line { $other_line } has { $other }.
fewer-than-total = Line { $line } claims { $total } solutions, but only { $boards } { $boards ->
        [one] is
       *[other] are
    } printed.
total-is-off = The total on line { $line } is wrong.
number-unexplained = Line { $line } has { $number }, which would be wrong as the total.
share-lacking = { $faults }: these are { $found } of the { $solutions } solutions{ $scope }.
all-valid =
    { $boards ->
        [1] The board is
       *[other] All { $boards } boards are
    } valid{ $partial ->
        [yes] {" "}so far: no two queens attack
       *[other] {""}
    }.
some-invalid =
    { $boards ->
        [1] The board is
       *[other] { $failed } of { $boards } boards { $failed ->
            [one] is
           *[other] are
        }
    } invalid.
two-sentences = { $first } { $second }
share-found = They are the { $solutions } solutions{ $scope }.
repeats-found =
    { $repeats } { $repeats ->
        [one] is a repeat
       *[other] are repeats
    }.
for-size =
    {" "}for N = { $size }{ $unconfirmed ->
        [yes] {" "}(a count that rests on one computation)
       *[other] {""}
    }
right-list =
    Right: { $solutions ->
        [0] N = { $size } has no solution
        [1] the one solution for N = { $size }
       *[other] all { $solutions } solutions for N = { $size }, each once{ $ordered ->
            [yes] , in order
           *[other] {""}
        }
    }.
wrong-list =
    Wrong: { $solutions ->
        [0] there is no solution
        [one] found { $found } of the 1 solution
       *[other] found { $found } of the { $solutions } solutions
    }{ $scope }; { $faults }.
total-is-wrong = the total is wrong
right-count =
    Right: N = { $size } has { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }{ $doubt }.
wrong-count =
    Wrong: N = { $size } has { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }{ $doubt }, not { $claimed }.
unconfirmed = {" "}(a count that rests on one computation)
on-blocked = The queen at { $square } is on a blocked square.
lacks-fixed = The fixed queen at { $square } is not there.
extra = Too many: board { $board } is not among the first { $first }: { $quote }
of-puzzle = {" "}of this puzzle
right-first =
    Right: the first { $wanted ->
        [1] solution
       *[other] { $wanted } solutions
    }{ $scope }{ $wanted ->
        [1] {""}
       *[other] , in order
    }.
wrong-first =
    Wrong: found { $found } of the first { $wanted } { $wanted ->
        [one] solution
       *[other] solutions
    }{ $scope }; { $faults }.
right-puzzle-list =
    Right: { $solutions ->
        [0] this puzzle has no solution
        [1] the one solution of this puzzle
       *[other] all { $solutions } solutions of this puzzle, each once{ $ordered ->
            [yes] , in order
           *[other] {""}
        }
    }.
puzzle-count =
    { $passed ->
        [yes] Right
       *[other] Wrong
    }: this puzzle has { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }{ $passed ->
        [yes] {""}
       *[other] , not { $claimed }
    }.
size-differs-from-puzzle = { $set-size } is { $size }, but the puzzle has { $rows } rows
bad-first = { $set-first } must be from 1 to { $limit }

## Mistakes

mistake-no-diagonals =
    { $part ->
        [title] diagonals are not checked
       *[other] Two queens also attack when their rows are as far apart as their columns.
    }
mistake-one-diagonal =
    { $part ->
        [title] only one diagonal direction is checked
       *[other] { $line ->
            [rising] Every conflict rises (/), where row + column is the same.
            [falling] Every conflict falls (\), where row - column is the same.
           *[other] Compare both row + column and row - column.
        }
    }
mistake-only-row-above =
    { $part ->
        [title] only the row above is checked
       *[other] Compare a new queen with the queens of all earlier rows.
    }
mistake-classes =
    { $part ->
        [title] classes up to symmetry are counted, not boards
       *[other] Turns and reflections count as different solutions.
    }
mistake-same-board =
    { $part ->
        [title] one board object is stored many times
       *[other] That makes every board the same. Store a copy of each solution.
    }
mistake-transposed =
    { $part ->
        [title] rows and columns are swapped
       *[other] That gives the right boards in the wrong order. If it is meant, see { $set-by }.
    }
mistake-overflow =
    { $part ->
        [title] a 32-bit counter overflowed
       *[other] Count in 64 bits.
    }
mistake-middle-doubled =
    { $part ->
        [title] mirror halving doubles the middle column
       *[other] On an odd board, count its solutions only once.
    }
mistake-middle-dropped =
    { $part ->
        [title] mirror halving drops the middle column
       *[other] On an odd board, add its solutions once.
    }
mistake-small-boards-refused =
    { $part ->
        [title] every N up to 3 is taken to have no solution
       *[other] But N = 1 has one.
    }
mistake-no-columns =
    { $part ->
        [title] columns are not checked
       *[other] Look for a missing comparison of columns, or a column's flag that is never set.
    }
mistake-no-checks =
    { $part ->
        [title] every square passes as safe
       *[other] Look for `and` where `or` is meant, or a test whose result is not used.
    }
mistake-skips-row-above =
    { $part ->
        [title] the safety test skips the row above
       *[other] Look for a loop that ends at row - 1, or a ray that starts two squares away.
    }
mistake-skips-first-row =
    { $part ->
        [title] the safety test skips the first row
       *[other] Look for a loop that starts at 1, or runs while r > 0 where r >= 0 is meant.
    }
mistake-only-first-row =
    { $part ->
        [title] only the first row's queen is checked
       *[other] Look for a `return true` inside the safety loop. It belongs after the loop.
    }
mistake-short-rays =
    { $part ->
        [title] rays stop one square short
       *[other] Look at the bounds of the loops that follow a line: > for >=, or n - 1 for n.
    }
mistake-absolute-difference =
    { $part ->
        [title] a diagonal's flag is indexed by the absolute difference
       *[other] Two diagonals then share a flag. Use row - column + n.
    }
mistake-shared-flags =
    { $part ->
        [title] both diagonal directions share one array of flags
       *[other] Give each direction its own.
    }
mistake-wrapped-diagonal =
    { $part ->
        [title] a diagonal wraps round the board
       *[other] Look for % n, or a negative index. There are 2n - 1 diagonals each way.
    }
mistake-shifted-diagonal =
    { $part ->
        [title] a diagonal starts one column off
       *[other] Add the new queen's bit to the mask first, and then shift the two together.
    }
mistake-nothing-safe =
    { $part ->
        [title] no square passes as safe
       *[other] Look for a test that is the wrong way round, or that compares a queen with herself.
    }
mistake-puzzle-ignored =
    { $part ->
        [title] the fixed queens and blocked squares are ignored
       *[other] Try only the squares that the puzzle allows.
    }
mistake-marks-cleared =
    { $part ->
        [title] marks are cleared on taking back, not restored
       *[other] That also wipes other queens' marks. Restore a copy, or count each square's attackers.
    }
mistake-not-taken-back =
    { $part ->
        [title] a queen or a flag is never taken back
       *[other] After the recursive call, undo all that was done before it.
    }
mistake-queen-not-erased =
    { $part ->
        [title] old queens stay on the printed board
       *[other] The search is right. Empty the square again on taking back.
    }
mistake-column-bound =
    { $part ->
        [title] the loop over columns is off by one
       *[other] It must try exactly n columns: 0 to n - 1, or 1 to n.
    }
mistake-row-bound =
    { $part ->
        [title] one row is never filled
       *[other] Look at the row that the search starts from, and the one at which it records a solution.
    }
mistake-first-safe-only =
    { $part ->
        [title] only the first safe column of each row is tried
       *[other] Look for a `break` or a `return` after the recursive call.
    }
mistake-first-column-only =
    { $part ->
        [title] only the first column is tried in the first row
       *[other] The first row needs the same loop as the others.
    }
mistake-left-half =
    { $part ->
        [title] the first row's left half is searched, and never mirrored
       *[other] Add each board's mirror image, or search the whole row.
    }
mistake-wrong-mirror =
    { $part ->
        [title] boards are transposed or turned where a mirror was meant
       *[other] The mirror image keeps each row, and takes column c to n - 1 - c.
    }
mistake-stops-at-first =
    { $part ->
        [title] the search stops at the first solution
       *[other] Record it and go on: do not return true, or exit.
    }
mistake-twice =
    { $part ->
        [title] every solution is printed or counted twice
       *[other] Look for a search that is run twice, or a whole row that is searched and then mirrored.
    }
mistake-every-order =
    { $part ->
        [title] every solution is found N! times
       *[other] Queens are placed in every order. Give each call one row, and loop only over columns.
    }
mistake-never-recorded =
    { $part ->
        [title] no solution is ever recorded
       *[other] Look at the test for a full board, and for a counter or list that is passed by value.
    }
mistake-count-scaled =
    { $part ->
        [title] the count is divided or multiplied for symmetry
       *[other] Count every board. Classes differ in size, so no one factor converts them.
    }
mistake-counts-calls =
    { $part ->
        [title] calls or placements are counted, not solutions
       *[other] Add 1 only when every row holds a queen.
    }
mistake-counter-kept =
    { $part ->
        [title] the counter is kept from one size to the next
       *[other] Set it to 0 before each search.
    }
mistake-counter-from-one =
    { $part ->
        [title] the counter starts at 1
       *[other] Start it at 0.
    }
mistake-right-to-left =
    { $part ->
        [title] columns are tried from the right
       *[other] That gives the right boards in reverse order. With masks, the lowest bit is the first column.
    }

## Diagnoses

title-and-advice = { $title }. { $advice }{ $place }
along-line =
    {" "}It concerns only the { $line ->
        [column] column
        [rising] rising diagonal (/)
       *[other] falling diagonal (\)
    }.
likely-cause =
    { $lead ->
        [likely] Likely cause
        [possible] Possible cause
       *[other] Or else
    }: { $cause }
fills-columns = The program seems to fill the board column by column, so read rows as columns there.
first-symptom =
    It first shows at N = { $size }, where { $symptom ->
        [invalid] { $quote } passes as a solution
        [repeated] { $quote } comes more than once
        [missing] { $quote } is never found
        [misplaced] { $quote } comes too early
       *[other] the count is { $quote }
    }.
reproduced =
    { $causes ->
        [1] A search with this mistake
       *[other] Each of these { $causes }
    } { $fit ->
        [order] prints the very same boards, in the same order
        [boards] prints the very same boards, in another order
        [beginning] begins with the very same boards
        [counts] gives the very same count at every size
       *[other] gives the very same count
    }{ $sureness ->
        [almost_certain] , so this is almost certain.
        [likely] .
       *[other] . { $fit ->
            [count] The boards, or more sizes, may tell them apart.
            [counts] The boards may tell them apart.
           *[other] More sizes may tell them apart.
        }
    }
try-smaller = No known mistake was found, but at this size not all can be tried; run the program at N = 8.
no-known-mistake = No cause can be told from { $claimed } alone; print the boards, and check them with { $set-all }.
no-known-cause = No cause can be told from this output. `bezzel debug` looks for one in the program itself.
nothing-found = Many mistakes find no solution. { $first } { $second }
all-the-same = Every board is the same.
invalid-share = In the invalid boards, { $facts }.
invalid-fact =
    { $fact ->
        [gaps] some row is always empty
        [row] every attack is along a row
        [column] every attack is along a column
        [rising] every attack is along a rising diagonal (/)
        [falling] every attack is along a falling diagonal (\)
        [diagonal] every attack is along a diagonal
        [first_row] every attack involves the first row
        [last_row] every attack involves the last row
        [side] every attack involves the first or last column
        [neighbours] every attack is between neighbouring rows
       *[other] no attack is between neighbouring rows
    }
missing-come-last = The missing boards all come after the last one that is there, so the search or its output ends early.
missing-share = The missing boards are just those with a queen on { $square }.
