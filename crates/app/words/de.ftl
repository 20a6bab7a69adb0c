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

carry-on = Weiterspielen
daily-game = Tagesspiel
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
mode = Modus
size = Größe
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
about-daily-again = Du hast das heutige Spiel beendet. „Start“ beginnt es noch einmal, als Spiel mit Hilfe.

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
about-menu = Größe, Modus, Einstellungen und mehr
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
about-target = Auf 4x4 hilft dir der Coach zur Zielkachel. Auto wählt die erste Kachel, die du in den meisten deiner letzten Spiele verfehlst, oder 2048, bis du drei beendet hast.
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
chance-for-player = Chance auf { $tile } für jemanden, der sie etwa jedes zweite Mal schafft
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
try-again-here = Ab hier neu versuchen
branched = Ein neues Spiel, ab Zug { $number }. Das alte bleibt erhalten.
step-back-first = Hier endet das Spiel. Geh einen Zug zurück, um weiterzuspielen.
no-moves = Dieses Spiel hat noch keine Züge.
finish-race-first = Beende erst dieses Spiel auf Zeit.

review = Auswertung
reviewing = Spiel wird ausgewertet…
reviewed = Genauigkeit: { $accuracy } von 100.
accuracy = Genauigkeit
about-accuracy = Die Genauigkeit sagt, wie viel vom Schaden zufälliger Züge du vermieden hast. Ohne Fehler ist sie 100.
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

reason-end = Nach deinem Zug konnte die nächste Kachel das Spiel zu { $percent } % beenden. Der Zug { $best } hatte dieses Risiko nicht.
reason-likelier-end = Nach deinem Zug konnte die nächste Kachel das Spiel zu { $percent } % beenden. Beim Zug { $best } waren es nur { $instead } %.
reason-left-corner = Dein Zug hat die { $tile } aus ihrer Ecke gezogen. Beim Zug { $best } wäre die größte Kachel in einer Ecke geblieben.
reason-corner = Nach deinem Zug lag das Risiko bei { $percent } %, die { $tile } als Nächstes aus ihrer Ecke ziehen zu müssen.
reason-missed-merge = Der Zug { $best } hätte eine { $tile } ergeben. Dein Zug hat dieses Paar getrennt.
reason-trapped = Dein Zug hat eine { $tile } zwischen viel größeren Kacheln eingesperrt, wo sie nicht verschmelzen kann.
reason-separated = Nach deinem Zug lagen die { $tile } und die { $other } getrennt. Beim Zug { $best } hätten sie nebeneinander gelegen.
reason-crowded =
    { $instead ->
        [one] Der Zug { $best } hätte mehr Platz gelassen: { $instead } freies Feld statt { $empty }.
       *[other] Der Zug { $best } hätte mehr Platz gelassen: { $instead } freie Felder statt { $empty }.
    }
reason-outlook = Auf längere Sicht fährt sich das Spiel nach dem Zug { $best } seltener fest.
reason-jam =
    { $tiles ->
        [one] Selbst bei sicherstem Spiel lag nach deinem Zug das Risiko bei { $percent } %, dass das Spiel innerhalb von { $tiles } Kachel endet. Nach dem Zug { $best } waren es { $instead } %.
       *[other] Selbst bei sicherstem Spiel lag nach deinem Zug das Risiko bei { $percent } %, dass das Spiel innerhalb von { $tiles } Kacheln endet. Nach dem Zug { $best } waren es { $instead } %.
    }
