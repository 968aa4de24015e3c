## The language itself

# As the chooser lists it.
language-name = English
number-group-mark = ,
number-decimal-mark = .
list-mark = {", "}
# What stands between two sentences.
sentence-gap = {" "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
language-file-unreadable = { $path } cannot be read: { $error }. Save it as UTF-8.
language-file-name = { $path } is not used. Name it after its language's code, such as de.ftl.
language-file-syntax = { $path }, line { $line }: this message is not used. { $cause }

## Counts that stand alone, and never inside a sentence

count-games = { $count ->
        [one] { NUMBER($count) } game
       *[other] { NUMBER($count) } games
    }
count-players = { $count ->
        [one] { NUMBER($count) } player
       *[other] { NUMBER($count) } players
    }

## Buttons of many dialogs

button-cancel = Cancel
button-close = Close
button-save = Save
button-delete = Delete
button-remove = Remove
button-rename = Rename
button-copy = Copy

## Games: titles, sides and settings

game-alkkagi = Alkkagi
game-setting-stones = Stones a side
game-checkers = Checkers
game-xiangqi = Xiangqi
game-chess = Chess
game-gomoku = Gomoku
game-setting-repetitions = Repetitions before a ruling
game-setting-board-size = Board size
game-setting-swap2 = Open with Swap2
game-side-white = White
game-side-black = Black
game-side-red = Red
# The two players of Swap2, until they have their colours.
game-side-opener = Opener
game-side-chooser = Chooser
game-unknown-rules = { $game } has no rules called "{ $wanted }"; it has { $known }
game-unknown = there is no game called "{ $name }"; the games are { $known }
game-setting-out-of-range = { $key } is { $value }, outside { $least } to { $most }
game-book-not-polyglot = it is no Polyglot book, whose entries have 16 bytes and are sorted
game-book-unreadable = it cannot be read: { $error }
game-book-too-large = it is larger than the limit of { $megabytes } MB
game-cancelled = the game was cancelled
game-warning = { $player }: { $clause }.

## Games: rule sets

rules-asian = Asian rules
rules-asian-meaning = Endless check and endless chase both lose.
rules-ucci-league = UCCI league rules
rules-ucci-league-meaning = Endless check loses, but chasing is allowed.
rules-standard = Standard
rules-usual-start-meaning = The usual rules, from the usual start.
rules-shuffled = Chess960
rules-shuffled-meaning = The pieces on the back rank start in a shuffled order.
rules-freestyle = Freestyle
rules-freestyle-meaning = Five or more in a row win.
rules-exactly-five-meaning = Exactly five in a row win. Six or more win nothing.
rules-renju = Renju
rules-renju-meaning = Black needs exactly five, and some of Black's moves are forbidden.
rules-caro = Caro
rules-caro-meaning = Five in a row win, unless both ends are blocked. Six always win.
rules-caro-exact = Caro, exactly five
rules-caro-exact-meaning = Exactly five in a row win, unless both ends are blocked.

## Games: what the rules of several games say alike. Each is a clause, with no capital and no full stop

rules-repetition = the same position has stood { $times } times
rules-no-capture = each side has made { $moves } moves without a capture
rules-no-capture-or-pawn-move = each side has made { $moves } moves without a capture or a pawn move
rules-no-capture-or-mans-move = each side has made { $moves } moves without a capture or a man's move
rules-not-a-move = "{ $text }" is not a move: { $hint }
rules-illegal-move = { $text } is illegal: { $why }
rules-move-missing = the action needs a move that is a string, such as one of legalMoves
rules-no-search = { $game } has no built-in search
rules-unreadable-state = the state cannot be read: { $error }
rules-empty-square = there is no piece on { $square }

## Alkkagi. The sides are A and B

alkkagi-no-stones-left = { $side } has no stones left
alkkagi-both-wiped-out = neither side has a stone left
alkkagi-level = the stones stand { $stones } to { $stones } after { $turns } turns
alkkagi-leads = { $side } leads { $own } to { $other } after { $turns } turns
alkkagi-damaged-effect = the recorded effect { $effect } does not fit the board
alkkagi-shot-shape = a shot is a JSON object such as { $example }
alkkagi-shot-key-missing = { $key } is missing
alkkagi-shot-not-number = { $key } is { $given }, not a number
alkkagi-shot-angle = angle is { $angle }, outside 0 to 360
alkkagi-shot-power = power is { $power }, outside 0 to { $max_power }
alkkagi-shot-not-own-stone = stoneId is { $given }, not one of { $side }'s live stones
alkkagi-shot-no-live-stone = stoneId is { $given }, not one of the live stones
alkkagi-shot-empty-slot = stoneId is that of slot { $slot }, not one of the live stones
alkkagi-position-shape = a position is a JSON array of { $shape }: { $error }
alkkagi-stone-id-length = a stone's id has 1 to { $max_id_length } characters
alkkagi-stone-owner = stone { $id } has the owner "{ $owner }", not "A" or "B"
alkkagi-stone-off-board = stone { $id } is off the board, at ({ $x }, { $y })
alkkagi-stone-twice = stone { $id } is listed twice
alkkagi-stone-too-many = stone { $id } is one too many: a side has { $most } at most

## Checkers

checkers-no-piece-left = { $side ->
        [White] White has no piece left
       *[Black] Black has no piece left
    }
checkers-no-legal-move = { $side ->
        [White] White has no legal move
       *[Black] Black has no legal move
    }
checkers-notation = a move is written like 11-15 or 24x15x6, with squares from 1 to 32
checkers-empty-square = there is no piece on { $square }
checkers-opponents-piece =
    the { $role ->
        [man] man
       *[king] king
    } on { $square } is { $side ->
        [White] White
       *[Black] Black
    }'s
checkers-out-of-reach = { $role ->
        [man] the man on { $square } cannot move there
       *[king] the king on { $square } cannot move there
    }
checkers-ambiguous = it is ambiguous, and could be { $choices }
checkers-capture-unfinished = a capture must be carried to its end, as in { $choices }
checkers-capture-compulsory = capturing is compulsory, here by { $choices }
checkers-moves-or = { $others } or { $last }
checkers-more-moves = { $moves }, or { $more } more
# What a check asks a program for.
checkers-task-first-move = { $side ->
        [White] a first move as White
       *[Black] a first move as Black
    }
checkers-task-capture = a compulsory capture
checkers-task-double-jump = a double jump
checkers-task-king-backwards = a king's move backwards
checkers-task-crowning = a capture that ends by crowning
checkers-fen-unusable = the FEN cannot be used: { $why }
checkers-fen-shape = write it like B:W21,K30:B1,2, or as 32 squares, a comma and X or O
checkers-fen-turn-mark = the side to move is X or O
checkers-fen-unknown-mark = square { $square } holds { $mark }, not one of . x X o O
checkers-fen-turn-letter = the side to move is B or W
checkers-fen-list = the list "{ $list }" must begin with B or W
checkers-fen-no-square = "{ $text }" is no square from 1 to 32
checkers-fen-square-twice = square { $square } is named twice
checkers-fen-uncrowned = { $side ->
        [White] White's man on { $square } would be a king
       *[Black] Black's man on { $square } would be a king
    }
checkers-fen-too-many = { $side ->
        [White] White has more than { $most } pieces
       *[Black] Black has more than { $most } pieces
    }
checkers-fen-no-piece = { $side ->
        [White] White has no piece
       *[Black] Black has no piece
    }

## Chess

chess-checkmated = { $side ->
        [White] White is checkmated
       *[Black] Black is checkmated
    }
chess-stalemated = { $side ->
        [White] White is stalemated
       *[Black] Black is stalemated
    }
chess-no-mating-material = neither side has the pieces to give mate
chess-notation = a move is written like e2e4, e7e8q or Nf3
chess-opponents-piece =
    the { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    } on { $square } is { $side ->
        [White] White
       *[Black] Black
    }'s
chess-out-of-reach = { $role ->
        [pawn] the pawn on { $square } cannot move there
        [knight] the knight on { $square } cannot move there
        [bishop] the bishop on { $square } cannot move there
        [rook] the rook on { $square } cannot move there
        [queen] the queen on { $square } cannot move there
       *[king] the king on { $square } cannot move there
    }
chess-leaves-check = it leaves the king in check
chess-castling-blocked = castling needs a clear path, with the king out of check all the way
chess-no-castling-right = { $side ->
        [White] White has no right to castle on that side
       *[Black] Black has no right to castle on that side
    }
chess-promotion-missing = the pawn must become a queen, rook, bishop or knight
chess-promotion-too-early = only a pawn that reaches the last rank is promoted
chess-several-fit = { $role ->
        [pawn] more than one pawn can move to { $to }
        [knight] more than one knight can move to { $to }
        [bishop] more than one bishop can move to { $to }
        [rook] more than one rook can move to { $to }
        [queen] more than one queen can move to { $to }
       *[king] more than one king can move to { $to }
    }
chess-none-fits = { $role ->
        [pawn] no such pawn can move to { $to }
        [knight] no such knight can move to { $to }
        [bishop] no such bishop can move to { $to }
        [rook] no such rook can move to { $to }
        [queen] no such queen can move to { $to }
       *[king] no such king can move to { $to }
    }
chess-fen-missing-king = the FEN's board needs a king for each side
chess-fen-many-kings = the FEN's board has more than one king for a side
chess-fen-pawn-on-back-rank = the FEN's board has a pawn on the first or last rank
chess-fen-too-much-material = the FEN's board has more pieces than promotions could give
chess-fen-unfit-castling = the FEN's castling rights do not fit where the kings and rooks stand
chess-fen-unfit-en-passant = the FEN's en passant square is not behind a pawn that has just moved two squares
chess-fen-opposite-check = the FEN's side to move could take the other king
chess-fen-impossible-check = the FEN's board has a check that no move could have given
chess-fen-board = the FEN's board is not 8 ranks of 8 squares, in the letters KQRBNP
chess-fen-turn = the FEN's side to move is not w or b
chess-fen-castling = the FEN's castling rights are not -, letters of KQkq, or the files of rooks
chess-fen-en-passant = the FEN's en passant square is not - or a square
chess-fen-halfmove-clock = the FEN's halfmove clock is not a whole number
chess-fen-move-number = the FEN's move number is not a whole number
chess-fen-fields = the FEN's fields are not a board and up to five more
chess-fen-other-game = the FEN's board is not one of chess
chess-tables-unreadable = cannot read the tablebases in { $folder }: { $error }
chess-tables-none = { $folder } holds no Syzygy table
chess-tables-damaged = a tablebase is damaged: { $error }

## Gomoku

gomoku-row = { $side ->
        [White] White has a row from { $from } to { $to }
       *[Black] Black has a row from { $from } to { $to }
    }
gomoku-forbidden = { $kind ->
        [overline] Black's { $point } makes an overline, a row of six or more, which renju forbids
        [double-four] Black's { $point } makes a double four, which renju forbids
       *[double-three] Black's { $point } makes a double three, which renju forbids
    }
gomoku-board-full = { $stones } stones are on the board, and nobody has won
gomoku-notation = a move is written like h8
gomoku-off-the-board = it is off the board of { $size } by { $size }
gomoku-choice-not-open = that choice is not open now
gomoku-point-taken = there is a stone on it
gomoku-foul = { $kind ->
        [overline] it makes an overline, a row of six or more: { $rows }
        [double-four] it makes a double four: { $rows }
       *[double-three] it makes a double three: { $rows }
    }
gomoku-foul-row = from { $from } to { $to }
gomoku-foul-rows = { $others }, and { $last }
gomoku-take-black = Take Black
gomoku-place-two-more = Place two more stones
gomoku-position-no-offset = "{ $text }" is no offset
gomoku-position-half-offset = the last offset lacks its second number
gomoku-position-over = the game is over before { $action }
gomoku-position-no-colour = end the position with b or w for the colour to move, as in "f8g8/e8 b"
gomoku-position-two-stones = there are two stones on { $point }

## Xiangqi

xiangqi-checkmated = { $side ->
        [Red] Red is checkmated
       *[Black] Black is checkmated
    }
xiangqi-no-legal-move = { $side ->
        [Red] Red has no legal move
       *[Black] Black has no legal move
    }
xiangqi-nothing-crosses-river = neither side has a piece that can cross the river
xiangqi-perpetual-check = { $side ->
        [Red] Red gave perpetual check
       *[Black] Black gave perpetual check
    }
xiangqi-both-checked = both sides gave perpetual check
xiangqi-perpetual-chase = { $side ->
        [Red] Red
       *[Black] Black
    } perpetually chased the { $victim ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    }
# In these two, $chase is the whole of the message above.
xiangqi-chase-outranks-pinned = { $chase } that its horse pins, which outranks that chariot's own chase
xiangqi-chase-outranks-undermining = { $chase }, which outranks a chase that only takes protection away
xiangqi-both-chased = both sides chased perpetually
xiangqi-notation = a move is written like h2e2, with files a to i and ranks 0 to 9, or like C2.5 or 炮二平五
xiangqi-opponents-piece =
    the { $role ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    } on { $square } is { $side ->
        [Red] Red
       *[Black] Black
    }'s
xiangqi-out-of-reach = { $role ->
        [general] the general on { $square } cannot move there
        [advisor] the advisor on { $square } cannot move there
        [elephant] the elephant on { $square } cannot move there
        [horse] the horse on { $square } cannot move there
        [chariot] the chariot on { $square } cannot move there
        [cannon] the cannon on { $square } cannot move there
       *[soldier] the soldier on { $square } cannot move there
    }
xiangqi-generals-face = it leaves the generals facing each other
xiangqi-leaves-check = it leaves the general in check
xiangqi-several-fit = { $role ->
        [general] more than one general can move so
        [advisor] more than one advisor can move so
        [elephant] more than one elephant can move so
        [horse] more than one horse can move so
        [chariot] more than one chariot can move so
        [cannon] more than one cannon can move so
       *[soldier] more than one soldier can move so
    }
xiangqi-none-fits = { $role ->
        [general] no such general can move so
        [advisor] no such advisor can move so
        [elephant] no such elephant can move so
        [horse] no such horse can move so
        [chariot] no such chariot can move so
        [cannon] no such cannon can move so
       *[soldier] no such soldier can move so
    }
xiangqi-gives-check = { $role ->
        [general] the general on { $square } attacks the general
        [advisor] the advisor on { $square } attacks the general
        [elephant] the elephant on { $square } attacks the general
        [horse] the horse on { $square } attacks the general
        [chariot] the chariot on { $square } attacks the general
        [cannon] the cannon on { $square } attacks the general
       *[soldier] the soldier on { $square } attacks the general
    }
xiangqi-piece-gives-check = the piece on { $square } attacks the general
xiangqi-attacks-nothing = it attacks nothing anew
xiangqi-attack =
    the { $attacker ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    } on { $from } attacks the { $target ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    } on { $to }
# From here on, $attack is the whole of the message above, and the rest says whether it counts as a chase.
xiangqi-attack-unprotected = { $attack }, which is unprotected
xiangqi-attack-falsely-protected = { $guard ->
        [general] { $attack }, which the general cannot legally protect
        [advisor] { $attack }, which the advisor cannot legally protect
        [elephant] { $attack }, which the elephant cannot legally protect
        [horse] { $attack }, which the horse cannot legally protect
        [chariot] { $attack }, which the chariot cannot legally protect
        [cannon] { $attack }, which the cannon cannot legally protect
       *[soldier] { $attack }, which the soldier cannot legally protect
    }
xiangqi-attack-outvalued = { $attacker ->
        [general] { $attack }; against a general, a chariot never counts as protected
        [advisor] { $attack }; against an advisor, a chariot never counts as protected
        [elephant] { $attack }; against an elephant, a chariot never counts as protected
        [horse] { $attack }; against a horse, a chariot never counts as protected
        [chariot] { $attack }; against a chariot, a chariot never counts as protected
        [cannon] { $attack }; against a cannon, a chariot never counts as protected
       *[soldier] { $attack }; against a soldier, a chariot never counts as protected
    }
xiangqi-attack-offer = { $attack }, which can take it first
xiangqi-attack-protected = { $attack }, but the { $target ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    } is protected by the { $guard ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    }
xiangqi-attack-privileged = { $attacker ->
        [general] { $attack }, but a general may chase
        [advisor] { $attack }, but an advisor may chase
        [elephant] { $attack }, but an elephant may chase
        [horse] { $attack }, but a horse may chase
        [chariot] { $attack }, but a chariot may chase
        [cannon] { $attack }, but a cannon may chase
       *[soldier] { $attack }, but a soldier may chase
    }
xiangqi-attack-home-soldier = { $attack }, but that has not crossed the river
xiangqi-attack-illegal-capture = { $attack }, but may not take it, since that would expose its general
# The attack stood already, and the move took its target's protection away.
xiangqi-attack-undermined = { $remark } now
xiangqi-attacks-and = { $others }; { $last }
xiangqi-attacks-target-stays = { $attacks }; it does not get away, so it is not chased
xiangqi-attacks-stood-before = { $attacks }; but that attack stood before the move
xiangqi-fen-ranks = the FEN's board needs { $ranks } ranks, and has { $count }
xiangqi-fen-width = rank { $rank } of the FEN's board does not have { $files } points
xiangqi-fen-letter = the FEN's board has { $letter }, which is no piece; the letters are RNBAKCP
xiangqi-fen-misplaced =
    the FEN's board has { $side ->
        [Red] Red
       *[Black] Black
    }'s { $role ->
        [general] general
        [advisor] advisor
        [elephant] elephant
        [horse] horse
        [chariot] chariot
        [cannon] cannon
       *[soldier] soldier
    } on { $point }, where it can never stand
xiangqi-fen-generals = { $side ->
        [Red] the FEN's board needs one general for Red
       *[Black] the FEN's board needs one general for Black
    }
xiangqi-fen-facing = the FEN's board has the generals facing each other
xiangqi-fen-turn = the FEN's side to move is "{ $text }", not w or b
xiangqi-fen-opposite-check = { $side ->
        [Red] the FEN's side to move could take Red's general
       *[Black] the FEN's side to move could take Black's general
    }
xiangqi-fen-halfmove-clock = the FEN's halfmove clock is "{ $text }", not a whole number
xiangqi-fen-move-number = the FEN's move number is "{ $text }", not a whole number
xiangqi-fen-surplus = the FEN has more than six fields

## Verdicts: why a game ended, in a word or two

reason-wipeout = no stones left
reason-turn-limit = turn limit
reason-checkmate = checkmate
reason-stalemate = stalemate
reason-no-moves = no move left
reason-repetition = repetition
reason-perpetual-check = endless check
reason-perpetual-chase = endless chase
reason-no-progress = no progress
reason-insufficient-material = too few pieces
reason-five = five in a row
reason-forbidden-move = forbidden move
reason-board-full = full board
reason-resignation = resigned
reason-agreement = draw agreed
reason-adjudication = stopped early
reason-arbiter = arbiter's ruling
reason-timeout = out of time
reason-illegal-move = illegal move
reason-crash = crash
reason-false-claim = false claim
reason-restriction = broke a limit
reason-recorded = as recorded

## Verdicts: whole sentences. $grounds and $cause are clauses

verdict-won = { $winner } wins: { $grounds }.
verdict-drawn = Drawn: { $grounds }.
verdict-forfeit-on-turn = { $player } forfeits on turn { $turn }: { $cause }.
verdict-forfeit-at-start = { $player } forfeits before its first turn: { $cause }.
verdict-unable-to-mate = It is a draw, since { $opponent } lacks the pieces to give mate.
verdict-cause-at = { $cause } ({ $place })
verdict-cause-near = { $cause } (near { $place })
verdict-ruled-win = { $winner } wins by the arbiter's ruling: { $note }
verdict-ruled-draw = Drawn by the arbiter's ruling: { $note }
verdict-note-corrected = the result was corrected by hand
verdict-note-taken-back = the result was taken back
verdict-note-set-aside = it was played in two copies of the league, and merging set this one aside
verdict-recorded-win = { $winner } wins, as recorded.
verdict-recorded-draw = Drawn, as recorded.
verdict-recorded-nothing = The record gives no result.
verdict-entered-win = { $winner } wins. The result was entered by hand.
verdict-entered-draw = Drawn. The result was entered by hand.
verdict-turn-limit = the game reached its limit of { $turns } turns
verdict-agreement = the players agreed to it
verdict-resigned = { $player } resigned
verdict-trusted-claim = { $player } claimed it, and is trusted
verdict-saw-itself-behind = { $player } has seen itself { $score } or more behind for { $moves } moves
verdict-scores-level = both scores have been within { $score } of level for { $moves } moves
verdict-move-limit = each side has made { $moves } moves
verdict-tables-won = the Syzygy tables show a forced mate
verdict-tables-drawn = the Syzygy tables show no forced mate
verdict-arbiter-ruled = The arbiter ruled { $result }: "{ $note }". Until then it stood { $before }.
verdict-arbiter-ordered-replay = The arbiter ordered a replay: "{ $note }". Until then it stood { $before }.
verdict-same-runtime = Both ran under { $first }.
verdict-two-runtimes = { $name } ran under { $runtime }, and { $other } under { $its }.
verdict-one-runtime = { $name } ran under { $runtime }.

## Verdicts: what a player did wrong. Each is a clause about the player

fault-past-time-limit = it went past its time limit of { $ms } ms
fault-clock-ran-out = its clock ran out; it had { $ms } ms for the move
fault-person-out-of-time = the time on the clock ran out
fault-unoffered-draw = it accepted a draw that was not offered
fault-false-claim = it claimed { $claim }, but the game was not over
fault-out-of-memory = it ran out of memory: the limit is { $megabytes } MB
fault-flooded-log = it flooded its log with over a million characters in one turn
fault-no-decide = it does not export a function called decide
# $value is null or undefined.
fault-returned-nothing = decide returned { $value }, not a plain object
fault-returned-array = decide returned an array, not a plain object
# $kind is a type of JavaScript, such as string or Promise.
fault-returned-type = decide returned a { $kind }, not a plain object
fault-bad-value = its { $key } is { $shown }
fault-garbled = its answer could not be read
fault-used-banned = it used { $name }, which is banned
fault-used-arena = it used arena, which this league does not offer
fault-overflowed-stack = it overflowed its stack, as endless recursion does
fault-threw = it threw { $message }
fault-crashed-runtime = it crashed its JavaScript engine ({ $status })
fault-program-missing = its program { $program } is missing
fault-not-executable = its program { $program } is not executable
fault-cannot-run = its program { $program } cannot run on this system: { $error }
fault-refused-greeting = it answered the greeting as an unknown command
fault-no-awaited-answer = it sent no { $awaited } within { $seconds } s
fault-no-answer = it sent no answer within { $seconds } s
fault-silent-search = it neither moved nor reported on its search for { $seconds } s
fault-killed-again = it was killed ({ $status }), and not for the first time
fault-quit = it quit without being asked to
fault-exited = it exited with status { $code }
fault-crashed = it crashed ({ $status })
fault-closed-output = it closed its output
fault-printed-no-move = it ended without printing a move
# $fault is one of the five above.
fault-with-last-words = { $fault }, after writing "{ $words }"
# An engine's own words. They are the $text, $answer and $line of the messages below.
fault-quote = "{ $text }"
fault-moved-out-of-turn = it sent the move { $text } when it was not its turn
fault-denied-having-move = it answered { $answer } although it has a legal move
fault-refused-command = it is out of step: it answered { $answer } to { $command }
fault-refused-legal-move = it is out of step: it said { $answer } of a legal move
fault-refused-legal-position = it refused a legal position
fault-refused-board = it refused a board of { $size } by { $size }, with { $answer }
fault-off-the-board = it answered { $answer }, which is off the board of { $size } by { $size }
fault-unfitting-answer = it answered { $answer }, which does not fit the question
fault-error-for-move = it answered { $answer } in place of a move
fault-lacks-swap2 = it does not know Swap2, and answered { $answer }
fault-flooded-output = it flooded its output with more than { $megabytes } MB and no answer
fault-moved-while-pondering = it sent bestmove while pondering, before ponderhit or stop; that move is ignored
fault-used-network = it tried to use the network ({ $name })
fault-started-process = it tried to start a process ({ $name })
fault-signalled = it tried to signal another process ({ $name })
fault-shared-memory = it tried to share memory with another process ({ $name })
fault-unknown-call = it tried to make system call { $number }
fault-unnamed-call = it tried to use the network, start a process or reach another one
fault-threads = it started more than { $limit } threads
fault-files = it reached for something outside its sandbox, and wrote "{ $last_words }"
fault-memory = it went past its { $limit } MB of memory
fault-memory-ran-out = it needed more than its { $limit } MB of memory, and wrote "{ $last_words }"
fault-static-memory = its global and static variables take { $size } MB, and it has only { $limit } MB of memory
fault-memory-request = it asked for { $size } MB, and it has only { $limit } MB of memory
fault-scratch = it went past the { $limit } MB and { $files } files of its scratch folder
fault-output = it printed more than { $limit } MB in one turn
fault-json-stray-text = it printed { $line } on standard output, which is only for its action, a JSON object; write other text to standard error
fault-json-malformed = its answer { $line } is not one line of JSON: { $error }
fault-json-second-answer = it printed { $line } when it was not asked; print one line for each line that you read
fault-json-held-back = it gave no answer within { $ms } ms, and seems to have waited for more input; read one line at a time, end each answer with a line break, and flush standard output
fault-json-ended-early = it ended before the game did; keep reading lines until the input ends
fault-json-ended-early-writing = it ended before the game did, after writing "{ $words }"; keep reading lines until the input ends

