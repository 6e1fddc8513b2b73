## Reading boards

no-such-encoding = 没有“{ $label }”这种编码，可以试试 utf-8、gbk、utf-16le 或 windows-1252
archive = 这是工作簿或压缩包，不是文本；请另存为 CSV
binary = 这是二进制数据，不是文本；如果确实是文本，请用 { $set-encoding } 指定编码
undecodable = 这不是完整的 { $encoding } 文本，可能被截断了；如果是编码不对，请用 { $set-encoding } 指定
too-long = 超过了 { $limit } MiB 的上限
size-over-limit = { $set-size } 超过了 { $limit } 行的上限
board-over-limit = 这个棋盘超过了 20000000 行的上限
too-many-boards = 棋盘数超过了 { $limit } 个的上限
too-deep = 括号嵌套超过了 { $limit } 层
unclosed = 这里的括号没有闭合，文本是否被截断了？
number-over-limit = 数字 { $number } 超过了 20000000 的上限
no-place = { $number } 不能作为行号或列号
hole = 这里出现了 -1、None 之类的值，缺少一个皇后；如果它表示该行不放皇后，请用 { $set-partial }
off-board = { $number } 超出了 { $size }×{ $size } 棋盘的范围（{ $first } 到 { $last }）
check-base = 请检查 { $set-base }
list-unfinished = 如果还没放满，请用 { $set-size } 和 { $set-partial }
queens-missing = 如果缺少皇后，请用 { $set-size } 指定大小
empty-list = 这个棋盘是空的，无法得知大小；请用 { $set-size } 指定
wrong-length =
    这个数列有 { $count } 个数，而棋盘有 { $size } 行{ $short ->
        [yes] ；如果还没放满，请用 { $set-partial }
       *[other] {""}
    }
not-the-size = 这个棋盘有 { $rows } 行，而 { $set-size } 是 { $size }
row-short = 这个棋盘有 { $size } 行，而相邻的棋盘有 { $usual } 行；如果它少了一个皇后，请用 { $set-size } 指定大小，否则请单独检查它
square-twice = 第 { $row } 行第 { $column } 列在这个棋盘中出现了两次；请在棋盘之间加一个空行
two-bases =
    这里有 0，像是从 0 开始编号，但{ $same ->
        [yes] 同时
       *[other] 第 { $other } 行
    }又有 { $size }，像是从 1 开始编号；请用 { $set-base } 指明，如果棋盘更大，请用 { $set-size }
two-sizes = 按 { $size } 行来读是错的；若第一个数不是皇后，按 { $other } 行来读则是对的；请用 { $set-size } 指定大小
odd-numbers = { $count } 个数无法两两组成坐标
neither-board-nor-total = { $digits } 既不是 { $size } 位的棋盘，也不是总数
fen-piece = 这个 FEN 中的 `{ $piece }` 不是皇后
fen-width = 这个 FEN 有 { $size } 行，但第 { $row } 行 `{ $rank }` 不是 { $size } 格
uneven-grid = 棋盘的这一行有 { $width } 格，而其他行有 { $usual } 格
not-square =
    从这里开始的棋盘有 { $height } 行、{ $width } 列，不是正方形{ $numbers ->
        [yes] ；如果每行是一个棋盘，请用 { $set-numbers-lists }
       *[other] {""}
    }
spare-row = `{ $text }` 可能是分隔线，也可能是棋盘多出的一行；请删去它，或改用别的符号画分隔线
mark-absent = 这个棋盘中没有 { $set-queen_mark } 指定的 `{ $mark }`
which-queen =
    这个棋盘中有{ $count ->
        [0] 很多种符号
       *[other] {" "}{ $symbols }
    }，看不出哪个是皇后；请用 { $set-queen_mark } 指定
may-be-board = `{ $text }` 可能是棋盘，但不符合任何一种格式；请修正它，或在行首加上 `# `
no-board-found = 没有找到棋盘，只有 `{ $text }` 这样的文字
source-code = 这是程序的源代码，不是它的输出；请运行程序后检查输出，或用 `bezzel debug 文件名` 自动运行并查找错误
want-one-count = 输出中应当只有一个解的个数，例如 92
only-count = 这里只有解的个数 { $count }，没有棋盘；要检查个数，请用 { $set-size } 和 { $set-count }
other-size-stated =
    这里说 N 是 { $stated }，而棋盘有 { $size } 行{ $given ->
        [yes] {""}
       *[other] ；请用 { $set-size } 指定大小
    }
