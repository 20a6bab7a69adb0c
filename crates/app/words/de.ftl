### Every word that a player sees, in German, as translated by a language model.
### The messages are those of en.ftl.

-english-name = German

## Numbers

thousands-separator = .
least-grouped = 1000
decimal-mark = ,
percentage = { $number } %

## Keys, as they are printed on the keyboard

key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-backspace = Rücktaste
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓

## The game being played

slide-up = Nach oben schieben
slide-down = Nach unten schieben
slide-left = Nach links schieben
slide-right = Nach rechts schieben

score = Punkte
best = Rekord
moves = Züge
time = Zeit
time-left = Restzeit
board = Spielfeld, { $rows } Zeilen mit je { $columns } Feldern
empty-cell = Zeile { $row }, Spalte { $column }: leer
tile-cell = Zeile { $row }, Spalte { $column }: { $tile }

undo = Zug zurück
redo = Zug vor
new-short = Neu
new-game = Neues Spiel
pause = Pause
resume = Weiter
keep-playing = Weiterspielen
share = Teilen
menu = Menü
help = Hilfe
back = Zurück
quit = Beenden

moved = Zug { $way }. Neue { $tile } in Zeile { $row }, Spalte { $column }.
merged = Zug { $way } für { $gained } Punkte, insgesamt { $score }. Neue { $tile } in Zeile { $row }, Spalte { $column }.
blocked = Nichts lässt sich { $way } schieben.
is-over = Das Spiel ist vorbei.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
log-full = Dieses Spiel hat die Höchstzahl an Ereignissen erreicht.
undone = Zug zurückgenommen. { $score } Punkte.
started = Neues Spiel auf { $size }.
last-game-kept = Das letzte Spiel liegt unter „Frühere Spiele“.
result-kept = Dein Ergebnis bleibt. Dieses Spiel geht als Kopie weiter.
resumed = Es geht weiter.
resumed-at = Weiter bei Zug { $moves }, mit { $score } Punkten.
back-at-board = Zurück am Spielfeld.
sound-on = Ton an.
sound-off = Ton aus.

paused = Pausiert
board-hidden = Solange die Uhr steht, ist das Spielfeld verdeckt.
you-win = Gewonnen!
game-over = Spiel vorbei!
won-and-over = Gewonnen! Spiel vorbei!
time-up = Die Zeit ist um!
reached = Du hast { $goal } im { $moves }. Zug erreicht.
playing-on = Du hast { $goal } erreicht, und das Spiel geht weiter.
sprinted = Du hast { $goal } in { $time } erreicht.
result = { $score } Punkte, höchste Kachel { $top }.
points = { $score } Punkte
move-limit = Die Höchstzahl an Zügen ist erreicht.
new-best = Neuer Rekord!
new-assisted-best = Neuer Rekord, mit Hilfe.
streak-line =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
not-today = Nicht das heutige Spiel
daily-of = Das ist das Tagesspiel vom { $date }.
play-this-one = Dieses spielen
daily-finished = Du hast dieses Tagesspiel beendet. Ein neues gibt es täglich um Mitternacht UTC.
second-attempt = Dieses Tagesspiel wurde schon gespielt. Der Versuch zählt daher als Spiel mit Hilfe.
tiles-seen = Du kennst die Kacheln dieses Spiels schon. Es zählt daher als Spiel mit Hilfe.

splits = Zwischenzeiten
tile = Kachel
against-best = Zum Rekord
sprint-help = Erreiche { $goal }, so schnell du kannst. Die Uhr läuft ab deinem ersten Zug.

share-daily = twenty48-Tagesspiel { $date }: { $score } Punkte, höchste Kachel { $top }, Serie { $streak }
share-daily-assisted = twenty48-Tagesspiel { $date }: { $score } Punkte mit Hilfe, höchste Kachel { $top }, Serie { $streak }
copied = Kopiert: { $text }
to-share = Zum Teilen: { $text }
exported = Gespeichert als { $place }
imported = Spiel importiert: Zug { $moves }, { $score } Punkte.

not-saving = Es wird nicht gespeichert: { $cause }
forked = Dieses Spiel lief auch anderswo und geht hier als Kopie weiter. Beide bleiben erhalten.
caught-up = Dieses Spiel ging anderswo weiter. Du siehst den aktuellen Stand.
saved-again = Dieses Spiel fehlte unter den gespeicherten und wurde neu gespeichert.
damaged = Das letzte Spiel war nicht lesbar und bleibt unverändert: { $cause }
cannot-open = Das Spiel ließ sich nicht öffnen: { $cause }
bad-link = Der Link ist kein Spiel: { $cause }
import-failed = Nicht importiert: { $cause }
export-failed = Nicht exportiert: { $cause }
backup-failed = Nicht gesichert: { $cause }
failed = Das hat nicht geklappt: { $cause }
unsaved-question = Ungespeichert beenden?
about-unsaved = Die letzten Züge ließen sich nicht speichern und gehen beim Beenden verloren. Ein exportiertes Spiel ist eine Datei, die du später importieren kannst.
export-unsaved = Ungespeichertes exportieren
quit-without-saving = Ohne Speichern beenden
quit-unsaved = Die letzten Züge sind verloren.

## Directions, modes and rules

own-name = Deutsch
up = nach oben
down = nach unten
left = nach links
right = nach rechts
up-label = Oben
down-label = Unten
left-label = Links
right-label = Rechts
classic = Klassisch
sprint = Sprint
blitz = Blitz
daily = Tagesspiel
with-goal = Ziel { $goal }
with-fours = { $fours } % Vieren
assisted = mit Hilfe
from-elsewhere = importiert
unfinished = offen
won-unfinished = gewonnen, offen
won = gewonnen
finished = beendet

