### Every word that a player sees, in English. docs/architecture.md says how to add a language.
### The comment above a message gives its arguments, in order, with their Rust types.

-english-name = English

## Numbers

# English and Chinese leave digits ungrouped, as the original game does.
thousands-separator = { "" }
# The least number that takes the separator.
least-grouped = 1000
decimal-mark = .
# $number: &str
percentage = { $number }%

## Keys, as they are printed on the keyboard

key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## The game being played

slide-up = Slide up
slide-down = Slide down
slide-left = Slide left
slide-right = Slide right

score = Score
best = Best
moves = Moves
time = Time
time-left = Time left
# $rows: usize, $columns: usize
board = Board, { $rows } rows of { $columns }
# $row: usize, $column: usize
empty-cell = Row { $row }, column { $column }: empty
# $row: usize, $column: usize, $tile: Tile
tile-cell = Row { $row }, column { $column }: { $tile }

undo = Undo
redo = Redo
new-short = New
new-game = New game
pause = Pause
resume = Resume
keep-playing = Keep playing
share = Share
menu = Menu
help = Help
back = Back
quit = Quit

# $way: &str, $tile: Tile, $row: usize, $column: usize
moved = Moved { $way }. New { $tile } at row { $row }, column { $column }.
# $way: &str, $gained: u64, $score: u64, $tile: Tile, $row: usize, $column: usize
merged = Moved { $way } for { $gained } points, { $score } in all. New { $tile } at row { $row }, column { $column }.
# $way: &str
blocked = Nothing can move { $way }.
is-over = The game is over.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
log-full = This game is too long to go on.
# $score: u64
undone = Move taken back. Score { $score }.
# $size: &str
started = New { $size } game.
last-game-kept = The last game is kept under Past games.
result-kept = Your result stands. This game goes on as a copy.
resumed = Resumed.
# $score: u64, $moves: usize
resumed-at = Game resumed at move { $moves }, with { $score } points.
back-at-board = Back at the board.
sound-on = Sound on.
sound-off = Sound off.

paused = Paused
board-hidden = The board is hidden while the clock is stopped.
you-win = You win!
game-over = Game over!
won-and-over = You win! Game over!
time-up = Time is up!
# $goal: Tile, $moves: usize
reached = You made { $goal } on move { $moves }.
# $goal: Tile
playing-on = You made { $goal }, and the game goes on.
# $goal: Tile, $time: &str
sprinted = You made { $goal } in { $time }.
# $score: u64, $top: Tile
result = { $score } points, top tile { $top }.
# $score: u64
points = { $score } points
move-limit = The move limit is reached.
new-best = A new best!
new-assisted-best = A new best, with help.
# $days: usize
streak-line = Daily streak: { $days }.
not-today = Not today's game
# $date: &str
daily-of = This is the daily game of { $date }.
play-this-one = Play this one
daily-finished = You have finished this daily game. A new one comes each day at midnight UTC.
second-attempt = This daily game was played before, so this attempt counts as assisted.
tiles-seen = You have seen this game's tiles before, so it counts as assisted.

splits = Split times
tile = Tile
against-best = vs best
# $goal: Tile
sprint-help = Make { $goal } as fast as you can. The clock starts with your first move.

# $date: &str, $score: u64, $top: Tile, $streak: usize
share-daily = twenty48 daily { $date }: { $score } points, top tile { $top }, streak { $streak }
# $date: &str, $score: u64, $top: Tile, $streak: usize
share-daily-assisted = twenty48 daily { $date }: { $score } points with help, top tile { $top }, streak { $streak }
# $text: &str
copied = Copied: { $text }
# $text: &str
to-share = To share: { $text }
# $place: &str
exported = Saved as { $place }
# $score: u64, $moves: usize
imported = Imported a game at move { $moves }, with { $score } points.

# $cause: &str
not-saving = Not saving: { $cause }
forked = This game was also played elsewhere, so it goes on here as a copy. Both are kept.
caught-up = This game went on elsewhere. It is shown as it stands now.
saved-again = This game was no longer among the saved games, so it has been saved again.
# $cause: &str
damaged = The last game could not be read, and was left as it is: { $cause }
# $cause: &str
cannot-open = That game could not be opened: { $cause }
# $cause: &str
bad-link = That link is not a game: { $cause }
# $cause: &str
import-failed = Not imported: { $cause }
# $cause: &str
export-failed = Not exported: { $cause }
# $cause: &str
backup-failed = Not backed up: { $cause }
# $cause: &str
failed = That did not work: { $cause }
unsaved-question = Quit with moves not saved?
about-unsaved = The last moves could not be saved, and quitting loses them. An exported game is a file that you can import later.
export-unsaved = Export what is not saved
quit-without-saving = Quit without saving
quit-unsaved = The last moves were lost.

