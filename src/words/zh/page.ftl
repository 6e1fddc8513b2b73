## The page

page-title = Bezzel：N 皇后问题
page-subtitle = N 皇后问题
page-learn = 学习
page-play = 试玩
page-check = 检查
page-other-language = English
page-theme = 切换浅色或深色主题
page-help = 帮助与设置
page-copy-link = 复制当前状态的链接
page-copied = 已复制
page-copied-locally = 已复制。此链接只能在这台电脑上打开；要分享给别人，请先把本页放到网站上。
page-copy-by-hand = 请复制此链接：{ $address }
page-close = 关闭
page-cancel = 取消
page-cancelled = 已取消。
page-working = 正在计算……
page-about = 在 N×N 的棋盘上放 N 个皇后，使任意两个都不在同一行、同一列或同一条斜线上。格子用 (行, 列) 表示，从左上角数起。所有计算都在本机完成，不会上传任何内容。
page-count-from = 行号和列号的起始值
page-space = 空格
page-key-play = 播放或暂停
page-key-step = 后退或前进一步，按住 Shift 为十步；也可用翻页笔
page-key-solution = 上一个解或下一个解
page-key-ends = 第一步或最后一步
page-key-speed = 减速或加速
page-key-cancel = 取消耗时的计算
page-key-move = 在棋盘上移动
page-key-place = 放置皇后，或禁用该格（也可单击右键）
page-key-hint = 提示或撤销（也可按 Ctrl+Z）
page-size = 棋盘大小
page-smaller = 缩小棋盘
page-larger = 增大棋盘
page-board = 棋盘
page-show-attacks = 攻击范围
page-save-board = 将棋盘保存为 SVG
page-bad-size = “{ $text }”不是有效的棋盘大小，请输入 1 到 { $most } 的整数。
page-bad-view = 链接中的页面“{ $name }”不存在。
page-bad-field = 已忽略链接中的 { $key }=“{ $text }”，该值应为{ $expected }。
page-unknown-field = 已忽略链接中无法识别的字段“{ $key }”。
page-one-of = {" "}{ $options } 之一
page-fault = 出错了，请尝试刷新页面。原因：{ $reason }
page-climb = 局部搜索
page-learn-and-climb = “学习”和“局部搜索”
page-from-to = {" "}{ $least } 到 { $most } 的整数
page-from = 不小于 { $least } 且不超过 15 位的整数

## The page: Learn

page-method = 方法
page-marks = 标记法
page-array = 数组法
page-bits = 位运算法
page-ideas =
    { $method ->
        [marks] 用标记表记下受攻击的格子。
        [array] 与上方的每个皇后逐一比较。
        [bits] 只尝试三个掩码留下的格子。
        [forward] 任何一行无处可放就回溯。
       *[other] 先填可放格子最少的行。
    }
page-code = 代码
page-state = 变量
page-stack = 调用栈
page-stack-note = × 受攻击　↩ 已试过
page-tree = 搜索树
page-now = 当前
page-dead-end = 死路
page-solution = 解
page-folded = 已搜完，折叠
page-enlarge = 放大搜索树
page-save-tree = 将搜索树保存为 SVG
page-begin = 按 ▶︎ 播放，或按 › 单步执行。
page-no-copy = 本层暂无备份
page-start = 开始
page-row = 第 { $row } 行
page-full = 已放满
page-tried = 已试过并撤回
page-go-to-board = 回到局面 { $columns }
page-low-bit-left = 最低位在最左边，与棋盘的列对应。
page-shown-from-one = 此处从 1 数起，代码中从 0 数起。
page-first = 第一步（Home）
page-previous-solution = 上一个解（P）
page-back = 后退一步（←）
page-run = 播放（空格）
page-pause = 暂停（空格）
page-forward = 前进一步（→）
page-next-solution = 下一个解（N）
page-last = 最后一步（End）
page-scrub = 搜索进度
page-step = 步骤
page-speed = 速度
page-per-second = { $steps } 步/秒
page-seeking = 正在搜索：已执行 { $steps } 步
page-finished =
    搜索结束，{ $solutions ->
        [0] 无解
       *[other] 共 { $solutions } 个解
    }。
page-bad-step = “{ $text }”不是有效的步数，请输入正整数。
page-past-the-end = 链接中的步数超出了范围，已跳到最后一步（第 { $last } 步）。
page-other-place = 这种方法不会经过刚才的局面，所以显示的是另一个局面。换回原来的方法即可回到刚才那一步。
page-go-to-start = 回到起点
page-rule = 任意两个皇后不能同行、同列或同斜线。
page-forward-checking = 前向检查
page-mrv = 最少剩余值
page-more-methods = 更多方法及对比
page-compare = 对比
page-compare-title = 各方法的工作量（N = { $size }）
page-whole-search = 完整搜索
page-to-first = 到第一个解为止
page-compare-note =
    短横线表示该方法没有这类操作。{ $cut ->
        [yes] 带 + 的方法在两千万步后被中止。
       *[other] {""}
    }
