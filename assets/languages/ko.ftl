### Ringside의 한국어 메시지입니다.
### 이 파일은 언어 모델이 작성했습니다.
### 고치는 방법은 docs/languages.md에 있습니다.

## The language itself

language-name = 한국어
number-group-mark = ,
number-decimal-mark = .
list-mark = {", "}
sentence-gap = {" "}
list-and = { $others }, { $last }
list-or = { $others } 또는 { $last }
language-file-unreadable = { $path } 파일을 읽을 수 없습니다: { $error }. UTF-8로 저장하세요.
language-file-name = { $path } 파일은 쓰이지 않습니다. de.ftl처럼 언어 코드로 이름을 지으세요.
language-file-syntax = { $path }, { $line }번째 줄: 이 메시지는 쓰이지 않습니다. { $cause }

## Counts that stand alone, and never inside a sentence

count-games = { NUMBER($count) }판
count-players = 선수 { NUMBER($count) }명

## Buttons of many dialogs

button-cancel = 취소
button-close = 닫기
button-save = 저장
button-delete = 삭제
button-remove = 제거
button-rename = 이름 변경
button-copy = 복사

## Games: titles, sides and settings

game-alkkagi = 알까기
game-setting-stones = 한쪽의 돌 수
game-checkers = 체커
game-xiangqi = 샹치
game-chess = 체스
game-gomoku = 오목
game-setting-repetitions = 판정까지의 반복 횟수
game-setting-board-size = 판 크기
game-setting-swap2 = Swap2로 시작
game-side-white = 백
game-side-black = 흑
game-side-red = 홍
game-side-opener = 제시자
game-side-chooser = 선택자
game-unknown-rules = { $game }에는 "{ $wanted }" 규칙이 없습니다. 있는 규칙: { $known }
game-unknown = "{ $name }" 종목은 없습니다. 있는 종목: { $known }
game-setting-out-of-range = { $key } 값({ $value })이 { $least }~{ $most } 범위를 벗어납니다
game-book-not-polyglot = Polyglot 오프닝 북이 아닙니다. 항목이 16바이트씩이고 정렬되어 있어야 합니다
game-book-unreadable = 읽을 수 없습니다: { $error }
game-book-too-large = 한도인 { $megabytes } MB보다 큽니다
game-cancelled = 대국이 취소되었습니다
game-warning = { $player }: { $clause }.

## Games: rule sets

rules-asian = 아시아 규칙
rules-asian-meaning = 반복 장군과 반복 공격은 모두 패배입니다.
rules-ucci-league = UCCI 리그 규칙
rules-ucci-league-meaning = 반복 장군은 패배이지만 반복 공격은 허용됩니다.
rules-standard = 표준
rules-usual-start-meaning = 기본 시작 국면에서 일반 규칙으로 둡니다.
rules-shuffled = 체스960
rules-shuffled-meaning = 맨 뒷줄 기물의 순서를 섞어서 시작합니다.
rules-freestyle = 자유룰
rules-freestyle-meaning = 다섯 개 이상을 이으면 이깁니다.
rules-exactly-five-meaning = 정확히 다섯 개를 이어야 이깁니다. 여섯 개 이상(장목)으로는 이기지 못합니다.
rules-renju = 렌주
rules-renju-meaning = 흑은 정확히 다섯 개를 이어야 하고, 흑에게는 금수가 있습니다.
rules-caro = 카로
rules-caro-meaning = 다섯 개를 이으면 이기지만, 양 끝이 모두 막히면 안 됩니다. 여섯 개는 항상 이깁니다.
rules-caro-exact = 카로, 정확히 5목
rules-caro-exact-meaning = 정확히 다섯 개를 이으면 이기지만, 양 끝이 모두 막히면 안 됩니다.

## Games: what the rules of several games say alike. Each is a clause, with no capital and no full stop

rules-repetition = 같은 국면이 { $times }번 나왔습니다
rules-no-capture = 양쪽이 { $moves }수씩 두는 동안 잡힌 기물이 없습니다
rules-no-capture-or-pawn-move = 양쪽이 { $moves }수씩 두는 동안 기물을 잡거나 폰을 움직이지 않았습니다
rules-no-capture-or-mans-move = 양쪽이 { $moves }수씩 두는 동안 말을 잡지 않고 킹만 움직였습니다
rules-not-a-move = "{ $text }" 표기는 수가 아닙니다: { $hint }
rules-illegal-move = { $text } 수는 둘 수 없습니다: { $why }
rules-move-missing = 행동에는 legalMoves의 항목처럼 문자열로 된 move가 있어야 합니다
rules-no-search = { $game }에는 내장 탐색이 없습니다
rules-unreadable-state = state를 읽을 수 없습니다: { $error }
rules-empty-square = { $square }에는 기물이 없습니다

## Alkkagi. The sides are A and B

alkkagi-no-stones-left = { $side }의 돌이 하나도 남지 않았습니다
alkkagi-both-wiped-out = 양쪽 모두 돌이 남지 않았습니다
alkkagi-level = { $turns }턴이 지나 돌 수가 { $stones } 대 { $stones }입니다
alkkagi-leads = { $turns }턴이 지나 돌 수에서 { $side } 쪽이 앞섭니다({ $own } 대 { $other })
alkkagi-damaged-effect = 기록된 결과({ $effect })가 판과 맞지 않습니다
alkkagi-shot-shape = 샷은 { $example } 같은 JSON 객체입니다
alkkagi-shot-key-missing = { $key } 값이 없습니다
alkkagi-shot-not-number = { $key } 값({ $given })이 숫자가 아닙니다
alkkagi-shot-angle = angle 값({ $angle })이 0~360 범위를 벗어납니다
alkkagi-shot-power = power 값({ $power })이 0~{ $max_power } 범위를 벗어납니다
alkkagi-shot-not-own-stone = stoneId 값({ $given })이 판에 남은 { $side }의 돌이 아닙니다
alkkagi-shot-no-live-stone = stoneId 값({ $given })이 판에 남은 돌이 아닙니다
alkkagi-shot-empty-slot = stoneId가 가리키는 { $slot }번 자리의 돌은 판에 없습니다
alkkagi-position-shape = 국면은 { $shape } 객체의 JSON 배열입니다: { $error }
alkkagi-stone-id-length = 돌의 id는 1~{ $max_id_length }자입니다
alkkagi-stone-owner = { $id } 돌의 owner 값("{ $owner }")이 "A"나 "B"가 아닙니다
alkkagi-stone-off-board = { $id } 돌이 판 밖인 ({ $x }, { $y })에 있습니다
alkkagi-stone-twice = { $id } 돌이 두 번 나옵니다
alkkagi-stone-too-many = { $id } 돌은 놓을 수 없습니다: 한쪽의 돌은 최대 { $most }개입니다

## Checkers

checkers-no-piece-left = { $side ->
        [White] 백의 말이 남지 않았습니다
       *[Black] 흑의 말이 남지 않았습니다
    }
checkers-no-legal-move = { $side ->
        [White] 백이 둘 수 있는 수가 없습니다
       *[Black] 흑이 둘 수 있는 수가 없습니다
    }
checkers-notation = 수는 1~32의 칸 번호로 11-15나 24x15x6처럼 씁니다
checkers-empty-square = { $square }번 칸에는 말이 없습니다
checkers-opponents-piece = { $square }번 칸의 { $role ->
        [man] 말은
       *[king] 킹은
    } { $side ->
        [White] 백
       *[Black] 흑
    }의 것입니다
checkers-out-of-reach = { $role ->
        [man] { $square }번 칸의 말은 그곳으로 갈 수 없습니다
       *[king] { $square }번 칸의 킹은 그곳으로 갈 수 없습니다
    }
checkers-ambiguous = 어느 수인지 분명하지 않습니다. 가능한 수: { $choices }
checkers-capture-unfinished = 잡기는 끝까지 이어 가야 합니다. 예: { $choices }
checkers-capture-compulsory = 잡을 수 있으면 반드시 잡아야 합니다. 가능한 수: { $choices }
checkers-moves-or = { $others } 또는 { $last }
checkers-more-moves = { $moves } 외 { $more }가지
checkers-task-first-move = { $side ->
        [White] 백의 첫 수
       *[Black] 흑의 첫 수
    }
checkers-task-capture = 강제 잡기
checkers-task-double-jump = 연속 두 번 잡기
checkers-task-king-backwards = 킹의 후진
checkers-task-crowning = 킹이 되며 끝나는 잡기
checkers-fen-unusable = FEN을 쓸 수 없습니다: { $why }
checkers-fen-shape = B:W21,K30:B1,2처럼 쓰거나, 32칸과 쉼표 뒤에 X 또는 O를 쓰세요
checkers-fen-turn-mark = 둘 차례는 X 또는 O입니다
checkers-fen-unknown-mark = { $square }번 칸의 { $mark } 문자는 . x X o O 중 하나가 아닙니다
checkers-fen-turn-letter = 둘 차례는 B 또는 W입니다
checkers-fen-list = "{ $list }" 목록은 B 또는 W로 시작해야 합니다
checkers-fen-no-square = "{ $text }" 표기는 1~32의 칸 번호가 아닙니다
checkers-fen-square-twice = { $square }번 칸이 두 번 나옵니다
checkers-fen-uncrowned = { $side ->
        [White] { $square }번 칸에 있는 백의 말은 킹이어야 합니다
       *[Black] { $square }번 칸에 있는 흑의 말은 킹이어야 합니다
    }
checkers-fen-too-many = { $side ->
        [White] 백의 말이 { $most }개보다 많습니다
       *[Black] 흑의 말이 { $most }개보다 많습니다
    }
checkers-fen-no-piece = { $side ->
        [White] 백의 말이 없습니다
       *[Black] 흑의 말이 없습니다
    }

## Chess

chess-checkmated = { $side ->
        [White] 백이 체크메이트를 당했습니다
       *[Black] 흑이 체크메이트를 당했습니다
    }
chess-stalemated = { $side ->
        [White] 백이 스테일메이트 상태입니다
       *[Black] 흑이 스테일메이트 상태입니다
    }
chess-no-mating-material = 양쪽 모두 체크메이트할 기물이 부족합니다
chess-notation = 수는 e2e4, e7e8q, Nf3처럼 씁니다
chess-opponents-piece = { $square }의 { $role ->
        [pawn] 폰은
        [knight] 나이트는
        [bishop] 비숍은
        [rook] 룩은
        [queen] 퀸은
       *[king] 킹은
    } { $side ->
        [White] 백
       *[Black] 흑
    }의 기물입니다
chess-out-of-reach = { $role ->
        [pawn] { $square }의 폰은 그곳으로 갈 수 없습니다
        [knight] { $square }의 나이트는 그곳으로 갈 수 없습니다
        [bishop] { $square }의 비숍은 그곳으로 갈 수 없습니다
        [rook] { $square }의 룩은 그곳으로 갈 수 없습니다
        [queen] { $square }의 퀸은 그곳으로 갈 수 없습니다
       *[king] { $square }의 킹은 그곳으로 갈 수 없습니다
    }
chess-leaves-check = 두고 나면 킹이 체크 상태입니다
chess-castling-blocked = 캐슬링하려면 길이 비어 있고 킹이 지나는 칸이 모두 공격받지 않아야 합니다
chess-no-castling-right = { $side ->
        [White] 백은 그쪽으로 캐슬링할 권리가 없습니다
       *[Black] 흑은 그쪽으로 캐슬링할 권리가 없습니다
    }
chess-promotion-missing = 폰은 퀸, 룩, 비숍, 나이트 중 하나로 승격해야 합니다
chess-promotion-too-early = 마지막 랭크에 닿은 폰만 승격합니다
chess-several-fit = { $role ->
        [pawn] { $to } 칸으로 갈 수 있는 폰이 둘 이상입니다
        [knight] { $to } 칸으로 갈 수 있는 나이트가 둘 이상입니다
        [bishop] { $to } 칸으로 갈 수 있는 비숍이 둘 이상입니다
        [rook] { $to } 칸으로 갈 수 있는 룩이 둘 이상입니다
        [queen] { $to } 칸으로 갈 수 있는 퀸이 둘 이상입니다
       *[king] { $to } 칸으로 갈 수 있는 킹이 둘 이상입니다
    }
chess-none-fits = { $role ->
        [pawn] { $to } 칸으로 갈 수 있는 그런 폰은 없습니다
        [knight] { $to } 칸으로 갈 수 있는 그런 나이트는 없습니다
        [bishop] { $to } 칸으로 갈 수 있는 그런 비숍은 없습니다
        [rook] { $to } 칸으로 갈 수 있는 그런 룩은 없습니다
        [queen] { $to } 칸으로 갈 수 있는 그런 퀸은 없습니다
       *[king] { $to } 칸으로 갈 수 있는 그런 킹은 없습니다
    }
chess-fen-missing-king = FEN의 보드에는 양쪽 모두 킹이 있어야 합니다
chess-fen-many-kings = FEN의 보드에 한쪽의 킹이 둘 이상 있습니다
chess-fen-pawn-on-back-rank = FEN의 보드에서 첫 랭크나 마지막 랭크에 폰이 있습니다
chess-fen-too-much-material = FEN의 보드에 승격으로 얻을 수 있는 것보다 기물이 많습니다
chess-fen-unfit-castling = FEN의 캐슬링 권리가 킹과 룩의 위치와 맞지 않습니다
chess-fen-unfit-en-passant = FEN의 앙파상 칸이 방금 두 칸 전진한 폰의 뒤가 아닙니다
chess-fen-opposite-check = FEN에서 둘 차례인 쪽이 상대 킹을 잡을 수 있습니다
chess-fen-impossible-check = FEN의 보드에 어떤 수로도 나올 수 없는 체크가 있습니다
chess-fen-board = FEN의 보드가 KQRBNP 문자로 쓴 8칸씩 8랭크가 아닙니다
chess-fen-turn = FEN의 둘 차례가 w나 b가 아닙니다
chess-fen-castling = FEN의 캐슬링 권리가 -, KQkq의 문자, 룩의 파일 중 어느 것도 아닙니다
chess-fen-en-passant = FEN의 앙파상 칸이 -도 칸 이름도 아닙니다
chess-fen-halfmove-clock = FEN의 반수 카운터가 정수가 아닙니다
chess-fen-move-number = FEN의 수 번호가 정수가 아닙니다
chess-fen-fields = FEN은 보드와 최대 다섯 개의 필드로 이루어져야 합니다
chess-fen-other-game = FEN의 보드가 체스판이 아닙니다
chess-tables-unreadable = { $folder } 폴더의 테이블베이스를 읽을 수 없습니다: { $error }
chess-tables-none = { $folder } 폴더에 Syzygy 테이블이 없습니다
chess-tables-damaged = 테이블베이스가 손상되었습니다: { $error }

## Gomoku

gomoku-row = { $side ->
        [White] 백이 { $from }부터 { $to }까지 오목을 만들었습니다
       *[Black] 흑이 { $from }부터 { $to }까지 오목을 만들었습니다
    }
gomoku-forbidden = { $kind ->
        [overline] 흑의 { $point } 수는 장목(여섯 개 이상의 줄)에 해당하여 렌주에서는 금수입니다
        [double-four] 흑의 { $point } 수는 사사에 해당하여 렌주에서는 금수입니다
       *[double-three] 흑의 { $point } 수는 삼삼에 해당하여 렌주에서는 금수입니다
    }
gomoku-board-full = 판에 돌이 { $stones }개 놓였지만 승부가 나지 않았습니다
gomoku-notation = 수는 h8처럼 씁니다
gomoku-off-the-board = { $size }×{ $size } 판을 벗어납니다
gomoku-choice-not-open = 지금은 그 선택을 할 수 없습니다
gomoku-point-taken = 이미 돌이 놓여 있습니다
gomoku-foul = { $kind ->
        [overline] 장목(여섯 개 이상의 줄)입니다: { $rows }
        [double-four] 사사입니다: { $rows }
       *[double-three] 삼삼입니다: { $rows }
    }
gomoku-foul-row = { $from }부터 { $to }까지
gomoku-foul-rows = { $others }, { $last }
gomoku-take-black = 흑 선택
gomoku-place-two-more = 돌 두 개 더 놓기
gomoku-position-no-offset = "{ $text }" 표기는 오프셋이 아닙니다
gomoku-position-half-offset = 마지막 오프셋에 두 번째 숫자가 없습니다
gomoku-position-over = { $action } 수를 두기 전에 대국이 끝납니다
gomoku-position-no-colour = "f8g8/e8 b"처럼 국면 끝에 둘 차례인 색을 b 또는 w로 쓰세요
gomoku-position-two-stones = { $point }에 돌이 두 개 있습니다

## Xiangqi

xiangqi-checkmated = { $side ->
        [Red] 홍이 외통에 걸렸습니다
       *[Black] 흑이 외통에 걸렸습니다
    }
xiangqi-no-legal-move = { $side ->
        [Red] 홍이 둘 수 있는 수가 없습니다
       *[Black] 흑이 둘 수 있는 수가 없습니다
    }
xiangqi-nothing-crosses-river = 양쪽 모두 강을 건널 수 있는 기물이 없습니다
xiangqi-perpetual-check = { $side ->
        [Red] 홍이 반복 장군을 불렀습니다
       *[Black] 흑이 반복 장군을 불렀습니다
    }
xiangqi-both-checked = 양쪽 모두 반복 장군을 불렀습니다
xiangqi-perpetual-chase = { $side ->
        [Red] 홍이
       *[Black] 흑이
    } { $victim ->
        [general] 궁을
        [advisor] 사를
        [elephant] 상을
        [horse] 마를
        [chariot] 차를
        [cannon] 포를
       *[soldier] 졸을
    } 반복 공격했습니다
xiangqi-chase-outranks-pinned = { $chase }. 그 차는 마에 묶여 있으므로 차의 반복 공격보다 무거운 반칙입니다
xiangqi-chase-outranks-undermining = { $chase }. 보호만 없애는 반복 공격보다 무거운 반칙입니다
xiangqi-both-chased = 양쪽 모두 반복 공격을 했습니다
xiangqi-notation = 수는 세로줄 a~i와 가로줄 0~9로 h2e2처럼 쓰거나, C2.5 또는 炮二平五처럼 씁니다
xiangqi-opponents-piece = { $square }의 { $role ->
        [general] 궁은
        [advisor] 사는
        [elephant] 상은
        [horse] 마는
        [chariot] 차는
        [cannon] 포는
       *[soldier] 졸은
    } { $side ->
        [Red] 홍
       *[Black] 흑
    }의 기물입니다
xiangqi-out-of-reach = { $role ->
        [general] { $square }의 궁은 그곳으로 갈 수 없습니다
        [advisor] { $square }의 사는 그곳으로 갈 수 없습니다
        [elephant] { $square }의 상은 그곳으로 갈 수 없습니다
        [horse] { $square }의 마는 그곳으로 갈 수 없습니다
        [chariot] { $square }의 차는 그곳으로 갈 수 없습니다
        [cannon] { $square }의 포는 그곳으로 갈 수 없습니다
       *[soldier] { $square }의 졸은 그곳으로 갈 수 없습니다
    }
xiangqi-generals-face = 두고 나면 두 궁이 마주 봅니다
xiangqi-leaves-check = 두고 나면 궁이 장군을 받습니다
xiangqi-several-fit = { $role ->
        [general] 그렇게 움직일 수 있는 궁이 둘 이상입니다
        [advisor] 그렇게 움직일 수 있는 사가 둘 이상입니다
        [elephant] 그렇게 움직일 수 있는 상이 둘 이상입니다
        [horse] 그렇게 움직일 수 있는 마가 둘 이상입니다
        [chariot] 그렇게 움직일 수 있는 차가 둘 이상입니다
        [cannon] 그렇게 움직일 수 있는 포가 둘 이상입니다
       *[soldier] 그렇게 움직일 수 있는 졸이 둘 이상입니다
    }
xiangqi-none-fits = { $role ->
        [general] 그렇게 움직일 수 있는 궁이 없습니다
        [advisor] 그렇게 움직일 수 있는 사가 없습니다
        [elephant] 그렇게 움직일 수 있는 상이 없습니다
        [horse] 그렇게 움직일 수 있는 마가 없습니다
        [chariot] 그렇게 움직일 수 있는 차가 없습니다
        [cannon] 그렇게 움직일 수 있는 포가 없습니다
       *[soldier] 그렇게 움직일 수 있는 졸이 없습니다
    }
xiangqi-gives-check = { $role ->
        [general] { $square }의 궁이 장군을 부릅니다
        [advisor] { $square }의 사가 장군을 부릅니다
        [elephant] { $square }의 상이 장군을 부릅니다
        [horse] { $square }의 마가 장군을 부릅니다
        [chariot] { $square }의 차가 장군을 부릅니다
        [cannon] { $square }의 포가 장군을 부릅니다
       *[soldier] { $square }의 졸이 장군을 부릅니다
    }
xiangqi-piece-gives-check = { $square }의 기물이 장군을 부릅니다
xiangqi-attacks-nothing = 새로 공격하는 기물이 없습니다
xiangqi-attack = { $from }의 { $attacker ->
        [general] 궁이
        [advisor] 사가
        [elephant] 상이
        [horse] 마가
        [chariot] 차가
        [cannon] 포가
       *[soldier] 졸이
    } { $to }의 { $target ->
        [general] 궁을
        [advisor] 사를
        [elephant] 상을
        [horse] 마를
        [chariot] 차를
        [cannon] 포를
       *[soldier] 졸을
    } 공격합니다
xiangqi-attack-unprotected = { $attack }. 이를 지키는 기물이 없습니다
xiangqi-attack-falsely-protected = { $guard ->
        [general] { $attack }. 궁은 규칙상 이를 지킬 수 없습니다
        [advisor] { $attack }. 사는 규칙상 이를 지킬 수 없습니다
        [elephant] { $attack }. 상은 규칙상 이를 지킬 수 없습니다
        [horse] { $attack }. 마는 규칙상 이를 지킬 수 없습니다
        [chariot] { $attack }. 차는 규칙상 이를 지킬 수 없습니다
        [cannon] { $attack }. 포는 규칙상 이를 지킬 수 없습니다
       *[soldier] { $attack }. 졸은 규칙상 이를 지킬 수 없습니다
    }
xiangqi-attack-outvalued = { $attacker ->
        [general] { $attack }. 궁에게 공격받는 차는 보호받는 것으로 치지 않습니다
        [advisor] { $attack }. 사에게 공격받는 차는 보호받는 것으로 치지 않습니다
        [elephant] { $attack }. 상에게 공격받는 차는 보호받는 것으로 치지 않습니다
        [horse] { $attack }. 마에게 공격받는 차는 보호받는 것으로 치지 않습니다
        [chariot] { $attack }. 차에게 공격받는 차는 보호받는 것으로 치지 않습니다
        [cannon] { $attack }. 포에게 공격받는 차는 보호받는 것으로 치지 않습니다
       *[soldier] { $attack }. 졸에게 공격받는 차는 보호받는 것으로 치지 않습니다
    }
xiangqi-attack-offer = { $attack }. 상대가 먼저 잡을 수 있습니다
xiangqi-attack-protected = { $attack }. 하지만 그 { $target ->
        [general] 궁은
        [advisor] 사는
        [elephant] 상은
        [horse] 마는
        [chariot] 차는
        [cannon] 포는
       *[soldier] 졸은
    } { $guard ->
        [general] 궁이
        [advisor] 사가
        [elephant] 상이
        [horse] 마가
        [chariot] 차가
        [cannon] 포가
       *[soldier] 졸이
    } 지키고 있습니다
xiangqi-attack-privileged = { $attacker ->
        [general] { $attack }. 하지만 궁은 반복 공격을 해도 됩니다
        [advisor] { $attack }. 하지만 사는 반복 공격을 해도 됩니다
        [elephant] { $attack }. 하지만 상은 반복 공격을 해도 됩니다
        [horse] { $attack }. 하지만 마는 반복 공격을 해도 됩니다
        [chariot] { $attack }. 하지만 차는 반복 공격을 해도 됩니다
        [cannon] { $attack }. 하지만 포는 반복 공격을 해도 됩니다
       *[soldier] { $attack }. 하지만 졸은 반복 공격을 해도 됩니다
    }
xiangqi-attack-home-soldier = { $attack }. 하지만 그 졸은 강을 건너지 않았습니다
xiangqi-attack-illegal-capture = { $attack }. 하지만 잡으면 자기 궁이 노출되므로 잡을 수 없습니다
xiangqi-attack-undermined = { $remark }(이 수로 보호가 사라짐)
xiangqi-attacks-and = { $others }. { $last }
xiangqi-attacks-target-stays = { $attacks }. 그 기물이 피하지 않으므로 반복 공격이 아닙니다
xiangqi-attacks-stood-before = { $attacks }. 하지만 그 공격은 이 수 전부터 있었습니다
xiangqi-fen-ranks = FEN의 판에는 가로줄이 { $ranks }개 있어야 하는데 { $count }개입니다
xiangqi-fen-width = FEN의 판에서 { $rank }번 가로줄의 점이 { $files }개가 아닙니다
xiangqi-fen-letter = FEN의 판에 있는 { $letter } 문자는 기물이 아닙니다. 기물 문자는 RNBAKCP입니다
xiangqi-fen-misplaced =
    FEN의 판에서 { $side ->
        [Red] 홍
       *[Black] 흑
    }의 { $role ->
        [general] 궁이
        [advisor] 사가
        [elephant] 상이
        [horse] 마가
        [chariot] 차가
        [cannon] 포가
       *[soldier] 졸이
    } 갈 수 없는 자리인 { $point }에 있습니다
xiangqi-fen-generals = { $side ->
        [Red] FEN의 판에는 홍의 궁이 하나 있어야 합니다
       *[Black] FEN의 판에는 흑의 궁이 하나 있어야 합니다
    }
xiangqi-fen-facing = FEN의 판에서 두 궁이 마주 보고 있습니다
xiangqi-fen-turn = FEN의 둘 차례("{ $text }")가 w나 b가 아닙니다
xiangqi-fen-opposite-check = { $side ->
        [Red] FEN에서 둘 차례인 쪽이 홍의 궁을 잡을 수 있습니다
       *[Black] FEN에서 둘 차례인 쪽이 흑의 궁을 잡을 수 있습니다
    }
xiangqi-fen-halfmove-clock = FEN의 반수 카운터("{ $text }")가 정수가 아닙니다
xiangqi-fen-move-number = FEN의 수 번호("{ $text }")가 정수가 아닙니다
xiangqi-fen-surplus = FEN의 필드가 여섯 개보다 많습니다

## Verdicts: why a game ended, in a word or two

reason-wipeout = 돌 전멸
reason-turn-limit = 턴 제한
reason-checkmate = 외통
reason-stalemate = 스테일메이트
reason-no-moves = 둘 곳 없음
reason-repetition = 동형 반복
reason-perpetual-check = 반복 장군
reason-perpetual-chase = 반복 공격
reason-no-progress = 진전 없음
reason-insufficient-material = 기물 부족
reason-five = 오목 완성
reason-forbidden-move = 금수
reason-board-full = 판 가득 참
reason-resignation = 기권
reason-agreement = 합의 무승부
reason-adjudication = 조기 종료
reason-arbiter = 심판 판정
reason-timeout = 시간 초과
reason-illegal-move = 반칙수
reason-crash = 비정상 종료
reason-false-claim = 잘못된 주장
reason-restriction = 제한 위반
reason-recorded = 기보대로

## Verdicts: whole sentences. $grounds and $cause are clauses

verdict-won = { $winner } 승리: { $grounds }.
verdict-drawn = 무승부: { $grounds }.
verdict-forfeit-on-turn = { $player } 몰수패({ $turn }턴): { $cause }.
verdict-forfeit-at-start = { $player } 몰수패(첫 턴 전): { $cause }.
verdict-unable-to-mate = 다만 { $opponent } 선수에게 메이트할 기물이 없어 무승부입니다.
verdict-cause-at = { $cause }({ $place })
verdict-cause-near = { $cause }({ $place } 부근)
verdict-ruled-win = 심판 판정으로 { $winner } 승리: { $note }
verdict-ruled-draw = 심판 판정으로 무승부: { $note }
verdict-note-corrected = 결과를 직접 고쳤습니다
verdict-note-taken-back = 결과를 취소했습니다
verdict-note-set-aside = 리그의 두 사본에서 모두 치러져, 합칠 때 이 대국을 제외했습니다
verdict-recorded-win = 기보에 따르면 { $winner } 승리입니다.
verdict-recorded-draw = 기보에 따르면 무승부입니다.
verdict-recorded-nothing = 기보에 결과가 없습니다.
verdict-entered-win = { $winner } 승리. 직접 입력한 결과입니다.
verdict-entered-draw = 무승부. 직접 입력한 결과입니다.
verdict-turn-limit = 대국이 { $turns }턴 제한에 이르렀습니다
verdict-agreement = 두 선수가 합의했습니다
verdict-resigned = { $player } 선수가 기권했습니다
verdict-trusted-claim = { $player } 선수의 주장을 그대로 받아들였습니다
verdict-saw-itself-behind = { $player } 선수가 { $moves }수 동안 { $score } 이상 불리하다고 평가했습니다
verdict-scores-level = 양쪽의 형세 평가가 { $moves }수 동안 ±{ $score } 이내였습니다
verdict-move-limit = 양쪽이 { $moves }수씩 두었습니다
verdict-tables-won = Syzygy 테이블에 따르면 강제 메이트가 있습니다
verdict-tables-drawn = Syzygy 테이블에 따르면 강제 메이트가 없습니다
verdict-arbiter-ruled = 심판이 { $result } 판정을 내렸습니다: "{ $note }". 그전 결과는 { $before }입니다.
verdict-arbiter-ordered-replay = 심판이 재대국을 명했습니다: "{ $note }". 그전 결과는 { $before }입니다.
verdict-same-runtime = 둘 다 { $first }에서 실행되었습니다.
verdict-two-runtimes = { $name } 봇은 { $runtime }에서, { $other } 봇은 { $its }에서 실행되었습니다.
verdict-one-runtime = { $name } 봇은 { $runtime }에서 실행되었습니다.

## Verdicts: what a player did wrong. Each is a clause about the player

