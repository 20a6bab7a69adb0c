### Every word that a player sees, in French, as translated by a language model.
### The messages are those of en.ftl.

-english-name = French

## Numbers

thousands-separator = { "\u00a0" }
least-grouped = 1000
decimal-mark = ,
percentage = { $number } %

## Keys, as they are printed on the keyboard

key-space = Espace
key-enter = Entrée
key-escape = Échap
key-backspace = Retour arrière
key-home = Début
key-end = Fin
key-page-up = Page↑
key-page-down = Page↓

## The game being played

slide-up = Glisser vers le haut
slide-down = Glisser vers le bas
slide-left = Glisser à gauche
slide-right = Glisser à droite

score = Score
best = Record
moves = Coups
time = Temps
time-left = Reste
board = Grille, { $rows } lignes de { $columns }
empty-cell = Ligne { $row }, colonne { $column } : vide
tile-cell = Ligne { $row }, colonne { $column } : { $tile }

undo = Annuler
redo = Rétablir
new-short = Nouvelle
new-game = Nouvelle partie
pause = Pause
resume = Reprendre
keep-playing = Continuer
share = Partager
menu = Menu
help = Aide
back = Retour
quit = Quitter

moved = Coup { $way }. Nouveau { $tile } ligne { $row }, colonne { $column }.
merged = Coup { $way } pour { $gained } points, { $score } au total. Nouveau { $tile } ligne { $row }, colonne { $column }.
blocked = Rien ne peut glisser { $way }.
is-over = La partie est terminée.
nothing-to-undo = Aucun coup à annuler.
nothing-to-redo = Aucun coup à rétablir.
log-full = Cette partie a atteint sa limite d’événements.
undone = Coup annulé. Score : { $score }.
started = Nouvelle partie en { $size }.
last-game-kept = La dernière partie est gardée dans « Historique ».
result-kept = Votre résultat est acquis. La partie continue sur une copie.
resumed = La partie reprend.
resumed-at =
    { $score ->
        [one] Partie reprise au coup { $moves }, avec { $score } point.
       *[other] Partie reprise au coup { $moves }, avec { $score } points.
    }
back-at-board = Retour à la grille.
sound-on = Son activé.
sound-off = Son coupé.

paused = En pause
board-hidden = La grille est masquée tant que le chrono est arrêté.
you-win = Gagné !
game-over = Partie terminée !
won-and-over = Gagné ! Partie terminée !
time-up = Temps écoulé !
reached = Vous avez atteint { $goal } au coup { $moves }.
playing-on = Vous avez atteint { $goal }, et la partie continue.
sprinted = Vous avez atteint { $goal } en { $time }.
result =
    { $score ->
        [one] { $score } point, meilleure tuile { $top }.
       *[other] { $score } points, meilleure tuile { $top }.
    }
points = { $score } points
move-limit = La limite de coups est atteinte.
new-best = Nouveau record !
new-assisted-best = Nouveau record, avec aide.
streak-line =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
not-today = Ce n’est pas le défi du jour
daily-of = Voici le défi du { $date }.
play-this-one = Jouer celui-ci
daily-finished = Vous avez terminé ce défi. Un nouveau arrive chaque jour à minuit UTC.
second-attempt = Ce défi a déjà été joué : cet essai compte comme une partie avec aide.
tiles-seen = Vous avez déjà vu les tuiles de cette partie : elle compte comme une partie avec aide.

splits = Temps de passage
tile = Tuile
against-best = Écart
sprint-help = Atteignez { $goal } au plus vite. Le chrono démarre à votre premier coup.

share-daily =
    { $score ->
        [one] twenty48, défi du { $date } : { $score } point, meilleure tuile { $top }, série de { $streak }
       *[other] twenty48, défi du { $date } : { $score } points, meilleure tuile { $top }, série de { $streak }
    }
share-daily-assisted =
    { $score ->
        [one] twenty48, défi du { $date } : { $score } point avec aide, meilleure tuile { $top }, série de { $streak }
       *[other] twenty48, défi du { $date } : { $score } points avec aide, meilleure tuile { $top }, série de { $streak }
    }
copied = Copié : { $text }
to-share = À partager : { $text }
exported = Enregistrée sous { $place }
imported =
    { $score ->
        [one] Partie importée au coup { $moves }, avec { $score } point.
       *[other] Partie importée au coup { $moves }, avec { $score } points.
    }

not-saving = Sauvegarde impossible : { $cause }
forked = Cette partie a aussi été jouée ailleurs : elle continue ici sur une copie. Les deux sont gardées.
caught-up = Cette partie a continué ailleurs. La voici dans son état actuel.
saved-again = Cette partie n’était plus parmi les sauvegardes : elle a été réenregistrée.
damaged = La dernière partie est illisible et a été laissée telle quelle : { $cause }
cannot-open = Impossible d’ouvrir cette partie : { $cause }
bad-link = Ce lien n’est pas une partie : { $cause }
import-failed = Import impossible : { $cause }
export-failed = Export impossible : { $cause }
backup-failed = Sauvegarde impossible : { $cause }
failed = Cela n’a pas marché : { $cause }
unsaved-question = Quitter sans tout enregistrer ?
about-unsaved = Les derniers coups n’ont pas pu être enregistrés et seront perdus si vous quittez. Une partie exportée est un fichier que vous pourrez importer plus tard.
export-unsaved = Exporter ces coups
quit-without-saving = Quitter sans enregistrer
quit-unsaved = Les derniers coups ont été perdus.