## Directions, modes and rules

own-name = English
up = up
down = down
left = left
right = right
up-label = Up
down-label = Down
left-label = Left
right-label = Right
classic = Classic
sprint = Sprint
blitz = Blitz
daily = Daily
# $goal: Tile
with-goal = goal { $goal }
# $fours: Fours
with-fours = { $fours }% fours
assisted = assisted
from-elsewhere = imported
unfinished = unfinished
won-unfinished = won, unfinished
won = won
finished = over

## Menus, lists and help

daily-game = Daily game
daily-waits = The same game for everyone
daily-done = Done for today
# $days: usize
streak-days = Streak: { $days }
next-to-learn = What to learn next
this-game = This game
choose-game = New game: size and mode
todays-game = Today's game
games = Past games
statistics = Statistics
settings = Settings
review-this = Review this game
replay-this = Replay this game
share-this = Share this game
export-this = Export this game
export = Export
import = Import a game
back-up = Back up
# $date: &str
last-backup = Last: { $date }
no-backup = None yet
back-up-before-installing = Back up before you add the game to your Home Screen. The app starts with no games, so import the file there.

start = Start
size = Size
other-rules = Another size, or other rules
rows = Rows
columns = Columns
goal = Goal
fours = Chance of a 4
# $setting: &str
step-down = { $setting }: previous
# $setting: &str
step-up = { $setting }: next
about-classic = Make the goal tile, then play on for the highest score.
about-sprint = Make the goal tile in the shortest time.
about-blitz = Score all you can before time runs out.
about-daily = Everyone gets the same game today. Play every day to build a streak.
about-daily-again = You have finished today's game. Another try counts as assisted.

theme = Theme
theme-automatic = Automatic
theme-classic = Classic
theme-dark = Dark
theme-high-contrast = High contrast
animation = Animation
slow = Slow
normal = Normal
fast = Fast
on = On
off = Off
sound = Sound
volume = Volume
# Other languages add "Language", so that someone who cannot read them finds the way back.
language = Language

no-games = No game has been played yet.
# $page: usize, $pages: usize
page-of = Page { $page } of { $pages }
newer = Newer
older = Older
id = Id
date = Date
game = Game
state = State
top-tile = Top tile
top-tiles = Top tiles
games-played = Games
wins = Wins
streak = Daily streak
# $size: &str
scores-over-time = Scores on { $size }
# $contest: &str
best-list = Best: { $contest }
# $games: usize
older-games = Older games: { $games }. Add --all to list them.
imported-games = Imported games
tiles-made = How often each tile was made
delete = Delete
delete-question = Delete this game?
about-deleting = It cannot be brought back, and it leaves the statistics.
keep-game = Keep it
delete-for-good = Delete for good
deleted = The game has been deleted.
# $cause: &str
delete-failed = Not deleted: { $cause }
# $games: usize
delete-prompt =
    { $games ->
        [one] Delete this game for good? [y/N]
       *[other] Delete these { $games } games for good? [y/N]
    }
# $games: usize
deleted-games =
    { $games ->
        [one] Deleted one game.
       *[other] Deleted { $games } games.
    }
nothing-deleted = nothing was deleted

import-kinds = twenty48 reads its own links and records, 2048verse replays, saves of the original web game and of GNOME 2048, and typed or hex boards.
import-backups = A backup brings back all your games as your own.
import-by-dropping = Drop files or a folder on this window, or paste a text.
import-by-copying = Paste a text, or the path of a file or a folder.
import-by-pasting = Paste a text here, drop files or a folder, or quit and run: twenty48 import FILE
paste-here = Paste a link, a game or a board here
import-text = Import this text
# $id: &str
imported-as = Imported as { $id }. Run twenty48 to play on.
# $id: &str
imported-finished = Imported as { $id }. Run twenty48 review to see how it went.
pick-file = Choose files
pick-folder = Choose a folder
importing = Importing…
added = Added
already-stored = Already there
not-read = Not read
# $name: &str, $cause: &str
file-failed = { $name }: { $cause }
# $added: usize, $known: usize, $failed: usize
imported-many = Added: { $added }. Already there: { $known }. Not read: { $failed }.
# $added: usize, $updated: usize, $known: usize
restored = Backup restored. Added: { $added }. Brought up to date: { $updated }. Already there: { $known }.
# $files: usize
passed-over = Files that are not games, passed over: { $files }.
already-imported = This game had been imported or played already.
# $id: &str
already-imported-as = This game is stored already, as { $id }.