## Verdicts: faults of the arena, for which a game is played again

fault-arena-suspended = the arena was suspended while a clock ran
fault-arena-disk-full = the disk of the scratch folder { $folder } is full
fault-arena-not-started = { $program } could not be started: { $error }
fault-arena-no-thread = no thread could be started
fault-arena-killed = it was killed ({ $status })
fault-arena-no-engine-sandbox = an engine's sandbox could not be made: { $error }
fault-arena-no-sandbox = its sandbox could not be made: { $error }
fault-arena-cannot-write = cannot write { $file }: { $error }
fault-arena-wrong-game = a { $protocol } engine cannot play { $game }
fault-arena-engine-not-started = an engine was asked before it was started
fault-arena-files-changed = its files have changed since it was entered; put them back, or enter it anew
fault-arena-not-installed = { $program } is not installed
fault-arena-upload-not-confined = it was uploaded, and runs only with the whole sandbox, which this system lacks
fault-arena-needs-board = one-shot programs play only on a board
fault-arena-program-not-seated = a program was asked before its game began
fault-arena-node-not-started = Node.js could not be started ({ $error }); install it, or use the runtime quickjs
fault-arena-worker-not-started = a script worker could not be started: { $error }
fault-arena-worker-not-ready = the { $runtime } worker did not start. { $last_words }
fault-arena-worker-killed = a script worker was killed from outside
fault-arena-bot-not-loaded = a bot was asked before it was loaded
fault-arena-too-heavy = a bot has turned out too heavy for QuickJS, and now plays under Node
fault-arena-bad-opening = its opening: { $error }
fault-arena-concerning = { $subject }: { $fault }

## Checks: what the check of a bot found. Each is a clause about the bot

finding-forfeit-on-turn = it forfeits on turn { $turn }: { $cause }
finding-forfeit-at-start = it forfeits before its first turn: { $cause }
finding-nested-too-deeply = the source is nested too deeply to be read
finding-source-is-sound = it parses, exports decide and uses nothing that is banned
finding-gave-instance = its action is an instance of a class, and the Bot Brawl site asks for a plain object; { $code } instead
finding-heavy-but-pinned = it is heavy, and its runtime is set to QuickJS; Node is up to { $slowdown } times faster
finding-heavy-under-node = it is heavy, so it plays under Node, in the sandbox
finding-heavy-without-arena = in a league without `arena` it is heavy, and plays under Node
finding-while-slowed = It is heavy and ran under QuickJS, since { $cause }.
finding-greeted = it starts and answers the { $protocol } greeting; options offered: { $options }
finding-greeted-by-name = it starts and answers the { $protocol } greeting as "{ $name }"; options offered: { $options }
finding-does-not-start = it does not start as a { $protocol } engine: { $why }
finding-quits = it quits when asked
finding-does-not-quit = it does not quit when asked, so it will be killed
# $test is one of the six below.
finding-failed-test = it fails the test that { $test }: { $why }
finding-test-from-start = it moves from the start
finding-test-move-list = it follows a list of moves
finding-test-set-up-position = it moves from a position that is set up
finding-test-fixed-time = it keeps to a fixed time a move
finding-test-stop = it moves when told to stop
finding-test-banned-moves = it avoids banned moves
finding-takes-no-oneshot = a one-shot program cannot play { $game }
finding-solved-task = for { $task } it played { $action } in { $ms } ms
finding-failed-task = asked for { $task }, { $cause }
finding-given = given { $line }
finding-played-trial = { $ponders ->
        [true] it played { $turns } legal turns as { $side }, pondering; the slowest took { $ms } ms
       *[false] it played { $turns } legal turns as { $side }; the slowest took { $ms } ms
    }
finding-forfeited-trial = { $ponders ->
        [true] in a trial game as { $side }, pondering, { $outcome }
       *[false] in a trial game as { $side }, { $outcome }
    }
finding-close-to-limit = that is close to the limit of { $ms } ms
finding-banned = `{ $what }` is banned
finding-not-on-site = `{ $what }` is not offered on the Bot Brawl site
finding-console-aliased = of `console`, the Bot Brawl site offers only `console.log`
finding-banned-variable-name = the Bot Brawl site may refuse a variable called `{ $name }`
finding-syntax-error = syntax error: { $error }
finding-no-decide = there is no `export function decide(input)`
finding-gave-up = it gave up a game that has hardly begun
finding-ignored-stop = no move came within { $ms } ms of being told to stop
finding-played-banned = it played { $action }
finding-could-read = { $name } could read { $path }; name only its own files, or give it a folder to itself
finding-could-read-rivals = { $name } could read { $path }, which is { $rival }'s; name only its own files, or give it a folder to itself

## Checks: a heavy bot on a computer where Node cannot run it

heavy-node-missing = Node.js is not installed
heavy-node-no-sandbox = this system has no sandbox for Node.js
heavy-node-unusable = the installed Node.js is too old, or does not start in the sandbox
heavy-slowed = { $name } is a heavy bot, but { $cause }. It plays under QuickJS, which is up to { $slowdown } times slower, and may lose on time.
heavy-give-move-time = To make up for that, give it { $time }: set move_time_ms = { $ms } for this player in the league file, or --move-time-ms { $ms } for sim.
heavy-give-time-control = To make up for that, give it { $time }: set time_control = "{ $time }" for this player in the league file.
heavy-or-trust = If you trust the bot, you can set its runtime to node instead.
heavy-or-install = Or install Node.js 18 or later.

## Reviews: grades, and a mistake in one sentence. $played, $reply and $better are moves

grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
grade-try-best = Well done: nothing better was found.
grade-try-good = That is good, though there is something even better.
grade-try-mistake = That is a mistake too.
grade-try-same = That is what was played in the game.
mistake-loses-at-once = { $played } loses the game at once; { $better } was better.
mistake-allows-mate-by = { $played } allows mate by { $reply }; { $better } was better.
mistake-allows-five-at = { $played } allows five in a row at { $reply }; { $better } was better.
mistake-allows-win-next = { $played } lets the opponent win with its next move; { $better } was better.
mistake-allows-mate-in = { $played } allows mate in { $moves } moves; { $better } was better.
mistake-allows-five-in = { $played } allows five in a row in { $moves } moves; { $better } was better.
mistake-allows-win-in = { $played } lets the opponent win in { $moves } moves; { $better } was better.
mistake-misses-five = { $played } misses a win; { $better } makes five in a row.
mistake-misses-win-at-once = { $played } misses a win; { $better } wins at once.
mistake-misses-mate-in = { $played } misses a win; { $better } mates in { $moves } moves.
mistake-misses-win-in = { $played } misses a win; { $better } wins in { $moves } moves.
mistake-loses-piece-after = { $piece ->
        [pawn] { $played } loses a pawn after { $reply }; { $better } was better.
        [knight] { $played } loses a knight after { $reply }; { $better } was better.
        [bishop] { $played } loses a bishop after { $reply }; { $better } was better.
        [rook] { $played } loses a rook after { $reply }; { $better } was better.
        [queen] { $played } loses the queen after { $reply }; { $better } was better.
        [soldier] { $played } loses a soldier after { $reply }; { $better } was better.
        [advisor] { $played } loses an advisor after { $reply }; { $better } was better.
        [elephant] { $played } loses an elephant after { $reply }; { $better } was better.
        [horse] { $played } loses a horse after { $reply }; { $better } was better.
        [cannon] { $played } loses a cannon after { $reply }; { $better } was better.
        [chariot] { $played } loses a chariot after { $reply }; { $better } was better.
        [man] { $played } loses a man after { $reply }; { $better } was better.
        [king] { $played } loses a king after { $reply }; { $better } was better.
       *[other] { $played } loses material after { $reply }; { $better } was better.
    }
mistake-loses-piece = { $piece ->
        [pawn] { $played } loses a pawn; { $better } was better.
        [knight] { $played } loses a knight; { $better } was better.
        [bishop] { $played } loses a bishop; { $better } was better.
        [rook] { $played } loses a rook; { $better } was better.
        [queen] { $played } loses the queen; { $better } was better.
        [soldier] { $played } loses a soldier; { $better } was better.
        [advisor] { $played } loses an advisor; { $better } was better.
        [elephant] { $played } loses an elephant; { $better } was better.
        [horse] { $played } loses a horse; { $better } was better.
        [cannon] { $played } loses a cannon; { $better } was better.
        [chariot] { $played } loses a chariot; { $better } was better.
        [man] { $played } loses a man; { $better } was better.
        [king] { $played } loses a king; { $better } was better.
       *[other] { $played } loses material; { $better } was better.
    }
mistake-misses-piece = { $piece ->
        [pawn] { $played } misses a chance; { $better } wins a pawn.
        [knight] { $played } misses a chance; { $better } wins a knight.
        [bishop] { $played } misses a chance; { $better } wins a bishop.
        [rook] { $played } misses a chance; { $better } wins a rook.
        [queen] { $played } misses a chance; { $better } wins the queen.
        [soldier] { $played } misses a chance; { $better } wins a soldier.
        [advisor] { $played } misses a chance; { $better } wins an advisor.
        [elephant] { $played } misses a chance; { $better } wins an elephant.
        [horse] { $played } misses a chance; { $better } wins a horse.
        [cannon] { $played } misses a chance; { $better } wins a cannon.
        [chariot] { $played } misses a chance; { $better } wins a chariot.
        [man] { $played } misses a chance; { $better } wins a man.
        [king] { $played } misses a chance; { $better } wins a king.
       *[other] { $played } misses a chance; { $better } wins material.
    }
mistake-allows-draw = { $played } ends the game in a draw; { $better } keeps the lead.
mistake-loses-lead = { $played } gives up the lead; { $better } keeps it.
mistake-worsens-as-shown = { $played } makes the position worse, as { $reply } shows; { $better } was better.
mistake-worsens = { $played } makes the position worse; { $better } was better.

## Reviews: a shot. What it did, then what was better. Stones are named like A1

mistake-shot-sentence = { $deed }; { $advice }.
mistake-shot-took-but-exposed = { $has_taken ->
        [true] { $stone } took { $taken } but left { $exposed } exposed
       *[false] { $stone } took nothing but left { $exposed } exposed
    }
mistake-shot-took = { $has_taken ->
        [true] { $stone } took { $taken }
       *[false] { $stone } took nothing
    }
mistake-shot-out-for-nothing = { $stone } went out and took nothing
mistake-shot-out-with-target = { $stone } went out with its target
mistake-shot-out-with = { $stone } went out with { $taken }
mistake-shot-took-at-cost = { $has_taken ->
        [true] { $stone } took { $taken } at the cost of { $lost }
       *[false] { $stone } took nothing at the cost of { $lost }
    }
mistake-shot-has-won = that wins the game
mistake-shot-none-better = no better shot was found
mistake-shot-wins = { $shot } wins the game
mistake-shot-safer = { $shot } is safer
mistake-shot-loses-less = { $shot } loses less
mistake-shot-takes = { $shot } takes { $stones }
mistake-shot-change-takes = { $change ->
        [less-angle] { $amount }° less takes { $stones }
        [more-angle] { $amount }° more takes { $stones }
        [less-power] { $amount } less power takes { $stones }
       *[more-power] { $amount } more power takes { $stones }
    }
mistake-shot-change-keeps-it = { $change ->
        [less-angle] { $amount }° less keeps it
        [more-angle] { $amount }° more keeps it
        [less-power] { $amount } less power keeps it
       *[more-power] { $amount } more power keeps it
    }
mistake-shot-change-keeps = { $change ->
        [less-angle] { $amount }° less keeps { $stones }
        [more-angle] { $amount }° more keeps { $stones }
        [less-power] { $amount } less power keeps { $stones }
       *[more-power] { $amount } more power keeps { $stones }
    }

## Reviews: why a player loses

weakness-phase-opening = Opening
weakness-phase-middle = Middle game
weakness-phase-end = Endgame
weakness-percent = { $percent }%
weakness-one-stone = 1 stone
weakness-stones = { $loss } stones
weakness-percent-a-move = { $percent }% a move
weakness-stones-a-shot = { $loss } stones a shot
weakness-chances-given-away = Winning chances given away
weakness-stones-given-away = Stones given away
weakness-kind-allows-win = Allows a forced win
weakness-kind-missed-win = Misses a win
weakness-kind-loses-material = Loses material
weakness-kind-missed-material = Misses winning material
weakness-kind-allows-draw = Draws a better game
weakness-kind-loses-lead = Gives up the lead
weakness-kind-worsens = Makes its position worse
weakness-kind-own-stone-out = Own stone out
weakness-kind-missed-double = Missed double
weakness-kind-missed-stone = Missed stone
weakness-kind-left-exposed = Left exposed
weakness-start-position = Start position { $number }
weakness-ahead = Ahead after two shots
weakness-level = Level after two shots
weakness-behind = Behind after two shots
weakness-timeout = { $name } loses most by running out of time.
weakness-illegal-moves = { $name } loses most by making illegal moves.
weakness-crashes = { $name } loses most by crashing.
weakness-false-claims = { $name } loses most by claiming results that are not true.
weakness-limits = { $name } loses most by breaking the limits for programs.
weakness-allows-win = { $name } loses most by overlooking threats that end the game.
weakness-missed-win = { $name } loses most by missing its own wins.
weakness-loses-material = { $name } loses most by giving pieces away.
weakness-missed-material = { $name } loses most by missing pieces that it could win.
weakness-allows-draw = { $name } loses most by drawing games in which it stands better.
weakness-loses-lead = { $name } loses most by letting its lead slip.
weakness-worsens = { $name } loses most by moves that make its position worse.
weakness-own-stone-out = { $name } loses most by shooting its own stones off the board.
weakness-missed-double = { $name } loses most by missing shots that take two stones or more.
weakness-missed-stone = { $name } loses most by missing stones that it could take.
weakness-left-exposed = { $name } loses most by leaving its stones open to the next shot.
weakness-none-found = The judge has found no mistake by { $name }.
weakness-not-reviewed = No game of { $name } has been reviewed yet.
weakness-only-loss = Its only loss came that way.
weakness-losses = { $count } of its { $losses } losses came that way.
weakness-once-in-one = That happened once in the one reviewed game.
weakness-once = That happened once in { $games } reviewed games.
weakness-often-in-one = That happened { $count } times in the one reviewed game.
weakness-often = That happened { $count } times in { $games } reviewed games.
weakness-one-reviewed = One game has been reviewed.
weakness-reviewed = { $games } games have been reviewed.
weakness-what-a-review-is = A review compares each of its turns with the best one.

## Reviews and variations: what can go wrong

judging-no-search = this game has no built-in search
judging-built-in = Built-in search
judging-stopped = the judge has stopped; the log may say why
judging-no-move = the built-in search found no move
judging-no-better-shot = the review has no better shot for this turn
judging-no-score = { $judge } gave no score, so it cannot grade the move
judging-no-better-move = the review has no better move for this turn
judging-no-such-turn = the game has no turn { $turn }
judging-review-stopped = the review was stopped
variation-fault-gone = that move is no longer in the variations
variation-fault-in-game = that is a move of the game itself, which never changes
variation-fault-first-already = that line is the first of its variations already
variation-fault-unplayable = a variation cannot be played: { $error }
variation-fault-orphan = move { $number } follows one that is not there

## Words: marks of writing, and dates in full

# Makes a sentence of a title or a clause.
words-full-stop = { $text }.
words-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# $month is the message above.
words-day-of-year = { $day } { $month } { $year }
words-month-of-year = { $month } { $year }
# These four end a message about a word that is not known.
suggest-likely = did you mean "{ $likely }"?
suggest-none-yet = there are none yet
suggest-some = there are { $choices }, …
suggest-all = the choices are { $choices }

## Words: formats, tie-breaks and strengths

name-round-robin = Round robin
name-gauntlet = Gauntlet
name-pyramid = Pyramid
name-swiss = Swiss
name-knockout = Knockout
name-round-robin-meaning = Everyone plays everyone.
name-gauntlet-meaning = The first player plays all the others.
name-pyramid-meaning = Everyone plays everyone, and the first players finish their games first.
name-swiss-meaning = In each round, players with about the same points meet.
name-knockout-meaning = The loser of each match is out.
name-head-to-head = games with each other
name-most-wins = most wins
name-fewest-moves = fewest moves
name-points-as-second = points as second player
name-buchholz = opponents' points
name-sonneborn-berger = beaten opponents' points
name-head-to-head-meaning = The points from the games between the tied players.
name-most-wins-meaning = The player with more wins goes first.
name-fewest-moves-meaning = The player who needed fewer moves in all goes first.
name-points-as-second-meaning = The points from the games in which the opponent began.
name-buchholz-meaning = The sum of all opponents' points, also called Buchholz.
name-sonneborn-berger-meaning = Their points in full for a win and by half for a draw (Sonneborn-Berger).
# These three say why a player has its place in the table.
name-place-withdrawn = withdrawn
name-place-by-moves = by { $tie_break }: { $moves }
name-place-by = by { $tie_break }
name-beginner = Beginner
name-easy = Easy
name-medium = Medium
name-full-strength = Full strength
name-beginner-meaning = Your opponent makes many mistakes. Good for your first games.
name-easy-meaning = Your opponent makes a mistake every few moves.
name-medium-meaning = Your opponent plays well, but makes a mistake now and then.
name-full-strength-meaning = Your opponent plays as well as it can.
# These five say how a player went on in a knockout.
name-way-tie-break = after tie-break games
name-way-draw = level, by the draw
name-way-walkover = walkover
name-way-bye = bye
name-way-upheld = went on before a correction
name-final = Final
name-semi-finals = Semi-finals
name-quarter-finals = Quarter-finals
name-round = Round { $round }
sprt-fault-elo = an SPRT needs elo0 below elo1, and both within 1000 of 0
sprt-fault-risks = an SPRT needs alpha and beta above 0, and their sum below 1

## Words: the conditions of a league, in its report

conditions-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
conditions-seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
conditions-played-on = Played on { $first }
conditions-played-from = Played from { $first } to { $last }
conditions-imported-on = Imported on { $day }
conditions-set-up-on = Set up on { $day }
conditions-game = Game
conditions-rules = Rules
conditions-format = Format
conditions-points = Points
conditions-time = Time
conditions-openings = Openings
conditions-sandbox = Sandbox
conditions-report = Report
conditions-written-by = Written by Ringside { $version }.
conditions-usual-rules = The usual rules.
conditions-setting = { $setting }: { $value }.
conditions-most-turns = { $turns ->
        [one] A game has { $turns } turn at most.
       *[other] A game has { $turns } turns at most.
    }
conditions-drawn-after = { $moves ->
        [one] A game is drawn after { $moves } move.
       *[other] A game is drawn after { $moves } moves.
    }
conditions-stopped-early = A game may be stopped early, by the scores that the players give.
conditions-endgame-tables = Endgame tables decide the positions that they know.
conditions-ladder = Ladder. Players of about the same rating meet, in pairs of games with the sides swapped.
conditions-ladder-ranking = Each player is ranked by the rating of its newest version.
conditions-gauntlet-seeds = The first { $count } players play all the others.
conditions-until-clear = { $games ->
        [one] The two play until it is clear who is stronger, and { $games } game at most.
       *[other] The two play until it is clear who is stronger, and { $games } games at most.
    }
conditions-games-a-pair = { $games ->
        [one] Two players who meet play { $games } game.
       *[other] Two players who meet play { $games } games.
    }
conditions-rounds = { $rounds ->
        [one] It has { $rounds } round.
       *[other] It has { $rounds } rounds.
    }
conditions-tie-break-games = { $games ->
        [one] A level match gets up to { $games } more game.
       *[other] A level match gets up to { $games } more games.
    }
conditions-worth = A win gives { $win }, a draw { $draw } and a loss { $loss }.
conditions-tie-breaks = On equal points these decide, in this order: { $tie_breaks }.
conditions-no-clock = There is no clock.
conditions-time-a-move = Each move may take { $time }.
conditions-time-for-moves = { $moves ->
        [one] Each side has { $base } for every { $moves } move.
       *[other] Each side has { $base } for every { $moves } moves.
    }
conditions-time-for-game = Each side has { $base } for the whole game.
conditions-increment = Each move adds { $time }.
conditions-longest-move = No move may take more than { $time }.
conditions-depth = Engines search to depth { $depth }.
conditions-nodes = { $nodes ->
        [one] Engines search { $nodes } node for each move.
       *[other] Engines search { $nodes } nodes for each move.
    }
conditions-ponder = Engines may think while their opponent does.
conditions-own-limits = These players have limits of their own: { $names }.
conditions-usual-start = Every game begins from the usual start.
conditions-random-starts = The starting positions are drawn by chance, from seed { $seed }.
conditions-one-opening = Every game begins from the same chosen opening.
conditions-openings-in-order = The games take a list of { $count } openings in order.
conditions-openings-by-chance = The games draw from a list of { $count } openings by chance, from seed { $seed }.
conditions-scripts-confined = JavaScript bots can reach neither files nor the network.
conditions-engines-unconfined = Engines run without a sandbox.
protection-network = no network
protection-processes = no new process
protection-contact = no contact with other processes
protection-files = no files but its own
protection-memory = a cap on memory
protection-whole = The sandbox enforces: { $restrictions }.
protection-unenforced = Not enforced, since the system cannot: { $restrictions }.
protection-switched-off = The sandbox is switched off for: { $players }.

## Words: the tags of an imported game

tag-title = Title
tag-event = Event
tag-date = Date
tag-place = Place
tag-round = Round
tag-annotator = Annotator
tag-author = Author
tag-source = Source
tag-note = Note
tag-ending = Ending
tag-opening = Opening
tag-variation = Variation
tag-time-control = Time control
tag-event-date = Event date
tag-white-rating = White rating
tag-black-rating = Black rating
tag-red-rating = Red rating
tag-white-team = White team
tag-black-team = Black team
tag-red-team = Red team

## Words: people's games, and what a correction does to the pairings

pairing-round-stands = The pairings of round { $first } stand, because games have been played in it.
pairing-rounds-stand = The pairings of rounds { $first } to { $last } stand, because games have been played in them.
pairing-same = The pairings of round { $round } come out the same.
pairing-redrawn = Round { $round } has new pairings, because nobody had played in it. Tell the players.
pairing-undrawn = Round { $round } will be drawn again when all results are in.
pairing-wins-tie = { $player } now wins this tie, and the bracket follows.
pairing-tie-open = This tie is open again, and nobody goes on until it is decided.
pairing-bracket-stands = The pairings stand: { $player } stays in the bracket, because the next tie has begun. Only the arbiter's ruling on this game changes that.
pairing-awaited = { $count ->
        [one] { $count } result awaited
       *[other] { $count } results awaited
    }
pairing-bye = { $name } has a bye, and no game in this round.
pairing-byes = These have a bye, and no game in this round: { $names }.
pairing-begin-with-moves = Begin with the moves { $moves }
pairing-begin-from-position = Begin from the position { $position }
pairing-begin-from-both = Begin from the position { $position }, with the moves { $moves }

## Words: seasons

season-words-tie-rule = A tie for promotion or relegation gets a play-off. If that is level too, the higher division goes first, then the higher rating at the season's start, and then lots are drawn.
season-words-division = Division { $number }
season-words-goes-up = goes up
season-words-goes-down = goes down
season-words-came-up = came up
season-words-came-down = came down
season-words-won-division = It won its division.
season-words-promoted = It took place { $place }, and the first { $direct } go up.
season-words-qualifier-place = It took place { $place } of { $players } in the qualifier for { $division }.
season-words-came-last = It came last.
season-words-place = It took place { $place } of { $players }.
season-words-vacancy = It fills a free place in the division above.
season-words-stability-test = stability test of { $player }
season-words-entry-test = test of { $player } for { $division }
season-words-qualifier = { $division } qualifier
season-words-play-off = { $after } play-off
season-words-later-play-off = { $after } play-off { $number }
season-words-barred = This version of { $player } is barred: of { $games } games it lost { $crashes } by a crash and { $time_losses } on time.
season-words-stable = { $player } has passed the stability test.
season-words-stays = { $player } stays in { $division }.
season-words-enters = { $player } enters { $division }.
season-words-left = { $player } has left.
season-words-by-division = the higher division
season-words-by-rating = the higher rating
season-words-by-lot = drawing lots
season-words-order = { $others }, then { $last }
season-words-tie-by-games = { $play_off }: { $order }. Decided by its games.
# $deciders lists some of the three "by" messages above.
season-words-tie-by-deciders = { $play_off }: { $order }. Decided by { $deciders }, since it was level.

