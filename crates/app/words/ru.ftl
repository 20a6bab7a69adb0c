### Every word that a player sees, in Russian, as translated by a language model.
### The messages are those of en.ftl.

-english-name = Russian

## Numbers

thousands-separator = { "\u00a0" }
least-grouped = 1000
decimal-mark = ,
percentage = { $number } %

## Keys, as they are printed on the keyboard

key-space = Пробел
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## The game being played

slide-up = Сдвинуть вверх
slide-down = Сдвинуть вниз
slide-left = Сдвинуть влево
slide-right = Сдвинуть вправо

score = Счёт
best = Рекорд
moves = Ходы
time = Время
time-left = Осталось
board =
    { $rows ->
        [one] Поле, { $rows } ряд по { $columns }
        [few] Поле, { $rows } ряда по { $columns }
       *[many] Поле, { $rows } рядов по { $columns }
    }
empty-cell = Ряд { $row }, столбец { $column }: пусто
tile-cell = Ряд { $row }, столбец { $column }: { $tile }

undo = Отмена
redo = Вернуть
new-short = Новая
new-game = Новая игра
pause = Пауза
resume = Дальше
keep-playing = Играть дальше
share = Поделиться
menu = Меню
help = Справка
back = Назад
quit = Выход

moved = Ход { $way }. Новая плитка { $tile }: ряд { $row }, столбец { $column }.
merged =
    { $gained ->
        [one] Ход { $way }, плюс { $gained } очко, всего { $score }. Новая плитка { $tile }: ряд { $row }, столбец { $column }.
        [few] Ход { $way }, плюс { $gained } очка, всего { $score }. Новая плитка { $tile }: ряд { $row }, столбец { $column }.
       *[many] Ход { $way }, плюс { $gained } очков, всего { $score }. Новая плитка { $tile }: ряд { $row }, столбец { $column }.
    }
blocked = Хода { $way } нет.
is-over = Игра окончена.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
log-full = В этой игре достигнут предел числа событий.
undone = Ход отменён. Счёт: { $score }.
started = Новая игра { $size }.
last-game-kept = Прошлая игра сохранена в разделе «История игр».
result-kept = Ваш результат сохранён. Игра продолжится как копия.
resumed = Игра продолжается.
resumed-at =
    { $score ->
        [one] Игра продолжается с хода { $moves }, у вас { $score } очко.
        [few] Игра продолжается с хода { $moves }, у вас { $score } очка.
       *[many] Игра продолжается с хода { $moves }, у вас { $score } очков.
    }
back-at-board = Снова на поле.
sound-on = Звук включён.
sound-off = Звук выключен.

paused = Пауза
board-hidden = Пока часы стоят, поле скрыто.
you-win = Победа!
game-over = Игра окончена!
won-and-over = Победа! Игра окончена!
time-up = Время вышло!
reached = Вы собрали { $goal } на { $moves }-м ходу.
playing-on = Вы собрали { $goal }, игра продолжается.
sprinted = Вы собрали { $goal } за { $time }.
result =
    { $score ->
        [one] { $score } очко, старшая плитка { $top }.
        [few] { $score } очка, старшая плитка { $top }.
       *[many] { $score } очков, старшая плитка { $top }.
    }
points = Очки: { $score }
move-limit = Достигнут предел числа ходов.
new-best = Новый рекорд!
new-assisted-best = Новый рекорд, с помощью.
streak-line =
    { $days ->
        [one] Серия: { $days } день.
        [few] Серия: { $days } дня.
       *[many] Серия: { $days } дней.
    }
not-today = Это не сегодняшняя игра
daily-of = Это игра дня за { $date }.
play-this-one = Играть эту
daily-finished = Эта игра дня завершена. Новая появляется каждый день в полночь по UTC.
second-attempt = Эта игра дня уже была сыграна, поэтому попытка считается игрой с помощью.
tiles-seen = Вы уже видели плитки этой игры, поэтому она считается игрой с помощью.

splits = Отсечки
tile = Плитка
against-best = К рекорду
sprint-help = Соберите { $goal } как можно быстрее. Отсчёт начнётся с первого хода.

share-daily =
    { $score ->
        [one] twenty48, игра дня { $date }: { $score } очко, старшая плитка { $top }, серия { $streak }
        [few] twenty48, игра дня { $date }: { $score } очка, старшая плитка { $top }, серия { $streak }
       *[many] twenty48, игра дня { $date }: { $score } очков, старшая плитка { $top }, серия { $streak }
    }
share-daily-assisted =
    { $score ->
        [one] twenty48, игра дня { $date }: { $score } очко с помощью, старшая плитка { $top }, серия { $streak }
        [few] twenty48, игра дня { $date }: { $score } очка с помощью, старшая плитка { $top }, серия { $streak }
       *[many] twenty48, игра дня { $date }: { $score } очков с помощью, старшая плитка { $top }, серия { $streak }
    }
copied = Скопировано: { $text }
to-share = Чтобы поделиться: { $text }
exported = Сохранено как { $place }
imported =
    { $score ->
        [one] Игра импортирована: ход { $moves }, { $score } очко.
        [few] Игра импортирована: ход { $moves }, { $score } очка.
       *[many] Игра импортирована: ход { $moves }, { $score } очков.
    }