# $goal: Tile
how-to-play = Slide the tiles. Two equal tiles that meet join into one, and each move brings a new tile. Make { $goal } to win.
intro-keys = Slide the tiles with the arrow keys. Equal tiles join.
# $goal: Tile
intro-goal = Make { $goal } to win.
how-to-swipe = Swipe on the board, or below it, to slide the tiles.
how-to-press = Slide with the arrow keys, WASD, hjkl or the number pad.
how-to-press-or-drag = Slide with the arrow keys, WASD, hjkl or the number pad, or drag the board.
# $words: &str
how-to-type = Type a key's letter or one of these words, then Enter: left, right, up, down, board, { $words }. Several may share a line.
list-separator = { ", " }
on-the-board = On the board
about-sliding = Slide
about-undo = Take a move back
about-redo = Make that move again
about-hint = Show the best move
about-confirm = Play the hint, or press the highlighted button
about-autoplay = Let the coach play
about-pause = Stop the clock
about-menu = The daily game, sizes, settings and more
about-learn = Short lessons in how to win
about-review = See where this game was decided
about-replay = Step through this game
about-share = Send this game to a friend
anywhere = Also
about-new-game = Start afresh; the old game is kept
about-pace = The speed of autoplay and replay
about-games = Resume, export or delete a game
about-statistics = Totals and best games
about-mute = Sound on or off
in-replay = In a replay or review
about-step = One move back or on
about-leap = Ten moves; in a review, an error
about-far = A hundred moves
about-ends = The start or the end; 1 to 9 jump between
about-moment = Go to the next error
about-play-through = Play through
about-branch = Start a new game at this position
about-analyse = Open this position on the analysis board
about-drill = Drill this game's mistakes
about-saving = Every move is saved. Undo, hints and autoplay mark a game as assisted, and assisted games have best lists of their own.

## Hints, autoplay, replays and reviews

hint = Hint
target-tile = Target tile
# $tile: Tile
target-automatic = Auto: { $tile }
about-target = On 4x4, hints and reviews help you toward this tile. Auto picks the next one that you have yet to master.
watching = Blunder warnings
about-watching = The coach holds back a very bad move, and says why. Such a game counts as assisted.
watched-is-assisted = Blunder warnings are on, so this game counts as assisted.
blunder-ahead = Careful!
think-again = Think again
move-anyway = Move anyway
# $tile: Tile
hint-target = Your target is { $tile }. You can change it in Settings.
thinking = Thinking…
best-is-up = The best move is up.
best-is-down = The best move is down.
best-is-left = The best move is to the left.
best-is-right = The best move is to the right.
# $tile: Tile
aim-wins = It makes the { $tile }.
aim-only-move = No other move is possible.
aim-any-move = The other moves are about as good.
aim-survives = The game is less likely to end soon.
# $tile: Tile
aim-keeps-corner = It keeps the { $tile } in its corner.
# $tile: Tile
aim-takes-corner = It brings the { $tile } into a corner.
# $tile: Tile
aim-keeps-edge = It keeps the { $tile } on the edge.
# $tile: Tile
aim-merges = It merges two tiles into one { $tile }.
# $tile: Tile
aim-lines-up = It lines up two { $tile }s, ready to merge.
# $tile: Tile, $other: Tile
aim-keeps-together = It has the { $tile } and the { $other } side by side.
aim-traps-nothing = It avoids shutting a small tile in among large ones.
aim-makes-room = It leaves more room, or more to merge.
aim-looks-better = It works out better a few moves on.
as-good = as good
no-move = blocked
hint-exact = Exact: each number is how much of the score still to come that move gives away.
hint-rough = A rough guide only, for this kind of game: more is better.
solving = Working out this board…
solving-no-memory = There is too little memory to work out this board, so advice is not exact.
# $tile: Tile
chance-for-player = Chance of { $tile }, for a player learning to make it
# $tile: Tile
chance-for-coach = Chance of { $tile }, if the coach plays on
# $tile: Tile
chance-for-perfect-play = Chance of { $tile }, with perfect play
# $tile: Tile
chance-from-table = Chance of { $tile }, if the coach plays on from its endgame table
# $chance: &str, $list: &str
chances = { $chance }: { $list }.
# $way: &str, $percent: u32
chance-after = { $way } { $percent }%
# $earlier: &str, $later: &str
chances-join = { $earlier }, { $later }
# $cause: &str
coach-failed = The coach could not answer: { $cause }

autoplay = Autoplay
stop = Stop
autoplay-help = The coach is playing. Make any move to take over.
autoplay-stopped = Autoplay stopped.
took-over = You have taken over.
slower = Slower
faster = Faster
# $moves: u32
pace =
    { $moves ->
        [one] Speed: { $moves } move a second
       *[other] Speed: { $moves } moves a second
    }
pace-full = Speed: as fast as it goes

replay = Replay
play = Play
previous = Previous
next = Next
final-score = Final
# $at: usize, $moves: usize
move-of = After move { $at } of { $moves }
play-on-here = Play on from here
try-again = Try again
# $number: usize
branched = A new game, from move { $number }. The old one is kept.
step-back-first = The game ends here. Step back to play on.
no-moves = This game has no moves yet.
finish-race-first = Finish this timed game first.

