### Every word that a player sees, in Korean, as translated by a language model.
### The messages are those of en.ftl.

-english-name = Korean

## Numbers

thousands-separator = ,
least-grouped = 1000
decimal-mark = .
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

slide-up = 위로 밀기
slide-down = 아래로 밀기
slide-left = 왼쪽으로 밀기
slide-right = 오른쪽으로 밀기

score = 점수
best = 최고
moves = 이동
time = 시간
time-left = 남은 시간
board = 보드, { $rows }행 { $columns }열
empty-cell = { $row }행 { $column }열: 빈칸
tile-cell = { $row }행 { $column }열: { $tile }

undo = 무르기
redo = 다시 두기
new-short = 새 게임
new-game = 새 게임
pause = 일시정지
resume = 계속
keep-playing = 계속하기
share = 공유
menu = 메뉴
help = 도움말
back = 뒤로
quit = 종료

moved = { $way }으로 밀었습니다. { $row }행 { $column }열에 { $tile } 타일이 나왔습니다.
merged = { $way }으로 밀어 { $gained }점, 총 { $score }점. { $row }행 { $column }열에 { $tile } 타일이 나왔습니다.
blocked = { $way }으로는 밀 수 없습니다.
is-over = 게임이 끝났습니다.
nothing-to-undo = 무를 수 있는 수가 없습니다.
nothing-to-redo = 다시 둘 수 있는 수가 없습니다.
log-full = 이 게임은 기록할 수 있는 동작 수의 한도에 도달했습니다.
undone = 한 수 물렀습니다. { $score }점.
started = 새 { $size } 게임입니다.
last-game-kept = 이전 게임은 ‘지난 게임’에 보관됩니다.
result-kept = 결과는 그대로 남습니다. 이 게임은 사본으로 이어집니다.
resumed = 게임을 계속합니다.
resumed-at = { $moves }수째, { $score }점부터 이어 합니다.
back-at-board = 보드로 돌아왔습니다.
sound-on = 소리를 켰습니다.
sound-off = 소리를 껐습니다.

paused = 일시정지
board-hidden = 시계가 멈춘 동안에는 보드가 가려집니다.
you-win = 승리!
game-over = 게임 오버!
won-and-over = 승리! 게임 종료!
time-up = 시간 종료!
reached = { $moves }수 만에 { $goal } 타일을 만들었습니다.
playing-on = { $goal } 타일을 만들었습니다. 게임은 계속됩니다.
sprinted = { $time } 만에 { $goal } 타일을 만들었습니다.
result = { $score }점, 최고 타일 { $top }.
move-limit = 이동 횟수 한도에 도달했습니다.
new-best = 신기록!
new-assisted-best = 도움을 받은 신기록입니다.
streak-line = { $days }일 연속.
not-today = 오늘의 게임이 아닙니다
daily-of = { $date }의 일일 게임입니다.
play-this-one = 이 게임 하기
daily-finished = 이 일일 게임을 마쳤습니다. 매일 UTC 자정에 새 게임이 나옵니다.
second-attempt = 이미 플레이한 일일 게임이라 이번 도전은 도움받은 게임으로 기록됩니다.

splits = 구간 기록
tile = 타일
against-best = 최고 대비
sprint-help = 최대한 빨리 { $goal } 타일을 만드세요. 첫 수부터 시간을 잽니다.

share-daily = twenty48 일일 게임 { $date }: { $score }점, 최고 타일 { $top }, { $streak }일 연속
share-daily-assisted = twenty48 일일 게임 { $date }: { $score }점(도움받음), 최고 타일 { $top }, { $streak }일 연속
copied = 복사됨: { $text }
to-share = 공유할 내용: { $text }
exported = 저장됨: { $place }
imported = { $moves }수째, { $score }점인 게임을 가져왔습니다.

not-saving = 저장되지 않고 있습니다: { $cause }
forked = 이 게임은 다른 곳에서도 진행되어 여기서는 사본으로 이어집니다. 둘 다 보관됩니다.
caught-up = 이 게임은 다른 곳에서 더 진행되었습니다. 현재 상태를 보여 줍니다.
saved-again = 이 게임이 저장된 게임 중에 없어 다시 저장했습니다.
damaged = 이전 게임을 읽을 수 없어 그대로 두었습니다: { $cause }
cannot-open = 게임을 열 수 없습니다: { $cause }
bad-link = 게임 링크가 아닙니다: { $cause }
import-failed = 가져오지 못했습니다: { $cause }
export-failed = 내보내지 못했습니다: { $cause }
failed = 실패했습니다: { $cause }
unsaved-question = 저장하지 않고 종료할까요?
about-unsaved = 최근에 둔 수를 저장하지 못했습니다. 종료하면 사라집니다. 게임을 파일로 내보내면 나중에 가져올 수 있습니다.
export-unsaved = 저장 안 된 게임 내보내기
quit-without-saving = 저장하지 않고 종료
quit-unsaved = 최근에 둔 수가 사라졌습니다.

