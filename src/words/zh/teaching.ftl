## Tracing

no-such-method = 没有“{ $name }”这种方法，请用 marks、array、bits、forward 或 mrv
limit-is-zero = { $set-limit } 至少为 1
dead-branch = 搜索不会进入这个分支，因为 { $queen } 的皇后攻击 { $square }
depth-above-branch = { $set-depth } { $depth } 太浅，这个分支已有 { $queens } 个皇后
branch-not-reached = 搜索在到达这个分支之前就停止了
tree-too-large =
    这棵树中的棋盘超过了 { $limit } 个，无法绘制；可用 { $set-depth } { $depth } 只画上层，用 { $first ->
        [yes] { $set-first }
       *[other] { $set-limit }
    } 只画开头，或用 { $set-branch } 只画一个分支
marks-method = 标记法
array-method = 数组法
bits-method = 位运算法
calls = 调用次数
placements = 放置次数
tests = 检查次数
comparisons = 比较次数
dead-ends = 死路数
solutions = 解的个数
step-attacked =
    { $square } 不能放：与 { $queen } 的皇后在{ $line ->
        [row] 同一行
        [column] 同一列
        [rising] 同一条斜线（╱）上
       *[other] 同一条斜线（╲）上
    }。
step-safe = { $here } 安全。
step-place-and-mark = 备份标记表，在 { $here } 放置皇后，并标记其攻击范围。
step-place = 在 { $here } 放置皇后。
step-take-back =
    { $after ->
        [dead_end] 第 { $below } 行无处可放，回溯
        [exhausted] 第 { $below } 行已全部试过，回溯
       *[other] 继续找下一个解
    }：撤回 { $here } 的皇后{ $marks ->
        [yes] ，并恢复标记表
       *[other] {""}
    }。
step-solution =
    找到第 { $ordinal } 个解：{ $size ->
        [0] 空棋盘
       *[other] { $line }
    }
step-full = 每一行都放好了皇后。
step-try-columns = 第 { $row } 行：从左到右逐列尝试。
step-masks =
    第 { $row } 行：由掩码可知，{ $count ->
        [0] 没有可放的列
        [1] 只有第 { $list } 列可放
       *[other] 第 { $list } 列可放
    }。
trace-heading = { $n } 皇后问题，{ $method }。格子用 (行, 列) 表示，左上角为 ({ $first }, { $first })。
marks-key = 标记表中，Q 是皇后，1 表示受攻击，0 表示安全。
bits-key = 掩码按棋盘方向书写，最低位在最左边。
stopped-at-first = 在第 { $number } 步找到第一个解，搜索到此为止。
stopped-after = 在第 { $number } 步后停止。
search-over =
    搜索结束：{ $solutions ->
        [0] 无解
       *[other] 共 { $solutions } 个解
    }。
tree-title = { $n } 皇后问题的搜索树
tree-branch = 分支 { $branch }
tree-depth = 只画到第 { $depth } 层
tree-until-solution = 到第 { $ordinal } 个解为止
tree-until-step = 到第 { $number } 步为止
tree-calls = { $calls } 次调用
tree-dead-ends = { $dead } 条死路
tree-solutions = { $solved } 个解
tree-shown = { $part }：图中有 { $counts }
tree-start = 开始
tree-row = 第 { $row } 行
tree-numbered-solution = 解 { $solutions }
tree-solution = 解
tree-dead-end = 死路
tree-now = 当前
tree-pruned = 受攻击，剪枝
tree-safe = 安全，可以尝试
tree-chosen = 所选的列
tree-leads = 通向解的路径
tree-order = 调用顺序
no-such-syntax = 没有“{ $name }”语言的代码，请用 cpp、python、java 或 rust
blocked-branch = 搜索不会进入这个分支，因为 { $square } 是禁用的格子
forward-method = 前向检查
mrv-method = 最少剩余值优先
step-blocked = { $here } 是禁用的格子。
step-try-fixed = 第 { $row } 行的皇后已固定，只尝试这一格。
step-emptied = 第 { $row } 行已没有可放的格子，不必再往下搜索。
step-open =
    第 { $row } 行：{ $count ->
        [1] 只剩
       *[other] 还剩
    }第 { $list } 列可放。
