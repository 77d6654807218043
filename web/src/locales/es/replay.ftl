### Model-written. No native speaker has checked it.

title = Repetición
home = Inicio de Bluffhouse
moves = Jugadas
coach = Análisis
cards = Modo Cartas
sifter = Modo Cubilete
player = Jugador { $number }
wins = Gana { $name }
botWins = Gana un bot en el sitio de { $name }
bot = Bot
clockFor = { $name } (sin tiempo)
botFor = Un bot en el sitio de { $name }
abandoned = Nadie ganó: se abandonó la partida
rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
loading = Cargando la partida…
missing = Esta partida no está aquí
missingWhy = Puede que el enlace esté mal escrito, que la partida no haya terminado o que el servidor ya no la guarde.
failed = No se pudo cargar la partida
failedWhy = Revisa tu conexión y vuelve a intentarlo.
retry = Reintentar
goHome = Jugar una partida
empty = La partida terminó antes del primer reparto.
round = Ronda { $round }
roundOf = Ronda { $round } de { $rounds }
goToRound = Ir a la ronda
back = Atrás
next = Siguiente
keys = ← → una jugada · Mayús + ← → una ronda · Inicio, Fin
trueSuit = Palo verdadero: { $suit }
voted = Votó { $side }
out = Fuera
noCards = Sin cartas
diceDealt = Se agitan los dados
cardsDealt = Se reparten las cartas
onesWild = Los ases son comodines.
bids = { $name } apuesta { $bid }
plays =
    { $count ->
        [one] { $name } juega { $count } carta
       *[other] { $name } juega { $count } cartas
    }
bidTrue = Cierto: hay { $dice }.
bidBluff = Farol: hay { $dice }.
playTrue = Sin farol: todo es verdad.
playBluff =
    { $count ->
        [one] Farol: { $count } es falsa.
       *[other] Farol: { $count } son falsas.
    }
challenges = { $name } duda
challengesStrongly = { $name } duda fuerte
mustChallenge = { $name } tiene que dudar
wasTrue = Era verdad.
wasBluff = Era un farol.
spins_balloon = { $name } saca globo
spins_bomb = { $name } saca bomba
unhurt = No pierde vidas.
hurt =
    { $count ->
        [one] Pierde { $count } vida.
       *[other] Pierde { $count } vidas.
    }
knockedOut = Queda fuera de la partida.
thinking = El entrenador está repasando la partida…
coachFailed = No se pudo consultar al entrenador.
estimate = El entrenador juzga cada decisión por lo que se podía saber, no por cómo salió. Sus cifras son estimaciones.
noChoice = Las reglas no dejaban elegir: no hay nada que juzgar.
madeBy_clock = Se acabó el tiempo y la mesa jugó por { $name }. No se evalúa.
madeBy_bot = Un bot jugó por { $name }. No se evalúa.
madeBy_rules = Las reglas no dejaban elegir a { $name }: no hay nada que juzgar.
voteByClock = Sin tiempo
voteByBot = Votó un bot
votes = Cada voto es una sola casilla: influye poco.
sharkVotes = Tahúr: { $side } { $p }
chancesNow = Probabilidad estimada de ganar
best = Óptima
good = Buena
inaccuracy = Imprecisión
mistake = Error
blunder = Error grave
cost = aprox. −{ $cost } de ganar
facedOdds = Del rival
facedOddsValue = { $odds } probable según su mano, un { $read } leyendo el juego
shark = El tahúr
worst = Peores errores
everybody = Todos
noMistakes = Ningún error claro.
showAll = Ver los { $total }
showFewer = Ver menos
chart = Probabilidad de ganar
chartLabel = Probabilidad de ganar de cada jugador, ronda a ronda. Las cifras están en la tabla de abajo.
start = Inicio
asTable = Ver como tabla
afterRound = Tras la ronda
after = Tras la ronda { $round }
honours = Menciones
boldest_bluff = Mayor farol
best_call = Mejor duda
luckiest_spin = Giro con más suerte
bluffBid = Apostó { $bid } con { $found } en la mesa.
bluffPlay = Cartas falsas: { $lies } de { $count }.
gotAway = Nadie dudó.
wasCaught = Se descubrió.
calledBid = Dudó de { $bid }, que parecía cierto al { $odds }.
calledPlay = Descubrió el farol de { $name }.
luckySpin = Un globo, con un { $odds } de probabilidad.
download = Descargar el registro
share = Compartir la repetición
shareHow = El enlace se abre en esta jugada, para quien tenga acceso a este servidor.
shareElsewhere = Esta dirección solo funciona en este ordenador. Para un enlace que sirva a los invitados, compártela desde un móvil de la mesa.
link = Enlace de la repetición
verify = Cualquiera puede comprobar sus repartos y giros:

## House rules

liars-dice = Mentiroso
dudo = Dudo
callWasRight = ¡Acertó!
callWasWrong = Falló.
nobodyLoses = Nadie pierde.
severalLose = Pierden { $names }.
onlyWater = Solo agua.
oneLoses = Pierde { $names }.
onesNotWild = Los ases no son comodines.
calls = { $name } canta «{ $call }»
calledExact = Cantó «{ $call }» sobre { $bid }, y acertó.
regainsADie = { $name } recupera un dado.
palifico = Ronda de palo fijo: los ases no son comodines y solo sube la cantidad.
sips = { $name } bebe de una copa

## One player’s game

whoseGame = El análisis
whose = De quién es el análisis
tryTurn = Repetir
tryRound = Ronda { $round }, otra vez
settingUp = El entrenador está preparando la mesa…
noTurn = En esta jugada nadie podía elegir.
pickAMove = Elige una jugada y el entrenador la juzgará por lo que se podía saber entonces.
howMany = Cuántos dados apostar
bidCount = Cantidad: { $count }
sameAsPlayed = Es la jugada que se hizo en la partida.
played = En la partida: { $move } · { $grade }