not-saving = Игра не сохраняется: { $cause }
forked = В эту игру играли и в другом месте, поэтому здесь она продолжится как копия. Сохранены обе.
caught-up = Эту игру продолжили в другом месте. Показана текущая позиция.
saved-again = Этой игры уже не было среди сохранённых, и она сохранена заново.
damaged = Прошлую игру не удалось прочитать, она оставлена как есть: { $cause }
cannot-open = Не удалось открыть игру: { $cause }
bad-link = По этой ссылке нет игры: { $cause }
import-failed = Импорт не удался: { $cause }
export-failed = Экспорт не удался: { $cause }
backup-failed = Копия не создана: { $cause }
failed = Не получилось: { $cause }
unsaved-question = Выйти, не сохранив ходы?
about-unsaved = Последние ходы не удалось сохранить, и при выходе они пропадут. Игру можно экспортировать в файл, а позже импортировать.
export-unsaved = Экспорт несохранённого
quit-without-saving = Выйти без сохранения
quit-unsaved = Последние ходы потеряны.

## Directions, modes and rules

own-name = Русский
up = вверх
down = вниз
left = влево
right = вправо
up-label = Вверх
down-label = Вниз
left-label = Влево
right-label = Вправо
classic = Классика
sprint = Спринт
blitz = Блиц
daily = Игра дня
with-goal = цель { $goal }
with-fours = { $fours } % четвёрок
assisted = с помощью
from-elsewhere = импорт
unfinished = не окончена
won-unfinished = победа, не окончена
won = победа
finished = окончена

## Menus, lists and help

daily-game = Игра дня
daily-waits = Одна игра для всех
daily-done = На сегодня сыграна
streak-days = Серия: { $days }
next-to-learn = Что изучить дальше
this-game = Эта игра
choose-game = Новая игра: размер и режим
todays-game = Сегодняшняя игра
games = История игр
statistics = Статистика
settings = Настройки
review-this = Разбор этой игры
replay-this = Повтор этой игры
share-this = Поделиться игрой
export-this = Экспорт этой игры
export = Экспорт
import = Импорт игры
back-up = Резервная копия
last-backup = Была: { $date }
no-backup = Ещё нет
back-up-before-installing = Сделайте резервную копию, прежде чем добавлять игру на экран «Домой». В приложении игр не будет: импортируйте файл в нём.

start = Начать
size = Размер
other-rules = Другой размер или правила
rows = Ряды
columns = Столбцы
goal = Цель
fours = Шанс четвёрки
step-down = { $setting }: назад
step-up = { $setting }: вперёд
about-classic = Соберите целевую плитку и играйте дальше на рекорд.
about-sprint = Соберите целевую плитку за наименьшее время.
about-blitz = Наберите как можно больше очков, пока не вышло время.
about-daily = Сегодня у всех одна и та же игра. Играйте каждый день, чтобы серия росла.
about-daily-again = Сегодняшняя игра уже сыграна. Новая попытка считается игрой с помощью.

theme = Тема
theme-automatic = Авто
theme-classic = Классика
theme-dark = Тёмная
theme-high-contrast = Контрастная
animation = Анимация
slow = Медленно
normal = Обычно
fast = Быстро
on = Вкл.
off = Выкл.
sound = Звук
volume = Громкость
language = Язык / Language

no-games = Сыгранных игр пока нет.
page-of = Страница { $page } из { $pages }
newer = Новее
older = Старее
id = ID
date = Дата
game = Игра
state = Статус
top-tile = Плитка
top-tiles = Старшие плитки
games-played = Игры
wins = Победы
streak = Серия
scores-over-time = Счёт на поле { $size }
best-list = Рекорды: { $contest }
older-games = Более ранних игр: { $games }. Добавьте --all, чтобы их показать.
imported-games = Импортированные игры
tiles-made = Сколько раз собрана каждая плитка
delete = Удалить
delete-question = Удалить эту игру?
about-deleting = Её нельзя будет вернуть, и она исчезнет из статистики.
keep-game = Оставить
delete-for-good = Удалить навсегда
deleted = Игра удалена.
delete-failed = Не удалено: { $cause }
delete-prompt =
    { $games ->
        [one] Удалить { $games } игру навсегда? [д/Н]
        [few] Удалить { $games } игры навсегда? [д/Н]
       *[many] Удалить { $games } игр навсегда? [д/Н]
    }
deleted-games =
    { $games ->
        [one] Удалена { $games } игра.
        [few] Удалены { $games } игры.
       *[many] Удалено { $games } игр.
    }
nothing-deleted = ничего не удалено

