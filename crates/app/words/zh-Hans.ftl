### Every word that a player sees, in Simplified Chinese. The messages are those of en.ftl.

-english-name = Chinese

## Numbers

thousands-separator = { "" }
least-grouped = 1000
decimal-mark = .
percentage = { $number }%

## Keys, as they are printed on the keyboard

key-space = 空格
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## The game being played

slide-up = 向上滑动
slide-down = 向下滑动
slide-left = 向左滑动
slide-right = 向右滑动

score = 得分
best = 最佳
moves = 步数
time = 用时
time-left = 剩余
board = 棋盘，{ $rows } 行 { $columns } 列
empty-cell = 第 { $row } 行第 { $column } 列：空
tile-cell = 第 { $row } 行第 { $column } 列：{ $tile }

undo = 撤销
redo = 重做
new-short = 新游戏
new-game = 新游戏
pause = 暂停
resume = 继续
keep-playing = 继续玩
share = 分享
menu = 菜单
help = 帮助
back = 返回
quit = 退出

moved = 向{ $way }移动。新的 { $tile } 在第 { $row } 行第 { $column } 列。
merged = 向{ $way }移动，得 { $gained } 分，共 { $score } 分。新的 { $tile } 在第 { $row } 行第 { $column } 列。
blocked = 无法向{ $way }移动。
is-over = 游戏已结束。
nothing-to-undo = 没有可以撤销的一步。
nothing-to-redo = 没有可以重做的一步。
log-full = 这局游戏的事件数已达上限。
undone = 已撤销一步，得分 { $score }。
started = 新的 { $size } 对局。
last-game-kept = 上一局已保存在“历史对局”中。
result-kept = 原成绩已保留，这局将作为副本继续。
resumed = 已继续。
resumed-at = 继续对局：第 { $moves } 步，{ $score } 分。
back-at-board = 已回到棋盘。
sound-on = 声音已打开。
sound-off = 已静音。

paused = 已暂停
board-hidden = 计时暂停时棋盘会隐藏。
you-win = 你赢了！
game-over = 游戏结束！
won-and-over = 你赢了！游戏结束！
time-up = 时间到！
reached = 你在第 { $moves } 步合成了 { $goal }。
playing-on = 已合成 { $goal }，游戏继续。
sprinted = 你用 { $time } 合成了 { $goal }。
result = 得分 { $score }，最大方块 { $top }。
move-limit = 已达到步数上限。
new-best = 新纪录！
new-assisted-best = 辅助对局的新纪录。
streak-line = 已连续挑战 { $days } 天。
not-today = 这不是今天的挑战
daily-of = 这是 { $date } 的每日挑战。
play-this-one = 就玩这一局
daily-finished = 你已完成这局每日挑战。每天 UTC 零点会有新的一局。
second-attempt = 这局每日挑战已经玩过，本次尝试记为有辅助。

splits = 分段用时
tile = 方块
against-best = 对比最佳
sprint-help = 尽快合成 { $goal }，走出第一步时开始计时。

share-daily = twenty48 每日挑战 { $date }：{ $score } 分，最大方块 { $top }，连续 { $streak } 天
share-daily-assisted = twenty48 每日挑战 { $date }：{ $score } 分（有辅助），最大方块 { $top }，连续 { $streak } 天
copied = 已复制：{ $text }
to-share = 分享内容：{ $text }
exported = 已保存为 { $place }
imported = 已导入对局：第 { $moves } 步，{ $score } 分。

not-saving = 未保存：{ $cause }
forked = 这局游戏也在别处进行过，这里将作为副本继续，两局都会保留。
caught-up = 这局游戏在别处继续进行过，现已显示最新局面。
saved-again = 存档中已没有这局游戏，现已重新保存。
damaged = 无法读取上一局，已原样保留：{ $cause }
cannot-open = 无法打开该对局：{ $cause }
bad-link = 该链接不是有效的对局：{ $cause }
import-failed = 未能导入：{ $cause }
export-failed = 未能导出：{ $cause }
failed = 操作失败：{ $cause }
unsaved-question = 还有未保存的走法，要退出吗？
about-unsaved = 最近的走法未能保存，退出后将会丢失。导出的对局是一个文件，以后可以再导入。
export-unsaved = 导出未保存的对局
quit-without-saving = 不保存并退出
quit-unsaved = 最近的走法已丢失。