## Menus, lists and help

daily-game = Tagesspiel
daily-waits = Für alle dasselbe Spiel
daily-done = Für heute erledigt
streak-days = Serie: { $days }
next-to-learn = Als Nächstes lernen
this-game = Dieses Spiel
choose-game = Neues Spiel: Größe und Modus
todays-game = Heutiges Spiel
games = Frühere Spiele
statistics = Statistik
settings = Einstellungen
review-this = Spiel auswerten
replay-this = Spiel ansehen
share-this = Spiel teilen
export-this = Spiel exportieren
export = Exportieren
import = Spiel importieren
back-up = Sichern
last-backup = Zuletzt: { $date }
no-backup = Noch nie
back-up-before-installing = Sichere deine Spiele, bevor du das Spiel zum Home-Bildschirm hinzufügst. Die App startet leer: Importiere die Datei dort.

start = Start
size = Größe
other-rules = Andere Größe oder Regeln
rows = Zeilen
columns = Spalten
goal = Ziel
fours = Chance auf eine 4
step-down = { $setting }: zurück
step-up = { $setting }: weiter
about-classic = Erreiche die Zielkachel und spiele dann um die höchste Punktzahl.
about-sprint = Erreiche die Zielkachel in kürzester Zeit.
about-blitz = Hol so viele Punkte wie möglich, bevor die Zeit abläuft.
about-daily = Heute bekommen alle dasselbe Spiel. Spiele täglich, um eine Serie aufzubauen.
about-daily-again = Du hast das heutige Spiel beendet. Ein weiterer Versuch zählt als Spiel mit Hilfe.

theme = Design
theme-automatic = Automatisch
theme-classic = Klassisch
theme-dark = Dunkel
theme-high-contrast = Kontrastreich
animation = Animation
slow = Langsam
normal = Normal
fast = Schnell
on = An
off = Aus
sound = Ton
volume = Lautstärke
language = Sprache / Language

no-games = Es wurde noch kein Spiel gespielt.
page-of = Seite { $page } von { $pages }
newer = Neuere
older = Ältere
id = ID
date = Datum
game = Spiel
state = Stand
top-tile = Top-Kachel
top-tiles = Höchste Kacheln
games-played = Spiele
wins = Siege
streak = Serie
scores-over-time = Punkte auf { $size }
best-list = Bestenliste: { $contest }
older-games = Ältere Spiele: { $games }. Mit --all werden sie aufgelistet.
imported-games = Importierte Spiele
tiles-made = Wie oft jede Kachel erreicht wurde
delete = Löschen
delete-question = Dieses Spiel löschen?
about-deleting = Es lässt sich nicht wiederherstellen und fällt aus der Statistik.
keep-game = Behalten
delete-for-good = Endgültig löschen
deleted = Das Spiel wurde gelöscht.
delete-failed = Nicht gelöscht: { $cause }
delete-prompt =
    { $games ->
        [one] Dieses Spiel endgültig löschen? [j/N]
       *[other] Diese { $games } Spiele endgültig löschen? [j/N]
    }
deleted-games =
    { $games ->
        [one] Ein Spiel gelöscht.
       *[other] { $games } Spiele gelöscht.
    }
nothing-deleted = nichts wurde gelöscht

import-kinds = twenty48 liest eigene Links und Aufzeichnungen, Replays von 2048verse, Spielstände des originalen Webspiels und von GNOME 2048 sowie Stellungen als Text oder Hex.
import-backups = Eine Sicherung bringt alle deine Spiele als deine eigenen zurück.
import-by-dropping = Zieh Dateien oder einen Ordner in dieses Fenster oder füge einen Text ein.
import-by-copying = Füge einen Text ein, oder den Pfad einer Datei oder eines Ordners.
import-by-pasting = Füge hier einen Text ein, zieh Dateien oder einen Ordner hierher oder beende das Spiel und starte: twenty48 import DATEI
paste-here = Link, Spiel oder Stellung hier einfügen
import-text = Diesen Text importieren
imported-as = Importiert als { $id }. Starte twenty48, um weiterzuspielen.
imported-finished = Importiert als { $id }. Die Auswertung zeigt dir twenty48 review.
pick-file = Dateien wählen
pick-folder = Ordner wählen
importing = Import läuft…
added = Neu
already-stored = Schon da
not-read = Nicht gelesen
file-failed = { $name }: { $cause }
imported-many = Neu: { $added }. Schon da: { $known }. Nicht gelesen: { $failed }.
restored = Sicherung eingespielt. Neu: { $added }. Aktualisiert: { $updated }. Schon da: { $known }.
passed-over = Übergangene Dateien, die keine Spiele sind: { $files }.
already-imported = Dieses Spiel wurde schon importiert oder gespielt.
already-imported-as = Dieses Spiel ist schon gespeichert, als { $id }.