import-kinds = twenty48 читает свои ссылки и записи, повторы 2048verse, сохранения оригинальной веб-игры и GNOME 2048, а также позиции в виде текста или hex.
import-backups = Резервная копия вернёт все ваши игры как ваши собственные.
import-by-dropping = Перетащите файлы или папку в это окно либо вставьте текст.
import-by-copying = Вставьте текст либо путь к файлу или папке.
import-by-pasting = Вставьте сюда текст, перетащите файлы или папку либо выйдите и запустите: twenty48 import ФАЙЛ
paste-here = Вставьте сюда ссылку, игру или позицию
import-text = Импортировать текст
imported-as = Импортировано как { $id }. Запустите twenty48, чтобы продолжить игру.
imported-finished = Импортировано как { $id }. Запустите twenty48 review, чтобы увидеть разбор.
pick-file = Выбрать файлы
pick-folder = Выбрать папку
importing = Идёт импорт…
added = Добавлено
already-stored = Уже есть
not-read = Не прочитано
file-failed = { $name }: { $cause }
imported-many = Добавлено: { $added }. Уже есть: { $known }. Не прочитано: { $failed }.
restored = Копия восстановлена. Добавлено: { $added }. Обновлено: { $updated }. Уже есть: { $known }.
passed-over = Пропущено файлов, не являющихся играми: { $files }.
already-imported = Эта игра уже была импортирована или сыграна.
already-imported-as = Эта игра уже сохранена как { $id }.

how-to-play = Сдвигайте плитки. Две одинаковые при встрече сливаются в одну, а после каждого хода появляется новая. Соберите { $goal }, чтобы победить.
intro-keys = Сдвигайте плитки стрелками. Одинаковые плитки сливаются.
intro-goal = Соберите { $goal }, чтобы победить.
how-to-swipe = Проведите пальцем по полю или под ним, чтобы сдвинуть плитки.
how-to-press = Ходите стрелками, клавишами WASD, hjkl или цифровым блоком.
how-to-press-or-drag = Ходите стрелками, клавишами WASD, hjkl, цифровым блоком или тяните поле мышью.
how-to-type = Введите букву клавиши или одно из этих слов и нажмите Enter: влево, вправо, вверх, вниз, поле, { $words }. В одной строке их может быть несколько.
list-separator = { ", " }
on-the-board = На поле
about-sliding = Сдвинуть плитки
about-undo = Отменить ход
about-redo = Вернуть отменённый ход
about-hint = Показать лучший ход
about-confirm = Сыграть по совету или нажать выделенную кнопку
about-autoplay = Передать игру тренеру
about-pause = Остановить часы
about-menu = Игра дня, размеры, настройки и другое
about-learn = Короткие уроки: как побеждать
about-review = Узнать, где решилась игра
about-replay = Просмотреть игру по ходам
about-share = Отправить игру другу
anywhere = А также
about-new-game = Начать заново; старая игра сохранится
about-pace = Скорость автоигры и повтора
about-games = Продолжить, экспортировать или удалить игру
about-statistics = Итоги и лучшие игры
about-mute = Включить или выключить звук
in-replay = В повторе и разборе
about-step = На ход назад или вперёд
about-leap = На десять ходов; в разборе — на одну ошибку
about-far = На сто ходов
about-ends = В начало или в конец; 1–9 — между ними
about-moment = К следующей ошибке
about-play-through = Воспроизвести
about-branch = Начать новую игру с этой позиции
about-analyse = Открыть позицию в анализе
about-drill = Отработать ошибки этой игры
about-saving = Каждый ход сохраняется. После отмены хода, совета или автоигры игра считается игрой с помощью, а у таких игр свои рекорды.

## Hints, autoplay, replays and reviews

hint = Совет
target-tile = Целевая плитка
target-automatic = Авто: { $tile }
about-target = На поле 4x4 советы и разборы ведут вас к этой плитке. «Авто» выбирает следующую, которую вы ещё не освоили.
watching = Защита от зевков
about-watching = Тренер останавливает очень плохой ход и объясняет почему. Такая игра считается игрой с помощью.
watched-is-assisted = Защита от зевков включена, поэтому игра считается игрой с помощью.
blunder-ahead = Осторожно!
think-again = Подумать
move-anyway = Всё равно
hint-target = Ваша цель — { $tile }. Её можно сменить в настройках.
thinking = Думаю…
best-is-up = Лучший ход — вверх.
best-is-down = Лучший ход — вниз.
best-is-left = Лучший ход — влево.
best-is-right = Лучший ход — вправо.
aim-wins = Он собирает { $tile }.
aim-only-move = Других ходов нет.
aim-any-move = Остальные ходы почти не хуже.
aim-survives = Так меньше риск скоро проиграть.
aim-keeps-corner = Он оставляет { $tile } в углу.
aim-takes-corner = Он ставит { $tile } в угол.
aim-keeps-edge = Он оставляет { $tile } у края.
aim-merges = Он сливает две плитки в { $tile }.
aim-lines-up = Он готовит к слиянию две плитки { $tile }.
aim-keeps-together = После него { $tile } и { $other } стоят рядом.
aim-traps-nothing = Он не запирает мелкую плитку среди крупных.
aim-makes-room = Он оставляет больше места или слияний.
aim-looks-better = Через несколько ходов он окажется выгоднее.
as-good = не хуже
no-move = нет хода
hint-exact = Точно: какую долю ещё возможных очков теряет каждый ход при идеальной игре.
hint-rough = Грубая оценка: тренер не может назвать шансы в этой игре. Чем больше, тем лучше.
solving = Идёт расчёт поля…
solving-no-memory = Не хватает памяти, чтобы решить это поле, поэтому советы неточны.
chance-for-player = Шанс собрать { $tile } для того, кто этому учится
chance-for-coach = Шанс собрать { $tile }, если доигрывает тренер
chance-for-perfect-play = Шанс собрать { $tile } при идеальной игре
chance-from-table = Шанс собрать { $tile }, если тренер продолжит по своей таблице окончаний
chances = { $chance }: { $list }.
chance-after = { $way } { $percent } %
chances-join = { $earlier }, { $later }
coach-failed = Тренер не смог ответить: { $cause }