## Directions, modes and rules

own-name = Français
up = vers le haut
down = vers le bas
left = à gauche
right = à droite
up-label = Haut
down-label = Bas
left-label = Gauche
right-label = Droite
classic = Classique
sprint = Sprint
blitz = Blitz
daily = Défi du jour
with-goal = objectif { $goal }
with-fours = { $fours } % de 4
assisted = avec aide
from-elsewhere = importée
unfinished = en cours
won-unfinished = gagnée, en cours
won = gagnée
finished = terminée

## Menus, lists and help

daily-game = Défi du jour
daily-waits = La même partie pour tous
daily-done = Terminé pour aujourd’hui
streak-days = Série : { $days }
next-to-learn = À apprendre ensuite
this-game = Cette partie
choose-game = Nouvelle partie : taille et mode
todays-game = Défi du jour
games = Historique
statistics = Statistiques
settings = Réglages
review-this = Bilan de cette partie
replay-this = Revoir cette partie
share-this = Partager cette partie
export-this = Exporter cette partie
export = Exporter
import = Importer une partie
back-up = Sauvegarder tout
last-backup = Dernière : { $date }
no-backup = Aucune
back-up-before-installing = Sauvegardez tout avant d’ajouter le jeu à l’écran d’accueil. L’application démarre sans parties : importez-y le fichier.

start = Commencer
size = Taille
other-rules = Autre taille ou autres règles
rows = Lignes
columns = Colonnes
goal = Objectif
fours = Chance d’un 4
step-down = { $setting } : précédent
step-up = { $setting } : suivant
about-classic = Formez la tuile visée, puis continuez pour le meilleur score.
about-sprint = Formez la tuile visée le plus vite possible.
about-blitz = Marquez un maximum de points dans le temps imparti.
about-daily = Aujourd’hui, tout le monde a la même partie. Jouez chaque jour pour allonger votre série.
about-daily-again = Vous avez fini la partie du jour. Un autre essai compte comme avec aide.

theme = Thème
theme-automatic = Automatique
theme-classic = Classique
theme-dark = Sombre
theme-high-contrast = Contrasté
animation = Animation
slow = Lente
normal = Normale
fast = Rapide
on = Oui
off = Non
sound = Son
volume = Volume
language = Langue / Language

no-games = Aucune partie jouée pour l’instant.
page-of = Page { $page } sur { $pages }
newer = Plus récentes
older = Plus anciennes
id = ID
date = Date
game = Partie
state = État
top-tile = Tuile max
top-tiles = Meilleures tuiles
games-played = Parties
wins = Victoires
streak = Série
scores-over-time = Scores en { $size }
best-list = Records : { $contest }
older-games = Parties plus anciennes : { $games }. Ajoutez --all pour les afficher.
imported-games = Parties importées
tiles-made = Combien de fois chaque tuile a été atteinte
delete = Supprimer
delete-question = Supprimer cette partie ?
about-deleting = Elle ne pourra pas être récupérée et sortira des statistiques.
keep-game = La garder
delete-for-good = Supprimer pour de bon
deleted = La partie a été supprimée.
delete-failed = Suppression impossible : { $cause }
delete-prompt =
    { $games ->
        [one] Supprimer cette partie pour de bon ? [o/N]
       *[other] Supprimer ces { $games } parties pour de bon ? [o/N]
    }
deleted-games =
    { $games ->
        [one] { $games } partie supprimée.
       *[other] { $games } parties supprimées.
    }
nothing-deleted = rien n’a été supprimé

import-kinds = twenty48 lit ses propres liens et enregistrements, les replays de 2048verse, les sauvegardes du jeu web d’origine et de GNOME 2048, et les grilles en texte ou en hexadécimal.
import-backups = Une sauvegarde complète restaure toutes vos parties comme les vôtres.
import-by-dropping = Déposez des fichiers ou un dossier sur cette fenêtre, ou collez un texte.
import-by-copying = Collez un texte, ou le chemin d’un fichier ou d’un dossier.
import-by-pasting = Collez un texte ici, déposez des fichiers ou un dossier, ou quittez et lancez : twenty48 import FICHIER
paste-here = Collez ici un lien, une partie ou une grille
import-text = Importer ce texte
imported-as = Importée sous { $id }. Lancez twenty48 pour la continuer.
imported-finished = Importée sous { $id }. Lancez twenty48 review pour en voir le bilan.
pick-file = Choisir des fichiers
pick-folder = Choisir un dossier
importing = Import en cours…
added = Ajoutées
already-stored = Déjà là
not-read = Illisibles
file-failed = { $name } : { $cause }
imported-many = Ajoutées : { $added }. Déjà là : { $known }. Illisibles : { $failed }.
restored = Sauvegarde restaurée. Ajoutées : { $added }. Mises à jour : { $updated }. Déjà là : { $known }.
passed-over = Fichiers ignorés, qui ne sont pas des parties : { $files }.
already-imported = Cette partie avait déjà été importée ou jouée.
already-imported-as = Cette partie est déjà enregistrée, sous { $id }.