how-to-play = Schiebe die Kacheln. Treffen zwei gleiche aufeinander, verschmelzen sie, und jeder Zug bringt eine neue Kachel. Mit { $goal } gewinnst du.
intro-keys = Schiebe die Kacheln mit den Pfeiltasten. Gleiche Kacheln verschmelzen.
intro-goal = Mit { $goal } gewinnst du.
how-to-swipe = Wische auf dem Spielfeld oder darunter, um die Kacheln zu schieben.
how-to-press = Schiebe mit den Pfeiltasten, WASD, hjkl oder dem Ziffernblock.
how-to-press-or-drag = Schiebe mit den Pfeiltasten, WASD, hjkl oder dem Ziffernblock, oder zieh mit der Maus.
how-to-type = Tippe den Buchstaben einer Taste oder eines dieser Wörter, dann Enter: links, rechts, oben, unten, feld, { $words }. In eine Zeile passen auch mehrere.
list-separator = { ", " }
on-the-board = Auf dem Spielfeld
about-sliding = Schieben
about-undo = Einen Zug zurücknehmen
about-redo = Den Zug wiederholen
about-hint = Den besten Zug zeigen
about-confirm = Den Tipp spielen oder die markierte Schaltfläche drücken
about-autoplay = Den Coach spielen lassen
about-pause = Die Uhr anhalten
about-menu = Tagesspiel, Größen, Einstellungen und mehr
about-learn = Kurze Lektionen, wie man gewinnt
about-review = Sehen, wo das Spiel entschieden wurde
about-replay = Das Spiel Zug für Zug ansehen
about-share = Das Spiel an Freunde schicken
anywhere = Außerdem
about-new-game = Neu anfangen; das alte Spiel bleibt erhalten
about-pace = Tempo von Autoplay und Wiedergabe
about-games = Ein Spiel fortsetzen, exportieren oder löschen
about-statistics = Summen und beste Spiele
about-mute = Ton an oder aus
in-replay = In Wiedergabe und Auswertung
about-step = Einen Zug zurück oder vor
about-leap = Zehn Züge; in der Auswertung ein Fehler
about-far = Hundert Züge
about-ends = Anfang oder Ende; 1 bis 9 springen dazwischen
about-moment = Zum nächsten Fehler
about-play-through = Abspielen
about-branch = Neues Spiel ab dieser Stellung
about-analyse = Diese Stellung im Analysebrett öffnen
about-drill = Die Fehler dieses Spiels trainieren
about-saving = Jeder Zug wird gespeichert. Mit Zurücknehmen, Tipps oder Autoplay zählt ein Spiel als Spiel mit Hilfe, und dafür gibt es eigene Bestenlisten.

## Hints, autoplay, replays and reviews

hint = Tipp
target-tile = Zielkachel
target-automatic = Auto: { $tile }
about-target = Auf 4x4 führen dich Tipps und Auswertungen zu dieser Kachel. Auto wählt die nächste, die du noch nicht sicher schaffst.
watching = Warnung vor Patzern
about-watching = Der Coach hält einen sehr schlechten Zug zurück und sagt, warum. So ein Spiel zählt als Spiel mit Hilfe.
watched-is-assisted = Die Warnung vor Patzern ist an, daher zählt das Spiel als Spiel mit Hilfe.
blunder-ahead = Vorsicht!
think-again = Überlegen
move-anyway = Trotzdem
hint-target = Dein Ziel ist die { $tile }. Du kannst es in den Einstellungen ändern.
thinking = Denke nach…
best-is-up = Am besten nach oben.
best-is-down = Am besten nach unten.
best-is-left = Am besten nach links.
best-is-right = Am besten nach rechts.
aim-wins = Das ergibt die { $tile }.
aim-only-move = Kein anderer Zug ist möglich.
aim-any-move = Die anderen Züge sind etwa gleich gut.
aim-survives = So endet das Spiel nicht so leicht.
aim-keeps-corner = Die { $tile } bleibt so in ihrer Ecke.
aim-takes-corner = Die { $tile } kommt so in eine Ecke.
aim-keeps-edge = Die { $tile } bleibt so am Rand.
aim-merges = Zwei Kacheln verschmelzen so zu einer { $tile }.
aim-lines-up = Zwei { $tile }er liegen dann zum Verschmelzen bereit.
aim-keeps-together = Die { $tile } und die { $other } liegen dann nebeneinander.
aim-traps-nothing = So wird keine kleine Kachel zwischen großen eingesperrt.
aim-makes-room = So bleibt mehr Platz oder mehr zum Verschmelzen.
aim-looks-better = Ein paar Züge später zahlt sich das aus.
as-good = gleich gut
no-move = blockiert
hint-exact = Exakt: wie viel der noch möglichen Punkte jeder Zug bei perfektem Spiel verschenkt.
hint-rough = Grobe Schätzung: Für dieses Spiel kann der Coach keine Chancen nennen. Mehr ist besser.
solving = Spielfeld wird gelöst…
solving-no-memory = Zu wenig Speicher, um dieses Feld zu lösen; Tipps sind daher nicht exakt.
chance-for-player = Chance auf { $tile } für jemanden, der sie noch übt
chance-for-coach = Chance auf { $tile }, wenn der Coach weiterspielt
chance-for-perfect-play = Chance auf { $tile } bei perfektem Spiel
chance-from-table = Chance auf { $tile }, wenn der Coach mit seiner Endspieltabelle weiterspielt
chances = { $chance }: { $list }.
chance-after = { $way } { $percent } %
chances-join = { $earlier }, { $later }
coach-failed = Der Coach konnte nicht antworten: { $cause }

autoplay = Autoplay
stop = Stopp
autoplay-help = Der Coach spielt. Mach einen Zug, um zu übernehmen.
autoplay-stopped = Autoplay gestoppt.
took-over = Du hast übernommen.
slower = Langsamer
faster = Schneller
pace =
    { $moves ->
        [one] Tempo: { $moves } Zug pro Sekunde
       *[other] Tempo: { $moves } Züge pro Sekunde
    }
pace-full = Tempo: so schnell es geht