fault-past-time-limit = 제한 시간 { $ms } ms를 넘겼습니다
fault-clock-ran-out = 시간을 다 썼습니다. 이 수에 남은 시간은 { $ms } ms였습니다
fault-person-out-of-time = 시간을 다 썼습니다
fault-unoffered-draw = 제안받지 않은 무승부를 수락했습니다
fault-false-claim = { $claim } 결과를 주장했지만 대국은 끝나지 않았습니다
fault-out-of-memory = 메모리가 모자랐습니다: 한도는 { $megabytes } MB입니다
fault-flooded-log = 한 턴에 로그를 백만 자 넘게 쏟아 냈습니다
fault-no-decide = decide 함수를 내보내지 않습니다
fault-returned-nothing = decide가 일반 객체가 아닌 { $value } 값을 반환했습니다
fault-returned-array = decide가 일반 객체가 아닌 배열을 반환했습니다
fault-returned-type = decide가 일반 객체가 아닌 { $kind } 값을 반환했습니다
fault-bad-value = { $key } 값이 { $shown }입니다
fault-garbled = 응답을 읽을 수 없었습니다
fault-used-banned = 금지된 { $name } 기능을 썼습니다
fault-used-arena = 이 리그에서 제공하지 않는 arena를 썼습니다
fault-overflowed-stack = 스택이 넘쳤습니다. 무한 재귀일 수 있습니다
fault-threw = 예외를 던졌습니다: { $message }
fault-crashed-runtime = JavaScript 엔진을 비정상 종료시켰습니다({ $status })
fault-program-missing = { $program } 프로그램이 없습니다
fault-not-executable = { $program } 프로그램은 실행 파일이 아닙니다
fault-cannot-run = { $program } 프로그램은 이 시스템에서 실행할 수 없습니다: { $error }
fault-refused-greeting = 첫 인사에 모르는 명령이라고 답했습니다
fault-no-awaited-answer = { $seconds }초 안에 { $awaited } 응답을 보내지 않았습니다
fault-no-answer = { $seconds }초 안에 응답하지 않았습니다
fault-silent-search = { $seconds }초 동안 수를 두지도, 탐색 상황을 알리지도 않았습니다
fault-killed-again = 강제 종료되었고({ $status }), 이번이 처음이 아닙니다
fault-quit = 요청하지 않았는데 종료했습니다
fault-exited = 종료 코드 { $code }번으로 끝났습니다
fault-crashed = 비정상 종료했습니다({ $status })
fault-closed-output = 출력을 닫았습니다
fault-printed-no-move = 수를 출력하지 않고 끝났습니다
fault-with-last-words = { $fault }. 마지막 출력: "{ $words }"
fault-quote = "{ $text }"
fault-moved-out-of-turn = 자기 차례가 아닌데 { $text } 수를 보냈습니다
fault-denied-having-move = 둘 수 있는 수가 있는데도 { $answer } 응답을 보냈습니다
fault-refused-command = 진행이 어긋났습니다: { $command } 명령에 { $answer } 응답을 보냈습니다
fault-refused-legal-move = 진행이 어긋났습니다: 규칙에 맞는 수에 { $answer } 응답을 보냈습니다
fault-refused-legal-position = 규칙에 맞는 국면을 거부했습니다
fault-refused-board = { $answer } 응답으로 { $size }×{ $size } 판을 거부했습니다
fault-off-the-board = { $answer } 응답은 { $size }×{ $size } 판을 벗어납니다
fault-unfitting-answer = { $answer } 응답은 질문에 맞지 않습니다
fault-error-for-move = 수 대신 { $answer } 응답을 보냈습니다
fault-lacks-swap2 = Swap2를 알지 못해 { $answer } 응답을 보냈습니다
fault-flooded-output = 응답 없이 { $megabytes } MB가 넘는 출력을 쏟아 냈습니다
fault-moved-while-pondering = 미리 생각하는 동안 ponderhit이나 stop보다 먼저 bestmove를 보냈습니다. 그 수는 무시합니다
fault-used-network = 네트워크를 쓰려고 했습니다({ $name })
fault-started-process = 프로세스를 시작하려고 했습니다({ $name })
fault-signalled = 다른 프로세스에 시그널을 보내려고 했습니다({ $name })
fault-shared-memory = 다른 프로세스와 메모리를 공유하려고 했습니다({ $name })
fault-unknown-call = { $number }번 시스템 호출을 하려고 했습니다
fault-unnamed-call = 네트워크를 쓰거나, 프로세스를 시작하거나, 다른 프로세스에 접근하려고 했습니다
fault-threads = 스레드를 { $limit }개보다 많이 시작했습니다
fault-files = 샌드박스 밖에 접근하려 했습니다. 출력: "{ $last_words }"
fault-memory = 메모리 한도 { $limit } MB를 넘겼습니다
fault-memory-ran-out = 메모리가 한도 { $limit } MB보다 더 필요했습니다. 출력: "{ $last_words }"
fault-static-memory = 전역 변수와 정적 변수가 { $size } MB를 차지하는데 메모리는 { $limit } MB뿐입니다
fault-memory-request = { $size } MB를 요청했는데 메모리는 { $limit } MB뿐입니다
fault-scratch = 임시 폴더의 한도({ $limit } MB, 파일 { $files }개)를 넘겼습니다
fault-output = 한 턴에 { $limit } MB보다 많이 출력했습니다
fault-json-stray-text = 표준 출력에 { $line } 내용을 썼습니다. 표준 출력에는 행동을 담은 JSON 객체만 쓰고, 다른 글은 표준 오류에 쓰세요
fault-json-malformed = { $line } 응답은 한 줄짜리 JSON이 아닙니다: { $error }
fault-json-second-answer = 묻지 않았는데 { $line } 내용을 출력했습니다. 한 줄을 읽을 때마다 한 줄만 출력하세요
fault-json-held-back = { $ms } ms 안에 응답하지 않았고, 입력을 더 기다린 것 같습니다. 한 번에 한 줄씩 읽고, 응답마다 줄을 바꾼 뒤 표준 출력을 flush하세요
fault-json-ended-early = 대국보다 먼저 끝났습니다. 입력이 끝날 때까지 계속 줄을 읽으세요
fault-json-ended-early-writing = 대국보다 먼저 끝났습니다(마지막 출력: "{ $words }"). 입력이 끝날 때까지 계속 줄을 읽으세요

## Verdicts: faults of the arena, for which a game is played again

fault-arena-suspended = 시간이 가는 동안 아레나가 일시 중단되었습니다
fault-arena-disk-full = 임시 폴더({ $folder })가 있는 디스크가 가득 찼습니다
fault-arena-not-started = { $program } 프로그램을 시작하지 못했습니다: { $error }
fault-arena-no-thread = 스레드를 시작하지 못했습니다
fault-arena-killed = 강제 종료되었습니다({ $status })
fault-arena-no-engine-sandbox = 엔진의 샌드박스를 만들지 못했습니다: { $error }
fault-arena-no-sandbox = 샌드박스를 만들지 못했습니다: { $error }
fault-arena-cannot-write = { $file } 파일을 저장할 수 없습니다: { $error }
fault-arena-wrong-game = { $protocol } 엔진은 { $game } 종목을 지원하지 않습니다
fault-arena-engine-not-started = 엔진을 시작하기 전에 수를 물었습니다
fault-arena-files-changed = 등록한 뒤에 파일이 바뀌었습니다. 파일을 되돌리거나 다시 등록하세요
fault-arena-not-installed = { $program } 프로그램이 설치되어 있지 않습니다
fault-arena-upload-not-confined = 제출된 프로그램은 완전한 샌드박스에서만 실행되는데, 이 시스템은 이를 지원하지 않습니다
fault-arena-needs-board = 원샷 프로그램은 칸이 있는 판에서만 둡니다
fault-arena-program-not-seated = 대국이 시작되기 전에 프로그램에 수를 물었습니다
fault-arena-node-not-started = Node.js를 시작하지 못했습니다({ $error }). 설치하거나 quickjs 런타임을 쓰세요
fault-arena-worker-not-started = 스크립트 작업 프로세스를 시작하지 못했습니다: { $error }
fault-arena-worker-not-ready = { $runtime } 작업 프로세스가 시작되지 않았습니다. { $last_words }
fault-arena-worker-killed = 스크립트 작업 프로세스가 외부에서 강제 종료되었습니다
fault-arena-bot-not-loaded = 봇을 불러오기 전에 수를 물었습니다
fault-arena-too-heavy = QuickJS로 돌리기에 너무 무거운 봇이 있어 이제 Node에서 둡니다
fault-arena-bad-opening = 오프닝: { $error }
fault-arena-concerning = { $subject }: { $fault }

## Checks: what the check of a bot found. Each is a clause about the bot

finding-forfeit-on-turn = { $turn }턴에 몰수패합니다: { $cause }
finding-forfeit-at-start = 첫 턴 전에 몰수패합니다: { $cause }
finding-nested-too-deeply = 소스의 중첩이 너무 깊어 읽을 수 없습니다
finding-source-is-sound = 문법이 맞고, decide를 내보내며, 금지된 것을 쓰지 않습니다
finding-gave-instance = 행동이 클래스의 인스턴스인데 Bot Brawl 사이트는 일반 객체를 요구합니다. 대신 { $code } 형태로 쓰세요
finding-heavy-but-pinned = 무거운 봇인데 런타임이 QuickJS로 지정되어 있습니다. Node가 최대 { $slowdown }배 빠릅니다
finding-heavy-under-node = 무거운 봇이라 샌드박스 안의 Node에서 둡니다
finding-heavy-without-arena = `arena`가 없는 리그에서는 무거워서 Node에서 둡니다
finding-while-slowed = 무거운 봇이지만 QuickJS에서 실행되었습니다({ $cause }).
finding-greeted = 시작되고 { $protocol } 인사에 답합니다. 제공하는 옵션: { $options }개
finding-greeted-by-name = 시작되고 "{ $name }" 이름으로 { $protocol } 인사에 답합니다. 제공하는 옵션: { $options }개
finding-does-not-start = { $protocol } 엔진으로 시작되지 않습니다: { $why }
finding-quits = 요청하면 종료합니다
finding-does-not-quit = 요청해도 종료하지 않아 강제 종료됩니다
finding-failed-test = "{ $test }" 검사에 실패했습니다: { $why }
finding-test-from-start = 시작 국면에서 수를 둡니다
finding-test-move-list = 주어진 수순을 따라옵니다
finding-test-set-up-position = 배치된 국면에서 수를 둡니다
finding-test-fixed-time = 한 수의 고정 시간을 지킵니다
finding-test-stop = 멈추라고 하면 수를 둡니다
finding-test-banned-moves = 금지된 수를 피합니다
finding-takes-no-oneshot = 원샷 프로그램은 { $game } 종목을 지원하지 않습니다
finding-solved-task = { $task } 문제에서 { $ms } ms 만에 { $action } 수를 두었습니다
finding-failed-task = { $task } 문제: { $cause }
finding-given = 입력: { $line }
finding-played-trial = { $ponders ->
        [true] 미리 생각하기를 켜고 { $side } 쪽에서 { $turns }턴을 규칙에 맞게 두었습니다. 가장 느린 턴은 { $ms } ms 걸렸습니다
       *[false] { $side } 쪽에서 { $turns }턴을 규칙에 맞게 두었습니다. 가장 느린 턴은 { $ms } ms 걸렸습니다
    }
finding-forfeited-trial = { $ponders ->
        [true] 미리 생각하기를 켜고 { $side } 쪽으로 둔 시험 대국에서 { $outcome }
       *[false] { $side } 쪽으로 둔 시험 대국에서 { $outcome }
    }
finding-close-to-limit = 제한 시간 { $ms } ms에 가깝습니다
finding-banned = `{ $what }` 사용은 금지되어 있습니다
finding-not-on-site = `{ $what }` 기능은 Bot Brawl 사이트에 없습니다
finding-console-aliased = Bot Brawl 사이트는 `console` 중 `console.log`만 제공합니다
finding-banned-variable-name = Bot Brawl 사이트는 이름이 `{ $name }`인 변수를 거부할 수 있습니다
finding-syntax-error = 문법 오류: { $error }
finding-no-decide = `export function decide(input)` 선언이 없습니다
finding-gave-up = 막 시작한 대국을 포기했습니다
finding-ignored-stop = 멈추라고 한 뒤 { $ms } ms 안에 수가 오지 않았습니다
finding-played-banned = { $action } 수를 두었습니다
finding-could-read = { $name } 프로그램이 { $path } 경로를 읽을 수 있습니다. 자기 파일만 지정하거나 전용 폴더를 주세요
finding-could-read-rivals = { $name } 프로그램이 { $rival }의 { $path } 경로를 읽을 수 있습니다. 자기 파일만 지정하거나 전용 폴더를 주세요

## Checks: a heavy bot on a computer where Node cannot run it

heavy-node-missing = Node.js가 설치되어 있지 않습니다
heavy-node-no-sandbox = 이 시스템에는 Node.js용 샌드박스가 없습니다
heavy-node-unusable = 설치된 Node.js가 너무 오래되었거나 샌드박스에서 시작되지 않습니다
heavy-slowed = { $name } 봇은 무거운 봇인데 { $cause }. 최대 { $slowdown }배 느린 QuickJS에서 두므로 시간패할 수 있습니다.
heavy-give-move-time = 이를 보완하려면 시간을 { $time }만큼 주세요: 리그 파일의 이 선수에 move_time_ms = { $ms } 설정을 넣거나, sim에 --move-time-ms { $ms } 옵션을 쓰세요.
heavy-give-time-control = 이를 보완하려면 시간을 { $time }만큼 주세요: 리그 파일의 이 선수에 time_control = "{ $time }" 설정을 넣으세요.
heavy-or-trust = 봇을 믿을 수 있다면 대신 런타임을 node로 지정해도 됩니다.
heavy-or-install = 또는 Node.js 18 이상을 설치하세요.

## Reviews: grades, and a mistake in one sentence. $played, $reply and $better are moves

grade-inaccuracy = 완착
grade-mistake = 실수
grade-blunder = 대악수
grade-try-best = 잘했습니다. 더 좋은 수는 찾지 못했습니다.
grade-try-good = 좋은 수이지만 더 좋은 수가 있습니다.
grade-try-mistake = 그 수도 실수입니다.
grade-try-same = 실전에서 둔 수입니다.
mistake-loses-at-once = { $played } 수로 바로 집니다. { $better } 수가 더 좋았습니다.
mistake-allows-mate-by = { $played } 수는 { $reply } 메이트를 허용합니다. { $better } 수가 더 좋았습니다.
mistake-allows-five-at = { $played } 수는 { $reply } 자리의 오목을 허용합니다. { $better } 수가 더 좋았습니다.
mistake-allows-win-next = { $played } 수를 두면 상대가 다음 수에 이깁니다. { $better } 수가 더 좋았습니다.
mistake-allows-mate-in = { $played } 수는 { $moves }수 메이트를 허용합니다. { $better } 수가 더 좋았습니다.
mistake-allows-five-in = { $played } 수는 { $moves }수 만의 오목을 허용합니다. { $better } 수가 더 좋았습니다.
mistake-allows-win-in = { $played } 수를 두면 상대가 { $moves }수 만에 이깁니다. { $better } 수가 더 좋았습니다.
mistake-misses-five = { $played } 수는 승리를 놓칩니다. { $better } 수로 오목이 됩니다.
mistake-misses-win-at-once = { $played } 수는 승리를 놓칩니다. { $better } 수로 바로 이깁니다.
mistake-misses-mate-in = { $played } 수는 승리를 놓칩니다. { $better } 수로 { $moves }수 만에 메이트입니다.
mistake-misses-win-in = { $played } 수는 승리를 놓칩니다. { $better } 수로 { $moves }수 만에 이깁니다.
mistake-loses-piece-after = { $piece ->
        [pawn] { $played } 수는 { $reply } 이후 폰을 잃습니다. { $better } 수가 더 좋았습니다.
        [knight] { $played } 수는 { $reply } 이후 나이트를 잃습니다. { $better } 수가 더 좋았습니다.
        [bishop] { $played } 수는 { $reply } 이후 비숍을 잃습니다. { $better } 수가 더 좋았습니다.
        [rook] { $played } 수는 { $reply } 이후 룩을 잃습니다. { $better } 수가 더 좋았습니다.
        [queen] { $played } 수는 { $reply } 이후 퀸을 잃습니다. { $better } 수가 더 좋았습니다.
        [soldier] { $played } 수는 { $reply } 이후 졸을 잃습니다. { $better } 수가 더 좋았습니다.
        [advisor] { $played } 수는 { $reply } 이후 사를 잃습니다. { $better } 수가 더 좋았습니다.
        [elephant] { $played } 수는 { $reply } 이후 상을 잃습니다. { $better } 수가 더 좋았습니다.
        [horse] { $played } 수는 { $reply } 이후 마를 잃습니다. { $better } 수가 더 좋았습니다.
        [cannon] { $played } 수는 { $reply } 이후 포를 잃습니다. { $better } 수가 더 좋았습니다.
        [chariot] { $played } 수는 { $reply } 이후 차를 잃습니다. { $better } 수가 더 좋았습니다.
        [man] { $played } 수는 { $reply } 이후 말을 잃습니다. { $better } 수가 더 좋았습니다.
        [king] { $played } 수는 { $reply } 이후 킹을 잃습니다. { $better } 수가 더 좋았습니다.
       *[other] { $played } 수는 { $reply } 이후 기물을 잃습니다. { $better } 수가 더 좋았습니다.
    }
mistake-loses-piece = { $piece ->
        [pawn] { $played } 수는 폰을 잃습니다. { $better } 수가 더 좋았습니다.
        [knight] { $played } 수는 나이트를 잃습니다. { $better } 수가 더 좋았습니다.
        [bishop] { $played } 수는 비숍을 잃습니다. { $better } 수가 더 좋았습니다.
        [rook] { $played } 수는 룩을 잃습니다. { $better } 수가 더 좋았습니다.
        [queen] { $played } 수는 퀸을 잃습니다. { $better } 수가 더 좋았습니다.
        [soldier] { $played } 수는 졸을 잃습니다. { $better } 수가 더 좋았습니다.
        [advisor] { $played } 수는 사를 잃습니다. { $better } 수가 더 좋았습니다.
        [elephant] { $played } 수는 상을 잃습니다. { $better } 수가 더 좋았습니다.
        [horse] { $played } 수는 마를 잃습니다. { $better } 수가 더 좋았습니다.
        [cannon] { $played } 수는 포를 잃습니다. { $better } 수가 더 좋았습니다.
        [chariot] { $played } 수는 차를 잃습니다. { $better } 수가 더 좋았습니다.
        [man] { $played } 수는 말을 잃습니다. { $better } 수가 더 좋았습니다.
        [king] { $played } 수는 킹을 잃습니다. { $better } 수가 더 좋았습니다.
       *[other] { $played } 수는 기물을 잃습니다. { $better } 수가 더 좋았습니다.
    }
mistake-misses-piece = { $piece ->
        [pawn] { $played } 수는 기회를 놓칩니다. { $better } 수로 폰을 얻습니다.
        [knight] { $played } 수는 기회를 놓칩니다. { $better } 수로 나이트를 얻습니다.
        [bishop] { $played } 수는 기회를 놓칩니다. { $better } 수로 비숍을 얻습니다.
        [rook] { $played } 수는 기회를 놓칩니다. { $better } 수로 룩을 얻습니다.
        [queen] { $played } 수는 기회를 놓칩니다. { $better } 수로 퀸을 얻습니다.
        [soldier] { $played } 수는 기회를 놓칩니다. { $better } 수로 졸을 얻습니다.
        [advisor] { $played } 수는 기회를 놓칩니다. { $better } 수로 사를 얻습니다.
        [elephant] { $played } 수는 기회를 놓칩니다. { $better } 수로 상을 얻습니다.
        [horse] { $played } 수는 기회를 놓칩니다. { $better } 수로 마를 얻습니다.
        [cannon] { $played } 수는 기회를 놓칩니다. { $better } 수로 포를 얻습니다.
        [chariot] { $played } 수는 기회를 놓칩니다. { $better } 수로 차를 얻습니다.
        [man] { $played } 수는 기회를 놓칩니다. { $better } 수로 말을 얻습니다.
        [king] { $played } 수는 기회를 놓칩니다. { $better } 수로 킹을 얻습니다.
       *[other] { $played } 수는 기회를 놓칩니다. { $better } 수로 기물을 얻습니다.
    }
mistake-allows-draw = { $played } 수로 대국이 무승부로 끝납니다. { $better } 수는 우세를 지킵니다.
mistake-loses-lead = { $played } 수는 우세를 놓칩니다. { $better } 수는 우세를 지킵니다.
mistake-worsens-as-shown = { $played } 수는 { $reply } 응수에서 보듯 형세를 나쁘게 합니다. { $better } 수가 더 좋았습니다.
mistake-worsens = { $played } 수는 형세를 나쁘게 합니다. { $better } 수가 더 좋았습니다.

## Reviews: a shot. What it did, then what was better. Stones are named like A1

mistake-shot-sentence = { $deed }. { $advice }.
mistake-shot-took-but-exposed = { $has_taken ->
        [true] { $stone } 돌이 { $taken } 돌을 쳐냈지만 { $exposed } 돌을 위험에 노출했습니다
       *[false] { $stone } 돌이 아무것도 쳐내지 못하고 { $exposed } 돌을 위험에 노출했습니다
    }
mistake-shot-took = { $has_taken ->
        [true] { $stone } 돌이 { $taken } 돌을 쳐냈습니다
       *[false] { $stone } 돌이 아무것도 쳐내지 못했습니다
    }
mistake-shot-out-for-nothing = { $stone } 돌이 아무것도 쳐내지 못하고 장외로 나갔습니다
mistake-shot-out-with-target = { $stone } 돌이 맞힌 돌과 함께 장외로 나갔습니다
mistake-shot-out-with = { $stone } 돌이 { $taken } 돌과 함께 장외로 나갔습니다
mistake-shot-took-at-cost = { $has_taken ->
        [true] { $stone } 돌이 { $taken } 돌을 쳐냈지만 { $lost } 돌을 잃었습니다
       *[false] { $stone } 돌이 아무것도 쳐내지 못하고 { $lost } 돌을 잃었습니다
    }
mistake-shot-has-won = 이 샷으로 이깁니다
mistake-shot-none-better = 더 좋은 샷은 찾지 못했습니다
mistake-shot-wins = { $shot } 샷이면 이깁니다
mistake-shot-safer = { $shot } 샷이 더 안전합니다
mistake-shot-loses-less = { $shot } 샷이면 손해가 적습니다
mistake-shot-takes = { $shot } 샷은 { $stones } 돌을 쳐냅니다
mistake-shot-change-takes = { $change ->
        [less-angle] 각도를 { $amount }° 줄이면 { $stones } 돌을 쳐냅니다
        [more-angle] 각도를 { $amount }° 늘리면 { $stones } 돌을 쳐냅니다
        [less-power] 세기를 { $amount }만큼 줄이면 { $stones } 돌을 쳐냅니다
       *[more-power] 세기를 { $amount }만큼 늘리면 { $stones } 돌을 쳐냅니다
    }
mistake-shot-change-keeps-it = { $change ->
        [less-angle] 각도를 { $amount }° 줄이면 그 돌이 살아남습니다
        [more-angle] 각도를 { $amount }° 늘리면 그 돌이 살아남습니다
        [less-power] 세기를 { $amount }만큼 줄이면 그 돌이 살아남습니다
       *[more-power] 세기를 { $amount }만큼 늘리면 그 돌이 살아남습니다
    }
mistake-shot-change-keeps = { $change ->
        [less-angle] 각도를 { $amount }° 줄이면 { $stones } 돌이 살아남습니다
        [more-angle] 각도를 { $amount }° 늘리면 { $stones } 돌이 살아남습니다
        [less-power] 세기를 { $amount }만큼 줄이면 { $stones } 돌이 살아남습니다
       *[more-power] 세기를 { $amount }만큼 늘리면 { $stones } 돌이 살아남습니다
    }

## Reviews: why a player loses

weakness-phase-opening = 초반
weakness-phase-middle = 중반
weakness-phase-end = 종반
weakness-percent = { $percent }%
weakness-one-stone = 돌 1개
weakness-stones = 돌 { $loss }개
weakness-percent-a-move = 한 수에 { $percent }%
weakness-stones-a-shot = 샷당 돌 { $loss }개
weakness-chances-given-away = 놓친 승률
weakness-stones-given-away = 손해 본 돌
weakness-kind-allows-win = 필승 수순 허용
weakness-kind-missed-win = 승리 놓침
weakness-kind-loses-material = 기물 손실
weakness-kind-missed-material = 기물 이득 놓침
weakness-kind-allows-draw = 유리한 판을 비김
weakness-kind-loses-lead = 우세 놓침
weakness-kind-worsens = 형세 악화
weakness-kind-own-stone-out = 자기 돌 장외
weakness-kind-missed-double = 더블 놓침
weakness-kind-missed-stone = 돌 놓침
weakness-kind-left-exposed = 위험 노출
weakness-start-position = 시작 국면 { $number }
weakness-ahead = 두 샷 뒤 우세
weakness-level = 두 샷 뒤 동률
weakness-behind = 두 샷 뒤 열세
weakness-timeout = { $name }의 가장 큰 패인은 시간 초과입니다.
weakness-illegal-moves = { $name }의 가장 큰 패인은 반칙수입니다.
weakness-crashes = { $name }의 가장 큰 패인은 비정상 종료입니다.
weakness-false-claims = { $name }의 가장 큰 패인은 사실이 아닌 결과를 주장하는 것입니다.
weakness-limits = { $name }의 가장 큰 패인은 프로그램 제한 위반입니다.
weakness-allows-win = { $name }의 가장 큰 패인은 승부를 끝내는 위협을 못 보는 것입니다.
weakness-missed-win = { $name }의 가장 큰 패인은 이기는 수를 놓치는 것입니다.
weakness-loses-material = { $name }의 가장 큰 패인은 기물을 그냥 내주는 것입니다.
weakness-missed-material = { $name }의 가장 큰 패인은 잡을 수 있는 기물을 놓치는 것입니다.
weakness-allows-draw = { $name }의 가장 큰 손해는 유리한 대국을 비기는 것입니다.
weakness-loses-lead = { $name }의 가장 큰 패인은 우세를 놓치는 것입니다.
weakness-worsens = { $name }의 가장 큰 패인은 형세를 나쁘게 하는 수입니다.
weakness-own-stone-out = { $name }의 가장 큰 패인은 자기 돌을 장외로 보내는 것입니다.
weakness-missed-double = { $name }의 가장 큰 패인은 돌을 둘 이상 쳐내는 샷을 놓치는 것입니다.
weakness-missed-stone = { $name }의 가장 큰 패인은 쳐낼 수 있는 돌을 놓치는 것입니다.
weakness-left-exposed = { $name }의 가장 큰 패인은 자기 돌을 다음 샷에 노출하는 것입니다.
weakness-none-found = 분석기가 { $name }의 실수를 찾지 못했습니다.
weakness-not-reviewed = { $name }의 대국은 아직 복기하지 않았습니다.
weakness-only-loss = 유일한 패배가 그 때문이었습니다.
weakness-losses = { $losses }패 중 { $count }패가 그 때문이었습니다.
weakness-once-in-one = 복기한 한 판에서 한 번 있었습니다.
weakness-once = 복기한 { $games }판에서 한 번 있었습니다.
weakness-often-in-one = 복기한 한 판에서 { $count }번 있었습니다.
weakness-often = 복기한 { $games }판에서 { $count }번 있었습니다.
weakness-one-reviewed = 한 판을 복기했습니다.
weakness-reviewed = { $games }판을 복기했습니다.
weakness-what-a-review-is = 복기는 매 턴을 최선의 수와 비교합니다.

## Reviews and variations: what can go wrong

judging-no-search = 이 종목에는 내장 탐색이 없습니다
judging-built-in = 내장 탐색
judging-stopped = 분석기가 멈췄습니다. 로그에 이유가 있을 수 있습니다
judging-no-move = 내장 탐색이 수를 찾지 못했습니다
judging-no-better-shot = 복기에 이 턴의 더 좋은 샷이 없습니다
judging-no-score = { $judge } 분석기가 형세를 알려 주지 않아 수를 평가할 수 없습니다
judging-no-better-move = 복기에 이 턴의 더 좋은 수가 없습니다
judging-no-such-turn = 이 대국에는 { $turn }턴이 없습니다
judging-review-stopped = 복기가 중지되었습니다
variation-fault-gone = 그 수는 이제 변화도에 없습니다
variation-fault-in-game = 실전의 수는 바꿀 수 없습니다
variation-fault-first-already = 그 수순은 이미 첫 번째 변화도입니다
variation-fault-unplayable = 둘 수 없는 변화도가 있습니다: { $error }
variation-fault-orphan = { $number }번 수 앞에 와야 할 수가 없습니다

## Words: marks of writing, and dates in full

words-full-stop = { $text }.
words-month = { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    }
words-day-of-year = { $year }년 { $month } { $day }일
words-month-of-year = { $year }년 { $month }
suggest-likely = 혹시 "{ $likely }"인가요?
suggest-none-yet = 아직 하나도 없습니다
suggest-some = { $choices } 등이 있습니다
suggest-all = 고를 수 있는 것: { $choices }

## Words: formats, tie-breaks and strengths

name-round-robin = 풀리그
name-gauntlet = 건틀릿
name-pyramid = 피라미드
name-swiss = 스위스
name-knockout = 토너먼트
name-round-robin-meaning = 모두가 서로 대국합니다.
name-gauntlet-meaning = 첫 번째 선수가 나머지 모두와 대국합니다.
name-pyramid-meaning = 모두가 서로 대국하며, 앞쪽 선수부터 대국을 마칩니다.
name-swiss-meaning = 라운드마다 승점이 비슷한 선수끼리 만납니다.
name-knockout-meaning = 매치에서 진 선수는 탈락합니다.
name-head-to-head = 승자승
name-most-wins = 다승
name-fewest-moves = 최소 수
name-points-as-second = 후공 승점
name-buchholz = 상대 승점 합
name-sonneborn-berger = 이긴 상대의 승점
name-head-to-head-meaning = 동점인 선수끼리의 대국에서 얻은 승점입니다.
name-most-wins-meaning = 더 많이 이긴 선수가 앞섭니다.
name-fewest-moves-meaning = 둔 수의 합이 더 적은 선수가 앞섭니다.
name-points-as-second-meaning = 상대가 먼저 둔 대국에서 얻은 승점입니다.
name-buchholz-meaning = 모든 상대의 승점 합으로, 부흐홀츠라고도 합니다.
name-sonneborn-berger-meaning = 이긴 상대의 승점 전부와 비긴 상대의 승점 절반입니다(조네보른-베르거).
name-place-withdrawn = 참가 철회
name-place-by-moves = { $tie_break } 기준: { $moves }
name-place-by = { $tie_break } 기준
name-beginner = 입문
name-easy = 쉬움
name-medium = 보통
name-full-strength = 최강
name-beginner-meaning = 상대가 실수를 많이 합니다. 처음 둘 때 좋습니다.
name-easy-meaning = 상대가 몇 수마다 한 번씩 실수합니다.
name-medium-meaning = 상대가 잘 두지만 가끔 실수합니다.
name-full-strength-meaning = 상대가 최선을 다해 둡니다.
name-way-tie-break = 연장 대국 끝에
name-way-draw = 동점, 대진 순서로
name-way-walkover = 상대 불참
name-way-bye = 부전승
name-way-upheld = 정정 전에 진출
name-final = 결승
name-semi-finals = 준결승
name-quarter-finals = 8강
name-round = { $round }라운드
sprt-fault-elo = SPRT에서는 elo0이 elo1보다 작고, 둘 다 ±1000 이내여야 합니다
sprt-fault-risks = SPRT에서는 alpha와 beta가 0보다 크고, 그 합이 1보다 작아야 합니다

## Words: the conditions of a league, in its report

