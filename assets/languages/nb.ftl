### Ringside på norsk bokmål.
### Denne filen er skrevet av en språkmodell.
### I docs/languages.md står det hvordan du retter den.

## The language itself

language-name = Norsk bokmål
number-group-mark = {"\u00A0"}
number-decimal-mark = ,
list-mark = {", "}
sentence-gap = {" "}
list-and = { $others } og { $last }
list-or = { $others } eller { $last }
language-file-unreadable = { $path } kan ikke leses: { $error }. Lagre filen som UTF-8.
language-file-name = { $path } brukes ikke. Gi filen navn etter språkkoden, for eksempel de.ftl.
language-file-syntax = { $path }, linje { $line }: denne meldingen brukes ikke. { $cause }

## Counts that stand alone, and never inside a sentence

count-games = { $count ->
        [one] { NUMBER($count) } parti
       *[other] { NUMBER($count) } partier
    }
count-players = { $count ->
        [one] { NUMBER($count) } spiller
       *[other] { NUMBER($count) } spillere
    }

## Buttons of many dialogs

button-cancel = Avbryt
button-close = Lukk
button-save = Lagre
button-delete = Slett
button-remove = Fjern
button-rename = Nytt navn
button-copy = Kopier

## Games: titles, sides and settings

game-alkkagi = Alkkagi
game-setting-stones = Steiner per side
game-checkers = Dam
game-xiangqi = Xiangqi
game-chess = Sjakk
game-gomoku = Gomoku
game-setting-repetitions = Gjentakelser før avgjørelse
game-setting-board-size = Brettstørrelse
game-setting-swap2 = Åpne med Swap2
game-side-white = Hvit
game-side-black = Svart
game-side-red = Rød
game-side-opener = Åpner
game-side-chooser = Velger
game-unknown-rules = { $game } har ingen regler som heter «{ $wanted }»; spillet har { $known }
game-unknown = ingen spill heter «{ $name }»; spillene er { $known }
game-setting-out-of-range = { $key } er { $value }, utenfor { $least } til { $most }
game-book-not-polyglot = det er ingen Polyglot-bok, der oppføringene er på 16 byte og sortert
game-book-unreadable = den kan ikke leses: { $error }
game-book-too-large = den er større enn grensen på { $megabytes } MB
game-cancelled = partiet ble avbrutt
game-warning = { $player }: { $clause }.

## Games: rule sets

rules-asian = Asiatiske regler
rules-asian-meaning = Både evig sjakk og evig jakt gir tap.
rules-ucci-league = UCCI-ligaregler
rules-ucci-league-meaning = Evig sjakk gir tap, men jakt er tillatt.
rules-standard = Standard
rules-usual-start-meaning = Vanlige regler, fra vanlig utgangsstilling.
rules-shuffled = Sjakk960
rules-shuffled-meaning = Brikkene på bakerste rad starter i tilfeldig rekkefølge.
rules-freestyle = Fristil
rules-freestyle-meaning = Fem eller flere på rad vinner.
rules-exactly-five-meaning = Nøyaktig fem på rad vinner. Seks eller flere teller ikke.
rules-renju = Renju
rules-renju-meaning = Svart trenger nøyaktig fem, og noen av svarts trekk er forbudt.
rules-caro = Caro
rules-caro-meaning = Fem på rad vinner, hvis ikke begge ender er sperret. Seks vinner alltid.
rules-caro-exact = Caro, nøyaktig fem
rules-caro-exact-meaning = Nøyaktig fem på rad vinner, hvis ikke begge ender er sperret.

## Games: what the rules of several games say alike. Each is a clause, with no capital and no full stop

rules-repetition = samme stilling har oppstått { $times } ganger
rules-no-capture = begge har gjort { $moves } trekk uten slag
rules-no-capture-or-pawn-move = begge har gjort { $moves } trekk uten slag eller bondetrekk
rules-no-capture-or-mans-move = begge har gjort { $moves } trekk uten å slå eller flytte en vanlig brikke
rules-not-a-move = «{ $text }» er ikke et trekk: { $hint }
rules-illegal-move = { $text } er ulovlig: { $why }
rules-move-missing = svaret må ha en streng i move, for eksempel en fra legalMoves
rules-no-search = { $game } har ikke innebygd søk
rules-unreadable-state = state kan ikke leses: { $error }
rules-empty-square = det står ingen brikke på { $square }

## Alkkagi. The sides are A and B

alkkagi-no-stones-left = { $side } har ingen steiner igjen
alkkagi-both-wiped-out = ingen av sidene har steiner igjen
alkkagi-level = det står { $stones }–{ $stones } i steiner etter { $turns } trekk
alkkagi-leads = { $side } leder { $own }–{ $other } etter { $turns } trekk
alkkagi-damaged-effect = den lagrede virkningen { $effect } passer ikke til brettet
alkkagi-shot-shape = et skudd er et JSON-objekt som { $example }
alkkagi-shot-key-missing = { $key } mangler
alkkagi-shot-not-number = { $key } er { $given }, ikke et tall
alkkagi-shot-angle = angle er { $angle }, utenfor 0 til 360
alkkagi-shot-power = power er { $power }, utenfor 0 til { $max_power }
alkkagi-shot-not-own-stone = stoneId er { $given }, ikke en av steinene { $side } har igjen
alkkagi-shot-no-live-stone = stoneId er { $given }, ikke en av steinene på brettet
alkkagi-shot-empty-slot = stoneId hører til plass { $slot }, ikke til en av steinene på brettet
alkkagi-position-shape = en stilling er en JSON-liste av { $shape }: { $error }
alkkagi-stone-id-length = id-en til en stein har 1 til { $max_id_length } tegn
alkkagi-stone-owner = stein { $id } har eieren «{ $owner }», ikke «A» eller «B»
alkkagi-stone-off-board = stein { $id } er utenfor brettet, på ({ $x }, { $y })
alkkagi-stone-twice = stein { $id } er oppført to ganger
alkkagi-stone-too-many = stein { $id } er én for mye: en side har høyst { $most }

## Checkers

checkers-no-piece-left = { $side ->
        [White] hvit har ingen brikker igjen
       *[Black] svart har ingen brikker igjen
    }
checkers-no-legal-move = { $side ->
        [White] hvit har ingen lovlige trekk
       *[Black] svart har ingen lovlige trekk
    }
checkers-notation = et trekk skrives som 11-15 eller 24x15x6, med felt fra 1 til 32
checkers-empty-square = det står ingen brikke på { $square }
checkers-opponents-piece = { $role ->
        [man] brikken
       *[king] dammen
    } på { $square } tilhører { $side ->
        [White] hvit
       *[Black] svart
    }
checkers-out-of-reach = { $role ->
        [man] brikken på { $square } kan ikke gå dit
       *[king] dammen på { $square } kan ikke gå dit
    }
checkers-ambiguous = det er tvetydig, og kan være { $choices }
checkers-capture-unfinished = et slag må fullføres, som i { $choices }
checkers-capture-compulsory = det er slagtvang, her med { $choices }
checkers-moves-or = { $others } eller { $last }
checkers-more-moves = { $moves }, eller { $more } til
checkers-task-first-move = { $side ->
        [White] et første trekk som hvit
       *[Black] et første trekk som svart
    }
checkers-task-capture = et tvunget slag
checkers-task-double-jump = et dobbeltslag
checkers-task-king-backwards = et damtrekk bakover
checkers-task-crowning = et slag som ender med dam
checkers-fen-unusable = FEN-en kan ikke brukes: { $why }
checkers-fen-shape = skriv den som B:W21,K30:B1,2, eller som 32 felt, et komma og X eller O
checkers-fen-turn-mark = siden i trekket er X eller O
checkers-fen-unknown-mark = felt { $square } har { $mark }, ikke en av . x X o O
checkers-fen-turn-letter = siden i trekket er B eller W
checkers-fen-list = listen «{ $list }» må begynne med B eller W
checkers-fen-no-square = «{ $text }» er ikke et felt fra 1 til 32
checkers-fen-square-twice = felt { $square } er nevnt to ganger
checkers-fen-uncrowned = { $side ->
        [White] hvits brikke på { $square } ville vært en dam
       *[Black] svarts brikke på { $square } ville vært en dam
    }
checkers-fen-too-many = { $side ->
        [White] hvit har mer enn { $most } brikker
       *[Black] svart har mer enn { $most } brikker
    }
checkers-fen-no-piece = { $side ->
        [White] hvit har ingen brikker
       *[Black] svart har ingen brikker
    }

## Chess

chess-checkmated = { $side ->
        [White] hvit er matt
       *[Black] svart er matt
    }
chess-stalemated = { $side ->
        [White] hvit er patt
       *[Black] svart er patt
    }
chess-no-mating-material = ingen av sidene har brikker nok til å sette matt
chess-notation = et trekk skrives som e2e4, e7e8q eller Nf3
chess-opponents-piece = { $role ->
        [pawn] bonden
        [knight] springeren
        [bishop] løperen
        [rook] tårnet
        [queen] dronningen
       *[king] kongen
    } på { $square } tilhører { $side ->
        [White] hvit
       *[Black] svart
    }
chess-out-of-reach = { $role ->
        [pawn] bonden på { $square } kan ikke gå dit
        [knight] springeren på { $square } kan ikke gå dit
        [bishop] løperen på { $square } kan ikke gå dit
        [rook] tårnet på { $square } kan ikke gå dit
        [queen] dronningen på { $square } kan ikke gå dit
       *[king] kongen på { $square } kan ikke gå dit
    }
chess-leaves-check = kongen blir stående i sjakk
chess-castling-blocked = rokade krever fri bane, og kongen kan ikke stå i sjakk underveis
chess-no-castling-right = { $side ->
        [White] hvit har ikke rett til å rokere på den siden
       *[Black] svart har ikke rett til å rokere på den siden
    }
chess-promotion-missing = bonden må bli til dronning, tårn, løper eller springer
chess-promotion-too-early = bare en bonde som når siste rad, kan forvandles
chess-several-fit = { $role ->
        [pawn] mer enn én bonde kan gå til { $to }
        [knight] mer enn én springer kan gå til { $to }
        [bishop] mer enn én løper kan gå til { $to }
        [rook] mer enn ett tårn kan gå til { $to }
        [queen] mer enn én dronning kan gå til { $to }
       *[king] mer enn én konge kan gå til { $to }
    }
chess-none-fits = { $role ->
        [pawn] ingen slik bonde kan gå til { $to }
        [knight] ingen slik springer kan gå til { $to }
        [bishop] ingen slik løper kan gå til { $to }
        [rook] ikke noe slikt tårn kan gå til { $to }
        [queen] ingen slik dronning kan gå til { $to }
       *[king] ingen slik konge kan gå til { $to }
    }
chess-fen-missing-king = brettet i FEN-en må ha en konge for hver side
chess-fen-many-kings = brettet i FEN-en har mer enn én konge for en side
chess-fen-pawn-on-back-rank = brettet i FEN-en har en bonde på første eller siste rad
chess-fen-too-much-material = brettet i FEN-en har flere brikker enn forvandlinger kan gi
chess-fen-unfit-castling = rokaderettighetene i FEN-en passer ikke med hvor kongene og tårnene står
chess-fen-unfit-en-passant = en passant-feltet i FEN-en er ikke bak en bonde som nettopp gikk to felt
chess-fen-opposite-check = siden i trekket i FEN-en kan slå den andre kongen
chess-fen-impossible-check = brettet i FEN-en har en sjakk som ingen trekk kan ha gitt
chess-fen-board = brettet i FEN-en er ikke 8 rader med 8 felt, med bokstavene KQRBNP
chess-fen-turn = siden i trekket i FEN-en er ikke w eller b
chess-fen-castling = rokaderettighetene i FEN-en er ikke -, bokstaver fra KQkq eller tårnenes linjer
chess-fen-en-passant = en passant-feltet i FEN-en er ikke - eller et felt
chess-fen-halfmove-clock = halvtrekktelleren i FEN-en er ikke et heltall
chess-fen-move-number = trekknummeret i FEN-en er ikke et heltall
chess-fen-fields = FEN-en består ikke av et brett og inntil fem deler til
chess-fen-other-game = brettet i FEN-en er ikke et sjakkbrett
chess-tables-unreadable = kan ikke lese sluttspilltabellene i { $folder }: { $error }
chess-tables-none = { $folder } har ingen Syzygy-tabell
chess-tables-damaged = en sluttspilltabell er skadet: { $error }

## Gomoku

gomoku-row = { $side ->
        [White] hvit har en rekke fra { $from } til { $to }
       *[Black] svart har en rekke fra { $from } til { $to }
    }
gomoku-forbidden = { $kind ->
        [overline] svarts { $point } gir en overlinje, seks eller flere på rad, som er forbudt i renju
        [double-four] svarts { $point } gir en dobbel firer, som er forbudt i renju
       *[double-three] svarts { $point } gir en dobbel treer, som er forbudt i renju
    }
gomoku-board-full = det ligger { $stones } steiner på brettet, og ingen har vunnet
gomoku-notation = et trekk skrives som h8
gomoku-off-the-board = det er utenfor brettet på { $size } × { $size }
gomoku-choice-not-open = det valget er ikke mulig nå
gomoku-point-taken = det ligger en stein der
gomoku-foul = { $kind ->
        [overline] det gir en overlinje, seks eller flere på rad: { $rows }
        [double-four] det gir en dobbel firer: { $rows }
       *[double-three] det gir en dobbel treer: { $rows }
    }
gomoku-foul-row = fra { $from } til { $to }
gomoku-foul-rows = { $others }, og { $last }
gomoku-take-black = Ta svart
gomoku-place-two-more = Legg to steiner til
gomoku-position-no-offset = «{ $text }» er ikke en forskyvning
gomoku-position-half-offset = den siste forskyvningen mangler det andre tallet
gomoku-position-over = partiet er slutt før { $action }
gomoku-position-no-colour = avslutt stillingen med b eller w for fargen i trekket, som i «f8g8/e8 b»
gomoku-position-two-stones = det ligger to steiner på { $point }

## Xiangqi

xiangqi-checkmated = { $side ->
        [Red] rød er matt
       *[Black] svart er matt
    }
xiangqi-no-legal-move = { $side ->
        [Red] rød har ingen lovlige trekk
       *[Black] svart har ingen lovlige trekk
    }
xiangqi-nothing-crosses-river = ingen av sidene har en brikke som kan krysse elven
xiangqi-perpetual-check = { $side ->
        [Red] rød ga evig sjakk
       *[Black] svart ga evig sjakk
    }
xiangqi-both-checked = begge sider ga evig sjakk
xiangqi-perpetual-chase = { $side ->
        [Red] rød
       *[Black] svart
    } drev evig jakt på { $victim ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    }
xiangqi-chase-outranks-pinned = { $chase }, som er bundet av hesten, og det veier tyngre enn vognens egen jakt
xiangqi-chase-outranks-undermining = { $chase }, og det veier tyngre enn en jakt som bare fjerner dekning
xiangqi-both-chased = begge sider drev evig jakt
xiangqi-notation = et trekk skrives som h2e2, med linjene a til i og radene 0 til 9, eller som C2.5 eller 炮二平五
xiangqi-opponents-piece = { $role ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    } på { $square } tilhører { $side ->
        [Red] rød
       *[Black] svart
    }
xiangqi-out-of-reach = { $role ->
        [general] generalen på { $square } kan ikke gå dit
        [advisor] rådgiveren på { $square } kan ikke gå dit
        [elephant] elefanten på { $square } kan ikke gå dit
        [horse] hesten på { $square } kan ikke gå dit
        [chariot] vognen på { $square } kan ikke gå dit
        [cannon] kanonen på { $square } kan ikke gå dit
       *[soldier] soldaten på { $square } kan ikke gå dit
    }
xiangqi-generals-face = generalene blir stående rett mot hverandre
xiangqi-leaves-check = generalen blir stående i sjakk
xiangqi-several-fit = { $role ->
        [general] mer enn én general kan flytte slik
        [advisor] mer enn én rådgiver kan flytte slik
        [elephant] mer enn én elefant kan flytte slik
        [horse] mer enn én hest kan flytte slik
        [chariot] mer enn én vogn kan flytte slik
        [cannon] mer enn én kanon kan flytte slik
       *[soldier] mer enn én soldat kan flytte slik
    }
xiangqi-none-fits = { $role ->
        [general] ingen slik general kan flytte slik
        [advisor] ingen slik rådgiver kan flytte slik
        [elephant] ingen slik elefant kan flytte slik
        [horse] ingen slik hest kan flytte slik
        [chariot] ingen slik vogn kan flytte slik
        [cannon] ingen slik kanon kan flytte slik
       *[soldier] ingen slik soldat kan flytte slik
    }
xiangqi-gives-check = { $role ->
        [general] generalen på { $square } angriper generalen
        [advisor] rådgiveren på { $square } angriper generalen
        [elephant] elefanten på { $square } angriper generalen
        [horse] hesten på { $square } angriper generalen
        [chariot] vognen på { $square } angriper generalen
        [cannon] kanonen på { $square } angriper generalen
       *[soldier] soldaten på { $square } angriper generalen
    }
xiangqi-piece-gives-check = brikken på { $square } angriper generalen
xiangqi-attacks-nothing = det angriper ikke noe nytt
xiangqi-attack = { $attacker ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    } på { $from } angriper { $target ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    } på { $to }
xiangqi-attack-unprotected = { $attack }, som er udekket
xiangqi-attack-falsely-protected = { $guard ->
        [general] { $attack }, som generalen ikke lovlig kan dekke
        [advisor] { $attack }, som rådgiveren ikke lovlig kan dekke
        [elephant] { $attack }, som elefanten ikke lovlig kan dekke
        [horse] { $attack }, som hesten ikke lovlig kan dekke
        [chariot] { $attack }, som vognen ikke lovlig kan dekke
        [cannon] { $attack }, som kanonen ikke lovlig kan dekke
       *[soldier] { $attack }, som soldaten ikke lovlig kan dekke
    }
xiangqi-attack-outvalued = { $attacker ->
        [general] { $attack }; mot en general regnes en vogn aldri som dekket
        [advisor] { $attack }; mot en rådgiver regnes en vogn aldri som dekket
        [elephant] { $attack }; mot en elefant regnes en vogn aldri som dekket
        [horse] { $attack }; mot en hest regnes en vogn aldri som dekket
        [chariot] { $attack }; mot en vogn regnes en vogn aldri som dekket
        [cannon] { $attack }; mot en kanon regnes en vogn aldri som dekket
       *[soldier] { $attack }; mot en soldat regnes en vogn aldri som dekket
    }
xiangqi-attack-offer = { $attack }, som kan slå først
xiangqi-attack-protected = { $attack }, men { $target ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    } er dekket av { $guard ->
        [general] generalen
        [advisor] rådgiveren
        [elephant] elefanten
        [horse] hesten
        [chariot] vognen
        [cannon] kanonen
       *[soldier] soldaten
    }
xiangqi-attack-privileged = { $attacker ->
        [general] { $attack }, men en general har lov til å jage
        [advisor] { $attack }, men en rådgiver har lov til å jage
        [elephant] { $attack }, men en elefant har lov til å jage
        [horse] { $attack }, men en hest har lov til å jage
        [chariot] { $attack }, men en vogn har lov til å jage
        [cannon] { $attack }, men en kanon har lov til å jage
       *[soldier] { $attack }, men en soldat har lov til å jage
    }
xiangqi-attack-home-soldier = { $attack }, men den har ikke krysset elven
xiangqi-attack-illegal-capture = { $attack }, men kan ikke slå, siden det ville blottstille egen general
xiangqi-attack-undermined = { $remark } nå
xiangqi-attacks-and = { $others }; { $last }
xiangqi-attacks-target-stays = { $attacks }; den viker ikke unna, så den blir ikke jaget
xiangqi-attacks-stood-before = { $attacks }; men det angrepet fantes før trekket
xiangqi-fen-ranks = brettet i FEN-en må ha { $ranks } rader, og har { $count }
xiangqi-fen-width = rad { $rank } på brettet i FEN-en har ikke { $files } punkter
xiangqi-fen-letter = brettet i FEN-en har { $letter }, som ikke er en brikke; bokstavene er RNBAKCP
xiangqi-fen-misplaced =
    brettet i FEN-en har { $side ->
        [Red] rød
       *[Black] svart
    }s { $role ->
        [general] general
        [advisor] rådgiver
        [elephant] elefant
        [horse] hest
        [chariot] vogn
        [cannon] kanon
       *[soldier] soldat
    } på { $point }, der den aldri kan stå
xiangqi-fen-generals = { $side ->
        [Red] brettet i FEN-en må ha én general for rød
       *[Black] brettet i FEN-en må ha én general for svart
    }
xiangqi-fen-facing = på brettet i FEN-en står generalene rett mot hverandre
xiangqi-fen-turn = siden i trekket i FEN-en er «{ $text }», ikke w eller b
xiangqi-fen-opposite-check = { $side ->
        [Red] siden i trekket i FEN-en kan slå røds general
       *[Black] siden i trekket i FEN-en kan slå svarts general
    }
xiangqi-fen-halfmove-clock = halvtrekktelleren i FEN-en er «{ $text }», ikke et heltall
xiangqi-fen-move-number = trekknummeret i FEN-en er «{ $text }», ikke et heltall
xiangqi-fen-surplus = FEN-en har mer enn seks deler

## Verdicts: why a game ended, in a word or two

reason-wipeout = tom for steiner
reason-turn-limit = trekkgrense
reason-checkmate = matt
reason-stalemate = patt
reason-no-moves = ingen trekk
reason-repetition = gjentakelse
reason-perpetual-check = evig sjakk
reason-perpetual-chase = evig jakt
reason-no-progress = ingen framgang
reason-insufficient-material = for få brikker
reason-five = fem på rad
reason-forbidden-move = forbudt trekk
reason-board-full = fullt brett
reason-resignation = ga opp
reason-agreement = avtalt remis
reason-adjudication = stoppet tidlig
reason-arbiter = dommeravgjørelse
reason-timeout = tiden ute
reason-illegal-move = ulovlig trekk
reason-crash = krasj
reason-false-claim = uriktig krav
reason-restriction = brøt en grense
reason-recorded = som notert

## Verdicts: whole sentences. $grounds and $cause are clauses

verdict-won = { $winner } vinner: { $grounds }.
verdict-drawn = Remis: { $grounds }.
verdict-forfeit-on-turn = { $player } taper ved regelbrudd i trekk { $turn }: { $cause }.
verdict-forfeit-at-start = { $player } taper ved regelbrudd før sitt første trekk: { $cause }.
verdict-unable-to-mate = Det blir likevel remis, siden { $opponent } mangler brikker til å sette matt.
verdict-cause-at = { $cause } ({ $place })
verdict-cause-near = { $cause } (nær { $place })
verdict-ruled-win = { $winner } vinner etter dommerens avgjørelse: { $note }
verdict-ruled-draw = Remis etter dommerens avgjørelse: { $note }
verdict-note-corrected = resultatet ble rettet for hånd
verdict-note-taken-back = resultatet ble trukket tilbake
verdict-note-set-aside = det ble spilt i to kopier av ligaen, og dette ble lagt til side ved sammenslåingen
verdict-recorded-win = { $winner } vinner, ifølge partifilen.
verdict-recorded-draw = Remis, ifølge partifilen.
verdict-recorded-nothing = Partifilen oppgir ikke noe resultat.
verdict-entered-win = { $winner } vinner. Resultatet ble ført inn for hånd.
verdict-entered-draw = Remis. Resultatet ble ført inn for hånd.
verdict-turn-limit = partiet nådde grensen på { $turns } trekk
verdict-agreement = spillerne ble enige om det
verdict-resigned = { $player } ga opp
verdict-trusted-claim = { $player } krevde det, og kravet godtas uten kontroll
verdict-saw-itself-behind = { $player } har etter egen vurdering ligget minst { NUMBER($score) } under i { $moves } trekk
verdict-scores-level = begges vurdering har vært høyst { NUMBER($score) } fra null i { $moves } trekk
verdict-move-limit = begge har gjort { $moves } trekk
verdict-tables-won = Syzygy-tabellene viser forsert matt
verdict-tables-drawn = Syzygy-tabellene viser ingen forsert matt
verdict-arbiter-ruled = Dommeren dømte { $result }: «{ $note }». Før det sto det { $before }.
verdict-arbiter-ordered-replay = Dommeren bestemte omspill: «{ $note }». Før det sto det { $before }.
verdict-same-runtime = Begge kjørte under { $first }.
verdict-two-runtimes = { $name } kjørte under { $runtime }, og { $other } under { $its }.
verdict-one-runtime = { $name } kjørte under { $runtime }.

## Verdicts: what a player did wrong. Each is a clause about the player

fault-past-time-limit = den overskred tidsgrensen på { $ms } ms
fault-clock-ran-out = tiden gikk ut; den hadde { $ms } ms til trekket
fault-person-out-of-time = tiden på klokken gikk ut
fault-unoffered-draw = den godtok en remis som ikke var tilbudt
fault-false-claim = den krevde { $claim }, men partiet var ikke slutt
fault-out-of-memory = den gikk tom for minne: grensen er { $megabytes } MB
fault-flooded-log = den fylte loggen med over en million tegn i ett trekk
fault-no-decide = den eksporterer ingen funksjon som heter decide
fault-returned-nothing = decide returnerte { $value }, ikke et vanlig objekt
fault-returned-array = decide returnerte en liste, ikke et vanlig objekt
fault-returned-type = decide returnerte en verdi av typen { $kind }, ikke et vanlig objekt
fault-bad-value = { $key } er { $shown }
fault-garbled = svaret kunne ikke leses
fault-used-banned = den brukte { $name }, som er forbudt
fault-used-arena = den brukte arena, som denne ligaen ikke tilbyr
fault-overflowed-stack = stakken rant over, slik den gjør ved endeløs rekursjon
fault-threw = den kastet { $message }
fault-crashed-runtime = den krasjet JavaScript-motoren ({ $status })
fault-program-missing = programmet { $program } mangler
fault-not-executable = programmet { $program } er ikke kjørbart
fault-cannot-run = programmet { $program } kan ikke kjøre på dette systemet: { $error }
fault-refused-greeting = den svarte på hilsenen som på en ukjent kommando
fault-no-awaited-answer = den sendte ikke { $awaited } innen { $seconds } s
fault-no-answer = den svarte ikke innen { $seconds } s
fault-silent-search = den verken trakk eller meldte noe om søket på { $seconds } s
fault-killed-again = den ble tvangsavsluttet ({ $status }), og ikke for første gang
fault-quit = den avsluttet uten å bli bedt om det
fault-exited = den avsluttet med status { $code }
fault-crashed = den krasjet ({ $status })
fault-closed-output = den lukket utdataene sine
fault-printed-no-move = den avsluttet uten å skrive ut et trekk
fault-with-last-words = { $fault }, etter å ha skrevet «{ $words }»
fault-quote = «{ $text }»
fault-moved-out-of-turn = den sendte trekket { $text } uten å være i trekket
fault-denied-having-move = den svarte { $answer } selv om den har et lovlig trekk
fault-refused-command = den er i utakt: den svarte { $answer } på { $command }
fault-refused-legal-move = den er i utakt: den sa { $answer } om et lovlig trekk
fault-refused-legal-position = den avviste en lovlig stilling
fault-refused-board = den avviste et brett på { $size } × { $size }, med { $answer }
fault-off-the-board = den svarte { $answer }, som er utenfor brettet på { $size } × { $size }
fault-unfitting-answer = den svarte { $answer }, som ikke passer til spørsmålet
fault-error-for-move = den svarte { $answer } i stedet for et trekk
fault-lacks-swap2 = den kan ikke Swap2, og svarte { $answer }
fault-flooded-output = den skrev ut mer enn { $megabytes } MB uten å svare
fault-moved-while-pondering = den sendte bestmove mens den tenkte i motstanderens tid, før ponderhit eller stop; trekket blir ignorert
fault-used-network = den prøvde å bruke nettverket ({ $name })
fault-started-process = den prøvde å starte en prosess ({ $name })
fault-signalled = den prøvde å sende et signal til en annen prosess ({ $name })
fault-shared-memory = den prøvde å dele minne med en annen prosess ({ $name })
fault-unknown-call = den prøvde å gjøre systemkall { $number }
fault-unnamed-call = den prøvde å bruke nettverket, starte en prosess eller nå en annen
fault-threads = den startet mer enn { $limit } tråder
fault-files = den prøvde å nå noe utenfor sandkassen, og skrev «{ $last_words }»
fault-memory = den overskred minnegrensen på { $limit } MB
fault-memory-ran-out = den trengte mer enn sine { $limit } MB minne, og skrev «{ $last_words }»
fault-static-memory = de globale og statiske variablene tar { $size } MB, og den har bare { $limit } MB minne
fault-memory-request = den ba om { $size } MB, og den har bare { $limit } MB minne
fault-scratch = den overskred grensen på { $limit } MB og { $files } filer i kladdemappen
fault-output = den skrev ut mer enn { $limit } MB i ett trekk
fault-json-stray-text = den skrev { $line } til stdout, som bare er for svaret, et JSON-objekt; skriv annen tekst til stderr
fault-json-malformed = svaret { $line } er ikke én linje med JSON: { $error }
fault-json-second-answer = den skrev { $line } uten å bli spurt; skriv én linje for hver linje du leser
fault-json-held-back = den svarte ikke innen { $ms } ms, og ser ut til å ha ventet på mer inndata; les én linje om gangen, avslutt hvert svar med linjeskift, og tøm bufferen for stdout
fault-json-ended-early = den avsluttet før partiet var slutt; fortsett å lese linjer til inndataene tar slutt
fault-json-ended-early-writing = den avsluttet før partiet var slutt, etter å ha skrevet «{ $words }»; fortsett å lese linjer til inndataene tar slutt