replay = Wiedergabe
play = Abspielen
previous = Davor
next = Danach
final-score = Endstand
move-of = Nach Zug { $at } von { $moves }
play-on-here = Ab hier weiterspielen
try-again = Nochmal
branched = Ein neues Spiel, ab Zug { $number }. Das alte bleibt erhalten.
step-back-first = Hier endet das Spiel. Geh einen Zug zurück, um weiterzuspielen.
no-moves = Dieses Spiel hat noch keine Züge.
finish-race-first = Beende erst dieses Spiel auf Zeit.

review = Auswertung
reviewing = Spiel wird ausgewertet…
story-result = Du hast die { $top } erreicht und { $score } Punkte erzielt.
story-fall = Das Spiel kippte bei Zug { $number }: Deine Chance auf { $tile } fiel von { $from } % auf { $to } %.
story-turn = Das Spiel kippte bei Zug { $number }.
see-move = Zu Zug { $number }
move-label = Zug
accuracy = Genauigkeit
about-accuracy = Die Genauigkeit ist 100 ohne Fehler, und 0, wenn du nicht besser warst als zufällige Züge.
good-moves = Gut
no-accuracy = Du hast hier keinen Zug allein gewählt, darum gibt es keine Genauigkeit.
not-counted = Züge, die nicht zählen, weil sie mit Hilfe oder in einem früheren Versuch gemacht wurden: { $moves }.
blunders = Patzer
mistakes = Fehler
inaccuracies = Ungenau
graph-next-target = Chance aufs nächste Ziel
graph-score = Erreichbare Punkte
about-graph-score = Exakt: der Endstand, den perfektes Spiel ab jedem Zug im Schnitt erreicht.
graph-safety = Sicherheit
from-move = Ab Zug { $number }: { $text }
drops = Warum die Kurve fällt
drop-by-move = der Zug
drop-by-tile = Pechkachel
drop-by-target = neues Ziel
about-drop-by-move = Der Einbruch ({ $change }) kam vor allem von diesem Zug.
about-drop-by-tile = Der Einbruch ({ $change }) kam vor allem vom Pech mit der neuen Kachel.
about-drop-by-target = Hier ging nichts verloren: Die Kurve fällt, weil sie nun einem neuen Ziel folgt.
moments = Die entscheidenden Momente
next-moment = Zum Fehler
no-moments = Kein einzelner deiner Züge hat dieses Spiel entschieden.
before-the-move = Vorher
after-played = Gespielt: { $way }
after-better = Besser: { $way }
last-position = Die Schlussstellung

verdict-forced = erzwungen
verdict-best = bester Zug
verdict-fine = gut
verdict-inaccuracy = Ungenauigkeit
verdict-mistake = Fehler
verdict-blunder = Patzer
verdict-helped = mit Hilfe
verdict-inherited = früherer Versuch
move-verdict = Zug { $number }: { $verdict }
played-forced = Du konntest nur { $played } ziehen.
played-best = Du hast { $played } gezogen, und nichts war besser.
played-fine = Du hast { $played } gezogen; { $best } war etwas besser.
played-error = Du hast { $played } gezogen; { $best } war besser.
played-helped = Der Zug ging { $played }, nach einem Tipp oder durch den Coach. Er zählt nicht.
played-inherited = Der Zug ging { $played }, im ursprünglichen Spiel. Er zählt nur dort.

reason-end = Nach dem Zug { $played } beendet die nächste Kachel das Spiel zu { $percent } %. Der Zug { $best } hat dieses Risiko nicht.
reason-likelier-end = Nach dem Zug { $played } beendet die nächste Kachel das Spiel zu { $percent } %, nach dem Zug { $best } nur zu { $instead } %.
reason-left-corner = Der Zug { $played } zieht die { $tile } aus ihrer Ecke. Der Zug { $best } hält die größte Kachel in einer Ecke.
reason-corner = Nach dem Zug { $played } kann dich die nächste Kachel zwingen, die { $tile } aus ihrer Ecke zu ziehen.
reason-missed-merge = Der Zug { $best } ergibt eine { $tile }. Der Zug { $played } trennt dieses Paar.
reason-trapped = Der Zug { $played } sperrt eine { $tile } zwischen viel größeren Kacheln ein, wo sie nicht verschmelzen kann.
reason-separated = Nach dem Zug { $played } sind die { $tile } und die { $other } getrennt. Nach dem Zug { $best } liegen sie nebeneinander.
reason-crowded = Der Zug { $best } lässt mehr Felder frei als der Zug { $played }.
reason-outlook = Nach dem Zug { $played } verstopft das Spielfeld eher als nach dem Zug { $best }.
reason-jam = Nach dem Zug { $played } endet das Spiel selbst bei bestem Spiel zu { $percent } % binnen { $tiles } Zügen, nach dem Zug { $best } zu { $instead } %.
reason-missed-corner = Der Zug { $best } bringt die { $tile } in eine Ecke, der Zug { $played } nicht.
reason-left-edge = Der Zug { $played } zieht die { $tile } vom Rand weg. Der Zug { $best } hält sie dort.
reason-missed-pair = Der Zug { $best } legt zwei { $tile }er zum Verschmelzen bereit, der Zug { $played } nicht.
reason-wedged = Der Zug { $played } klemmt die { $tile } zwischen die { $first } und die { $second }.
reason-hole = Der Zug { $played } lässt ein Loch zwischen großen Kacheln, in dem eine neue festsäße. Der Zug { $best } lässt keins.
reason-fewer-pairs = Der Zug { $best } lässt mehr Paare zum Verschmelzen als der Zug { $played }.
reason-shift = Nach dem Zug { $played } musst du die { $tile } eher verschieben als nach dem Zug { $best }.
reason-no-merge = Nach dem Zug { $played } bleibt eher nichts zu verschmelzen als nach dem Zug { $best }.
reason-certain-end = Nach dem Zug { $played } beendet jede neue Kachel das Spiel. Der Zug { $best } lässt einen Ausweg.
reason-certain-jam = Nach dem Zug { $played } endet das Spiel binnen { $tiles } Zügen, egal was du tust.
reason-certain-shift = Nach dem Zug { $played } muss dein nächster Zug die { $tile } verschieben.
reason-certain-no-merge = Nach dem Zug { $played } bleibt nichts zu verschmelzen, egal welche Kachel kommt. Der Zug { $best } lässt eine Chance.
line = So geht es wahrscheinlich schief: { $steps }.
line-step = eine { $tile } in Zeile { $row }, Spalte { $column }, dann { $reply }
line-end = eine { $tile } in Zeile { $row }, Spalte { $column } beendet das Spiel
line-join = { $earlier }; { $later }