conditions-minutes = { $count }분
conditions-seconds = { $count }초
conditions-played-on = 대국일: { $first }
conditions-played-from = 대국 기간: { $first }~{ $last }
conditions-imported-on = 가져온 날: { $day }
conditions-set-up-on = 만든 날: { $day }
conditions-game = 종목
conditions-rules = 규칙
conditions-format = 방식
conditions-points = 승점
conditions-time = 시간
conditions-openings = 오프닝
conditions-sandbox = 샌드박스
conditions-report = 보고서
conditions-written-by = Ringside { $version } 버전으로 작성했습니다.
conditions-usual-rules = 일반 규칙입니다.
conditions-setting = { $setting }: { $value }.
conditions-most-turns = 한 판은 최대 { $turns }턴입니다.
conditions-drawn-after = { $moves }수가 지나면 무승부입니다.
conditions-stopped-early = 선수들이 알리는 형세에 따라 대국이 일찍 끝날 수 있습니다.
conditions-endgame-tables = 엔드게임 테이블에 있는 국면은 테이블로 판정합니다.
conditions-ladder = 래더. 레이팅이 비슷한 선수끼리 선후공을 바꿔 두 판씩 둡니다.
conditions-ladder-ranking = 순위는 각 선수의 최신 버전 레이팅으로 정합니다.
conditions-gauntlet-seeds = 처음 { $count }명의 선수가 나머지 모두와 대국합니다.
conditions-until-clear = 누가 더 강한지 분명해질 때까지 최대 { $games }판을 둡니다.
conditions-games-a-pair = 맞붙는 두 선수는 { $games }판을 둡니다.
conditions-rounds = 모두 { $rounds }라운드입니다.
conditions-tie-break-games = 매치가 동점이면 최대 { $games }판을 더 둡니다.
conditions-worth = 이기면 { $win }점, 비기면 { $draw }점, 지면 { $loss }점입니다.
conditions-tie-breaks = 승점이 같으면 다음 순서로 가립니다: { $tie_breaks }.
conditions-no-clock = 시간 제한이 없습니다.
conditions-time-a-move = 한 수에 { $time }까지 쓸 수 있습니다.
conditions-time-for-moves = 양쪽에 { $moves }수마다 { $base }씩 주어집니다.
conditions-time-for-game = 양쪽에 대국 전체 시간으로 { $base }씩 주어집니다.
conditions-increment = 한 수마다 { $time }씩 추가됩니다.
conditions-longest-move = 어떤 수도 { $time } 넘게 쓸 수 없습니다.
conditions-depth = 엔진은 깊이 { $depth }까지 탐색합니다.
conditions-nodes = 엔진은 한 수에 노드 { $nodes }개를 탐색합니다.
conditions-ponder = 엔진은 상대 차례에도 생각할 수 있습니다.
conditions-own-limits = 다음 선수에게는 별도의 제한이 있습니다: { $names }.
conditions-usual-start = 모든 대국은 기본 시작 국면에서 시작합니다.
conditions-random-starts = 시작 국면은 무작위로 뽑습니다(시드 { $seed }).
conditions-one-opening = 모든 대국은 정해 둔 같은 오프닝에서 시작합니다.
conditions-openings-in-order = 오프닝 { $count }개의 목록을 차례대로 씁니다.
conditions-openings-by-chance = 오프닝 { $count }개의 목록에서 무작위로 뽑습니다(시드 { $seed }).
conditions-scripts-confined = JavaScript 봇은 파일에도 네트워크에도 접근할 수 없습니다.
conditions-engines-unconfined = 엔진은 샌드박스 없이 실행됩니다.
protection-network = 네트워크 금지
protection-processes = 새 프로세스 금지
protection-contact = 다른 프로세스 접근 금지
protection-files = 자기 파일만 허용
protection-memory = 메모리 제한
protection-whole = 샌드박스가 적용하는 제한: { $restrictions }.
protection-unenforced = 시스템이 지원하지 않아 적용되지 않는 제한: { $restrictions }.
protection-switched-off = 샌드박스를 끈 선수: { $players }.

## Words: the tags of an imported game

tag-title = 제목
tag-event = 대회
tag-date = 날짜
tag-place = 장소
tag-round = 라운드
tag-annotator = 해설자
tag-author = 작성자
tag-source = 출처
tag-note = 비고
tag-ending = 종료 사유
tag-opening = 오프닝
tag-variation = 변화
tag-time-control = 제한 시간
tag-event-date = 대회 날짜
tag-white-rating = 백 레이팅
tag-black-rating = 흑 레이팅
tag-red-rating = 홍 레이팅
tag-white-team = 백 소속
tag-black-team = 흑 소속
tag-red-team = 홍 소속

## Words: people's games, and what a correction does to the pairings

pairing-round-stands = { $first }라운드는 이미 둔 대국이 있어 대진을 유지합니다.
pairing-rounds-stand = { $first }~{ $last }라운드는 이미 둔 대국이 있어 대진을 유지합니다.
pairing-same = { $round }라운드의 대진은 그대로입니다.
pairing-redrawn = { $round }라운드는 아무도 두지 않아 대진을 새로 짰습니다. 선수들에게 알리세요.
pairing-undrawn = { $round }라운드 대진은 결과가 모두 들어오면 다시 짭니다.
pairing-wins-tie = 이제 { $player } 선수가 이 매치의 승자이며, 대진표도 그에 맞게 바뀝니다.
pairing-tie-open = 이 매치는 다시 미정이며, 승부가 날 때까지 아무도 진출하지 않습니다.
pairing-bracket-stands = 대진을 유지합니다: 다음 매치가 이미 시작되어 { $player } 선수가 대진표에 남습니다. 이 대국에 대한 심판 판정으로만 바꿀 수 있습니다.
pairing-awaited = 결과 { $count }건 대기 중
pairing-bye = { $name } 선수는 부전승으로 이번 라운드에 대국이 없습니다.
pairing-byes = 부전승으로 이번 라운드에 대국이 없는 선수: { $names }.
pairing-begin-with-moves = 다음 수순으로 시작하세요: { $moves }
pairing-begin-from-position = 다음 국면에서 시작하세요: { $position }
pairing-begin-from-both = { $position } 국면에서 다음 수순으로 시작하세요: { $moves }

## Words: seasons

season-words-tie-rule = 승격이나 강등이 걸린 동점은 플레이오프로 가립니다. 그래도 같으면 상위 부 소속, 시즌 시작 때의 레이팅, 추첨 순으로 정합니다.
season-words-division = { $number }부
season-words-goes-up = 승격
season-words-goes-down = 강등
season-words-came-up = 승격해 옴
season-words-came-down = 강등돼 옴
season-words-won-division = 소속 부에서 우승했습니다.
season-words-promoted = { $place }위를 했고, 상위 { $direct }명이 승격합니다.
season-words-qualifier-place = { $division } 승강전에서 { $players }명 중 { $place }위를 했습니다.
season-words-came-last = 최하위를 했습니다.
season-words-place = { $players }명 중 { $place }위를 했습니다.
season-words-vacancy = 상위 부의 빈자리를 채웁니다.
season-words-stability-test = { $player } 안정성 시험
season-words-entry-test = { $player }의 { $division } 진입 시험
season-words-qualifier = { $division } 승강전
season-words-play-off = { $after } 플레이오프
season-words-later-play-off = { $after } 플레이오프 { $number }
season-words-barred = { $player }의 이 버전은 참가할 수 없습니다: { $games }판 중 { $crashes }판을 비정상 종료로, { $time_losses }판을 시간 초과로 졌습니다.
season-words-stable = { $player } 선수가 안정성 시험을 통과했습니다.
season-words-stays = { $player } 선수가 { $division }에 남습니다.
season-words-enters = { $player } 선수가 { $division }에 들어갑니다.
season-words-left = { $player } 선수가 떠났습니다.
season-words-by-division = 상위 부 소속
season-words-by-rating = 레이팅
season-words-by-lot = 추첨
season-words-order = { $others }, 그다음 { $last }
season-words-tie-by-games = { $play_off }: { $order }. 대국 결과로 정했습니다.
season-words-tie-by-deciders = { $play_off }: { $order }. 동점이어서 { $deciders } 기준으로 정했습니다.

## Words: a club night, its ladder and its prizes

night-words-long-welcome = 환영 인사는 최대 { $longest_welcome }자입니다
night-words-many-prizes = 상품은 대회마다 최대 { $most_prizes }개입니다
night-words-long-prize = 상품 이름은 최대 { $longest_prize }자입니다
night-words-code-length = 코드는 영문자와 숫자 { $least }~{ $most }자입니다
night-words-no-deadline = "{ $text }" 표기는 마감 시각이 아닙니다. "2026-03-14 20:30"처럼, 오늘이면 "20:30"처럼 쓰세요
night-words-day-or-month = "{ $text }" 표기는 일과 월 중 어느 것이 먼저인지 알 수 없습니다. "2026-03-14 20:30"처럼 쓰세요
night-words-after-bracket = 토너먼트 대진이 정해진 뒤에 들어왔습니다.
night-words-after-last-round = 마지막 라운드 대진이 정해진 뒤에 들어왔습니다.
night-words-withdrawn = 리그 참가가 철회되었습니다.
night-words-refused = 리그에 넣을 수 없었습니다: { $why }.
ladder-words-first-prize = 1등상
ladder-words-second-prize = 2등상
ladder-words-third-prize = 3등상
ladder-words-no-ready-upload = 출품작이 준비되고 승인되면 도전할 수 있습니다
ladder-words-no-such-opponent = 봇이 준비된 사람 중에 "{ $name }" 선수는 없습니다. { $advice }
ladder-words-own-entry = 자신의 출품작입니다. 다른 상대를 고르세요
ladder-words-person = { $name } 선수는 사람입니다. 봇에게만 도전할 수 있습니다
ladder-words-challenge-waits = 지난 도전이 아직 끝나지 않았습니다. 결과를 기다리세요
ladder-words-try-in-a-minute = 한 시간에 가능한 도전 { $challenges_an_hour }번을 모두 썼습니다. 1분 뒤에 다시 해 보세요
ladder-words-try-in-minutes = 한 시간에 가능한 도전 { $challenges_an_hour }번을 모두 썼습니다. { $minutes }분 뒤에 다시 해 보세요
ladder-words-upload-waits = 제출물 하나가 아직 검사를 기다립니다. 검사가 끝나면 결승을 시작하세요
ladder-words-uploads-wait = 제출물 { $count }개가 아직 검사를 기다립니다. 검사가 끝나면 결승을 시작하세요
ladder-words-too-few-players = 결승에는 준비된 선수가 { $needed }명 필요한데 이 대회에는 { $ready }명 있습니다
ladder-words-nothing-to-report = 이 대회에는 아직 대국이 없어 보고할 것이 없습니다
ladder-words-league-name = { $night } 래더
ladder-words-shared-with = { $prizes } (동점, { $other } 선수와 공동 수상)
ladder-words-shared-among = { $prizes } (동점, { $count }명 공동 수상)
ladder-words-rating-note = 평균 레이팅은 0입니다. 실제 레이팅은 20번 중 19번 오차 범위 안에 있습니다. { $provisional_games }판 미만으로 낸 레이팅은 잠정치입니다.

## Words: what became of an entry or an upload

vetting-empty = 비어 있습니다
vetting-archive = 압축 파일입니다. 폴더에 푸세요
vetting-windows-program = Windows 프로그램입니다. 소스를 요청하세요
vetting-unknown-language = Ringside가 아는 언어가 아닙니다. 폴더에 넣고 command.txt에 실행 명령을 쓰세요
vetting-many-starts = 시작 파일이 될 수 있는 것이 여럿입니다({ $files }). 하나의 이름을 main으로 하거나 command.txt에 실행 명령을 쓰세요
vetting-no-main-class = main 메서드가 있는 클래스가 없습니다
vetting-not-installed = { $program } 프로그램이 필요한데 설치되어 있지 않습니다
vetting-does-not-compile = 컴파일되지 않습니다: { $output }
vetting-static-data = 전역 변수와 정적 변수가 2 GB를 넘는데 메모리는 { $megabytes } MB뿐입니다
vetting-compiler-too-slow = { $compiler } 컴파일러가 { $seconds }초 안에 끝나지 않았습니다
vetting-in-place = { $place }: { $message }
vetting-own-command = 제출물에서는 command.txt나 #! 뒤에 자체 명령을 지정할 수 없습니다. 소스 파일을 보통의 확장자로 제출하세요.
vetting-upload-archive = 안에 다른 압축 파일만 있습니다. 그 파일을 제출하세요.
vetting-upload-windows-program = Windows 프로그램입니다. 소스를 제출하세요.
vetting-upload-unknown-language = Ringside가 아는 언어로 된 프로그램이 없습니다: JavaScript, TypeScript, Python, C, C++, Java, Rust, Perl, Ruby, Lua, PHP.
vetting-upload-many-starts = 시작 파일이 될 수 있는 것이 여럿입니다({ $files }). 맞는 파일의 이름을 main으로 하세요.
vetting-upload-not-installed = { $program } 프로그램이 필요한데 주최자의 컴퓨터에 없습니다. JavaScript는 언제나 됩니다.
vetting-upload-compiler-says = 컴파일되지 않습니다: { $line }
vetting-upload-does-not-compile = 컴파일되지 않습니다.
vetting-source-too-large = 봇의 소스 파일 하나는 최대 { $megabytes } MB입니다.
vetting-needs-approval = 이 컴퓨터에는 JavaScript와 TypeScript 봇용 샌드박스만 있어 주최자의 승인을 기다립니다.
vetting-ready = 대국할 준비가 되었습니다.
vetting-ready-with-warning = 대국할 준비가 되었지만 경고가 있습니다.
vetting-broken = 대국할 수 없습니다.
vetting-same-code = { $one }, { $other }의 코드는 이름, 주석, 서식을 빼면 같습니다.
vetting-shared-code = { $one }, { $other }의 자체 코드 중 { $percent }%가 같습니다.

## Words: places in a bot's files, and why they do not build

source-line = { $line }번째 줄
source-file-and-line = { $file } { $line }번째 줄
source-with-place = { $place }: { $message }
source-frame-at = { $place }에서
source-frame-in = { $function } 안({ $place })
source-missing-file = "{ $path }"에 해당하는 파일이 없습니다
source-outside = "{ $path }" 경로는 출품작 밖에 있습니다. 봇의 파일을 모두 한 폴더에 넣으세요
source-package = "{ $path }" 경로는 패키지이며, 패키지 `import`는 금지되어 있습니다. 봇은 "./aim.js" 같은 자기 파일만 가져올 수 있습니다
source-missing-export = { $file } 파일은 `{ $name }` 이름을 내보내지 않습니다
source-ambiguous-export = { $file } 파일이 `{ $name }` 이름을 두 파일에서 받습니다. 원하는 파일에서 직접 가져오세요
source-assigns-to-import = `{ $name }` 값은 가져온 것이라 원래 파일에서만 바꿀 수 있습니다
source-cycle = 파일들이 서로를 가져오기 때문에 { $file } 파일이 실행되기 전에 `{ $name }` 값이 쓰입니다. 함수 안에서 쓰거나 별도 파일로 옮기세요
source-too-large = 봇의 소스는 최대 파일 { $most_files }개, { $megabytes } MB입니다
source-no-files = 봇에는 파일이 하나 이상 있어야 합니다
source-not-built = 빌드하지 못했습니다: { $why }

## Words: marks that a bot cannot draw

wrong-mark-unknown = { $word } 표시는 없습니다. 있는 표시: { $marks }
wrong-mark-incomplete = 빠진 것이 있습니다. { $form } 형식으로 쓰세요
wrong-mark-left-over = "{ $word }" 단어는 필요 없습니다. { $form } 형식으로 쓰세요
wrong-mark-no-number = "{ $word }" 값은 표시에 쓸 수 있는 숫자가 아닙니다
wrong-mark-no-square = 이 판에는 "{ $word }" 칸이 없습니다
wrong-mark-no-colour = "{ $word }" 값은 색이 아닙니다. #rrggbb 형식이나 다음 중 하나를 쓰세요: { $colours }
wrong-mark-too-far = { $word } 값은 판에서 너무 멉니다
wrong-mark-no-radius = { $word } 값은 원의 반지름이 될 수 없습니다
wrong-mark-too-many = 표시는 한 턴에 최대 { $most_marks }개입니다

## Words: test positions

graded-right = 정답
graded-worse = 퇴보
graded-wrong = 오답
graded-stones = 돌 { $amount }개
graded-goal-any = 규칙에 맞는 아무 수
graded-goal-same = { $action } 샷과 같은 결과
graded-goal-best = 최선과 같은 수준
graded-goal-near-best = 최선과의 차이 { $amount } 이내
graded-judge-removed = 분석기가 봇 목록에서 제거되었습니다. 다시 채점하면 내장 분석기를 씁니다.
graded-judge-no-score = { $judge } 분석기는 형세를 알려 주지 않습니다. 다시 채점하면 내장 탐색이 그 수를 평가합니다.
graded-judge-no-move = 분석기가 수를 두지 않았습니다. { $why }
graded-illegal = 수를 평가할 수 없습니다: { $why }.
graded-played = v{ $version }의 수는 { $action }입니다.
graded-no-move = v{ $version } 버전은 수를 두지 않았습니다. { $why }
graded-not-yet = 아직 평가하지 않았습니다.
graded-as-good = 최선의 수만큼 좋습니다.
graded-decisive = 승리를 놓치거나 패배로 이어지는 수입니다.
graded-worse-by = 최선보다 { $amount }만큼 나쁩니다.
graded-expected = 기대한 수: { $action }.
graded-earlier-right = v{ $earlier } 버전은 맞혔습니다.

## Words: a version's rating. Where $names_old is false, the reader knows which version came before

gain-between = { $elo } ({ $low }~{ $high })
gain-at-least = { $low } 이상
gain-at-most = { $high } 이하
gain-far-stronger = { $names_old ->
        [true] { $new } 쪽이 { $old }보다 강합니다: 거의 확실히 { $low } 이상입니다
       *[false] { $new } 쪽이 더 강합니다: 거의 확실히 { $low } 이상입니다
    }
gain-stronger = { $names_old ->
        [true] { $new } 쪽이 { $old }보다 강합니다: 약 { $about }이며, 거의 확실히 0보다 높습니다
       *[false] { $new } 쪽이 더 강합니다: 약 { $about }이며, 거의 확실히 0보다 높습니다
    }
gain-far-weaker = { $names_old ->
        [true] { $new } 쪽이 { $old }보다 약합니다: 거의 확실히 { $high } 이하입니다
       *[false] { $new } 쪽이 더 약합니다: 거의 확실히 { $high } 이하입니다
    }
gain-weaker = { $names_old ->
        [true] { $new } 쪽이 { $old }보다 약합니다: 약 { $about }이며, 거의 확실히 0보다 낮습니다
       *[false] { $new } 쪽이 더 약합니다: 약 { $about }이며, 거의 확실히 0보다 낮습니다
    }
gain-too-close = { $names_old ->
        [true] { $new }, { $old } 사이의 우열을 가리기 어렵습니다: 약 { $about }이지만 { $low }일 수도, { $high }일 수도 있습니다
       *[false] { $new } 버전과 이전 버전의 우열을 가리기 어렵습니다: 약 { $about }이지만 { $low }일 수도, { $high }일 수도 있습니다
    }
gain-one-sided = { $names_old ->
        [true] { $new }, { $old } 사이의 우열을 가리기 어렵습니다: 대국이 너무 일방적입니다
       *[false] { $new } 버전과 이전 버전의 우열을 가리기 어렵습니다: 대국이 너무 일방적입니다
    }
gain-same = { $names_old ->
        [true] { $new }, { $old }의 성적이 모든 시드에서 같았습니다
       *[false] { $new } 버전과 이전 버전의 성적이 모든 시드에서 같았습니다
    }

## Words: parameters, and what came of tuning them

tuned-range = { $min }~{ $max }
tuned-range-in-steps = { $min }~{ $max }, { $step } 간격
tuned-note = v{ $base }에서 튜닝: { $score }. 값: { $values }
tuned-slider-note = v{ $base }에서 값만 바꿈, 시험하지 않음: { $values }
tuned-no-effect = 이 매개변수는 결과를 바꾸지 않았습니다: 값과 상관없이 모든 대국 쌍이 동점이었습니다. 봇이 매개변수를 읽고 있나요? 버전은 저장하지 않았습니다.
tuned-unchanged = 튜닝 결과가 v{ $base }의 값으로 돌아왔습니다. 버전은 저장하지 않았습니다.
tuned-not-stronger = 튜닝한 값이 v{ $base }보다 뚜렷이 강하지 않습니다: { $score }. 버전은 저장하지 않았습니다.
tuned-undecided = 시험으로는 튜닝한 값과 v{ $base }의 우열을 가리지 못했습니다: { $score }. 버전은 저장하지 않았습니다.
tuned-outdated = 튜닝한 값이 v{ $base }보다 강합니다: { $score }. 하지만 그사이 봇이 바뀌어 버전은 저장하지 않았습니다.
tuned-saved = 튜닝한 값이 v{ $base }보다 강합니다: { $score }. v{ $version } 버전으로 저장했습니다.
tuned-forfeit-warning = { $values } 값에서 봇이 자기 잘못으로 한 판을 졌습니다. { $detail }
tuned-forfeits = 튜닝 대국 { $games }판 중 { $count }판이 몰수패로 끝났습니다.
tuned-score = 새 대국에서 { $wins }승 { $draws }무 { $losses }패
tuned-score-level = 거의 대등, 새 대국에서 { $wins }승 { $draws }무 { $losses }패
tuned-score-elo = 약 { $elo } Elo, 새 대국에서 { $wins }승 { $draws }무 { $losses }패
tuned-too-large = 숫자는 소수점 앞이 최대 15자리입니다
tuned-empty-range = min은 max보다 작아야 합니다
tuned-bad-step = step은 0보다 크고 min과 max 사이에 들어가야 합니다
tuned-outside-range = value가 min과 max의 범위를 벗어납니다
tuned-between-steps = value는 min에 step의 정수배를 더한 값이어야 합니다
tuned-not-plain = parameters는 다음처럼 직접 써야 합니다: { $declaration }
tuned-twice = `parameters`에 "{ $name }" 항목이 두 번 나옵니다
tuned-unknown-key = "{ $name }" 매개변수에는 `{ $key }` 키를 쓸 수 없습니다. { $advice }
tuned-missing-key = "{ $name }" 매개변수에 `{ $key }` 키가 없습니다
tuned-not-literal = "{ $name }" 매개변수의 `{ $key }` 값은 1.5 같은 단순한 숫자여야 합니다
tuned-wrong-range = "{ $name }" 매개변수가 잘못되었습니다: { $fault }
tuned-renamed = 값이 있는 파일이 직접 `parameters`라는 이름으로 내보내야 합니다
tuned-none-declared = 선언한 매개변수가 없으므로 "{ $name }" 매개변수도 없습니다
tuned-unknown = "{ $name }" 매개변수가 없습니다. { $advice }
tuned-not-a-number = { $name }에는 숫자가 필요한데 "{ $text }" 값은 숫자가 아닙니다
tuned-unfit = { $name }의 범위({ $range })에 { $value } 값은 맞지 않습니다
tuned-cancelled = 취소되었습니다

## The window: the bar at the top

tab-home = 홈
tab-bots = 봇
tab-arena = 아레나
tab-rankings = 순위
tab-workbench = 작업대
tab-live = 중계
tab-night = 클럽 대회
tab-collections = 기보집
header-light-theme = 밝은 테마
header-dark-theme = 어두운 테마
header-room-open = 대회장 열림
header-room-visitors = { $address }, 방문자 { NUMBER($count) }명
header-games-so-far = 지금까지 { NUMBER($count) }판
header-games-of = { NUMBER($planned) }판 중 { NUMBER($played) }판
header-language = 언어
header-language-of-system = 시스템 설정 따르기
header-translations-note = 번역은 언어 모델이 작성했습니다. 고치는 방법은 설명서에 있습니다.

## The window: help

help-menu = 도움말
help-open-manual = 설명서 열기
help-manual-hint = 브라우저에서 열리며 인터넷이 없어도 됩니다.
help-manual-not-written = { $path } 폴더에 설명서를 저장할 수 없습니다: { $error }
help-manual-not-opened = 설명서를 열 브라우저가 없습니다. 위치: { $path }
help-log-hint = 로그에는 오류가 적힙니다. 문제를 알릴 때 함께 보내세요.
help-copy-path = 경로 복사
help-keys-arena = 아레나에서
help-keys-workbench = 작업대에서
help-keys-editor = 편집기에서
help-open-log = 로그 열기
help-log-not-written = { $path } 로그를 기록할 수 없습니다.
help-log-not-opened = 로그를 열 프로그램이 없습니다. 위치: { $path }

## The window: notices

notice-league-stopped = 리그가 멈췄습니다: { $why }
notice-own-fault = Ringside의 오류 때문이며 아무도 불이익을 받지 않습니다. "재개"를 누르면 나머지 대국을 진행합니다.
notice-game-not-shown = { $game }번 대국을 보여 줄 수 없습니다: { $error }
notice-guide-copied = 안내서를 클립보드에 복사했습니다. 언어 모델에 주고, 그 답을 여기에 붙여 넣으세요.
notice-drafts-unreadable = 저장하지 않은 봇을 읽을 수 없습니다: { $error }
notice-season-begun = 이번 시즌은 이미 시작했으므로 다음 시즌부터 적용됩니다.
notice-season-tests = 필요한 시험은 시즌을 진행하면 치러집니다.
notice-file-not-written = { $path } 파일을 저장하지 못했습니다: { $error }
notice-stop-importing = 가져오기 중지
notice-stop-importing-hint = 이미 가져온 대국은 남습니다
notice-dismiss = 닫기
notice-store-lost = 저장소와 연결이 끊어졌습니다. Ringside를 다시 시작하세요
notice-store-away = { $error }. 되돌려 놓기 전에는 아무것도 저장할 수 없습니다.
file-kind-leagues-and-games = 리그와 기보
file-kind-bots = 봇

## The window: when it cannot start

trouble-heading = Ringside가 데이터를 열 수 없습니다
trouble-cause = { $error }.
trouble-repair = 저장소 복구
trouble-try-again = 다시 시도
trouble-working = 작업 중입니다
trouble-working-hint = 저장소가 크면 몇 분 걸립니다.
launch-without-window = 모든 명령은 창 없이도 동작합니다. `ringside demo`를 실행하거나 `ringside --help`를 보세요.
launch-no-display = 디스플레이가 없어 창을 열 수 없습니다. 데스크톱에서 시작하거나 `ssh -X`로 접속하세요.
launch-failed = 창에 오류가 생겼습니다: { $error }. 저장된 대국은 그대로 있습니다.
launch-display-unreachable = 디스플레이에 연결할 수 없어 창을 열 수 없습니다({ $error }). DISPLAY 값과 libx11-xcb1, libxcursor1, libxi6 설치 여부를 확인하세요.
launch-no-opengl-windows = OpenGL 2를 쓸 수 없어 창을 열 수 없습니다({ $error }). 그래픽 드라이버를 업데이트하거나, Mesa의 opengl32.dll을 ringside.exe 옆에 두어 소프트웨어로 그리게 하세요.
launch-no-opengl = OpenGL 2를 쓸 수 없어 창을 열 수 없습니다({ $error }). 소프트웨어로 그리려면 Mesa를 설치하세요. Debian과 Ubuntu에서는 libgl1, libegl1, libgl1-mesa-dri입니다.
launch-library-missing = 라이브러리가 없거나 오류를 일으켜 창을 열 수 없습니다. Debian과 Ubuntu에서는 libxkbcommon-x11-0, libgl1, libgl1-mesa-dri를 설치하세요.
launch-in-software = 그래픽 카드를 쓸 수 없어 창을 소프트웨어로 그립니다.

## The window: times and dates

span-milliseconds = { NUMBER($count) }ms
span-exact-seconds = { NUMBER($count) }초
span-seconds = { $count }초
span-minutes = { $count }분
span-hours = { NUMBER($count) }시간
span-days = { NUMBER($count) }일
span-left = { $span } 남음
date-and-time = { $year }년 { $month } { $day }일 { $time }
date-month = { $number ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    }

## Home: the ways to start

home-heading = 봇끼리 겨루게 하세요
home-your-game = 내 종목
home-demo = 데모 리그 시작
home-demo-note = 기본 봇의 대국 보기
home-new-league = 새 리그…
home-new-league-note = 선수와 시간 고르기
home-quick-match-button = 빠른 대국…
home-quick-match-note = 봇 둘이서 한 판
home-play-yourself-button = 직접 두기…
home-play-yourself-note = 봇이나 친구를 상대로
home-own-bot = 내 봇 가져오기
home-own-bot-note = 작성, 붙여넣기, 끌어 놓기
home-open-file = 파일 열기…
home-open-file-note = 리그 또는 기보 파일

## Home: the lists

home-leagues = 리그
home-practice = 연습
home-no-leagues = 아직 리그가 없습니다
home-no-leagues-advice = 데모부터 시작해 보세요. 리그마다 선두 선수와 함께 여기에 표시되고, 모든 대국이 보관됩니다.
home-seasons = 시즌
home-league-table = 순위표
home-league-watch = 관전
home-collections = 기보집
home-all-collections = 모든 기보집

## Home: fields of several forms

home-field-game = 종목
home-field-rules = 규칙
home-field-number-for = 숫자 입력: { $label }
home-unit-ms = {" "}ms
home-heavy-same-for-one = { $name }도 마찬가지입니다.
home-heavy-same-for-more = 다른 봇 { $count }개도 마찬가지입니다.
home-heavy-allow = { $time } 허용

## Home: the thinking time

home-time = 생각 시간
home-time-kind = 시간 제한 방식
home-time-per-move = 한 수마다
home-time-per-game = 대국 전체
home-time-unlimited = 제한 없음
home-time-control = 제한 시간
home-time-syntax = {"["}수/]초[+추가 시간] 또는 inf
home-time-write-syntax = {"["}수/]초[+추가 시간] 형식이나 inf로 입력하세요.
home-time-own-syntax = {"["}수/]초[+추가 시간], inf 또는 500 ms 같은 한 수당 시간
home-time-seconds = { NUMBER($count) }초
home-time-minutes = { NUMBER($count) }분
home-time-each-move = 한 수에 { $time }까지 쓸 수 있습니다.
home-time-needs-limit = 이 경우 엔진의 깊이나 노드 수를 제한해야 합니다.
home-time-whole-game = 대국 전체에 각자 { $base }씩 주어집니다.
home-time-with-increment = 각자 { $base }씩 주어지고, 한 수마다 { $increment }씩 추가됩니다.
home-time-periods = 각자 { $moves }수마다 { $base }씩 주어집니다.
home-time-periods-with-increment = 각자 { $moves }수마다 { $base }씩 주어지고, 한 수마다 { $increment }씩 추가됩니다.

## Home: a quick match

home-quick-match = 빠른 대국
home-quick-plays-as = { $side } 선수
home-quick-start = 한 판 두기

## Home: playing yourself

home-play-yourself = 직접 두기
home-play-your-name = 내 이름
home-play-your-name-label = 대국에서 쓸 내 이름
home-play-their-name = 상대 이름
home-play-their-name-label = 대국에서 쓸 상대 이름
home-play-your-rules = 규칙
home-play-your-side = 내 진영
home-play-against = 상대
home-play-against-bot = 봇 또는 엔진
home-play-against-search = 내장 탐색
home-play-against-person = 다른 사람
home-play-strength = 기력
home-play-your-opponent = 상대 선수
home-play-move-time = 상대의 한 수 시간
home-play-name-missing = 상대의 이름을 입력하세요.
home-play-names-alike = 두 이름은 서로 달라야 합니다.
home-play-name-refused = { $error }.
home-play-start = 대국 시작
home-clock = 시간
home-clock-none = 시간 제한 없음
home-clock-with-increment = { $minutes }분 + 한 수에 { $seconds }초
home-clock-own = 직접 설정
home-clock-minutes-each = 각자 시간(분)
home-clock-increment = 추가 시간(초)

## The league form

home-form-usual-name = 내 리그
home-form-game = 1. 종목
home-form-players = 2. 선수
home-form-time = 3. 시간
home-form-preset = 프리셋
home-form-no-preset = 프리셋 없음
home-form-preset-note = 프리셋은 알려진 대회의 규칙을 채워 줍니다.
home-form-add-player = 선수 추가
home-form-add-player-hint = 이 양식은 홈에 그대로 남아 있습니다
home-form-bot-missing = 빠진 봇이 있나요?
home-form-games-per-pair = 상대별 대국 수
home-form-games-even = 선후공 절반씩
home-form-games-odd = 짝수가 더 공평합니다
home-form-too-few-players = 선수를 둘 이상 고르세요
home-form-division-too-small = 부마다 선수가 둘 이상 필요합니다
home-form-start = 리그 시작
home-form-name = 이름
home-form-league-name = 리그 이름
home-form-size = 선수 { $players }명, { NUMBER($games) }판

