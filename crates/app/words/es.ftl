### Every word that a player sees, in Spanish, as translated by a language model.
### The messages are those of en.ftl.

-english-name = Spanish

## Numbers

thousands-separator = .
least-grouped = 10000
decimal-mark = ,
percentage = { $number } %

## Keys, as they are printed on the keyboard

key-space = Espacio
key-enter = Intro
key-escape = Esc
key-backspace = Retroceso
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág

## The game being played

slide-up = Deslizar hacia arriba
slide-down = Deslizar hacia abajo
slide-left = Deslizar a la izquierda
slide-right = Deslizar a la derecha

score = Puntos
best = Récord
moves = Jugadas
time = Tiempo
time-left = Quedan
board = Tablero, { $rows } filas de { $columns }
empty-cell = Fila { $row }, columna { $column }: vacía
tile-cell = Fila { $row }, columna { $column }: { $tile }

undo = Deshacer
redo = Rehacer
new-short = Nueva
new-game = Nueva partida
pause = Pausa
resume = Seguir
keep-playing = Seguir jugando
share = Compartir
menu = Menú
help = Ayuda
back = Volver
quit = Salir

moved = Has movido { $way }. Nuevo { $tile } en la fila { $row }, columna { $column }.
merged = Has movido { $way } y sumas { $gained } puntos, { $score } en total. Nuevo { $tile } en la fila { $row }, columna { $column }.
blocked = Nada puede moverse { $way }.
is-over = La partida ha terminado.
nothing-to-undo = No hay jugada que deshacer.
nothing-to-redo = No hay jugada que rehacer.
log-full = Esta partida ha llegado a su límite de eventos.
undone = Jugada deshecha. { $score } puntos.
started = Nueva partida de { $size }.
last-game-kept = La última partida queda en «Historial».
result-kept = Tu resultado se conserva. Esta partida sigue como una copia.
resumed = Partida reanudada.
resumed-at = Partida reanudada en la jugada { $moves }, con { $score } puntos.
back-at-board = De vuelta al tablero.
sound-on = Sonido activado.
sound-off = Sonido desactivado.

paused = En pausa
board-hidden = El tablero se oculta mientras el reloj está parado.
you-win = ¡Has ganado!
game-over = ¡Fin de la partida!
won-and-over = ¡Has ganado! ¡Fin de la partida!
time-up = ¡Se acabó el tiempo!
reached = Has llegado a { $goal } en la jugada { $moves }.
playing-on = Has llegado a { $goal } y la partida sigue.
sprinted = Has llegado a { $goal } en { $time }.
result = { $score } puntos, ficha máxima { $top }.
points = { $score } puntos
move-limit = Se ha alcanzado el límite de jugadas.
new-best = ¡Nuevo récord!
new-assisted-best = Nuevo récord, con ayuda.
streak-line =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
not-today = No es la partida de hoy
daily-of = Esta es la partida diaria del { $date }.
play-this-one = Jugar esta
daily-finished = Has terminado esta partida diaria. Hay una nueva cada día a medianoche UTC.
second-attempt = Esta partida diaria ya se jugó, así que este intento cuenta como partida con ayuda.
tiles-seen = Ya has visto las fichas de esta partida, así que cuenta como partida con ayuda.

splits = Parciales
tile = Ficha
against-best = vs. récord
sprint-help = Llega a { $goal } lo antes posible. El reloj arranca con tu primera jugada.

share-daily = twenty48, partida diaria del { $date }: { $score } puntos, ficha máxima { $top }, racha de { $streak }
share-daily-assisted = twenty48, partida diaria del { $date }: { $score } puntos con ayuda, ficha máxima { $top }, racha de { $streak }
copied = Copiado: { $text }
to-share = Para compartir: { $text }
exported = Guardada como { $place }
imported = Partida importada en la jugada { $moves }, con { $score } puntos.

not-saving = No se está guardando: { $cause }
forked = Esta partida también se jugó en otro sitio, así que aquí sigue como una copia. Se conservan las dos.
caught-up = Esta partida siguió en otro sitio. Se muestra como está ahora.
saved-again = Esta partida ya no estaba entre las guardadas, así que se ha vuelto a guardar.
damaged = No se pudo leer la última partida y se dejó como estaba: { $cause }
cannot-open = No se pudo abrir esa partida: { $cause }
bad-link = Ese enlace no es una partida: { $cause }
import-failed = No se importó: { $cause }
export-failed = No se exportó: { $cause }
backup-failed = No se hizo la copia: { $cause }
failed = No ha funcionado: { $cause }
unsaved-question = ¿Salir con jugadas sin guardar?
about-unsaved = Las últimas jugadas no se pudieron guardar y se perderán al salir. Una partida exportada es un archivo que puedes importar más tarde.
export-unsaved = Exportar lo no guardado
quit-without-saving = Salir sin guardar
quit-unsaved = Se perdieron las últimas jugadas.

## Directions, modes and rules