## Directions, modes and rules

own-name = 简体中文
up = 上
down = 下
left = 左
right = 右
up-label = 上
down-label = 下
left-label = 左
right-label = 右
classic = 经典
sprint = 竞速
blitz = 限时
daily = 每日挑战
with-goal = 目标 { $goal }
with-fours = { $fours }% 出 4
assisted = 有辅助
from-elsewhere = 导入
unfinished = 未完成
won-unfinished = 已获胜，未完成
won = 已获胜
finished = 已结束

## Menus, lists and help

carry-on = 继续
daily-game = 每日挑战
choose-game = 新游戏：选择大小和模式
todays-game = 今天的挑战
games = 历史对局
statistics = 统计
settings = 设置
review-this = 复盘本局
replay-this = 回放本局
share-this = 分享本局
export-this = 导出本局
export = 导出
import = 导入对局

start = 开始
mode = 模式
size = 大小
rows = 行数
columns = 列数
goal = 目标
fours = 出 4 的概率
step-down = { $setting }：上一个
step-up = { $setting }：下一个
about-classic = 合成目标方块，然后继续挑战最高分。
about-sprint = 用最短的时间合成目标方块。
about-blitz = 在时间用完之前尽量多得分。
about-daily = 今天所有人玩同一局，每天挑战可保持连续记录。
about-daily-again = 你已完成今天的挑战。再次开始将记为有辅助的对局。

theme = 主题
theme-automatic = 自动
theme-classic = 经典
theme-dark = 深色
theme-high-contrast = 高对比度
animation = 动画
slow = 慢
normal = 正常
fast = 快
on = 开
off = 关
sound = 声音
volume = 音量
language = 语言 / Language

no-games = 还没有玩过任何对局。
page-of = 第 { $page } 页，共 { $pages } 页
newer = 较新
older = 较早
id = 编号
date = 日期
game = 对局
state = 状态
top-tile = 最大方块
top-tiles = 最大方块
games-played = 局数
wins = 获胜
streak = 连续挑战
scores-over-time = { $size } 的得分走势
best-list = 最佳成绩：{ $contest }
older-games = 还有 { $games } 局较早的对局，加上 --all 可全部列出。
imported-games = “历史对局”中有 { $games } 局导入的对局，不计入总计和最佳成绩。
delete = 删除
delete-question = 删除这局游戏？
about-deleting = 删除后无法恢复，也不再计入统计。
keep-game = 保留
delete-for-good = 永久删除
deleted = 对局已删除。
delete-failed = 未能删除：{ $cause }
delete-prompt = 永久删除这 { $games } 局游戏？[y/N]
deleted-games = 已删除 { $games } 局游戏。
nothing-deleted = 没有删除任何对局

import-kinds = 可以导入 twenty48 的分享链接和对局记录、2048verse 回放、原版网页游戏和 GNOME 2048 的存档，以及手写或十六进制的棋盘。
import-by-dropping = 把文件或文件夹拖到这个窗口，或粘贴文字。
import-by-copying = 粘贴文字，或文件、文件夹的路径。
import-by-pasting = 在此粘贴文字、拖入文件或文件夹，或退出后运行：twenty48 import 文件
paste-here = 在此粘贴链接、对局或棋盘
import-text = 导入这段文字
imported-as = 已导入为 { $id }，运行 twenty48 即可继续。
imported-finished = 已导入为 { $id }，运行 twenty48 review 即可复盘。
pick-file = 选择文件
pick-folder = 选择文件夹
importing = 正在导入…
added = 已添加
already-stored = 已存在
not-read = 无法读取
file-failed = { $name }：{ $cause }
imported-many = 已添加 { $added } 局，已存在 { $known } 局，无法读取 { $failed } 个。
already-imported = 这局游戏已经导入或玩过。
already-imported-as = 这局游戏已存为 { $id }。