## The league form: the players

home-pick-none = 모두 해제
home-pick-all = 모두 선택
home-pick-search = 검색
home-pick-older-versions = 이전 버전
home-pick-older = 이전
home-pick-house = 기본
home-pick-engine = 엔진
home-pick-person = 사람
home-pick-not-ready = 준비 안 됨
home-pick-plays-all = 모두 상대
home-pick-own-time = 개별 시간
home-pick-own-time-label = { $number }번 선수의 개별 시간

## The league form: how long it will take

home-length-question = 얼마나 걸릴까요?
home-length-pick-players = 선수를 고르면 예상 시간이 나옵니다.
home-length-about = 약 { $time }
home-length-about-reason = 이 선수들의 지난 대국으로 추정했습니다.
home-length-at-most = 최대 { $time }
home-length-at-most-reason = 새 선수가 보통 길이의 대국에서 시간을 다 쓸 때의 값입니다. 대부분의 봇은 훨씬 덜 씁니다.
home-length-unknown = 예상할 수 없음
home-length-unknown-reason = 시간 제한도 지난 대국도 없는 선수가 있습니다.
home-length-refused = 이대로는 시작할 수 없습니다
home-length-people = 사람이 두는 속도에 달렸습니다
home-length-people-same-time = 이 컴퓨터에서 두는 사람에게도 같은 시간이 주어집니다.
home-length-people-more-time = 이 컴퓨터에서는 15분에 한 수마다 10초가 추가됩니다. 이름 옆의 "개별 시간"에서 바꿀 수 있습니다.

## The league form: more settings

home-more = 추가 설정
home-more-pairing = 대진 방식
home-more-scoring = 승점과 타이브레이크
home-more-beginning = 대국 시작 방식
home-more-ending = 대국 조기 종료
home-more-engine-limits = 엔진 제한
home-more-permissions = 봇의 권한
home-more-machine = 시간, 코어, 난수
home-more-simulate = 스크립트의 arena.simulate 호출 허용
home-more-format = 방식
home-more-divisions = 부를 나누어 시즌제로 진행
home-more-rounds = 라운드 수 지정
home-more-seeded = 시드 배정 선수
home-more-seeded-note = 먼저 고른 순서로 이 인원만큼은 되도록 늦게 맞붙습니다.
home-more-move-limit = 한 수 시간 제한
home-more-concurrency = 동시 대국 수 지정
home-more-margin = 여유 시간
home-more-margin-note = 엔진이 늦어도 되는 시간
home-more-seed = 시드
home-more-seed-note = 시드가 같으면 대국도 같음
home-more-points = 승점
home-more-points-win = 점 (승)
home-more-points-draw = 점 (무)
home-more-points-loss = 점 (패)
home-more-tie-break = 타이브레이크 { $number }
home-more-no-tie-break = 없음
home-more-ponder = 상대 시간에도 생각하기
home-more-memory = 메모리 제한
home-more-depth = 깊이 제한
home-more-nodes = 탐색량 제한
home-unit-nodes = {" "}노드
home-unit-pawns = {" "}폰
home-unit-moves = 수
home-more-lead-wins = 크게 앞서면 승리
home-more-least-lead = 최소 우세
home-more-lead-note = 두 엔진 모두 세 수 동안 우세를 인정해야 합니다.
home-more-level-draws = 팽팽하면 무승부
home-more-most-lead = 최대 우세
home-more-level-note = 40수 이후 양쪽 형세가 여덟 수 동안 0에 가까울 때입니다.
home-more-long-draws = 길어지면 무승부
home-more-sprt = 우열이 분명해지면 중지
home-more-sprt-bounds = 첫 선수의 우세가 둘 중 어느 쪽인지 판정
home-more-sandbox-programs = 프로그램을 샌드박스에서 실행
home-more-sandbox-engines = 엔진도 샌드박스에서 실행
home-more-sandbox-off = 프로그램이 이 컴퓨터에서 사용자와 똑같은 권한을 갖습니다.
home-openings = 오프닝
home-openings-file = 파일…
home-openings-shuffle = 오프닝 { NUMBER($count) }개 섞기
home-openings-varied = 다양하게
home-openings-usual-start = 기본 시작 국면만
home-openings-balanced = 균형형
home-openings-ballots = 추첨식
home-openings-cross-board = 대면용
home-openings-all-ballots = 추첨 전체
home-openings-three-stones = 돌 세 개

## My games

casual-my-games = 내 대국
casual-new-game = 새 대국…
casual-back-home = 홈으로
casual-no-games = 아직 대국이 없습니다
casual-no-games-advice = 봇이나 친구와 두어 보세요. 도중에 그만두어도 대국은 내 이름으로 여기에 보관됩니다.
casual-unfinished = 미완료
casual-finished = 끝난 대국
casual-won = { $winner } 승리: { $reason }
casual-drawn = 무승부: { $reason }
casual-turns = { NUMBER($count) }턴
casual-replay = 다시 보기
casual-replay-hint = 다시 보고 복기합니다
casual-all-games = 모든 대국
casual-wins = { $count }승
casual-draws = { $count }무
casual-losses = { $count }패
casual-why-lose = 왜 질까?
casual-players = { $first } 대 { $second }
casual-continue = 이어 두기
casual-kind = 친선 대국
casual-league-game = 리그 { $number }번 대국
casual-discard = 버리기…
casual-discard-question = { $players } 대국을 버릴까요? 되돌릴 수 없습니다.
casual-discard-verb = 대국 버리기
casual-all-kept = 여기서 둔 대국은 모두 보관됩니다
casual-one-unfinished = 끝나지 않은 { $game } 대국이 있습니다
casual-several-unfinished = 끝나지 않은 대국이 { $count }판 있습니다

## Bots: the list

bots-new = 새 봇
bots-add = 추가…
bots-name-of-new = 내 봇
bots-name-of-pasted = 붙여 넣은 봇
bots-name-of-copy = 내 { $name }
bots-search = 검색
bots-none-found = 그런 이름의 봇이 없습니다.
bots-note-fault = 결함 있음
bots-note-house = 기본
bots-note-not-saved = 저장 안 됨
bots-paste = 봇 붙여넣기
bots-add-files = 파일 추가…
bots-add-engine = 엔진 추가…
bots-add-entries = 출품작 폴더 추가…
bots-other-language = 다른 언어로 시작
bots-new-engine = 새 엔진
bots-guide-note = 언어 모델도 봇을 만들 수 있습니다. 안내서를 주고 답을 여기에 붙여 넣으세요.
bots-copy-guide = 봇 안내서 복사

## Bots: the editor

bots-runtime = 런타임
bots-make-copy = 내 사본 만들기
bots-discard = 버리기
bots-revert = 되돌리기
bots-restore = 이 버전 복원
bots-bot-name = 봇 이름
bots-name-taken = 봇 목록에 같은 이름의 봇이 있습니다. 다른 이름을 쓰거나 그 봇을 수정하세요.
bots-not-built = 저장 안 됨: { $cause }
bots-draft-not-kept = 저장하지 않은 봇을 다음 실행 때까지 보관할 수 없습니다: { $error }
bots-advice-heading = 새 봇
bots-advice-saving = 이름을 붙이고 저장하세요. 바로 검사합니다. 금지된 이름이 있는지 살핀 뒤 두 판을 두어 봅니다.
bots-advice-versions = 이후 저장할 때마다 새 버전이 되고, 대국마다 어느 버전이 두었는지 기록됩니다.

## Bots: checks and versions

bots-open-workbench = 작업대에서 열기
bots-open-workbench-hint = 코드와 판을 나란히 봅니다
bots-check = 검사
bots-check-now = 지금 검사
bots-checking = 시험 대국 중…
bots-unchecked = 이 버전은 검사하지 않았습니다.
bots-fault = 결함
bots-warning = 경고
bots-passed = 통과
bots-fault-on = 결함: { $place }
bots-warning-on = 경고: { $place }
bots-passed-on = 통과: { $place }
bots-versions = 버전
bots-no-games = 대국 없음
bots-record = { $wins }승 { $draws }무 { $losses }패
bots-compare = 새 버전이 더 강할까?
bots-compare-hint = 우열이 분명해질 때까지 v{ $newer } 대 v{ $older } 대국을 둡니다
bots-compare-save-first = 먼저 수정한 내용을 저장하세요. 저장된 버전만 둘 수 있습니다.
bots-see-games = 대국 보기
bots-its-name = 봇의 이름
bots-origin = 출처: { $path }
bots-remove = 제거…
bots-remove-question = 봇 목록에서 { $name } 봇과 모든 버전을 제거할까요? 이미 둔 대국은 남습니다.

## Bots: engines

bots-engine-advice-heading = 새 엔진
bots-engine-advice-choosing = 파일을 고르거나 여기에 끌어 놓거나 명령을 입력하세요. Ringside가 엔진을 실행해 프로토콜, 이름, 종목, 옵션을 알아냅니다.
bots-engine-advice-saving = 저장하면 엔진이 지원하는 모든 종목에 추가됩니다.
bots-engine-advice-trust = 엔진은 샌드박스 밖에서 실행됩니다. 믿을 수 있는 프로그램만 추가하세요.
bots-engine-name = 엔진 이름
bots-engine-name-taken = 봇 목록에 같은 이름의 선수가 있습니다. 다른 이름을 쓰세요.
bots-engine-choose-file = 파일 선택…
bots-engine-add-folder = 폴더째 추가…
bots-engine-command = 명령
bots-engine-command-label = 엔진 명령
bots-engine-command-hint = 예: wine engine.exe
bots-engine-folder = 폴더
bots-engine-folder-label = 엔진 폴더
bots-engine-folder-hint = 실행 위치 (비우면 엔진의 폴더)
bots-engine-protocol = 프로토콜
bots-engine-try = 시험
bots-engine-untried = 엔진을 시험하면 종목과 모든 옵션을 볼 수 있습니다.
bots-engine-trying = 엔진 시험 중…
bots-engine-plays = { $name } 엔진은 { $protocol } 프로토콜을 쓰며 { $games } 종목을 지원합니다.
bots-engine-plays-nothing = { $name } 엔진은 { $protocol } 프로토콜을 쓰지만 Ringside의 종목은 지원하지 않습니다.
bots-engine-quirks = 특이 사항
bots-engine-ranks = 가로줄
bots-engine-rank-numbers = 가로줄 번호
bots-engine-range = { $least }~{ $most }
bots-engine-horse-elephant = 마, 상
bots-engine-piece-letters = 기물 문자
bots-engine-letters-nb = N과 B
bots-engine-letters-he = H와 E
bots-engine-time-in = 시간 단위
bots-engine-time-unit = 시간 단위
bots-engine-seconds = 초
bots-engine-milliseconds = 밀리초
bots-engine-automatic = 자동
bots-engine-automatic-found = 자동: { $found }
bots-options = 옵션
bots-option-reset = 초기화
bots-option-reset-label = { $option } 초기화

## Bots: entries, and programs in any language

bots-entries-heading = { $folder }의 출품작
bots-entries-league = 리그 만들기…
bots-entries-check-again = 다시 검사
bots-entries-watch = 새 출품작과 바뀐 출품작 감시
bots-entries-checking = 컴파일 및 검사 중…
bots-entries-trouble = { $error }.
bots-entries-ready-count = { $total }개 중 { $ready }개가 준비되었습니다.
bots-entries-copies = 복제 의심
bots-entry-ready = 준비됨
bots-entry-warned = 준비됨 (경고 있음)
bots-entry-not-ready = 준비 안 됨
bots-entry-unknown-language = 알 수 없음
bots-starter-written = { $path } 파일을 만들었습니다. 평소 쓰는 편집기로 수정하세요.
bots-program-whole-game = 샌드박스에서 대국 내내 실행되며, 턴마다 JSON 한 줄로 답합니다.
bots-program-each-turn = 턴마다 샌드박스에서 새로 실행됩니다.
bots-program-own-editor = 소스는 평소 쓰는 편집기로 수정하세요.
bots-program-readable = 언어 환경 외에 읽을 수 있는 파일

## Bots that follow a file

following-menu = 파일
following-follows = { $file } 연동 중
following-does-not-follow = { $file } 연동 안 함
following-no-file = Ringside에만 보관됨
following-overtaken = 여기서 입력하는 동안 { $version }번 버전이 들어왔습니다. 저장하면 파일은 입력한 내용으로 덮어쓰고, 그 버전은 보관됩니다.
following-stop = 연동 중지
following-start = 파일과 연동
following-write-and-follow = 파일로 저장하고 연동…
following-bundle = Bot Brawl용으로 묶기…
following-save-types = TypeScript 타입 저장…
following-take-file = 파일 가져오기
following-write-version = { $version }번 버전을 파일에 쓰기
following-choose-in-workbench = 작업대에서 { $name } 봇을 열어 어떻게 할지 고르세요.
following-only-scripts = 스크립트만 파일로 쓸 수 있습니다
following-copy-kept = 덮어쓴 내용은 { $path } 파일에 보관했습니다.
following-not-bundled = { $name } 봇을 묶지 못했습니다: { $why }.
following-bundle-warning = 경고: { $warning }.
following-written = { $path } 파일을 저장했습니다.

## Files that are opened or dropped

files-league-runs-commands = "{ $name }" 리그는 다른 곳에서 가져온 것입니다. 진행하면 이 컴퓨터에서 다음 명령이 실행됩니다.
files-opening-runs-programs = { $name } 파일을 열면 이 컴퓨터에서 다음 프로그램을 컴파일하고 실행합니다.
files-playing-runs-commands = { $name } 파일의 리그를 진행하면 이 컴퓨터에서 다음 명령이 실행됩니다.
files-run-only-if-trusted = 보낸 사람을 믿을 수 있을 때만 실행하세요.
files-run = 실행
files-entries-left-out = 준비되지 않아 제외했습니다: { $names }. 폴더를 여기에 끌어 놓으면 이유를 볼 수 있습니다.
files-checking-entries = 출품작 컴파일 및 검사 중…
files-start-another-question = { $departure }. 이 파일로 새 리그를 시작할까요? 기존 리그는 남습니다.
files-start-another = 새로 시작
files-conflicts = 이 파일은 가지고 있는 "{ $name }" 리그와 내용이 다릅니다.
files-more-conflicts = { $count }건이 더 있습니다. 판정은 각 대국에서 볼 수 있습니다.
files-trying-programs = 프로그램 { NUMBER($count) }개 시험 중…
files-not-added = { $name } 파일을 추가하지 못했습니다
files-not-added-because = { $name } 봇을 추가하지 못했습니다: { $why }
files-other-game = { $name } 선수는 { $game } 종목을 지원하지 않습니다
files-folder-unreadable = { $path } 폴더를 읽을 수 없습니다
files-no-program = { $path } 폴더에 프로그램이 없습니다
files-engine-added = { $name } 엔진을 추가했습니다.
files-engine-known = { $name } 엔진은 이미 봇 목록에 있습니다.

## Arena: with no game on the board

arena-waiting-title = 선수들이 자리에 앉고 있습니다
arena-waiting-advice = 곧 첫 대국이 시작됩니다.
arena-empty-title = 판이 비어 있습니다
arena-empty-advice = 리그를 시작하거나 순위 탭에서 대국을 고르세요.
arena-play-demo = 데모 리그 시작
arena-paste-position-or-game = 국면이나 기보 붙여넣기
arena-cannot-show-game = { $game }번 대국을 표시할 수 없습니다: { $error }

## Arena: the keys, as Help lists them

arena-key-play = 재생 또는 멈춤
arena-key-step = 한 턴 뒤로 또는 앞으로
arena-key-variation = 다른 변화도
arena-key-ends = 처음 또는 끝
arena-key-mistakes = 다음 또는 이전 실수
arena-key-retry = 실수한 수 다시 두기
arena-key-analyse = 국면 분석
arena-key-explore = 이 국면에서 둔 수 탐색
arena-key-games = 이전 또는 다음 대국

## Arena: the list that the game came from

arena-games-against = { $player }의 대국 (상대: { $opponent })
arena-wins-against = { $player }의 승리 (상대: { $opponent })
arena-draws-against = { $player }의 무승부 (상대: { $opponent })
arena-losses-against = { $player }의 패배 (상대: { $opponent })
arena-games-of = { $player }의 대국
arena-wins-of = { $player }의 승리
arena-draws-of = { $player }의 무승부
arena-losses-of = { $player }의 패배
arena-searched-all = 찾아본 대국
arena-searched-wins = “{ $player }”의 승리
arena-searched-losses = “{ $player }”의 패배
arena-searched-draws = “{ $player }”의 무승부
arena-searched-games = “{ $player }”의 대국
arena-next-game = 다음 대국
arena-previous-game = 이전 대국
arena-live-game = 중계: { NUMBER($game) }번 대국
arena-replayed-game = 다시 보기: { NUMBER($game) }번 대국
arena-place-in-list = { NUMBER($number) }/{ NUMBER($count) }
arena-back-to-list = 이 목록으로 돌아가기
arena-casual-game = 친선 대국
arena-casual-game-note = 턴마다 저장됩니다.
arena-friendly-game = 번외 대국
arena-friendly-game-note = 리그에 속하지 않으며 저장되지 않습니다.

## Arena: the pages left of the board

arena-page-review = 복기
arena-page-analysis = 분석
arena-page-explorer = 탐색기
arena-page-tools = 도구
arena-page-what-if = 놓아 보기
arena-page-league = 리그
arena-page-closed-in-league = 리그 대국에는 힌트가 없습니다. 대국이 끝나면 이 페이지를 다시 볼 수 있습니다.
arena-page-closed-while-trying = 이 페이지를 보면 더 좋은 수가 드러납니다.
arena-stop-trying = 그만 풀기
arena-work-on-bot = 여기서 { $bot } 고치기
arena-work-on-bot-hint = 작업대에서 이 대국 옆에 코드를 엽니다

## Arena: the league's page

arena-league-game-counts = 공식 대국입니다
arena-league-game-counts-note = 결과가 리그 순위표에 반영되므로 힌트와 무르기가 없습니다.
arena-league-seed = 이 대국의 시드: { $seed }
arena-league-go-live = 중계 보기
arena-league-review-advice = 복기하면 각 선수의 실수와 더 좋은 수를 볼 수 있습니다.
arena-league-find-mistakes = 실수 찾기
arena-league-withdrawn = 참가 철회

## Arena: the arbiter

arena-overrule = 판정 바꾸기…
arena-arbiter-title = { $game }번 대국 판정 바꾸기
arena-arbiter-advice = 순위표는 새 판정을 따릅니다. 처음 판정과 수순은 그대로 남습니다.
arena-arbiter-win = { $player } 승리
arena-arbiter-draw = 무승부
arena-arbiter-replay = 재대국
arena-arbiter-note = 심판의 메모
arena-arbiter-note-hint = 이유를 적으세요
arena-arbiter-rule = 판정

## Arena: the board and its controls

arena-pages-width = 페이지 너비
arena-moves-width = 수순 너비
arena-drawer-height = 아래 패널 높이
arena-save-menu = 저장…
arena-score-bar = 형세 막대: { $advantage }
arena-score-bar-empty = 형세 막대: 형세 없음
arena-go-to-start = 처음으로
arena-previous-turn = 이전 턴
arena-next-turn = 다음 턴
arena-go-to-end = 끝으로
arena-pause = 재생 멈춤
arena-play = 재생
arena-speed = 속도
arena-timeline = 진행 막대
arena-timeline-start = 처음
arena-timeline-mistake = 그래프의 { $grade }: { $name }
arena-timeline-hidden = 대국이 끝나면 그래프가 나타납니다
arena-turn-number = { $number }턴
arena-move-number = { $number }수
arena-branch = 변화도입니다
arena-branch-hint = 원래 대국은 바뀌지 않습니다
arena-back-to-game = 대국으로 돌아가기
arena-not-your-move = 여기서는 둘 차례가 아닙니다
arena-no-tries-in-league = 리그 대국 중에는 다른 수를 놓아 볼 수 없습니다
arena-game-too-short = 대국이 그만큼 길지 않습니다
arena-no-move-after-end = 여기서 대국이 끝났습니다

## Arena: the players and the verdict

arena-player-as-recorded = 기보대로
arena-player-thought = { $time } 생각
arena-engine-idle = 대기 중
arena-engine-thinking = 생각 중
arena-engine-pondering = 예측 중
arena-player-depth = 깊이 { $depth }
arena-player-positions = 국면 { NUMBER($count) }개
arena-player-no-score = 형세 없음
arena-player-no-line = 수순 없음
arena-move-forbidden = { $label }: 금수
arena-move-in-cycle = 반복 수순 중 { $label }: { $deed }
arena-deed-check = 장군
arena-deed-chase = 공격
arena-deed-offer = 교환
arena-deed-idle = 대기
arena-deed-foul = 금수
arena-move-remark = { $why }.
arena-interrupted = 중단된 대국입니다. 아무도 승점을 잃지 않으며 다시 둡니다.
arena-first-ruled = 처음 판정은 { $score }입니다. { $detail }

## Arena: a person's own game

arena-wait-for-answer = 상대의 수를 기다리세요
arena-go-to-end-to-play = 이어 두려면 끝으로 가세요
arena-your-move = 둘 차례입니다
arena-your-move-hint = 둘 차례입니다. 추천: { $hint }
arena-your-move-hint-coming = 둘 차례입니다. 힌트 찾는 중…
arena-your-move-draw-offered = 둘 차례이며, 무승부 제안이 왔습니다
arena-your-move-named = { $name } 님 차례입니다
arena-your-move-named-draw-offered = { $name } 님 차례입니다. 무승부 제안이 왔습니다
arena-hint = 힌트
arena-take-back = 무르기
arena-accept-draw = 무승부 수락
arena-offer-draw = 무승부 제안
arena-offer-draw-hint = 다음 수와 함께 전달됩니다
arena-finish-later = 나중에 두기
arena-finish-later-hint = 시간이 멈추고, 대국은 "내 대국"에 보관됩니다
arena-resign = 기권…
arena-side-resigns = { $side } 기권…
arena-resign-question = { $loser } 님, 기권하시겠습니까? { $winner }의 승리가 됩니다.
arena-resign-confirm = 기권하기
arena-no-longer-awaited = 리그가 더는 이 대국을 기다리지 않아 "내 대국"에 보관했습니다.
arena-back-to-pairings = 대진으로 돌아가기
arena-my-games = 내 대국
arena-goes-on-soon = 곧 대국이 이어집니다
arena-stopped-in-window = 이 창에서는 대국이 멈췄습니다.
arena-continue-here = 여기서 계속
arena-left-game-kept = 두던 대국은 "내 대국"에 보관됩니다.
arena-game-stopped = 대국이 멈췄습니다: { $why }
arena-game-not-begun = 대국을 시작할 수 없습니다

## Arena: the drawer, with the log and the console

arena-drawer-console = 콘솔
arena-drawer-console-hint = 엔진과 주고받은 내용
arena-drawer-numbers = 수치
arena-drawer-numbers-hint = 선수가 남긴 @value 줄의 그래프
arena-drawer-log = 로그
arena-drawer-log-hint = 대국 내내 선수가 남긴 로그
arena-drawer-not-begun = 대국이 시작되지 않았습니다
arena-drawer-thought = : { $player } 선수가 { $time } 생각
arena-drawer-logged-lines = 로그 { NUMBER($count) }줄
arena-drawer-comments = 해설 { NUMBER($count) }개
arena-both-sides = 양쪽 모두
arena-console-legend = > 보냄   < 받음   ! 표준 오류
arena-console-copy-hint = 표시된 줄을 복사합니다
arena-console-side = 표시할 쪽
arena-console-one-side = { $side }만
arena-console-empty = 이 턴까지는 내용이 없습니다. 콘솔은 엔진에만 있습니다.
arena-log-now = 지금
arena-log-more = 기타
arena-log-one-player = { $player }만
arena-log-hide-marks = @로 시작하는 줄 숨기기
arena-log-copy = 표시된 줄 복사
arena-log-search = 로그 검색
arena-log-search-hint = 검색
arena-log-empty = 로그가 없습니다. 스크립트는 console.log로, 프로그램은 표준 오류로 로그를 남깁니다.
arena-log-no-match = 일치하는 로그가 없습니다.
arena-log-mark-not-drawn = 그리지 못함: { $why }

## Arena: the explorer

arena-explorer-empty-title = 탐색할 대국이 없습니다
arena-explorer-empty-advice = 기보집을 가져오거나 리그를 진행하세요. 그 대국들의 수가 여기에 나옵니다.
arena-explorer-import = 기보 가져오기…
arena-explorer-reading = 대국을 읽는 중…
arena-explorer-none-filtered = 필터에 맞는 대국 중에는 이 국면이 없습니다.
arena-explorer-none = 이 대국들에는 이 국면이 없습니다.
arena-explorer-find-all = 이 국면이 나온 대국 모두 찾기
arena-explorer-reached-in = { NUMBER($count) }판에 나온 국면
arena-explorer-first-of = { NUMBER($count) }판 중 처음 { $listed }판
arena-explorer-game = { $game }번 대국
arena-explorer-players = { $first } 대 { $second }
arena-explorer-all-moves = 전체
arena-explorer-move-heading = 수
arena-explorer-games-heading = 대국
arena-explorer-sides-heading = { $first } / 무 / { $second }
arena-explorer-results-heading = 결과
arena-explorer-row = { $label }: { $results }
arena-explorer-results = { NUMBER($count) }판. { $first } { NUMBER($wins) }승, { NUMBER($draws) }무, { $second } { NUMBER($losses) }승
arena-explorer-results-some-unknown = { NUMBER($count) }판. { $first } { NUMBER($wins) }승, { NUMBER($draws) }무, { $second } { NUMBER($losses) }승, 결과 없음 { NUMBER($unknown) }판
arena-explorer-source = 탐색할 대국
arena-explorer-filter = 필터…
arena-explorer-filter-player = 이 선수의 대국만
arena-explorer-filter-name = 선수 이름
arena-explorer-filter-name-hint = 이름 또는 그 일부
arena-explorer-filter-either-side = 양쪽 모두
arena-explorer-filter-side = { $side }일 때
arena-explorer-filter-date = 대국 연도
arena-explorer-filter-years = 연도
arena-explorer-filter-years-hint = 1997 또는 1990..1999
arena-explorer-filter-clear = 필터 지우기

## Arena: the analysis

arena-judge = 분석기
arena-thinking = 생각 중…
arena-analysis-stopped = 중지됨
arena-analysis-depth = 깊이 { $depth }…
arena-analysis-depth-done = 깊이 { $depth }, 완료
arena-analysis-done = 완료
arena-analysis-off = 분석을 켜면 이 국면의 최선의 수와 이어지는 수순을 볼 수 있습니다. 단축키는 L입니다.
arena-analysis-switch = 켜기
arena-analysis-switch-hint = L 키로 켜고 끕니다
arena-analysis-line-count = { $count }수순
arena-analysis-number-of-lines = 수순 개수
arena-analysis-game-over = 여기서 대국이 끝났습니다: { $cause }.
arena-analysis-earlier-lines = 앞선 국면에서 시작하는 수순입니다. 화살표 키로 판 위의 수순을 따라갈 수 있습니다.
arena-analysis-lines-from-here = 여기부터의 수순 보기
arena-analysis-then = 이어서
arena-analysis-move-of-line = 수순 { $line }, { $count }번째 수: { $label }
arena-analysis-score-of-line = 수순 { $line }: { $score }
arena-analysis-legend-moves = 플러스는 { $first } 우세, M3은 3수 만의 승리입니다. 수를 누르면 판에 나타납니다.
arena-analysis-legend-shots = 형세는 상대가 응수한 뒤 { $first } 쪽이 앞서는 돌의 개수입니다. 샷을 누르면 볼 수 있습니다.

## Arena: the review

arena-review-game = 대국 복기
arena-review-turning-point = 승부처는 어디였을까?
arena-review-why-lost = { $player } 선수는 왜 졌을까?
arena-review-advice = 복기는 모든 수를 최선의 수와 비교하고 더 좋은 수를 보여 줍니다.
arena-review-grades = 복기는 실수마다 등급을 매깁니다.
arena-review-blunder-meaning = 승부를 가를 수 있음
arena-review-mistake-meaning = 큰 손해
arena-review-inaccuracy-meaning = 작은 손해
arena-review-later = 복기는 대국이 끝난 뒤에
arena-review-later-note = 대국이 끝나면 복기에서 실수를 보고 다시 두어 볼 수 있습니다.
arena-review-judge-named = 분석기: { $judge }
arena-review-outdated = 그 뒤로 대국이 더 진행되었습니다
arena-review-again = 다시 복기
arena-review-stop = 중지
arena-review-stop-name = 복기 중지
arena-review-progress = 복기 중… { $percent }%
arena-review-no-turns = 아직 둔 수가 없습니다
arena-review-judged-by = 분석기
arena-review-time = 국면당 시간
arena-review-accuracy = 정확도
arena-review-accuracy-hint = 매번 최선의 수를 두면 100%입니다
arena-review-inaccuracies = 완착 { $count }개
arena-review-mistakes = 실수 { NUMBER($count) }개
arena-review-blunders = 대악수 { NUMBER($count) }개
arena-review-no-scores = 이 분석기는 형세를 알려 주지 않아 실수를 찾지 못합니다. 아래에서 다른 것을 고르세요.
arena-review-no-mistakes = 분석기가 이 대국에서 실수를 찾지 못했습니다.
arena-review-worst-move = { $side }의 가장 나쁜 수
arena-review-next-mistake = 다음 실수
arena-review-previous-mistake = 이전 실수
arena-review-played = 실전
arena-review-play-out-played = 실전 수순 재생
arena-review-better = 더 좋은 수
arena-review-play-out-better = 더 좋은 수 재생
arena-review-on-branch = 변화도에서
arena-review-back-to-mistake = 실수로 돌아가기
arena-review-show-on-board = 판에서 보기
arena-review-try-again = 다시 두기
arena-review-try-again-hint = 더 좋은 수를 직접 찾아보세요 (T)
arena-review-find-better = 더 좋은 수를 찾아 판에 두세요.
arena-review-you-tried = 두어 본 수: { $label }
arena-review-back-to-position = 국면으로 돌아가기
arena-review-judging = 분석기가 생각하는 중…
arena-review-try-another = 다른 수 두기
arena-review-show-answer = 정답 보기

## Arena: What if

arena-what-if-question = { $side } 쪽이라면 어떻게 둘까?
arena-what-if-player = 물어볼 선수
arena-what-if-player-none = 선수에게 묻기…
arena-what-if-rival = 비교할 선수
arena-what-if-rival-none = 다른 선수와 비교…
arena-what-if-time = 한 수 시간
arena-what-if-copy-input = 입력 복사
arena-what-if-copy-input-hint = 이 국면에서 스크립트가 받는 JSON
arena-what-if-seat = { $side } 쪽을 이어 둘 선수
arena-what-if-person = 사람
arena-what-if-play-on = 여기부터 이어 두기
arena-what-if-save-to-ask = { $file } 파일을 저장하면 다시 묻습니다
arena-what-if-no-sliders = 슬라이더가 없습니다. { $trouble }
arena-what-if-options = 옵션
arena-what-if-parameters = 매개변수
arena-what-if-game-over = 여기서 대국이 끝났습니다.
arena-what-if-pause-to-ask = 물어보려면 재생을 멈추세요.
arena-what-if-no-answer = 답이 없습니다.
arena-what-if-try = 두기
arena-what-if-try-name = { $player }의 수 두어 보기
arena-what-if-plays = 둘 수: { $label }
arena-what-if-thinking-again = 다시 생각 중…
arena-what-if-version = 버전 { $version }
arena-what-if-version-changed = 버전 { $version }, 변경됨