page-syntax = 代码语言
page-copy = 复制
page-select-by-hand = 浏览器不允许本页写入剪贴板，请选中代码后手动复制。
page-drop-puzzle = 改用空棋盘
page-no-attacker = 没有皇后攻击此格
page-nth-queen = 第 { $depth } 个

## The page: Play

page-tool = 点击格子时
page-queen-tool = 放皇后
page-block-tool = 禁用格子
page-show-shares = 各格解数
page-queens-placed = 已放皇后
page-completions = 剩余解数
page-count = 开始计数
page-hint = 提示
page-undo = 撤销
page-clear = 清空
page-square-kinds =
    { $kind ->
        [given] 题目给定的皇后
        [queen] 皇后
        [blocked] 题目禁用的格子
        [marked] 你禁用的格子
        [attacked] 受攻击
       *[other] 空
    }
page-square-list = {" "}1.1 到 { $size }.{ $size } 之间互不相同的格子，以逗号分隔
page-invitation = 放置 { $size } 个皇后，使任意两个都不在同一行、同一列或同一条斜线上。点任意格子开始。
page-to-go = 目前没有冲突，还差 { $rows } 个皇后。
page-solved = 成功！每行都有一个皇后，且互不攻击。
page-clash =
    { $a } 和 { $b } 的皇后互相攻击{ $pairs ->
        [1] {""}
       *[other] （共 { $pairs } 对冲突）
    }。
page-dead-position = 虽然没有冲突，但这个局面已经无解。可以撤销，或查看提示。
page-hopeless =
    { $blocked ->
        [yes] 这道题无解，点“提示”可查看原因。
       *[other] 这个大小的棋盘无解。
    }
page-try-here = 试试 { $square }：从这里可以得到一个解。
page-try-because = 试试 { $square }：{ $why }。
page-stuck =
    { $mendable ->
        [yes] 这样无法完成
       *[other] 无解
    }：{ $why }。
page-take-back =
    请撤回 { $squares } { $more ->
        [yes] 等被框出
       *[other] {""}
    }的皇后。
page-unblock =
    请取消禁用 { $squares }{ $more ->
        [yes] {" "}等被框出的格子
       *[other] {""}
    }。
page-shares-note = 格中的数字表示在该处放皇后之后还剩多少个解。
page-solutions = 所有解
page-every-one = 全部
page-one-of-each = 本质不同的解
page-previous-page = 上一页
page-next-page = 下一页
page-first-on-page = 本页第一个解的序号
page-bad-solution =
    没有序号为“{ $text }”的解，请输入{ $total ->
        [0] 正整数
       *[other] {" "}1 到 { $total } 的整数
    }。
page-open-note = N = { $size } 的全部解，按搜索找到的顺序排列。
page-completions-note = 符合当前局面的解。
page-classes-note =
    旋转或翻转后相同的解算作一类。{ $open ->
        [yes] {""}
       *[other] 这里列出的是空棋盘的解，与当前局面无关。
    }
page-no-solutions = 没有可显示的解。
page-class-size = 含 { $boards } 个解
page-family = 经旋转和翻转，共得到 { $boards } 个不同的解：
page-chosen = 第 { $number } 个解：{ $columns }。点击任意格子可返回自己的局面。
page-challenge =
    题目：让每行都有一个皇后，且互不攻击。{ $queens ->
        [yes] 蓝色皇后不能移动。
       *[other] {""}
    }{ $blocked ->
        [yes] 带横杠的格子不能放皇后。
       *[other] {""}
    }
page-part-of-puzzle = { $square } 是题目的一部分，不能改动。
page-set-puzzle = 出题并复制链接
page-edit-puzzle = 修改题目
page-new-puzzle = 来一道新题
page-puzzle-size = 新题的棋盘大小
page-difficulty = 难度：简单题无需试探，中等题要多想一步，困难题要连推几步
page-easy = 简单
page-medium = 中等
page-hard = 困难
page-other-difficulty = N = { $size } 没有难度为“{ $wanted }”的题，这道题的难度是“{ $given }”。
page-watch = 观看搜索过程
page-reveal =
    { $revealed ->
        [yes] 隐藏
       *[other] 显示解
    }
page-concealed-note = 先自己试试，需要时再点开。
page-those-that-fit = 符合当前局面

## The page: Check