how-to-play = Faites glisser les tuiles. Deux tuiles égales qui se rencontrent fusionnent, et chaque coup en fait apparaître une nouvelle. Atteignez { $goal } pour gagner.
intro-keys = Faites glisser les tuiles avec les flèches. Les tuiles égales fusionnent.
intro-goal = Formez un { $goal } pour gagner.
how-to-swipe = Balayez la grille, ou en dessous, pour faire glisser les tuiles.
how-to-press = Jouez avec les flèches, WASD, hjkl ou le pavé numérique.
how-to-press-or-drag = Jouez avec les flèches, WASD, hjkl, le pavé numérique ou la souris.
how-to-type = Tapez la lettre d’une touche ou l’un de ces mots, puis Entrée : gauche, droite, haut, bas, grille, { $words }. Une ligne peut en contenir plusieurs.
list-separator = { ", " }
on-the-board = Sur la grille
about-sliding = Glisser
about-undo = Annuler un coup
about-redo = Rétablir ce coup
about-hint = Montrer le meilleur coup
about-confirm = Jouer l’indice ou valider le bouton en surbrillance
about-autoplay = Laisser jouer le coach
about-pause = Arrêter le chrono
about-menu = Défi du jour, tailles, réglages et plus
about-learn = De courtes leçons pour gagner
about-review = Voir où la partie s’est jouée
about-replay = Revoir la partie coup par coup
about-share = Envoyer la partie à un ami
anywhere = Et aussi
about-new-game = Recommencer ; l’ancienne partie est gardée
about-pace = Vitesse du jeu automatique et du replay
about-games = Reprendre, exporter ou supprimer une partie
about-statistics = Totaux et meilleures parties
about-mute = Activer ou couper le son
in-replay = Dans un replay ou un bilan
about-step = Un coup en arrière ou en avant
about-leap = Dix coups ; dans un bilan, une erreur
about-far = Cent coups
about-ends = Le début ou la fin ; de 1 à 9, entre les deux
about-moment = Aller à l’erreur suivante
about-play-through = Lancer la lecture
about-branch = Commencer une partie à cette position
about-analyse = Ouvrir cette position dans l’analyse
about-drill = Réviser les erreurs de cette partie
about-saving = Chaque coup est enregistré. Une annulation, un indice ou le jeu automatique en font une partie avec aide, et ces parties ont leurs propres records.

## Hints, autoplay, replays and reviews

hint = Indice
target-tile = Tuile visée
target-automatic = Auto : { $tile }
about-target = En 4x4, les indices et les bilans vous guident vers cette tuile. Auto choisit la prochaine que vous ne maîtrisez pas encore.
watching = Alerte aux gaffes
about-watching = Le coach retient un très mauvais coup et dit pourquoi. La partie compte alors comme avec aide.
watched-is-assisted = L’alerte aux gaffes est active : la partie compte comme avec aide.
blunder-ahead = Attention !
think-again = Réfléchir
move-anyway = Jouer quand même
hint-target = Vous visez le { $tile }. Vous pouvez en changer dans les réglages.
thinking = Réflexion…
best-is-up = Le meilleur coup est vers le haut.
best-is-down = Le meilleur coup est vers le bas.
best-is-left = Le meilleur coup est à gauche.
best-is-right = Le meilleur coup est à droite.
aim-wins = Il forme le { $tile }.
aim-only-move = Aucun autre coup n’est possible.
aim-any-move = Les autres coups se valent à peu près.
aim-survives = La partie risque moins de finir bientôt.
aim-keeps-corner = Il garde le { $tile } dans son coin.
aim-takes-corner = Il amène le { $tile } dans un coin.
aim-keeps-edge = Il garde le { $tile } contre le bord.
aim-merges = Il fusionne deux tuiles en un { $tile }.
aim-lines-up = Il aligne deux { $tile } prêts à fusionner.
aim-keeps-together = Il laisse le { $tile } et le { $other } côte à côte.
aim-traps-nothing = Il évite d’enfermer une petite tuile entre des grosses.
aim-makes-room = Il laisse plus de place, ou plus de fusions.
aim-looks-better = Il s’avère meilleur quelques coups plus loin.
as-good = aussi bon
no-move = bloqué
hint-exact = Exact : la part des points encore à gagner que perd chaque coup, en jouant parfaitement.
hint-rough = Simple estimation : le coach ne peut pas donner de chances pour cette partie. Plus il y en a, mieux c’est.
solving = Résolution de la grille…
solving-no-memory = Mémoire insuffisante pour résoudre cette grille ; les conseils sont approchés.
chance-for-player = Chances d’atteindre { $tile }, pour qui apprend à y arriver
chance-for-coach = Chances d’atteindre { $tile }, si le coach continue
chance-for-perfect-play = Chances d’atteindre { $tile }, en jouant parfaitement
chance-from-table = Chances d’atteindre { $tile }, si le coach continue avec sa table de finales
chances = { $chance } : { $list }.
chance-after = { $way } { $percent } %
chances-join = { $earlier }, { $later }
coach-failed = Le coach n’a pas pu répondre : { $cause }