autoplay = Автоигра
stop = Стоп
autoplay-help = Играет тренер. Сделайте любой ход, чтобы продолжить самим.
autoplay-stopped = Автоигра остановлена.
took-over = Теперь играете вы.
slower = Медленнее
faster = Быстрее
pace =
    { $moves ->
        [one] Скорость: { $moves } ход в секунду
        [few] Скорость: { $moves } хода в секунду
       *[many] Скорость: { $moves } ходов в секунду
    }
pace-full = Скорость: максимальная

replay = Повтор
play = Пуск
previous = Пред.
next = След.
final-score = Итог
move-of = После хода { $at } из { $moves }
play-on-here = Играть отсюда
try-again = Заново
branched = Новая игра с хода { $number }. Старая сохранена.
step-back-first = Здесь игра кончается. Вернитесь на ход назад, чтобы продолжить.
no-moves = В этой игре ещё нет ходов.
finish-race-first = Сначала закончите игру на время.

review = Разбор
reviewing = Идёт разбор игры…
story-result = Вы дошли до плитки { $top }, счёт — { $score }.
story-fall = Перелом случился на ходу { $number }: шанс собрать { $tile } упал с { $from } % до { $to } %.
story-turn = Перелом случился на ходу { $number }.
see-move = К ходу { $number }
move-label = Ход
accuracy = Точность
about-accuracy = Точность равна 100, если ошибок не было, и 0, если игра не лучше случайных ходов.
good-moves = Хорошие
no-accuracy = Здесь вы не выбрали сами ни одного хода, поэтому точности нет.
not-counted = Не учтено ходов, сделанных с помощью или в прошлой попытке: { $moves }.
blunders = Зевки
mistakes = Ошибки
inaccuracies = Неточности
graph-next-target = Шанс на очередную цель
graph-score = Достижимый счёт
about-graph-score = Точно: итоговый счёт, который в среднем даёт идеальная игра после каждого хода.
graph-safety = Надёжность
from-move = С хода { $number }: { $text }
drops = Почему график падает
drop-by-move = сам ход
drop-by-tile = невезение
drop-by-target = новая цель
about-drop-by-move = Падение ({ $change }) вызвано в основном этим ходом.
about-drop-by-tile = Падение ({ $change }) вызвано в основном неудачной новой плиткой.
about-drop-by-target = Здесь ничего не потеряно: график падает, потому что теперь следит за новой целью.
moments = Решающие моменты
next-moment = К ошибке
no-moments = Ни один ваш ход сам по себе не решил исход игры.
before-the-move = До хода
after-played = Сыграно: { $way }
after-better = Лучше: { $way }
last-position = Последняя позиция

verdict-forced = вынужденный
verdict-best = лучший
verdict-fine = хороший
verdict-inaccuracy = неточность
verdict-mistake = ошибка
verdict-blunder = зевок
verdict-helped = с помощью
verdict-inherited = прошлая попытка
move-verdict = Ход { $number }: { $verdict }
played-forced = Пойти можно было только { $played }.
played-best = Вы пошли { $played }, и лучше хода не было.
played-fine = Вы пошли { $played }; ход { $best } был чуть лучше.
played-error = Вы пошли { $played }; ход { $best } был лучше.
played-helped = Ход { $played } сделан после совета или тренером. Он не учитывается.
played-inherited = Ход { $played } сделан в исходной игре и учитывается только там.

