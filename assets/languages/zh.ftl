### Ringside 的简体中文界面文字。
### 本文件由语言模型撰写，可能有错。
### 修改方法见 docs/languages.md。

## The language itself

language-name = 简体中文
number-group-mark = ,
number-decimal-mark = .
list-mark = 、
sentence-gap = {""}
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }
language-file-unreadable = 无法读取 { $path }：{ $error }。请以 UTF-8 保存。
language-file-name = 已忽略 { $path }。请以语言代码命名，例如 de.ftl。
language-file-syntax = { $path } 第 { $line } 行：已忽略这条消息。{ $cause }

## Counts that stand alone, and never inside a sentence

count-games = { NUMBER($count) } 局
count-players = { NUMBER($count) } 名选手

## Buttons of many dialogs

button-cancel = 取消
button-close = 关闭
button-save = 保存
button-delete = 删除
button-remove = 移除
button-rename = 重命名
button-copy = 复制

## Games: titles, sides and settings

game-alkkagi = 弹棋
game-setting-stones = 每方棋子数
game-checkers = 西洋跳棋
game-xiangqi = 象棋
game-chess = 国际象棋
game-gomoku = 五子棋
game-setting-repetitions = 裁决前的重复次数
game-setting-board-size = 棋盘大小
game-setting-swap2 = Swap2 开局
game-side-white = 白方
game-side-black = 黑方
game-side-red = 红方
game-side-opener = 开局方
game-side-chooser = 选择方
game-unknown-rules = { $game }没有名为“{ $wanted }”的规则；可选的有 { $known }
game-unknown = 没有名为“{ $name }”的棋种；可选的有 { $known }
game-setting-out-of-range = { $key } 为 { $value }，不在 { $least } 到 { $most } 之间
game-book-not-polyglot = 这不是 Polyglot 开局库，其条目应为 16 字节且已排序
game-book-unreadable = 无法读取：{ $error }
game-book-too-large = 超过了 { $megabytes } MB 的上限
game-cancelled = 对局已取消
game-warning = { $player }：{ $clause }。

## Games: rule sets

rules-asian = 亚洲棋规
rules-asian-meaning = 长将和长捉都判负。
rules-ucci-league = UCCI 联赛规则
rules-ucci-league-meaning = 长将判负，但允许长捉。
rules-standard = 标准
rules-usual-start-meaning = 常规规则，常规初始局面。
rules-shuffled = Chess960
rules-shuffled-meaning = 底线棋子的初始顺序随机排列。
rules-freestyle = 无禁手
rules-freestyle-meaning = 连成五子或以上即胜。
rules-exactly-five-meaning = 恰好连成五子才胜，六子或以上不算。
rules-renju = 连珠
rules-renju-meaning = 黑方须恰好连成五子，且有禁手。
rules-caro = Caro
rules-caro-meaning = 连成五子即胜，两端都被堵住时除外。连成六子一律算胜。
rules-caro-exact = Caro，恰好五子
rules-caro-exact-meaning = 恰好连成五子即胜，两端都被堵住时除外。

## Games: what the rules of several games say alike. Each is a clause, with no capital and no full stop

rules-repetition = 同一局面出现了 { $times } 次
rules-no-capture = 双方各走了 { $moves } 步都没有吃子
rules-no-capture-or-pawn-move = 双方各走了 { $moves } 步都没有吃子或动兵
rules-no-capture-or-mans-move = 双方各走了 { $moves } 步都没有吃子或动兵
rules-not-a-move = “{ $text }”不是着法：{ $hint }
rules-illegal-move = { $text } 不合规则：{ $why }
rules-move-missing = 动作需要一个字符串类型的 move，例如 legalMoves 中的一项
rules-no-search = { $game }没有内置搜索
rules-unreadable-state = 无法读取 state：{ $error }
rules-empty-square = { $square } 上没有棋子

## Alkkagi. The sides are A and B

alkkagi-no-stones-left = { $side } 方没有棋子了
alkkagi-both-wiped-out = 双方都没有棋子了
alkkagi-level = { $turns } 步之后棋子数为 { $stones } 比 { $stones }
alkkagi-leads = { $turns } 步之后 { $side } 方以 { $own } 比 { $other } 领先
alkkagi-damaged-effect = 记录的结果 { $effect } 与棋盘不符
alkkagi-shot-shape = 击打应写成 JSON 对象，例如 { $example }
alkkagi-shot-key-missing = 缺少 { $key }
alkkagi-shot-not-number = { $key } 为 { $given }，不是数字
alkkagi-shot-angle = angle 为 { $angle }，不在 0 到 360 之间
alkkagi-shot-power = power 为 { $power }，不在 0 到 { $max_power } 之间
alkkagi-shot-not-own-stone = stoneId 为 { $given }，不是 { $side } 方在场的棋子
alkkagi-shot-no-live-stone = stoneId 为 { $given }，不是在场的棋子
alkkagi-shot-empty-slot = stoneId 指向 { $slot } 号位，不是在场的棋子
alkkagi-position-shape = 局面应是由 { $shape } 组成的 JSON 数组：{ $error }
alkkagi-stone-id-length = 棋子的 id 应为 1 到 { $max_id_length } 个字符
alkkagi-stone-owner = 棋子 { $id } 的 owner 是“{ $owner }”，而不是“A”或“B”
alkkagi-stone-off-board = 棋子 { $id } 在棋盘之外，位于 ({ $x }, { $y })
alkkagi-stone-twice = 棋子 { $id } 出现了两次
alkkagi-stone-too-many = 棋子 { $id } 是多余的：每方最多 { $most } 颗

## Checkers

checkers-no-piece-left = { $side ->
        [White] 白方没有棋子了
       *[Black] 黑方没有棋子了
    }
checkers-no-legal-move = { $side ->
        [White] 白方无子可动
       *[Black] 黑方无子可动
    }
checkers-notation = 着法应写成 11-15 或 24x15x6，格号为 1 到 32
checkers-empty-square = { $square } 号格上没有棋子
checkers-opponents-piece = { $square } 号格的{ $role ->
        [man] 兵
       *[king] 王
    }是{ $side ->
        [White] 白方
       *[Black] 黑方
    }的
checkers-out-of-reach = { $role ->
        [man] { $square } 号格的兵不能走到那里
       *[king] { $square } 号格的王不能走到那里
    }
checkers-ambiguous = 有歧义，可能是 { $choices }
checkers-capture-unfinished = 连吃必须吃完，例如 { $choices }
checkers-capture-compulsory = 有吃必吃，这里应走 { $choices }
checkers-moves-or = { $others } 或 { $last }
checkers-more-moves = { $moves }，或另外 { $more } 种
checkers-task-first-move = { $side ->
        [White] 白方的第一步
       *[Black] 黑方的第一步
    }
checkers-task-capture = 有吃必吃
checkers-task-double-jump = 连吃两子
checkers-task-king-backwards = 王向后走
checkers-task-crowning = 吃子后升王
checkers-fen-unusable = 无法使用该 FEN：{ $why }
checkers-fen-shape = 请写成 B:W21,K30:B1,2，或写出 32 格、一个逗号和 X 或 O
checkers-fen-turn-mark = 走棋方应为 X 或 O
checkers-fen-unknown-mark = { $square } 号格是 { $mark }，不是 . x X o O 之一
checkers-fen-turn-letter = 走棋方应为 B 或 W
checkers-fen-list = 列表“{ $list }”必须以 B 或 W 开头
checkers-fen-no-square = “{ $text }”不是 1 到 32 的格号
checkers-fen-square-twice = { $square } 号格出现了两次
checkers-fen-uncrowned = { $side ->
        [White] 白方在 { $square } 号格的兵应已升王
       *[Black] 黑方在 { $square } 号格的兵应已升王
    }
checkers-fen-too-many = { $side ->
        [White] 白方的棋子超过 { $most } 枚
       *[Black] 黑方的棋子超过 { $most } 枚
    }
checkers-fen-no-piece = { $side ->
        [White] 白方没有棋子
       *[Black] 黑方没有棋子
    }

## Chess

chess-checkmated = { $side ->
        [White] 白方被将死
       *[Black] 黑方被将死
    }
chess-stalemated = { $side ->
        [White] 白方无子可动，形成逼和
       *[Black] 黑方无子可动，形成逼和
    }
chess-no-mating-material = 双方子力都不足以将死对方
chess-notation = 着法应写成 e2e4、e7e8q 或 Nf3
chess-opponents-piece = { $square } 的{ $role ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
       *[king] 王
    }是{ $side ->
        [White] 白方
       *[Black] 黑方
    }的
chess-out-of-reach = { $role ->
        [pawn] { $square } 的兵不能走到那里
        [knight] { $square } 的马不能走到那里
        [bishop] { $square } 的象不能走到那里
        [rook] { $square } 的车不能走到那里
        [queen] { $square } 的后不能走到那里
       *[king] { $square } 的王不能走到那里
    }
chess-leaves-check = 走后己方的王会被将军
chess-castling-blocked = 易位要求中间无子，且王全程不被将军
chess-no-castling-right = { $side ->
        [White] 白方已无权向那一侧易位
       *[Black] 黑方已无权向那一侧易位
    }
chess-promotion-missing = 兵必须升变为后、车、象或马
chess-promotion-too-early = 只有到达底线的兵才能升变
chess-several-fit = { $role ->
        [pawn] 不止一个兵能走到 { $to }
        [knight] 不止一个马能走到 { $to }
        [bishop] 不止一个象能走到 { $to }
        [rook] 不止一个车能走到 { $to }
        [queen] 不止一个后能走到 { $to }
       *[king] 不止一个王能走到 { $to }
    }
chess-none-fits = { $role ->
        [pawn] 没有这样的兵能走到 { $to }
        [knight] 没有这样的马能走到 { $to }
        [bishop] 没有这样的象能走到 { $to }
        [rook] 没有这样的车能走到 { $to }
        [queen] 没有这样的后能走到 { $to }
       *[king] 没有这样的王能走到 { $to }
    }
chess-fen-missing-king = FEN 的棋盘上双方都要有王
chess-fen-many-kings = FEN 的棋盘上一方有不止一个王
chess-fen-pawn-on-back-rank = FEN 的棋盘上有兵位于第 1 或第 8 横线
chess-fen-too-much-material = FEN 的棋盘上棋子多于升变所能得到的数量
chess-fen-unfit-castling = FEN 的易位权与王和车的位置不符
chess-fen-unfit-en-passant = FEN 的吃过路兵格不在刚走了两格的兵后面
chess-fen-opposite-check = FEN 的走棋方可以吃掉对方的王
chess-fen-impossible-check = FEN 的棋盘上有任何着法都无法形成的将军
chess-fen-board = FEN 的棋盘不是用字母 KQRBNP 写成的 8 行 8 格
chess-fen-turn = FEN 的走棋方不是 w 或 b
chess-fen-castling = FEN 的易位权不是 -、KQkq 中的字母或车所在的纵线
chess-fen-en-passant = FEN 的吃过路兵格不是 - 或格名
chess-fen-halfmove-clock = FEN 的半回合计数不是整数
chess-fen-move-number = FEN 的回合数不是整数
chess-fen-fields = FEN 应由棋盘和至多五个其他字段组成
chess-fen-other-game = FEN 的棋盘不是国际象棋棋盘
chess-tables-unreadable = 无法读取 { $folder } 中的残局库：{ $error }
chess-tables-none = { $folder } 中没有 Syzygy 残局库
chess-tables-damaged = 残局库已损坏：{ $error }

## Gomoku

gomoku-row = { $side ->
        [White] 白方从 { $from } 到 { $to } 连成一线
       *[Black] 黑方从 { $from } 到 { $to } 连成一线
    }
gomoku-forbidden = { $kind ->
        [overline] 黑方 { $point } 形成长连（六子或以上），是连珠的禁手
        [double-four] 黑方 { $point } 形成四四，是连珠的禁手
       *[double-three] 黑方 { $point } 形成三三，是连珠的禁手
    }
gomoku-board-full = 棋盘上已有 { $stones } 子，仍未分胜负
gomoku-notation = 着法应写成 h8 的形式
gomoku-off-the-board = 超出了 { $size }×{ $size } 的棋盘
gomoku-choice-not-open = 现在不能这样选择
gomoku-point-taken = 该点已有棋子
gomoku-foul = { $kind ->
        [overline] 形成长连（六子或以上）：{ $rows }
        [double-four] 形成四四：{ $rows }
       *[double-three] 形成三三：{ $rows }
    }
gomoku-foul-row = { $from } 到 { $to }
gomoku-foul-rows = { $others }，以及 { $last }
gomoku-take-black = 执黑
gomoku-place-two-more = 再下两子
gomoku-position-no-offset = “{ $text }”不是偏移量
gomoku-position-half-offset = 最后一个偏移量缺少第二个数
gomoku-position-over = 对局在 { $action } 之前已结束
gomoku-position-no-colour = 请在局面末尾用 b 或 w 写明走棋方，例如“f8g8/e8 b”
gomoku-position-two-stones = { $point } 上有两枚棋子

## Xiangqi

xiangqi-checkmated = { $side ->
        [Red] 红方被将死
       *[Black] 黑方被将死
    }
xiangqi-no-legal-move = { $side ->
        [Red] 红方被困毙
       *[Black] 黑方被困毙
    }
xiangqi-nothing-crosses-river = 双方都没有能过河的棋子
xiangqi-perpetual-check = { $side ->
        [Red] 红方长将
       *[Black] 黑方长将
    }
xiangqi-both-checked = 双方长将
xiangqi-perpetual-chase = { $side ->
        [Red] 红方
       *[Black] 黑方
    }长捉{ $victim ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }
xiangqi-chase-outranks-pinned = { $chase }，该车被其马牵制，因此重于该车自己的长捉
xiangqi-chase-outranks-undermining = { $chase }，重于只是使对方失根的长捉
xiangqi-both-chased = 双方长捉
xiangqi-notation = 着法应写成 h2e2（纵线 a 到 i，横线 0 到 9），或 C2.5、炮二平五
xiangqi-opponents-piece = { $square } 的{ $role ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }是{ $side ->
        [Red] 红方
       *[Black] 黑方
    }的
xiangqi-out-of-reach = { $role ->
        [general] { $square } 的帅（将）不能走到那里
        [advisor] { $square } 的仕（士）不能走到那里
        [elephant] { $square } 的相（象）不能走到那里
        [horse] { $square } 的马不能走到那里
        [chariot] { $square } 的车不能走到那里
        [cannon] { $square } 的炮不能走到那里
       *[soldier] { $square } 的兵（卒）不能走到那里
    }
xiangqi-generals-face = 走后将帅照面
xiangqi-leaves-check = 走后己方会被将军
xiangqi-several-fit = { $role ->
        [general] 不止一个帅（将）能这样走
        [advisor] 不止一个仕（士）能这样走
        [elephant] 不止一个相（象）能这样走
        [horse] 不止一个马能这样走
        [chariot] 不止一个车能这样走
        [cannon] 不止一个炮能这样走
       *[soldier] 不止一个兵（卒）能这样走
    }
xiangqi-none-fits = { $role ->
        [general] 没有帅（将）能这样走
        [advisor] 没有仕（士）能这样走
        [elephant] 没有相（象）能这样走
        [horse] 没有马能这样走
        [chariot] 没有车能这样走
        [cannon] 没有炮能这样走
       *[soldier] 没有兵（卒）能这样走
    }
xiangqi-gives-check = { $role ->
        [general] { $square } 的帅（将）将军
        [advisor] { $square } 的仕（士）将军
        [elephant] { $square } 的相（象）将军
        [horse] { $square } 的马将军
        [chariot] { $square } 的车将军
        [cannon] { $square } 的炮将军
       *[soldier] { $square } 的兵（卒）将军
    }
xiangqi-piece-gives-check = { $square } 的棋子将军
xiangqi-attacks-nothing = 没有形成新的攻击
xiangqi-attack = { $from } 的{ $attacker ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }攻击 { $to } 的{ $target ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }
xiangqi-attack-unprotected = { $attack }，后者无根
xiangqi-attack-falsely-protected = { $guard ->
        [general] { $attack }，保护它的帅（将）是假根
        [advisor] { $attack }，保护它的仕（士）是假根
        [elephant] { $attack }，保护它的相（象）是假根
        [horse] { $attack }，保护它的马是假根
        [chariot] { $attack }，保护它的车是假根
        [cannon] { $attack }，保护它的炮是假根
       *[soldier] { $attack }，保护它的兵（卒）是假根
    }
xiangqi-attack-outvalued = { $attacker ->
        [general] { $attack }；帅（将）捉车时，车一律不算有根
        [advisor] { $attack }；仕（士）捉车时，车一律不算有根
        [elephant] { $attack }；相（象）捉车时，车一律不算有根
        [horse] { $attack }；马捉车时，车一律不算有根
        [chariot] { $attack }；车捉车时，车一律不算有根
        [cannon] { $attack }；炮捉车时，车一律不算有根
       *[soldier] { $attack }；兵（卒）捉车时，车一律不算有根
    }
xiangqi-attack-offer = { $attack }，后者可以先吃掉它
xiangqi-attack-protected = { $attack }，但该{ $target ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }有{ $guard ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }保护
xiangqi-attack-privileged = { $attacker ->
        [general] { $attack }，但帅（将）允许长捉
        [advisor] { $attack }，但仕（士）允许长捉
        [elephant] { $attack }，但相（象）允许长捉
        [horse] { $attack }，但马允许长捉
        [chariot] { $attack }，但车允许长捉
        [cannon] { $attack }，但炮允许长捉
       *[soldier] { $attack }，但兵（卒）允许长捉
    }
xiangqi-attack-home-soldier = { $attack }，但后者尚未过河
xiangqi-attack-illegal-capture = { $attack }，但吃子会使己方被将军，所以不能吃
xiangqi-attack-undermined = { $remark }（这步棋使其失根）
xiangqi-attacks-and = { $others }；{ $last }
xiangqi-attacks-target-stays = { $attacks }；它没有躲避，所以不算捉
xiangqi-attacks-stood-before = { $attacks }；但这一攻击在走子前就已存在
xiangqi-fen-ranks = FEN 的棋盘应有 { $ranks } 行，实际有 { $count } 行
xiangqi-fen-width = FEN 棋盘的第 { $rank } 行不是 { $files } 个点
xiangqi-fen-letter = FEN 的棋盘上有 { $letter }，这不是棋子；可用字母为 RNBAKCP
xiangqi-fen-misplaced =
    FEN 的棋盘上{ $side ->
        [Red] 红方
       *[Black] 黑方
    }的{ $role ->
        [general] 帅（将）
        [advisor] 仕（士）
        [elephant] 相（象）
        [horse] 马
        [chariot] 车
        [cannon] 炮
       *[soldier] 兵（卒）
    }位于 { $point }，它不可能在那里
xiangqi-fen-generals = { $side ->
        [Red] FEN 的棋盘上红方应恰有一个帅（将）
       *[Black] FEN 的棋盘上黑方应恰有一个帅（将）
    }
xiangqi-fen-facing = FEN 的棋盘上将帅照面
xiangqi-fen-turn = FEN 的走棋方是“{ $text }”，而不是 w 或 b
xiangqi-fen-opposite-check = { $side ->
        [Red] FEN 的走棋方可以吃掉红方的帅（将）
       *[Black] FEN 的走棋方可以吃掉黑方的帅（将）
    }
xiangqi-fen-halfmove-clock = FEN 的半回合计数是“{ $text }”，不是整数
xiangqi-fen-move-number = FEN 的回合数是“{ $text }”，不是整数
xiangqi-fen-surplus = FEN 的字段超过六个

## Verdicts: why a game ended, in a word or two

reason-wipeout = 棋子全部出界
reason-turn-limit = 步数上限
reason-checkmate = 将死
reason-stalemate = 逼和
reason-no-moves = 无棋可走
reason-repetition = 重复局面
reason-perpetual-check = 长将
reason-perpetual-chase = 长捉
reason-no-progress = 自然限着
reason-insufficient-material = 子力不足
reason-five = 五连
reason-forbidden-move = 禁手
reason-board-full = 满盘
reason-resignation = 认输
reason-agreement = 议和
reason-adjudication = 提前判定
reason-arbiter = 裁判裁决
reason-timeout = 超时
reason-illegal-move = 违规着法
reason-crash = 崩溃
reason-false-claim = 误报结果
reason-restriction = 违反限制
reason-recorded = 依棋谱

## Verdicts: whole sentences. $grounds and $cause are clauses

verdict-won = { $winner } 胜：{ $grounds }。
verdict-drawn = 和棋：{ $grounds }。
verdict-forfeit-on-turn = { $player } 在第 { $turn } 步被判负：{ $cause }。
verdict-forfeit-at-start = { $player } 在走第一步之前被判负：{ $cause }。
verdict-unable-to-mate = 但 { $opponent } 的子力不足以将死对方，所以判和。
verdict-cause-at = { $cause }（{ $place }）
verdict-cause-near = { $cause }（{ $place }附近）
verdict-ruled-win = 裁判裁决 { $winner } 胜：{ $note }
verdict-ruled-draw = 裁判裁决和棋：{ $note }
verdict-note-corrected = 结果已手动更正
verdict-note-taken-back = 结果已撤回
verdict-note-set-aside = 这局棋在联赛的两个副本中都下过，合并时搁置了这一局
verdict-recorded-win = 据棋谱记录，{ $winner } 胜。
verdict-recorded-draw = 据棋谱记录，和棋。
verdict-recorded-nothing = 棋谱没有给出结果。
verdict-entered-win = { $winner } 胜。结果为手动录入。
verdict-entered-draw = 和棋。结果为手动录入。
verdict-turn-limit = 对局已达 { $turns } 步的上限
verdict-agreement = 双方议和
verdict-resigned = { $player } 认输
verdict-trusted-claim = { $player } 报告了这一结果，并被采信
verdict-saw-itself-behind = { $player } 连续 { $moves } 步认为自己落后 { $score } 或更多
verdict-scores-level = 双方的局面分连续 { $moves } 步与均势相差不超过 { $score }
verdict-move-limit = 双方已各走 { $moves } 步
verdict-tables-won = Syzygy 残局库显示可强制将死
verdict-tables-drawn = Syzygy 残局库显示无法强制将死
verdict-arbiter-ruled = 裁判裁决为 { $result }：“{ $note }”。此前的结果是 { $before }。
verdict-arbiter-ordered-replay = 裁判要求重赛：“{ $note }”。此前的结果是 { $before }。
verdict-same-runtime = 双方都在 { $first } 下运行。
verdict-two-runtimes = { $name } 在 { $runtime } 下运行，{ $other } 在 { $its } 下运行。
verdict-one-runtime = { $name } 在 { $runtime } 下运行。

## Verdicts: what a player did wrong. Each is a clause about the player

fault-past-time-limit = 超过了 { $ms } 毫秒的时限
fault-clock-ran-out = 用时耗尽；这一步原有 { $ms } 毫秒
fault-person-out-of-time = 用时耗尽
fault-unoffered-draw = 在无人提和时接受了和棋
fault-false-claim = 报告结果为 { $claim }，但对局并未结束
fault-out-of-memory = 内存耗尽：上限为 { $megabytes } MB
fault-flooded-log = 一步之内向日志写入了超过一百万个字符
fault-no-decide = 没有导出名为 decide 的函数
fault-returned-nothing = decide 返回了 { $value }，而不是普通对象
fault-returned-array = decide 返回了数组，而不是普通对象
fault-returned-type = decide 返回了 { $kind }，而不是普通对象
fault-bad-value = 它的 { $key } 是 { $shown }
fault-garbled = 无法读取它的应答
fault-used-banned = 使用了被禁止的 { $name }
fault-used-arena = 使用了本联赛不提供的 arena
fault-overflowed-stack = 栈溢出，通常由无限递归引起
fault-threw = 抛出了 { $message }
fault-crashed-runtime = 使 JavaScript 引擎崩溃（{ $status }）
fault-program-missing = 找不到它的程序 { $program }
fault-not-executable = 它的程序 { $program } 不可执行
fault-cannot-run = 它的程序 { $program } 无法在本系统上运行：{ $error }
fault-refused-greeting = 把握手当成了未知命令
fault-no-awaited-answer = 未在 { $seconds } 秒内发送 { $awaited }
fault-no-answer = 未在 { $seconds } 秒内应答
fault-silent-search = { $seconds } 秒内既未走棋，也未报告搜索情况
fault-killed-again = 被强制结束（{ $status }），而且不是第一次
fault-quit = 未经要求就退出了
fault-exited = 以状态码 { $code } 退出
fault-crashed = 崩溃了（{ $status }）
fault-closed-output = 关闭了输出
fault-printed-no-move = 没有输出着法就结束了
fault-with-last-words = { $fault }，最后的输出是“{ $words }”
fault-quote = “{ $text }”
fault-moved-out-of-turn = 未轮到它时发送了着法{ $text }
fault-denied-having-move = 明明有合法着法，却回答{ $answer }
fault-refused-command = 已不同步：对 { $command } 回答了{ $answer }
fault-refused-legal-move = 已不同步：对合法着法回答了{ $answer }
fault-refused-legal-position = 拒绝了合法局面
fault-refused-board = 以{ $answer }拒绝了 { $size }×{ $size } 的棋盘
fault-off-the-board = 回答了{ $answer }，超出了 { $size }×{ $size } 的棋盘
fault-unfitting-answer = 回答了{ $answer }，答非所问
fault-error-for-move = 没有给出着法，而是回答了{ $answer }
fault-lacks-swap2 = 不支持 Swap2，回答了{ $answer }
fault-flooded-output = 输出了超过 { $megabytes } MB 的内容却没有应答
fault-moved-while-pondering = 后台思考时在 ponderhit 或 stop 之前发送了 bestmove；该着法已忽略
fault-used-network = 试图使用网络（{ $name }）
fault-started-process = 试图启动进程（{ $name }）
fault-signalled = 试图向其他进程发送信号（{ $name }）
fault-shared-memory = 试图与其他进程共享内存（{ $name }）
fault-unknown-call = 试图执行 { $number } 号系统调用
fault-unnamed-call = 试图使用网络、启动进程或访问其他进程
fault-threads = 启动了超过 { $limit } 个线程
fault-files = 试图访问沙箱之外的内容，并输出了“{ $last_words }”
fault-memory = 超过了 { $limit } MB 的内存上限
fault-memory-ran-out = 所需内存超过了 { $limit } MB，并输出了“{ $last_words }”
fault-static-memory = 全局变量和静态变量占用 { $size } MB，而它只有 { $limit } MB 内存
fault-memory-request = 申请了 { $size } MB，而它只有 { $limit } MB 内存
fault-scratch = 超过了临时文件夹 { $limit } MB、{ $files } 个文件的上限
fault-output = 一步之内输出超过 { $limit } MB
fault-json-stray-text = 在标准输出上打印了{ $line }，那里只能输出表示动作的 JSON 对象；其他文字请写到标准错误
fault-json-malformed = 它的应答{ $line }不是单行 JSON：{ $error }
fault-json-second-answer = 未被询问时打印了{ $line }；请每读一行只输出一行
fault-json-held-back = 未在 { $ms } 毫秒内应答，似乎在等待更多输入；请每次读一行，每个应答以换行结尾，并刷新标准输出
fault-json-ended-early = 在对局结束前就退出了；请持续读取，直到输入结束
fault-json-ended-early-writing = 在对局结束前就退出了，最后的输出是“{ $words }”；请持续读取，直到输入结束