autoplay = Auto
stop = Arrêter
autoplay-help = Le coach joue. Jouez un coup pour reprendre la main.
autoplay-stopped = Jeu automatique arrêté.
took-over = Vous avez repris la main.
slower = Ralentir
faster = Accélérer
pace =
    { $moves ->
        [one] Vitesse : { $moves } coup par seconde
       *[other] Vitesse : { $moves } coups par seconde
    }
pace-full = Vitesse : maximale

replay = Replay
play = Lecture
previous = Avant
next = Après
final-score = Final
move-of = Après le coup { $at } sur { $moves }
play-on-here = Continuer d’ici
try-again = Réessayer
branched = Nouvelle partie, à partir du coup { $number }. L’ancienne est gardée.
step-back-first = La partie s’arrête ici. Reculez d’un coup pour continuer.
no-moves = Cette partie n’a encore aucun coup.
finish-race-first = Terminez d’abord cette partie chronométrée.

review = Bilan
reviewing = Bilan en cours…
story-result = Vous avez atteint { $top } et marqué { $score } points.
story-fall = La partie a basculé au coup { $number } : vos chances d’atteindre { $tile } sont passées de { $from } % à { $to } %.
story-turn = La partie a basculé au coup { $number }.
see-move = Voir le coup { $number }
move-label = Coup
accuracy = Précision
about-accuracy = La précision vaut 100 sans erreur, et 0 si vous n’avez pas fait mieux que le hasard.
good-moves = Bons
no-accuracy = Vous n’avez choisi aucun coup sans aide, il n’y a donc pas de précision.
not-counted = Coups qui ne comptent pas, car aidés ou issus d’un essai précédent : { $moves }.
blunders = Gaffes
mistakes = Erreurs
inaccuracies = Imprécisions
graph-next-target = Chances de la tuile visée
graph-score = Score à portée
about-graph-score = Exact : le score final qu’un jeu parfait atteindrait en moyenne à partir de chaque coup.
graph-safety = Sécurité
from-move = Dès le coup { $number } : { $text }
drops = Pourquoi la courbe chute
drop-by-move = le coup
drop-by-tile = malchance
drop-by-target = nouvelle cible
about-drop-by-move = La chute ({ $change }) vient surtout de ce coup.
about-drop-by-tile = La chute ({ $change }) vient surtout d’une nouvelle tuile malchanceuse.
about-drop-by-target = Rien n’est perdu ici : la courbe chute parce qu’elle suit une nouvelle cible.
moments = Les moments décisifs
next-moment = Erreur
no-moments = Aucun de vos coups n’a décidé à lui seul de cette partie.
before-the-move = Avant
after-played = Joué : { $way }
after-better = Mieux : { $way }
last-position = La position finale

verdict-forced = forcé
verdict-best = meilleur
verdict-fine = bon
verdict-inaccuracy = imprécision
verdict-mistake = erreur
verdict-blunder = gaffe
verdict-helped = avec aide
verdict-inherited = essai précédent
move-verdict = Coup { $number } : { $verdict }
played-forced = Le seul coup possible était { $played }.
played-best = Vous avez joué { $played }, et il n’y avait pas mieux.
played-fine = Vous avez joué { $played } ; jouer { $best } était un peu mieux.
played-error = Vous avez joué { $played } ; il valait mieux jouer { $best }.
played-helped = Le coup a été joué { $played }, après un indice ou par le coach. Il ne compte pas.
played-inherited = Le coup a été joué { $played }, dans la partie d’origine. Il ne compte que là.

reason-end = En jouant { $played }, il y a { $percent } % de risque que la tuile suivante termine la partie. Jouer { $best } l’évite.
reason-likelier-end = En jouant { $played }, il y a { $percent } % de risque que la tuile suivante termine la partie. En jouant { $best }, seulement { $instead } %.
reason-left-corner = Jouer { $played } sort le { $tile } de son coin. Jouer { $best } garde la plus grosse tuile dans un coin.
reason-corner = En jouant { $played }, la tuile suivante peut vous forcer à sortir le { $tile } de son coin.
reason-missed-merge = Jouer { $best } forme un { $tile }. Jouer { $played } sépare cette paire.
reason-trapped = Jouer { $played } enferme un { $tile } entre des tuiles bien plus grosses, où il ne peut pas fusionner.
reason-separated = Jouer { $played } sépare le { $tile } et le { $other }. Jouer { $best } les met côte à côte.
reason-crowded = Jouer { $best } laisse plus de cases libres que jouer { $played }.
reason-outlook = La grille risque plus de se bloquer en jouant { $played } qu’en jouant { $best }.
reason-jam = En jouant { $played }, il y a { $percent } % de risque de perdre en { $tiles } coups, même en jouant au mieux. En jouant { $best }, { $instead } %.
reason-missed-corner = Jouer { $best } amène le { $tile } dans un coin. Jouer { $played }, non.
reason-left-edge = Jouer { $played } éloigne le { $tile } du bord. Jouer { $best } l’y garde.
reason-missed-pair = Jouer { $best } aligne deux { $tile }, prêts à fusionner. Jouer { $played }, non.
reason-wedged = Jouer { $played } coince le { $tile } entre le { $first } et le { $second }.
reason-hole = Jouer { $played } laisse un trou entre de grosses tuiles, où une nouvelle serait coincée. Jouer { $best } n’en laisse pas.
reason-fewer-pairs = Jouer { $best } laisse plus de paires prêtes à fusionner que jouer { $played }.
reason-shift = En jouant { $played }, vous risquez plus de devoir déplacer le { $tile } qu’en jouant { $best }.
reason-no-merge = En jouant { $played }, vous risquez plus de n’avoir rien à fusionner qu’en jouant { $best }.
reason-certain-end = En jouant { $played }, toute nouvelle tuile termine la partie. Jouer { $best } laisse une issue.
reason-certain-jam = En jouant { $played }, la partie se termine en { $tiles } coups au plus, quoi que vous fassiez.
reason-certain-shift = En jouant { $played }, votre coup suivant devra déplacer le { $tile }.
reason-certain-no-merge = Jouer { $played } ne laisse rien à fusionner, quelle que soit la tuile. Jouer { $best } laisse une chance.
line = Comment cela risque de mal tourner : { $steps }.
line-step = un { $tile } ligne { $row }, colonne { $column }, puis { $reply }
line-end = un { $tile } ligne { $row }, colonne { $column } termine la partie
line-join = { $earlier } ; { $later }