reason-end = После хода { $played } следующая плитка закончит игру с вероятностью { $percent } %. Ход { $best } такого риска не несёт.
reason-likelier-end = После хода { $played } следующая плитка закончит игру с вероятностью { $percent } %, после хода { $best } — лишь { $instead } %.
reason-left-corner = Ход { $played } выводит плитку { $tile } из угла. Ход { $best } оставляет старшую плитку в углу.
reason-corner = После хода { $played } следующая плитка может вынудить вывести { $tile } из угла.
reason-missed-merge = Ход { $best } даёт плитку { $tile }. Ход { $played } разбивает эту пару.
reason-trapped = Ход { $played } запирает плитку { $tile } среди куда более крупных, где ей не с чем слиться.
reason-separated = После хода { $played } плитки { $tile } и { $other } стоят врозь, а после хода { $best } — рядом.
reason-crowded = Ход { $best } оставляет больше пустых клеток, чем ход { $played }.
reason-outlook = После хода { $played } поле забьётся скорее, чем после хода { $best }.
reason-jam = После хода { $played } даже при лучшей игре есть { $percent } % риска проиграть в пределах { $tiles } ходов. После хода { $best } — { $instead } %.
reason-missed-corner = Ход { $best } ставит плитку { $tile } в угол, а ход { $played } — нет.
reason-left-edge = Ход { $played } отрывает плитку { $tile } от края. Ход { $best } оставляет её там.
reason-missed-pair = Ход { $best } готовит к слиянию две плитки { $tile }, а ход { $played } — нет.
reason-wedged = Ход { $played } зажимает плитку { $tile } между { $first } и { $second }.
reason-hole = Ход { $played } оставляет дыру среди крупных плиток, где новая застрянет. Ход { $best } дыр не оставляет.
reason-fewer-pairs = Ход { $best } оставляет больше готовых пар, чем ход { $played }.
reason-shift = После хода { $played } сдвигать плитку { $tile } придётся скорее, чем после хода { $best }.
reason-no-merge = После хода { $played } остаться без слияний проще, чем после хода { $best }.
reason-certain-end = После хода { $played } любая новая плитка заканчивает игру. Ход { $best } оставляет выход.
reason-certain-jam = После хода { $played } игра закончится в пределах { $tiles } ходов, как ни играй.
reason-certain-shift = После хода { $played } следующим ходом придётся сдвинуть плитку { $tile }.
reason-certain-no-merge = После хода { $played } сливать нечего, какая бы плитка ни выпала. Ход { $best } оставляет шанс.
line = Вероятный путь к беде: { $steps }.
line-step = { $tile } в ряду { $row }, столбце { $column }, затем { $reply }
line-end = { $tile } в ряду { $row }, столбце { $column } заканчивает игру
line-join = { $earlier }; { $later }

luck-ended = Игру закончила неудачная плитка после хода { $number }.
luck-even = Удача почти не сыграла роли.
luck-good = С плитками везло: они вернули { $percent } % того, что потеряли ваши ходы.
luck-bad = С плитками не везло: { $tiles } % потерь пришлось на невезение и { $moves } % — на ваши ходы.

## The terminal, and the store on a desktop

cause-damaged = хранилище повреждено и оставлено как есть; переместите его, чтобы создать новое: { $path }
cause-newer = хранилище создано более новой версией; обновите twenty48: { $path }
cause-read-only = хранилище доступно только для чтения: { $path }
cause-full = диск заполнен: { $path }
cause-disk = диск заполнен или неисправен: { $path }
cause-busy = хранилище заблокировано другой программой: { $path }
cause-homeless = нет домашней папки; укажите папку в TWENTY48_HOME
cause-thinker-stopped = его поток остановился
cause-no-such-game = в хранилище нет игры { $id }

terminal-too-small = Терминал слишком мал для этого поля. Увеличьте его либо нажмите Esc для меню или q для выхода.
terminal-more = ещё

plain-welcome = Введите влево, вправо, вверх или вниз (или a, d, w, s) и нажмите Enter. А также: поле, отмена, новая, совет, уроки, меню, справка, выход.
plain-unknown = «{ $word }» — не команда. Чтобы увидеть список, введите: справка
plain-nothing = «{ $word }» здесь ничего не делает.
plain-no-choice = Пункта { $number } здесь нет.
plain-too-long =
    { $bytes ->
        [one] Строка не может быть длиннее { $bytes } байта.
        [few] Строка не может быть длиннее { $bytes } байт.
       *[many] Строка не может быть длиннее { $bytes } байт.
    }
plain-choose = Введите номер пункта или «назад».
plain-enter = Просто Enter: { $label }
plain-adjust = Добавьте к номеру - или +, чтобы изменить настройку, например 2-.
plain-paste = Вставьте игру, позицию или путь к файлу, а затем строку с одним словом: готово

typed-up = вверх
typed-down = вниз
typed-left = влево
typed-right = вправо
typed-board = поле
typed-undo = отмена
typed-redo = вернуть
typed-new = новая
typed-hint = совет
typed-learn = уроки
typed-menu = меню
typed-back = назад
typed-help = справка
typed-quit = выход
typed-done = готово
typed-yes = да д

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = сыгранных игр пока нет
command-no-such-game = игры { $id } нет; список игр и их ID покажет twenty48 stats
command-damaged-game = игра { $id } в хранилище повреждена
command-no-moves = в этой игре нет ходов для разбора; позицию оценит twenty48 hint
command-not-a-board = это не файл и не позиция: { $problem }
command-read-as-board = Игры с ID { $id } нет, поэтому он прочитан как позиция 3x4.
command-standard-input = стандартный ввод
command-cannot-read = не удаётся прочитать { $name }
command-cannot-write = не удаётся записать { $name }
command-not-imported = игра не импортирована
command-not-all-imported = не импортировано файлов: { $failed } из { $files }
command-no-terminal = не удаётся использовать терминал

## The window

window-title = 2048 - twenty48
window-no-display = нет дисплея, чтобы открыть окно; запустите `twenty48`, чтобы играть в терминале
window-no-opengl = окну нужен OpenGL 2, а этот дисплей его не поддерживает; запустите `twenty48`, чтобы играть в терминале
window-failed = не удалось открыть окно на этом дисплее ({ $cause }); запустите `twenty48`, чтобы играть в терминале
window-lost = дисплей отключился; запустите `twenty48`, чтобы продолжить в терминале
window-fonts = { "" }
window-no-font = Для этого языка не установлен шрифт. Установите, например, Noto Sans CJK или запустите: twenty48 window --lang en