## Verdicts: faults of the arena, for which a game is played again

fault-arena-suspended = 计时期间 Ringside 被挂起
fault-arena-disk-full = 临时文件夹 { $folder } 所在的磁盘已满
fault-arena-not-started = 无法启动 { $program }：{ $error }
fault-arena-no-thread = 无法启动线程
fault-arena-killed = 被强制结束（{ $status }）
fault-arena-no-engine-sandbox = 无法为引擎创建沙箱：{ $error }
fault-arena-no-sandbox = 无法为它创建沙箱：{ $error }
fault-arena-cannot-write = 无法写入 { $file }：{ $error }
fault-arena-wrong-game = { $protocol } 引擎不能下{ $game }
fault-arena-engine-not-started = 引擎尚未启动就被询问
fault-arena-files-changed = 它的文件在报名后有改动；请恢复文件，或重新报名
fault-arena-not-installed = 未安装 { $program }
fault-arena-upload-not-confined = 它是上传的程序，只能在完整的沙箱中运行，而本系统不具备
fault-arena-needs-board = 单次程序只支持棋盘有格位的棋种
fault-arena-program-not-seated = 对局尚未开始，程序就被询问
fault-arena-node-not-started = 无法启动 Node.js（{ $error }）；请安装它，或改用运行时 quickjs
fault-arena-worker-not-started = 无法启动脚本工作进程：{ $error }
fault-arena-worker-not-ready = { $runtime } 工作进程没有启动。{ $last_words }
fault-arena-worker-killed = 脚本工作进程被外部强制结束
fault-arena-bot-not-loaded = 机器人尚未加载就被询问
fault-arena-too-heavy = 有个机器人的计算量对 QuickJS 来说太大，现改在 Node 下运行
fault-arena-bad-opening = 它的开局：{ $error }
fault-arena-concerning = { $subject }：{ $fault }

## Checks: what the check of a bot found. Each is a clause about the bot

finding-forfeit-on-turn = 在第 { $turn } 步被判负：{ $cause }
finding-forfeit-at-start = 在走第一步之前被判负：{ $cause }
finding-nested-too-deeply = 源代码嵌套太深，无法读取
finding-source-is-sound = 语法正确，导出了 decide，且未使用被禁止的功能
finding-gave-instance = 它的动作是类的实例，而 Bot Brawl 网站要求普通对象；请改用 { $code }
finding-heavy-but-pinned = 计算量大，而运行时被设为 QuickJS；Node 最多可快 { $slowdown } 倍
finding-heavy-under-node = 计算量大，因此在沙箱中的 Node 下运行
finding-heavy-without-arena = 在没有 `arena` 的联赛中计算量大，会在 Node 下运行
finding-while-slowed = 它计算量大，却在 QuickJS 下运行，因为{ $cause }。
finding-greeted = 能启动并回应 { $protocol } 握手；提供的选项数：{ $options }
finding-greeted-by-name = 能启动并以“{ $name }”回应 { $protocol } 握手；提供的选项数：{ $options }
finding-does-not-start = 无法作为 { $protocol } 引擎启动：{ $why }
finding-quits = 能按要求退出
finding-does-not-quit = 不按要求退出，因此会被强制结束
finding-failed-test = 未通过“{ $test }”测试：{ $why }
finding-test-from-start = 能从初始局面走棋
finding-test-move-list = 能按着法列表接着走棋
finding-test-set-up-position = 能从摆好的局面走棋
finding-test-fixed-time = 能遵守每步固定用时
finding-test-stop = 收到停止命令后能走棋
finding-test-banned-moves = 能避开禁着
finding-takes-no-oneshot = 单次程序不能下{ $game }
finding-solved-task = 在“{ $task }”一题中用 { $ms } 毫秒走了 { $action }
finding-failed-task = 在“{ $task }”一题中，{ $cause }
finding-given = 输入：{ $line }
finding-played-trial = { $ponders ->
        [true] 执{ $side }并开启后台思考，走了 { $turns } 步，均合法；最慢一步用时 { $ms } 毫秒
       *[false] 执{ $side }走了 { $turns } 步，均合法；最慢一步用时 { $ms } 毫秒
    }
finding-forfeited-trial = { $ponders ->
        [true] 在执{ $side }并开启后台思考的测试对局中，{ $outcome }
       *[false] 在执{ $side }的测试对局中，{ $outcome }
    }
finding-close-to-limit = 这已接近 { $ms } 毫秒的时限
finding-banned = 禁止使用 `{ $what }`
finding-not-on-site = Bot Brawl 网站不提供 `{ $what }`
finding-console-aliased = Bot Brawl 网站只提供 `console` 中的 `console.log`
finding-banned-variable-name = Bot Brawl 网站可能拒绝名为 `{ $name }` 的变量
finding-syntax-error = 语法错误：{ $error }
finding-no-decide = 缺少 `export function decide(input)`
finding-gave-up = 对局刚开始就认输了
finding-ignored-stop = 收到停止命令后 { $ms } 毫秒内没有走棋
finding-played-banned = 走了 { $action }
finding-could-read = { $name } 可能读到 { $path }；请只指定它自己的文件，或给它单独的文件夹
finding-could-read-rivals = { $name } 可能读到 { $rival } 的 { $path }；请只指定它自己的文件，或给它单独的文件夹

## Checks: a heavy bot on a computer where Node cannot run it

heavy-node-missing = 未安装 Node.js
heavy-node-no-sandbox = 本系统没有可供 Node.js 使用的沙箱
heavy-node-unusable = 已安装的 Node.js 太旧，或无法在沙箱中启动
heavy-slowed = { $name } 的计算量很大，但{ $cause }。它将在最多慢 { $slowdown } 倍的 QuickJS 下运行，可能超时判负。
heavy-give-move-time = 为弥补这一点，请给它 { $time }：在联赛文件中为该选手设置 move_time_ms = { $ms }，或对 sim 使用 --move-time-ms { $ms }。
heavy-give-time-control = 为弥补这一点，请给它 { $time }：在联赛文件中为该选手设置 time_control = "{ $time }"。
heavy-or-trust = 如果你信任这个机器人，也可以把它的运行时设为 node。
heavy-or-install = 或者安装 Node.js 18 或更高版本。

## Reviews: grades, and a mistake in one sentence. $played, $reply and $better are moves

grade-inaccuracy = 缓着
grade-mistake = 错着
grade-blunder = 败着
grade-try-best = 走得好：没有找到更好的着法。
grade-try-good = 这步不错，不过还有更好的。
grade-try-mistake = 这步也是错着。
grade-try-same = 这正是实战的着法。
mistake-loses-at-once = { $played } 立即输棋；{ $better } 更好。
mistake-allows-mate-by = { $played } 让对方以 { $reply } 将死；{ $better } 更好。
mistake-allows-five-at = { $played } 让对方在 { $reply } 连五；{ $better } 更好。
mistake-allows-win-next = { $played } 让对方下一步就获胜；{ $better } 更好。
mistake-allows-mate-in = { $played } 让对方 { $moves } 步成杀；{ $better } 更好。
mistake-allows-five-in = { $played } 让对方 { $moves } 步连五；{ $better } 更好。
mistake-allows-win-in = { $played } 让对方 { $moves } 步获胜；{ $better } 更好。
mistake-misses-five = { $played } 错失胜机；{ $better } 可以连五。
mistake-misses-win-at-once = { $played } 错失胜机；{ $better } 可立即获胜。
mistake-misses-mate-in = { $played } 错失胜机；{ $better } 可 { $moves } 步成杀。
mistake-misses-win-in = { $played } 错失胜机；{ $better } 可 { $moves } 步获胜。
mistake-loses-piece-after = { $piece ->
        [pawn] { $played } 在 { $reply } 之后丢兵；{ $better } 更好。
        [knight] { $played } 在 { $reply } 之后丢马；{ $better } 更好。
        [bishop] { $played } 在 { $reply } 之后丢象；{ $better } 更好。
        [rook] { $played } 在 { $reply } 之后丢车；{ $better } 更好。
        [queen] { $played } 在 { $reply } 之后丢后；{ $better } 更好。
        [soldier] { $played } 在 { $reply } 之后丢兵（卒）；{ $better } 更好。
        [advisor] { $played } 在 { $reply } 之后丢仕（士）；{ $better } 更好。
        [elephant] { $played } 在 { $reply } 之后丢相（象）；{ $better } 更好。
        [horse] { $played } 在 { $reply } 之后丢马；{ $better } 更好。
        [cannon] { $played } 在 { $reply } 之后丢炮；{ $better } 更好。
        [chariot] { $played } 在 { $reply } 之后丢车；{ $better } 更好。
        [man] { $played } 在 { $reply } 之后丢兵；{ $better } 更好。
        [king] { $played } 在 { $reply } 之后丢王；{ $better } 更好。
       *[other] { $played } 在 { $reply } 之后丢子；{ $better } 更好。
    }
mistake-loses-piece = { $piece ->
        [pawn] { $played } 会丢兵；{ $better } 更好。
        [knight] { $played } 会丢马；{ $better } 更好。
        [bishop] { $played } 会丢象；{ $better } 更好。
        [rook] { $played } 会丢车；{ $better } 更好。
        [queen] { $played } 会丢后；{ $better } 更好。
        [soldier] { $played } 会丢兵（卒）；{ $better } 更好。
        [advisor] { $played } 会丢仕（士）；{ $better } 更好。
        [elephant] { $played } 会丢相（象）；{ $better } 更好。
        [horse] { $played } 会丢马；{ $better } 更好。
        [cannon] { $played } 会丢炮；{ $better } 更好。
        [chariot] { $played } 会丢车；{ $better } 更好。
        [man] { $played } 会丢兵；{ $better } 更好。
        [king] { $played } 会丢王；{ $better } 更好。
       *[other] { $played } 会丢子；{ $better } 更好。
    }
mistake-misses-piece = { $piece ->
        [pawn] { $played } 错失良机；{ $better } 可以得兵。
        [knight] { $played } 错失良机；{ $better } 可以得马。
        [bishop] { $played } 错失良机；{ $better } 可以得象。
        [rook] { $played } 错失良机；{ $better } 可以得车。
        [queen] { $played } 错失良机；{ $better } 可以得后。
        [soldier] { $played } 错失良机；{ $better } 可以得兵（卒）。
        [advisor] { $played } 错失良机；{ $better } 可以得仕（士）。
        [elephant] { $played } 错失良机；{ $better } 可以得相（象）。
        [horse] { $played } 错失良机；{ $better } 可以得马。
        [cannon] { $played } 错失良机；{ $better } 可以得炮。
        [chariot] { $played } 错失良机；{ $better } 可以得车。
        [man] { $played } 错失良机；{ $better } 可以得兵。
        [king] { $played } 错失良机；{ $better } 可以得王。
       *[other] { $played } 错失良机；{ $better } 可以得子。
    }
mistake-allows-draw = { $played } 导致和棋；{ $better } 可保持优势。
mistake-loses-lead = { $played } 丧失优势；{ $better } 可保持优势。
mistake-worsens-as-shown = { $played } 使局面变差，对方可走 { $reply }；{ $better } 更好。
mistake-worsens = { $played } 使局面变差；{ $better } 更好。

## Reviews: a shot. What it did, then what was better. Stones are named like A1

mistake-shot-sentence = { $deed }；{ $advice }。
mistake-shot-took-but-exposed = { $has_taken ->
        [true] { $stone } 打掉了 { $taken }，但使 { $exposed } 暴露
       *[false] { $stone } 没有打掉棋子，还使 { $exposed } 暴露
    }
mistake-shot-took = { $has_taken ->
        [true] { $stone } 打掉了 { $taken }
       *[false] { $stone } 没有打掉棋子
    }
mistake-shot-out-for-nothing = { $stone } 出界，且没有打掉棋子
mistake-shot-out-with-target = { $stone } 与目标一同出界
mistake-shot-out-with = { $stone } 与 { $taken } 一同出界
mistake-shot-took-at-cost = { $has_taken ->
        [true] { $stone } 打掉了 { $taken }，代价是失去 { $lost }
       *[false] { $stone } 没有打掉棋子，还失去了 { $lost }
    }
mistake-shot-has-won = 就此获胜
mistake-shot-none-better = 没有找到更好的击打
mistake-shot-wins = { $shot } 可以获胜
mistake-shot-safer = { $shot } 更安全
mistake-shot-loses-less = { $shot } 损失更小
mistake-shot-takes = { $shot } 可打掉 { $stones }
mistake-shot-change-takes = { $change ->
        [less-angle] 角度减小 { $amount }° 即可打掉 { $stones }
        [more-angle] 角度增加 { $amount }° 即可打掉 { $stones }
        [less-power] 力度减小 { $amount } 即可打掉 { $stones }
       *[more-power] 力度增加 { $amount } 即可打掉 { $stones }
    }
mistake-shot-change-keeps-it = { $change ->
        [less-angle] 角度减小 { $amount }° 即可保住它
        [more-angle] 角度增加 { $amount }° 即可保住它
        [less-power] 力度减小 { $amount } 即可保住它
       *[more-power] 力度增加 { $amount } 即可保住它
    }
mistake-shot-change-keeps = { $change ->
        [less-angle] 角度减小 { $amount }° 即可保住 { $stones }
        [more-angle] 角度增加 { $amount }° 即可保住 { $stones }
        [less-power] 力度减小 { $amount } 即可保住 { $stones }
       *[more-power] 力度增加 { $amount } 即可保住 { $stones }
    }

## Reviews: why a player loses

weakness-phase-opening = 开局
weakness-phase-middle = 中局
weakness-phase-end = 残局
weakness-percent = { $percent }%
weakness-one-stone = 1 子
weakness-stones = { $loss } 子
weakness-percent-a-move = 每步 { $percent }%
weakness-stones-a-shot = 每击 { $loss } 子
weakness-chances-given-away = 损失的胜率
weakness-stones-given-away = 损失的棋子
weakness-kind-allows-win = 送给对方胜机
weakness-kind-missed-win = 错失胜机
weakness-kind-loses-material = 丢子
weakness-kind-missed-material = 错失得子机会
weakness-kind-allows-draw = 优势走成和棋
weakness-kind-loses-lead = 丧失优势
weakness-kind-worsens = 使局面变差
weakness-kind-own-stone-out = 己方棋子出界
weakness-kind-missed-double = 错失一击两子
weakness-kind-missed-stone = 错失一子
weakness-kind-left-exposed = 棋子暴露
weakness-start-position = 初始局面 { $number }
weakness-ahead = 两击后领先
weakness-level = 两击后持平
weakness-behind = 两击后落后
weakness-timeout = { $name } 输棋主要是因为超时。
weakness-illegal-moves = { $name } 输棋主要是因为走出违规着法。
weakness-crashes = { $name } 输棋主要是因为崩溃。
weakness-false-claims = { $name } 输棋主要是因为误报结果。
weakness-limits = { $name } 输棋主要是因为违反了程序的限制。
weakness-allows-win = { $name } 输棋主要是因为漏看致命威胁。
weakness-missed-win = { $name } 输棋主要是因为错失胜机。
weakness-loses-material = { $name } 输棋主要是因为白白丢子。
weakness-missed-material = { $name } 输棋主要是因为错过得子的机会。
weakness-allows-draw = { $name } 失分主要是因为把优势局面走成和棋。
weakness-loses-lead = { $name } 输棋主要是因为没能守住优势。
weakness-worsens = { $name } 输棋主要是因为走出使局面变差的着法。
weakness-own-stone-out = { $name } 输棋主要是因为把自己的棋子打出界。
weakness-missed-double = { $name } 输棋主要是因为错过能打掉两子或更多的击打。
weakness-missed-stone = { $name } 输棋主要是因为错过能打掉的棋子。
weakness-left-exposed = { $name } 输棋主要是因为让棋子暴露在对方的下一击之下。
weakness-none-found = 分析器没有发现 { $name } 的失误。
weakness-not-reviewed = { $name } 的对局还没有复盘过。
weakness-only-loss = 它只输了一局，就是这样输的。
weakness-losses = 输掉的 { $losses } 局中有 { $count } 局是这样输的。
weakness-once-in-one = 在复盘的一局中出现了一次。
weakness-once = 在复盘的 { $games } 局中出现了一次。
weakness-often-in-one = 在复盘的一局中出现了 { $count } 次。
weakness-often = 在复盘的 { $games } 局中出现了 { $count } 次。
weakness-one-reviewed = 已复盘一局。
weakness-reviewed = 已复盘 { $games } 局。
weakness-what-a-review-is = 复盘会把每一步与最佳着法比较。

## Reviews and variations: what can go wrong

judging-no-search = 该棋种没有内置搜索
judging-built-in = 内置搜索
judging-stopped = 分析器已停止；日志中可能有原因
judging-no-move = 内置搜索没有找到着法
judging-no-better-shot = 复盘中这一步没有更好的击打
judging-no-score = { $judge } 没有给出局面分，因此无法评价这步棋
judging-no-better-move = 复盘中这一步没有更好的着法
judging-no-such-turn = 该对局没有第 { $turn } 步
judging-review-stopped = 复盘已停止
variation-fault-gone = 该着法已不在变着中
variation-fault-in-game = 这是实战着法，不能更改
variation-fault-first-already = 该变例已经排在第一位
variation-fault-unplayable = 有一个变着无法走出：{ $error }
variation-fault-orphan = 第 { $number } 个着法的前一步不存在

## Words: marks of writing, and dates in full

words-full-stop = { $text }。
words-month = { $month ->
        [1] 1 月
        [2] 2 月
        [3] 3 月
        [4] 4 月
        [5] 5 月
        [6] 6 月
        [7] 7 月
        [8] 8 月
        [9] 9 月
        [10] 10 月
        [11] 11 月
       *[12] 12 月
    }
words-day-of-year = { $year } 年 { $month } { $day } 日
words-month-of-year = { $year } 年 { $month }
suggest-likely = 你是指“{ $likely }”吗？
suggest-none-yet = 目前还没有
suggest-some = 现有 { $choices } 等
suggest-all = 可选的有 { $choices }

## Words: formats, tie-breaks and strengths

name-round-robin = 循环赛
name-gauntlet = 车轮战
name-pyramid = 金字塔
name-swiss = 瑞士制
name-knockout = 淘汰赛
name-round-robin-meaning = 每位选手都与其他所有选手对局。
name-gauntlet-meaning = 第一位选手与其他所有选手对局。
name-pyramid-meaning = 所有选手互相对局，靠前的选手先下完。
name-swiss-meaning = 每轮由积分相近的选手对局。
name-knockout-meaning = 每场对抗赛的负者被淘汰。
name-head-to-head = 相互战绩
name-most-wins = 胜局数
name-fewest-moves = 总步数
name-points-as-second = 后手积分
name-buchholz = 对手分
name-sonneborn-berger = 所胜对手分
name-head-to-head-meaning = 同分选手之间对局所得的积分。
name-most-wins-meaning = 胜局多者列前。
name-fewest-moves-meaning = 总步数少者列前。
name-points-as-second-meaning = 对手先行的对局中所得的积分。
name-buchholz-meaning = 所有对手的积分之和，又称布赫霍尔茨分。
name-sonneborn-berger-meaning = 所胜对手的积分全算，所和对手的算一半（索伯分）。
name-place-withdrawn = 已退赛
name-place-by-moves = 按{ $tie_break }：{ $moves }
name-place-by = 按{ $tie_break }
name-beginner = 入门
name-easy = 简单
name-medium = 中等
name-full-strength = 全力
name-beginner-meaning = 对手会犯很多错误，适合你的头几局。
name-easy-meaning = 对手每隔几步就会犯错。
name-medium-meaning = 对手下得不错，但偶尔会犯错。
name-full-strength-meaning = 对手会全力以赴。
name-way-tie-break = 加赛后晋级
name-way-draw = 战平，按签位晋级
name-way-walkover = 不战而胜
name-way-bye = 轮空
name-way-upheld = 更正前已晋级
name-final = 决赛
name-semi-finals = 半决赛
name-quarter-finals = 1/4 决赛
name-round = 第 { $round } 轮
sprt-fault-elo = SPRT 要求 elo0 小于 elo1，且两者都在 ±1000 以内
sprt-fault-risks = SPRT 要求 alpha 和 beta 大于 0，且两者之和小于 1

## Words: the conditions of a league, in its report

conditions-minutes = { $count } 分钟
conditions-seconds = { $count } 秒
conditions-played-on = 对局日期：{ $first }
conditions-played-from = 对局日期：{ $first }至 { $last }
conditions-imported-on = 导入于 { $day }
conditions-set-up-on = 创建于 { $day }
conditions-game = 棋种
conditions-rules = 规则
conditions-format = 赛制
conditions-points = 积分
conditions-time = 用时
conditions-openings = 开局
conditions-sandbox = 沙箱
conditions-report = 报告
conditions-written-by = 由 Ringside { $version } 生成。
conditions-usual-rules = 常规规则。
conditions-setting = { $setting }：{ $value }。
conditions-most-turns = 每局最多 { $turns } 步。
conditions-drawn-after = { $moves } 回合后判和。
conditions-stopped-early = 对局可能依据选手给出的局面分提前结束。
conditions-endgame-tables = 残局库收录的局面由残局库判定。
conditions-ladder = 天梯。等级分相近的选手交换先后手，每次下两局。
conditions-ladder-ranking = 每位选手按其最新版本的等级分排名。
conditions-gauntlet-seeds = 前 { $count } 位选手与其他所有选手对局。
conditions-until-clear = 双方一直下到分出强弱为止，最多 { $games } 局。
conditions-games-a-pair = 相遇的两位选手下 { $games } 局。
conditions-rounds = 共 { $rounds } 轮。
conditions-tie-break-games = 对抗赛打平时最多加赛 { $games } 局。
conditions-worth = 胜得 { $win } 分，和得 { $draw } 分，负得 { $loss } 分。
conditions-tie-breaks = 积分相同时依次比较：{ $tie_breaks }。
conditions-no-clock = 不限时。
conditions-time-a-move = 每步限时 { $time }。
conditions-time-for-moves = 每方每 { $moves } 步限时 { $base }。
conditions-time-for-game = 每方每局限时 { $base }。
conditions-increment = 每步加 { $time }。
conditions-longest-move = 任何一步都不得超过 { $time }。
conditions-depth = 引擎搜索到深度 { $depth }。
conditions-nodes = 引擎每步搜索 { $nodes } 个节点。
conditions-ponder = 引擎可以利用对手的时间思考。
conditions-own-limits = 以下选手有各自的限制：{ $names }。
conditions-usual-start = 每局都从常规初始局面开始。
conditions-random-starts = 初始局面随机抽取，种子为 { $seed }。
conditions-one-opening = 每局都从同一个指定开局开始。
conditions-openings-in-order = 对局依次使用列表中的 { $count } 个开局。
conditions-openings-by-chance = 对局从列表中的 { $count } 个开局里随机抽取，种子为 { $seed }。
conditions-scripts-confined = JavaScript 机器人无法访问文件和网络。
conditions-engines-unconfined = 引擎不在沙箱中运行。
protection-network = 禁止联网
protection-processes = 禁止新建进程
protection-contact = 禁止接触其他进程
protection-files = 只能访问自己的文件
protection-memory = 内存上限
protection-whole = 沙箱强制执行：{ $restrictions }。
protection-unenforced = 因系统不支持而未执行：{ $restrictions }。
protection-switched-off = 以下选手的沙箱已关闭：{ $players }。

## Words: the tags of an imported game

tag-title = 标题
tag-event = 赛事
tag-date = 日期
tag-place = 地点
tag-round = 轮次
tag-annotator = 评注者
tag-author = 作者
tag-source = 来源
tag-note = 备注
tag-ending = 结束方式
tag-opening = 开局
tag-variation = 变例
tag-time-control = 用时规则
tag-event-date = 赛事日期
tag-white-rating = 白方等级分
tag-black-rating = 黑方等级分
tag-red-rating = 红方等级分
tag-white-team = 白方单位
tag-black-team = 黑方单位
tag-red-team = 红方单位

## Words: people's games, and what a correction does to the pairings