stars-free-or-blocked = 整行的 `*` 可能表示全都可放，也可能表示全都禁用；请用 { $set-free_mark } 指定可放格子的符号（`*` 或 `.`）
sentence = { $text }。
read-boards =
    { $boards ->
        [0] 没有读到棋盘
       *[other] 读到 { $boards } 个 { $least }×{ $least }{ $mixed ->
            [yes] {" "}至 { $most }×{ $most }
           *[other] {""}
        } 的棋盘
    }{ $source }
read-from = ，格式为{ $source }
both-notations = { $first }和{ $second }
from-lists =
    { $by_rows ->
        [yes] 每行皇后的列号
       *[other] 每列皇后的行号
    }
from-pairs =
    {" "}{ $column_first ->
        [yes] (列, 行)
       *[other] (行, 列)
    } 坐标
from-grids =
    字符棋盘（{ $count ->
        [0] 没有皇后
       *[other] { $marks } 表示皇后
    }）
from-squares = 国际象棋坐标（最下面是第 1 横线）
counted-from = 从 { $first } 开始编号
in-encoding = 编码为 { $encoding }
base-assumed = 看不出编号从 0 还是从 1 开始，可用 { $set-base } 指明。
size-assumed = 棋盘大小按能容纳所有皇后的最小值计，可用 { $set-size } 指明。
restated = 有 { $boards } 个棋盘用两种格式写了两遍，只算一次。
skipped-line = `{ $text }`（第 { $line } 行）
skipped-lines =
    跳过了 { $lines } 行{ $all ->
        [yes] ：
       *[other] ，例如{" "}
    }{ $quoted }。

## Verdicts

unknown-count = 目前只知道 N ≤ 29 时的解数，N = { $size } 的解数还是未知的
partial-list = { $set-partial } 不能与 { $set-all } 或 { $set-ordered } 同时使用
nothing-to-check = 没有可检查的棋盘；如果答案就是无解，请用 { $set-all } 和 { $set-size }
mixed-sizes = 这个棋盘有 { $rows } 行，而第一个有 { $size } 行；{ $set-all } 要求大小一致
unused-slot = 这些棋盘可能是 N = { $size } 的一部分解；若开头的 0 不是皇后，则是 N = { $other } 的全部解；请用 { $set-size } 指定大小
may-be-total = { $number } 可能是解的个数，那样的话它是错的；如果它另有含义，请在行首加上 `# `
counts-from-one = 以下坐标从 1 开始编号；若要与文件一致，请用 { $set-base-0 }。
board-at = 第 { $board } 个棋盘（第 { $line } 行）
board-invalid =
    { $board }有错{ $quoted ->
        [yes] ：{ $quote }
       *[other] 。
    }
attack =
    { $first } 和 { $second } 的皇后同在{ $line ->
        [row] 第 { $row } 行
        [column] 第 { $column } 列
        [rising] 一条斜线（/）上
       *[other] 一条斜线（\）上
    }。
attack-count = ……共 { $pairs } 对冲突。
no-queens = 棋盘上没有皇后。
empty-rows =
    第 { $rows } 行{ $more ->
        [0] {""}
       *[other] 以及另外 { $more } 行
    }没有皇后。
unfinished = 应有 { $size } 个皇后，现有 { $queens } 个，且互不攻击；用 { $set-partial } 可以接受这样的棋盘。
missing = 遗漏：{ $quote }
repeated = 重复：{ $copy }与{ $first }相同：{ $quote }
misplaced =
    顺序不对：{ $board }应排在{ $is_first ->
        [yes] 最前面
       *[other] { $after }之后
    }：{ $quote }
tally =
    { $count } 个{ $fault ->
        [missing] 遗漏
        [repeated] 重复
        [invalid] 有错
        [extra] 多余
       *[other] 顺序不对
    }
more-faults =
    ……另有 { $count } 个{ $fault ->
        [missing] 遗漏
        [repeated] 重复
        [invalid] 有错
        [extra] 多余
       *[other] 顺序不对
    }。