## Directions, modes and rules

own-name = 한국어
up = 위쪽
down = 아래쪽
left = 왼쪽
right = 오른쪽
up-label = 위
down-label = 아래
left-label = 왼쪽
right-label = 오른쪽
classic = 클래식
sprint = 스프린트
blitz = 블리츠
daily = 일일 게임
with-goal = 목표 { $goal }
with-fours = 4 확률 { $fours }%
assisted = 도움받음
from-elsewhere = 가져옴
unfinished = 진행 중
won-unfinished = 승리, 진행 중
won = 승리
finished = 종료

## Menus, lists and help

carry-on = 계속하기
daily-game = 일일 게임
choose-game = 새 게임: 크기와 모드
todays-game = 오늘의 게임
games = 지난 게임
statistics = 통계
settings = 설정
review-this = 이 게임 복기
replay-this = 이 게임 다시 보기
share-this = 이 게임 공유
export-this = 이 게임 내보내기
export = 내보내기
import = 게임 가져오기

start = 시작
mode = 모드
size = 크기
rows = 행
columns = 열
goal = 목표
fours = 4가 나올 확률
step-down = { $setting }: 이전
step-up = { $setting }: 다음
about-classic = 목표 타일을 만든 뒤 최고 점수에 도전하세요.
about-sprint = 가장 짧은 시간에 목표 타일을 만드세요.
about-blitz = 시간이 끝나기 전에 최대한 많은 점수를 내세요.
about-daily = 오늘은 모두가 같은 게임을 합니다. 매일 플레이해 연속 기록을 쌓으세요.
about-daily-again = 오늘의 게임을 마쳤습니다. ‘시작’을 누르면 도움받은 게임으로 다시 합니다.

theme = 테마
theme-automatic = 자동
theme-classic = 클래식
theme-dark = 다크
theme-high-contrast = 고대비
animation = 애니메이션
slow = 느리게
normal = 보통
fast = 빠르게
on = 켬
off = 끔
sound = 소리
volume = 음량
language = 언어 / Language

no-games = 아직 플레이한 게임이 없습니다.
page-of = { $page } / { $pages } 페이지
newer = 최근
older = 이전
id = ID
date = 날짜
game = 게임
state = 상태
top-tile = 최고 타일
top-tiles = 최고 타일
games-played = 게임 수
wins = 승리
streak = 연속 일수
scores-over-time = { $size } 점수
best-list = 최고 기록: { $contest }
older-games = 더 오래된 게임이 { $games }개 있습니다. --all을 붙이면 모두 표시합니다.
imported-games = 가져온 게임 { $games }개가 ‘지난 게임’에 있습니다. 합계와 최고 기록에는 포함되지 않습니다.
delete = 삭제
delete-question = 이 게임을 삭제할까요?
about-deleting = 되돌릴 수 없으며 통계에서도 빠집니다.
keep-game = 그대로 두기
delete-for-good = 영구 삭제
deleted = 게임을 삭제했습니다.
delete-failed = 삭제하지 못했습니다: { $cause }
delete-prompt = 게임 { $games }개를 영구 삭제할까요? [y/N]
deleted-games = 게임 { $games }개를 삭제했습니다.
nothing-deleted = 아무것도 삭제하지 않았습니다

