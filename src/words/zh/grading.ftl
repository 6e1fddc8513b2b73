## Grading

grade-verdict =
    { $verdict ->
        [passed] 通过
        [wrong] 答案错误
        [other_question] 答非所问
        [unreadable] 无法识别
        [not_run] 未运行
        [build_failed] 编译失败
        [crashed] 运行出错
        [timed_out] 超时
        [out_of_memory] 内存超限
        [too_much_output] 输出超限
       *[other] 遗留子进程
    }
grade-heading =
    { $column ->
        [name] 文件
        [verdict] 结果
        [size] 出错的最小 N
        [takes] N 的来源
        [answers] 输出内容
        [seconds] 用时（秒）
       *[other] 原因
    }
grade-summary = 共 { $all } 份，通过 { $passed } 份。
either-cause = { $first }；或者{ $second }
short-cause =
    { $is_unsure ->
        [yes] 可能是：
       *[other] {""}
    }{ $titles }{ $more ->
        [0] {""}
       *[other] ；另有 { $more } 种可能
    }
bad-sizes = { $set-sizes } 应包含 1 到 { $limit } 个 N；检查棋盘时不能重复
size-not-gradable = 按所给的 { $set-expect }，{ $set-sizes } 只能在 1 到 { $limit } 之间，不能是 { $size }
command-needs-file = { $set-command } 中必须有代表文件的 { $braces }
no-submissions = 没有可批改的文件
too-many-submissions = 文件超过了 { $limit } 个
run-needed = 这是程序而不是输出；请加上 { $set-run }
cannot-start = 无法启动：{ $error }
make-scratch = 准备临时文件夹
ran-past = 运行超过了 { $seconds } 秒
used-memory = 所需内存超过了 { $limit } MiB
flooded = 输出超过了 { $limit } MiB
left-children = 它启动的进程没有结束，已被终止
ended-by-signal =
    { $signal ->
        [11] 段错误
        [6] 异常中止
        [8] 除以零
       *[other] 被信号 { $signal } 终止
    }
ended-with-status = 退出码 { $status }
ended = { $ending }：{ $quote }
no-count-for = 不正确：没有给出 N = { $size } 的解数。
too-many-counts = { $set-sizes } 只要求 { $wanted } 个解数，输出的数字却更多
no-count-found = 没有找到解数，只有 `{ $text }` 之类的文字
size-not-asked = 这个棋盘有 { $rows } 行，不在 { $set-sizes } 之中
not-a-plain-file = 它不是普通文件
grade-takes =
    { $takes ->
        [stdin] 标准输入
        [cases] 先给组数
        [until-end] 多组输入
        [argument] 命令行参数
        [fixed] 固定
       *[other] 函数参数
    }
grade-answers =
    { $answers ->
        [all] 所有解
        [count] 解数
        [one] 一个解
        [first-three] 前三个解
       *[other] 前几个解
    }
needs-run =
    { $option ->
        [takes] { $set-takes }
        [task] { $set-task }
       *[other] { $set-command }
    } 需要与 { $set-run } 同时使用，否则不会运行任何程序
task-sets-all = { $set-task } 自带测试数据，不能与 { $set-sizes } 或 { $set-takes } 同时使用
command-has-no-driver = 函数由 Bezzel 自带的测试代码调用，不能通过 { $set-command } 运行
no-sandbox = 本系统没有可用的沙箱，程序将以你本人的权限运行；如果信任这些程序，请加上 { $set-no_sandbox }
ask-to-run = 本系统没有可用的沙箱：程序可以读取、修改、删除你的文件，也可以联网。仍要运行吗？[y/N]
not-one-program = 它不是单独的一个 C、C++、Java、Python、JavaScript 或 Rust 程序
link-leads-out = 它是指向文件夹以外的链接
unknown-language = 它不是 C、C++、Java、Python、JavaScript、Rust 程序或可执行文件；请用 { $set-command } 指定运行方式
not-installed = 本机没有安装 { $program }，或者它只是占位程序；安装后才能批改 { $language } 作业
toolchain-broken = 本机的 { $language } 编译器连空程序也无法编译（{ $why }）；请修复后重新批改
module-missing = 模块 { $module } 未安装，或装在了程序访问不到的位置
no-main = 没有哪个类含有 `main` 方法
no-function = 没有找到函数 `{ $function }`
lacks-return = 结束于第 { $line } 行的函数缺少 `return`，开启优化后可能崩溃
is-python2 = 按 Python 2 运行
fixed-at = N 固定为 { $sizes }
too-slow-for = 运行较慢，未测试 N = { $size } 及以上
arrays-end-at-nine = 数组长度为 10，只能处理到 N = 9
prints-nothing = 不正确：程序没有任何输出。
declines = 程序不接受 N = { $sizes }
ran-past-after =
    { $why }{ $is_slow ->
        [yes] ，只是太慢，未必有错：N = { $size } 用了 { $seconds } 秒
       *[other] ，而 N = { $size } 只用了 { $seconds } 秒，很可能陷入了死循环
    }