pairing-round-stands = 第 { $first } 轮已有对局下完，对阵保持不变。
pairing-rounds-stand = 第 { $first } 至 { $last } 轮已有对局下完，对阵保持不变。
pairing-same = 第 { $round } 轮的对阵不变。
pairing-redrawn = 第 { $round } 轮尚无人对局，已重新编排。请通知选手。
pairing-undrawn = 所有结果录入后将重新编排第 { $round } 轮。
pairing-wins-tie = 现在由 { $player } 赢得这场对抗赛，晋级图随之更新。
pairing-tie-open = 这场对抗赛又变为胜负未定，分出胜负前无人晋级。
pairing-bracket-stands = 对阵保持不变：下一场对抗赛已经开始，{ $player } 留在晋级图中。只有裁判对本局的裁决才能改变这一点。
pairing-awaited = { $count } 个结果待录入
pairing-bye = { $name } 本轮轮空，没有对局。
pairing-byes = 以下选手本轮轮空，没有对局：{ $names }。
pairing-begin-with-moves = 请以这些着法开局：{ $moves }
pairing-begin-from-position = 请从此局面开始：{ $position }
pairing-begin-from-both = 请从局面 { $position } 开始，并先走 { $moves }

## Words: seasons

season-words-tie-rule = 涉及升降级的同分要进行附加赛。若仍持平，则级别高者列前，其次比较赛季开始时的等级分，最后抽签。
season-words-division = 第 { $number } 级
season-words-goes-up = 升级
season-words-goes-down = 降级
season-words-came-up = 升入本级
season-words-came-down = 降入本级
season-words-won-division = 获得本级别第一名。
season-words-promoted = 获得第 { $place } 名，前 { $direct } 名升级。
season-words-qualifier-place = 在{ $division }资格赛的 { $players } 名选手中列第 { $place }。
season-words-came-last = 排名垫底。
season-words-place = 在 { $players } 名选手中列第 { $place }。
season-words-vacancy = 递补上一级别的空缺。
season-words-stability-test = { $player } 的稳定性测试
season-words-entry-test = { $player } 的{ $division }入级测试
season-words-qualifier = { $division }资格赛
season-words-play-off = { $after }附加赛
season-words-later-play-off = { $after }附加赛 { $number }
season-words-barred = { $player } 的这个版本被禁止参赛：{ $games } 局中因崩溃输了 { $crashes } 局，因超时输了 { $time_losses } 局。
season-words-stable = { $player } 通过了稳定性测试。
season-words-stays = { $player } 留在{ $division }。
season-words-enters = { $player } 进入{ $division }。
season-words-left = { $player } 已退出。
season-words-by-division = 级别高低
season-words-by-rating = 等级分高低
season-words-by-lot = 抽签
season-words-order = { $others }，其次 { $last }
season-words-tie-by-games = { $play_off }：{ $order }。由对局结果决定。
season-words-tie-by-deciders = { $play_off }：{ $order }。因战平，由{ $deciders }决定。

## Words: a club night, its ladder and its prizes

night-words-long-welcome = 欢迎词最多 { $longest_welcome } 个字符
night-words-many-prizes = 一场俱乐部赛最多 { $most_prizes } 个奖品
night-words-long-prize = 奖品名称最多 { $longest_prize } 个字符
night-words-code-length = 参赛码应为 { $least } 到 { $most } 个字母或数字
night-words-no-deadline = “{ $text }”不是截止时间；请写成“2026-03-14 20:30”，今天则可写“20:30”
night-words-day-or-month = “{ $text }”的开头可能是日也可能是月；请写成“2026-03-14 20:30”
night-words-after-bracket = 提交时淘汰赛已抽签。
night-words-after-last-round = 提交时最后一轮已编排。
night-words-withdrawn = 已退出联赛。
night-words-refused = 联赛无法接收它：{ $why }。
ladder-words-first-prize = 一等奖
ladder-words-second-prize = 二等奖
ladder-words-third-prize = 三等奖
ladder-words-no-ready-upload = 你的参赛作品就绪并获批准后才能挑战
ladder-words-no-such-opponent = 机器人已就绪的参赛者中没有“{ $name }”；{ $advice }
ladder-words-own-entry = 这是你自己的参赛作品；请另选对手
ladder-words-person = { $name } 是真人，只能挑战机器人
ladder-words-challenge-waits = 你的上一次挑战还没结束；请等待结果
ladder-words-try-in-a-minute = 你已用完本小时的 { $challenges_an_hour } 次挑战；请一分钟后再试
ladder-words-try-in-minutes = 你已用完本小时的 { $challenges_an_hour } 次挑战；请 { $minutes } 分钟后再试
ladder-words-upload-waits = 还有一份上传在等待检查；请之后再开始决赛
ladder-words-uploads-wait = 还有 { $count } 份上传在等待检查；请之后再开始决赛
ladder-words-too-few-players = 决赛需要 { $needed } 名就绪的选手，而本场只有 { $ready } 名
ladder-words-nothing-to-report = 本场俱乐部赛还没有对局，没有可报告的内容
ladder-words-league-name = { $night } 天梯
ladder-words-shared-with = { $prizes }（并列，与 { $other } 分享）
ladder-words-shared-among = { $prizes }（并列，由 { $count } 名选手分享）
ladder-words-rating-note = 平均等级分为 0。真实等级分有 95% 的概率落在误差范围内。少于 { $provisional_games } 局得出的等级分是暂定的。

## Words: what became of an entry or an upload

vetting-empty = 它是空的
vetting-archive = 它是压缩包；请解压到文件夹
vetting-windows-program = 它是 Windows 程序；请索要源代码
vetting-unknown-language = Ringside 不支持它所用的语言；请放入文件夹，并在 command.txt 中写明命令
vetting-many-starts = { $files } 都可能是入口；请把其中一个命名为 main，或在 command.txt 中写明命令
vetting-no-main-class = 没有含 main 方法的类
vetting-not-installed = 它需要 { $program }，但尚未安装
vetting-does-not-compile = 无法编译：{ $output }
vetting-static-data = 全局变量和静态变量占用超过 2 GB，而它只有 { $megabytes } MB 内存
vetting-compiler-too-slow = { $compiler } 未在 { $seconds } 秒内完成
vetting-in-place = { $place }：{ $message }
vetting-own-command = 上传的内容不能在 command.txt 中或 #! 之后指定自己的命令。请提交带常规扩展名的源文件。
vetting-upload-archive = 里面只有另一个压缩包。请提交那一个。
vetting-upload-windows-program = 这是 Windows 程序。请提交源代码。
vetting-upload-unknown-language = 里面没有用 Ringside 支持的语言编写的程序：JavaScript、TypeScript、Python、C、C++、Java、Rust、Perl、Ruby、Lua 或 PHP。
vetting-upload-many-starts = { $files } 都可能是入口。请把正确的那个命名为 main。
vetting-upload-not-installed = 它需要 { $program }，而组织者的电脑上没有。JavaScript 始终可用。
vetting-upload-compiler-says = 无法编译：{ $line }
vetting-upload-does-not-compile = 无法编译。
vetting-source-too-large = 机器人的单个源文件最大 { $megabytes } MB。
vetting-needs-approval = 正在等待组织者批准，因为这台电脑只有用于 JavaScript 和 TypeScript 机器人的沙箱。
vetting-ready = 已可参赛。
vetting-ready-with-warning = 已可参赛，但有一条警告。
vetting-broken = 无法参赛。
vetting-same-code = 除名称、注释和排版外，{ $one } 与 { $other } 的代码相同。
vetting-shared-code = { $one } 与 { $other } 自己写的代码有 { $percent }% 相同。

## Words: places in a bot's files, and why they do not build

source-line = 第 { $line } 行
source-file-and-line = { $file } 第 { $line } 行
source-with-place = { $place }：{ $message }
source-frame-at = 位于{ $place }
source-frame-in = 在 { $function } 中（{ $place }）
source-missing-file = 找不到“{ $path }”对应的文件
source-outside = “{ $path }”在参赛作品之外；请把机器人的所有文件放进一个文件夹
source-package = “{ $path }”是一个包，禁止对包使用 `import`；机器人只能导入自己的文件，例如 "./aim.js"
source-missing-export = { $file } 没有导出 `{ $name }`
source-ambiguous-export = { $file } 从两个文件得到 `{ $name }`；请从你想要的那个文件导入
source-assigns-to-import = `{ $name }` 是导入的，只有它自己的文件才能修改它
source-cycle = 文件互相导入，导致 `{ $name }` 在 { $file } 运行之前就被使用；请在函数内使用它，或把它移到单独的文件
source-too-large = 一个机器人最多有 { $most_files } 个文件、{ $megabytes } MB 源代码
source-no-files = 机器人至少需要一个文件
source-not-built = 无法构建：{ $why }

## Words: marks that a bot cannot draw

wrong-mark-unknown = { $word } 不是标记；可用的标记有 { $marks }
wrong-mark-incomplete = 缺少内容；请写成 { $form }
wrong-mark-left-over = “{ $word }”是多余的；请写成 { $form }
wrong-mark-no-number = “{ $word }”不是标记可用的数字
wrong-mark-no-square = 这个棋盘上没有“{ $word }”格
wrong-mark-no-colour = “{ $word }”不是颜色；请写 #rrggbb，或 { $colours } 之一
wrong-mark-too-far = { $word } 离棋盘太远
wrong-mark-no-radius = 圆的半径不能是 { $word }
wrong-mark-too-many = 每步最多 { $most_marks } 个标记

## Words: test positions

graded-right = 对
graded-worse = 退步
graded-wrong = 错
graded-stones = { $amount } 子
graded-goal-any = 任何合法着法
graded-goal-same = 与 { $action } 结果相同
graded-goal-best = 与最佳着法一样好
graded-goal-near-best = 比最佳着法最多差 { $amount }
graded-judge-removed = 分析器已从机器人库中移除。重新评分即可使用内置分析器。
graded-judge-no-score = { $judge } 不给出局面分。重新评分后将由内置搜索衡量它的着法。
graded-judge-no-move = 分析器没有走棋。{ $why }
graded-illegal = 无法评判这步棋：{ $why }。
graded-played = v{ $version } 走了 { $action }。
graded-no-move = v{ $version } 没有走棋。{ $why }
graded-not-yet = 尚未评判。
graded-as-good = 这与最佳着法一样好。
graded-decisive = 这会错失胜机或输掉对局。
graded-worse-by = 这比最佳着法差 { $amount }。
graded-expected = 预期着法：{ $action }。
graded-earlier-right = v{ $earlier } 走对了。

## Words: a version's rating. Where $names_old is false, the reader knows which version came before

gain-between = { $elo }（{ $low } 到 { $high }）
gain-at-least = { $low } 或更高
gain-at-most = { $high } 或更低
gain-far-stronger = { $names_old ->
        [true] { $new } 比 { $old } 更强：几乎肯定在 { $low } 或以上
       *[false] { $new } 更强：几乎肯定在 { $low } 或以上
    }
gain-stronger = { $names_old ->
        [true] { $new } 比 { $old } 更强：约 { $about }，几乎肯定高于 0
       *[false] { $new } 更强：约 { $about }，几乎肯定高于 0
    }
gain-far-weaker = { $names_old ->
        [true] { $new } 比 { $old } 更弱：几乎肯定在 { $high } 或以下
       *[false] { $new } 更弱：几乎肯定在 { $high } 或以下
    }
gain-weaker = { $names_old ->
        [true] { $new } 比 { $old } 更弱：约 { $about }，几乎肯定低于 0
       *[false] { $new } 更弱：约 { $about }，几乎肯定低于 0
    }
gain-too-close = { $names_old ->
        [true] { $new } 与 { $old } 难分高下：约 { $about }，但也可能是 { $low } 或 { $high }
       *[false] { $new } 与上一版本难分高下：约 { $about }，但也可能是 { $low } 或 { $high }
    }
gain-one-sided = { $names_old ->
        [true] 无法判断 { $new } 与 { $old } 的强弱：对局过于一边倒
       *[false] 无法判断 { $new } 与上一版本的强弱：对局过于一边倒
    }
gain-same = { $names_old ->
        [true] { $new } 与 { $old } 在每个种子上的成绩都相同
       *[false] { $new } 与上一版本在每个种子上的成绩都相同
    }

## Words: parameters, and what came of tuning them

tuned-range = { $min } 到 { $max }
tuned-range-in-steps = { $min } 到 { $max }，步长 { $step }
tuned-note = 由 v{ $base } 调参而来：{ $score }。取值：{ $values }
tuned-slider-note = v{ $base } 改用其他取值，未经测试：{ $values }
tuned-no-effect = 这些参数没有改变任何结果：无论取值如何，每对对局都打平。机器人真的用到这些参数了吗？未保存版本。
tuned-unchanged = 调参又回到了 v{ $base } 的取值。未保存版本。
tuned-not-stronger = 调参后的取值并不明显强于 v{ $base }：{ $score }。未保存版本。
tuned-undecided = 测试无法区分调参后的取值与 v{ $base }：{ $score }。未保存版本。
tuned-outdated = 调参后的取值强于 v{ $base }：{ $score }。但机器人此后有改动，所以未保存版本。
tuned-saved = 调参后的取值强于 v{ $base }：{ $score }。已保存为 v{ $version }。
tuned-forfeit-warning = 取值为 { $values } 时，机器人因自身过错输了一局。{ $detail }
tuned-forfeits = 调参的 { $games } 局中有 { $count } 局以判负结束。
tuned-score = 新对局中 { $wins } 胜 { $draws } 和 { $losses } 负
tuned-score-level = 大致持平，新对局中 { $wins } 胜 { $draws } 和 { $losses } 负
tuned-score-elo = 约 { $elo } Elo，新对局中 { $wins } 胜 { $draws } 和 { $losses } 负
tuned-too-large = 数字在小数点前最多 15 位
tuned-empty-range = min 必须小于 max
tuned-bad-step = step 必须大于 0，且不超过 min 与 max 之差
tuned-outside-range = value 不在 min 和 max 之间
tuned-between-steps = value 必须等于 min 加上 step 的整数倍
tuned-not-plain = parameters 必须直接写出，像这样：{ $declaration }
tuned-twice = “{ $name }”在 `parameters` 中出现了两次
tuned-unknown-key = 参数“{ $name }”不能有 `{ $key }`；{ $advice }
tuned-missing-key = 参数“{ $name }”缺少 `{ $key }`
tuned-not-literal = 参数“{ $name }”的 `{ $key }` 必须是普通数字，例如 1.5
tuned-wrong-range = 参数“{ $name }”有误：{ $fault }
tuned-renamed = 含有这些取值的文件必须自己以 `parameters` 导出它们
tuned-none-declared = 它没有声明任何参数，所以没有参数“{ $name }”
tuned-unknown = 它没有参数“{ $name }”；{ $advice }
tuned-not-a-number = { $name } 需要数字，而“{ $text }”不是
tuned-unfit = { $name } 的取值范围是 { $range }，不能是 { $value }
tuned-cancelled = 已取消

## The window: the bar at the top

tab-home = 首页
tab-bots = 机器人
tab-arena = 赛场
tab-rankings = 排名
tab-workbench = 工作台
tab-live = 直播
tab-night = 俱乐部赛
tab-collections = 棋谱库
header-light-theme = 浅色主题
header-dark-theme = 深色主题
header-room-open = 房间已开放
header-room-visitors = { $address }，{ NUMBER($count) } 位访客
header-games-so-far = 已下 { NUMBER($count) } 局
header-games-of = { NUMBER($played) }/{ NUMBER($planned) } 局
header-language = 语言
header-language-of-system = 跟随系统
header-translations-note = 译文由语言模型撰写。手册中说明了如何修改。

## The window: help

help-menu = 帮助
help-open-manual = 打开手册
help-manual-hint = 手册在浏览器中打开，无需联网。
help-manual-not-written = 无法将手册写入 { $path }：{ $error }
help-manual-not-opened = 没有浏览器能打开手册。它位于 { $path }
help-log-hint = 日志记录了错误。报告故障时请一并发送。
help-copy-path = 复制路径
help-keys-arena = 在赛场中
help-keys-workbench = 在工作台中
help-keys-editor = 在编辑器中
help-open-log = 打开日志
help-log-not-written = 无法写入日志 { $path }。
help-log-not-opened = 没有程序能打开日志。它位于 { $path }

## The window: notices

notice-league-stopped = 联赛已停止：{ $why }
notice-own-fault = 原因是 Ringside 自身的故障，任何选手都不受处罚。点击“继续”即可下完其余对局。
notice-game-not-shown = 无法显示对局 { $game }：{ $error }
notice-guide-copied = 指南已复制到剪贴板。把它交给语言模型，再把回答粘贴到这里。
notice-drafts-unreadable = 无法读取你未保存的机器人：{ $error }
notice-season-begun = 本赛季已经开始，因此将在下个赛季前生效。
notice-season-tests = 点击“进行本赛季”即可完成所需的测试。
notice-file-not-written = 未能写入 { $path }：{ $error }
notice-stop-importing = 停止导入
notice-stop-importing-hint = 已导入的对局会保留
notice-dismiss = 知道了
notice-store-lost = 窗口已与数据库断开，请重新启动 Ringside
notice-store-away = { $error }。在它恢复之前无法保存任何内容。
file-kind-leagues-and-games = 联赛和棋谱
file-kind-bots = 机器人

## The window: when it cannot start

trouble-heading = Ringside 无法打开数据
trouble-cause = { $error }。
trouble-repair = 修复数据库
trouble-try-again = 重试
trouble-working = 正在处理
trouble-working-hint = 较大的数据库需要几分钟。
launch-without-window = 所有命令都不需要窗口；可以试试 `ringside demo`，或查看 `ringside --help`。
launch-no-display = 没有显示器，无法打开窗口。请从桌面启动，或用 `ssh -X` 登录。
launch-failed = 窗口出现故障：{ $error }。已保存的对局都还在。
launch-display-unreachable = 无法打开窗口：连接不到显示器（{ $error }）。请检查 DISPLAY，并确认已安装 libx11-xcb1、libxcursor1 和 libxi6。
launch-no-opengl-windows = 无法打开窗口：OpenGL 2 不可用（{ $error }）。请更新显卡驱动，或把 Mesa 的 opengl32.dll 放在 ringside.exe 旁边，改用软件绘图。
launch-no-opengl = 无法打开窗口：OpenGL 2 不可用（{ $error }）。要用软件绘图，请安装 Mesa：在 Debian 和 Ubuntu 上是 libgl1、libegl1 和 libgl1-mesa-dri。
launch-library-missing = 无法打开窗口：某个库缺失或出错。在 Debian 和 Ubuntu 上，请安装 libxkbcommon-x11-0、libgl1 和 libgl1-mesa-dri。
launch-in-software = 无法使用显卡，窗口改用软件绘图。

## The window: times and dates

span-milliseconds = { NUMBER($count) } ms
span-exact-seconds = { NUMBER($count) } 秒
span-seconds = { $count } 秒
span-minutes = { $count } 分钟
span-hours = { NUMBER($count) } 小时
span-days = { NUMBER($count) } 天
span-left = 还剩 { $span }
date-and-time = { $year }年{ $month }{ $day }日 { $time }
date-month = { $number ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }

## Home: the ways to start

home-heading = 让机器人一决高下
home-your-game = 你的棋种
home-demo = 运行演示联赛
home-demo-note = 观看内置机器人对局
home-new-league = 新建联赛…
home-new-league-note = 选择选手和用时
home-quick-match-button = 快速对局…
home-quick-match-note = 两个机器人对弈一局
home-play-yourself-button = 亲自下棋…
home-play-yourself-note = 与机器人或朋友对弈
home-own-bot = 添加自己的机器人
home-own-bot-note = 编写、粘贴或拖入
home-open-file = 打开文件…
home-open-file-note = 联赛或棋谱文件

## Home: the lists

home-leagues = 联赛
home-practice = 练习
home-no-leagues = 还没有联赛
home-no-leagues-advice = 先试试演示吧。每个联赛及其领先者都会显示在这里，所有对局都会保存。
home-seasons = 赛季
home-league-table = 积分榜
home-league-watch = 观战
home-collections = 棋谱库
home-all-collections = 全部棋谱库

## Home: fields of several forms

home-field-game = 棋种
home-field-rules = 规则
home-field-number-for = 数值：{ $label }
home-unit-ms = {" "}毫秒
home-heavy-same-for-one = { $name } 也是如此。
home-heavy-same-for-more = 另有 { $count } 个机器人也是如此。
home-heavy-allow = 允许 { $time }

## Home: the thinking time

home-time = 思考时间
home-time-kind = 限时方式
home-time-per-move = 每步限时
home-time-per-game = 每局限时
home-time-unlimited = 不限时
home-time-control = 用时规则
home-time-syntax = {"["}步数/]秒数[+加秒]，或 inf
home-time-write-syntax = 请输入 [步数/]秒数[+加秒]，或 inf。
home-time-own-syntax = {"["}步数/]秒数[+加秒]、inf，或每步用时，例如 500 ms
home-time-seconds = { NUMBER($count) } 秒
home-time-minutes = { NUMBER($count) } 分钟
home-time-each-move = 每步最多可用 { $time }。
home-time-needs-limit = 此时需要限制引擎的深度或节点数。
home-time-whole-game = 每方每局共有 { $base }。
home-time-with-increment = 每方有 { $base }，每走一步加 { $increment }。
home-time-periods = 每方每 { $moves } 步有 { $base }。
home-time-periods-with-increment = 每方每 { $moves } 步有 { $base }，每走一步加 { $increment }。

## Home: a quick match

home-quick-match = 快速对局
home-quick-plays-as = { $side }选手
home-quick-start = 开始对局

## Home: playing yourself

home-play-yourself = 亲自下棋
home-play-your-name = 你的名字
home-play-your-name-label = 你在对局中的名字
home-play-their-name = 对手的名字
home-play-their-name-label = 对手在对局中的名字
home-play-your-rules = 规则
home-play-your-side = 你执哪方
home-play-against = 对手
home-play-against-bot = 机器人或引擎
home-play-against-search = 内置搜索
home-play-against-person = 真人
home-play-strength = 棋力
home-play-your-opponent = 你的对手
home-play-move-time = 对手每步用时
home-play-name-missing = 请填写对手的名字。
home-play-names-alike = 两个名字不能相同。
home-play-name-refused = { $error }。
home-play-start = 入座
home-clock = 用时
home-clock-none = 不计时
home-clock-with-increment = { $minutes } 分钟 + 每步 { $seconds } 秒
home-clock-own = 自定义用时
home-clock-minutes-each = 每方分钟数
home-clock-increment = 每步加秒

## The league form

home-form-usual-name = 我的联赛
home-form-game = 1. 棋种
home-form-players = 2. 选手
home-form-time = 3. 用时
home-form-preset = 预设
home-form-no-preset = 不用预设
home-form-preset-note = 预设会填入某项知名比赛的规则。
home-form-add-player = 添加选手
home-form-add-player-hint = 这张表单会保留在首页
home-form-bot-missing = 少了机器人？
home-form-games-per-pair = 每对选手的对局数
home-form-games-even = 先后手各一半
home-form-games-odd = 偶数更公平
home-form-too-few-players = 请至少选择两名选手
home-form-division-too-small = 每个级别至少需要两名选手
home-form-start = 开始联赛
home-form-name = 名称
home-form-league-name = 联赛名称
home-form-size = { $players } 名选手，{ NUMBER($games) } 局

## The league form: the players

home-pick-none = 全不选
home-pick-all = 全选
home-pick-search = 搜索
home-pick-older-versions = 旧版本
home-pick-older = 旧版
home-pick-house = 内置
home-pick-engine = 引擎
home-pick-person = 真人
home-pick-not-ready = 未就绪
home-pick-plays-all = 迎战所有人
home-pick-own-time = 单独用时
home-pick-own-time-label = 选手 { $number } 的单独用时

## The league form: how long it will take

home-length-question = 需要多久？
home-length-pick-players = 选好选手即可看到预计时间。
home-length-about = 大约 { $time }
home-length-about-reason = 根据这些选手以往的对局估算。
home-length-at-most = 最多 { $time }
home-length-at-most-reason = 按新选手用尽时间、对局长度一般来估算。多数机器人用时要少得多。
home-length-unknown = 无法估算
home-length-unknown-reason = 有选手既不限时，也没有以往的对局。
home-length-refused = 按当前设置无法开始
home-length-people = 进度取决于真人选手
home-length-people-same-time = 在这台电脑上下棋的人也使用这一用时。
home-length-people-more-time = 在这台电脑上，他们有 15 分钟，每步加 10 秒。可在名字旁的“单独用时”中更改。

## The league form: more settings

home-more = 更多设置
home-more-pairing = 对阵方式
home-more-scoring = 积分与小分
home-more-beginning = 如何开局
home-more-ending = 提前结束对局
home-more-engine-limits = 引擎限制
home-more-permissions = 机器人的权限
home-more-machine = 计时、核心与随机性
home-more-simulate = 脚本可以调用 arena.simulate
home-more-format = 赛制
home-more-divisions = 分级别按赛季进行
home-more-rounds = 指定轮数
home-more-seeded = 种子选手
home-more-seeded-note = 你最先选中的这几名选手会尽量晚相遇。
home-more-move-limit = 限制每步用时
home-more-concurrency = 指定同时进行的对局数
home-more-margin = 宽限
home-more-margin-note = 允许引擎超出的时间
home-more-seed = 种子
home-more-seed-note = 种子相同，对局相同
home-more-points = 积分
home-more-points-win = {" "}分（胜）
home-more-points-draw = {" "}分（和）
home-more-points-loss = {" "}分（负）
home-more-tie-break = 小分 { $number }
home-more-no-tie-break = 不再比较
home-more-ponder = 利用对手的时间思考
home-more-memory = 限制内存
home-more-depth = 限制深度
home-more-nodes = 限制搜索量
home-unit-nodes = {" "}个节点
home-unit-pawns = {" "}兵
home-unit-moves = {" "}回合
home-more-lead-wins = 明显领先判胜
home-more-least-lead = 最小优势
home-more-lead-note = 双方引擎须连续三步都认可这一优势。
home-more-level-draws = 均势判和
home-more-most-lead = 最大优势
home-more-level-note = 第 40 回合之后，双方局面分连续八个回合接近零即判和。
home-more-long-draws = 对局过长判和
home-more-sprt = 分出强弱即停止
home-more-sprt-bounds = 判断第一位选手的优势更接近哪个值
home-more-sandbox-programs = 在沙箱中运行程序
home-more-sandbox-engines = 引擎也在沙箱中运行
home-more-sandbox-off = 你在这台电脑上能做的事，这些程序都能做。
home-openings = 开局
home-openings-file = 文件…
home-openings-shuffle = 打乱这 { NUMBER($count) } 个开局
home-openings-varied = 多样
home-openings-usual-start = 仅用常规初始局面
home-openings-balanced = 均势开局
home-openings-ballots = 抽签开局
home-openings-cross-board = 面棋开局
home-openings-all-ballots = 全部抽签开局
home-openings-three-stones = 三子开局

