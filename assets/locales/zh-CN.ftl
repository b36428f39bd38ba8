language-name = 简体中文

## Words that several screens use

ok = 确定
cancel = 取消
on = 开
off = 关
none = 无
change = 更改
searching = 搜索中…
two-lines =
    { $first }
    { $second }

## The title and the modes

continue = 继续：{ $name }
campaign = 闯关
campaign-about = 已获 { $stars }/{ $all } 颗星
puzzles = 解谜
puzzles-about = 已解开 { $solved }/{ $all }
free-play = 自由模式
free-play-about = 刷新你的最高分
daily = 每日挑战
daily-date = 每日 { $date }
daily-about = { $streak ->
        [0] 每天一局，人人同题
       *[other] 已连胜 { $streak } 天，继续保持
    }
daily-won = 今日已过关，连胜 { $streak } 天！
workshop = 关卡工坊
workshop-about = 设计并测试自己的关卡
code = 对局码
code-about = 挑战好友的棋盘
help = 玩法说明
settings = 设置
quit = 退出
chapter-number = 第 { $number } 章，共 { $all } 章
chapter-1 = 灯火矿道
chapter-2 = 冰封长廊
chapter-3 = 旧日仓库
chapter-4 = 沉没花园
chapter-5 = 瓷器宝库
chapter-6 = 群山之心
par = 标准 { $moves } 步
another-puzzle = 再来一题
blast = 爆破
blast-about = 每次消除都会爆炸，瞄准了！
classic = 经典
classic-about = 八种宝石，三连即消
no-specials = 无道具
with-specials = 有道具
thirty-moves = 30 步
ninety-seconds = 90 秒
endless = 无尽
best-score = 最高分
no-best-score = 暂无
start = 开始
replace-game = “{ $name }”已走 { $moves } 步，尚未结束。开始新的一局会将它覆盖。
resume-old-game = 继续上一局
start-new-game = 开始新一局
code-copied = 已复制对局码 { $code }。分享出去，就能同玩这一局。
code-not-copied = 无法使用剪贴板。对局码是 { $code }。
code-bad-character = 对局码中不会有“{ $character }”
code-wrong-length = 对局码的长度不对
code-mistyped = 对局码中有字符输错了
code-unknown-game = 当前版本没有这个对局码对应的游戏

## Pause

paused = 已暂停
resume = 继续
same-board = 重玩本局
new-board = 换个棋盘
step-view = 分步查看
leave = 离开
save-and-leave = 暂时离开
to-title = 主菜单

## Settings

music = 音乐
sound = 音效
speed = 动画速度
text-size = 文字大小
high-contrast = 高对比度
reduced-motion = 减弱动效
idle-hints = 自动提示
fullscreen = 全屏
language = 语言
system-language = 跟随系统
keys = 按键
keys-note = 方向键、Enter 和 Esc 始终可用。
reset-keys = 恢复默认
press-a-key = 请按键
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-confirm = 选择
action-back = 返回或暂停
action-hint = 提示
action-undo = 撤销
action-redo = 重做
action-try = 试玩关卡
action-fullscreen = 全屏

## The panel beside the board

goals = 目标
score = 得分
moves-left = 剩余步数
moves-played = 步数
time-left = 剩余时间
cascade = 连锁
menu = 菜单
steps = 分步
par-label = 标准步数
level-number = 第 { $number } 关
puzzle-number = 第 { $number } 题
fresh-puzzle = 随机谜题
assisted = 已使用撤销，不计入纪录
advice-hopeless = 已无法过关，撤销一步吧。
advice-replay = 回放：第 { $moves }/{ $all } 步
advice-better-move = 规划型电脑会这样走
advice-first-move = 把宝石拖向相邻一格，连起来就能消除
advice-point = 指向相邻的宝石，预览消除范围
advice-no-match = 这样无法消除
advice-chained = 被锁住的宝石无法移动
advice-walled = 被墙挡住了
advice-clears =
    消除 { $tiles } 格
    +{ $points }