wrong-total = 第 { $line } 行给出的总数是 { $total }，正确的总数是 { $solutions }。
crash-seen = 程序崩溃了：第 { $line } 行是 `{ $text }`。
sizes-differ = 棋盘大小不一：第 { $line } 行的棋盘有 { $size } 行，而第 { $other_line } 行的有 { $other } 行。
fewer-than-total = 第 { $line } 行说有 { $total } 个解，但只输出了 { $boards } 个。
total-is-off = 第 { $line } 行的总数不对。
number-unexplained = 第 { $line } 行有一个 { $number }，如果它是总数，那就不对。
share-lacking = { $faults }：这些是 { $solutions } 个解{ $scope }中的 { $found } 个。
all-valid =
    { $boards ->
        [1] 这个棋盘
       *[other] { $boards } 个棋盘全部
    }{ $partial ->
        [yes] 没有冲突
       *[other] 正确
    }。
some-invalid =
    { $boards ->
        [1] 这个棋盘
       *[other] { $boards } 个棋盘中有 { $failed } 个
    }有错。
two-sentences = { $first }{ $second }
share-found = 它们正是全部 { $solutions } 个解{ $scope }。
repeats-found = 其中有 { $repeats } 个重复。
for-size =
    （N = { $size }{ $unconfirmed ->
        [yes] ，这个解数只经过一次计算
       *[other] {""}
    }）
right-list =
    正确：{ $solutions ->
        [0] N = { $size } 时无解
       *[other] N = { $size } 的 { $solutions } 个解不重不漏{ $ordered ->
            [yes] ，顺序无误
           *[other] {""}
        }
    }。
wrong-list =
    不正确：{ $solutions ->
        [0] 本应无解{ $scope }
       *[other] 共有 { $solutions } 个解{ $scope }，找到了 { $found } 个
    }；{ $faults }。
total-is-wrong = 总数有误
right-count = 正确：N = { $size } 共有 { $solutions } 个解{ $doubt }。
wrong-count = 不正确：N = { $size } 共有 { $solutions } 个解{ $doubt }，而不是 { $claimed } 个。
unconfirmed = （这个解数只经过一次计算）
on-blocked = { $square } 的皇后放在了禁用的格子上。
lacks-fixed = { $square } 上少了题目给定的皇后。
extra = 多余：{ $board }不在前 { $first } 个解之中：{ $quote }
of-puzzle = （按本题的条件）
right-first = 正确：正是前 { $wanted } 个解{ $scope }，顺序无误。
wrong-first = 不正确：前 { $wanted } 个解{ $scope }中找到了 { $found } 个；{ $faults }。
right-puzzle-list =
    正确：{ $solutions ->
        [0] 本题无解
       *[other] 本题的 { $solutions } 个解不重不漏{ $ordered ->
            [yes] ，顺序无误
           *[other] {""}
        }
    }。
puzzle-count =
    { $passed ->
        [yes] 正确
       *[other] 不正确
    }：本题共有 { $solutions } 个解{ $passed ->
        [yes] {""}
       *[other] ，而不是 { $claimed } 个
    }。
size-differs-from-puzzle = { $set-size } 是 { $size }，但题目有 { $rows } 行
bad-first = { $set-first } 应在 1 到 { $limit } 之间

## Mistakes

mistake-no-diagonals =
    { $part ->
        [title] 没有检查斜线
       *[other] 两个皇后相隔的行数与列数相等时，也会互相攻击。
    }
mistake-one-diagonal =
    { $part ->
        [title] 只检查了一个方向的斜线
       *[other] { $line ->
            [rising] 所有冲突都在 / 方向，即“行 + 列”相等。
            [falling] 所有冲突都在 \ 方向，即“行 − 列”相等。
           *[other] “行 + 列”和“行 − 列”都要比较。
        }
    }
mistake-only-row-above =
    { $part ->
        [title] 只检查了上一行
       *[other] 新皇后要与前面每一行的皇后比较。
    }
mistake-classes =
    { $part ->
        [title] 只统计了本质不同的解
       *[other] 旋转、翻转得到的棋盘也各算一个解。
    }
mistake-same-board =
    { $part ->
        [title] 反复保存的是同一个棋盘对象
       *[other] 所以每个棋盘都一样。保存解时应先复制一份。
    }
mistake-transposed =
    { $part ->
        [title] 行和列弄反了
       *[other] 所以解都对，顺序却不对。如果本意如此，请设置 { $set-by }。
    }
mistake-overflow =
    { $part ->
        [title] 32 位计数器溢出了
       *[other] 请改用 64 位整数。
    }
mistake-middle-doubled =
    { $part ->
        [title] 利用左右对称减半时，中间一列被算了两次
       *[other] N 为奇数时，这一列的解只应算一次。
    }