## Verdicts: faults of the arena, for which a game is played again

fault-arena-suspended = arenaen ble satt i dvale mens en klokke gikk
fault-arena-disk-full = disken med kladdemappen { $folder } er full
fault-arena-not-started = { $program } kunne ikke startes: { $error }
fault-arena-no-thread = ingen tråd kunne startes
fault-arena-killed = den ble tvangsavsluttet ({ $status })
fault-arena-no-engine-sandbox = sandkassen til en motor kunne ikke lages: { $error }
fault-arena-no-sandbox = sandkassen kunne ikke lages: { $error }
fault-arena-cannot-write = kan ikke skrive { $file }: { $error }
fault-arena-wrong-game = en { $protocol }-motor kan ikke spille { $game }
fault-arena-engine-not-started = en motor ble spurt før den var startet
fault-arena-files-changed = filene er endret siden den ble meldt på; legg dem tilbake, eller meld den på igjen
fault-arena-not-installed = { $program } er ikke installert
fault-arena-upload-not-confined = den er lastet opp, og kjører bare med hele sandkassen, som dette systemet mangler
fault-arena-needs-board = engangsprogrammer spiller bare på et brett
fault-arena-program-not-seated = et program ble spurt før partiet begynte
fault-arena-node-not-started = Node.js kunne ikke startes ({ $error }); installer det, eller bruk kjøremiljøet quickjs
fault-arena-worker-not-started = en skriptprosess kunne ikke startes: { $error }
fault-arena-worker-not-ready = { $runtime }-prosessen startet ikke. { $last_words }
fault-arena-worker-killed = en skriptprosess ble tvangsavsluttet utenfra
fault-arena-bot-not-loaded = en bot ble spurt før den var lastet
fault-arena-too-heavy = en bot viste seg å være for tung for QuickJS, og spiller nå under Node
fault-arena-bad-opening = åpningen: { $error }
fault-arena-concerning = { $subject }: { $fault }

## Checks: what the check of a bot found. Each is a clause about the bot

finding-forfeit-on-turn = den taper ved regelbrudd i trekk { $turn }: { $cause }
finding-forfeit-at-start = den taper ved regelbrudd før sitt første trekk: { $cause }
finding-nested-too-deeply = kildekoden er nøstet for dypt til å leses
finding-source-is-sound = syntaksen er riktig, den eksporterer decide og bruker ikke noe forbudt
finding-gave-instance = svaret er en instans av en klasse, og Bot Brawl-nettstedet krever et vanlig objekt; bruk { $code } i stedet
finding-heavy-but-pinned = den er tung, og kjøremiljøet er satt til QuickJS; Node er opptil { $slowdown } ganger raskere
finding-heavy-under-node = den er tung, så den spiller under Node, i sandkassen
finding-heavy-without-arena = i en liga uten `arena` er den tung, og spiller under Node
finding-while-slowed = Den er tung og kjørte under QuickJS ({ $cause }).
finding-greeted = den starter og svarer på { $protocol }-hilsenen; antall innstillinger: { $options }
finding-greeted-by-name = den starter og svarer på { $protocol }-hilsenen som «{ $name }»; antall innstillinger: { $options }
finding-does-not-start = den starter ikke som { $protocol }-motor: { $why }
finding-quits = den avslutter når den blir bedt om det
finding-does-not-quit = den avslutter ikke når den blir bedt om det, så den blir tvangsavsluttet
finding-failed-test = den består ikke prøven «{ $test }»: { $why }
finding-test-from-start = den trekker fra utgangsstillingen
finding-test-move-list = den følger en liste med trekk
finding-test-set-up-position = den trekker fra en oppsatt stilling
finding-test-fixed-time = den holder en fast tid per trekk
finding-test-stop = den trekker når den får beskjed om å stoppe
finding-test-banned-moves = den unngår forbudte trekk
finding-takes-no-oneshot = et engangsprogram kan ikke spille { $game }
finding-solved-task = da den ble bedt om { $task }, spilte den { $action } på { $ms } ms
finding-failed-task = da den ble bedt om { $task }: { $cause }
finding-given = fikk { $line }
finding-played-trial = { $ponders ->
        [true] den gjorde { $turns } lovlige trekk som { $side }, og tenkte i motstanderens tid; det tregeste tok { NUMBER($ms) } ms
       *[false] den gjorde { $turns } lovlige trekk som { $side }; det tregeste tok { NUMBER($ms) } ms
    }
finding-forfeited-trial = { $ponders ->
        [true] i et prøveparti som { $side }, med tenking i motstanderens tid: { $outcome }
       *[false] i et prøveparti som { $side }: { $outcome }
    }
finding-close-to-limit = det er nær grensen på { $ms } ms
finding-banned = `{ $what }` er forbudt
finding-not-on-site = `{ $what }` tilbys ikke på Bot Brawl-nettstedet
finding-console-aliased = av `console` tilbyr Bot Brawl-nettstedet bare `console.log`
finding-banned-variable-name = Bot Brawl-nettstedet kan avvise en variabel som heter `{ $name }`
finding-syntax-error = syntaksfeil: { $error }
finding-no-decide = `export function decide(input)` mangler
finding-gave-up = den ga opp et parti som knapt hadde begynt
finding-ignored-stop = det kom ikke noe trekk innen { $ms } ms etter beskjeden om å stoppe
finding-played-banned = den spilte { $action }
finding-could-read = { $name } kunne ha lest { $path }; oppgi bare dens egne filer, eller gi den en egen mappe
finding-could-read-rivals = { $name } kunne ha lest { $path }, som tilhører { $rival }; oppgi bare dens egne filer, eller gi den en egen mappe

## Checks: a heavy bot on a computer where Node cannot run it

heavy-node-missing = Node.js er ikke installert
heavy-node-no-sandbox = dette systemet har ingen sandkasse for Node.js
heavy-node-unusable = den installerte Node.js-versjonen er for gammel, eller starter ikke i sandkassen
heavy-slowed = { $name } er en tung bot, men { $cause }. Den spiller under QuickJS, som er opptil { $slowdown } ganger tregere, og kan tape på tid.
heavy-give-move-time = For å veie opp for det kan du gi den { $time }: sett move_time_ms = { $ms } for denne spilleren i ligafilen, eller --move-time-ms { $ms } for sim.
heavy-give-time-control = For å veie opp for det kan du gi den { $time }: sett time_control = "{ $time }" for denne spilleren i ligafilen.
heavy-or-trust = Stoler du på boten, kan du i stedet sette kjøremiljøet til node.
heavy-or-install = Eller installer Node.js 18 eller nyere.

## Reviews: grades, and a mistake in one sentence. $played, $reply and $better are moves

grade-inaccuracy = Unøyaktighet
grade-mistake = Feil
grade-blunder = Tabbe
grade-try-best = Bra! Det ble ikke funnet noe bedre.
grade-try-good = Det er bra, men det finnes noe enda bedre.
grade-try-mistake = Det er også en feil.
grade-try-same = Det er det som ble spilt i partiet.
mistake-loses-at-once = { $played } taper partiet med en gang; { $better } var bedre.
mistake-allows-mate-by = { $played } tillater matt med { $reply }; { $better } var bedre.
mistake-allows-five-at = { $played } tillater fem på rad med { $reply }; { $better } var bedre.
mistake-allows-win-next = { $played } lar motstanderen vinne i neste trekk; { $better } var bedre.
mistake-allows-mate-in = { $played } tillater matt i { $moves } trekk; { $better } var bedre.
mistake-allows-five-in = { $played } tillater fem på rad om { $moves } trekk; { $better } var bedre.
mistake-allows-win-in = { $played } lar motstanderen vinne på { $moves } trekk; { $better } var bedre.
mistake-misses-five = { $played } overser en gevinst; { $better } gir fem på rad.
mistake-misses-win-at-once = { $played } overser en gevinst; { $better } vinner med en gang.
mistake-misses-mate-in = { $played } overser en gevinst; { $better } setter matt i { $moves } trekk.
mistake-misses-win-in = { $played } overser en gevinst; { $better } vinner på { $moves } trekk.
mistake-loses-piece-after = { $piece ->
        [pawn] { $played } taper en bonde etter { $reply }; { $better } var bedre.
        [knight] { $played } taper en springer etter { $reply }; { $better } var bedre.
        [bishop] { $played } taper en løper etter { $reply }; { $better } var bedre.
        [rook] { $played } taper et tårn etter { $reply }; { $better } var bedre.
        [queen] { $played } taper dronningen etter { $reply }; { $better } var bedre.
        [soldier] { $played } taper en soldat etter { $reply }; { $better } var bedre.
        [advisor] { $played } taper en rådgiver etter { $reply }; { $better } var bedre.
        [elephant] { $played } taper en elefant etter { $reply }; { $better } var bedre.
        [horse] { $played } taper en hest etter { $reply }; { $better } var bedre.
        [cannon] { $played } taper en kanon etter { $reply }; { $better } var bedre.
        [chariot] { $played } taper en vogn etter { $reply }; { $better } var bedre.
        [man] { $played } taper en brikke etter { $reply }; { $better } var bedre.
        [king] { $played } taper en dam etter { $reply }; { $better } var bedre.
       *[other] { $played } taper materiell etter { $reply }; { $better } var bedre.
    }
mistake-loses-piece = { $piece ->
        [pawn] { $played } taper en bonde; { $better } var bedre.
        [knight] { $played } taper en springer; { $better } var bedre.
        [bishop] { $played } taper en løper; { $better } var bedre.
        [rook] { $played } taper et tårn; { $better } var bedre.
        [queen] { $played } taper dronningen; { $better } var bedre.
        [soldier] { $played } taper en soldat; { $better } var bedre.
        [advisor] { $played } taper en rådgiver; { $better } var bedre.
        [elephant] { $played } taper en elefant; { $better } var bedre.
        [horse] { $played } taper en hest; { $better } var bedre.
        [cannon] { $played } taper en kanon; { $better } var bedre.
        [chariot] { $played } taper en vogn; { $better } var bedre.
        [man] { $played } taper en brikke; { $better } var bedre.
        [king] { $played } taper en dam; { $better } var bedre.
       *[other] { $played } taper materiell; { $better } var bedre.
    }
mistake-misses-piece = { $piece ->
        [pawn] { $played } overser en sjanse; { $better } vinner en bonde.
        [knight] { $played } overser en sjanse; { $better } vinner en springer.
        [bishop] { $played } overser en sjanse; { $better } vinner en løper.
        [rook] { $played } overser en sjanse; { $better } vinner et tårn.
        [queen] { $played } overser en sjanse; { $better } vinner dronningen.
        [soldier] { $played } overser en sjanse; { $better } vinner en soldat.
        [advisor] { $played } overser en sjanse; { $better } vinner en rådgiver.
        [elephant] { $played } overser en sjanse; { $better } vinner en elefant.
        [horse] { $played } overser en sjanse; { $better } vinner en hest.
        [cannon] { $played } overser en sjanse; { $better } vinner en kanon.
        [chariot] { $played } overser en sjanse; { $better } vinner en vogn.
        [man] { $played } overser en sjanse; { $better } vinner en brikke.
        [king] { $played } overser en sjanse; { $better } vinner en dam.
       *[other] { $played } overser en sjanse; { $better } vinner materiell.
    }
mistake-allows-draw = { $played } gjør at partiet ender remis; { $better } beholder overtaket.
mistake-loses-lead = { $played } gir fra seg overtaket; { $better } beholder det.
mistake-worsens-as-shown = { $played } svekker stillingen, som { $reply } viser; { $better } var bedre.
mistake-worsens = { $played } svekker stillingen; { $better } var bedre.

## Reviews: a shot. What it did, then what was better. Stones are named like A1

mistake-shot-sentence = { $deed }; { $advice }.
mistake-shot-took-but-exposed = { $has_taken ->
        [true] { $stone } tok { $taken }, men lot { $exposed } stå utsatt
       *[false] { $stone } tok ingenting, og lot { $exposed } stå utsatt
    }
mistake-shot-took = { $has_taken ->
        [true] { $stone } tok { $taken }
       *[false] { $stone } tok ingenting
    }
mistake-shot-out-for-nothing = { $stone } gikk ut og tok ingenting
mistake-shot-out-with-target = { $stone } gikk ut sammen med målet
mistake-shot-out-with = { $stone } gikk ut sammen med { $taken }
mistake-shot-took-at-cost = { $has_taken ->
        [true] { $stone } tok { $taken }, men det kostet { $lost }
       *[false] { $stone } tok ingenting, og det kostet { $lost }
    }
mistake-shot-has-won = det vinner partiet
mistake-shot-none-better = det ble ikke funnet noe bedre skudd
mistake-shot-wins = { $shot } vinner partiet
mistake-shot-safer = { $shot } er tryggere
mistake-shot-loses-less = { $shot } taper mindre
mistake-shot-takes = { $shot } tar { $stones }
mistake-shot-change-takes = { $change ->
        [less-angle] { NUMBER($amount) }° mindre tar { $stones }
        [more-angle] { NUMBER($amount) }° mer tar { $stones }
        [less-power] { NUMBER($amount) } mindre kraft tar { $stones }
       *[more-power] { NUMBER($amount) } mer kraft tar { $stones }
    }
mistake-shot-change-keeps-it = { $change ->
        [less-angle] { NUMBER($amount) }° mindre berger den
        [more-angle] { NUMBER($amount) }° mer berger den
        [less-power] { NUMBER($amount) } mindre kraft berger den
       *[more-power] { NUMBER($amount) } mer kraft berger den
    }
mistake-shot-change-keeps = { $change ->
        [less-angle] { NUMBER($amount) }° mindre berger { $stones }
        [more-angle] { NUMBER($amount) }° mer berger { $stones }
        [less-power] { NUMBER($amount) } mindre kraft berger { $stones }
       *[more-power] { NUMBER($amount) } mer kraft berger { $stones }
    }

## Reviews: why a player loses

weakness-phase-opening = Åpning
weakness-phase-middle = Midtspill
weakness-phase-end = Sluttspill
weakness-percent = { $percent } %
weakness-one-stone = 1 stein
weakness-stones = { $loss } steiner
weakness-percent-a-move = { NUMBER($percent) } % per trekk
weakness-stones-a-shot = { NUMBER($loss) } steiner per skudd
weakness-chances-given-away = Tapte vinnersjanser
weakness-stones-given-away = Tapte steiner
weakness-kind-allows-win = Tillater forsert gevinst
weakness-kind-missed-win = Overser gevinst
weakness-kind-loses-material = Taper materiell
weakness-kind-missed-material = Overser materiellgevinst
weakness-kind-allows-draw = Remis med overtak
weakness-kind-loses-lead = Mister overtaket
weakness-kind-worsens = Svekker stillingen
weakness-kind-own-stone-out = Egen stein ut
weakness-kind-missed-double = Overser dobbelttreff
weakness-kind-missed-stone = Overser stein
weakness-kind-left-exposed = Står utsatt
weakness-start-position = Startstilling { $number }
weakness-ahead = Foran etter to skudd
weakness-level = Likt etter to skudd
weakness-behind = Under etter to skudd
weakness-timeout = { $name } taper mest på at tiden går ut.
weakness-illegal-moves = { $name } taper mest på ulovlige trekk.
weakness-crashes = { $name } taper mest på å krasje.
weakness-false-claims = { $name } taper mest på å kreve resultater som ikke stemmer.
weakness-limits = { $name } taper mest på å bryte grensene for programmer.
weakness-allows-win = { $name } taper mest på å overse trusler som avgjør partiet.
weakness-missed-win = { $name } taper mest på å overse egne gevinster.
weakness-loses-material = { $name } taper mest på å gi bort brikker.
weakness-missed-material = { $name } taper mest på å overse brikker som kunne vært vunnet.
weakness-allows-draw = { $name } taper mest på å spille remis i bedre stillinger.
weakness-loses-lead = { $name } taper mest på å la overtaket glippe.
weakness-worsens = { $name } taper mest på trekk som svekker stillingen.
weakness-own-stone-out = { $name } taper mest på å skyte egne steiner av brettet.
weakness-missed-double = { $name } taper mest på å overse skudd som tar to steiner eller flere.
weakness-missed-stone = { $name } taper mest på å overse steiner som kunne vært tatt.
weakness-left-exposed = { $name } taper mest på å la steinene stå utsatt for neste skudd.
weakness-none-found = Vurdereren har ikke funnet noen feil hos { $name }.
weakness-not-reviewed = Ingen av partiene til { $name } er gjennomgått ennå.
weakness-only-loss = Det eneste tapet skyldtes dette.
weakness-losses = { $count } av { $losses } tap skyldtes dette.
weakness-once-in-one = Det skjedde én gang i det ene gjennomgåtte partiet.
weakness-once = Det skjedde én gang i { $games } gjennomgåtte partier.
weakness-often-in-one = Det skjedde { $count } ganger i det ene gjennomgåtte partiet.
weakness-often = Det skjedde { $count } ganger i { $games } gjennomgåtte partier.
weakness-one-reviewed = Ett parti er gjennomgått.
weakness-reviewed = { $games } partier er gjennomgått.
weakness-what-a-review-is = En gjennomgang sammenligner hvert trekk med det beste.

## Reviews and variations: what can go wrong

judging-no-search = dette spillet har ikke innebygd søk
judging-built-in = Innebygd søk
judging-stopped = vurdereren har stoppet; årsaken står kanskje i loggen
judging-no-move = det innebygde søket fant ikke noe trekk
judging-no-better-shot = gjennomgangen har ikke noe bedre skudd her
judging-no-score = { $judge } ga ingen vurdering, og kan derfor ikke bedømme trekket
judging-no-better-move = gjennomgangen har ikke noe bedre trekk her
judging-no-such-turn = partiet har ikke noe trekk { $turn }
judging-review-stopped = gjennomgangen ble stoppet
variation-fault-gone = det trekket er ikke lenger blant variantene
variation-fault-in-game = det er et trekk i selve partiet, som aldri endres
variation-fault-first-already = den linjen er allerede den første av variantene
variation-fault-unplayable = en variant kan ikke spilles: { $error }
variation-fault-orphan = trekk { $number } følger etter et som ikke finnes

## Words: marks of writing, and dates in full

words-full-stop = { $text }.
words-month = { $month ->
        [1] januar
        [2] februar
        [3] mars
        [4] april
        [5] mai
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] desember
    }
words-day-of-year = { $day }. { $month } { $year }
words-month-of-year = { $month } { $year }
suggest-likely = mente du «{ $likely }»?
suggest-none-yet = det finnes ingen ennå
suggest-some = det finnes { $choices }, …
suggest-all = valgene er { $choices }

## Words: formats, tie-breaks and strengths

name-round-robin = Alle mot alle
name-gauntlet = Én mot alle
name-pyramid = Pyramide
name-swiss = Sveitser
name-knockout = Cup
name-round-robin-meaning = Alle spiller mot alle.
name-gauntlet-meaning = Den første spilleren møter alle de andre.
name-pyramid-meaning = Alle spiller mot alle, og de første spillerne blir ferdige først.
name-swiss-meaning = I hver runde møtes spillere med omtrent like mange poeng.
name-knockout-meaning = Taperen av hver match er ute.
name-head-to-head = innbyrdes oppgjør
name-most-wins = flest seire
name-fewest-moves = færrest trekk
name-points-as-second = poeng som andrespiller
name-buchholz = motstanderpoeng
name-sonneborn-berger = slåtte motstanderes poeng
name-head-to-head-meaning = Poengene fra partiene mellom spillerne som står likt.
name-most-wins-meaning = Spilleren med flest seire går foran.
name-fewest-moves-meaning = Spilleren som trengte færrest trekk i alt, går foran.
name-points-as-second-meaning = Poengene fra partiene der motstanderen begynte.
name-buchholz-meaning = Summen av alle motstandernes poeng, også kalt Buchholz.
name-sonneborn-berger-meaning = Hele poengsummen deres ved seier og halve ved remis (Sonneborn-Berger).
name-place-withdrawn = trukket
name-place-by-moves = på { $tie_break }: { $moves }
name-place-by = på { $tie_break }
name-beginner = Nybegynner
name-easy = Lett
name-medium = Middels
name-full-strength = Full styrke
name-beginner-meaning = Motstanderen gjør mange feil. Fint for de første partiene dine.
name-easy-meaning = Motstanderen gjør feil ganske ofte.
name-medium-meaning = Motstanderen spiller godt, men gjør en feil nå og da.
name-full-strength-meaning = Motstanderen spiller så godt den kan.
name-way-tie-break = etter omspill
name-way-draw = likt, etter trekningen
name-way-walkover = motstander trakk seg
name-way-bye = walkover
name-way-upheld = gikk videre før en retting
name-final = Finale
name-semi-finals = Semifinaler
name-quarter-finals = Kvartfinaler
name-round = Runde { $round }
sprt-fault-elo = en SPRT krever at elo0 er under elo1, og at begge er innenfor ±1000
sprt-fault-risks = en SPRT krever at alpha og beta er over 0, og at summen er under 1

## Words: the conditions of a league, in its report

conditions-minutes = { $count ->
        [one] { $count } minutt
       *[other] { $count } minutter
    }
conditions-seconds = { $count ->
        [one] { $count } sekund
       *[other] { NUMBER($count) } sekunder
    }
conditions-played-on = Spilt { $first }
conditions-played-from = Spilt fra { $first } til { $last }
conditions-imported-on = Importert { $day }
conditions-set-up-on = Opprettet { $day }
conditions-game = Spill
conditions-rules = Regler
conditions-format = Format
conditions-points = Poeng
conditions-time = Tid
conditions-openings = Åpninger
conditions-sandbox = Sandkasse
conditions-report = Rapport
conditions-written-by = Skrevet av Ringside { $version }.
conditions-usual-rules = Vanlige regler.
conditions-setting = { $setting }: { $value }.
conditions-most-turns = Et parti har høyst { $turns } trekk.
conditions-drawn-after = Et parti blir remis etter { $moves } trekk.
conditions-stopped-early = Et parti kan stoppes tidlig, ut fra spillernes egne vurderinger.
conditions-endgame-tables = Sluttspilltabeller avgjør stillingene de kjenner.
conditions-ladder = Stige. Spillere med omtrent lik rating møtes, i to partier, ett med hver farge.
conditions-ladder-ranking = Hver spiller rangeres etter ratingen til sin nyeste versjon.
conditions-gauntlet-seeds = De { $count } første spillerne møter alle de andre.
conditions-until-clear = { $games ->
        [one] De to spiller til det er klart hvem som er sterkest, men høyst { $games } parti.
       *[other] De to spiller til det er klart hvem som er sterkest, men høyst { $games } partier.
    }
conditions-games-a-pair = { $games ->
        [one] To spillere som møtes, spiller { $games } parti.
       *[other] To spillere som møtes, spiller { $games } partier.
    }
conditions-rounds = { $rounds ->
        [one] Det spilles { $rounds } runde.
       *[other] Det spilles { $rounds } runder.
    }
conditions-tie-break-games = { $games ->
        [one] En uavgjort match får inntil { $games } parti til.
       *[other] En uavgjort match får inntil { $games } partier til.
    }
conditions-worth = Seier gir { NUMBER($win) }, remis { NUMBER($draw) } og tap { NUMBER($loss) }.
conditions-tie-breaks = Ved poenglikhet avgjør disse, i denne rekkefølgen: { $tie_breaks }.
conditions-no-clock = Det spilles uten klokke.
conditions-time-a-move = Hvert trekk kan ta { $time }.
conditions-time-for-moves = Hver side har { $base } per { $moves } trekk.
conditions-time-for-game = Hver side har { $base } på hele partiet.
conditions-increment = Hvert trekk gir { $time } i tillegg.
conditions-longest-move = Ingen trekk kan ta mer enn { $time }.
conditions-depth = Motorer søker til dybde { $depth }.
conditions-nodes = { $nodes ->
        [one] Motorer søker gjennom { $nodes } node per trekk.
       *[other] Motorer søker gjennom { $nodes } noder per trekk.
    }
conditions-ponder = Motorer kan tenke i motstanderens tid.
conditions-own-limits = Disse spillerne har egne grenser: { $names }.
conditions-usual-start = Hvert parti begynner fra vanlig utgangsstilling.
conditions-random-starts = Startstillingene trekkes tilfeldig, fra frø { $seed }.
conditions-one-opening = Hvert parti begynner fra samme valgte åpning.
conditions-openings-in-order = Partiene følger en liste med { $count } åpninger i rekkefølge.
conditions-openings-by-chance = Partiene trekker tilfeldig fra en liste med { $count } åpninger, fra frø { $seed }.
conditions-scripts-confined = JavaScript-boter når verken filer eller nettverket.
conditions-engines-unconfined = Motorer kjører uten sandkasse.
protection-network = ingen nettilgang
protection-processes = ingen nye prosesser
protection-contact = ingen kontakt med andre prosesser
protection-files = bare egne filer
protection-memory = begrenset minne
protection-whole = Sandkassen håndhever: { $restrictions }.
protection-unenforced = Ikke håndhevet, siden systemet ikke støtter det: { $restrictions }.
protection-switched-off = Sandkassen er slått av for: { $players }.

## Words: the tags of an imported game

tag-title = Tittel
tag-event = Turnering
tag-date = Dato
tag-place = Sted
tag-round = Runde
tag-annotator = Kommentator
tag-author = Forfatter
tag-source = Kilde
tag-note = Merknad
tag-ending = Avslutning
tag-opening = Åpning
tag-variation = Variant
tag-time-control = Tidskontroll
tag-event-date = Turneringsdato
tag-white-rating = Hvits rating
tag-black-rating = Svarts rating
tag-red-rating = Røds rating
tag-white-team = Hvits lag
tag-black-team = Svarts lag
tag-red-team = Røds lag

## Words: people's games, and what a correction does to the pairings

pairing-round-stands = Oppsettet for runde { $first } står fast, fordi det er spilt partier i den.
pairing-rounds-stand = Oppsettet for runde { $first } til { $last } står fast, fordi det er spilt partier i dem.
pairing-same = Oppsettet for runde { $round } blir det samme.
pairing-redrawn = Runde { $round } har nytt oppsett, fordi ingen hadde spilt i den. Si fra til spillerne.
pairing-undrawn = Runde { $round } settes opp på nytt når alle resultater er inne.
pairing-wins-tie = { $player } vinner nå denne matchen, og cuptreet oppdateres.
pairing-tie-open = Denne matchen er åpen igjen, og ingen går videre før den er avgjort.
pairing-bracket-stands = Oppsettet står fast: { $player } blir i cupen, fordi neste match har begynt. Bare dommerens avgjørelse om dette partiet endrer det.
pairing-awaited = { $count ->
        [one] { $count } resultat mangler
       *[other] { $count } resultater mangler
    }
