## Help: headings

help-heading-usage = 用法
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-long = 大规模计数
help-heading-answers = 求解
help-heading-teaching = 教学
help-heading-research = 研究
help-heading-setup = 安装与配置
help-heading-name = 名称
help-heading-description = 说明
help-default = （默认：{ $value }）
help-choices = ；可选值：{ $choices }

## Help: flags that several commands take

help-flag-help = 显示帮助；--help 比 -h 更详细
help-bezzel-version = 显示版本号
help-flag-backend = 用哪个后端计数
help-flag-backend-auto = 按题目和本机情况自动选择最快的后端
help-flag-backend-avx2 = 位并行的黑白格分解，用于支持 AVX2 的 x86-64
help-flag-backend-avx512 = 位并行的黑白格分解，用于支持 AVX-512 的 x86-64
help-flag-backend-cpu = 本机 CPU 上最快的后端
help-flag-backend-cuda = NVIDIA GPU
help-flag-backend-neon = 位并行的黑白格分解，用于 64 位 Arm
help-flag-backend-portable = 位并行的黑白格分解，任何 CPU 都能用
help-flag-backend-reference = 单线程的朴素回溯，用作对照标准
help-flag-backend-scalar = 最朴素的黑白格分解，计算内核独立于其他后端
help-flag-base = 行号和列号从几开始
help-flag-base-0 = 从 0 开始
help-flag-base-1 = 从 1 开始
help-flag-block = 禁止在第 R 行第 C 列放皇后（可多次使用）
help-flag-board = 从棋盘文件（Q 为固定的皇后，. 为可放的格子，* # x 为禁用的格子）或 CSPLib 文件读入题目；- 表示标准输入
help-flag-by = 按行给出列号，还是按列给出行号
help-flag-by-columns = 每列皇后的行号
help-flag-by-rows = 每行皇后的列号
help-flag-diagonals = 只取 CSPLib 文件中前 M 条排除的斜线
help-flag-encoding = 文件的编码，如 gbk 或 utf-16le（默认：自动识别）
help-flag-format = 每个棋盘的输出格式
help-flag-format-board = 带棋子和行列号的图形，便于阅读
help-flag-format-fen = 国际象棋 FEN 记法的棋子位置：1Q2/3Q/Q3/2Q1
help-flag-format-grid = 每行形如 .Q..，棋盘之间空一行
help-flag-format-json = 一个 JSON 数组，每个棋盘是一组字符串，同 LeetCode（力扣）第 51 题
help-flag-format-jsonl = 每行一个 JSON 对象，含 n、base 和 columns
help-flag-format-line = 每行皇后的列号：2 4 1 3
help-flag-format-matrix = 每行形如 0 1 0 0，棋盘之间空一行
help-flag-format-pairs = 每个皇后的行列坐标：(1,2) (2,4) (3,1) (4,3)
help-flag-format-squares = 国际象棋坐标，最下面是第 1 横线：b4 d3 a2 c1
help-flag-format-stars = 每行形如 *q**，每个棋盘前有 i = 0 这样的标题
help-flag-format-svg = 图片：一个棋盘，或排成一页的多个棋盘
help-flag-free-mark = 棋盘文件中表示可放格子的符号；除皇后外，其余符号都表示禁用
help-flag-gpus = 使用哪些 NVIDIA GPU，从 0 开始编号，如 0,2
help-flag-limit = 最多输出 K 个棋盘
help-flag-numbers = 一行纯数字表示什么（默认：根据文件判断）
help-flag-numbers-grid = 棋盘的一行
help-flag-numbers-lists = 一个棋盘
help-flag-numbers-pairs = 一个皇后
help-flag-partial = 允许棋盘上的皇后少于 N 个
help-flag-queen = 在第 R 行第 C 列固定一个皇后（可多次使用）
help-flag-queen-mark = 棋盘中表示皇后的符号（默认：Q 或棋子图案，否则取两种符号中较少的一种）
help-flag-seed = 随机种子，用于重现结果
help-flag-size = 每个棋盘的行数（默认：根据文件判断）
help-flag-skip = 跳过前 K 个棋盘
help-flag-symmetry-half-turn = 旋转 180 度
help-flag-symmetry-quarter-turn = 旋转 90 度
help-flag-threads = 线程数（默认：使用所有核心）
help-flag-up-to-symmetry = 旋转或翻转后相同的解只算一个（仅限空棋盘）

## Help: bezzel