luck-ended = Eine unglückliche Kachel nach Zug { $number } hat das Spiel beendet.
luck-even = Glück spielte kaum eine Rolle.
luck-good = Die Kacheln fielen günstig: Sie machten { $percent } % dessen wett, was deine Züge gekostet haben.
luck-bad = Die Kacheln fielen ungünstig: { $tiles } % des Schadens waren Pech, { $moves } % deine Züge.

## The terminal, and the store on a desktop

cause-damaged = der Speicher ist beschädigt und bleibt unverändert; verschiebe ihn, um einen neuen anzulegen: { $path }
cause-newer = der Speicher stammt aus einer neueren Version; aktualisiere twenty48, um ihn zu nutzen: { $path }
cause-read-only = der Speicher ist schreibgeschützt: { $path }
cause-full = der Datenträger ist voll: { $path }
cause-disk = der Datenträger ist voll oder defekt: { $path }
cause-busy = ein anderes Programm hat den Speicher gesperrt: { $path }
cause-homeless = es gibt keinen Benutzerordner; setze TWENTY48_HOME auf einen Ordner
cause-thinker-stopped = sein Thread wurde beendet
cause-no-such-game = im Speicher gibt es kein Spiel { $id }

terminal-too-small = Das Terminal ist zu klein für dieses Spielfeld. Vergrößere es, oder drücke Esc fürs Menü oder q zum Beenden.
terminal-more = mehr

plain-welcome = Tippe links, rechts, oben oder unten (oder a, d, w, s), dann Enter. Außerdem: feld, rückgängig, neu, tipp, lernen, menü, hilfe, beenden.
plain-unknown = „{ $word }“ ist kein Befehl. Tippe hilfe für eine Liste.
plain-nothing = „{ $word }“ bewirkt hier nichts.
plain-no-choice = Die Auswahl { $number } gibt es hier nicht.
plain-too-long = Eine Zeile darf höchstens { $bytes } Bytes lang sein.
plain-choose = Tippe eine Zahl zum Auswählen, oder zurück.
plain-enter = Nur Enter: { $label }
plain-adjust = Hänge - oder + an eine Zahl, um die Einstellung zu ändern, etwa 2-.
plain-paste = Füge ein Spiel, eine Stellung oder einen Dateipfad ein, dann eine Zeile nur mit: fertig

typed-up = oben
typed-down = unten
typed-left = links
typed-right = rechts
typed-board = feld
typed-undo = rückgängig
typed-redo = wiederholen
typed-new = neu
typed-hint = tipp
typed-learn = lernen
typed-menu = menü
typed-back = zurück
typed-help = hilfe
typed-quit = beenden
typed-done = fertig
typed-yes = ja j

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = es wurde noch kein Spiel gespielt
command-no-such-game = es gibt kein Spiel { $id }; twenty48 stats listet die Spiele mit ihren IDs auf
command-damaged-game = Spiel { $id } ist im Speicher beschädigt
command-no-moves = dieses Spiel hat keine Züge zum Auswerten; twenty48 hint bewertet eine Stellung
command-not-a-board = weder eine Datei noch eine Stellung: { $problem }
command-read-as-board = Kein Spiel hat die ID { $id }, daher wird sie als 3x4-Stellung gelesen.
command-standard-input = Standardeingabe
command-cannot-read = { $name } lässt sich nicht lesen
command-cannot-write = { $name } lässt sich nicht schreiben
command-not-imported = das Spiel wurde nicht importiert
command-not-all-imported = nicht importierte Dateien: { $failed } von { $files }
command-no-terminal = das Terminal lässt sich nicht verwenden

## The window

window-title = 2048 - twenty48
window-no-display = es gibt keine Anzeige für ein Fenster; starte `twenty48`, um im Terminal zu spielen
window-no-opengl = das Fenster braucht OpenGL 2, das dieser Anzeige fehlt; starte `twenty48`, um im Terminal zu spielen
window-failed = auf dieser Anzeige ließ sich kein Fenster öffnen ({ $cause }); starte `twenty48`, um im Terminal zu spielen
window-lost = die Anzeige ist nicht mehr da; starte `twenty48`, um im Terminal weiterzuspielen
window-fonts = { "" }
window-no-font = Für diese Sprache ist keine Schrift installiert. Installiere eine, etwa Noto Sans CJK, oder starte: twenty48 window --lang en

window-advised = Optimal
window-played = Gespielt
window-drop = Datei zum Importieren ablegen

## The browser