pairing-bye = { $name } har walkover, og spiller ikke i denne runden.
pairing-byes = Disse har walkover, og spiller ikke i denne runden: { $names }.
pairing-begin-with-moves = Begynn med trekkene { $moves }
pairing-begin-from-position = Begynn fra stillingen { $position }
pairing-begin-from-both = Begynn fra stillingen { $position }, med trekkene { $moves }

## Words: seasons

season-words-tie-rule = Poenglikhet om opprykk eller nedrykk gir omspill. Er det også likt, går høyere divisjon foran, så høyere rating ved sesongstart, og til slutt trekkes det lodd.
season-words-division = { $number }. divisjon
season-words-goes-up = rykker opp
season-words-goes-down = rykker ned
season-words-came-up = rykket opp
season-words-came-down = rykket ned
season-words-won-division = Den vant divisjonen sin.
season-words-promoted = Den tok { $place }. plass, og de { $direct } første rykker opp.
season-words-qualifier-place = Den tok { $place }. plass av { $players } i kvalifiseringen til { $division }.
season-words-came-last = Den kom sist.
season-words-place = Den tok { $place }. plass av { $players }.
season-words-vacancy = Den fyller en ledig plass i divisjonen over.
season-words-stability-test = stabilitetstest av { $player }
season-words-entry-test = test av { $player } for { $division }
season-words-qualifier = kvalifisering til { $division }
season-words-play-off = omspill etter { $after }
season-words-later-play-off = omspill { $number } etter { $after }
season-words-barred = Denne versjonen av { $player } er utestengt: av { $games } partier tapte den { $crashes } ved krasj og { $time_losses } på tid.
season-words-stable = { $player } har bestått stabilitetstesten.
season-words-stays = { $player } blir i { $division }.
season-words-enters = { $player } får plass i { $division }.
season-words-left = { $player } har forlatt klubben.
season-words-by-division = høyere divisjon
season-words-by-rating = høyere rating
season-words-by-lot = loddtrekning
season-words-order = { $others }, så { $last }
season-words-tie-by-games = { $play_off }: { $order }. Avgjort på brettet.
season-words-tie-by-deciders = { $play_off }: { $order }. Avgjort ved { $deciders }, siden det sto likt.

## Words: a club night, its ladder and its prizes

night-words-long-welcome = velkomstteksten kan ha høyst { $longest_welcome } tegn
night-words-many-prizes = en klubbkveld kan ha høyst { $most_prizes } premier
night-words-long-prize = en premie kan ha høyst { $longest_prize } tegn
night-words-code-length = en kode må ha { $least } til { $most } bokstaver og sifre
night-words-no-deadline = «{ $text }» er ikke en gyldig frist; skriv den som «2026-03-14 20:30», eller «20:30» for i dag
night-words-day-or-month = «{ $text }» kan begynne med dagen eller måneden; skriv den som «2026-03-14 20:30»
night-words-after-bracket = Det kom etter at cupen var trukket.
night-words-after-last-round = Det kom etter at siste runde var satt opp.
night-words-withdrawn = Det er trukket fra ligaen.
night-words-refused = Ligaen kunne ikke ta det imot: { $why }.
ladder-words-first-prize = Førstepremie
ladder-words-second-prize = Andrepremie
ladder-words-third-prize = Tredjepremie
ladder-words-no-ready-upload = du kan utfordre når bidraget ditt er klart og godkjent
ladder-words-no-such-opponent = ingen som heter «{ $name }» har en bot som er klar; { $advice }
ladder-words-own-entry = det er ditt eget bidrag; velg en annen motstander
ladder-words-person = { $name } er en person, og bare en bot kan utfordres
ladder-words-challenge-waits = den forrige utfordringen din er ikke ferdig; vent på resultatet
ladder-words-try-in-a-minute = du har brukt dine { $challenges_an_hour } utfordringer denne timen; prøv igjen om et minutt
ladder-words-try-in-minutes = du har brukt dine { $challenges_an_hour } utfordringer denne timen; prøv igjen om { $minutes } minutter
ladder-words-upload-waits = én opplasting venter fortsatt på kontroll; start finalen etter det
ladder-words-uploads-wait = { $count } opplastinger venter fortsatt på kontroll; start finalen etter det
ladder-words-too-few-players = finalen trenger { $needed } spillere som er klare, og denne kvelden har { $ready }
ladder-words-nothing-to-report = denne kvelden har ingen partier ennå, så det er ingenting å rapportere
ladder-words-league-name = { $night }, stige
ladder-words-shared-with = { $prizes } (likt, delt med { $other })
ladder-words-shared-among = { $prizes } (likt, delt mellom { $count } spillere)
ladder-words-rating-note = Gjennomsnittsratingen er 0. Den sanne ratingen ligger innenfor marginen 19 av 20 ganger. En rating fra færre enn { $provisional_games } partier er foreløpig.

## Words: what became of an entry or an upload

vetting-empty = det er tomt
vetting-archive = det er et arkiv; pakk det ut i en mappe
vetting-windows-program = det er et Windows-program; be om kildekoden
vetting-unknown-language = det er ikke i et språk Ringside kjenner; gi det en mappe med kommandoen i command.txt
vetting-many-starts = det kan starte fra hvilken som helst av { $files }; gi én av dem navnet main, eller skriv kommandoen i command.txt
vetting-no-main-class = det har ingen klasse med en main-metode
vetting-not-installed = det trenger { $program }, som ikke er installert
vetting-does-not-compile = det kompilerer ikke: { $output }
vetting-static-data = de globale og statiske variablene tar mer enn 2 GB, og det har bare { $megabytes } MB minne
vetting-compiler-too-slow = { $compiler } ble ikke ferdig innen { $seconds } s
vetting-in-place = i { $place }: { $message }
vetting-own-command = En opplasting kan ikke oppgi sin egen kommando, verken i command.txt eller etter #!. Lever kildefilene, med vanlige filendelser.
vetting-upload-archive = Det inneholder bare et annet arkiv. Lever det i stedet.
vetting-upload-windows-program = Det er et Windows-program. Lever kildekoden.
vetting-upload-unknown-language = Det inneholder ikke noe program i et språk Ringside kjenner: JavaScript, TypeScript, Python, C, C++, Java, Rust, Perl, Ruby, Lua eller PHP.
vetting-upload-many-starts = Det kan starte fra hvilken som helst av { $files }. Gi den riktige filen navnet main.
vetting-upload-not-installed = Det trenger { $program }, som arrangørens datamaskin ikke har. JavaScript virker alltid.
vetting-upload-compiler-says = Det kompilerer ikke: { $line }
vetting-upload-does-not-compile = Det kompilerer ikke.
vetting-source-too-large = En kildefil i en bot kan være på høyst { $megabytes } MB.
vetting-needs-approval = Det venter på at arrangøren godkjenner det, siden denne datamaskinen bare har sandkasse for boter i JavaScript og TypeScript.
vetting-ready = Det er klart til å spille.
vetting-ready-with-warning = Det er klart til å spille, med en advarsel.
vetting-broken = Det kan ikke spille.
vetting-same-code = { $one } og { $other } har samme kode, bortsett fra navn, kommentarer og formatering.
vetting-shared-code = { $one } og { $other } har { $percent } % av sin egen kode felles.

## Words: places in a bot's files, and why they do not build

source-line = linje { $line }
source-file-and-line = { $file }, linje { $line }
source-with-place = { $place }: { $message }
source-frame-at = ved { $place }
source-frame-in = i { $function } ({ $place })
source-missing-file = det finnes ingen fil for «{ $path }»
source-outside = «{ $path }» er utenfor bidraget; legg alle botens filer i én mappe
source-package = «{ $path }» er en pakke, og `import` er forbudt for slike; en bot importerer bare sine egne filer, som "./aim.js"
source-missing-export = { $file } eksporterer ikke `{ $name }`
source-ambiguous-export = { $file } får `{ $name }` fra to filer; importer det fra den du mener
source-assigns-to-import = `{ $name }` er importert, så bare filen det kommer fra, kan endre det
source-cycle = `{ $name }` brukes før { $file } har kjørt, fordi filene importerer hverandre; bruk det inne i en funksjon, eller flytt det til en egen fil
source-too-large = en bot kan ha høyst { $most_files } filer og { $megabytes } MB kildekode
source-no-files = en bot trenger minst én fil
source-not-built = den kunne ikke bygges: { $why }

## Words: marks that a bot cannot draw

wrong-mark-unknown = { $word } er ikke et merke; merkene er { $marks }
wrong-mark-incomplete = noe mangler; skriv { $form }
wrong-mark-left-over = «{ $word }» er ett ord for mye; skriv { $form }
wrong-mark-no-number = «{ $word }» er ikke et tall som et merke kan bruke
wrong-mark-no-square = dette brettet har ikke noe felt «{ $word }»
wrong-mark-no-colour = «{ $word }» er ikke en farge; skriv #rrggbb, eller en av { $colours }
wrong-mark-too-far = { $word } er for langt utenfor brettet
wrong-mark-no-radius = en sirkel kan ikke ha radius { $word }
wrong-mark-too-many = et trekk kan ha høyst { $most_marks } merker

## Words: test positions

graded-right = riktig
graded-worse = verre
graded-wrong = feil
graded-stones = { $amount ->
        [one] { $amount } stein
       *[other] { NUMBER($amount) } steiner
    }
graded-goal-any = ethvert lovlig trekk
graded-goal-same = samme utfall som { $action }
graded-goal-best = like godt som det beste
graded-goal-near-best = høyst { $amount } dårligere enn det beste
graded-judge-removed = Vurdereren er fjernet fra biblioteket. Velg «Test på nytt» for å bruke den innebygde.
graded-judge-no-score = { $judge } gir ingen vurdering. Velg «Test på nytt», så vurderer det innebygde søket trekkene.
graded-judge-no-move = Vurdereren gjorde ikke noe trekk. { $why }
graded-illegal = Trekket kan ikke vurderes: { $why }.
graded-played = v{ $version } spilte { $action }.
graded-no-move = v{ $version } gjorde ikke noe trekk. { $why }
graded-not-yet = Det er ikke vurdert ennå.
graded-as-good = Det er like godt som det beste.
graded-decisive = Det overser en gevinst eller taper partiet.
graded-worse-by = Det er { $amount } dårligere enn det beste.
graded-expected = Ventet: { $action }.
graded-earlier-right = v{ $earlier } fant det riktige.

## Words: a version's rating. Where $names_old is false, the reader knows which version came before

gain-between = { $elo } ({ $low } til { $high })
gain-at-least = { $low } eller mer
gain-at-most = { $high } eller mindre
gain-far-stronger = { $names_old ->
        [true] { $new } er sterkere enn { $old }: nesten sikkert { $low } eller mer
       *[false] { $new } er sterkere: nesten sikkert { $low } eller mer
    }
gain-stronger = { $names_old ->
        [true] { $new } er sterkere enn { $old }: omtrent { $about }, og nesten sikkert over 0
       *[false] { $new } er sterkere: omtrent { $about }, og nesten sikkert over 0
    }
gain-far-weaker = { $names_old ->
        [true] { $new } er svakere enn { $old }: nesten sikkert { $high } eller mindre
       *[false] { $new } er svakere: nesten sikkert { $high } eller mindre
    }
gain-weaker = { $names_old ->
        [true] { $new } er svakere enn { $old }: omtrent { $about }, og nesten sikkert under 0
       *[false] { $new } er svakere: omtrent { $about }, og nesten sikkert under 0
    }
gain-too-close = { $names_old ->
        [true] { $new } og { $old } er for jevne til å skilles: omtrent { $about }, men det kan være { $low } eller { $high }
       *[false] { $new } og forrige versjon er for jevne til å skilles: omtrent { $about }, men det kan være { $low } eller { $high }
    }
gain-one-sided = { $names_old ->
        [true] { $new } og { $old } er for jevne til å skilles: partiene er for ensidige
       *[false] { $new } og forrige versjon er for jevne til å skilles: partiene er for ensidige
    }
gain-same = { $names_old ->
        [true] { $new } og { $old } fikk samme resultat på hvert frø
       *[false] { $new } og forrige versjon fikk samme resultat på hvert frø
    }

## Words: parameters, and what came of tuning them

tuned-range = fra { $min } til { $max }
tuned-range-in-steps = fra { $min } til { $max }, i steg på { $step }
tuned-note = Justert fra v{ $base }: { $score }. Verdier: { $values }
tuned-slider-note = v{ $base } med andre verdier, ikke testet: { $values }
tuned-no-effect = Disse parameterne endret ingen resultater: hvert par av partier endte likt, uansett verdier. Leser boten dem? Ingen versjon ble lagret.
tuned-unchanged = Justeringen kom tilbake til verdiene i v{ $base }. Ingen versjon ble lagret.
tuned-not-stronger = De justerte verdiene er ikke klart sterkere enn v{ $base }: { $score }. Ingen versjon ble lagret.
tuned-undecided = Testen kunne ikke skille de justerte verdiene fra v{ $base }: { $score }. Ingen versjon ble lagret.
tuned-outdated = De justerte verdiene er sterkere enn v{ $base }: { $score }. Men boten er endret siden, så ingen versjon ble lagret.
tuned-saved = De justerte verdiene er sterkere enn v{ $base }: { $score }. De er lagret som v{ $version }.
tuned-forfeit-warning = Med { $values } tapte boten et parti ved egen feil. { $detail }
tuned-forfeits = { $count } av justeringens { $games } partier endte med tap ved regelbrudd.
tuned-score = { $wins } vunnet, { $draws } remis og { $losses } tapt i nye partier
tuned-score-level = omtrent jevnt, med { $wins } vunnet, { $draws } remis og { $losses } tapt i nye partier
tuned-score-elo = omtrent { $elo } Elo, med { $wins } vunnet, { $draws } remis og { $losses } tapt i nye partier
tuned-too-large = tallene kan ha høyst 15 sifre foran desimaltegnet
tuned-empty-range = min må være under max
tuned-bad-step = step må være over 0, og få plass mellom min og max
tuned-outside-range = value er utenfor min og max
tuned-between-steps = value må være min pluss et helt antall steg
tuned-not-plain = parameters må skrives helt ut, slik: { $declaration }
tuned-twice = «{ $name }» står to ganger i `parameters`
tuned-unknown-key = parameteren «{ $name }» kan ikke ha `{ $key }`; { $advice }
tuned-missing-key = parameteren «{ $name }» har ingen `{ $key }`
tuned-not-literal = `{ $key }` i parameteren «{ $name }» må være et vanlig tall, som 1.5
tuned-wrong-range = parameteren «{ $name }» er feil: { $fault }
tuned-renamed = filen som har verdiene, må selv eksportere dem som `parameters`
tuned-none-declared = den har ingen parameter «{ $name }», siden den ikke deklarerer noen
tuned-unknown = den har ingen parameter «{ $name }»; { $advice }
tuned-not-a-number = { $name } tar et tall, og «{ $text }» er ikke det
tuned-unfit = { $name } tar et tall { $range }, og ikke { $value }
tuned-cancelled = det ble avbrutt

## The window: the bar at the top

tab-home = Hjem
tab-bots = Boter
tab-arena = Arena
tab-rankings = Resultater
tab-workbench = Verksted
tab-live = Direkte
tab-night = Klubbkveld
tab-collections = Samlinger
header-light-theme = Lyst tema
header-dark-theme = Mørkt tema
header-room-open = Åpent rom
header-room-visitors = { $address }, med { NUMBER($count) } besøkende
header-games-so-far = { $count ->
        [one] { NUMBER($count) } parti hittil
       *[other] { NUMBER($count) } partier hittil
    }
header-games-of = { $planned ->
        [one] { NUMBER($played) } av { NUMBER($planned) } parti
       *[other] { NUMBER($played) } av { NUMBER($planned) } partier
    }
header-language = Språk
header-language-of-system = Systemspråk
header-translations-note = En språkmodell har skrevet oversettelsene. Håndboken forklarer hvordan du retter dem.

## The window: help

help-menu = Hjelp
help-open-manual = Åpne håndboken
help-manual-hint = Den åpnes i nettleseren og trenger ikke internett.
help-manual-not-written = Håndboken kunne ikke skrives til { $path }: { $error }
help-manual-not-opened = Ingen nettleser kunne åpne håndboken. Den ligger i { $path }
help-log-hint = Feil føres i loggen. Legg den ved når du melder fra om en feil.
help-copy-path = Kopier stien
help-keys-arena = I Arena
help-keys-workbench = I verkstedet
help-keys-editor = I kodefeltet
help-open-log = Åpne loggen
help-log-not-written = Loggen { $path } kunne ikke skrives.
help-log-not-opened = Ingen programmer kunne åpne loggen. Den ligger i { $path }

## The window: notices

notice-league-stopped = Ligaen har stoppet: { $why }
notice-own-fault = en feil i Ringside stanset den, og ingen får skylden. Velg «Fortsett» for å spille resten.
notice-game-not-shown = Parti { $game } kan ikke vises: { $error }
notice-guide-copied = Veiledningen ligger på utklippstavlen. Gi den til en språkmodell, og lim inn svaret her.
notice-drafts-unreadable = De ulagrede botene dine kan ikke leses: { $error }
notice-season-begun = Denne sesongen har begynt, så endringen gjelder fra neste.
notice-season-tests = Spill sesongen for å kjøre eventuelle tester.
notice-file-not-written = { $path } ble ikke skrevet: { $error }
notice-stop-importing = Stopp importen
notice-stop-importing-hint = Partiene som er hentet inn, beholdes
notice-dismiss = Lukk
notice-store-lost = vinduet har mistet databasen; start Ringside på nytt
notice-store-away = { $error }. Ingenting kan lagres før den er tilbake.
file-kind-leagues-and-games = Ligaer og partier
file-kind-bots = Boter

## The window: when it cannot start

trouble-heading = Ringside kan ikke åpne dataene sine
trouble-cause = { $error }.
trouble-repair = Reparer databasen
trouble-try-again = Prøv igjen
trouble-working = Arbeider
trouble-working-hint = En stor database tar noen minutter.
launch-without-window = Alle kommandoer virker uten vinduet; prøv `ringside demo`, eller se `ringside --help`.
launch-no-display = vinduet kan ikke åpnes, for det finnes ingen skjerm. Start det fra et skrivebord, eller logg inn med `ssh -X`.
launch-failed = vinduet har sviktet: { $error }. Ingen lagrede partier er borte.
launch-display-unreachable = vinduet kan ikke åpnes: skjermen svarer ikke ({ $error }). Kontroller DISPLAY, og at libx11-xcb1, libxcursor1 og libxi6 er installert.
launch-no-opengl-windows = vinduet kan ikke åpnes: OpenGL 2 er ikke tilgjengelig ({ $error }). Oppdater skjermdriveren, eller legg Mesas opengl32.dll ved siden av ringside.exe for å tegne uten skjermkort.
launch-no-opengl = vinduet kan ikke åpnes: OpenGL 2 er ikke tilgjengelig ({ $error }). Installer Mesa for å tegne uten skjermkort: på Debian og Ubuntu libgl1, libegl1 og libgl1-mesa-dri.
launch-library-missing = vinduet kan ikke åpnes: et bibliotek mangler eller har sviktet. Installer libxkbcommon-x11-0, libgl1 og libgl1-mesa-dri på Debian og Ubuntu.
launch-in-software = skjermkortet kan ikke brukes, så vinduet tegnes uten det.

## The window: times and dates

span-milliseconds = { NUMBER($count) } ms
span-exact-seconds = { NUMBER($count) } s
span-seconds = { $count } sek
span-minutes = { $count } min
span-hours = { $count ->
        [one] { NUMBER($count) } time
       *[other] { NUMBER($count) } timer
    }
span-days = { $count ->
        [one] { NUMBER($count) } dag
       *[other] { NUMBER($count) } dager
    }
span-left = { $span } igjen
date-and-time = { $day }. { $month } { $year }, { $time }
date-month = { $number ->
        [1] jan.
        [2] feb.
        [3] mars
        [4] apr.
        [5] mai
        [6] juni
        [7] juli
        [8] aug.
        [9] sep.
        [10] okt.
        [11] nov.
       *[12] des.
    }

## Home: the ways to start

home-heading = La botene kjempe
home-your-game = Ditt spill
home-demo = Spill en demoliga
home-demo-note = Se husbotene spille
home-new-league = Ny liga…
home-new-league-note = Velg spillere og tid
home-quick-match-button = Hurtigmatch…
home-quick-match-note = To boter, ett parti
home-play-yourself-button = Spill selv…
home-play-yourself-note = Mot en bot eller en venn
home-own-bot = Ta med egen bot
home-own-bot-note = Skriv, lim inn eller dra hit
home-open-file = Åpne en fil…
home-open-file-note = En liga eller partifiler

## Home: the lists

home-leagues = Ligaer
home-practice = Trening
home-no-leagues = Ingen ligaer ennå
home-no-leagues-advice = Begynn med demoen. Hver liga vises her med dem som leder, og alle partier tas vare på.
home-seasons = Sesonger
home-league-table = Tabell
home-league-watch = Se på
home-collections = Samlinger
home-all-collections = Alle samlinger

## Home: fields of several forms

home-field-game = Spill
home-field-rules = Regler
home-field-number-for = Tall for: { $label }
home-unit-ms = {" "}ms
home-heavy-same-for-one = Det samme gjelder { $name }.
home-heavy-same-for-more = Det samme gjelder { $count } andre boter.
home-heavy-allow = Tillat { $time }

## Home: the thinking time

home-time = Betenkningstid
home-time-kind = Type tidsgrense
home-time-per-move = Per trekk
home-time-per-game = Per parti
home-time-unlimited = Ubegrenset
home-time-control = Tidskontroll
home-time-syntax = {"["}trekk/]sekunder[+tillegg], eller inf
home-time-write-syntax = Skriv [trekk/]sekunder[+tillegg], eller inf.
home-time-own-syntax = {"["}trekk/]sekunder[+tillegg], inf eller en tid per trekk, for eksempel 500 ms
home-time-seconds = { $count ->
        [one] { NUMBER($count) } sekund
       *[other] { NUMBER($count) } sekunder
    }
home-time-minutes = { $count ->
        [one] { NUMBER($count) } minutt
       *[other] { NUMBER($count) } minutter
    }
home-time-each-move = Hvert trekk kan ta { $time }.
home-time-needs-limit = En motor trenger da en grense for dybde eller noder.
home-time-whole-game = Hver spiller har { $base } på hele partiet.
home-time-with-increment = Hver spiller har { $base } og får { $increment } i tillegg for hvert trekk.
home-time-periods = Hver spiller får { $base } per { $moves } trekk.
home-time-periods-with-increment = Hver spiller får { $base } per { $moves } trekk, og { $increment } for hvert trekk.

## Home: a quick match

home-quick-match = Hurtigmatch
home-quick-plays-as = Spiller som { $side }
home-quick-start = Spill ett parti

## Home: playing yourself

home-play-yourself = Spill selv
home-play-your-name = Navnet ditt
home-play-your-name-label = Navnet ditt i partiet
home-play-their-name = Motstander
home-play-their-name-label = Motstanderens navn i partiet
home-play-your-rules = Dine regler
home-play-your-side = Din farge
home-play-against = Mot
home-play-against-bot = En bot eller motor
home-play-against-search = Det innebygde søket
home-play-against-person = En annen person
home-play-strength = Styrke
home-play-your-opponent = Motstanderen din
home-play-move-time = Tid per trekk
home-play-name-missing = Skriv navnet på motstanderen.
home-play-names-alike = De to navnene må være ulike.
home-play-name-refused = { $error }.
home-play-start = Ta plass
home-clock = Klokke
home-clock-none = Uten klokke
home-clock-with-increment = { $minutes } min + { $seconds } sek per trekk
home-clock-own = Egen tid
home-clock-minutes-each = Minutter hver
home-clock-increment = Tillegg i sekunder

## The league form

home-form-usual-name = Min liga
home-form-game = 1. Spillet
home-form-players = 2. Spillerne
home-form-time = 3. Tiden
home-form-preset = Oppsett
home-form-no-preset = Uten oppsett
home-form-preset-note = Et oppsett fyller inn reglene fra en kjent turnering.
home-form-add-player = Ny spiller
home-form-add-player-hint = Skjemaet venter på deg under Hjem
home-form-bot-missing = Mangler en bot?
home-form-games-per-pair = Partier for hvert spillerpar
home-form-games-even = halvparten med hver farge
home-form-games-odd = partall er mer rettferdig
home-form-too-few-players = velg minst to spillere
home-form-division-too-small = hver divisjon trenger to spillere
home-form-start = Start ligaen
home-form-name = Navn
home-form-league-name = Liganavn
home-form-size = { $games ->
        [one] { $players } spillere, { NUMBER($games) } parti
       *[other] { $players } spillere, { NUMBER($games) } partier
    }

## The league form: the players

home-pick-none = Velg ingen
home-pick-all = Velg alle
home-pick-search = Søk
home-pick-older-versions = Eldre versjoner
home-pick-older = eldre
home-pick-house = husbot
home-pick-engine = motor
home-pick-person = person
home-pick-not-ready = ikke klar
home-pick-plays-all = møter alle
home-pick-own-time = egen tid
home-pick-own-time-label = Egen tid, spiller { $number }

## The league form: how long it will take

home-length-question = Hvor lang tid tar det?
home-length-pick-players = Velg spillerne for å få et anslag.
home-length-about = Omtrent { $time }
home-length-about-reason = Anslått ut fra spillernes tidligere partier.
home-length-at-most = Høyst { $time }
home-length-at-most-reason = Hvis nye spillere bruker all tiden sin i partier av vanlig lengde. De fleste boter trenger langt mindre.
home-length-unknown = Uten anslag
home-length-unknown-reason = En spiller har verken klokke eller tidligere partier.
home-length-refused = Den kan ikke starte slik
home-length-people = Menneskene bestemmer tempoet
home-length-people-same-time = De som spiller ved denne maskinen, får også denne tiden.
home-length-people-more-time = Ved denne maskinen får de 15 minutter og 10 sekunder i tillegg per trekk. «Egen tid» ved navnet endrer det.

## The league form: more settings

home-more = Flere valg
home-more-pairing = Hvem møter hvem
home-more-scoring = Poeng og kvalitet
home-more-beginning = Partistart
home-more-ending = Tidlig avslutning
home-more-engine-limits = Grenser for motorer
home-more-permissions = Hva boter får gjøre
home-more-machine = Klokker, kjerner og frø
home-more-simulate = Skript kan kalle arena.simulate
home-more-format = Format
home-more-divisions = Spill sesonger i divisjoner
home-more-rounds = Fast antall runder
home-more-seeded = Seedede spillere
home-more-seeded-note = Så mange av de først valgte spillerne holdes fra hverandre lengst mulig.
home-more-move-limit = Begrens hvert trekk
home-more-concurrency = Fast antall partier samtidig
home-more-margin = Margin
home-more-margin-note = så mye kan en motor gå over tiden
home-more-seed = Frø
home-more-seed-note = samme frø, samme partier
home-more-points = Poeng
home-more-points-win = {" "}for seier
home-more-points-draw = {" "}for remis
home-more-points-loss = {" "}for tap
home-more-tie-break = Kvalitet { $number }
home-more-no-tie-break = Ikke flere
home-more-ponder = Tenk i motstanderens tid
home-more-memory = Begrens minnet
home-more-depth = Begrens dybden
home-more-nodes = Begrens søket
home-unit-nodes = {" "}noder
home-unit-pawns = {" "}bønder
home-unit-moves = {" "}trekk
home-more-lead-wins = Klar ledelse vinner
home-more-least-lead = Minste ledelse
home-more-lead-note = Begge motorene må se ledelsen i tre trekk.
home-more-level-draws = Jevnt parti blir remis
home-more-most-lead = Største ledelse
home-more-level-note = Etter trekk 40, når begge vurderingene er nær null i åtte trekk.
home-more-long-draws = Langt parti blir remis
home-more-sprt = Stopp når den beste er kåret
home-more-sprt-bounds = Avgjør mellom disse forsprangene for første spiller
home-more-sandbox-programs = Hold programmene i sandkassen
home-more-sandbox-engines = Hold også motorer i sandkassen
home-more-sandbox-off = Programmene kan gjøre alt du kan på denne maskinen.
home-openings = Åpninger
home-openings-file = Fil…
home-openings-shuffle = { $count ->
        [one] Stokk { NUMBER($count) } åpning
       *[other] Stokk de { NUMBER($count) } åpningene
    }