## Arena: the list of moves

arena-opening-start = 시작 국면
arena-opening-unnamed = 이름 없는 오프닝
arena-moves-none = 아직 둔 수가 없습니다.
arena-moves-book = 정석
arena-moves-takes-pieces = 기물 { NUMBER($count) }개 잡음
arena-moves-wins-stones = 돌 { NUMBER($count) }개 쳐냄
arena-moves-loses-stones = 돌 { NUMBER($count) }개 잃음
arena-moves-is-inaccuracy = 완착
arena-moves-is-mistake = 실수
arena-moves-is-blunder = 대악수
arena-moves-offers-draw = 무승부 제안
arena-moves-played-in-opening = 오프닝으로 정해진 수
arena-moves-played-after = { $time } 생각하고 둔 수
arena-moves-not-kept = { $label }, 보관 안 됨
arena-moves-in-variation = { $label }, 변화도의 수
arena-notation-squares = 좌표 (ICCS)
arena-notation-letters = 문자 (WXF)
arena-notation-chinese = 중국식
arena-notation-hint = 모든 화면에서 수를 적는 방식

## Arena: variations and comments

arena-study-keep-line = 이 수순 보관
arena-study-introduction-hint = 이 수 앞에 올 글을 쓰세요
arena-study-game-comment-hint = 대국에 해설을 쓰세요
arena-study-move-comment-hint = 이 수에 해설을 쓰세요
arena-study-comment = 내 해설
arena-study-move-menu = 이 수…
arena-study-keep-up-to-here = 여기까지 수순 보관
arena-study-promote = 변화도 승격
arena-study-delete-from-here = 여기부터 삭제
arena-study-comment-before = 수 앞에 해설 쓰기
arena-study-copy-moves = 여기까지 수순 복사
arena-study-delete-move = 변화도에서 { $name } 수를 삭제할까요?
arena-study-delete-moves = { $name } 수와 그 뒤의 { NUMBER($later) }수를 해설과 함께 삭제할까요?
arena-study-mark-good = 좋은 수
arena-study-mark-brilliant = 묘수
arena-study-mark-interesting = 흥미로운 수
arena-study-mark-doubtful = 의문수
arena-study-mark-bad = 악수
arena-study-mark-very-bad = 대악수
arena-study-position-menu = 형세 판단
arena-study-mark-level = 팽팽한 국면
arena-study-mark-unclear = 형세 불명
arena-study-mark-slightly-better = { $name } 약간 우세
arena-study-mark-better = { $name } 우세
arena-study-mark-winning = { $name } 승세
arena-study-copy-menu = 복사…
arena-study-copy-position = 국면을 텍스트로
arena-study-copy-game = 변화도를 포함한 기보
arena-study-paste = 붙이기
arena-study-paste-hint = 클립보드의 국면이나 기보 (Ctrl+V)
arena-study-pasted = 붙여 넣었습니다: { $imported }.
arena-study-paste-fault = { $line }번째 줄: { $why }
arena-study-keep = 보관
arena-study-keep-name = 이 분석 보관
arena-study-keep-hint = 아직 저장되지 않았습니다. 변화도와 함께 "My analysis" 기보집에 보관합니다
arena-study-kept = "{ $league }"의 { $game }번 대국으로 보관했습니다.
arena-study-save-as = 기보: { $format }
arena-study-save-as-hint = 형식이 지원하면 변화도와 해설도 함께 저장합니다
arena-study-no-game = 판이 비어 있습니다
arena-study-finish-league-game = 먼저 리그 대국을 끝내세요
arena-study-position-of-other-game = { $title } 국면입니다. 먼저 두던 대국을 끝내세요

## Boards: what every game's view has

view-show-menu = 표시…
view-played = 실전
view-better = 더 좋은 수
view-best = 최선
view-named-move = { $name }: { $label }
view-fact-mark = {". "}
view-stones = 돌 { NUMBER($count) }개
view-pieces = 기물 { NUMBER($count) }개
view-side-to-move = { $side } 차례
view-use-position = 이 국면 쓰기
view-marks = { $side }의 표시
view-marks-hint = 이 선수가 @point, @line, @circle, @text로 그린 것
view-marks-drawn = { $turn }턴에 { $side } 쪽이 그린 표시: { $marks }
view-numbers-empty = 이 대국에는 수치가 없습니다. 턴마다 아래와 같은 로그를 남기면 그 수치가 여기에 그려집니다:
view-numbers-too-many = 선수마다 처음 { $most }개의 이름만 그립니다.
view-numbers-switch-hint = 이 선을 보이거나 숨깁니다
view-numbers-plot = 대국 중의 수치 변화

## Boards with squares

view-board = 판: { $position }
view-move-numbers = 수순 번호
view-move-numbers-hint = 돌을 놓은 순서
view-flip = 회전
view-flip-hint = 반대쪽에서 판을 봅니다
view-coordinates = 좌표
view-coordinates-hint = 칸의 이름
view-expected-move = 예상 수
view-expected-move-hint = 엔진 수순의 다음 수
view-type-move = 수 입력
view-place-stone-or = 돌을 놓거나 고르세요:
view-edit-position = 국면 편집
view-editor-advice = 기물을 고른 뒤 판을 누르세요.
view-editor-place = { $side } { $piece } 놓기
view-editor-clear = 판 비우기
view-editor-side = 둘 차례
view-graphs-legend = 선수들의 판단:
view-graph-score = { $side } 기준 형세
view-graph-won = 필승
view-graph-lost = 필패
view-graph-depth = 탐색 깊이
view-graph-seconds = 한 수 시간(초)
view-graph-milliseconds = 한 수 시간(밀리초)

## Alkkagi's table

view-alkkagi-board = 판: A { $first }개, B { $second }개
view-stone-out = { $stone } 장외
view-shot-map = 샷 지도
view-shot-map-hint = 칠 차례인 쪽이 각 샷으로 얻거나 잃는 돌
view-shot-map-legend = 얻는 돌
view-shot-map-loss = 손해
view-danger = 위험
view-danger-hint = 상대 차례라면 상대가 쳐낼 수 있는 돌
view-danger-none = 크게 위험한 돌이 없습니다
view-danger-threat = { $stone }의 위협: { $victims }
view-danger-threats = 위험: { $threats }
view-aim = 조준
view-aim-hint = 샷의 각도와 세기
view-trails = 궤적
view-trails-hint = 각 돌이 지나간 길
view-velocities = 속도
view-velocities-hint = 각 돌의 방향과 속력 (스텝당 이동 거리)
view-contacts = 충돌
view-contacts-hint = 돌이 부딪친 곳과 방향, 그리고 전달된 속력
view-outs = 장외
view-outs-hint = 돌이 판 밖으로 떨어진 곳
view-whole-board = 판 전체

## Alkkagi's tools

view-page-shots = 샷
view-page-edit = 편집
view-page-physics = 물리
view-needs-rest = 돌이 멈춘 국면에서 쓸 수 있습니다.
view-stop-before-shot = 이 샷 직전에 멈추기
view-shots-game-over = 여기서 대국이 끝났습니다. 다른 샷을 쳐 보려면 뒤로 가세요.
view-shots-hidden-in-league = 리그 대국에서는 최선의 샷을 숨깁니다.
view-shots-hidden-while-trying = 직접 찾는 동안에는 최선의 샷을 숨깁니다.
view-shots-advice = 샷 지도는 모든 돌을 모든 각도와 세기로 쳐 봅니다.
view-shots-find = 최선의 샷 찾기
view-shots-failed = 샷 지도를 만들지 못했습니다.
view-shots-trying = 샷 { NUMBER($shots) }개를 쳐 보는 중…
view-shots-best-of = 샷 { NUMBER($shots) }개 중 최선
view-shots-legend = 샷마다 얻는 돌의 개수와, 조준이 조금 어긋나도 같은 성과를 내는 비율입니다.
view-shots-legend-played = P는 실전의 샷입니다.
view-sling-advice = 돌을 뒤로 당기거나 샷을 입력하세요:
view-sling-stone = 칠 돌
view-sling-angle = 각도
view-sling-power = 세기
view-sling-shoot = 치기
view-draft-notice = 국면 편집 중
view-draft-advice = 돌을 끌어 옮기세요. 오른쪽 클릭으로 없앱니다.
view-draft-stone = 편집할 돌
view-draft-coordinate = 돌의 { $axis } 좌표
view-draft-add = { $side } 추가
view-draft-last-stone = 양쪽 모두 돌이 하나는 있어야 합니다
view-draft-undo = 변경 되돌리기
view-zoom = 배율
view-zoom-out = 축소
view-zoom-in = 확대
view-follow = 추적
view-follow-hint = 친 돌을 화면 가운데에 둡니다
view-physics-no-shot = 아직 친 샷이 없습니다.
view-physics-sub-step = { $turn }턴, 서브스텝 { $frame }/{ $last }
view-physics-before-flick = { $turn }턴, 치기 전
view-physics-previous = 이전 서브스텝
view-physics-next = 다음 서브스텝
view-key-comma = 쉼표
view-key-full-stop = 마침표
view-physics-next-contact = 다음 충돌
view-physics-now = 현재
view-physics-speed-plot = 속력 (스텝당 이동 거리)
view-physics-energy-plot = 에너지 (칠 때 대비 %)
view-physics-energy = 에너지

## An Alkkagi player's profile

view-portrait-shots = 샷 기록
view-portrait-falls = 돌 { NUMBER($count) }개가 떨어진 곳
view-portrait-hits = 샷 { NUMBER($shots) }번 중 { NUMBER($hits) }번 돌을 쳐냈습니다 ({ $percent }%)
view-portrait-own-stones = 스스로 떨어뜨린 돌: { NUMBER($lost) }개, 판당 { NUMBER($rate) }개

## Widgets of many screens

widget-game = 종목
widget-progress = { $done }/{ $total }
widget-with-key = { $label } ({ $key })
widget-milliseconds = ms

## A league's state and its buttons

widget-league-played = { NUMBER($planned) }판 중 { NUMBER($played) }판
widget-league-running = { NUMBER($planned) }판 중 { NUMBER($played) }판, { $time_left }
widget-league-stopped-at = { NUMBER($planned) }판 중 { NUMBER($played) }판에서 중지됨
widget-league-paused-at = { NUMBER($planned) }판 중 { NUMBER($played) }판에서 멈춤
widget-league-stopped-after = { NUMBER($played) }판 뒤 중지됨
widget-league-up-to-date = 최신 상태, { NUMBER($played) }판
widget-league-finished = 종료, { NUMBER($played) }판
widget-league-until-clear = { NUMBER($played) }판, 우열이 가려질 때까지
widget-league-stopping = 진행 중인 대국이 끝나면 중지
widget-league-projector = 프로젝터
widget-league-projector-hint = 멈춘 곳부터 리그를 대회장에 보여 줍니다
widget-league-room = 대회장에 공개
widget-league-room-hint = 같은 네트워크의 휴대폰과 노트북에서 리그를 볼 수 있게 합니다
widget-league-resume = 재개
widget-league-resume-missing-hint = 남은 대국을 둡니다
widget-league-resume-held-hint = 멈춰 둔 대국을 이어 갑니다
widget-league-pause = 멈춤
widget-league-pause-hint = 모든 대국을 다음 턴 전에 잠시 멈춥니다
widget-league-stop = 중지
widget-league-stop-hint = 진행 중인 대국만 마치고 더 시작하지 않습니다
widget-league-enter-results = 결과 입력
widget-league-enter-results-hint = 대진을 엽니다

## Rankings: the pages and the heading

rankings-page-table = 순위표
rankings-page-pairings = 대진
rankings-page-bracket = 대진표
rankings-page-crosstable = 상대 전적
rankings-page-ratings = 레이팅
rankings-page-progress = 추이
rankings-page-openings = 오프닝
rankings-page-profile = 왜 질까?
rankings-page-players = 선수
rankings-none-yet = 아직 순위가 없습니다
rankings-none-yet-advice = 리그에서 첫 결과가 나오면 여기에 순위표가 나타납니다.
rankings-play-demo = 데모 리그 시작
rankings-width-of-games = 대국 목록 너비
rankings-watch = 관전
rankings-delete = 삭제…
rankings-delete-question = { $name } 리그를 대국 { NUMBER($count) }판과 함께 삭제할까요? 되돌릴 수 없습니다.
rankings-search = 검색…
rankings-group-practice = 연습
rankings-group-collections = 기보집
rankings-league = 리그
rankings-ladder-order = 최신 버전, 레이팅순
rankings-annulled-games = 참가를 철회한 선수의 { NUMBER($count) }판 제외
rankings-export = 내보내기…
rankings-export-games-as = 대국: { $format }
rankings-export-collection = 기보집 전체 (다른 Ringside용)
rankings-export-league = 리그 전체 (다른 Ringside용)
rankings-export-web-page = 다시 보기가 담긴 웹 페이지
rankings-export-table = 순위표: CSV

## Rankings: the table, the crosstable and the bracket

rankings-player = 선수
rankings-points = 승점
rankings-column-played = 대국
rankings-column-won = 승
rankings-column-drawn = 무
rankings-column-lost = 패
rankings-column-forfeits = 몰수패
rankings-forfeits-hint = 비정상 종료, 반칙수, 시간 초과 같은 잘못으로 진 대국
rankings-games-of = { $name }의 대국
rankings-wins-of = { $name }의 승리
rankings-draws-of = { $name }의 무승부
rankings-losses-of = { $name }의 패배
rankings-forfeits-of = { $name }의 몰수패: { $count }
rankings-first-columns = 열에는 상위 { $count }명만 나옵니다.
rankings-meeting = { $name } 대 { $other }: { $wins }승 { $draws }무 { $losses }패
rankings-bye = 부전승

## Rankings: ratings and progress

rankings-games-played = 대국 수
rankings-progress-plot = 리그의 승점 추이
rankings-sprt-plot = 로그 우도비
rankings-sprt-stronger = 더 강함
rankings-sprt-no-gain = 뚜렷한 향상 없음
rankings-sprt-ratio = 우도비
rankings-no-ratings = 아직 레이팅이 없습니다
rankings-no-ratings-advice = 첫 결과가 나오면 나타납니다.
rankings-column-elo = Elo 레이팅
rankings-column-range = 예상 범위
rankings-column-above-next = 우위 확률
rankings-likely = 확률 { $percent }%

## Rankings: the list of games

rankings-browse = 찾기…
rankings-browse-hint = 선수, 결과, 사유, 리그로 걸러 봅니다
rankings-show-all = 모두 보기
rankings-no-games = 대국이 없습니다
rankings-no-games-advice = 다른 대국을 보려면 이름이나 숫자를 클릭하세요.
rankings-no-result = 결과 없음
rankings-not-finished = 끝나지 않음
rankings-all-games = 모든 대국
rankings-against = { $name } 대 { $opponent }
rankings-list-wins = { $who }: 승리
rankings-list-draws = { $who }: 무승부
rankings-list-losses = { $who }: 패배
rankings-entered-by-hand = 직접 입력
rankings-ending = { $reason }, { NUMBER($count) }턴

## Rankings: the games of all leagues

rankings-back-to-table = 순위표로
rankings-no-game-fits = 맞는 대국이 없습니다
rankings-no-game-fits-advice = 조건을 줄이거나 기보 파일을 이 창에 끌어다 놓으세요.
rankings-older = 이전
rankings-newer = 최근
rankings-games-from-to = { $first }~{ $last }번째 대국, 최신순
rankings-any-player = 모든 선수
rankings-result = 결과
rankings-any-result = 모든 결과
rankings-outcome-won = 승리
rankings-outcome-lost = 패배
rankings-outcome-draw = 무승부
rankings-outcome-first = 선공 승리
rankings-outcome-second = 후공 승리
rankings-reason = 사유
rankings-any-reason = 모든 사유
rankings-any-league = 모든 리그

## Rankings: a league's players

roster-rules-swiss = 추가 참가자는 다음 라운드부터 둡니다. 참가를 철회한 선수의 결과는 그대로 남고, 수정 버전은 승점을 이어받습니다.
roster-rules-knockout = 참가를 철회한 선수의 상대는 부전승을 거두고, 수정 버전은 자리를 이어받습니다.
roster-rules-other = 추가 참가자도 모든 대국을 둡니다. 참가를 철회한 선수의 결과는 무효가 되고, 수정 버전은 대국을 새로 둡니다.
roster-late-entry = 참가자 추가
roster-from-file = 파일에서…
roster-enter-file-hint = 프로그램을 참가시키고 봇 목록에도 추가합니다
roster-withdraw = 참가 철회…
roster-withdraw-player = { $name } 참가 철회
roster-withdraw-question = 이 리그에서 { $name }의 참가를 철회할까요? 다시 참가할 수 없습니다.
roster-withdraw-verb = 참가 철회
roster-person = 사람
roster-mend-from-file = 파일에서 { $name }의 수정 버전 가져오기
roster-mend-file-hint = 수정 버전을 대신 두게 하고 봇 목록에도 추가합니다
roster-mended-version = 수정 버전
roster-mend-question = 지금부터 이 버전이 { $name } 선수로 두게 할까요?
roster-mend-verb = 교체

## Rankings: a club's divisions

divisions-all-leagues = 모든 리그
divisions-enter-player = 선수 등록
divisions-next-season = 다음 시즌 시작
divisions-stop = 중지
divisions-play-season = 시즌 진행
divisions-season = 시즌
divisions-season-number = 시즌 { $number }
divisions-rating = 레이팅
divisions-try-higher = 상위 부에 도전
divisions-leave = 클럽 탈퇴
divisions-goes-up = { $name } 선수가 승격합니다.
divisions-goes-down = { $name } 선수가 강등됩니다.
divisions-came-up = { $name } 선수가 승격해 왔습니다.
divisions-came-down = { $name } 선수가 강등되어 왔습니다.
divisions-stays = { $name } 선수가 잔류합니다.
divisions-events = 대회
divisions-event-progress = { $played }/{ $planned }
divisions-event-finished = 종료
divisions-event-to-play = 예정
divisions-waits = { $name } 선수가 다음 시즌을 기다립니다.

## Rankings: Why do I lose?

profile-judge = 분석기
profile-reading = 대국을 읽는 중…
profile-no-games = 아직 끝낸 대국이 없습니다.
profile-reviewing = { $batch }판 중 { $number }번째 복기 중, 진 대국부터
profile-stop-reviewing = 복기 중지
profile-all-reviewed = 모든 대국을 복기했습니다
profile-some-reviewed = { NUMBER($count) }판 중 { NUMBER($reviewed) }판 복기함, 진 대국부터
profile-review = 대국 복기
profile-review-more = { $count }판 더 복기
profile-worst-turns = 최악의 수
profile-worst-turns-of = { $name }의 최악의 수
profile-game-against = { $number }번 대국, 상대 { $opponent }
profile-on-board = { $number }번 대국의 국면
profile-no-turns = 둔 수 없음
profile-mistakes = 실수, 손해가 큰 순서
profile-times = { NUMBER($count) }번
profile-mistakes-hint = 판에서 하나씩 봅니다
profile-mistakes-of-kind = { $name }: { $kind }
profile-how-it-lost = 패배 사유
profile-no-losses = 진 대국이 없습니다.
profile-forfeit = 몰수패: { $reason }
profile-losses-hint = 이 대국들을 하나씩 봅니다
profile-column-score = 승률
profile-worst-openings = 약한 오프닝
profile-by-opening = 오프닝별
profile-show-game = 대국 보기: { $title }
profile-first-games = 오프닝과 시간은 처음 { $count }판을 기준으로 합니다.
profile-results = 성적
profile-as-side = { $side } 진영
profile-versus = vs { $name }
profile-games-against = { $name } 상대 대국
profile-best-opponents = 순위가 높은 상대 { $count }명만 나옵니다.
profile-time = 시간
profile-thinks = 한 턴에 평균 { $mean }, 최대 { $longest }

## Workbench: the code

workbench-width-of-code = 코드 너비
workbench-height-of-results = 결과 높이
workbench-key-play = 저장하고 대국하기
workbench-key-ask = 저장하고 이 국면에서 묻기
workbench-key-save = 저장하고 직전 작업 반복
workbench-hint-with-key = { $what } ({ $key })
workbench-no-code = 코드가 여기에 없습니다
workbench-no-code-advice = 새로 빌드하거나 설정을 바꾼 뒤 F5를 누르세요.
workbench-show-settings = 설정 보기
workbench-play = 대국하기
workbench-ask = 수 묻기
workbench-revert = 되돌리기
workbench-revert-hint = Ctrl+Z를 누르면 고친 내용이 돌아옵니다
workbench-saved-as = v{ $version } 저장됨
workbench-bot-of-game = { $name } ({ $game })
workbench-bot = 작업할 봇
workbench-cannot-show = 대국을 보여 줄 수 없습니다: { $error }

## Workbench: the pages under the board

workbench-page-log = 로그
workbench-page-console = 콘솔
workbench-page-numbers = 수치
workbench-page-positions = 국면
workbench-page-versions = 버전
workbench-page-tune = 튜닝
workbench-page-games = 대국
workbench-page-check = 검사
workbench-page-check-fault = 검사: 결함
workbench-no-games = 여기서 둔 대국은 모두 이 목록에 남습니다.
workbench-game-note = 시드 { $seed }, { NUMBER($count) }턴
workbench-checking = 시험 대국 중…
workbench-not-checked = 이 버전은 아직 검사하지 않았습니다.
workbench-check-now = 지금 검사
workbench-fault = 결함
workbench-warning = 경고
workbench-passed = 통과
workbench-watch-game = 이 대국 보기

## Workbench: asking the bot for a move

workbench-game-over = 이 국면에서는 대국이 끝났습니다.
workbench-label-before = 이전
workbench-no-move = v{ $version } 버전은 이 국면에서 수를 내지 않습니다.
workbench-thinking = v{ $version } 생각 중…
workbench-no-answer = 응답이 없었습니다.
workbench-plays = v{ $version }의 수: { $action }
workbench-same-move = 이전과 같습니다.
workbench-move-before = 이전: { $action }.
workbench-took = { $time } 걸렸습니다.
workbench-try-move = 이 수 놓아 보기

## Workbench: the trial game

workbench-won = { $name }의 승리입니다({ NUMBER($count) }턴).
workbench-lost = { $name }의 패배입니다({ NUMBER($count) }턴).
workbench-drew = { $name }의 대국은 무승부입니다({ NUMBER($count) }턴).
workbench-won-before = 이전에는 { $name }의 승리였습니다({ NUMBER($count) }턴).
workbench-lost-before = 이전에는 { $name }의 패배였습니다({ NUMBER($count) }턴).
workbench-drew-before = { $name }의 이전 대국은 무승부였습니다({ NUMBER($count) }턴).
workbench-playing = { $turn } 두는 중…
workbench-games-part = { $turn }부터 달라집니다
workbench-stop = 중지
workbench-advice = F5를 누르면 대국합니다. Ctrl+Enter를 누르면 판 위의 국면에서 봇에게 수를 묻습니다.
workbench-same-game = 모든 수가 이전과 같습니다.
workbench-side = 봇의 진영
workbench-as-side = { $side } 진영
workbench-opponent = 상대
workbench-removed-bot = 제거된 봇
workbench-versus = vs { $name }
workbench-versus-version = vs { $name } v{ $number }
workbench-seed = 시드
workbench-new = 새로
workbench-new-seed = 새 시드
workbench-more = 기타
workbench-start-and-time = 시작 국면과 시간
workbench-start-usual = 기본 시작 국면
workbench-start-opening = 시드가 고르는 오프닝
workbench-start-given = 판 위 대국의 시작 국면
workbench-move-time = 한 수 시간
workbench-change-clock = { $clock } 대신 한 수 시간 쓰기

## The code editor

editor-source = 소스 코드
editor-key-indent = 들여쓰기, 내어쓰기
editor-key-comment = 주석 처리 또는 해제
editor-key-find = 찾기, 바꾸기
editor-key-matches = 다음 찾기, 이전 찾기
editor-key-go-to = 줄로 이동
editor-key-undo = 실행 취소, 다시 실행
editor-key-leave = 편집기에서 나가기
editor-place = { $line }줄, { $column }열
editor-go-to-hint = 줄로 이동 (Ctrl+G)
editor-find-and-replace = 찾아 바꾸기
editor-find-and-replace-hint = Ctrl+F 또는 Ctrl+H
editor-find = 찾기
editor-read-only = 읽기 전용
editor-go-to-line = 이동할 줄
editor-line-range = 줄 번호, 1~{ $last }
editor-find-in-code = 코드에서 찾기
editor-previous = 이전
editor-previous-match = 이전 찾기
editor-next = 다음
editor-next-match = 다음 찾기
editor-not-found = 없음
editor-match-of = { $number }/{ $count }
editor-found = { $count }개 찾음
editor-replace-with = 바꿀 내용
editor-replace = 바꾸기
editor-replace-all = 모두 바꾸기

## Workbench: Tune

tune-page-saved = { $name } v{ $version } 버전을 저장했습니다.
tune-page-news = { $name }: { $verdict }
tune-page-reading = 매개변수를 읽는 중…
tune-page-unreadable = 매개변수를 읽지 못했습니다
tune-page-nothing = { $name }에는 아직 튜닝할 것이 없습니다
tune-page-play-first = 슬라이더의 효과를 보려면 대국하세요.
tune-page-go-back = 슬라이더를 쓰려면 한 수 뒤로 가세요.
tune-page-pause = 슬라이더를 쓰려면 재생을 멈추세요.
tune-page-thinking = 생각 중…
tune-page-would-play = 둘 수: { $action }
tune-page-axis-min = 최소
tune-page-axis-max = 최대
tune-page-paths = 매개변수별 변화
tune-page-began-at = 시작 값은 { $value }입니다.
tune-page-reset = 초기화
tune-page-reset-hint = 봇의 원래 값으로 되돌립니다
tune-page-save = 새 버전으로 저장
tune-page-tick-hint = 튜닝에서 바꿀지 여부
tune-page-tick = { $name } 튜닝
tune-page-slider-hint = 봇의 값은 { $value }입니다. 범위: { $range }.
tune-page-slider = { $name } 슬라이더
tune-page-value = { $name } 값
tune-page-go-on = 계속
tune-page-go-on-hint = 마지막 단계부터
tune-page-start-anew = 새로 시작
tune-page-start = 튜닝 시작
tune-page-tick-first = 먼저 튜닝할 매개변수를 선택하세요
tune-page-steps-suffix = 단계
tune-page-time-suffix = {" "}ms/수
tune-page-steps = 튜닝 단계 수
tune-page-move-time = 튜닝의 한 수 시간
tune-page-advice = 튜닝은 슬라이더 값에서 시작해, 봇이 자신과 대국하며 선택한 매개변수의 더 나은 값을 찾습니다. 시험에서 이길 때만 버전을 저장합니다.
tune-page-unfinished = 끝나지 않았습니다. { $state }
tune-page-state-and-time = { $state }, { $time_left }
tune-page-move-sliders = 슬라이더를 이 값으로
tune-page-testing = v{ $version } 상대로 시험 중: { NUMBER($count) }판
tune-page-step = { $steps }단계 중 { $number }단계
tune-page-stop = 튜닝 중지
tune-page-stop-hint = 진행한 단계는 남으며, 나중에 계속할 수 있습니다
tune-page-starting = 시작하는 중…

## Workbench: Versions

versions-page-files-changed = 대국이 모자란 버전은 파일이 바뀌어서 더는 둘 수 없습니다.
versions-page-changes = 변경 내용
versions-page-from = 이전
versions-page-to = 이후
versions-page-older = 이전 버전
versions-page-newer = 이후 버전
versions-page-no-changes = 두 버전이 같습니다.
versions-page-curve-advice = 각 버전은 같은 시드로 상대진({ $names })과 대국합니다. 끝나면 여기에 레이팅이 나타납니다.
versions-page-even = 상대진과 대등
versions-page-rating = 레이팅
versions-page-interval = 95% 구간
versions-page-version = 버전
versions-page-curve = 레이팅 곡선. { $ratings }
versions-page-automatic-quick = 금방 끝나면 자동으로 대국
versions-page-automatic-always = 항상 자동으로 대국
versions-page-automatic-never = 요청할 때만 대국
versions-page-remove-opponent = { $name } 제거
versions-page-field-of = { $name }의 상대진
versions-page-field-advice = 상대, 시드, 시간, 규칙을 바꾸면 새 곡선이 시작됩니다. 되돌리면 예전 곡선이 돌아옵니다.
versions-page-opponents = 상대
versions-page-add-opponent = 상대 추가
versions-page-games = 대국 수
versions-page-games-each = 상대마다, 선후공 절반씩
versions-page-time = 시간
versions-page-rules = 규칙
versions-page-new-version = 새 버전
versions-page-no-opponent = 상대를 추가하세요
versions-page-keep-field = 상대진 저장
versions-page-games-a-version = 버전마다 { NUMBER($count) }판
versions-page-playing = v{ $number } 상대진과 대국 중: { $status }
versions-page-status = v{ $number }: { $status }.
versions-page-waiting = v{ $number } 차례를 기다리는 중
versions-page-faulty = v{ $number }에 결함이 있어 상대진과 대국하지 않습니다.
versions-page-play-more = 더 대국하기
versions-page-unplayed = v{ $number } 버전은 아직 { NUMBER($count) }판을 두지 않았습니다.
versions-page-play-field = 상대진과 대국
versions-page-play-rest = 나머지 대국
versions-page-needs-older = 비교하려면 이전 버전도 대국해야 합니다.
versions-page-first = 곡선은 v{ $number }에서 시작합니다. 이후 버전부터 비교 결과가 나옵니다.
versions-page-field = 상대진…
versions-page-field-hint = 각 버전이 대국할 상대와 시드
versions-page-play-missing = 빠진 대국 두기: 버전 { NUMBER($count) }개
versions-page-go-back = 복원
versions-page-go-back-hint = v{ $old }의 내용을 v{ $new } 버전으로 다시 저장합니다
versions-page-show-changes = 변경 내용…
versions-page-shown = 보고 있는 버전
versions-page-note = 메모
versions-page-note-hint = 무엇을 바꿨나요?
versions-page-same-as = v{ $number } 버전과 같음
versions-page-title-rated = v{ $number }: { $rating }
versions-page-title-faulty = v{ $number }: 결함 있음
versions-page-version-of = { $label } 버전
versions-page-tally = { $wins }승 { $draws }무 { $losses }패
versions-page-score-hint = { $name } 상대 승률입니다. 클릭하면 진 대국이 나옵니다.
versions-page-lost-game = { $number }번 대국, { $side } 진영으로 패배: { $reason }, { NUMBER($count) }턴
versions-page-all-games = 모든 대국

## Workbench: Positions