reason-missed-corner = Der Zug { $best } hätte die { $tile } in eine Ecke gebracht.
reason-left-edge = Dein Zug hat die { $tile } vom Rand weggezogen. Beim Zug { $best } wäre sie dort geblieben.
reason-missed-pair = Nach dem Zug { $best } hätten zwei { $tile }er zum Verschmelzen bereitgelegen. Nach deinem Zug nicht.
reason-wedged = Dein Zug hat die { $tile } zwischen der { $first } und der { $second } eingeklemmt.
reason-hole = Dein Zug ließ eine Lücke zwischen großen Kacheln, in der die nächste Kachel zu { $percent } % festsitzen würde. Der Zug { $best } ließ keine.
reason-fewer-pairs = Der Zug { $best } hätte mehr Paare zum Verschmelzen gelassen: { $instead } statt { $pairs }.
reason-shift = Nach deinem Zug lag das Risiko bei { $percent } %, als Nächstes die { $tile } verschieben zu müssen. Nach dem Zug { $best } waren es { $instead } %.
reason-no-merge = Nach deinem Zug lag das Risiko bei { $percent } %, als Nächstes nichts verschmelzen zu können. Nach dem Zug { $best } waren es { $instead } %.
reason-certain-end = Nach deinem Zug beendete jede neue Kachel das Spiel. Der Zug { $best } ließ einen Ausweg.
reason-certain-jam = Nach deinem Zug war das Spiel nach spätestens { $tiles } Kacheln zu Ende, egal wie du spielst.
reason-certain-shift = Nach deinem Zug konnte die { $tile } im nächsten Zug nicht an ihrem Platz bleiben.
reason-certain-hole = Dein Zug ließ nur Lücken zwischen großen Kacheln, sodass die nächste eingesperrt wurde. Der Zug { $best } ließ keine.
reason-certain-no-merge = Nach deinem Zug gab es nichts zu verschmelzen, egal welche Kachel kam. Der Zug { $best } bot eher ein Paar.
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

plain-welcome = Tippe links, rechts, oben oder unten (oder a, d, w, s), dann Enter. Außerdem: feld, rückgängig, neu, tipp, menü, hilfe, beenden.
plain-unknown = „{ $word }“ ist kein Befehl. Tippe hilfe für eine Liste.
plain-nothing = „{ $word }“ bewirkt hier nichts.
plain-no-choice = Die Auswahl { $number } gibt es hier nicht.
plain-too-long = Eine Zeile darf höchstens { $bytes } Bytes lang sein.
plain-choose = Tippe eine Zahl zum Auswählen, oder zurück.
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

window-how-to-play = Schiebe die Kacheln mit den Pfeiltasten oder der Maus. Gleiche Kacheln verschmelzen.
window-advised = Optimal
window-played = Gespielt
window-drop = Datei zum Importieren ablegen

## The browser

web-loading = Das Spiel wird geladen. Es braucht JavaScript und WebAssembly.
web-how-to-swipe = Wische, um die Kacheln zu schieben. Gleiche Kacheln verschmelzen.
web-how-to-press = Schiebe die Kacheln mit den Pfeiltasten oder der Maus. Gleiche Kacheln verschmelzen.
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
got-right = Richtig
got-wrong = Falsch
to-go = Übrig
nothing-due = Mehr ist nicht fällig.
next-due = Die nächste Stellung kommt am { $date } wieder.
about-drills = Spiele ein Spiel zu Ende, dann erscheinen seine klaren Fehler hier.
no-clear-mistake = Hier ist kein Fehler eindeutig genug, um ihn zu trainieren.
your-progress = Dein Fortschritt
no-finished-games = Beende oder importiere ein Spiel, um deinen Fortschritt zu sehen.
recent-accuracy = Genauigkeit zuletzt
recent-score = Punkte zuletzt
too-few-games = Noch fällt keine Gewohnheit auf. Dafür braucht es fünf Spiele, drei davon mit derselben Art Fehler.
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
analyse = Analyse
analyse-this = Stellung analysieren
set-up-position = Stellung aufbauen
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
no-hex = Nur ein 4x4-Spielfeld mit Kacheln bis 32768 lässt sich in Hex schreiben.
on-the-analysis-board = Im Analysebrett
about-analysis-moves = Schieben oder ein Feld wählen
about-line = In der Variante zurück oder vor
about-edit = Kacheln von Hand setzen
about-change = Die gewählte Kachel ändern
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