home-openings-varied = Varierte
home-openings-usual-start = Bare vanlig start
home-openings-balanced = Balanserte
home-openings-ballots = Loddåpninger
home-openings-cross-board = Nærspill
home-openings-all-ballots = Alle loddåpninger
home-openings-three-stones = Tre steiner

## My games

casual-my-games = Mine partier
casual-new-game = Nytt parti…
casual-back-home = Til Hjem
casual-no-games = Ingen partier ennå
casual-no-games-advice = Spill mot en bot eller en venn. Partiet lagres her under navnet ditt, også om du stopper underveis.
casual-unfinished = Uferdige
casual-finished = Ferdige
casual-won = { $winner } vant: { $reason }
casual-drawn = Remis: { $reason }
casual-turns = { NUMBER($count) } trekk
casual-replay = Reprise
casual-replay-hint = Se partiet igjen, og gå gjennom det
casual-all-games = Alle partier
casual-wins = { $count } vunnet
casual-draws = { $count } remis
casual-losses = { $count } tapt
casual-why-lose = Hvorfor taper jeg?
casual-players = { $first } mot { $second }
casual-continue = Fortsett
casual-kind = Uformelt
casual-league-game = Ligaparti { $number }
casual-discard = Forkast…
casual-discard-question = Vil du forkaste partiet { $players }? Det kan ikke angres.
casual-discard-verb = Forkast partiet
casual-all-kept = Alle partier du spiller her, lagres
casual-one-unfinished = Ett parti er ikke ferdig ({ $game })
casual-several-unfinished = { $count } partier er ikke ferdige

## Bots: the list

bots-new = Ny bot
bots-add = Legg til…
bots-name-of-new = Min bot
bots-name-of-pasted = Innlimt bot
bots-name-of-copy = Min { $name }
bots-search = Søk
bots-none-found = Ingen bot har et slikt navn.
bots-note-fault = har en feil
bots-note-house = husbot
bots-note-not-saved = ikke lagret
bots-paste = Lim inn bot
bots-add-files = Legg til filer…
bots-add-engine = Legg til motor…
bots-add-entries = Legg til bidragsmappe…
bots-other-language = Begynn i et annet språk
bots-new-engine = Ny motor
bots-guide-note = En språkmodell kan skrive en bot. Gi den veiledningen, og lim inn svaret.
bots-copy-guide = Kopier veiledning

## Bots: the editor

bots-runtime = Kjøremiljø
bots-make-copy = Lag egen kopi
bots-discard = Forkast
bots-revert = Angre
bots-restore = Gjenopprett versjon
bots-bot-name = Botnavn
bots-name-taken = Biblioteket har en bot med dette navnet. Velg et annet, eller rediger den.
bots-not-built = Ikke lagret: { $cause }
bots-draft-not-kept = Den ulagrede boten din kan ikke tas vare på til neste gang: { $error }
bots-advice-heading = En ny bot
bots-advice-saving = Gi den et navn og lagre den. Den kontrolleres straks: først for forbudte navn, så i to prøvepartier.
bots-advice-versions = Hver senere lagring blir en ny versjon, og hvert parti husker hvilken versjon som spilte.

## Bots: checks and versions

bots-open-workbench = Åpne i verkstedet
bots-open-workbench-hint = Koden ved siden av et brett
bots-check = Kontroll
bots-check-now = Kontroller
bots-checking = Spiller prøvepartier…
bots-unchecked = Denne versjonen er ikke kontrollert.
bots-fault = Feil
bots-warning = Advarsel
bots-passed = Bestått
bots-fault-on = Feil på { $place }
bots-warning-on = Advarsel på { $place }
bots-passed-on = Bestått på { $place }
bots-versions = Versjoner
bots-no-games = ingen partier
bots-record = { $wins } vunnet, { $draws } remis, { $losses } tapt
bots-compare = Er ny versjon bedre?
bots-compare-hint = Spiller v{ $newer } mot v{ $older } til svaret er klart
bots-compare-save-first = Lagre endringene først. Bare en lagret versjon kan spille.
bots-see-games = Se partiene
bots-its-name = Navnet
bots-origin = Fra { $path }
bots-remove = Fjern…
bots-remove-question = Vil du fjerne { $name } og versjonene fra biblioteket? Partiene den har spilt, beholdes.

## Bots: engines

bots-engine-advice-heading = En ny motor
bots-engine-advice-choosing = Velg filen, dra den hit eller skriv kommandoen. Ringside starter motoren for å finne protokoll, navn, spill og innstillinger.
bots-engine-advice-saving = Når du lagrer, legges den til for hvert spill den kan.
bots-engine-advice-trust = En motor kjører ikke i sandkassen. Legg bare til programmer du stoler på.
bots-engine-name = Motornavn
bots-engine-name-taken = Biblioteket har en spiller med dette navnet. Velg et annet.
bots-engine-choose-file = Velg fil…
bots-engine-add-folder = Legg til en mappe…
bots-engine-command = Kommando
bots-engine-command-label = Motorens kommando
bots-engine-command-hint = for eksempel: wine engine.exe
bots-engine-folder = Mappe
bots-engine-folder-label = Motorens mappe
bots-engine-folder-hint = der den kjører; ellers dens egen
bots-engine-protocol = Protokoll
bots-engine-try = Prøv
bots-engine-untried = Prøv motoren for å se spillene og alle innstillingene.
bots-engine-trying = Prøver motoren…
bots-engine-plays = { $name } snakker { $protocol } og spiller { $games }.
bots-engine-plays-nothing = { $name } snakker { $protocol }, men kan ingen av spillene i Ringside.
bots-engine-quirks = Særheter
bots-engine-ranks = Rader
bots-engine-rank-numbers = Radnumre
bots-engine-range = { $least } til { $most }
bots-engine-horse-elephant = Hest, elefant
bots-engine-piece-letters = Brikkebokstaver
bots-engine-letters-nb = N og B
bots-engine-letters-he = H og E
bots-engine-time-in = Tid i
bots-engine-time-unit = Tidsenhet
bots-engine-seconds = sekunder
bots-engine-milliseconds = millisekunder
bots-engine-automatic = Automatisk
bots-engine-automatic-found = Automatisk: { $found }
bots-options = Innstillinger
bots-option-reset = Nullstill
bots-option-reset-label = Nullstill { $option }

## Bots: entries, and programs in any language

bots-entries-heading = Bidrag i { $folder }
bots-entries-league = Sett opp ligaen…
bots-entries-check-again = Ny kontroll
bots-entries-watch = Følg med på nye og endrede bidrag
bots-entries-checking = Kompilerer og kontrollerer…
bots-entries-trouble = { $error }.
bots-entries-ready-count = { $ready } av { $total } er klare.
bots-entries-copies = Mulige kopier
bots-entry-ready = Klar
bots-entry-warned = Klar, med advarsel
bots-entry-not-ready = Ikke klar
bots-entry-unknown-language = Ukjent
bots-starter-written = Skrev { $path }. Endre filen i ditt eget redigeringsprogram.
bots-program-whole-game = Det kjører i sandkassen gjennom hele partiet og svarer med én linje JSON per trekk.
bots-program-each-turn = Det startes på nytt i sandkassen for hvert trekk.
bots-program-own-editor = Endre kildekoden i ditt eget redigeringsprogram.
bots-program-readable = Alt det får lese, utenom språkets egne filer

## Bots that follow a file

following-menu = Filer
following-follows = Følger { $file }
following-does-not-follow = Følger ikke { $file }
following-no-file = Bare lagret i Ringside
following-overtaken = Versjon { $version } kom mens du skrev her. Lagrer du, overskrives den i filen av teksten din, men versjonen beholdes.
following-stop = Slutt å følge
following-start = Følg filen
following-write-and-follow = Skriv til en fil og følg den…
following-bundle = Pakk for Bot Brawl…
following-save-types = Lagre typene for TypeScript…
following-take-file = Bruk filen
following-write-version = Skriv versjon { $version } til filen
following-choose-in-workbench = Åpne { $name } i verkstedet for å velge hva som skal skje.
following-only-scripts = bare et skript kan skrives til en fil
following-copy-kept = Det som ble erstattet, er tatt vare på som { $path }.
following-not-bundled = { $name } ble ikke pakket: { $why }.
following-bundle-warning = Advarsel: { $warning }.
following-written = Skrev { $path }.

## Files that are opened or dropped

files-league-runs-commands = Ligaen «{ $name }» kommer fra et annet sted. Spiller du den, kjøres disse kommandoene på maskinen din.
files-opening-runs-programs = Åpner du { $name }, kompileres og kjøres disse programmene på maskinen din.
files-playing-runs-commands = Spiller du { $name }, kjøres disse kommandoene på maskinen din.
files-run-only-if-trusted = Kjør dem bare hvis du stoler på avsenderen.
files-run = Kjør dem
files-entries-left-out = Ikke klare, og utelatt: { $names }. Dra mappen deres hit for å se hvorfor.
files-checking-entries = Kompilerer og kontrollerer bidragene…
files-start-another-question = { $departure }. Vil du starte en ny liga fra denne filen? Den gamle beholdes.
files-start-another = Start en ny
files-conflicts = Denne filen stemmer ikke med din kopi av «{ $name }».
files-more-conflicts = Det er { $count } til. Hvert parti viser sine egne avgjørelser.
files-trying-programs = { $count ->
        [one] Prøver { NUMBER($count) } program…
       *[other] Prøver { NUMBER($count) } programmer…
    }
files-not-added = { $name } ble ikke lagt til
files-not-added-because = { $name } ble ikke lagt til: { $why }
files-other-game = { $name } spiller ikke { $game }
files-folder-unreadable = { $path } kan ikke leses
files-no-program = det er ingen programmer i { $path }
files-engine-added = La til { $name }.
files-engine-known = Biblioteket har allerede { $name }.

## Arena: with no game on the board

arena-waiting-title = Spillerne tar plass
arena-waiting-advice = Første parti begynner straks.
arena-empty-title = Brettet er tomt
arena-empty-advice = Start en liga, eller velg et parti under Resultater.
arena-play-demo = Spill en demoliga
arena-paste-position-or-game = Lim inn stilling eller parti
arena-cannot-show-game = Parti { $game } kan ikke vises: { $error }

## Arena: the keys, as Help lists them

arena-key-play = Spill av eller ta pause
arena-key-step = Ett trekk fram eller tilbake
arena-key-variation = En annen variant
arena-key-ends = Starten eller slutten
arena-key-mistakes = Neste eller forrige feil
arena-key-retry = Prøv på nytt der feilen kom
arena-key-analyse = Analyser stillingen
arena-key-explore = Utforsk trekkene som er spilt her
arena-key-games = Forrige eller neste parti

## Arena: the list that the game came from

arena-games-against = Partiene til { $player } mot { $opponent }
arena-wins-against = Seirene til { $player } mot { $opponent }
arena-draws-against = Remisene til { $player } mot { $opponent }
arena-losses-against = Tapene til { $player } mot { $opponent }
arena-games-of = Partiene til { $player }
arena-wins-of = Seirene til { $player }
arena-draws-of = Remisene til { $player }
arena-losses-of = Tapene til { $player }
arena-searched-all = Partiene du bladde i
arena-searched-wins = Seirene til «{ $player }»
arena-searched-losses = Tapene til «{ $player }»
arena-searched-draws = Remisene til «{ $player }»
arena-searched-games = Partiene til «{ $player }»
arena-next-game = Neste parti
arena-previous-game = Forrige parti
arena-live-game = Direkte: parti { NUMBER($game) }
arena-replayed-game = Reprise: parti { NUMBER($game) }
arena-place-in-list = { NUMBER($number) } av { NUMBER($count) }
arena-back-to-list = Tilbake til listen
arena-casual-game = Et uformelt parti
arena-casual-game-note = Det lagres etter hvert trekk.
arena-friendly-game = Et vennskapsparti
arena-friendly-game-note = Det er utenfor ligaene og lagres ikke.

## Arena: the pages left of the board

arena-page-review = Gjennomgang
arena-page-analysis = Analyse
arena-page-explorer = Utforsk
arena-page-tools = Verktøy
arena-page-what-if = Hva om
arena-page-league = Liga
arena-page-closed-in-league = Ligapartier har ingen hint. Denne siden kommer tilbake når partiet er slutt.
arena-page-closed-while-trying = Denne siden ville røpet det bedre trekket.
arena-stop-trying = Slutt å prøve
arena-work-on-bot = Jobb med { $bot } her
arena-work-on-bot-hint = Koden ved siden av dette partiet, i verkstedet

## Arena: the league's page

arena-league-game-counts = Dette partiet teller
arena-league-game-counts-note = Resultatet går inn i ligatabellen, så du får ingen hint og kan ikke angre trekk.
arena-league-seed = Dette partiet har frø { $seed }
arena-league-go-live = Direkte
arena-league-review-advice = En gjennomgang finner feilene til hver spiller og viser hva som var bedre.
arena-league-find-mistakes = Finn feilene
arena-league-withdrawn = trukket

## Arena: the arbiter

arena-overrule = Overprøv partiet…
arena-arbiter-title = Overprøv parti { $game }
arena-arbiter-advice = Tabellen følger avgjørelsen din. Den første avgjørelsen og trekkene blir tatt vare på.
arena-arbiter-win = { $player } vinner
arena-arbiter-draw = Remis
arena-arbiter-replay = Spill på nytt
arena-arbiter-note = Dommerens merknad
arena-arbiter-note-hint = Skriv hvorfor
arena-arbiter-rule = Avgjør

## Arena: the board and its controls

arena-pages-width = Bredden på sidene
arena-moves-width = Bredden på trekklisten
arena-drawer-height = Høyden på skuffen
arena-save-menu = Lagre…
arena-score-bar = Vurderingssøyle: { $advantage }
arena-score-bar-empty = Vurderingssøyle: ingen vurdering
arena-go-to-start = Gå til starten
arena-previous-turn = Forrige trekk
arena-next-turn = Neste trekk
arena-go-to-end = Gå til slutten
arena-pause = Sett reprisen på pause
arena-play = Spill av
arena-speed = Hastighet
arena-timeline = Tidslinje
arena-timeline-start = Starten
arena-timeline-mistake = { $grade } på grafen: { $name }
arena-timeline-hidden = Grafen vises når partiet ditt er slutt
arena-turn-number = trekk { $number }
arena-move-number = trekk { $number }
arena-branch = Dette er en variant
arena-branch-hint = Selve partiet er uendret
arena-back-to-game = Til partiet
arena-not-your-move = du er ikke i trekket her
arena-no-tries-in-league = du kan ikke prøve andre trekk under et ligaparti
arena-game-too-short = partiet er ikke så langt
arena-no-move-after-end = partiet er slutt her

## Arena: the players and the verdict

arena-player-as-recorded = som notert
arena-player-thought = tenkte { $time }
arena-engine-idle = venter
arena-engine-thinking = tenker
arena-engine-pondering = grubler
arena-player-depth = dybde { $depth }
arena-player-positions = { $count ->
        [one] { NUMBER($count) } stilling
       *[other] { NUMBER($count) } stillinger
    }
arena-player-no-score = Ingen vurdering
arena-player-no-line = Ingen linje
arena-move-forbidden = { $label } er forbudt
arena-move-in-cycle = { $label } i gjentakelsen: { $deed }
arena-deed-check = sjakk
arena-deed-chase = jakt
arena-deed-offer = bytte
arena-deed-idle = rolig
arena-deed-foul = brudd
arena-move-remark = { $why }.
arena-interrupted = Partiet ble avbrutt. Ingen taper poeng på det, og det spilles på nytt.
arena-first-ruled = Først dømt { $score }. { $detail }

## Arena: a person's own game

arena-wait-for-answer = Vent på svaret
arena-go-to-end-to-play = Gå til slutten for å spille videre
arena-your-move = Ditt trekk
arena-your-move-hint = Ditt trekk. Prøv { $hint }
arena-your-move-hint-coming = Ditt trekk. Et hint kommer…
arena-your-move-draw-offered = Ditt trekk, og du er tilbudt remis
arena-your-move-named = Ditt trekk, { $name }
arena-your-move-named-draw-offered = Ditt trekk, { $name }. Du er tilbudt remis
arena-hint = Hint
arena-take-back = Angre
arena-accept-draw = Godta remis
arena-offer-draw = Tilby remis
arena-offer-draw-hint = Tilbudet følger med neste trekk
arena-finish-later = Spill senere
arena-finish-later-hint = Klokkene stopper, og partiet venter under Mine partier
arena-resign = Gi opp…
arena-side-resigns = { $side } gir opp…
arena-resign-question = { $loser }, gir du opp dette partiet? Da vinner { $winner }.
arena-resign-confirm = Ja, gi opp
arena-no-longer-awaited = Ligaen ventet ikke lenger på dette partiet, så det ligger under Mine partier.
arena-back-to-pairings = Tilbake til Runder
arena-my-games = Mine partier
arena-goes-on-soon = Partiet fortsetter straks
arena-stopped-in-window = Partiet har stoppet i dette vinduet.
arena-continue-here = Fortsett her
arena-left-game-kept = Partiet du forlot, ligger under Mine partier.
arena-game-stopped = Partiet har stoppet: { $why }
arena-game-not-begun = partiet kunne ikke begynne

## Arena: the drawer, with the log and the console

arena-drawer-console = Konsoll
arena-drawer-console-hint = Linjene til og fra motorene
arena-drawer-numbers = Tall
arena-drawer-numbers-hint = En graf over spillernes @value-linjer
arena-drawer-log = Logg
arena-drawer-log-hint = Det spillerne logget i hele partiet
arena-drawer-not-begun = Partiet har ikke begynt
arena-drawer-thought = : { $player } tenkte { $time }
arena-drawer-logged-lines = { $count ->
        [one] { NUMBER($count) } logglinje
       *[other] { NUMBER($count) } logglinjer
    }
arena-drawer-comments = { $count ->
        [one] { NUMBER($count) } kommentar
       *[other] { NUMBER($count) } kommentarer
    }
arena-both-sides = Begge sider
arena-console-legend = > sendt   < mottatt   ! stderr
arena-console-copy-hint = Kopier linjene som vises
arena-console-side = Linjer fra
arena-console-one-side = Bare { $side }
arena-console-empty = Ingen linjer fram til dette trekket. Bare motorer har konsoll.
arena-log-now = nå
arena-log-more = Mer
arena-log-one-player = Bare { $player }
arena-log-hide-marks = Skjul linjer som begynner med @
arena-log-copy = Kopier viste linjer
arena-log-search = Søk i loggen
arena-log-search-hint = Søk
arena-log-empty = Ingenting er logget. Et skript logger med console.log, og et program til stderr.
arena-log-no-match = Ingen linjer i loggen passer.
arena-log-mark-not-drawn = Ikke tegnet: { $why }

## Arena: the explorer

arena-explorer-empty-title = Ingen partier å utforske
arena-explorer-empty-advice = Importer en partisamling, eller spill en liga. Da viser denne siden trekkene fra partiene.
arena-explorer-import = Importer partier…
arena-explorer-reading = Partiene leses…
arena-explorer-none-filtered = Ingen av partiene som passer til filteret, nådde denne stillingen.
arena-explorer-none = Ingen av disse partiene nådde denne stillingen.
arena-explorer-find-all = Finn alle partier med stillingen
arena-explorer-reached-in = { $count ->
        [one] Nådd i { NUMBER($count) } parti
       *[other] Nådd i { NUMBER($count) } partier
    }
arena-explorer-first-of = { $count ->
        [one] De første { $listed } av { NUMBER($count) } parti
       *[other] De første { $listed } av { NUMBER($count) } partier
    }
arena-explorer-game = Parti { $game }
arena-explorer-players = { $first } mot { $second }
arena-explorer-all-moves = Alle
arena-explorer-move-heading = Trekk
arena-explorer-games-heading = Partier
arena-explorer-sides-heading = { $first } / Remis / { $second }
arena-explorer-results-heading = Resultat
arena-explorer-row = { $label }: { $results }
arena-explorer-results = { $count ->
        [one] { NUMBER($count) } parti. { $first } vant { NUMBER($wins) }, { NUMBER($draws) } remis, { $second } vant { NUMBER($losses) }
       *[other] { NUMBER($count) } partier. { $first } vant { NUMBER($wins) }, { NUMBER($draws) } remis, { $second } vant { NUMBER($losses) }
    }
arena-explorer-results-some-unknown = { $count ->
        [one] { NUMBER($count) } parti. { $first } vant { NUMBER($wins) }, { NUMBER($draws) } remis, { $second } vant { NUMBER($losses) }, { NUMBER($unknown) } uten resultat
       *[other] { NUMBER($count) } partier. { $first } vant { NUMBER($wins) }, { NUMBER($draws) } remis, { $second } vant { NUMBER($losses) }, { NUMBER($unknown) } uten resultat
    }
arena-explorer-source = Partier å utforske
arena-explorer-filter = Filter…
arena-explorer-filter-player = Bare partiene til
arena-explorer-filter-name = Spillerens navn
arena-explorer-filter-name-hint = Et navn, eller en del av det
arena-explorer-filter-either-side = Begge farger
arena-explorer-filter-side = Som { $side }
arena-explorer-filter-date = Spilt i
arena-explorer-filter-years = Årstall
arena-explorer-filter-years-hint = 1997 eller 1990..1999
arena-explorer-filter-clear = Tøm filteret

## Arena: the analysis

arena-judge = Vurderer
arena-thinking = Tenker…
arena-analysis-stopped = Stoppet
arena-analysis-depth = Dybde { $depth }…
arena-analysis-depth-done = Dybde { $depth }, ferdig
arena-analysis-done = Ferdig
arena-analysis-off = Slå på analysen for å se de beste trekkene her og hva som følger. Tasten er L.
arena-analysis-switch = Analyser
arena-analysis-switch-hint = Trykk L for å slå den av eller på
arena-analysis-line-count = { $count ->
        [one] { $count } linje
       *[other] { $count } linjer
    }
arena-analysis-number-of-lines = Antall linjer
arena-analysis-game-over = Partiet er slutt her: { $cause }.
arena-analysis-earlier-lines = Disse linjene begynner i en tidligere stilling. Med piltastene går du gjennom den som er på brettet.
arena-analysis-lines-from-here = Vis linjene herfra
arena-analysis-then = så
arena-analysis-move-of-line = Linje { $line }, trekk { $count }: { $label }
arena-analysis-score-of-line = Linje { $line }: { $score }
arena-analysis-legend-moves = Pluss er bra for { $first }. M3 er gevinst i 3 trekk. Klikk på et trekk for å se det på brettet.
arena-analysis-legend-shots = Vurderingen er hvor mange steiner { $first } leder med etter svaret. Klikk på et skudd for å se det.

## Arena: the review

arena-review-game = Gå gjennom partiet
arena-review-turning-point = Hvor snudde partiet?
arena-review-why-lost = Hvorfor tapte { $player }?
arena-review-advice = Gjennomgangen sammenligner hvert trekk med det beste og viser hva som var bedre.
arena-review-grades = Gjennomgangen graderer hver feil.
arena-review-blunder-meaning = Kan avgjøre partiet
arena-review-mistake-meaning = Koster mye
arena-review-inaccuracy-meaning = Koster litt
arena-review-later = Gjennomgang etterpå
arena-review-later-note = Når partiet er slutt, viser gjennomgangen feilene dine og lar deg prøve igjen.
arena-review-judge-named = Vurderer: { $judge }
arena-review-outdated = Partiet har gått videre siden
arena-review-again = Ny gjennomgang
arena-review-stop = Stopp
arena-review-stop-name = Stopp gjennomgangen
arena-review-progress = Går gjennom… { $percent } %
arena-review-no-turns = Ingen trekk er spilt
arena-review-judged-by = Vurdert av
arena-review-time = Tid per stilling
arena-review-accuracy = presisjon
arena-review-accuracy-hint = 100 % er det beste trekket hver gang
arena-review-inaccuracies = { $count ->
        [one] { $count } unøyaktighet
       *[other] { $count } unøyaktigheter
    }
arena-review-mistakes = { NUMBER($count) } feil
arena-review-blunders = { $count ->
        [one] { NUMBER($count) } tabbe
       *[other] { NUMBER($count) } tabber
    }
arena-review-no-scores = Denne vurdereren gir ingen vurdering og finner derfor ingen feil. Velg en annen nedenfor.
arena-review-no-mistakes = Vurdereren fant ingen feil i dette partiet.
arena-review-worst-move = { $side }: verste trekk
arena-review-next-mistake = Neste feil
arena-review-previous-mistake = Forrige feil
arena-review-played = Spilt
arena-review-play-out-played = Spill av det som ble spilt
arena-review-better = Bedre
arena-review-play-out-better = Spill av det bedre trekket
arena-review-on-branch = som variant
arena-review-back-to-mistake = Tilbake til feilen
arena-review-show-on-board = Vis på brettet
arena-review-try-again = Prøv igjen
arena-review-try-again-hint = Let etter et bedre trekk selv (T)
arena-review-find-better = Finn et bedre trekk, og spill det på brettet.
arena-review-you-tried = Du prøvde { $label }.
arena-review-back-to-position = Tilbake til stillingen
arena-review-judging = Vurdereren tenker…
arena-review-try-another = Prøv et annet
arena-review-show-answer = Vis svaret

## Arena: What if

arena-what-if-question = Hva ville de spilt for { $side }?
arena-what-if-player = Spilleren som spørres
arena-what-if-player-none = Spør en spiller…
arena-what-if-rival = Spilleren det sammenlignes med
arena-what-if-rival-none = Sammenlign med…
arena-what-if-time = Tid per trekk
arena-what-if-copy-input = Kopier inndata
arena-what-if-copy-input-hint = JSON-dataene et skript får i denne stillingen
arena-what-if-seat = Spiller videre for { $side }
arena-what-if-person = En person
arena-what-if-play-on = Spill videre herfra
arena-what-if-save-to-ask = Lagre { $file } for å spørre igjen
arena-what-if-no-sliders = Ingen glidebrytere. { $trouble }
arena-what-if-options = Innstillinger
arena-what-if-parameters = Parametere
arena-what-if-game-over = Partiet er slutt her.
arena-what-if-pause-to-ask = Sett reprisen på pause for å spørre.
arena-what-if-no-answer = Det kom ikke noe svar.
arena-what-if-try = Prøv
arena-what-if-try-name = Prøv trekket til { $player }
arena-what-if-plays = Spiller { $label }
arena-what-if-thinking-again = Tenker på nytt…
arena-what-if-version = Versjon { $version }
arena-what-if-version-changed = Versjon { $version }, endret

## Arena: the list of moves

arena-opening-start = Utgangsstillingen
arena-opening-unnamed = Åpning uten navn
arena-moves-none = Ingen trekk er spilt.
arena-moves-book = bok
arena-moves-takes-pieces = { $count ->
        [one] slår { NUMBER($count) } brikke
       *[other] slår { NUMBER($count) } brikker
    }
arena-moves-wins-stones = { $count ->
        [one] vinner { NUMBER($count) } stein
       *[other] vinner { NUMBER($count) } steiner
    }
arena-moves-loses-stones = { $count ->
        [one] mister { NUMBER($count) } stein
       *[other] mister { NUMBER($count) } steiner
    }
arena-moves-is-inaccuracy = unøyaktighet
arena-moves-is-mistake = feil
arena-moves-is-blunder = tabbe
arena-moves-offers-draw = tilbyr remis
arena-moves-played-in-opening = Spilt som del av åpningen
arena-moves-played-after = Spilt etter { $time }
arena-moves-not-kept = { $label }, ikke beholdt
arena-moves-in-variation = { $label }, i en variant
arena-notation-squares = Felt (ICCS)
arena-notation-letters = Bokstaver (WXF)
arena-notation-chinese = Kinesisk
arena-notation-hint = Hvordan trekk skrives, i alle visninger

## Arena: variations and comments