own-name = Español
up = hacia arriba
down = hacia abajo
left = a la izquierda
right = a la derecha
up-label = Arriba
down-label = Abajo
left-label = Izquierda
right-label = Derecha
classic = Clásico
sprint = Sprint
blitz = Blitz
daily = Diario
with-goal = meta { $goal }
with-fours = { $fours } % de cuatros
assisted = con ayuda
from-elsewhere = importada
unfinished = sin terminar
won-unfinished = ganada, sin terminar
won = ganada
finished = terminada

## Menus, lists and help

daily-game = Partida diaria
daily-waits = La misma partida para todos
daily-done = Hecha por hoy
streak-days = Racha: { $days }
next-to-learn = Lo siguiente que aprender
this-game = Esta partida
choose-game = Nueva partida: tamaño y modo
todays-game = Partida de hoy
games = Historial
statistics = Estadísticas
settings = Ajustes
review-this = Revisar esta partida
replay-this = Ver la repetición
share-this = Compartir esta partida
export-this = Exportar esta partida
export = Exportar
import = Importar una partida
back-up = Copia de seguridad
last-backup = Última: { $date }
no-backup = Ninguna
back-up-before-installing = Haz una copia de seguridad antes de añadir el juego a la pantalla de inicio. La app empieza sin partidas: importa allí el archivo.

start = Empezar
size = Tamaño
other-rules = Otro tamaño u otras reglas
rows = Filas
columns = Columnas
goal = Meta
fours = Probabilidad de 4
step-down = { $setting }: anterior
step-up = { $setting }: siguiente
about-classic = Consigue la ficha meta y sigue jugando por la máxima puntuación.
about-sprint = Consigue la ficha meta en el menor tiempo.
about-blitz = Suma todos los puntos que puedas antes de que se acabe el tiempo.
about-daily = Hoy todo el mundo juega la misma partida. Juega cada día para alargar tu racha.
about-daily-again = Ya terminaste la partida de hoy. Otro intento cuenta como con ayuda.

theme = Tema
theme-automatic = Automático
theme-classic = Clásico
theme-dark = Oscuro
theme-high-contrast = Alto contraste
animation = Animación
slow = Lenta
normal = Normal
fast = Rápida
on = Sí
off = No
sound = Sonido
volume = Volumen
language = Idioma / Language

no-games = Aún no se ha jugado ninguna partida.
page-of = Página { $page } de { $pages }
newer = Más nuevas
older = Más antiguas
id = ID
date = Fecha
game = Partida
state = Estado
top-tile = Ficha máx.
top-tiles = Fichas máximas
games-played = Partidas
wins = Victorias
streak = Racha
scores-over-time = Puntos en { $size }
best-list = Récords: { $contest }
older-games = Partidas más antiguas: { $games }. Añade --all para verlas.
imported-games = Partidas importadas
tiles-made = Cuántas veces se logró cada ficha
delete = Eliminar
delete-question = ¿Eliminar esta partida?
about-deleting = No se podrá recuperar y desaparecerá de las estadísticas.
keep-game = Conservarla
delete-for-good = Eliminar para siempre
deleted = Partida eliminada.
delete-failed = No se eliminó: { $cause }
delete-prompt =
    { $games ->
        [one] ¿Eliminar esta partida para siempre? [s/N]
       *[other] ¿Eliminar estas { $games } partidas para siempre? [s/N]
    }
deleted-games =
    { $games ->
        [one] Se eliminó una partida.
       *[other] Se eliminaron { $games } partidas.
    }
nothing-deleted = no se eliminó nada

import-kinds = twenty48 lee sus propios enlaces y registros, repeticiones de 2048verse, partidas guardadas del juego web original y de GNOME 2048, y tableros en texto o hexadecimal.
import-backups = Una copia de seguridad recupera todas tus partidas como tuyas.
import-by-dropping = Suelta archivos o una carpeta en esta ventana, o pega un texto.
import-by-copying = Pega un texto, o la ruta de un archivo o una carpeta.
import-by-pasting = Pega un texto aquí, suelta archivos o una carpeta, o sal y ejecuta: twenty48 import ARCHIVO
paste-here = Pega aquí un enlace, una partida o un tablero
import-text = Importar este texto
imported-as = Importada como { $id }. Ejecuta twenty48 para seguir jugando.
imported-finished = Importada como { $id }. Ejecuta twenty48 review para ver cómo fue.
pick-file = Elegir archivos
pick-folder = Elegir una carpeta
importing = Importando…
added = Añadidas
already-stored = Ya estaban
not-read = Sin leer
file-failed = { $name }: { $cause }
imported-many = Añadidas: { $added }. Ya estaban: { $known }. Sin leer: { $failed }.
restored = Copia restaurada. Añadidas: { $added }. Actualizadas: { $updated }. Ya estaban: { $known }.
passed-over = Archivos omitidos por no ser partidas: { $files }.
already-imported = Esta partida ya se había importado o jugado.
already-imported-as = Esta partida ya está guardada, como { $id }.

