### Every word that a player sees, in Brazilian Portuguese, as translated by a language model.
### The messages are those of en.ftl.

-english-name = Portuguese

## Numbers

thousands-separator = .
least-grouped = 1000
decimal-mark = ,
percentage = { $number }%

## Keys, as they are printed on the keyboard

key-space = Espaço
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## The game being played

slide-up = Deslizar para cima
slide-down = Deslizar para baixo
slide-left = Deslizar para a esquerda
slide-right = Deslizar para a direita

score = Pontos
best = Recorde
moves = Jogadas
time = Tempo
time-left = Restam
board = Tabuleiro, { $rows } linhas de { $columns }
empty-cell = Linha { $row }, coluna { $column }: vazia
tile-cell = Linha { $row }, coluna { $column }: { $tile }

undo = Desfazer
redo = Refazer
new-short = Novo
new-game = Novo jogo
pause = Pausar
resume = Retomar
keep-playing = Continuar jogando
share = Enviar
menu = Menu
help = Ajuda
back = Voltar
quit = Sair

moved = Você moveu { $way }. Novo { $tile } na linha { $row }, coluna { $column }.
merged = Você moveu { $way } e fez { $gained } pontos, { $score } no total. Novo { $tile } na linha { $row }, coluna { $column }.
blocked = Nada pode se mover { $way }.
is-over = O jogo acabou.
nothing-to-undo = Não há jogada para desfazer.
nothing-to-redo = Não há jogada para refazer.
log-full = Este jogo chegou ao limite de eventos.
undone = Jogada desfeita. { $score } pontos.
started = Novo jogo { $size }.
last-game-kept = O último jogo ficou em “Histórico”.
result-kept = Seu resultado está mantido. Este jogo continua como uma cópia.
resumed = Jogo retomado.
resumed-at = Jogo retomado na jogada { $moves }, com { $score } pontos.
back-at-board = De volta ao tabuleiro.
sound-on = Som ligado.
sound-off = Som desligado.