help-bezzel = N 皇后问题：在 N×N 的棋盘上放 N 个皇后，使它们互不攻击
help-bezzel-quiet = 只输出答案和错误，不显示进度和提示
help-bezzel-lang = 帮助、评判、提示和错误信息的语言；也可用环境变量 BEZZEL_LANG 设置
help-bezzel-lang-en = 英语（English）
help-bezzel-lang-zh = 简体中文
help-bezzel-notes =
    示例：
      bezzel count 8                      92
      bezzel count 4..16                  每个 N 一行
      bezzel list 6 --format board        画出所有解
      bezzel solve 8 --queen 3,3          求一个在指定格子上有皇后的解
      bezzel trace 4                      逐步演示搜索过程
    {"  ."}/queens | bezzel check - --all     检查你的程序输出是否正确
      bezzel count 28 --forecast          预估计数需要多久

    退出码：0 完成，1 无解或检查未通过，2 用法或输入有误，3 得出答案前中止。

## Help: count

help-count = 统计解的个数
help-count-sizes = 棋盘大小，0 到 32；也可写成范围，如 4..8（含两端）
help-count-base = --queen 和 --block 中的行号和列号从几开始
help-count-symmetry = 只统计按此角度旋转后不变的解（仅限空棋盘）
help-count-per-square = 对每个格子，统计在该格有皇后的解的个数
help-count-format = --per-square 结果的输出格式
help-count-format-text = 棋盘每行输出一行，数字之间用制表符分隔
help-count-format-svg = 热力图
help-count-json = 每个 N 输出一个 JSON 对象，含 n、count、backend 和 seconds
help-count-journal = 把已完成的部分记入日志 FILE，下次从中断处继续
help-count-shard = 只计算 K 个分片中的第 I 个，输出 I/K、制表符和小计
help-count-forecast = 不实际计数，只抽样计时，预估用时和解的个数
help-count-time-limit = 抽样的时长；时间越长，预估的范围越窄
help-count-notes =
    示例：
      bezzel count 8                                      92
      bezzel count 8 --up-to-symmetry                     12
      bezzel count 4..8 10                                每行依次是 N、制表符、解的个数
      bezzel count 8 --queen 1,1 --block 2,5              固定一个皇后，并禁用一个格子
      bezzel count 12 --per-square -f svg > heat.svg      每个格子被多少个解用到
      bezzel count 20 --symmetry quarter-turn             旋转 90 度后不变的解
      bezzel count 24 --forecast                          预估需要多久
      bezzel count 29 --forecast --time-limit 300         同上，但抽样五分钟
      bezzel count 24 --journal 24.journal                可随时中断，再次运行即可继续
      bezzel count 24 --shard 3/8 --journal 24-3.journal  只算八分之一，之后用 bezzel merge 合并

## Help: solve

help-solve = 求一个解，或证明无解
help-solve-size = 棋盘的行数，最多十亿
help-solve-first = 求字典序最小的解
help-solve-random = 随机求一个解（要均匀随机请用 sample）；给出 --seed 时自动启用
help-solve-time-limit = 搜索超过此时长就放弃，退出码为 3
help-solve-format = 棋盘的输出格式
help-solve-format-dimacs = 不求解，把题目输出为 CNF
help-solve-notes =
    示例：
      bezzel solve 1000                          用公式直接构造一个解
      bezzel solve 8 --queen 3,3 --queen 6,4     补全棋盘
      bezzel solve 30 --first                    字典序最小的解
      bezzel solve 1000000 --random --seed 7     随机的解，每次运行都相同
      bezzel solve --board puzzle.txt -f dimacs  导出题目，供 SAT 求解器使用

    退出码：0 有解，1 无解，2 用法或输入有误，3 已放弃。

## Help: show

help-show = 画出文件中的棋盘，或转换其格式
help-show-file = 用常见写法表示的棋盘，或一道题目；- 表示标准输入
help-show-base = 行号和列号从几开始（默认：根据文件判断）
help-show-by = 一串数字是按行给出列号，还是按列给出行号
help-show-to-base = 输出的行号和列号从几开始（默认：同 --base，否则为 1）
help-show-to-base-0 = 从 0 开始
help-show-to-base-1 = 从 1 开始
help-show-to-by = 输出按行还是按列给出（默认：同 --by）
help-show-to-by-rows = 每行皇后的列号
help-show-to-by-columns = 每列皇后的行号
help-show-notes =
    示例：
      echo 2 4 1 3 | bezzel show -                     画出棋盘，并标出互相攻击的皇后
      bezzel show out.txt --format svg > boards.svg    一个棋盘，或排成一页的多个棋盘
      bezzel show out.txt --format line --to-base 0    转换格式
      bezzel show --board puzzle.txt                   画出题目，包括禁用的格子
      bezzel show out.txt --board puzzle.txt           在这道题的棋盘上画出皇后