how-to-play = Desliza las fichas. Dos fichas iguales se fusionan al tocarse, y cada jugada trae una ficha nueva. Llega a { $goal } para ganar.
intro-keys = Desliza las fichas con las flechas. Las iguales se fusionan.
intro-goal = Forma un { $goal } para ganar.
how-to-swipe = Desliza el dedo sobre el tablero, o debajo, para mover las fichas.
how-to-press = Mueve con las flechas, WASD, hjkl o el teclado numérico.
how-to-press-or-drag = Mueve con las flechas, WASD, hjkl o el teclado numérico, o arrastra el tablero.
how-to-type = Escribe la letra de una tecla o una de estas palabras y pulsa Intro: izquierda, derecha, arriba, abajo, tablero, { $words }. Puedes poner varias en una línea.
list-separator = { ", " }
on-the-board = En el tablero
about-sliding = Deslizar
about-undo = Deshacer una jugada
about-redo = Rehacer esa jugada
about-hint = Mostrar la mejor jugada
about-confirm = Jugar la pista o pulsar el botón resaltado
about-autoplay = Dejar jugar al entrenador
about-pause = Parar el reloj
about-menu = Partida diaria, tamaños, ajustes y más
about-learn = Lecciones breves para ganar
about-review = Ver dónde se decidió la partida
about-replay = Recorrer la partida paso a paso
about-share = Enviar la partida a un amigo
anywhere = Además
about-new-game = Empezar de nuevo; la partida anterior se conserva
about-pace = Velocidad del juego automático y la repetición
about-games = Reanudar, exportar o eliminar una partida
about-statistics = Totales y mejores partidas
about-mute = Activar o quitar el sonido
in-replay = En una repetición o revisión
about-step = Una jugada atrás o adelante
about-leap = Diez jugadas; en una revisión, un error
about-far = Cien jugadas
about-ends = El inicio o el final; del 1 al 9, puntos intermedios
about-moment = Ir al siguiente error
about-play-through = Reproducir
about-branch = Empezar una partida desde esta posición
about-analyse = Abrir esta posición en el tablero de análisis
about-drill = Repasar los errores de esta partida
about-saving = Cada jugada se guarda. Deshacer, las pistas y el juego automático marcan la partida como «con ayuda», y esas partidas tienen sus propios récords.

## Hints, autoplay, replays and reviews

hint = Pista
target-tile = Ficha objetivo
target-automatic = Auto: { $tile }
about-target = En 4x4, las pistas y las revisiones te llevan hacia esta ficha. Auto elige la siguiente que aún no dominas.
watching = Aviso de errores graves
about-watching = El entrenador detiene una jugada muy mala y explica por qué. La partida cuenta como con ayuda.
watched-is-assisted = El aviso de errores graves está activo, así que la partida cuenta como con ayuda.
blunder-ahead = ¡Cuidado!
think-again = Pensarlo
move-anyway = Mover igual
hint-target = Tu objetivo es el { $tile }. Puedes cambiarlo en los ajustes.
thinking = Pensando…
best-is-up = Lo mejor es mover hacia arriba.
best-is-down = Lo mejor es mover hacia abajo.
best-is-left = Lo mejor es mover a la izquierda.
best-is-right = Lo mejor es mover a la derecha.
aim-wins = Así logras el { $tile }.
aim-only-move = No hay otra jugada posible.
aim-any-move = Las demás jugadas son casi igual de buenas.
aim-survives = Así es menos probable que la partida acabe pronto.
aim-keeps-corner = Mantiene el { $tile } en su esquina.
aim-takes-corner = Lleva el { $tile } a una esquina.
aim-keeps-edge = Mantiene el { $tile } en el borde.
aim-merges = Fusiona dos fichas en un { $tile }.
aim-lines-up = Deja dos fichas de { $tile } listas para fusionarse.
aim-keeps-together = Deja juntos el { $tile } y el { $other }.
aim-traps-nothing = Evita encerrar una ficha pequeña entre grandes.
aim-makes-room = Deja más sitio, o más fichas que fusionar.
aim-looks-better = Sale mejor unas jugadas después.
as-good = igual
no-move = bloqueada
hint-exact = Exacto: qué parte de los puntos que quedan por ganar pierde cada jugada, con juego perfecto.
hint-rough = Solo orientativo: el entrenador no puede dar probabilidades en esta partida. Cuanto más, mejor.
solving = Resolviendo este tablero…
solving-no-memory = Falta memoria para resolver este tablero; los consejos no son exactos.
chance-for-player = Probabilidad de { $tile }, para quien aprende a formarlo
chance-for-coach = Probabilidad de { $tile }, si sigue el entrenador
chance-for-perfect-play = Probabilidad de { $tile }, con juego perfecto
chance-from-table = Probabilidad de { $tile }, si el entrenador sigue con su tabla de finales
chances = { $chance }: { $list }.
chance-after = { $way } { $percent } %
chances-join = { $earlier }, { $later }
coach-failed = El entrenador no pudo responder: { $cause }