luck-ended = Une tuile malheureuse après le coup { $number } a terminé la partie.
luck-even = La chance a peu joué.
luck-good = Le tirage a été favorable : il a rendu { $percent } % de ce que vos coups ont perdu.
luck-bad = Le tirage a été défavorable : { $tiles } % des dégâts viennent de la malchance, et { $moves } % de vos coups.

## The terminal, and the store on a desktop

cause-damaged = la sauvegarde est endommagée et a été laissée telle quelle ; déplacez-la pour en créer une autre : { $path }
cause-newer = la sauvegarde vient d’une version plus récente ; mettez twenty48 à jour : { $path }
cause-read-only = la sauvegarde est en lecture seule : { $path }
cause-full = le disque est plein : { $path }
cause-disk = le disque est plein ou défaillant : { $path }
cause-busy = un autre programme a verrouillé la sauvegarde : { $path }
cause-homeless = il n’y a pas de dossier personnel ; indiquez un dossier dans TWENTY48_HOME
cause-thinker-stopped = son fil d’exécution s’est arrêté
cause-no-such-game = la sauvegarde ne contient pas de partie { $id }

terminal-too-small = Le terminal est trop petit pour cette grille. Agrandissez-le, ou tapez Échap pour le menu ou q pour quitter.
terminal-more = suite

plain-welcome = Tapez gauche, droite, haut ou bas (ou a, d, w, s), puis Entrée. Et aussi : grille, annuler, nouvelle, indice, apprendre, menu, aide, quitter.
plain-unknown = « { $word } » n’est pas une commande. Tapez aide pour en voir la liste.
plain-nothing = « { $word } » ne fait rien ici.
plain-no-choice = Il n’y a pas de choix { $number } ici.
plain-too-long = Une ligne fait au plus { $bytes } octets.
plain-choose = Tapez un numéro pour choisir, ou retour.
plain-enter = Entrée seule : { $label }
plain-adjust = Ajoutez - ou + à un numéro pour changer son réglage, par exemple 2-.
plain-paste = Collez une partie, une grille ou le chemin d’un fichier, puis une ligne avec seulement : fini

typed-up = haut
typed-down = bas
typed-left = gauche
typed-right = droite
typed-board = grille
typed-undo = annuler
typed-redo = rétablir
typed-new = nouvelle
typed-hint = indice
typed-learn = apprendre
typed-menu = menu
typed-back = retour
typed-help = aide
typed-quit = quitter
typed-done = fini
typed-yes = oui o

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = aucune partie n’a encore été jouée
command-no-such-game = il n’y a pas de partie { $id } ; twenty48 stats liste les parties avec leurs ID
command-damaged-game = la partie { $id } est endommagée dans la sauvegarde
command-no-moves = cette partie n’a aucun coup à examiner ; twenty48 hint évalue une grille
command-not-a-board = ce n’est ni un fichier ni une grille : { $problem }
command-read-as-board = Aucune partie n’a l’ID { $id } : il est lu comme une grille 3x4.
command-standard-input = entrée standard
command-cannot-read = impossible de lire { $name }
command-cannot-write = impossible d’écrire { $name }
command-not-imported = la partie n’a pas été importée
command-not-all-imported = fichiers non importés : { $failed } sur { $files }
command-no-terminal = le terminal est inutilisable

## The window

window-title = 2048 - twenty48
window-no-display = il n’y a pas d’écran où ouvrir une fenêtre ; lancez `twenty48` pour jouer dans le terminal
window-no-opengl = la fenêtre a besoin d’OpenGL 2, absent de cet écran ; lancez `twenty48` pour jouer dans le terminal
window-failed = impossible d’ouvrir une fenêtre sur cet écran ({ $cause }) ; lancez `twenty48` pour jouer dans le terminal
window-lost = l’écran n’est plus là ; lancez `twenty48` pour continuer dans le terminal
window-fonts = { "" }
window-no-font = Aucune police n’est installée pour cette langue. Installez-en une, comme Noto Sans CJK, ou lancez : twenty48 window --lang en