advice-well-aimed =
    精准命中！
    { advice-clears }
advice-fire =
    再选一次即可引爆
    { advice-clears }
advice-breaks = 小心：会打碎 { $count } 个花瓶
advice-would-lose = 会打碎 { $count } 个花瓶，导致失败
news-well-aimed =
    精准命中！
    +{ $points }
news-cascade = { $waves ->
        [3] 漂亮的连锁！
        [4] 落石滚滚！
        [5] 地动山摇！
       *[other] 天崩地裂！
    }
news-crept = 藤蔓蔓延了
news-dead-board = 无步可走，已重新洗牌
news-no-safe-move = 没有安全的走法，已重新洗牌
news-endless-cascade = 连锁停不下来，已重新洗牌

## Goals

goal-score = 获得 { $points } 分
goal-collect = 收集指定宝石
goal-clear-ice = 融化所有冰块
goal-clear-crate = 击碎所有木箱
goal-clear-steel = 用道具击碎钢块
goal-clear-chain = 打破所有锁链
goal-clear-creeper = 清除所有藤蔓
goal-relics = 把遗宝送到底部
goal-clear-board = 清空棋盘
goal-protect = { $count ->
        [0] 不能打碎花瓶
       *[other] 最多打碎 { $count } 个花瓶
    }
goal-spare = { $count ->
        [0] 全部保住
       *[other] 还可碎 { $count } 个
    }

## Results

result-won = 过关！
result-won-why = 所有目标均已达成。
result-finished = 本局结束
result-finished-why = 最后一步已走完。
result-out-of-moves = 步数用尽
result-out-of-moves-why = 步数用完了，目标还未达成。
result-time-up = 时间到！
result-time-up-why = 倒计时已结束。
result-out-of-time = 时间耗尽
result-out-of-time-why = 时间用完了，目标还未达成。
result-breakage = 碎了一地
result-breakage-why = 打碎的花瓶太多了。
result-stuck = 无路可走
result-stuck-why = 棋盘上已没有安全的走法。
tiles-cleared = 消除格数
best-cascade = 最高连锁
new-record = 新纪录！
your-best = 你的最高分：{ $points }
next-star = 下一颗星需要 { $points } 分
solved-in = 用了 { $moves } 步，标准为 { $par } 步。
next-level = 下一关
play-again = 再玩一次
watch = 看回放
save-replay = 保存回放
replay-saved = 已保存为 { $file }
looking-back = 正在复盘…
missed-chance = 第 { $turn } 步有好得多的走法。
no-missed-chance = 复盘没有发现明显更好的走法。
show-me = 看看

## How to play

