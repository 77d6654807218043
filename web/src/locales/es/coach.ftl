### Model-written. No native speaker has checked it.

## Why a move has its grade

diceCount = Para { $bid }, los dados ocultos ({ $unseen }) deben sumar { $needed }, lo que ocurre el { $odds } de las veces.
diceImpossible = Con esta mano, no puede haber { $bid } en la mesa.
diceHeld = Esta mano basta para tener { $bid }.
cardCount = Las demás manos recibieron como mucho { $elsewhere } cartas verdaderas, y el último en jugar ha declarado { $count }.
truthIsSafe = Las cartas verdaderas no temen una duda.
lieIsExposed = Un farol pierde si alguien duda.
same = Así se pierde cerca del { $risk } de las rondas, y es la primera opción del tahúr.
in_the_mix = Así se pierde cerca del { $risk } de las rondas, y el tahúr también lo hace a veces.
close = Así se pierde cerca del { $risk } de las rondas, y se cede poco.
rash_challenge = Aquí, dudar pierde cerca del { $risk } de las veces.
rash_call = Ese canto pierde cerca del { $risk } de las veces.
missed_challenge = Visto el juego, es verdad cerca del { $read } de las veces, y seguir pierde un { $risk } de las rondas.
too_strong = Es mucho riesgo contra algo que es verdad cerca del { $read } de las veces.
too_timid = Solo es verdad cerca del { $read } de las veces, y eso merece arriesgar más.
overbid = Esa apuesta tan alta pierde cerca del { $risk } de las rondas.
weak_bid = Esa apuesta pierde cerca del { $risk } de las rondas.
needless_lie = Aún no hace falta mentir, y así se pierde cerca del { $risk } de las rondas.
weak_play = Esa jugada pierde cerca del { $risk } de las rondas.

## What would have been better

wouldBid = El tahúr apostaría { $bid }.
wouldChallenge = El tahúr dudaría.
wouldChallengeStrongly = El tahúr dudaría fuerte.
wouldPlayTrue =
    { $count ->
        [one] El tahúr jugaría { $count } carta verdadera.
       *[other] El tahúr jugaría { $count } cartas verdaderas.
    }
wouldPlayFalse =
    { $count ->
        [one] El tahúr jugaría { $count } carta falsa.
       *[other] El tahúr jugaría { $count } cartas falsas.
    }
wouldPlayMixed = El tahúr jugaría { $count } cartas, { $lies } de farol.
wouldPlayCard = El tahúr jugaría el { $card }.
wouldCall = El tahúr cantaría «{ $call }».
wouldWait = El tahúr esperaría.
betterRisk = Eso solo pierde un { $risk }.

## Moves, as labels

toBid = Apostar { $bid }
toChallenge = Dudar
toChallengeStrongly = Dudar fuerte
toPlayTrue =
    { $count ->
        [one] Jugar { $count } carta verdadera
       *[other] Jugar { $count } cartas verdaderas
    }
toPlayFalse =
    { $count ->
        [one] Jugar { $count } carta falsa
       *[other] Jugar { $count } cartas falsas
    }
toPlayMixed = Jugar { $count } cartas, { $lies } de farol
toPlayCard = Jugar el { $card }
toCall = Cantar «{ $call }»
toWait = Esperar

## A position

diceInPlay = { $count } dados en juego
holdsDice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
holdsCards =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
faceDown =
    { $count ->
        [one] { $count } carta boca abajo
       *[other] { $count } cartas boca abajo
    }
facingBid = { $name } apuesta { $bid }.
facingPlay =
    { $count ->
        [one] { $name } juega { $count } carta.
       *[other] { $name } juega { $count } cartas.
    }
opening = Es la primera jugada de la ronda.