window-advised = Лучший
window-played = Сыграно
window-drop = Отпустите файл, чтобы импортировать

## The browser

web-loading = Игра загружается. Ей нужны JavaScript и WebAssembly.
intro-swipe = Сдвигайте плитки пальцем. Одинаковые плитки сливаются.
intro-drag = Сдвигайте плитки стрелками или мышью. Одинаковые плитки сливаются.
web-empty = Пусто
web-copy = Скопируйте:
web-too-many-files = за один раз можно импортировать не больше 10 000 файлов
web-update = Готова новая версия. Обновить
web-no-network = не удалось загрузить тренера, его заменяет более слабый
web-no-language = не удалось загрузить язык
web-no-worker = не удалось запустить тренера
web-storage-refused = браузер не даёт этому сайту хранить данные
web-storage-full = хранилище браузера заполнено
web-storage-newer = здесь сохраняла игры более новая версия; обновите страницу
web-storage-blocked = хранилище занято другой вкладкой; закройте другие вкладки игры и обновите страницу
web-storage-missing = этой игры больше нет в браузере
web-crashed = Игра остановилась из-за ошибки. Обновить
web-too-old = Этот браузер слишком стар для игры. Она работает начиная с версий:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = здесь пусто.
error-too-large = запись или повтор может занимать не больше { $game } МиБ, а любой другой файл — { $other } МиБ.
error-workbook = это таблица, документ или архив; скопируйте ячейки поля или сохраните их в CSV.
error-not-saved-game = это не сохранённая игра.
error-no-such-file = такого файла нет.
error-no-permission = нет прав на чтение файла.
error-unreadable = не удалось прочитать файл.
error-empty-folder = в этой папке нет файлов.
error-not-a-game = это не позиция, не ссылка и не сохранённая игра.
error-in-verse = повтор 2048verse: { $problem }
error-in-json = сохранение JSON: { $problem }
error-in-gnome = сохранение GNOME 2048: { $problem }
error-file-cut-off = файл оборван.
error-not-digit = { $text } — не цифра этого формата.
error-not-new-tile = новая плитка — не 2 и не 4.
error-off-board = ряд { $row }, столбец { $column } — за пределами поля.
error-json-syntax = ошибка JSON в строке { $line }, позиции { $column }.
error-json-value = в строке { $line }, позиции { $column } значение пропущено или не того типа.
error-json-no-board = нет ни "grid", ни "board".
error-uneven-column = столбец { $column } не той же длины, что столбец 1.
error-no-score = в последней строке не счёт.
error-score-too-large = счёт не может быть больше { $most }.
error-no-tile = на поле нет ни одной плитки.
error-at-cell = ряд { $row }, столбец { $column }: { $problem }
error-not-tile = { $text } — не плитка.
error-tile-too-large = { $text } больше самой крупной плитки, { $largest }.
error-not-size = { $text } — не размер вроде 5 или 3x5.
error-size-range = у поля от 2 до 16 рядов и столбцов, а не { $rows }x{ $columns }.
error-brackets = в ряду { $row } непарные скобки.
error-blank-cell = в ряду { $row } пропущена клетка; для пустой пишите 0.
error-blank-edge = неясно, входит ли в поле пустой ряд или столбец с краю; пишите 0 в каждой пустой клетке.
error-two-boards = в тексте несколько позиций; давайте их по одной.
error-not-square =
    { $cells ->
        [one] из { $cells } клетки не выходит квадратное поле; разделите ряды знаком / или переводом строки.
        [few] из { $cells } клеток не выходит квадратное поле; разделите ряды знаком / или переводом строки.
       *[many] из { $cells } клеток не выходит квадратное поле; разделите ряды знаком / или переводом строки.
    }
error-code-length = в коде позиции 16, 12, 9 или 8 цифр, а не { $digits }.
error-board-too-long = текст позиции может занимать не больше 64 КиБ.
error-uneven-row =
    { $cells ->
        [one] в ряду { $row } — { $cells } клетка, а в ряду 1 — { $first }.
        [few] в ряду { $row } — { $cells } клетки, а в ряду 1 — { $first }.
       *[many] в ряду { $row } — { $cells } клеток, а в ряду 1 — { $first }.
    }
