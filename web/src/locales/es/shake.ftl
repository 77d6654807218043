### Model-written. No native speaker has checked it.

title = Agita los dados
mode = Modo
quickRoll = Tirada rápida
liarsDice = Mentiroso
menu = Menú
sound = Sonido y vibración
shakeToRoll = Agitar para tirar
needsHttps = Sin https el móvil no deja usar su sensor de movimiento, así que toca el cubilete.
motionDenied = No hay permiso para el sensor de movimiento, así que toca el cubilete. Cierra y abre el navegador para que vuelva a preguntar.
noSensor = Este dispositivo no detecta movimiento, así que toca el cubilete.
readyOffline = Guardado en este dispositivo: se abre sin cobertura.
notOffline = No está guardado en este dispositivo. Sin cobertura, no cierres la página.
drinkWheel = Ruleta de tragos
punishmentWheel = Ruleta de castigos
howManyDice = Cuántos dados
roll =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
total = Total
theDice = Los dados
tapCup = Toca el cubilete
shakeOrTap = Agita el móvil o toca el cubilete
seed = Semilla
seedOfRoll = Esta tirada salió de una semilla nueva, al azar. Con Bluffhouse instalado, este comando da los mismos dados:
seedOfRound = Todas las manos de esta ronda quedaron fijadas antes de que nadie mirara. Salen de esta semilla, con la etiqueta { $label }:
whoIsPlaying = ¿Quién juega?
namesOptional = En orden. El nombre es opcional.
player = Jugador { $number }
addPlayer = Añadir jugador
removePlayer = Quitar a { $name }
ones = Los ases
wild = Con comodín
strict = Sin comodín
wildMeans = Los ases valen por cualquier cara.
strictMeans = Un as solo vale como as.
startRound = Empezar la ronda { $number }
round = Ronda { $number }
playerOf = Asiento { $number } de { $players }
passTo = Pásaselo a { $name }
newDice = Dados nuevos. Que nadie vea los tuyos.
keepItHidden = Que nadie más vea la pantalla.
secondLookIsShown = La mesa sabrá que has vuelto a mirar.
nobodyLooking = Soy yo y nadie mira
noNeed = No hace falta, me acuerdo
yourCup = { $name }, tu cubilete
sameDice = { $name }, mismos dados
shakeCup = Agitar el cubilete
liftCup = Levantar el cubilete
yourDice = { $name }, tus dados
rememberWild = Memorízalos. Los ases son comodín.
rememberStrict = Memorízalos. No hay comodín.
hideAndPass = Tapar y pasar a { $name }
hideAndBid = Tapar y empezar a apostar
dice =
    { $count ->
        [one] dado
       *[other] dados
    }
diceWild = { $dice } dados · con comodín
diceStrict = { $dice } dados · sin comodín
opens = Abre { $name }
turnOf = Turno de { $name }
bidAloud = Móvil a la mesa y a apostar en voz alta.
says = { $name } dice { $bid }
saysThenTurn = { $name } dice { $bid }. Es el turno de { $mover }.
lookAgain = Volver a mirar
whoForgot = ¿Quién olvidó sus dados?
lookedAgain = Otro vistazo: { $names }
lookedTimes = { $name } ×{ $count }
tracker = Marcador de apuestas
countThenFace = Toca la cantidad y luego la cara.
wildOtherCounts = Otras cantidades
face = Cara { $face }
bid = Apostar { $bid }
noHigherBid = No se puede subir
undo = Deshacer
challenge = ¡Dudo!
whatWasBid = ¿Cuál fue la última apuesta?
whoBidIt = ¿Quién la hizo?
challenges = { $challenger } duda de { $bidder }: { $bid }
anotherBid = Esa no fue la última apuesta
showAll = Levantar los cubiletes
said = { $name } dijo { $bid }
challengedBy = Duda { $name }
skipCount = Saltar el recuento
bidStands = Hay { $dice }. ¡Era verdad!
bluff = Solo hay { $dice }. ¡Farol!
bluffNone = No hay ni uno. ¡Farol!
drinks = Bebe { $name }
anyDrink = Vale un sorbo de lo que sea.
nextRound = Otra ronda
tally = Cuenta
tonight = La cuenta de la noche
lossesAfter =
    { $count ->
        [one] Derrotas tras { $count } ronda
       *[other] Derrotas tras { $count } rondas
    }
clearTally = Borrar la cuenta
changePlayers = Cambiar jugadores o reglas
endRound = Anular la ronda y cambiar jugadores
dropRoundTitle = ¿Anular esta ronda?
dropRoundText = Se perderán sus dados y apuestas. La cuenta se conserva.
keepPlaying = Seguir jugando
dropRound = Anularla

## Quick roll, covered

rolled = Los dados marcan { $faces }. El total es { $total }.
keepCovered = Dejar la tirada tapada
underTheCup = Ya está tirado y tapado. Toca para mirar.
peek = Mirar
cover = Tapar

## House rules

houseRules = Reglas de la casa
playingWith = Se juega con { $rules }.
needsWild = Esta regla no se puede jugar sin comodín.
zhai = Zhai
zhaiMeans = Como en los bares chinos: cada apuesta es con comodín o es zhai, y entonces un as solo vale como as.
rememberZhai = El as es comodín, salvo en zhai.
diceZhai = { $dice } dados · comodín o zhai
wildKind = comodín
zhaiKind = zhai
wildBid = { $dice } con comodín
zhaiBid = { $dice } zhai
zhaiOpening = Mínimo: { $ones } ases, { $zhai } zhai o { $wild } con comodín.
toZhai = Para pasar a zhai, di al menos { $count }.
toWild = Para volver al comodín, di al menos { $count }.
zhaiCount = Es zhai, así que los ases no cuentan.
zhaiOtherCounts = Otras cantidades zhai
combos = Combinaciones
combosMeans = Cinco caras distintas no suman. Cinco dados que cuentan suman 6, o 7 si son iguales.
combosCount =
    { $adds ->
        [less] Cinco caras distintas no suman nada.
       *[more] Cinco que cuentan suman 6; iguales, 7.
    }
spot_on = Exacto
spot_onMeans = En tu turno puedes decir que la apuesta es exacta. Si lo es, beben los demás. Si no, bebes tú.
spot_onStakes = Si la cantidad es exacta, beben los demás. Si no, bebe quien lo dijo.
spot_onCalls = { $challenger } da por exacto lo de { $bidder }: { $bid }
spot_onBy = { $name } dice que es exacto
spot_onRight = Hay justo { $dice }. ¡Exacto!
spot_onWrong = Hay { $dice }. ¡No es exacto!
mustChallenge = No se puede subir, así que hay que dudar.
nobodyDrinks = No bebe nadie
severalDrink = Beben { $names }
othersDrink = Beben todos menos { $name }
opensNext = { $name } abre la próxima ronda.