review = Review
reviewing = Reviewing the game…
# $top: Tile, $score: u64
story-result = You reached { $top } and scored { $score } points.
# $number: usize, $tile: Tile, $from: u32, $to: u32
story-fall = The game turned on move { $number }, when your chance of { $tile } fell from { $from }% to { $to }%.
# $number: usize
story-turn = The game turned on move { $number }.
# $number: usize
see-move = See move { $number }
move-label = Move
accuracy = Accuracy
about-accuracy = Accuracy is 100 if you made no errors, and 0 if you did no better than moving at random.
good-moves = Good
no-accuracy = You chose no move here by yourself, so there is no accuracy.
# $moves: usize
not-counted = Moves that do not count, as they had help or are from an earlier try: { $moves }.
blunders = Blunders
mistakes = Mistakes
inaccuracies = Slips
graph-next-target = Chance of the next target
graph-score = Score in reach
about-graph-score = The score that perfect play can expect to end with, from each move on.
graph-safety = Safety
# $number: usize, $text: &str
from-move = From move { $number }: { $text }
drops = Why the graph drops
drop-by-move = the move
drop-by-tile = unlucky tile
drop-by-target = new target
# $change: &str
about-drop-by-move = The drop, { $change }, came mainly from this move.
# $change: &str
about-drop-by-tile = The drop, { $change }, came mainly from an unlucky new tile.
about-drop-by-target = Nothing was lost here: the graph drops because it now follows a new target.
moments = The moments that decided it
next-moment = Next error
no-moments = No single move of yours decided this game.
before-the-move = Before
# $way: &str
after-played = Played: { $way }
# $way: &str
after-better = Better: { $way }
last-position = The last position

verdict-forced = the only move
verdict-best = best
verdict-fine = fine
verdict-inaccuracy = slip
verdict-mistake = mistake
verdict-blunder = blunder
verdict-helped = with help
verdict-inherited = earlier try
# $number: usize, $verdict: &str
move-verdict = Move { $number }: { $verdict }
# $played: &str
played-forced = You could only move { $played }.
# $played: &str
played-best = You moved { $played }, and nothing was better.
# $played: &str, $best: &str
played-fine = You moved { $played }; moving { $best } was a little better.
# $played: &str, $best: &str
played-error = You moved { $played }; moving { $best } was better.
# $played: &str
played-helped = The move was { $played }, after a hint or by autoplay. It does not count.
# $played: &str
played-inherited = The move was { $played }, in the game that this one retries. It counts only there.

# $played: &str, $percent: u32, $best: &str
reason-end = After moving { $played }, there is a { $percent }% chance that the next tile ends the game. Moving { $best } is safe from that.
# $played: &str, $percent: u32, $best: &str, $instead: u32
reason-likelier-end = After moving { $played }, there is a { $percent }% chance that the next tile ends the game. After moving { $best }, only { $instead }%.
# $played: &str, $tile: Tile, $best: &str
reason-left-corner = Moving { $played } pulls the { $tile } out of its corner. Moving { $best } keeps the largest tile in one.
# $played: &str, $tile: Tile
reason-corner = After moving { $played }, the next tile may force you to pull the { $tile } out of its corner.
# $played: &str, $tile: Tile, $best: &str
reason-missed-merge = Moving { $best } joins a pair into one { $tile }. Moving { $played } breaks that pair up.
# $played: &str, $tile: Tile
reason-trapped = Moving { $played } shuts the { $tile } in among much larger tiles, where it cannot merge.
# $played: &str, $tile: Tile, $other: Tile, $best: &str
reason-separated = Moving { $played } leaves the { $tile } and the { $other } apart. Moving { $best } has them side by side.
# $played: &str, $best: &str
reason-crowded = Moving { $best } leaves more empty cells than moving { $played }.
# $played: &str, $best: &str
reason-outlook = The board is more likely to jam after moving { $played } than after moving { $best }.
# $played: &str, $percent: u32, $tiles: usize, $best: &str, $instead: u32
reason-jam = After moving { $played }, there is a { $percent }% chance that the game ends within { $tiles } moves, however well you play. After moving { $best }, { $instead }%.
# $played: &str, $tile: Tile, $best: &str
reason-missed-corner = Moving { $best } brings the { $tile } into a corner. Moving { $played } does not.
# $played: &str, $tile: Tile, $best: &str
reason-left-edge = Moving { $played } pulls the { $tile } away from the edge. Moving { $best } keeps it there.
# $played: &str, $tile: Tile, $best: &str
reason-missed-pair = Moving { $best } lines up two { $tile }s, ready to merge. Moving { $played } does not.
# $played: &str, $tile: Tile, $first: Tile, $second: Tile
reason-wedged = Moving { $played } wedges the { $tile } between the { $first } and the { $second }.
# $played: &str, $best: &str
reason-hole = Moving { $played } leaves a hole among large tiles, where a new tile would be stuck. Moving { $best } leaves none.
# $played: &str, $best: &str
reason-fewer-pairs = Moving { $best } leaves more pairs ready to merge than moving { $played }.
# $played: &str, $tile: Tile, $best: &str
reason-shift = After moving { $played }, you are more likely to be forced to shift the { $tile } than after moving { $best }.
# $played: &str, $best: &str
reason-no-merge = After moving { $played }, you are more likely to have nothing to merge than after moving { $best }.
# $played: &str, $best: &str
reason-certain-end = After moving { $played }, any new tile ends the game. Moving { $best } leaves a way to go on.
# $played: &str, $tiles: usize
reason-certain-jam = After moving { $played }, the game ends within { $tiles } moves, whatever you do.
# $played: &str, $tile: Tile
reason-certain-shift = After moving { $played }, your next move has to shift the { $tile }.
# $played: &str, $best: &str
reason-certain-no-merge = Moving { $played } leaves nothing to merge, whatever tile comes. Moving { $best } gives you a chance.
# $steps: &str
line = How it can go wrong: { $steps }.
# $tile: Tile, $row: usize, $column: usize, $reply: &str
line-step = a { $tile } in row { $row }, column { $column }, then { $reply }
# $tile: Tile, $row: usize, $column: usize
line-end = a { $tile } in row { $row }, column { $column } ends the game
# $earlier: &str, $later: &str
line-join = { $earlier }; { $later }