autoplay = Auto
stop = Parar
autoplay-help = Juega el entrenador. Haz cualquier jugada para tomar el control.
autoplay-stopped = Juego automático detenido.
took-over = Ahora juegas tú.
slower = Más lento
faster = Más rápido
pace =
    { $moves ->
        [one] Velocidad: { $moves } jugada por segundo
       *[other] Velocidad: { $moves } jugadas por segundo
    }
pace-full = Velocidad: al máximo

replay = Repetición
play = Reproducir
previous = Anterior
next = Siguiente
final-score = Final
move-of = Tras la jugada { $at } de { $moves }
play-on-here = Seguir desde aquí
try-again = Reintentar
branched = Nueva partida, desde la jugada { $number }. La anterior se conserva.
step-back-first = La partida acaba aquí. Retrocede para seguir jugando.
no-moves = Esta partida aún no tiene jugadas.
finish-race-first = Termina antes esta partida contrarreloj.

review = Revisión
reviewing = Revisando la partida…
story-result = Llegaste al { $top } y sumaste { $score } puntos.
story-fall = La partida se torció en la jugada { $number }: tu probabilidad de { $tile } bajó del { $from } % al { $to } %.
story-turn = La partida se torció en la jugada { $number }.
see-move = Ver jugada { $number }
move-label = Jugada
accuracy = Precisión
about-accuracy = La precisión es 100 si no cometiste errores, y 0 si no jugaste mejor que al azar.
good-moves = Buenas
no-accuracy = Aquí no elegiste ninguna jugada por tu cuenta, así que no hay precisión.
not-counted = Jugadas que no cuentan, por tener ayuda o ser de un intento anterior: { $moves }.
blunders = Graves
mistakes = Errores
inaccuracies = Deslices
graph-next-target = Prob. del siguiente objetivo
graph-score = Puntos al alcance
about-graph-score = Exacto: la puntuación final media que lograría el juego perfecto desde cada jugada.
graph-safety = Seguridad
from-move = Desde la jugada { $number }: { $text }
drops = Por qué baja la gráfica
drop-by-move = la jugada
drop-by-tile = mala suerte
drop-by-target = nuevo objetivo
about-drop-by-move = La caída ({ $change }) se debe sobre todo a esta jugada.
about-drop-by-tile = La caída ({ $change }) se debe sobre todo a la mala suerte con la ficha nueva.
about-drop-by-target = Aquí no se perdió nada: la gráfica baja porque ahora sigue un nuevo objetivo.
moments = Los momentos decisivos
next-moment = Otro error
no-moments = Ninguna jugada tuya decidió por sí sola esta partida.
before-the-move = Antes
after-played = Jugada: { $way }
after-better = Mejor: { $way }
last-position = La posición final

verdict-forced = forzada
verdict-best = la mejor
verdict-fine = buena
verdict-inaccuracy = desliz
verdict-mistake = error
verdict-blunder = error grave
verdict-helped = con ayuda
verdict-inherited = intento anterior
move-verdict = Jugada { $number }: { $verdict }
played-forced = Solo podías mover { $played }.
played-best = Moviste { $played }, y no había nada mejor.
played-fine = Moviste { $played }; mover { $best } era algo mejor.
played-error = Moviste { $played }; mover { $best } era mejor.
played-helped = La jugada fue { $played }, tras una pista o en juego automático. No cuenta.
played-inherited = La jugada fue { $played }, en la partida original. Solo cuenta allí.

reason-end = Tras mover { $played }, hay un { $percent } % de riesgo de que la siguiente ficha acabe la partida. Mover { $best } lo evita.
reason-likelier-end = Tras mover { $played }, hay un { $percent } % de riesgo de que la siguiente ficha acabe la partida. Tras mover { $best }, solo un { $instead } %.
reason-left-corner = Mover { $played } saca el { $tile } de su esquina. Mover { $best } mantiene la ficha mayor en una.
reason-corner = Tras mover { $played }, la siguiente ficha puede obligarte a sacar el { $tile } de su esquina.
reason-missed-merge = Mover { $best } forma un { $tile }. Mover { $played } separa esa pareja.
reason-trapped = Mover { $played } encierra un { $tile } entre fichas mucho mayores, donde no puede fusionarse.
reason-separated = Mover { $played } deja el { $tile } y el { $other } separados. Mover { $best } los deja juntos.
reason-crowded = Mover { $best } deja más casillas libres que mover { $played }.
reason-outlook = El tablero se atasca más fácilmente tras mover { $played } que tras mover { $best }.
reason-jam = Tras mover { $played }, hay un { $percent } % de riesgo de perder en { $tiles } jugadas, juegues como juegues. Tras mover { $best }, un { $instead } %.
reason-missed-corner = Mover { $best } lleva el { $tile } a una esquina. Mover { $played }, no.
reason-left-edge = Mover { $played } aparta el { $tile } del borde. Mover { $best } lo mantiene ahí.
reason-missed-pair = Mover { $best } alinea dos { $tile }, listos para fusionarse. Mover { $played }, no.
reason-wedged = Mover { $played } encaja el { $tile } entre el { $first } y el { $second }.
reason-hole = Mover { $played } deja un hueco entre fichas grandes, donde una nueva quedaría atrapada. Mover { $best } no deja ninguno.
reason-fewer-pairs = Mover { $best } deja más parejas listas para fusionarse que mover { $played }.
reason-shift = Tras mover { $played } es más fácil que tengas que desplazar el { $tile } que tras mover { $best }.
reason-no-merge = Tras mover { $played } es más fácil quedarse sin nada que fusionar que tras mover { $best }.
reason-certain-end = Tras mover { $played }, cualquier ficha nueva acaba la partida. Mover { $best } deja una salida.
reason-certain-jam = Tras mover { $played }, la partida acaba en { $tiles } jugadas como mucho, hagas lo que hagas.
reason-certain-shift = Tras mover { $played }, tu siguiente jugada tiene que desplazar el { $tile }.
reason-certain-no-merge = Mover { $played } no deja nada que fusionar, salga la ficha que salga. Mover { $best } te da una opción.
line = Así es probable que salga mal: { $steps }.
line-step = un { $tile } en la fila { $row }, columna { $column }, y luego { $reply }
line-end = un { $tile } en la fila { $row }, columna { $column } acaba la partida
line-join = { $earlier }; { $later }