help-page-aiming = 瞄准
help-page-specials = 道具
help-page-blockers = 障碍
help-page-boards = 棋盘
help-page-goals = 过关
help-page-controls = 操作
help-swap = 交换相邻的宝石，让三颗或更多同种宝石连成一线。
help-blast = 连成的宝石会爆炸，把周围的格子一并消除。
help-preview = 松手之前，棋盘会用白色标出连线，用橙色标出爆炸范围。
help-rocket = 火箭
help-rocket-about = 四连生成。横扫整行或整列，宽度与爆炸范围相同。
help-bomb = 炸弹
help-bomb-about = 两条连线交叉生成。炸开一片比普通爆炸更大的方形区域。
help-prism = 棱镜
help-prism-about = 五连生成。与哪种宝石交换，就消除所有这种宝石。
help-firing = 引爆
help-firing-about = 让道具参与消除，用爆炸波及它，或连选两次原地引爆。
help-pairs = 组合
help-pairs-about = 交换两个道具，威力大增。
help-ice = 冰块
help-ice-about = 铺在宝石下面。上面的宝石每消除一次，就融化一层。
help-crate = 木箱
help-crate-about = 用爆炸或在旁边消除来击打它，最多三次就会碎。
help-steel = 钢块
help-steel-about = 不怕普通爆炸，只有道具才能击碎。
help-chain = 锁链
help-chain-about = 被锁住的宝石能连线，不能移动，击中一次即可解开。
help-creeper = 藤蔓
help-creeper-about = 只要有一回合没清除藤蔓，它就会吞掉一颗宝石。
help-hole = 空洞
help-hole-about = 棋盘上的缺口，宝石会直接穿过它落下。
help-wall = 墙
help-wall-about = 阻挡交换、连线和爆炸，墙后是炸不到的死角。
help-relic = 遗宝
help-relic-about = 清空下方的路，把它送到底部。
help-vase = 花瓶
help-vase-about = 别让爆炸碰到它。连锁伤不到它，只有你亲手打出的那一击才会。
help-goals = 目标
help-goals-about = 面板上列着剩余目标，要在步数或时间用完前达成。
help-well-aimed = 精准命中
help-well-aimed-about = 一击命中六个或更多目标，可获得额外加分。
help-stars = 星级
help-stars-about = 剩余步数会折成分数，分数决定星级。解谜时达到标准步数即得三星。
help-undo = 撤销
help-undo-about = 解谜和无尽模式可随意撤销。其他模式撤销后仍可过关，但不计入纪录。
help-mouse = 鼠标
help-mouse-about = 把宝石拖向相邻一格，或依次点击两颗宝石。右键取消。
help-touch = 触屏
help-touch-about = 拖动并按住可预览爆炸。松手确认，拖回原位取消。
help-keyboard = 键盘
help-keyboard-about = 方向键移动和瞄准，{ $confirm } 选取和确认，{ $hint } 提示，{ $undo } 撤销，{ $redo } 重做，Esc 暂停。
help-gamepad = 手柄
help-gamepad-about = 摇杆或十字键移动和瞄准。下方按钮选取和确认，右方按钮返回，上方按钮提示，肩键撤销和重做。

## Saves

notice-restored = { $file } 已损坏，现已改用最近的完好备份。
notice-set-aside = 有文件损坏，已另存为 { $file }。
notice-newer = { $file } 来自更新版本的 Blastfall，未作改动。
notice-second-copy = Blastfall 已在运行，此窗口不会保存任何内容。
cannot-save = 暂时无法保存：{ $reason }
crashed = Blastfall 上次意外退出。日志位于 { $file }

## Level files

bad-level = 此关卡无法游玩
problem-place = 第 { $line } 行，第 { $column } 列：{ $text }
more-problems = 另有 { $count } 处
reloaded = 已重新载入 { $file }

## My levels

my-levels = 我的关卡
untitled = 未命名
new-level = 新建关卡
from-built-in = 复制内置关卡
open-folder = 打开文件夹
cannot-open-folder = 无法打开文件夹：{ $folder }
continue-draft = 继续编辑“{ $name }”（未保存）
no-levels = 你的关卡会显示在这里。
drop-to-import = 把关卡文件拖进窗口即可导入。
edit-file = 编辑 { $file }
play = 开始游玩
rename = 为关卡命名
duplicate = 创建副本
delete = 移到回收文件夹
restore = 恢复
renamed = 已重命名
duplicated = 已复制
deleted = { $file } 已移到回收文件夹
restored = 关卡已恢复
imported = { $file } 已加入“我的关卡”
not-imported = 这不是关卡文件。{ $why }
file-failed = 操作失败：{ $reason }
template-note = 选择一个关卡作为模板。
empty-name = 关卡名称不能为空
drop-draft = “{ $name }”有未保存的修改。
keep-draft = 另存为新关卡
discard-draft = 放弃修改
clash-other-level = { $file } 中已有其他内容。
clash-comments = { $file } 含有注释，保存后注释会丢失。
keep-both = 另存为新文件
replace-file = 覆盖
saved-as = 已保存为 { $file }

