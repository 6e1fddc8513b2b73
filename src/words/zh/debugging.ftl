## Debugging

program-is-right =
    程序正确，它给出了{ $answers ->
        [all] 所有解
        [count] 解数
        [one] 一个解
       *[other] 前几个解和解数
    }。
remark = 注：{ $text }。
edit-mends = 这样修改第 { $line } 行就对了：
proved-at =
    { $is_one ->
        [yes] 修改后，程序在它固定的 N = { $least } 下结果正确；无法测试其他的 N。
       *[other] 修改后，从 N = { $least } 到 { $most }，测试过的每个 N 都正确。
    }
proved-for-task = 修改后，程序通过了 { $task } 的全部测试。
still-overruns = 另外，第 { $line } 行有数组越界，只是在这里碰巧没有影响结果。
no-edit-found =
    尝试了 { $tried } 种小改动，都不能使程序正确。{ $lines ->
        [0] {""}
       *[other] 建议先检查 { $file } 中的这些行：
    }
no-patch =
    { $passed ->
        [yes] 程序正确，无需修改。
       *[other] 没有找到可行的修改。
    }
look-at =
    { $is_sure ->
        [yes] 请看 { $file } 的第 { $line } 行：
       *[other] 问题可能在 { $file } 的第 { $line } 行附近：
    }
edits-tried = 已尝试 { $tried } 种改动
wide-character =
    `{ $wide }` 是中文输入法打出的全角{ $name ->
        [semicolon] 分号
        [comma] 逗号
        [colon] 冒号
        [bracket] 括号
        [quote] 引号
        [space] 空格
       *[other] 字符
    }，编译器只认半角的 `{ $narrow }`
build-trouble =
    { $kind ->
        [missing] 这一行或上一行末尾少了 `{ $what }`
        [unclosed] 文件结束时还有花括号没有闭合
        [indent] 这一行的缩进和所在的代码块不一致
        [return] 函数可能执行到末尾却没有 `return`
        [name] 找不到 `{ $what }`：可能拼写有误，或者没有先声明
       *[other] 编译器无法理解这一行
    }
index-trouble = 数组只有 { $length } 个元素（下标从 0 开始），这里却用到了下标 { $index }
crash-trouble =
    { $kind ->
        [overrun] 数组下标越界
        [recursion] 函数无休止地调用自己
        [division] 除数为零
        [null] 使用了空指针或空值
        [unbound] 读取了尚未赋值的局部变量
        [name] 名称 `{ $what }` 未定义
        [input] 输入已经读完，程序还在继续读
        [type] 值的类型不适用于这个操作
        [endless] 这个循环永远不会结束
       *[other] 程序在这里崩溃
    }