# $number: usize
luck-ended = An unlucky tile after move { $number } ended the game.
luck-even = Luck played little part.
# $percent: u32
luck-good = The new tiles were kind: they made up for { $percent }% of what your errors cost.
# $tiles: u32, $moves: u32
luck-bad = The new tiles were unkind: { $tiles }% of the damage was bad luck, and { $moves }% was your moves.

## The terminal, and the store on a desktop

# $path: &str
cause-damaged = the store is damaged and was left as it is; move it away to start a new one: { $path }
# $path: &str
cause-newer = the store is from a newer release; update twenty48 to use it: { $path }
# $path: &str
cause-read-only = the store is read-only: { $path }
# $path: &str
cause-full = the disk is full: { $path }
# $path: &str
cause-disk = the disk is full or failing: { $path }
# $path: &str
cause-busy = another program has locked the store: { $path }
cause-homeless = there is no home folder; set TWENTY48_HOME to a folder
cause-thinker-stopped = its thread stopped
# $id: &str
cause-no-such-game = the store has no game { $id }

terminal-too-small = The terminal is too small for this board. Enlarge it, or press Esc for the menu or q to quit.
terminal-more = more

plain-welcome = Type left, right, up or down (or a, d, w, s), then Enter. Also: board, undo, new, hint, learn, menu, help, quit.
# $word: &str
plain-unknown = "{ $word }" is not a command. Type help to list them.
# $word: &str
plain-nothing = "{ $word }" does nothing here.
# $number: &str
plain-no-choice = There is no choice { $number } here.
# $bytes: usize
plain-too-long = A line may be at most { $bytes } bytes.
plain-choose = Type a number to choose, or back.
# $label: &str
plain-enter = Enter alone: { $label }
plain-adjust = Add - or + to a number to step its setting, as in 2-.
plain-paste = Paste a game, a board or a file's path, then a line that says only: done

# Each is one word in lower case, and is understood whichever language is shown.
typed-up = up
typed-down = down
typed-left = left
typed-right = right
typed-board = board
typed-undo = undo
typed-redo = redo
typed-new = new
typed-hint = hint
typed-learn = learn
typed-menu = menu
typed-back = back
typed-help = help
typed-quit = quit
typed-done = done
# This one may list several spellings, and is understood only in its own language.
typed-yes = yes

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = no game has been played yet
# $id: &str
command-no-such-game = there is no game { $id }; twenty48 stats lists the games with their ids
# $id: &str
command-damaged-game = game { $id } is damaged in the store
command-no-moves = this game has no moves to review; twenty48 hint judges a board
# $problem: &str
command-not-a-board = no such file, and as a board: { $problem }
# $id: &str
command-read-as-board = No game has the id { $id }, so it is read as a 3x4 board.
command-standard-input = standard input
# $name: &str
command-cannot-read = cannot read { $name }
# $name: &str
command-cannot-write = cannot write { $name }
command-not-imported = the game was not imported
# $failed: usize, $files: usize
command-not-all-imported = { $failed } of { $files } files could not be imported
command-no-terminal = the terminal cannot be used

## The window