positions-page-keep = 국면 보관
positions-page-keep-hint = 이 국면을 시험 국면으로 삼습니다. 새 버전마다 여기서 둘 수를 묻습니다.
positions-page-kept = "{ $name }" 국면을 보관했습니다. 정답: { $goal }. 국면 탭에서 바꿀 수 있습니다.
positions-page-regression = { $bot } v{ $version } 버전이 "{ $name }" 국면에서 틀렸습니다. 이전 버전은 맞혔던 국면입니다.
positions-page-none-yet = 아직 시험 국면이 없습니다
positions-page-none-yet-advice = 중요한 국면에서 대국을 멈추고 "국면 보관"을 클릭하세요. 새 버전마다 그 국면에서 시험합니다.
positions-page-expected = 정답
positions-page-no-answer = 아직 답한 버전이 없습니다.
positions-page-play-answer = v{ $version }의 수 두기
positions-page-play-expected = 정답 두기
positions-page-right-is = 정답
positions-page-goal-near-best = 최선에 가까운 수
positions-page-goal-move = 이 수
positions-page-goal-any-move = 둘 수 있는 아무 수
positions-page-goal = 정답의 기준
positions-page-move-first = 먼저 이 국면에서 정답인 수를 판에 두세요.
positions-page-margin-in-stones = 허용하는 돌 손해
positions-page-margin = 허용하는 손해
positions-page-judged-by = 분석기
positions-page-right-move = 정답인 수
positions-page-use-board = 판 위의 수 쓰기
positions-page-use-board-hint = 이 국면에서 판에 한 수를 두세요
positions-page-remove = 제거…
positions-page-remove-for-good = 채점 결과와 함께 제거
positions-page-name = 국면 이름
positions-page-scoring = 채점 중…
positions-page-heading = v{ $version }: { $count }개 중 { $right }개 정답
positions-page-heading-worse = v{ $version }: { $count }개 중 { $right }개 정답, { $worse }개 퇴보
positions-page-total = { $count }개 중 { $right }개 정답
positions-page-score-again = 다시 채점
positions-page-score-again-hint = 최신 버전들에게 다시 묻습니다
positions-page-cell = v{ $version }, { $name }: { $word }

## Club night: the first page

night-steps-title = 모두가 함께하는 대회
night-step-open = 1. 대회장 열기
night-step-open-note = 이 컴퓨터가 같은 네트워크의 휴대폰과 노트북에 페이지를 띄웁니다. 인터넷은 필요 없습니다.
night-step-hand-in = 2. 각자 봇 제출하기
night-step-hand-in-note = QR 코드를 찍어 참가하면, 봇이 작동하는지 몇 초 만에 알 수 있습니다.
night-step-play = 3. 상품을 걸고 겨루기
night-step-play-note = 봇이 들어오는 대로 래더에서 레이팅을 매깁니다. 클릭 한 번이면 프로젝터에서 결승이 시작됩니다.
night-none-yet = 아직 대회가 없습니다
night-none-yet-advice = 양식을 채워 시작하세요. 이미 있는 리그를 대회장에 보여 주려면 홈에서 "대회장에 공개"를 고르세요.
night-list-title = 내 대회
night-manage = 관리
night-manage-hint = 참가자, 래더, 상품
night-is-open-now = 열려 있음
night-open-again = 다시 열기
night-delete = 삭제…
night-delete-question = { $name } 대회를 참가자, 제출물과 함께 삭제할까요? 대국은 순위 탭에 남습니다.

## Club night: the form

night-form-title = 새 대회
night-default-name = 클럽 대회
night-form-more = 추가 설정
night-form-name = 이름
night-form-name-label = 대회 이름
night-form-ladder = 결승 전까지 래더 진행
night-form-final-format = 결승 방식
night-form-league-format = 리그 방식
night-form-without-ladder = 선수가 두 명이 되면 리그가 시작됩니다. 늦게 온 선수는 방식이 허용하면 합류합니다.
night-form-rules = 규칙
night-form-games-per-pair = 상대별 대국 수
night-form-house-bots = 기본 봇 둘이 참가
night-open-to-room = 대회장에 공개
night-reach-local = 이 컴퓨터만
night-reach-network = 같은 네트워크 전체
night-reach-label = 페이지를 열 수 있는 사람
night-reach-caption = 페이지를 열 수 있는 사람과 포트
night-port = 포트
night-port-hint = 0이면 Ringside가 빈 포트를 고릅니다

## Club night: its settings

night-takes-entries = 참가 접수
night-takes-entries-note = 마감까지 참가하고 봇을 제출할 수 있습니다. 끄면 관전만 할 수 있습니다.
night-needs-approval = 참가자를 직접 승인
night-needs-approval-note = 지금부터 참가하는 사람은 승인을 받아야 대국합니다.
night-suspense = 결과 미리 알리지 않기
night-suspense-note = 리그의 대국은 프로젝터에 나온 뒤에야 휴대폰에 보입니다.
night-deadline-caption = 접수 마감 시각
night-deadline-label = 마감
night-deadline-hint = 없음. 예: 20:30, 2027-03-14 20:30
night-welcome-caption = 페이지 맨 위에 띄울 말
night-welcome-label = 환영 인사
night-welcome-hint = 환영합니다! 피자는 8시에 옵니다.
night-prizes-caption = 1위부터 한 줄에 상품 하나씩
night-prizes-label = 상품 목록
night-prizes-hint = 우승컵
night-folder-caption = 이 폴더에서도 출품작 받기
night-folder-label = 감시 폴더
night-folder-none = 없음
night-folder-choose = 선택…
night-folder-note = 안에 든 파일, 압축 파일, 폴더가 각각 참가자가 됩니다. 바뀌면 Ringside가 알아챕니다.
night-not-saved = 아직 저장 안 됨
night-all-saved = 모두 저장됨
night-protection-title = 참가자의 봇이 할 수 있는 일

## Club night: the way into the room

night-plain-http = 이 페이지는 암호화되지 않은 HTTP입니다. 같은 네트워크의 다른 사람이 내용을 볼 수 있으니 믿을 수 있는 네트워크를 쓰세요.
night-hint-same-wifi = 휴대폰이 이 컴퓨터와 같은 Wi-Fi에 있어야 합니다.
night-hint-firewall = 방화벽이 물으면 개인 네트워크에서 Ringside를 허용하세요.
night-hint-guest-wifi = 게스트 Wi-Fi는 기기 간 연결을 막는 일이 많습니다. 그럴 때는 모두 휴대폰 핫스팟 하나에 접속하세요.
night-room-opening = 대회장을 여는 중…
night-room-opening-note = 잠시 걸립니다.
night-room-closing = 대회장을 닫는 중…
night-room-closing-note = 출품작은 모두 보관됩니다.
night-room-closed = 대회장 닫힘
night-room-closed-note = 아무도 페이지에 접속할 수 없습니다. 새 출품작은 검사하지 않고 래더는 멈춥니다. 지금까지의 기록은 모두 보관됩니다.
night-room-open = 대회장 열림
night-visitors = 접속 { NUMBER($count) }명
night-code = 코드 { $code }
night-only-this-computer = 이 컴퓨터에서만 페이지를 열 수 있습니다.
night-address-to-show = 보여 줄 주소
night-cannot-connect = 휴대폰이 접속되지 않으면
night-copy-link = 링크 복사
night-close-room = 대회장 닫기
night-close-room-hint = 출품작과 대국은 보관됩니다
night-qr-code = { $link }의 QR 코드
night-room-not-opened = 대회장을 열지 못했습니다: { $error }
night-another-is-open = 다른 대회가 대회장에 열려 있습니다. 그 대회를 닫고 이 대회를 열까요?
night-open-this-one = 이 대회 열기

## Club night: its heading and pages

night-page-entrants = 참가자
night-page-ladder = 래더
night-page-copies = 복제
night-page-copies-found = 복제 ({ $pairs })
night-page-prizes = 상품
night-page-settings = 설정
night-all-nights = 모든 대회
night-all-nights-hint = 새 대회를 시작하거나 지난 대회로 갑니다
night-table = 순위표
night-the-final = 결승
night-the-league = 리그
night-projector = 프로젝터
night-projector-hint = 대회장에 참가 방법을, 나중에는 대국을 보여 줍니다
night-start-final = 결승 시작
night-start-final-question = 준비된 참가자 모두와 결승을 시작할까요? 접수가 마감되고 래더가 끝납니다.
night-start-final-one-left-out = 한 명은 준비되지 않아 제외됩니다.
night-start-final-several-left-out = { $count }명은 준비되지 않아 제외됩니다.
night-start-final-verb = 시작
night-nobody-joined = 아직 참가자가 없습니다
night-head-count = 참가 { NUMBER($count) }명, 준비 { $ready }명
night-entries-closed = 접수 마감
night-entries-open = 접수 중
night-entries-close-soon = 접수 마감까지 { $clock }
night-entries-close-in-hours = 접수 마감까지 { $hours }시간 { $minutes }분
night-entries-close-on = 접수 마감: { $date }

## Club night: the entrants

night-state-needs-approval = 승인 필요
night-state-broken = 작동 안 함
night-state-checking = 검사 중
night-state-no-bot = 봇 없음
night-state-left-out = 제외됨
night-state-older-plays = 이전 봇 출전
night-state-ready = 준비됨
night-search-label = 참가자 검색
night-search-hint = 이름이나 상태로 검색
night-approve-all = 대기 중인 { $count }명 모두 승인
night-nobody-matches = 맞는 참가자가 없습니다.
night-waiting-for-entrant = 첫 참가자를 기다립니다
night-waiting-for-entrant-advice = 주소를 프로젝터에 띄우세요. 참가한 사람이 봇의 상태와 함께 여기에 나옵니다.
night-show-how-to-join = 참가 방법 띄우기
night-watch-only = 지금은 관전만 할 수 있습니다
night-watch-only-advice = 페이지에 순위표와 대국이 나옵니다. 지금은 봇을 받지 않습니다.
night-open-entries = 접수 시작
night-nothing-handed-in = 아직 제출하지 않았습니다
night-nothing-handed-in-advice = 봇이 검사 결과와 함께 여기에 나옵니다.
night-version = 버전 { $version }
night-version-plays = 버전 { $version } (출전)
night-upload-label = 제출물
night-remove = 제거…
night-remove-question = { $name } 참가자를 이 대회에서 제거할까요? 봇은 대국을 멈추고 링크는 쓸 수 없게 됩니다.
night-new-link = 새 링크…
night-new-link-hint = 링크를 잃어버린 사람에게 줍니다
night-open-room-first = 먼저 대회장을 여세요
night-new-link-question = { $name }의 새 링크를 만들까요? 이전 링크는 모든 기기에서 쓸 수 없게 됩니다.
night-new-link-verb = 새 링크 만들기
night-new-link-title = { $name }의 새 링크
night-new-link-warning = 링크를 연 사람은 누구나 이 참가자로 행동할 수 있으니 프로젝터에 띄우지 마세요. 이번 한 번만 보여 줍니다.
night-new-link-done = 완료
night-new-link-copy = 참가자 링크 복사
night-rename = 이름 변경…
night-rename-title = 참가자 이름 변경
night-rename-label = 새 이름
night-approve = 승인
night-approve-note = 이 참가자를 승인하면 봇이 대국할 수 있습니다.

## Club night: one upload

night-watch-trial = 시험 대국 보기
night-no-trial = 이 제출물은 시험 대국을 하지 않았습니다
night-trial-not-shown = 시험 대국을 보여 줄 수 없습니다: { $error }
night-no-source = 보여 줄 수 있는 소스가 없습니다.
night-source = 코드
night-source-file = 파일
night-upload-waits = 검사를 기다리고 있습니다.
night-approve-upload = 이 제출물 승인…
night-approve-upload-question = { $name }의 { $version }번 버전을 이 컴퓨터에서 실행할까요? 여기서는 Ringside가 격리할 수 없어서, 파일을 읽고 바꾸거나 네트워크를 쓰는 등 사용자가 할 수 있는 일을 모두 할 수 있습니다. 먼저 소스를 읽어 보세요. 승인은 이 제출물에만 적용됩니다.
night-approve-upload-verb = 실행
night-compiler-said = 컴파일러 출력

## Club night: the ladder

night-ladder-no-rating = 레이팅 없음
night-ladder-unreadable = 래더를 읽을 수 없습니다
night-ladder-games = 대국 보기
night-ladder-note = 새 버전이 먼저 대국합니다. 두 범위가 겹치면 순위가 아직 바뀔 수 있습니다.
night-ladder-not-begun = 래더가 아직 시작되지 않았습니다
night-ladder-not-begun-advice = 봇 둘이 준비되면 시작합니다.
night-ladder-column-rank = 순위
night-ladder-column-player = 선수
night-ladder-column-version = 버전
night-ladder-column-rating = Elo 레이팅
night-ladder-column-range = 예상 범위
night-ladder-column-games = 대국
night-ladder-too-few-games = { NUMBER($count) }, 아직 부족
night-ladder-elsewhere = 이 래더의 대회가 이 컴퓨터에 없습니다

## Club night: copies

night-copies-comparing = 출품작을 비교하는 중…
night-copies-none = 서로 베낀 출품작이 없습니다
night-copies-advice = Ringside는 새 제출물을 다른 모든 제출물과 비교합니다. 시작 코드에 있던 부분은 치지 않습니다.
night-copies-all-files = 모든 파일
night-copies-no-difference = 한 줄도 다르지 않습니다.
night-copies-legend = 빼기 표시가 있는 줄은 { $one }에만, 더하기 표시가 있는 줄은 { $other }에만 있습니다.
night-copies-same = 동일
night-copies-share = { $percent }%

## Club night: prizes and the report

night-print-report = 보고서 인쇄
night-print-report-hint = 브라우저에서 열어 인쇄합니다
night-save-report = 보고서 저장…
night-save-report-hint = 모든 대국이 담긴 웹 페이지 하나
night-prize-list = 수상자 명단
night-winners-later = 마지막 대국이 끝나면 수상자가 나옵니다.
night-no-prizes = 아직 정한 상품이 없습니다
night-no-prizes-advice = 설정 탭에서 한 줄에 하나씩 입력하세요.
night-no-prize-winner = 수상자가 없습니다
night-no-prize-winner-advice = 참가자와 직접 두는 사람만 상품을 받을 수 있습니다.
night-prize-not-decided = 미정
night-no-games-yet = 이 대회에는 아직 대국이 없습니다
night-wrote-file = { $path } 파일을 저장했습니다.
night-report-not-written = { $path } 파일을 저장하지 못했습니다: { $error }
night-report-no-browser = 보고서를 열 브라우저가 없습니다. 파일 위치: { $path }
night-report-in-browser = 보고서를 브라우저에 열었습니다. 거기서 인쇄하세요.

## People: pairings, and results entered by hand

people-add = 사람 추가
people-add-hint = 사람은 이 컴퓨터에서 두거나, 실제 판에서 두고 결과를 직접 입력합니다
people-name = 사람 이름
people-column-board = 보드
people-column-first = { $side } (선공)
people-column-result = 결과
people-play-here = 대국하기
people-play-here-label = { $number }번 대국을 여기서 두기
people-play-here-hint = 이 컴퓨터에서 둡니다
people-replay = 다시 보기
people-replay-label = { $number }번 대국 다시 보기
people-result-draw = 무승부
people-result-wins = { $winner } 승리
people-result-label = { $number }번 대국: { $outcome }
people-take-back-question = { $outcome } 결과를 지울까요? 이 대국은 다시 결과를 기다리게 됩니다.
people-take-back = 지우기
people-correct-question = 결과를 정정할까요? 이전: { $before }, 이후: { $outcome }
people-correct = 정정
people-no-browser = 인쇄할 페이지를 열 브라우저가 없습니다. 파일 위치: { $path }
people-save-page = 페이지로 저장…
people-print = 인쇄
people-print-hint = 결과를 적을 칸과 함께 이 라운드를 브라우저에서 엽니다
people-go-to-round = 이동: { $round }
people-go-to-round-hint = 결과를 기다리는 대국이 있습니다
people-previous = 이전
people-previous-label = 이전 라운드
people-next = 다음
people-next-label = 다음 라운드
people-advice = 결과를 클릭해 입력하세요. 정정하려면 다른 결과를, 지우려면 같은 결과를 다시 클릭하세요.
people-standings = 순위표
people-points = 승점

## Projector: the small buttons in its corner, which share one row

projector-leave = 종료
projector-join = 참가
projector-from-start = 처음부터
projector-podium = 시상대
projector-whole-table = 전체 순위
projector-games = 대국
projector-pairings = 대진
projector-to-newest = 최신 대국
projector-one-game = 한 판
projector-wall = 여러 판
projector-faster = 빠르게
projector-slower = 느리게
projector-pause = 멈춤
projector-play = 재생
projector-next-game = 다음 대국
projector-skip = 결과로 건너뛰기
projector-to-games = 대국 보기

## Projector: the lobby

projector-room-not-open = 대회장이 닫혀 있습니다
projector-scan = QR 코드를 찍거나 주소를 입력하세요
projector-step-open = 1. 휴대폰이나 노트북으로 페이지를 여세요
projector-step-join = 2. 코드와 이름을 넣고 참가하세요
projector-step-hand-in = 3. 시작 코드를 받거나 내 봇을 제출하세요
projector-step-follow = 2. 대국이 끝날 때마다 순위표를 확인하세요
projector-step-replay = 3. 어느 대국이든 한 수씩 다시 보세요
projector-ladder = 래더
projector-ladder-best = 래더: { $count }명 중 상위 { $shown }명
projector-and-more = 그 외 { $count }

## Projector: the games

projector-game-of = 대국 { NUMBER($number) } / { NUMBER($total) }
projector-game = 대국 { NUMBER($number) }
projector-results-of = 결과: { NUMBER($count) } / { NUMBER($total) }
projector-results = 결과: { NUMBER($count) }
projector-paused = { $progress } (멈춤)
projector-being-played = 대국이 진행 중입니다…
projector-not-playing = 대기 중: 이 창은 리그를 진행하고 있지 않습니다
projector-players = { $first } 대 { $second }
projector-next = 다음: { $first } 대 { $second }
projector-then = 그다음: { $first } 대 { $second }
projector-left-out-game = 프로젝터가 { $number }번 대국을 건너뛰었습니다: { $error }
projector-who-plays-whom = { $league }: 대진
projector-bye = { $name } 선수는 이번 라운드에 대국이 없습니다
projector-column-board = 보드

## Projector: the table and the podium

projector-table = 순위표
projector-table-part = 순위표: { $shown } / { $count }
projector-column-tally = 승–무–패
projector-column-points = 승점
projector-withdrawn = 참가 철회
projector-table-so-far = { $name }: 중간 순위
projector-final-table = { $name }: 최종 순위
projector-league-winner = { $winner } 리그 우승
projector-shared-first = { $count }명 공동 우승
projector-all-withdrawn = 모든 선수가 참가를 철회했습니다
projector-points-up-to-one = { $score }점
projector-points = { $score }점
projector-prizes = 상품

## Live: the wall of games

wall-idle = 진행 중인 대국이 없습니다
wall-idle-advice = 리그를 시작하면 진행 중인 대국이 모두 여기에 나란히 나옵니다.
wall-demo = 데모 리그 시작
wall-new-league = 새 리그…
wall-latest-results = 최근 결과
wall-played-elsewhere = { NUMBER($planned) }판 중 { NUMBER($played) }판, 명령이나 다른 창에서 진행 중
wall-waiting = 첫 대국을 기다립니다
wall-waiting-elsewhere = 다른 곳에서 진행하는 리그의 대국은 끝난 뒤에 여기에 나옵니다.
wall-waiting-here = 곧 첫 대국이 시작됩니다.
wall-about-to-begin = 곧 시작
wall-drawn = 무승부
wall-wins = { $winner } 승리
wall-drawn-because = 무승부: { $reason }
wall-wins-because = { $winner } 승리: { $reason }
wall-league-game = { $league } · { $number }번 대국
wall-game = { $number }번 대국
wall-interrupted = 중단됨
wall-no-game-yet = 아직 대국이 없습니다
wall-open-game = { $league }의 { $number }번 대국 열기: { $first } 대 { $second }
wall-game-not-shown = 대국을 보여 줄 수 없습니다: { $error }

## Pictures of a game

picture-copy = 그림 복사
picture-copy-hint = 채팅이나 문서에 붙여 넣을 수 있습니다
picture-copied = 그림을 클립보드에 복사했습니다.
picture-position = 이 국면을 PNG로
picture-turn = 이 턴을 GIF로
picture-game = 대국 전체를 GIF로
picture-drawing = { $file } 그리는 중
picture-saved = { $path } 파일을 저장했습니다 ({ $size })
picture-not-saved = { $path } 파일을 저장할 수 없습니다: { $error }
picture-unknown-switch = 이 판에는 { $name } 항목이 없습니다. 있는 항목: { $names }
picture-no-such-turn = { $turn }턴은 없습니다. 이 대국의 마지막은 { $last }턴입니다
picture-gif-first-turn = GIF는 한 턴을 보여 주며, 첫 턴은 1입니다
picture-unknown-ending = { $path } 파일의 확장자는 .png 또는 .gif여야 합니다
picture-ending = { $cause }.

## Collections: the tab

collections-none = 아직 기보집이 없습니다
collections-none-advice =
    기보 파일, 폴더, 압축 파일을 이 창에 끌어 놓거나 Ctrl+V로 기보를 붙여 넣으세요.
    그러면 선수, 대회, 날짜, 오프닝, 국면으로 검색할 수 있습니다.
collections-choose-files = 파일 선택…
collections-choose-folder = 폴더 선택…
collections-chooser = 기보집
collections-chooser-leagues = 리그
collections-new = 새 기보집…
collections-add-games = 대국 추가…
collections-from-files = 파일이나 압축 파일에서…
collections-from-folder = 폴더에서…
collections-from-clipboard = 클립보드에서
collections-rename = 이름 변경…
collections-rename-heading = 기보집 이름 변경
collections-remove = 제거…
collections-remove-question = { $name } 기보집과 대국 { NUMBER($count) }판을 해설, 변화도와 함께 제거할까요? 되돌릴 수 없습니다. 가져온 원본 파일은 그대로 남습니다.
collections-removing = 기보집 제거 중…
collections-games = 대국
collections-openings = 오프닝
collections-table = 순위표
collections-crosstable = 상대 전적
collections-ratings = 레이팅 등…
collections-ratings-hint = 이 대국들을 순위 탭에서 열어 레이팅과 선수별 패인을 봅니다
collections-adding-up = 결과 집계 중…
collections-indexed-so-far = 지금까지 { NUMBER($count) }판 중 { NUMBER($done) }판을 검색할 수 있습니다

## Collections: the search

collections-player = 선수
collections-opponent = 상대
collections-anyone = 누구나
collections-name-advice = 이름의 일부만 써도 됩니다. 큰따옴표로 묶은 이름은 전체가 일치해야 합니다.
collections-playing-as = 진영
collections-either-side = 양쪽 모두
collections-event = 대회
collections-any-event = 모든 대회
collections-event-advice = 대회 이름의 일부
collections-date = 날짜
collections-date-hint = 예: 2006
collections-date-advice = 2006, 2006-08-03처럼 연, 월 또는 날짜를 쓰세요. 기간은 1995..1997처럼 씁니다.
collections-opening = 오프닝
collections-opening-hint = 이름 또는 코드
collections-opening-advice = 이름의 일부, B20 같은 코드 또는 B20-B99 같은 범위
collections-result = 결과
collections-any-result = 모든 결과
collections-player-won = 선수 승
collections-player-lost = 선수 패
collections-drawn = 무승부
collections-side-won = { $side } 승
collections-clear-search = 검색 지우기
collections-your-search = { $name } 검색 결과
collections-position = 국면
collections-position-hint = 국면 붙여넣기 또는 수순 입력
collections-from-arena = 아레나에서
collections-from-arena-hint = 아레나 판 위의 국면을 검색합니다
collections-take-back = 무르기
collections-position-filters = 이 국면이 나온 대국만 표시됩니다.
collections-position-advice = 이 판에 수를 두면 그 국면이 나온 대국이 표시됩니다.
collections-position-unreadable = 이 국면을 읽을 수 없습니다
collections-arena-empty = 아레나 판에 아무것도 없습니다. 먼저 아레나에서 대국을 여세요.
collections-arena-no-help = 리그 대국이므로 도움을 받을 수 없습니다.
collections-arena-other-game = 아레나에는 { $shown } 대국이 열려 있는데, 이 기보들은 { $wanted } 대국입니다.

## Collections: the games

collections-searching = 검색 중…
collections-no-games = 아직 대국이 없습니다
collections-no-games-advice = 대국이 들어오는 대로 여기에 표시됩니다.
collections-no-match = 맞는 대국이 없습니다
collections-no-match-advice = 검색어를 줄이거나 칸을 비워 보세요.
collections-search-refused = 이 조건으로는 검색할 수 없습니다
collections-games-on-page = { NUMBER($total) }판 중 { NUMBER($from) }~{ NUMBER($to) }
collections-first = 처음
collections-previous = 이전
collections-next = 다음
collections-last = 끝
collections-first-page = 첫 페이지
collections-previous-page = 이전 페이지
collections-next-page = 다음 페이지
collections-last-page = 마지막 페이지
collections-column-number = 번호
collections-column-result = 결과

## Collections: the openings

collections-counting = 집계 중…
collections-no-openings = 오프닝이 없습니다
collections-no-openings-advice = 집계할 대국이 없습니다.
collections-each-variation = 변화별로
collections-openings-summary = { NUMBER($games) }판에 오프닝 { NUMBER($openings) }개
collections-openings-summary-of-player = “{ $player }”의 { NUMBER($games) }판에 오프닝 { NUMBER($openings) }개
collections-column-side-score = { $side } 승률
collections-column-won = 승
collections-column-lost = 패
collections-column-score = 승률
collections-opening-games = { $opening }: { NUMBER($count) }판
collections-opening-tally-of-sides = { $first } { $won }승, { $drawn }무, { $second } { $lost }승
collections-opening-tally-of-player = { $won }승 { $drawn }무 { $lost }패

## Collections: importing

collections-file-kind = 기보와 압축 파일
collections-import-heading = 기보 가져오기
collections-import = 가져오기
collections-name = 이름
collections-name-of-pasted = 붙여 넣은 기보
collections-offer-text = 붙여 넣은 글의 대국을 기보집 하나에 넣습니다.
collections-offer-file = { $file }의 대국을 기보집 하나에 넣습니다.
collections-offer-files = 파일 { NUMBER($count) }개의 대국을 기보집 하나에 넣습니다.
collections-importing-text = 붙여 넣은 글 가져오는 중
collections-importing-file = { $file } 가져오는 중
collections-importing-files = 파일 { NUMBER($count) }개 가져오는 중
collections-read-text = 붙여 넣은 글을 읽었습니다: { $imported }.
collections-read-file = { $file } 파일을 읽었습니다: { $imported }.
collections-read-files = 파일 { NUMBER($count) }개를 읽었습니다: { $imported }.
collections-put-into = 넣을 곳
collections-into-known = { $name } ({ NUMBER($count) }판)
collections-into-new = 새 기보집
collections-no-duplicates = 이미 있는 대국은 다시 추가하지 않습니다.
collections-name-taken = 같은 이름의 기보집이 있습니다. 대국은 그 기보집에 추가됩니다.
collections-skipped-heading = 일부를 가져오지 못했습니다
collections-skipped = 건너뜀
collections-read-in-part = 일부만 읽음
collections-skipped-line = { $line }번째 줄
collections-skipped-file-line = { $file }, { $line }번째 줄
collections-skipped-more = { NUMBER($count) }건이 더 있습니다. 모두 보려면 목록을 복사하세요.
collections-copy-list = 목록 복사

## The desk: refusals. Those in lower case are clauses, and get their full stop where they are shown

desk-no-such-player = 이 리그에 "{ $name }" 선수가 없습니다. { $advice }
desk-part-of-season = 이 리그는 시즌의 일부입니다. 클럽의 선수를 바꾸세요
desk-part-of-ladder = 이 리그는 클럽 대회의 래더입니다. 대회의 참가자를 바꾸세요
desk-bracket-drawn = 토너먼트 대진이 이미 정해져 늦은 참가자가 들어갈 자리가 없습니다
desk-last-round-drawn = 이 스위스 리그는 마지막 라운드의 대진이 이미 정해졌습니다
desk-same-version = 이미 출전 중인 { $name }의 버전입니다
desk-no-older-version = { $name }에는 상대로 지정한 이전 버전이 없습니다
desk-faulty-version = { $name } v{ $version }에 결함이 있어 상대진과 대국하지 않습니다
desk-empty-field = 상대진에는 상대가 하나는 있어야 합니다
desk-field-games = 상대마다 두는 판 수는 { $least }~{ $most } 범위의 짝수여야 합니다
desk-part-of-field = 이 리그는 한 버전을 상대진과 겨루어 평가합니다. 봇의 상대진을 바꾸세요
desk-ruling-without-note = 판정에는 이유를 적은 { $longest }자 이내의 메모가 필요합니다
desk-replay-of-import = 가져온 대국에는 다시 둘 선수가 없습니다
desk-club-exists = "{ $name }" 클럽이 이미 있습니다. `ringside season play`로 이어 가거나 다른 이름을 고르세요
desk-season-unfinished = 시즌 { $number }의 대국이 끝나지 않았습니다. 먼저 끝까지 진행하세요
desk-no-such-member = 클럽에 "{ $name }" 선수가 없습니다. { $advice }
desk-rated-too-low = { $name }의 레이팅은 어느 상위 부에서도 처음 만날 선수보다 높지 않습니다
desk-no-such-game = { $game }번 대국이 없습니다. 대국 번호는 `ringside pairings LEAGUE`로 볼 수 있습니다
desk-game-not-drawn = { $game }번 대국은 아직 대진이 정해지지 않았습니다. 대국 번호는 `ringside pairings { $league }` 명령으로 볼 수 있습니다
desk-no-person-in-game = { $game }번 대국에는 사람이 없습니다. 프로그램끼리의 결과는 심판만 `ringside overrule`로 정할 수 있습니다
desk-not-awaited = { $game }번 대국은 더 이상 결과를 기다리지 않습니다. 결과가 이미 있거나 대진이 바뀌었습니다
desk-round-not-drawn = { $round }라운드는 아직 대진이 정해지지 않았습니다. 지금은 { $drawn }라운드까지 있습니다
desk-other-kind-of-player = 사람과 프로그램은 서로 자리를 대신할 수 없으므로 새 선수에게는 "{ $name }" 말고 다른 이름이 필요합니다
desk-no-collection = "{ $name }" 리그는 여기서 치른 것이므로 기보집이 아닙니다
desk-name-taken = "{ $name }" 이름의 리그나 기보집이 이미 있습니다. 다른 이름을 고르세요
desk-no-date = 날짜가 아닙니다: "{ $text }". 1997, 1997-11-16 같은 날짜나 1995..1997 같은 범위를 쓰세요
desk-unreadable-position = 국면을 읽을 수 없습니다: { $why }
desk-no-board = { $game }에는 칸이 없어 국면으로 대국을 찾을 수 없습니다
desk-file-departs = "{ $name }" 리그는 이미 { $played }판을 치렀는데, { $change }
desk-file-player-changed = "{ $name }" 선수가 바뀌었습니다
desk-file-players-changed = 선수 명단이 바뀌었습니다
desk-seasons-so-far = 이 클럽은 시즌을 { $count }번 치렀습니다
desk-no-league-in-file = { $path } 파일에 리그가 없습니다
desk-stale-match-file = 매치 파일이 최신이 아닙니다: { $cause }. 대국은 저장되어 있으며 `ringside resume { $league }` 명령으로 추가할 수 있습니다

## The desk: names of what is made for the user

desk-demo-league-name = 데모 리그
desk-field-league-name = { $short_name } v{ $version } 대 상대진
desk-tuned-player-name = { $name } 튜닝판
desk-tuned-league-name = { $name } 튜닝판 대 v{ $version }
desk-test-position-name = { $turn }턴
desk-test-position-name-numbered = { $turn }턴 ({ $number })

## The desk: bots, their files and their versions

