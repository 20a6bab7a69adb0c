### Every word that a player sees, in Japanese, as translated by a language model.
### The messages are those of en.ftl.

-english-name = Japanese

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

slide-up = 上にスライド
slide-down = 下にスライド
slide-left = 左にスライド
slide-right = 右にスライド

score = スコア
best = ベスト
moves = 手数
time = タイム
time-left = 残り
board = 盤面、{ $rows }行{ $columns }列
empty-cell = { $row }行{ $column }列：空き
tile-cell = { $row }行{ $column }列：{ $tile }

undo = 戻す
redo = 進める
new-short = 新規
new-game = 新しいゲーム
pause = 一時停止
resume = 再開
keep-playing = 続ける
share = 共有
menu = メニュー
help = ヘルプ
back = 戻る
quit = 終了

moved = { $way }に動かしました。{ $row }行{ $column }列に{ $tile }が出ました。
merged = { $way }に動かして{ $gained }点、合計{ $score }点。{ $row }行{ $column }列に{ $tile }が出ました。
blocked = { $way }には動かせません。
is-over = ゲームは終了しています。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = 進める手がありません。
log-full = このゲームは記録できる操作数の上限に達しました。
undone = 1手戻しました。スコアは{ $score }です。
started = { $size }の新しいゲームです。
last-game-kept = 前のゲームは「プレイ履歴」に残っています。
result-kept = 結果はそのまま残ります。このゲームはコピーとして続きます。
resumed = 再開しました。
resumed-at = { $moves }手目、{ $score }点から再開しました。
back-at-board = 盤面に戻りました。
sound-on = サウンドをオンにしました。
sound-off = サウンドをオフにしました。

paused = 一時停止中
board-hidden = 時計が止まっている間、盤面は隠れます。
you-win = クリア！
game-over = ゲームオーバー！
won-and-over = クリア！ゲーム終了！
time-up = タイムアップ！
reached = { $moves }手目で{ $goal }ができました。
playing-on = { $goal }ができました。ゲームは続きます。
sprinted = { $time }で{ $goal }ができました。
result = { $score }点、最大タイル{ $top }。
move-limit = 手数の上限に達しました。
new-best = 自己ベスト更新！
new-assisted-best = アシストありの自己ベスト更新。
streak-line = { $days }日連続。
not-today = 今日のゲームではありません
daily-of = これは{ $date }のデイリーです。
play-this-one = これで遊ぶ
daily-finished = このデイリーは終了しました。毎日UTCの0時に新しいゲームが出ます。
second-attempt = このデイリーはプレイ済みのため、今回はアシストありになります。

splits = 通過タイム
tile = タイル
against-best = ベスト比
sprint-help = できるだけ速く{ $goal }を作りましょう。最初の1手で計測が始まります。

share-daily = twenty48 デイリー { $date }：{ $score }点、最大タイル{ $top }、{ $streak }日連続
share-daily-assisted = twenty48 デイリー { $date }：{ $score }点（アシストあり）、最大タイル{ $top }、{ $streak }日連続
copied = コピーしました：{ $text }
to-share = 共有用：{ $text }
exported = { $place } に保存しました
imported = { $moves }手目、{ $score }点のゲームを読み込みました。

not-saving = 保存できていません：{ $cause }
forked = このゲームは別の場所でも進められたため、ここではコピーとして続きます。どちらも残ります。
caught-up = このゲームは別の場所で進みました。最新の盤面を表示しています。
saved-again = このゲームが保存データになかったため、保存し直しました。
damaged = 前のゲームを読めなかったため、そのまま残しています：{ $cause }
cannot-open = ゲームを開けませんでした：{ $cause }
bad-link = このリンクはゲームではありません：{ $cause }
import-failed = 読み込めませんでした：{ $cause }
export-failed = 書き出せませんでした：{ $cause }
failed = うまくいきませんでした：{ $cause }
unsaved-question = 未保存のまま終了しますか？
about-unsaved = 直近の手を保存できていません。終了すると失われます。ファイルに書き出しておけば、あとで読み込めます。
export-unsaved = 未保存の分を書き出す
quit-without-saving = 保存せずに終了
quit-unsaved = 直近の手は失われました。

## Directions, modes and rules