error-at-line = строка { $line }: { $problem }
error-at-move = ход { $number }: { $problem }
error-blocked = хода { $way } нет.
error-cell-taken = новая плитка стоит не на пустой клетке.
error-unseeded = плитки не те, что выдаёт этот сид.
error-time = время идёт назад или выходит за лимит.
error-wrong-field = { $text } должно начинаться с "{ $field }".
error-not-number = { $text } — не целое число в допустимых пределах.
error-out-of-place = { $text } здесь не к месту.
error-wrong-count = число событий — { $found }, а в последней строке указано { $stated }.
error-move-limit = предел числа ходов — от 1 до { $most }.
error-cut-off = запись оборвана.
error-newer-record = запись сделана более новой версией.
error-is-backup = это резервная копия, а не одна игра; сначала импортируйте её.
error-backup-cut-off = резервная копия оборвана; скопируйте файл целиком ещё раз.
error-backup-newer = резервная копия сделана более новой версией; обновите twenty48.
error-backup-damaged = резервная копия повреждена или изменена.
error-backup-too-large = резервная копия может занимать не больше { $most } МиБ.
error-link-too-long =
    { $bytes ->
        [one] ссылка не может быть длиннее { $bytes } байта.
        [few] ссылка не может быть длиннее { $bytes } байт.
       *[many] ссылка не может быть длиннее { $bytes } байт.
    }
error-seed-length = сид — это текст длиной от 1 до 256 байт.
error-not-percentage = { $text } — не процент от 0 до 100.
error-goal-too-small = цель должна быть не меньше 8.
error-not-target = { $text } — не цель: целью может быть плитка от 512 до 131072.
error-not-lesson = { $text } — не урок; есть уроки { $names }.
error-not-mode = { $text } — не classic, sprint, blitz или daily.
error-blitz-length = блиц длится от 1 до 86 400 секунд, а не { $text }.
error-seconds-without-blitz = число секунд задаётся только для блица.
error-daily-with-rules = в игре дня нельзя выбрать размер, сид и другие правила.
error-date-without-daily = дата есть только у игры дня.
error-not-date = { $text } — не дата вроде 2026-03-09.
error-date-to-come = игра дня за { $date } ещё не началась.
error-wrong-size = поле — { $found }, а указан размер { $stated }.

## Drills and progress

get-better = Обучение
drill = Задачи
drill-mistakes = Работа над ошибками
drill-these = Отработать эти ошибки
due =
    { $positions ->
        [one] { $positions } задача
        [few] { $positions } задачи
       *[many] { $positions } задач
    }
games-to-review =
    { $games ->
        [one] { $games } новая игра
        [few] { $games } новые игры
       *[many] { $games } новых игр
    }
reviewing-game = Разбор игры { $number } из { $games }…
find-a-move = Найдите хороший ход.
answer-by-key = Здесь вы ошиблись в игре. Сделайте ход стрелками.
answer-by-swipe = Здесь вы ошиблись в игре. Проведите пальцем, чтобы сделать ход.
drill-right = Верно!
drill-wrong = Не совсем. Эта позиция ещё вернётся.
in-the-game = Ход { $answer } хорош. В игре вы пошли { $played }.
next-position = Дальше
skip = Пропустить
got-right = Верно
got-wrong = Неверно
to-go = Осталось
nothing-due = На сегодня задач больше нет.
back-in-minutes = Следующая позиция вернётся через { $minutes } мин.
back-in-days =
    { $days ->
        [1] Следующая позиция вернётся завтра.
       *[other] Следующая позиция вернётся через { $days } дн.
    }
about-drills = Доиграйте игру, и её явные ошибки появятся здесь.
no-clear-mistake = Здесь нет ошибок, в которых тренер уверен настолько, чтобы их отрабатывать.
import-to-drill = Импортируйте эту игру, чтобы отработать её ошибки.
your-progress = Ваш прогресс
no-finished-games = Доиграйте или импортируйте игру, чтобы увидеть свой прогресс.
recent-accuracy = Недавняя точность
recent-score = Недавний счёт
too-few-games = Пока не видно ни одной привычки. Нужно пять законченных игр, и в трёх из них — ошибка одного рода.
reviews-stopped = Разобраны ещё не все игры. Продолжите, чтобы увидеть свои привычки.
habits =
    { $games ->
        [one] Что обошлось дороже всего за { $games } последнюю игру
        [few] Что обошлось дороже всего за { $games } последние игры
       *[many] Что обошлось дороже всего за { $games } последних игр
    }
about-habits = Выберите привычку, чтобы увидеть примеры из своих игр.
times =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
habit-fact = Как часто: { $moves }; игр с этой привычкой: { $with } из { $games }.
habit-examples = Примеры
move-number = Ход { $number }
to-work-on = Над чем поработать: { $advice }
habit-corner = Уход из угла
habit-merges = Упущенные слияния
habit-trapping = Запертые мелкие плитки
habit-order = Разрыв крупных плиток
habit-risk = Риск тупика
habit-direction = Ходы в опасную сторону
habit-no-corner = Игра без угла
advice-corner = Держите старшую плитку в углу и заполняйте её ряд, прежде чем ходить вдоль него.
advice-merges = Сливайте пары всякий раз, когда это не сдвигает крупные плитки.
advice-trapping = Не оставляйте мелкую плитку среди крупных.
advice-order = Держите крупные плитки вдоль одного края, по убыванию.
advice-risk = Когда поле почти заполнено, перед ходом смотрите, где может появиться новая плитка.
advice-direction = Ходите { $way }, только когда других ходов нет.
advice-no-corner = Выберите угол и ходите в основном в две стороны, ведущие к нему.

## The analysis board and practice