desk-test-position-other-game = { $name }의 종목은 { $own }인데, 이 대국은 { $other }입니다
desk-test-position-few-turns = 이 대국은 { $count }턴뿐입니다
desk-test-position-unplayable = 이 대국의 수순을 재현할 수 없습니다
desk-test-position-game-over = 대국이 끝난 국면이라 시험할 수 없습니다: { $cause }
desk-test-position-kept = 이 국면은 이미 "{ $name }" 이름으로 보관되어 있습니다
desk-test-position-removed = 그 국면은 제거되었습니다
desk-test-position-unknown = { $bot }에는 "{ $name }" 시험 국면이 없습니다. { $advice }
desk-test-position-name-taken = { $bot }에는 "{ $name }" 시험 국면이 이미 있습니다
desk-test-position-own-judge = { $game } 종목은 Ringside의 자체 탐색으로 분석합니다
desk-test-position-move-refused = 둘 수 없는 수입니다: { $illegal }
desk-test-position-margin = 허용하는 손해가 { $margin }입니다. 0 이상이어야 합니다
desk-unreadable-test-position = 시험 국면 "{ $name }"
desk-version-same-as = v{ $number } 버전과 같음
desk-no-entry = { $path }에 출품작이 없습니다
desk-too-many-entries = { $path }에 출품작이 { $most }개보다 많습니다
desk-engine-name-taken = 봇 목록에 같은 이름({ $name })이 이미 있습니다. 다른 이름으로 따로 추가하세요
desk-engine-plays-no-game = Ringside의 어느 종목도 지원하지 않습니다
desk-other-game-over-protocol = { $name } 엔진은 { $protocol } 프로토콜로 그 종목을 지원하지 않습니다
desk-script-needs-no-protocol = decide를 내보내는 스크립트이므로 프로토콜이 필요 없습니다
desk-starter-ending = { $path } 파일에는 { $language } 코드를 담을 수 없습니다. .{ $ending } 확장자를 쓰세요
desk-starter-exists = { $path } 파일이 이미 있어 그대로 두었습니다. 다른 이름을 고르세요
desk-cannot-write-because = { $path } 파일을 저장할 수 없습니다: { $error }
desk-cannot-write = { $path } 파일을 저장할 수 없습니다
desk-is-source-file = { $path } 파일은 { $name }의 소스 파일입니다. 다른 이름을 고르세요
desk-version-has-no-files = 파일이 없습니다
desk-file-name-leads-out = 파일 이름 하나가 폴더 밖을 가리킵니다
desk-version-does-not-fit = 이 버전의 시작 파일은 { $first }인데, { $entry }에 맞지 않습니다
desk-cannot-follow = { $name }: 기본 봇과 엔진은 파일과 연동할 수 없습니다
desk-follows-no-file = { $name } 봇은 연동된 파일이 없습니다
desk-only-scripts-written = 스크립트만 파일에 쓸 수 있습니다
desk-followed-gone = { $path } 경로가 사라졌습니다. 대국에는 { $version }번 버전을 씁니다.
desk-followed-file-changed = { $file } 파일이 바뀌어 { $name } 봇은 이제 버전 { $version }입니다.
desk-followed-folder-changed = { $file } 폴더가 바뀌어 { $name } 봇은 이제 버전 { $version }입니다.
desk-followed-file-both-changed = { $file } 파일과 버전 { $version } 모두 바뀌었습니다. 대국에는 이 버전을 씁니다.
desk-followed-folder-both-changed = { $file } 폴더와 버전 { $version } 모두 바뀌었습니다. 대국에는 이 버전을 씁니다.
desk-followed-file-older = 대국에는 { $version }번 버전을 쓰지만 { $file } 파일에는 아직 기록하지 않았습니다.
desk-followed-folder-older = 대국에는 { $version }번 버전을 쓰지만 { $file } 폴더에는 아직 기록하지 않았습니다.
desk-followed-file-unbuilt = { $file } 파일이 빌드되지 않아 대국에는 { $version }번 버전을 씁니다.
desk-followed-folder-unbuilt = { $file } 폴더가 빌드되지 않아 대국에는 { $version }번 버전을 씁니다.
desk-tune-does-not-start = 시작되지 않습니다: { $why }
desk-tune-no-first-move = 첫 수를 두지 않아 매개변수를 알 수 없습니다. { $why }
desk-tune-script-without-parameters = 선언한 매개변수가 없습니다. 스크립트에서는 이렇게 선언합니다: { $example }
desk-tune-program-without-parameters = 선언한 매개변수가 없습니다. 프로그램은 첫 턴에 매개변수마다 로그를 한 줄씩 남깁니다: @parameter power 1.2 0.5 1.6
desk-tune-engine-without-parameters = 숫자를 받는 옵션이 없습니다
desk-tune-oneshot = 원샷 프로그램은 매개변수를 받지 않습니다
desk-tune-nothing-chosen = 튜닝할 옵션을 고르세요: { $options }
desk-tune-chosen-twice = "{ $name }" 매개변수를 두 번 지정했습니다
desk-tune-bad-range = "{ $name }" 매개변수는 그렇게 튜닝할 수 없습니다: { $why }
desk-tune-beyond-declared = { $name }의 값은 정해진 범위({ $range })를 벗어나 튜닝할 수 없습니다
desk-tune-outdated = 봇에 새 버전이 생겨 이 값은 저장하지 않았습니다

## The desk: games, lines and reviews

desk-casual-same-name = 두 선수의 이름이 모두 "{ $name }"입니다. 한쪽 이름을 바꾸세요
desk-casual-no-such-game = 끝나지 않은 { $game }번 대국이 없습니다. 이미 끝났거나 버려졌을 수 있습니다
desk-casual-discard-in-league = 리그 대국은 버릴 수 없습니다. 끝까지 두거나 결과를 직접 입력하세요
desk-casual-take-back-in-league = 리그 대국에서는 수를 무를 수 없습니다
desk-casual-taken-elsewhere = 다른 창이나 명령이 이 대국을 이어받았거나 버렸습니다
desk-move-refused = { $number }번째 수는 둘 수 없습니다: { $error }
desk-no-named-opening = 이름 없는 오프닝
desk-reading-stopped = 읽기를 멈췄습니다
desk-game-not-reviewed = { $game }번 대국을 복기할 수 없습니다
desk-no-such-move = { $from }번 수가 없습니다. 가장 큰 번호는 { $highest }입니다
desk-line-after-end = 수순의 { $number }번째 수는 대국이 끝난 뒤의 수입니다: { $cause }
desk-line-move-refused = 수순의 { $number }번째 수: { $error }
desk-game-not-stored = 대국을 저장하지 못했습니다
desk-no-position-of = { $game } 국면이 아닙니다: { $error }
desk-no-position = 국면이 아닙니다
desk-nothing-to-paste = 붙여 넣을 텍스트가 없습니다
desk-pasted-game-unreadable = 대국을 읽을 수 없습니다: { $fault }
desk-neither-position-nor-game = 국면도 기보도 아닙니다

## The desk: a league's table in words

desk-practice-unclear = { $new } 쪽이 { $old }보다 강한지는 아직 분명하지 않습니다
desk-sprt-stronger = { $new } 쪽이 { $old }보다 강합니다. { $elo } Elo 넘게 앞섭니다
desk-sprt-no-gain = { $new } 쪽이 { $old }보다 뚜렷이 낫지는 않습니다. 앞선 차이가 { $elo } Elo 미만입니다
desk-sprt-ran-out = 결론이 나기 전에 대국이 모두 끝났습니다
desk-sprt-unclear = 아직 분명하지 않습니다
desk-sprt-figures = { $finding }. 로그 우도비는 { NUMBER($ratio) }, 경계는 { NUMBER($lower) } 및 { NUMBER($upper) }입니다.
desk-tie-to-play = { $first } 대 { $second }
desk-report-facts = { $game }, { $format }: { $planned }판 중 { $played }판

## The desk: imports

desk-import-any-format = Ringside가 읽을 수 있는
desk-import-file-without-games = { $path }에 { $formats } 형식의 대국이 없습니다
desk-import-without-games = { $formats } 형식의 대국이 없습니다
desk-import-bad-name = 기보집에 다른 이름이 필요합니다: { $why }
desk-import-unreadable = 읽을 수 없습니다: { $error }{ $hint }
desk-import-collection = "{ $name }"
desk-import-added = 새 대국 { $count }판
desk-import-added-to = { $collections }에 새 대국 { $count }판
desk-import-updated = { $count }판 갱신
desk-import-known = { $count }판은 이미 있음
desk-import-skipped = { $count }건 건너뜀
desk-import-notes = 참고 { $count }건
desk-import-other-files = 다른 파일 { $count }개 제외
desk-import-stopped = { $facts }, 이후 중단됨

## The desk: exports

desk-export-in-gbk = 중국 프로그램용 { $format } (GBK)
desk-export-league-format = 이 형식은 리그 전체용입니다
desk-export-game-failed = { $number }번 대국: { $error }
desk-export-one-game-a-file = { $format } 파일에는 한 판만 담기는데 대국이 { $count }판입니다. 폴더에 저장하세요
desk-export-wrote = { $path }에 저장했습니다.
desk-export-compromise-in-this-game = 이 대국: { $what } ({ $example }).
desk-export-compromise-in-game = { $number }번 대국: { $what } ({ $example }).
desk-export-compromise-in-games = { $number }번 대국 외 { $more }판: { $what } ({ $example }).

## The desk: a club night and its uploads

desk-night-wrong-code = 이 대회의 코드가 아닙니다
desk-night-name-taken = "{ $name }" 이름은 이미 쓰이고 있습니다. 다른 이름을 고르세요
desk-night-closed = 접수가 마감되었습니다
desk-night-full = 정원 { $most }명이 모두 찼습니다
desk-night-too-many-waiting = 이 참가자의 제출물 { $most }개가 검사를 기다리고 있습니다. 하나가 끝나면 다시 제출하세요
desk-night-too-many-uploads = 한 참가자는 { $most }번까지만 제출할 수 있습니다
desk-night-entrant-out-of-room = 한 참가자의 제출물은 모두 합쳐 { $megabytes } MB까지인데, 이번 것을 더하면 넘습니다
desk-night-out-of-room = 이 대회에는 제출물을 더 받을 공간이 없습니다. 주최자에게 알리세요
desk-night-entrant-removed = 그 참가자는 제거되었습니다
desk-night-no-such-entrant = "{ $name }" 참가자가 없습니다. { $advice }
desk-night-no-such-night = "{ $name }" 대회가 없습니다. { $advice }
desk-night-no-such-upload = { $name } 참가자는 그런 버전을 제출하지 않았습니다
desk-night-nothing-to-approve = 그 제출물은 승인을 기다리고 있지 않습니다
desk-night-ladder-fixed = 대국이 이미 시작되어 래더를 켜거나 끌 수 없습니다
desk-night-settings-changed = "{ $name }" 대회는 다른 설정으로 시작했습니다. 설정을 되돌리거나, 파일에 다른 name = "…" 값을 적어 새 대회를 시작하세요
desk-night-hosted-elsewhere = "{ $name }" 대회는 다른 창이나 명령에서 진행 중입니다
desk-night-no-randomness = 시스템이 코드나 토큰에 쓸 난수를 주지 않았습니다: { $error }
desk-night-no-thread = 대회에 쓸 스레드를 시작할 수 없습니다: { $error }
desk-night-not-checked = { $name }의 { $version }번 버전을 검사할 수 없습니다: { $error }
desk-night-folder-unreadable = 감시 폴더를 읽을 수 없습니다: { $why }
desk-night-file-not-taken = 감시 폴더의 { $file_name } 항목을 받지 않았습니다: { $why }
desk-night-league-stopped = "{ $name }" 리그가 멈췄습니다: { $why }
desk-night-league-needs-consent = "{ $name }" 리그는 다른 곳에서 왔습니다. 직접 재개해서 명령을 확인하고 동의하세요
desk-upload-empty = 비어 있습니다.
desk-upload-too-large = 한도인 { $megabytes } MB보다 큽니다.
desk-upload-bad-archive = 압축 파일을 받을 수 없습니다. { $why }.
desk-upload-no-program = 프로그램이 아닙니다. bot.js나 bot.py 같은 소스 파일, 또는 여러 파일을 묶은 .zip을 제출하세요.
desk-upload-not-unpacked-because = 압축을 풀 수 없습니다: { $error }
desk-upload-not-unpacked = 제출물의 압축을 풀 수 없습니다
desk-upload-home-is-readable = 데이터 폴더가 모든 프로그램이 읽을 수 있는 { $folder } 안에 있습니다. --home으로 다른 폴더를 고르세요

## A league: its names and settings

league-name-empty = 이름은 비워 둘 수 없습니다
league-name-long = 이름은 { $most }자까지 쓸 수 있습니다
league-name-control = 이름에는 줄 바꿈 같은 제어 문자를 넣을 수 없습니다
league-same-name = 두 선수의 이름이 "{ $name }"입니다. 한쪽 이름을 바꾸세요
league-wrong-player-count = 리그에는 선수가 2~{ $most }명 필요한데, 지금은 { $count }명입니다
league-wrong-game-count = 리그는 1~{ $most }판이어야 하는데, 이 리그는 { $count }판이 됩니다
league-same-author = { $name } 선수는 { $other } 선수와 작성자가 같은데, 이 리그는 한 사람당 프로그램 하나만 받습니다
league-sprt-needs-match = SPRT에는 두 선수의 매치가 필요합니다
league-oneshot-cannot-play = { $name } 선수는 원샷 프로그램이라 { $game } 종목을 지원하지 않습니다
league-protocol-cannot-play = { $name } 선수가 쓰는 { $protocol } 프로토콜은 { $game } 종목을 지원하지 않습니다
league-endless-thinking = { $name } 선수가 끝없이 생각하게 됩니다. 시간, 깊이, 노드 수 중 하나를 정하세요
league-versions-match-name = { $name } v{ $new } 대 v{ $old }
league-games-a-pair-changed = 상대별 { $games_per_pair }판으로 시작했으며, 이 수는 일정이 고정된 방식에서 늘리는 것만 가능합니다
league-settings-changed = 설정이 바뀌었습니다

## A league: a busy machine

league-busy-wall-clock = 컴퓨터의 부하가 높습니다. 이 대국들은 실제 경과 시간을 재므로, 프로세서를 기다리다 시간패할 수 있습니다.
league-busy-fair-clock = 컴퓨터의 부하가 높습니다. 프로세서를 기다린 시간은 생각 시간에 넣지 않습니다.
league-busy-fewer-games = 컴퓨터의 부하가 높아 한 번에 { $wanted }판 대신 { $allowed }판씩 진행합니다. 프로세서를 기다린 시간은 생각 시간에 넣지 않습니다.
league-busy-note-wall-clock = 컴퓨터의 부하가 높았고, 이 대국들은 실제 경과 시간을 쟀습니다. 프로세서를 기다린 시간도 생각 시간에 들어갔으므로 시간패가 부당할 수 있습니다.
league-busy-note-fewer-games = 컴퓨터의 부하가 높아 한동안 한 번에 { $wanted }판 대신 { $allowed }판씩 진행했습니다.
league-busy-note = 컴퓨터의 부하가 높았습니다.
league-busy-note-fair-clock = 프로세서를 기다린 시간은 생각 시간에 넣지 않았습니다.
league-busy-note-replayed = 엔진이 기다려야 했던 { $count }판을 다시 두었습니다.
league-busy-note-kept = 이 순위표의 { $count }판에서는 엔진이 기다려야 했고, 그래서 더 약하게 두었을 수 있습니다.

## A league: while it is played

runner-game-unplayable = { $number }번 대국을 진행할 수 없었으며, 누구의 패로도 치지 않습니다: { $why }
runner-no-thread = 리그에 쓸 스레드를 시작할 수 없습니다: { $error }
runner-rescued = { $error }. 모든 대국은 { $path } 파일에 저장했습니다. 그 파일을 열거나 `ringside merge`로 합치세요
runner-replaying = { $number }번 대국을 다시 둡니다: { $why }
runner-waiting-to-store = 끝난 대국을 저장하려고 기다리는 중입니다: { $why }
runner-slowed-bot = 경고. { $bot } { $advice }
runner-cannot-shard = 일정이 고정된 방식만 나눌 수 있으며 스위스, 토너먼트, SPRT는 나눌 수 없습니다
runner-cancelled = 대국이 취소되었습니다
runner-starved = { $name } 선수가 자기 시간의 { $percent }% 동안 프로세서를 기다렸습니다
runner-cannot-start = { $player } 선수를 시작할 수 없습니다: { $cause }
runner-panic = Ringside 자체에 오류가 생겼습니다. 저장된 대국은 그대로 있습니다. 자세한 내용은 로그에 있습니다
runner-panic-with-log = Ringside 자체에 오류가 생겼습니다. 저장된 대국은 그대로 있습니다. 자세한 내용은 로그에 있습니다: { $path }

## A league: adding its players

players-unclosed-quote = 명령에 닫히지 않은 따옴표가 있습니다: { $text }
players-empty-command = 명령이 비어 있습니다
players-probe-no-legal-move = Ringside가 아는 어느 종목에서도 규칙에 맞는 수를 두지 못했습니다
players-probe-does-not-start = { $name } 엔진이 시작되지 않습니다: { $cause }
players-probe-killed = 강제 종료되었습니다 ({ $status })
players-probe-not-tried = { $name } 엔진을 시험하지 못했습니다. 엔진의 잘못은 아닙니다: { $why }. 다시 시도하세요
players-probe-cancelled = 엔진 확인이 취소되었습니다
players-probe-as-protocol = { $protocol } 방식: { $cause }
players-probe-no-engine = { $name } 프로그램은 엔진으로 동작하지 않습니다: { $causes }
players-unreadable-folder = { $path } 폴더를 읽을 수 없습니다: { $error }
players-bad-time-control = 시간 설정이 아닙니다: "{ $text }". "10+0.1"이나 "40/2:30"처럼 [수/]초[+추가 시간] 형식으로 쓰세요
players-time-a-move = 한 수 { $ms } ms
players-cannot-read = { $path } 경로를 읽을 수 없습니다: { $error }
players-program-missing = { $program } 프로그램이 없습니다. { $folder }에도 PATH에도 없습니다
players-file-missing = { $folder }에 { $word } 파일이 없습니다
players-no-java-class = 명령에 Java가 실행할 클래스가 없습니다
players-java-class-missing = { $folder }에 { $name }.class 파일이 없습니다. 먼저 javac로 컴파일하세요
players-is-link = { $path } 항목은 링크입니다. 프로그램 자체를 넣으세요
players-too-many-files = 파일이 { $files }개를 넘거나 폴더가 { $levels }단계보다 깊습니다
players-link-leads-out = { $path } 항목은 폴더 밖을 가리키는 링크입니다
players-no-ordinary-file = { $path } 항목은 일반 파일이 아닙니다
players-too-large = 한도인 { $megabytes } MB보다 큽니다
players-unreadable-file = { $path } 항목을 읽을 수 없습니다: { $error }
players-compiler-not-started = { $compiler } 컴파일러를 시작할 수 없습니다: { $error }
players-compiler-out-of-room = { $compiler } 실행 중 디스크가 가득 찼습니다
players-compiler-interrupted = { $compiler } 실행이 중단되었습니다
players-copy-not-written = { $path }에 사본을 쓸 수 없습니다: { $error }
players-build-not-kept = 컴파일한 결과를 보관할 수 없습니다: { $error }
players-command-leads-out = { $file } 파일이 출품작 밖의 { $path } 경로를 가리킵니다

## The store: opening, reading and repairing it

store-bad-folder = 데이터 폴더({ $path })를 쓸 수 없습니다: { $error }. --home으로 다른 폴더를 지정하세요
store-vanished = 데이터 폴더({ $path })가 옮겨졌거나 삭제되었습니다
store-cannot-open = 저장소({ $path })를 열 수 없습니다: { $error }
store-too-new = 형식 버전이 { $version }인데 이 Ringside는 { $newest }까지만 읽습니다. Ringside를 업데이트하세요
store-foreign = 다른 프로그램의 데이터베이스입니다
store-unreadable = 저장소에 읽을 수 없는 것이 있습니다: { $what }. `ringside repair`로 아직 읽을 수 있는 것을 모두 살릴 수 있습니다
store-damaged = 저장소가 손상되었습니다 ({ $error }). `ringside repair`로 아직 읽을 수 있는 것을 모두 살릴 수 있습니다
store-unknown-game = "{ $name }"의 종목({ $game })을 이 Ringside는 모릅니다. Ringside를 업데이트하세요
store-needs-consent = 이 리그는 다른 곳에서 왔으며, 그 명령을 실행하는 데 아직 동의하지 않았습니다
store-disk-full = 디스크가 가득 찼습니다. 결과가 발표된 대국은 모두 남아 있으니 공간을 비우고 계속하세요
store-read-only = 데이터 폴더가 읽기 전용이거나 접근할 수 없습니다. 권한을 바꾸거나 --home으로 다른 폴더를 지정하세요
store-busy = 다른 프로그램이 저장소를 잠그고 있습니다. 그 프로그램이 일시 중지되었을 수 있습니다
store-failed = 저장소에 오류가 생겼습니다: { $error }
store-unreadable-game = { $game }번 대국: { $why }
store-unreadable-index = 국면 색인
store-unreadable-variations = { $game }번 대국의 변화도: { $why }
store-unreadable-trial = 시험 대국: { $why }
store-sound = 저장소에 이상이 없으며 대국은 { $count }판입니다.
store-in-use = 저장소가 사용 중입니다. 먼저 Ringside 창을 닫고 명령이 끝나기를 기다리세요
store-repair-saved = { $games }판을 살렸습니다.
store-repair-lost-games = { $games }판을 살렸습니다. 읽지 못한 { $lost }판은 리그를 재개할 때 다시 둡니다.
store-repair-lost-variations = { $games }판을 살렸습니다. { $lost_variations }판의 변화도는 읽지 못했습니다.
store-repair-lost-both = { $games }판을 살렸습니다. 읽지 못한 { $lost }판은 리그를 재개할 때 다시 둡니다. { $lost_variations }판의 변화도는 읽지 못했습니다.
store-repair-kept = 손상된 저장소는 { $path } 파일로 보관했습니다.
store-own-file = { $path } 파일은 모든 대국이 든 저장소의 일부입니다. 다른 파일을 고르세요
store-needs-newer = "{ $game }" 종목에는 새 버전의 Ringside가 필요합니다. 바꾸지 않고 제외한 것: { $rows }.
store-count-leagues = 리그 { $count }개
store-count-bots = 봇 { $count }개
store-count-clubs = 클럽 { $count }개

## The store: leagues, clubs and nights

store-format-casual = 친선 대국
store-format-imported = 가져옴
store-format-ladder = 래더
store-no-league-number = { $number }번 리그가 없습니다
store-no-league-called = "{ $name }" 리그가 없습니다. { $advice }
store-imported-has-no-players = "{ $name }" 기보집은 가져온 것이라 대국할 선수가 없습니다
store-no-game = { $game }번 대국이 없습니다
store-no-attempt = { $game }번 대국에는 무효 처리된 { $number }번째 시도가 없습니다
store-league-full = 리그는 { $most }판까지 가능합니다
store-collection-full = 기보집에는 { $most }판까지 담을 수 있습니다. 새 기보집을 만드세요
store-club-deleted = 그 클럽은 삭제되었습니다
store-no-club-called = "{ $name }" 클럽이 없습니다. { $advice }
store-no-night = { $number }번 대회가 없습니다
store-no-upload = { $number }번 제출물이 없습니다
store-upload-not-kept = 그 제출물의 파일은 더 이상 보관하지 않습니다
store-being-imported = 다른 창이나 명령이 "{ $name }" 기보집으로 가져오는 중입니다. 끝난 뒤 다시 시도하세요
store-being-played = "{ $name }" 리그는 다른 창이나 명령에서 진행 중입니다
store-being-tuned = 이 튜닝은 다른 창이나 명령에서 진행 중입니다

## The store: the library

store-bot-removed = 그 봇은 제거되었습니다
store-no-version = { $name }에는 { $version }번 버전이 없습니다. 최신 버전은 { $newest }입니다
store-twin-bots = 봇 목록에 "{ $one }", "{ $other }" 둘 다 있습니다. 하나를 정확히 적으세요
store-several-bots = "{ $name }" 봇이 여럿 있습니다. 종목도 지정하세요
store-no-bot-called = 봇 목록에 "{ $name }" 봇이 없습니다. { $advice }
store-version-files-changed = { $name } v{ $version }의 파일이 그 뒤로 바뀌어 이 버전은 더 이상 대국할 수 없습니다
store-long-note = 메모는 { $most }자까지 쓸 수 있습니다
store-large-source = 봇의 소스는 { $megabytes } MB까지 가능합니다
store-house-bot-name = "{ $name }" 봇은 기본 봇입니다. 다른 이름을 고르세요
store-house-bot-renamed = 기본 봇은 이름을 바꿀 수 없습니다
store-bot-name-taken = 봇 목록에 "{ $name }" 봇이 이미 있습니다
store-house-bot-removed = 기본 봇은 제거할 수 없습니다
store-opponent-lost = { $name } 봇을 찾을 수 없습니다. 상대진에서 빼세요
store-tuned-bot-removed = 그 튜닝의 봇은 제거되었습니다

## The store: a command that awaits the user's consent, with a line for each thing about it

store-command-folder = 실행 폴더: { $path }
store-command-option = 옵션: { $name } = { $value }
store-command-first-line = 보내는 줄: { $line }
store-command-error-file = 오류를 기록하는 곳: { $path }
store-command-may-read = 읽을 수 있는 곳: { $path }
store-command-script = Node.js로 실행하는 { $bytes }바이트 스크립트
store-command-confined = 샌드박스 안
store-command-unconfined = 샌드박스 없음

## The store: merging two copies of a league

store-merge-settings-differ = 설정이 서로 다릅니다
store-merge-schedules-differ = 일정이 서로 다릅니다
store-merge-players-differ = "{ $name }"부터 선수가 서로 다릅니다
store-merge-played-on = "{ $name }" 선수가 한쪽에서 철회되거나 수정된 뒤에도 다른 쪽에서 계속 두었습니다
store-merge-players-do-not-fit = 선수들이 서로 맞지 않습니다: { $why }
store-merge-games-differ = 담긴 대국이 서로 다릅니다
store-merge-kept-apart = { $here }번 리그와 합칠 수 없습니다. { $why }. 둘 다 보관하며, 이 리그는 { $kept_as }번입니다
store-merge-two-rulings = { $game }번 대국에 판정이 둘 있습니다. 여기는 { $here }, 저쪽은 { $there }입니다. 둘 다 보관하며 유효한 판정은 { $stands }입니다. 심판이 다시 판정할 수 있습니다
store-merge-replay = 재대국
store-merge-played-twice = { $game }번 대국을 양쪽에서 모두 두었는데 내용이 다릅니다. 하나는 무효 처리했으며 `ringside show { $game } --attempt { $attempt }` 명령으로 볼 수 있습니다
store-merge-mended-twice = "{ $name }" 선수를 양쪽에서 서로 다른 명령으로 수정했습니다. 이쪽 것을 유지합니다

## Files: reading and writing

files-cannot-read = { $path } 파일을 읽을 수 없습니다: { $error }{ $hint }
files-too-large = { $path } 파일이 한도인 { $megabytes } MB보다 큽니다
files-hint-similar = . 혹시 { $path } 아닌가요?
files-hint-windows-drive = . 이 시스템에 없는 Windows 드라이브를 가리킵니다. 파일이 있는 폴더를 기준으로 경로를 쓰세요
files-fault-in-file = { $path }: { $why }
files-line-of-file = { $path }, { $line }번째 줄
files-fault-on-line = { $line }번째 줄: { $why }

## Files: archives

files-archive-too-large = 한도인 { $megabytes } MB보다 큽니다
files-archive-unpacks-too-large = 압축을 풀면 한도인 { $megabytes } MB를 넘습니다. 필요 없는 것은 빼세요
files-archive-too-many-files = 파일이 한도인 { $limit }개보다 많습니다. 필요 없는 것은 빼세요
files-archive-link = 안에 든 "{ $name }" 항목은 링크입니다. 파일 자체를 압축하세요
files-archive-device = 안에 든 "{ $name }" 항목은 일반 파일이 아닙니다. 그 항목은 빼세요
files-archive-leads-out = 안에 든 "{ $name }" 경로가 압축 파일 밖을 가리킵니다. 파일이 있는 폴더 안에서 압축하세요
files-archive-bad-name = 안에 든 "{ $name }" 이름은 일부 시스템에서 쓸 수 없습니다. 짧고 단순한 이름으로 바꾸세요
files-archive-file-and-folder = "{ $name }" 이름의 파일과 폴더가 함께 들어 있습니다. 한쪽 이름을 바꾸세요
files-archive-encrypted = 암호로 잠겨 있습니다. 암호 없이 다시 압축하세요
files-archive-unsupported = Ringside가 열 수 없는 { $format } 형식입니다. .zip이나 .tar.gz로 다시 압축하세요
files-archive-unusual-compression = Ringside가 열 수 없는 방식으로 압축되어 있습니다. 일반 .zip으로 다시 압축하세요
files-archive-damaged = 손상되었거나 중간에 잘렸습니다. .zip이나 .tar.gz로 다시 압축하세요
files-archive-no-archive = 이름만 압축 파일이고 실제로는 아닙니다. 파일을 .zip이나 .tar.gz로 압축하세요
files-archive-nested = 압축 파일 안에 든 압축 파일입니다. 바깥 것을 먼저 푸세요
files-archive-unreadable = 읽을 수 없습니다: { $error }

## Files: a bot's source

files-bundle-other-game = Bot Brawl 사이트에는 { $game } 종목이 없습니다
files-bundle-needs-speed = { $finding }. 아레나의 속도가 필요해서 한 파일로 묶을 수 없습니다. 대신 `arena.simulate`로 샷을 시험해 보세요
files-bundle-no-simulate = `arena`를 쓰는데, 이것은 { $site }용으로만 묶을 수 있고 { $own }용으로는 묶을 수 없습니다
files-bundle-unread = 읽을 수 없습니다: { $why }
files-no-bot-in-folder = { $path }에 봇이 없습니다. decide를 내보내는 파일의 이름을 bot.ts나 bot.js로 하세요
files-parameter-bad-choice = power=0.5,1.6처럼 NAME, NAME=MIN,MAX 또는 NAME=START,MIN,MAX[,STEP] 형식으로 쓰세요
files-parameter-bad-line = 로그에 "{ $line }" 줄이 있습니다. { $word } NAME VALUE MIN MAX 형식으로 쓰고, STEP이 있으면 덧붙이세요
files-parameter-bad-range = 로그에 "{ $line }" 줄이 있지만, { $why }

## Files: league files. Their keys and values, such as game and true, are English in every language