import-kinds = twenty48의 링크와 기보, 2048verse 리플레이, 원작 웹 게임과 GNOME 2048의 저장 파일, 텍스트나 16진수로 쓴 보드를 읽을 수 있습니다.
import-by-dropping = 이 창에 파일이나 폴더를 끌어다 놓거나 텍스트를 붙여 넣으세요.
import-by-copying = 텍스트나 파일 또는 폴더의 경로를 붙여 넣으세요.
import-by-pasting = 여기에 텍스트를 붙여 넣거나, 파일이나 폴더를 끌어다 놓거나, 종료한 뒤 다음을 실행하세요: twenty48 import FILE
paste-here = 링크, 게임, 보드를 여기에 붙여 넣으세요
import-text = 이 텍스트 가져오기
imported-as = 가져왔습니다(ID: { $id }). twenty48을 실행하면 이어서 할 수 있습니다.
imported-finished = 가져왔습니다(ID: { $id }). twenty48 review를 실행하면 복기할 수 있습니다.
pick-file = 파일 선택
pick-folder = 폴더 선택
importing = 가져오는 중…
added = 추가됨
already-stored = 이미 있음
not-read = 읽지 못함
file-failed = { $name }: { $cause }
imported-many = 추가됨: { $added }. 이미 있음: { $known }. 읽지 못함: { $failed }.
already-imported = 이미 가져왔거나 플레이한 게임입니다.
already-imported-as = 이미 저장된 게임입니다(ID: { $id }).

how-to-play = 타일을 미세요. 같은 타일 둘이 만나면 하나로 합쳐지고, 밀 때마다 새 타일이 나옵니다. { $goal } 타일을 만들면 승리합니다.
how-to-swipe = 보드나 그 아래를 스와이프해 타일을 미세요.
how-to-press = 방향키, WASD, hjkl, 숫자 키패드로 밉니다.
how-to-press-or-drag = 방향키, WASD, hjkl, 숫자 키패드로 밀거나 보드를 드래그하세요.
how-to-type = 키 글자나 다음 단어를 입력하고 Enter를 누르세요: 왼쪽, 오른쪽, 위, 아래, 보드, { $words }. 한 줄에 여러 개를 써도 됩니다.
list-separator = { ", " }
on-the-board = 보드에서
about-sliding = 밀기
about-undo = 한 수 무르기
about-redo = 무른 수 다시 두기
about-hint = 최선의 수 보기
about-confirm = 힌트대로 두거나 강조된 버튼 누르기
about-autoplay = 코치에게 맡기기
about-pause = 시계 멈추기
about-menu = 크기, 모드, 설정 등
about-review = 승부처 보기
about-replay = 이 게임을 한 수씩 보기
about-share = 이 게임을 친구에게 보내기
anywhere = 그 밖에
about-new-game = 새로 시작하기(이전 게임은 보관됨)
about-pace = 자동 플레이와 다시 보기 속도
about-games = 게임 이어 하기, 내보내기, 삭제
about-statistics = 합계와 최고 기록
about-mute = 소리 켜기/끄기
in-replay = 다시 보기와 복기에서
about-step = 한 수 뒤로/앞으로
about-leap = 10수(복기에서는 실수 하나)
about-far = 100수
about-ends = 처음/끝으로(1~9는 그 사이로)
about-moment = 다음 실수로 가기
about-play-through = 재생하기
about-branch = 이 국면에서 새 게임 시작
about-analyse = 이 국면을 분석 보드에서 열기
about-drill = 이 게임의 실수 복습하기
about-saving = 모든 수가 저장됩니다. 무르기, 힌트, 자동 플레이를 쓰면 도움받은 게임이 되고, 최고 기록을 따로 매깁니다.

## Hints, autoplay, replays and reviews

hint = 힌트
thinking = 생각 중…
best-is-up = 최선의 수는 위쪽입니다.
best-is-down = 최선의 수는 아래쪽입니다.
best-is-left = 최선의 수는 왼쪽입니다.
best-is-right = 최선의 수는 오른쪽입니다.
as-good = 비슷함
no-move = 막힘
hint-exact = 정확한 계산: 막대는 완벽하게 둘 때 그 수로 잃는 앞으로의 점수를 나타냅니다.
hint-trained = 학습된 신경망의 평가: 막대는 그 수로 잃는 앞으로의 점수를 나타냅니다.
hint-trained-rating = 학습된 신경망의 평가: 막대는 그 수로 잃는 안전도를 나타냅니다.
hint-rough = 대략적인 추정: 이 게임용으로 학습된 신경망이 없습니다. 길수록 좋습니다.
solving = 이 보드를 푸는 중…
solving-no-memory = 메모리가 부족해 이 보드를 풀 수 없어 조언이 정확하지 않습니다.
chances = { $tile } 달성 확률: { $list }.
chance-after = { $way } { $percent }%
chances-join = { $earlier }, { $later }
coach-failed = 코치가 답하지 못했습니다: { $cause }