how-to-play = 滑动方块，两个相同的方块相遇就会合并，每走一步会出现一个新方块。合成 { $goal } 即获胜。
how-to-swipe = 在棋盘上或其下方滑动即可移动方块。
how-to-press = 用方向键、WASD、hjkl 或数字小键盘移动方块。
how-to-press-or-drag = 用方向键、WASD、hjkl 或数字小键盘移动方块，也可以拖动棋盘。
how-to-type = 输入按键的字母或以下词语后按回车：左、右、上、下、棋盘、{ $words }。一行可以输入多个。
list-separator = 、
on-the-board = 游戏中
about-sliding = 移动
about-undo = 撤销一步
about-redo = 重做撤销的一步
about-hint = 显示最佳走法
about-confirm = 照提示走，或按下高亮的按钮
about-autoplay = 让教练来玩
about-pause = 暂停计时
about-menu = 大小、模式、设置等
about-review = 查看本局的关键时刻
about-replay = 逐步回看本局
about-share = 把本局发给朋友
anywhere = 其他
about-new-game = 重新开始，原对局会保留
about-pace = 自动游玩和回放的速度
about-games = 继续、导出或删除对局
about-statistics = 总计和最佳成绩
about-mute = 打开或关闭声音
in-replay = 回放和复盘时
about-step = 后退或前进一步
about-leap = 十步；复盘时跳到失误
about-far = 一百步
about-ends = 开头或结尾；1 到 9 跳到中间
about-moment = 跳到下一个失误
about-play-through = 连续播放
about-branch = 从这个局面开始新的对局
about-analyse = 在分析棋盘中打开这个局面
about-drill = 练习本局的失误
about-saving = 每一步都会自动保存。撤销、提示和自动游玩会把对局标记为有辅助，这类对局单独排名。

## Hints, autoplay, replays and reviews

hint = 提示
thinking = 思考中…
best-is-up = 最佳走法是向上。
best-is-down = 最佳走法是向下。
best-is-left = 最佳走法是向左。
best-is-right = 最佳走法是向右。
as-good = 一样好
no-move = 走不动
hint-exact = 精确解：横条显示在完美走法下，该走法会损失的今后得分。
hint-trained = 来自训练过的网络：横条显示该走法会损失的今后得分。
hint-trained-rating = 来自训练过的网络：横条显示该走法会损失的安全程度。
hint-rough = 仅供参考：这种对局没有训练过的网络。横条越长越好。
solving = 正在求解这个棋盘…
solving-no-memory = 内存不足，无法求解此棋盘，因此建议并不精确。
chances = 合成 { $tile } 的概率：{ $list }。
chance-after = 向{ $way } { $percent }%
chances-join = { $earlier }，{ $later }
coach-failed = 教练无法回答：{ $cause }

autoplay = 自动
stop = 停止
autoplay-help = 教练正在游玩，走任意一步即可接手。
autoplay-stopped = 已停止自动游玩。
took-over = 你已接手。
slower = 减速
faster = 加速
pace = 速度：每秒 { $moves } 步
pace-full = 速度：最快

replay = 回放
play = 播放
previous = 上一步
next = 下一步
final-score = 终局
move-of = 第 { $at } 步之后，共 { $moves } 步
play-on-here = 从这里接着玩
try-again-here = 从这里重来
branched = 从第 { $number } 步开始新的对局，原对局已保留。
step-back-first = 对局在这里已经结束，请先后退几步。
no-moves = 这局还没有走过任何一步。
finish-race-first = 请先完成这局计时对局。

