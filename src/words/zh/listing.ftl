## Estimates and samples

too-large-to-estimate = 估计解数时，N 最大为 { $limit }，不能是 { $size }
too-large-to-sample = 抽样时，N 最大为 { $limit }，不能是 { $size }；solve { $set-random } 支持更大的棋盘，但不是均匀抽样
too-large-to-map = 使用 { $set-per_square } 时，N 最大为 { $limit }，不能是 { $size }
try-estimate = 可用 estimate 估计解的个数，N 最大为 { $limit }
bad-error = { $set-error } 必须大于 0
about-solutions = 约 { $value } 个解（95% 置信区间：{ $low } 至 { $high }）
about-logarithm = ln Q ≈ { $ln }，标准误差为 { $error }，共运行 { $runs } 次
exactly-solutions = 恰好 { $count } 个解
exact-logarithm = ln Q = { $ln }；经短时间搜索已找出全部解
perhaps-solutions = 可能有 { $value } 个解，也可能多得多（95% 置信区间：不少于 { $low }）
uneven-runs = 上限未知：{ $runs } 次运行太少，或结果相差太大
at-least-solutions =
    至少 { $low } 个解{ $is_sure ->
        [yes] {""}
       *[other] （置信度 95%）
    }
only-a-bound = 上限未知
none-met = 无法估计：{ $runs } 次运行和短时间的搜索都没有遇到解。这并不说明无解，可用 solve 判定
no-estimate = 遇到解的次数太少，无法估计，只能给出下限
no-runs-in-time = 限定时间内遇到解的次数太少，无法估计；请增大 { $set-time_limit }
error-not-reached = 时间已到，误差还没有降到 { $set-error } 的要求
only-nearly-uniform = 这道题计数耗时太长，所以抽样只是近似均匀的。
too-tight = 这道题的限制太紧，无法用随机游走处理；试走结束时仍有 { $conflicts } 处冲突，而 { $rows } 个未放皇后的行最多允许 { $limit } 处；可用 solve 判定是否有解
walk-met-none = 随机游走没有遇到解，这道题的限制太紧，不先计数就无法抽样；可用 solve 判定是否有解
chunk-differs = 第 { $chunk } 块重新计数得到 { $counted }，而原先的小计是 { $recorded }；可用 audit 复核日志
sample-not-found = 对题目同一部分的两次计数结果不一致，请报告此问题
journal-of-other-puzzle = { $set-journal } 记录的是另一道题（N = { $size }）的计数
symmetry-limits = { $set-symmetry } 只适用于不超过 { $limit } 行的空棋盘
one-symmetry-option = { $set-symmetry } 不能与 { $set-up_to_symmetry } 同时使用
no-symmetric-solution = N = { $n } 时，没有解在这种旋转下保持不变。
squares-do-not-add-up = 某一行或列各格的解数之和与总数不符，请报告此问题
heat-caption =
    N = { $size }：{ $solutions } 个解中，各格有皇后的{ $in_percent ->
        [yes] 比例（%）
       *[other] 次数
    }
one-size-for-map = { $set-per_square } 一次只能处理一个 N（使用 { $set-json } 时除外）

## Help: list

help-list = 按字典序列出所有解
help-list-size = 棋盘的行数；其中最多可有 64 行没有固定的皇后
help-list-up-to-symmetry = 旋转或翻转后相同的解，只列出最靠前的一个
help-list-symmetry = 只列出按此角度旋转后不变的解（仅限不超过 32 行的空棋盘）
help-list-notes =
    示例：
      bezzel list 8                               92 个解，每行一个
      bezzel list 6 --format board                画成棋盘
      bezzel list 8 --up-to-symmetry -f svg       把 12 个本质不同的解画在一页上
      bezzel list 8 --queen 1,2                   第 1 行第 2 列有皇后的解
      bezzel list 30 --limit 1                    30 皇后的第一个解
      bezzel list 16 --skip 9999999 --limit 1     16 皇后的第一千万个解

## Help: estimate

help-estimate = 棋盘大到无法计数时，估计解的个数
help-estimate-sizes = 棋盘大小，最大 10000；也可写成范围，如 20..40
help-estimate-error = 算到 ln Q 的标准误差不超过 E 为止（默认：0.01，或几秒内能达到的精度）
help-estimate-time-limit = 到时即停止，根据已完成的各次运行给出估计
help-estimate-json = 每个 N 输出一个 JSON 对象，含 ln_estimate 和 ln_error
help-estimate-base = --queen 和 --block 中的行号和列号从几开始
help-estimate-notes =
    示例：
      bezzel estimate 100                          大约有多少个解，附 95% 置信区间
      bezzel estimate 1000 --error 0.1 --seed 1    算到 ln Q 的标准误差为 0.1
      bezzel estimate 50 --queen 1,1               固定一个皇后
      bezzel estimate 20 50 100 --json             每个 N 一个对象

    退出码：0 完成，1 无解，2 用法或输入有误，3 遇到的解太少，或未达到 --error 的精度。

## Help: sample

help-sample = 独立、均匀地随机抽取解
help-sample-size = 棋盘的行数，最多 10000；只要计数够快（如 N 不超过 20），抽样就严格均匀
help-sample-limit = 抽取多少个
help-sample-journal = 根据 FILE 中已完成的计数严格均匀地抽样，题目也取自该文件；有多个分片时可重复给出
help-sample-notes =
    示例：
      bezzel sample 12 --limit 100000 --seed 1    每个解被抽到的概率相同
      bezzel sample 8 --queen 1,2 --format board  抽一个包含指定皇后的解
      bezzel sample --journal 24.journal          严格均匀，且无需重新计数
      bezzel sample 1000 --limit 10               只是近似均匀，程序会给出提示