## Words: a club night, its ladder and its prizes

night-words-long-welcome = the welcome has { $longest_welcome } characters at most
night-words-many-prizes = a night has { $most_prizes } prizes at most
night-words-long-prize = a prize has { $longest_prize } characters at most
night-words-code-length = a code has { $least } to { $most } letters and digits
night-words-no-deadline = "{ $text }" is no deadline; write it like "2026-03-14 20:30", or "20:30" for today
night-words-day-or-month = "{ $text }" could begin with the day or the month; write it like "2026-03-14 20:30"
night-words-after-bracket = It came after the knockout was drawn.
night-words-after-last-round = It came after the last round was drawn.
night-words-withdrawn = It has been withdrawn from the league.
night-words-refused = The league could not take it: { $why }.
ladder-words-first-prize = First prize
ladder-words-second-prize = Second prize
ladder-words-third-prize = Third prize
ladder-words-no-ready-upload = you can challenge once your entry is ready and approved
ladder-words-no-such-opponent = nobody called "{ $name }" has a bot that is ready; { $advice }
ladder-words-own-entry = that is your own entry; choose another opponent
ladder-words-person = { $name } is a person, and only a bot can be challenged
ladder-words-challenge-waits = your last challenge has not ended yet; wait for its result
ladder-words-try-in-a-minute = you have had your { $challenges_an_hour } challenges for this hour; try again in a minute
ladder-words-try-in-minutes = you have had your { $challenges_an_hour } challenges for this hour; try again in { $minutes } minutes
ladder-words-upload-waits = one upload still waits for its check; begin the final after that
ladder-words-uploads-wait = { $count } uploads still wait for their checks; begin the final after that
ladder-words-too-few-players = the final needs { $needed } players who are ready, and this night has { $ready }
ladder-words-nothing-to-report = this night has no games yet, so there is nothing to report
ladder-words-league-name = { $night } ladder
ladder-words-shared-with = { $prizes } (a tie, shared with { $other })
ladder-words-shared-among = { $prizes } (a tie, shared among { $count } players)
ladder-words-rating-note = The average rating is 0. The true rating lies within the margin 19 times in 20. A rating from fewer than { $provisional_games } games is provisional.

## Words: what became of an entry or an upload

vetting-empty = it is empty
vetting-archive = it is an archive; unpack it into a folder
vetting-windows-program = it is a Windows program; ask for its source
vetting-unknown-language = it is in no language that Ringside knows; give it a folder with its command in command.txt
vetting-many-starts = it could start from any of { $files }; call one main, or write its command in command.txt
vetting-no-main-class = it has no class with a main method
vetting-not-installed = it needs { $program }, which is not installed
vetting-does-not-compile = it does not compile: { $output }
vetting-static-data = its global and static variables take more than 2 GB, and it has only { $megabytes } MB of memory
vetting-compiler-too-slow = { $compiler } did not finish within { $seconds } s
vetting-in-place = in { $place }: { $message }
vetting-own-command = An upload cannot name a command of its own, in command.txt or after #!. Hand in the source files, with their usual endings.
vetting-upload-archive = It holds only another archive. Hand in that one.
vetting-upload-windows-program = It is a Windows program. Hand in its source.
vetting-upload-unknown-language = It holds no program in a language that Ringside knows: JavaScript, TypeScript, Python, C, C++, Java, Rust, Perl, Ruby, Lua or PHP.
vetting-upload-many-starts = It could start from any of { $files }. Call the right one main.
vetting-upload-not-installed = It needs { $program }, which the organizer's computer does not have. JavaScript always works.
vetting-upload-compiler-says = It does not compile: { $line }
vetting-upload-does-not-compile = It does not compile.
vetting-source-too-large = A file of a bot's source has { $megabytes } MB at most.
vetting-needs-approval = It waits for the organizer to approve it, since this computer has a sandbox only for bots in JavaScript and TypeScript.
vetting-ready = It is ready to play.
vetting-ready-with-warning = It is ready to play, with a warning.
vetting-broken = It cannot play.
vetting-same-code = { $one } and { $other } have the same code, apart from names, comments and layout.
vetting-shared-code = { $one } and { $other } share { $percent }% of their own code.

## Words: places in a bot's files, and why they do not build

source-line = line { $line }
source-file-and-line = { $file }, line { $line }
source-with-place = { $place }: { $message }
source-frame-at = at { $place }
source-frame-in = in { $function } ({ $place })
source-missing-file = there is no file for "{ $path }"
source-outside = "{ $path }" is outside the entry; put all of the bot's files into one folder
source-package = "{ $path }" is a package, and `import` is banned for those; a bot imports only its own files, such as "./aim.js"
source-missing-export = { $file } exports no `{ $name }`
source-ambiguous-export = { $file } gets `{ $name }` from two files; import it from the one that you mean
source-assigns-to-import = `{ $name }` is imported, so only its own file can change it
source-cycle = `{ $name }` is used before { $file } has run, because the files import each other; use it inside a function, or move it to a file of its own
source-too-large = a bot has { $most_files } files and { $megabytes } MB of source at most
source-no-files = a bot needs at least one file
source-not-built = it could not be built: { $why }

## Words: marks that a bot cannot draw

wrong-mark-unknown = { $word } is not a mark; the marks are { $marks }
wrong-mark-incomplete = something is missing; write { $form }
wrong-mark-left-over = "{ $word }" is one word too many; write { $form }
wrong-mark-no-number = "{ $word }" is not a number that a mark can use
wrong-mark-no-square = this board has no square "{ $word }"
wrong-mark-no-colour = "{ $word }" is not a colour; write #rrggbb, or one of { $colours }
wrong-mark-too-far = { $word } is too far outside the board
wrong-mark-no-radius = a circle cannot have the radius { $word }
wrong-mark-too-many = a turn has at most { $most_marks } marks

## Words: test positions

graded-right = right
graded-worse = worse
graded-wrong = wrong
graded-stones = { $amount ->
        [one] { $amount } stone
       *[other] { $amount } stones
    }
graded-goal-any = any legal move
graded-goal-same = the same outcome as { $action }
graded-goal-best = as good as the best
graded-goal-near-best = at most { $amount } worse than the best
graded-judge-removed = The judge has been removed from the library. Score again to use the built-in one.
graded-judge-no-score = { $judge } gives no score. Score again, and the built-in search weighs its moves.
graded-judge-no-move = The judge made no move. { $why }
graded-illegal = The move cannot be judged: { $why }.
graded-played = v{ $version } played { $action }.
graded-no-move = v{ $version } made no move. { $why }
graded-not-yet = It has not been judged yet.
graded-as-good = That is as good as the best.
graded-decisive = That misses a win or loses the game.
graded-worse-by = That is { $amount } worse than the best.
graded-expected = Expected: { $action }.
graded-earlier-right = v{ $earlier } got it right.

## Words: a version's rating. Where $names_old is false, the reader knows which version came before

gain-between = { $elo } ({ $low } to { $high })
gain-at-least = { $low } or more
gain-at-most = { $high } or less
gain-far-stronger = { $names_old ->
        [true] { $new } is stronger than { $old }: almost certainly { $low } or more
       *[false] { $new } is stronger: almost certainly { $low } or more
    }
gain-stronger = { $names_old ->
        [true] { $new } is stronger than { $old }: about { $about }, and almost certainly above 0
       *[false] { $new } is stronger: about { $about }, and almost certainly above 0
    }
gain-far-weaker = { $names_old ->
        [true] { $new } is weaker than { $old }: almost certainly { $high } or less
       *[false] { $new } is weaker: almost certainly { $high } or less
    }
gain-weaker = { $names_old ->
        [true] { $new } is weaker than { $old }: about { $about }, and almost certainly below 0
       *[false] { $new } is weaker: about { $about }, and almost certainly below 0
    }
gain-too-close = { $names_old ->
        [true] { $new } and { $old } are too close to tell: about { $about }, but it could be { $low } or { $high }
       *[false] { $new } and the version before are too close to tell: about { $about }, but it could be { $low } or { $high }
    }
gain-one-sided = { $names_old ->
        [true] { $new } and { $old } are too close to tell: the games are too one-sided
       *[false] { $new } and the version before are too close to tell: the games are too one-sided
    }
gain-same = { $names_old ->
        [true] { $new } and { $old } scored the same on every seed
       *[false] { $new } and the version before scored the same on every seed
    }

## Words: parameters, and what came of tuning them

tuned-range = from { $min } to { $max }
tuned-range-in-steps = from { $min } to { $max }, in steps of { $step }
tuned-note = Tuned from v{ $base }: { $score }. Values: { $values }
tuned-slider-note = v{ $base } with other values, not tested: { $values }
tuned-no-effect = These parameters changed no result: each pair of games was level, whatever the values. Does the bot read them? No version was saved.
tuned-unchanged = The tune came back to the values of v{ $base }. No version was saved.
tuned-not-stronger = The tuned values are not clearly stronger than v{ $base }: { $score }. No version was saved.
tuned-undecided = The test could not tell the tuned values from v{ $base }: { $score }. No version was saved.
tuned-outdated = The tuned values are stronger than v{ $base }: { $score }. But the bot has changed since, so no version was saved.
tuned-saved = The tuned values are stronger than v{ $base }: { $score }. They are saved as v{ $version }.
tuned-forfeit-warning = With { $values }, the bot lost a game by its own fault. { $detail }
tuned-forfeits = { $count } of the tune's { $games } games ended in a forfeit.
tuned-score = { $wins } won, { $draws } drawn and { $losses } lost in new games
tuned-score-level = about level, with { $wins } won, { $draws } drawn and { $losses } lost in new games
tuned-score-elo = about { $elo } Elo, with { $wins } won, { $draws } drawn and { $losses } lost in new games
tuned-too-large = its numbers may have at most 15 digits before the point
tuned-empty-range = its min must be below its max
tuned-bad-step = its step must be above 0, and fit between its min and its max
tuned-outside-range = its value is outside its min and its max
tuned-between-steps = its value must be its min plus a whole number of steps
tuned-not-plain = parameters must be written out, like this: { $declaration }
tuned-twice = "{ $name }" stands twice in `parameters`
tuned-unknown-key = the parameter "{ $name }" cannot have `{ $key }`; { $advice }
tuned-missing-key = the parameter "{ $name }" has no `{ $key }`
tuned-not-literal = the `{ $key }` of the parameter "{ $name }" must be a plain number, such as 1.5
tuned-wrong-range = the parameter "{ $name }" is wrong: { $fault }
tuned-renamed = the file that has the values must itself export them as `parameters`
tuned-none-declared = it has no parameter "{ $name }", since it declares none
tuned-unknown = it has no parameter "{ $name }"; { $advice }
tuned-not-a-number = { $name } takes a number, and "{ $text }" is none
tuned-unfit = { $name } takes a number { $range }, and not { $value }
tuned-cancelled = it was cancelled

## The window: the bar at the top

tab-home = Home
tab-bots = Bots
tab-arena = Arena
tab-rankings = Rankings
tab-workbench = Workbench
tab-live = Live
tab-night = Club night
tab-collections = Collections
header-light-theme = Light theme
header-dark-theme = Dark theme
header-room-open = Room open
header-room-visitors = { $count ->
        [one] { $address }, with { NUMBER($count) } visitor
       *[other] { $address }, with { NUMBER($count) } visitors
    }
header-games-so-far = { $count ->
        [one] { NUMBER($count) } game so far
       *[other] { NUMBER($count) } games so far
    }
header-games-of = { $planned ->
        [one] { NUMBER($played) } of { NUMBER($planned) } game
       *[other] { NUMBER($played) } of { NUMBER($planned) } games
    }
header-language = Language
header-language-of-system = As the system
header-translations-note = A language model wrote the translations. The manual says how to correct one.

## The window: help

help-menu = Help
help-open-manual = Open the manual
help-manual-hint = It opens in your browser, and needs no internet.
help-manual-not-written = The manual could not be written into { $path }: { $error }
help-manual-not-opened = No browser could open the manual. It is at { $path }
help-log-hint = The log lists errors. Send it along when you report a fault.
help-copy-path = Copy its path
help-keys-arena = In the Arena
help-keys-workbench = In the workbench
help-keys-editor = In the editor
help-open-log = Open the log
help-log-not-written = The log { $path } could not be written.
help-log-not-opened = No program could open the log. It is at { $path }

## The window: notices

notice-league-stopped = The league has stopped: { $why }
notice-own-fault = a fault in Ringside ended it, and nobody is charged. Resume plays the rest.
notice-game-not-shown = Game { $game } cannot be shown: { $error }
notice-guide-copied = The guide is on the clipboard. Give it to a language model, and paste its answer here.
notice-drafts-unreadable = Your unsaved bots cannot be read: { $error }
notice-season-begun = This season has begun, so that takes effect before the next.
notice-season-tests = Play the season to hold any tests.
notice-file-not-written = { $path } was not written: { $error }
notice-stop-importing = Stop importing
notice-stop-importing-hint = The games that have come in stay
notice-dismiss = Dismiss
notice-store-lost = the window has lost its store; start Ringside again
notice-store-away = { $error }. Nothing can be saved until it is back.
file-kind-leagues-and-games = Leagues and games
file-kind-bots = Bots

## The window: when it cannot start

trouble-heading = Ringside cannot open its data
trouble-cause = { $error }.
trouble-repair = Repair the store
trouble-try-again = Try again
trouble-working = Working on it
trouble-working-hint = A large store takes a few minutes.
launch-without-window = Every command works without the window; try `ringside demo`, or see `ringside --help`.
launch-no-display = the window cannot open, since there is no display. Start it from a desktop, or log in with `ssh -X`.
launch-failed = the window has failed: { $error }. No stored game is lost.
launch-display-unreachable = the window cannot open: the display cannot be reached ({ $error }). Check DISPLAY, and that libx11-xcb1, libxcursor1 and libxi6 are installed.
launch-no-opengl-windows = the window cannot open: OpenGL 2 is not available ({ $error }). Update the graphics driver, or put Mesa's opengl32.dll beside ringside.exe to draw in software.
launch-no-opengl = the window cannot open: OpenGL 2 is not available ({ $error }). To draw in software, install Mesa: on Debian and Ubuntu, libgl1, libegl1 and libgl1-mesa-dri.
launch-library-missing = the window cannot open: a library is missing or has failed. On Debian and Ubuntu, install libxkbcommon-x11-0, libgl1 and libgl1-mesa-dri.
launch-in-software = the graphics card cannot be used, so the window is drawn in software.

## The window: times and dates

span-milliseconds = { NUMBER($count) } ms
span-exact-seconds = { NUMBER($count) } s
span-seconds = { $count } sec
span-minutes = { $count } min
span-hours = { $count ->
        [one] { NUMBER($count) } hour
       *[other] { NUMBER($count) } hours
    }
span-days = { $count ->
        [one] { NUMBER($count) } day
       *[other] { NUMBER($count) } days
    }
span-left = { $span } left
# $time is the hour and the minute, such as 18:30.
date-and-time = { $day } { $month } { $year }, { $time }
date-month = { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Home: the ways to start

home-heading = Let the bots fight it out
home-your-game = Your game
home-demo = Play a demo league
home-demo-note = Watch the house bots
home-new-league = New league…
home-new-league-note = Choose players and time
home-quick-match-button = Quick match…
home-quick-match-note = Two bots, one game
home-play-yourself-button = Play yourself…
home-play-yourself-note = Against a bot or a friend
home-own-bot = Bring your own bot
home-own-bot-note = Write, paste or drop one
home-open-file = Open a file…
home-open-file-note = A league, or files of games

## Home: the lists

home-leagues = Leagues
home-practice = Practice
home-no-leagues = No leagues yet
home-no-leagues-advice = Start with the demo. Each league appears here with its leaders, and every game is kept.
home-seasons = Seasons
home-league-table = Table
home-league-watch = Watch
home-collections = Collections
home-all-collections = All collections

## Home: fields of several forms

# Chess, gomoku and so on.
home-field-game = Game
home-field-rules = Rules
# For screen readers. The label is that of the check box beside the number.
home-field-number-for = Number for: { $label }
# After a number in a field.
home-unit-ms = {" "}ms
home-heavy-same-for-one = The same holds for { $name }.
home-heavy-same-for-more = The same holds for { $count } more bots.
# A button. The time is a time control.
home-heavy-allow = Allow { $time }

## Home: the thinking time

home-time = Thinking time
home-time-kind = Kind of time limit
home-time-per-move = For each move
home-time-per-game = For the game
home-time-unlimited = No limit
home-time-control = Time control
# The user types inf and ms as they stand, here and in the next two.
home-time-syntax = {"["}moves/]seconds[+increment], or inf
home-time-write-syntax = Write [moves/]seconds[+increment], or inf.
home-time-own-syntax = {"["}moves/]seconds[+increment], inf, or a time for each move such as 500 ms
# This and the next are the time, base and increment of the sentences below.
home-time-seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
home-time-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
home-time-each-move = Each move may take { $time }.
home-time-needs-limit = An engine then needs a limit on its depth or its nodes.
home-time-whole-game = Each player has { $base } for the whole game.
home-time-with-increment = Each player has { $base }, and gets { $increment } more with each move.
home-time-periods = Each player gets { $base } for every { $moves } moves.
home-time-periods-with-increment = Each player gets { $base } for every { $moves } moves, and { $increment } with each move.

## Home: a quick match

home-quick-match = Quick match
# The side is Black, White or Red.
home-quick-plays-as = Plays as { $side }
home-quick-start = Play one game

## Home: playing yourself

home-play-yourself = Play yourself
home-play-your-name = Your name
home-play-your-name-label = Your name in the game
home-play-their-name = Their name
home-play-their-name-label = Their name in the game
home-play-your-rules = Your rules
home-play-your-side = Your side
home-play-against = Against
home-play-against-bot = A bot or an engine
home-play-against-search = The built-in search
home-play-against-person = Another person
home-play-strength = Strength
home-play-your-opponent = Your opponent
home-play-move-time = Its time a move
home-play-name-missing = Write your opponent's name.
home-play-names-alike = The two names must differ.
# Only ends the error's sentence.
home-play-name-refused = { $error }.
home-play-start = Take your seat
home-clock = Clock
home-clock-none = No clock
home-clock-with-increment = { $minutes } min + { $seconds } sec a move
home-clock-own = Your own clock
home-clock-minutes-each = Minutes each
home-clock-increment = Seconds more a move

## The league form

# The name that a new league is offered.
home-form-usual-name = My league
home-form-game = 1. The game
home-form-players = 2. The players
home-form-time = 3. The time
home-form-preset = Preset
home-form-no-preset = No preset
home-form-preset-note = A preset fills in the rules of a known competition.
home-form-add-player = Add a player
home-form-add-player-hint = This form waits for you on Home
home-form-bot-missing = Is a bot missing?
home-form-games-per-pair = Games for each pair of players
home-form-games-even = half from each side
home-form-games-odd = an even number is fairer
home-form-too-few-players = pick two players or more
home-form-division-too-small = each division needs two players
home-form-start = Start the league
home-form-name = Name
home-form-league-name = League name
# There are always two players or more.
home-form-size = { $games ->
        [one] { $players } players, { NUMBER($games) } game
       *[other] { $players } players, { NUMBER($games) } games
    }

## The league form: the players

home-pick-none = Pick none
home-pick-all = Pick all
home-pick-search = Search
home-pick-older-versions = Older versions
# This and the next five are small notes beside a player's name.
home-pick-older = older
home-pick-house = house
home-pick-engine = engine
home-pick-person = person
home-pick-not-ready = not ready
home-pick-plays-all = plays all
home-pick-own-time = own time
home-pick-own-time-label = Own time, player { $number }

## The league form: how long it will take

home-length-question = How long will it take?
home-length-pick-players = Pick the players to see an estimate.
home-length-about = About { $time }
home-length-about-reason = Judged by the earlier games of these players.
home-length-at-most = At most { $time }
home-length-at-most-reason = If new players use all their time, in games of the usual length. Most bots need far less.
home-length-unknown = No estimate
home-length-unknown-reason = A player has no clock and no earlier games.
home-length-refused = It cannot start like this
home-length-people = The people set the pace
home-length-people-same-time = People who play at this computer get this time too.
home-length-people-more-time = At this computer they get 15 minutes, and 10 seconds more for each move. "Own time" beside a name changes that.

## The league form: more settings

home-more = More settings
home-more-pairing = Who plays whom
home-more-scoring = Points and tie-breaks
home-more-beginning = How games begin
home-more-ending = Ending games early
home-more-engine-limits = Limits for engines
home-more-permissions = What bots may do
home-more-machine = Clocks, cores and chance
home-more-simulate = Scripts may call arena.simulate
home-more-format = Format
home-more-divisions = Play seasons, in divisions
home-more-rounds = Fix the number of rounds
home-more-seeded = Seeded players
home-more-seeded-note = So many of those that you picked first meet each other as late as possible.
home-more-move-limit = Limit each move
home-more-concurrency = Fix the number of games at once
home-more-margin = Margin
home-more-margin-note = an engine may be this late
home-more-seed = Seed
home-more-seed-note = same seed, same games
home-more-points = Points
# This and the next two follow a number of points in a field.
home-more-points-win = {" "}a win
home-more-points-draw = {" "}a draw
home-more-points-loss = {" "}a loss
home-more-tie-break = Tie-break { $number }
home-more-no-tie-break = Nothing more
home-more-ponder = Think on the opponent's time
home-more-memory = Limit the memory
home-more-depth = Limit the depth
home-more-nodes = Limit the search
# This and the next two follow a number in a field.
home-unit-nodes = {" "}nodes
home-unit-pawns = {" "}pawns
home-unit-moves = {" "}moves
home-more-lead-wins = A clear lead wins
home-more-least-lead = Least lead
home-more-lead-note = Both engines must see the lead for three moves.
home-more-level-draws = A level game is drawn
home-more-most-lead = Most lead
home-more-level-note = After move 40, when both scores stay near zero for eight moves.
home-more-long-draws = A long game is drawn
home-more-sprt = Stop when the stronger is clear
home-more-sprt-bounds = Decide between these leads of the first player
home-more-sandbox-programs = Keep the programs in the sandbox
home-more-sandbox-engines = Keep engines in the sandbox too
home-more-sandbox-off = The programs can do all that you can on this computer.
home-openings = Openings
home-openings-file = File…
home-openings-shuffle = { $count ->
        [one] Shuffle the { NUMBER($count) } opening
       *[other] Shuffle the { NUMBER($count) } openings
    }
home-openings-varied = Varied
home-openings-usual-start = The usual start only
home-openings-balanced = Balanced
# The three-move openings of checkers that are drawn by lot.
home-openings-ballots = Ballots
# Those of them that are used over the board, and not only by post.
home-openings-cross-board = Cross board
home-openings-all-ballots = All ballots
home-openings-three-stones = Three stones

## My games

casual-my-games = My games
casual-new-game = New game…
casual-back-home = Back to Home
casual-no-games = No games yet
casual-no-games-advice = Play a bot or a friend. The game is kept here under your name, also if you stop halfway.
casual-unfinished = Unfinished
casual-finished = Finished
casual-won = { $winner } won: { $reason }
casual-drawn = Drawn: { $reason }
casual-turns = { $count ->
        [one] { NUMBER($count) } turn
       *[other] { NUMBER($count) } turns
    }
casual-replay = Replay
casual-replay-hint = See it again, and review it
casual-all-games = All games
casual-wins = { $count } won
casual-draws = { $count } drawn
casual-losses = { $count } lost
casual-why-lose = Why do I lose?
casual-players = { $first } v { $second }
casual-continue = Continue
# A game that belongs to no league.
casual-kind = Casual
casual-league-game = League game { $number }
casual-discard = Discard…
casual-discard-question = Discard the game { $players }? This cannot be undone.
casual-discard-verb = Discard the game
casual-all-kept = Each game that you play here is kept
# The game is Chess, Gomoku and so on.
casual-one-unfinished = A game of { $game } is unfinished
casual-several-unfinished = { $count } games are unfinished

## Bots: the list

bots-new = New bot
bots-add = Add…
# This and the next two are the names that new bots are offered.
bots-name-of-new = My bot
bots-name-of-pasted = Pasted bot
bots-name-of-copy = My { $name }
bots-search = Search
bots-none-found = No bot has such a name.
# This and the next two are small notes beside a bot's name.
bots-note-fault = has a fault
bots-note-house = house
bots-note-not-saved = not saved
bots-paste = Paste a bot
bots-add-files = Add files…
bots-add-engine = Add an engine…
bots-add-entries = Add a folder of entries…
bots-other-language = Start in another language
bots-new-engine = New engine
bots-guide-note = A language model can write a bot. Give it the guide, and paste its answer here.
bots-copy-guide = Copy bot guide