review = 复盘
reviewing = 正在复盘…
reviewed = 准确率 { $accuracy } 分，满分 100。
accuracy = 准确率
blunders = 败着
mistakes = 失误
inaccuracies = 欠佳
prospects = 局面前景
about-exact-prospects = 精确解。局面前景是完美走法还能得到的分数，与方块总和相同的最佳局面相比。
about-trained-prospects = 来自训练过的网络。局面前景是合成下一个大方块的概率，以觉得它有难度的玩家为准。
about-rough-prospects = 仅供参考：这种对局没有训练过的网络。局面前景大致是再坚持一段时间的概率。
moments = 决定胜负的关键时刻
next-moment = 下一失误
no-moments = 没有哪一步造成明显损失。
before-the-move = 走之前
after-played = 实战：向{ $way }
after-better = 更好：向{ $way }
last-position = 最后的局面

verdict-forced = 唯一走法
verdict-best = 最佳
verdict-fine = 不错
verdict-inaccuracy = 欠佳
verdict-mistake = 失误
verdict-blunder = 败着
move-verdict = 第 { $number } 步：{ $verdict }
played-forced = 你只能向{ $played }。
played-best = 你向{ $played }走，这是最好的走法。
played-fine = 你向{ $played }走，向{ $best }会稍好一点。
played-error = 你向{ $played }走，向{ $best }更好。

reason-end = 这样下一个方块有 { $percent }% 的概率结束游戏，向{ $best }则没有这个风险。
reason-likelier-end = 这样下一个方块有 { $percent }% 的概率结束游戏，向{ $best }则只有 { $instead }%。
reason-left-corner = 这一步把 { $tile } 拉出了角落，向{ $best }可以让最大的方块留在角上。
reason-corner = 这样下一步有 { $percent }% 的概率不得不把 { $tile } 拉出角落。
reason-missed-merge = 向{ $best }可以合成 { $tile }，而这一步拆散了那一对方块。
reason-trapped = 这一步把一个 { $tile } 困在了大方块之间，无法合并。
reason-separated = 这一步让 { $tile } 和 { $other } 分开了，向{ $best }可以让它们相邻。
reason-crowded = 向{ $best }能留出更多空间：{ $instead } 个空格，而不是 { $empty } 个。
reason-outlook = 往后推演，向{ $best }之后的局面更不容易卡死。
reason-jam = 即使之后走得最稳，这一步也有 { $percent }% 的概率在 { $tiles } 个新方块之内结束游戏，向{ $best }则是 { $instead }%。
reason-missed-corner = 向{ $best }可以把 { $tile } 移到角上。
reason-left-edge = 这一步把 { $tile } 拉离了边线，向{ $best }可以让它留在边上。
reason-missed-pair = 向{ $best }之后有两个 { $tile } 可以接着合并，而这一步没有。
reason-wedged = 这一步把一个 { $tile } 夹在了 { $first } 和 { $second } 之间。
reason-hole = 这一步在大方块之间留下了空洞，下一个方块有 { $percent }% 的概率被困在里面，向{ $best }则没有空洞。
reason-fewer-pairs = 向{ $best }之后可以合并的方块更多：{ $instead } 对，而不是 { $pairs } 对。
reason-shift = 这样下一步有 { $percent }% 的概率不得不挪动 { $tile }，向{ $best }则是 { $instead }%。
reason-no-merge = 这样下一步有 { $percent }% 的概率没有方块可以合并，向{ $best }则是 { $instead }%。
line = 可能这样变坏：{ $steps }。
line-step = 第 { $row } 行第 { $column } 列出现 { $tile }，然后向{ $reply }
line-end = 第 { $row } 行第 { $column } 列出现 { $tile }，游戏结束
line-join = { $earlier }；{ $later }

luck-ended = 第 { $number } 步之后一个不走运的方块结束了游戏。
luck-even = 运气影响不大。
luck-good = 运气不错：新方块弥补了你 { $percent }% 的走法损失。
luck-bad = 运气不佳：损失中 { $tiles }% 来自运气，{ $moves }% 来自走法。

## The terminal, and the store on a desktop

cause-damaged = 存档已损坏，未作改动；将它移走即可新建存档：{ $path }
cause-newer = 存档来自更新的版本，请升级 twenty48：{ $path }
cause-read-only = 存档是只读的：{ $path }
cause-full = 磁盘已满：{ $path }
cause-disk = 磁盘已满或出现故障：{ $path }
cause-busy = 存档被另一个程序锁定：{ $path }
cause-homeless = 找不到主目录，请将 TWENTY48_HOME 设为一个文件夹
cause-thinker-stopped = 它的线程已停止
cause-no-such-game = 存档中没有对局 { $id }