window-title = 2048 - twenty48
window-no-display = there is no display to open a window on; run `twenty48` to play in the terminal
window-no-opengl = the window needs OpenGL 2, which this display lacks; run `twenty48` to play in the terminal
# $cause: &str
window-failed = no window could be opened on this display ({ $cause }); run `twenty48` to play in the terminal
window-lost = the display went away; run `twenty48` to carry on in the terminal
# For a language that is not in Latin or Cyrillic letters, the installed font families to prefer.
window-fonts = { "" }
# This is always shown in English.
window-no-font = No font is installed for this language. Install one, such as Noto Sans CJK, or run: twenty48 window --lang en

window-advised = Best
window-played = Played
window-drop = Drop the file to import it

## The browser

web-loading = The game is loading. It needs JavaScript and WebAssembly.
intro-swipe = Swipe to slide the tiles. Equal tiles join.
intro-drag = Use the arrow keys, or drag, to slide the tiles. Equal tiles join.
web-empty = Empty
web-copy = Copy this:
web-too-many-files = at most 10,000 files can be imported at once
web-update = A new version is ready. Reload
web-no-network = the coach could not be downloaded, so a weaker one stands in
web-no-language = the language could not be downloaded
web-no-worker = the coach could not be started
web-storage-refused = the browser refuses this site storage
web-storage-full = the browser's storage is full
web-storage-newer = a newer version has stored games here; reload the page
web-storage-blocked = another tab is holding the storage; close this game's other tabs and reload
web-storage-missing = the browser no longer has that game
web-crashed = The game stopped on an error. Reload
# A list of browsers follows.
web-too-old = This browser is too old for the game. The oldest that work are:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = it is empty.
# $game: usize, $other: usize
error-too-large = a record or a replay may be at most { $game } MiB, and any other file { $other } MiB.
error-workbook = this is a workbook, a document or an archive; copy the board's cells, or save them as CSV.
error-not-saved-game = this is not a saved game.
error-no-such-file = there is no such file.
error-no-permission = you have no permission to read the file.
error-unreadable = the file could not be read.
error-empty-folder = there is no file in that folder.
error-not-a-game = this is not a board, a link or a saved game.
# $problem: &str
error-in-verse = 2048verse replay: { $problem }
# $problem: &str
error-in-json = JSON save: { $problem }
# $problem: &str
error-in-gnome = GNOME 2048 save: { $problem }
error-file-cut-off = the file is cut off.
# $text: &str
error-not-digit = { $text } is not a digit of this format.
error-not-new-tile = the new tile is not a 2 or a 4.
# $row: usize, $column: usize
error-off-board = row { $row }, column { $column } is off the board.
# $line: usize, $column: usize
error-json-syntax = the text is not JSON at line { $line }, column { $column }.
# $line: usize, $column: usize
error-json-value = a value is missing or of the wrong kind at line { $line }, column { $column }.
error-json-no-board = it has neither a "grid" nor a "board".
# $column: usize
error-uneven-column = column { $column } is not as long as column 1.
error-no-score = the last line is not a score.
# $most: u64
error-score-too-large = a score may be at most { $most }.
error-no-tile = the board has no tile.
# $row: usize, $column: usize, $problem: &str
error-at-cell = row { $row }, column { $column }: { $problem }
# $text: &str
error-not-tile = { $text } is not a tile.
# $text: &str, $largest: Tile
error-tile-too-large = { $text } is past the largest tile, { $largest }.
# $text: &str
error-not-size = { $text } is not a size, such as 5 or 3x5.
# $rows: usize, $columns: usize
error-size-range = a board has 2 to 16 rows and columns, not { $rows }x{ $columns }.
# $row: usize
error-brackets = the brackets of row { $row } do not match.
# $row: usize
error-blank-cell = row { $row } has a blank cell; write 0 for an empty one.
error-blank-edge = a blank row or column at the edge may or may not be part of the board; write 0 in each empty cell.
error-two-boards = the text holds two boards or more; give one at a time.
# $cells: usize
error-not-square = the number of cells, { $cells }, makes no square board; split the rows with / or new lines.
# $digits: usize
error-code-length = a board's code has 16, 12, 9 or 8 digits, not { $digits }.
error-board-too-long = a board's text may be at most 64 KiB.
# $row: usize, $cells: usize, $first: usize
error-uneven-row =
    { $cells ->
        [one] row { $row } has { $cells } cell, but row 1 has { $first }.
       *[other] row { $row } has { $cells } cells, but row 1 has { $first }.
    }