luck-ended = Una ficha desafortunada tras la jugada { $number } acabó la partida.
luck-even = La suerte influyó poco.
luck-good = Las fichas te favorecieron: devolvieron el { $percent } % de lo que perdieron tus jugadas.
luck-bad = Las fichas no acompañaron: la mala suerte causó el { $tiles } % del daño, y tus jugadas, el { $moves } %.

## The terminal, and the store on a desktop

cause-damaged = el archivo de partidas está dañado y se dejó como estaba; muévelo para empezar uno nuevo: { $path }
cause-newer = el archivo de partidas es de una versión más reciente; actualiza twenty48 para usarlo: { $path }
cause-read-only = el archivo de partidas es de solo lectura: { $path }
cause-full = el disco está lleno: { $path }
cause-disk = el disco está lleno o falla: { $path }
cause-busy = otro programa ha bloqueado el archivo de partidas: { $path }
cause-homeless = no hay carpeta personal; indica una carpeta en TWENTY48_HOME
cause-thinker-stopped = su hilo se detuvo
cause-no-such-game = no hay ninguna partida guardada como { $id }

terminal-too-small = El terminal es demasiado pequeño para este tablero. Agrándalo, o pulsa Esc para el menú o q para salir.
terminal-more = más

plain-welcome = Escribe izquierda, derecha, arriba o abajo (o a, d, w, s) y pulsa Intro. Además: tablero, deshacer, nueva, pista, aprender, menú, ayuda, salir.
plain-unknown = «{ $word }» no es un comando. Escribe ayuda para ver la lista.
plain-nothing = «{ $word }» no hace nada aquí.
plain-no-choice = Aquí no hay opción { $number }.
plain-too-long = Una línea puede tener como mucho { $bytes } bytes.
plain-choose = Escribe un número para elegir, o volver.
plain-enter = Solo Intro: { $label }
plain-adjust = Añade - o + a un número para cambiar su ajuste, como en 2-.
plain-paste = Pega una partida, un tablero o la ruta de un archivo, y luego una línea que solo diga: listo

typed-up = arriba
typed-down = abajo
typed-left = izquierda
typed-right = derecha
typed-board = tablero
typed-undo = deshacer
typed-redo = rehacer
typed-new = nueva
typed-hint = pista
typed-learn = aprender
typed-menu = menú
typed-back = volver
typed-help = ayuda
typed-quit = salir
typed-done = listo
typed-yes = sí si s

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = aún no se ha jugado ninguna partida
command-no-such-game = no existe la partida { $id }; twenty48 stats muestra las partidas con sus ID
command-damaged-game = la partida guardada { $id } está dañada
command-no-moves = esta partida no tiene jugadas que revisar; twenty48 hint evalúa un tablero
command-not-a-board = no es un archivo ni un tablero: { $problem }
command-read-as-board = Ninguna partida tiene el ID { $id }, así que se lee como un tablero de 3x4.
command-standard-input = entrada estándar
command-cannot-read = no se puede leer { $name }
command-cannot-write = no se puede escribir { $name }
command-not-imported = la partida no se importó
command-not-all-imported = archivos sin importar: { $failed } de { $files }
command-no-terminal = no se puede usar el terminal

## The window

window-title = 2048 - twenty48
window-no-display = no hay pantalla en la que abrir una ventana; ejecuta `twenty48` para jugar en el terminal
window-no-opengl = la ventana necesita OpenGL 2 y esta pantalla no lo tiene; ejecuta `twenty48` para jugar en el terminal
window-failed = no se pudo abrir una ventana en esta pantalla ({ $cause }); ejecuta `twenty48` para jugar en el terminal
window-lost = se perdió la pantalla; ejecuta `twenty48` para seguir en el terminal
window-fonts = { "" }
window-no-font = No hay ninguna fuente instalada para este idioma. Instala una, como Noto Sans CJK, o ejecuta: twenty48 window --lang en