autoplay = 자동
stop = 정지
autoplay-help = 코치가 플레이 중입니다. 아무 방향으로나 밀면 이어받습니다.
autoplay-stopped = 자동 플레이를 멈췄습니다.
took-over = 이제 직접 플레이합니다.
slower = 느리게
faster = 빠르게
pace = 속도: 초당 { $moves }수
pace-full = 속도: 최대

replay = 다시 보기
play = 재생
previous = 이전
next = 다음
final-score = 최종
move-of = { $moves }수 중 { $at }수째
play-on-here = 여기서 이어 하기
try-again-here = 여기서 다시 하기
branched = { $number }수째부터 새 게임을 시작합니다. 원래 게임은 보관됩니다.
step-back-first = 게임은 여기서 끝납니다. 이어 하려면 한 수 뒤로 가세요.
no-moves = 이 게임에는 아직 둔 수가 없습니다.
finish-race-first = 시간을 재고 있는 이 게임부터 끝내세요.

review = 복기
reviewing = 게임을 복기하는 중…
reviewed = 정확도는 100점 만점에 { $accuracy }점입니다.
accuracy = 정확도
blunders = 큰 실수
mistakes = 실수
inaccuracies = 부정확
prospects = 형세
about-exact-prospects = 정확한 계산. 형세는 완벽하게 둘 때 앞으로 얻을 점수를 타일 합이 같은 최선의 보드와 비교한 값입니다.
about-trained-prospects = 학습된 신경망의 평가. 형세는 다음 큰 타일에 도전하는 수준의 플레이어가 그 타일을 만들 확률입니다.
about-rough-prospects = 대략적인 추정: 이 게임용으로 학습된 신경망이 없습니다. 형세는 한동안 버틸 확률의 어림값입니다.
moments = 승부처
next-moment = 다음 실수
no-moments = 크게 손해 본 수는 없습니다.
before-the-move = 두기 전
after-played = 실전: { $way }
after-better = 추천: { $way }
last-position = 마지막 국면

verdict-forced = 외길
verdict-best = 최선
verdict-fine = 무난
verdict-inaccuracy = 부정확
verdict-mistake = 실수
verdict-blunder = 큰 실수
move-verdict = { $number }수째: { $verdict }
played-forced = { $played }으로만 밀 수 있었습니다.
played-best = { $played }으로 밀었고, 그것이 최선이었습니다.
played-fine = { $played }으로 밀었지만 { $best }이 조금 더 좋았습니다.
played-error = { $played }으로 밀었지만 { $best }이 더 좋았습니다.

reason-end = 이 수는 다음 타일로 게임이 끝날 위험이 { $percent }%였습니다. { $best }으로 밀면 그런 위험이 없었습니다.
reason-likelier-end = 이 수는 다음 타일로 게임이 끝날 위험이 { $percent }%였습니다. { $best }으로 밀면 { $instead }%에 그쳤습니다.
reason-left-corner = 이 수로 { $tile } 타일이 구석에서 빠져나왔습니다. { $best }으로 밀면 가장 큰 타일이 구석에 남았습니다.
reason-corner = 이 수는 다음에 { $tile } 타일을 구석에서 빼야 할 위험이 { $percent }%였습니다.
reason-missed-merge = { $best }으로 밀었다면 { $tile } 타일을 만들었습니다. 이 수로 그 짝이 깨졌습니다.
reason-trapped = 이 수로 { $tile } 타일이 훨씬 큰 타일 사이에 갇혀 합칠 수 없게 되었습니다.
reason-separated = 이 수로 { $tile } 타일과 { $other } 타일이 떨어졌습니다. { $best }으로 밀면 나란히 놓였습니다.
reason-crowded = { $best }으로 밀면 공간이 더 남았습니다. 빈칸이 { $empty }개가 아니라 { $instead }개였습니다.
reason-outlook = 앞을 내다보면 { $best }으로 민 보드가 막힐 가능성이 더 낮습니다.
reason-jam = 이 수는 가장 안전하게 두어도 타일 { $tiles }개 안에 게임이 끝날 위험이 { $percent }%였습니다. { $best }으로 밀면 { $instead }%였습니다.
reason-missed-corner = { $best }으로 밀었다면 { $tile } 타일이 구석에 들어갔습니다.
reason-left-edge = 이 수로 { $tile } 타일이 가장자리에서 떨어졌습니다. { $best }으로 밀면 그대로 남았습니다.
reason-missed-pair = { $best }으로 밀면 { $tile } 타일 둘이 나란히 놓여 바로 합칠 수 있었습니다. 이 수는 그렇지 않았습니다.
reason-wedged = 이 수로 { $tile } 타일이 { $first } 타일과 { $second } 타일 사이에 끼었습니다.
reason-hole = 이 수로 큰 타일 사이에 구멍이 생겨, 다음 타일이 거기 갇힐 위험이 { $percent }%였습니다. { $best }으로 밀면 구멍이 없었습니다.
reason-fewer-pairs = { $best }으로 밀면 합칠 짝이 더 많았습니다. { $pairs }쌍이 아니라 { $instead }쌍이었습니다.
reason-shift = 이 수는 다음에 { $tile } 타일을 옮겨야 할 위험이 { $percent }%였습니다. { $best }으로 밀면 { $instead }%였습니다.
reason-no-merge = 이 수는 다음에 합칠 타일이 없을 위험이 { $percent }%였습니다. { $best }으로 밀면 { $instead }%였습니다.
line = 잘못되기 쉬운 진행: { $steps }.
line-step = { $row }행 { $column }열에 { $tile } 등장 후 { $reply }
line-end = { $row }행 { $column }열에 { $tile } 등장으로 게임 종료
line-join = { $earlier }, { $later }