own-name = 日本語
up = 上
down = 下
left = 左
right = 右
up-label = 上
down-label = 下
left-label = 左
right-label = 右
classic = クラシック
sprint = スプリント
blitz = ブリッツ
daily = デイリー
with-goal = 目標{ $goal }
with-fours = 4の確率{ $fours }%
assisted = アシストあり
from-elsewhere = 読み込み
unfinished = 途中
won-unfinished = クリア、途中
won = クリア
finished = 終了

## Menus, lists and help

carry-on = 続ける
daily-game = デイリー
choose-game = 新しいゲーム：サイズとモード
todays-game = 今日のゲーム
games = プレイ履歴
statistics = 統計
settings = 設定
review-this = このゲームを振り返る
replay-this = このゲームのリプレイ
share-this = このゲームを共有
export-this = このゲームを書き出す
export = 書き出す
import = ゲームを読み込む

start = スタート
mode = モード
size = サイズ
rows = 行数
columns = 列数
goal = 目標
fours = 4が出る確率
step-down = { $setting }：前へ
step-up = { $setting }：次へ
about-classic = 目標のタイルを作り、さらにハイスコアを目指します。
about-sprint = 目標のタイルを最短時間で作ります。
about-blitz = 制限時間内にできるだけ点を稼ぎます。
about-daily = 今日は全員が同じゲームに挑戦します。毎日遊んで連続記録を伸ばしましょう。
about-daily-again = 今日のゲームは終了しました。「スタート」で、アシストありとしてもう一度遊べます。

theme = テーマ
theme-automatic = 自動
theme-classic = クラシック
theme-dark = ダーク
theme-high-contrast = 高コントラスト
animation = アニメーション
slow = 遅い
normal = 普通
fast = 速い
on = オン
off = オフ
sound = サウンド
volume = 音量
language = 言語 / Language

no-games = まだプレイしたゲームがありません。
page-of = { $page } / { $pages }ページ
newer = 新しい方
older = 古い方
id = ID
date = 日付
game = ゲーム
state = 状態
top-tile = 最大タイル
top-tiles = 最大タイル
games-played = プレイ数
wins = クリア数
streak = 連続日数
scores-over-time = { $size }のスコア
best-list = ベスト：{ $contest }
older-games = ほかに古いゲームが{ $games }件あります。--all を付けると表示します。
imported-games = 読み込んだゲームが「プレイ履歴」に{ $games }件あります。合計やベストには含まれません。
delete = 削除
delete-question = このゲームを削除しますか？
about-deleting = 元には戻せず、統計からも除かれます。
keep-game = 残す
delete-for-good = 完全に削除
deleted = ゲームを削除しました。
delete-failed = 削除できませんでした：{ $cause }
delete-prompt = { $games }件のゲームを完全に削除しますか？ [y/N]
deleted-games = { $games }件のゲームを削除しました。
nothing-deleted = 何も削除していません

import-kinds = twenty48のリンクと棋譜、2048verseのリプレイ、本家ウェブ版とGNOME 2048のセーブデータ、テキストや16進数の盤面を読み込めます。
import-by-dropping = このウィンドウにファイルやフォルダーをドロップするか、テキストを貼り付けてください。
import-by-copying = テキスト、またはファイルやフォルダーのパスを貼り付けてください。
import-by-pasting = ここにテキストを貼り付けるか、ファイルやフォルダーをドロップするか、終了して次を実行してください：twenty48 import FILE
paste-here = リンク、ゲーム、盤面をここに貼り付け
import-text = このテキストを読み込む
imported-as = { $id } として読み込みました。twenty48 を実行すると続きを遊べます。
imported-finished = { $id } として読み込みました。twenty48 review で振り返れます。
pick-file = ファイルを選ぶ
pick-folder = フォルダーを選ぶ
importing = 読み込み中…
added = 追加
already-stored = 保存済み
not-read = 失敗
file-failed = { $name }：{ $cause }
imported-many = 追加{ $added }件、保存済み{ $known }件、失敗{ $failed }件。
already-imported = このゲームは読み込み済み、またはプレイ済みです。
already-imported-as = このゲームは { $id } として保存済みです。