web-loading = Das Spiel wird geladen. Es braucht JavaScript und WebAssembly.
intro-swipe = Wische, um die Kacheln zu schieben. Gleiche Kacheln verschmelzen.
intro-drag = Schiebe die Kacheln mit den Pfeiltasten oder der Maus. Gleiche Kacheln verschmelzen.
web-empty = Leer
web-copy = Kopiere das:
web-too-many-files = höchstens 10.000 Dateien lassen sich auf einmal importieren
web-update = Eine neue Version ist da. Neu laden
web-no-network = der Coach ließ sich nicht herunterladen, daher springt ein schwächerer ein
web-no-language = die Sprache ließ sich nicht herunterladen
web-no-worker = der Coach ließ sich nicht starten
web-storage-refused = der Browser verweigert dieser Seite den Speicher
web-storage-full = der Speicher des Browsers ist voll
web-storage-newer = eine neuere Version hat hier Spiele gespeichert; lade die Seite neu
web-storage-blocked = ein anderer Tab blockiert den Speicher; schließe die anderen Tabs des Spiels und lade neu
web-storage-missing = der Browser hat dieses Spiel nicht mehr
web-crashed = Ein Fehler hat das Spiel angehalten. Neu laden
web-too-old = Dieser Browser ist zu alt für das Spiel. Es läuft ab:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = Der Inhalt ist leer.
error-too-large = Eine Aufzeichnung oder ein Replay darf höchstens { $game } MiB groß sein, jede andere Datei { $other } MiB.
error-workbook = Das ist eine Arbeitsmappe, ein Dokument oder ein Archiv; kopiere die Zellen des Spielfelds oder speichere sie als CSV.
error-not-saved-game = Das ist kein gespeichertes Spiel.
error-no-such-file = Diese Datei gibt es nicht.
error-no-permission = Dir fehlt die Berechtigung, die Datei zu lesen.
error-unreadable = Die Datei ließ sich nicht lesen.
error-empty-folder = In diesem Ordner ist keine Datei.
error-not-a-game = Das ist weder eine Stellung noch ein Link oder Spielstand.
error-in-verse = 2048verse-Replay: { $problem }
error-in-json = JSON-Spielstand: { $problem }
error-in-gnome = Spielstand von GNOME 2048: { $problem }
error-file-cut-off = Die Datei ist abgeschnitten.
error-not-digit = { $text } ist keine Ziffer dieses Formats.
error-not-new-tile = Die neue Kachel ist keine 2 und keine 4.
error-off-board = Zeile { $row }, Spalte { $column } liegt außerhalb des Spielfelds.
error-json-syntax = In Zeile { $line }, Spalte { $column } ist der Text kein JSON.
error-json-value = In Zeile { $line }, Spalte { $column } fehlt ein Wert, oder er hat den falschen Typ.
error-json-no-board = Es gibt weder "grid" noch "board".
error-uneven-column = Spalte { $column } ist nicht so lang wie Spalte 1.
error-no-score = Die letzte Zeile ist keine Punktzahl.
error-score-too-large = Die Punktzahl darf höchstens { $most } sein.
error-no-tile = Das Spielfeld hat keine Kachel.
error-at-cell = Zeile { $row }, Spalte { $column }: { $problem }
error-not-tile = { $text } ist keine Kachel.
error-tile-too-large = { $text } liegt über der größten Kachel, { $largest }.
error-not-size = { $text } ist keine Größe wie 5 oder 3x5.
error-size-range = Ein Spielfeld hat 2 bis 16 Zeilen und Spalten, nicht { $rows }x{ $columns }.
error-brackets = Die Klammern in Zeile { $row } passen nicht zusammen.
error-blank-cell = In Zeile { $row } fehlt ein Wert; schreibe 0 für ein leeres Feld.
error-blank-edge = Es ist unklar, ob eine leere Zeile oder Spalte am Rand zum Spielfeld gehört; schreibe 0 in jedes leere Feld.
error-two-boards = Der Text enthält mehrere Stellungen; gib sie einzeln an.
error-not-square = Die Zahl der Felder, { $cells }, ergibt kein quadratisches Spielfeld; trenne die Zeilen mit / oder Zeilenumbrüchen.
error-code-length = Der Code einer Stellung hat 16, 12, 9 oder 8 Ziffern, nicht { $digits }.
error-board-too-long = Der Text einer Stellung darf höchstens 64 KiB groß sein.
error-uneven-row =
    { $cells ->
        [one] Zeile { $row } hat { $cells } Feld, Zeile 1 aber { $first }.
       *[other] Zeile { $row } hat { $cells } Felder, Zeile 1 aber { $first }.
    }