## My games

casual-my-games = 我的对局
casual-new-game = 新对局…
casual-back-home = 返回首页
casual-no-games = 还没有对局
casual-no-games-advice = 和机器人或朋友下一局吧。对局会以你的名字保存在这里，中途停下也一样。
casual-unfinished = 未完成
casual-finished = 已结束
casual-won = { $winner } 获胜：{ $reason }
casual-drawn = 和棋：{ $reason }
casual-turns = { NUMBER($count) } 步
casual-replay = 回放
casual-replay-hint = 再看一遍并复盘
casual-all-games = 全部对局
casual-wins = { $count } 胜
casual-draws = { $count } 和
casual-losses = { $count } 负
casual-why-lose = 为什么输？
casual-players = { $first } 对 { $second }
casual-continue = 继续
casual-kind = 休闲对局
casual-league-game = 联赛第 { $number } 局
casual-discard = 丢弃…
casual-discard-question = 要丢弃对局“{ $players }”吗？此操作无法撤销。
casual-discard-verb = 丢弃对局
casual-all-kept = 你在这里下的每一局都会保存
casual-one-unfinished = 有一局{ $game }尚未下完
casual-several-unfinished = 有 { $count } 局尚未下完

## Bots: the list

bots-new = 新建
bots-add = 添加…
bots-name-of-new = 我的机器人
bots-name-of-pasted = 粘贴的机器人
bots-name-of-copy = 我的 { $name }
bots-search = 搜索
bots-none-found = 没有叫这个名字的机器人。
bots-note-fault = 有故障
bots-note-house = 内置
bots-note-not-saved = 未保存
bots-paste = 粘贴机器人
bots-add-files = 添加文件…
bots-add-engine = 添加引擎…
bots-add-entries = 添加参赛作品文件夹…
bots-other-language = 用其他编程语言开始
bots-new-engine = 新引擎
bots-guide-note = 语言模型可以编写机器人。把指南给它，再把回答粘贴到这里。
bots-copy-guide = 复制机器人指南

## Bots: the editor

bots-runtime = 运行时
bots-make-copy = 创建我的副本
bots-discard = 丢弃
bots-revert = 还原
bots-restore = 恢复此版本
bots-bot-name = 机器人名称
bots-name-taken = 机器人库中已有同名机器人。请换个名字，或编辑那个机器人。
bots-not-built = 未保存：{ $cause }
bots-draft-not-kept = 未保存的机器人无法留到下次：{ $error }
bots-advice-heading = 新机器人
bots-advice-saving = 起个名字并保存。它会立即接受检查：先查找禁用的名称，再试下两局。
bots-advice-versions = 以后每次保存都是一个新版本，每局都会记下出战的版本。

## Bots: checks and versions

bots-open-workbench = 在工作台中打开
bots-open-workbench-hint = 代码与棋盘并排显示
bots-check = 检查
bots-check-now = 立即检查
bots-checking = 正在进行测试对局…
bots-unchecked = 此版本尚未检查。
bots-fault = 故障
bots-warning = 警告
bots-passed = 通过
bots-fault-on = 故障：{ $place }
bots-warning-on = 警告：{ $place }
bots-passed-on = 通过：{ $place }
bots-versions = 版本
bots-no-games = 暂无对局
bots-record = { $wins } 胜 { $draws } 和 { $losses } 负
bots-compare = 新版本更强吗？
bots-compare-hint = 让 v{ $newer } 与 v{ $older } 对弈，直到分出强弱
bots-compare-save-first = 请先保存修改。只有已保存的版本才能对局。
bots-see-games = 查看对局
bots-its-name = 它的名称
bots-origin = 来自 { $path }
bots-remove = 移除…
bots-remove-question = 要从机器人库中移除 { $name } 及其各版本吗？它下过的对局会保留。

## Bots: engines

bots-engine-advice-heading = 新引擎
bots-engine-advice-choosing = 选择文件、拖到这里，或输入命令。Ringside 会启动它，以获取协议、名称、棋种和选项。
bots-engine-advice-saving = 保存后，它会添加到所支持的每个棋种。
bots-engine-advice-trust = 引擎不在沙箱中运行。请只添加你信任的程序。
bots-engine-name = 引擎名称
bots-engine-name-taken = 机器人库中已有同名选手。请换个名字。
bots-engine-choose-file = 选择文件…
bots-engine-add-folder = 添加整个文件夹…
bots-engine-command = 命令
bots-engine-command-label = 引擎命令
bots-engine-command-hint = 例如：wine engine.exe
bots-engine-folder = 文件夹
bots-engine-folder-label = 引擎文件夹
bots-engine-folder-hint = 运行位置；留空则用引擎所在处
bots-engine-protocol = 协议
bots-engine-try = 试运行
bots-engine-untried = 试运行引擎，即可看到它的棋种和全部选项。
bots-engine-trying = 正在试运行引擎…
bots-engine-plays = { $name } 使用 { $protocol } 协议，支持{ $games }。
bots-engine-plays-nothing = { $name } 使用 { $protocol } 协议，但不支持 Ringside 的任何棋种。
bots-engine-quirks = 兼容设置
bots-engine-ranks = 横线
bots-engine-rank-numbers = 横线编号
bots-engine-range = { $least } 至 { $most }
bots-engine-horse-elephant = 马、象
bots-engine-piece-letters = 棋子字母
bots-engine-letters-nb = N 和 B
bots-engine-letters-he = H 和 E
bots-engine-time-in = 时间单位
bots-engine-time-unit = 时间单位
bots-engine-seconds = 秒
bots-engine-milliseconds = 毫秒
bots-engine-automatic = 自动
bots-engine-automatic-found = 自动：{ $found }
bots-options = 选项
bots-option-reset = 重置
bots-option-reset-label = 重置 { $option }

## Bots: entries, and programs in any language

bots-entries-heading = { $folder } 中的参赛作品
bots-entries-league = 创建联赛…
bots-entries-check-again = 重新检查
bots-entries-watch = 监视新增和改动的参赛作品
bots-entries-checking = 正在编译和检查…
bots-entries-trouble = { $error }。
bots-entries-ready-count = { $total } 个中有 { $ready } 个已就绪。
bots-entries-copies = 疑似雷同
bots-entry-ready = 就绪
bots-entry-warned = 就绪，但有警告
bots-entry-not-ready = 未就绪
bots-entry-unknown-language = 未知
bots-starter-written = 已写入 { $path }。请用你自己的编辑器修改。
bots-program-whole-game = 它在沙箱中运行一整局，每步回答一行 JSON。
bots-program-each-turn = 它每步都在沙箱中重新启动。
bots-program-own-editor = 请用你自己的编辑器修改源代码。
bots-program-readable = 除语言环境外，它能读取的全部内容

## Bots that follow a file

following-menu = 文件
following-follows = 跟踪 { $file }
following-does-not-follow = 未跟踪 { $file }
following-no-file = 仅保存在 Ringside 中
following-overtaken = 你在这里输入时，出现了版本 { $version }。保存会用你的内容覆盖文件，该版本仍会保留。
following-stop = 停止跟踪
following-start = 跟踪其文件
following-write-and-follow = 写入文件并跟踪…
following-bundle = 为 Bot Brawl 打包…
following-save-types = 保存 TypeScript 类型…
following-take-file = 采用文件
following-write-version = 将版本 { $version } 写入文件
following-choose-in-workbench = 请在工作台中打开 { $name }，选择如何处理。
following-only-scripts = 只有脚本才能写入文件
following-copy-kept = 被替换的内容已保存为 { $path }。
following-not-bundled = 未能打包 { $name }：{ $why }。
following-bundle-warning = 警告：{ $warning }。
following-written = 已写入 { $path }。

## Files that are opened or dropped

files-league-runs-commands = 联赛“{ $name }”来自别处。进行这个联赛会在你的电脑上运行以下命令。
files-opening-runs-programs = 打开 { $name } 会在你的电脑上编译并运行以下程序。
files-playing-runs-commands = 进行联赛 { $name } 会在你的电脑上运行以下命令。
files-run-only-if-trusted = 请只在信任发送者时运行。
files-run = 运行
files-entries-left-out = 未就绪，已排除：{ $names }。把它们的文件夹拖到这里可查看原因。
files-checking-entries = 正在编译和检查参赛作品…
files-start-another-question = { $departure }。要用这个文件另开一个联赛吗？原联赛会保留。
files-start-another = 另开一个
files-conflicts = 这个文件与你保存的“{ $name }”不一致。
files-more-conflicts = 还有 { $count } 处。每局都会显示各自的裁决。
files-trying-programs = 正在试运行 { NUMBER($count) } 个程序…
files-not-added = 未能添加 { $name }
files-not-added-because = 未能添加 { $name }：{ $why }
files-other-game = { $name } 不支持{ $game }
files-folder-unreadable = 无法读取 { $path }
files-no-program = { $path } 中没有程序
files-engine-added = 已添加 { $name }。
files-engine-known = 机器人库中已有 { $name }。

## Arena: with no game on the board

arena-waiting-title = 选手正在入座
arena-waiting-advice = 第一局马上开始。
arena-empty-title = 棋盘上还没有对局
arena-empty-advice = 开始一场联赛，或在“排名”中任选一局。
arena-play-demo = 运行演示联赛
arena-paste-position-or-game = 粘贴局面或棋谱
arena-cannot-show-game = 无法显示对局 { $game }：{ $error }

## Arena: the keys, as Help lists them

arena-key-play = 播放或暂停
arena-key-step = 后退或前进一步
arena-key-variation = 切换变着
arena-key-ends = 开头或结尾
arena-key-mistakes = 下一个或上一个失误
arena-key-retry = 重走失误的一步
arena-key-analyse = 分析局面
arena-key-explore = 查看此局面的着法统计
arena-key-games = 上一局或下一局

## Arena: the list that the game came from

arena-games-against = { $player } 对 { $opponent } 的对局
arena-wins-against = { $player } 对 { $opponent } 的胜局
arena-draws-against = { $player } 对 { $opponent } 的和局
arena-losses-against = { $player } 对 { $opponent } 的负局
arena-games-of = { $player } 的对局
arena-wins-of = { $player } 的胜局
arena-draws-of = { $player } 的和局
arena-losses-of = { $player } 的负局
arena-searched-all = 你浏览的对局
arena-searched-wins = “{ $player }”的胜局
arena-searched-losses = “{ $player }”的负局
arena-searched-draws = “{ $player }”的和局
arena-searched-games = “{ $player }”的对局
arena-next-game = 下一局
arena-previous-game = 上一局
arena-live-game = 直播：第 { NUMBER($game) } 局
arena-replayed-game = 回放：第 { NUMBER($game) } 局
arena-place-in-list = { NUMBER($number) }/{ NUMBER($count) }
arena-back-to-list = 返回此列表
arena-casual-game = 休闲对局
arena-casual-game-note = 每走一步都会保存。
arena-friendly-game = 友谊对局
arena-friendly-game-note = 不属于任何联赛，也不会保存。

## Arena: the pages left of the board

arena-page-review = 复盘
arena-page-analysis = 分析
arena-page-explorer = 着法统计
arena-page-tools = 工具
arena-page-what-if = 试走
arena-page-league = 联赛
arena-page-closed-in-league = 联赛对局不提供提示。对局结束后此页会恢复。
arena-page-closed-while-trying = 此页会透露更好的着法。
arena-stop-trying = 停止尝试
arena-work-on-bot = 在此修改 { $bot }
arena-work-on-bot-hint = 在工作台中对照本局修改它的代码

## Arena: the league's page

arena-league-game-counts = 本局计入成绩
arena-league-game-counts-note = 结果会计入联赛积分榜，因此没有提示，也不能悔棋。
arena-league-seed = 本局的种子为 { $seed }
arena-league-go-live = 看直播
arena-league-review-advice = 复盘会找出双方的失误，并给出更好的着法。
arena-league-find-mistakes = 找出失误
arena-league-withdrawn = 已退赛

## Arena: the arbiter

arena-overrule = 改判本局…
arena-arbiter-title = 改判第 { $game } 局
arena-arbiter-advice = 积分榜以你的裁决为准。最初的裁决和本局的着法都会保留。
arena-arbiter-win = { $player } 胜
arena-arbiter-draw = 和棋
arena-arbiter-replay = 重赛
arena-arbiter-note = 裁判的说明
arena-arbiter-note-hint = 请写明原因
arena-arbiter-rule = 裁决

## Arena: the board and its controls

arena-pages-width = 页面栏的宽度
arena-moves-width = 着法栏的宽度
arena-drawer-height = 底部面板的高度
arena-save-menu = 保存…
arena-score-bar = 局面分：{ $advantage }
arena-score-bar-empty = 局面分：暂无
arena-go-to-start = 回到开头
arena-previous-turn = 上一步
arena-next-turn = 下一步
arena-go-to-end = 跳到结尾
arena-pause = 暂停回放
arena-play = 播放
arena-speed = 速度
arena-timeline = 时间轴
arena-timeline-start = 开头
arena-timeline-mistake = 图上的{ $grade }：{ $name }
arena-timeline-hidden = 对局结束后显示图表
arena-turn-number = 第 { $number } 步
arena-move-number = 第 { $number } 步
arena-branch = 这是变着
arena-branch-hint = 原对局不会改变
arena-back-to-game = 返回对局
arena-not-your-move = 这里不该你走
arena-no-tries-in-league = 联赛对局中不能试走其他着法
arena-game-too-short = 对局没有那么长
arena-no-move-after-end = 对局到此已结束

## Arena: the players and the verdict

arena-player-as-recorded = 依棋谱
arena-player-thought = 用时 { $time }
arena-engine-idle = 空闲中
arena-engine-thinking = 思考中
arena-engine-pondering = 预想中
arena-player-depth = 深度 { $depth }
arena-player-positions = { NUMBER($count) } 个局面
arena-player-no-score = 无局面分
arena-player-no-line = 无变例
arena-move-forbidden = { $label } 是禁手
arena-move-in-cycle = 循环中的 { $label }：{ $deed }
arena-deed-check = 将
arena-deed-chase = 捉
arena-deed-offer = 兑
arena-deed-idle = 闲
arena-deed-foul = 禁手
arena-move-remark = { $why }。
arena-interrupted = 本局已中断。双方都不丢分，稍后重赛。
arena-first-ruled = 最初判为 { $score }。{ $detail }

## Arena: a person's own game

arena-wait-for-answer = 请等对方走棋
arena-go-to-end-to-play = 跳到结尾才能继续走棋
arena-your-move = 该你走了
arena-your-move-hint = 该你走了。试试 { $hint }
arena-your-move-hint-coming = 该你走了。正在生成提示…
arena-your-move-draw-offered = 该你走了，对方提和
arena-your-move-named = { $name }，该你走了
arena-your-move-named-draw-offered = { $name }，该你走了。对方提和
arena-hint = 提示
arena-take-back = 悔棋
arena-accept-draw = 同意和棋
arena-offer-draw = 提和
arena-offer-draw-hint = 随你的下一步一起提出
arena-finish-later = 稍后再下
arena-finish-later-hint = 计时暂停，对局保留在“我的对局”中
arena-resign = 认输…
arena-side-resigns = { $side }认输…
arena-resign-question = { $loser }，你要认输吗？认输后 { $winner } 获胜。
arena-resign-confirm = 确定认输
arena-no-longer-awaited = 联赛已不需要本局的结果，本局保存在“我的对局”中。
arena-back-to-pairings = 返回编排
arena-my-games = 我的对局
arena-goes-on-soon = 对局马上继续
arena-stopped-in-window = 对局已在此窗口中停止。
arena-continue-here = 在此继续
arena-left-game-kept = 你离开的对局保存在“我的对局”中。
arena-game-stopped = 对局已停止：{ $why }
arena-game-not-begun = 对局无法开始

## Arena: the drawer, with the log and the console

arena-drawer-console = 控制台
arena-drawer-console-hint = 与引擎之间收发的内容
arena-drawer-numbers = 数值
arena-drawer-numbers-hint = 选手的 @value 行绘成的图表
arena-drawer-log = 日志
arena-drawer-log-hint = 选手在整局中写下的日志
arena-drawer-not-begun = 对局尚未开始
arena-drawer-thought = ：{ $player } 用时 { $time }
arena-drawer-logged-lines = { NUMBER($count) } 行日志
arena-drawer-comments = { NUMBER($count) } 条评注
arena-both-sides = 双方
arena-console-legend = > 发送   < 收到   ! 标准错误
arena-console-copy-hint = 复制列出的各行
arena-console-side = 显示哪一方
arena-console-one-side = 仅{ $side }
arena-console-empty = 到这一步为止没有内容。只有引擎才有控制台。
arena-log-now = 当前
arena-log-more = 更多
arena-log-one-player = 仅 { $player }
arena-log-hide-marks = 隐藏以 @ 开头的行
arena-log-copy = 复制列出的行
arena-log-search = 搜索日志
arena-log-search-hint = 搜索
arena-log-empty = 没有日志。脚本用 console.log 写日志，程序则写到标准错误。
arena-log-no-match = 日志中没有匹配的行。
arena-log-mark-not-drawn = 未绘制：{ $why }

## Arena: the explorer

arena-explorer-empty-title = 没有可统计的对局
arena-explorer-empty-advice = 请导入棋谱库或进行一场联赛，此页便会显示其中对局的着法。
arena-explorer-import = 导入棋谱…
arena-explorer-reading = 正在读取对局…
arena-explorer-none-filtered = 符合筛选条件的对局都没有出现此局面。
arena-explorer-none = 这些对局都没有出现此局面。
arena-explorer-find-all = 查找出现此局面的所有对局
arena-explorer-reached-in = 出现在 { NUMBER($count) } 局中
arena-explorer-first-of = { NUMBER($count) } 局中的前 { $listed } 局
arena-explorer-game = 第 { $game } 局
arena-explorer-players = { $first } 对 { $second }
arena-explorer-all-moves = 全部
arena-explorer-move-heading = 着法
arena-explorer-games-heading = 局数
arena-explorer-sides-heading = { $first } / 和 / { $second }
arena-explorer-results-heading = 结果
arena-explorer-row = { $label }：{ $results }
arena-explorer-results = { NUMBER($count) } 局。{ $first }胜 { NUMBER($wins) } 局，和 { NUMBER($draws) } 局，{ $second }胜 { NUMBER($losses) } 局
arena-explorer-results-some-unknown = { NUMBER($count) } 局。{ $first }胜 { NUMBER($wins) } 局，和 { NUMBER($draws) } 局，{ $second }胜 { NUMBER($losses) } 局，{ NUMBER($unknown) } 局无结果
arena-explorer-source = 要统计的对局
arena-explorer-filter = 筛选…
arena-explorer-filter-player = 只看此选手的对局
arena-explorer-filter-name = 选手的名字
arena-explorer-filter-name-hint = 名字或其中一部分
arena-explorer-filter-either-side = 任一方
arena-explorer-filter-side = 执{ $side }
arena-explorer-filter-date = 年份
arena-explorer-filter-years = 年份
arena-explorer-filter-years-hint = 1997 或 1990..1999
arena-explorer-filter-clear = 清除筛选

## Arena: the analysis

arena-judge = 分析器
arena-thinking = 思考中…
arena-analysis-stopped = 已停止
arena-analysis-depth = 深度 { $depth }…
arena-analysis-depth-done = 深度 { $depth }，完成
arena-analysis-done = 完成
arena-analysis-off = 打开分析，即可查看此处的最佳着法及后续变化。快捷键是 L。
arena-analysis-switch = 开启
arena-analysis-switch-hint = 按 L 打开或关闭
arena-analysis-line-count = { $count } 条
arena-analysis-number-of-lines = 变例数量
arena-analysis-game-over = 对局到此结束：{ $cause }。
arena-analysis-earlier-lines = 这些变例从较早的局面开始。用方向键可逐步查看棋盘上的那一条。
arena-analysis-lines-from-here = 显示从这里开始的变例
arena-analysis-then = 然后
arena-analysis-move-of-line = 变例 { $line }，第 { $count } 步：{ $label }
arena-analysis-score-of-line = 变例 { $line }：{ $score }
arena-analysis-legend-moves = 正分表示{ $first }占优。M3 表示 3 步取胜。点击着法可在棋盘上查看。
arena-analysis-legend-shots = 局面分是对方回击后 { $first } 领先的棋子数。点击一次击打即可查看。

## Arena: the review

arena-review-game = 复盘本局
arena-review-turning-point = 转折点在哪里？
arena-review-why-lost = { $player } 为什么输了？
arena-review-advice = 复盘会把每一步与最佳着法比较，并给出更好的走法。
arena-review-grades = 复盘会给每个失误分级。
arena-review-blunder-meaning = 可能决定胜负
arena-review-mistake-meaning = 损失很大
arena-review-inaccuracy-meaning = 略有损失
arena-review-later = 下完再复盘
arena-review-later-note = 对局结束后，复盘会指出你的失误，还能让你重走。
arena-review-judge-named = 分析器：{ $judge }
arena-review-outdated = 此后对局又有进展
arena-review-again = 重新复盘
arena-review-stop = 停止
arena-review-stop-name = 停止复盘
arena-review-progress = 复盘中… { $percent }%
arena-review-no-turns = 还没有走棋
arena-review-judged-by = 分析器
arena-review-time = 每个局面用时
arena-review-accuracy = 准确率
arena-review-accuracy-hint = 100% 表示每一步都是最佳着法
arena-review-inaccuracies = { $count } 步缓着
arena-review-mistakes = { NUMBER($count) } 步错着
arena-review-blunders = { NUMBER($count) } 步败着
arena-review-no-scores = 这个分析器不给出局面分，因此找不出失误。请在下方另选一个。
arena-review-no-mistakes = 分析器在本局中没有发现失误。
arena-review-worst-move = { $side }最差的一步
arena-review-next-mistake = 下一个失误
arena-review-previous-mistake = 上一个失误
arena-review-played = 实战
arena-review-play-out-played = 演示实战着法
arena-review-better = 更好
arena-review-play-out-better = 演示更好的着法
arena-review-on-branch = 作为变着
arena-review-back-to-mistake = 回到失误处
arena-review-show-on-board = 在棋盘上显示
arena-review-try-again = 重走
arena-review-try-again-hint = 自己找一步更好的着法（T）
arena-review-find-better = 找一步更好的着法，并在棋盘上走出来。
arena-review-you-tried = 你试了 { $label }。
arena-review-back-to-position = 回到该局面
arena-review-judging = 分析器正在思考…
arena-review-try-another = 试试别的着法
arena-review-show-answer = 显示答案

## Arena: What if

arena-what-if-question = 其他选手会替{ $side }怎么走？
arena-what-if-player = 要询问的选手
arena-what-if-player-none = 询问一名选手…
arena-what-if-rival = 要比较的选手
arena-what-if-rival-none = 与另一名比较…
arena-what-if-time = 每步用时
arena-what-if-copy-input = 复制输入
arena-what-if-copy-input-hint = 脚本在此局面收到的 JSON
arena-what-if-seat = 替{ $side }继续下的选手
arena-what-if-person = 真人
arena-what-if-play-on = 从这里继续下
arena-what-if-save-to-ask = 保存 { $file } 即可再次询问
arena-what-if-no-sliders = 没有滑块。{ $trouble }
arena-what-if-options = 选项
arena-what-if-parameters = 参数
arena-what-if-game-over = 对局到此结束。
arena-what-if-pause-to-ask = 暂停回放后才能询问。
arena-what-if-no-answer = 没有收到回答。
arena-what-if-try = 试走
arena-what-if-try-name = 试走 { $player } 的着法
arena-what-if-plays = 会走 { $label }
arena-what-if-thinking-again = 重新思考中…
arena-what-if-version = 版本 { $version }
arena-what-if-version-changed = 版本 { $version }，已修改

## Arena: the list of moves

arena-opening-start = 初始局面
arena-opening-unnamed = 未命名开局
arena-moves-none = 还没有走棋。
arena-moves-book = 谱着
arena-moves-takes-pieces = 吃 { NUMBER($count) } 子
arena-moves-wins-stones = 得 { NUMBER($count) } 子
arena-moves-loses-stones = 失 { NUMBER($count) } 子
arena-moves-is-inaccuracy = 缓着
arena-moves-is-mistake = 错着
arena-moves-is-blunder = 败着
arena-moves-offers-draw = 提和
arena-moves-played-in-opening = 属于指定开局的着法
arena-moves-played-after = 思考 { $time } 后走出
arena-moves-not-kept = { $label }，未保留
arena-moves-in-variation = { $label }，在变着中
arena-notation-squares = 坐标（ICCS）
arena-notation-letters = 字母（WXF）
arena-notation-chinese = 中文
arena-notation-hint = 所有界面上的记谱方式

## Arena: variations and comments