terminal-too-small = 终端太小，放不下这个棋盘。请放大窗口，或按 Esc 打开菜单、按 q 退出。
terminal-more = 更多

plain-welcome = 输入 左、右、上、下（或 a、d、w、s）后按回车。还可输入：棋盘、撤销、新游戏、提示、菜单、帮助、退出。
plain-unknown = “{ $word }”不是命令。输入 帮助 查看命令。
plain-nothing = “{ $word }”在这里没有作用。
plain-no-choice = 这里没有选项 { $number }。
plain-too-long = 一行最多 { $bytes } 字节。
plain-choose = 输入编号进行选择，或输入 返回。
plain-adjust = 在编号后加 - 或 + 可调整该项，例如 2-。
plain-paste = 请粘贴对局或棋盘，然后单独输入一行：完成

typed-up = 上
typed-down = 下
typed-left = 左
typed-right = 右
typed-board = 棋盘
typed-undo = 撤销
typed-redo = 重做
typed-new = 新游戏
typed-hint = 提示
typed-menu = 菜单
typed-back = 返回
typed-help = 帮助
typed-quit = 退出
typed-done = 完成
typed-yes = 是

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = 还没有进行过对局
command-no-such-game = 没有对局 { $id }；twenty48 stats 会列出各对局及其编号
command-damaged-game = 存档中的对局 { $id } 已损坏
command-no-moves = 这局没有可复盘的走法；twenty48 hint 可以评估棋盘
command-not-a-board = 没有这个文件，也不是棋盘：{ $problem }
command-read-as-board = 没有编号为 { $id } 的对局，因此按 3x4 棋盘读取。
command-standard-input = 标准输入
command-cannot-read = 无法读取 { $name }
command-cannot-write = 无法写入 { $name }
command-not-imported = 对局未能导入
command-id-taken = 对局分到的编号已被占用，请重新导入
command-not-all-imported = { $files } 个文件中有 { $failed } 个未能导入
command-no-terminal = 无法使用该终端

## The window

window-title = 2048 - twenty48
window-no-display = 没有可用的显示器，无法打开窗口；运行 `twenty48` 可在终端中游玩
window-no-opengl = 窗口需要 OpenGL 2，但当前显示器不支持；运行 `twenty48` 可在终端中游玩
window-failed = 无法打开窗口（{ $cause }）；运行 `twenty48` 可在终端中游玩
window-lost = 与显示器的连接已断开；运行 `twenty48` 可在终端中继续
window-fonts = Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, Hiragino Sans GB, Microsoft YaHei
window-no-font = 未安装该语言的字体。请安装一种（如 Noto Sans CJK），或运行：twenty48 window --lang en

window-how-to-play = 用方向键或拖动棋盘来移动方块，相同的方块会合并。
window-advised = 最佳
window-played = 实走
window-drop = 松开即可导入文件

## The browser