too-slow-for-task = 在本题规模较大的测试数据上{ $why }，速度太慢：评测时限是 { $seconds } 秒
slow-for-task = 最慢的一组数据在本机用了 { $took } 秒，而评测时限是 { $seconds } 秒
after-another = { $why }单独运行时是对的，在同一次运行中紧跟 N = { $size } 之后才出错。
answers-another =
    它正确地给出了{ $answers ->
        [all] 所有解
        [count] 解数
        [one] 一个解
       *[other] 前几个解和解数
    }，用 { $set-expect-any } 即可通过
not-so-many-boards =
    不正确：应输出 N = { $size } 的 { $wanted } 个解，实际{ $boards ->
        [0] 没有棋盘
       *[other] 有 { $boards } 个棋盘
    }。
line-differs =
    不正确：输出的第 { $line } 行{ $is_missing ->
        [yes] 应为 `{ $wanted }`，实际没有这一行
       *[other] { $is_extra ->
            [yes] `{ $came }` 是多余的
           *[other] 是 `{ $came }`，应为 `{ $wanted }`
        }
    }。
grade-stopped = 已中止：共 { $all } 份，批改了 { $graded } 份。
grade-unrun = 有 { $count } 份无法在本机运行，不能据此判断对错。

## Evidence of a failure

failing-input = 出错的最小输入：
failing-argument = 出错的最小命令行参数：{ $size }
failing-calls = 出错的最小调用：n = { $sizes }
expected = 预期结果：{ $what }
expected-answer =
    N = { $size } 时，{ $answers ->
        [count] 解数为 { $solutions }
       *[other] { $solutions ->
            [0] 没有解
            [1] 给出唯一的解
           *[other] { $answers ->
                [all] 给出全部 { $solutions } 个解
                [one] 给出任意一个解
               *[other] 给出前 { $first } 个解和解数 { $solutions }
            }
        }
    }
came =
    { $is_empty ->
        [yes] 程序没有给出任何结果。
       *[other] 实际{ $is_call ->
            [yes] 返回
           *[other] 输出
        }：
    }
drawn-invalid = 它给出的第 { $number } 个棋盘不是解。{ $why }
drawn-missing = 它漏掉了这个解：
drawn-repeated = 它重复给出了这个解：
drawn-for-count =
    { $has_solution ->
        [yes] { $found_none ->
            [yes] 它漏掉了所有的解，比如下面这个：
           *[other] 下面是其中一个解，可以对照它手动跟踪程序：
        }
       *[other] 这个棋盘上放不下这些皇后：
    }

## Help: grade

help-grade = 批改全班的输出文件或程序，汇总成一张表
help-grade-paths = 文件或文件夹；单独一个 - 表示标准输入
help-grade-command = 运行一份作业的 shell 命令，其中 {"{}"} 代表文件，{"{n}"} 代表 N
help-grade-time-limit = 每次运行的时间限制
help-grade-format = 表格的输出格式（默认：table，或按 --output 的扩展名）
help-grade-format-table = 对齐的表格，便于阅读
help-grade-format-csv = 供电子表格使用
help-grade-format-jsonl = 每行一个 JSON 对象
help-grade-base = 行号和列号从几开始（默认：根据文件判断）
help-grade-by = 一串数字是按行给出列号，还是按列给出行号
help-flag-expect = 程序应输出什么
help-flag-expect-all = 所有解，不重不漏
help-flag-expect-ordered = 所有解，不重不漏，并按字典序排列
help-flag-expect-one = 任意一个解
help-flag-expect-count = 解的个数
help-flag-expect-any = 以上任何一种，或前几个解加上解的个数
help-flag-sizes = 要测试的 N，如 8、1..8 或 4,6,8（默认：程序为 1..10，输出文件为 8）
help-flag-takes = 规定程序获得 N 的方式（默认：通过试运行判断）
help-flag-takes-stdin = 从标准输入读一个 N
help-flag-takes-cases = 先读组数，再读每组的 N
help-flag-takes-until-end = 不断读入 N，直到读到 0 或输入结束
help-flag-takes-argument = 命令行参数
help-flag-takes-fixed = 直接写在源代码中
help-flag-takes-function = LeetCode 的 solveNQueens 或 totalNQueens 函数
help-flag-task = 用在线评测题目的输入来评判，输出必须完全一致
help-flag-no-sandbox = 不用沙箱，以你本人的权限运行程序
help-flag-memory-limit = 每次运行的内存限制
help-grade-run = 文件是程序：在沙箱中逐个编译并运行
help-grade-output = 把表格写入这个文件
help-grade-notes =
    示例：
      bezzel grade outputs/                                    每个文件都有全部 92 个解吗？
      bezzel grade class/ --run --expect any                   逐个编译，并测试每个 N
      bezzel grade class/ --run --output grades.csv --feedback pages/
      bezzel grade class/ --run --command 'ruby {"{}"}'            其他语言

    退出码：0 全部通过，1 有作业未通过，2 用法有误，3 中途停止。