luck-ended = { $number }수째 뒤에 나온 불운한 타일로 게임이 끝났습니다.
luck-even = 운의 영향은 거의 없었습니다.
luck-good = 타일 운이 좋아 실수로 잃은 것의 { $percent }%를 되찾았습니다.
luck-bad = 타일 운이 나빴습니다. 손해의 { $tiles }%는 불운, { $moves }%는 둔 수 때문입니다.

## The terminal, and the store on a desktop

cause-damaged = 저장소가 손상되어 그대로 두었습니다. 새로 만들려면 다른 곳으로 옮기세요: { $path }
cause-newer = 더 새로운 버전의 저장소입니다. twenty48을 업데이트하세요: { $path }
cause-read-only = 저장소가 읽기 전용입니다: { $path }
cause-full = 디스크가 가득 찼습니다: { $path }
cause-disk = 디스크가 가득 찼거나 고장 났습니다: { $path }
cause-busy = 다른 프로그램이 저장소를 잠갔습니다: { $path }
cause-homeless = 홈 폴더가 없습니다. TWENTY48_HOME에 폴더를 지정하세요
cause-thinker-stopped = 스레드가 멈췄습니다
cause-no-such-game = 저장소에 { $id } 게임이 없습니다

terminal-too-small = 터미널이 이 보드에 비해 너무 작습니다. 창을 키우거나 Esc(메뉴) 또는 q(종료)를 누르세요.
terminal-more = 더 보기

plain-welcome = 왼쪽, 오른쪽, 위, 아래(또는 a, d, w, s)를 입력하고 Enter를 누르세요. 그 밖에: 보드, 무르기, 새게임, 힌트, 메뉴, 도움말, 종료.
plain-unknown = ‘{ $word }’ 명령은 없습니다. 목록을 보려면 ‘도움말’을 입력하세요.
plain-nothing = ‘{ $word }’ 명령은 여기서 쓸 수 없습니다.
plain-no-choice = { $number }번 항목은 없습니다.
plain-too-long = 한 줄은 최대 { $bytes }바이트입니다.
plain-choose = 번호를 입력해 고르거나 ‘뒤로’를 입력하세요.
plain-adjust = 2-처럼 번호 뒤에 - 또는 +를 붙이면 설정이 바뀝니다.
plain-paste = 게임이나 보드를 붙여 넣고, 다음 줄에 ‘완료’만 입력하세요.

