## Any message

other = { $text }
in-file = { $file }：{ $text }
at-line = 第 { $line } 行：{ $text }
in-file-at-line = { $file } 第 { $line } 行：{ $text }
between-items = 、
between-clauses = ，
with-hint = { $text }；{ $hint }
error = 错误：{ $text }
warning = 警告：{ $text }
stopped = 已中止，尚未得出结果
cannot = 无法{ $action }：{ $cause }
system =
    { $kind ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [IsADirectory] 这是一个文件夹
        [StorageFull] 磁盘已满
        [QuotaExceeded] 超出磁盘配额
        [FileTooLarge] 文件过大
        [ReadOnlyFilesystem] 文件系统是只读的
       *[other] 系统报告 { $text }
    }
write-output = 写入输出
write-file = 写入 { $name }
read-file = 读取 { $name }
start-thread = 启动线程
cannot-read = 无法读取 { $name }：{ $cause }
standard-input = 标准输入
too-large =
    { $work ->
        [count] 计数
        [list] 列举
        [trace] 演示
        [split] 黑白格分解法
        [solve] 求解
        [python] 在 Python 中求解
       *[other] 求第一个解、随机解或带约束的解时，
    }最多支持 N = { $limit }，不支持 { $size }
no-such-language = 没有“{ $code }”这种语言，请用 en 或 zh
bad-threads = 线程数必须在 1 到 { $limit } 之间
no-memory = { $work }至少需要 { $megabytes } MB 内存，超出了本进程的限额

## Puzzles

diagonal-off-board = 要排除的斜线不在 { $size }×{ $size } 的棋盘上
too-many-free-rows =
    { $work ->
        [count] 计数
       *[other] 列举
    }时，未放皇后的行最多 { $limit } 行，而这道题有 { $free } 行
needs-open-board = { $set-up_to_symmetry } 只适用于空棋盘，因为约束会破坏对称性
square-off-board = 格子 { $square } 不在 { $size }×{ $size } 的棋盘上
no-diagonals-listed = 文件中没有列出要排除的斜线，请去掉 { $set-diagonals }
no-puzzle = 文件中既没有棋盘（Q 是固定的皇后，. 是可放的格子，*、# 或 x 是禁用的格子），也没有 CSPLib 实例
size-differs-from-grid = 给出的大小是 { $size }，但棋盘有 { $rows } 行
not-a-square = 无法识别 '{ $mark }'（Q 是固定的皇后，. 是可放的格子，*、# 或 x 是禁用的格子）；也可以用 { $set-free_mark } 指定可放格子的符号
unexpected = 此处应为{ $wanted }，实际却是“{ $found }”
ends-early = 此处应为{ $wanted }，但文件已经结束
want-number = {" "}0 到 4294967295 的整数
want-list = 形如 [[1,2],[3,4]] 的列表
want-pair = 形如 [1,2] 的数对，或结束列表的 ]
want-pair-end = 结束数对的 ]
want-name = {" "}n、init、blocks、numdiags 或 diags
given-twice = { $name } 出现了两次；一个文件只能包含一道题
size-missing = 缺少棋盘大小，请加上一行，如 n = 8
wrong-diagonal-count = numdiags 是 { $stated }，但列出了 { $listed } 条斜线
too-few-listed = { $set-diagonals } 是 { $taken }，但只列出了 { $listed } 条
pair-off-board = 不在 { $size }×{ $size } 的棋盘上（{ $list } 从 { $base } 开始编号）
bad-direction = 的方向既不是 0 也不是 1
pair-misses-board = 不在 { $size }×{ $size } 的棋盘上（斜线编号从 0 到 2n − 2）
bad-pair = [{ $first },{ $second }] { $cause }
free-mark-absent = 没有任何格子是 { $set-free_mark } 所指定的 `{ $mark }`
free-mark-not-for-csplib = { $set-free_mark } 只适用于字符棋盘，而这是 CSPLib 文件
rows-blocked =
    第 { $rows } { $more ->
        [0] {""}
       *[other] 行及另外 { $more }{" "}
    }行全被禁用，因此无解；如果文件里的 * 等符号表示可放的格子，请用 { $set-free_mark } 指定

## Writing boards

formula-too-large = 公式中每个格子都要一个变量，所以最多支持 { $limit } 行，不支持 { $size }
bad-line = 棋盘有 { $size } 行，需要 { $size } 个数，且都在棋盘范围内
line-needs-queens =
    这种格式要求每{ $unit ->
        [row] 行
       *[other] 列
    }恰好有一个皇后