## Bots: the editor

bots-runtime = Runtime
bots-make-copy = Make my own copy
bots-discard = Discard
bots-revert = Revert
bots-restore = Restore this version
bots-bot-name = Bot name
bots-name-taken = The library has a bot of this name. Choose another, or edit that one.
bots-not-built = Not saved: { $cause }
bots-draft-not-kept = Your unsaved bot cannot be kept for next time: { $error }
bots-advice-heading = A new bot
bots-advice-saving = Give it a name and save it. It is checked at once: read for banned names, then tried in two games.
bots-advice-versions = Each later save is a new version, and every game remembers the version that played it.

## Bots: checks and versions

bots-open-workbench = Open in the workbench
bots-open-workbench-hint = Its code beside a board
# A heading over the results of checking a bot.
bots-check = Check
bots-check-now = Check now
bots-checking = Playing trial games…
bots-unchecked = This version has not been checked.
bots-fault = Fault
bots-warning = Warning
bots-passed = Passed
# The place is a line of the bot's code, here and in the next two.
bots-fault-on = Fault on { $place }
bots-warning-on = Warning on { $place }
bots-passed-on = Passed on { $place }
bots-versions = Versions
bots-no-games = no games yet
bots-record = won { $wins }, drew { $draws }, lost { $losses }
bots-compare = Is my new version better?
bots-compare-hint = Plays v{ $newer } against v{ $older } until it is clear
bots-compare-save-first = Save your edits first. Only a saved version can play.
bots-see-games = See the games
bots-its-name = Its name
bots-origin = From { $path }
bots-remove = Remove…
bots-remove-question = Remove { $name } and its versions from the library? The games that it played stay.

## Bots: engines

bots-engine-advice-heading = A new engine
bots-engine-advice-choosing = Choose its file, drop it here, or type its command. Ringside starts it to find its protocol, name, games and options.
bots-engine-advice-saving = Saving adds it for each game that it plays.
bots-engine-advice-trust = An engine is not sandboxed. Add only programs that you trust.
bots-engine-name = Engine name
bots-engine-name-taken = The library has a player of this name. Choose another.
bots-engine-choose-file = Choose a file…
bots-engine-add-folder = Add a whole folder…
bots-engine-command = Command
bots-engine-command-label = Engine command
bots-engine-command-hint = such as: wine engine.exe
bots-engine-folder = Folder
bots-engine-folder-label = Engine folder
bots-engine-folder-hint = where it runs; its own if empty
bots-engine-protocol = Protocol
bots-engine-try = Try it
bots-engine-untried = Try the engine to see its games and all its options.
bots-engine-trying = Trying the engine…
bots-engine-plays = { $name } speaks { $protocol } and plays { $games }.
bots-engine-plays-nothing = { $name } speaks { $protocol } and plays none of Ringside's games.
bots-engine-quirks = Quirks
# The rows of the board.
bots-engine-ranks = Ranks
bots-engine-rank-numbers = Rank numbers
bots-engine-range = { $least } to { $most }
bots-engine-horse-elephant = Horse, elephant
bots-engine-piece-letters = Piece letters
bots-engine-letters-nb = N and B
bots-engine-letters-he = H and E
# Before the choice of seconds or milliseconds.
bots-engine-time-in = Time in
bots-engine-time-unit = Time unit
bots-engine-seconds = seconds
bots-engine-milliseconds = milliseconds
bots-engine-automatic = Automatic
bots-engine-automatic-found = Automatic: { $found }
bots-options = Options
bots-option-reset = Reset
bots-option-reset-label = Reset { $option }

## Bots: entries, and programs in any language

bots-entries-heading = Entries in { $folder }
bots-entries-league = Set up their league…
bots-entries-check-again = Check again
bots-entries-watch = Watch for new and changed entries
bots-entries-checking = Compiling and checking…
# Only ends the error's sentence.
bots-entries-trouble = { $error }.
bots-entries-ready-count = { $ready } of { $total } are ready.
bots-entries-copies = Possible copies
bots-entry-ready = Ready
bots-entry-warned = Ready, with a warning
bots-entry-not-ready = Not ready
# An entry's programming language.
bots-entry-unknown-language = Unknown
bots-starter-written = Wrote { $path }. Change it in your own editor.
bots-program-whole-game = It runs for a whole game, in the sandbox, and answers one line of JSON each turn.
bots-program-each-turn = It is started anew for each turn, in the sandbox.
bots-program-own-editor = Change its source in your own editor.
bots-program-readable = All that it may read, beside its language

## Bots that follow a file

following-menu = Files
following-follows = Follows { $file }
following-does-not-follow = Does not follow { $file }
following-no-file = Kept in Ringside only
following-overtaken = Version { $version } came while you were typing here. Saving writes your text over it in the file; the version is kept.
following-stop = Stop following
following-start = Follow its file
following-write-and-follow = Write to a file and follow it…
following-bundle = Bundle for Bot Brawl…
following-save-types = Save the types for TypeScript…
following-take-file = Take the file
following-write-version = Write version { $version } to the file
following-choose-in-workbench = Open { $name } in the workbench to choose what to do.
following-only-scripts = only a script can be written to a file
following-copy-kept = What was replaced is kept as { $path }.
following-not-bundled = { $name } was not bundled: { $why }.
following-bundle-warning = Warning: { $warning }.
following-written = Wrote { $path }.

## Files that are opened or dropped

files-league-runs-commands = The league "{ $name }" came from somewhere else. Playing it runs these commands on your computer.
files-opening-runs-programs = Opening { $name } compiles and runs these programs on your computer.
files-playing-runs-commands = Playing { $name } runs these commands on your computer.
files-run-only-if-trusted = Run them only if you trust whoever sent it.
files-run = Run them
files-entries-left-out = Not ready, and left out: { $names }. Drop their folder here to see why.
files-checking-entries = Compiling and checking the entries…
# The departure is a sentence that says how the file differs from its league.
files-start-another-question = { $departure }. Start another league from this file? The old one stays.
files-start-another = Start another
files-conflicts = This file disagrees with your copy of "{ $name }".
files-more-conflicts = There are { $count } more. Each game shows its own rulings.
files-trying-programs = { $count ->
        [one] Trying { NUMBER($count) } program…
       *[other] Trying { NUMBER($count) } programs…
    }
files-not-added = { $name } was not added
files-not-added-because = { $name } was not added: { $why }
files-other-game = { $name } does not play { $game }
files-folder-unreadable = { $path } cannot be read
files-no-program = there is no program in { $path }
files-engine-added = Added { $name }.
files-engine-known = The library already has { $name }.

## Arena: with no game on the board

arena-waiting-title = The players are taking their seats
arena-waiting-advice = The first game begins in a moment.
arena-empty-title = Nothing is on the board
arena-empty-advice = Start a league, or pick any game under Rankings.
arena-play-demo = Play a demo league
arena-paste-position-or-game = Paste a position or a game
arena-cannot-show-game = Game { $game } cannot be shown: { $error }

## Arena: the keys, as Help lists them

arena-key-play = Play or pause
arena-key-step = One turn back or on
arena-key-variation = Another variation
arena-key-ends = The start or the end
arena-key-mistakes = The next or the previous mistake
arena-key-retry = Try the mistake again
arena-key-analyse = Analyse the position
arena-key-explore = Explore the moves played here
arena-key-games = The previous or the next game

## Arena: the list that the game came from

arena-games-against = Games of { $player } against { $opponent }
arena-wins-against = Wins of { $player } against { $opponent }
arena-draws-against = Draws of { $player } against { $opponent }
arena-losses-against = Losses of { $player } against { $opponent }
arena-games-of = Games of { $player }
arena-wins-of = Wins of { $player }
arena-draws-of = Draws of { $player }
arena-losses-of = Losses of { $player }
arena-searched-all = The games that you browsed
arena-searched-wins = Wins of “{ $player }”
arena-searched-losses = Losses of “{ $player }”
arena-searched-draws = Draws of “{ $player }”
arena-searched-games = Games of “{ $player }”
arena-next-game = Next game
arena-previous-game = Previous game
arena-live-game = Live: game { NUMBER($game) }
arena-replayed-game = Replay: game { NUMBER($game) }
arena-place-in-list = { NUMBER($number) } of { NUMBER($count) }
arena-back-to-list = Back to this list
arena-casual-game = A casual game
arena-casual-game-note = It is saved after each turn.
arena-friendly-game = A friendly game
arena-friendly-game-note = It belongs to no league, and is not stored.

## Arena: the pages left of the board

# Six tabs share one row of about 300 points.
arena-page-review = Review
arena-page-analysis = Analysis
arena-page-explorer = Explorer
arena-page-tools = Tools
arena-page-what-if = What if
arena-page-league = League
arena-page-closed-in-league = There are no hints in a league's game. This page comes back when the game is over.
arena-page-closed-while-trying = This page would give the better move away.
arena-stop-trying = Stop trying
arena-work-on-bot = Work on { $bot } here
arena-work-on-bot-hint = Its code beside this game, in the workbench

## Arena: the league's page

arena-league-game-counts = This game counts
arena-league-game-counts-note = Its result goes into the league's table, so there are no hints and no take-backs.
arena-league-seed = This game has the seed { $seed }
arena-league-go-live = Go live
arena-league-review-advice = A review finds each player's mistakes, and shows what was better.
arena-league-find-mistakes = Find the mistakes
arena-league-withdrawn = withdrawn

## Arena: the arbiter

arena-overrule = Overrule this game…
arena-arbiter-title = Overrule game { $game }
arena-arbiter-advice = The table follows your ruling. The first ruling and the game's moves are kept.
arena-arbiter-win = { $player } wins
arena-arbiter-draw = A draw
arena-arbiter-replay = Play it again
arena-arbiter-note = The arbiter's note
arena-arbiter-note-hint = Say why
arena-arbiter-rule = Rule so

## Arena: the board and its controls

arena-pages-width = Width of the pages
arena-moves-width = Width of the moves
arena-drawer-height = Height of the drawer
arena-save-menu = Save…
arena-score-bar = Score bar: { $advantage }
arena-score-bar-empty = Score bar: no score
arena-go-to-start = Go to the start
arena-previous-turn = Previous turn
arena-next-turn = Next turn
arena-go-to-end = Go to the end
arena-pause = Pause the replay
arena-play = Play
arena-speed = Speed
arena-timeline = Timeline
arena-timeline-start = The start
# Such as "Blunder on the graph: 12. Qh5".
arena-timeline-mistake = { $grade } on the graph: { $name }
arena-timeline-hidden = The graph appears when your game is over
# The name of a shot, or of a move that is not yet played. It is capitalized where it stands first.
arena-turn-number = turn { $number }
arena-move-number = move { $number }
arena-branch = This is a branch
arena-branch-hint = The game itself is unchanged
arena-back-to-game = Back to the game
arena-not-your-move = it is not your move here
arena-no-tries-in-league = no other moves can be tried during a league's game
arena-game-too-short = the game is not that long
arena-no-move-after-end = the game is over here

## Arena: the players and the verdict

arena-player-as-recorded = as recorded
arena-player-thought = thought { $time }
# What an engine is doing. The console lines these up, so keep the three equally wide, or within nine letters.
arena-engine-idle = idle
arena-engine-thinking = thinking
arena-engine-pondering = pondering
arena-player-depth = depth { $depth }
arena-player-positions = { $count ->
        [one] { NUMBER($count) } position
       *[other] { NUMBER($count) } positions
    }
arena-player-no-score = No score
arena-player-no-line = No line
arena-move-forbidden = { $label } is forbidden
# The deed is what the move does in a repetition, such as "check" or "chase".
arena-move-in-cycle = { $label } in the cycle: { $deed }
# What a move does in a xiangqi repetition, beside it in the list. An offer is one to exchange pieces.
arena-deed-check = check
arena-deed-chase = chase
arena-deed-offer = offer
arena-deed-idle = idle
# A forbidden move in renju.
arena-deed-foul = foul
arena-move-remark = { $why }.
arena-interrupted = This game was interrupted. It costs nobody a point, and is played again.
arena-first-ruled = First ruled { $score }. { $detail }

## Arena: a person's own game

arena-wait-for-answer = Wait for the answer
arena-go-to-end-to-play = Go to the end to play on
arena-your-move = Your move
arena-your-move-hint = Your move. Try { $hint }
arena-your-move-hint-coming = Your move. A hint is coming…
arena-your-move-draw-offered = Your move, and a draw is offered
arena-your-move-named = Your move, { $name }
arena-your-move-named-draw-offered = Your move, { $name }. A draw is offered
arena-hint = Hint
arena-take-back = Take back
arena-accept-draw = Accept the draw
arena-offer-draw = Offer a draw
arena-offer-draw-hint = It goes with your next move
arena-finish-later = Finish later
arena-finish-later-hint = The clocks stop, and the game waits under My games
arena-resign = Resign…
arena-side-resigns = { $side } resigns…
arena-resign-question = { $loser }, do you give up this game? { $winner } then wins.
arena-resign-confirm = Yes, resign
arena-no-longer-awaited = The league no longer awaited this game, so it is kept under My games.
arena-back-to-pairings = Back to the pairings
arena-my-games = My games
arena-goes-on-soon = The game goes on in a moment
arena-stopped-in-window = The game has stopped in this window.
arena-continue-here = Continue here
arena-left-game-kept = The game that you left is kept under My games.
arena-game-stopped = The game has stopped: { $why }
arena-game-not-begun = the game could not begin

## Arena: the drawer, with the log and the console

arena-drawer-console = Console
arena-drawer-console-hint = The lines to and from the engines
arena-drawer-numbers = Numbers
arena-drawer-numbers-hint = A plot of the players' @value lines
arena-drawer-log = Log
arena-drawer-log-hint = What the players logged in the whole game
arena-drawer-not-begun = The game has not begun
# Follows the name of a move, where there is room.
arena-drawer-thought = : { $player } thought { $time }
arena-drawer-logged-lines = { $count ->
        [one] { NUMBER($count) } logged line
       *[other] { NUMBER($count) } logged lines
    }
arena-drawer-comments = { $count ->
        [one] { NUMBER($count) } comment
       *[other] { NUMBER($count) } comments
    }
arena-both-sides = Both sides
arena-console-legend = > sent   < heard   ! standard error
arena-console-copy-hint = Copy the lines that are listed
arena-console-side = Lines of
arena-console-one-side = { $side } only
arena-console-empty = No lines up to this turn. Only engines have a console.
# In place of a side's name, before the lines of an answer that was just asked for. At most five letters.
arena-log-now = now
arena-log-more = More
arena-log-one-player = Only { $player }
arena-log-hide-marks = Hide the lines that begin with @
arena-log-copy = Copy the listed lines
arena-log-search = Search the log
arena-log-search-hint = Search
arena-log-empty = Nothing is logged. A script logs with console.log, and a program on standard error.
arena-log-no-match = No line of the log matches.
arena-log-mark-not-drawn = Not drawn: { $why }

## Arena: the explorer

arena-explorer-empty-title = No games to explore
arena-explorer-empty-advice = Import a collection of games, or play a league. This page then shows the moves of its games.
arena-explorer-import = Import games…
arena-explorer-reading = The games are being read…
arena-explorer-none-filtered = No game that passes the filter reached this position.
arena-explorer-none = None of these games reached this position.
arena-explorer-find-all = Find all games with this position
arena-explorer-reached-in = { $count ->
        [one] Reached in { NUMBER($count) } game
       *[other] Reached in { NUMBER($count) } games
    }
arena-explorer-first-of = { $count ->
        [one] The first { $listed } of { NUMBER($count) } game
       *[other] The first { $listed } of { NUMBER($count) } games
    }
arena-explorer-game = Game { $game }
arena-explorer-players = { $first } v { $second }
arena-explorer-all-moves = All
arena-explorer-move-heading = Move
arena-explorer-games-heading = Games
arena-explorer-sides-heading = { $first } / Draw / { $second }
arena-explorer-results-heading = Results
arena-explorer-row = { $label }: { $results }
arena-explorer-results = { $count ->
        [one] { NUMBER($count) } game. { $first } won { NUMBER($wins) }, { NUMBER($draws) } drawn, { $second } won { NUMBER($losses) }
       *[other] { NUMBER($count) } games. { $first } won { NUMBER($wins) }, { NUMBER($draws) } drawn, { $second } won { NUMBER($losses) }
    }
arena-explorer-results-some-unknown = { $count ->
        [one] { NUMBER($count) } game. { $first } won { NUMBER($wins) }, { NUMBER($draws) } drawn, { $second } won { NUMBER($losses) }, { NUMBER($unknown) } without a result
       *[other] { NUMBER($count) } games. { $first } won { NUMBER($wins) }, { NUMBER($draws) } drawn, { $second } won { NUMBER($losses) }, { NUMBER($unknown) } without a result
    }
arena-explorer-source = Games to explore
arena-explorer-filter = Filter…
arena-explorer-filter-player = Only the games of
arena-explorer-filter-name = The player's name
arena-explorer-filter-name-hint = A name, or part of one
arena-explorer-filter-either-side = Either side
arena-explorer-filter-side = As { $side }
arena-explorer-filter-date = Played in
arena-explorer-filter-years = The years
arena-explorer-filter-years-hint = 1997, or 1990..1999
arena-explorer-filter-clear = Clear the filter

## Arena: the analysis

arena-judge = Judge
arena-thinking = Thinking…
arena-analysis-stopped = Stopped
arena-analysis-depth = Depth { $depth }…
arena-analysis-depth-done = Depth { $depth }, done
arena-analysis-done = Done
arena-analysis-off = Switch on the analysis to see the best moves here, and what follows them. The key is L.
arena-analysis-switch = Analyse
arena-analysis-switch-hint = Press L to switch it on or off
arena-analysis-line-count = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
arena-analysis-number-of-lines = Number of lines
arena-analysis-game-over = The game is over here: { $cause }.
arena-analysis-earlier-lines = These lines begin at an earlier position. The arrow keys step through the one on the board.
arena-analysis-lines-from-here = Show the lines from here
# Between two shots of a line.
arena-analysis-then = then
arena-analysis-move-of-line = Line { $line }, move { $count }: { $label }
arena-analysis-score-of-line = Line { $line }: { $score }
arena-analysis-legend-moves = Plus is good for { $first }. M3 is a win in 3 moves. Click a move to see it on the board.
arena-analysis-legend-shots = The score is the lead of { $first } in stones, after the reply. Click a shot to see it.

## Arena: the review