web-loading = 游戏正在加载，需要 JavaScript 和 WebAssembly。
web-how-to-swipe = 滑动屏幕移动方块，相同的方块会合并。
web-how-to-press = 用方向键或拖动鼠标移动方块，相同的方块会合并。
web-empty = 空
web-copy = 请复制：
web-too-many-files = 一次最多导入 10,000 个文件
web-update = 新版本已就绪，重新加载
web-no-network = 无法下载教练，暂时使用较弱的教练
web-no-language = 无法下载该语言
web-no-worker = 无法启动教练
web-storage-refused = 浏览器不允许本网站存储数据
web-storage-full = 浏览器的存储空间已满
web-storage-newer = 存档来自更新的版本，请重新加载页面
web-storage-missing = 浏览器中已没有该对局
web-crashed = 游戏因错误而停止，重新加载
web-too-old = 这个浏览器版本太旧，无法运行游戏。最低版本：

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = 内容为空。
error-too-large = 对局记录或回放最大 { $game } MiB，其他文件最大 { $other } MiB。
error-workbook = 这是工作簿、文档或压缩包，请复制棋盘所在的单元格，或另存为 CSV。
error-no-such-file = 没有这个文件。
error-no-permission = 没有读取该文件的权限。
error-unreadable = 无法读取该文件。
error-empty-folder = 该文件夹中没有文件。
error-not-a-game = 这不是棋盘、链接或对局存档。
error-in-verse = 2048verse 回放：{ $problem }
error-in-json = JSON 存档：{ $problem }
error-in-gnome = GNOME 2048 存档：{ $problem }
error-file-cut-off = 文件不完整。
error-not-digit = { $text } 不是这种格式使用的字符。
error-not-new-tile = 新方块不是 2 或 4。
error-off-board = 第 { $row } 行第 { $column } 列在棋盘之外。
error-json-syntax = 第 { $line } 行第 { $column } 列不符合 JSON 语法。
error-json-value = 第 { $line } 行第 { $column } 列的值缺失或类型不对。
error-json-no-board = 其中既没有 "grid" 也没有 "board"。
error-uneven-column = 第 { $column } 列与第 1 列的长度不同。
error-no-score = 最后一行不是得分。
error-score-too-large = 得分最多为 { $most }。
error-no-tile = 棋盘上没有方块。
error-at-cell = 第 { $row } 行第 { $column } 列：{ $problem }
error-not-tile = { $text } 不是有效的方块。
error-tile-too-large = { $text } 超过了最大的方块 { $largest }。
error-not-size = { $text } 不是有效的大小，应写成 5 或 3x5。
error-size-range = 棋盘的行数和列数应为 2 到 16，而不是 { $rows }x{ $columns }。
error-brackets = 第 { $row } 行的括号不匹配。
error-blank-cell = 第 { $row } 行有空白格，空格请写 0。
error-blank-edge = 无法确定边上的空白行或列是否属于棋盘，请在每个空格里写 0。
error-two-boards = 其中有两个或更多棋盘，请一次只给一个。
error-not-square = { $cells } 格排不成正方形棋盘，请用 / 或换行分开各行。
error-code-length = 棋盘代码应为 16、12、9 或 8 位，而不是 { $digits } 位。
error-board-too-long = 棋盘的文字最多 64 KiB。
error-uneven-row = 第 { $row } 行有 { $cells } 格，而第 1 行有 { $first } 格。
error-at-line = 第 { $line } 行：{ $problem }
error-at-move = 第 { $number } 步：{ $problem }
error-blocked = 无法向{ $way }移动。
error-cell-taken = 新方块不在空格上。
error-unseeded = 方块与种子生成的不符。
error-time = 时间早于上一步，或超过了时限。
error-wrong-field = { $text } 应以 "{ $field }" 开头。
error-not-number = { $text } 不是有效范围内的整数。
error-out-of-place = 这里不应出现 { $text }。
error-wrong-count = 实际有 { $found } 个事件，而结束行写的是 { $stated } 个。
error-move-limit = 步数上限应为 1 到 { $most }。
error-cut-off = 对局记录不完整。
error-newer-record = 对局记录来自更新的版本。
error-link-too-long = 链接最多 { $bytes } 字节。
error-seed-length = 种子应为 1 到 256 字节的文字。
error-not-percentage = { $text } 不是 0 到 100 的百分比。
error-goal-too-small = 目标至少应为 8。
error-not-mode = { $text } 不是 classic、sprint、blitz 或 daily。
error-blitz-length = 限时应为 1 到 86400 秒，而不是 { $text }。
error-seconds-without-blitz = 只有限时模式可以设置秒数。
error-daily-with-rules = 每日挑战不能指定大小、种子或其他规则。
error-date-without-daily = 只有每日挑战可以指定日期。
error-not-date = { $text } 不是有效的日期，应写成 2026-03-09。
error-date-to-come = { $date } 的每日挑战还没有开始。
error-wrong-size = 棋盘是 { $found }，而指定的大小是 { $stated }。

