## Counting

no-such-split = 此版本没有适用于这道题的划分方式“{ $name }”
impossible-total = { $total } 不可能是 N = { $size } 的解数，因为这么多个解无法恰好分成若干个对称类
backend-miscounts = { $backend } 后端算出 N = { $size } 有 { $found } 个解，而正确答案是 { $known }
work-left-undone = 工作线程已结束，但任务尚未完成
left-out = { $reason }；已跳过，改用 { $backend } 计数
count-on-threads = 用 { $threads } 个线程计数
not-built-in = 此版本编译时未包含该后端
no-chunks = { $backend } 后端只能整体计数；请用 { $set-backend } 另选一个
no-counter = 该后端不能在 CPU 上计数
backend-unavailable = { $backend } 后端无法在本机运行：{ $reason }
gpus-need-cuda = { $set-gpus } 只适用于 cuda 后端，不适用于 { $backend }
no-such-backend = 没有“{ $name }”这个后端；可选的有 { $names }
needs-processor =
    需要{ $backend ->
        [avx2] 支持 AVX2 和 BMI2 的 x86-64 处理器
        [avx512] 支持 AVX-512 和 BITALG 的 x86-64 处理器
       *[other] {" "}64 位 Arm 处理器
    }
differs-from-published =
    { $unconfirmed ->
        [yes] N = { $size } 已发表的解数是 { $published }，而不是 { $total }；但它只经过一次计算，两者都可能有误。可用 bezzel audit 复核日志中的记录
       *[other] 这些记录的总和是 { $total }，而 N = { $size } 已发表的解数是 { $published }；可用 bezzel audit 加 { $set-all } 找出有误的记录
    }

## GPUs

no-driver = 未安装 NVIDIA 驱动
only-stub = 库路径中只有 CUDA 工具包的桩库，没有 NVIDIA 驱动
old-driver = NVIDIA 驱动只支持 CUDA { $major }.{ $minor }，而至少需要 12.0（驱动版本 525 及以上）
broken-driver = NVIDIA 驱动无法启动：{ $cause }
no-gpu =
    NVIDIA 驱动未发现 GPU{ $masked ->
        [yes] （已设置 CUDA_VISIBLE_DEVICES）
       *[other] {""}
    }
no-such-gpu =
    没有 GPU { $number }；驱动只发现了 { $last ->
        [0] GPU 0
       *[other] GPU 0 至 { $last }
    }
gpu-overflow = { $label } 的计数器溢出；请用 { $set-backend-cpu } 计算这道题
gpu-stalled = { $label } 结束了一次运行，却没有完成已领取的任务
gpu-impossible-sum = { $label } 给出了不可能的结果
gpu-twice = { $set-gpus } 中 GPU { $gpu } 出现了两次
old-gpu = { $label } 的计算能力是 { $major }.{ $minor }，而至少需要 { $limit }.0
gpu-unusable = { $label } 无法使用：{ $cause }
gpu-failed = { $label } 出现故障：{ $cause }
gpu-miscounts = { $label } 算出 N = { $size } 有 { $found } 个解，而正确答案是 { $known }
gpu-miscounts-part = { $label } 对 N = { $size } 的一部分算出 { $found }，而正确答案是 { $expected }
gpu-contradicted = { $label } 对其中一部分算出 { $found }，CPU 却算出 { $expected }；它此前的结果须经复核才可采信
gpu-has-watchdog = { $label } 限制了每次运行的时长（接有显示器的显卡通常如此），因此最多只能算到 N = { $limit }
gpu-too-small = { $label } 的共享内存不足

## Long counts

no-such-chunk = 没有第 { $chunk } 块，最后一块是第 { $last } 块
chunk-twice = 第 { $chunk } 块被请求了两次
bad-shard-count = 分片数必须在 1 到 { $limit } 之间
no-such-shard = 分片的范围是 1/{ $of } 到 { $of }/{ $of }
bad-shard = 应写成 I/K，例如 2/8 表示八份中的第二份
same-kernel = 有 { $chunks } 块的记录正是复核所用的计算内核算出的，若内核本身有错，复核也发现不了
journal-in-utf = { $name } 是 UTF-16 编码；请另存为 UTF-8 后再继续
not-a-file = { $name } 不是普通文件，不能用作日志
cannot-open = 无法打开 { $name }：{ $error }
journal-in-use = { $name } 正被另一个进程使用；每次运行应使用各自的日志。如果那个进程已随所在的机器宕机，请复制该文件，用副本继续
no-lock = 无法在此处锁定 { $name }；请勿让其他进程同时使用它
subtotal-too-large = { $subtotal } 太大，不可能是小计
new-record-conflicts = 记录冲突，第 { $chunk } 块在 { $place }是 { $old }，而 { $backend } 现在算出 { $subtotal }
rescued = 其中的记录已另存，如需继续，请把 { $set-journal } 改为这个文件：{ $name }
records-lost = 其他文件夹也无法写入，其中的记录已丢失
journal-gone = { $name } 被改动或删除，且无法恢复（{ $cause }）；{ $fate }
journal-restored = { $name } 被改动或删除；丢失的行已重新写入
journal-too-long = { $name } 不是日志，它超过了 { $limit } MB
second-puzzle = 从这里开始是另一道题的日志
too-much-damage = { $name } 中损坏的行超过了 { $limit } 行
later-journal = { $name } 是第 { $later } 版的日志，而此版本只能读取第 { $limit } 版；请使用更新的版本
empty-journal = { $name } 是空的
compressed = { $name } 是压缩文件，请先解压
not-a-journal = { $name } 不是日志，它的第一行不是“{ $title }”
torn-header = { $name } 的文件头不完整
other-puzzle = { $name } 是另一道题的日志（{ $difference }）
other-split = 它的划分方式是 { $found }，其中的块不能与 { $expected } 的块相加
other-size = N = { $found }，而不是 { $expected }
other-is-open = 那道题是空棋盘
other-queens = 固定的皇后不同
other-blocked = 禁用的格子不同
other-diagonals = 排除的斜线不同
damaged-header = 文件头已损坏；请从同一道题的另一份日志中复制这一行
unknown-header =
    此版本不支持这种{ $what ->
        [kind] 题目类型
        [size] 棋盘大小
       *[other] 划分方式
    }；请使用更新的版本
wrong-checksum = 校验和有误
unknown-shard = 没有这个分片
unknown-chunk = 没有这一块
impossible-subtotal = 小计的值不合理
not-a-record = 不是有效的记录
journal-line = { $file } 第 { $line } 行
damaged = { $place }已损坏（{ $reason }），已忽略
and-more = { $shown } 等（另有 { $more } 个）
or-else = { $first }；或者 { $second }
chunks-missing = 共 { $chunks } 块，还缺 { $missing } 块（{ $list }）；请用 { $set-journal } 继续计数
shards-missing = 共 { $chunks } 块，还缺 { $missing } 块；请完成 { $set-shard } { $list }
quicker-search = 日志、分片和预估都是按整个棋盘分块进行的；可用的格子这么少，直接计数可能快得多
nothing-to-audit = 没有可复核的记录
audit-blind-spot = 本次只覆盖了 { $covered }% 的记录：若只有一条记录有误，漏检的概率是 { $missed }%；有误的记录达到 { $wrong } 条，才有 95% 的把握发现。加 { $set-all } 可复核全部记录。
no-journal = 没有给出日志
damaged-in-all = 共有 { $lines } 行损坏
records-conflict = 记录冲突，第 { $chunk } 块在 { $place }是 { $subtotal }，在 { $other_place }却是 { $other }；用 audit 可以查出哪一条有误