arena-study-keep-line = Behold linjen
arena-study-introduction-hint = Skriv det som står før dette trekket
arena-study-game-comment-hint = Skriv en kommentar til partiet
arena-study-move-comment-hint = Skriv en kommentar til trekket
arena-study-comment = Kommentaren din
arena-study-move-menu = Trekket…
arena-study-keep-up-to-here = Behold linjen hit
arena-study-promote = Flytt varianten opp
arena-study-delete-from-here = Slett herfra
arena-study-comment-before = Kommenter før trekket
arena-study-copy-moves = Kopier trekkene hit
arena-study-delete-move = Vil du slette { $name } fra variantene?
arena-study-delete-moves = Vil du slette { $name } og { NUMBER($later) } trekk etter det, med kommentarene?
arena-study-mark-good = Godt trekk
arena-study-mark-brilliant = Strålende trekk
arena-study-mark-interesting = Interessant trekk
arena-study-mark-doubtful = Tvilsomt trekk
arena-study-mark-bad = Dårlig trekk
arena-study-mark-very-bad = Svært dårlig trekk
arena-study-position-menu = Hvem står best
arena-study-mark-level = Stillingen er jevn
arena-study-mark-unclear = Stillingen er uklar
arena-study-mark-slightly-better = { $name } står litt bedre
arena-study-mark-better = { $name } står bedre
arena-study-mark-winning = { $name } står til vinst
arena-study-copy-menu = Kopier…
arena-study-copy-position = Stillingen som tekst
arena-study-copy-game = Partiet med varianter
arena-study-paste = Lim inn
arena-study-paste-hint = En stilling eller et parti fra utklippstavlen (Ctrl+V)
arena-study-pasted = Limt inn: { $imported }.
arena-study-paste-fault = Linje { $line }: { $why }
arena-study-keep = Behold
arena-study-keep-name = Behold denne analysen
arena-study-keep-hint = Dette er ikke lagret. Behold det med varianter i samlingen «My analysis»
arena-study-kept = Lagret som parti { $game } i «{ $league }».
arena-study-save-as = Partiet som { $format }
arena-study-save-as-hint = Med varianter og kommentarer, der formatet har dem
arena-study-no-game = brettet er tomt
arena-study-finish-league-game = spill ligapartiet ferdig først
arena-study-position-of-other-game = dette er en stilling i { $title }; spill partiet ditt ferdig først

## Boards: what every game's view has

view-show-menu = Vis…
view-played = Spilt
view-better = Bedre
view-best = Best
view-named-move = { $name }: { $label }
view-fact-mark = {". "}
view-stones = { $count ->
        [one] { NUMBER($count) } stein
       *[other] { NUMBER($count) } steiner
    }
view-pieces = { $count ->
        [one] { NUMBER($count) } brikke
       *[other] { NUMBER($count) } brikker
    }
view-side-to-move = { $side } i trekket
view-use-position = Bruk stillingen
view-marks = Merker: { $side }
view-marks-hint = Det denne spilleren tegnet med @point, @line, @circle og @text
view-marks-drawn = Tegnet av { $side } i trekk { $turn }: { $marks }
view-numbers-empty = Ingen tall i dette partiet. Logg en slik linje i hvert trekk, så tegnes tallet her:
view-numbers-too-many = Bare de første { $most } navnene til hver spiller tegnes.
view-numbers-switch-hint = Vis eller skjul denne linjen
view-numbers-plot = Tall gjennom partiet

## Boards with squares

view-board = Brett: { $position }
view-move-numbers = Trekknumre
view-move-numbers-hint = Rekkefølgen steinene ble lagt i
view-flip = Snu
view-flip-hint = Se brettet fra den andre siden
view-coordinates = Koordinater
view-coordinates-hint = Navnene på feltene
view-expected-move = Ventet trekk
view-expected-move-hint = Neste trekk i motorens linje
view-type-move = Skriv et trekk
view-place-stone-or = Legg en stein, eller:
view-edit-position = Rediger stilling
view-editor-advice = Velg en brikke, og klikk på brettet.
view-editor-place = Plasser { $side } { $piece }
view-editor-clear = Tøm brettet
view-editor-side = I trekket
view-graphs-legend = Slik spillerne så det:
view-graph-score = Vurdering for { $side }
view-graph-won = vunnet
view-graph-lost = tapt
view-graph-depth = Søkedybde
view-graph-seconds = Sekunder per trekk
view-graph-milliseconds = Millisekunder per trekk

## Alkkagi's table

view-alkkagi-board = Brett: A har { $first }, B har { $second }
view-stone-out = { $stone } ute
view-shot-map = Skuddkart
view-shot-map-hint = Hva hvert skudd ville vunnet eller tapt for siden i trekket
view-shot-map-legend = Vunne steiner
view-shot-map-loss = tap
view-danger = Fare
view-danger-hint = Hva motstanderen kunne vunnet om det var motstanderens tur
view-danger-none = Ingen stein er i reell fare
view-danger-threat = { $stone } truer { $victims }
view-danger-threats = Fare: { $threats }
view-aim = Sikte
view-aim-hint = Skuddets vinkel og kraft
view-trails = Spor
view-trails-hint = Banen til hver stein
view-velocities = Fart
view-velocities-hint = Retning og fart for hver stein, i enheter per steg
view-contacts = Støt
view-contacts-hint = Hvor steiner møttes, langs hvilken linje, og farten som ble overført
view-outs = Ute
view-outs-hint = Hvor steiner gikk over kanten
view-whole-board = Hele brettet

## Alkkagi's tools

view-page-shots = Skudd
view-page-edit = Endre
view-page-physics = Fysikk
view-needs-rest = Dette virker når steinene ligger i ro.
view-stop-before-shot = Stopp før skuddet
view-shots-game-over = Partiet er slutt her. Gå tilbake for å prøve et annet skudd.
view-shots-hidden-in-league = De beste skuddene er skjult i ligapartier.
view-shots-hidden-while-trying = De beste skuddene er skjult mens du leter selv.
view-shots-advice = Kartet prøver hver vinkel og kraft for hver stein.
view-shots-find = Finn beste skudd
view-shots-failed = Kartet kunne ikke lages.
view-shots-trying = Prøver { NUMBER($shots) } skudd…
view-shots-best-of = De beste av { NUMBER($shots) } skudd
view-shots-legend = Hvert skudd vises med gevinst i steiner, og hvor ofte det går like godt med litt skjevt sikte.
view-shots-legend-played = P ble spilt.
view-sling-advice = Dra en stein bakover, eller still inn et skudd:
view-sling-stone = Stein som skal skytes
view-sling-angle = Vinkel
view-sling-power = Kraft
view-sling-shoot = Skyt
view-draft-notice = Redigerer stillingen
view-draft-advice = Dra steinene. Høyreklikk for å fjerne en.
view-draft-stone = Stein som skal endres
view-draft-coordinate = Steinens { $axis }
view-draft-add = Ny { $side }
view-draft-last-stone = Hver side trenger en stein
view-draft-undo = Angre endringene
view-zoom = Zoom
view-zoom-out = Zoom ut
view-zoom-in = Zoom inn
view-follow = Følg
view-follow-hint = Hold steinen som ble skutt, i midten
view-physics-no-shot = Ingen skudd er spilt ennå.
view-physics-sub-step = Trekk { $turn }, delsteg { $frame } av { $last }
view-physics-before-flick = Trekk { $turn }, før knipset
view-physics-previous = Forrige delsteg
view-physics-next = Neste delsteg
view-key-comma = komma
view-key-full-stop = punktum
view-physics-next-contact = Neste støt
view-physics-now = Nå
view-physics-speed-plot = Fart, i enheter per steg
view-physics-energy-plot = Energi, i % av startenergien
view-physics-energy = Energi

## An Alkkagi player's profile

view-portrait-shots = Skuddene
view-portrait-falls = { $count ->
        [one] Her falt { NUMBER($count) } stein
       *[other] Her falt { NUMBER($count) } steiner
    }
view-portrait-hits = { NUMBER($hits) } av { NUMBER($shots) } skudd tok en stein ({ $percent } %)
view-portrait-own-stones = Egne steiner skutt ut: { NUMBER($lost) }, eller { NUMBER($rate) } per parti

## Widgets of many screens

widget-game = Spill
widget-progress = { $done } av { $total }
widget-with-key = { $label } ({ $key })
widget-milliseconds = {" "}ms

## A league's state and its buttons

widget-league-played = { $planned ->
        [one] { NUMBER($played) } av { NUMBER($planned) } parti
       *[other] { NUMBER($played) } av { NUMBER($planned) } partier
    }
widget-league-running = { $planned ->
        [one] { NUMBER($played) } av { NUMBER($planned) } parti, { $time_left }
       *[other] { NUMBER($played) } av { NUMBER($planned) } partier, { $time_left }
    }
widget-league-stopped-at = { $planned ->
        [one] Stoppet ved { NUMBER($played) } av { NUMBER($planned) } parti
       *[other] Stoppet ved { NUMBER($played) } av { NUMBER($planned) } partier
    }
widget-league-paused-at = { $planned ->
        [one] Pause ved { NUMBER($played) } av { NUMBER($planned) } parti
       *[other] Pause ved { NUMBER($played) } av { NUMBER($planned) } partier
    }
widget-league-stopped-after = { $played ->
        [one] Stoppet etter { NUMBER($played) } parti
       *[other] Stoppet etter { NUMBER($played) } partier
    }
widget-league-up-to-date = { $played ->
        [one] À jour, { NUMBER($played) } parti
       *[other] À jour, { NUMBER($played) } partier
    }
widget-league-finished = { $played ->
        [one] Ferdig, { NUMBER($played) } parti
       *[other] Ferdig, { NUMBER($played) } partier
    }
widget-league-until-clear = { $played ->
        [one] { NUMBER($played) } parti, til det er avgjort
       *[other] { NUMBER($played) } partier, til det er avgjort
    }
widget-league-stopping = Stopper etter partiene som pågår
widget-league-projector = Projektor
widget-league-projector-hint = Vis ligaen for rommet, fra der visningen stoppet
widget-league-room = Åpne for rommet
widget-league-room-hint = La telefoner og PC-er på dette nettverket følge ligaen
widget-league-resume = Fortsett
widget-league-resume-missing-hint = Spill partiene som mangler
widget-league-resume-held-hint = Fortsett partiene som står på vent
widget-league-pause = Pause
widget-league-pause-hint = Sett hvert parti på vent før neste trekk
widget-league-stop = Stopp
widget-league-stop-hint = La partiene som pågår, bli ferdige, og ikke start flere
widget-league-enter-results = Før inn resultat
widget-league-enter-results-hint = Åpne Runder

## Rankings: the pages and the heading

rankings-page-table = Tabell
rankings-page-pairings = Runder
rankings-page-bracket = Cuptre
rankings-page-crosstable = Krysstabell
rankings-page-ratings = Rating
rankings-page-progress = Forløp
rankings-page-openings = Åpninger
rankings-page-profile = Hvorfor taper jeg?
rankings-page-players = Spillere
rankings-none-yet = Ingen resultater ennå
rankings-none-yet-advice = Tabellene kommer her så snart en liga har sitt første resultat.
rankings-play-demo = Spill en demoliga
rankings-width-of-games = Bredden på partilisten
rankings-watch = Se på
rankings-delete = Slett…
rankings-delete-question = { $count ->
        [one] Vil du slette { $name } med { NUMBER($count) } parti? Det kan ikke angres.
       *[other] Vil du slette { $name } med { NUMBER($count) } partier? Det kan ikke angres.
    }
rankings-search = Søk…
rankings-group-practice = Trening
rankings-group-collections = Samlinger
rankings-league = Liga
rankings-ladder-order = Nyeste versjoner, ordnet etter rating
rankings-annulled-games = { $count ->
        [one] { NUMBER($count) } parti er utelatt fordi en spiller trakk seg
       *[other] { NUMBER($count) } partier er utelatt fordi spillere trakk seg
    }
rankings-export = Eksporter…
rankings-export-games-as = Partier som { $format }
rankings-export-collection = Hele samlingen, til en annen Ringside
rankings-export-league = Hele ligaen, til en annen Ringside
rankings-export-web-page = En nettside med repriser
rankings-export-table = Tabellen som CSV

## Rankings: the table, the crosstable and the bracket

rankings-player = Spiller
rankings-points = Poeng
rankings-column-played = Spilt
rankings-column-won = Seier
rankings-column-drawn = Remis
rankings-column-lost = Tap
rankings-column-forfeits = Brudd
rankings-forfeits-hint = Partier tapt ved regelbrudd, som krasj, ulovlig trekk eller tidsoverskridelse
rankings-games-of = Partiene til { $name }
rankings-wins-of = Seirene til { $name }
rankings-draws-of = Remisene til { $name }
rankings-losses-of = Tapene til { $name }
rankings-forfeits-of = Regelbruddene til { $name }: { $count }
rankings-first-columns = Kolonnene er de { $count } første spillerne.
rankings-meeting = { $name } mot { $other }: { $wins } vunnet, { $draws } remis, { $losses } tapt
rankings-bye = walkover

## Rankings: ratings and progress

rankings-games-played = Spilte partier
rankings-progress-plot = Poeng gjennom ligaen
rankings-sprt-plot = Log-rimelighetsforholdet
rankings-sprt-stronger = Sterkere
rankings-sprt-no-gain = Ingen klar bedring
rankings-sprt-ratio = Forhold
rankings-no-ratings = Ingen rating ennå
rankings-no-ratings-advice = Den kommer med det første resultatet.
rankings-column-elo = Elo-rating
rankings-column-range = Trolig spenn
rankings-column-above-next = Over neste
rankings-likely = { $percent } % sjanse

## Rankings: the list of games

rankings-browse = Bla…
rankings-browse-hint = Filtrer på spiller, resultat, årsak og liga
rankings-show-all = Vis alle
rankings-no-games = Ingen partier her
rankings-no-games-advice = Klikk på et navn eller et tall for å se andre partier.
rankings-no-result = Uten resultat
rankings-not-finished = Ikke ferdig
rankings-all-games = Alle partier
rankings-against = { $name } mot { $opponent }
rankings-list-wins = { $who }: seire
rankings-list-draws = { $who }: remiser
rankings-list-losses = { $who }: tap
rankings-entered-by-hand = ført inn for hånd
rankings-ending = { $reason }, { NUMBER($count) } trekk

## Rankings: the games of all leagues

rankings-back-to-table = Til tabellen
rankings-no-game-fits = Ingen partier passer
rankings-no-game-fits-advice = Fjern et filter, eller slipp en partifil i dette vinduet.
rankings-older = Eldre
rankings-newer = Nyere
rankings-games-from-to = Parti { $first } til { $last }, de nyeste først
rankings-any-player = Alle spillere
rankings-result = Resultat
rankings-any-result = Alle resultater
rankings-outcome-won = Seier
rankings-outcome-lost = Tap
rankings-outcome-draw = Remis
rankings-outcome-first = Første side vant
rankings-outcome-second = Andre side vant
rankings-reason = Årsak
rankings-any-reason = Alle årsaker
rankings-any-league = Alle ligaer

## Rankings: a league's players

roster-rules-swiss = En etteranmeldt blir med fra neste runde. Resultatene til en som trekker seg, blir stående, og en rettet versjon beholder poengene.
roster-rules-knockout = Motstanderen til en som trekker seg, får walkover, og en rettet versjon beholder plassen.
roster-rules-other = En etteranmeldt får alle partiene sine. Resultatene til en som trekker seg, strykes, og en rettet versjon spiller partiene på nytt.
roster-late-entry = Etteranmeld
roster-from-file = Fra en fil…
roster-enter-file-hint = Meld på et program, og legg det i biblioteket
roster-withdraw = Trekk ut…
roster-withdraw-player = Trekk ut { $name }
roster-withdraw-question = Vil du trekke { $name } fra denne ligaen? Spilleren kan ikke komme tilbake.
roster-withdraw-verb = Trekk ut
roster-person = en person
roster-mend-from-file = Rett { $name } fra en fil
roster-mend-file-hint = La en rettet versjon spille, og legg den i biblioteket
roster-mended-version = Rettet versjon
roster-mend-question = Skal denne versjonen spille som { $name } fra nå av?
roster-mend-verb = Bytt ut

## Rankings: a club's divisions

divisions-all-leagues = Alle ligaer
divisions-enter-player = Meld på spiller
divisions-next-season = Start neste sesong
divisions-stop = Stopp
divisions-play-season = Spill sesongen
divisions-season = Sesong
divisions-season-number = Sesong { $number }
divisions-rating = Rating
divisions-try-higher = Prøv en høyere divisjon
divisions-leave = Forlat klubben
divisions-goes-up = { $name } rykker opp.
divisions-goes-down = { $name } rykker ned.
divisions-came-up = { $name } rykket opp.
divisions-came-down = { $name } rykket ned.
divisions-stays = { $name } blir værende.
divisions-events = Turneringer
divisions-event-progress = { $played } av { $planned }
divisions-event-finished = ferdig
divisions-event-to-play = gjenstår
divisions-waits = { $name } venter på neste sesong.

## Rankings: Why do I lose?

profile-judge = Vurderer
profile-reading = Leser partiene…
profile-no-games = Spilleren har ikke fullført noe parti ennå.
profile-reviewing = Går gjennom parti { $number } av { $batch }, tapene først
profile-stop-reviewing = Stopp
profile-all-reviewed = Alle partier er gjennomgått
profile-some-reviewed = { $count ->
        [one] { NUMBER($reviewed) } av { NUMBER($count) } parti gjennomgått, tapene først
       *[other] { NUMBER($reviewed) } av { NUMBER($count) } partier gjennomgått, tapene først
    }
profile-review = Gå gjennom partier
profile-review-more = Ta { $count } til
profile-worst-turns = Verste trekk
profile-worst-turns-of = De verste trekkene til { $name }
profile-game-against = Parti { $number } mot { $opponent }
profile-on-board = På brettet i parti { $number }
profile-no-turns = ingen trekk
profile-mistakes = Feil, de dyreste først
profile-times = { $count ->
        [one] { NUMBER($count) } gang
       *[other] { NUMBER($count) } ganger
    }
profile-mistakes-hint = Gå gjennom dem på brettet
profile-mistakes-of-kind = { $name }: { $kind }
profile-how-it-lost = Tapsårsaker
profile-no-losses = Spilleren har ingen tap.
profile-forfeit = Regelbrudd: { $reason }
profile-losses-hint = Gå gjennom disse partiene
profile-column-score = Score
profile-worst-openings = Verste åpninger
profile-by-opening = Etter åpning
profile-show-game = Vis et parti: { $title }
profile-first-games = Åpninger og tider er fra de { $count } første partiene.
profile-results = Resultater
profile-as-side = Som { $side }
profile-versus = mot { $name }
profile-games-against = Partier mot { $name }
profile-best-opponents = Dette er de { $count } best plasserte motstanderne.
profile-time = Tid
profile-thinks = Tenker { $mean } per trekk, og høyst { $longest }

## Workbench: the code

workbench-width-of-code = Bredden på koden
workbench-height-of-results = Høyden på resultatene
workbench-key-play = Lagre, og spill partiet
workbench-key-ask = Lagre, og spør i denne stillingen
workbench-key-save = Lagre, og gjenta det du gjorde sist
workbench-hint-with-key = { $what } ({ $key })
workbench-no-code = Koden er ikke her
workbench-no-code-advice = Bygg den på nytt eller endre innstillingene, og trykk F5.
workbench-show-settings = Vis innstillingene
workbench-play = Spill parti
workbench-ask = Spør her
workbench-revert = Angre
workbench-revert-hint = Ctrl+Z henter endringene tilbake
workbench-saved-as = Lagret som v{ $version }
workbench-bot-of-game = { $name } ({ $game })
workbench-bot = Bot å jobbe med
workbench-cannot-show = Partiet kan ikke vises: { $error }

## Workbench: the pages under the board

workbench-page-log = Logg
workbench-page-console = Konsoll
workbench-page-numbers = Tall
workbench-page-positions = Stillinger
workbench-page-versions = Versjoner
workbench-page-tune = Juster
workbench-page-games = Partier
workbench-page-check = Kontroll
workbench-page-check-fault = Kontroll: feil
workbench-no-games = Hvert parti du spiller her, blir liggende i denne listen.
workbench-game-note = frø { $seed }, { NUMBER($count) } trekk
workbench-checking = Spiller prøvepartier…
workbench-not-checked = Denne versjonen er ikke kontrollert.
workbench-check-now = Kontroller
workbench-fault = Feil
workbench-warning = Advarsel
workbench-passed = Bestått
workbench-watch-game = Se dette partiet

## Workbench: asking the bot for a move

workbench-game-over = Partiet er slutt i denne stillingen.
workbench-label-before = før
workbench-no-move = v{ $version } gir ikke noe trekk i denne stillingen.
workbench-thinking = v{ $version } tenker…
workbench-no-answer = Det kom ikke noe svar.
workbench-plays = v{ $version } spiller { $action }
workbench-same-move = Det samme som før.
workbench-move-before = Før: { $action }.
workbench-took = Det tok { $time }.
workbench-try-move = Prøv dette trekket

## Workbench: the trial game

workbench-won = { $name } vant på { NUMBER($count) } trekk.
workbench-lost = { $name } tapte på { NUMBER($count) } trekk.
workbench-drew = { $name } spilte remis på { NUMBER($count) } trekk.
workbench-won-before = Sist vant { $name } på { NUMBER($count) } trekk.
workbench-lost-before = Sist tapte { $name } på { NUMBER($count) } trekk.
workbench-drew-before = Sist spilte { $name } remis på { NUMBER($count) } trekk.
workbench-playing = Spiller { $turn }…
workbench-games-part = Partiene skiller lag ved { $turn }
workbench-stop = Stopp
workbench-advice = F5 spiller et parti. Ctrl+Enter spør boten i stillingen på brettet.
workbench-same-game = Alle trekk er de samme som før.
workbench-side = Botens farge
workbench-as-side = { $side }
workbench-opponent = Motstander
workbench-removed-bot = en fjernet bot
workbench-versus = mot { $name }
workbench-versus-version = mot { $name } v{ $number }
workbench-seed = Frø
workbench-new = Nytt
workbench-new-seed = Nytt frø
workbench-more = Mer
workbench-start-and-time = Start og tid
workbench-start-usual = Vanlig start
workbench-start-opening = En åpning som frøet velger
workbench-start-given = Starten på partiet på brettet
workbench-move-time = Tid per trekk
workbench-change-clock = Bytt { $clock } til tid per trekk

## The code editor

editor-source = Kildekode
editor-key-indent = Rykk inn, rykk ut
editor-key-comment = Kommenter ut eller inn
editor-key-find = Finn, erstatt
editor-key-matches = Neste treff, forrige treff
editor-key-go-to = Gå til en linje
editor-key-undo = Angre, gjør om
editor-key-leave = Forlat kodefeltet
editor-place = Linje { $line }, kolonne { $column }
editor-go-to-hint = Gå til en linje (Ctrl+G)
editor-find-and-replace = Finn og erstatt
editor-find-and-replace-hint = Ctrl+F eller Ctrl+H
editor-find = Finn
editor-read-only = Skrivevernet
editor-go-to-line = Gå til linje
editor-line-range = Linje, fra 1 til { $last }
editor-find-in-code = Finn i koden
editor-previous = Forrige
editor-previous-match = Forrige treff
editor-next = Neste
editor-next-match = Neste treff
editor-not-found = Ingen treff
editor-match-of = { $number } av { $count }
editor-found = { $count } treff
editor-replace-with = Erstatt med
editor-replace = Erstatt
editor-replace-all = Erstatt alle

## Workbench: Tune

tune-page-saved = Lagret { $name } v{ $version }.
tune-page-news = { $name }: { $verdict }
tune-page-reading = Leser parameterne…
tune-page-unreadable = parameterne kunne ikke leses
tune-page-nothing = { $name } har ingenting å justere ennå
tune-page-play-first = Spill et parti for å prøve glidebryterne.
tune-page-go-back = Gå ett trekk tilbake for å prøve glidebryterne.
tune-page-pause = Sett på pause for å prøve glidebryterne.
tune-page-thinking = Tenker…
tune-page-would-play = Ville spilt { $action }
tune-page-axis-min = min
tune-page-axis-max = maks
tune-page-paths = Forløpet til hver parameter
tune-page-began-at = Den begynte på { $value }.
tune-page-reset = Nullstill
tune-page-reset-hint = Tilbake til botens egne verdier
tune-page-save = Lagre som ny versjon
tune-page-tick-hint = Om justeringen skal endre den
tune-page-tick = Juster { $name }
tune-page-slider-hint = Boten har { $value }. Den tar et tall { $range }.
tune-page-slider = Glidebryter for { $name }
tune-page-value = Verdien av { $name }
tune-page-go-on = Fortsett
tune-page-go-on-hint = Fra siste steg
tune-page-start-anew = Start på nytt
tune-page-start = Start justering
tune-page-tick-first = Kryss først av for parameterne som skal justeres
tune-page-steps-suffix = {" "}steg
tune-page-time-suffix = {" "}ms per trekk
tune-page-steps = Steg i justeringen
tune-page-move-time = Tid per trekk i justeringen
tune-page-advice = En justering starter fra glidebryterne og lar boten spille mot seg selv for å finne bedre verdier for de avkryssede parameterne. En versjon lagres bare hvis den vinner en test.
tune-page-unfinished = Ikke ferdig. { $state }
tune-page-state-and-time = { $state }, { $time_left }
tune-page-move-sliders = Bruk disse verdiene
tune-page-testing = { $count ->
        [one] Tester mot v{ $version }: { NUMBER($count) } parti
       *[other] Tester mot v{ $version }: { NUMBER($count) } partier
    }
tune-page-step = Steg { $number } av { $steps }
tune-page-stop = Stopp justering
tune-page-stop-hint = Stegene tas vare på, og den kan fortsette senere
tune-page-starting = Starter…

## Workbench: Versions

versions-page-files-changed = Versjonene som mangler partier, kan ikke spille lenger, for filene deres er endret.
versions-page-changes = Endringer
versions-page-from = fra
versions-page-to = til
versions-page-older = Eldre versjon
versions-page-newer = Nyere versjon
versions-page-no-changes = De to versjonene er like.
versions-page-curve-advice = Hver versjon spiller de samme frøene mot { $names }. Så kommer ratingen her.
versions-page-even = Jevnt med feltet
versions-page-rating = Rating
versions-page-interval = 95 %-intervall
versions-page-version = Versjon
versions-page-curve = Ratingkurve. { $ratings }
versions-page-automatic-quick = Automatisk hvis det går fort
versions-page-automatic-always = Alltid automatisk
versions-page-automatic-never = Bare når jeg ber om det
versions-page-remove-opponent = Fjern { $name }
versions-page-field-of = Feltet til { $name }
versions-page-field-advice = Andre motstandere, frø, tider eller regler gir en ny kurve. Endrer du dem tilbake, kommer den gamle igjen.
versions-page-opponents = Motstandere
versions-page-add-opponent = Ny motstander
versions-page-games = Partier
versions-page-games-each = mot hver, halvparten med hver farge
versions-page-time = Tid
versions-page-rules = Regler
versions-page-new-version = En ny versjon
versions-page-no-opponent = legg til en motstander
versions-page-keep-field = Behold feltet
versions-page-games-a-version = { $count ->
        [one] { NUMBER($count) } parti per versjon
       *[other] { NUMBER($count) } partier per versjon
    }
versions-page-playing = v{ $number } spiller mot feltet: { $status }
versions-page-status = v{ $number }: { $status }.
versions-page-waiting = v{ $number } venter på tur
versions-page-faulty = v{ $number } har en feil og spiller derfor ikke mot feltet.
versions-page-play-more = Spill flere partier
versions-page-unplayed = { $count ->
        [one] v{ $number } har ennå ikke spilt sitt { NUMBER($count) } parti.
       *[other] v{ $number } har ennå ikke spilt sine { NUMBER($count) } partier.
    }
versions-page-play-field = Spill mot feltet
versions-page-play-rest = Spill resten
versions-page-needs-older = Forrige versjon må også spille før de kan sammenlignes.
versions-page-first = Kurven begynner med v{ $number }. Senere versjoner blir sammenlignet.
versions-page-field = Felt…
versions-page-field-hint = Motstanderne og frøene som hver versjon spiller
versions-page-play-missing = { $count ->
        [one] Spill det som mangler: { NUMBER($count) } versjon
       *[other] Spill det som mangler: { NUMBER($count) } versjoner
    }
