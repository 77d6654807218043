### Model-written. No native speaker has checked it.

hearts = Corazones
spades = Picas
royal = Coronas
big_joker = Comodín mayor
small_joker = Comodín menor
big_joker_face = JOKER
small_joker_face = Joker
trueCard = { $card }, verdadera
falseCard = { $card }, falsa
balloon = Globo
bomb = Bomba
health = Vidas: { $health } de { $full }
wheel = Ruleta: { $balloons } globos, { $bombs } bombas
roundOf = Ronda { $round } de { $rounds }
knockOut = ¡Fuera de combate!
places = Clasificación final
place = Puesto { $place }

## House rules

devil = Diablo
devilTurned = ¡Era el Diablo!
zhai = Zhai
zhaiBid = { $bid } zhai
spot_on = Exacto
calza = Calzo
cupsLeft =
    { $count ->
        [one] Queda { $count } copa
       *[other] Quedan { $count } copas
    }
diceLeft =
    { $count ->
        [one] Queda { $count } dado
       *[other] Quedan { $count } dados
    }
roundsLost =
    { $count ->
        [one] { $count } ronda perdida
       *[other] { $count } rondas perdidas
    }