no-queen-to-name = 棋盘上没有皇后
cannot-write-board = 无法输出第 { $number } 个棋盘，因为{ $refusal }；请用 { $set-format-grid } 或 jsonl
too-large-to-draw = 这种格式要画出每个格子，所以最多支持 { $limit } 行，不支持 { $size }；请用 { $set-format-line }
sheet-full = 一张 SVG 最多容纳 { $boards } 个这种大小的棋盘；请用 { $set-limit } 和 { $set-skip } 选取一部分
board-caption = 第 { $number } 个棋盘
sheet-title = N 皇后问题：{ $count } 个棋盘
no-boards = 没有棋盘
shown-puzzle =
    读到一道 { $size }×{ $size } 的题目，有 { $queens } 个固定的皇后、{ $blocked } 个禁用的格子{ $diagonals ->
        [0] {""}
       *[other] 、{ $diagonals } 条排除的斜线
    }。
blocked-or-queens = 如果它们其实是皇后，请用 { $set-queen_mark } 指明符号。
queens-only = 这种格式只记录皇后；用 { $set-format-grid } 可以保留禁用的格子。
board-off-puzzle = 有一个棋盘是 { $rows } 行，而题目是 { $size } 行

## Solving

unsound-board = 找到的棋盘未通过校验，请报告这个问题
search-of-rows = { $size } 行的搜索
too-small = { $n }×{ $n } 的棋盘上放不下 { $n } 个互不攻击的皇后
fixed-queens-attack =
    { $first } 和 { $second } 的皇后在{ $line ->
        [row] 同一行
        [column] 同一列
       *[other] 同一条斜线上
    }，互相攻击
queen-on-blocked = { $queen } 的皇后位于禁用的格子上
queen-on-excluded = { $queen } 的皇后位于被排除的斜线上
no-square-in-row = 第 { $row } 行的每个格子都被禁用或受到攻击
no-square-in-column = 第 { $column } 列的每个格子都被禁用或受到攻击
too-few-diagonals =
    剩下的 { $queens } 个皇后需要 { $queens } 条 { $direction ->
        [rising] ╱
       *[other] ╲
    } 方向的斜线，但只有 { $open } 条可用
no-moments = 剩下的行和列决定了“行 + 列”“列 − 行”及其平方的总和，而可用的斜线无论怎样选都得不到这些总和
exhausted = 穷举搜索排除了所有摆法
no-solution = 无解：{ $reason }
gave-up = 搜索 { $seconds } 秒后放弃，既没找到解，也没证明无解；请调大 { $set-time_limit }
one-line =
    第 { $number } { $is_row ->
        [yes] 行
       *[other] 列
    }
case-fails =
    若放在 { $queen }，{ $count ->
        [0] 则
       *[other] 就只能接着放 { $forced }，于是
    }{ $line }无处可放
every-case-fails = { $line }只剩 { $squares } 可放；{ $outcomes }
crowded =
    第 { $lines } { $are_rows ->
        [yes] 行
       *[other] 列
    }（共 { $count } { $are_rows ->
        [yes] 行
       *[other] 列
    }）各需要一{ $are_rows ->
        [yes] 列
       *[other] 行
    }，但它们可放的格子只分布在 { $fewer } { $are_rows ->
        [yes] 列
       *[other] 行
    }中（{ $crossings }）
rows-settled = 已确定 { $all } 行中的 { $settled } 行（{ $line }）
only-square = { $line }只剩 { $square } 可放
others-fail = { $line }只剩 { $squares } 可放，而{ $outcomes }

## Making puzzles

no-such-difficulty = 没有“{ $name }”这个难度，请用 easy、medium 或 hard
puzzle-size = 出题时 N 须在 1 到 { $limit } 之间，不能是 { $size }
puzzle-limit = { $set-limit } 须在 1 到 { $most } 之间，不能是 { $limit }
difficulty =
    { $name ->
        [easy] 简单
        [medium] 中等
       *[other] 困难
    }
other-difficulty = { $size }×{ $size } 的棋盘上没找到难度为“{ $wanted }”的题，已改用“{ $given }”
fewer-puzzles = { $size }×{ $size } 的棋盘上只找到 { $count } 道难度为“{ $difficulty }”的不同题目
worksheet-title = { $size } 皇后练习（{ $difficulty }）
worksheet-task = 在每个棋盘上补足 { $size } 个皇后，使任意两个都不在同一行、同一列或同一条斜线上。
worksheet-blocks = 带横杠的格子不能放皇后，但不会挡住攻击。每道题只有一个答案。
worksheet-name = 姓名
worksheet-answers = 答案
worksheet-seed = { $title }，随机种子 { $seed }
puzzle-caption = 第 { $number } 题