arena-study-keep-line = 保留此变例
arena-study-introduction-hint = 写下这步之前的说明
arena-study-game-comment-hint = 为本局写评注
arena-study-move-comment-hint = 为这步写评注
arena-study-comment = 你的评注
arena-study-move-menu = 这一步…
arena-study-keep-up-to-here = 保留变例至此步
arena-study-promote = 提升此变着
arena-study-delete-from-here = 从这里删除
arena-study-comment-before = 在这步之前加评注
arena-study-copy-moves = 复制到此为止的着法
arena-study-delete-move = 要从变着中删除 { $name } 吗？
arena-study-delete-moves = 要删除 { $name } 及其后的 { NUMBER($later) } 步，连同评注吗？
arena-study-mark-good = 佳着
arena-study-mark-brilliant = 妙着
arena-study-mark-interesting = 值得注意的着法
arena-study-mark-doubtful = 疑问手
arena-study-mark-bad = 劣着
arena-study-mark-very-bad = 败着
arena-study-position-menu = 哪方占优
arena-study-mark-level = 均势
arena-study-mark-unclear = 形势不明
arena-study-mark-slightly-better = { $name }稍优
arena-study-mark-better = { $name }占优
arena-study-mark-winning = { $name }胜势
arena-study-copy-menu = 复制…
arena-study-copy-position = 局面文本
arena-study-copy-game = 棋谱及其变着
arena-study-paste = 粘贴
arena-study-paste-hint = 剪贴板中的局面或棋谱（Ctrl+V）
arena-study-pasted = 已粘贴：{ $imported }。
arena-study-paste-fault = 第 { $line } 行：{ $why }
arena-study-keep = 保留
arena-study-keep-name = 保留此分析
arena-study-keep-hint = 尚未保存。将它连同变着保留到棋谱库“My analysis”中
arena-study-kept = 已保留为“{ $league }”的第 { $game } 局。
arena-study-save-as = 棋谱：{ $format }
arena-study-save-as-hint = 格式支持时包含变着和评注
arena-study-no-game = 棋盘上没有对局
arena-study-finish-league-game = 请先下完你的联赛对局
arena-study-position-of-other-game = 这是{ $title }的局面，请先下完你的对局

## Boards: what every game's view has

view-show-menu = 显示…
view-played = 实战
view-better = 更好
view-best = 最佳
view-named-move = { $name }：{ $label }
view-fact-mark = 。
view-stones = { NUMBER($count) } 子
view-pieces = { NUMBER($count) } 子
view-side-to-move = { $side }先走
view-use-position = 使用此局面
view-marks = { $side }标记
view-marks-hint = 这名选手用 @point、@line、@circle 和 @text 画出的内容
view-marks-drawn = { $side }在第 { $turn } 步所画：{ $marks }
view-numbers-empty = 本局没有数值。每一步写一行这样的日志，其数值就会绘制在这里：
view-numbers-too-many = 每名选手只绘制前 { $most } 个名称。
view-numbers-switch-hint = 显示或隐藏这条线
view-numbers-plot = 整局的数值变化

## Boards with squares

view-board = 棋盘：{ $position }
view-move-numbers = 手数
view-move-numbers-hint = 落子的先后顺序
view-flip = 翻转
view-flip-hint = 从另一方看棋盘
view-coordinates = 坐标
view-coordinates-hint = 各格的名称
view-expected-move = 预期着法
view-expected-move-hint = 引擎变例中的下一步
view-type-move = 输入着法
view-place-stone-or = 落子，或者：
view-edit-position = 编辑局面
view-editor-advice = 选一个棋子，再点击棋盘。
view-editor-place = 放置{ $side } { $piece }
view-editor-clear = 清空棋盘
view-editor-side = 走棋方
view-graphs-legend = 选手自己的判断：
view-graph-score = { $side }的局面分
view-graph-won = 必胜
view-graph-lost = 必败
view-graph-depth = 搜索深度
view-graph-seconds = 每步秒数
view-graph-milliseconds = 每步毫秒数

## Alkkagi's table

view-alkkagi-board = 棋盘：A 有 { $first } 子，B 有 { $second } 子
view-stone-out = { $stone } 出界
view-shot-map = 击打图
view-shot-map-hint = 走棋方每种击打的得失
view-shot-map-legend = 净得子数
view-shot-map-loss = 亏子
view-danger = 危险
view-danger-hint = 假如轮到对方，对方能打掉哪些子
view-danger-none = 没有棋子真正处于危险中
view-danger-threat = { $stone } 威胁 { $victims }
view-danger-threats = 危险：{ $threats }
view-aim = 瞄准
view-aim-hint = 击打的角度和力度
view-trails = 轨迹
view-trails-hint = 每颗棋子的路径
view-velocities = 速度
view-velocities-hint = 每颗棋子的方向和速度（单位/时间步）
view-contacts = 碰撞
view-contacts-hint = 棋子相撞的位置、方向和传递的速度
view-outs = 出界
view-outs-hint = 棋子掉出棋盘的位置
view-whole-board = 整个棋盘

## Alkkagi's tools

view-page-shots = 击打
view-page-edit = 编辑
view-page-physics = 物理
view-needs-rest = 此功能需要静止的局面。
view-stop-before-shot = 停在这次击打之前
view-shots-game-over = 对局到此结束。后退一步可尝试别的击打。
view-shots-hidden-in-league = 联赛对局中不显示最佳击打。
view-shots-hidden-while-trying = 你自己寻找时不显示最佳击打。
view-shots-advice = 击打图会尝试每颗棋子的所有角度和力度。
view-shots-find = 寻找最佳击打
view-shots-failed = 无法生成击打图。
view-shots-trying = 正在尝试 { NUMBER($shots) } 种击打…
view-shots-best-of = { NUMBER($shots) } 种击打中的最佳
view-shots-legend = 每项列出净得子数，以及瞄准略有偏差时仍能同样奏效的比例。
view-shots-legend-played = P 是实战的击打。
view-sling-advice = 向后拉动棋子，或设定击打：
view-sling-stone = 要击打的棋子
view-sling-angle = 角度
view-sling-power = 力度
view-sling-shoot = 击打
view-draft-notice = 正在编辑局面
view-draft-advice = 拖动棋子。右键点击可移除。
view-draft-stone = 要编辑的棋子
view-draft-coordinate = 棋子的 { $axis } 坐标
view-draft-add = 添加 { $side }
view-draft-last-stone = 每方至少要有一颗棋子
view-draft-undo = 撤销更改
view-zoom = 缩放
view-zoom-out = 缩小
view-zoom-in = 放大
view-follow = 跟随
view-follow-hint = 让被击打的棋子保持居中
view-physics-no-shot = 还没有击打过。
view-physics-sub-step = 第 { $turn } 步，子步 { $frame }/{ $last }
view-physics-before-flick = 第 { $turn } 步，弹出之前
view-physics-previous = 上一子步
view-physics-next = 下一子步
view-key-comma = 逗号
view-key-full-stop = 句号
view-physics-next-contact = 下次碰撞
view-physics-now = 当前
view-physics-speed-plot = 速度（单位/时间步）
view-physics-energy-plot = 能量（占弹出时的 %）
view-physics-energy = 能量

## An Alkkagi player's profile

view-portrait-shots = 它的击打
view-portrait-falls = 它的 { NUMBER($count) } 颗棋子掉落的位置
view-portrait-hits = { NUMBER($shots) } 次击打中有 { NUMBER($hits) } 次打掉棋子（{ $percent }%）
view-portrait-own-stones = 打出界的己方棋子：{ NUMBER($lost) } 颗，每局 { NUMBER($rate) } 颗

## Widgets of many screens

widget-game = 棋种
widget-progress = { $done }/{ $total }
widget-with-key = { $label }（{ $key }）
widget-milliseconds = {" "}毫秒

## A league's state and its buttons

widget-league-played = { NUMBER($played) }/{ NUMBER($planned) } 局
widget-league-running = { NUMBER($played) }/{ NUMBER($planned) } 局，{ $time_left }
widget-league-stopped-at = 已停止，{ NUMBER($played) }/{ NUMBER($planned) } 局
widget-league-paused-at = 已暂停，{ NUMBER($played) }/{ NUMBER($planned) } 局
widget-league-stopped-after = { NUMBER($played) } 局后停止
widget-league-up-to-date = 暂无待赛，{ NUMBER($played) } 局
widget-league-finished = 已结束，{ NUMBER($played) } 局
widget-league-until-clear = { NUMBER($played) } 局，直到分出强弱
widget-league-stopping = 进行中的对局结束后停止
widget-league-projector = 投影
widget-league-projector-hint = 从上次停下的地方起，向全场展示联赛
widget-league-room = 开放房间
widget-league-room-hint = 让同一网络中的手机和电脑观看联赛
widget-league-resume = 继续
widget-league-resume-missing-hint = 补赛尚缺的对局
widget-league-resume-held-hint = 继续已暂停的对局
widget-league-pause = 暂停
widget-league-pause-hint = 让每局都在下一步之前暂停
widget-league-stop = 停止
widget-league-stop-hint = 下完进行中的对局，不再开始新的
widget-league-enter-results = 录入结果
widget-league-enter-results-hint = 打开“编排”页

## Rankings: the pages and the heading

rankings-page-table = 积分榜
rankings-page-pairings = 编排
rankings-page-bracket = 晋级图
rankings-page-crosstable = 交叉表
rankings-page-ratings = 等级分
rankings-page-progress = 走势
rankings-page-openings = 开局
rankings-page-profile = 为什么输？
rankings-page-players = 选手
rankings-none-yet = 还没有排名
rankings-none-yet-advice = 联赛一有结果，积分榜就会显示在这里。
rankings-play-demo = 运行演示联赛
rankings-width-of-games = 对局列表的宽度
rankings-watch = 观战
rankings-delete = 删除…
rankings-delete-question = 要删除 { $name } 及其中的 { NUMBER($count) } 局吗？此操作无法撤销。
rankings-search = 搜索…
rankings-group-practice = 练习
rankings-group-collections = 棋谱库
rankings-league = 联赛
rankings-ladder-order = 最新版本，按等级分排序
rankings-annulled-games = 退赛选手的 { NUMBER($count) } 局不计
rankings-export = 导出…
rankings-export-games-as = 对局导出为 { $format }
rankings-export-collection = 整个棋谱库，供另一个 Ringside 使用
rankings-export-league = 整个联赛，供另一个 Ringside 使用
rankings-export-web-page = 带回放的网页
rankings-export-table = 积分榜导出为 CSV

## Rankings: the table, the crosstable and the bracket

rankings-player = 选手
rankings-points = 积分
rankings-column-played = 局数
rankings-column-won = 胜
rankings-column-drawn = 和
rankings-column-lost = 负
rankings-column-forfeits = 判负
rankings-forfeits-hint = 因崩溃、违规着法或超时等过失而输掉的对局
rankings-games-of = { $name } 的对局
rankings-wins-of = { $name } 的胜局
rankings-draws-of = { $name } 的和局
rankings-losses-of = { $name } 的负局
rankings-forfeits-of = { $name } 的判负局数：{ $count }
rankings-first-columns = 各列只显示前 { $count } 名选手。
rankings-meeting = { $name } 对 { $other }：{ $wins } 胜 { $draws } 和 { $losses } 负
rankings-bye = 轮空

## Rankings: ratings and progress

rankings-games-played = 已赛局数
rankings-progress-plot = 联赛积分走势
rankings-sprt-plot = 对数似然比
rankings-sprt-stronger = 更强
rankings-sprt-no-gain = 无明显提升
rankings-sprt-ratio = 似然比
rankings-no-ratings = 还没有等级分
rankings-no-ratings-advice = 有了第一个结果就会显示。
rankings-column-elo = Elo 等级分
rankings-column-range = 可能范围
rankings-column-above-next = 强于下一名
rankings-likely = 概率 { $percent }%

## Rankings: the list of games

rankings-browse = 浏览…
rankings-browse-hint = 按选手、结果、原因和联赛筛选
rankings-show-all = 显示全部
rankings-no-games = 这里没有对局
rankings-no-games-advice = 点击名字或数字可列出其他对局。
rankings-no-result = 没有结果
rankings-not-finished = 未结束
rankings-all-games = 全部对局
rankings-against = { $name } 对 { $opponent }
rankings-list-wins = { $who }：胜局
rankings-list-draws = { $who }：和局
rankings-list-losses = { $who }：负局
rankings-entered-by-hand = 手动录入
rankings-ending = { $reason }，{ NUMBER($count) } 步

## Rankings: the games of all leagues

rankings-back-to-table = 返回积分榜
rankings-no-game-fits = 没有符合的对局
rankings-no-game-fits-advice = 请放宽筛选条件，或把棋谱文件拖到此窗口。
rankings-older = 较早
rankings-newer = 较新
rankings-games-from-to = 第 { $first } 至 { $last } 局，最新的在前
rankings-any-player = 任意选手
rankings-result = 结果
rankings-any-result = 任意结果
rankings-outcome-won = 胜
rankings-outcome-lost = 负
rankings-outcome-draw = 和
rankings-outcome-first = 先手胜
rankings-outcome-second = 后手胜
rankings-reason = 原因
rankings-any-reason = 任意原因
rankings-any-league = 任意联赛

## Rankings: a league's players

roster-rules-swiss = 补报的选手从下一轮开始参赛。退赛选手的成绩仍然有效，修正版保留原有积分。
roster-rules-knockout = 退赛选手的对手不战而胜，修正版保留原有位置。
roster-rules-other = 补报的选手会补齐全部对局。退赛选手的成绩作废，修正版重赛所有对局。
roster-late-entry = 补报选手
roster-from-file = 从文件…
roster-enter-file-hint = 让一个程序参赛，并加入机器人库
roster-withdraw = 退赛…
roster-withdraw-player = 让 { $name } 退赛
roster-withdraw-question = 让 { $name } 退出本联赛？退赛后不能再回来。
roster-withdraw-verb = 退赛
roster-person = 真人
roster-mend-from-file = 从文件修正 { $name }
roster-mend-file-hint = 换上修正版，并加入机器人库
roster-mended-version = 修正版
roster-mend-question = 从现在起让这个版本以 { $name } 的身份参赛？
roster-mend-verb = 替换

## Rankings: a club's divisions

divisions-all-leagues = 全部联赛
divisions-enter-player = 选手报名
divisions-next-season = 开始下一赛季
divisions-stop = 停止
divisions-play-season = 进行本赛季
divisions-season = 赛季
divisions-season-number = 第 { $number } 赛季
divisions-rating = 等级分
divisions-try-higher = 挑战更高级别
divisions-leave = 退出俱乐部
divisions-goes-up = { $name } 升级。
divisions-goes-down = { $name } 降级。
divisions-came-up = { $name } 升入本级。
divisions-came-down = { $name } 降入本级。
divisions-stays = { $name } 留在本级。
divisions-events = 赛事
divisions-event-progress = { $played }/{ $planned }
divisions-event-finished = 已结束
divisions-event-to-play = 待赛
divisions-waits = { $name } 在等待下一赛季。

## Rankings: Why do I lose?

profile-judge = 分析器
profile-reading = 正在读取对局…
profile-no-games = 它还没有下完一局。
profile-reviewing = 正在复盘第 { $number } 局，共 { $batch } 局，负局优先
profile-stop-reviewing = 停止复盘
profile-all-reviewed = 所有对局都已复盘
profile-some-reviewed = { NUMBER($count) } 局中已复盘 { NUMBER($reviewed) } 局，负局优先
profile-review = 复盘对局
profile-review-more = 再复盘 { $count } 局
profile-worst-turns = 最差的着法
profile-worst-turns-of = { $name } 最差的着法
profile-game-against = 第 { $number } 局，对 { $opponent }
profile-on-board = 第 { $number } 局的局面
profile-no-turns = 没有着法
profile-mistakes = 失误，按损失排序
profile-times = { NUMBER($count) } 次
profile-mistakes-hint = 在棋盘上逐一查看
profile-mistakes-of-kind = { $name }：{ $kind }
profile-how-it-lost = 怎么输的
profile-no-losses = 它一局也没输。
profile-forfeit = 判负：{ $reason }
profile-losses-hint = 逐一查看这些对局
profile-column-score = 得分率
profile-worst-openings = 最差的开局
profile-by-opening = 按开局
profile-show-game = 查看一局：{ $title }
profile-first-games = 开局和用时取自前 { $count } 局。
profile-results = 战绩
profile-as-side = 执{ $side }
profile-versus = 对 { $name }
profile-games-against = 对 { $name } 的对局
profile-best-opponents = 这是排名最高的 { $count } 名对手。
profile-time = 用时
profile-thinks = 每步平均思考 { $mean }，最长 { $longest }

## Workbench: the code

workbench-width-of-code = 代码区的宽度
workbench-height-of-results = 结果区的高度
workbench-key-play = 保存并对局
workbench-key-ask = 保存并在此局面询问
workbench-key-save = 保存并重复上一次的操作
workbench-hint-with-key = { $what }（{ $key }）
workbench-no-code = 它的代码不在这里
workbench-no-code-advice = 重新构建或修改设置，然后按 F5。
workbench-show-settings = 查看设置
workbench-play = 试下一盘
workbench-ask = 在此询问
workbench-revert = 还原
workbench-revert-hint = 按 Ctrl+Z 可找回修改
workbench-saved-as = 已存为 v{ $version }
workbench-bot-of-game = { $name }（{ $game }）
workbench-bot = 要修改的机器人
workbench-cannot-show = 无法显示对局：{ $error }

## Workbench: the pages under the board

workbench-page-log = 日志
workbench-page-console = 控制台
workbench-page-numbers = 数值
workbench-page-positions = 局面
workbench-page-versions = 版本
workbench-page-tune = 调参
workbench-page-games = 对局
workbench-page-check = 检查
workbench-page-check-fault = 检查：故障
workbench-no-games = 你在这里下的每一局都会留在这个列表里。
workbench-game-note = 种子 { $seed }，{ NUMBER($count) } 步
workbench-checking = 正在进行测试对局…
workbench-not-checked = 此版本尚未检查。
workbench-check-now = 立即检查
workbench-fault = 故障
workbench-warning = 警告
workbench-passed = 通过
workbench-watch-game = 观看这局

## Workbench: asking the bot for a move

workbench-game-over = 在这个局面，对局已经结束。
workbench-label-before = 之前
workbench-no-move = v{ $version } 在这个局面没有给出着法。
workbench-thinking = v{ $version } 正在思考…
workbench-no-answer = 没有收到回答。
workbench-plays = v{ $version } 走 { $action }
workbench-same-move = 和之前一样。
workbench-move-before = 之前：{ $action }。
workbench-took = 用时 { $time }。
workbench-try-move = 试走这步

## Workbench: the trial game

workbench-won = { $name } 用 { NUMBER($count) } 步获胜。
workbench-lost = { $name } 在 { NUMBER($count) } 步后告负。
workbench-drew = { $name } 在 { NUMBER($count) } 步后战和。
workbench-won-before = 之前，{ $name } 用 { NUMBER($count) } 步获胜。
workbench-lost-before = 之前，{ $name } 在 { NUMBER($count) } 步后告负。
workbench-drew-before = 之前，{ $name } 在 { NUMBER($count) } 步后战和。
workbench-playing = 正在下：{ $turn }…
workbench-games-part = 两局的分歧点：{ $turn }
workbench-stop = 停止
workbench-advice = 按 F5 试下一盘。按 Ctrl+Enter 询问机器人在当前局面怎么走。
workbench-same-game = 每一步都和之前一样。
workbench-side = 它执哪一方
workbench-as-side = 执{ $side }
workbench-opponent = 对手
workbench-removed-bot = 已移除的机器人
workbench-versus = 对 { $name }
workbench-versus-version = 对 { $name } v{ $number }
workbench-seed = 种子
workbench-new = 更换
workbench-new-seed = 换一个种子
workbench-more = 更多
workbench-start-and-time = 初始局面和用时
workbench-start-usual = 常规初始局面
workbench-start-opening = 由种子选出的开局
workbench-start-given = 棋盘上这局的初始局面
workbench-move-time = 每步用时
workbench-change-clock = 把 { $clock } 改为每步用时

## The code editor

editor-source = 源代码
editor-key-indent = 增加缩进、减少缩进
editor-key-comment = 注释或取消注释
editor-key-find = 查找、替换
editor-key-matches = 下一处、上一处
editor-key-go-to = 跳到某行
editor-key-undo = 撤销、重做
editor-key-leave = 离开编辑器
editor-place = 第 { $line } 行，第 { $column } 列
editor-go-to-hint = 跳到某行（Ctrl+G）
editor-find-and-replace = 查找和替换
editor-find-and-replace-hint = Ctrl+F 或 Ctrl+H
editor-find = 查找
editor-read-only = 只读
editor-go-to-line = 跳到行
editor-line-range = 行号，1 到 { $last }
editor-find-in-code = 在代码中查找
editor-previous = 上一处
editor-previous-match = 上一处匹配
editor-next = 下一处
editor-next-match = 下一处匹配
editor-not-found = 未找到
editor-match-of = { $number }/{ $count }
editor-found = 找到 { $count } 处
editor-replace-with = 替换为
editor-replace = 替换
editor-replace-all = 全部替换

## Workbench: Tune

tune-page-saved = 已保存 { $name } v{ $version }。
tune-page-news = { $name }：{ $verdict }
tune-page-reading = 正在读取参数…
tune-page-unreadable = 无法读取参数
tune-page-nothing = { $name } 还没有可调的参数
tune-page-play-first = 试下一盘，看看滑块的作用。
tune-page-go-back = 退回一步即可试用滑块。
tune-page-pause = 暂停回放即可试用滑块。
tune-page-thinking = 思考中…
tune-page-would-play = 会走 { $action }
tune-page-axis-min = 最小
tune-page-axis-max = 最大
tune-page-paths = 各参数的变化
tune-page-began-at = 起始值为 { $value }。
tune-page-reset = 重置
tune-page-reset-hint = 恢复为机器人自己的值
tune-page-save = 保存为新版本
tune-page-tick-hint = 调参时是否改动它
tune-page-tick = 调整 { $name }
tune-page-slider-hint = 机器人的值是 { $value }。取值范围：{ $range }。
tune-page-slider = { $name } 的滑块
tune-page-value = { $name } 的值
tune-page-go-on = 继续
tune-page-go-on-hint = 从上一步接着来
tune-page-start-anew = 重新开始
tune-page-start = 开始调参
tune-page-tick-first = 请先勾选要调的参数
tune-page-steps-suffix = {" "}步
tune-page-time-suffix = {" "}毫秒/步
tune-page-steps = 调参的步数
tune-page-move-time = 调参时的每步用时
tune-page-advice = 调参从滑块的值出发，让机器人自我对弈，为勾选的参数寻找更好的值。只有在测试中获胜，才会保存为新版本。
tune-page-unfinished = 尚未完成。{ $state }
tune-page-state-and-time = { $state }，{ $time_left }
tune-page-move-sliders = 把滑块移到这些值
tune-page-testing = 正在与 v{ $version } 对局测试：{ NUMBER($count) } 局
tune-page-step = 第 { $number } 步，共 { $steps } 步
tune-page-stop = 停止调参
tune-page-stop-hint = 已完成的步数会保留，以后可以继续
tune-page-starting = 正在启动…

## Workbench: Versions

versions-page-files-changed = 缺少对局的版本因文件已改动，无法再下。
versions-page-changes = 改动
versions-page-from = 从
versions-page-to = 到
versions-page-older = 较旧的版本
versions-page-newer = 较新的版本
versions-page-no-changes = 两个版本完全相同。
versions-page-curve-advice = 每个版本都用相同的种子与 { $names } 对局，之后等级分会显示在这里。
versions-page-even = 与对手组持平
versions-page-rating = 等级分
versions-page-interval = 95% 区间
versions-page-version = 版本
versions-page-curve = 等级分曲线。{ $ratings }
versions-page-automatic-quick = 耗时短就自动对局
versions-page-automatic-always = 总是自动对局
versions-page-automatic-never = 只在我要求时对局
versions-page-remove-opponent = 移除 { $name }
versions-page-field-of = { $name } 的对手组
versions-page-field-advice = 更换对手、种子、用时或规则会开始一条新曲线。改回去，旧曲线就会恢复。
versions-page-opponents = 对手
versions-page-add-opponent = 添加对手
versions-page-games = 局数
versions-page-games-each = 对每名对手，先后手各半
versions-page-time = 用时
versions-page-rules = 规则
versions-page-new-version = 新版本
versions-page-no-opponent = 请添加对手
versions-page-keep-field = 保存对手组
versions-page-games-a-version = 每个版本 { NUMBER($count) } 局
versions-page-playing = v{ $number } 正与对手组对局：{ $status }
versions-page-status = v{ $number }：{ $status }。
versions-page-waiting = v{ $number } 正在排队
versions-page-faulty = v{ $number } 有故障，所以不与对手组对局。
versions-page-play-more = 多下几局
versions-page-unplayed = v{ $number } 的 { NUMBER($count) } 局还没有下。
versions-page-play-field = 迎战对手组
versions-page-play-rest = 继续下完
versions-page-needs-older = 要得出结论，上一个版本也须完成对局。
versions-page-first = 曲线从 v{ $number } 开始。之后的版本会有结论。
versions-page-field = 对手组…
versions-page-field-hint = 每个版本要对战的对手和所用的种子
versions-page-play-missing = 补下缺少的对局：{ NUMBER($count) } 个版本
versions-page-go-back = 回退
versions-page-go-back-hint = 把 v{ $old } 重新保存为 v{ $new }
versions-page-show-changes = 改动…
versions-page-shown = 显示的版本
versions-page-note = 备注
versions-page-note-hint = 你改了什么？
versions-page-same-as = 与 v{ $number } 相同
versions-page-title-rated = v{ $number }：{ $rating }
versions-page-title-faulty = v{ $number }：有故障
versions-page-version-of = { $label }的版本
versions-page-tally = { $wins } 胜 { $draws } 和 { $losses } 负
versions-page-score-hint = 对 { $name } 的得分率。点击查看输掉的对局。
versions-page-lost-game = 第 { $number } 局执{ $side }告负：{ $reason }，{ NUMBER($count) } 步
versions-page-all-games = 全部对局

## Workbench: Positions