## The workshop

to-my-levels = 返回“我的关卡”。未保存的修改会保留。
undo-about = 撤销（{ $key }）
redo-about = 重做（{ $key }）
save = 保存
saved = 已保存
try-it = 试玩
try-it-about = 试玩此关卡。按 { $key } 可来回切换。
tab-paint = 绘制
tab-rules = 规则
tab-goals = 目标
tab-extras = 更多
brush-dealt = 随机宝石
brush-gem = 这种宝石
brush-empty = 空格子
brush-hole = 棋盘上的空洞。拖动绘制，右键擦除。
brush-relic = 遗宝，需要送到底部
brush-vase = 易碎的花瓶，需要保护
brush-crate = 木箱，击中 { $hits } 次才会碎
brush-steel = 钢块，只有道具才能击碎
brush-creeper = 藤蔓，会不断蔓延
brush-ice = { $hits ->
        [1] 单层
       *[other] 双层
    }冰块。再画一次即可去除。
brush-chain = 锁链。再画一次即可去除。
brush-rocket = 火箭
brush-bomb = 炸弹
brush-prism = 棱镜
brush-wall-right = 格子右侧的墙。再画一次即可去除。
brush-wall-below = 格子下方的墙。再画一次即可去除。
brush-eraser = 橡皮擦：还原为随机宝石
fill = 填充：涂满一片相同的格子
mirror-across = 左右对称
mirror-down = 上下对称
rows = 行数
cols = 列数
kinds = 宝石种类
min-match = 最少连数
blast-radius = 爆炸半径
shape = 消除方式
line = 连线
cluster = 连片
refill = 补充宝石
specials = 道具
moves-limit = 步数
seconds-limit = 秒数
add-goal = 添加目标
remove-goal = 移除目标：{ $goal }
two-stars = 二星
three-stars = 三星
edit-tip = 编写提示
edit-tip-about = 一句建议，走出第一步前显示
type-number = 输入数字
type-number-about = 点击数字可直接输入
not-a-number = 请输入整数
playtest = 模拟测试
solution = 解法
bot-random = 随机型
bot-greedy = 贪心型
bot-planner = 规划型
interval = { $low }–{ $high }，{ $games } 局
mean-score = 平均得分，{ $games } 局
chart-reach = { $moves } 步
sharpening = 正在细化…
firm = 数据已稳定
no-goal-to-win = 添加目标后即可查看电脑的胜率。
unplayable = 此棋盘无法游玩。
too-long = 超过 { $moves } 步的对局无法在此测试，请使用 blastfall-lab。
target = 目标胜率
tune = 调整步数
tune-about = 调整步数上限，让贪心型电脑（相当于细心的玩家）达到目标胜率
tuned = 限 { $moves } 步时，贪心型的胜率为 { $rate }
cannot-tune = 贪心型还没赢过，无法确定步数上限
heat-map = 热力图
heat-map-about = 格子底色越亮，贪心型在这里消除得越多
shortest = 最短解法：{ $moves } 步
swap-with = 交换 { $from } 和 { $to }
fire-at = 引爆 { $from }
solution-note = 坐标为“行, 列”，从 0 起算。第一步已标出。
solution-of-deal = 随机宝石有多种排布，此解法只适用于试玩的这一种。
unsolvable = 此关无解。
undecided = 搜索已达上限，无法得出结论。
finding = { $more ->
        [0] 问题：{ $message }
       *[other] 问题：{ $message }（另有 { $more } 处）
    }

## The step view