typed-up = 위
typed-down = 아래
typed-left = 왼쪽
typed-right = 오른쪽
typed-board = 보드
typed-undo = 무르기
typed-redo = 다시두기
typed-new = 새게임
typed-hint = 힌트
typed-menu = 메뉴
typed-back = 뒤로
typed-help = 도움말
typed-quit = 종료
typed-done = 완료
typed-yes = 예 네

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = 아직 플레이한 게임이 없습니다
command-no-such-game = { $id } 게임이 없습니다. twenty48 stats로 게임과 ID를 볼 수 있습니다
command-damaged-game = 저장된 { $id } 게임이 손상되었습니다
command-no-moves = 이 게임에는 복기할 수가 하나도 없습니다. 보드 평가에는 twenty48 hint를 쓰세요
command-not-a-board = 파일도 보드도 아닙니다: { $problem }
command-read-as-board = ID가 { $id }인 게임이 없어 3x4 보드로 읽습니다.
command-standard-input = 표준 입력
command-cannot-read = { $name } 읽기 실패
command-cannot-write = { $name } 쓰기 실패
command-not-imported = 게임을 가져오지 못했습니다
command-id-taken = 배정된 ID가 이미 사용 중입니다. 다시 가져오세요
command-not-all-imported = 파일 { $files }개 중 { $failed }개를 가져오지 못했습니다
command-no-terminal = 터미널을 사용할 수 없습니다

## The window

window-title = 2048 - twenty48
window-no-display = 창을 열 디스플레이가 없습니다. 터미널에서 하려면 `twenty48`을 실행하세요
window-no-opengl = 창에는 OpenGL 2가 필요하지만 이 디스플레이는 지원하지 않습니다. 터미널에서 하려면 `twenty48`을 실행하세요
window-failed = 이 디스플레이에 창을 열 수 없습니다({ $cause }). 터미널에서 하려면 `twenty48`을 실행하세요
window-lost = 디스플레이 연결이 끊겼습니다. 터미널에서 이어 하려면 `twenty48`을 실행하세요
window-fonts = Noto Sans CJK KR, Noto Sans KR, Source Han Sans KR, Apple SD Gothic Neo, Malgun Gothic, NanumGothic
window-no-font = 이 언어의 글꼴이 없습니다. Noto Sans CJK 같은 글꼴을 설치하거나 다음을 실행하세요: twenty48 window --lang en

window-how-to-play = 방향키를 누르거나 보드를 드래그해 타일을 미세요. 같은 타일은 합쳐집니다.
window-advised = 최선
window-played = 실전
window-drop = 파일을 놓으면 가져옵니다

## The browser

