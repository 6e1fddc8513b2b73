## The command

command-first = 请在 N 前面写上命令，例如 bezzel count 8 或 bezzel list 8
no-such-command = 没有 '{ $command }' 这个命令
command-needed = 请给出命令：{ $choices }
no-such-argument = 无法识别参数 '{ $flag }'
value-needed = '{ $flag }' 需要一个值
bad-value = '{ $flag }' 的值 '{ $value }' 无效：{ $reason }
choose-from = 可选的值有 { $choices }
arguments-needed = 缺少必需的参数：{ $flags }
dash-reads-pipe = 文件名写 - 即可读取标准输入
flag-twice = '{ $flag }' 只能使用一次
flags-conflict = '{ $flag }' 不能与 '{ $other }' 同时使用
no-value-wanted = '{ $flag }' 不接受值 '{ $value }'
bad-usage = 命令行有误：{ $detail }
did-you-mean = 是不是想输入 { $similar }？
out-of-memory = 错误：内存不足，请放宽内存限额，或减少线程数
duration =
    { $amount } { $unit ->
        [years] 年
        [days] 天
        [hours] 小时
        [minutes] 分钟
       *[other] 秒
    }
working-for = 已运行 { $time }
progress = 已完成 { $percent }%，用时 { $time }，约剩 { $left }
labelled = { $label }：{ $status }
size-label =
    N = { $size }{ $whole ->
        [yes] {""}
       *[other] ，分片 { $shard }
    }
symmetric-label = 对称的解
forecast-label = 预估（{ $label }）
audit-label = 复核 N = { $size }
forecast =
    预估（{ $label }）：{ $resumed ->
        [yes] 共 { $all } 块，还剩
       *[other] 共
    } { $chunks } 块，使用 { $backend }{ $gpu ->
        [yes] {""}
       *[other] ，{ $threads } 个线程
    }
forecast-duration =
    用时  { $range ->
        [open] 可能是 { $value }，也可能长得多（计算太慢，难以充分抽样）
        [tiny] 不到 0.01 秒
       *[other] 约 { $value }（95% 置信区间：{ $low }至 { $high }）
    }
forecast-core-hours = 机时  约 { $value } 核时（95% 置信区间：{ $low } 至 { $high }）
forecast-estimate =
    解数  { $known ->
        [yes] 约 { $value } 个（95% 置信区间：{ $low } 至 { $high }）
        [none] 0：这道题无解
       *[other] 未知：抽样遇到的解太少
    }{ $sharded ->
        [yes] ，为所有分片之和
       *[other] {""}
    }
not-all-saved =
    { $error }；{ $all } 块中有 { $done } 块已保存到 { $name }；{ $stopped ->
        [yes] {""}
       *[other] 排除问题后，
    }再次运行同一条命令即可继续
audit-scope =
    {" "}{ $recorded } 条记录中的 { $chunks } 条（使用 { $backends }{ $seeded ->
        [yes] ，种子 { $seed }
       *[other] {""}
    }）
audit-passed = 通过：复核了{ $scope }，全部一致
audit-contradicted = 未通过：复核了{ $scope }，均一致；不过，{ $objection }
audit-failed = 未通过：复核了{ $scope }，发现 { $wrong } 条记录有误
selftest-passed = 通过：N = { $first } 至 { $last }
selftest-skipped = 跳过：{ $reason }
selftest-failed = 未通过：{ $reason }
empty-board-solution = 0×0 的棋盘有一个解，即不放任何皇后。
flag-off-board =
    { $flag } { $row },{ $column } 不在 { $size }×{ $size } 的棋盘上（行号和列号从 { $first } 开始）{ $zero ->
        [yes] ；若要从 0 开始，请用 { $set-base-0 }
       *[other] {""}
    }
want-whole = 应为不小于 0 的整数
number-too-large = 数字太大
unreadable = 无法读取（{ $error }）
want-symbol = 应为一个非空白字符
size-needed = 请给出大小 N，或用 { $set-board } 指定文件
size-differs-from-board = 棋盘有 { $rows } 行，而 N 是 { $size }；请去掉 N
want-square = 应为棋盘上的行号和列号，例如 3,5
want-count = 应为不超过 38 位的整数
nothing-to-show = 没有可显示的棋盘
nothing-left-to-show = 按 { $set-skip } 和 { $set-limit } 选取后，没有可显示的棋盘。
limit-zero-lists = { $set-limit } 是 0，所以没有列出任何解。
no-solution-of-size = 无解：{ $n }×{ $n } 的棋盘上放不下 { $n } 个互不攻击的皇后。
no-solution-of-puzzle = 这道题无解。
all-skipped = { $set-skip } { $skip } 跳过了所有的解：总共只有 { $all } 个解。
want-seconds = 应为大于 0 的秒数，例如 2.5
symmetry-not-for-solve = { $set-up_to_symmetry } 只适用于空棋盘上的 count 和 list
repeat-seed = 要再次得到同样的结果，请用 { $set-seed } { $seed }
formula-picks-nothing = { $set-format-dimacs } 只输出题目，不求解；请去掉 { $set-first }、{ $set-random } 和 { $set-seed }
tree-only = { $set-format-svg } 用于画搜索树，不能与 { $set-summary } 或 { $set-json } 同时使用
needs-tree = { $set-depth } 和 { $set-branch } 用于选取搜索树的一部分；请加上 { $set-format-svg }
no-skip-in-tree = 搜索树和汇总都从头算起；请去掉 { $set-skip }
branch-from-one = { $set-branch } 的列号从 1 开始，除非加上 { $set-base-0 }
all-steps-skipped = { $set-skip } { $skip } 跳过了所有步骤：最后一步是第 { $steps } 步。
want-positive = 应为不小于 1 的整数
recounting = 复核{ $scope }大约需要 { $time }。
audit-cut-short = 复核未通过，且没有做完：{ $error }
mismatch = 不一致：{ $place }：第 { $chunk } 块由 { $by } 记录为 { $recorded }，而 { $backend } 算出 { $subtotal }
bad-range-end = 范围（如 4..8）的端点有误，{ $reason }
backward-range = 范围写反了，应为 { $last }..{ $first }
symmetry-at-merge = { $flag } 不支持 { $set-up_to_symmetry }；请在用 bezzel merge 合并日志时再加上它
one-size-only = { $flag } 只接受一个 N
no-symmetric-forecast = { $set-forecast } 不支持 { $set-up_to_symmetry }；后者几乎不增加用时，结果约为总数的八分之一
journal-needs-file = { $set-journal } 既要读又要写，所以必须是文件
too-large-for-chunks = { $flag } 最多支持 N = { $limit }，不支持 { $size }；去掉这个选项就能计算这道题
resuming = 从 { $name } 继续：{ $all } 块中已完成 { $done } 块。
input-twice = 棋盘和 { $set-board } 不能都从标准输入读取
web-written = 网页已保存为下面的文件，可离线使用，也可以直接发给别人：
no-browser = 无法打开浏览器，请自行打开这个文件
welcome =
    {""}
    现在可以在这个窗口里输入命令，按回车运行：
    {""}
    {"  "}bezzel count 12                  12 皇后有多少个解
    {"  "}bezzel trace 4                   逐步演示搜索过程
    {"  "}bezzel debug 文件                测试你的程序，并找出错误
    {"  "}bezzel grade 文件夹 --run        批改全班的程序
    {"  "}bezzel --help                    查看所有命令
    {""}
    把文件或文件夹拖进这个窗口，即可输入它的路径。
start-prompt = 启动命令提示符