how-to-play = タイルをスライドさせます。同じ数字がぶつかると1つに合体し、1手ごとに新しいタイルが出ます。{ $goal }を作ればクリアです。
how-to-swipe = 盤面かその下をスワイプしてタイルを動かします。
how-to-press = 矢印キー、WASD、hjkl、テンキーで動かします。
how-to-press-or-drag = 矢印キー、WASD、hjkl、テンキー、または盤面のドラッグで動かします。
how-to-type = キーの文字か次の言葉を入力してEnterを押します：左、右、上、下、盤面、{ $words }。空白で区切れば1行に複数書けます。
list-separator = 、
on-the-board = 盤面で
about-sliding = スライド
about-undo = 1手戻す
about-redo = 戻した手を進める
about-hint = 最善手を表示
about-confirm = ヒントの手を指す、または選択中のボタンを押す
about-autoplay = コーチに任せる
about-pause = 時計を止める
about-menu = サイズ、モード、設定など
about-review = 勝負の分かれ目を見る
about-replay = このゲームを1手ずつ見る
about-share = このゲームを友だちに送る
anywhere = そのほか
about-new-game = 最初から始める（前のゲームは残ります）
about-pace = オートプレイとリプレイの速さ
about-games = ゲームの再開、書き出し、削除
about-statistics = 合計とベスト記録
about-mute = サウンドのオン・オフ
in-replay = リプレイと振り返りで
about-step = 1手戻る・進む
about-leap = 10手（振り返りではミス1つ分）
about-far = 100手
about-ends = 最初・最後へ（1〜9でその間へ）
about-moment = 次のミスへ
about-play-through = 再生する
about-branch = この局面から新しいゲームを始める
about-analyse = この局面を検討盤で開く
about-drill = このゲームのミスを復習する
about-saving = 1手ごとに保存されます。手を戻したり、ヒントやオートプレイを使ったりするとアシストありになり、ベストは別に記録されます。

## Hints, autoplay, replays and reviews

hint = ヒント
thinking = 考え中…
best-is-up = 最善手は上です。
best-is-down = 最善手は下です。
best-is-left = 最善手は左です。
best-is-right = 最善手は右です。
as-good = 互角
no-move = 動かせない
hint-exact = 厳密解：バーは、最善を尽くした場合にその手で失う将来の得点を表します。
hint-trained = 学習済みAIの評価：バーは、その手で失う将来の得点を表します。
hint-trained-rating = 学習済みAIの評価：バーは、その手で失う安全度を表します。
hint-rough = おおよその目安：このゲーム用に学習したAIはありません。長いほど良い手です。
solving = この盤面を解析中…
solving-no-memory = メモリ不足でこの盤面を解けないため、助言は厳密ではありません。
chances = { $tile }ができる確率：{ $list }。
chance-after = { $way }{ $percent }%
chances-join = { $earlier }、{ $later }
coach-failed = コーチが答えられませんでした：{ $cause }

autoplay = オート
stop = 停止
autoplay-help = コーチがプレイ中です。どれかの方向に動かすと交代します。
autoplay-stopped = オートプレイを止めました。
took-over = あなたの番です。
slower = 遅く
faster = 速く
pace = 速さ：毎秒{ $moves }手
pace-full = 速さ：最速

replay = リプレイ
play = 再生
previous = 前へ
next = 次へ
final-score = 最終
move-of = 全{ $moves }手中{ $at }手目
play-on-here = ここから続ける
try-again-here = ここからやり直す
branched = { $number }手目からの新しいゲームです。元のゲームは残ります。
step-back-first = ゲームはここで終わりです。続けるには1手戻ってください。
no-moves = このゲームにはまだ手がありません。
finish-race-first = 先に、計測中のゲームを終えてください。

review = 振り返り
reviewing = ゲームを解析中…
reviewed = 精度は100点中{ $accuracy }点です。
accuracy = 精度
blunders = 大悪手
mistakes = 悪手
inaccuracies = 疑問手
prospects = 形勢
about-exact-prospects = 厳密解。形勢は、最善を尽くせばこの先取れる得点を、タイルの合計が同じ最良の盤面と比べたものです。
about-trained-prospects = 学習済みAIの評価。形勢は、次の大きなタイルに挑戦中のプレイヤーがそれを作れる確率です。
about-rough-prospects = おおよその目安：このゲーム用に学習したAIはありません。形勢は、しばらく持ちこたえられる確率の目安です。
moments = 勝負の分かれ目
next-moment = 次のミス
no-moments = 大きく損をした手はありません。
before-the-move = 指す前
after-played = 実戦：{ $way }
after-better = 推奨：{ $way }
last-position = 最終局面