web-loading = 게임을 불러오는 중입니다. JavaScript와 WebAssembly가 필요합니다.
web-how-to-swipe = 스와이프해 타일을 미세요. 같은 타일은 합쳐집니다.
web-how-to-press = 방향키나 드래그로 타일을 미세요. 같은 타일은 합쳐집니다.
web-empty = 빈칸
web-copy = 다음을 복사하세요:
web-too-many-files = 파일은 한 번에 10,000개까지 가져올 수 있습니다
web-update = 새 버전이 있습니다. 새로고침
web-no-network = 코치를 내려받지 못해 더 약한 코치가 대신합니다
web-no-language = 언어를 내려받지 못했습니다
web-no-worker = 코치를 시작하지 못했습니다
web-storage-refused = 브라우저가 이 사이트의 데이터 저장을 막고 있습니다
web-storage-full = 브라우저의 저장 공간이 가득 찼습니다
web-storage-newer = 더 새로운 버전이 여기에 게임을 저장했습니다. 페이지를 새로고침하세요
web-storage-missing = 브라우저에 그 게임이 더 이상 없습니다
web-crashed = 오류로 게임이 멈췄습니다. 새로고침
web-too-old = 브라우저가 너무 오래되어 게임을 실행할 수 없습니다. 최소 버전:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = 내용이 비어 있습니다.
error-too-large = 기보와 리플레이는 최대 { $game } MiB, 그 밖의 파일은 최대 { $other } MiB입니다.
error-workbook = 통합 문서, 문서 또는 압축 파일입니다. 보드의 셀을 복사하거나 CSV로 저장하세요.
error-no-such-file = 그런 파일이 없습니다.
error-no-permission = 파일을 읽을 권한이 없습니다.
error-unreadable = 파일을 읽을 수 없습니다.
error-empty-folder = 그 폴더에는 파일이 없습니다.
error-not-a-game = 보드도, 링크도, 저장된 게임도 아닙니다.
error-in-verse = 2048verse 리플레이: { $problem }
error-in-json = JSON 저장 파일: { $problem }
error-in-gnome = GNOME 2048 저장 파일: { $problem }
error-file-cut-off = 파일이 중간에 잘렸습니다.
error-not-digit = { $text } 문자는 이 형식에서 쓸 수 없습니다.
error-not-new-tile = 새 타일이 2도 4도 아닙니다.
error-off-board = { $row }행 { $column }열은 보드 밖입니다.
error-json-syntax = { $line }번째 줄 { $column }번째 글자가 올바른 JSON이 아닙니다.
error-json-value = { $line }번째 줄 { $column }번째 글자에 값이 없거나 종류가 다릅니다.
error-json-no-board = "grid"도 "board"도 없습니다.
error-uneven-column = { $column }열의 길이가 1열과 다릅니다.
error-no-score = 마지막 줄이 점수가 아닙니다.
error-score-too-large = 점수는 최대 { $most }점입니다.
error-no-tile = 보드에 타일이 없습니다.
error-at-cell = { $row }행 { $column }열: { $problem }
error-not-tile = { $text } 값은 타일이 아닙니다.
error-tile-too-large = { $text } 값은 가장 큰 타일인 { $largest }보다 큽니다.
error-not-size = { $text } 값은 5나 3x5 같은 크기가 아닙니다.
error-size-range = 행과 열은 2~16개여야 하는데 { $rows }x{ $columns }입니다.
error-brackets = { $row }행의 괄호 짝이 맞지 않습니다.
error-blank-cell = { $row }행에 값이 빠진 칸이 있습니다. 빈칸은 0으로 쓰세요.
error-blank-edge = 가장자리의 빈 행이나 열이 보드에 속하는지 알 수 없습니다. 모든 빈칸에 0을 쓰세요.
error-two-boards = 텍스트에 보드가 둘 이상 있습니다. 하나씩 입력하세요.
error-not-square = { $cells }칸으로는 정사각형 보드가 되지 않습니다. 행을 / 또는 줄바꿈으로 나누세요.
error-code-length = 보드 코드는 16, 12, 9, 8자리여야 하는데 { $digits }자리입니다.
error-board-too-long = 보드 텍스트는 최대 64 KiB입니다.
error-uneven-row = { $row }행은 { $cells }칸인데 1행은 { $first }칸입니다.
error-at-line = { $line }번째 줄: { $problem }
error-at-move = { $number }수째: { $problem }
error-blocked = { $way }으로는 밀 수 없습니다.
error-cell-taken = 새 타일의 자리가 빈칸이 아닙니다.
error-unseeded = 타일이 시드에서 나오는 것과 다릅니다.
error-time = 시간이 거꾸로 흐르거나 제한 시간을 넘었습니다.
error-wrong-field = { $text } 부분의 시작은 "{ $field }"여야 합니다.
error-not-number = { $text } 값은 범위 안의 정수가 아닙니다.
error-out-of-place = { $text } 부분은 여기에 올 수 없습니다.
error-wrong-count = 동작은 { $found }개인데 마지막 줄에는 { $stated }개라고 되어 있습니다.
error-move-limit = 이동 횟수 한도는 1~{ $most }입니다.
error-cut-off = 기보가 중간에 잘렸습니다.
error-newer-record = 더 새로운 버전의 기보입니다.
error-link-too-long = 링크는 최대 { $bytes }바이트입니다.
error-seed-length = 시드는 1~256바이트의 텍스트입니다.
error-not-percentage = { $text } 값은 0~100 사이의 백분율이 아닙니다.
error-goal-too-small = 목표는 8 이상이어야 합니다.
error-not-mode = { $text } 값은 classic, sprint, blitz, daily 중 하나가 아닙니다.
error-blitz-length = 블리츠는 1~86,400초여야 하는데 { $text }입니다.
error-seconds-without-blitz = 초는 블리츠에만 지정할 수 있습니다.
error-daily-with-rules = 일일 게임에서는 크기, 시드 등의 규칙을 고를 수 없습니다.
error-date-without-daily = 날짜는 일일 게임에만 지정할 수 있습니다.
error-not-date = { $text } 값은 2026-03-09 같은 날짜가 아닙니다.
error-date-to-come = { $date }의 일일 게임은 아직 시작되지 않았습니다.
error-wrong-size = 보드는 { $found }인데 지정된 크기는 { $stated }입니다.

## Drills and progress