window-advised = Mejor
window-played = Jugada
window-drop = Suelta el archivo para importarlo

## The browser

web-loading = El juego se está cargando. Necesita JavaScript y WebAssembly.
intro-swipe = Desliza el dedo para mover las fichas. Las iguales se fusionan.
intro-drag = Usa las flechas o arrastra para mover las fichas. Las iguales se fusionan.
web-empty = Vacía
web-copy = Copia esto:
web-too-many-files = se pueden importar como mucho 10.000 archivos a la vez
web-update = Hay una versión nueva. Recargar
web-no-network = no se pudo descargar el entrenador, así que lo sustituye uno más débil
web-no-language = no se pudo descargar el idioma
web-no-worker = no se pudo iniciar el entrenador
web-storage-refused = el navegador no deja guardar datos a este sitio
web-storage-full = el almacenamiento del navegador está lleno
web-storage-newer = una versión más reciente ha guardado partidas aquí; recarga la página
web-storage-blocked = otra pestaña bloquea el almacenamiento; cierra las demás pestañas del juego y recarga
web-storage-missing = el navegador ya no tiene esa partida
web-crashed = El juego se detuvo por un error. Recargar
web-too-old = Este navegador es demasiado antiguo para el juego. Funciona a partir de:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = no contiene nada.
error-too-large = un registro o una repetición puede ocupar como mucho { $game } MiB, y cualquier otro archivo, { $other } MiB.
error-workbook = esto es una hoja de cálculo, un documento o un archivo comprimido; copia las celdas del tablero o guárdalas como CSV.
error-not-saved-game = esto no es una partida guardada.
error-no-such-file = ese archivo no existe.
error-no-permission = no tienes permiso para leer el archivo.
error-unreadable = no se pudo leer el archivo.
error-empty-folder = no hay ningún archivo en esa carpeta.
error-not-a-game = esto no es un tablero, un enlace ni una partida guardada.
error-in-verse = repetición de 2048verse: { $problem }
error-in-json = partida en JSON: { $problem }
error-in-gnome = partida de GNOME 2048: { $problem }
error-file-cut-off = el archivo está cortado.
error-not-digit = { $text } no es un dígito de este formato.
error-not-new-tile = la ficha nueva no es un 2 ni un 4.
error-off-board = la fila { $row }, columna { $column } queda fuera del tablero.
error-json-syntax = el texto no es JSON en la línea { $line }, columna { $column }.
error-json-value = falta un valor, o es de otro tipo, en la línea { $line }, columna { $column }.
error-json-no-board = no tiene "grid" ni "board".
error-uneven-column = la columna { $column } no mide lo mismo que la columna 1.
error-no-score = la última línea no es una puntuación.
error-score-too-large = la puntuación puede ser como mucho { $most }.
error-no-tile = el tablero no tiene fichas.
error-at-cell = fila { $row }, columna { $column }: { $problem }
error-not-tile = { $text } no es una ficha.
error-tile-too-large = { $text } supera la ficha más grande, { $largest }.
error-not-size = { $text } no es un tamaño, como 5 o 3x5.
error-size-range = un tablero tiene de 2 a 16 filas y columnas, no { $rows }x{ $columns }.
error-brackets = los corchetes de la fila { $row } no cuadran.
error-blank-cell = la fila { $row } tiene una casilla en blanco; escribe 0 si está vacía.
error-blank-edge = no está claro si una fila o columna en blanco en el borde es parte del tablero; escribe 0 en cada casilla vacía.
error-two-boards = el texto contiene varios tableros; dalos de uno en uno.
error-not-square = el número de casillas, { $cells }, no forma un tablero cuadrado; separa las filas con / o saltos de línea.
error-code-length = el código de un tablero tiene 16, 12, 9 u 8 dígitos, no { $digits }.
error-board-too-long = el texto de un tablero puede ocupar como mucho 64 KiB.
error-uneven-row =
    { $cells ->
        [one] la fila { $row } tiene { $cells } casilla, pero la fila 1 tiene { $first }.
       *[other] la fila { $row } tiene { $cells } casillas, pero la fila 1 tiene { $first }.
    }