phase-held = { $phase }（按 { $key } 进入下一步）
phase-idle = 等待：走一步，逐个阶段查看
phase-swapping = 交换：两格互换位置
phase-matching = 匹配：找出第 { $wave } 波的连线
phase-exploding = 爆炸：消除连线周围的格子
phase-falling = 下落：宝石落入空位
phase-spawning = 补充：新宝石填满棋盘
phase-cascadecheck = 连锁检查：还有新的连线吗？
phase-creeping = 蔓延：藤蔓吞掉一颗宝石
phase-shuffling = 洗牌：重新排列棋盘
phase-ended = 结束：本局已结束
state-swapped = 交换
state-matched = 连线
state-blasted = 炸掉
state-special = 道具
state-freed = 解锁
state-delivered = 送达
state-taken = 被吞
state-fell = 落下
state-new = 新增
state-shuffled = 移位

## The campaign. A level’s keys come from its English name.

name-first-light = 第一缕光
tip-first-light = 交换两颗宝石，让三颗同种宝石连成一线。
name-black-powder = 黑火药
tip-black-powder = 每次消除都会炸掉周围的宝石。
name-ruby-seam = 红宝石矿脉
tip-ruby-seam = 瞄准再炸：被炸到的红宝石也算数。
name-the-old-well = 古井
tip-the-old-well = 宝石会穿过空洞落下，爆炸也能越过空洞。
name-mine-cart = 矿车
tip-mine-cart = 四连生成火箭，让它参与消除即可发射。
name-winding-shaft = 曲折矿井
tip-winding-shaft = 花一步，就能原地引爆道具。
name-powder-keg = 火药桶
tip-powder-keg = 两条连线交叉会生成炸弹。
name-glass-lantern = 琉璃灯
tip-glass-lantern = 五连生成棱镜，交换它可消除一整种宝石。
name-twin-lamps = 双灯
tip-twin-lamps = 交换两个道具，爆炸威力大增。
name-mother-lode = 主矿脉
name-thin-ice = 如履薄冰
tip-thin-ice = 消除冰上的宝石就能破冰。
name-cold-corners = 寒冰角落
name-deep-freeze = 冰冻三尺
tip-deep-freeze = 厚冰需要击中两次。
name-icicles = 冰凌
name-frosted-frame = 霜花窗框
name-hourglass = 沙漏
tip-hourglass = 本关不限步数，和时间赛跑吧！
name-hush = 雪落无声
tip-hush = 积雪之下没有爆炸，要直接在冰上消除。
name-ice-floes = 浮冰
name-snowflake = 雪花
name-the-glacier = 冰川
name-loading-bay = 装卸区
tip-loading-bay = 炸到木箱或在旁边消除，就能击碎它。
name-heavy-goods = 重货
tip-heavy-goods = 加固木箱要击中两次，铁箍木箱要三次。
name-top-shelf = 顶层货架
name-partitions = 隔断
tip-partitions = 墙会阻挡交换、连线和爆炸。
name-the-stalls = 隔间
name-strongbox = 保险箱
tip-strongbox = 只有道具才能击碎钢块。
name-cold-store = 冷库
name-iron-girder = 铁梁
name-pinwheel = 风车
name-counting-house = 账房
name-first-shoots = 新芽
tip-first-shoots = 只要有一回合没清除藤蔓，它就会蔓延。
name-garden-gate = 花园之门
tip-garden-gate = 被锁住的宝石能连线，不能移动。炸开锁链吧。
name-hanging-vines = 垂藤
name-buried-idols = 深埋的神像
tip-buried-idols = 消除遗宝下方的宝石，把它送到底部。
name-trellis = 花架
name-fountain = 喷泉
name-lily-pond = 睡莲池
name-butterfly = 蝴蝶
name-hedge-maze = 树篱迷宫
name-drowned-temple = 水下神殿
name-handle-with-care = 小心轻放
tip-handle-with-care = 别炸到瓷器。连锁不会伤到它。
name-teacup = 茶杯
name-packing-straw = 垫箱稻草
name-display-case = 陈列柜
name-chandelier = 水晶吊灯
name-not-a-scratch = 毫发无损
name-bull-in-the-shop = 蛮牛闯瓷店
name-dumbwaiter = 升降货梯
name-moss-on-china = 瓷上青苔
name-the-jade-crown = 翡翠王冠
name-the-descent = 深入地底
name-the-forge = 熔炉
name-great-charge = 烈性炸药
tip-great-charge = 在这个洞窟里，爆炸半径翻倍。
name-geode = 晶洞
name-the-armoury = 军械库
name-dragon-s-hoard = 巨龙宝藏
name-roots-of-stone = 磐石之根
name-fire-and-frost = 冰火交织
name-the-last-door = 最后一道门
name-mountain-s-heart = 大山之心