versions-page-go-back = Gå tilbake
versions-page-go-back-hint = Lagrer v{ $old } på nytt, som v{ $new }
versions-page-show-changes = Endringer…
versions-page-shown = Versjonen som vises
versions-page-note = Notat
versions-page-note-hint = Hva endret du?
versions-page-same-as = Lik v{ $number }
versions-page-title-rated = v{ $number }: { $rating }
versions-page-title-faulty = v{ $number }: har en feil
versions-page-version-of = Versjon: { $label }
versions-page-tally = { $wins } vunnet, { $draws } remis, { $losses } tapt
versions-page-score-hint = Scoren mot { $name }. Klikk for å se partiene den tapte.
versions-page-lost-game = Tapte parti { $number } som { $side }: { $reason }, { NUMBER($count) } trekk
versions-page-all-games = Alle partiene

## Workbench: Positions

positions-page-keep = Behold stilling
positions-page-keep-hint = Gjør dette til en teststilling. Hver ny versjon blir da spurt om trekket sitt her.
positions-page-kept = Beholdt «{ $name }». Riktig er { $goal }. Du kan endre det under Stillinger.
positions-page-regression = { $bot } v{ $version } tar feil i «{ $name }», der en tidligere versjon hadde rett.
positions-page-none-yet = Ingen teststillinger ennå
positions-page-none-yet-advice = Stopp et parti der trekket betyr noe, og klikk på «Behold stilling». Hver ny versjon testes der.
positions-page-expected = Ventet
positions-page-no-answer = Ingen versjon har svart ennå.
positions-page-play-answer = Spill trekk fra v{ $version }
positions-page-play-expected = Spill ventet trekk
positions-page-right-is = Riktig er
positions-page-goal-near-best = Nær det beste
positions-page-goal-move = Dette trekket
positions-page-goal-any-move = Alle lovlige
positions-page-goal = Hva som er riktig
positions-page-move-first = Gjør først det riktige trekket på brettet, fra denne stillingen.
positions-page-margin-in-stones = Største avvik i steiner
positions-page-margin = Største avvik
positions-page-judged-by = Vurdert av
positions-page-right-move = Det riktige trekket
positions-page-use-board = Bruk brettets trekk
positions-page-use-board-hint = Gjør et trekk på brettet fra denne stillingen
positions-page-remove = Fjern…
positions-page-remove-for-good = Fjern den og svarene
positions-page-name = Navnet på stillingen
positions-page-scoring = Tester…
positions-page-heading = v{ $version }: { $right } av { $count } riktige
positions-page-heading-worse = v{ $version }: { $right } av { $count } riktige, { $worse } verre
positions-page-total = { $right } av { $count } riktige
positions-page-score-again = Test på nytt
positions-page-score-again-hint = Spør de nyeste versjonene på nytt
positions-page-cell = v{ $version }, { $name }: { $word }

## Club night: the first page

night-steps-title = La hele rommet være med
night-step-open = 1. Åpne rommet
night-step-open-note = Denne maskinen viser en side til mobiler og PC-er på samme nett. Den trenger ikke internett.
night-step-hand-in = 2. Alle leverer en bot
night-step-hand-in-note = Folk skanner QR-koden, blir med og ser på sekunder om boten virker.
night-step-play = 3. Spill om premiene
night-step-play-note = En stige rangerer botene etter hvert. Ett klikk starter finalen på projektoren.
night-none-yet = Ingen kvelder ennå
night-none-yet-advice = Start en med skjemaet. Vil du vise rommet en liga du har, velger du «Åpne for rommet» under Hjem.
night-list-title = Dine kvelder
night-manage = Styr
night-manage-hint = Deltakere, stige og premier
night-is-open-now = Åpen nå
night-open-again = Åpne igjen
night-delete = Slett…
night-delete-question = Vil du slette { $name }, med deltakerne og opplastingene deres? Partiene blir liggende under Resultater.

## Club night: the form

night-form-title = En ny kveld
night-default-name = Klubbkveld
night-form-more = Flere valg
night-form-name = Navn
night-form-name-label = Navn på kvelden
night-form-ladder = Spill stige fram til finalen
night-form-final-format = Format for finalen
night-form-league-format = Format for ligaen
night-form-without-ladder = Ligaen begynner med to spillere. Flere blir med hvis formatet tillater det.
night-form-rules = Regler
night-form-games-per-pair = Partier for hvert spillerpar
night-form-house-bots = To husboter er med
night-open-to-room = Åpne for rommet
night-reach-local = Bare denne maskinen
night-reach-network = Alle på dette nettet
night-reach-label = Hvem som kan åpne siden
night-reach-caption = Hvem som kan åpne siden, og på hvilken port
night-port = Port
night-port-hint = Med 0 tar Ringside en ledig port

## Club night: its settings

night-takes-entries = Ta imot bidrag
night-takes-entries-note = Folk kan bli med og levere boter fram til fristen. Ellers kan de bare se på.
night-needs-approval = Jeg godkjenner hver deltaker
night-needs-approval-note = De som blir med fra nå av, spiller først når du har godkjent dem.
night-suspense = Hold på spenningen
night-suspense-note = Mobilene viser et parti i ligaen først når projektoren har vist det.
night-deadline-caption = Påmeldingen stenger
night-deadline-label = Frist
night-deadline-hint = Ingen. Eller 20:30, eller 2027-03-14 20:30
night-welcome-caption = Det første som står på siden
night-welcome-label = Velkomsttekst
night-welcome-hint = Velkommen! Pizzaen kommer kl. 20.
night-prizes-caption = Én premie per linje, fra førsteplass og ned
night-prizes-label = Liste over premier
night-prizes-hint = Pokalen
night-folder-caption = Ta også imot bidrag fra denne mappen
night-folder-label = Overvåket mappe
night-folder-none = Ingen
night-folder-choose = Velg…
night-folder-note = Hver fil, arkivfil eller mappe der er en deltaker. Ringside merker endringer.
night-not-saved = Ikke lagret ennå
night-all-saved = Alt er lagret
night-protection-title = Hva en deltakers bot får gjøre

## Club night: the way into the room

night-plain-http = Siden bruker ukryptert HTTP. Andre på nettet kan lese det som sendes, så bruk et nett du stoler på.
night-hint-same-wifi = Mobilene må være på samme wifi som denne maskinen.
night-hint-firewall = Tillat Ringside på private nettverk hvis brannmuren spør.
night-hint-guest-wifi = Gjestenett holder ofte enhetene atskilt. Del da nett fra én mobil til alle.
night-room-opening = Åpner rommet…
night-room-opening-note = Det tar et øyeblikk.
night-room-closing = Stenger rommet…
night-room-closing-note = Alle bidrag beholdes.
night-room-closed = Rommet er stengt
night-room-closed-note = Ingen når siden. Nye bidrag kontrolleres ikke, og stigen venter. Alt hittil beholdes.
night-room-open = Rommet er åpent
night-visitors = { NUMBER($count) } besøkende
night-code = Kode { $code }
night-only-this-computer = Bare denne maskinen kan åpne siden.
night-address-to-show = Adressen som vises
night-cannot-connect = Hvis mobiler ikke kommer inn
night-copy-link = Kopier lenken
night-close-room = Steng rommet
night-close-room-hint = Bidrag og partier beholdes
night-qr-code = QR-kode for { $link }
night-room-not-opened = Rommet ble ikke åpnet: { $error }
night-another-is-open = En annen kveld er åpen for rommet. Vil du stenge den og åpne denne?
night-open-this-one = Åpne denne

## Club night: its heading and pages

night-page-entrants = Deltakere
night-page-ladder = Stige
night-page-copies = Likhet
night-page-copies-found = Likhet ({ $pairs })
night-page-prizes = Premier
night-page-settings = Valg
night-all-nights = Alle kvelder
night-all-nights-hint = Start en ny kveld, eller gå til en tidligere
night-table = Tabell
night-the-final = Finalen
night-the-league = Ligaen
night-projector = Projektor
night-projector-hint = Vis rommet hvordan man blir med, og senere partiene
night-start-final = Start finalen
night-start-final-question = Vil du starte finalen med alle som er klare? Da stenger påmeldingen, og stigen avsluttes.
night-start-final-one-left-out = Én deltaker er ikke klar og blir ikke med.
night-start-final-several-left-out = { $count } deltakere er ikke klare og blir ikke med.
night-start-final-verb = Start
night-nobody-joined = Ingen er med ennå
night-head-count = { $count ->
        [one] { NUMBER($count) } deltaker
       *[other] { NUMBER($count) } deltakere
    }, { $ready ->
        [one] { $ready } klar
       *[other] { $ready } klare
    }
night-entries-closed = Påmelding stengt
night-entries-open = Påmelding åpen
night-entries-close-soon = Frist om { $clock }
night-entries-close-in-hours = Frist om { $hours } t { $minutes } min
night-entries-close-on = Frist { $date }

## Club night: the entrants

night-state-needs-approval = må godkjennes
night-state-broken = virker ikke
night-state-checking = kontrolleres
night-state-no-bot = ingen bot
night-state-left-out = utelatt
night-state-older-plays = eldre bot spiller
night-state-ready = klar
night-search-label = Søk blant deltakerne
night-search-hint = Søk på navn eller status
night-approve-all = Godkjenn alle { $count }
night-nobody-matches = Ingen treff.
night-waiting-for-entrant = Venter på første deltaker
night-waiting-for-entrant-advice = Vis adressen på projektoren. Alle som blir med, dukker opp her med status for boten sin.
night-show-how-to-join = Vis hvordan man blir med
night-watch-only = Rommet kan bare se på
night-watch-only-advice = Siden viser tabellen og partiene. Den tar ikke imot boter nå.
night-open-entries = Åpne påmelding
night-nothing-handed-in = Ingenting er levert ennå
night-nothing-handed-in-advice = Boten vises her med resultatet av kontrollen.
night-version = Versjon { $version }
night-version-plays = Versjon { $version } (spiller)
night-upload-label = Opplasting
night-remove = Fjern…
night-remove-question = Vil du fjerne { $name } fra denne kvelden? Boten slutter å spille, og lenken slutter å virke.
night-new-link = Ny lenke…
night-new-link-hint = For den som ikke kommer inn igjen
night-open-room-first = Åpne rommet først
night-new-link-question = Vil du lage en ny lenke for { $name }? Den gamle slutter å virke på alle enheter.
night-new-link-verb = Lag ny lenke
night-new-link-title = Den nye lenken for { $name }
night-new-link-warning = Den som åpner den, kan opptre som denne deltakeren, så hold den unna projektoren. Den vises bare denne ene gangen.
night-new-link-done = Ferdig
night-new-link-copy = Kopier ny lenke
night-rename = Nytt navn…
night-rename-title = Gi deltakeren nytt navn
night-rename-label = Nytt navn
night-approve = Godkjenn
night-approve-note = Når du godkjenner deltakeren, kan boten spille.

## Club night: one upload

night-watch-trial = Se prøvepartiet
night-no-trial = denne opplastingen spilte ikke noe prøveparti
night-trial-not-shown = Prøvepartiet kan ikke vises: { $error }
night-no-source = Den har ingen kildekode som kan vises.
night-source = Koden
night-source-file = Fil
night-upload-waits = Den venter på kontroll.
night-approve-upload = Godkjenn opplasting…
night-approve-upload-question = Vil du kjøre versjon { $version } fra { $name } på denne maskinen? Ringside kan ikke isolere den her, så den kan gjøre alt du kan: lese og endre filene dine og bruke nettet. Les kildekoden først. Godkjenningen gjelder bare denne opplastingen.
night-approve-upload-verb = Kjør
night-compiler-said = Kompilatoren sa

## Club night: the ladder

night-ladder-no-rating = uten rating
night-ladder-unreadable = Stigen kan ikke leses
night-ladder-games = Partiene
night-ladder-note = Nye versjoner får partier først. Der to intervaller overlapper, kan rekkefølgen endre seg.
night-ladder-not-begun = Stigen har ikke begynt
night-ladder-not-begun-advice = Den begynner når to boter er klare.
night-ladder-column-rank = Nr.
night-ladder-column-player = Spiller
night-ladder-column-version = Versjon
night-ladder-column-rating = Elo-rating
night-ladder-column-range = Trolig spenn
night-ladder-column-games = Partier
night-ladder-too-few-games = { NUMBER($count) }, for få ennå
night-ladder-elsewhere = kvelden som denne stigen hører til, er ikke på denne maskinen

## Club night: copies

night-copies-comparing = Sammenligner bidragene…
night-copies-none = Ingen bidrag er kopier av andre
night-copies-advice = Ringside sammenligner hver ny opplasting med alle de andre. Startkoden teller ikke.
night-copies-all-files = Alle filer
night-copies-no-difference = Ikke én linje er ulik.
night-copies-legend = Linjer med minus finnes bare hos { $one }, og linjer med pluss bare hos { $other }.
night-copies-same = like
night-copies-share = { $percent }{"\u00A0"}%

## Club night: prizes and the report

night-print-report = Skriv ut rapport
night-print-report-hint = Åpner den i nettleseren, som skriver den ut
night-save-report = Lagre rapport…
night-save-report-hint = Én nettside med alle partiene
night-prize-list = Premielisten
night-winners-later = Vinnerne vises etter siste parti.
night-no-prizes = Ingen premier er satt opp ennå
night-no-prizes-advice = Skriv dem under Valg, én per linje.
night-no-prize-winner = Ingen får premie
night-no-prize-winner-advice = Bare deltakere og personer kan vinne premier.
night-prize-not-decided = Ikke avgjort
night-no-games-yet = denne kvelden har ingen partier ennå
night-wrote-file = Skrev { $path }.
night-report-not-written = { $path } ble ikke skrevet: { $error }
night-report-no-browser = ingen nettleser kunne åpne rapporten. Den ligger i { $path }
night-report-in-browser = Rapporten er åpnet i nettleseren. Skriv den ut derfra.

## People: pairings, and results entered by hand

people-add = Legg til person
people-add-hint = En person spiller på denne maskinen, eller på et ekte brett med resultatet ført inn for hånd
people-name = Personens navn
people-column-board = Bord
people-column-first = { $side } (begynner)
people-column-result = Resultat
people-play-here = Spill her
people-play-here-label = Spill parti { $number } her
people-play-here-hint = Spill det på denne maskinen
people-replay = Reprise
people-replay-label = Reprise av parti { $number }
people-result-draw = Remis
people-result-wins = { $winner } vinner
people-result-label = Parti { $number }: { $outcome }
people-take-back-question = Vil du angre { $outcome }? Partiet venter da på resultat igjen.
people-take-back = Angre
people-correct-question = Vil du rette resultatet fra { $before } til { $outcome }?
people-correct = Rett
people-no-browser = Ingen nettleser kunne åpne siden for utskrift. Den ligger i { $path }
people-save-page = Lagre som side…
people-print = Skriv ut
people-print-hint = Åpne runden i nettleseren, med plass til resultatene
people-go-to-round = Gå til: { $round }
people-go-to-round-hint = Der mangler det resultater
people-previous = Forrige
people-previous-label = Forrige runde
people-next = Neste
people-next-label = Neste runde
people-advice = Klikk på et resultat for å føre det inn. Klikk på et annet for å rette, eller på det samme for å angre.
people-standings = Tabell
people-points = Poeng

## Projector: the small buttons in its corner, which share one row

projector-leave = Lukk
projector-join = Bli med
projector-from-start = Fra starten
projector-podium = Pallen
projector-whole-table = Hele tabellen
projector-games = Partier
projector-pairings = Runder
projector-to-newest = Til nyeste
projector-one-game = Ett parti
projector-wall = Flere
projector-faster = Raskere
projector-slower = Saktere
projector-pause = Pause
projector-play = Spill
projector-next-game = Neste parti
projector-skip = Til resultatet
projector-to-games = Til partiene

## Projector: the lobby

projector-room-not-open = Rommet er ikke åpent
projector-scan = Skann, eller skriv inn adressen
projector-step-open = 1. Åpne siden på mobil eller PC
projector-step-join = 2. Bli med: skriv koden og navnet ditt
projector-step-hand-in = 3. Bruk startkode, eller lever egen bot
projector-step-follow = 2. Følg tabellen mens partiene spilles
projector-step-replay = 3. Spill av et parti, trekk for trekk
projector-ladder = Stigen
projector-ladder-best = Stigen: de { $shown } beste av { $count }
projector-and-more = og { $count } til

## Projector: the games

projector-game-of = Parti { NUMBER($number) } av { NUMBER($total) }
projector-game = Parti { NUMBER($number) }
projector-results-of = Resultater: { NUMBER($count) } av { NUMBER($total) }
projector-results = Resultater: { NUMBER($count) }
projector-paused = { $progress } (pause)
projector-being-played = Partiet spilles…
projector-not-playing = Venter: dette vinduet spiller ikke ligaen
projector-players = { $first } mot { $second }
projector-next = Neste: { $first } mot { $second }
projector-then = Deretter: { $first } mot { $second }
projector-left-out-game = Projektoren hoppet over parti { $number }: { $error }
projector-who-plays-whom = { $league }: hvem møter hvem
projector-bye = { $name } har ikke parti i denne runden
projector-column-board = Bord

## Projector: the table and the podium

projector-table = Tabell
projector-table-part = Tabell: { $shown } av { $count }
projector-column-tally = S–R–T
projector-column-points = Poeng
projector-withdrawn = trukket
projector-table-so-far = { $name }: tabellen så langt
projector-final-table = { $name }: sluttabellen
projector-league-winner = { $winner } vinner ligaen
projector-shared-first = { $count } spillere deler førsteplassen
projector-all-withdrawn = Alle spillerne har trukket seg
projector-points-up-to-one = { $score } poeng
projector-points = { $score } poeng
projector-prizes = Premier

## Live: the wall of games

wall-idle = Ingen partier pågår
wall-idle-advice = Start en liga, så vises alle partiene som pågår, side om side her.
wall-demo = Spill en demoliga
wall-new-league = Ny liga…
wall-latest-results = Siste resultater
wall-played-elsewhere = { $planned ->
        [one] { NUMBER($played) } av { NUMBER($planned) } parti, spilles av en kommando eller et annet vindu
       *[other] { NUMBER($played) } av { NUMBER($planned) } partier, spilles av en kommando eller et annet vindu
    }
wall-waiting = Venter på første parti
wall-waiting-elsewhere = Partier i en liga som spilles et annet sted, vises her når de er ferdige.
wall-waiting-here = Første parti begynner straks.
wall-about-to-begin = Begynner snart
wall-drawn = Remis
wall-wins = { $winner } vinner
wall-drawn-because = Remis: { $reason }
wall-wins-because = { $winner } vinner: { $reason }
wall-league-game = { $league } · parti { $number }
wall-game = Parti { $number }
wall-interrupted = Avbrutt
wall-no-game-yet = Ingen partier er spilt ennå
wall-open-game = Åpne parti { $number } i { $league }: { $first } mot { $second }
wall-game-not-shown = Partiet kan ikke vises: { $error }

## Pictures of a game

picture-copy = Kopier bildet
picture-copy-hint = For å lime det inn i en melding eller et dokument
picture-copied = Bildet ligger på utklippstavlen.
picture-position = Stillingen som PNG
picture-turn = Trekket som GIF
picture-game = Hele partiet som GIF
picture-drawing = Tegner { $file }
picture-saved = Lagret { $path } ({ $size })
picture-not-saved = kan ikke lagre { $path }: { $error }
picture-unknown-switch = dette brettet har ikke { $name }; det har { $names }
picture-no-such-turn = trekk { $turn } finnes ikke: det siste i partiet er { $last }
picture-gif-first-turn = en GIF viser et trekk, og det første er 1
picture-unknown-ending = { $path } må slutte på .png eller .gif
picture-ending = { $cause }.

## Collections: the tab

collections-none = Ingen samlinger ennå
collections-none-advice =
    Dra partifiler, en mappe eller et arkiv til dette vinduet, eller lim inn partier med Ctrl+V.
    Så kan du søke i dem etter spiller, turnering, dato, åpning og stilling.
collections-choose-files = Velg filer…
collections-choose-folder = Velg en mappe…
collections-chooser = Samling
collections-chooser-leagues = Ligaer
collections-new = Ny samling…
collections-add-games = Legg til…
collections-from-files = Fra filer eller arkiver…
collections-from-folder = Fra en mappe…
collections-from-clipboard = Fra utklippstavlen
collections-rename = Nytt navn…
collections-rename-heading = Gi samlingen nytt navn
collections-remove = Fjern…
collections-remove-question =
    Vil du fjerne samlingen { $name } med { $count ->
        [one] { NUMBER($count) } parti
       *[other] { NUMBER($count) } partier
    } og dine kommentarer og varianter? Det kan ikke angres. Filene du importerte, blir liggende.
collections-removing = Fjerner samlingen…
collections-games = Partier
collections-openings = Åpninger
collections-table = Tabell
collections-crosstable = Krysstabell
collections-ratings = Rating og mer…
collections-ratings-hint = Åpner partiene under Resultater, med rating og hvorfor hver spiller taper
collections-adding-up = Summerer resultatene…
collections-indexed-so-far = { $count ->
        [one] { NUMBER($done) } av { NUMBER($count) } parti er søkbart så langt
       *[other] { NUMBER($done) } av { NUMBER($count) } partier er søkbare så langt
    }

## Collections: the search

collections-player = Spiller
collections-opponent = Motstander
collections-anyone = Alle
collections-name-advice = En del av et navn. Et navn i doble anførselstegn ("…") må stemme helt.
collections-playing-as = Spiller som
collections-either-side = Begge farger
collections-event = Turnering
collections-any-event = Alle
collections-event-advice = En del av navnet
collections-date = Dato
collections-date-hint = F.eks. 2006
collections-date-advice = Et år, en måned eller en dag, som 2006 eller 2006-08-03. Skriv 1995..1997 for et tidsrom.
collections-opening = Åpning
collections-opening-hint = Navn eller kode
collections-opening-advice = En del av et navn, en kode som B20 eller et spenn som B20-B99
collections-result = Resultat
collections-any-result = Alle
collections-player-won = Spiller vant
collections-player-lost = Spiller tapte
collections-drawn = Remis
collections-side-won = { $side } vant
collections-clear-search = Tøm søket
collections-your-search = Søket ditt i { $name }
collections-position = Stilling
collections-position-hint = Lim inn stilling, eller skriv trekk
collections-from-arena = Fra Arena
collections-from-arena-hint = Søk etter stillingen på brettet i Arena
collections-take-back = Angre
collections-position-filters = Bare partier som når denne stillingen, vises.
collections-position-advice = Gjør trekk på brettet for å se partiene som når stillingen.
collections-position-unreadable = Stillingen kan ikke leses
collections-arena-empty = Brettet i Arena er tomt. Åpne et parti der først.
collections-arena-no-help = Det partiet hører til en liga, så det gis ingen hjelp.
collections-arena-other-game = Arena viser { $shown }, men disse partiene gjelder { $wanted }.

## Collections: the games

collections-searching = Søker…
collections-no-games = Ingen partier ennå
collections-no-games-advice = Partiene vises her etter hvert som de kommer inn.
collections-no-match = Ingen partier passer
collections-no-match-advice = Prøv en kortere tekst, eller la et felt stå tomt.
collections-search-refused = Søket kan ikke utføres
collections-games-on-page = Parti { NUMBER($from) } til { NUMBER($to) } av { NUMBER($total) }
collections-first = Første
collections-previous = Forrige
collections-next = Neste
collections-last = Siste
collections-first-page = Første side
collections-previous-page = Forrige side
collections-next-page = Neste side
collections-last-page = Siste side
collections-column-number = Nr.
collections-column-result = Res.

## Collections: the openings

collections-counting = Teller…
collections-no-openings = Ingen åpninger
collections-no-openings-advice = Her er det ingen partier å telle.
collections-each-variation = Hver variant
collections-openings-summary = { $openings ->
        [one] { NUMBER($openings) } åpning
       *[other] { NUMBER($openings) } åpninger
    } i { $games ->
        [one] { NUMBER($games) } parti
       *[other] { NUMBER($games) } partier
    }
collections-openings-summary-of-player = { $openings ->
        [one] { NUMBER($openings) } åpning
       *[other] { NUMBER($openings) } åpninger
    } i { $games ->
        [one] { NUMBER($games) } parti
       *[other] { NUMBER($games) } partier
    } spilt av «{ $player }»
collections-column-side-score = Score, { $side }
collections-column-won = Seier
collections-column-lost = Tap
collections-column-score = Score
collections-opening-games = { $count ->
        [one] { $opening }: { NUMBER($count) } parti
       *[other] { $opening }: { NUMBER($count) } partier
    }
collections-opening-tally-of-sides = { $first } vant { $won }, { $drawn } remis, { $second } vant { $lost }
collections-opening-tally-of-player = { $won } vunnet, { $drawn } remis, { $lost } tapt

## Collections: importing

collections-file-kind = Partier og arkiver
collections-import-heading = Importer partier
collections-import = Importer
collections-name = Navn
collections-name-of-pasted = Innlimte partier
collections-offer-text = Partiene i den innlimte teksten legges i én samling.
collections-offer-file = Partiene i { $file } legges i én samling.
collections-offer-files = Partiene i { NUMBER($count) } filer legges i én samling.
collections-importing-text = Importerer den innlimte teksten
collections-importing-file = Importerer { $file }
collections-importing-files = Importerer { NUMBER($count) } filer
collections-read-text = Leste den innlimte teksten: { $imported }.
collections-read-file = Leste { $file }: { $imported }.
collections-read-files = Leste { NUMBER($count) } filer: { $imported }.
collections-put-into = Legg dem i
collections-into-known = { $count ->
        [one] { $name } ({ NUMBER($count) } parti)
       *[other] { $name } ({ NUMBER($count) } partier)
    }
collections-into-new = En ny samling
collections-no-duplicates = Et parti som er der fra før, legges ikke til på nytt.
collections-name-taken = En samling har allerede dette navnet. Partiene legges til i den.
collections-skipped-heading = Ikke alt kom med
collections-skipped = Hoppet over
collections-read-in-part = Delvis lest
collections-skipped-line = Linje { $line }
collections-skipped-file-line = { $file }, linje { $line }
collections-skipped-more = Det er { NUMBER($count) } til. Kopier listen for å lese alle.
collections-copy-list = Kopier listen

## The desk: refusals. Those in lower case are clauses, and get their full stop where they are shown

desk-no-such-player = ingen som heter «{ $name }», spiller her; { $advice }
desk-part-of-season = denne ligaen er del av en sesong; endre klubbens spillere i stedet
desk-part-of-ladder = denne ligaen er stigen i en klubbkveld; endre kveldens deltakere i stedet
desk-bracket-drawn = cupen er trukket og har ikke plass til en etteranmeldt
desk-last-round-drawn = siste runde i denne sveitserturneringen er satt opp
desk-same-version = det er den versjonen av { $name } som allerede spiller
desk-no-older-version = { $name } har ingen slik eldre versjon å spille mot
desk-faulty-version = { $name } v{ $version } har en feil og spiller derfor ikke mot feltet
desk-empty-field = et felt trenger en motstander
desk-field-games = antall partier mot hver motstander i feltet må være et partall fra { $least } til { $most }
desk-part-of-field = denne ligaen måler en versjon mot feltet; endre botens felt i stedet
desk-ruling-without-note = en avgjørelse trenger en begrunnelse på inntil { $longest } tegn
desk-replay-of-import = et importert parti har ingen spillere som kan spille det om igjen
desk-club-exists = det finnes allerede en klubb som heter «{ $name }»; spill videre med `ringside season play`, eller velg et annet navn
desk-season-unfinished = sesong { $number } er ikke ferdig; spill den først
desk-no-such-member = klubben har ingen som heter «{ $name }»; { $advice }
desk-rated-too-low = { $name } har ikke høyere rating enn den første motstanderen i noen av de høyere divisjonene
desk-no-such-game = parti { $game } finnes ikke; `ringside pairings LEAGUE` viser id-en til hvert parti
desk-game-not-drawn = parti { $game } er ikke satt opp; `ringside pairings { $league }` viser id-en til hvert parti
desk-no-person-in-game = ingen person spiller i parti { $game }; bare dommeren kan sette resultatet mellom programmer, med `ringside overrule`
desk-not-awaited = ligaen venter ikke lenger på parti { $game }: det har et resultat, eller oppsettet er endret
desk-round-not-drawn = runde { $round } er ikke satt opp; den siste så langt er runde { $drawn }
desk-other-kind-of-player = en person og et program kan ikke ta hverandres plass, så den nye spilleren trenger et annet navn enn «{ $name }»
desk-no-collection = «{ $name }» ble spilt her, så det er en liga og ikke en samling
desk-name-taken = det finnes allerede en liga eller samling som heter «{ $name }»; velg et annet navn
desk-no-date = «{ $text }» er ikke en dato; skriv for eksempel 1997 eller 1997-11-16, eller en periode som 1995..1997
desk-unreadable-position = stillingen kan ikke leses: { $why }
desk-no-board = { $game } har ingen felt, så partiene kan ikke søkes opp etter stilling
desk-file-departs = ligaen «{ $name }» har allerede { $played } partier, og { $change }
desk-file-player-changed = spilleren «{ $name }» er endret
desk-file-players-changed = spillerlisten er endret
desk-seasons-so-far = { $count ->
        [one] klubben har hatt { $count } sesong
       *[other] klubben har hatt { $count } sesonger
    }