error-at-line = Zeile { $line }: { $problem }
error-at-move = Zug { $number }: { $problem }
error-blocked = Nichts lässt sich { $way } schieben.
error-cell-taken = Die neue Kachel liegt nicht auf einem leeren Feld.
error-unseeded = Die Kacheln sind nicht die, die der Seed ergibt.
error-time = Die Zeit läuft rückwärts oder überschreitet das Zeitlimit.
error-wrong-field = { $text } sollte mit "{ $field }" beginnen.
error-not-number = { $text } ist keine ganze Zahl im erlaubten Bereich.
error-out-of-place = { $text } gehört nicht hierher.
error-wrong-count = Die Zahl der Ereignisse ist { $found }, die Schlusszeile nennt aber { $stated }.
error-move-limit = Ein Zuglimit liegt zwischen 1 und { $most }.
error-cut-off = Die Aufzeichnung ist abgeschnitten.
error-newer-record = Die Aufzeichnung stammt aus einer neueren Version.
error-is-backup = Das ist eine Sicherung vieler Spiele, kein einzelnes Spiel. Importiere sie zuerst.
error-backup-cut-off = Die Sicherung ist abgeschnitten. Kopiere die ganze Datei noch einmal.
error-backup-newer = Die Sicherung stammt aus einer neueren Version. Aktualisiere twenty48.
error-backup-damaged = Die Sicherung ist beschädigt oder wurde verändert.
error-backup-too-large = Eine Sicherung darf höchstens { $most } MiB groß sein.
error-link-too-long = Ein Link darf höchstens { $bytes } Bytes lang sein.
error-seed-length = Ein Seed ist ein Text von 1 bis 256 Bytes.
error-not-percentage = { $text } ist kein Prozentwert von 0 bis 100.
error-goal-too-small = Das Ziel muss mindestens 8 sein.
error-not-target = { $text } ist kein Ziel: Das sind die Kacheln von 512 bis 131072.
error-not-lesson = { $text } ist keine Lektion; es gibt { $names }.
error-not-mode = { $text } ist nicht classic, sprint, blitz oder daily.
error-blitz-length = Ein Blitzspiel dauert 1 bis 86.400 Sekunden, nicht { $text }.
error-seconds-without-blitz = Nur ein Blitzspiel hat eine Dauer in Sekunden.
error-daily-with-rules = Beim Tagesspiel lassen sich Größe, Seed und andere Regeln nicht wählen.
error-date-without-daily = Nur ein Tagesspiel hat ein Datum.
error-not-date = { $text } ist kein Datum wie 2026-03-09.
error-date-to-come = Das Tagesspiel vom { $date } hat noch nicht begonnen.
error-wrong-size = Das Spielfeld ist { $found }, als Größe ist aber { $stated } angegeben.

## Drills and progress

get-better = Besser werden
drill = Training
drill-mistakes = Fehler trainieren
drill-these = Diese Fehler trainieren
due = { $positions } fällig
games-to-review =
    { $games ->
        [one] { $games } neues Spiel
       *[other] { $games } neue Spiele
    }
reviewing-game = Spiel { $number } von { $games } wird ausgewertet…
find-a-move = Finde einen guten Zug.
answer-by-key = Hier hast du im Spiel danebengegriffen. Zieh mit den Pfeiltasten.
answer-by-swipe = Hier hast du im Spiel danebengegriffen. Wische, um zu ziehen.
drill-right = Richtig!
drill-wrong = Nicht ganz. Die Stellung kommt wieder.
in-the-game = Der Zug { $answer } ist gut. Im Spiel hast du { $played } gezogen.
next-position = Weiter
skip = Überspringen
got-right = Richtig
got-wrong = Falsch
to-go = Übrig
nothing-due = Mehr ist nicht fällig.
back-in-minutes = Die nächste Stellung kommt in { $minutes } Min. wieder.
back-in-days =
    { $days ->
        [1] Die nächste Stellung kommt morgen wieder.
       *[other] Die nächste Stellung kommt in { $days } Tagen wieder.
    }
about-drills = Spiele ein Spiel zu Ende, dann erscheinen seine klaren Fehler hier.
no-clear-mistake = Hier ist kein Fehler eindeutig genug, um ihn zu trainieren.
import-to-drill = Importiere das Spiel, um seine Fehler zu trainieren.
your-progress = Dein Fortschritt
no-finished-games = Beende oder importiere ein Spiel, um deinen Fortschritt zu sehen.
recent-accuracy = Genauigkeit zuletzt
recent-score = Punkte zuletzt
too-few-games = Noch fällt keine Gewohnheit auf. Dafür braucht es fünf beendete Spiele, drei davon mit derselben Art Fehler.
reviews-stopped = Einige Spiele sind noch nicht ausgewertet. Mach weiter, um deine Gewohnheiten zu sehen.
habits =
    { $games ->
        [one] Was im letzten Spiel am meisten gekostet hat
       *[other] Was in den letzten { $games } Spielen am meisten gekostet hat
    }
about-habits = Wähle eine Gewohnheit, um Beispiele aus deinen Spielen zu sehen.
times =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
habit-fact = Wie oft: { $moves }, in { $with } deiner letzten { $games } Spiele.
habit-examples = Beispiele
move-number = Zug { $number }
to-work-on = Zum Üben: { $advice }
habit-corner = Die Ecke verlassen
habit-merges = Paare übersehen
habit-trapping = Kleine Kacheln einsperren
habit-order = Große Kacheln trennen
habit-risk = Eine Blockade riskieren
habit-direction = In die falsche Richtung ziehen
habit-no-corner = Ohne Ecke spielen
advice-corner = Halte die größte Kachel in ihrer Ecke und fülle ihre Reihe, bevor du an ihr entlang ziehst.
advice-merges = Verschmilz Paare, wann immer die großen Kacheln dabei liegen bleiben.
advice-trapping = Lass keine kleine Kachel zwischen großen liegen.
advice-order = Halte die großen Kacheln an einem Rand, der Größe nach geordnet.
advice-risk = Ist das Feld fast voll, schau vor dem Zug, wo die nächste Kachel landen kann.
advice-direction = Zieh nur dann { $way }, wenn nichts anderes geht.
advice-no-corner = Wähle eine Ecke und zieh vor allem in die beiden Richtungen zu ihr hin.

## The analysis board and practice