slip-reason =
    { $slip ->
        [comparison] `{ $old }` 的比较条件不对，应为 `{ $new }`。
        [operator] `{ $old }` 用错了运算符，应为 `{ $new }`。
        [logic] `{ $old }` 的逻辑关系不对，应为 `{ $new }`。
        [equals] `=` 是赋值，`==` 才是比较，所以 `{ $old }` 应为 `{ $new }`。
        [value] `{ $old }` 的值不对，应为 `{ $new }`。
        [leave] `{ $old }` 跳转的位置不对，应为 `{ $new }`。
        [off_by_one] `{ $old }` 差了 1，应为 `{ $new }`。
        [offset] 行号减列号可能为负，而每条斜线都要有自己的下标，所以 `{ $old }` 应为 `{ $new }`。
        [name] `{ $old }` 用错了变量或数字，应为 `{ $new }`。
        [unlike] `{ $old }` 的下标和函数里其他地方不一致，应为 `{ $new }`。
        [extra] `{ $old }` 有多余的部分，只需 `{ $new }`。
        [swapped] `{ $old }` 的顺序写反了，应为 `{ $new }`。
        [grouping] `{ $old }` 的运算顺序不对，应为 `{ $new }`。
        [negated] `{ $old }` 把条件写反了，应为 `{ $new }`。
        [reversed] 遍历 `{ $old }` 的方向反了，应为 `{ $new }`。
        [abs] 在两条斜线中的一条上，`{ $old }` 是负数；不取绝对值就漏查了这条斜线。
        [test] 有一个攻击方向没有检查，还要判断 `{ $new }`。
        [direction] `{ $old }` 扫描的方向或边界不对，应为 `{ $new }`。
        [scan] 有一条斜线没有扫描，需要再加一个循环：`{ $new }`。
        [unwanted] 这里不应该有 `{ $old }`。
        [order] `{ $old }` 执行的时机不对，应与 `{ $new }` 调换先后顺序。
        [semicolon] `{ $old }` 后面的分号成了它的整个语句体，后面的代码不再受它控制。
        [outside] `{ $old }` 写在了 `{ $new }` 的里面，应放到外面。
        [inside] `{ $old }` 写在了 `{ $new }` 的外面，应放到里面。
        [undo] `{ $old }` 之后没有恢复现场，影响了接下来要试的格子：需要加上 `{ $new }`。
        [changed] `{ $old }` 改变了调用之后还要用的变量：应直接传入 `{ $new }`，不要修改变量本身。
        [result] `{ $old }` 的返回值没有用对，应为 `{ $new }`。
        [reset] `{ $old }` 用到了上一次遗留的值，应先执行 `{ $new }`。
        [step] `{ $old }` 之后没有语句让循环前进，需要加上 `{ $new }`。
        [return] `{ $old }` 之后不能继续往下执行，需要加上 `{ $new }`。
        [counts] 一个格子可能同时被两个皇后攻击，拿走一个并不能解除攻击：应像 `{ $new }` 这样计数，而不是 `{ $old }`。
        [copy] `{ $old }` 不是独立的副本，会随着后续搜索一起改变，应为 `{ $new }`。
        [rows] `{ $old }` 只创建了一行，再重复引用 N 次，应为 `{ $new }`。
        [length] 长度为 `{ $old }` 的数组不够用：N 行的棋盘每个方向有 2N − 1 条斜线，从 1 开始数还要多一个元素；改为 `{ $new }` 就够了。
        [unset] 局部变量的初值是不确定的，必须初始化：`{ $new }`。
        [shared] `{ $old }` 中的变量被各层递归共用，而每层都需要自己的一份：`{ $new }`。
        [address] `scanf` 需要变量的地址，所以 `{ $old }` 应为 `{ $new }`。
        [reference] `{ $old }` 是按值传递的副本，调用者看不到对它的修改，应为 `{ $new }`。
        [text] `input` 得到的是字符串，而这里需要整数：`{ $new }`。
        [global] 在函数里给 `{ $old }` 赋值会新建一个局部变量，除非先声明 `{ $new }`。
        [wide] `{ $old }` 是全角字符，编译器只认半角的 `{ $new }`。
        [missing] 这里少了一个 `{ $new }`。
        [spelling] `{ $old }` 拼写有误，应为 `{ $new }`。
        [undeclared] `{ $old }` 没有声明就使用了。
        [indent] `{ $old }` 的缩进和它所在的代码块不一致。
       *[other] `{ $old }` 应为 `{ $new }`。
    }