verdict-forced = この一手
verdict-best = 最善
verdict-fine = 問題なし
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手
move-verdict = { $number }手目：{ $verdict }
played-forced = { $played }にしか動かせませんでした。
played-best = { $played }に動かしました。これが最善でした。
played-fine = { $played }に動かしましたが、{ $best }のほうが少し良い手でした。
played-error = { $played }に動かしましたが、{ $best }のほうが良い手でした。

reason-end = この手には、次のタイルで詰む危険が{ $percent }%ありました。{ $best }ならその危険はありませんでした。
reason-likelier-end = この手には、次のタイルで詰む危険が{ $percent }%ありました。{ $best }なら{ $instead }%で済みました。
reason-left-corner = この手で{ $tile }が角から離れました。{ $best }なら最大のタイルを角に保てました。
reason-corner = この手には、次に{ $tile }を角から動かすしかなくなる危険が{ $percent }%ありました。
reason-missed-merge = { $best }なら{ $tile }ができていました。この手でそのペアが崩れました。
reason-trapped = この手で{ $tile }がずっと大きなタイルに囲まれ、合体できなくなりました。
reason-separated = この手で{ $tile }と{ $other }が離れました。{ $best }なら隣り合っていました。
reason-crowded = { $best }のほうが余裕がありました。空きマスは{ $empty }個ではなく{ $instead }個でした。
reason-outlook = 先まで読むと、{ $best }に動かした盤面のほうが詰みにくくなります。
reason-jam = この手には、最も安全に進めてもタイル{ $tiles }枚以内に詰む危険が{ $percent }%ありました。{ $best }なら{ $instead }%でした。
reason-missed-corner = { $best }なら{ $tile }を角に入れられました。
reason-left-edge = この手で{ $tile }が端から離れました。{ $best }なら端に保てました。
reason-missed-pair = { $best }なら2枚の{ $tile }が並び、次に合体できました。この手では並びません。
reason-wedged = この手で{ $tile }が{ $first }と{ $second }の間に挟まれました。
reason-hole = この手で大きなタイルの間に穴ができ、次のタイルがそこにはまる危険が{ $percent }%ありました。{ $best }なら穴はできませんでした。
reason-fewer-pairs = { $best }のほうが合体できるペアが多く残りました。{ $pairs }組ではなく{ $instead }組でした。
reason-shift = この手には、次に{ $tile }を動かすしかなくなる危険が{ $percent }%ありました。{ $best }なら{ $instead }%でした。
reason-no-merge = この手には、次に何も合体できなくなる危険が{ $percent }%ありました。{ $best }なら{ $instead }%でした。
line = 崩れやすい展開：{ $steps }。
line-step = { $row }行{ $column }列に{ $tile }が出て{ $reply }へ
line-end = { $row }行{ $column }列に{ $tile }が出て詰み
line-join = { $earlier }、{ $later }

luck-ended = { $number }手目のあと、不運なタイルで詰みました。
luck-even = 運の影響はほとんどありませんでした。
luck-good = タイルの出方に恵まれ、指し手で失った分の{ $percent }%を取り戻しました。
luck-bad = タイルの出方に恵まれませんでした。損失の{ $tiles }%は不運、{ $moves }%は指し手によるものです。

## The terminal, and the store on a desktop

cause-damaged = 保存データが壊れているため、そのまま残しています。新しく作るには別の場所へ移してください：{ $path }
cause-newer = 保存データは新しいバージョンのものです。twenty48を更新してください：{ $path }
cause-read-only = 保存データが読み取り専用です：{ $path }
cause-full = ディスクがいっぱいです：{ $path }
cause-disk = ディスクがいっぱいか、故障しています：{ $path }
cause-busy = ほかのプログラムが保存データをロックしています：{ $path }
cause-homeless = ホームフォルダーがありません。TWENTY48_HOME にフォルダーを指定してください
cause-thinker-stopped = スレッドが停止しました
cause-no-such-game = 保存データにゲーム { $id } はありません