analysis = Analyse
analysis-board = Analysebrett
analyse = Analyse
analyse-this = Stellung analysieren
analysing-assists = Wer ein laufendes Spiel analysiert, macht es zu einem Spiel mit Hilfe.
now-assisted = Das Spiel läuft noch und zählt jetzt als Spiel mit Hilfe.
step = Schritt
chance-of = Chance auf { $tile }
no-legal-move = Kein Zug verändert diese Stellung.
edit = Ändern
done = Fertig
halve = Halbieren
double = Verdoppeln
clear = Leeren
clear-board = Spielfeld leeren
turn = Drehen
mirror = Spiegeln
edit-first = Wähle erst „Ändern“ oder tippe auf ein Feld.
how-to-edit = Wähle ein Feld mit den Pfeiltasten und gib seine Kachel ein.
how-to-edit-by-touch = Tippe auf ein Feld, um es zu wählen, und noch einmal, um es zu verdoppeln.
new-tile = Neue Kachel: zufällig
new-tile-by-hand = Neue Kachel: von Hand
place-tile = Wähle ein leeres Feld für die neue Kachel und setze eine 2 oder 4.
place-two = 2 setzen
place-four = 4 setzen
copy-text = Text kopieren
copy-hex = Hex kopieren
copy-link = Link kopieren
no-hex = Dieses Spielfeld hat keinen Hex-Code. Den gibt es nur für 4x4, 3x4, 3x3 und 2x4 mit Kacheln bis 131072.
on-the-analysis-board = Im Analysebrett
about-analysis-moves = Schieben oder ein Feld wählen
about-line = In der Variante zurück oder vor
about-edit = Kacheln von Hand setzen
about-change = Die gewählte Kachel ändern
about-turning = Stellung drehen oder spiegeln
about-by-hand = Neue Kacheln zufällig oder von Hand
about-copying = Als Text, Hex oder Link kopieren
about-practise = Immer wieder ab hier spielen
practice = Übung
practise = Üben
again = Noch mal
practice-positions = Endspiele üben
about-practice = Jeder Versuch bringt neue Kacheln. Jede andere Stellung übst du, indem du sie im Analysebrett öffnest.
make-from-here = Erreiche von hier aus { $tile }.
you = Du
the-coach = Coach
made-of = { $made } von { $tries }
position-finish = 2048 vollenden
position-slipped = 2048, mit einer 2 in der Ecke
position-full-row = 4096, mit voller oberer Zeile
position-snake = 8192, die Schlange entlang
position-block = 16384, aus einem Sechserblock
position-last-stretch = 32768, der Endspurt

## Lessons

lessons = Lektionen
lesson = Lektion
lesson-named = Lektion: { $title }
learn-to-play = Spielen lernen
about-lessons = Jede dauert ein, zwei Minuten.
not-quite = Nicht ganz
lesson-done = Geschafft!
play-a-game = Ein Spiel spielen
play-to-make = Spiel jetzt weiter bis zur { $tile }.
play-to-corner = Bring jetzt eine { $tile } in eine Ecke.
play-to-room = Spiel weiter, bis { $cells } Felder frei sind.
lesson-merging = Verschmelzen
lesson-merging-idea = Gleiche Kacheln verschmelzen, wenn sie aufeinandertreffen.
lesson-merging-1 = Verschmilz die beiden 2er.
lesson-merging-2 = Kacheln rutschen bis zum Ende. Verschmilz die 4er.
lesson-merging-3 = Verschmilz drei Paare mit einem Zug.
lesson-corner = Eine Ecke halten
lesson-corner-idea = Halte deine größte Kachel in einer Ecke, wo sie nicht stört.
lesson-corner-1 = Bring die 1024 in eine Ecke.
lesson-corner-2 = Sie ist herausgerutscht. Bring sie zurück.
lesson-corner-3 = Zieh so, dass sie dort bleibt.
lesson-row = Die Reihe füllen
lesson-row-idea = Eine volle Reihe ohne Paar rutscht nicht und sichert so deine Ecke.
lesson-row-1 = Fülle die untere Reihe.
lesson-row-2 = Die Reihe sitzt fest. Zieh, ohne die 1024 zu bewegen.
lesson-row-3 = Ein Paar lockert die Reihe. Verschmilz es und halte die Ecke.
lesson-direction = Die Tabu-Richtung
lesson-direction-idea = Liegen deine großen Kacheln unten, zieh nur nach oben, wenn sonst nichts geht.
lesson-direction-1 = Eine Richtung zerreißt deine Reihe. Nimm eine andere.
lesson-direction-2 = Links und unten geht nichts. Was ist sicher?
lesson-direction-3 = Du musstest nach oben. Geh sofort zurück.
lesson-order = Der Reihe nach
lesson-order-idea = Ordne die großen Kacheln von der Ecke aus, damit jedes Verschmelzen das nächste vorbereitet.
lesson-order-1 = Bring die 128 über ihren Zwilling.
lesson-order-2 = Bilde in der unteren Reihe eine 256 neben der 512.
lesson-order-3 = Verschmilz zur Ecke hin.
lesson-recovery = Die Ecke zurückholen
lesson-recovery-idea = Nimmt eine kleine Kachel deine Ecke, lass sie wachsen oder heb sie heraus, und rück dann nach.
lesson-recovery-1 = Eine 2 sitzt in deiner Ecke. Lass sie wachsen.
lesson-recovery-2 = Die anderen Spalten sind voll und bleiben stehen. Heb die 2 heraus.
lesson-recovery-3 = Die Ecke ist frei. Nimm sie.
lesson-jam = Aus der Klemme
lesson-jam-idea = Ist das Spielfeld voll, lass dir Zeit. Such den Zug, der ein weiteres Paar übrig lässt.
lesson-jam-1 = Zwei Züge verschmelzen die 4er. Einer beendet das Spiel.
lesson-jam-2 = Verschmilz die 2er so, dass die neue 4 bei einer anderen landet.
lesson-jam-3 = Schaff Platz, ohne die untere Reihe zu bewegen.