## Help: trace

help-trace = 逐步演示回溯搜索
help-trace-size = 棋盘的行数，0 到 32
help-trace-method = 用哪种方法判断格子能不能放
help-trace-method-marks = 标记法：用标记表记下受攻击的格子，撤回皇后时恢复备份
help-trace-method-array = 数组法：用一维数组记下每行的列号，与上方的皇后逐个比较
help-trace-method-bits = 位运算法：用三个掩码，只尝试能放的格子
help-trace-method-forward = 前向检查：记下每行还能放的格子，一旦某行无处可放就回溯
help-trace-method-mrv = 最少剩余值优先：在前向检查的基础上，先填可放格子最少的行
help-trace-first = 找到第一个解就停止
help-trace-format = 输出格式
help-trace-format-text = 带缩进的文字说明
help-trace-format-jsonl = 每步一个 JSON 对象
help-trace-format-svg = 搜索树的图片
help-trace-summary = 只输出统计数字
help-trace-json = 输出 JSON：与 --summary 连用时只有一个对象，否则每步一个
help-trace-skip = 跳过前 K 步
help-trace-limit = 最多输出 K 步
help-trace-depth = 只画皇后不超过 D 个的局面
help-trace-branch = 只画前几个皇后位于这些列的子树，如 2,4
help-trace-compare = 用表格对比各方法的统计数字
help-trace-code = 输出该方法的完整程序；不指定语言时，输出实际运行的 Rust 代码
help-trace-code-cpp = C++11
help-trace-code-python = Python 3
help-trace-code-java = Java 8
help-trace-code-rust = Rust
help-trace-notes =
    示例：
      bezzel trace 4                              用文字说明每一步
      bezzel trace 4 --method marks --lang zh     标记法，并显示标记表
      bezzel trace 8 --first --summary            找到第一个解所需的工作量
      bezzel trace 4 --format svg > tree.svg      搜索树
      bezzel trace 4 --queen 1,1                  为什么不能放在角上
      bezzel trace 8 --compare                    各方法的工作量
      bezzel trace --method mrv --code=cpp        完整的程序

## Help: climb

help-climb = 逐步演示局部搜索
help-climb-size = 棋盘的行数，最多 1000；min-conflicts 最多一千万
help-climb-method = 如何选择下一步
help-climb-method-hill = 爬山法：在所有走法中选最好的
help-climb-method-min-conflicts = 最小冲突法：随机选一个受攻击的皇后，移到本行冲突最少的格子
help-climb-method-anneal = 模拟退火：随机尝试，接受较差走法的概率逐渐降低
help-climb-method-genetic = 遗传算法：对种群中较优的棋盘做交叉和变异
help-climb-start = 初始时每行皇后的列号，如 "1 3 5 2 4"（默认：随机；min-conflicts 用贪心）
help-climb-sideways = 允许爬山法连续做 K 次侧向移动，即 h 不变的走法
help-climb-restarts = 卡住时换一个棋盘重启，最多 K 次
help-climb-steps = 从每个初始棋盘出发最多走多少步（默认：hill 不限，anneal 为 100 N²，其余为 1000）
help-climb-temperature = 退火的初始温度，最终降到它的十分之一（默认：1）
help-climb-population = 每一代的棋盘个数（默认：100）
help-climb-mutation = 子代发生变异（随机移动一个皇后）的概率（默认：0.1）
help-climb-runs = 运行 K 次，只输出结果的统计
help-climb-summary = 只输出最后一步
help-climb-format = 输出格式
help-climb-format-text = 每步一句说明，附 h 值表
help-climb-format-jsonl = 每步一个 JSON 对象
help-climb-json = 输出 JSON：与 --runs 连用时只有一个对象，否则每步一个
help-climb-notes =
    示例：
      bezzel climb 8 --seed 1                          爬山法，每步显示 h 值表
      bezzel climb 8 --sideways 100 --runs 1000        统计成功率
      bezzel climb --start '1 1 1 1' --method anneal   从指定的棋盘开始
      bezzel climb 1000000 --method min-conflicts      一百万个皇后

    退出码：0 找到解，1 卡住，2 用法有误。

## Help: puzzle