window-advised = Meilleur
window-played = Joué
window-drop = Déposez le fichier pour l’importer

## The browser

web-loading = Le jeu se charge. Il a besoin de JavaScript et de WebAssembly.
intro-swipe = Balayez pour faire glisser les tuiles. Les tuiles égales fusionnent.
intro-drag = Faites glisser les tuiles avec les flèches ou la souris. Les tuiles égales fusionnent.
web-empty = Vide
web-copy = Copiez ceci :
web-too-many-files = on peut importer au plus 10 000 fichiers à la fois
web-update = Une nouvelle version est prête. Recharger
web-no-network = le coach n’a pas pu être téléchargé, un autre moins fort le remplace
web-no-language = la langue n’a pas pu être téléchargée
web-no-worker = le coach n’a pas pu démarrer
web-storage-refused = le navigateur refuse le stockage à ce site
web-storage-full = le stockage du navigateur est plein
web-storage-newer = une version plus récente a enregistré des parties ici ; rechargez la page
web-storage-blocked = un autre onglet bloque le stockage ; fermez les autres onglets du jeu et rechargez
web-storage-missing = le navigateur n’a plus cette partie
web-crashed = Le jeu s’est arrêté sur une erreur. Recharger
web-too-old = Ce navigateur est trop ancien pour le jeu. Il fonctionne à partir de :

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = c’est vide.
error-too-large = un enregistrement ou un replay fait au plus { $game } Mio, et tout autre fichier { $other } Mio.
error-workbook = c’est un classeur, un document ou une archive ; copiez les cellules de la grille, ou enregistrez-les en CSV.
error-not-saved-game = ce n’est pas une partie enregistrée.
error-no-such-file = ce fichier n’existe pas.
error-no-permission = vous n’avez pas le droit de lire ce fichier.
error-unreadable = le fichier n’a pas pu être lu.
error-empty-folder = ce dossier ne contient aucun fichier.
error-not-a-game = ce n’est ni une grille, ni un lien, ni une partie enregistrée.
error-in-verse = replay 2048verse : { $problem }
error-in-json = sauvegarde JSON : { $problem }
error-in-gnome = sauvegarde GNOME 2048 : { $problem }
error-file-cut-off = le fichier est tronqué.
error-not-digit = { $text } n’est pas un chiffre de ce format.
error-not-new-tile = la nouvelle tuile n’est ni un 2 ni un 4.
error-off-board = la case ligne { $row }, colonne { $column } est hors de la grille.
error-json-syntax = le texte n’est pas du JSON à la ligne { $line }, colonne { $column }.
error-json-value = une valeur manque ou est du mauvais type à la ligne { $line }, colonne { $column }.
error-json-no-board = il n’y a ni "grid" ni "board".
error-uneven-column = la colonne { $column } n’a pas la même longueur que la colonne 1.
error-no-score = la dernière ligne n’est pas un score.
error-score-too-large = un score vaut au plus { $most }.
error-no-tile = la grille n’a aucune tuile.
error-at-cell = ligne { $row }, colonne { $column } : { $problem }
error-not-tile = { $text } n’est pas une tuile.
error-tile-too-large = { $text } dépasse la plus grosse tuile, { $largest }.
error-not-size = { $text } n’est pas une taille, comme 5 ou 3x5.
error-size-range = une grille a de 2 à 16 lignes et colonnes, pas { $rows }x{ $columns }.
error-brackets = les crochets de la ligne { $row } ne correspondent pas.
error-blank-cell = il manque une valeur à la ligne { $row } ; écrivez 0 pour une case vide.
error-blank-edge = on ne sait pas si une ligne ou une colonne vide au bord fait partie de la grille ; écrivez 0 dans chaque case vide.
error-two-boards = le texte contient plusieurs grilles ; donnez-en une à la fois.
error-not-square = le nombre de cases, { $cells }, ne fait pas une grille carrée ; séparez les lignes par / ou des retours à la ligne.
error-code-length = le code d’une grille a 16, 12, 9 ou 8 chiffres, pas { $digits }.
error-board-too-long = le texte d’une grille fait au plus 64 Kio.
error-uneven-row =
    { $cells ->
        [one] la ligne { $row } a { $cells } case, mais la ligne 1 en a { $first }.
       *[other] la ligne { $row } a { $cells } cases, mais la ligne 1 en a { $first }.
    }