page-your-output = 程序的输出
page-open-file = 打开文件…
page-verdict = 检查结果
page-paste = 粘贴到这里，或拖入文件。
page-paste-count = 解的个数，例如 92。
page-held = 文本太长，无法在此编辑。全文都会检查，这里从第 { $line } 行起显示一部分；按 Delete 可清空。
page-too-long = 本页最多检查 { $megabytes } MB 的文本，更大的文件请使用命令 bezzel check FILE
page-not-text = “{ $name }”不是纯文本文件。请先打开它，再把程序的输出复制过来。
page-goal = 输出应当是
page-goal-each = 若干个正确的解
page-goal-partial = 没有冲突的局面（可以不放满）
page-goal-all = 全部解，不重不漏
page-goal-ordered = 全部解，且按字典序排列
page-goal-count = 解的个数
page-reading-options = 读取方式
page-automatic = 自动识别
page-numbers-from = 编号起始值
page-list-gives = 数列的含义
page-by-rows = 每行皇后的列号
page-by-columns = 每列皇后的行号
page-queen-mark = 皇后的符号
page-number-rows = 每行数字是
page-as-lists = 一个棋盘
page-as-pairs = 一个皇后的坐标
page-as-grid = 棋盘的一行
page-examples = 示例：
page-example-names =
    { $name ->
        [right] 正确
        [grid] 字符棋盘
        [bug] 有错
       *[other] 解的个数
    }
page-check-invitation = 粘贴程序的输出，或选择一个示例。
page-notations-taken = 支持数列（如 2 4 1 3）、字符棋盘（如 .Q..）、0/1 矩阵、(行, 列) 坐标、JSON、国际象棋坐标和 FEN。标题和总数会自动跳过。文本不会离开本机。
page-need-size = 请填写棋盘大小（1 到 { $most }）。
page-need-count = 请输入解的个数，例如 92。
page-bad-check-size = “{ $text }”不是有效的棋盘大小，请输入正整数或留空。
page-bad-mark = 皇后的符号只能是一个字符。
page-unreadable =
    无法判定：{ $line ->
        [0] 这段输出目前无法检查
       *[other] 第 { $line } 行无法识别或有歧义
    }，原因如下。
page-flag-field =
    { $chosen ->
        [yes] “{ $field }：{ $choice }”
       *[other] “{ $field }”一栏
    }
page-groups =
    { $kind ->
        [invalid] 有错
        [missing] 遗漏
        [repeated] 重复
        [misplaced] 顺序不对
       *[other] 合法的棋盘
    }
page-board-at = 第 { $number } 个（输出第 { $line } 行）
page-same-as = 与第 { $number } 个（输出第 { $line } 行）相同。
page-belongs-after = 应排在第 { $number } 个（输出第 { $line } 行）之后。
page-belongs-first = 应排在最前面。
page-undrawn = { $size } × { $size }，未画出
page-show-more = 再显示 { $boards } 个
page-not-shown = 另有 { $boards } 个未显示。
page-check-again = 重新检查
page-check-list = 按“全部解”检查
page-which-size = { $count } 是解的个数吗？请选择棋盘大小。
page-count-needs-size = 这段输出只有解的个数，请选择棋盘大小。
page-or-board = 如果把它当作棋盘来读：
page-go-to-line = 跳到第 { $line } 行
page-what-to-paste = 请只粘贴程序输出的棋盘，例如 2 4 1 3 或 .Q..。如果程序报错退出，请先修正错误；如果 Java 输出了 [I@…，请改为输出 Arrays.toString(board)；从网页复制时，请复制文字而不是 HTML 源码。
page-first-board = 最早出错的棋盘（N = { $size }）
page-try-debug = 想找出是哪一行代码出了错，可以在命令行运行 `bezzel debug 源文件`。
page-is-source = 无法判定：这是源代码。

## The page: Climb

page-hill = 爬山法
page-min-conflicts = 最小冲突法
page-anneal = 模拟退火
page-genetic = 遗传算法
page-climb-ideas =
    { $method ->
        [hill] 每次走使 h 下降最多的一步，直到无法再降。
        [anneal] 随机试走：不使 h 增大的都接受，其余的以越来越小的概率接受。
        [genetic] 从一百个棋盘中挑选较好的进行交叉和变异，这里显示每一代中最好的一个。
       *[other] 随机选一个受攻击的皇后，移到该行冲突最少的格子。
    }
page-table-note = h 表示有多少对皇后互相攻击。格中的数是把该行皇后移到此处后的 h，最好的走法标为蓝色。拖动皇后可以设置初始棋盘。
page-show-table = 各走法的 h
page-new-start = 换个初始棋盘
page-seed = 种子
page-sideways = 侧向移动
page-restarts = 重启次数
page-run-many = 随机试 { $runs } 次
page-plot = h 随步数的变化
page-h-now =
    { $bred ->
        [yes] 已繁殖 { $moves } 代
       *[other] 已移动 { $moves } 次
    }，h = { $h }
page-temperature = 当前温度 T = { $temperature }（从 1 逐渐降到 0.1）。使 h 增加 d 的走法，被接受的概率是 exp(−d / T)。
page-parent = 父代 { $number }
page-child = 子代
page-strips-key = 各数字依次是每行皇后的列号。蓝色来自父代 1，绿色来自父代 2，红色是变异。
page-bad-number = 不能使用“{ $text }”，请输入 0 到 { $most } 的整数。
page-column-list = {" "}{ $size } 个 1 到 { $size } 的数，用逗号分隔