mistake-middle-dropped =
    { $part ->
        [title] 利用左右对称减半时，漏掉了中间一列
       *[other] N 为奇数时，要加上这一列的解。
    }
mistake-small-boards-refused =
    { $part ->
        [title] 把 N ≤ 3 都当成了无解
       *[other] 但 N = 1 有一个解。
    }
mistake-no-columns =
    { $part ->
        [title] 没有检查列
       *[other] 看看是否漏了比较列号，或者列的标记从未被设置。
    }
mistake-no-checks =
    { $part ->
        [title] 每个格子都被当成了安全的
       *[other] 看看是否把“或”写成了“与”，或者没有使用检查的结果。
    }
mistake-skips-row-above =
    { $part ->
        [title] 安全检查跳过了上一行
       *[other] 看看循环是否少走了一步（如 r < row - 1），或者沿各方向的检查是否从第二格才开始。
    }
mistake-skips-first-row =
    { $part ->
        [title] 安全检查跳过了第一行
       *[other] 看看循环是否从 1 开始，或者把 r >= 0 写成了 r > 0。
    }
mistake-only-first-row =
    { $part ->
        [title] 只与第一行的皇后作了比较
       *[other] 看看 return true 是否写在了循环里面，它应当在循环之后。
    }
mistake-short-rays =
    { $part ->
        [title] 沿直线或斜线检查时少走了一格
       *[other] 检查沿直线或斜线前进的循环边界：是否把 >= 写成了 >，或把 n 写成了 n - 1。
    }
mistake-absolute-difference =
    { $part ->
        [title] 用差的绝对值作了斜线标记的下标
       *[other] 这样两条斜线会共用一个标记。请改用“行 − 列 + n”。
    }
mistake-shared-flags =
    { $part ->
        [title] 两个方向的斜线共用了一个标记数组
       *[other] 每个方向应各用一个数组。
    }
mistake-wrapped-diagonal =
    { $part ->
        [title] 斜线绕回了棋盘的另一侧
       *[other] 看看是否用了 % n 或负数下标。每个方向有 2n − 1 条斜线。
    }
mistake-shifted-diagonal =
    { $part ->
        [title] 斜线错开了一列
       *[other] 应先把新皇后的位加入掩码，再整体移位。
    }
mistake-nothing-safe =
    { $part ->
        [title] 没有格子能通过安全检查
       *[other] 看看判断条件是否写反了，或者皇后是否与自己作了比较。
    }
mistake-puzzle-ignored =
    { $part ->
        [title] 没有考虑已放的皇后和禁用的格子
       *[other] 只应尝试题目允许的格子。
    }
mistake-marks-cleared =
    { $part ->
        [title] 回溯时直接清除了标记，而不是恢复原状
       *[other] 这会把其他皇后的标记也抹掉。应恢复备份，或记录每格受攻击的次数。
    }
mistake-not-taken-back =
    { $part ->
        [title] 回溯时没有撤回皇后或标记
       *[other] 递归返回后，要撤销递归之前做的每一项修改。
    }
mistake-queen-not-erased =
    { $part ->
        [title] 输出的棋盘上留着已撤回的皇后
       *[other] 搜索本身没错。回溯时要把格子改回空白。
    }
mistake-column-bound =
    { $part ->
        [title] 枚举列的循环边界差了 1
       *[other] 应当恰好尝试 n 列：0 到 n − 1，或 1 到 n。
    }
mistake-row-bound =
    { $part ->
        [title] 有一行始终没有放皇后
       *[other] 检查搜索从哪一行开始，以及到哪一行才记录解。
    }
mistake-first-safe-only =
    { $part ->
        [title] 每行只尝试了第一个安全的格子
       *[other] 看看递归调用之后是否多了 break 或 return。
    }
mistake-first-column-only =
    { $part ->
        [title] 第一行只尝试了第一列
       *[other] 第一行也要像其他行一样枚举每一列。
    }
mistake-left-half =
    { $part ->
        [title] 只搜索了第一行的左半边，却没有补上镜像
       *[other] 应补上每个解的左右镜像，或者搜索整行。
    }
mistake-wrong-mirror =
    { $part ->
        [title] 该取左右镜像的地方用了转置或旋转
       *[other] 镜像应保持行不变，把第 c 列变为第 n − 1 − c 列。
    }
mistake-stops-at-first =
    { $part ->
        [title] 找到第一个解就停止了
       *[other] 记录之后应继续搜索，不要 return true 或退出程序。
    }