error-at-line = línea { $line }: { $problem }
error-at-move = jugada { $number }: { $problem }
error-blocked = nada puede moverse { $way }.
error-cell-taken = la ficha nueva no está en una casilla vacía.
error-unseeded = las fichas no son las que reparte la semilla.
error-time = el tiempo va hacia atrás o supera el límite.
error-wrong-field = { $text } debería empezar por "{ $field }".
error-not-number = { $text } no es un número entero dentro del rango.
error-out-of-place = { $text } no va aquí.
error-wrong-count = el número de eventos es { $found }, pero la línea final dice { $stated }.
error-move-limit = el límite de jugadas va de 1 a { $most }.
error-cut-off = el registro está cortado.
error-newer-record = el registro es de una versión más reciente.
error-is-backup = esto es una copia de seguridad, no una sola partida; impórtala primero.
error-backup-cut-off = la copia de seguridad está cortada; vuelve a copiar el archivo entero.
error-backup-newer = la copia de seguridad es de una versión más reciente; actualiza twenty48.
error-backup-damaged = la copia de seguridad está dañada o se ha modificado.
error-backup-too-large = una copia de seguridad puede ocupar como mucho { $most } MiB.
error-link-too-long = un enlace puede tener como mucho { $bytes } bytes.
error-seed-length = una semilla es un texto de 1 a 256 bytes.
error-not-percentage = { $text } no es un porcentaje de 0 a 100.
error-goal-too-small = la meta debe ser 8 o más.
error-not-target = { $text } no es un objetivo: lo son las fichas de 512 a 131072.
error-not-lesson = { $text } no es una lección; las que hay son { $names }.
error-not-mode = { $text } no es classic, sprint, blitz ni daily.
error-blitz-length = un blitz dura de 1 a 86.400 segundos, no { $text }.
error-seconds-without-blitz = solo un blitz tiene un número de segundos.
error-daily-with-rules = en la partida diaria no se elige el tamaño, la semilla ni otras reglas.
error-date-without-daily = solo una partida diaria tiene fecha.
error-not-date = { $text } no es una fecha, como 2026-03-09.
error-date-to-come = la partida diaria del { $date } aún no ha empezado.
error-wrong-size = el tablero es de { $found }, pero su tamaño figura como { $stated }.

## Drills and progress

get-better = Mejorar
drill = Repaso
drill-mistakes = Repasar tus errores
drill-these = Repasar estos errores
due =
    { $positions ->
        [one] { $positions } pendiente
       *[other] { $positions } pendientes
    }
games-to-review =
    { $games ->
        [one] { $games } partida nueva
       *[other] { $games } partidas nuevas
    }
reviewing-game = Revisando la partida { $number } de { $games }…
find-a-move = Encuentra una buena jugada.
answer-by-key = Aquí fallaste en una partida. Mueve con las flechas.
answer-by-swipe = Aquí fallaste en una partida. Desliza el dedo para mover.
drill-right = ¡Correcto!
drill-wrong = No del todo. Volverá a salir.
in-the-game = Mover { $answer } está bien. En la partida moviste { $played }.
next-position = Siguiente
skip = Saltar
got-right = Aciertos
got-wrong = Fallos
to-go = Quedan
nothing-due = No queda nada pendiente.
back-in-minutes = La próxima posición vuelve en { $minutes } min.
back-in-days =
    { $days ->
        [1] La próxima posición vuelve mañana.
       *[other] La próxima posición vuelve en { $days } días.
    }
about-drills = Termina una partida y sus errores claros aparecerán aquí.
no-clear-mistake = Aquí no hay ningún error tan claro como para repasarlo.
import-to-drill = Importa esta partida para repasar sus errores.
your-progress = Tu progreso
no-finished-games = Termina o importa alguna partida para ver tu progreso.
recent-accuracy = Precisión reciente
recent-score = Puntos recientes
too-few-games = Aún no destaca ningún hábito. Hacen falta cinco partidas terminadas, y el mismo tipo de error en tres.
reviews-stopped = Faltan partidas por revisar. Reanuda para ver tus hábitos.
habits =
    { $games ->
        [one] Lo que más costó en la última partida
       *[other] Lo que más costó en las últimas { $games } partidas
    }
about-habits = Elige un hábito para ver ejemplos de tus propias partidas.
times =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
habit-fact = Frecuencia: { $moves }, en { $with } de tus últimas { $games } partidas.
habit-examples = Ejemplos
move-number = Jugada { $number }
to-work-on = Para mejorar: { $advice }
habit-corner = Dejar la esquina
habit-merges = Perder fusiones
habit-trapping = Encerrar fichas pequeñas
habit-order = Separar fichas grandes
habit-risk = Arriesgar un atasco
habit-direction = Usar la dirección equivocada
habit-no-corner = Jugar sin esquina
advice-corner = Mantén la ficha mayor en su esquina y llena su fila antes de mover a lo largo de ella.
advice-merges = Fusiona parejas siempre que puedas hacerlo sin mover las fichas grandes.
advice-trapping = No dejes una ficha pequeña entre fichas grandes.
advice-order = Mantén las fichas grandes en un borde, ordenadas de mayor a menor.
advice-risk = Con el tablero casi lleno, mira dónde puede caer la siguiente ficha antes de mover.
advice-direction = Mueve { $way } solo cuando no haya otra jugada.
advice-no-corner = Elige una esquina y usa sobre todo las dos direcciones que llevan a ella.

## The analysis board and practice