terminal-too-small = この盤面には端末が小さすぎます。広げるか、Escでメニューを開くか、qで終了してください。
terminal-more = 続き

plain-welcome = 左、右、上、下（または a、d、w、s）を入力してEnterを押します。ほかに：盤面、戻す、新規、ヒント、メニュー、ヘルプ、終了。
plain-unknown = 「{ $word }」というコマンドはありません。「ヘルプ」で一覧を表示します。
plain-nothing = 「{ $word }」はここでは使えません。
plain-no-choice = { $number }番の選択肢はありません。
plain-too-long = 1行は{ $bytes }バイトまでです。
plain-choose = 番号を入力して選ぶか、「戻る」と入力します。
plain-adjust = 2- のように番号に - か + を付けると設定を変えられます。
plain-paste = ゲームか盤面を貼り付け、次の行に「完了」とだけ入力します。

typed-up = 上
typed-down = 下
typed-left = 左
typed-right = 右
typed-board = 盤面
typed-undo = 戻す
typed-redo = 進める
typed-new = 新規
typed-hint = ヒント
typed-menu = メニュー
typed-back = 戻る
typed-help = ヘルプ
typed-quit = 終了
typed-done = 完了
typed-yes = はい

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = まだプレイしたゲームがありません
command-no-such-game = ゲーム { $id } はありません。twenty48 stats でゲームとIDを一覧できます
command-damaged-game = 保存されたゲーム { $id } が壊れています
command-no-moves = このゲームには振り返る手がありません。盤面の評価には twenty48 hint を使えます
command-not-a-board = ファイルでも盤面でもありません：{ $problem }
command-read-as-board = IDが { $id } のゲームはないため、3x4の盤面として読みます。
command-standard-input = 標準入力
command-cannot-read = { $name } を読めません
command-cannot-write = { $name } に書き込めません
command-not-imported = ゲームを読み込めませんでした
command-id-taken = 割り当てたIDが使用済みでした。もう一度読み込んでください
command-not-all-imported = { $files }個中{ $failed }個のファイルを読み込めませんでした
command-no-terminal = 端末を使用できません

## The window

window-title = 2048 - twenty48
window-no-display = ウィンドウを開けるディスプレイがありません。`twenty48` を実行すると端末で遊べます
window-no-opengl = ウィンドウにはOpenGL 2が必要ですが、このディスプレイは対応していません。`twenty48` を実行すると端末で遊べます
window-failed = このディスプレイにウィンドウを開けませんでした（{ $cause }）。`twenty48` を実行すると端末で遊べます
window-lost = ディスプレイとの接続が切れました。`twenty48` を実行すると端末で続けられます
window-fonts = Noto Sans CJK JP, Noto Sans JP, Source Han Sans JP, Hiragino Sans, Yu Gothic UI, Meiryo, IPAexGothic, IPAPGothic, TakaoPGothic, VL PGothic
window-no-font = この言語のフォントがありません。Noto Sans CJKなどをインストールするか、次を実行してください：twenty48 window --lang en

window-how-to-play = 矢印キーか盤面のドラッグでタイルを動かします。同じ数字は合体します。
window-advised = 最善
window-played = 実戦
window-drop = ファイルをドロップして読み込む

## The browser