error-at-line = ligne { $line } : { $problem }
error-at-move = coup { $number } : { $problem }
error-blocked = rien ne peut glisser { $way }.
error-cell-taken = la nouvelle tuile n’est pas sur une case vide.
error-unseeded = les tuiles ne sont pas celles que donne la graine.
error-time = le temps recule, ou dépasse la limite.
error-wrong-field = { $text } devrait commencer par "{ $field }".
error-not-number = { $text } n’est pas un entier dans les limites permises.
error-out-of-place = { $text } n’a pas sa place ici.
error-wrong-count = le nombre d’événements est { $found }, mais la ligne de fin indique { $stated }.
error-move-limit = une limite de coups va de 1 à { $most }.
error-cut-off = l’enregistrement est tronqué.
error-newer-record = l’enregistrement vient d’une version plus récente.
error-is-backup = c’est une sauvegarde complète, pas une seule partie ; importez-la d’abord.
error-backup-cut-off = la sauvegarde est tronquée ; recopiez le fichier en entier.
error-backup-newer = la sauvegarde vient d’une version plus récente ; mettez twenty48 à jour.
error-backup-damaged = la sauvegarde est endommagée ou a été modifiée.
error-backup-too-large = une sauvegarde complète fait au plus { $most } Mio.
error-link-too-long = un lien fait au plus { $bytes } octets.
error-seed-length = une graine est un texte de 1 à 256 octets.
error-not-percentage = { $text } n’est pas un pourcentage de 0 à 100.
error-goal-too-small = l’objectif doit être d’au moins 8.
error-not-target = { $text } n’est pas une tuile à viser : elles vont de 512 à 131072.
error-not-lesson = { $text } n’est pas une leçon ; il y a { $names }.
error-not-mode = { $text } n’est pas classic, sprint, blitz ou daily.
error-blitz-length = un blitz dure de 1 à 86 400 secondes, pas { $text }.
error-seconds-without-blitz = seul un blitz a un nombre de secondes.
error-daily-with-rules = le défi du jour n’a ni taille, ni graine, ni autre règle à choisir.
error-date-without-daily = seul un défi du jour a une date.
error-not-date = { $text } n’est pas une date, comme 2026-03-09.
error-date-to-come = le défi du { $date } n’a pas commencé.
error-wrong-size = la grille est en { $found }, mais la taille indiquée est { $stated }.

## Drills and progress

get-better = Progresser
drill = Révision
drill-mistakes = Réviser vos erreurs
drill-these = Réviser ces erreurs
due = { $positions } à revoir
games-to-review =
    { $games ->
        [one] { $games } nouvelle partie
       *[other] { $games } nouvelles parties
    }
reviewing-game = Bilan de la partie { $number } sur { $games }…
find-a-move = Trouvez un bon coup.
answer-by-key = Vous avez fait une erreur ici. Jouez avec les flèches.
answer-by-swipe = Vous avez fait une erreur ici. Balayez pour jouer.
drill-right = Bien joué !
drill-wrong = Pas tout à fait. Cette position reviendra.
in-the-game = Jouer { $answer } est un bon coup. Dans la partie, vous avez joué { $played }.
next-position = Suivante
skip = Passer
got-right = Réussies
got-wrong = Ratées
to-go = Restantes
nothing-due = Plus rien à revoir.
back-in-minutes = La prochaine position revient dans { $minutes } min.
back-in-days =
    { $days ->
        [1] La prochaine position revient demain.
       *[other] La prochaine position revient dans { $days } jours.
    }
about-drills = Terminez une partie, et ses erreurs nettes apparaîtront ici.
no-clear-mistake = Aucune erreur n’est ici assez nette pour être révisée.
import-to-drill = Importez cette partie pour réviser ses erreurs.
your-progress = Vos progrès
no-finished-games = Terminez ou importez une partie pour voir vos progrès.
recent-accuracy = Précision récente
recent-score = Score récent
too-few-games = Aucune habitude ne ressort encore. Il faut cinq parties terminées, dont trois avec le même genre d’erreur.
reviews-stopped = Il reste des parties sans bilan. Reprenez pour voir vos habitudes.
habits =
    { $games ->
        [one] Ce qui a coûté le plus dans la dernière partie
       *[other] Ce qui a coûté le plus dans les { $games } dernières parties
    }
about-habits = Choisissez une habitude pour voir des exemples tirés de vos parties.
times =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
habit-fact = Fréquence : { $moves }, dans { $with } de vos { $games } dernières parties.
habit-examples = Exemples
move-number = Coup { $number }
to-work-on = À travailler : { $advice }
habit-corner = Quitter le coin
habit-merges = Rater des fusions
habit-trapping = Enfermer de petites tuiles
habit-order = Séparer les grosses tuiles
habit-risk = Risquer le blocage
habit-direction = Prendre la mauvaise direction
habit-no-corner = Jouer sans coin
advice-corner = Gardez la plus grosse tuile dans son coin, et remplissez sa rangée avant de glisser le long de celle-ci.
advice-merges = Fusionnez les paires dès que c’est possible sans bouger les grosses tuiles.
advice-trapping = Ne laissez pas de petite tuile entre des grosses.
advice-order = Gardez les grosses tuiles le long d’un bord, de la plus grosse à la plus petite.
advice-risk = Quand la grille est presque pleine, regardez où la prochaine tuile peut tomber avant de jouer.
advice-direction = Ne jouez { $way } que si rien d’autre ne bouge.
advice-no-corner = Choisissez un coin, et jouez surtout dans les deux directions qui y mènent.

## The analysis board and practice