## Puzzles

name-first-spark = 第一簇火花
tip-first-spark = 消除所有宝石，不会有新宝石落下。
name-pebble = 鹅卵石
tip-pebble = 爆炸会带走紧挨连线的每一颗宝石。
name-candle-stub = 残烛
tip-candle-stub = 卡住了？撤销，换个顺序再试试。
name-molehill = 鼹鼠丘
tip-molehill = 宝石会落入空位，先想好它们会落在哪里。
tip-teacup = 宝石会穿过空洞落下，爆炸也能越过空洞。
name-kite = 风筝
tip-kite = 离群太远的宝石就再也够不着了。
name-staircase = 阶梯
name-sweetheart = 甜心
name-toadstool = 蘑菇
name-paper-boat = 纸船
name-wishing-well = 许愿井
name-garden-fence = 花园篱笆
tip-garden-fence = 交换、连线和爆炸都无法穿墙。
tip-top-shelf = 宝石会停在墙上，落不下去。
name-stable-doors = 马厩门
name-minnow = 小鱼
name-tin-crown = 铁皮王冠
name-chapel-bell = 教堂钟声
name-twin-sails = 双帆
name-loose-cargo = 散货
tip-loose-cargo = 木箱会托住宝石，直到被炸碎。
name-sea-chest = 水手箱
tip-sea-chest = 结实的木箱更耐炸。只需清空宝石即可。
name-acorn = 橡果
name-crescent-moon = 新月
name-stepping-stones = 踏脚石
name-old-boot = 旧靴子
name-snowman = 雪人
name-arrowhead = 箭头
name-launch-pad = 发射台
tip-launch-pad = 火箭无需连线，直接引爆可消除三行。
name-lighthouse = 灯塔
tip-lighthouse = 竖向火箭可消除三列。
name-whale-song = 鲸歌
name-short-fuse = 一触即发
tip-short-fuse = 炸弹会清空周围两格，把握好时机。
name-windfall = 意外之喜
name-night-owl = 夜猫子
name-sluice-gates = 水闸
name-rainbow-s-end = 彩虹尽头
tip-rainbow-s-end = 用棱镜与宝石交换，可消除所有同种宝石。
name-cut-diamond = 璀璨钻石
name-alley-cat = 小巷野猫
name-crossed-swords = 双剑交锋
tip-crossed-swords = 交换两个道具，它们会合力爆发。
name-loading-dock = 货运码头
name-watchtower = 瞭望塔
name-old-oak = 老橡树
name-beehive = 蜂巢
name-ship-s-anchor = 船锚
name-jack-o-lantern = 南瓜灯
name-aqueduct = 引水渠
name-tortoise = 乌龟
name-hot-air-balloon = 热气球
name-ziggurat = 通天塔
name-chessboard = 黑白棋盘
name-labyrinth = 迷宫
name-pirate-s-skull = 海盗骷髅
name-galleon = 大帆船
name-north-star = 北极星
name-cathedral = 大教堂
name-sleeping-volcano = 沉睡的火山
name-the-last-citadel = 最后的堡垒

## Daily boards

name-cellar = 地窖
name-dig = 挖宝
name-harvest = 丰收
name-iron-fence = 重重锁链
name-weeding = 除草
name-frozen-well = 冰封之井

## Free play

name-blast = 爆破
name-classic = 经典