desk-no-league-in-file = det er ingen liga i { $path }
desk-stale-match-file = Matchfilen er ikke oppdatert: { $cause }. Partiene er lagret; `ringside resume { $league }` legger dem til

## The desk: names of what is made for the user

desk-demo-league-name = Demoliga
desk-field-league-name = { $short_name } v{ $version } mot feltet
desk-tuned-player-name = { $name } justert
desk-tuned-league-name = { $name } justert mot v{ $version }
desk-test-position-name = Trekk { $turn }
desk-test-position-name-numbered = Trekk { $turn } ({ $number })

## The desk: bots, their files and their versions

desk-test-position-other-game = { $name } spiller { $own }, og dette er { $other }
desk-test-position-few-turns = partiet har bare { $count } trekk
desk-test-position-unplayable = trekkene i partiet kan ikke spilles om igjen
desk-test-position-game-over = det er ikke noe trekk å teste her, for partiet er slutt: { $cause }
desk-test-position-kept = denne stillingen er allerede lagret som «{ $name }»
desk-test-position-removed = den stillingen er fjernet
desk-test-position-unknown = { $bot } har ingen teststilling som heter «{ $name }»; { $advice }
desk-test-position-name-taken = { $bot } har allerede en teststilling som heter «{ $name }»
desk-test-position-own-judge = { $game } vurderes av Ringsides eget søk
desk-test-position-move-refused = det trekket avvises: { $illegal }
desk-test-position-margin = marginen er { $margin }, men må være 0 eller mer
desk-unreadable-test-position = teststillingen «{ $name }»
desk-version-same-as = Lik v{ $number }
desk-no-entry = { $path } inneholder ingen bidrag
desk-too-many-entries = { $path } inneholder mer enn { $most } bidrag
desk-engine-name-taken = biblioteket har en annen { $name }; legg til denne alene, under et eget navn
desk-engine-plays-no-game = den spiller ingen av spillene i Ringside
desk-other-game-over-protocol = { $name } spiller ikke det spillet over { $protocol }
desk-script-needs-no-protocol = den eksporterer decide, så den er et skript og trenger ingen protokoll
desk-starter-ending = { $path } kan ikke inneholde { $language }; navnet må slutte på .{ $ending }
desk-starter-exists = { $path } finnes allerede og er ikke rørt; velg et annet navn
desk-cannot-write-because = kan ikke skrive { $path }: { $error }
desk-cannot-write = kan ikke skrive { $path }
desk-is-source-file = { $path } er en kildefil for { $name }; velg et annet navn
desk-version-has-no-files = den har ingen filer
desk-file-name-leads-out = et av filnavnene peker ut av mappen
desk-version-does-not-fit = denne versjonen starter fra { $first }, som ikke passer med { $entry }
desk-cannot-follow = { $name } er en husbot eller en motor, og de følger ingen fil
desk-follows-no-file = { $name } følger ingen fil
desk-only-scripts-written = bare et skript kan skrives til filene sine
desk-followed-gone = { $path } er borte. Versjon { $version } spiller.
desk-followed-file-changed = Filen { $file } er endret, så { $name } er nå på versjon { $version }.
desk-followed-folder-changed = Mappen { $file } er endret, så { $name } er nå på versjon { $version }.
desk-followed-file-both-changed = Både filen { $file } og versjon { $version } er endret. Versjonen spiller.
desk-followed-folder-both-changed = Både mappen { $file } og versjon { $version } er endret. Versjonen spiller.
desk-followed-file-older = Versjon { $version } spiller, men er ikke skrevet til filen { $file }.
desk-followed-folder-older = Versjon { $version } spiller, men er ikke skrevet til mappen { $file }.
desk-followed-file-unbuilt = Filen { $file } lar seg ikke bygge, så versjon { $version } spiller.
desk-followed-folder-unbuilt = Mappen { $file } lar seg ikke bygge, så versjon { $version } spiller.
desk-tune-does-not-start = den starter ikke: { $why }
desk-tune-no-first-move = den gjorde ikke noe første trekk, så parameterne er ukjente. { $why }
desk-tune-script-without-parameters = den oppgir ingen parametere. Et skript gjør det slik: { $example }
desk-tune-program-without-parameters = den oppgir ingen parametere. Et program logger én linje for hver i sitt første trekk: @parameter power 1.2 0.5 1.6
desk-tune-engine-without-parameters = den har ingen innstillinger som tar et tall
desk-tune-oneshot = et engangsprogram tar ingen parametere
desk-tune-nothing-chosen = velg hvilke innstillinger som skal justeres: { $options }
desk-tune-chosen-twice = parameteren «{ $name }» er oppgitt to ganger
desk-tune-bad-range = «{ $name }» kan ikke justeres slik: { $why }
desk-tune-beyond-declared = { $name } tar tall { $range }, og justeringen må holde seg til dem
desk-tune-outdated = boten har fått en nyere versjon, så disse verdiene ble ikke lagret

## The desk: games, lines and reviews

desk-casual-same-name = begge spillerne heter «{ $name }»; gi den ene et annet navn
desk-casual-no-such-game = det finnes ikke noe uferdig parti { $game }; det kan være avsluttet eller forkastet
desk-casual-discard-in-league = et ligaparti kan ikke forkastes; spill det ferdig, eller før inn resultatet for hånd
desk-casual-take-back-in-league = ingen trekk kan angres i et ligaparti
desk-casual-taken-elsewhere = et annet vindu eller en annen kommando har overtatt eller forkastet dette partiet
desk-move-refused = trekk { $number } avvises: { $error }
desk-no-named-opening = Åpning uten navn
desk-reading-stopped = lesingen ble stoppet
desk-game-not-reviewed = parti { $game } kunne ikke gjennomgås
desk-no-such-move = trekk { $from } finnes ikke; høyeste nummer er { $highest }
desk-line-after-end = trekk { $number } i linjen kommer etter at partiet er slutt: { $cause }
desk-line-move-refused = trekk { $number } i linjen: { $error }
desk-game-not-stored = partiet ble ikke lagret
desk-no-position-of = dette er ikke en stilling i { $game }: { $error }
desk-no-position = dette er ikke en stilling
desk-nothing-to-paste = det er ingen tekst å lime inn
desk-pasted-game-unreadable = partiet kan ikke leses: { $fault }
desk-neither-position-nor-game = dette er verken en stilling eller et parti

## The desk: a league's table in words

desk-practice-unclear = Det er ennå ikke klart om { $new } er sterkere enn { $old }
desk-sprt-stronger = { $new } er sterkere enn { $old }: forspranget er over { $elo } Elo
desk-sprt-no-gain = { $new } er ingen klar forbedring av { $old }: forspranget er under { $elo } Elo
desk-sprt-ran-out = Partiene tok slutt før det ble klart
desk-sprt-unclear = Det er ennå ikke klart
desk-sprt-figures = { $finding }. Log-rimelighetsforholdet er { NUMBER($ratio) }, og grensene er { NUMBER($lower) } og { NUMBER($upper) }.
desk-tie-to-play = { $first } mot { $second }
desk-report-facts = { $game }, { $format }: { $played } av { $planned } partier

## The desk: imports

desk-import-any-format = noe format som Ringside leser
desk-import-file-without-games = { $path } inneholder ingen partier i { $formats }
desk-import-without-games = den inneholder ingen partier i { $formats }
desk-import-bad-name = samlingen trenger et annet navn: { $why }
desk-import-unreadable = den kan ikke leses: { $error }{ $hint }
desk-import-collection = «{ $name }»
desk-import-added = { $count ->
        [one] { $count } nytt parti
       *[other] { $count } nye partier
    }
desk-import-added-to = { $count ->
        [one] { $count } nytt parti i { $collections }
       *[other] { $count } nye partier i { $collections }
    }
desk-import-updated = { $count } oppdatert
desk-import-known = { $count } fantes fra før
desk-import-skipped = { $count } hoppet over
desk-import-notes = { $count ->
        [one] { $count } merknad
       *[other] { $count } merknader
    }
desk-import-other-files = { $count ->
        [one] { $count } annen fil utelatt
       *[other] { $count } andre filer utelatt
    }
desk-import-stopped = { $facts }, og så ble den stoppet

## The desk: exports

desk-export-in-gbk = { $format } for kinesiske programmer (GBK)
desk-export-league-format = dette formatet er for en hel liga
desk-export-game-failed = parti { $number }: { $error }
desk-export-one-game-a-file = en { $format }-fil rommer ett parti, og her er det { $count }; skriv til en mappe
desk-export-wrote = Skrev { $path }.
desk-export-compromise-in-this-game = I dette partiet: { $what } ({ $example }).
desk-export-compromise-in-game = I parti { $number }: { $what } ({ $example }).
desk-export-compromise-in-games = I parti { $number } og { $more } til: { $what } ({ $example }).

## The desk: a club night and its uploads

desk-night-wrong-code = det er ikke koden for denne kvelden
desk-night-name-taken = navnet «{ $name }» er tatt; velg et annet
desk-night-closed = påmeldingen er stengt
desk-night-full = denne kvelden er full: den har plass til { $most } deltakere
desk-night-too-many-waiting = { $most } opplastinger fra denne deltakeren venter på kontroll; lever igjen når én er ferdig
desk-night-too-many-uploads = en deltaker kan levere høyst { $most } ganger
desk-night-entrant-out-of-room = en deltakers opplastinger kan ta { $megabytes } MB til sammen, og denne ville gått over grensen
desk-night-out-of-room = denne kvelden har ikke plass til flere opplastinger; si fra til arrangøren
desk-night-entrant-removed = den deltakeren er fjernet
desk-night-no-such-entrant = ingen deltaker heter «{ $name }»; { $advice }
desk-night-no-such-night = ingen klubbkveld heter «{ $name }»; { $advice }
desk-night-no-such-upload = { $name } har ikke levert noen slik versjon
desk-night-nothing-to-approve = den opplastingen venter ikke på godkjenning
desk-night-ladder-fixed = kvelden er i gang, så stigen kan ikke lenger slås av eller på
desk-night-settings-changed = kvelden «{ $name }» begynte med andre innstillinger; sett dem tilbake, eller gi filen et annet name = "…" for å begynne en ny kveld
desk-night-hosted-elsewhere = kvelden «{ $name }» kjøres av et annet vindu eller en annen kommando
desk-night-no-randomness = systemet ga ingen tilfeldige tall til en kode eller nøkkel: { $error }
desk-night-no-thread = ingen tråd kunne startes for kvelden: { $error }
desk-night-not-checked = versjon { $version } fra { $name } kunne ikke kontrolleres: { $error }
desk-night-folder-unreadable = den overvåkede mappen kan ikke leses: { $why }
desk-night-file-not-taken = { $file_name } i den overvåkede mappen ble ikke tatt imot: { $why }
desk-night-league-stopped = «{ $name }» har stoppet: { $why }
desk-night-league-needs-consent = «{ $name }» kommer fra et annet sted; fortsett den selv for å se og godta kommandoene
desk-upload-empty = Den er tom.
desk-upload-too-large = Den er større enn grensen på { $megabytes } MB.
desk-upload-bad-archive = Arkivet kan ikke tas imot: { $why }.
desk-upload-no-program = Dette er ikke et program. Lever en kildefil, for eksempel bot.js eller bot.py, eller en .zip med flere.
desk-upload-not-unpacked-because = den kan ikke pakkes ut: { $error }
desk-upload-not-unpacked = en opplasting kan ikke pakkes ut
desk-upload-home-is-readable = datamappen ligger i { $folder }, som alle programmer kan lese; velg en annen med --home

## A league: its names and settings

league-name-empty = et navn kan ikke være tomt
league-name-long = et navn kan ha høyst { $most } tegn
league-name-control = et navn kan ikke inneholde linjeskift eller andre kontrolltegn
league-same-name = to spillere heter «{ $name }»; gi den ene et annet navn
league-wrong-player-count = en liga trenger 2 til { $most } spillere, og denne har { $count }
league-wrong-game-count = en liga har 1 til { $most } partier, og denne ville fått { $count }
league-same-author = { $name } har samme forfatter som { $other }, og denne ligaen tar ett program fra hver
league-sprt-needs-match = en SPRT krever en match mellom to spillere
league-oneshot-cannot-play = { $name } er et engangsprogram, som ikke kan spille { $game }
league-protocol-cannot-play = { $name } snakker { $protocol }, som ikke kan spille { $game }
league-endless-thinking = { $name } ville tenkt i det uendelige: gi den en tid, en dybde eller et antall noder
league-versions-match-name = { $name } v{ $new } mot v{ $old }
league-games-a-pair-changed = den begynte med { $games_per_pair } partier per par, som bare kan økes, og bare med fast oppsett
league-settings-changed = innstillingene er endret

## A league: a busy machine

league-busy-wall-clock = Maskinen er belastet. Disse partiene bruker vanlig klokketid, så en spiller kan tape på tid mens den venter på prosessoren.
league-busy-fair-clock = Maskinen er belastet. Venting på prosessoren regnes ikke som betenkningstid.
league-busy-fewer-games = { $allowed ->
        [one] Maskinen er belastet, så Ringside spiller { $allowed } parti om gangen i stedet for { $wanted }. Venting på prosessoren regnes ikke som betenkningstid.
       *[other] Maskinen er belastet, så Ringside spiller { $allowed } partier om gangen i stedet for { $wanted }. Venting på prosessoren regnes ikke som betenkningstid.
    }
league-busy-note-wall-clock = Maskinen var belastet, og disse partiene brukte vanlig klokketid. Venting på prosessoren ble regnet som betenkningstid, så et tap på tid kan være urettferdig.
league-busy-note-fewer-games = { $allowed ->
        [one] Maskinen var belastet, så en stund spilte Ringside { $allowed } parti om gangen i stedet for { $wanted }.
       *[other] Maskinen var belastet, så en stund spilte Ringside { $allowed } partier om gangen i stedet for { $wanted }.
    }
league-busy-note = Maskinen var belastet.
league-busy-note-fair-clock = Venting på prosessoren ble ikke regnet som betenkningstid.
league-busy-note-replayed = { $count ->
        [one] Ringside spilte { $count } parti om igjen fordi en motor måtte vente.
       *[other] Ringside spilte { $count } partier om igjen fordi en motor måtte vente.
    }
league-busy-note-kept = { $count ->
        [one] I { $count } parti i denne tabellen måtte en motor vente og kan ha spilt dårligere.
       *[other] I { $count } partier i denne tabellen måtte en motor vente og kan ha spilt dårligere.
    }

## A league: while it is played

runner-game-unplayable = parti { $number } kunne ikke spilles, og ingen får skylden: { $why }
runner-no-thread = ingen tråd kunne startes for ligaen: { $error }
runner-rescued = { $error }. Alle partiene er lagret i { $path }; åpne den filen, eller ta den inn med `ringside merge`
runner-replaying = Spiller parti { $number } om igjen: { $why }
runner-waiting-to-store = Venter på å lagre ferdige partier: { $why }
runner-slowed-bot = Advarsel. { $bot } { $advice }
runner-cannot-shard = bare et fast oppsett kan deles opp, ikke sveitser, cup eller SPRT
runner-cancelled = partiet ble avbrutt
runner-starved = { $name } ventet på prosessoren { $percent } % av tiden sin
runner-cannot-start = { $player } kan ikke starte: { $cause }
runner-panic = Ringside har støtt på en intern feil. Ingen lagrede partier er borte. Detaljene står i loggen
runner-panic-with-log = Ringside har støtt på en intern feil. Ingen lagrede partier er borte. Detaljene står i loggen: { $path }

## A league: adding its players

players-unclosed-quote = kommandoen har et anførselstegn som aldri lukkes: { $text }
players-empty-command = kommandoen er tom
players-probe-no-legal-move = den gjorde ingen lovlige trekk i noe spill som Ringside kjenner
players-probe-does-not-start = { $name } starter ikke: { $cause }
players-probe-killed = den ble tvangsavsluttet ({ $status })
players-probe-not-tried = { $name } kunne ikke prøves, uten egen skyld: { $why }. Prøv igjen
players-probe-cancelled = utprøvingen ble avbrutt
players-probe-as-protocol = som { $protocol }: { $cause }
players-probe-no-engine = { $name } virker ikke som motor: { $causes }
players-unreadable-folder = kan ikke lese mappen { $path }: { $error }
players-bad-time-control = «{ $text }» er ikke en tidskontroll; skriv [trekk/]sekunder[+tillegg], for eksempel «10+0.1» eller «40/2:30»
players-time-a-move = { $ms } ms per trekk
players-cannot-read = kan ikke lese { $path }: { $error }
players-program-missing = programmet { $program } mangler: det ligger verken i { $folder } eller i PATH
players-file-missing = det er ingen fil { $word } i { $folder }
players-no-java-class = kommandoen oppgir ingen klasse som Java skal kjøre
players-java-class-missing = det er ingen { $name }.class i { $folder }; kompiler med javac først
players-is-link = { $path } er en lenke; legg selve programmet der
players-too-many-files = det har mer enn { $files } filer eller { $levels } mappenivåer
players-link-leads-out = { $path } er en lenke som fører ut av mappen
players-no-ordinary-file = { $path } er ikke en vanlig fil
players-too-large = det er større enn grensen på { $megabytes } MB
players-unreadable-file = { $path } kan ikke leses: { $error }
players-compiler-not-started = { $compiler } kunne ikke startes: { $error }
players-compiler-out-of-room = { $compiler } stoppet fordi disken er full
players-compiler-interrupted = { $compiler } ble avbrutt
players-copy-not-written = kopien kan ikke skrives til { $path }: { $error }
players-build-not-kept = det kompilerte kan ikke lagres: { $error }
players-command-leads-out = { $file } viser til { $path }, som ligger utenfor bidraget

## The store: opening, reading and repairing it

store-bad-folder = kan ikke bruke datamappen { $path }: { $error }; --home angir en annen
store-vanished = datamappen { $path } er flyttet eller fjernet
store-cannot-open = kan ikke åpne databasen { $path }: { $error }
store-too-new = den har formatversjon { $version }, og denne Ringside leser til og med { $newest }; bruk en nyere Ringside
store-foreign = det er databasen til et annet program
store-unreadable = databasen inneholder noe som ikke kan leses: { $what }; `ringside repair` redder alt som fortsatt kan leses
store-damaged = databasen er skadet ({ $error }); `ringside repair` redder alt som fortsatt kan leses
store-unknown-game = «{ $name }» spiller { $game }, som denne Ringside ikke kjenner; bruk en nyere Ringside
store-needs-consent = ligaen kommer fra et annet sted, og du har ikke godtatt å kjøre kommandoene i den
store-disk-full = disken er full; alle meldte partier er lagret, så frigjør litt plass og fortsett
store-read-only = datamappen er skrivebeskyttet eller utilgjengelig; endre rettighetene, eller angi en annen med --home
store-busy = et annet program holder databasen låst; det kan være satt på pause
store-failed = databasen sviktet: { $error }
store-unreadable-game = parti { $game }: { $why }
store-unreadable-index = stillingsregisteret
store-unreadable-variations = variantene i parti { $game }: { $why }
store-unreadable-trial = et prøveparti: { $why }
store-sound = Databasen er i orden, med { $count } partier.
store-in-use = databasen er i bruk; lukk Ringside-vinduet og la kommandoene bli ferdige først
store-repair-saved = Reddet { $games } partier.
store-repair-lost-games = Reddet { $games } partier; { $lost } kunne ikke leses og spilles om igjen når ligaene fortsetter.
store-repair-lost-variations = Reddet { $games } partier; variantene i { $lost_variations } kunne ikke leses.
store-repair-lost-both = Reddet { $games } partier; { $lost } kunne ikke leses og spilles om igjen når ligaene fortsetter; variantene i { $lost_variations } kunne ikke leses.
store-repair-kept = Den skadede databasen er tatt vare på som { $path }.
store-own-file = { $path } er en del av databasen, som inneholder alle partiene dine; velg en annen fil
store-needs-newer = Spillet «{ $game }» krever en nyere Ringside. Utelatt og ikke endret: { $rows }.
store-count-leagues = { $count ->
        [one] { $count } liga
       *[other] { $count } ligaer
    }
store-count-bots = { $count ->
        [one] { $count } bot
       *[other] { $count } boter
    }
store-count-clubs = { $count ->
        [one] { $count } klubb
       *[other] { $count } klubber
    }

## The store: leagues, clubs and nights

store-format-casual = Uformelle partier
store-format-imported = Importert
store-format-ladder = Stige
store-no-league-number = det finnes ingen liga nummer { $number }
store-no-league-called = ingen liga heter «{ $name }»; { $advice }
store-imported-has-no-players = «{ $name }» er importert og har ingen som kan spille partiene
store-no-game = parti { $game } finnes ikke
store-no-attempt = parti { $game } har ikke noe forsøk { $number } som er satt til side
store-league-full = en liga kan ha høyst { $most } partier
store-collection-full = en samling kan ha høyst { $most } partier; begynn på en ny
store-club-deleted = den klubben er slettet
store-no-club-called = ingen klubb heter «{ $name }»; { $advice }
store-no-night = det finnes ingen klubbkveld nummer { $number }
store-no-upload = det finnes ingen opplasting nummer { $number }
store-upload-not-kept = filen til den opplastingen er ikke lenger lagret
store-being-imported = et annet vindu eller en annen kommando importerer til «{ $name }»; prøv igjen når det er ferdig
store-being-played = ligaen «{ $name }» spilles av et annet vindu eller en annen kommando
store-being-tuned = denne justeringen kjøres av et annet vindu eller en annen kommando

## The store: the library

store-bot-removed = den boten er fjernet
store-no-version = { $name } har ingen versjon { $version }; den nyeste er versjon { $newest }
store-twin-bots = biblioteket har både «{ $one }» og «{ $other }»; stav én av dem nøyaktig
store-several-bots = flere boter heter «{ $name }»; oppgi spillet også
store-no-bot-called = biblioteket har ingen bot som heter «{ $name }»; { $advice }
store-version-files-changed = filene til { $name } v{ $version } er endret siden, så den versjonen kan ikke spille lenger
store-long-note = et notat kan ha høyst { $most } tegn
store-large-source = kildekoden til en bot kan være høyst { $megabytes } MB
store-house-bot-name = «{ $name }» er en husbot; velg et annet navn
store-house-bot-renamed = en husbot kan ikke få nytt navn
store-bot-name-taken = biblioteket har allerede en bot som heter «{ $name }»
store-house-bot-removed = en husbot kan ikke fjernes
store-opponent-lost = { $name } er borte; ta den ut av feltet
store-tuned-bot-removed = boten i den justeringen er fjernet

## The store: a command that awaits the user's consent, with a line for each thing about it

store-command-folder = i mappen { $path }
store-command-option = med innstillingen { $name } = { $value }
store-command-first-line = får tilsendt linjen { $line }
store-command-error-file = skriver feilene sine til { $path }
store-command-may-read = kan lese { $path }
store-command-script = et skript på { $bytes } byte, under Node.js
store-command-confined = i sandkassen
store-command-unconfined = uten sandkasse

## The store: merging two copies of a league

store-merge-settings-differ = innstillingene er ulike
store-merge-schedules-differ = rundeoppsettene er ulike
store-merge-players-differ = spillerne er ulike, først ved «{ $name }»
store-merge-played-on = «{ $name }» spilte videre i den ene etter å ha blitt trukket eller rettet i den andre
store-merge-players-do-not-fit = spillerne passer ikke sammen: { $why }
store-merge-games-differ = de inneholder ulike partier
store-merge-kept-apart = den kan ikke slås sammen med liga { $here }, siden { $why }. Begge beholdes, og denne er liga { $kept_as }
store-merge-two-rulings = parti { $game } har to avgjørelser: { $here } her og { $there } der. Begge beholdes, og { $stands } gjelder. Dommeren kan overprøve den på nytt
store-merge-replay = omspill
store-merge-played-twice = parti { $game } ble spilt i begge kopiene og gikk ulikt. Det ene er satt til side; `ringside show { $game } --attempt { $attempt }` skriver det ut
store-merge-mended-twice = «{ $name }» ble rettet i begge kopiene, til ulike kommandoer. Den som er her, beholdes

## Files: reading and writing

files-cannot-read = kan ikke lese { $path }: { $error }{ $hint }
files-too-large = { $path } er større enn grensen på { $megabytes } MB
files-hint-similar = ; mente du { $path }?
files-hint-windows-drive = ; den viser til en Windows-stasjon som ikke finnes her, så skriv stien fra filens egen mappe
files-fault-in-file = { $path }: { $why }
files-line-of-file = { $path }, linje { $line }
files-fault-on-line = linje { $line }: { $why }

## Files: archives

files-archive-too-large = det er større enn grensen på { $megabytes } MB
files-archive-unpacks-too-large = utpakket er det over grensen på { $megabytes } MB; utelat det som ikke trengs
files-archive-too-many-files = det inneholder mer enn grensen på { $limit } filer; utelat det som ikke trengs
files-archive-link = det inneholder «{ $name }», som er en lenke; pakk selve filen
files-archive-device = det inneholder «{ $name }», som ikke er en vanlig fil; utelat den
files-archive-leads-out = det inneholder «{ $name }», en sti som fører ut av arkivet; pakk filene fra mappen de ligger i
files-archive-bad-name = det inneholder «{ $name }», et navn som ikke alle systemer tillater; gi filen et kort og enkelt navn
files-archive-file-and-folder = det inneholder både en fil og en mappe som heter «{ $name }»; gi den ene et nytt navn
files-archive-encrypted = det er låst med passord; pakk det på nytt uten
files-archive-unsupported = det er pakket som { $format }, som Ringside ikke kan åpne; pakk det på nytt som .zip eller .tar.gz
files-archive-unusual-compression = det er komprimert på en måte Ringside ikke kan åpne; pakk det på nytt som en vanlig .zip
files-archive-damaged = det er skadet eller avkortet; pakk det på nytt som .zip eller .tar.gz
files-archive-no-archive = det har navn som et arkiv, men er ikke det; pakk filene som .zip eller .tar.gz
files-archive-nested = det er et arkiv inni et arkiv; pakk ut det ytre først
files-archive-unreadable = det kan ikke leses: { $error }

## Files: a bot's source

files-bundle-other-game = nettstedet Bot Brawl spiller ikke { $game }
files-bundle-needs-speed = { $finding }, og kan ikke pakkes: den trenger arenaens fart. Prøv skudd med `arena.simulate` i stedet
files-bundle-no-simulate = den bruker `arena`, og det kan bare pakkes for { $site }, ikke for { $own }
files-bundle-unread = den kunne ikke leses: { $why }
files-no-bot-in-folder = { $path } inneholder ingen bot: kall filen som eksporterer decide, bot.ts eller bot.js
files-parameter-bad-choice = skriv NAME, NAME=MIN,MAX eller NAME=START,MIN,MAX[,STEP], for eksempel power=0.5,1.6
files-parameter-bad-line = loggen har «{ $line }»; skriv { $word } NAME VALUE MIN MAX, og STEP hvis den har et steg
files-parameter-bad-range = loggen har «{ $line }», men { $why }

## Files: league files. Their keys and values, such as game and true, are English in every language