## Drills and progress

get-better = 提高棋力
drill = 错题
drill-mistakes = 练习错题
drill-these = 练习这些失误
due = { $positions } 题待练
games-to-review = { $games } 局新对局
reviewing-game = 正在复盘第 { $number } 局，共 { $games } 局…
find-a-move = 请找出一步好棋。
answer-by-key = 你曾在这里失误。请用方向键作答。
answer-by-swipe = 你曾在这里失误。请滑动作答。
drill-right = 答对了！
drill-wrong = 还不对，这道题稍后会再出现。
in-the-game = 向{ $answer }是好棋。实战中你向{ $played }走。
next-position = 下一题
got-right = 答对
got-wrong = 答错
to-go = 剩余
nothing-due = 目前没有待练的错题。
next-due = 下一道题将在 { $date } 再次出现。
about-drills = 完成一局游戏后，其中明显的失误会出现在这里。
no-clear-mistake = 这里没有教练足够确定、可供练习的失误。
your-progress = 我的进步
no-finished-games = 完成或导入一些对局后即可查看进步。
recent-accuracy = 近期准确率
recent-score = 近期得分
too-few-games = 对局太少，还看不出习惯。至少需要五局，且其中三局有同类失误。
habits = 最近 { $games } 局中代价最大的习惯
about-habits = 选择一项，即可练习你自己对局中的例子。
times = { $errors } 次
habit-corner = 离开角落
habit-merges = 错过合并
habit-trapping = 困住小方块
habit-order = 拆散大方块
habit-risk = 冒卡死的风险
habit-direction = 往不该走的方向移动
habit-no-corner = 没有固定的角落

## The analysis board and practice

analysis = 分析
analyse = 分析
analyse-this = 分析当前局面
set-up-position = 摆一个局面
analysing-assists = 分析尚未结束的对局会把它标记为有辅助。
now-assisted = 该对局尚未结束，现已记为有辅助。
step = 进度
the-move = 走法
chance-of = 合成 { $tile } 的概率
points-to-come = 今后得分
rating = 评分
source-exact = 精确值，按完美走法计算。
source-table = 来自残局库：对不移动六个最大方块的走法，概率是精确值。
source-trained = 来自训练过的网络。
source-rough = 仅供参考。
no-legal-move = 这个棋盘无法移动。
edit = 编辑
done = 完成
halve = 减半
double = 加倍
clear = 清除
clear-board = 清空棋盘
edit-first = 请先选择“编辑”，或点一下格子。
how-to-edit = 用方向键选择格子，然后输入方块的数字。
how-to-edit-by-touch = 点一下选中格子，再点一下使其加倍。
new-tile = 新方块：随机
new-tile-by-hand = 新方块：手动
place-tile = 请选一个空格，放入 2 或 4。
place-two = 放入 2
place-four = 放入 4
copy-text = 复制文字
copy-hex = 复制十六进制
copy-link = 复制链接
no-hex = 只有方块不超过 32768 的 4x4 棋盘才能写成十六进制。
on-the-analysis-board = 分析棋盘中
about-analysis-moves = 移动，或选择格子
about-line = 沿变化后退或前进
about-edit = 手动摆放方块
about-change = 改变选中的方块
about-by-hand = 新方块随机出现或手动放置
about-copying = 复制为文字、十六进制或链接
about-practise = 从这里反复练习
practice = 练习
practise = 练习
again = 再来一次
practice-positions = 残局练习
about-practice = 每次尝试的新方块都不同。要练习其他局面，请先在分析棋盘中打开它。
make-from-here = 从这里合成 { $tile }。
you = 你
the-coach = 教练
made-of = { $tries } 次中 { $made } 次
position-finish = 合成 2048
position-slipped = 角上卡了一个 2，合成 2048
position-full-row = 顶行已满，合成 4096
position-snake = 沿蛇形合成 8192
position-block = 六格成块，合成 16384
position-last-stretch = 最后一程，合成 32768