get-better = 실력 키우기
drill = 복습
drill-mistakes = 내 실수 복습하기
drill-these = 이 실수들 복습하기
due = { $positions }문제 남음
games-to-review = 새 게임 { $games }개
reviewing-game = 게임을 복기하는 중({ $number }/{ $games })…
find-a-move = 좋은 수를 찾아보세요.
answer-by-key = 실전에서 실수했던 국면입니다. 방향키로 미세요.
answer-by-swipe = 실전에서 실수했던 국면입니다. 스와이프해 미세요.
drill-right = 정답!
drill-wrong = 아쉽네요. 다음에 다시 나옵니다.
in-the-game = { $answer }은 좋은 수입니다. 실전에서는 { $played }으로 밀었습니다.
next-position = 다음
got-right = 정답
got-wrong = 오답
to-go = 남음
nothing-due = 더 복습할 국면이 없습니다.
next-due = 다음 국면은 { $date }에 다시 나옵니다.
about-drills = 게임을 끝내면 분명한 실수가 여기에 나옵니다.
no-clear-mistake = 복습할 만큼 분명한 실수가 없습니다.
your-progress = 나의 성장
no-finished-games = 게임을 끝내거나 가져오면 성장 기록을 볼 수 있습니다.
recent-accuracy = 최근 정확도
recent-score = 최근 점수
too-few-games = 습관을 찾기에는 게임이 너무 적습니다. 다섯 판이 필요하고, 그중 세 판에 같은 종류의 실수가 있어야 합니다.
habits = 최근 { $games }판에서 손해가 가장 컸던 습관
about-habits = 하나를 고르면 내 게임의 사례로 복습합니다.
times = 실수 { $errors }회
habit-corner = 구석 벗어나기
habit-merges = 합칠 기회 놓치기
habit-trapping = 작은 타일 가두기
habit-order = 큰 타일 흩뜨리기
habit-risk = 막힐 위험 감수하기
habit-direction = 피해야 할 방향으로 밀기
habit-no-corner = 구석 없이 플레이하기

## The analysis board and practice

analysis = 분석
analyse = 분석
analyse-this = 이 국면 분석
set-up-position = 국면 만들기
analysing-assists = 진행 중인 게임을 분석하면 도움받은 게임이 됩니다.
now-assisted = 아직 진행 중인 게임이라 이제 도움받은 게임으로 기록됩니다.
step = 수순
the-move = 수
chance-of = { $tile } 확률
points-to-come = 예상 점수
rating = 평가
source-exact = 완벽하게 둘 때의 정확한 값입니다.
source-table = 엔드게임 테이블의 평가입니다. 가장 큰 타일 6개를 움직이지 않는 수에서는 정확한 값입니다.
source-trained = 학습된 신경망의 평가입니다.
source-rough = 대략적인 추정입니다.
no-legal-move = 이 보드에서는 둘 수 있는 수가 없습니다.
edit = 편집
done = 완료
halve = 절반
double = 두 배
clear = 지우기
clear-board = 보드 비우기
edit-first = 먼저 ‘편집’을 고르거나 칸을 탭하세요.
how-to-edit = 방향키로 칸을 고르고 숫자를 입력하세요.
how-to-edit-by-touch = 칸을 탭해 고르고, 한 번 더 탭하면 두 배가 됩니다.
new-tile = 새 타일: 무작위
new-tile-by-hand = 새 타일: 직접
place-tile = 새 타일을 놓을 빈칸을 고르고 2나 4를 놓으세요.
place-two = 2 놓기
place-four = 4 놓기
copy-text = 텍스트 복사
copy-hex = 16진수 복사
copy-link = 링크 복사
no-hex = 타일이 32768 이하인 4x4 보드만 16진수로 쓸 수 있습니다.
on-the-analysis-board = 분석 보드에서
about-analysis-moves = 밀기 또는 칸 고르기
about-line = 수순을 따라 뒤로/앞으로
about-edit = 타일 직접 놓기
about-change = 고른 타일 바꾸기
about-by-hand = 새 타일을 무작위로/직접 놓기
about-copying = 텍스트, 16진수, 링크로 복사
about-practise = 여기서부터 반복해서 플레이
practice = 연습
practise = 연습
again = 다시
practice-positions = 후반 국면 연습
about-practice = 도전할 때마다 새 타일이 나옵니다. 다른 국면을 연습하려면 분석 보드에서 여세요.
make-from-here = 여기서 { $tile } 타일을 만드세요.
you = 나
the-coach = 코치
made-of = { $tries }번 중 { $made }번
position-finish = 2048 마무리
position-slipped = 2048: 구석에 2가 낀 모양
position-full-row = 4096: 윗줄이 꽉 찬 모양
position-snake = 8192: 뱀 모양을 따라
position-block = 16384: 여섯 칸 블록에서
position-last-stretch = 32768: 마지막 고비