slip-question =
    { $slip ->
        [comparison] 两边相等时，这个比较应该成立吗？用第一行（列）和最后一行（列）手算一下。
        [operator] 选一个格子，手算这一行。每个运算符都是你想要的吗？
        [logic] 只要有一个方向受到攻击就不能放，还是所有方向同时受到攻击才不能放？
        [equals] 这一行是在比较，还是在赋值？
        [value] 这个值对程序的其他部分意味着什么？在这里是这个意思吗？
        [leave] 执行完这一行后，还有哪些格子需要尝试？
        [off_by_one] 你的行和列是从 0 还是从 1 开始数的？这里的最小值和最大值各是多少？
        [offset] 对右上角和左下角的格子，这里算出的下标各是多少？
        [name] 说说这一行里每个名字代表什么。它们都用对了吗？
        [unlike] 判断、标记和恢复时，这个数组用的是同一个下标吗？
        [extra] 这一行的每个部分都是必要的吗？
        [swapped] 这一行里各项的先后顺序，和程序其他地方一致吗？
        [grouping] 这一行里哪个运算最先进行？
        [negated] 这个条件是在格子安全时成立，还是在受到攻击时成立？
        [reversed] 这里最先取到的皇后，是最近的还是最远的？
        [abs] 皇后沿两条斜线攻击。这一行两条都查到了吗？
        [test] 皇后沿行、列和两条斜线攻击。这里检查了其中哪些？
        [direction] 在棋盘上标出这里访问的格子。先前放的皇后在这些格子上吗？
        [scan] 在棋盘上标出这些循环访问的格子。有没有哪条斜线没标到？
        [unwanted] 去掉这一行会出什么问题？
        [order] 执行到这一行时，其中的变量各是什么值？
        [semicolon] 这条语句究竟在哪里结束？
        [outside] 这一行实际执行了几次？应该执行几次？
        [inside] 这一行实际在什么时候执行？应该在什么时候执行？
        [undo] 这次调用返回后，一切都恢复到放皇后之前的样子了吗？
        [changed] 调用返回之后，这个循环处理的是哪一行？
        [result] 这次调用返回什么？返回值到哪里去了？
        [reset] 第二次执行到这里时，各变量的初值是多少？
        [step] 这个循环每执行一轮有什么变化？它靠什么结束？
        [return] 这一行之后接着执行什么？调用者得到了什么？
        [counts] 两个皇后攻击同一个格子时，拿走其中一个，这个格子就安全了吗？
        [copy] 这一行之后，搜索还会继续修改棋盘。已经保存的那个会怎样？
        [rows] 在这个棋盘的某一行放一个皇后，再打印出来。一共有几个皇后？
        [length] 这个数组用到的最大下标是多少？它一共有多少个元素？
        [unset] 第一次赋值之前，这个变量的值是什么？
        [shared] 递归调用会把这个变量变成什么？
        [address] `scanf` 要得到什么才能修改变量？
        [reference] 函数修改这个参数时，调用者看得到吗？
        [text] `input` 返回的是什么类型的值？
        [global] 函数里赋值的那个变量，和函数外面的是同一个吗？
        [wide] 这一行的标点都是在英文输入法下输入的吗？
        [missing] 这一行和上一行的每条语句、每个括号都写完整了吗？
        [spelling] 这一行的每个名字，都和定义处拼写一致吗？
        [undeclared] 这一行的每个变量是在哪里声明的？
        [indent] 这一行属于哪个代码块？
       *[other] 用出错的最小输入手动跟踪一遍。这一行做的是你想做的事吗？
    }

## Help: debug

help-debug = 找出程序中出错的那一行，并给出改法
help-debug-file = C、C++、Java 或 Python 程序，或只含一个程序的文件夹
help-debug-hint = 只指出行号并提一个问题，不给出改法
help-debug-patch = 只以 diff 格式输出改法
help-debug-json = 输出一个 JSON 对象
help-debug-search-time = 寻找改法的最长时间
help-debug-time-limit = 每次运行的时间限制
help-debug-expect = 程序应输出什么
help-debug-sizes = 要测试的 N，如 8、1..8 或 4,6,8（默认：1..10）
help-debug-base = 行号和列号从几开始（默认：根据输出判断）
help-debug-by = 一串数字是按行给出列号，还是按列给出行号
help-grade-feedback = 在这个文件夹中为每份作业写一页反馈，附带提示
help-grade-search-time = 写反馈时，为每个程序查找错误的最长时间
help-debug-notes =
    示例：
      bezzel debug queens.cpp                          程序对吗？错在哪里？
      bezzel debug queens.py --hint                    只给提示，不给答案
      bezzel debug Main.java --task luogu-p1219        按这道题的规则评判
      bezzel debug queens.c --patch | patch queens.c   应用修改

    程序文件本身不会被改动。
    退出码：0 程序正确，1 程序有错，2 用法有误。