paused = Pausado
board-hidden = O tabuleiro fica oculto enquanto o relógio está parado.
you-win = Você venceu!
game-over = Fim de jogo!
won-and-over = Você venceu! Fim de jogo!
time-up = Acabou o tempo!
reached = Você chegou a { $goal } na jogada { $moves }.
playing-on = Você chegou a { $goal }, e o jogo continua.
sprinted = Você chegou a { $goal } em { $time }.
result = { $score } pontos, maior peça { $top }.
points = { $score } pontos
move-limit = O limite de jogadas foi atingido.
new-best = Novo recorde!
new-assisted-best = Novo recorde, com ajuda.
streak-line =
    { $days ->
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
not-today = Não é o jogo de hoje
daily-of = Este é o jogo do dia { $date }.
play-this-one = Jogar este
daily-finished = Você terminou este jogo do dia. Sai um novo todo dia à meia-noite UTC.
second-attempt = Este jogo do dia já foi jogado, então esta tentativa conta como jogo com ajuda.
tiles-seen = Você já viu as peças deste jogo, então ele conta como jogo com ajuda.

splits = Parciais
tile = Peça
against-best = vs. recorde
sprint-help = Chegue a { $goal } o mais rápido que puder. O relógio começa na sua primeira jogada.

share-daily = twenty48, jogo do dia { $date }: { $score } pontos, maior peça { $top }, sequência de { $streak }
share-daily-assisted = twenty48, jogo do dia { $date }: { $score } pontos com ajuda, maior peça { $top }, sequência de { $streak }
copied = Copiado: { $text }
to-share = Para compartilhar: { $text }
exported = Salvo como { $place }
imported = Jogo importado na jogada { $moves }, com { $score } pontos.

not-saving = O jogo não está sendo salvo: { $cause }
forked = Este jogo também foi jogado em outro lugar, então continua aqui como uma cópia. Os dois ficam salvos.
caught-up = Este jogo continuou em outro lugar. Ele aparece como está agora.
saved-again = Este jogo não estava mais entre os salvos, então foi salvo de novo.
damaged = Não foi possível ler o último jogo, e ele ficou como estava: { $cause }
cannot-open = Não foi possível abrir esse jogo: { $cause }
bad-link = Esse link não é um jogo: { $cause }
import-failed = Não importado: { $cause }
export-failed = Não exportado: { $cause }
backup-failed = Backup não feito: { $cause }
failed = Não deu certo: { $cause }
unsaved-question = Sair com jogadas não salvas?
about-unsaved = As últimas jogadas não puderam ser salvas e serão perdidas ao sair. Um jogo exportado é um arquivo que você pode importar depois.
export-unsaved = Exportar o que não foi salvo
quit-without-saving = Sair sem salvar
quit-unsaved = As últimas jogadas foram perdidas.

## Directions, modes and rules

own-name = Português
up = para cima
down = para baixo
left = para a esquerda
right = para a direita
up-label = Cima
down-label = Baixo
left-label = Esquerda
right-label = Direita
classic = Clássico
sprint = Sprint
blitz = Blitz
daily = Diário
with-goal = meta { $goal }
with-fours = { $fours }% de quatros
assisted = com ajuda
from-elsewhere = importado
unfinished = em aberto
won-unfinished = vitória, em aberto
won = vitória
finished = encerrado

## Menus, lists and help

daily-game = Jogo do dia
daily-waits = O mesmo jogo para todos
daily-done = Feito por hoje
streak-days = Sequência: { $days }
next-to-learn = O próximo passo
this-game = Este jogo
choose-game = Novo jogo: tamanho e modo
todays-game = Jogo de hoje
games = Histórico
statistics = Estatísticas
settings = Configurações
review-this = Revisar este jogo
replay-this = Ver o replay
share-this = Compartilhar este jogo
export-this = Exportar este jogo
export = Exportar
import = Importar um jogo
back-up = Fazer backup
last-backup = Último: { $date }
no-backup = Nenhum
back-up-before-installing = Faça um backup antes de adicionar o jogo à Tela de Início. O app começa sem jogos: importe o arquivo nele.

start = Começar
size = Tamanho
other-rules = Outro tamanho ou outras regras
rows = Linhas
columns = Colunas
goal = Meta
fours = Chance de um 4
step-down = { $setting }: anterior
step-up = { $setting }: próximo
about-classic = Forme a peça da meta e siga jogando pela maior pontuação.
about-sprint = Forme a peça da meta no menor tempo.
about-blitz = Faça o máximo de pontos antes de o tempo acabar.
about-daily = Hoje todo mundo recebe o mesmo jogo. Jogue todo dia para manter a sequência.
about-daily-again = Você já terminou o jogo de hoje. Outra tentativa conta como com ajuda.

theme = Tema
theme-automatic = Automático
theme-classic = Clássico
theme-dark = Escuro
theme-high-contrast = Alto contraste
animation = Animação
slow = Lenta
normal = Normal
fast = Rápida
on = Sim
off = Não
sound = Som
volume = Volume
language = Idioma / Language

no-games = Nenhum jogo foi jogado ainda.
page-of = Página { $page } de { $pages }
newer = Mais novos
older = Mais antigos
id = ID
date = Data
game = Jogo
state = Situação
top-tile = Maior peça
top-tiles = Maiores peças
games-played = Jogos
wins = Vitórias
streak = Sequência
scores-over-time = Pontos no { $size }
best-list = Recordes: { $contest }
older-games = Jogos mais antigos: { $games }. Use --all para listá-los.
imported-games = Jogos importados
tiles-made = Quantas vezes cada peça foi feita
delete = Excluir
delete-question = Excluir este jogo?
about-deleting = Não dá para recuperá-lo, e ele sai das estatísticas.
keep-game = Manter
delete-for-good = Excluir de vez
deleted = O jogo foi excluído.
delete-failed = Não excluído: { $cause }
delete-prompt =
    { $games ->
        [one] Excluir este jogo de vez? [s/N]
       *[other] Excluir estes { $games } jogos de vez? [s/N]
    }
deleted-games =
    { $games ->
        [one] { $games } jogo excluído.
       *[other] { $games } jogos excluídos.
    }
nothing-deleted = nada foi excluído

import-kinds = O twenty48 lê seus próprios links e registros, replays do 2048verse, jogos salvos do original da web e do GNOME 2048, e tabuleiros em texto ou hexadecimal.
import-backups = Um backup recupera todos os seus jogos como seus.
import-by-dropping = Solte arquivos ou uma pasta nesta janela, ou cole um texto.
import-by-copying = Cole um texto, ou o caminho de um arquivo ou de uma pasta.
import-by-pasting = Cole um texto aqui, solte arquivos ou uma pasta, ou saia e execute: twenty48 import ARQUIVO
paste-here = Cole aqui um link, um jogo ou um tabuleiro
import-text = Importar este texto
imported-as = Importado como { $id }. Execute twenty48 para continuar jogando.
imported-finished = Importado como { $id }. Execute twenty48 review para ver como foi.
pick-file = Escolher arquivos
pick-folder = Escolher uma pasta
importing = Importando…
added = Novos
already-stored = Já salvos
not-read = Não lidos
file-failed = { $name }: { $cause }
imported-many = Novos: { $added }. Já salvos: { $known }. Não lidos: { $failed }.
restored = Backup restaurado. Novos: { $added }. Atualizados: { $updated }. Já salvos: { $known }.
passed-over = Arquivos ignorados por não serem jogos: { $files }.
already-imported = Este jogo já tinha sido importado ou jogado.
already-imported-as = Este jogo já está salvo, como { $id }.

how-to-play = Deslize as peças. Duas peças iguais se juntam ao se encontrar, e cada jogada traz uma peça nova. Chegue a { $goal } para vencer.
intro-keys = Deslize as peças com as setas. Peças iguais se juntam.
intro-goal = Forme um { $goal } para vencer.
how-to-swipe = Deslize o dedo no tabuleiro, ou abaixo dele, para mover as peças.
how-to-press = Mova com as setas, WASD, hjkl ou o teclado numérico.
how-to-press-or-drag = Mova com as setas, WASD, hjkl ou o teclado numérico, ou arraste o tabuleiro.
how-to-type = Digite a letra de uma tecla ou uma destas palavras e tecle Enter: esquerda, direita, cima, baixo, tabuleiro, { $words }. Pode haver várias na mesma linha.
list-separator = { ", " }
on-the-board = No tabuleiro
about-sliding = Deslizar
about-undo = Desfazer uma jogada
about-redo = Refazer essa jogada
about-hint = Mostrar a melhor jogada
about-confirm = Jogar a dica ou apertar o botão destacado
about-autoplay = Deixar o treinador jogar
about-pause = Parar o relógio
about-menu = Jogo do dia, tamanhos, ajustes e mais
about-learn = Lições curtas de como vencer
about-review = Ver onde o jogo foi decidido
about-replay = Percorrer o jogo passo a passo
about-share = Enviar o jogo a um amigo
anywhere = E mais
about-new-game = Começar de novo; o jogo anterior fica salvo
about-pace = Velocidade do jogo automático e do replay
about-games = Retomar, exportar ou excluir um jogo
about-statistics = Totais e melhores jogos
about-mute = Ligar ou desligar o som
in-replay = No replay ou na revisão
about-step = Uma jogada para trás ou para a frente
about-leap = Dez jogadas; na revisão, um erro
about-far = Cem jogadas
about-ends = O início ou o fim; de 1 a 9, pontos no meio
about-moment = Ir para o próximo erro
about-play-through = Reproduzir
about-branch = Começar um jogo nesta posição
about-analyse = Abrir esta posição no tabuleiro de análise
about-drill = Treinar os erros deste jogo
about-saving = Toda jogada é salva. Desfazer, dicas e jogo automático marcam o jogo como “com ajuda”, e esses jogos têm seus próprios recordes.

## Hints, autoplay, replays and reviews

hint = Dica
target-tile = Peça-alvo
target-automatic = Auto: { $tile }
about-target = No 4x4, as dicas e as revisões levam você a esta peça. Auto escolhe a próxima que você ainda não domina.
watching = Aviso de erros graves
about-watching = O treinador segura uma jogada muito ruim e explica por quê. O jogo conta como com ajuda.
watched-is-assisted = O aviso de erros graves está ligado, então o jogo conta como com ajuda.
blunder-ahead = Cuidado!
think-again = Repensar
move-anyway = Mover assim
hint-target = Seu alvo é o { $tile }. Você pode mudá-lo nas configurações.
thinking = Pensando…
best-is-up = A melhor jogada é para cima.
best-is-down = A melhor jogada é para baixo.
best-is-left = A melhor jogada é para a esquerda.
best-is-right = A melhor jogada é para a direita.
aim-wins = Ela forma o { $tile }.
aim-only-move = Não há outra jogada possível.
aim-any-move = As outras jogadas são quase tão boas.
aim-survives = Assim é menos provável que o jogo acabe logo.
aim-keeps-corner = Ela mantém o { $tile } no canto.
aim-takes-corner = Ela leva o { $tile } para um canto.
aim-keeps-edge = Ela mantém o { $tile } na borda.
aim-merges = Ela junta duas peças em um { $tile }.
aim-lines-up = Ela deixa duas peças de { $tile } prontas para se juntar.
aim-keeps-together = Ela deixa o { $tile } e o { $other } lado a lado.
aim-traps-nothing = Ela evita prender uma peça pequena entre grandes.
aim-makes-room = Ela deixa mais espaço, ou mais peças para juntar.
aim-looks-better = Ela dá mais certo algumas jogadas adiante.
as-good = igual
no-move = bloqueada
hint-exact = Exato: que parte dos pontos ainda possíveis cada jogada perde, com jogo perfeito.
hint-rough = Só uma estimativa: o treinador não sabe dar as chances neste jogo. Quanto mais, melhor.
solving = Resolvendo este tabuleiro…
solving-no-memory = Falta memória para resolver este tabuleiro; as dicas não são exatas.
chance-for-player = Chance de { $tile }, para quem está aprendendo a formá-lo
chance-for-coach = Chance de { $tile }, se o treinador continuar
chance-for-perfect-play = Chance de { $tile }, com jogo perfeito
chance-from-table = Chance de { $tile }, se o treinador continuar com sua tabela de finais
chances = { $chance }: { $list }.
chance-after = { $way } { $percent }%
chances-join = { $earlier }, { $later }
coach-failed = O treinador não conseguiu responder: { $cause }

autoplay = Auto
stop = Parar
autoplay-help = O treinador está jogando. Faça qualquer jogada para assumir.
autoplay-stopped = Jogo automático parado.
took-over = Agora é com você.
slower = Mais lento
faster = Mais rápido
pace =
    { $moves ->
        [one] Velocidade: { $moves } jogada por segundo
       *[other] Velocidade: { $moves } jogadas por segundo
    }
pace-full = Velocidade: máxima

replay = Replay
play = Reproduzir
previous = Anterior
next = Próxima
final-score = Final
move-of = Após a jogada { $at } de { $moves }
play-on-here = Continuar daqui
try-again = Repetir
branched = Novo jogo, a partir da jogada { $number }. O anterior fica salvo.
step-back-first = O jogo acaba aqui. Volte uma jogada para continuar.
no-moves = Este jogo ainda não tem jogadas.
finish-race-first = Termine antes este jogo contra o relógio.

review = Revisão
reviewing = Revisando o jogo…
story-result = Você chegou ao { $top } e fez { $score } pontos.
story-fall = O jogo virou na jogada { $number }: sua chance de { $tile } caiu de { $from }% para { $to }%.
story-turn = O jogo virou na jogada { $number }.
see-move = Ver jogada { $number }
move-label = Jogada
accuracy = Precisão
about-accuracy = A precisão é 100 se você não errou, e 0 se não jogou melhor do que ao acaso.
good-moves = Boas
no-accuracy = Você não escolheu nenhuma jogada por conta própria, então não há precisão.
not-counted = Jogadas que não contam, por terem ajuda ou serem de uma tentativa anterior: { $moves }.
blunders = Graves
mistakes = Erros
inaccuracies = Imprecisões
graph-next-target = Chance do próximo alvo
graph-score = Pontos ao alcance
about-graph-score = Exato: a pontuação final média que o jogo perfeito alcançaria a partir de cada jogada.
graph-safety = Segurança
from-move = A partir da jogada { $number }: { $text }
drops = Por que o gráfico cai
drop-by-move = a jogada
drop-by-tile = azar
drop-by-target = novo alvo
about-drop-by-move = A queda ({ $change }) veio sobretudo desta jogada.
about-drop-by-tile = A queda ({ $change }) veio sobretudo do azar com a peça nova.
about-drop-by-target = Nada se perdeu aqui: o gráfico cai porque agora segue um novo alvo.
moments = Os momentos decisivos
next-moment = Próximo erro
no-moments = Nenhuma jogada sua decidiu sozinha este jogo.
before-the-move = Antes
after-played = Jogada: { $way }
after-better = Melhor: { $way }
last-position = A posição final

verdict-forced = forçada
verdict-best = a melhor
verdict-fine = boa
verdict-inaccuracy = imprecisão
verdict-mistake = erro
verdict-blunder = erro grave
verdict-helped = com ajuda
verdict-inherited = tentativa anterior
move-verdict = Jogada { $number }: { $verdict }
played-forced = Você só podia mover { $played }.
played-best = Você moveu { $played }, e não havia nada melhor.
played-fine = Você moveu { $played }; mover { $best } era um pouco melhor.
played-error = Você moveu { $played }; mover { $best } era melhor.
played-helped = A jogada foi { $played }, após uma dica ou pelo treinador. Ela não conta.
played-inherited = A jogada foi { $played }, no jogo original. Ela só conta lá.

reason-end = Ao mover { $played }, há { $percent }% de risco de a próxima peça encerrar o jogo. Mover { $best } evita isso.
reason-likelier-end = Ao mover { $played }, há { $percent }% de risco de a próxima peça encerrar o jogo. Ao mover { $best }, só { $instead }%.
reason-left-corner = Mover { $played } tira o { $tile } do canto. Mover { $best } mantém a maior peça em um canto.
reason-corner = Ao mover { $played }, a próxima peça pode obrigar você a tirar o { $tile } do canto.
reason-missed-merge = Mover { $best } forma um { $tile }. Mover { $played } separa esse par.
reason-trapped = Mover { $played } prende um { $tile } entre peças muito maiores, onde ele não tem com quem se juntar.
reason-separated = Mover { $played } deixa o { $tile } e o { $other } separados. Mover { $best } deixa os dois lado a lado.
reason-crowded = Mover { $best } deixa mais casas livres do que mover { $played }.
reason-outlook = O tabuleiro trava mais facilmente ao mover { $played } do que ao mover { $best }.
reason-jam = Ao mover { $played }, há { $percent }% de risco de perder em { $tiles } jogadas, mesmo jogando bem. Ao mover { $best }, { $instead }%.
reason-missed-corner = Mover { $best } leva o { $tile } a um canto. Mover { $played }, não.
reason-left-edge = Mover { $played } afasta o { $tile } da borda. Mover { $best } o mantém lá.
reason-missed-pair = Mover { $best } alinha dois { $tile }, prontos para se juntar. Mover { $played }, não.
reason-wedged = Mover { $played } espreme o { $tile } entre o { $first } e o { $second }.
reason-hole = Mover { $played } deixa um buraco entre peças grandes, onde uma nova ficaria presa. Mover { $best } não deixa nenhum.
reason-fewer-pairs = Mover { $best } deixa mais pares prontos para se juntar do que mover { $played }.
reason-shift = Ao mover { $played }, é mais provável ter de deslocar o { $tile } do que ao mover { $best }.
reason-no-merge = Ao mover { $played }, é mais provável ficar sem nada para juntar do que ao mover { $best }.
reason-certain-end = Ao mover { $played }, qualquer peça nova encerra o jogo. Mover { $best } deixa uma saída.
reason-certain-jam = Ao mover { $played }, o jogo acaba em até { $tiles } jogadas, faça o que fizer.
reason-certain-shift = Ao mover { $played }, sua próxima jogada terá de deslocar o { $tile }.
reason-certain-no-merge = Mover { $played } não deixa nada para juntar, venha a peça que vier. Mover { $best } dá uma chance.
line = Como deve dar errado: { $steps }.
line-step = um { $tile } na linha { $row }, coluna { $column }, depois { $reply }
line-end = um { $tile } na linha { $row }, coluna { $column } encerra o jogo
line-join = { $earlier }; { $later }

luck-ended = Uma peça azarada após a jogada { $number } encerrou o jogo.
luck-even = A sorte pesou pouco.
luck-good = As peças ajudaram: devolveram { $percent }% do que suas jogadas perderam.
luck-bad = As peças não ajudaram: o azar causou { $tiles }% do estrago, e suas jogadas, { $moves }%.

## The terminal, and the store on a desktop

cause-damaged = o arquivo de jogos está danificado e ficou como estava; mova-o para começar um novo: { $path }
cause-newer = o arquivo de jogos é de uma versão mais nova; atualize o twenty48 para usá-lo: { $path }
cause-read-only = o arquivo de jogos é somente leitura: { $path }
cause-full = o disco está cheio: { $path }
cause-disk = o disco está cheio ou com falha: { $path }
cause-busy = outro programa bloqueou o arquivo de jogos: { $path }
cause-homeless = não há pasta pessoal; indique uma pasta em TWENTY48_HOME
cause-thinker-stopped = a thread dele parou
cause-no-such-game = não há jogo salvo como { $id }

terminal-too-small = O terminal é pequeno demais para este tabuleiro. Aumente-o, ou tecle Esc para o menu ou q para sair.
terminal-more = mais

plain-welcome = Digite esquerda, direita, cima ou baixo (ou a, d, w, s) e tecle Enter. E mais: tabuleiro, desfazer, novo, dica, aprender, menu, ajuda, sair.
plain-unknown = “{ $word }” não é um comando. Digite ajuda para ver a lista.
plain-nothing = “{ $word }” não faz nada aqui.
plain-no-choice = Não há opção { $number } aqui.
plain-too-long = Uma linha pode ter no máximo { $bytes } bytes.
plain-choose = Digite um número para escolher, ou voltar.
plain-enter = Só Enter: { $label }
plain-adjust = Acrescente - ou + a um número para mudar a configuração, como em 2-.
plain-paste = Cole um jogo, um tabuleiro ou o caminho de um arquivo e, depois, uma linha só com: pronto

typed-up = cima
typed-down = baixo
typed-left = esquerda
typed-right = direita
typed-board = tabuleiro
typed-undo = desfazer
typed-redo = refazer
typed-new = novo
typed-hint = dica
typed-learn = aprender
typed-menu = menu
typed-back = voltar
typed-help = ajuda
typed-quit = sair
typed-done = pronto
typed-yes = sim s

## Errors on the command line. Each follows the program's name and a colon.

command-no-games = nenhum jogo foi jogado ainda
command-no-such-game = não existe o jogo { $id }; twenty48 stats lista os jogos com seus IDs
command-damaged-game = o jogo salvo { $id } está danificado
command-no-moves = este jogo não tem jogadas para revisar; twenty48 hint avalia um tabuleiro
command-not-a-board = não é um arquivo nem um tabuleiro: { $problem }
command-read-as-board = Nenhum jogo tem o ID { $id }, então ele é lido como um tabuleiro 3x4.
command-standard-input = entrada padrão
command-cannot-read = não é possível ler { $name }
command-cannot-write = não é possível gravar { $name }
command-not-imported = o jogo não foi importado
command-not-all-imported = arquivos não importados: { $failed } de { $files }
command-no-terminal = não é possível usar o terminal

## The window

window-title = 2048 - twenty48
window-no-display = não há tela onde abrir uma janela; execute `twenty48` para jogar no terminal
window-no-opengl = a janela precisa de OpenGL 2, que esta tela não tem; execute `twenty48` para jogar no terminal
window-failed = não foi possível abrir uma janela nesta tela ({ $cause }); execute `twenty48` para jogar no terminal
window-lost = a tela foi desconectada; execute `twenty48` para continuar no terminal
window-fonts = { "" }
window-no-font = Não há fonte instalada para este idioma. Instale uma, como a Noto Sans CJK, ou execute: twenty48 window --lang en

window-advised = Melhor
window-played = Jogada
window-drop = Solte o arquivo para importá-lo

## The browser

web-loading = O jogo está carregando. Ele precisa de JavaScript e WebAssembly.
intro-swipe = Deslize o dedo para mover as peças. Peças iguais se juntam.
intro-drag = Use as setas ou arraste para mover as peças. Peças iguais se juntam.
web-empty = Vazia
web-copy = Copie isto:
web-too-many-files = dá para importar no máximo 10.000 arquivos de uma vez
web-update = Há uma nova versão. Recarregar
web-no-network = não foi possível baixar o treinador, então um mais fraco o substitui
web-no-language = não foi possível baixar o idioma
web-no-worker = não foi possível iniciar o treinador
web-storage-refused = o navegador não deixa este site armazenar dados
web-storage-full = o armazenamento do navegador está cheio
web-storage-newer = uma versão mais nova salvou jogos aqui; recarregue a página
web-storage-blocked = outra aba está bloqueando o armazenamento; feche as outras abas do jogo e recarregue
web-storage-missing = o navegador não tem mais esse jogo
web-crashed = O jogo parou por causa de um erro. Recarregar
web-too-old = Este navegador é antigo demais para o jogo. Ele funciona a partir de:

## Why an import, a link or a stored game was refused. Each follows a colon.

error-empty = está vazio.
error-too-large = um registro ou replay pode ter no máximo { $game } MiB, e qualquer outro arquivo, { $other } MiB.
error-workbook = isto é uma planilha, um documento ou um arquivo compactado; copie as células do tabuleiro ou salve-as como CSV.
error-not-saved-game = isto não é um jogo salvo.
error-no-such-file = esse arquivo não existe.
error-no-permission = você não tem permissão para ler o arquivo.
error-unreadable = não foi possível ler o arquivo.
error-empty-folder = não há nenhum arquivo nessa pasta.
error-not-a-game = isto não é um tabuleiro, um link nem um jogo salvo.
error-in-verse = replay do 2048verse: { $problem }
error-in-json = jogo salvo em JSON: { $problem }
error-in-gnome = jogo salvo do GNOME 2048: { $problem }
error-file-cut-off = o arquivo está cortado.
error-not-digit = { $text } não é um dígito deste formato.
error-not-new-tile = a peça nova não é um 2 nem um 4.
error-off-board = a linha { $row }, coluna { $column } fica fora do tabuleiro.
error-json-syntax = o texto não é JSON na linha { $line }, coluna { $column }.
error-json-value = falta um valor, ou ele é do tipo errado, na linha { $line }, coluna { $column }.
error-json-no-board = não há "grid" nem "board".
error-uneven-column = a coluna { $column } não tem o mesmo tamanho da coluna 1.
error-no-score = a última linha não é uma pontuação.
error-score-too-large = a pontuação pode ser no máximo { $most }.
error-no-tile = o tabuleiro não tem nenhuma peça.
error-at-cell = linha { $row }, coluna { $column }: { $problem }
error-not-tile = { $text } não é uma peça.
error-tile-too-large = { $text } passa da maior peça, { $largest }.
error-not-size = { $text } não é um tamanho, como 5 ou 3x5.
error-size-range = um tabuleiro tem de 2 a 16 linhas e colunas, não { $rows }x{ $columns }.
error-brackets = os colchetes da linha { $row } não fecham.
error-blank-cell = a linha { $row } tem uma casa em branco; escreva 0 se ela estiver vazia.
error-blank-edge = não dá para saber se uma linha ou coluna em branco na borda faz parte do tabuleiro; escreva 0 em cada casa vazia.
error-two-boards = o texto contém mais de um tabuleiro; informe um de cada vez.
error-not-square = o número de casas, { $cells }, não forma um tabuleiro quadrado; separe as linhas com / ou quebras de linha.
error-code-length = o código de um tabuleiro tem 16, 12, 9 ou 8 dígitos, não { $digits }.
error-board-too-long = o texto de um tabuleiro pode ter no máximo 64 KiB.
error-uneven-row =
    { $cells ->
        [one] a linha { $row } tem { $cells } casa, mas a linha 1 tem { $first }.
       *[other] a linha { $row } tem { $cells } casas, mas a linha 1 tem { $first }.
    }
error-at-line = linha { $line }: { $problem }
error-at-move = jogada { $number }: { $problem }
error-blocked = nada pode se mover { $way }.
error-cell-taken = a peça nova não está em uma casa vazia.
error-unseeded = as peças não são as que a semente gera.
error-time = o tempo anda para trás ou passa do limite.
error-wrong-field = { $text } deveria começar com "{ $field }".
error-not-number = { $text } não é um número inteiro dentro dos limites.
error-out-of-place = { $text } não cabe aqui.
error-wrong-count = o número de eventos é { $found }, mas a linha final diz { $stated }.
error-move-limit = o limite de jogadas vai de 1 a { $most }.
error-cut-off = o registro está cortado.
error-newer-record = o registro é de uma versão mais nova.
error-is-backup = isto é um backup, não um único jogo; importe-o primeiro.
error-backup-cut-off = o backup está cortado; copie o arquivo inteiro de novo.
error-backup-newer = o backup é de uma versão mais nova; atualize o twenty48.
error-backup-damaged = o backup está danificado ou foi editado.
error-backup-too-large = um backup pode ter no máximo { $most } MiB.
error-link-too-long = um link pode ter no máximo { $bytes } bytes.
error-seed-length = uma semente é um texto de 1 a 256 bytes.
error-not-percentage = { $text } não é uma porcentagem de 0 a 100.
error-goal-too-small = a meta deve ser 8 ou mais.
error-not-target = { $text } não é um alvo: os alvos são as peças de 512 a 131072.
error-not-lesson = { $text } não é uma lição; as que existem são { $names }.
error-not-mode = { $text } não é classic, sprint, blitz nem daily.
error-blitz-length = um blitz dura de 1 a 86.400 segundos, não { $text }.
error-seconds-without-blitz = só o blitz tem um número de segundos.
error-daily-with-rules = no jogo do dia não se escolhe tamanho, semente nem outras regras.
error-date-without-daily = só o jogo do dia tem data.
error-not-date = { $text } não é uma data, como 2026-03-09.
error-date-to-come = o jogo do dia { $date } ainda não começou.
error-wrong-size = o tabuleiro é { $found }, mas o tamanho informado é { $stated }.

## Drills and progress

get-better = Melhorar
drill = Treino
drill-mistakes = Treinar seus erros
drill-these = Treinar estes erros
due =
    { $positions ->
        [one] { $positions } pendente
       *[other] { $positions } pendentes
    }
games-to-review =
    { $games ->
        [one] { $games } jogo novo
       *[other] { $games } jogos novos
    }
reviewing-game = Revisando o jogo { $number } de { $games }…
find-a-move = Encontre uma boa jogada.
answer-by-key = Você errou aqui em um jogo. Mova com as setas.
answer-by-swipe = Você errou aqui em um jogo. Deslize o dedo para mover.
drill-right = Certo!
drill-wrong = Não é bem isso. Ela vai aparecer de novo.
in-the-game = Mover { $answer } é bom. No jogo você moveu { $played }.
next-position = Próxima
skip = Pular
got-right = Acertos
got-wrong = Erros
to-go = Faltam
nothing-due = Não há mais nada pendente.
back-in-minutes = A próxima posição volta em { $minutes } min.
back-in-days =
    { $days ->
        [1] A próxima posição volta amanhã.
       *[other] A próxima posição volta em { $days } dias.
    }
about-drills = Termine um jogo, e os erros claros dele aparecem aqui.
no-clear-mistake = Aqui não há erro claro o bastante para treinar.
import-to-drill = Importe este jogo para treinar os erros dele.
your-progress = Seu progresso
no-finished-games = Termine ou importe um jogo para ver seu progresso.
recent-accuracy = Precisão recente
recent-score = Pontos recentes
too-few-games = Nenhum hábito se destaca ainda. É preciso ter cinco jogos terminados, com o mesmo tipo de erro em três.
reviews-stopped = Ainda há jogos sem revisão. Retome para ver seus hábitos.
habits =
    { $games ->
        [one] O que mais custou no último jogo
       *[other] O que mais custou nos últimos { $games } jogos
    }
about-habits = Escolha um hábito para ver exemplos dos seus próprios jogos.
times =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
habit-fact = Frequência: { $moves }, em { $with } dos seus últimos { $games } jogos.
habit-examples = Exemplos
move-number = Jogada { $number }
to-work-on = Para melhorar: { $advice }
habit-corner = Sair do canto
habit-merges = Perder junções
habit-trapping = Prender peças pequenas
habit-order = Separar peças grandes
habit-risk = Arriscar travar
habit-direction = Usar a direção errada
habit-no-corner = Jogar sem canto
advice-corner = Mantenha a maior peça no canto e preencha a fileira dela antes de mover ao longo dessa fileira.
advice-merges = Junte os pares sempre que der para fazer isso sem mover as peças grandes.
advice-trapping = Não deixe uma peça pequena entre peças grandes.
advice-order = Mantenha as peças grandes em uma borda, da maior para a menor.
advice-risk = Com o tabuleiro quase cheio, veja onde a próxima peça pode cair antes de mover.
advice-direction = Mova { $way } só quando não houver outra jogada.
advice-no-corner = Escolha um canto e use principalmente as duas direções que levam a ele.

## The analysis board and practice

analysis = Análise
analysis-board = Tabuleiro de análise
analyse = Analisar
analyse-this = Analisar esta posição
analysing-assists = Analisar um jogo em andamento o marca como “com ajuda”.
now-assisted = Esse jogo está em andamento, então agora conta como jogo com ajuda.
step = Passo
chance-of = Chance de { $tile }
no-legal-move = Nenhuma jogada muda este tabuleiro.
edit = Editar
done = Pronto
halve = Metade
double = Dobro
clear = Apagar
clear-board = Limpar o tabuleiro
turn = Girar
mirror = Espelhar
edit-first = Escolha “Editar” antes, ou toque em uma casa.
how-to-edit = Escolha uma casa com as setas e digite a peça.
how-to-edit-by-touch = Toque em uma casa para escolhê-la, e de novo para dobrá-la.
new-tile = Peça nova: aleatória
new-tile-by-hand = Peça nova: manual
place-tile = Escolha uma casa vazia para a peça nova e coloque um 2 ou um 4.
place-two = Colocar um 2
place-four = Colocar um 4
copy-text = Copiar texto
copy-hex = Copiar hex
copy-link = Copiar link
no-hex = Este tabuleiro não tem código hexadecimal. Só 4x4, 3x4, 3x3 e 2x4 têm, com peças de até 131072.
on-the-analysis-board = No tabuleiro de análise
about-analysis-moves = Deslizar ou escolher uma casa
about-line = Voltar ou avançar na variante
about-edit = Colocar peças à mão
about-change = Mudar a peça escolhida
about-turning = Girar ou espelhar a posição
about-by-hand = Peças novas aleatórias ou à mão
about-copying = Copiar como texto, hex ou link
about-practise = Jogar daqui quantas vezes quiser
practice = Prática
practise = Praticar
again = De novo
practice-positions = Praticar um final
about-practice = Cada tentativa tem peças novas. Para praticar outra posição, abra-a no tabuleiro de análise.
make-from-here = Chegue a { $tile } a partir daqui.
you = Você
the-coach = Treinador
made-of = { $made } de { $tries }
position-finish = Fechar o 2048
position-slipped = 2048, com um 2 no canto
position-full-row = 4096, com a linha de cima cheia
position-snake = 8192, seguindo a cobra
position-block = 16384, de um bloco de seis
position-last-stretch = 32768, a reta final

## Lessons

lessons = Lições
lesson = Lição
lesson-named = Lição: { $title }
learn-to-play = Aprender a jogar
about-lessons = Cada uma leva um ou dois minutos.
not-quite = Quase
lesson-done = Lição concluída!
play-a-game = Jogar uma partida
play-to-make = Agora continue até formar um { $tile }.
play-to-corner = Agora consiga um { $tile } em um canto.
play-to-room = Continue até ter { $cells } casas livres.
lesson-merging = Juntar peças
lesson-merging-idea = Peças iguais se juntam quando se encontram.
lesson-merging-1 = Junte os dois 2.
lesson-merging-2 = As peças deslizam até o fim. Junte os 4.
lesson-merging-3 = Junte três pares em uma jogada.
lesson-corner = Segure um canto
lesson-corner-idea = Mantenha a maior peça em um canto, onde ela não atrapalha.
lesson-corner-1 = Leve o 1024 a um canto.
lesson-corner-2 = Ele escapou. Leve-o de volta.
lesson-corner-3 = Mova sem tirá-lo de lá.
lesson-row = Encha a fileira
lesson-row-idea = Uma fileira cheia e sem pares não desliza, e assim trava o seu canto.
lesson-row-1 = Encha a fileira de baixo.
lesson-row-2 = A fileira está travada. Mova sem deslocar o 1024.
lesson-row-3 = Um par solta a fileira. Junte-o sem perder o canto.
lesson-direction = A direção a evitar
lesson-direction-idea = Com as peças grandes embaixo, só mova para cima se não houver outra jogada.
lesson-direction-1 = Uma direção desfaz sua fileira. Escolha qualquer outra.
lesson-direction-2 = Esquerda e baixo estão bloqueados. Qual é o lado seguro?
lesson-direction-3 = Você teve de subir. Volte logo.
lesson-order = Construa em ordem
lesson-order-idea = Ordene as peças grandes a partir do canto, para que cada junção prepare a próxima.
lesson-order-1 = Ponha o 128 acima do seu par.
lesson-order-2 = Forme um 256 ao lado do 512, na fileira de baixo.
lesson-order-3 = Junte na direção do canto.
lesson-recovery = Recupere o canto
lesson-recovery-idea = Se uma peça pequena tomar seu canto, faça-a crescer ou tire-a de lá, e depois volte.
lesson-recovery-1 = Um 2 tomou seu canto. Faça-o crescer.
lesson-recovery-2 = As outras colunas estão cheias e não se movem. Tire o 2.
lesson-recovery-3 = O canto está livre. Ocupe-o.
lesson-jam = Saia do aperto
lesson-jam-idea = Com o tabuleiro cheio, vá devagar. Procure a jogada que deixa outro par.
lesson-jam-1 = Duas jogadas juntam os 4. Uma encerra o jogo.
lesson-jam-2 = Junte os 2 de modo que o novo 4 fique ao lado de outro.
lesson-jam-3 = Abra espaço sem mover a fileira de baixo.