positions-page-keep = 保留局面
positions-page-keep-hint = 把它设为测试局面。以后每个新版本都要在这里给出着法。
positions-page-kept = 已保留“{ $name }”。正确答案：{ $goal }。可在“局面”页修改。
positions-page-regression = { $bot } v{ $version } 在“{ $name }”中走错了，而之前有版本走对过。
positions-page-none-yet = 还没有测试局面
positions-page-none-yet-advice = 在关键处停下对局，点击“保留局面”。每个新版本都会在那里接受测试。
positions-page-expected = 预期
positions-page-no-answer = 还没有版本作答。
positions-page-play-answer = 走 v{ $version } 的着法
positions-page-play-expected = 走预期着法
positions-page-right-is = 正确答案
positions-page-goal-near-best = 接近最佳
positions-page-goal-move = 这一步
positions-page-goal-any-move = 任何合法着法
positions-page-goal = 怎样算对
positions-page-move-first = 请先在棋盘上从这个局面走出正确的着法。
positions-page-margin-in-stones = 最多差几子
positions-page-margin = 最多差
positions-page-judged-by = 分析器
positions-page-right-move = 正确的着法
positions-page-use-board = 用棋盘上的着法
positions-page-use-board-hint = 请在棋盘上从这个局面走一步
positions-page-remove = 移除…
positions-page-remove-for-good = 连同成绩一起移除
positions-page-name = 局面的名称
positions-page-scoring = 正在评分…
positions-page-heading = v{ $version }：答对 { $right }/{ $count }
positions-page-heading-worse = v{ $version }：答对 { $right }/{ $count }，{ $worse } 个退步
positions-page-total = 答对 { $right }/{ $count }
positions-page-score-again = 重新评分
positions-page-score-again-hint = 重新询问最新的几个版本
positions-page-cell = v{ $version }，{ $name }：{ $word }

## Club night: the first page

night-steps-title = 让全场一起参加
night-step-open = 1. 开放房间
night-step-open-note = 这台电脑向同一网络里的手机和笔记本提供网页，不需要互联网。
night-step-hand-in = 2. 每人提交一个机器人
night-step-hand-in-note = 大家扫描二维码加入，几秒内就知道自己的机器人能否运行。
night-step-play = 3. 争夺奖品
night-step-play-note = 机器人一提交，天梯就为它评定等级分。点一下即可在投影上开始决赛。
night-none-yet = 还没有俱乐部赛
night-none-yet-advice = 填写表单即可开始。要向全场展示已有的联赛，请在首页选择“开放房间”。
night-list-title = 你的俱乐部赛
night-manage = 管理
night-manage-hint = 参赛者、天梯和奖品
night-is-open-now = 开放中
night-open-again = 重新开放
night-delete = 删除…
night-delete-question = 要删除 { $name } 及其参赛者和上传的文件吗？对局仍保留在“排名”中。

## Club night: the form

night-form-title = 新的俱乐部赛
night-default-name = 俱乐部赛
night-form-more = 更多设置
night-form-name = 名称
night-form-name-label = 比赛名称
night-form-ladder = 决赛前进行天梯赛
night-form-final-format = 决赛赛制
night-form-league-format = 联赛赛制
night-form-without-ladder = 有两名选手时联赛即开始。赛制允许的话，后来者也可加入。
night-form-rules = 规则
night-form-games-per-pair = 每对选手的对局数
night-form-house-bots = 两个内置机器人参赛
night-open-to-room = 开放房间
night-reach-local = 仅这台电脑
night-reach-network = 此网络上的所有人
night-reach-label = 谁能打开网页
night-reach-caption = 谁能打开网页，以及端口
night-port = 端口
night-port-hint = 填 0 时，Ringside 会任选一个空闲端口

## Club night: its settings

night-takes-entries = 接受报名
night-takes-entries-note = 截止前大家都可以加入并提交机器人。关闭后只能观战。
night-needs-approval = 由我批准每位参赛者
night-needs-approval-note = 从现在起加入的人，经你批准后才能参赛。
night-suspense = 保留悬念
night-suspense-note = 联赛的对局在投影上放过之后，手机上才会显示。
night-deadline-caption = 报名截止时间
night-deadline-label = 截止时间
night-deadline-hint = 无。或输入 20:30、2027-03-14 20:30
night-welcome-caption = 网页顶部的欢迎词
night-welcome-label = 欢迎词
night-welcome-hint = 欢迎！比萨八点送到。
night-prizes-caption = 每行一个奖品，从第一名开始
night-prizes-label = 奖品列表
night-prizes-hint = 奖杯
night-folder-caption = 也从这个文件夹接收参赛作品
night-folder-label = 监视的文件夹
night-folder-none = 无
night-folder-choose = 选择…
night-folder-note = 其中每个文件、压缩包或文件夹都是一位参赛者。Ringside 会发现改动。
night-not-saved = 尚未保存
night-all-saved = 已全部保存
night-protection-title = 参赛者的机器人能做什么

## Club night: the way into the room

night-plain-http = 网页使用未加密的 HTTP。同一网络上的其他人可能读到传输的内容，请使用可信的网络。
night-hint-same-wifi = 手机必须和这台电脑连接同一个 Wi-Fi。
night-hint-firewall = 如果防火墙询问，请允许 Ringside 访问专用网络。
night-hint-guest-wifi = 访客 Wi-Fi 常会隔离设备。这时请让大家都连同一部手机的热点。
night-room-opening = 正在开放房间…
night-room-opening-note = 请稍候。
night-room-closing = 正在关闭房间…
night-room-closing-note = 所有参赛作品都会保留。
night-room-closed = 房间已关闭
night-room-closed-note = 没有人能打开网页。新的参赛作品不会被检查，天梯暂停。已有的内容都会保留。
night-room-open = 房间已开放
night-visitors = { NUMBER($count) } 位访客
night-code = 参赛码 { $code }
night-only-this-computer = 只有这台电脑能打开网页。
night-address-to-show = 显示的地址
night-cannot-connect = 如果手机连不上
night-copy-link = 复制链接
night-close-room = 关闭房间
night-close-room-hint = 参赛作品和对局都会保留
night-qr-code = { $link } 的二维码
night-room-not-opened = 未能开放房间：{ $error }
night-another-is-open = 另一场比赛的房间正在开放。要关闭它，改为开放这一场吗？
night-open-this-one = 开放这一场

## Club night: its heading and pages

night-page-entrants = 参赛者
night-page-ladder = 天梯
night-page-copies = 雷同
night-page-copies-found = 雷同（{ $pairs }）
night-page-prizes = 奖品
night-page-settings = 设置
night-all-nights = 全部比赛
night-all-nights-hint = 开始新的比赛，或查看以前的比赛
night-table = 积分榜
night-the-final = 决赛
night-the-league = 联赛
night-projector = 投影
night-projector-hint = 向全场展示如何加入，之后展示对局
night-start-final = 开始决赛
night-start-final-question = 要让所有已就绪的参赛者开始决赛吗？报名将截止，天梯也将结束。
night-start-final-one-left-out = 有一位参赛者未就绪，不能参加。
night-start-final-several-left-out = 有 { $count } 位参赛者未就绪，不能参加。
night-start-final-verb = 开始
night-nobody-joined = 还没有人加入
night-head-count = { NUMBER($count) } 位参赛者，{ $ready } 位就绪
night-entries-closed = 报名已截止
night-entries-open = 正在报名
night-entries-close-soon = 距报名截止 { $clock }
night-entries-close-in-hours = 距报名截止 { $hours } 小时 { $minutes } 分
night-entries-close-on = 报名截止于 { $date }

## Club night: the entrants

night-state-needs-approval = 待批准
night-state-broken = 无法运行
night-state-checking = 检查中
night-state-no-bot = 尚未提交
night-state-left-out = 未编入
night-state-older-plays = 旧版参赛
night-state-ready = 就绪
night-search-label = 搜索参赛者
night-search-hint = 按名称或状态搜索
night-approve-all = 全部批准（{ $count } 位）
night-nobody-matches = 没有符合的人。
night-waiting-for-entrant = 等待第一位参赛者
night-waiting-for-entrant-advice = 把地址放到投影上。每位加入的人及其机器人的状态都会显示在这里。
night-show-how-to-join = 向全场展示如何加入
night-watch-only = 房间仅供观战
night-watch-only-advice = 网页显示积分榜和对局，目前不接收机器人。
night-open-entries = 开放报名
night-nothing-handed-in = 还没有提交
night-nothing-handed-in-advice = 机器人及其检查结果会显示在这里。
night-version = 版本 { $version }
night-version-plays = 版本 { $version }（参赛）
night-upload-label = 上传的文件
night-remove = 移除…
night-remove-question = 要把 { $name } 移出这场比赛吗？其机器人将停止对局，链接也会失效。
night-new-link = 新链接…
night-new-link-hint = 供丢失链接的参赛者使用
night-open-room-first = 请先开放房间
night-new-link-question = 要为 { $name } 生成新链接吗？旧链接将在所有设备上失效。
night-new-link-verb = 生成新链接
night-new-link-title = { $name } 的新链接
night-new-link-warning = 任何打开它的人都能以这位参赛者的身份操作，请不要放到投影上。它只显示这一次。
night-new-link-done = 完成
night-new-link-copy = 复制其链接
night-rename = 重命名…
night-rename-title = 重命名参赛者
night-rename-label = 新名称
night-approve = 批准
night-approve-note = 批准这位参赛者后，其机器人即可参赛。

## Club night: one upload

night-watch-trial = 观看测试对局
night-no-trial = 这次上传没有进行测试对局
night-trial-not-shown = 无法显示测试对局：{ $error }
night-no-source = 其中没有可显示的源代码。
night-source = 代码
night-source-file = 文件
night-upload-waits = 正在等待检查。
night-approve-upload = 批准这次上传…
night-approve-upload-question = 要在这台电脑上运行 { $name } 的版本 { $version } 吗？Ringside 在这里无法隔离它，所以你能做的事它都能做：读取和修改你的文件，以及使用网络。请先阅读源代码。你的批准只对这次上传有效。
night-approve-upload-verb = 运行
night-compiler-said = 编译器输出

## Club night: the ladder

night-ladder-no-rating = 无等级分
night-ladder-unreadable = 无法读取天梯
night-ladder-games = 查看对局
night-ladder-note = 新版本优先安排对局。两个范围重叠时，名次仍可能变化。
night-ladder-not-begun = 天梯尚未开始
night-ladder-not-begun-advice = 有两个机器人就绪时即开始。
night-ladder-column-rank = 名次
night-ladder-column-player = 选手
night-ladder-column-version = 版本
night-ladder-column-rating = Elo 等级分
night-ladder-column-range = 可能范围
night-ladder-column-games = 局数
night-ladder-too-few-games = { NUMBER($count) }，还太少
night-ladder-elsewhere = 这个天梯所属的比赛不在这台电脑上

## Club night: copies

night-copies-comparing = 正在比较参赛作品…
night-copies-none = 没有雷同的参赛作品
night-copies-advice = Ringside 会把每次新上传的文件与其他所有文件比较。入门模板里的代码不计在内。
night-copies-all-files = 所有文件
night-copies-no-difference = 没有一行不同。
night-copies-legend = 带减号的行只在 { $one } 中，带加号的行只在 { $other } 中。
night-copies-same = 相同
night-copies-share = { $percent }%

## Club night: prizes and the report

night-print-report = 打印报告
night-print-report-hint = 在浏览器中打开，以便打印
night-save-report = 保存报告…
night-save-report-hint = 一个网页，包含全部对局
night-prize-list = 获奖名单
night-winners-later = 最后一局结束后公布获奖者。
night-no-prizes = 还没有设定奖品
night-no-prizes-advice = 请在“设置”中输入，每行一个。
night-no-prize-winner = 无人获奖
night-no-prize-winner-advice = 只有参赛者和真人选手才能获奖。
night-prize-not-decided = 未定
night-no-games-yet = 这场比赛还没有对局
night-wrote-file = 已写入 { $path }。
night-report-not-written = 未能写入 { $path }：{ $error }
night-report-no-browser = 没有浏览器能打开报告。它位于 { $path }
night-report-in-browser = 报告已在浏览器中打开，请在那里打印。

## People: pairings, and results entered by hand

people-add = 添加真人
people-add-hint = 真人可以在这台电脑上下棋，也可以用实体棋盘下，再手动录入结果
people-name = 真人的姓名
people-column-board = 台次
people-column-first = { $side }（先行）
people-column-result = 结果
people-play-here = 在此对局
people-play-here-label = 在此进行第 { $number } 局
people-play-here-hint = 在这台电脑上下这一局
people-replay = 回放
people-replay-label = 回放第 { $number } 局
people-result-draw = 和棋
people-result-wins = { $winner } 胜
people-result-label = 第 { $number } 局：{ $outcome }
people-take-back-question = 要撤销 { $outcome } 吗？这一局将重新等待结果。
people-take-back = 撤销
people-correct-question = 要把结果从 { $before } 更正为 { $outcome } 吗？
people-correct = 更正
people-no-browser = 没有浏览器能打开要打印的网页。它位于 { $path }
people-save-page = 保存为网页…
people-print = 打印
people-print-hint = 在浏览器中打开这一轮，并留出填写结果的位置
people-go-to-round = 前往：{ $round }
people-go-to-round-hint = 那里还有对局等待结果
people-previous = 上一轮
people-previous-label = 上一轮
people-next = 下一轮
people-next-label = 下一轮
people-advice = 点击结果即可录入。要更正，请点另一个结果；要撤销，请再点一次。
people-standings = 积分榜
people-points = 积分

## Projector: the small buttons in its corner, which share one row

projector-leave = 退出
projector-join = 加入
projector-from-start = 从头开始
projector-podium = 领奖台
projector-whole-table = 完整积分榜
projector-games = 对局
projector-pairings = 编排
projector-to-newest = 跳到最新
projector-one-game = 单局
projector-wall = 多局
projector-faster = 加快
projector-slower = 减慢
projector-pause = 暂停
projector-play = 播放
projector-next-game = 下一局
projector-skip = 跳到结果
projector-to-games = 转到对局

## Projector: the lobby

projector-room-not-open = 房间未开放
projector-scan = 扫描二维码，或输入地址
projector-step-open = 1. 用手机或笔记本打开网页
projector-step-join = 2. 输入参赛码和你的名字
projector-step-hand-in = 3. 选用入门模板，或提交自己的机器人
projector-step-follow = 2. 关注实时更新的积分榜
projector-step-replay = 3. 逐步回放任意一局
projector-ladder = 天梯
projector-ladder-best = 天梯：前 { $shown } 名，共 { $count } 名
projector-and-more = 另有 { $count } 个

## Projector: the games

projector-game-of = 第 { NUMBER($number) } 局，共 { NUMBER($total) } 局
projector-game = 第 { NUMBER($number) } 局
projector-results-of = 已出结果：{ NUMBER($count) }/{ NUMBER($total) }
projector-results = 已出结果：{ NUMBER($count) }
projector-paused = { $progress }（已暂停）
projector-being-played = 对局正在进行…
projector-not-playing = 等待中：这个窗口没有在进行该联赛
projector-players = { $first } 对 { $second }
projector-next = 下一局：{ $first } 对 { $second }
projector-then = 再下一局：{ $first } 对 { $second }
projector-left-out-game = 投影跳过了第 { $number } 局：{ $error }
projector-who-plays-whom = { $league }：对阵安排
projector-bye = { $name } 本轮轮空
projector-column-board = 台次

## Projector: the table and the podium

projector-table = 积分榜
projector-table-part = 积分榜：{ $shown }/{ $count }
projector-column-tally = 胜–和–负
projector-column-points = 积分
projector-withdrawn = 已退赛
projector-table-so-far = { $name }：目前的积分榜
projector-final-table = { $name }：最终积分榜
projector-league-winner = { $winner } 夺得联赛冠军
projector-shared-first = { $count } 名选手并列第一
projector-all-withdrawn = 所有选手都已退赛
projector-points-up-to-one = { $score } 分
projector-points = { $score } 分
projector-prizes = 奖品

## Live: the wall of games

wall-idle = 没有正在进行的对局
wall-idle-advice = 开始一个联赛，所有进行中的对局就会并排显示在这里。
wall-demo = 运行演示联赛
wall-new-league = 新建联赛…
wall-latest-results = 最新结果
wall-played-elsewhere = { NUMBER($played) }/{ NUMBER($planned) } 局，由命令或另一个窗口进行
wall-waiting = 等待第一局
wall-waiting-elsewhere = 在别处进行的联赛，每局结束后会显示在这里。
wall-waiting-here = 第一局马上开始。
wall-about-to-begin = 即将开始
wall-drawn = 和棋
wall-wins = { $winner } 胜
wall-drawn-because = 和棋：{ $reason }
wall-wins-because = { $winner } 胜：{ $reason }
wall-league-game = { $league } · 第 { $number } 局
wall-game = 第 { $number } 局
wall-interrupted = 已中断
wall-no-game-yet = 还没有进行过对局
wall-open-game = 打开 { $league } 的第 { $number } 局：{ $first } 对 { $second }
wall-game-not-shown = 无法显示对局：{ $error }

## Pictures of a game

picture-copy = 复制图片
picture-copy-hint = 可粘贴到聊天或文档中
picture-copied = 图片已复制到剪贴板。
picture-position = 当前局面存为 PNG
picture-turn = 这一步存为 GIF
picture-game = 整局存为 GIF
picture-drawing = 正在绘制 { $file }
picture-saved = 已保存 { $path }（{ $size }）
picture-not-saved = 无法保存 { $path }：{ $error }
picture-unknown-switch = 这个棋盘没有 { $name }；可用的有 { $names }
picture-no-such-turn = 没有第 { $turn } 步：这局的最后一步是第 { $last } 步
picture-gif-first-turn = GIF 显示的是一步棋，步数从 1 开始
picture-unknown-ending = { $path } 必须以 .png 或 .gif 结尾
picture-ending = { $cause }。

## Collections: the tab

collections-none = 还没有棋谱库
collections-none-advice =
    把棋谱文件、文件夹或压缩包拖到这个窗口，或用 Ctrl+V 粘贴棋谱。
    之后就能按选手、赛事、日期、开局和局面搜索。
collections-choose-files = 选择文件…
collections-choose-folder = 选择文件夹…
collections-chooser = 棋谱库
collections-chooser-leagues = 联赛
collections-new = 新建棋谱库…
collections-add-games = 添加棋谱…
collections-from-files = 从文件或压缩包…
collections-from-folder = 从文件夹…
collections-from-clipboard = 从剪贴板
collections-rename = 重命名…
collections-rename-heading = 重命名棋谱库
collections-remove = 移除…
collections-remove-question = 要移除棋谱库 { $name } 及其中的 { NUMBER($count) } 局，连同你的评注和变着吗？此操作无法撤销。导入的原文件会留在原处。
collections-removing = 正在移除棋谱库…
collections-games = 对局
collections-openings = 开局
collections-table = 积分榜
collections-crosstable = 交叉表
collections-ratings = 等级分及更多…
collections-ratings-hint = 在“排名”中打开这些对局，查看等级分和每名选手的败因
collections-adding-up = 正在汇总结果…
collections-indexed-so-far = 共 { NUMBER($count) } 局，目前可搜索 { NUMBER($done) } 局

## Collections: the search

collections-player = 选手
collections-opponent = 对手
collections-anyone = 任意选手
collections-name-advice = 名字的任意部分。加英文双引号的名字必须完全一致。
collections-playing-as = 执哪方
collections-either-side = 任一方
collections-event = 赛事
collections-any-event = 任意赛事
collections-event-advice = 赛事名称的任意部分
collections-date = 日期
collections-date-hint = 例如 2006
collections-date-advice = 年、月或日，例如 2006 或 2006-08-03。时间段写作 1995..1997。
collections-opening = 开局
collections-opening-hint = 名称或编号
collections-opening-advice = 名称的任意部分、B20 这样的编号，或 B20-B99 这样的范围
collections-result = 结果
collections-any-result = 任意结果
collections-player-won = 选手胜
collections-player-lost = 选手负
collections-drawn = 和棋
collections-side-won = { $side }胜
collections-clear-search = 清除搜索
collections-your-search = 在 { $name } 中的搜索
collections-position = 局面
collections-position-hint = 粘贴局面，或输入着法
collections-from-arena = 取自赛场
collections-from-arena-hint = 搜索赛场棋盘上的局面
collections-take-back = 退一步
collections-position-filters = 只列出走到这一局面的对局。
collections-position-advice = 在这个棋盘上走棋，即可列出走到该局面的对局。
collections-position-unreadable = 无法识别这个局面
collections-arena-empty = 赛场的棋盘是空的。请先在那里打开一局。
collections-arena-no-help = 那是联赛对局，不提供提示。
collections-arena-other-game = 赛场显示的是{ $shown }，而这些是{ $wanted }对局。

## Collections: the games

collections-searching = 正在搜索…
collections-no-games = 还没有对局
collections-no-games-advice = 有了对局就会显示在这里。
collections-no-match = 没有符合的对局
collections-no-match-advice = 试试更短的关键词，或留空某一项。
collections-search-refused = 无法进行这项搜索
collections-games-on-page = 第 { NUMBER($from) } 至 { NUMBER($to) } 局，共 { NUMBER($total) } 局
collections-first = 最前
collections-previous = 上一页
collections-next = 下一页
collections-last = 最后
collections-first-page = 第一页
collections-previous-page = 上一页
collections-next-page = 下一页
collections-last-page = 最后一页
collections-column-number = 序号
collections-column-result = 结果

## Collections: the openings

collections-counting = 正在统计…
collections-no-openings = 没有开局
collections-no-openings-advice = 这里没有可统计的对局。
collections-each-variation = 细分变例
collections-openings-summary = { NUMBER($games) } 局中有 { NUMBER($openings) } 种开局
collections-openings-summary-of-player = “{ $player }”的 { NUMBER($games) } 局中有 { NUMBER($openings) } 种开局
collections-column-side-score = { $side }得分率
collections-column-won = 胜
collections-column-lost = 负
collections-column-score = 得分率
collections-opening-games = { $opening }：{ NUMBER($count) } 局
collections-opening-tally-of-sides = { $first }胜 { $won }，和 { $drawn }，{ $second }胜 { $lost }
collections-opening-tally-of-player = { $won } 胜 { $drawn } 和 { $lost } 负

## Collections: importing

collections-file-kind = 棋谱和压缩包
collections-import-heading = 导入棋谱
collections-import = 导入
collections-name = 名称
collections-name-of-pasted = 粘贴的棋谱
collections-offer-text = 粘贴文本中的对局将放入同一个棋谱库。
collections-offer-file = { $file } 中的对局将放入同一个棋谱库。
collections-offer-files = { NUMBER($count) } 个文件中的对局将放入同一个棋谱库。
collections-importing-text = 正在导入粘贴的文本
collections-importing-file = 正在导入 { $file }
collections-importing-files = 正在导入 { NUMBER($count) } 个文件
collections-read-text = 已读取粘贴的文本：{ $imported }。
collections-read-file = 已读取 { $file }：{ $imported }。
collections-read-files = 已读取 { NUMBER($count) } 个文件：{ $imported }。
collections-put-into = 放入
collections-into-known = { $name }（{ NUMBER($count) } 局）
collections-into-new = 新棋谱库
collections-no-duplicates = 已有的对局不会重复添加。
collections-name-taken = 已有同名棋谱库，对局将添加到其中。
collections-skipped-heading = 部分内容未能导入
collections-skipped = 已跳过
collections-read-in-part = 只读取了一部分
collections-skipped-line = 第 { $line } 行
collections-skipped-file-line = { $file } 第 { $line } 行
collections-skipped-more = 还有 { NUMBER($count) } 条。复制列表即可查看全部。
collections-copy-list = 复制列表

## The desk: refusals. Those in lower case are clauses, and get their full stop where they are shown

desk-no-such-player = 其中没有名为“{ $name }”的选手；{ $advice }
desk-part-of-season = 这个联赛属于一个赛季；请到俱乐部中更改选手
desk-part-of-ladder = 这个联赛是俱乐部赛的天梯；请到俱乐部赛中更改参赛者
desk-bracket-drawn = 淘汰赛的对阵已排定，没有位置留给后来的选手
desk-last-round-drawn = 这场瑞士制比赛的最后一轮已经编排
desk-same-version = { $name } 正在参赛的就是这个版本
desk-no-older-version = { $name } 没有这个旧版本可供对局
desk-faulty-version = { $name } v{ $version } 有故障，因此不与对手组对局
desk-empty-field = 对手组至少需要一个对手
desk-field-games = 与每个对手的局数须为 { $least } 到 { $most } 之间的偶数
desk-part-of-field = 这个联赛用对手组评定一个版本；请直接修改机器人的对手组
desk-ruling-without-note = 裁决需要一条说明理由的备注，最多 { $longest } 个字符
desk-replay-of-import = 导入的对局没有选手可以重赛
desk-club-exists = 已有名为“{ $name }”的俱乐部；请用 `ringside season play` 继续，或换一个名称
desk-season-unfinished = 第 { $number } 赛季尚未结束；请先赛完
desk-no-such-member = 俱乐部里没有名为“{ $name }”的选手；{ $advice }
desk-rated-too-low = 在任何更高级别中，{ $name } 的等级分都不高于它将遇到的第一位选手
desk-no-such-game = 没有对局 { $game }；`ringside pairings LEAGUE` 会列出每局的编号
desk-game-not-drawn = 对局 { $game } 尚未编排；`ringside pairings { $league }` 会列出每局的编号
desk-no-person-in-game = 对局 { $game } 没有真人参加；程序之间的结果只能由裁判用 `ringside overrule` 设定
desk-not-awaited = 对局 { $game } 已不再等待结果：它已有结果，或对阵已改变
desk-round-not-drawn = 第 { $round } 轮尚未编排；目前只排到第 { $drawn } 轮
desk-other-kind-of-player = 真人和程序不能互相替换，所以新选手不能叫“{ $name }”
desk-no-collection = “{ $name }”是在这里进行的，所以它是联赛而不是棋谱库
desk-name-taken = 已有名为“{ $name }”的联赛或棋谱库；请换一个名称
desk-no-date = “{ $text }”不是日期；请写成 1997 或 1997-11-16，或 1995..1997 这样的范围
desk-unreadable-position = 无法读取局面：{ $why }
desk-no-board = { $game }没有格位，因此不能按局面搜索对局
desk-file-departs = 联赛“{ $name }”已有 { $played } 局，而{ $change }
desk-file-player-changed = 选手“{ $name }”已改变
desk-file-players-changed = 选手名单已改变
desk-seasons-so-far = 俱乐部只进行过 { $count } 个赛季
desk-no-league-in-file = { $path } 中没有联赛
desk-stale-match-file = 对抗赛的文件不是最新的：{ $cause }。对局已保存；`ringside resume { $league }` 会把它们补上