arena-review-game = Review the game
arena-review-turning-point = Where did the game turn?
arena-review-why-lost = Why did { $player } lose?
arena-review-advice = The review compares each move with the best one, and shows what was better.
arena-review-grades = The review gives each mistake a grade.
arena-review-blunder-meaning = Can decide the game
arena-review-mistake-meaning = Loses a lot
arena-review-inaccuracy-meaning = Loses a little
arena-review-later = The review comes later
arena-review-later-note = When the game is over, the review shows your mistakes and lets you try again.
arena-review-judge-named = Judge: { $judge }
arena-review-outdated = The game has gone on since
arena-review-again = Review again
arena-review-stop = Stop
arena-review-stop-name = Stop the review
arena-review-progress = Reviewing… { $percent }%
arena-review-no-turns = No turn has been played
arena-review-judged-by = Judged by
arena-review-time = Time a position
arena-review-accuracy = accuracy
arena-review-accuracy-hint = 100% is the best move in every turn
arena-review-inaccuracies = { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
arena-review-mistakes = { $count ->
        [one] { NUMBER($count) } mistake
       *[other] { NUMBER($count) } mistakes
    }
arena-review-blunders = { $count ->
        [one] { NUMBER($count) } blunder
       *[other] { NUMBER($count) } blunders
    }
arena-review-no-scores = This judge gives no scores, so it finds no mistakes. Choose another below.
arena-review-no-mistakes = The judge found no mistake in this game.
arena-review-worst-move = { $side }'s worst move
arena-review-next-mistake = Next mistake
arena-review-previous-mistake = Previous mistake
arena-review-played = Played
arena-review-play-out-played = Play out what was played
arena-review-better = Better
arena-review-play-out-better = Play out the better move
# In brackets after either "Play out".
arena-review-on-branch = on a branch
arena-review-back-to-mistake = Back to the mistake
arena-review-show-on-board = Show it on the board
arena-review-try-again = Try again
arena-review-try-again-hint = Look for a better move yourself (T)
arena-review-find-better = Find a better move, and play it on the board.
arena-review-you-tried = You tried { $label }.
arena-review-back-to-position = Back to the position
arena-review-judging = The judge is thinking…
arena-review-try-another = Try another move
arena-review-show-answer = Show the answer

## Arena: What if

arena-what-if-question = What would they play for { $side }?
arena-what-if-player = Player to ask
arena-what-if-player-none = Ask a player…
arena-what-if-rival = Player to compare
arena-what-if-rival-none = Compare with another…
arena-what-if-time = Time a move
arena-what-if-copy-input = Copy the input
arena-what-if-copy-input-hint = The JSON that a script gets in this position
arena-what-if-seat = Plays on for { $side }
arena-what-if-person = A person
arena-what-if-play-on = Play on from here
arena-what-if-save-to-ask = Save { $file } to ask again
arena-what-if-no-sliders = No sliders. { $trouble }
arena-what-if-options = Options
arena-what-if-parameters = Parameters
arena-what-if-game-over = The game is over here.
arena-what-if-pause-to-ask = Pause the replay to ask.
arena-what-if-no-answer = No answer came.
arena-what-if-try = Try it
arena-what-if-try-name = Try the move of { $player }
arena-what-if-plays = Plays { $label }
arena-what-if-thinking-again = Thinking again…
arena-what-if-version = Version { $version }
arena-what-if-version-changed = Version { $version }, changed

## Arena: the list of moves

arena-opening-start = The starting position
arena-opening-unnamed = No named opening
arena-moves-none = No turn has been played.
# Beside a move that came from the league's opening. Very short.
arena-moves-book = book
# This and the next six are listed after a move, as in "12. Bxh7, takes 1 piece, blunder".
arena-moves-takes-pieces = { $count ->
        [one] takes { NUMBER($count) } piece
       *[other] takes { NUMBER($count) } pieces
    }
arena-moves-wins-stones = { $count ->
        [one] wins { NUMBER($count) } stone
       *[other] wins { NUMBER($count) } stones
    }
arena-moves-loses-stones = { $count ->
        [one] loses { NUMBER($count) } stone
       *[other] loses { NUMBER($count) } stones
    }
arena-moves-is-inaccuracy = inaccuracy
arena-moves-is-mistake = mistake
arena-moves-is-blunder = blunder
arena-moves-offers-draw = offers a draw
arena-moves-played-in-opening = Played as part of the opening
arena-moves-played-after = Played after { $time }
arena-moves-not-kept = { $label }, not kept
arena-moves-in-variation = { $label }, in a variation
# The choices of notation share one row.
arena-notation-squares = Squares (ICCS)
arena-notation-letters = Letters (WXF)
arena-notation-chinese = Chinese
arena-notation-hint = How moves are written, on every screen

## Arena: variations and comments

arena-study-keep-line = Keep this line
arena-study-introduction-hint = Write what stands before this move
arena-study-game-comment-hint = Write a comment on the game
arena-study-move-comment-hint = Write a comment on this move
arena-study-comment = Your comment
arena-study-move-menu = This move…
arena-study-keep-up-to-here = Keep the line up to here
arena-study-promote = Promote the variation
arena-study-delete-from-here = Delete from here
arena-study-comment-before = Comment before the move
arena-study-copy-moves = Copy the moves up to here
arena-study-delete-move = Delete { $name } from the variations?
arena-study-delete-moves = { $later ->
        [one] Delete { $name } and the { NUMBER($later) } move after it, with their comments?
       *[other] Delete { $name } and the { NUMBER($later) } moves after it, with their comments?
    }
arena-study-mark-good = Good move
arena-study-mark-brilliant = Brilliant move
arena-study-mark-interesting = Interesting move
arena-study-mark-doubtful = Doubtful move
arena-study-mark-bad = Bad move
arena-study-mark-very-bad = Very bad move
arena-study-position-menu = Who stands better
arena-study-mark-level = The position is level
arena-study-mark-unclear = The position is unclear
arena-study-mark-slightly-better = { $name } is slightly better
arena-study-mark-better = { $name } is better
arena-study-mark-winning = { $name } is winning
arena-study-copy-menu = Copy…
arena-study-copy-position = The position as text
arena-study-copy-game = The game with its variations
arena-study-paste = Paste
arena-study-paste-hint = A position or a game from the clipboard (Ctrl+V)
arena-study-pasted = Pasted: { $imported }.
arena-study-paste-fault = Line { $line }: { $why }
arena-study-keep = Keep
arena-study-keep-name = Keep this analysis
# The collection has this name in every language.
arena-study-keep-hint = This is not stored. Keep it, with its variations, in the collection "My analysis"
arena-study-kept = Kept as game { $game } of "{ $league }".
arena-study-save-as = The game as { $format }
arena-study-save-as-hint = With its variations and comments, where the format has them
arena-study-no-game = nothing is on the board
arena-study-finish-league-game = finish your league game first
arena-study-position-of-other-game = this is a position of { $title }; finish your game first

## Boards: what every game's view has

view-show-menu = Show…
# The labels of arrows on the board.
view-played = Played
view-better = Better
view-best = Best
# Such as "Better: Nf3".
view-named-move = { $name }: { $label }
# Between the facts that a screen reader is told about a board.
view-fact-mark = {". "}
view-stones = { $count ->
        [one] { NUMBER($count) } stone
       *[other] { NUMBER($count) } stones
    }
view-pieces = { $count ->
        [one] { NUMBER($count) } piece
       *[other] { NUMBER($count) } pieces
    }
view-side-to-move = { $side } to move
view-use-position = Use this position
view-marks = { $side }'s marks
view-marks-hint = What this player drew with @point, @line, @circle and @text
view-marks-drawn = Drawn by { $side } in turn { $turn }: { $marks }
view-numbers-empty = No numbers in this game. Log a line like this in each turn, and its number is plotted here:
view-numbers-too-many = Only a player's first { $most } names are plotted.
view-numbers-switch-hint = Show or hide this line
view-numbers-plot = Numbers over the game

## Boards with squares

view-board = Board: { $position }
view-move-numbers = Move numbers
view-move-numbers-hint = The order in which the stones were placed
view-flip = Flip
view-flip-hint = See the board from the other side
view-coordinates = Coordinates
view-coordinates-hint = The names of the squares
view-expected-move = Expected move
view-expected-move-hint = The next move of the engine's line
view-type-move = Type a move
view-place-stone-or = Place a stone, or:
view-edit-position = Edit the position
view-editor-advice = Choose a piece, then click the board.
# The piece is its letter, such as K.
view-editor-place = Place { $side } { $piece }
view-editor-clear = Clear the board
view-editor-side = Side to move
view-graphs-legend = As the players saw it:
view-graph-score = Score for { $side }
view-graph-won = won
view-graph-lost = lost
view-graph-depth = Search depth
view-graph-seconds = Seconds a move
view-graph-milliseconds = Milliseconds a move

## Alkkagi's table

view-alkkagi-board = Board: A has { $first }, B has { $second }
view-stone-out = { $stone } out
view-shot-map = Shot map
view-shot-map-hint = What every shot of the side to move would win or lose
view-shot-map-legend = Stones gained
view-shot-map-loss = a loss
view-danger = Danger
view-danger-hint = What the opponent could win, were it their turn
view-danger-none = No stone is in real danger
view-danger-threat = { $stone } threatens { $victims }
view-danger-threats = Danger: { $threats }
view-aim = Aim
view-aim-hint = The shot's angle and power
view-trails = Trails
view-trails-hint = The path of each stone
view-velocities = Velocities
view-velocities-hint = Each stone's direction and speed, in units a step
view-contacts = Contacts
view-contacts-hint = Where stones met, along which line, and the speed that changed hands
view-outs = Outs
view-outs-hint = Where stones went over the edge
view-whole-board = Whole board

## Alkkagi's tools

view-page-shots = Shots
view-page-edit = Edit
view-page-physics = Physics
view-needs-rest = This works on a position at rest.
view-stop-before-shot = Stop before this shot
view-shots-game-over = The game is over here. Step back to try another shot.
view-shots-hidden-in-league = The best shots are hidden in a league's game.
view-shots-hidden-while-trying = The best shots are hidden while you look for one.
view-shots-advice = The map tries every angle and power of every stone.
view-shots-find = Find the best shots
view-shots-failed = The map could not be made.
view-shots-trying = Trying { NUMBER($shots) } shots…
view-shots-best-of = Best of { NUMBER($shots) } shots
view-shots-legend = Each with its gain in stones, and how often a slightly wrong aim does as well.
# The played shot is pinned as P in every language.
view-shots-legend-played = P was played.
view-sling-advice = Pull a stone back, or set a shot:
view-sling-stone = Stone to shoot
view-sling-angle = Angle
view-sling-power = Power
view-sling-shoot = Shoot
view-draft-notice = Editing the position
view-draft-advice = Drag the stones. A right click removes one.
view-draft-stone = Stone to edit
# The axis is x or y.
view-draft-coordinate = The stone's { $axis }
view-draft-add = Add { $side }
view-draft-last-stone = Each side needs a stone
view-draft-undo = Undo the changes
view-zoom = Zoom
view-zoom-out = Zoom out
view-zoom-in = Zoom in
view-follow = Follow
view-follow-hint = Keep the stone that was shot in the middle
view-physics-no-shot = No shot has been played yet.
view-physics-sub-step = Turn { $turn }, sub-step { $frame } of { $last }
view-physics-before-flick = Turn { $turn }, before the flick
view-physics-previous = Previous sub-step
view-physics-next = Next sub-step
view-key-comma = comma
view-key-full-stop = full stop
view-physics-next-contact = Next contact
view-physics-now = Now
view-physics-speed-plot = Speed, in units a step
view-physics-energy-plot = Energy, in % of the flick's
view-physics-energy = Energy

## An Alkkagi player's profile

view-portrait-shots = Its shots
view-portrait-falls = { $count ->
        [one] Where its { NUMBER($count) } stone fell
       *[other] Where its { NUMBER($count) } stones fell
    }
view-portrait-hits = { $shots ->
        [one] { NUMBER($hits) } of { NUMBER($shots) } shot took a stone ({ $percent }%)
       *[other] { NUMBER($hits) } of { NUMBER($shots) } shots took a stone ({ $percent }%)
    }
view-portrait-own-stones = Own stones shot out: { NUMBER($lost) }, or { NUMBER($rate) } a game

## Widgets of many screens

# The name of the list of games: chess, gomoku and so on.
widget-game = Game
widget-progress = { $done } of { $total }
widget-with-key = { $label } ({ $key })
# After a number in a field.
widget-milliseconds = {" "}ms

## A league's state and its buttons

widget-league-played = { $planned ->
        [one] { NUMBER($played) } of { NUMBER($planned) } game
       *[other] { NUMBER($played) } of { NUMBER($planned) } games
    }
# The time left is such as "5 min left".
widget-league-running = { $planned ->
        [one] { NUMBER($played) } of { NUMBER($planned) } game, { $time_left }
       *[other] { NUMBER($played) } of { NUMBER($planned) } games, { $time_left }
    }
widget-league-stopped-at = { $planned ->
        [one] Stopped at { NUMBER($played) } of { NUMBER($planned) } game
       *[other] Stopped at { NUMBER($played) } of { NUMBER($planned) } games
    }
widget-league-paused-at = { $planned ->
        [one] Paused at { NUMBER($played) } of { NUMBER($planned) } game
       *[other] Paused at { NUMBER($played) } of { NUMBER($planned) } games
    }
widget-league-stopped-after = { $played ->
        [one] Stopped after { NUMBER($played) } game
       *[other] Stopped after { NUMBER($played) } games
    }
widget-league-up-to-date = { $played ->
        [one] Up to date, { NUMBER($played) } game
       *[other] Up to date, { NUMBER($played) } games
    }
widget-league-finished = { $played ->
        [one] Finished, { NUMBER($played) } game
       *[other] Finished, { NUMBER($played) } games
    }
widget-league-until-clear = { $played ->
        [one] { NUMBER($played) } game, until it is clear
       *[other] { NUMBER($played) } games, until it is clear
    }
widget-league-stopping = Stopping after the running games
widget-league-projector = Projector
widget-league-projector-hint = Show the league to a room, from where it left off
widget-league-room = Open to the room
widget-league-room-hint = Let phones and laptops on this network follow the league
widget-league-resume = Resume
widget-league-resume-missing-hint = Play the games that are missing
widget-league-resume-held-hint = Go on with the games that are held
widget-league-pause = Pause
widget-league-pause-hint = Hold each game before its next turn
widget-league-stop = Stop
widget-league-stop-hint = Let the running games end, and start no more
widget-league-enter-results = Enter results
widget-league-enter-results-hint = Open the pairings

## Rankings: the pages and the heading

rankings-page-table = Table
rankings-page-pairings = Pairings
rankings-page-bracket = Bracket
rankings-page-crosstable = Crosstable
rankings-page-ratings = Ratings
rankings-page-progress = Progress
rankings-page-openings = Openings
rankings-page-profile = Why do I lose?
rankings-page-players = Players
rankings-none-yet = No rankings yet
rankings-none-yet-advice = Tables appear here as soon as a league has its first result.
rankings-play-demo = Play a demo league
rankings-width-of-games = Width of the games
rankings-watch = Watch
rankings-delete = Delete…
rankings-delete-question = { $count ->
        [one] Delete { $name } and its { NUMBER($count) } game? This cannot be undone.
       *[other] Delete { $name } and its { NUMBER($count) } games? This cannot be undone.
    }
rankings-search = Search…
# A group in the list of leagues.
rankings-group-practice = Practice
rankings-group-collections = Collections
rankings-league = League
rankings-ladder-order = Newest versions, in order of rating
rankings-annulled-games = { $count ->
        [one] { NUMBER($count) } game of withdrawn players left out
       *[other] { NUMBER($count) } games of withdrawn players left out
    }
rankings-export = Export…
rankings-export-games-as = Games as { $format }
rankings-export-collection = The whole collection, for another Ringside
rankings-export-league = The whole league, for another Ringside
rankings-export-web-page = A web page with replays
rankings-export-table = The table as CSV

## Rankings: the table, the crosstable and the bracket

rankings-player = Player
rankings-points = Points
# This heading and the next four stand over narrow columns of numbers of games.
rankings-column-played = Played
rankings-column-won = Won
rankings-column-drawn = Drawn
rankings-column-lost = Lost
rankings-column-forfeits = Forfeits
rankings-forfeits-hint = Games lost by a fault, such as a crash, an illegal move or running out of time
rankings-games-of = Games of { $name }
rankings-wins-of = Wins of { $name }
rankings-draws-of = Draws of { $name }
rankings-losses-of = Losses of { $name }
rankings-forfeits-of = Forfeits of { $name }: { $count }
rankings-first-columns = The columns are the first { $count } players.
rankings-meeting = { $name } against { $other }: won { $wins }, drew { $draws }, lost { $losses }
rankings-bye = bye

## Rankings: ratings and progress

rankings-games-played = Games played
rankings-progress-plot = Points over the league
rankings-sprt-plot = The log-likelihood ratio
rankings-sprt-stronger = Stronger
rankings-sprt-no-gain = No clear gain
rankings-sprt-ratio = Ratio
rankings-no-ratings = No ratings yet
rankings-no-ratings-advice = They appear with the first result.
rankings-column-elo = Elo rating
rankings-column-range = Likely range
# Over the chance that a player is stronger than the one in the next row.
rankings-column-above-next = Above the next
rankings-likely = { $percent }% likely

## Rankings: the list of games

rankings-browse = Browse…
rankings-browse-hint = Filter by player, result, reason and league
rankings-show-all = Show all
rankings-no-games = No games here
rankings-no-games-advice = Click a name or a number to list other games.
rankings-no-result = No result
rankings-not-finished = Not finished
rankings-all-games = All games
rankings-against = { $name } against { $opponent }
# In these three, $who is a player's name or rankings-against.
rankings-list-wins = { $who }: wins
rankings-list-draws = { $who }: draws
rankings-list-losses = { $who }: losses
rankings-entered-by-hand = entered by hand
rankings-ending = { $count ->
        [one] { $reason }, { NUMBER($count) } turn
       *[other] { $reason }, { NUMBER($count) } turns
    }

## Rankings: the games of all leagues

rankings-back-to-table = Back to the table
rankings-no-game-fits = No game fits
rankings-no-game-fits-advice = Loosen a filter, or drop a file of games on this window.
rankings-older = Older
rankings-newer = Newer
rankings-games-from-to = Games { $first } to { $last }, the newest first
rankings-any-player = Any player
rankings-result = Result
rankings-any-result = Any result
rankings-outcome-won = Won
rankings-outcome-lost = Lost
rankings-outcome-draw = Draw
rankings-outcome-first = Won by the first side
rankings-outcome-second = Won by the second side
# Why a game ended.
rankings-reason = Reason
rankings-any-reason = Any reason
rankings-any-league = Any league

## Rankings: a league's players

roster-rules-swiss = A late entry joins the next round. A withdrawn player's results stand, and a mended version keeps its points.
roster-rules-knockout = A withdrawn player's opponent gets a walkover, and a mended version keeps its place.
roster-rules-other = A late entry gets all its games. A withdrawn player's results are annulled, and a mended version plays its games anew.
roster-late-entry = Add a late entry
roster-from-file = From a file…
roster-enter-file-hint = Enter a program, and add it to the library
roster-withdraw = Withdraw…
roster-withdraw-player = Withdraw { $name }
roster-withdraw-question = Withdraw { $name } from this league? It cannot come back.
roster-withdraw-verb = Withdraw
roster-person = a person
roster-mend-from-file = Mend { $name } from a file
roster-mend-file-hint = Let a mended version play, and add it to the library
roster-mended-version = Mended version
roster-mend-question = Let this version play as { $name } from now on?
roster-mend-verb = Replace

## Rankings: a club's divisions

divisions-all-leagues = All leagues
divisions-enter-player = Enter a player
divisions-next-season = Begin the next season
divisions-stop = Stop
divisions-play-season = Play the season
divisions-season = Season
divisions-season-number = Season { $number }
divisions-rating = Rating
divisions-try-higher = Try for a higher division
divisions-leave = Leave the club
divisions-goes-up = { $name } goes up.
divisions-goes-down = { $name } goes down.
divisions-came-up = { $name } came up.
divisions-came-down = { $name } came down.
divisions-stays = { $name } stays.
divisions-events = Events
divisions-event-progress = { $played } of { $planned }
divisions-event-finished = finished
divisions-event-to-play = to play
divisions-waits = { $name } waits for the next season.

## Rankings: Why do I lose?

profile-judge = Judge
profile-reading = Reading its games…
profile-no-games = It has not finished a game yet.
profile-reviewing = Reviewing game { $number } of { $batch }, losses first
profile-stop-reviewing = Stop reviewing
profile-all-reviewed = Every game is reviewed
profile-some-reviewed = { $count ->
        [one] { NUMBER($reviewed) } of { NUMBER($count) } game reviewed, losses first
       *[other] { NUMBER($reviewed) } of { NUMBER($count) } games reviewed, losses first
    }
profile-review = Review its games
profile-review-more = Review { $count } more
profile-worst-turns = Worst turns
profile-worst-turns-of = Worst turns of { $name }
profile-game-against = Game { $number } against { $opponent }
profile-on-board = On the board in game { $number }
profile-no-turns = no turns
profile-mistakes = Its mistakes, the costliest first
profile-times = { $count ->
        [one] { NUMBER($count) } time
       *[other] { NUMBER($count) } times
    }
profile-mistakes-hint = Go through them on the board
profile-mistakes-of-kind = { $name }: { $kind }
profile-how-it-lost = How it lost
profile-no-losses = It has lost no game.
profile-forfeit = Forfeit: { $reason }
profile-losses-hint = Go through these games
# The share of the points, over a narrow column.
profile-column-score = Score
profile-worst-openings = Worst openings
profile-by-opening = By opening
profile-show-game = Show a game: { $title }
profile-first-games = Openings and times are from its first { $count } games.
profile-results = Results
profile-as-side = As { $side }
profile-versus = v { $name }
profile-games-against = Games against { $name }
profile-best-opponents = These are its { $count } best-placed opponents.
profile-time = Time
profile-thinks = Thinks { $mean } a turn, and { $longest } at most

## Workbench: the code

workbench-width-of-code = Width of the code
workbench-height-of-results = Height of the results
workbench-key-play = Save, and play the game
workbench-key-ask = Save, and ask in this position
workbench-key-save = Save, and do the last of those again
workbench-hint-with-key = { $what } ({ $key })
workbench-no-code = Its code is not here
workbench-no-code-advice = Build it anew or change its settings, then press F5.
workbench-show-settings = Show its settings
workbench-play = Play a game
workbench-ask = Ask here
workbench-revert = Revert
workbench-revert-hint = Ctrl+Z brings the edits back
workbench-saved-as = Saved as v{ $version }
workbench-bot-of-game = { $name } ({ $game })
workbench-bot = Bot to work on
workbench-cannot-show = The game cannot be shown: { $error }

## Workbench: the pages under the board

workbench-page-log = Log
workbench-page-console = Console
workbench-page-numbers = Numbers
workbench-page-positions = Positions
workbench-page-versions = Versions
workbench-page-tune = Tune
workbench-page-games = Games
workbench-page-check = Check
workbench-page-check-fault = Check: fault
workbench-no-games = Each game that you play here is kept in this list.
workbench-game-note = { $count ->
        [one] seed { $seed }, { NUMBER($count) } turn
       *[other] seed { $seed }, { NUMBER($count) } turns
    }
workbench-checking = Playing trial games…
workbench-not-checked = This version has not been checked.
workbench-check-now = Check now
workbench-fault = Fault
workbench-warning = Warning
workbench-passed = Passed
workbench-watch-game = Watch this game

## Workbench: asking the bot for a move

workbench-game-over = The game is over in this position.
# On the board, at the move that was played in the game.
workbench-label-before = before
workbench-no-move = v{ $version } gives no move in this position.
workbench-thinking = v{ $version } is thinking…
workbench-no-answer = No answer came.
workbench-plays = v{ $version } plays { $action }
workbench-same-move = The same as before.
workbench-move-before = Before: { $action }.
workbench-took = It took { $time }.
workbench-try-move = Try this move

## Workbench: the trial game

workbench-won = { $count ->
        [one] { $name } won in { NUMBER($count) } turn.
       *[other] { $name } won in { NUMBER($count) } turns.
    }
workbench-lost = { $count ->
        [one] { $name } lost in { NUMBER($count) } turn.
       *[other] { $name } lost in { NUMBER($count) } turns.
    }
workbench-drew = { $count ->
        [one] { $name } drew in { NUMBER($count) } turn.
       *[other] { $name } drew in { NUMBER($count) } turns.
    }
workbench-won-before = { $count ->
        [one] Before, { $name } won in { NUMBER($count) } turn.
       *[other] Before, { $name } won in { NUMBER($count) } turns.
    }
workbench-lost-before = { $count ->
        [one] Before, { $name } lost in { NUMBER($count) } turn.
       *[other] Before, { $name } lost in { NUMBER($count) } turns.
    }
workbench-drew-before = { $count ->
        [one] Before, { $name } drew in { NUMBER($count) } turn.
       *[other] Before, { $name } drew in { NUMBER($count) } turns.
    }
# In this and workbench-games-part, $turn is a place in the game, such as "turn 5".
workbench-playing = Playing { $turn }…
workbench-games-part = The games part at { $turn }
workbench-stop = Stop
workbench-advice = F5 plays a game. Ctrl+Enter asks the bot in the position on the board.
workbench-same-game = Every move is the same as before.
workbench-side = Its side
workbench-as-side = As { $side }
workbench-opponent = Opponent
workbench-removed-bot = a removed bot
workbench-versus = vs { $name }
workbench-versus-version = vs { $name } v{ $number }
workbench-seed = Seed
# A button that picks a new seed.
workbench-new = New
workbench-new-seed = New seed
workbench-more = More
workbench-start-and-time = Start and time
workbench-start-usual = The usual start
workbench-start-opening = An opening that the seed picks
workbench-start-given = The start of the game on the board
workbench-move-time = Time a move
workbench-change-clock = Change { $clock } to a time a move

## The code editor

editor-source = Source
editor-key-indent = Indent, outdent
editor-key-comment = Comment or uncomment
editor-key-find = Find, replace
editor-key-matches = Next match, previous match
editor-key-go-to = Go to a line
editor-key-undo = Undo, redo
editor-key-leave = Leave the editor
editor-place = Line { $line }, column { $column }
editor-go-to-hint = Go to a line (Ctrl+G)
editor-find-and-replace = Find and replace
editor-find-and-replace-hint = Ctrl+F or Ctrl+H
editor-find = Find
editor-read-only = Read only
editor-go-to-line = Go to line
editor-line-range = Line, from 1 to { $last }
editor-find-in-code = Find in the code
editor-previous = Previous
editor-previous-match = Previous match
editor-next = Next
editor-next-match = Next match
editor-not-found = Not found
editor-match-of = { $number } of { $count }
editor-found = { $count } found
editor-replace-with = Replace with
editor-replace = Replace
editor-replace-all = Replace all

## Workbench: Tune

tune-page-saved = Saved { $name } v{ $version }.
tune-page-news = { $name }: { $verdict }
tune-page-reading = Reading its parameters…
# "They" are a bot's parameters.
tune-page-unreadable = they could not be read
tune-page-nothing = { $name } has nothing to tune yet
tune-page-play-first = Play a game to see what the sliders do.
tune-page-go-back = Go back a move to try the sliders.
tune-page-pause = Pause the replay to try the sliders.
tune-page-thinking = Thinking…
tune-page-would-play = Would play { $action }
# This and the next are the ends of a plot's axis.
tune-page-axis-min = min
tune-page-axis-max = max
tune-page-paths = Path of each parameter
tune-page-began-at = It began at { $value }.
tune-page-reset = Reset
tune-page-reset-hint = Back to the bot's own values
tune-page-save = Save as a new version
tune-page-tick-hint = Whether a tune changes it
tune-page-tick = Tune { $name }
# $range is such as "from 0 to 5".
tune-page-slider-hint = The bot has { $value }. It takes a number { $range }.
tune-page-slider = Slider for { $name }
tune-page-value = Value of { $name }
tune-page-go-on = Go on
tune-page-go-on-hint = From the last step
tune-page-start-anew = Start anew
tune-page-start = Start a tune
tune-page-tick-first = First tick the parameters to tune
# This and the next follow a number.
tune-page-steps-suffix = {" "}steps
tune-page-time-suffix = {" "}ms a move
tune-page-steps = Steps of the tune
tune-page-move-time = Time a move in the tune
tune-page-advice = A tune starts from the sliders, and lets the bot play itself to find better values for the ticked parameters. It saves a version only if that wins a test.
# In this and the next, $state is tune-page-testing or tune-page-step.
tune-page-unfinished = Unfinished. { $state }
tune-page-state-and-time = { $state }, { $time_left }
tune-page-move-sliders = Move the sliders there
tune-page-testing = { $count ->
        [one] Testing against v{ $version }: { NUMBER($count) } game
       *[other] Testing against v{ $version }: { NUMBER($count) } games
    }
tune-page-step = Step { $number } of { $steps }
tune-page-stop = Stop the tune
tune-page-stop-hint = Its steps are kept, and it can go on later
tune-page-starting = Starting…

## Workbench: Versions

versions-page-files-changed = The versions that lack games cannot play any more, since their files have changed.
versions-page-changes = Changes
# This and the next each stand before a list of versions.
versions-page-from = from
versions-page-to = to
versions-page-older = Older version
versions-page-newer = Newer version
versions-page-no-changes = The two versions are the same.
versions-page-curve-advice = Each version plays the same seeds against { $names }. Its rating then appears here.
versions-page-even = Even with the field
versions-page-rating = Rating
versions-page-interval = 95% interval
versions-page-version = Version
versions-page-curve = Rating curve. { $ratings }
versions-page-automatic-quick = Plays by itself, if that is quick
versions-page-automatic-always = Always plays by itself
versions-page-automatic-never = Plays only when I ask
versions-page-remove-opponent = Remove { $name }
versions-page-field-of = The field of { $name }
versions-page-field-advice = Other opponents, seed, time or rules begin a new curve. Change them back, and the old one returns.
versions-page-opponents = Opponents
versions-page-add-opponent = Add an opponent
versions-page-games = Games
# After the number of games.
versions-page-games-each = against each, half from each side
versions-page-time = Time
versions-page-rules = Rules
versions-page-new-version = A new version
versions-page-no-opponent = add an opponent
versions-page-keep-field = Keep this field
versions-page-games-a-version = { $count ->
        [one] { NUMBER($count) } game a version
       *[other] { NUMBER($count) } games a version
    }
# In this and the next, $status says how far the games have come.
versions-page-playing = v{ $number } plays the field: { $status }
versions-page-status = v{ $number }: { $status }.
versions-page-waiting = v{ $number } waits for its turn
versions-page-faulty = v{ $number } has a fault, so it does not play the field.
versions-page-play-more = Play more games
versions-page-unplayed = { $count ->
        [one] v{ $number } has not played its { NUMBER($count) } game yet.
       *[other] v{ $number } has not played its { NUMBER($count) } games yet.
    }
versions-page-play-field = Play the field
versions-page-play-rest = Play the rest
versions-page-needs-older = For a verdict, the version before must play too.
versions-page-first = v{ $number } is where the curve begins. Later versions get a verdict.
versions-page-field = Field…
versions-page-field-hint = The opponents and seeds that each version plays
versions-page-play-missing = { $count ->
        [one] Play what is missing: { NUMBER($count) } version
       *[other] Play what is missing: { NUMBER($count) } versions
    }
versions-page-go-back = Go back
versions-page-go-back-hint = Saves v{ $old } again, as v{ $new }
versions-page-show-changes = Changes…
versions-page-shown = Version on show
versions-page-note = Note
versions-page-note-hint = What did you change?
versions-page-same-as = The same as v{ $number }
versions-page-title-rated = v{ $number }: { $rating }
versions-page-title-faulty = v{ $number }: has a fault
# $label is the name of the list of bots beside it, such as "Opponent".
versions-page-version-of = Version of { $label }
versions-page-tally = Won { $wins }, drew { $draws }, lost { $losses }
versions-page-score-hint = Its score against { $name }. Click for the games that it lost.
versions-page-lost-game = { $count ->
        [one] Lost game { $number } as { $side }: { $reason }, { NUMBER($count) } turn
       *[other] Lost game { $number } as { $side }: { $reason }, { NUMBER($count) } turns
    }
versions-page-all-games = All its games

## Workbench: Positions

positions-page-keep = Keep position
positions-page-keep-hint = Make this a test position. Each new version is then asked for its move here.
# $goal is a move, or such as "any legal move".
positions-page-kept = Kept "{ $name }". Right is { $goal }. Change that under Positions.
positions-page-regression = { $bot } v{ $version } is wrong in "{ $name }", where an earlier version was right.
positions-page-none-yet = No test positions yet
positions-page-none-yet-advice = Stop a game where the move matters, and click Keep position. Each new version is tested there.
# On the board, at the right move.
positions-page-expected = Expected
positions-page-no-answer = No version has answered yet.
positions-page-play-answer = Play v{ $version }'s move
positions-page-play-expected = Play the expected
# Before a list of the next three.
positions-page-right-is = Right is
positions-page-goal-near-best = Near the best
positions-page-goal-move = This move
positions-page-goal-any-move = Any legal move
positions-page-goal = What is right
positions-page-move-first = First make the right move on the board, from this position.
# This and the next stand before a number.
positions-page-margin-in-stones = Stones worse, at most
positions-page-margin = Worse by at most
positions-page-judged-by = Judged by
positions-page-right-move = The right move
positions-page-use-board = Use the board's move
positions-page-use-board-hint = Make a move on the board from this position
positions-page-remove = Remove…
positions-page-remove-for-good = Remove it and its scores
positions-page-name = The position's name
positions-page-scoring = Scoring…
positions-page-heading = v{ $version }: { $right } of { $count } right
positions-page-heading-worse = v{ $version }: { $right } of { $count } right, { $worse } worse
positions-page-total = { $right } of { $count } right
positions-page-score-again = Score again
positions-page-score-again-hint = Ask the newest versions again
positions-page-cell = v{ $version }, { $name }: { $word }

## Club night: the first page

night-steps-title = Let the whole room take part
night-step-open = 1. Open the room
night-step-open-note = This computer serves a page to the phones and laptops on its network. It needs no internet.
night-step-hand-in = 2. Everyone hands in a bot
night-step-hand-in-note = People scan the QR code, join, and see within seconds whether their bot works.
night-step-play = 3. Play for the prizes
night-step-play-note = A ladder rates the bots as they arrive. One click starts the final on the projector.
night-none-yet = No nights yet
night-none-yet-advice = Start one with the form. To show the room a league that you have, choose "Open to the room" on Home.
night-list-title = Your nights
night-manage = Manage
night-manage-hint = Its entrants, ladder and prizes
# A state, not a button.
night-is-open-now = Open now
night-open-again = Open it again
night-delete = Delete…
night-delete-question = Delete { $name }, with its entrants and their uploads? Its games stay under Rankings.

## Club night: the form

night-form-title = A new night
night-default-name = Club evening
night-form-more = More settings
night-form-name = Name
night-form-name-label = Name of the night
night-form-ladder = Play a ladder until the final
night-form-final-format = Format of the final
night-form-league-format = Format of the league
night-form-without-ladder = The league begins with two players. Later ones join if the format allows it.
night-form-rules = Rules
night-form-games-per-pair = Games for each pair of players
night-form-house-bots = Two house bots take part
night-open-to-room = Open to the room
night-reach-local = This computer only
night-reach-network = The whole network
night-reach-label = Who can open the page
night-reach-caption = Who can open the page, and its port
night-port = Port
night-port-hint = With 0, Ringside takes any free port

## Club night: its settings

night-takes-entries = Take entries
night-takes-entries-note = People can join and hand in bots until the deadline. Without this, they can only watch.
night-needs-approval = I approve each entrant
night-needs-approval-note = Someone who joins from now on plays only after you have approved them.
night-suspense = Keep the suspense
night-suspense-note = Phones show a game of the league only after the projector has shown it.
night-deadline-caption = Entries close at
night-deadline-label = Deadline
night-deadline-hint = None. Or type 20:30, or 2027-03-14 20:30
night-welcome-caption = What the page says first
night-welcome-label = Welcome text
night-welcome-hint = Welcome! The pizza comes at eight.
night-prizes-caption = One prize on each line, from first place down
night-prizes-label = List of prizes
night-prizes-hint = The cup
night-folder-caption = Also take entries from this folder
night-folder-label = Watched folder
night-folder-none = None
night-folder-choose = Choose…
night-folder-note = Each file, archive or folder in it is an entrant. Ringside notices changes.
night-not-saved = Not saved yet
night-all-saved = All is saved
night-protection-title = What an entrant's bot may do

## Club night: the way into the room

night-plain-http = The page is plain HTTP. Others on this network could read what is sent, so use a network that you trust.
night-hint-same-wifi = Phones must be on the same Wi-Fi as this computer.
night-hint-firewall = If the firewall asks, allow Ringside on private networks.
night-hint-guest-wifi = Guest Wi-Fi often keeps devices apart. Then use a phone's hotspot for everyone.
night-room-opening = Opening the room…
night-room-opening-note = This takes a moment.
night-room-closing = Closing the room…
night-room-closing-note = Every entry is kept.
night-room-closed = The room is closed
night-room-closed-note = Nobody can reach the page. New entries are not checked, and the ladder waits. Everything so far is kept.
night-room-open = The room is open
night-visitors = { $count ->
        [one] { NUMBER($count) } visitor
       *[other] { NUMBER($count) } visitors
    }
# What people type to join.
night-code = Code { $code }
night-only-this-computer = Only this computer can open the page.
night-address-to-show = Address to show
night-cannot-connect = If phones cannot connect
night-copy-link = Copy the link
night-close-room = Close the room
night-close-room-hint = Entries and games are kept
night-qr-code = QR code for { $link }
night-room-not-opened = The room was not opened: { $error }
night-another-is-open = Another night is open to the room. Close it, and open this one?
night-open-this-one = Open this one

## Club night: its heading and pages

night-page-entrants = Entrants
night-page-ladder = Ladder
night-page-copies = Copies
# With the number of similar pairs.
night-page-copies-found = Copies ({ $pairs })
night-page-prizes = Prizes
night-page-settings = Settings
night-all-nights = All nights
night-all-nights-hint = Start a new night, or go to an earlier one
night-table = Table
night-the-final = The final
night-the-league = The league
night-projector = Projector
night-projector-hint = Show the room how to join, and later the games
night-start-final = Start the final
night-start-final-question = Start the final with everyone who is ready? This closes the entries and ends the ladder.
night-start-final-one-left-out = One entrant is not ready, and is left out.
# Two or more.
night-start-final-several-left-out = { $count } entrants are not ready, and are left out.
night-start-final-verb = Start it
night-nobody-joined = Nobody has joined yet
night-head-count = { $count ->
        [one] { NUMBER($count) } entrant, { $ready } ready
       *[other] { NUMBER($count) } entrants, { $ready } ready
    }
night-entries-closed = Entries are closed
night-entries-open = Entries are open
# The clock shows minutes and seconds, such as 4:07.
night-entries-close-soon = Entries close in { $clock }
night-entries-close-in-hours = Entries close in { $hours } h { $minutes } min
night-entries-close-on = Entries close on { $date }

## Club night: the entrants

night-state-needs-approval = needs approval
night-state-broken = not working
night-state-checking = being checked
night-state-no-bot = no bot yet
night-state-left-out = left out
night-state-older-plays = older bot plays
night-state-ready = ready
night-search-label = Search the entrants
night-search-hint = Search by name or state
# Two or more.
night-approve-all = Approve all { $count } who wait
night-nobody-matches = Nobody matches that.
night-waiting-for-entrant = Waiting for the first entrant
night-waiting-for-entrant-advice = Put the address on the projector. Each person who joins appears here, with the state of their bot.
night-show-how-to-join = Show the room how to join
night-watch-only = The room can only watch
night-watch-only-advice = The page shows the table and the games. It takes no bots now.
night-open-entries = Open the entries
night-nothing-handed-in = Nothing is handed in yet
night-nothing-handed-in-advice = Their bot appears here with its verdict.
night-version = Version { $version }
night-version-plays = Version { $version } (plays)
# A noun: the list of an entrant's uploads.
night-upload-label = Upload
night-remove = Remove…
night-remove-question = Remove { $name } from this night? Their bot stops playing, and their link stops working.
night-new-link = New link…
night-new-link-hint = For someone who has lost their way in
night-open-room-first = Open the room first
night-new-link-question = Make a new link for { $name }? Their old link stops working, on every device.
night-new-link-verb = Make a new link
night-new-link-title = The new link for { $name }
night-new-link-warning = Whoever opens it can act for this entrant, so keep it off the projector. It is shown only this once.
night-new-link-done = Done
night-new-link-copy = Copy their link
night-rename = Rename…
night-rename-title = Rename the entrant
night-rename-label = New name
night-approve = Approve
night-approve-note = Once you approve this entrant, their bot can play.

## Club night: one upload

night-watch-trial = Watch the trial game
night-no-trial = this upload played no trial game
night-trial-not-shown = The trial game cannot be shown: { $error }
night-no-source = It holds no source that can be shown.
night-source = Its code
night-source-file = File
night-upload-waits = It waits to be checked.
night-approve-upload = Approve this upload…
night-approve-upload-question = Run version { $version } from { $name } on this computer? Ringside cannot confine it here, so it can do all that you can: read and change your files, and use the network. Read its source first. Your approval is for this upload only.
night-approve-upload-verb = Run it
night-compiler-said = The compiler said

## Club night: the ladder

night-ladder-no-rating = no rating
night-ladder-unreadable = The ladder cannot be read
night-ladder-games = Its games
night-ladder-note = New versions get games first. Where two ranges overlap, the order may still change.
night-ladder-not-begun = The ladder has not begun
night-ladder-not-begun-advice = It begins when two bots are ready.
night-ladder-column-rank = Rank
night-ladder-column-player = Player
night-ladder-column-version = Version
night-ladder-column-rating = Elo rating
night-ladder-column-range = Likely range
night-ladder-column-games = Games
night-ladder-too-few-games = { NUMBER($count) }, still too few
night-ladder-elsewhere = the night of this ladder is not on this computer

## Club night: copies

night-copies-comparing = Comparing the entries…
night-copies-none = No entry is a copy of another
night-copies-advice = Ringside compares each new upload with all the others. Code from the starters does not count.
night-copies-all-files = All files
night-copies-no-difference = Not one line differs.
night-copies-legend = Lines with a minus are only in { $one }, and lines with a plus only in { $other }.
night-copies-same = the same
night-copies-share = { $percent }%

## Club night: prizes and the report

night-print-report = Print the report
night-print-report-hint = Opens it in your browser, which prints it
night-save-report = Save the report…
night-save-report-hint = One web page, with every game
night-prize-list = The prize list
night-winners-later = The winners appear after the last game.
night-no-prizes = No prizes are named yet
night-no-prizes-advice = Type them under Settings, one on each line.
night-no-prize-winner = Nobody takes a prize
night-no-prize-winner-advice = Only entrants and people can win one.
night-prize-not-decided = Not decided
night-no-games-yet = this night has no games yet
night-wrote-file = Wrote { $path }.
night-report-not-written = { $path } was not written: { $error }
night-report-no-browser = no browser could open the report. It is at { $path }
night-report-in-browser = The report is in your browser. Print it from there.

## People: pairings, and results entered by hand

people-add = Add a person
people-add-hint = A person plays at this computer, or over a real board with the result entered by hand
people-name = A person's name
# The heading of a narrow column of board numbers.
people-column-board = Board
people-column-first = { $side } (moves first)
people-column-result = Result
people-play-here = Play here
people-play-here-label = Play game { $number } here
people-play-here-hint = Play it at this computer
people-replay = Replay
people-replay-label = Replay game { $number }
people-result-draw = A draw
people-result-wins = { $winner } wins
# Here and below, an outcome is two names around a score, such as "Ada 1–0 Bo".
people-result-label = Game { $number }: { $outcome }
people-take-back-question = Take back { $outcome }? The game will be awaited again.
people-take-back = Take back
people-correct-question = Correct the result from { $before } to { $outcome }?
people-correct = Correct
people-no-browser = No browser could open the page to print. It is at { $path }
people-save-page = Save as a page…
people-print = Print
people-print-hint = Open this round in your browser, with room for the results
people-go-to-round = Go to: { $round }
people-go-to-round-hint = Results are awaited there
people-previous = Previous
people-previous-label = Previous round
people-next = Next
people-next-label = Next round
people-advice = Click a result to enter it. To correct it, click another one. To take it back, click it again.
people-standings = Standings
people-points = Points

## Projector: the small buttons in its corner, which share one row

projector-leave = Leave
# Shows the room how to join.
projector-join = Join
projector-from-start = From the start
projector-podium = Podium
projector-whole-table = Whole table
projector-games = Games
projector-pairings = Pairings
projector-to-newest = To the newest
projector-one-game = One game
# Several games at once.
projector-wall = Wall
projector-faster = Faster
projector-slower = Slower
projector-pause = Pause
projector-play = Play
projector-next-game = Next game
projector-skip = Skip to the result
projector-to-games = To the games

## Projector: the lobby

projector-room-not-open = The room is not open
projector-scan = Scan this, or type the address
projector-step-open = 1. Open the page on a phone or a laptop
projector-step-join = 2. Join with the code and your name
projector-step-hand-in = 3. Take a starter, or hand in your own bot
projector-step-follow = 2. Follow the table as the games end
projector-step-replay = 3. Replay any game, move by move
projector-ladder = The ladder
projector-ladder-best = The ladder: the best { $shown } of { $count }
# Ends a list of names, boards or prizes.
projector-and-more = and { $count } more

## Projector: the games

projector-game-of = Game { NUMBER($number) } of { NUMBER($total) }
projector-game = Game { NUMBER($number) }
projector-results-of = Results: { NUMBER($count) } of { NUMBER($total) }
projector-results = Results: { NUMBER($count) }
# The progress is one of the four messages above.
projector-paused = { $progress } (paused)
projector-being-played = The game is being played…
projector-not-playing = Waiting: this window is not playing the league
projector-players = { $first } v { $second }
projector-next = Next: { $first } v { $second }
projector-then = Then: { $first } v { $second }
projector-left-out-game = The projector left out game { $number }: { $error }
projector-who-plays-whom = { $league }: who plays whom
projector-bye = { $name } has no game in this round
# The heading of a narrow column of board numbers.
projector-column-board = Board

## Projector: the table and the podium

projector-table = Table
projector-table-part = Table: { $shown } of { $count }
# Wins, draws and losses.
projector-column-tally = W–D–L
projector-column-points = Points
projector-withdrawn = withdrawn
projector-table-so-far = { $name }: the table so far
projector-final-table = { $name }: the final table
projector-league-winner = { $winner } wins the league
# Two or more.
projector-shared-first = { $count } players share first place
projector-all-withdrawn = Every player has withdrawn
# More than 0 and at most 1, such as ½.
projector-points-up-to-one = { $score } point
projector-points = { $score } points
projector-prizes = Prizes

## Live: the wall of games

wall-idle = No game is being played
wall-idle-advice = Start a league, and all its running games appear here side by side.
wall-demo = Play a demo league
wall-new-league = New league…
wall-latest-results = Latest results
wall-played-elsewhere = { $planned ->
        [one] { NUMBER($played) } of { NUMBER($planned) } game, played by a command or another window
       *[other] { NUMBER($played) } of { NUMBER($planned) } games, played by a command or another window
    }
wall-waiting = Waiting for the first game
wall-waiting-elsewhere = Each game of a league that is played elsewhere appears here when it has ended.
wall-waiting-here = The first game begins in a moment.
wall-about-to-begin = About to begin
wall-drawn = Drawn
wall-wins = { $winner } wins
wall-drawn-because = Drawn: { $reason }
wall-wins-because = { $winner } wins: { $reason }
wall-league-game = { $league } · game { $number }
wall-game = Game { $number }
wall-interrupted = Interrupted
wall-no-game-yet = No game has been played yet
wall-open-game = Open game { $number } of { $league }: { $first } v { $second }
wall-game-not-shown = The game cannot be shown: { $error }

## Pictures of a game

picture-copy = Copy the picture
picture-copy-hint = To paste it into a chat or a document
picture-copied = The picture is on the clipboard.
picture-position = This position as PNG
picture-turn = This turn as GIF
picture-game = The whole game as GIF
picture-drawing = Drawing { $file }
picture-saved = Saved { $path } ({ $size })
picture-not-saved = cannot save { $path }: { $error }
# The names are those of overlays, as a command takes them.
picture-unknown-switch = this board has no { $name }; it has { $names }
picture-no-such-turn = there is no turn { $turn }: the game's last is { $last }
picture-gif-first-turn = a GIF shows a turn, and the first is 1
picture-unknown-ending = { $path } must end in .png or .gif
# Makes a sentence of why a game ended.
picture-ending = { $cause }.

## Collections: the tab

collections-none = No collections yet
collections-none-advice =
    Drop files of games, a folder or an archive on this window, or paste games with Ctrl+V.
    You can then search them by player, event, date, opening and position.
collections-choose-files = Choose files…
collections-choose-folder = Choose a folder…
collections-chooser = Collection
collections-chooser-leagues = Leagues
collections-new = New collection…
collections-add-games = Add games…
collections-from-files = From files or archives…
collections-from-folder = From a folder…
collections-from-clipboard = From the clipboard
collections-rename = Rename…
collections-rename-heading = Rename the collection
collections-remove = Remove…
collections-remove-question =
    Remove the collection { $name } and its { $count ->
        [one] { NUMBER($count) } game
       *[other] { NUMBER($count) } games
    }, with your comments and variations? This cannot be undone. The files that you imported stay where they are.
collections-removing = Removing the collection…
collections-games = Games
collections-openings = Openings
collections-table = Table
collections-crosstable = Crosstable
collections-ratings = Ratings and more…
collections-ratings-hint = Opens these games under Rankings, with ratings and why each player loses
collections-adding-up = Adding up the results…
collections-indexed-so-far = { $count ->
        [one] { NUMBER($done) } of { NUMBER($count) } game can be searched so far
       *[other] { NUMBER($done) } of { NUMBER($count) } games can be searched so far
    }

## Collections: the search

collections-player = Player
collections-opponent = Opponent
collections-anyone = Anyone
collections-name-advice = Any part of a name. A name in double quotes must match as a whole.
collections-playing-as = Playing as
collections-either-side = Either side
collections-event = Event
collections-any-event = Any event
collections-event-advice = Any part of its name
collections-date = Date
collections-date-hint = Such as 2006
collections-date-advice = A year, a month or a day, such as 2006 or 2006-08-03. For a span, write 1995..1997.
collections-opening = Opening
collections-opening-hint = Name or code
collections-opening-advice = Any part of a name, a code such as B20, or a span such as B20-B99
collections-result = Result
collections-any-result = Any result
collections-player-won = Player won
collections-player-lost = Player lost
collections-drawn = Drawn
# The side is Black, White or Red. It is also a narrow column's heading.
collections-side-won = { $side } won
collections-clear-search = Clear the search
collections-your-search = Your search in { $name }
collections-position = Position
collections-position-hint = Paste a position, or type moves
collections-from-arena = From the Arena
collections-from-arena-hint = Search for the position on the Arena's board
collections-take-back = Take back
collections-position-filters = Only the games that reach this position are listed.
collections-position-advice = Play moves on this board to list the games that reach its position.
collections-position-unreadable = This position cannot be read
collections-arena-empty = Nothing is on the Arena's board. Open a game there first.
collections-arena-no-help = That game is for a league, so it gets no help.
# Each is Chess, Gomoku and so on.
collections-arena-other-game = The Arena shows { $shown }, and these are games of { $wanted }.

## Collections: the games

collections-searching = Searching…
collections-no-games = No games yet
collections-no-games-advice = Its games appear here as they come in.
collections-no-match = No game fits
collections-no-match-advice = Try a shorter text, or leave a field empty.
collections-search-refused = This search cannot be made
collections-games-on-page = Games { NUMBER($from) } to { NUMBER($to) } of { NUMBER($total) }
collections-first = First
collections-previous = Previous
collections-next = Next
collections-last = Last
collections-first-page = First page
collections-previous-page = Previous page
collections-next-page = Next page
collections-last-page = Last page
collections-column-number = No.
# A narrow column's heading.
collections-column-result = Result

## Collections: the openings

collections-counting = Counting…
collections-no-openings = No openings
collections-no-openings-advice = There is no game to count here.
collections-each-variation = Each variation
collections-openings-summary = { $openings ->
        [one] { NUMBER($openings) } opening
       *[other] { NUMBER($openings) } openings
    } in { $games ->
        [one] { NUMBER($games) } game
       *[other] { NUMBER($games) } games
    }
collections-openings-summary-of-player = { $openings ->
        [one] { NUMBER($openings) } opening
       *[other] { NUMBER($openings) } openings
    } in { $games ->
        [one] { NUMBER($games) } game
       *[other] { NUMBER($games) } games
    } of “{ $player }”
# This and the next three are headings of narrow columns. A score is a share of the points.
collections-column-side-score = { $side }'s score
collections-column-won = Won
collections-column-lost = Lost
collections-column-score = Score
collections-opening-games = { $count ->
        [one] { $opening }: { NUMBER($count) } game
       *[other] { $opening }: { NUMBER($count) } games
    }
# The first and the second are sides, such as White and Black.
collections-opening-tally-of-sides = { $first } won { $won }, drawn { $drawn }, { $second } won { $lost }
collections-opening-tally-of-player = Won { $won }, drawn { $drawn }, Lost { $lost }

## Collections: importing

# A kind of file, in the system's dialog.
collections-file-kind = Games and archives
collections-import-heading = Import games
collections-import = Import
collections-name = Name
# The name that a new collection is offered.
collections-name-of-pasted = Pasted games
collections-offer-text = The games of the pasted text go into one collection.
collections-offer-file = The games of { $file } go into one collection.
# There are always two files or more, also in the messages below.
collections-offer-files = The games of { NUMBER($count) } files go into one collection.
collections-importing-text = Importing the pasted text
collections-importing-file = Importing { $file }
collections-importing-files = Importing { NUMBER($count) } files
collections-read-text = Read the pasted text: { $imported }.
collections-read-file = Read { $file }: { $imported }.
collections-read-files = Read { NUMBER($count) } files: { $imported }.
collections-put-into = Put them into
collections-into-known = { $count ->
        [one] { $name } ({ NUMBER($count) } game)
       *[other] { $name } ({ NUMBER($count) } games)
    }
collections-into-new = A new collection
collections-no-duplicates = A game that it has already is not added again.
collections-name-taken = A collection has this name already. The games are added to it.
collections-skipped-heading = Not everything came in
collections-skipped = Skipped
collections-read-in-part = Read in part
collections-skipped-line = Line { $line }
collections-skipped-file-line = { $file }, line { $line }
collections-skipped-more = There are { NUMBER($count) } more. Copy the list to read them all.
collections-copy-list = Copy the list

## The desk: refusals. Those in lower case are clauses, and get their full stop where they are shown

# advice is a clause such as: did you mean "Ada"?
desk-no-such-player = nobody called "{ $name }" is playing in it; { $advice }
desk-part-of-season = this league is part of a season; change the club's players instead
desk-part-of-ladder = this league is the ladder of a club night; change the night's entrants instead
desk-bracket-drawn = a knockout's bracket is drawn, and has no place for a late entry
desk-last-round-drawn = the last round of this Swiss has been drawn
desk-same-version = that is the version of { $name } which is playing already
desk-no-older-version = { $name } has no such older version to play against
desk-faulty-version = { $name } v{ $version } has a fault, so it does not play the field
desk-empty-field = a field needs an opponent
desk-field-games = a field has an even number of games against each opponent, from { $least } to { $most }
desk-part-of-field = this league rates a version against its field; change the bot's field instead
desk-ruling-without-note = a ruling needs a note of up to { $longest } characters that says why
desk-replay-of-import = an imported game has no players to play it again
desk-club-exists = there is a club called "{ $name }" already; play on with `ringside season play`, or choose another name
desk-season-unfinished = season { $number } is not finished; play it first
desk-no-such-member = the club has nobody called "{ $name }"; { $advice }
desk-rated-too-low = { $name } is not rated above the first player that it would meet in any higher division
desk-no-such-game = there is no game { $game }; `ringside pairings LEAGUE` gives each game's id
desk-game-not-drawn = game { $game } has not been drawn; `ringside pairings { $league }` gives each game's id
desk-no-person-in-game = no person plays in game { $game }; only the arbiter can set the result of programs, with `ringside overrule`
desk-not-awaited = game { $game } is no longer awaited: it has a result, or its pairing has changed
desk-round-not-drawn = round { $round } has not been drawn; the last one so far is round { $drawn }
desk-other-kind-of-player = a person and a program cannot take each other's place, so the new player needs another name than "{ $name }"
desk-no-collection = "{ $name }" was played here, so it is a league and not a collection
desk-name-taken = there is a league or a collection called "{ $name }" already; choose another name
desk-no-date = "{ $text }" is no date; write one such as 1997 or 1997-11-16, or a range such as 1995..1997
desk-unreadable-position = the position cannot be read: { $why }
desk-no-board = { $game } has no squares, so its games cannot be searched by position
# change is a clause such as: its list of players has changed
desk-file-departs = the league "{ $name }" already has { $played } games, and { $change }
desk-file-player-changed = its player "{ $name }" has changed
desk-file-players-changed = its list of players has changed
desk-seasons-so-far = the club has had { $count } seasons
desk-no-league-in-file = there is no league in { $path }
desk-stale-match-file = The match's file is not up to date: { $cause }. The games are stored; `ringside resume { $league }` adds them

## The desk: names of what is made for the user

desk-demo-league-name = Demo league
# The name of a league. Keep it no longer than the English.
desk-field-league-name = { $short_name } v{ $version } against its field
desk-tuned-player-name = { $name } tuned
desk-tuned-league-name = { $name } tuned against v{ $version }
desk-test-position-name = Turn { $turn }
desk-test-position-name-numbered = Turn { $turn } ({ $number })

## The desk: bots, their files and their versions

desk-test-position-other-game = { $name } plays { $own }, and this is { $other }
desk-test-position-few-turns = the game has only { $count } turns
desk-test-position-unplayable = the game's moves cannot be played again
desk-test-position-game-over = there is no move to test here: the game is over, as { $cause }
desk-test-position-kept = this position is kept already, as "{ $name }"
desk-test-position-removed = that position has been removed
desk-test-position-unknown = { $bot } has no test position called "{ $name }"; { $advice }
desk-test-position-name-taken = { $bot } has a test position called "{ $name }" already
desk-test-position-own-judge = { $game } is judged by Ringside's own search
desk-test-position-move-refused = that move is refused: { $illegal }
desk-test-position-margin = the margin is { $margin }, and must be 0 or more
# Names what the store cannot read.
desk-unreadable-test-position = the test position "{ $name }"
desk-version-same-as = The same as v{ $number }
desk-no-entry = { $path } holds no entry
desk-too-many-entries = { $path } holds more than { $most } entries
desk-engine-name-taken = the library has another { $name }; add this one alone, under a name of its own
desk-engine-plays-no-game = it plays none of Ringside's games
desk-other-game-over-protocol = { $name } does not play that game over { $protocol }
desk-script-needs-no-protocol = it exports decide, so it is a script and needs no protocol
desk-starter-ending = { $path } cannot hold { $language }; its name must end in .{ $ending }
desk-starter-exists = { $path } exists already, and was left as it is; choose another name
desk-cannot-write-because = cannot write { $path }: { $error }
desk-cannot-write = cannot write { $path }
desk-is-source-file = { $path } is a source file of { $name }; choose another name
desk-version-has-no-files = it has no files
desk-file-name-leads-out = a name of its files leads out of their folder
desk-version-does-not-fit = this version starts from { $first }, which does not fit { $entry }
desk-cannot-follow = { $name } is a house bot or an engine, and those follow no file
desk-follows-no-file = { $name } follows no file
desk-only-scripts-written = only a script can be written to its files
desk-followed-gone = { $path } is gone. Version { $version } plays.
desk-followed-file-changed = The file { $file } has changed, so { $name } is now at version { $version }.
desk-followed-folder-changed = The folder { $file } has changed, so { $name } is now at version { $version }.
desk-followed-file-both-changed = The file { $file } and version { $version } have both changed. The version plays.
desk-followed-folder-both-changed = The folder { $file } and version { $version } have both changed. The version plays.
desk-followed-file-older = Version { $version } plays, but it has not been written to the file { $file }.
desk-followed-folder-older = Version { $version } plays, but it has not been written to the folder { $file }.
desk-followed-file-unbuilt = The file { $file } does not build, so version { $version } plays.
desk-followed-folder-unbuilt = The folder { $file } does not build, so version { $version } plays.
desk-tune-does-not-start = it does not start: { $why }
desk-tune-no-first-move = it made no first move, so its parameters are not known. { $why }
desk-tune-script-without-parameters = it declares no parameters. A script does so like this: { $example }
desk-tune-program-without-parameters = it declares no parameters. A program logs a line for each in its first turn: @parameter power 1.2 0.5 1.6
desk-tune-engine-without-parameters = it has no options that take a number
desk-tune-oneshot = a one-shot program takes no parameters
desk-tune-nothing-chosen = choose which of its options to tune: { $options }
desk-tune-chosen-twice = the parameter "{ $name }" is given twice
desk-tune-bad-range = "{ $name }" cannot be tuned like that: { $why }
# range is such as: from 1 to 10
desk-tune-beyond-declared = { $name } takes numbers { $range }, and a tune must keep to those
desk-tune-outdated = the bot has a newer version now, so these values were not saved

## The desk: games, lines and reviews

desk-casual-same-name = both players are called "{ $name }"; give one of them another name
desk-casual-no-such-game = there is no unfinished game { $game }; it may have ended or been discarded
desk-casual-discard-in-league = a league's game cannot be discarded; play it to its end, or enter its result by hand
desk-casual-take-back-in-league = no move can be taken back in a league's game
desk-casual-taken-elsewhere = another window or command has taken this game up, or has discarded it
desk-move-refused = move { $number } is refused: { $error }
desk-no-named-opening = No named opening
desk-reading-stopped = the reading was stopped
desk-game-not-reviewed = game { $game } could not be reviewed
desk-no-such-move = there is no move { $from }; the highest number is { $highest }
desk-line-after-end = move { $number } of the line comes after the end of the game: { $cause }
desk-line-move-refused = move { $number } of the line: { $error }
desk-game-not-stored = the game was not stored
desk-no-position-of = this is no position of { $game }: { $error }
desk-no-position = this is no position
desk-nothing-to-paste = there is no text to paste
desk-pasted-game-unreadable = the game cannot be read: { $fault }
desk-neither-position-nor-game = this is neither a position nor a game

## The desk: a league's table in words

desk-practice-unclear = It is not yet clear whether { $new } is stronger than { $old }
desk-sprt-stronger = { $new } is stronger than { $old }: it leads by more than { $elo } Elo
desk-sprt-no-gain = { $new } is no clear gain on { $old }: it leads by less than { $elo } Elo
desk-sprt-ran-out = The games ran out before it was clear
desk-sprt-unclear = It is not yet clear
desk-sprt-figures = { $finding }. The log-likelihood ratio is { NUMBER($ratio) }, and the bounds are { NUMBER($lower) } and { NUMBER($upper) }.
desk-tie-to-play = { $first } v { $second }
desk-report-facts = { $game }, { $format }: { $played } of { $planned } games

## The desk: imports

desk-import-any-format = any format that Ringside reads
# formats is such as "XQF", "PGN or PDN", or the message desk-import-any-format.
desk-import-file-without-games = { $path } holds no game in { $formats }
desk-import-without-games = it holds no game in { $formats }
desk-import-bad-name = the collection needs another name: { $why }
# hint is empty, or is one of the messages files-hint-*.
desk-import-unreadable = it cannot be read: { $error }{ $hint }
desk-import-collection = "{ $name }"
# These are facts that are listed with commas between them.
desk-import-added = { $count ->
        [one] { $count } new game
       *[other] { $count } new games
    }
desk-import-added-to = { $count ->
        [one] { $count } new game in { $collections }
       *[other] { $count } new games in { $collections }
    }
desk-import-updated = { $count } brought up to date
desk-import-known = { $count } there already
desk-import-skipped = { $count } skipped
desk-import-notes = { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
desk-import-other-files = { $count ->
        [one] { $count } other file passed over
       *[other] { $count } other files passed over
    }
desk-import-stopped = { $facts }, and then it was stopped

## The desk: exports

desk-export-in-gbk = { $format } for Chinese programs (GBK)
desk-export-league-format = this format is for a whole league
desk-export-game-failed = game { $number }: { $error }
desk-export-one-game-a-file = a file of { $format } holds one game, and there are { $count }; write to a folder
desk-export-wrote = Wrote { $path }.
# what is one of the messages files-compromise-*.
desk-export-compromise-in-this-game = In this game, { $what } ({ $example }).
desk-export-compromise-in-game = In game { $number }, { $what } ({ $example }).
desk-export-compromise-in-games = In game { $number } and { $more } more, { $what } ({ $example }).

## The desk: a club night and its uploads

desk-night-wrong-code = that is not the code of this night
desk-night-name-taken = the name "{ $name }" is taken; choose another
desk-night-closed = the entries are closed
desk-night-full = this night is full: it takes { $most } entrants
desk-night-too-many-waiting = { $most } uploads of this entrant are waiting for the check; hand in again when one is done
desk-night-too-many-uploads = an entrant can hand in { $most } times at most
desk-night-entrant-out-of-room = an entrant's uploads can take { $megabytes } MB in all, and this one would go over that
desk-night-out-of-room = this night has no room for more uploads; tell the organizer
desk-night-entrant-removed = that entrant has been removed
desk-night-no-such-entrant = no entrant is called "{ $name }"; { $advice }
desk-night-no-such-night = there is no night called "{ $name }"; { $advice }
desk-night-no-such-upload = { $name } has handed in no such version
desk-night-nothing-to-approve = that upload is not waiting for approval
desk-night-ladder-fixed = the night has begun to play, so its ladder can no longer be switched on or off
desk-night-settings-changed = the night "{ $name }" has begun with other settings; put them back, or give the file another name = "…" to begin a new night
desk-night-hosted-elsewhere = the night "{ $name }" is being hosted by another window or command
desk-night-no-randomness = the system gave no random numbers for a code or a token: { $error }
desk-night-no-thread = no thread could be started for the night: { $error }
desk-night-not-checked = version { $version } of { $name } could not be checked: { $error }
desk-night-folder-unreadable = the watched folder cannot be read: { $why }
desk-night-file-not-taken = { $file_name } in the watched folder was not taken: { $why }
desk-night-league-stopped = "{ $name }" has stopped: { $why }
desk-night-league-needs-consent = "{ $name }" came from somewhere else; resume it yourself to see and agree to its commands
desk-upload-empty = It is empty.
desk-upload-too-large = It is larger than the limit of { $megabytes } MB.
desk-upload-bad-archive = The archive cannot be taken, because { $why }.
desk-upload-no-program = It is not a program. Hand in a source file, such as bot.js or bot.py, or a .zip of several.
desk-upload-not-unpacked-because = it cannot be unpacked: { $error }
desk-upload-not-unpacked = an upload cannot be unpacked
desk-upload-home-is-readable = the data folder lies in { $folder }, which every program may read; choose another with --home

## A league: its names and settings

league-name-empty = a name cannot be empty
league-name-long = a name has { $most } characters at most
league-name-control = a name cannot hold a line break or another control character
league-same-name = two players are called "{ $name }"; give one of them another name
league-wrong-player-count = a league needs 2 to { $most } players, and this one has { $count }
league-wrong-game-count = a league has 1 to { $most } games, and this one would have { $count }
league-same-author = { $name } has the same author as { $other }, and this league takes one program from each
league-sprt-needs-match = an SPRT needs a match of two players
league-oneshot-cannot-play = { $name } is a one-shot program, which cannot play { $game }
league-protocol-cannot-play = { $name } speaks { $protocol }, which cannot play { $game }
league-endless-thinking = { $name } would think for ever: give it a time, a depth or a number of nodes
league-versions-match-name = { $name } v{ $new } against v{ $old }
league-games-a-pair-changed = it began with { $games_per_pair } games a pair, which can only be raised, and only in a fixed schedule
league-settings-changed = its settings have changed

## A league: a busy machine

league-busy-wall-clock = The machine is busy. These games use the wall clock, so a player can lose on time while it waits for the processor.
league-busy-fair-clock = The machine is busy. Waiting for the processor does not count as thinking time.
league-busy-fewer-games = { $allowed ->
        [one] The machine is busy, so Ringside plays { $allowed } game at a time instead of { $wanted }. Waiting for the processor does not count as thinking time.
       *[other] The machine is busy, so Ringside plays { $allowed } games at a time instead of { $wanted }. Waiting for the processor does not count as thinking time.
    }
league-busy-note-wall-clock = The machine was busy, and these games used the wall clock. Waiting for the processor counted as thinking time, so a loss on time may be unfair.
league-busy-note-fewer-games = { $allowed ->
        [one] The machine was busy, so for a while Ringside played { $allowed } game at a time instead of { $wanted }.
       *[other] The machine was busy, so for a while Ringside played { $allowed } games at a time instead of { $wanted }.
    }
league-busy-note = The machine was busy.
league-busy-note-fair-clock = Waiting for the processor did not count as thinking time.
league-busy-note-replayed = { $count ->
        [one] Ringside played { $count } game again, because an engine had to wait.
       *[other] Ringside played { $count } games again, because an engine had to wait.
    }
league-busy-note-kept = { $count ->
        [one] In { $count } game in this table an engine had to wait, and may have played worse.
       *[other] In { $count } games in this table an engine had to wait, and may have played worse.
    }

## A league: while it is played

runner-game-unplayable = game { $number } could not be played, and nobody is charged for it: { $why }
runner-no-thread = no thread could be started for the league: { $error }
runner-rescued = { $error }. All its games are saved in { $path }; open that file, or take it in with `ringside merge`
runner-replaying = Playing game { $number } again: { $why }
runner-waiting-to-store = Waiting to store finished games: { $why }
# bot and advice are whole sentences.
runner-slowed-bot = Warning. { $bot } { $advice }
runner-cannot-shard = only a fixed schedule can be sharded, and not a Swiss, a knockout or an SPRT
runner-cancelled = the game was cancelled
runner-starved = { $name } waited for the processor { $percent }% of its time
runner-cannot-start = { $player } cannot start: { $cause }
runner-panic = Ringside has met a fault of its own. No stored game is lost. The details are in the log
runner-panic-with-log = Ringside has met a fault of its own. No stored game is lost. The details are in the log: { $path }

## A league: adding its players

players-unclosed-quote = the command has a quote that is never closed: { $text }
players-empty-command = the command is empty
players-probe-no-legal-move = it made no legal move in any game that Ringside knows
players-probe-does-not-start = { $name } does not start: { $cause }
players-probe-killed = it was killed ({ $status })
players-probe-not-tried = { $name } could not be tried, by no fault of its own: { $why }. Try again
players-probe-cancelled = the probe was cancelled
players-probe-as-protocol = as { $protocol }, { $cause }
players-probe-no-engine = { $name } does not work as an engine: { $causes }
players-unreadable-folder = cannot read the folder { $path }: { $error }
players-bad-time-control = "{ $text }" is no time control; write [moves/]seconds[+increment], such as "10+0.1" or "40/2:30"
players-time-a-move = { $ms } ms a move
players-cannot-read = cannot read { $path }: { $error }
players-program-missing = the program { $program } is missing: it is not in { $folder } or on the PATH
players-file-missing = there is no file { $word } in { $folder }
players-no-java-class = the command names no class for Java to run
players-java-class-missing = there is no { $name }.class in { $folder }; compile it with javac first
players-is-link = { $path } is a link; put the program itself there
players-too-many-files = it has more than { $files } files or { $levels } levels of folders
players-link-leads-out = { $path } is a link that leads out of its folder
players-no-ordinary-file = { $path } is no ordinary file
players-too-large = it is larger than the limit of { $megabytes } MB
players-unreadable-file = { $path } cannot be read: { $error }
players-compiler-not-started = { $compiler } could not be started: { $error }
players-compiler-out-of-room = { $compiler } found the disk full
players-compiler-interrupted = { $compiler } was interrupted
players-copy-not-written = its copy cannot be written to { $path }: { $error }
players-build-not-kept = what was compiled cannot be kept: { $error }
players-command-leads-out = { $file } names { $path }, which is outside the entry

## The store: opening, reading and repairing it

store-bad-folder = cannot use the data folder { $path }: { $error }; --home names another
store-vanished = the data folder { $path } has been moved or removed
store-cannot-open = cannot open the store { $path }: { $error }
store-too-new = it has format version { $version } and this Ringside reads up to { $newest }; use a newer Ringside
store-foreign = it is another program's database
store-unreadable = the store holds something that cannot be read: { $what }; `ringside repair` saves all that can still be read
store-damaged = the store is damaged ({ $error }); `ringside repair` saves all that can still be read
store-unknown-game = "{ $name }" plays { $game }, which this Ringside does not know; use a newer Ringside
store-needs-consent = the league came from somewhere else, and you have not agreed to run its commands
store-disk-full = the disk is full; every announced game is kept, so free some room and carry on
store-read-only = the data folder is read-only or out of reach; change its rights, or name another with --home
store-busy = another program keeps the store locked; it may be suspended
store-failed = the store failed: { $error }
# These name what cannot be read.
store-unreadable-game = game { $game }: { $why }
store-unreadable-index = the index of positions
store-unreadable-variations = the variations of game { $game }: { $why }
store-unreadable-trial = a trial game: { $why }
store-sound = The store is sound, with { $count } games.
store-in-use = the store is in use; close Ringside's window and let its commands end first
store-repair-saved = Saved { $games } games.
store-repair-lost-games = Saved { $games } games; { $lost } could not be read, and are played again when their leagues resume.
store-repair-lost-variations = Saved { $games } games; the variations of { $lost_variations } could not be read.
store-repair-lost-both = Saved { $games } games; { $lost } could not be read, and are played again when their leagues resume; the variations of { $lost_variations } could not be read.
store-repair-kept = The damaged store is kept as { $path }.
store-own-file = { $path } is part of the store, which holds all your games; choose another file
# rows is a list of the three counts below.
store-needs-newer = The game "{ $game }" needs a newer Ringside. Left out, and not changed: { $rows }.
store-count-leagues = { $count ->
        [one] { $count } league
       *[other] { $count } leagues
    }
store-count-bots = { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
store-count-clubs = { $count ->
        [one] { $count } club
       *[other] { $count } clubs
    }

## The store: leagues, clubs and nights

# These three stand where a league's format does.
store-format-casual = Casual games
store-format-imported = Imported
store-format-ladder = Ladder
store-no-league-number = there is no league number { $number }
store-no-league-called = there is no league called "{ $name }"; { $advice }
store-imported-has-no-players = "{ $name }" was imported, and has nobody to play its games
store-no-game = there is no game { $game }
store-no-attempt = game { $game } has no attempt { $number } that was set aside
store-league-full = a league has { $most } games at most
store-collection-full = a collection has { $most } games at most; begin another
store-club-deleted = that club has been deleted
store-no-club-called = there is no club called "{ $name }"; { $advice }
store-no-night = there is no night number { $number }
store-no-upload = there is no upload number { $number }
store-upload-not-kept = the file of that upload is no longer kept
store-being-imported = another window or command is importing into "{ $name }"; try again when it is done
store-being-played = the league "{ $name }" is being played by another window or command
store-being-tuned = this tune is being played by another window or command

## The store: the library

store-bot-removed = that bot has been removed
store-no-version = { $name } has no version { $version }; its newest is version { $newest }
store-twin-bots = the library has both "{ $one }" and "{ $other }"; spell one of them exactly
store-several-bots = several bots are called "{ $name }"; name the game too
store-no-bot-called = the library has no bot called "{ $name }"; { $advice }
store-version-files-changed = the files of { $name } v{ $version } have changed since, so that version cannot play any more
store-long-note = a note has { $most } characters at most
store-large-source = a bot's source has { $megabytes } MB at most
store-house-bot-name = "{ $name }" is a house bot; choose another name
store-house-bot-renamed = a house bot cannot be renamed
store-bot-name-taken = the library has a bot called "{ $name }" already
store-house-bot-removed = a house bot cannot be removed
store-opponent-lost = { $name } is lost; take it out of the field
store-tuned-bot-removed = the bot of that tune has been removed

## The store: a command that awaits the user's consent, with a line for each thing about it

store-command-folder = in the folder { $path }
store-command-option = with the option { $name } = { $value }
store-command-first-line = is sent the line { $line }
store-command-error-file = writes its errors to { $path }
store-command-may-read = may read { $path }
store-command-script = a script of { $bytes } bytes, under Node.js
store-command-confined = in the sandbox
store-command-unconfined = no sandbox

## The store: merging two copies of a league

store-merge-settings-differ = their settings differ
store-merge-schedules-differ = their schedules differ
store-merge-players-differ = their players differ, first at "{ $name }"
store-merge-played-on = "{ $name }" played on in one after it was withdrawn or mended in the other
store-merge-players-do-not-fit = their players do not fit together: { $why }
store-merge-games-differ = they hold different games
store-merge-kept-apart = it cannot be joined with league { $here }, since { $why }. Both are kept, and this one is league { $kept_as }
# Each ruling is a score such as 1-0, or the message store-merge-replay.
store-merge-two-rulings = game { $game } has two rulings: { $here } here, and { $there } there. Both are kept, and { $stands } stands. The arbiter can overrule it again
store-merge-replay = a replay
store-merge-played-twice = game { $game } was played in both copies, and went differently. One is set aside; `ringside show { $game } --attempt { $attempt }` prints it
store-merge-mended-twice = "{ $name }" was mended in both copies, to different commands. The one here stays

## Files: reading and writing

# hint is empty, or is one of the messages files-hint-*.
files-cannot-read = cannot read { $path }: { $error }{ $hint }
files-too-large = { $path } is larger than the limit of { $megabytes } MB
# A hint follows a clause about a missing file, so it begins with the mark between the two.
files-hint-similar = ; did you mean { $path }?
files-hint-windows-drive = ; it names a Windows drive, which this system lacks, so write the path from the file's own folder
files-fault-in-file = { $path }: { $why }
files-line-of-file = { $path }, line { $line }
files-fault-on-line = line { $line }: { $why }

## Files: archives

files-archive-too-large = it is larger than the limit of { $megabytes } MB
files-archive-unpacks-too-large = it unpacks to more than the limit of { $megabytes } MB; leave out what is not needed
files-archive-too-many-files = it holds more than the limit of { $limit } files; leave out what is not needed
files-archive-link = it holds "{ $name }", which is a link; pack the file itself
files-archive-device = it holds "{ $name }", which is no ordinary file; leave that out
files-archive-leads-out = it holds "{ $name }", a path that leads out of the archive; pack the files from inside their folder
files-archive-bad-name = it holds "{ $name }", a name that not every system allows; give that file a short and plain name
files-archive-file-and-folder = it holds both a file and a folder called "{ $name }"; rename one of them
files-archive-encrypted = it is locked with a password; pack it again without one
files-archive-unsupported = it is packed as { $format }, which Ringside cannot open; pack it again as .zip or .tar.gz
files-archive-unusual-compression = it is compressed in a way that Ringside cannot open; pack it again as an ordinary .zip
files-archive-damaged = it is damaged or cut short; pack it again as .zip or .tar.gz
files-archive-no-archive = it is named like an archive, but is none; pack the files as .zip or .tar.gz
files-archive-nested = it is an archive inside an archive; unpack the outer one first
files-archive-unreadable = it cannot be read: { $error }

## Files: a bot's source

files-bundle-other-game = the Bot Brawl site does not play { $game }
files-bundle-needs-speed = { $finding }, and cannot be bundled: it needs the arena's speed. Try shots with `arena.simulate` instead
files-bundle-no-simulate = it uses `arena`, and that can be bundled only for { $site }, not for { $own }
files-bundle-unread = it could not be read: { $why }
files-no-bot-in-folder = { $path } holds no bot: call the file that exports decide bot.ts or bot.js
files-parameter-bad-choice = write NAME, NAME=MIN,MAX or NAME=START,MIN,MAX[,STEP], such as power=0.5,1.6
files-parameter-bad-line = its log has "{ $line }"; write { $word } NAME VALUE MIN MAX, and a STEP if it has one
files-parameter-bad-range = its log has "{ $line }", but { $why }

## Files: league files. Their keys and values, such as game and true, are English in every language

files-league-markdown-fence = this is a Markdown fence; keep only the lines between the fences
files-league-curly-quotes = { $complaint }; use straight quotes, not curly ones
files-league-wide-space = this line has a no-break or wide space, as copied text often does; type a plain space there
files-league-backslash = { $complaint }; write a Windows path with / or in 'single quotes'
files-league-unquoted = text must be quoted: write "{ $value }"
files-league-no-such-key = there is no key "{ $key }"; { $advice }
files-league-not-both = give { $first } or { $second }, not both
files-league-no-such-choice = { $key } cannot be "{ $written }"; { $advice }
files-league-must-be-text = { $key } must be text in quotes
files-league-must-be-boolean = { $key } must be true or false, without quotes
files-league-must-be-scalar = { $key } must be text, a number, true or false
files-league-must-be-whole = { $key } must be a whole number from { $least } to { $most }
files-league-must-be-whole-unquoted = { $key } must be a whole number from { $least } to { $most }, without quotes
files-league-must-be-number = { $key } must be a number from { $least } to { $most }
files-league-must-be-table = { $key } must be a table, as in { $example }
files-league-must-be-list = { $key } must be a list, as in { $example }
# The example for files-league-must-be-list.
files-league-openings-example = { $list }, or a file's name
files-league-night-with-divisions = a club night has one league, and so no divisions
files-league-no-folder = there is no folder { $path }{ $hint }
files-league-host-instead = { $error }; `ringside host` opens it to entrants
files-league-program-missing = the program { $program } is missing: it is not beside this file or on the PATH{ $hint }
files-league-needs-protocol = a command needs a protocol: uci, ucci, xboard, qianhong, piskvork, oneshot or json. `ringside check -- COMMAND` finds it
files-league-no-such-folder = there is no such folder
files-league-needs-key = { $table } needs a { $key }
files-league-above-host = { $key } is a league setting; move it above [host]
files-league-above-players = { $key } is a league setting; move it above the first [[players]]
files-league-needs-source = this player needs a script = "FILE", a command = "PROGRAM", a bot = "NAME" or person = true
files-league-version-without-bot = only a bot from the library has versions; write bot = "NAME"
files-league-runtime-without-script = only a script has a runtime
files-league-files-without-program = only a one-shot program or a json program has files
# kind is English, such as "json program".
files-league-key-for-engines = { $key } is for engines, and this is a { $kind }
files-league-key-for-programs = { $key } is for programs, and this player is a person
files-league-person-needs-name = a person needs a name, such as name = "Ada"
files-league-below-host = { $key } is for a club night; move it below a line [host]
files-league-no-game = the file names no game; add a line such as game = "{ $game }"
files-league-rounds-without-swiss = only a Swiss has rounds; did you mean "games_per_pair"?
files-league-no-such-setting = { $key } is no setting of { $game }
files-league-no-such-openings = there is no file or set "{ $name }"; { $advice }
files-league-files-beside-source = put these files in one folder with the source, and name that folder as the command

## Files: openings

files-openings-fault-on-line = { $path }, line { $line }: { $why }
files-openings-none = it holds no opening
files-openings-other-game = this is a game of { $game }
files-openings-no-move = no move of this game can be read
files-openings-other-games = it holds games of { $game }
files-openings-game-over = the game is already over here: { $cause }

## Files: records of games

files-record-long-line = it has a line longer than the limit of { $megabytes } MB
files-record-read-only = Ringside only reads { $format }
files-record-format-of-other-game = { $format } cannot hold a game of { $game }
files-record-no-pgn = { $game } has no PGN or PDN
# kind is one of the messages files-game-type-*.
files-record-other-game-type = this is { $kind } (GameType { $number }); of the kinds of draughts, Ringside plays only English checkers
files-game-type-international = international draughts
files-game-type-italian = Italian draughts
files-game-type-pool = pool checkers
files-game-type-spanish = Spanish draughts
files-game-type-russian = Russian draughts
files-game-type-brazilian = Brazilian draughts
files-game-type-canadian = Canadian draughts
files-game-type-portuguese = Portuguese draughts
files-game-type-czech = Czech draughts
files-game-type-turkish = Turkish draughts
files-game-type-thai = Thai draughts
files-game-type-frisian = Frisian draughts
files-game-type-spantsiretti = Spantsiretti draughts
files-game-type-othello = Othello
files-game-type-unknown = an unknown kind of game
files-game-type-other-size = draughts on a board of another size
files-record-other-variant = Ringside does not play the variant "{ $name }"
files-record-fault-at-move = move { $number }: { $why }
files-record-too-long = a game has { $most } single moves at most
files-record-read-as-one-move = { $text } is read as one move
files-record-not-a-move = { $word } is not a move
files-record-without-moves = the game comes in without moves: { $cause }
files-record-ends-at-null-move = the replay ends at a null move, { $word }; the rest is kept as a comment
files-record-ends-at-set-up = the replay ends at a new set-up, { $word }; the rest is kept as a comment
files-record-is-null-move = { $word } is a null move
files-record-is-set-up = { $word } is a new set-up
files-record-as-written = { $error } (the file has { $word })
files-record-results-differ = the Result tag says { $tagged }, but the moves end in { $last }, which counts
files-record-double-forfeit = both sides forfeit, so the game has no result and counts for nobody
files-record-no-result = the game has no result, as { $text } is not 1-0, 0-1 or 1/2-1/2
files-record-unclosed-comment = a comment is never closed
files-record-unclosed-variation = a variation is never closed
files-record-too-large = the game is longer than the limit of { $megabytes } MB
files-record-variation-ends-early = a variation ends early: { $why }

## Files: what a format cannot hold as it is

files-compromise-numbered-letters = characters that GBK lacks are written as numbers, which only Ringside turns back
files-compromise-wider-encoding = characters that GBK lacks are written in GB18030, which older programs cannot show
files-compromise-tags-in-comment = names and tags that the format has no room for are written in full before the first move
files-compromise-variation-as-game = the game has no moves, so its first variation stands as the game

## Files: gomoku's records

files-psq-no-heading = a game begins with a line such as "Piskvorky 15x15, 11:11, 0"
files-psq-not-square = the board must be square, as in "Piskvorky 15x15"
files-psq-not-a-move = this is no move; a move is written like { $example }
files-psq-set-up = psq cannot hold a position that was set up; write sgf
files-sgf-cut = the file ends in the middle of this game
# property is such as B[hh].
files-sgf-no-point = { $property } is no point, and this game has no pass
files-sgf-other-game = { $property } is another game; gomoku and renju are GM[4]
files-sgf-go = { $property } belongs to a game of Go
files-sgf-not-square = { $property } is no square board
files-sgf-late-set-up = { $property } sets up a stone in the middle of the game
files-sgf-of-other-game = { $property } is of another game
files-sgf-out-of-turn = { $property } is out of turn
files-gomoku-off-board = a stone is off the board of { $size } by { $size }
files-gomoku-other-game = this format cannot hold a game of { $game }
files-gomoku-fault-at-move = move { $number }: { $why }
files-gomoku-game-over = the game is over, as { $cause }
files-gomoku-blacks-turn = it is Black's turn
files-gomoku-whites-turn = it is White's turn

## Files: xiangqi's records

# tag is such as [DhtmlXQ_movelist].
files-dhtmlxq-never-opened = { $tag } is never opened; a part of the text is missing
files-dhtmlxq-never-closed = { $tag } is never closed; a part of the text is missing
files-dhtmlxq-no-end = this game has no closing tag such as [/DhtmlXQ]; its end is missing
files-dhtmlxq-packed = { $tag } has letters among its digits; Ringside does not read the old packed form
files-dhtmlxq-no-beginning = { $tag } is left out, since its name does not say where it begins
files-dhtmlxq-twice = { $tag } comes twice in one game, with other moves
files-dhtmlxq-number-taken = { $tag } is left out, since another variation has its number
files-dhtmlxq-move-digits = { $tag } has { $count } digits, and each move needs four
files-dhtmlxq-begins-late = { $tag } begins after the end of the line that it leaves
files-dhtmlxq-variation-left-out = a variation is left out: { $why }
files-dhtmlxq-unreached = { $tag } is left out, since no moves of the game lead to it
files-dhtmlxq-comment-without-move = { $tag } is left out, since its move is not there
files-dhtmlxq-start-digits = { $tag } has { $count } digits, and a start position needs 64
files-dhtmlxq-moves-missing = { $tag } says { $stated } single moves, and the text has { $found }
files-dhtmlxq-no-result = { $tag } is left open, since "{ $text }" is no result
files-xiangqi-unwritable-move = this format cannot hold the move { $action }
files-xiangqi-piece-off-board = the start position has a piece off the board
files-xiangqi-two-pieces = the start position has two pieces on { $point }
files-xiangqi-too-many-pieces = this format cannot hold more pieces of one kind than a set has; write PGN
files-xiangqi-point-off-board = it names a point off the board
files-xiangqi-impossible-start = the start position is impossible: { $error }
files-xiangqi-game-ends-early = the game ends early: { $why }
files-xiangqi-variation-ends-early = a variation ends early: move { $number }: { $why }
files-xiangqi-fault-at-byte = byte { $offset }: { $why }
files-xiangqi-too-many-moves = a game has { $most } single moves at most, with its variations
files-xqf-cut-in-moves = the file ends in the middle of its moves; it is cut or damaged
files-xqf-cut-in-comment = a comment runs past the end of the file, which is cut or damaged
files-xqf-point-off-board = a move names a point off the board, so the file is damaged
files-xqf-no-signature = this is no XQF file, since it does not begin with XQ
files-xqf-cut-in-head = the file ends before its moves begin; it is cut
files-xqf-too-new = this is version { $version } of XQF, and the last that is known is { $newest }
files-xqf-bad-keys = the keys fail their check, so the file is damaged
files-xqf-surplus-damaged = the file goes on after its last move, so it is damaged
files-xqf-surplus-left-out = the file goes on after its last move, and the rest is left out
files-xqf-no-result = the result is left open, since XQF has no code { $code }
files-compromise-letter-example = { $letter } is &#{ $number };

## Files: presets

files-preset-checkers-title = Checkers competition, 2012
files-preset-ucci-title = UCCI league
files-preset-gomocup-title = Gomocup, fast games
files-preset-bot-brawl = Alkkagi as on the Bot Brawl site: nine stones each, two seconds a move, and no arena.simulate.
files-preset-checkers = Set openings, ten seconds a move and six games a pair. A win gives two points.
files-preset-ucci = Xiangqi for engines: ten minutes each and three seconds more a move, four games a pair.
files-preset-wbec = Chess for engines: 40 moves in 40 minutes, four games a pair, thinking on the opponent's time.
files-preset-gomocup = Freestyle on a board of 20: two minutes each, at most five seconds a move, 24 games a pair.

## The bot guide and the manual

# The heading of the example that ends the bot guide.
guide-whole-bot = A whole bot for { $game }
# A link at the top of each page of the manual.
manual-contents = Contents
# A link at the top of each page of the manual. It is the title of start.md.
manual-quick-start = The first five minutes

## Club page: the frame

page-pages = Pages
page-language = Language
page-tab-table = Table
page-tab-live = Live
page-tab-games = Games
page-tab-rules = Rules
page-tab-join = Join
page-tab-entry = My bot
page-phase-waiting = Waiting for players
page-phase-finished = Finished
page-loading = Loading…
page-no-such-page = There is no such page
page-no-such-page-advice = The address may be mistyped.
page-to-table = Go to the table
page-no-answer = The organizer's laptop did not answer. Check your network, and try again.
page-refused = The organizer's laptop refused this, with the status { $status }.
page-connection-lost = The connection to the organizer's laptop is lost. This page keeps trying.
page-room-full = The room is full, so this page is not live. It shows the table now and then, and waits for a free place.
page-entries-open = Entries are open
page-entries-closed = Entries are closed
page-closes-in-days = { $days ->
        [one] Entries close in { $days } day
       *[other] Entries close in { $days } days
    }
page-closes-in-hours = Entries close in { $hours } h { $minutes } min
page-closes-in-minutes = Entries close in { $minutes } min { $seconds } s

## Club page: the table

page-league = League
page-ladder = Ladder
page-which-table = League or ladder
page-column-player = Player
page-column-points = Points
page-column-games = Games
page-column-wins = Won
page-column-draws = Drawn
page-column-losses = Lost
# Won, drawn and lost, in one column on a phone.
page-column-record = W–D–L
page-column-rating = Rating
page-column-interval = Likely range
page-games-played-of = { NUMBER($played) } of { NUMBER($planned) } games played
page-games-played = { $played ->
        [one] { NUMBER($played) } game played
       *[other] { NUMBER($played) } games played
    }
page-paused = Paused
# Beside the visitor's own name.
page-you = You
page-withdrawn = Withdrawn
page-provisional = Few games
page-short-version = v{ $version }
page-interval = Likely between { NUMBER($low) } and { NUMBER($high) }
page-ladder-note = A bar shows where a bot's true rating is likely to lie. Where two bars overlap, the order can still change.
page-suspense-note = A game appears here after the projector has shown it.
page-no-table = No games yet
page-no-table-advice = The games begin when enough players are ready. This page will show them by itself.
page-bracket = Bracket
page-pairings = Pairings
page-pairings-note = These games wait for their players.
page-prize-list = Prize list
page-invite = Take part
page-invite-advice = You need the code from the organizer and a name. A starter bot is ready for you.
page-join-now = Join with the code

## Club page: running boards

page-playing-now = Playing now
page-all-boards = All boards
page-no-boards = No game is running
page-no-boards-advice = The next game appears here when it begins. Until then, you can watch a replay.
page-no-more-boards-advice = All games have been played. You can watch each of them again.
page-not-live = The page is not live
page-no-boards-without-feed = The boards come back when this page is live again.
page-to-replays = Watch a replay
page-to-move = To move
page-watch-replay = Watch the replay
page-turn = Turn { $turn }
page-turn-with-move = Turn { $turn }: { $move }
page-board-of = The board of { $first } against { $second }

## Club page: lists of games

page-games = Games
page-player = Player
page-all-players = All players
page-older-games = Show older games
page-new-games = Show the new games
page-no-games = No games yet
page-no-games-advice = Each game appears here when it has ended.
page-outcome-won = Won
page-outcome-lost = Lost
page-outcome-drawn = Draw
page-against = Against { $opponent }

## Club page: a replay

page-league-game-title = Game { $number } of the league
page-ladder-game-title = Game { $number } of the ladder
page-challenge-title = Challenge
page-trial-title = Trial game
page-replay = Replay
page-no-such-game = This game cannot be shown
page-to-games = Go to the games
page-to-start = Go to the start
page-previous-turn = Previous turn
page-play = Play
page-pause = Pause
page-next-turn = Next turn
page-to-end = Go to the end
page-slider = Turn
page-flip = Turn the board
page-at-start = The start
page-at-turn = Turn { $turn } of { $turns }: { $move }
page-keys = Keys: ← and → step, Home and End jump, and Space plays.
page-moves = Moves
page-notation = How moves are written
page-no-moves = The game ended before its first move.
page-played-by-version = Version { $version } of your bot played this game.
page-log = Your bot's log
page-no-log = Your bot wrote nothing in this game. What it logs appears here, turn by turn, and only you can read it.
page-turn-with-time = Turn { $turn }, { NUMBER($ms) } ms
page-show-marks = Show marks

## Club page: a review

page-review = Review
page-review-advice = Ringside can look at each turn, and tell you where your bot could have done better.
page-ask-for-review = Review this game
page-review-waiting = The review is waiting for its turn.
page-review-working = Ringside is looking at the turns…
page-review-failed = The review could not be made. You can try again.
page-accuracy = { NUMBER($percent) }% accuracy
page-graph = A graph of the game. The higher the line, the better the chances of { $name }.
page-grade-inaccuracy = Inaccuracy
page-grade-mistake = Mistake
page-grade-blunder = Blunder
page-own-mistakes = Your bot's mistakes
page-arrows = Your bot played the red move. The green one, with a star, was better.
page-no-mistakes = The review found no mistake by your bot.
page-judged-by = Judge: { $judge }

## Club page: the rules

page-welcome = Welcome
page-conditions = How the games are played
page-entering = How to enter
page-deadline = The deadline is { $moment }.
page-hand-in-again = You can hand in again while entries are open. A broken version never replaces one that works.
page-approval-rule = The organizer approves each entrant before that entrant's bot plays.
page-scripts-only-rule = JavaScript and TypeScript bots play at once. The organizer must approve each version in another language.
page-ladder-rule = Bots play on the ladder until entries close. The organizer then starts the league.
page-size-rule = Hand in one file, a .zip or a .tar.gz, of at most { NUMBER($megabytes) } MB.
page-archive-rule = An archive may hold { NUMBER($files) } files, and { NUMBER($megabytes) } MB when it is unpacked.
page-privacy-rule = Other entrants can watch your games, but cannot read your code or your logs.
page-prizes = Prizes
page-entrants = Who is in
page-no-entrants = Nobody has joined yet.
page-ready = Ready
page-not-ready = No bot yet
page-writing = Write a bot
page-guide-advice = The guide has all that a bot must know. Read it, or give it to a language model and ask for a bot.
page-copy-guide = Copy the bot guide
page-read-guide = Read the guide
page-guide = Bot guide
page-guide-copied = The guide is copied.
page-guide-not-copied = This browser did not allow copying. Choose “Read the guide”, and copy the text there.
page-starter-advice = Or begin with a starter, which plays as it is.
page-starter-language = Language of the starter
page-use-starter = Put it in the box
page-save-starter = Save it as a file

## Club page: joining

page-join = Join
page-join-advice = The code is on the projector, or the organizer can give it to you.
page-code = Code
page-name = Your name
page-name-advice = Everyone will see this name in the table.
page-closed-advice = You can still watch all the games. If you joined earlier, sign in with your token.
page-joined-before = Joined before?
page-token-advice = Enter the token from your other device. If it is lost, the organizer can give you a new one.
page-token = Token
page-sign-in = Sign in
page-token-unknown = This token belongs to no entrant here. Check it, or ask the organizer for a new one.
page-token-expired = Your token is no longer valid. Ask the organizer for a new one, or join again.
page-other-token = The link that you opened has another token
page-other-token-advice = Use it only if the link is yours. This browser then forgets the token that it has now.
page-use-other-token = Use the link's token
page-keep-token = Keep my token
page-other-device = Use another device
page-own-token-advice = Your token is your key. Enter it on the other device, and show it to nobody else.
page-show-token = Show my token
page-hide-token = Hide my token
page-copy-link = Copy a link with it
page-link-copied = The link is copied. Whoever opens it is signed in as you.
page-link-not-copied = This browser did not allow copying. Select the token, and copy it yourself.
page-sign-out = Sign out
page-sign-out-question = Sign out? Your bot keeps playing, but you need your token to come back.

## Club page: an entry

page-version-plays = Version { $version } plays for you.
page-version-awaits-approval = Version { $version } will play when the organizer has approved you.
page-awaits-approval = The organizer has not approved you yet. You can already hand in a bot.
page-nothing-plays = No bot plays for you yet.
page-place = Place { $rank } of { $players }
page-hand-in = Hand in a bot
page-closed-for-uploads = No new version can be handed in now.
page-source = Your bot's code
page-source-placeholder = Paste your code here
page-send = Hand in
page-sending = Sending…
page-choose-file = Choose a file
page-drop-advice = Or hand in a file, a .zip or a .tar.gz. You can also drop it on this page.
page-empty-box = The box is empty. Paste your code there, or take a starter.
page-one-file = Hand in one file at a time. Pack several files, or a folder, into a .zip.
page-unreadable = { $name } could not be read. If it is a folder, pack it into a .zip.
page-too-large = { $name } is too large. A file may have at most { NUMBER($megabytes) } MB.
page-received = Version { $version } has arrived.
page-bring-back = Bring back my earlier text
page-draft-not-kept = This browser cannot keep your text. Copy it somewhere before you close the page.
page-newest-version = Your newest version
page-earlier-versions = Earlier versions
page-version = Version { $version }
page-file-received = { $file }, { $moment }
page-upload-waiting = Checking…
page-upload-needs-approval = Needs approval
page-upload-ready = Ready
page-upload-broken = Broken
# Beside the version that plays for the entrant.
page-plays = Plays
page-checking = Ringside is checking this version. That takes a few seconds.
page-older-keeps-playing = Version { $version } keeps playing.
page-compiler-output = The compiler's output
page-watch-trial = Watch the trial game
page-save-source = Save the file
page-own-games = Your games
page-no-own-games-advice = Your games appear here when a version of your bot has played.
page-challenges = Challenges
page-challenge-advice = A challenge is one game against anyone. It changes no rating and no table.
page-challenge-needs-bot = You can challenge others when a bot plays for you.
page-no-opponents = Nobody else is ready yet.
page-opponent = Opponent
# A button.
page-challenge = Challenge
page-you-challenged = You challenged { $opponent }. The game will be played soon.
page-challenged-you = { $opponent } challenged you. The game will be played soon.

## Club page: what the host answers

# Makes a sentence of an error's clause.
page-host-sentence = { $clause }.
page-host-bad-request = The request cannot be read: { $cause }.
page-host-cut-off = it was cut off
page-host-no-token = You are not signed in, or your token is no longer valid. Join, or ask the organizer for a new token.
page-host-wrong-code = That is not the code of this night. Look at the screen again, or ask the organizer.
page-host-closed = The entries are closed.
page-host-foreign-origin = A page of another site may not use this night.
page-host-foreign-host = Open this night by the address that the organizer shows, and not by another name.
page-host-not-found = There is nothing to see here, or not yet.
page-host-wrong-method = This address does not take that kind of request.
page-host-too-slow = The request came too slowly. Check your connection, and try again.
page-host-failed = Something went wrong on the organizer's computer. Its log says what.
page-host-busy = Too many are asking at once. Try again in a moment.
page-host-too-often-briefly = That was too often. Try again in a second.
page-host-too-often = { $seconds ->
        [one] That was too often. Try again in { $seconds } second.
       *[other] That was too often. Try again in { $seconds } seconds.
    }
page-host-too-many-megabytes = That is too large. The limit is { $megabytes } MB.
page-host-too-many-kilobytes = That is too large. The limit is { $kilobytes } KB.
# The deed is one of the five clauses below.
page-host-forfeit-on-turn = { $player } forfeits on turn { $turn }: { $deed }.
page-host-forfeit-at-start = { $player } forfeits before its first turn: { $deed }.
page-host-forfeit-unnamed = A player forfeits: { $deed }.
page-host-deed-timeout = it did not answer in time
page-host-deed-illegal-move = its answer was not a legal move
page-host-deed-false-claim = it made a false claim
page-host-deed-restriction = it broke a limit
page-host-deed-crash = it crashed
page-host-port-in-use = port { $port } is in use, perhaps by another Ringside; close that program, or choose another port
page-host-address-not-ours = { $address } is not an address of this computer; 0.0.0.0 stands for all that it has
page-host-port-forbidden = this account may not use port { $port }; choose another, above 1023
page-host-cannot-listen = cannot listen on { $address }: { $error }
page-host-no-thread = no thread for the server

## Web report

report-print = Print
report-prizes = Prizes
report-table = Table
report-ratings = Ratings
report-bracket = Bracket
report-ladder = Ladder
report-conditions = Conditions
report-crosstable = Crosstable
report-replay = Replay
report-games = Games
report-column-place = Place
report-column-player = Player
report-column-prize = Prize
report-column-points = Points
report-column-played = Played
report-column-wins = Won
report-column-draws = Drawn
report-column-losses = Lost
report-column-forfeits = Forfeits
report-column-confidence = 95%
# How likely it is that this player is stronger than the one in the next row.
report-column-superiority = Above the next
report-column-version = Version
report-column-rating = Rating
report-column-margin = Margin
report-column-games = Games
report-provisional = provisional
report-board = The board
report-to-start = Go to the start
report-previous-turn = Previous turn
report-next-turn = Next turn
report-to-end = Go to the end
report-flip = Flip
report-notation = How moves are written
report-slider = Turn
report-search = Player or reason
report-more = More
report-script-play = Play
report-script-pause = Pause
report-script-at-start = The start
report-script-at-turn = Turn { $turn } of { $turns }: { $move }

## Printed pairings

# The number of the table at which a pair sits.
report-pairings-board = Board
report-pairings-first-side = { $side } (moves first)
report-pairings-result = Result
report-pairings-game = Game
report-pairings-footer = Write 1 for a win, ½ for a draw and 0 for a loss. This page was made on { $date }.
report-pairings-date = { $day }, { $time }
report-pairings-awaited = awaited
report-pairings-to-play = not yet played
report-pairings-called-off = called off

## Web report and club page

# The way to write xiangqi's moves in Chinese characters.
report-notation-chinese = Chinese