analysis = Analyse
analysis-board = Grille d’analyse
analyse = Analyser
analyse-this = Analyser cette position
analysing-assists = Analyser une partie en cours en fait une partie avec aide.
now-assisted = Cette partie est en cours : elle compte désormais comme une partie avec aide.
step = Étape
chance-of = Chances de { $tile }
no-legal-move = Aucun coup ne change cette grille.
edit = Modifier
done = Terminé
halve = Moitié
double = Double
clear = Effacer
clear-board = Vider la grille
turn = Pivoter
mirror = Miroir
edit-first = Choisissez d’abord « Modifier », ou touchez une case.
how-to-edit = Choisissez une case avec les flèches et tapez sa tuile.
how-to-edit-by-touch = Touchez une case pour la choisir, puis encore pour la doubler.
new-tile = Nouvelle tuile : au hasard
new-tile-by-hand = Nouvelle tuile : à la main
place-tile = Choisissez une case vide pour la nouvelle tuile, et placez un 2 ou un 4.
place-two = Placer un 2
place-four = Placer un 4
copy-text = Copier le texte
copy-hex = Copier en hexa
copy-link = Copier le lien
no-hex = Cette grille n’a pas de code hexadécimal. Seules les 4x4, 3x4, 3x3 et 2x4 en ont, jusqu’à la tuile 131072.
on-the-analysis-board = Dans l’analyse
about-analysis-moves = Glisser, ou choisir une case
about-line = Reculer ou avancer dans la variante
about-edit = Placer les tuiles à la main
about-change = Changer la tuile choisie
about-turning = Pivoter ou refléter la position
about-by-hand = Nouvelles tuiles au hasard ou à la main
about-copying = Copier en texte, en hexa ou en lien
about-practise = Rejouer d’ici, encore et encore
practice = Entraînement
practise = S’entraîner
again = Rejouer
practice-positions = S’entraîner aux finales
about-practice = Chaque essai a un nouveau tirage. Pour travailler une autre position, ouvrez-la dans l’analyse.
make-from-here = Atteignez { $tile } à partir d’ici.
you = Vous
the-coach = Coach
made-of = { $made } sur { $tries }
position-finish = Finir le 2048
position-slipped = 2048, avec un 2 dans le coin
position-full-row = 4096, ligne du haut pleine
position-snake = 8192, le long du serpent
position-block = 16384, depuis un bloc de six
position-last-stretch = 32768, la dernière ligne droite

## Lessons

lessons = Leçons
lesson = Leçon
lesson-named = Leçon : { $title }
learn-to-play = Apprendre à jouer
about-lessons = Chacune prend une minute ou deux.
not-quite = Pas tout à fait
lesson-done = Leçon réussie !
play-a-game = Jouer une partie
play-to-make = Continuez jusqu’à former un { $tile }.
play-to-corner = Obtenez un { $tile } dans un coin.
play-to-room = Continuez jusqu’à libérer { $cells } cases.
lesson-merging = Fusionner
lesson-merging-idea = Les tuiles égales fusionnent quand elles se rencontrent.
lesson-merging-1 = Fusionnez les deux 2.
lesson-merging-2 = Les tuiles glissent jusqu’au bout. Fusionnez les 4.
lesson-merging-3 = Fusionnez trois paires en un coup.
lesson-corner = Garder un coin
lesson-corner-idea = Gardez votre plus grosse tuile dans un coin, où elle ne gêne pas.
lesson-corner-1 = Mettez le 1024 dans un coin.
lesson-corner-2 = Il en est sorti. Remettez-le.
lesson-corner-3 = Jouez un coup qui l’y laisse.
lesson-row = Remplir la rangée
lesson-row-idea = Une rangée pleine et sans paire ne glisse pas : elle verrouille votre coin.
lesson-row-1 = Remplissez la rangée du bas.
lesson-row-2 = La rangée est verrouillée. Jouez sans déplacer le 1024.
lesson-row-3 = Une paire libère la rangée. Fusionnez-la en gardant le coin.
lesson-direction = La direction à éviter
lesson-direction-idea = Avec vos grosses tuiles en bas, ne jouez vers le haut que si rien d’autre ne bouge.
lesson-direction-1 = Une direction casse votre rangée. Prenez-en une autre.
lesson-direction-2 = La gauche et le bas sont bloqués. Quel coup est sûr ?
lesson-direction-3 = Vous avez dû monter. Revenez aussitôt.
lesson-order = Construire dans l’ordre
lesson-order-idea = Rangez les grosses tuiles depuis le coin, pour que chaque fusion prépare la suivante.
lesson-order-1 = Amenez le 128 au-dessus de son jumeau.
lesson-order-2 = Formez un 256 à côté du 512, dans la rangée du bas.
lesson-order-3 = Fusionnez vers le coin.
lesson-recovery = Reprendre le coin
lesson-recovery-idea = Si une petite tuile prend votre coin, faites-la grossir ou sortez-la, puis revenez-y.
lesson-recovery-1 = Un 2 a pris votre coin. Faites-le grossir.
lesson-recovery-2 = Les autres colonnes sont pleines et ne bougent pas. Sortez le 2.
lesson-recovery-3 = Le coin est libre. Prenez-le.
lesson-jam = Sortir d’un blocage
lesson-jam-idea = Quand la grille est pleine, ralentissez. Cherchez le coup qui laisse une autre paire.
lesson-jam-1 = Deux coups fusionnent les 4. L’un termine la partie.
lesson-jam-2 = Fusionnez les 2 pour que le nouveau 4 en touche un autre.
lesson-jam-3 = Faites de la place sans déplacer la rangée du bas.
