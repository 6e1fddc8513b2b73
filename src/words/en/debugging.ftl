## Debugging

program-is-right =
    The program is right. It gives { $answers ->
        [all] all the solutions
        [count] the count
        [one] one solution
       *[other] the first few solutions and the count
    }.
remark = Note: { $text }.
edit-mends = This edit, at line { $line }, mends it:
proved-at =
    With it, the program is right { $is_one ->
        [yes] at its own N, { $least }. No other could be tried.
       *[other] at every size that was tried, from N = { $least } to { $most }.
    }
proved-for-task = With it, the program passes every test of { $task }.
still-overruns = Line { $line } also goes past the end of an array, which happens to do no harm here.
no-edit-found =
    None of the { $tried } small edits that were tried mends it.{ $lines ->
        [0] {""}
       *[other] {" "}In { $file }, look first at:
    }
no-patch =
    { $passed ->
        [yes] The program is right, so there is no patch.
       *[other] No patch was found.
    }
look-at =
    { $is_sure ->
        [yes] Look at line { $line } of { $file }:
       *[other] The bug may be near line { $line } of { $file }:
    }
edits-tried = edits tried: { $tried }
wide-character =
    `{ $wide }` is a full-width { $name ->
        [semicolon] semicolon
        [comma] comma
        [colon] colon
        [bracket] bracket
        [quote] quotation mark
        [space] space
       *[other] character
    }, as a Chinese keyboard types it, where the compiler needs the plain `{ $narrow }`
build-trouble =
    { $kind ->
        [missing] a `{ $what }` is missing here, or at the end of the line above
        [unclosed] the file ends while a brace is still open
        [indent] this line is not indented as its block is
        [return] the function can come to its end with no `return`
        [name] `{ $what }` is unknown here: it is misspelt, or not declared before this line
       *[other] the compiler cannot make sense of this line
    }
index-trouble = it uses index { $index } of an array that has { $length } places, counted from 0
crash-trouble =
    { $kind ->
        [overrun] it goes past the end of an array, or before its start
        [recursion] the function calls itself without end
        [division] it divides by zero
        [null] it uses a pointer or a value that stands for nothing
        [unbound] it reads a local variable that has no value yet
        [name] the name `{ $what }` is unknown here
        [input] it asks for more input than there is
        [type] a value is of the wrong type for what is done with it
        [endless] this loop never ends
       *[other] it crashes here
    }
slip-reason =
    { $slip ->
        [comparison] `{ $old }` draws the line in the wrong place: it must be `{ $new }`.
        [operator] `{ $old }` has the wrong operator: it must be `{ $new }`.
        [logic] `{ $old }` joins its tests the wrong way: it must be `{ $new }`.
        [equals] `=` assigns and `==` compares, so `{ $old }` must be `{ $new }`.
        [value] `{ $old }` has the wrong value: it must be `{ $new }`.
        [leave] `{ $old }` goes on in the wrong place: it must be `{ $new }`.
        [off_by_one] `{ $old }` is off by one: it must be `{ $new }`.
        [offset] A row minus a column can be negative, and each diagonal needs a place of its own, so `{ $old }` must be `{ $new }`.
        [name] `{ $old }` uses the wrong variable or number: it must be `{ $new }`.
        [unlike] `{ $old }` has another index than the rest of the function gives this array: it must be `{ $new }`.
        [extra] `{ $old }` does too much: it must be only `{ $new }`.
        [swapped] `{ $old }` has two things the wrong way round: it must be `{ $new }`.
        [grouping] `{ $old }` is worked out in the wrong order: it must be `{ $new }`.
        [negated] `{ $old }` tests the opposite of what is meant: it must be `{ $new }`.
        [reversed] `{ $old }` is walked in the wrong direction: it must be `{ $new }`.
        [abs] `{ $old }` is negative along one of the two diagonals, so without its absolute value that diagonal is never tested.
        [test] One line of attack is never tested: `{ $new }` must be asked too.
        [direction] `{ $old }` follows its line the wrong way, or stops at the wrong edge: it must be `{ $new }`.
        [scan] One diagonal is never followed, so it needs a loop of its own: `{ $new }`.
        [unwanted] `{ $old }` does not belong here.
        [order] `{ $old }` runs at the wrong moment: it belongs on the other side of `{ $new }`.
        [semicolon] The semicolon after `{ $old }` is its whole body, so what follows does not depend on it.
        [outside] `{ $old }` is inside `{ $new }`, and belongs outside it.
        [inside] `{ $old }` is outside `{ $new }`, and belongs inside it.
        [undo] After `{ $old }` the move is never taken back, so it spoils the squares that are tried next: add `{ $new }`.
        [changed] `{ $old }` changes a variable that is still needed after the call: pass `{ $new }`, and leave it alone.
        [result] What `{ $old }` returns is put to the wrong use, or to none: it must be `{ $new }`.
        [reset] `{ $old }` starts from what was left over before it: it needs `{ $new }` first.
        [step] After `{ $old }` nothing moves the loop on, so it needs `{ $new }`.
        [return] After `{ $old }` the function must not simply run on: it needs `{ $new }`.
        [counts] Two queens can attack one square, and taking one back must not free it: count the attacks, as in `{ $new }`, in place of `{ $old }`.
        [copy] `{ $old }` is not a copy of its own, so it changes as the search goes on: it must be `{ $new }`.
        [rows] `{ $old }` makes one row and uses it N times: it must be `{ $new }`.
        [length] An array of `{ $old }` is too short, since N rows have 2N − 1 diagonals each way and counting from 1 takes a place more: `{ $new }` is enough.
        [unset] A local variable starts with whatever was in memory, so it must be set: `{ $new }`.
        [shared] The variable of `{ $old }` is shared by all the calls, and each needs its own: `{ $new }`.
        [address] `scanf` needs the address of its variable, so `{ $old }` must be `{ $new }`.
        [reference] `{ $old }` is a copy, so the caller never sees what is done to it: it must be `{ $new }`.
        [text] `input` gives text, and a number is needed: `{ $new }`.
        [global] To assign to `{ $old }` in a function makes a new variable there, unless the function says `{ $new }`.
        [wide] `{ $old }` is a full-width character, and the compiler knows only `{ $new }`.
        [missing] A `{ $new }` is missing.
        [spelling] `{ $old }` is a misspelling of `{ $new }`.
        [undeclared] `{ $old }` is used, but never declared.
        [indent] `{ $old }` is not indented as its block is.
       *[other] `{ $old }` must be `{ $new }`.
    }