mistake-twice =
    { $part ->
        [title] 每个解都输出或统计了两次
       *[other] 看看搜索是否执行了两遍，或者搜索了整行之后又加上了镜像。
    }
mistake-every-order =
    { $part ->
        [title] 每个解都被找到了 N! 次
       *[other] 皇后按各种先后顺序都放了一遍。每层递归应只负责一行，只枚举列。
    }
mistake-never-recorded =
    { $part ->
        [title] 从未记录任何解
       *[other] 检查“已放满”的判断条件，以及计数器或列表是否按值传递了。
    }
mistake-count-scaled =
    { $part ->
        [title] 按对称性对总数作了乘除
       *[other] 请统计每一个棋盘。旋转、翻转后相同的解有多有少，不能按固定的倍数换算。
    }
mistake-counts-calls =
    { $part ->
        [title] 统计的是递归或放置的次数，而不是解的个数
       *[other] 只有每行都放好皇后时才应加 1。
    }
mistake-counter-kept =
    { $part ->
        [title] 换下一个 N 时计数器没有清零
       *[other] 每次搜索之前都要把它置为 0。
    }
mistake-counter-from-one =
    { $part ->
        [title] 计数器从 1 开始了
       *[other] 它应当从 0 开始。
    }
mistake-right-to-left =
    { $part ->
        [title] 列是从右往左尝试的
       *[other] 所以解都对，顺序却相反。用位运算时，最低位应对应第一列。
    }

## Diagnoses

title-and-advice = { $title }。{ $advice }{ $place }
along-line =
    问题只出在{ $line ->
        [column] 列
        [rising] {" "}/ 方向的斜线
       *[other] {" "}\ 方向的斜线
    }上。
likely-cause =
    { $lead ->
        [likely] 很可能的原因
        [possible] 可能的原因
       *[other] 也可能是
    }：{ $cause }
fills-columns = 这个程序似乎是逐列放置皇后的，上面所说的行和列应当对调。
first-symptom =
    最早在 N = { $size } 时出错：{ $symptom ->
        [invalid] { $quote } 被当成了解
        [repeated] { $quote } 重复出现
        [missing] 漏掉了 { $quote }
        [misplaced] { $quote } 出现得太早
       *[other] 总数是 { $quote }
    }。
reproduced =
    { $causes ->
        [1] 带有这个错误的搜索
       *[other] 这 { $causes } 种情况都
    }会{ $fit ->
        [order] 按同样的顺序输出完全相同的棋盘
        [boards] 输出完全相同的棋盘（顺序不同）
        [beginning] 在开头输出完全相同的棋盘
        [counts] 对每个 N 都得到完全相同的总数
       *[other] 得到完全相同的总数
    }{ $sureness ->
        [almost_certain] ，因此几乎可以确定。
        [likely] 。
       *[other] 。{ $fit ->
            [count] 再检查各个棋盘，或多试几个 N，也许就能区分。
            [counts] 再检查各个棋盘，也许就能区分。
           *[other] 多试几个 N，也许就能区分。
        }
    }
try-smaller = 没有找到对应的常见错误，但棋盘太大，未能逐一排查；请用 N = 8 再试一次。
no-known-mistake = 仅凭 { $claimed } 这个数无法判断原因；请输出各个棋盘，再用 { $set-all } 检查。
no-known-cause = 无法从这份输出判断原因。可以用 `bezzel debug` 直接在程序中查找。
nothing-found = 很多错误都会导致一个解也找不到。{ $first }{ $second }
all-the-same = 所有棋盘都一模一样。
invalid-share = 有错的棋盘有共同点：{ $facts }。
invalid-fact =
    { $fact ->
        [gaps] 都有某一行没放皇后
        [row] 冲突都在同一行上
        [column] 冲突都在同一列上
        [rising] 冲突都在 / 方向的斜线上
        [falling] 冲突都在 \ 方向的斜线上
        [diagonal] 冲突都在斜线上
        [first_row] 冲突都涉及第一行
        [last_row] 冲突都涉及最后一行
        [side] 冲突都涉及第一列或最后一列
        [neighbours] 冲突都发生在相邻两行之间
       *[other] 相邻两行之间没有冲突
    }
missing-come-last = 遗漏的解都排在已有的解之后，可见搜索或输出提前结束了。
missing-share = 遗漏的恰好是 { $square } 上有皇后的那些解。