analysis = Análisis
analysis-board = Tablero de análisis
analyse = Analizar
analyse-this = Analizar esta posición
analysing-assists = Analizar una partida en curso la marca como «con ayuda».
now-assisted = Esa partida sigue en curso, así que ahora cuenta como partida con ayuda.
step = Paso
chance-of = Prob. de { $tile }
no-legal-move = Ninguna jugada cambia este tablero.
edit = Editar
done = Listo
halve = Mitad
double = Doble
clear = Borrar
clear-board = Vaciar el tablero
turn = Girar
mirror = Reflejar
edit-first = Elige antes «Editar» o toca una casilla.
how-to-edit = Elige una casilla con las flechas y escribe su ficha.
how-to-edit-by-touch = Toca una casilla para elegirla, y otra vez para duplicarla.
new-tile = Ficha nueva: al azar
new-tile-by-hand = Ficha nueva: a mano
place-tile = Elige una casilla vacía para la ficha nueva y pon un 2 o un 4.
place-two = Poner un 2
place-four = Poner un 4
copy-text = Copiar texto
copy-hex = Copiar hex
copy-link = Copiar enlace
no-hex = Este tablero no tiene código hexadecimal. Solo lo tienen 4x4, 3x4, 3x3 y 2x4, con fichas de hasta 131072.
on-the-analysis-board = En el tablero de análisis
about-analysis-moves = Deslizar o elegir una casilla
about-line = Retroceder o avanzar por la variante
about-edit = Poner fichas a mano
about-change = Cambiar la ficha elegida
about-turning = Girar o reflejar la posición
about-by-hand = Fichas nuevas al azar o a mano
about-copying = Copiar como texto, hex o enlace
about-practise = Jugar desde aquí una y otra vez
practice = Práctica
practise = Practicar
again = Otra vez
practice-positions = Practicar un final
about-practice = Cada intento trae fichas nuevas. Para practicar otra posición, ábrela en el tablero de análisis.
make-from-here = Llega a { $tile } desde aquí.
you = Tú
the-coach = Entrenador
made-of = { $made } de { $tries }
position-finish = Rematar el 2048
position-slipped = 2048, con un 2 en la esquina
position-full-row = 4096, con la fila superior llena
position-snake = 8192, siguiendo la serpiente
position-block = 16384, desde un bloque de seis
position-last-stretch = 32768, la recta final

## Lessons

lessons = Lecciones
lesson = Lección
lesson-named = Lección: { $title }
learn-to-play = Aprender a jugar
about-lessons = Cada una dura un par de minutos.
not-quite = Casi
lesson-done = ¡Lección superada!
play-a-game = Jugar una partida
play-to-make = Ahora sigue hasta formar un { $tile }.
play-to-corner = Ahora consigue un { $tile } en una esquina.
play-to-room = Sigue hasta dejar { $cells } casillas libres.
lesson-merging = Fusionar
lesson-merging-idea = Las fichas iguales se fusionan al chocar.
lesson-merging-1 = Fusiona los dos 2.
lesson-merging-2 = Las fichas llegan hasta el final. Fusiona los 4.
lesson-merging-3 = Fusiona tres parejas en una jugada.
lesson-corner = Mantén una esquina
lesson-corner-idea = Mantén tu ficha mayor en una esquina, donde no estorba.
lesson-corner-1 = Lleva el 1024 a una esquina.
lesson-corner-2 = Se ha salido. Devuélvelo.
lesson-corner-3 = Mueve sin sacarlo de ahí.
lesson-row = Llena la fila
lesson-row-idea = Una fila llena y sin parejas no se desliza, y así fija tu esquina.
lesson-row-1 = Llena la fila de abajo.
lesson-row-2 = La fila está fija. Mueve sin desplazar el 1024.
lesson-row-3 = Una pareja suelta la fila. Fusiónala sin perder la esquina.
lesson-direction = La dirección prohibida
lesson-direction-idea = Con las fichas grandes abajo, mueve hacia arriba solo si no hay otra jugada.
lesson-direction-1 = Una dirección rompe tu fila. Elige cualquier otra.
lesson-direction-2 = Izquierda y abajo están bloqueadas. ¿Cuál es segura?
lesson-direction-3 = Tuviste que subir. Vuelve enseguida.
lesson-order = Construye en orden
lesson-order-idea = Ordena las fichas grandes desde la esquina, para que cada fusión prepare la siguiente.
lesson-order-1 = Pon el 128 encima de su gemelo.
lesson-order-2 = Forma un 256 junto al 512, en la fila de abajo.
lesson-order-3 = Fusiona hacia la esquina.
lesson-recovery = Recupera la esquina
lesson-recovery-idea = Si una ficha pequeña te quita la esquina, hazla crecer o sácala, y luego vuelve a entrar.
lesson-recovery-1 = Un 2 ocupa tu esquina. Hazlo crecer.
lesson-recovery-2 = Las otras columnas están llenas y no se mueven. Saca el 2.
lesson-recovery-3 = La esquina está libre. Ocúpala.
lesson-jam = Sal del atasco
lesson-jam-idea = Con el tablero lleno, ve despacio. Busca la jugada que deje otra pareja.
lesson-jam-1 = Dos jugadas fusionan los 4. Una acaba la partida.
lesson-jam-2 = Fusiona los 2 para que el nuevo 4 quede junto a otro.
lesson-jam-3 = Haz sitio sin mover la fila de abajo.