slip-question =
    { $slip ->
        [comparison] What should this comparison say when its two sides are equal? Try the first and the last row or column by hand.
        [operator] Work this line out by hand for one square. Does each operator do what you meant?
        [logic] Is one attack enough to rule a square out, or must all come at once?
        [equals] Does this line compare two things, or assign one to the other?
        [value] What does this value tell the rest of the program? Is that true here?
        [leave] After this line, which squares are still to be tried?
        [off_by_one] Do your rows and columns count from 0 or from 1? What are the least and the greatest values here?
        [offset] Which indexes does this give for the top right and the bottom left squares?
        [name] Say what each name on this line stands for. Is each the one that you need here?
        [unlike] Is this array used with the same index where it is tested, set and cleared?
        [extra] Is every part of this line needed?
        [swapped] Is everything on this line in the same order as elsewhere in the program?
        [grouping] Which operator on this line is applied first?
        [negated] Is this true for a square that is free, or for one that is attacked?
        [reversed] Which queen comes first here: the nearest, or the farthest?
        [abs] A queen attacks along two diagonals. Does this line catch both?
        [test] A queen attacks along her row, her column and two diagonals. Which of those does this test?
        [direction] Mark the squares that this visits. Are they where the earlier queens stand?
        [scan] Mark the squares that these loops visit. Does any diagonal stay unmarked?
        [unwanted] What would go wrong without this line?
        [order] What do the variables on this line hold at the moment when it runs?
        [semicolon] Where exactly does this statement end?
        [outside] How often does this line run, and how often should it?
        [inside] When does this line run, and when should it?
        [undo] When this call returns, is everything as it was before the queen was placed?
        [changed] After the call returns, which row is this loop working on?
        [result] What does this call return, and what becomes of it?
        [reset] The second time that this runs, what do its variables start with?
        [step] What changes from one turn of this loop to the next, and what makes it end?
        [return] What runs next after this line, and what does the caller get?
        [counts] If two queens attack a square and one is taken back, is the square free?
        [copy] After this line the search goes on changing the board. What happens to the one that was stored?
        [rows] Put a queen in one row of this board, and print it. How many queens are there?
        [length] What is the greatest index that is used with this array, and how many places has it?
        [unset] What does this variable hold before anything is put in it?
        [shared] What does the recursive call do to this variable?
        [address] What does `scanf` need, to be able to change a variable?
        [reference] When the function changes this parameter, does its caller see that?
        [text] What type of value does `input` give?
        [global] Is the variable that this function assigns to the same one as outside it?
        [wide] Was all the punctuation on this line typed with an English keyboard?
        [missing] Does every statement and every bracket here, and on the line above, have its end?
        [spelling] Is each name on this line spelt as where it is defined?
        [undeclared] Where is each variable on this line declared?
        [indent] Which block does this line belong to?
       *[other] Trace the smallest failing input by hand. Does this line do what you meant?
    }

## Help: debug

help-debug = Find the line that is wrong in a program, and the edit that mends it
help-debug-file = A program in C, C++, Java or Python, or a folder that holds one
help-debug-hint = Give the line and a question, and not the edit
help-debug-patch = Print only the edit, as a diff
help-debug-json = Print one JSON object
help-debug-search-time = How long to look for an edit
help-debug-time-limit = The time for each run
help-debug-expect = What it should print
help-debug-sizes = The sizes, such as 8, 1..8 or 4,6,8 [default: 1..10]
help-debug-base = The number of the first row and column [default: from the output]
help-debug-by = Whether a list gives each row's column, or each column's row
help-grade-feedback = Write a page for each submission in this folder, with a hint
help-grade-search-time = How long to look for each program's bug, for its page
help-debug-notes =
    Examples:
      bezzel debug queens.cpp                          is it right, and if not, why?
      bezzel debug queens.py --hint                    a nudge, and no answer
      bezzel debug Main.java --task luogu-p1219        by that judge's rules
      bezzel debug queens.c --patch | patch queens.c   make the edit

    The program's file is never changed.
    Exit status: 0 if the program is right, 1 if it is not, 2 for bad usage.