web-loading = ゲームを読み込んでいます。JavaScriptとWebAssemblyが必要です。
web-how-to-swipe = スワイプでタイルを動かします。同じ数字は合体します。
web-how-to-press = 矢印キーかドラッグでタイルを動かします。同じ数字は合体します。
web-empty = 空き
web-copy = これをコピーしてください：
web-too-many-files = 一度に読み込めるファイルは10,000個までです
web-update = 新しいバージョンがあります。再読み込み
web-no-network = コーチをダウンロードできなかったため、簡易版が代わりを務めます
web-no-language = 言語をダウンロードできませんでした
web-no-worker = コーチを起動できませんでした
web-storage-refused = ブラウザがこのサイトのデータ保存を許可していません
web-storage-full = ブラウザの保存領域がいっぱいです
web-storage-newer = 新しいバージョンがここにゲームを保存しています。ページを再読み込みしてください
web-storage-missing = そのゲームはブラウザに残っていません
web-crashed = エラーでゲームが停止しました。再読み込み
web-too-old = このブラウザは古いため遊べません。対応する最も古いバージョン：

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = 中身が空です。
error-too-large = 棋譜とリプレイは{ $game } MiBまで、ほかのファイルは{ $other } MiBまでです。
error-workbook = これはブック、文書、または圧縮ファイルです。盤面のセルをコピーするか、CSVで保存してください。
error-no-such-file = そのファイルはありません。
error-no-permission = ファイルを読む権限がありません。
error-unreadable = ファイルを読めませんでした。
error-empty-folder = そのフォルダーにはファイルがありません。
error-not-a-game = 盤面、リンク、セーブデータのどれでもありません。
error-in-verse = 2048verseのリプレイ：{ $problem }
error-in-json = JSONのセーブデータ：{ $problem }
error-in-gnome = GNOME 2048のセーブデータ：{ $problem }
error-file-cut-off = ファイルが途中で切れています。
error-not-digit = { $text } はこの形式で使える文字ではありません。
error-not-new-tile = 新しいタイルが2でも4でもありません。
error-off-board = { $row }行{ $column }列は盤面の外です。
error-json-syntax = { $line }行目の{ $column }文字目がJSONとして正しくありません。
error-json-value = { $line }行目の{ $column }文字目で、値がないか種類が違います。
error-json-no-board = "grid" も "board" もありません。
error-uneven-column = { $column }列目の長さが1列目と違います。
error-no-score = 最後の行がスコアではありません。
error-score-too-large = スコアは{ $most }までです。
error-no-tile = 盤面にタイルがありません。
error-at-cell = { $row }行{ $column }列：{ $problem }
error-not-tile = { $text } はタイルではありません。
error-tile-too-large = { $text } は最大のタイル{ $largest }を超えています。
error-not-size = { $text } はサイズではありません（例：5、3x5）。
error-size-range = 行と列は2〜16です。{ $rows }x{ $columns }は使えません。
error-brackets = { $row }行目のかっこが対応していません。
error-blank-cell = { $row }行目に空欄があります。空きマスは0と書いてください。
error-blank-edge = 端の空の行や列が盤面に含まれるか判断できません。空きマスにはすべて0と書いてください。
error-two-boards = テキストに盤面が2つ以上あります。1つずつ渡してください。
error-not-square = { $cells }マスでは正方形の盤面になりません。行を / か改行で区切ってください。
error-code-length = 盤面のコードは16、12、9、8桁のどれかです。{ $digits }桁は使えません。
error-board-too-long = 盤面のテキストは64 KiBまでです。
error-uneven-row = { $row }行目は{ $cells }マスですが、1行目は{ $first }マスです。
error-at-line = { $line }行目：{ $problem }
error-at-move = { $number }手目：{ $problem }
error-blocked = { $way }には動かせません。
error-cell-taken = 新しいタイルが空きマスにありません。
error-unseeded = タイルがシードから出るものと違います。
error-time = 時間が逆戻りしているか、制限時間を超えています。
error-wrong-field = { $text } は "{ $field }" で始まる必要があります。
error-not-number = { $text } は範囲内の整数ではありません。
error-out-of-place = { $text } はここには書けません。
error-wrong-count = 操作は{ $found }件ですが、最後の行には{ $stated }件とあります。
error-move-limit = 手数の上限は1〜{ $most }です。
error-cut-off = 棋譜が途中で切れています。
error-newer-record = 棋譜は新しいバージョンのものです。
error-link-too-long = リンクは{ $bytes }バイトまでです。
error-seed-length = シードは1〜256バイトのテキストです。
error-not-percentage = { $text } は0〜100のパーセントではありません。
error-goal-too-small = 目標は8以上にしてください。
error-not-mode = { $text } は classic、sprint、blitz、daily のどれでもありません。
error-blitz-length = ブリッツは1〜86,400秒です。{ $text } は使えません。
error-seconds-without-blitz = 秒数を指定できるのはブリッツだけです。
error-daily-with-rules = デイリーではサイズやシードなどのルールは選べません。
error-date-without-daily = 日付を指定できるのはデイリーだけです。
error-not-date = { $text } は日付ではありません（例：2026-03-09）。
error-date-to-come = { $date }のデイリーはまだ始まっていません。
error-wrong-size = 盤面は{ $found }ですが、サイズは{ $stated }と指定されています。