files-league-markdown-fence = dette er en Markdown-kodeblokk; behold bare linjene mellom merkene
files-league-curly-quotes = { $complaint }; bruk rette anførselstegn, ikke typografiske
files-league-wide-space = denne linjen har et hardt eller bredt mellomrom, slik kopiert tekst ofte har; skriv et vanlig mellomrom der
files-league-backslash = { $complaint }; skriv en Windows-sti med / eller i 'enkle anførselstegn'
files-league-unquoted = tekst må stå i anførselstegn: skriv "{ $value }"
files-league-no-such-key = det finnes ingen nøkkel «{ $key }»; { $advice }
files-league-not-both = oppgi { $first } eller { $second }, ikke begge
files-league-no-such-choice = { $key } kan ikke være «{ $written }»; { $advice }
files-league-must-be-text = { $key } må være tekst i anførselstegn
files-league-must-be-boolean = { $key } må være true eller false, uten anførselstegn
files-league-must-be-scalar = { $key } må være tekst, et tall, true eller false
files-league-must-be-whole = { $key } må være et heltall fra { $least } til { $most }
files-league-must-be-whole-unquoted = { $key } må være et heltall fra { $least } til { $most }, uten anførselstegn
files-league-must-be-number = { $key } må være et tall fra { $least } til { $most }
files-league-must-be-table = { $key } må være en tabell, som i { $example }
files-league-must-be-list = { $key } må være en liste, som i { $example }
files-league-openings-example = { $list }, eller et filnavn
files-league-night-with-divisions = en klubbkveld har én liga, og derfor ingen divisjoner
files-league-no-folder = mappen { $path } finnes ikke{ $hint }
files-league-host-instead = { $error }; `ringside host` åpner den for deltakere
files-league-program-missing = programmet { $program } mangler: det ligger verken ved siden av denne filen eller i PATH{ $hint }
files-league-needs-protocol = en kommando trenger en protokoll: uci, ucci, xboard, qianhong, piskvork, oneshot eller json. `ringside check -- COMMAND` finner den
files-league-no-such-folder = den mappen finnes ikke
files-league-needs-key = { $table } trenger { $key }
files-league-above-host = { $key } er en ligainnstilling; flytt den over [host]
files-league-above-players = { $key } er en ligainnstilling; flytt den over første [[players]]
files-league-needs-source = denne spilleren trenger script = "FILE", command = "PROGRAM", bot = "NAME" eller person = true
files-league-version-without-bot = bare en bot fra biblioteket har versjoner; skriv bot = "NAME"
files-league-runtime-without-script = bare et skript har runtime
files-league-files-without-program = bare et engangsprogram eller et json-program har files
files-league-key-for-engines = { $key } er for motorer, og dette er av typen { $kind }
files-league-key-for-programs = { $key } er for programmer, og denne spilleren er en person
files-league-person-needs-name = en person trenger et navn, for eksempel name = "Ada"
files-league-below-host = { $key } er for en klubbkveld; flytt den under en linje [host]
files-league-no-game = filen oppgir ikke noe spill; legg til en linje som game = "{ $game }"
files-league-rounds-without-swiss = bare sveitser har rounds; mente du «games_per_pair»?
files-league-no-such-setting = { $key } er ikke en innstilling i { $game }
files-league-no-such-openings = det finnes ingen fil eller åpningssamling «{ $name }»; { $advice }
files-league-files-beside-source = legg disse filene i samme mappe som kildekoden, og oppgi den mappen som command

## Files: openings

files-openings-fault-on-line = { $path }, linje { $line }: { $why }
files-openings-none = den inneholder ingen åpning
files-openings-other-game = dette er et parti { $game }
files-openings-no-move = ingen trekk i dette partiet kan leses
files-openings-other-games = den inneholder partier i { $game }
files-openings-game-over = partiet er allerede slutt her: { $cause }

## Files: records of games

files-record-long-line = den har en linje som er lengre enn grensen på { $megabytes } MB
files-record-read-only = Ringside kan bare lese { $format }
files-record-format-of-other-game = { $format } kan ikke romme et parti { $game }
files-record-no-pgn = { $game } har ikke PGN eller PDN
files-record-other-game-type = dette er { $kind } (GameType { $number }); av damspillene spiller Ringside bare engelsk dam
files-game-type-international = internasjonal dam
files-game-type-italian = italiensk dam
files-game-type-pool = pool-dam
files-game-type-spanish = spansk dam
files-game-type-russian = russisk dam
files-game-type-brazilian = brasiliansk dam
files-game-type-canadian = kanadisk dam
files-game-type-portuguese = portugisisk dam
files-game-type-czech = tsjekkisk dam
files-game-type-turkish = tyrkisk dam
files-game-type-thai = thailandsk dam
files-game-type-frisian = frisisk dam
files-game-type-spantsiretti = Spantsiretti-dam
files-game-type-othello = Othello
files-game-type-unknown = et ukjent spill
files-game-type-other-size = dam på et brett av en annen størrelse
files-record-other-variant = Ringside spiller ikke varianten «{ $name }»
files-record-fault-at-move = trekk { $number }: { $why }
files-record-too-long = et parti kan ha høyst { $most } halvtrekk
files-record-read-as-one-move = { $text } leses som ett trekk
files-record-not-a-move = { $word } er ikke et trekk
files-record-without-moves = partiet tas inn uten trekk: { $cause }
files-record-ends-at-null-move = avspillingen slutter ved et nulltrekk, { $word }; resten beholdes som kommentar
files-record-ends-at-set-up = avspillingen slutter ved en ny oppstilling, { $word }; resten beholdes som kommentar
files-record-is-null-move = { $word } er et nulltrekk
files-record-is-set-up = { $word } er en ny oppstilling
files-record-as-written = { $error } (filen har { $word })
files-record-results-differ = Result-feltet sier { $tagged }, men trekkene slutter med { $last }, som gjelder
files-record-double-forfeit = begge taper ved regelbrudd, så partiet har ikke noe resultat og teller ikke for noen
files-record-no-result = partiet har ikke noe resultat, siden { $text } ikke er 1-0, 0-1 eller 1/2-1/2
files-record-unclosed-comment = en kommentar blir aldri lukket
files-record-unclosed-variation = en variant blir aldri lukket
files-record-too-large = partiet er lengre enn grensen på { $megabytes } MB
files-record-variation-ends-early = en variant slutter for tidlig: { $why }

## Files: what a format cannot hold as it is

files-compromise-numbered-letters = tegn som GBK mangler, er skrevet som tall, som bare Ringside gjør om til tegn igjen
files-compromise-wider-encoding = tegn som GBK mangler, er skrevet i GB18030, som eldre programmer ikke kan vise
files-compromise-tags-in-comment = navn og felt som formatet ikke har plass til, er skrevet i sin helhet før første trekk
files-compromise-variation-as-game = partiet har ingen trekk, så den første varianten står som partiet

## Files: gomoku's records

files-psq-no-heading = et parti begynner med en linje som «Piskvorky 15x15, 11:11, 0»
files-psq-not-square = brettet må være kvadratisk, som i «Piskvorky 15x15»
files-psq-not-a-move = dette er ikke et trekk; et trekk skrives som { $example }
files-psq-set-up = psq kan ikke romme en oppsatt stilling; skriv sgf
files-sgf-cut = filen slutter midt i dette partiet
files-sgf-no-point = { $property } er ikke et punkt, og dette spillet har ikke pass
files-sgf-other-game = { $property } er et annet spill; gomoku og renju er GM[4]
files-sgf-go = { $property } hører til et parti go
files-sgf-not-square = { $property } er ikke et kvadratisk brett
files-sgf-late-set-up = { $property } setter opp en stein midt i partiet
files-sgf-of-other-game = { $property } hører til et annet spill
files-sgf-out-of-turn = { $property } er spilt av feil side
files-gomoku-off-board = en stein er utenfor brettet på { $size } × { $size }
files-gomoku-other-game = dette formatet kan ikke romme et parti { $game }
files-gomoku-fault-at-move = trekk { $number }: { $why }
files-gomoku-game-over = partiet er slutt: { $cause }
files-gomoku-blacks-turn = svart er i trekket
files-gomoku-whites-turn = hvit er i trekket

## Files: xiangqi's records

files-dhtmlxq-never-opened = { $tag } blir aldri åpnet; en del av teksten mangler
files-dhtmlxq-never-closed = { $tag } blir aldri lukket; en del av teksten mangler
files-dhtmlxq-no-end = dette partiet har ingen sluttagg som [/DhtmlXQ]; slutten mangler
files-dhtmlxq-packed = { $tag } har bokstaver blant sifrene; Ringside leser ikke den gamle pakkede formen
files-dhtmlxq-no-beginning = { $tag } er utelatt, siden navnet ikke sier hvor den begynner
files-dhtmlxq-twice = { $tag } kommer to ganger i ett parti, med ulike trekk
files-dhtmlxq-number-taken = { $tag } er utelatt, siden en annen variant har samme nummer
files-dhtmlxq-move-digits = { $tag } har { $count } sifre, og hvert trekk trenger fire
files-dhtmlxq-begins-late = { $tag } begynner etter slutten av linjen den går ut fra
files-dhtmlxq-variation-left-out = en variant er utelatt: { $why }
files-dhtmlxq-unreached = { $tag } er utelatt, siden ingen trekk i partiet fører dit
files-dhtmlxq-comment-without-move = { $tag } er utelatt, siden trekket ikke finnes
files-dhtmlxq-start-digits = { $tag } har { $count } sifre, og en startstilling trenger 64
files-dhtmlxq-moves-missing = { $tag } sier { $stated } halvtrekk, og teksten har { $found }
files-dhtmlxq-no-result = { $tag } står åpent, siden «{ $text }» ikke er et resultat
files-xiangqi-unwritable-move = dette formatet kan ikke romme trekket { $action }
files-xiangqi-piece-off-board = startstillingen har en brikke utenfor brettet
files-xiangqi-two-pieces = startstillingen har to brikker på { $point }
files-xiangqi-too-many-pieces = dette formatet kan ikke romme flere brikker av ett slag enn et sett har; skriv PGN
files-xiangqi-point-off-board = det viser til et punkt utenfor brettet
files-xiangqi-impossible-start = startstillingen er umulig: { $error }
files-xiangqi-game-ends-early = partiet slutter for tidlig: { $why }
files-xiangqi-variation-ends-early = en variant slutter for tidlig: trekk { $number }: { $why }
files-xiangqi-fault-at-byte = byte { $offset }: { $why }
files-xiangqi-too-many-moves = et parti kan ha høyst { $most } halvtrekk, medregnet variantene
files-xqf-cut-in-moves = filen slutter midt i trekkene; den er avkortet eller skadet
files-xqf-cut-in-comment = en kommentar går forbi slutten av filen, som er avkortet eller skadet
files-xqf-point-off-board = et trekk viser til et punkt utenfor brettet, så filen er skadet
files-xqf-no-signature = dette er ikke en XQF-fil, siden den ikke begynner med XQ
files-xqf-cut-in-head = filen slutter før trekkene begynner; den er avkortet
files-xqf-too-new = dette er versjon { $version } av XQF, og den siste kjente er { $newest }
files-xqf-bad-keys = nøklene består ikke kontrollen, så filen er skadet
files-xqf-surplus-damaged = filen fortsetter etter siste trekk, så den er skadet
files-xqf-surplus-left-out = filen fortsetter etter siste trekk, og resten er utelatt
files-xqf-no-result = resultatet står åpent, siden XQF ikke har koden { $code }
files-compromise-letter-example = { $letter } er &#{ $number };

## Files: presets

files-preset-checkers-title = Damkonkurranse, 2012
files-preset-ucci-title = UCCI-liga
files-preset-gomocup-title = Gomocup, hurtig
files-preset-bot-brawl = Alkkagi som på Bot Brawl: ni steiner hver, to sekunder per trekk og ingen arena.simulate.
files-preset-checkers = Faste åpninger, ti sekunder per trekk og seks partier per par. Seier gir to poeng.
files-preset-ucci = Xiangqi for motorer: ti minutter hver og tre sekunder tillegg per trekk, fire partier per par.
files-preset-wbec = Sjakk for motorer: 40 trekk på 40 minutter, fire partier per par, tenking i motstanderens tid.
files-preset-gomocup = Fristil på 20×20: to minutter hver, høyst fem sekunder per trekk, 24 partier per par.

## The bot guide and the manual

guide-whole-bot = En hel bot for { $game }
manual-contents = Innhold
manual-quick-start = De første fem minuttene

## Club page: the frame

page-pages = Sider
page-language = Språk
page-tab-table = Tabell
page-tab-live = Direkte
page-tab-games = Partier
page-tab-rules = Regler
page-tab-join = Bli med
page-tab-entry = Min bot
page-phase-waiting = Venter på spillere
page-phase-finished = Ferdig
page-loading = Laster…
page-no-such-page = Siden finnes ikke
page-no-such-page-advice = Adressen kan være feilskrevet.
page-to-table = Gå til tabellen
page-no-answer = Arrangørens maskin svarte ikke. Sjekk nettverket, og prøv igjen.
page-refused = Arrangørens maskin avviste dette, med status { $status }.
page-connection-lost = Forbindelsen til arrangørens maskin er brutt. Siden fortsetter å prøve.
page-room-full = Rommet er fullt, så siden oppdateres ikke direkte. Den viser tabellen av og til, og venter på en ledig plass.
page-entries-open = Påmeldingen er åpen
page-entries-closed = Påmeldingen er stengt
page-closes-in-days = { $days ->
        [one] Fristen går ut om { $days } dag
       *[other] Fristen går ut om { $days } dager
    }
page-closes-in-hours = Fristen går ut om { $hours } t { $minutes } min
page-closes-in-minutes = Fristen går ut om { $minutes } min { $seconds } s

## Club page: the table

page-league = Liga
page-ladder = Stige
page-which-table = Liga eller stige
page-column-player = Spiller
page-column-points = Poeng
page-column-games = Partier
page-column-wins = Seier
page-column-draws = Remis
page-column-losses = Tap
page-column-record = S–R–T
page-column-rating = Rating
page-column-interval = Trolig spenn
page-games-played-of = { NUMBER($played) } av { NUMBER($planned) } partier spilt
page-games-played = { $played ->
        [one] { NUMBER($played) } parti spilt
       *[other] { NUMBER($played) } partier spilt
    }
page-paused = På pause
page-you = Du
page-withdrawn = Trukket
page-provisional = Få partier
page-short-version = v{ $version }
page-interval = Trolig mellom { NUMBER($low) } og { NUMBER($high) }
page-ladder-note = Streken viser hvor botens sanne rating trolig ligger. Der to streker overlapper, kan rekkefølgen fortsatt endre seg.
page-suspense-note = Et parti kommer hit etter at projektoren har vist det.
page-no-table = Ingen partier ennå
page-no-table-advice = Partiene begynner når nok spillere er klare. Siden viser dem av seg selv.
page-bracket = Cuptre
page-pairings = Runder
page-pairings-note = Disse partiene venter på spillerne.
page-prize-list = Premieliste
page-invite = Delta
page-invite-advice = Du trenger koden fra arrangøren og et navn. Startkode ligger klar til deg.
page-join-now = Bli med – bruk koden

## Club page: running boards

page-playing-now = Spilles nå
page-all-boards = Alle brett
page-no-boards = Ingen partier pågår
page-no-boards-advice = Neste parti vises her når det begynner. Imens kan du se en reprise.
page-no-more-boards-advice = Alle partiene er spilt. Du kan se hvert av dem om igjen.
page-not-live = Siden oppdateres ikke direkte
page-no-boards-without-feed = Brettene kommer tilbake når siden oppdateres direkte igjen.
page-to-replays = Se en reprise
page-to-move = I trekket
page-watch-replay = Se reprisen
page-turn = Trekk { $turn }
page-turn-with-move = Trekk { $turn }: { $move }
page-board-of = Brettet i partiet { $first } mot { $second }

## Club page: lists of games

page-games = Partier
page-player = Spiller
page-all-players = Alle spillere
page-older-games = Vis eldre partier
page-new-games = Vis de nye partiene
page-no-games = Ingen partier ennå
page-no-games-advice = Hvert parti vises her når det er ferdig.
page-outcome-won = Seier
page-outcome-lost = Tap
page-outcome-drawn = Remis
page-against = Mot { $opponent }

## Club page: a replay

page-league-game-title = Parti { $number } i ligaen
page-ladder-game-title = Parti { $number } på stigen
page-challenge-title = Utfordring
page-trial-title = Prøveparti
page-replay = Reprise
page-no-such-game = Dette partiet kan ikke vises
page-to-games = Gå til partiene
page-to-start = Gå til starten
page-previous-turn = Forrige trekk
page-play = Spill av
page-pause = Pause
page-next-turn = Neste trekk
page-to-end = Gå til slutten
page-slider = Trekk
page-flip = Snu brettet
page-at-start = Startstillingen
page-at-turn = Trekk { $turn } av { $turns }: { $move }
page-keys = Taster: ← og → går ett trekk, Home og End hopper, og mellomrom spiller av.
page-moves = Trekk
page-notation = Hvordan trekk skrives
page-no-moves = Partiet sluttet før første trekk.
page-played-by-version = Versjon { $version } av boten din spilte dette partiet.
page-log = Loggen til boten din
page-no-log = Boten din skrev ingenting i dette partiet. Det den logger, vises her trekk for trekk, og bare du kan lese det.
page-turn-with-time = Trekk { $turn }, { NUMBER($ms) } ms
page-show-marks = Vis merker

## Club page: a review

page-review = Gjennomgang
page-review-advice = Ringside kan se på hvert trekk og fortelle hvor boten din kunne ha spilt bedre.
page-ask-for-review = Gå gjennom partiet
page-review-waiting = Gjennomgangen står i kø.
page-review-working = Ringside ser på trekkene…
page-review-failed = Gjennomgangen kunne ikke lages. Du kan prøve igjen.
page-accuracy = { NUMBER($percent) } % presisjon
page-graph = En graf over partiet. Jo høyere linjen er, desto bedre sjanser har { $name }.
page-grade-inaccuracy = Unøyaktighet
page-grade-mistake = Feil
page-grade-blunder = Tabbe
page-own-mistakes = Feilene til boten din
page-arrows = Boten din spilte det røde trekket. Det grønne, med stjerne, var bedre.
page-no-mistakes = Gjennomgangen fant ingen feil hos boten din.
page-judged-by = Vurderer: { $judge }

## Club page: the rules

page-welcome = Velkommen
page-conditions = Slik spilles partiene
page-entering = Slik deltar du
page-deadline = Fristen er { $moment }.
page-hand-in-again = Du kan levere på nytt så lenge påmeldingen er åpen. En versjon med feil erstatter aldri en som virker.
page-approval-rule = Arrangøren godkjenner hver deltaker før deltakerens bot spiller.
page-scripts-only-rule = Boter i JavaScript og TypeScript spiller med en gang. Arrangøren må godkjenne hver versjon i andre språk.
page-ladder-rule = Botene spiller på stigen til påmeldingen stenger. Da starter arrangøren ligaen.
page-size-rule = Lever én fil, en .zip eller en .tar.gz, på høyst { NUMBER($megabytes) } MB.
page-archive-rule = Et arkiv kan ha { NUMBER($files) } filer, og { NUMBER($megabytes) } MB når det er pakket ut.
page-privacy-rule = Andre deltakere kan se partiene dine, men kan ikke lese koden eller loggene dine.
page-prizes = Premier
page-entrants = Hvem er med
page-no-entrants = Ingen har blitt med ennå.
page-ready = Klar
page-not-ready = Ingen bot ennå
page-writing = Skriv en bot
page-guide-advice = Veiledningen har alt en bot må vite. Les den, eller gi den til en språkmodell og be om en bot.
page-copy-guide = Kopier veiledning
page-read-guide = Les veiledningen
page-guide = Botveiledning
page-guide-copied = Veiledningen er kopiert.
page-guide-not-copied = Nettleseren tillot ikke kopiering. Velg «Les veiledningen», og kopier teksten der.
page-starter-advice = Eller begynn med startkode, som spiller slik den er.
page-starter-language = Språk for startkoden
page-use-starter = Legg den i feltet
page-save-starter = Lagre som fil

## Club page: joining

page-join = Bli med
page-join-advice = Koden står på projektoren, eller du kan få den av arrangøren.
page-code = Kode
page-name = Navnet ditt
page-name-advice = Alle ser dette navnet i tabellen.
page-closed-advice = Du kan fortsatt se alle partiene. Ble du med tidligere, logger du inn med nøkkelen din.
page-joined-before = Allerede med?
page-token-advice = Skriv inn nøkkelen fra den andre enheten din. Har du mistet den, kan arrangøren gi deg en ny.
page-token = Nøkkel
page-sign-in = Logg inn
page-token-unknown = Denne nøkkelen hører ikke til noen deltaker her. Sjekk den, eller be arrangøren om en ny.
page-token-expired = Nøkkelen din er ikke lenger gyldig. Be arrangøren om en ny, eller bli med på nytt.
page-other-token = Lenken du åpnet, har en annen nøkkel
page-other-token-advice = Bruk den bare hvis lenken er din. Nettleseren glemmer da nøkkelen den har nå.
page-use-other-token = Bruk lenkens nøkkel
page-keep-token = Behold nøkkelen min
page-other-device = Bruk en annen enhet
page-own-token-advice = Nøkkelen virker som et passord. Skriv den inn på den andre enheten, og ikke vis den til noen.
page-show-token = Vis nøkkelen
page-hide-token = Skjul nøkkelen
page-copy-link = Kopier nøkkellenke
page-link-copied = Lenken er kopiert. Den som åpner den, blir logget inn som deg.
page-link-not-copied = Nettleseren tillot ikke kopiering. Merk nøkkelen, og kopier den selv.
page-sign-out = Logg ut
page-sign-out-question = Vil du logge ut? Boten din spiller videre, men du trenger nøkkelen for å komme tilbake.

## Club page: an entry

page-version-plays = Versjon { $version } spiller for deg.
page-version-awaits-approval = Versjon { $version } spiller når arrangøren har godkjent deg.
page-awaits-approval = Arrangøren har ikke godkjent deg ennå. Du kan levere en bot allerede nå.
page-nothing-plays = Ingen bot spiller for deg ennå.
page-place = Plass { $rank } av { $players }
page-hand-in = Lever en bot
page-closed-for-uploads = Ingen ny versjon kan leveres nå.
page-source = Koden til boten din
page-source-placeholder = Lim inn koden din her
page-send = Lever
page-sending = Sender…
page-choose-file = Velg en fil
page-drop-advice = Eller lever en fil, en .zip eller en .tar.gz. Du kan også slippe den på denne siden.
page-empty-box = Feltet er tomt. Lim inn koden din der, eller bruk startkode.
page-one-file = Lever én fil om gangen. Pakk flere filer, eller en mappe, i en .zip.
page-unreadable = { $name } kunne ikke leses. Er det en mappe, pakker du den i en .zip.
page-too-large = { $name } er for stor. En fil kan være på høyst { NUMBER($megabytes) } MB.
page-received = Versjon { $version } er mottatt.
page-bring-back = Hent tilbake teksten min
page-draft-not-kept = Nettleseren kan ikke ta vare på teksten din. Kopier den et sted før du lukker siden.
page-newest-version = Din nyeste versjon
page-earlier-versions = Tidligere versjoner
page-version = Versjon { $version }
page-file-received = { $file }, { $moment }
page-upload-waiting = Kontrollerer…
page-upload-needs-approval = Må godkjennes
page-upload-ready = Klar
page-upload-broken = Virker ikke
page-plays = Spiller
page-checking = Ringside kontrollerer denne versjonen. Det tar noen sekunder.
page-older-keeps-playing = Versjon { $version } spiller videre.
page-compiler-output = Utskriften fra kompilatoren
page-watch-trial = Se prøvepartiet
page-save-source = Lagre filen
page-own-games = Dine partier
page-no-own-games-advice = Partiene dine vises her når en versjon av boten din har spilt.
page-challenges = Utfordringer
page-challenge-advice = En utfordring er ett parti mot hvem du vil. Den endrer verken rating eller tabell.
page-challenge-needs-bot = Du kan utfordre andre når en bot spiller for deg.
page-no-opponents = Ingen andre er klare ennå.
page-opponent = Motstander
page-challenge = Utfordre
page-you-challenged = Du utfordret { $opponent }. Partiet spilles snart.
page-challenged-you = { $opponent } utfordret deg. Partiet spilles snart.

## Club page: what the host answers

page-host-sentence = { $clause }.
page-host-bad-request = Forespørselen kan ikke leses: { $cause }.
page-host-cut-off = den ble avbrutt
page-host-no-token = Du er ikke logget inn, eller nøkkelen din er ikke lenger gyldig. Bli med, eller be arrangøren om en ny nøkkel.
page-host-wrong-code = Det er ikke koden for denne kvelden. Se på skjermen igjen, eller spør arrangøren.
page-host-closed = Påmeldingen er stengt.
page-host-foreign-origin = En side fra et annet nettsted kan ikke bruke denne kvelden.
page-host-foreign-host = Åpne kvelden med adressen som arrangøren viser, og ikke med et annet navn.
page-host-not-found = Her er det ingenting å se, i hvert fall ikke ennå.
page-host-wrong-method = Denne adressen tar ikke imot slike forespørsler.
page-host-too-slow = Forespørselen kom for sakte. Sjekk forbindelsen, og prøv igjen.
page-host-failed = Noe gikk galt på arrangørens maskin. Loggen der sier hva.
page-host-busy = For mange spør samtidig. Prøv igjen om litt.
page-host-too-often-briefly = For mange forsøk. Prøv igjen om et sekund.
page-host-too-often = { $seconds ->
        [one] For mange forsøk. Prøv igjen om { $seconds } sekund.
       *[other] For mange forsøk. Prøv igjen om { $seconds } sekunder.
    }
page-host-too-many-megabytes = Det er for stort. Grensen er { $megabytes } MB.
page-host-too-many-kilobytes = Det er for stort. Grensen er { $kilobytes } kB.
page-host-forfeit-on-turn = { $player } taper ved regelbrudd i trekk { $turn }: { $deed }.
page-host-forfeit-at-start = { $player } taper ved regelbrudd før sitt første trekk: { $deed }.
page-host-forfeit-unnamed = En spiller taper ved regelbrudd: { $deed }.
page-host-deed-timeout = den svarte ikke i tide
page-host-deed-illegal-move = svaret var ikke et lovlig trekk
page-host-deed-false-claim = den kom med et uriktig krav
page-host-deed-restriction = den brøt en grense
page-host-deed-crash = den krasjet
page-host-port-in-use = port { $port } er i bruk, kanskje av en annen Ringside; lukk det programmet, eller velg en annen port
page-host-address-not-ours = { $address } er ikke en av denne maskinens adresser; 0.0.0.0 står for alle den har
page-host-port-forbidden = denne kontoen kan ikke bruke port { $port }; velg en annen, over 1023
page-host-cannot-listen = kan ikke lytte på { $address }: { $error }
page-host-no-thread = ingen tråd kunne startes for tjeneren

## Web report

report-print = Skriv ut
report-prizes = Premier
report-table = Tabell
report-ratings = Rating
report-bracket = Cuptre
report-ladder = Stige
report-conditions = Vilkår
report-crosstable = Krysstabell
report-replay = Reprise
report-games = Partier
report-column-place = Plass
report-column-player = Spiller
report-column-prize = Premie
report-column-points = Poeng
report-column-played = Spilt
report-column-wins = Seier
report-column-draws = Remis
report-column-losses = Tap
report-column-forfeits = Brudd
report-column-confidence = 95 %
report-column-superiority = Over neste
report-column-version = Versjon
report-column-rating = Rating
report-column-margin = Margin
report-column-games = Partier
report-provisional = foreløpig
report-board = Brettet
report-to-start = Gå til starten
report-previous-turn = Forrige trekk
report-next-turn = Neste trekk
report-to-end = Gå til slutten
report-flip = Snu
report-notation = Hvordan trekk skrives
report-slider = Trekk
report-search = Spiller eller årsak
report-more = Flere
report-script-play = Spill av
report-script-pause = Pause
report-script-at-start = Startstillingen
report-script-at-turn = Trekk { $turn } av { $turns }: { $move }

## Printed pairings

report-pairings-board = Bord
report-pairings-first-side = { $side } (begynner)
report-pairings-result = Resultat
report-pairings-game = Parti
report-pairings-footer = Skriv 1 for seier, ½ for remis og 0 for tap. Siden ble laget { $date }.
report-pairings-date = { $day } kl. { $time }
report-pairings-awaited = venter
report-pairings-to-play = ikke spilt ennå
report-pairings-called-off = avlyst

## Web report and club page

report-notation-chinese = Kinesisk