help-puzzle = 出一道恰有一个解且没有多余条件的题
help-puzzle-size = 棋盘的行数，最多 20
help-puzzle-difficulty = 难度，按最难的一步所需的推理划分
help-puzzle-difficulty-easy = 简单：无需试探，总有某行或某列只剩一格可放
help-puzzle-difficulty-medium = 中等：要排除某些格子，因为皇后放在那里会让某行或某列无处可放
help-puzzle-difficulty-hard = 困难：要假设皇后放在某格，连推几步才能排除它
help-puzzle-limit = 出 K 道不同的题，最多 1000 道
help-puzzle-format = 输出格式
help-puzzle-format-grid = Q 是固定的皇后，# 是禁用的格子，. 是可放的格子，可供 --board 读取
help-puzzle-format-svg = 可用 A4 纸打印的练习卷，答案另起一页
help-puzzle-base = 练习卷上行号和列号的起始值
help-puzzle-notes =
    示例：
      bezzel puzzle 8 --difficulty easy                一道无需试探的题
      bezzel puzzle 8 | bezzel solve --board -         求一道题的答案
      bezzel puzzle 8 --limit 6 -f svg > sheet.svg     练习卷，用浏览器打开即可打印

## Help: check

help-check = 检查哪些棋盘正确，并指出错在哪里
help-check-file = 用常见写法表示的棋盘；- 表示标准输入
help-check-base = 行号和列号从几开始（默认：根据文件判断）
help-check-by = 一串数字是按行给出列号，还是按列给出行号
help-check-all = 要求文件包含所有解，不重不漏
help-check-ordered = 要求文件按字典序包含所有解，不重不漏
help-check-first = 要求文件恰好包含前 K 个解，并按字典序排列
help-check-count = 检查解的个数是否正确；与 --size 或 --board 连用，不需要文件
help-check-json = 输出一个 JSON 对象
help-check-notes =
    示例：
    {"  ."}/queens | bezzel check -             哪些棋盘正确？其余的错在哪里？
      bezzel check out.txt --all --size 8   所有解是否不重不漏？
      bezzel check out.txt --ordered        顺序也对吗？
      bezzel check out.txt --first 3        是不是前三个解？
      bezzel check out.txt --queen 3,3      每个棋盘都满足这道题的条件吗？
      bezzel check --size 8 --count 2113    解的个数对吗？如果不对，是哪种错误造成的？

    退出码：0 全部正确，1 答案有误，2 无法识别输入。

## Help: merge

help-merge = 合并一次计数的各份日志，得出总数
help-merge-journals = 同一道题的日志，顺序不限；- 表示标准输入
help-merge-json = 输出一个 JSON 对象，含 n 和 count；未完成时列出缺少的部分
help-merge-notes =
    示例：
      bezzel merge 24-*.journal
      bezzel merge 24.journal --up-to-symmetry

    退出码：0 完成，1 总数与已发表的结果不符，2 记录互相矛盾，3 有些块尚未完成。

## Help: audit

help-audit = 换用另一套代码，复核日志中的记录
help-audit-journals = 同一道题的日志，未算完的也可以；- 表示标准输入
help-audit-sample = 随机复核 K 条记录（默认：能很快完成就全部复核，否则尽量多抽，至少 10 条）
help-audit-seed = 重现之前某次复核的抽样（默认：重新抽样）
help-audit-all = 复核所有记录
help-audit-json = 输出一个 JSON 对象，列出复核过的块和不符之处
help-audit-notes =
    示例：
      bezzel audit 24-*.journal                 能很快完成就全部复核，否则抽样
      bezzel audit 24-*.journal --sample 100 --seed 7
      bezzel audit 27-*.journal --backend cpu   比 scalar 快，适合复核 GPU 算出的记录
      bezzel audit 18.journal --all

    这里的 auto 后端指 scalar；对 scalar 算出的记录则改用 cpu。
    有记录出错，或总数与已发表的结果不符时，退出码为 1。

## Help: selftest

help-selftest = 用已知结果检验本机能运行的每个后端
help-selftest-notes = 有任何结果出错时，退出码为 1。

## Help: web

help-web = 生成可离线使用的网页，并用浏览器打开
help-web-output = 把网页写入这个文件；- 表示标准输出
help-web-no-open = 不打开浏览器
help-web-notes =
    默认写入当前文件夹的 bezzel.html。如果已有同名的其他文件，不会覆盖，而是在文件名后加上编号。

    示例：
      bezzel web
      bezzel web --output queens.html --no-open     生成一个文件，发给全班

## Help: completions

help-completions = 输出 shell 的自动补全脚本
help-completions-shell = shell 的种类
help-completions-notes =
    示例：
      bezzel completions bash > ~/.local/share/bash-completion/completions/bezzel

## Help: man

help-man = 输出 man 手册页
help-man-notes =
    示例：
      bezzel man | man -l -
      bezzel man > ~/.local/share/man/man1/bezzel.1