## The desk: names of what is made for the user

desk-demo-league-name = 演示联赛
desk-field-league-name = { $short_name } v{ $version } 对阵对手组
desk-tuned-player-name = { $name } 调参版
desk-tuned-league-name = { $name } 调参版对 v{ $version }
desk-test-position-name = 第 { $turn } 步
desk-test-position-name-numbered = 第 { $turn } 步（{ $number }）

## The desk: bots, their files and their versions

desk-test-position-other-game = { $name } 下的是{ $own }，而这是{ $other }
desk-test-position-few-turns = 这局只有 { $count } 步
desk-test-position-unplayable = 无法重现这局的着法
desk-test-position-game-over = 对局已结束，这里没有可测试的着法：{ $cause }
desk-test-position-kept = 这个局面已保留为“{ $name }”
desk-test-position-removed = 该局面已被移除
desk-test-position-unknown = { $bot } 没有名为“{ $name }”的测试局面；{ $advice }
desk-test-position-name-taken = { $bot } 已有名为“{ $name }”的测试局面
desk-test-position-own-judge = { $game }由 Ringside 的内置搜索来分析
desk-test-position-move-refused = 这步棋不被接受：{ $illegal }
desk-test-position-margin = 容差为 { $margin }，但必须不小于 0
desk-unreadable-test-position = 测试局面“{ $name }”
desk-version-same-as = 与 v{ $number } 相同
desk-no-entry = { $path } 中没有参赛作品
desk-too-many-entries = { $path } 中的参赛作品超过 { $most } 个
desk-engine-name-taken = 机器人库中已有另一个 { $name }；请换个名称单独添加
desk-engine-plays-no-game = 它不会下 Ringside 的任何棋种
desk-other-game-over-protocol = { $name } 不能通过 { $protocol } 下该棋种
desk-script-needs-no-protocol = 它导出了 decide，所以是脚本，不需要协议
desk-starter-ending = { $path } 不能存放 { $language } 代码；文件名必须以 .{ $ending } 结尾
desk-starter-exists = { $path } 已存在，未作改动；请换一个名称
desk-cannot-write-because = 无法写入 { $path }：{ $error }
desk-cannot-write = 无法写入 { $path }
desk-is-source-file = { $path } 是 { $name } 的源文件；请换一个名称
desk-version-has-no-files = 它没有文件
desk-file-name-leads-out = 它的某个文件名指向文件夹之外
desk-version-does-not-fit = 这个版本的入口是 { $first }，与 { $entry } 不符
desk-cannot-follow = { $name } 是内置机器人或引擎，它们不跟踪文件
desk-follows-no-file = { $name } 没有跟踪任何文件
desk-only-scripts-written = 只有脚本才能写回文件
desk-followed-gone = { $path } 已不存在。使用版本 { $version } 对局。
desk-followed-file-changed = 文件 { $file } 已更改，{ $name } 现在是版本 { $version }。
desk-followed-folder-changed = 文件夹 { $file } 已更改，{ $name } 现在是版本 { $version }。
desk-followed-file-both-changed = 文件 { $file } 和版本 { $version } 都已更改。对局使用该版本。
desk-followed-folder-both-changed = 文件夹 { $file } 和版本 { $version } 都已更改。对局使用该版本。
desk-followed-file-older = 对局使用版本 { $version }，但它尚未写入文件 { $file }。
desk-followed-folder-older = 对局使用版本 { $version }，但它尚未写入文件夹 { $file }。
desk-followed-file-unbuilt = 文件 { $file } 无法构建，因此使用版本 { $version } 对局。
desk-followed-folder-unbuilt = 文件夹 { $file } 无法构建，因此使用版本 { $version } 对局。
desk-tune-does-not-start = 它无法启动：{ $why }
desk-tune-no-first-move = 它没有走出第一步，因此无法得知它的参数。{ $why }
desk-tune-script-without-parameters = 它没有声明参数。脚本这样声明：{ $example }
desk-tune-program-without-parameters = 它没有声明参数。程序应在第一步为每个参数写一行日志：@parameter power 1.2 0.5 1.6
desk-tune-engine-without-parameters = 它没有取数值的选项
desk-tune-oneshot = 单次程序不接受参数
desk-tune-nothing-chosen = 请选择要调整的选项：{ $options }
desk-tune-chosen-twice = 参数“{ $name }”给出了两次
desk-tune-bad-range = “{ $name }”不能这样调整：{ $why }
desk-tune-beyond-declared = { $name } 的取值有范围（{ $range }），调参不能超出
desk-tune-outdated = 机器人已有更新的版本，因此这些值没有保存

## The desk: games, lines and reviews

desk-casual-same-name = 双方都叫“{ $name }”；请给其中一方换个名字
desk-casual-no-such-game = 没有未下完的对局 { $game }；它可能已结束或被丢弃
desk-casual-discard-in-league = 联赛对局不能丢弃；请下完，或手动录入结果
desk-casual-take-back-in-league = 联赛对局中不能悔棋
desk-casual-taken-elsewhere = 另一个窗口或命令已接手或丢弃了这局
desk-move-refused = 第 { $number } 步不被接受：{ $error }
desk-no-named-opening = 未命名开局
desk-reading-stopped = 读取已停止
desk-game-not-reviewed = 无法复盘对局 { $game }
desk-no-such-move = 没有编号为 { $from } 的着法；最大编号是 { $highest }
desk-line-after-end = 变例的第 { $number } 步在对局结束之后：{ $cause }
desk-line-move-refused = 变例的第 { $number } 步：{ $error }
desk-game-not-stored = 对局没有保存
desk-no-position-of = 这不是{ $game }的局面：{ $error }
desk-no-position = 这不是局面
desk-nothing-to-paste = 没有可粘贴的文本
desk-pasted-game-unreadable = 无法读取对局：{ $fault }
desk-neither-position-nor-game = 这既不是局面也不是棋谱

## The desk: a league's table in words

desk-practice-unclear = 尚不能确定 { $new } 是否强于 { $old }
desk-sprt-stronger = { $new } 强于 { $old }：领先超过 { $elo } Elo
desk-sprt-no-gain = { $new } 相比 { $old } 没有明显提升：领先不到 { $elo } Elo
desk-sprt-ran-out = 对局已赛完，仍无定论
desk-sprt-unclear = 尚无定论
desk-sprt-figures = { $finding }。对数似然比为 { NUMBER($ratio) }，界限为 { NUMBER($lower) } 和 { NUMBER($upper) }。
desk-tie-to-play = { $first } 对 { $second }
desk-report-facts = { $game }，{ $format }：已赛 { $played } 局，共 { $planned } 局

## The desk: imports

desk-import-any-format = Ringside 支持的任何格式
desk-import-file-without-games = { $path } 中没有以下格式的对局：{ $formats }
desk-import-without-games = 其中没有以下格式的对局：{ $formats }
desk-import-bad-name = 棋谱库需要换一个名称：{ $why }
desk-import-unreadable = 无法读取：{ $error }{ $hint }
desk-import-collection = “{ $name }”
desk-import-added = 新增 { $count } 局
desk-import-added-to = { $collections }新增 { $count } 局
desk-import-updated = 更新 { $count } 局
desk-import-known = 已有 { $count } 局
desk-import-skipped = 跳过 { $count } 项
desk-import-notes = { $count } 条提示
desk-import-other-files = 忽略 { $count } 个其他文件
desk-import-stopped = { $facts }，随后被停止

## The desk: exports

desk-export-in-gbk = 供中文软件使用的 { $format }（GBK）
desk-export-league-format = 这种格式用于整个联赛
desk-export-game-failed = 第 { $number } 局：{ $error }
desk-export-one-game-a-file = 一个 { $format } 文件只能存一局，而这里有 { $count } 局；请写入文件夹
desk-export-wrote = 已写入 { $path }。
desk-export-compromise-in-this-game = 本局中，{ $what }（{ $example }）。
desk-export-compromise-in-game = 第 { $number } 局中，{ $what }（{ $example }）。
desk-export-compromise-in-games = 第 { $number } 局及另外 { $more } 局中，{ $what }（{ $example }）。

## The desk: a club night and its uploads

desk-night-wrong-code = 这不是本场比赛的参赛码
desk-night-name-taken = 名称“{ $name }”已被使用；请换一个
desk-night-closed = 报名已截止
desk-night-full = 本场比赛已满：最多 { $most } 名参赛者
desk-night-too-many-waiting = 该参赛者有 { $most } 份上传在等待检查；请等一份完成后再提交
desk-night-too-many-uploads = 每位参赛者最多提交 { $most } 次
desk-night-entrant-out-of-room = 每位参赛者的上传总量最多 { $megabytes } MB，加上这份就超出了
desk-night-out-of-room = 本场比赛已没有空间接收更多上传；请告知组织者
desk-night-entrant-removed = 该参赛者已被移除
desk-night-no-such-entrant = 没有名为“{ $name }”的参赛者；{ $advice }
desk-night-no-such-night = 没有名为“{ $name }”的俱乐部赛；{ $advice }
desk-night-no-such-upload = { $name } 没有提交过这个版本
desk-night-nothing-to-approve = 该上传并未等待批准
desk-night-ladder-fixed = 比赛已开始，不能再开启或关闭天梯
desk-night-settings-changed = 俱乐部赛“{ $name }”开始时用的是其他设置；请改回去，或在文件中写另一个 name = "…" 来开始新的比赛
desk-night-hosted-elsewhere = 俱乐部赛“{ $name }”正由另一个窗口或命令主持
desk-night-no-randomness = 系统未能提供生成参赛码或令牌所需的随机数：{ $error }
desk-night-no-thread = 无法为俱乐部赛启动线程：{ $error }
desk-night-not-checked = 无法检查 { $name } 的版本 { $version }：{ $error }
desk-night-folder-unreadable = 无法读取监视的文件夹：{ $why }
desk-night-file-not-taken = 监视文件夹中的 { $file_name } 未被接收：{ $why }
desk-night-league-stopped = “{ $name }”已停止：{ $why }
desk-night-league-needs-consent = “{ $name }”来自别处；请手动继续该联赛，查看并同意运行其中的命令
desk-upload-empty = 内容为空。
desk-upload-too-large = 超过了 { $megabytes } MB 的上限。
desk-upload-bad-archive = 无法接收这个压缩包：{ $why }。
desk-upload-no-program = 这不是程序。请提交源文件，如 bot.js 或 bot.py，或包含多个文件的 .zip。
desk-upload-not-unpacked-because = 无法解压：{ $error }
desk-upload-not-unpacked = 有一份上传无法解压
desk-upload-home-is-readable = 数据文件夹位于任何程序都能读取的 { $folder } 中；请用 --home 另选一个

## A league: its names and settings

league-name-empty = 名称不能为空
league-name-long = 名称最多 { $most } 个字符
league-name-control = 名称不能包含换行符或其他控制字符
league-same-name = 有两名选手都叫“{ $name }”；请给其中一个换个名称
league-wrong-player-count = 联赛需要 2 到 { $most } 名选手，而这里有 { $count } 名
league-wrong-game-count = 联赛须有 1 到 { $most } 局，而这个联赛会有 { $count } 局
league-same-author = { $name } 与 { $other } 的作者相同，而这个联赛每位作者只能有一个程序
league-sprt-needs-match = SPRT 需要两名选手的对抗赛
league-oneshot-cannot-play = { $name } 是单次程序，不能下{ $game }
league-protocol-cannot-play = { $name } 使用 { $protocol } 协议，不能下{ $game }
league-endless-thinking = { $name } 会无限思考下去：请给它设定用时、深度或节点数
league-versions-match-name = { $name } v{ $new } 对 v{ $old }
league-games-a-pair-changed = 它开始时每对选手 { $games_per_pair } 局，这个数只能增加，且仅限固定赛程
league-settings-changed = 它的设置已改变

## A league: a busy machine

league-busy-wall-clock = 电脑正忙。这些对局按实际时间计时，选手可能在等待处理器时超时判负。
league-busy-fair-clock = 电脑正忙。等待处理器的时间不计入思考时间。
league-busy-fewer-games = 电脑正忙，Ringside 改为同时进行 { $allowed } 局，而不是 { $wanted } 局。等待处理器的时间不计入思考时间。
league-busy-note-wall-clock = 电脑当时很忙，而这些对局按实际时间计时。等待处理器的时间计入了思考时间，因此超时判负可能不公平。
league-busy-note-fewer-games = 电脑当时很忙，Ringside 有一段时间同时进行 { $allowed } 局，而不是 { $wanted } 局。
league-busy-note = 电脑当时很忙。
league-busy-note-fair-clock = 等待处理器的时间没有计入思考时间。
league-busy-note-replayed = 因为引擎不得不等待，Ringside 重赛了 { $count } 局。
league-busy-note-kept = 本表中有 { $count } 局的引擎不得不等待，可能因此发挥较差。

## A league: while it is played

runner-game-unplayable = 第 { $number } 局无法进行，不判任何一方负：{ $why }
runner-no-thread = 无法为联赛启动线程：{ $error }
runner-rescued = { $error }。所有对局都已保存到 { $path }；请打开该文件，或用 `ringside merge` 合并
runner-replaying = 重赛第 { $number } 局：{ $why }
runner-waiting-to-store = 正在等待保存已结束的对局：{ $why }
runner-slowed-bot = 警告：{ $bot }{ $advice }
runner-cannot-shard = 只有固定赛程才能分片，瑞士制、淘汰赛和 SPRT 都不行
runner-cancelled = 对局已取消
runner-starved = { $name } 有 { $percent }% 的时间在等待处理器
runner-cannot-start = { $player } 无法启动：{ $cause }
runner-panic = Ringside 自身出现了故障。已保存的对局不会丢失。详情见日志
runner-panic-with-log = Ringside 自身出现了故障。已保存的对局不会丢失。详情见日志：{ $path }

## A league: adding its players

players-unclosed-quote = 命令中有未闭合的引号：{ $text }
players-empty-command = 命令为空
players-probe-no-legal-move = 它在 Ringside 支持的任何棋种中都没有走出合法着法
players-probe-does-not-start = { $name } 无法启动：{ $cause }
players-probe-killed = 它被强制结束（{ $status }）
players-probe-not-tried = 无法试运行 { $name }，但这不是它的问题：{ $why }。请重试
players-probe-cancelled = 探测已取消
players-probe-as-protocol = 按 { $protocol } 协议，{ $cause }
players-probe-no-engine = { $name } 不能作为引擎运行：{ $causes }
players-unreadable-folder = 无法读取文件夹 { $path }：{ $error }
players-bad-time-control = “{ $text }”不是用时规则；请写成 [步数/]秒数[+加秒]，如“10+0.1”或“40/2:30”
players-time-a-move = 每步 { $ms } 毫秒
players-cannot-read = 无法读取 { $path }：{ $error }
players-program-missing = 找不到程序 { $program }：它既不在 { $folder } 中，也不在 PATH 中
players-file-missing = { $folder } 中没有文件 { $word }
players-no-java-class = 命令没有指明 Java 要运行的类
players-java-class-missing = { $folder } 中没有 { $name }.class；请先用 javac 编译
players-is-link = { $path } 是链接；请把程序本身放在那里
players-too-many-files = 它的文件超过 { $files } 个，或文件夹超过 { $levels } 层
players-link-leads-out = { $path } 是指向文件夹之外的链接
players-no-ordinary-file = { $path } 不是普通文件
players-too-large = 它超过了 { $megabytes } MB 的上限
players-unreadable-file = 无法读取 { $path }：{ $error }
players-compiler-not-started = 无法启动 { $compiler }：{ $error }
players-compiler-out-of-room = { $compiler } 运行时磁盘已满
players-compiler-interrupted = { $compiler } 被中断
players-copy-not-written = 无法把它的副本写入 { $path }：{ $error }
players-build-not-kept = 无法保存编译结果：{ $error }
players-command-leads-out = { $file } 指定的 { $path } 在参赛作品之外

## The store: opening, reading and repairing it

store-bad-folder = 无法使用数据文件夹 { $path }：{ $error }；可用 --home 另行指定
store-vanished = 数据文件夹 { $path } 已被移动或删除
store-cannot-open = 无法打开数据库 { $path }：{ $error }
store-too-new = 它的格式版本是 { $version }，而这个 Ringside 最高只能读取 { $newest }；请使用更新的 Ringside
store-foreign = 这是其他程序的数据库
store-unreadable = 数据库中有无法读取的内容：{ $what }；`ringside repair` 可以救回所有仍能读取的内容
store-damaged = 数据库已损坏（{ $error }）；`ringside repair` 可以救回所有仍能读取的内容
store-unknown-game = “{ $name }”的棋种是 { $game }，这个 Ringside 不支持；请使用更新的 Ringside
store-needs-consent = 这个联赛来自别处，你还没有同意运行它的命令
store-disk-full = 磁盘已满；已公布的对局都已保存，请腾出空间后继续
store-read-only = 数据文件夹为只读或无法访问；请更改权限，或用 --home 另行指定
store-busy = 另一个程序一直锁着数据库；它可能已被挂起
store-failed = 数据库出错：{ $error }
store-unreadable-game = 对局 { $game }：{ $why }
store-unreadable-index = 局面索引
store-unreadable-variations = 对局 { $game } 的变着：{ $why }
store-unreadable-trial = 测试对局：{ $why }
store-sound = 数据库完好，共有 { $count } 局。
store-in-use = 数据库正在使用中；请先关闭 Ringside 的窗口并等它的命令结束
store-repair-saved = 救回了 { $games } 局。
store-repair-lost-games = 救回了 { $games } 局；{ $lost } 局无法读取，将在联赛继续时重赛。
store-repair-lost-variations = 救回了 { $games } 局；{ $lost_variations } 局的变着无法读取。
store-repair-lost-both = 救回了 { $games } 局；{ $lost } 局无法读取，将在联赛继续时重赛；{ $lost_variations } 局的变着无法读取。
store-repair-kept = 损坏的数据库保留为 { $path }。
store-own-file = { $path } 是数据库的一部分，其中存有你的所有对局；请另选一个文件
store-needs-newer = 棋种“{ $game }”需要更新的 Ringside。以下内容已略过，未作改动：{ $rows }。
store-count-leagues = { $count } 个联赛
store-count-bots = { $count } 个机器人
store-count-clubs = { $count } 个俱乐部

## The store: leagues, clubs and nights

store-format-casual = 休闲对局
store-format-imported = 导入
store-format-ladder = 天梯
store-no-league-number = 没有编号为 { $number } 的联赛
store-no-league-called = 没有名为“{ $name }”的联赛；{ $advice }
store-imported-has-no-players = “{ $name }”是导入的，没有选手来下它的对局
store-no-game = 没有对局 { $game }
store-no-attempt = 对局 { $game } 没有编号为 { $number } 的作废记录
store-league-full = 一个联赛最多 { $most } 局
store-collection-full = 一个棋谱库最多 { $most } 局；请另建一个
store-club-deleted = 该俱乐部已被删除
store-no-club-called = 没有名为“{ $name }”的俱乐部；{ $advice }
store-no-night = 没有编号为 { $number } 的俱乐部赛
store-no-upload = 没有编号为 { $number } 的上传
store-upload-not-kept = 该上传的文件已不再保留
store-being-imported = 另一个窗口或命令正在向“{ $name }”导入；请等它完成后重试
store-being-played = 联赛“{ $name }”正由另一个窗口或命令进行
store-being-tuned = 这次调参正由另一个窗口或命令进行

## The store: the library

store-bot-removed = 该机器人已被移除
store-no-version = { $name } 没有版本 { $version }；最新的是版本 { $newest }
store-twin-bots = 机器人库中同时有“{ $one }”和“{ $other }”；请准确写出其中一个
store-several-bots = 有多个机器人叫“{ $name }”；请同时指明棋种
store-no-bot-called = 机器人库中没有名为“{ $name }”的机器人；{ $advice }
store-version-files-changed = { $name } v{ $version } 的文件后来已更改，该版本不能再对局
store-long-note = 备注最多 { $most } 个字符
store-large-source = 机器人的源代码最多 { $megabytes } MB
store-house-bot-name = “{ $name }”是内置机器人；请换一个名称
store-house-bot-renamed = 内置机器人不能重命名
store-bot-name-taken = 机器人库中已有名为“{ $name }”的机器人
store-house-bot-removed = 内置机器人不能移除
store-opponent-lost = { $name } 已丢失；请把它移出对手组
store-tuned-bot-removed = 该调参的机器人已被移除

## The store: a command that awaits the user's consent, with a line for each thing about it

store-command-folder = 在文件夹 { $path } 中运行
store-command-option = 使用选项 { $name } = { $value }
store-command-first-line = 会收到这一行：{ $line }
store-command-error-file = 把错误写入 { $path }
store-command-may-read = 可以读取 { $path }
store-command-script = 一个 { $bytes } 字节的脚本，由 Node.js 运行
store-command-confined = 在沙箱中
store-command-unconfined = 无沙箱

## The store: merging two copies of a league

store-merge-settings-differ = 两者的设置不同
store-merge-schedules-differ = 两者的赛程不同
store-merge-players-differ = 两者的选手从“{ $name }”起就不同
store-merge-played-on = “{ $name }”在一份副本中退赛或被修正后，仍在另一份中继续比赛
store-merge-players-do-not-fit = 两者的选手无法合在一起：{ $why }
store-merge-games-differ = 两者包含的对局不同
store-merge-kept-apart = 无法与联赛 { $here } 合并，因为{ $why }。两者都已保留，这一个是联赛 { $kept_as }
store-merge-two-rulings = 对局 { $game } 有两个裁决：这里是 { $here }，那边是 { $there }。两者都已保留，以 { $stands } 为准。裁判可以再次改判
store-merge-replay = 重赛
store-merge-played-twice = 对局 { $game } 在两份副本中都下过，且过程不同。其中一局已作废；`ringside show { $game } --attempt { $attempt }` 可以显示它
store-merge-mended-twice = “{ $name }”在两份副本中被修正为不同的命令。保留这里的命令

## Files: reading and writing

files-cannot-read = 无法读取 { $path }：{ $error }{ $hint }
files-too-large = { $path } 超过了 { $megabytes } MB 的上限
files-hint-similar = ；你是指 { $path } 吗？
files-hint-windows-drive = ；它指向本系统没有的 Windows 盘符，请从该文件所在的文件夹写起
files-fault-in-file = { $path }：{ $why }
files-line-of-file = { $path } 第 { $line } 行
files-fault-on-line = 第 { $line } 行：{ $why }

## Files: archives

files-archive-too-large = 它超过了 { $megabytes } MB 的上限
files-archive-unpacks-too-large = 解压后超过 { $megabytes } MB 的上限；请去掉不需要的内容
files-archive-too-many-files = 其中的文件超过 { $limit } 个的上限；请去掉不需要的内容
files-archive-link = 其中的“{ $name }”是链接；请打包文件本身
files-archive-device = 其中的“{ $name }”不是普通文件；请去掉它
files-archive-leads-out = 其中的路径“{ $name }”指向压缩包之外；请在文件所在的文件夹内打包
files-archive-bad-name = 其中的名称“{ $name }”并非所有系统都允许；请给该文件起个简短普通的名字
files-archive-file-and-folder = 其中有同名的文件和文件夹“{ $name }”；请重命名其中一个
files-archive-encrypted = 它设有密码；请不加密码重新打包
files-archive-unsupported = 它是 Ringside 打不开的 { $format } 格式；请重新打包为 .zip 或 .tar.gz
files-archive-unusual-compression = Ringside 打不开它所用的压缩方式；请重新打包为普通的 .zip
files-archive-damaged = 它已损坏或不完整；请重新打包为 .zip 或 .tar.gz
files-archive-no-archive = 它的名字像压缩包，但其实不是；请把文件打包为 .zip 或 .tar.gz
files-archive-nested = 它是压缩包里的压缩包；请先解开外层
files-archive-unreadable = 无法读取：{ $error }

## Files: a bot's source

files-bundle-other-game = Bot Brawl 网站不支持{ $game }
files-bundle-needs-speed = { $finding }，无法打包：它离不开 Ringside 的运算速度。请改用 `arena.simulate` 试打
files-bundle-no-simulate = 它用到了 `arena`，这只能为{ $site }打包，不能为{ $own }打包
files-bundle-unread = 无法读取：{ $why }
files-no-bot-in-folder = { $path } 中没有机器人：请把导出 decide 的文件命名为 bot.ts 或 bot.js
files-parameter-bad-choice = 请写成 NAME、NAME=MIN,MAX 或 NAME=START,MIN,MAX[,STEP]，如 power=0.5,1.6
files-parameter-bad-line = 它的日志中有“{ $line }”；请写成 { $word } NAME VALUE MIN MAX，如有步长再加上 STEP
files-parameter-bad-range = 它的日志中有“{ $line }”，但{ $why }

## Files: league files. Their keys and values, such as game and true, are English in every language