# $line: usize, $problem: &str
error-at-line = line { $line }: { $problem }
# $number: usize, $problem: &str
error-at-move = move { $number }: { $problem }
# $way: &str
error-blocked = nothing can move { $way }.
error-cell-taken = the new tile is not on an empty cell.
error-unseeded = the tiles are not those that the seed deals.
error-time = the time runs backwards, or is past the time limit.
# $text: &str, $field: &str
error-wrong-field = { $text } should begin with "{ $field }".
# $text: &str
error-not-number = { $text } is not a whole number in range.
# $text: &str
error-out-of-place = { $text } does not belong here.
# $stated: usize, $found: usize
error-wrong-count = the number of events is { $found }, but the end line says { $stated }.
# $most: u32
error-move-limit = a move limit is 1 to { $most }.
error-cut-off = the record is cut off.
error-newer-record = the record is from a newer release.
error-is-backup = this is a backup of many games, not one game; import it first.
error-backup-cut-off = the backup is cut off; copy the whole file again.
error-backup-newer = the backup is from a newer release; update twenty48 to restore it.
error-backup-damaged = the backup is damaged, or has been edited.
# $most: usize
error-backup-too-large = a backup may be at most { $most } MiB.
# $bytes: usize
error-link-too-long = a link may be at most { $bytes } bytes.
error-seed-length = a seed is 1 to 256 bytes of text.
# $text: &str
error-not-percentage = { $text } is not a percentage from 0 to 100.
error-goal-too-small = the goal must be 8 or more.
# $text: &str
error-not-target = { $text } is not a target: those are the tiles from 512 to 131072.
# $text: &str, $names: &str
error-not-lesson = { $text } is not a lesson: those are { $names }.
# $text: &str
error-not-mode = { $text } is not classic, sprint, blitz or daily.
# $text: &str
error-blitz-length = a blitz lasts 1 to 86400 seconds, not { $text }.
error-seconds-without-blitz = only a blitz has a number of seconds.
error-daily-with-rules = the daily game has no size, seed or other rules to choose.
error-date-without-daily = only a daily game has a date.
# $text: &str
error-not-date = { $text } is not a date, such as 2026-03-09.
# $date: &str
error-date-to-come = the daily game of { $date } has not begun.
# $found: &str, $stated: &str
error-wrong-size = the board is { $found }, but its size is given as { $stated }.

## Drills and progress

get-better = Get better
drill = Drill
drill-mistakes = Drill your mistakes
drill-these = Drill these mistakes
# $positions: usize
due = { $positions } due
# $games: usize
games-to-review =
    { $games ->
        [one] { $games } new game
       *[other] { $games } new games
    }
# $number: usize, $games: usize
reviewing-game = Reviewing game { $number } of { $games }…
find-a-move = Find a good move.
answer-by-key = You went wrong here in a game. Move with the arrow keys.
answer-by-swipe = You went wrong here in a game. Swipe to move.
drill-right = Correct!
drill-wrong = Not quite. It will come up again.
# $answer: &str, $played: &str
in-the-game = Moving { $answer } is good. In your game you moved { $played }.
next-position = Next
skip = Skip
got-right = Correct
got-wrong = Wrong
to-go = To go
nothing-due = There are no more mistakes to drill for now.
# $minutes: u64
back-in-minutes =
    { $minutes ->
        [one] The next position comes back in a minute.
       *[other] The next position comes back in { $minutes } minutes.
    }
# $days: u64
back-in-days =
    { $days ->
        [1] The next position comes back tomorrow.
       *[other] The next position comes back in { $days } days.
    }
about-drills = Finish a game, and the clear mistakes in it come up here.
no-clear-mistake = No mistake here is clear enough to drill.
import-to-drill = Import this game to drill its mistakes.
your-progress = Your progress
no-finished-games = Finish a game, or import some, to see your progress.
recent-accuracy = Recent accuracy
recent-score = Recent score
too-few-games = No habit stands out yet. That takes five finished games, with the same kind of error in three.
reviews-stopped = Some games are not reviewed yet. Resume, to find your habits.
# $games: usize
habits = What cost the most in the last { $games } games
about-habits = Choose a habit to see examples from your own games.
# $moves: usize
times =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $moves: &str, $with: usize, $games: usize
habit-fact = How often: { $moves }, in { $with } of your last { $games } games.
habit-examples = Examples
# $number: usize
move-number = Move { $number }
# $advice: &str
to-work-on = To work on: { $advice }
habit-corner = Leaving the corner
habit-merges = Missing merges
habit-trapping = Shutting small tiles in
habit-order = Breaking up big tiles
habit-risk = Risking a jam
habit-direction = Using the wrong direction
habit-no-corner = Playing without a corner
advice-corner = Keep the largest tile in its corner, and fill its row before you slide along it.
advice-merges = Merge pairs whenever you can do so without moving the large tiles.
advice-trapping = Do not leave a small tile among large ones.
advice-order = Keep the large tiles along one edge, in order from the largest down.
advice-risk = When the board is nearly full, look at where the next tile can land before you move.
# $way: &str
advice-direction = Move { $way } only when nothing else moves.
advice-no-corner = Pick a corner, and use mainly the two directions toward it.