files-league-markdown-fence = Markdown 코드 블록 표시입니다. 표시 사이의 줄만 남기세요
files-league-curly-quotes = { $complaint }. 둥근 따옴표 대신 곧은 따옴표를 쓰세요
files-league-wide-space = 이 줄에 줄 바꿈 없는 공백이나 전각 공백이 있습니다. 복사한 글에 흔합니다. 일반 공백으로 바꾸세요
files-league-backslash = { $complaint }. Windows 경로는 / 기호로 쓰거나 '작은따옴표' 안에 쓰세요
files-league-unquoted = 텍스트는 "{ $value }"처럼 따옴표 안에 써야 합니다
files-league-no-such-key = "{ $key }" 키는 없습니다. { $advice }
files-league-not-both = { $first }, { $second } 중 하나만 쓰세요
files-league-no-such-choice = { $key }에는 "{ $written }" 값을 쓸 수 없습니다. { $advice }
files-league-must-be-text = { $key } 값은 따옴표 안의 텍스트여야 합니다
files-league-must-be-boolean = { $key } 값은 따옴표 없는 true 또는 false여야 합니다
files-league-must-be-scalar = { $key } 값은 텍스트, 숫자, true, false 중 하나여야 합니다
files-league-must-be-whole = { $key } 값은 { $least }부터 { $most }까지의 정수여야 합니다
files-league-must-be-whole-unquoted = { $key } 값은 따옴표 없는 { $least }부터 { $most }까지의 정수여야 합니다
files-league-must-be-number = { $key } 값은 { $least }부터 { $most }까지의 숫자여야 합니다
files-league-must-be-table = { $key } 값은 { $example } 같은 테이블이어야 합니다
files-league-must-be-list = { $key } 값은 목록이어야 합니다. 예: { $example }
files-league-openings-example = { $list } 또는 파일 이름
files-league-night-with-divisions = 클럽 대회는 리그가 하나라서 부를 나눌 수 없습니다
files-league-no-folder = { $path } 폴더가 없습니다{ $hint }
files-league-host-instead = { $error }. `ringside host`로 참가자를 받을 수 있습니다
files-league-program-missing = { $program } 프로그램이 없습니다. 이 파일 옆에도 PATH에도 없습니다{ $hint }
files-league-needs-protocol = command에는 protocol이 필요합니다: uci, ucci, xboard, qianhong, piskvork, oneshot, json 중 하나입니다. `ringside check -- COMMAND`로 알아낼 수 있습니다
files-league-no-such-folder = 그런 폴더가 없습니다
files-league-needs-key = { $table }에는 { $key } 값이 필요합니다
files-league-above-host = { $key } 키는 리그 설정입니다. [host] 위로 옮기세요
files-league-above-players = { $key } 키는 리그 설정입니다. 첫 [[players]] 위로 옮기세요
files-league-needs-source = 이 선수에게는 script = "FILE", command = "PROGRAM", bot = "NAME", person = true 중 하나가 필요합니다
files-league-version-without-bot = 버전은 봇 목록의 봇에만 있습니다. bot = "NAME" 형식으로 쓰세요
files-league-runtime-without-script = runtime은 스크립트에만 있습니다
files-league-files-without-program = files는 원샷 프로그램이나 json 프로그램에만 있습니다
files-league-key-for-engines = { $key } 키는 엔진용인데, 이 선수의 종류는 { $kind }입니다
files-league-key-for-programs = { $key } 키는 프로그램용인데, 이 선수는 사람입니다
files-league-person-needs-name = 사람에게는 name = "Ada" 같은 이름이 필요합니다
files-league-below-host = { $key } 키는 클럽 대회용입니다. [host] 줄 아래로 옮기세요
files-league-no-game = 파일에 종목이 없습니다. game = "{ $game }" 같은 줄을 추가하세요
files-league-rounds-without-swiss = rounds는 스위스 방식에만 있습니다. 혹시 "games_per_pair" 아닌가요?
files-league-no-such-setting = { $key } 키는 { $game }의 설정이 아닙니다
files-league-no-such-openings = "{ $name }" 파일이나 오프닝 모음이 없습니다. { $advice }
files-league-files-beside-source = 이 파일들을 소스와 한 폴더에 넣고, 그 폴더를 command로 지정하세요

## Files: openings

files-openings-fault-on-line = { $path }, { $line }번째 줄: { $why }
files-openings-none = 오프닝이 없습니다
files-openings-other-game = { $game } 대국입니다
files-openings-no-move = 이 대국의 수를 하나도 읽을 수 없습니다
files-openings-other-games = { $game } 대국이 들어 있습니다
files-openings-game-over = 여기서는 대국이 이미 끝났습니다: { $cause }

## Files: records of games

files-record-long-line = 한도인 { $megabytes } MB보다 긴 줄이 있습니다
files-record-read-only = Ringside는 { $format } 형식을 읽기만 합니다
files-record-format-of-other-game = { $format } 형식에는 { $game } 대국을 담을 수 없습니다
files-record-no-pgn = { $game }에는 PGN이나 PDN이 없습니다
files-record-other-game-type = { $kind } 기보입니다 (GameType { $number }). Ringside는 체커 가운데 영국식 체커만 지원합니다
files-game-type-international = 국제 체커
files-game-type-italian = 이탈리아 체커
files-game-type-pool = 풀 체커
files-game-type-spanish = 스페인 체커
files-game-type-russian = 러시아 체커
files-game-type-brazilian = 브라질 체커
files-game-type-canadian = 캐나다 체커
files-game-type-portuguese = 포르투갈 체커
files-game-type-czech = 체코 체커
files-game-type-turkish = 터키 체커
files-game-type-thai = 태국 체커
files-game-type-frisian = 프리슬란트 체커
files-game-type-spantsiretti = 스판치레티 체커
files-game-type-othello = 오셀로
files-game-type-unknown = 알 수 없는 종목의
files-game-type-other-size = 판 크기가 다른 체커
files-record-other-variant = Ringside는 "{ $name }" 변형 규칙을 지원하지 않습니다
files-record-fault-at-move = { $number }수: { $why }
files-record-too-long = 한 대국은 양쪽의 수를 합쳐 { $most }수까지입니다
files-record-read-as-one-move = { $text } 부분을 한 수로 읽었습니다
files-record-not-a-move = { $word } 부분은 수가 아닙니다
files-record-without-moves = 수 없이 대국만 가져옵니다: { $cause }
files-record-ends-at-null-move = 재생은 쉬는 수({ $word })에서 끝나며 나머지는 해설로 남깁니다
files-record-ends-at-set-up = 재생은 새 배치({ $word })에서 끝나며 나머지는 해설로 남깁니다
files-record-is-null-move = { $word } 부분은 쉬는 수입니다
files-record-is-set-up = { $word } 부분은 새 배치입니다
files-record-as-written = { $error } (파일의 표기: { $word })
files-record-results-differ = Result 태그는 { $tagged }인데 수순 끝의 표기는 { $last }입니다. 수순 끝의 결과를 따릅니다
files-record-double-forfeit = 양쪽 모두 몰수패라서 결과가 없으며 누구의 성적에도 넣지 않습니다
files-record-no-result = { $text } 값이 1-0, 0-1, 1/2-1/2 중 하나가 아니어서 결과가 없습니다
files-record-unclosed-comment = 닫히지 않은 해설이 있습니다
files-record-unclosed-variation = 닫히지 않은 변화도가 있습니다
files-record-too-large = 대국이 한도인 { $megabytes } MB보다 깁니다
files-record-variation-ends-early = 변화도가 중간에 끝납니다: { $why }

## Files: what a format cannot hold as it is

files-compromise-numbered-letters = GBK에 없는 글자는 숫자로 적었으며, Ringside만 되돌릴 수 있습니다
files-compromise-wider-encoding = GBK에 없는 글자는 GB18030으로 적었으며, 오래된 프로그램은 표시하지 못합니다
files-compromise-tags-in-comment = 이 형식에 자리가 없는 이름과 태그는 첫 수 앞에 모두 적었습니다
files-compromise-variation-as-game = 둔 수가 없어 첫 변화도를 본 수순으로 삼았습니다

## Files: gomoku's records

files-psq-no-heading = 대국은 "Piskvorky 15x15, 11:11, 0" 같은 줄로 시작해야 합니다
files-psq-not-square = 판은 "Piskvorky 15x15"처럼 정사각형이어야 합니다
files-psq-not-a-move = 수가 아닙니다. 수는 { $example }처럼 씁니다
files-psq-set-up = psq에는 직접 배치한 국면을 담을 수 없습니다. sgf로 저장하세요
files-sgf-cut = 파일이 이 대국 중간에서 끝납니다
files-sgf-no-point = { $property } 값은 판 위의 점이 아니며, 이 종목에는 패스가 없습니다
files-sgf-other-game = { $property } 값은 다른 종목입니다. 오목과 렌주는 GM[4]입니다
files-sgf-go = { $property } 속성은 바둑 기보의 것입니다
files-sgf-not-square = { $property } 값은 정사각형 판이 아닙니다
files-sgf-late-set-up = { $property } 속성은 대국 도중에 돌을 배치합니다
files-sgf-of-other-game = { $property } 속성은 다른 종목의 것입니다
files-sgf-out-of-turn = { $property } 수는 차례에 맞지 않습니다
files-gomoku-off-board = 돌이 { $size }×{ $size } 판 밖에 있습니다
files-gomoku-other-game = 이 형식에는 { $game } 대국을 담을 수 없습니다
files-gomoku-fault-at-move = { $number }수: { $why }
files-gomoku-game-over = 대국이 이미 끝났습니다: { $cause }
files-gomoku-blacks-turn = 흑의 차례입니다
files-gomoku-whites-turn = 백의 차례입니다

## Files: xiangqi's records

files-dhtmlxq-never-opened = { $tag } 태그가 열리지 않았습니다. 텍스트 일부가 빠졌습니다
files-dhtmlxq-never-closed = { $tag } 태그가 닫히지 않았습니다. 텍스트 일부가 빠졌습니다
files-dhtmlxq-no-end = 이 대국에는 [/DhtmlXQ] 같은 닫는 태그가 없습니다. 끝부분이 빠졌습니다
files-dhtmlxq-packed = { $tag } 태그의 숫자 사이에 글자가 있습니다. Ringside는 옛 압축 형식을 읽지 않습니다
files-dhtmlxq-no-beginning = { $tag } 태그는 이름에 시작 위치가 없어 제외합니다
files-dhtmlxq-twice = { $tag } 태그가 한 대국에 서로 다른 수순으로 두 번 나옵니다
files-dhtmlxq-number-taken = { $tag } 태그는 다른 변화도와 번호가 같아 제외합니다
files-dhtmlxq-move-digits = { $tag } 태그의 숫자는 { $count }개인데, 한 수에 네 개씩 필요합니다
files-dhtmlxq-begins-late = { $tag } 태그는 갈라져 나온 수순이 끝난 뒤에 시작합니다
files-dhtmlxq-variation-left-out = 변화도 하나를 제외합니다: { $why }
files-dhtmlxq-unreached = { $tag } 태그는 거기에 이르는 수순이 없어 제외합니다
files-dhtmlxq-comment-without-move = { $tag } 태그는 해당하는 수가 없어 제외합니다
files-dhtmlxq-start-digits = { $tag } 태그의 숫자는 { $count }개인데, 시작 국면에는 64개가 필요합니다
files-dhtmlxq-moves-missing = { $tag } 태그에는 { $stated }수라고 적혀 있는데 텍스트에는 { $found }수가 있습니다
files-dhtmlxq-no-result = { $tag } 태그의 "{ $text }" 값은 결과가 아니어서 미정으로 둡니다
files-xiangqi-unwritable-move = 이 형식에는 { $action } 수를 담을 수 없습니다
files-xiangqi-piece-off-board = 시작 국면에 판 밖의 기물이 있습니다
files-xiangqi-two-pieces = 시작 국면의 { $point }에 기물이 둘 있습니다
files-xiangqi-too-many-pieces = 이 형식에는 같은 기물을 한 벌보다 많이 담을 수 없습니다. PGN으로 저장하세요
files-xiangqi-point-off-board = 판 밖의 점을 가리킵니다
files-xiangqi-impossible-start = 있을 수 없는 시작 국면입니다: { $error }
files-xiangqi-game-ends-early = 대국이 중간에 끝납니다: { $why }
files-xiangqi-variation-ends-early = 변화도가 중간에 끝납니다: { $number }수: { $why }
files-xiangqi-fault-at-byte = { $offset }번째 바이트: { $why }
files-xiangqi-too-many-moves = 한 대국은 변화도와 양쪽의 수를 합쳐 { $most }수까지입니다
files-xqf-cut-in-moves = 파일이 수순 중간에서 끝납니다. 잘렸거나 손상되었습니다
files-xqf-cut-in-comment = 해설이 파일 끝을 넘어갑니다. 파일이 잘렸거나 손상되었습니다
files-xqf-point-off-board = 판 밖의 점을 가리키는 수가 있습니다. 파일이 손상되었습니다
files-xqf-no-signature = XQ로 시작하지 않으므로 XQF 파일이 아닙니다
files-xqf-cut-in-head = 수순이 시작되기 전에 파일이 끝납니다. 잘린 파일입니다
files-xqf-too-new = XQF 버전이 { $version }인데, 알려진 마지막 버전은 { $newest }입니다
files-xqf-bad-keys = 키 검사에 실패했습니다. 파일이 손상되었습니다
files-xqf-surplus-damaged = 마지막 수 뒤에도 내용이 이어집니다. 파일이 손상되었습니다
files-xqf-surplus-left-out = 마지막 수 뒤에도 내용이 이어지며, 그 부분은 제외합니다
files-xqf-no-result = XQF에는 { $code }번 코드가 없어 결과를 미정으로 둡니다
files-compromise-letter-example = { $letter } → &#{ $number };

## Files: presets

files-preset-checkers-title = 체커 대회, 2012
files-preset-ucci-title = UCCI 리그
files-preset-gomocup-title = Gomocup 속기
files-preset-bot-brawl = Bot Brawl 사이트와 같은 알까기: 돌 9개씩, 한 수 2초, arena.simulate 없음.
files-preset-checkers = 지정 오프닝, 한 수 10초, 상대별 6판. 이기면 2점입니다.
files-preset-ucci = 엔진용 샹치: 각자 10분에 한 수마다 3초 추가, 상대별 4판.
files-preset-wbec = 엔진용 체스: 40수에 40분, 상대별 4판, 상대 시간에도 생각합니다.
files-preset-gomocup = 20줄 판의 자유룰: 각자 2분, 한 수 최대 5초, 상대별 24판.

## The bot guide and the manual

guide-whole-bot = { $game } 봇 전체 예제
manual-contents = 목차
manual-quick-start = 처음 5분

## Club page: the frame

page-pages = 페이지
page-language = 언어
page-tab-table = 순위표
page-tab-live = 중계
page-tab-games = 대국
page-tab-rules = 규칙
page-tab-join = 참가
page-tab-entry = 내 봇
page-phase-waiting = 선수 대기 중
page-phase-finished = 종료
page-loading = 불러오는 중…
page-no-such-page = 없는 페이지입니다
page-no-such-page-advice = 주소를 잘못 입력했을 수 있습니다.
page-to-table = 순위표로 가기
page-no-answer = 주최자의 노트북이 응답하지 않습니다. 네트워크를 확인하고 다시 시도하세요.
page-refused = 주최자의 노트북이 요청을 거부했습니다(상태 코드 { $status }).
page-connection-lost = 주최자의 노트북과 연결이 끊겼습니다. 계속 다시 연결하고 있습니다.
page-room-full = 대회장이 가득 차서 실시간으로 볼 수 없습니다. 자리가 날 때까지 순위표만 가끔 갱신합니다.
page-entries-open = 접수 중
page-entries-closed = 접수 마감
page-closes-in-days = 접수 마감까지 { $days }일
page-closes-in-hours = 접수 마감까지 { $hours }시간 { $minutes }분
page-closes-in-minutes = 접수 마감까지 { $minutes }분 { $seconds }초

## Club page: the table

page-league = 리그
page-ladder = 래더
page-which-table = 리그 또는 래더
page-column-player = 선수
page-column-points = 승점
page-column-games = 대국
page-column-wins = 승
page-column-draws = 무
page-column-losses = 패
page-column-record = 승–무–패
page-column-rating = 레이팅
page-column-interval = 예상 범위
page-games-played-of = { NUMBER($planned) }판 중 { NUMBER($played) }판 완료
page-games-played = { NUMBER($played) }판 완료
page-paused = 멈춤
page-you = 나
page-withdrawn = 참가 철회
page-provisional = 대국 부족
page-short-version = v{ $version }
page-interval = 예상 범위: { NUMBER($low) } ~ { NUMBER($high) }
page-ladder-note = 막대는 봇의 실제 레이팅이 있을 만한 범위입니다. 두 막대가 겹치면 순위가 아직 바뀔 수 있습니다.
page-suspense-note = 대국은 프로젝터에 나온 뒤에 여기에 표시됩니다.
page-no-table = 아직 대국이 없습니다
page-no-table-advice = 선수가 충분히 준비되면 대국이 시작되고, 이 페이지에 자동으로 표시됩니다.
page-bracket = 대진표
page-pairings = 대진
page-pairings-note = 선수를 기다리는 대국입니다.
page-prize-list = 수상자 명단
page-invite = 참가하기
page-invite-advice = 주최자가 알려 주는 코드와 이름만 있으면 됩니다. 시작 코드도 준비되어 있습니다.
page-join-now = 코드로 참가하기

## Club page: running boards

page-playing-now = 진행 중인 대국
page-all-boards = 모든 대국
page-no-boards = 진행 중인 대국이 없습니다
page-no-boards-advice = 다음 대국이 시작되면 여기에 표시됩니다. 그동안 지난 대국을 다시 볼 수 있습니다.
page-no-more-boards-advice = 모든 대국이 끝났습니다. 어느 대국이든 다시 볼 수 있습니다.
page-not-live = 실시간 연결이 끊겼습니다
page-no-boards-without-feed = 다시 연결되면 대국이 표시됩니다.
page-to-replays = 지난 대국 보기
page-to-move = 둘 차례
page-watch-replay = 다시 보기
page-turn = { $turn }턴
page-turn-with-move = { $turn }턴: { $move }
page-board-of = { $first } 대 { $second } 대국판

## Club page: lists of games

page-games = 대국
page-player = 선수
page-all-players = 모든 선수
page-older-games = 이전 대국 보기
page-new-games = 새 대국 보기
page-no-games = 아직 대국이 없습니다
page-no-games-advice = 대국이 끝나면 여기에 표시됩니다.
page-outcome-won = 승
page-outcome-lost = 패
page-outcome-drawn = 무
page-against = 상대: { $opponent }

## Club page: a replay

page-league-game-title = 리그 { $number }번 대국
page-ladder-game-title = 래더 { $number }번 대국
page-challenge-title = 도전 대국
page-trial-title = 시험 대국
page-replay = 다시 보기
page-no-such-game = 이 대국은 볼 수 없습니다
page-to-games = 대국 목록으로 가기
page-to-start = 처음으로
page-previous-turn = 이전 턴
page-play = 재생
page-pause = 멈춤
page-next-turn = 다음 턴
page-to-end = 끝으로
page-slider = 턴
page-flip = 판 회전
page-at-start = 시작 국면
page-at-turn = { $turns }턴 중 { $turn }턴: { $move }
page-keys = 키: ←와 →로 한 턴씩, Home과 End로 처음과 끝으로 가고, Space로 재생합니다.
page-moves = 수순
page-notation = 수 표기법
page-no-moves = 첫 수를 두기 전에 대국이 끝났습니다.
page-played-by-version = 내 봇의 { $version }번 버전이 둔 대국입니다.
page-log = 내 봇의 로그
page-no-log = 이 대국에서 봇이 남긴 로그가 없습니다. 로그는 턴별로 여기에 표시되며 본인만 볼 수 있습니다.
page-turn-with-time = { $turn }턴, { NUMBER($ms) }ms
page-show-marks = 표시 보기

## Club page: a review

page-review = 복기
page-review-advice = Ringside가 매 턴을 살펴보고 봇이 더 잘 둘 수 있었던 곳을 알려 드립니다.
page-ask-for-review = 이 대국 복기하기
page-review-waiting = 복기가 차례를 기다리고 있습니다.
page-review-working = Ringside가 수를 살펴보는 중…
page-review-failed = 복기하지 못했습니다. 다시 시도해 보세요.
page-accuracy = 정확도 { NUMBER($percent) }%
page-graph = 대국의 형세 그래프입니다. 선이 높을수록 { $name } 선수가 유리합니다.
page-grade-inaccuracy = 완착
page-grade-mistake = 실수
page-grade-blunder = 대악수
page-own-mistakes = 내 봇의 실수
page-arrows = 봇이 둔 수는 빨간색입니다. 별이 붙은 초록색 수가 더 좋았습니다.
page-no-mistakes = 복기에서 봇의 실수를 찾지 못했습니다.
page-judged-by = 분석기: { $judge }

## Club page: the rules

page-welcome = 환영합니다
page-conditions = 대국 방식
page-entering = 참가 방법
page-deadline = 마감은 { $moment }입니다.
page-hand-in-again = 접수 중에는 몇 번이든 다시 제출할 수 있습니다. 오류가 있는 버전이 정상 버전을 대신하는 일은 없습니다.
page-approval-rule = 주최자가 참가자를 승인한 뒤에 그 참가자의 봇이 출전합니다.
page-scripts-only-rule = JavaScript와 TypeScript 봇은 바로 출전합니다. 다른 언어는 버전마다 주최자의 승인이 필요합니다.
page-ladder-rule = 접수가 마감될 때까지 봇은 래더에서 대국합니다. 그다음 주최자가 리그를 시작합니다.
page-size-rule = 파일 하나, .zip 또는 .tar.gz를 { NUMBER($megabytes) }MB 이하로 제출하세요.
page-archive-rule = 압축 파일에는 파일을 { NUMBER($files) }개까지, 풀었을 때 { NUMBER($megabytes) }MB까지 담을 수 있습니다.
page-privacy-rule = 다른 참가자는 내 대국을 볼 수 있지만 내 코드와 로그는 볼 수 없습니다.
page-prizes = 상품
page-entrants = 참가자
page-no-entrants = 아직 참가자가 없습니다.
page-ready = 준비됨
page-not-ready = 봇 없음
page-writing = 봇 만들기
page-guide-advice = 봇이 알아야 할 것은 모두 안내서에 있습니다. 직접 읽거나, 언어 모델에 주고 봇을 만들어 달라고 하세요.
page-copy-guide = 봇 안내서 복사
page-read-guide = 안내서 읽기
page-guide = 봇 안내서
page-guide-copied = 안내서를 복사했습니다.
page-guide-not-copied = 브라우저가 복사를 허용하지 않았습니다. "안내서 읽기"를 누르고 거기서 복사하세요.
page-starter-advice = 고치지 않아도 대국할 수 있는 시작 코드를 써도 됩니다.
page-starter-language = 시작 코드의 언어
page-use-starter = 입력란에 넣기
page-save-starter = 파일로 저장

## Club page: joining

page-join = 참가
page-join-advice = 코드는 프로젝터에 나와 있습니다. 주최자에게 물어봐도 됩니다.
page-code = 코드
page-name = 이름
page-name-advice = 이 이름은 순위표에서 모두에게 보입니다.
page-closed-advice = 대국은 모두 볼 수 있습니다. 이미 참가했다면 토큰으로 로그인하세요.
page-joined-before = 이미 참가했나요?
page-token-advice = 다른 기기에 있는 토큰을 입력하세요. 잃어버렸다면 주최자에게 새로 받을 수 있습니다.
page-token = 토큰
page-sign-in = 로그인
page-token-unknown = 이 토큰에 해당하는 참가자가 없습니다. 토큰을 확인하거나 주최자에게 새로 받으세요.
page-token-expired = 토큰이 더 이상 유효하지 않습니다. 주최자에게 새로 받거나 다시 참가하세요.
page-other-token = 방금 연 링크에 다른 토큰이 있습니다
page-other-token-advice = 본인의 링크일 때만 사용하세요. 사용하면 이 브라우저에 있던 토큰은 지워집니다.
page-use-other-token = 링크의 토큰 사용
page-keep-token = 내 토큰 유지
page-other-device = 다른 기기에서 쓰기
page-own-token-advice = 토큰은 나만의 열쇠입니다. 다른 기기에 입력하고, 남에게는 보여 주지 마세요.
page-show-token = 내 토큰 보기
page-hide-token = 내 토큰 숨기기
page-copy-link = 토큰 링크 복사
page-link-copied = 링크를 복사했습니다. 이 링크를 여는 사람은 누구나 내 이름으로 로그인됩니다.
page-link-not-copied = 브라우저가 복사를 허용하지 않았습니다. 토큰을 선택해서 직접 복사하세요.
page-sign-out = 로그아웃
page-sign-out-question = 로그아웃할까요? 봇은 계속 대국하지만, 다시 들어오려면 토큰이 필요합니다.

## Club page: an entry

page-version-plays = { $version }번 버전이 출전 중입니다.
page-version-awaits-approval = 주최자가 참가를 승인하면 { $version }번 버전이 출전합니다.
page-awaits-approval = 주최자가 아직 참가를 승인하지 않았습니다. 봇은 미리 제출할 수 있습니다.
page-nothing-plays = 아직 출전 중인 봇이 없습니다.
page-place = { $players }명 중 { $rank }위
page-hand-in = 봇 제출
page-closed-for-uploads = 지금은 새 버전을 제출할 수 없습니다.
page-source = 봇의 코드
page-source-placeholder = 여기에 코드를 붙여 넣으세요
page-send = 제출
page-sending = 보내는 중…
page-choose-file = 파일 선택
page-drop-advice = 파일, .zip 또는 .tar.gz로 제출해도 됩니다. 이 페이지에 끌어다 놓을 수도 있습니다.
page-empty-box = 입력란이 비어 있습니다. 코드를 붙여 넣거나 시작 코드를 가져오세요.
page-one-file = 파일은 한 번에 하나만 제출하세요. 여러 파일이나 폴더는 .zip으로 묶으세요.
page-unreadable = { $name } 파일을 읽을 수 없습니다. 폴더라면 .zip으로 묶으세요.
page-too-large = { $name } 파일이 너무 큽니다. 파일은 { NUMBER($megabytes) }MB까지 가능합니다.
page-received = 버전 { $version } 제출이 완료되었습니다.
page-bring-back = 이전 내용 되살리기
page-draft-not-kept = 이 브라우저는 입력한 내용을 보관할 수 없습니다. 페이지를 닫기 전에 다른 곳에 복사해 두세요.
page-newest-version = 최신 버전
page-earlier-versions = 이전 버전
page-version = 버전 { $version }
page-file-received = { $file }, { $moment }
page-upload-waiting = 검사 중…
page-upload-needs-approval = 승인 필요
page-upload-ready = 준비됨
page-upload-broken = 오류
page-plays = 출전 중
page-checking = Ringside가 이 버전을 검사하고 있습니다. 몇 초 걸립니다.
page-older-keeps-playing = { $version }번 버전이 계속 출전합니다.
page-compiler-output = 컴파일러 출력
page-watch-trial = 시험 대국 보기
page-save-source = 파일 저장
page-own-games = 내 대국
page-no-own-games-advice = 내 봇이 대국을 마치면 여기에 표시됩니다.
page-challenges = 도전
page-challenge-advice = 도전은 원하는 상대와 두는 한 판입니다. 레이팅과 순위표에는 반영되지 않습니다.
page-challenge-needs-bot = 출전 중인 봇이 있어야 도전할 수 있습니다.
page-no-opponents = 아직 준비된 상대가 없습니다.
page-opponent = 상대
page-challenge = 도전하기
page-you-challenged = { $opponent } 선수에게 도전했습니다. 곧 대국이 열립니다.
page-challenged-you = { $opponent } 선수가 도전해 왔습니다. 곧 대국이 열립니다.

## Club page: what the host answers

page-host-sentence = { $clause }.
page-host-bad-request = 요청을 읽을 수 없습니다: { $cause }.
page-host-cut-off = 도중에 끊겼습니다
page-host-no-token = 로그인하지 않았거나 토큰이 더 이상 유효하지 않습니다. 참가하거나 주최자에게 새 토큰을 받으세요.
page-host-wrong-code = 이 대회의 코드가 아닙니다. 화면을 다시 보거나 주최자에게 물어보세요.
page-host-closed = 접수가 마감되었습니다.
page-host-foreign-origin = 다른 사이트의 페이지에서는 이 대회를 이용할 수 없습니다.
page-host-foreign-host = 다른 이름 말고 주최자가 보여 주는 주소로 접속하세요.
page-host-not-found = 여기에는 볼 것이 없거나 아직 공개되지 않았습니다.
page-host-wrong-method = 이 주소는 그런 종류의 요청을 받지 않습니다.
page-host-too-slow = 요청이 너무 느리게 도착했습니다. 연결을 확인하고 다시 시도하세요.
page-host-failed = 주최자의 컴퓨터에서 문제가 생겼습니다. 원인은 그 컴퓨터의 로그에 있습니다.
page-host-busy = 요청이 한꺼번에 몰렸습니다. 잠시 후 다시 시도하세요.
page-host-too-often-briefly = 요청이 너무 잦습니다. 1초 후에 다시 시도하세요.
page-host-too-often = 요청이 너무 잦습니다. { $seconds }초 후에 다시 시도하세요.
page-host-too-many-megabytes = 너무 큽니다. 한도는 { $megabytes }MB입니다.
page-host-too-many-kilobytes = 너무 큽니다. 한도는 { $kilobytes }KB입니다.
page-host-forfeit-on-turn = { $player } 선수가 { $turn }턴에 몰수패했습니다: { $deed }.
page-host-forfeit-at-start = { $player } 선수가 첫 턴 전에 몰수패했습니다: { $deed }.
page-host-forfeit-unnamed = 한 선수가 몰수패했습니다: { $deed }.
page-host-deed-timeout = 제시간에 응답하지 않았습니다
page-host-deed-illegal-move = 응답이 규칙에 맞는 수가 아니었습니다
page-host-deed-false-claim = 사실과 다른 주장을 했습니다
page-host-deed-restriction = 제한을 어겼습니다
page-host-deed-crash = 비정상 종료되었습니다
page-host-port-in-use = { $port }번 포트가 사용 중입니다. 다른 Ringside일 수 있으니 그 프로그램을 닫거나 다른 포트를 고르세요
page-host-address-not-ours = { $address } 주소는 이 컴퓨터의 주소가 아닙니다. 0.0.0.0은 이 컴퓨터의 모든 주소를 뜻합니다
page-host-port-forbidden = 이 계정은 { $port }번 포트를 쓸 수 없습니다. 1023보다 큰 포트를 고르세요
page-host-cannot-listen = { $address } 주소에서 접속을 받을 수 없습니다: { $error }
page-host-no-thread = 서버용 스레드를 만들 수 없습니다

## Web report

report-print = 인쇄
report-prizes = 상품
report-table = 순위표
report-ratings = 레이팅
report-bracket = 대진표
report-ladder = 래더
report-conditions = 대국 조건
report-crosstable = 상대 전적
report-replay = 다시 보기
report-games = 대국
report-column-place = 순위
report-column-player = 선수
report-column-prize = 상품
report-column-points = 승점
report-column-played = 대국
report-column-wins = 승
report-column-draws = 무
report-column-losses = 패
report-column-forfeits = 몰수패
report-column-confidence = 95%
report-column-superiority = 우위 확률
report-column-version = 버전
report-column-rating = 레이팅
report-column-margin = 오차
report-column-games = 대국
report-provisional = 잠정
report-board = 대국판
report-to-start = 처음으로
report-previous-turn = 이전 턴
report-next-turn = 다음 턴
report-to-end = 끝으로
report-flip = 회전
report-notation = 수 표기법
report-slider = 턴
report-search = 선수 또는 종료 사유
report-more = 더 보기
report-script-play = 재생
report-script-pause = 멈춤
report-script-at-start = 시작 국면
report-script-at-turn = { $turns }턴 중 { $turn }턴: { $move }

## Printed pairings

report-pairings-board = 보드
report-pairings-first-side = { $side } (선공)
report-pairings-result = 결과
report-pairings-game = 대국
report-pairings-footer = 승은 1, 무승부는 ½, 패는 0으로 적으세요. 작성 일시: { $date }.
report-pairings-date = { $day } { $time }
report-pairings-awaited = 결과 대기
report-pairings-to-play = 대국 전
report-pairings-called-off = 취소됨

## Web report and club page

report-notation-chinese = 중국식