step-fewest =
    第 { $row } 行可放的格子最少：{ $count ->
        [1] 只剩
       *[other] 还剩
    }第 { $list } 列。
step-place-and-strike = 在 { $here } 放置皇后，并划掉受其攻击的可放格子。
domains-key = 图中 Q 是皇后，o 表示可放，x 表示刚被划掉；右侧是每行可放的格数。
tree-queen = 第 { $level } 个

## Local search

no-such-climb = 没有“{ $name }”这种方法，请用 hill、min-conflicts、anneal 或 genetic
too-large-to-climb = { $method } 方法的 N 最大为 { $limit }，不能是 { $size }
start-length = { $set-start } 有 { $columns } 个数，但棋盘有 { $size } 行
start-off-board = { $set-start } 的第 { $place } 个数超出了 { $size }×{ $size } 的棋盘；请用空格分隔各数，并检查 { $set-base }
only-for-hill = { $set-sideways } 只适用于爬山法
bad-temperature = { $set-temperature } 只适用于模拟退火，且必须大于 0
bad-population = { $set-population } 只适用于遗传算法，且必须在 2 到 { $limit } 之间
bad-mutation = { $set-mutation } 只适用于遗传算法，且必须在 0 到 1 之间
no-runs = { $set-runs } 至少为 1
want-columns = 应为每行皇后所在的列，例如 "1 3 5 2 4"
climb-key = h 表示有多少对皇后互相攻击。每格中的数是把该行皇后移到此处后的 h；* 标出最好的走法（会使 h 增大的除外）。
climb-start =
    从{ $kind ->
        [given] 给定的棋盘
        [greedy] 贪心生成的棋盘（逐行选受攻击最少的格子）
        [population] 随机种群中最好的棋盘
       *[other] 随机棋盘
    }开始：h = { $h }。
climb-restart = 第 { $times } 次重启，换一个新棋盘：h = { $h }。
climb-downhill =
    把 { $from } 的皇后移到 { $to }{ $ties ->
        [1] {""}
       *[other] （{ $ties } 种最好的走法之一）
    }：h 从 { $before } 降到 { $h }。
climb-sideways = 把 { $from } 的皇后移到 { $to }，这是一次侧向移动：h 仍为 { $h }。
climb-uphill = 虽然 h 会升到 { $h }，仍把 { $from } 的皇后移到 { $to }；接受这一步的概率为 { $percent }%。
climb-refusal = 拒绝把 { $from } 的皇后移到 { $to }，因为这会使 h 增加 { $rise }；接受这一步的概率为 { $percent }%。
climb-repairs = 选中受攻击的皇后 { $from }，移到冲突最少的 { $to }：h = { $h }。
climb-stays = 选中受攻击的皇后 { $from }；这一行没有更好的格子，留在原处：h = { $h }。
climb-generation = 新一代中最好的棋盘 h = { $h }：前 { $cut } 行来自一个父代，其余来自另一个{ $mutation }。
climb-mutation = ，随后有一个皇后变异到 { $to }
climb-stuck =
    卡住了（h = { $h }）：{ $why }。{ $is_hopeless ->
        [yes] 这个大小的棋盘本来就无解。
       *[other] 这并非程序出错，但当前棋盘不是解。
    }
stuck-at-minimum = 任何一步都会使 h 增大，这里是局部极小值
stuck-on-plateau =
    这里是平台，没有一步能使 h 减小，而且{ $allowed ->
        [0] 不允许侧向移动
       *[other] 允许的 { $allowed } 次侧向移动已经用完
    }
stuck-out-of-steps = 已达到 { $limit } 步的上限
climb-solved = 用 { $moves } 步找到了解：没有皇后互相攻击。
climb-trials =
    { $is_solved ->
        [yes] 成功
       *[other] 卡住
    }：{ $runs } 次中有 { $count } 次（{ $percent }%），平均 { $mean } 步。
want-decimal = 应为一个数，例如 0.5