analysis = Анализ
analysis-board = Доска анализа
analyse = Анализ
analyse-this = Анализ этой позиции
analysing-assists = После анализа неоконченная игра считается игрой с помощью.
now-assisted = Эта игра не окончена, поэтому теперь считается игрой с помощью.
step = Шаг
chance-of = Шанс на { $tile }
no-legal-move = Ни один ход не меняет эту позицию.
edit = Изменить
done = Готово
halve = Пополам
double = Удвоить
clear = Убрать
clear-board = Очистить поле
turn = Повернуть
mirror = Отразить
edit-first = Сначала нажмите «Изменить» или коснитесь клетки.
how-to-edit = Выберите клетку стрелками и введите плитку.
how-to-edit-by-touch = Коснитесь клетки, чтобы выбрать её, и ещё раз, чтобы удвоить.
new-tile = Новая плитка: случайно
new-tile-by-hand = Новая плитка: вручную
place-tile = Выберите пустую клетку для новой плитки и поставьте 2 или 4.
place-two = Поставить 2
place-four = Поставить 4
copy-text = Копировать текст
copy-hex = Копировать hex
copy-link = Копировать ссылку
no-hex = У этого поля нет hex-кода. Он есть только у полей 4x4, 3x4, 3x3 и 2x4 с плитками до 131072.
on-the-analysis-board = В анализе
about-analysis-moves = Сделать ход или выбрать клетку
about-line = Назад или вперёд по варианту
about-edit = Расставить плитки вручную
about-change = Изменить выбранную плитку
about-turning = Повернуть или отразить позицию
about-by-hand = Новые плитки случайно или вручную
about-copying = Скопировать как текст, hex или ссылку
about-practise = Играть отсюда снова и снова
practice = Практика
practise = Практика
again = Ещё раз
practice-positions = Практика эндшпиля
about-practice = В каждой попытке новые плитки. Чтобы отработать любую другую позицию, откройте её в анализе.
make-from-here = Соберите { $tile } из этой позиции.
you = Вы
the-coach = Тренер
made-of = { $made } из { $tries }
position-finish = Дособрать 2048
position-slipped = 2048, с двойкой в углу
position-full-row = 4096, с полным верхним рядом
position-snake = 8192, по змейке
position-block = 16384, из блока в шесть плиток
position-last-stretch = 32768, финишная прямая

## Lessons

lessons = Уроки
lesson = Урок
lesson-named = Урок: { $title }
learn-to-play = Научиться играть
about-lessons = Каждый занимает пару минут.
not-quite = Не совсем
lesson-done = Урок пройден!
play-a-game = Сыграть
play-to-make = Теперь доиграйте до плитки { $tile }.
play-to-corner = Теперь получите { $tile } в углу.
play-to-room = Играйте, пока пустых клеток не станет { $cells }.
lesson-merging = Слияние
lesson-merging-idea = Одинаковые плитки сливаются, когда сталкиваются.
lesson-merging-1 = Слейте две двойки.
lesson-merging-2 = Плитки едут до упора. Слейте четвёрки.
lesson-merging-3 = Слейте три пары одним ходом.
lesson-corner = Держите угол
lesson-corner-idea = Держите старшую плитку в углу, где она не мешает.
lesson-corner-1 = Поставьте 1024 в угол.
lesson-corner-2 = Она выскользнула. Верните её.
lesson-corner-3 = Сходите так, чтобы она осталась в углу.
lesson-row = Заполните ряд
lesson-row-idea = Полный ряд без пар не сдвигается и запирает ваш угол.
lesson-row-1 = Заполните нижний ряд.
lesson-row-2 = Ряд заперт. Сходите, не сдвигая 1024.
lesson-row-3 = Пара отпирает ряд. Слейте её, сохранив угол.
lesson-direction = Запретный ход
lesson-direction-idea = Если крупные плитки внизу, ходите вверх, только когда другого хода нет.
lesson-direction-1 = Один ход ломает ваш ряд. Выберите любой другой.
lesson-direction-2 = Влево и вниз нельзя. Какой ход безопасен?
lesson-direction-3 = Пришлось пойти вверх. Сразу вернитесь.
lesson-order = Стройте по порядку
lesson-order-idea = Выстраивайте крупные плитки по порядку от угла, чтобы каждое слияние готовило следующее.
lesson-order-1 = Поставьте 128 над её парой.
lesson-order-2 = Соберите 256 рядом с 512 в нижнем ряду.
lesson-order-3 = Слейте в сторону угла.
lesson-recovery = Верните угол
lesson-recovery-idea = Если угол заняла мелкая плитка, вырастите её или уберите, а затем вернитесь в угол.
lesson-recovery-1 = Угол заняла двойка. Вырастите её.
lesson-recovery-2 = Другие столбцы полны и не сдвинутся. Поднимите двойку.
lesson-recovery-3 = Угол свободен. Займите его.
lesson-jam = Выход из тупика
lesson-jam-idea = На полном поле не спешите. Ищите ход, после которого останется ещё одна пара.
lesson-jam-1 = Четвёрки сливают два хода. Один из них — конец игры.
lesson-jam-2 = Слейте двойки так, чтобы новая четвёрка встала рядом с другой.
lesson-jam-3 = Освободите место, не сдвигая нижний ряд.