files-league-markdown-fence = 这是 Markdown 的代码块标记；请只保留标记之间的行
files-league-curly-quotes = { $complaint }；请使用英文直引号，不要用弯引号
files-league-wide-space = 这一行有不换行空格或全角空格，复制来的文本常会如此；请改为普通空格
files-league-backslash = { $complaint }；Windows 路径请用 / 书写，或放在 '单引号' 中
files-league-unquoted = 文本必须加引号：请写成 "{ $value }"
files-league-no-such-key = 没有“{ $key }”这个键；{ $advice }
files-league-not-both = { $first } 和 { $second } 只能给出一个
files-league-no-such-choice = { $key } 不能是“{ $written }”；{ $advice }
files-league-must-be-text = { $key } 必须是带引号的文本
files-league-must-be-boolean = { $key } 必须是 true 或 false，不加引号
files-league-must-be-scalar = { $key } 必须是文本、数字、true 或 false
files-league-must-be-whole = { $key } 必须是 { $least } 到 { $most } 的整数
files-league-must-be-whole-unquoted = { $key } 必须是 { $least } 到 { $most } 的整数，不加引号
files-league-must-be-number = { $key } 必须是 { $least } 到 { $most } 的数
files-league-must-be-table = { $key } 必须是表，如 { $example }
files-league-must-be-list = { $key } 必须是列表，如 { $example }
files-league-openings-example = { $list }，或者是文件名
files-league-night-with-divisions = 俱乐部赛只有一个联赛，因此不分级别
files-league-no-folder = 没有文件夹 { $path }{ $hint }
files-league-host-instead = { $error }；`ringside host` 可以向参赛者开放它
files-league-program-missing = 找不到程序 { $program }：它既不在此文件旁边，也不在 PATH 中{ $hint }
files-league-needs-protocol = command 需要 protocol：uci、ucci、xboard、qianhong、piskvork、oneshot 或 json。`ringside check -- COMMAND` 可以查出来
files-league-no-such-folder = 没有这个文件夹
files-league-needs-key = { $table } 需要 { $key }
files-league-above-host = { $key } 是联赛设置；请移到 [host] 上方
files-league-above-players = { $key } 是联赛设置；请移到第一个 [[players]] 上方
files-league-needs-source = 这名选手需要 script = "FILE"、command = "PROGRAM"、bot = "NAME" 或 person = true
files-league-version-without-bot = 只有机器人库中的机器人才有版本；请写 bot = "NAME"
files-league-runtime-without-script = 只有脚本才有 runtime
files-league-files-without-program = 只有单次程序或 json 程序才有 files
files-league-key-for-engines = { $key } 用于引擎，而这名选手的类型是 { $kind }
files-league-key-for-programs = { $key } 用于程序，而这名选手是真人
files-league-person-needs-name = 真人需要一个名字，如 name = "Ada"
files-league-below-host = { $key } 用于俱乐部赛；请移到 [host] 一行的下方
files-league-no-game = 文件没有指明棋种；请加一行，如 game = "{ $game }"
files-league-rounds-without-swiss = 只有瑞士制才有 rounds；你是指“games_per_pair”吗？
files-league-no-such-setting = { $key } 不是{ $game }的设置
files-league-no-such-openings = 没有名为“{ $name }”的文件或开局集；{ $advice }
files-league-files-beside-source = 请把这些文件与源代码放在同一个文件夹中，并把该文件夹写为 command

## Files: openings

files-openings-fault-on-line = { $path } 第 { $line } 行：{ $why }
files-openings-none = 其中没有开局
files-openings-other-game = 这是{ $game }的对局
files-openings-no-move = 这局的着法一步也无法读取
files-openings-other-games = 其中是{ $game }的对局
files-openings-game-over = 对局到这里已经结束：{ $cause }

## Files: records of games

files-record-long-line = 其中有一行超过了 { $megabytes } MB 的上限
files-record-read-only = Ringside 只能读取 { $format }
files-record-format-of-other-game = { $format } 不能保存{ $game }的对局
files-record-no-pgn = { $game }没有 PGN 或 PDN 格式
files-record-other-game-type = 这是{ $kind }（GameType { $number }）；在各种跳棋中，Ringside 只支持英式西洋跳棋
files-game-type-international = 国际跳棋
files-game-type-italian = 意大利跳棋
files-game-type-pool = 普尔跳棋
files-game-type-spanish = 西班牙跳棋
files-game-type-russian = 俄罗斯跳棋
files-game-type-brazilian = 巴西跳棋
files-game-type-canadian = 加拿大跳棋
files-game-type-portuguese = 葡萄牙跳棋
files-game-type-czech = 捷克跳棋
files-game-type-turkish = 土耳其跳棋
files-game-type-thai = 泰国跳棋
files-game-type-frisian = 弗里西亚跳棋
files-game-type-spantsiretti = 斯潘齐雷蒂跳棋
files-game-type-othello = 黑白棋
files-game-type-unknown = 未知的棋种
files-game-type-other-size = 其他尺寸棋盘上的跳棋
files-record-other-variant = Ringside 不支持变体“{ $name }”
files-record-fault-at-move = 第 { $number } 回合：{ $why }
files-record-too-long = 一局最多 { $most } 步
files-record-read-as-one-move = { $text } 被读作一步棋
files-record-not-a-move = { $word } 不是着法
files-record-without-moves = 这局导入后没有着法：{ $cause }
files-record-ends-at-null-move = 回放止于空着 { $word }；其余内容保留为评注
files-record-ends-at-set-up = 回放止于重新摆子 { $word }；其余内容保留为评注
files-record-is-null-move = { $word } 是空着
files-record-is-set-up = { $word } 是重新摆子
files-record-as-written = { $error }（文件中写的是 { $word }）
files-record-results-differ = Result 标签是 { $tagged }，但着法末尾是 { $last }，以后者为准
files-record-double-forfeit = 双方均判负，因此这局没有结果，不计入任何一方
files-record-no-result = { $text } 不是 1-0、0-1 或 1/2-1/2，因此这局没有结果
files-record-unclosed-comment = 有评注未闭合
files-record-unclosed-variation = 有变着未闭合
files-record-too-large = 这局超过了 { $megabytes } MB 的上限
files-record-variation-ends-early = 有变着提前结束：{ $why }

## Files: what a format cannot hold as it is

files-compromise-numbered-letters = GBK 没有的字符写成了数字，只有 Ringside 能还原
files-compromise-wider-encoding = GBK 没有的字符用 GB18030 写入，旧软件无法显示
files-compromise-tags-in-comment = 该格式容纳不下的名称和标签完整地写在第一步之前
files-compromise-variation-as-game = 对局没有着法，因此以第一个变着作为主线

## Files: gomoku's records

files-psq-no-heading = 对局应以“Piskvorky 15x15, 11:11, 0”这样的一行开头
files-psq-not-square = 棋盘必须是正方形，如“Piskvorky 15x15”
files-psq-not-a-move = 这不是着法；着法应写成 { $example } 的形式
files-psq-set-up = psq 不能保存摆出的局面；请导出为 sgf
files-sgf-cut = 文件在这局中途结束
files-sgf-no-point = { $property } 不是棋盘上的点，而这种棋不能停一手
files-sgf-other-game = { $property } 是其他棋种；五子棋和连珠是 GM[4]
files-sgf-go = { $property } 属于围棋对局
files-sgf-not-square = { $property } 不是正方形棋盘
files-sgf-late-set-up = { $property } 在对局中途摆放棋子
files-sgf-of-other-game = { $property } 属于其他棋种
files-sgf-out-of-turn = { $property } 不合行棋次序
files-gomoku-off-board = 有棋子在 { $size }×{ $size } 的棋盘之外
files-gomoku-other-game = 这种格式不能保存{ $game }的对局
files-gomoku-fault-at-move = 第 { $number } 步：{ $why }
files-gomoku-game-over = 对局已结束：{ $cause }
files-gomoku-blacks-turn = 该黑方走
files-gomoku-whites-turn = 该白方走

## Files: xiangqi's records

files-dhtmlxq-never-opened = { $tag } 缺少开始标签；文本不完整
files-dhtmlxq-never-closed = { $tag } 缺少结束标签；文本不完整
files-dhtmlxq-no-end = 这局没有 [/DhtmlXQ] 之类的结束标签；结尾缺失
files-dhtmlxq-packed = { $tag } 的数字中夹有字母；Ringside 不读取旧的压缩格式
files-dhtmlxq-no-beginning = { $tag } 已略过，因为它的名称没有说明从哪里开始
files-dhtmlxq-twice = { $tag } 在一局中出现两次，且着法不同
files-dhtmlxq-number-taken = { $tag } 已略过，因为另一个变着用了同一编号
files-dhtmlxq-move-digits = { $tag } 有 { $count } 位数字，而每步需要四位
files-dhtmlxq-begins-late = { $tag } 的起点在它所属变例的结尾之后
files-dhtmlxq-variation-left-out = 略过了一个变着：{ $why }
files-dhtmlxq-unreached = { $tag } 已略过，因为对局中没有着法通向它
files-dhtmlxq-comment-without-move = { $tag } 已略过，因为对应的着法不存在
files-dhtmlxq-start-digits = { $tag } 有 { $count } 位数字，而初始局面需要 64 位
files-dhtmlxq-moves-missing = { $tag } 写的是 { $stated } 步，而文本中有 { $found } 步
files-dhtmlxq-no-result = { $tag } 记为未定，因为“{ $text }”不是结果
files-xiangqi-unwritable-move = 这种格式不能保存着法 { $action }
files-xiangqi-piece-off-board = 初始局面中有棋子在棋盘之外
files-xiangqi-two-pieces = 初始局面的 { $point } 上有两个棋子
files-xiangqi-too-many-pieces = 这种格式中同种棋子不能多于一副棋的数量；请导出为 PGN
files-xiangqi-point-off-board = 它指向棋盘之外的点
files-xiangqi-impossible-start = 初始局面不合规则：{ $error }
files-xiangqi-game-ends-early = 对局提前结束：{ $why }
files-xiangqi-variation-ends-early = 有变着提前结束：第 { $number } 回合：{ $why }
files-xiangqi-fault-at-byte = 第 { $offset } 字节：{ $why }
files-xiangqi-too-many-moves = 一局连同变着最多 { $most } 步
files-xqf-cut-in-moves = 文件在着法中途结束；它不完整或已损坏
files-xqf-cut-in-comment = 有评注超出了文件末尾；文件不完整或已损坏
files-xqf-point-off-board = 有着法指向棋盘之外，文件已损坏
files-xqf-no-signature = 这不是 XQF 文件，因为它不以 XQ 开头
files-xqf-cut-in-head = 文件在着法开始前就结束了；它不完整
files-xqf-too-new = 这是 XQF 的版本 { $version }，而已知的最高版本是 { $newest }
files-xqf-bad-keys = 密钥校验失败，文件已损坏
files-xqf-surplus-damaged = 最后一步之后还有内容，文件已损坏
files-xqf-surplus-left-out = 最后一步之后还有内容，这部分已略过
files-xqf-no-result = 结果记为未定，因为 XQF 没有代码 { $code }
files-compromise-letter-example = { $letter } 写作 &#{ $number };

## Files: presets

files-preset-checkers-title = 西洋跳棋赛，2012
files-preset-ucci-title = UCCI 联赛
files-preset-gomocup-title = Gomocup 快棋
files-preset-bot-brawl = 与 Bot Brawl 网站相同的弹棋：每方九子，每步两秒，不能用 arena.simulate。
files-preset-checkers = 指定开局，每步十秒，每对六局。胜一局得两分。
files-preset-ucci = 引擎象棋：每方十分钟，每步加三秒，每对四局。
files-preset-wbec = 引擎国际象棋：40 分钟走 40 步，每对四局，可利用对手的时间思考。
files-preset-gomocup = 20 路棋盘，无禁手：每方两分钟，每步最多五秒，每对 24 局。

## The bot guide and the manual

guide-whole-bot = 一个完整的{ $game }机器人
manual-contents = 目录
manual-quick-start = 五分钟入门

## Club page: the frame

page-pages = 页面
page-language = 语言
page-tab-table = 积分榜
page-tab-live = 直播
page-tab-games = 对局
page-tab-rules = 规则
page-tab-join = 加入
page-tab-entry = 我的机器人
page-phase-waiting = 等待选手
page-phase-finished = 已结束
page-loading = 正在加载…
page-no-such-page = 没有这个页面
page-no-such-page-advice = 地址可能输错了。
page-to-table = 前往积分榜
page-no-answer = 组织者的电脑没有响应。请检查网络后重试。
page-refused = 组织者的电脑拒绝了请求，状态码为 { $status }。
page-connection-lost = 与组织者电脑的连接已断开。本页会不断重试。
page-room-full = 房间已满，本页无法实时更新。它会不时刷新积分榜，并等待空位。
page-entries-open = 正在报名
page-entries-closed = 报名已截止
page-closes-in-days = 距报名截止还有 { $days } 天
page-closes-in-hours = 距报名截止还有 { $hours } 小时 { $minutes } 分
page-closes-in-minutes = 距报名截止还有 { $minutes } 分 { $seconds } 秒

## Club page: the table

page-league = 联赛
page-ladder = 天梯
page-which-table = 联赛或天梯
page-column-player = 选手
page-column-points = 积分
page-column-games = 局数
page-column-wins = 胜
page-column-draws = 和
page-column-losses = 负
page-column-record = 胜–和–负
page-column-rating = 等级分
page-column-interval = 可能范围
page-games-played-of = 已赛 { NUMBER($played) } 局，共 { NUMBER($planned) } 局
page-games-played = 已赛 { NUMBER($played) } 局
page-paused = 已暂停
page-you = 你
page-withdrawn = 已退赛
page-provisional = 局数少
page-short-version = v{ $version }
page-interval = 可能在 { NUMBER($low) } 到 { NUMBER($high) } 之间
page-ladder-note = 横条表示机器人真实等级分的可能范围。两条重叠时，名次仍可能变化。
page-suspense-note = 对局在投影上放完后才会出现在这里。
page-no-table = 还没有对局
page-no-table-advice = 就绪的选手足够多时，对局就会开始。本页会自动显示。
page-bracket = 晋级图
page-pairings = 编排
page-pairings-note = 这些对局正在等待选手。
page-prize-list = 获奖名单
page-invite = 来参赛
page-invite-advice = 你需要组织者给的参赛码和一个名字。入门模板已为你备好。
page-join-now = 用参赛码加入

## Club page: running boards

page-playing-now = 正在进行
page-all-boards = 全部棋盘
page-no-boards = 没有正在进行的对局
page-no-boards-advice = 下一局开始时会出现在这里。在此之前，你可以看回放。
page-no-more-boards-advice = 所有对局都已结束。每一局都可以回放。
page-not-live = 本页未在实时更新
page-no-boards-without-feed = 恢复实时更新后，棋盘会重新出现。
page-to-replays = 看回放
page-to-move = 走棋方
page-watch-replay = 看这局的回放
page-turn = 第 { $turn } 步
page-turn-with-move = 第 { $turn } 步：{ $move }
page-board-of = { $first } 对 { $second } 的棋盘

## Club page: lists of games

page-games = 对局
page-player = 选手
page-all-players = 全部选手
page-older-games = 显示更早的对局
page-new-games = 显示新对局
page-no-games = 还没有对局
page-no-games-advice = 每局结束后会出现在这里。
page-outcome-won = 胜
page-outcome-lost = 负
page-outcome-drawn = 和
page-against = 对阵 { $opponent }

## Club page: a replay

page-league-game-title = 联赛第 { $number } 局
page-ladder-game-title = 天梯第 { $number } 局
page-challenge-title = 挑战局
page-trial-title = 测试对局
page-replay = 回放
page-no-such-game = 无法显示这一局
page-to-games = 前往对局列表
page-to-start = 回到开头
page-previous-turn = 上一步
page-play = 播放
page-pause = 暂停
page-next-turn = 下一步
page-to-end = 跳到结尾
page-slider = 步数
page-flip = 翻转棋盘
page-at-start = 初始局面
page-at-turn = 第 { $turn } 步（共 { $turns } 步）：{ $move }
page-keys = 按键：← 和 → 逐步查看，Home 和 End 跳到首尾，空格键播放。
page-moves = 着法
page-notation = 记谱方式
page-no-moves = 这一局在第一步之前就结束了。
page-played-by-version = 你的机器人以版本 { $version } 出战本局。
page-log = 你的机器人日志
page-no-log = 你的机器人在这一局没有写日志。它写的日志会逐步显示在这里，只有你能看到。
page-turn-with-time = 第 { $turn } 步，{ NUMBER($ms) } 毫秒
page-show-marks = 显示标记

## Club page: a review

page-review = 复盘
page-review-advice = Ringside 可以逐步分析，告诉你机器人哪里本可以走得更好。
page-ask-for-review = 复盘本局
page-review-waiting = 复盘正在排队。
page-review-working = Ringside 正在逐步分析…
page-review-failed = 复盘未能完成。你可以再试一次。
page-accuracy = 准确率 { NUMBER($percent) }%
page-graph = 对局走势图。曲线越高，{ $name } 的胜算越大。
page-grade-inaccuracy = 缓着
page-grade-mistake = 错着
page-grade-blunder = 败着
page-own-mistakes = 机器人的失误
page-arrows = 红色是你的机器人走的着法。带星的绿色着法更好。
page-no-mistakes = 复盘没有发现你的机器人有失误。
page-judged-by = 分析器：{ $judge }

## Club page: the rules

page-welcome = 欢迎
page-conditions = 比赛方式
page-entering = 如何参赛
page-deadline = 截止时间是 { $moment }。
page-hand-in-again = 报名截止前可以再次提交。有故障的版本不会替换能用的版本。
page-approval-rule = 组织者批准参赛者后，其机器人才会出战。
page-scripts-only-rule = JavaScript 和 TypeScript 机器人可立即出战。其他语言的每个版本都须经组织者批准。
page-ladder-rule = 报名截止前，机器人在天梯上对局。之后由组织者开始联赛。
page-size-rule = 请提交单个文件、.zip 或 .tar.gz，大小不超过 { NUMBER($megabytes) } MB。
page-archive-rule = 压缩包最多可含 { NUMBER($files) } 个文件，解压后不超过 { NUMBER($megabytes) } MB。
page-privacy-rule = 其他参赛者可以观看你的对局，但看不到你的代码和日志。
page-prizes = 奖品
page-entrants = 参赛者
page-no-entrants = 还没有人加入。
page-ready = 就绪
page-not-ready = 尚未提交
page-writing = 编写机器人
page-guide-advice = 指南里有机器人需要知道的一切。你可以自己读，也可以交给语言模型，让它写一个机器人。
page-copy-guide = 复制机器人指南
page-read-guide = 阅读指南
page-guide = 机器人指南
page-guide-copied = 指南已复制。
page-guide-not-copied = 浏览器不允许复制。请选择“阅读指南”，在那里复制文字。
page-starter-advice = 也可以从入门模板开始，它不用修改就能下棋。
page-starter-language = 入门模板的语言
page-use-starter = 放入输入框
page-save-starter = 保存为文件

## Club page: joining

page-join = 加入
page-join-advice = 参赛码在投影上，也可以向组织者索取。
page-code = 参赛码
page-name = 你的名字
page-name-advice = 所有人都会在积分榜上看到这个名字。
page-closed-advice = 你仍可观看所有对局。如果之前已加入，请用令牌登录。
page-joined-before = 之前加入过？
page-token-advice = 请输入另一台设备上的令牌。如果丢了，组织者可以给你一个新的。
page-token = 令牌
page-sign-in = 登录
page-token-unknown = 这个令牌不属于这里的任何参赛者。请核对，或向组织者要一个新的。
page-token-expired = 你的令牌已失效。请向组织者要一个新的，或重新加入。
page-other-token = 你打开的链接带有另一个令牌
page-other-token-advice = 请确认链接是你自己的再使用。使用后，浏览器将不再保留当前的令牌。
page-use-other-token = 使用链接的令牌
page-keep-token = 保留我的令牌
page-other-device = 使用其他设备
page-own-token-advice = 令牌就是你的钥匙。请在另一台设备上输入，不要给别人看。
page-show-token = 显示我的令牌
page-hide-token = 隐藏我的令牌
page-copy-link = 复制带令牌的链接
page-link-copied = 链接已复制。任何人打开它都会以你的身份登录。
page-link-not-copied = 浏览器不允许复制。请选中令牌，自行复制。
page-sign-out = 退出登录
page-sign-out-question = 要退出登录吗？你的机器人会继续比赛，但再次登录需要令牌。

## Club page: an entry

page-version-plays = 版本 { $version } 正代表你出战。
page-version-awaits-approval = 组织者批准你之后，版本 { $version } 就会出战。
page-awaits-approval = 组织者还没有批准你。你可以先提交机器人。
page-nothing-plays = 还没有机器人代表你出战。
page-place = 第 { $rank } 名（共 { $players } 名）
page-hand-in = 提交机器人
page-closed-for-uploads = 现在不能提交新版本。
page-source = 你的机器人代码
page-source-placeholder = 把代码粘贴到这里
page-send = 提交
page-sending = 正在发送…
page-choose-file = 选择文件
page-drop-advice = 也可以提交文件、.zip 或 .tar.gz，或直接拖到本页上。
page-empty-box = 输入框是空的。请粘贴代码，或选用入门模板。
page-one-file = 每次只能提交一个文件。多个文件或文件夹请打包成 .zip。
page-unreadable = 无法读取 { $name }。如果是文件夹，请打包成 .zip。
page-too-large = { $name } 太大了。文件不能超过 { NUMBER($megabytes) } MB。
page-received = 已收到版本 { $version }。
page-bring-back = 恢复我之前的文字
page-draft-not-kept = 浏览器无法保存你的文字。关闭页面前请先复制到别处。
page-newest-version = 你的最新版本
page-earlier-versions = 以前的版本
page-version = 版本 { $version }
page-file-received = { $file }，{ $moment }
page-upload-waiting = 正在检查…
page-upload-needs-approval = 待批准
page-upload-ready = 就绪
page-upload-broken = 有故障
page-plays = 出战中
page-checking = Ringside 正在检查这个版本，需要几秒钟。
page-older-keeps-playing = 版本 { $version } 继续出战。
page-compiler-output = 编译器的输出
page-watch-trial = 观看测试对局
page-save-source = 保存文件
page-own-games = 你的对局
page-no-own-games-advice = 你的机器人下过棋后，对局会出现在这里。
page-challenges = 挑战
page-challenge-advice = 挑战是与任意对手下一局，不影响等级分和积分榜。
page-challenge-needs-bot = 有机器人代表你出战后，就可以挑战别人。
page-no-opponents = 还没有其他人准备好。
page-opponent = 对手
page-challenge = 发起挑战
page-you-challenged = 你向 { $opponent } 发起了挑战。对局很快开始。
page-challenged-you = { $opponent } 向你发起了挑战。对局很快开始。

## Club page: what the host answers

page-host-sentence = { $clause }。
page-host-bad-request = 无法读取请求：{ $cause }。
page-host-cut-off = 内容不完整
page-host-no-token = 你尚未登录，或令牌已失效。请加入比赛，或向组织者要一个新令牌。
page-host-wrong-code = 这不是本场比赛的参赛码。请再看看屏幕，或询问组织者。
page-host-closed = 报名已截止。
page-host-foreign-origin = 其他网站的页面不能访问本场比赛。
page-host-foreign-host = 请用组织者显示的地址打开本场比赛，不要用其他名称。
page-host-not-found = 这里没有内容，或者暂时还没有。
page-host-wrong-method = 这个地址不接受这类请求。
page-host-too-slow = 请求传输太慢。请检查连接后重试。
page-host-failed = 组织者的电脑出了问题。详情见那台电脑的日志。
page-host-busy = 同时访问的人太多。请稍后重试。
page-host-too-often-briefly = 操作太频繁。请 1 秒后重试。
page-host-too-often = 操作太频繁。请 { $seconds } 秒后重试。
page-host-too-many-megabytes = 太大了。上限是 { $megabytes } MB。
page-host-too-many-kilobytes = 太大了。上限是 { $kilobytes } KB。
page-host-forfeit-on-turn = { $player } 在第 { $turn } 步被判负：{ $deed }。
page-host-forfeit-at-start = { $player } 在第一步之前被判负：{ $deed }。
page-host-forfeit-unnamed = 一名选手被判负：{ $deed }。
page-host-deed-timeout = 没有按时应答
page-host-deed-illegal-move = 应答不是合法着法
page-host-deed-false-claim = 误报了结果
page-host-deed-restriction = 违反了限制
page-host-deed-crash = 程序崩溃
page-host-port-in-use = 端口 { $port } 已被占用，可能是另一个 Ringside；请关闭那个程序，或换一个端口
page-host-address-not-ours = { $address } 不是这台电脑的地址；0.0.0.0 代表它的所有地址
page-host-port-forbidden = 此账户不能使用端口 { $port }；请换一个大于 1023 的端口
page-host-cannot-listen = 无法监听 { $address }：{ $error }
page-host-no-thread = 无法为服务器创建线程

## Web report

report-print = 打印
report-prizes = 奖品
report-table = 积分榜
report-ratings = 等级分
report-bracket = 晋级图
report-ladder = 天梯
report-conditions = 比赛条件
report-crosstable = 交叉表
report-replay = 回放
report-games = 对局
report-column-place = 名次
report-column-player = 选手
report-column-prize = 奖品
report-column-points = 积分
report-column-played = 局数
report-column-wins = 胜
report-column-draws = 和
report-column-losses = 负
report-column-forfeits = 判负
report-column-confidence = 95%
report-column-superiority = 强于下一名
report-column-version = 版本
report-column-rating = 等级分
report-column-margin = 误差
report-column-games = 局数
report-provisional = 暂定
report-board = 棋盘
report-to-start = 回到开头
report-previous-turn = 上一步
report-next-turn = 下一步
report-to-end = 跳到结尾
report-flip = 翻转
report-notation = 记谱方式
report-slider = 步数
report-search = 选手或结束原因
report-more = 更多
report-script-play = 播放
report-script-pause = 暂停
report-script-at-start = 初始局面
report-script-at-turn = 第 { $turn } 步（共 { $turns } 步）：{ $move }

## Printed pairings

report-pairings-board = 台次
report-pairings-first-side = { $side }（先行）
report-pairings-result = 结果
report-pairings-game = 对局
report-pairings-footer = 胜记 1，和记 ½，负记 0。本页生成于 { $date }。
report-pairings-date = { $day } { $time }
report-pairings-awaited = 等待结果
report-pairings-to-play = 尚未进行
report-pairings-called-off = 已取消

## Web report and club page

report-notation-chinese = 中文