## The analysis board and practice

analysis = Analysis
analysis-board = Analysis board
analyse = Analyse
analyse-this = Analyse this position
analysing-assists = Analysing a game that is still in play marks it as assisted.
now-assisted = That game is still in play, so it now counts as assisted.
step = Step
# $tile: Tile
chance-of = Chance of { $tile }
no-legal-move = No move changes this board.
edit = Edit
done = Done
halve = Halve
double = Double
clear = Clear
clear-board = Clear the board
turn = Turn
mirror = Mirror
edit-first = Choose Edit first, or tap a cell.
how-to-edit = Pick a cell with the arrows, and type its tile.
how-to-edit-by-touch = Tap a cell to pick it, and again to double it.
new-tile = New tile: random
new-tile-by-hand = New tile: by hand
place-tile = Pick an empty cell for the new tile, and place a 2 or a 4.
place-two = Place a 2
place-four = Place a 4
copy-text = Copy text
copy-hex = Copy hex
copy-link = Copy link
no-hex = This board has no hex code. Only 4x4, 3x4, 3x3 and 2x4 do, with tiles up to 131072.
on-the-analysis-board = On the analysis board
about-analysis-moves = Slide, or pick a cell
about-line = Step back or forward through your moves
about-edit = Set tiles by hand
about-change = Change the picked tile
about-turning = Turn the position, or mirror it
about-by-hand = New tiles at random, or by hand
about-copying = Copy as text, hex or a link
about-practise = Play on from here, again and again
practice = Practice
practise = Practise
again = Again
practice-positions = Practise a late position
about-practice = Each try has fresh tiles. To practise any other position, open it on the analysis board.
# $tile: Tile
make-from-here = Make { $tile } from here.
you = You
the-coach = Coach
# $made: usize, $tries: usize
made-of = { $made } of { $tries }
position-finish = Finish 2048
position-slipped = 2048, with a 2 in the corner
position-full-row = 4096, from a full top row
position-snake = 8192, along the snake
position-block = 16384, from a block of six
position-last-stretch = 32768, the last stretch

## Lessons

lessons = Lessons
lesson = Lesson
# $title: &str
lesson-named = Lesson: { $title }
learn-to-play = Learn to play
about-lessons = Each takes a minute or two.
not-quite = Not quite
lesson-done = Lesson done!
play-a-game = Play a game
# $tile: Tile
play-to-make = Now play on, and make { $tile }.
# $tile: Tile
play-to-corner = Now get a { $tile } into a corner.
# $cells: usize
play-to-room = Now play on until { $cells } cells are empty.
lesson-merging = Merging
lesson-merging-idea = Equal tiles join when they slide into each other.
lesson-merging-1 = Join the two 2s.
lesson-merging-2 = Tiles slide all the way. Join the 4s.
lesson-merging-3 = Join three pairs in one move.
lesson-corner = Keep a corner
lesson-corner-idea = Keep your largest tile in a corner, out of the way.
lesson-corner-1 = Put the 1024 in a corner.
lesson-corner-2 = It has slipped out. Put it back.
lesson-corner-3 = Make a move that keeps it there.
lesson-row = Fill the row
lesson-row-idea = A full row with no pair cannot slide, so it locks your corner.
lesson-row-1 = Fill the bottom row.
lesson-row-2 = The row is locked. Move without shifting the 1024.
lesson-row-3 = A pair unlocks the row. Join it, and keep your corner.
lesson-direction = The way to avoid
lesson-direction-idea = With your large tiles at the bottom, move up only when nothing else moves.
lesson-direction-1 = One direction breaks up your row. Pick any other.
lesson-direction-2 = Left and down are blocked. Which way is safe?
lesson-direction-3 = You had to move up. Go straight back.
lesson-order = Build in order
lesson-order-idea = Keep the large tiles in order from the corner, so that each merge sets up the next.
lesson-order-1 = Bring the 128 above its twin.
lesson-order-2 = Make a 256 next to the 512, in the bottom row.
lesson-order-3 = Merge toward the corner.
lesson-recovery = Win a corner back
lesson-recovery-idea = If a small tile takes your corner, grow it or lift it out, and then slide back in.
lesson-recovery-1 = A 2 has taken your corner. Make it grow.
lesson-recovery-2 = The other columns are full, so they stay put. Lift the 2 out.
lesson-recovery-3 = The corner is free. Take it.
lesson-jam = Escape a jam
lesson-jam-idea = On a full board, slow down. Look for the move that leaves another pair to join.
lesson-jam-1 = Two moves join the 4s. One of them ends the game.
lesson-jam-2 = Join the 2s so that the new 4 lands by another.
lesson-jam-3 = Make room, without moving the bottom row.