## Drills and progress

get-better = 上達する
drill = 復習
drill-mistakes = ミスを復習する
drill-these = これらのミスを復習
due = 残り{ $positions }問
games-to-review = 新しいゲーム{ $games }件
reviewing-game = ゲームを解析中（{ $number }/{ $games }）…
find-a-move = 良い手を見つけましょう。
answer-by-key = 実戦でミスをした局面です。矢印キーで動かしてください。
answer-by-swipe = 実戦でミスをした局面です。スワイプで動かしてください。
drill-right = 正解！
drill-wrong = 残念。また出題されます。
in-the-game = { $answer }は良い手です。実戦では{ $played }に動かしました。
next-position = 次へ
got-right = 正解
got-wrong = 不正解
to-go = 残り
nothing-due = 復習する局面はもうありません。
next-due = 次の出題は{ $date }です。
about-drills = ゲームを終えると、はっきりしたミスがここに出題されます。
no-clear-mistake = 復習するほどはっきりしたミスはありません。
your-progress = 上達の記録
no-finished-games = ゲームを終えるか読み込むと、上達の記録が見られます。
recent-accuracy = 最近の精度
recent-score = 最近のスコア
too-few-games = 癖を見つけるにはゲーム数が足りません。5ゲーム以上と、そのうち3ゲームでの同じ種類のミスが必要です。
habits = 直近{ $games }ゲームで損が大きかった癖
about-habits = 選ぶと、自分のゲームの例で復習できます。
times = ミス{ $errors }回
habit-corner = 角を離れる
habit-merges = 合体を見逃す
habit-trapping = 小さいタイルを閉じ込める
habit-order = 大きいタイルを分断する
habit-risk = 詰む危険を冒す
habit-direction = 避けるべき方向に動かす
habit-no-corner = 角を決めずに進める

## The analysis board and practice

analysis = 検討
analyse = 検討
analyse-this = この局面を検討
set-up-position = 局面を作る
analysing-assists = プレイ中のゲームを検討すると、アシストありになります。
now-assisted = そのゲームはプレイ中のため、アシストありになりました。
step = 手順
the-move = 手
chance-of = { $tile }の確率
points-to-come = 期待得点
rating = 評価値
source-exact = 最善を尽くした場合の厳密解です。
source-table = 終盤データベースによる評価です。大きい6枚のタイルを動かさない手では厳密な値です。
source-trained = 学習済みAIの評価です。
source-rough = おおよその目安です。
no-legal-move = この盤面は動かせません。
edit = 編集
done = 完了
halve = 半分
double = 2倍
clear = 消す
clear-board = 盤面を空にする
edit-first = 先に「編集」を選ぶか、マスをタップしてください。
how-to-edit = 矢印キーでマスを選び、数字を入力します。
how-to-edit-by-touch = マスをタップして選び、もう一度タップすると2倍になります。
new-tile = 新しいタイル：ランダム
new-tile-by-hand = 新しいタイル：手動
place-tile = 新しいタイルを出す空きマスを選び、2か4を置きます。
place-two = 2を置く
place-four = 4を置く
copy-text = テキストをコピー
copy-hex = 16進数をコピー
copy-link = リンクをコピー
no-hex = 16進数で書けるのは、タイルが32768までの4x4の盤面だけです。
on-the-analysis-board = 検討盤で
about-analysis-moves = スライド、またはマスを選ぶ
about-line = 手順を戻る・進む
about-edit = タイルを手動で置く
about-change = 選んだタイルを変える
about-by-hand = 新しいタイルをランダム・手動で出す
about-copying = テキスト、16進数、リンクでコピー
about-practise = ここから繰り返し練習する
practice = 練習
practise = 練習
again = もう一度
practice-positions = 終盤を練習する
about-practice = タイルの出方は毎回変わります。ほかの局面を練習するには、検討盤で開いてください。
make-from-here = ここから{ $tile }を作りましょう。
you = あなた
the-coach = コーチ
made-of = { $tries }回中{ $made }回
position-finish = 2048を仕上げる
position-slipped = 2048：角に2が入った形
position-full-row = 4096：上段が埋まった形
position-snake = 8192：蛇行の形
position-block = 16384：6枚の塊から
position-last-stretch = 32768：最後の追い込み
