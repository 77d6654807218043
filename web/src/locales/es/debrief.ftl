### Model-written. No native speaker has checked it.

yourGame = Tu partida
yourLesson = Tu lección
place = Tu puesto: { $place }.º de { $players }
thinking = El entrenador está repasando tu partida…
coachFailed = No se pudo consultar al entrenador.
askAgain = Reintentar
tryTurn = Repite ese turno
cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

## How it ended

exit = Fuera en la ronda { $round }
exit_wrong_challenge = Dudaste de { $name } ({ $claim }) y fallaste.
exit_wrong_call = Cantaste como exacta la apuesta de { $name } ({ $claim }), y había { $found }.
exit_caught = { $name } pilló tu farol de { $claim }.
exit_exact_call = { $name } cantó como exacta la apuesta de { $claim }, y acertó.
exit_devil = Alguien dudó del Diablo de { $name }, y tú también pagaste.
exit_rules = Las reglas te obligaron a dudar de { $name }, que decía la verdad.
exit_clock = Se te acabó el tiempo, y la jugada que se hizo por ti perdió.
exit_bot = Un bot hizo por ti la jugada que perdió.
lasted =
    { $count ->
        [one] Aguantaste la única ronda
       *[other] Aguantaste las { $count } rondas
    }
lost =
    { $count ->
        [0] No perdiste ninguna ronda.
        [one] Perdiste { $count } ronda.
       *[other] Perdiste { $count } rondas.
    }

## The best moment

best = Tu mejor momento, en la ronda { $round }
best_exact = Cantaste como exacta la apuesta de { $name } ({ $claim }), y acertaste.
best_catch = Descubriste el farol de { $name } ({ $claim }).
best_trap = { $name } dudó de ti ({ $claim }) y perdió.
best_bluff = Tu farol de { $claim } coló.
best_sound = Tu jugada de { $claim } fue acertada.

## The lesson. A habit shows at least twice, and `share` says how many of those went wrong.

challenges = Dudas demasiado
challenges_seen =
    { $share ->
        [all] Dudaste { $times } veces, y fallaste todas.
        [single] Dudaste { $times } veces, y fallaste una.
       *[some] Dudaste { $times } veces, y fallaste { $wrong }.
    }
challenges_tip = Cuenta primero lo que descarta tu mano. Si aún parece probable, sigue jugando.
calls = Cantas «exacto» demasiado
calls_seen =
    { $share ->
        [all] Cantaste { $times } veces, y fallaste todas.
        [single] Cantaste { $times } veces, y fallaste una.
       *[some] Cantaste { $times } veces, y fallaste { $wrong }.
    }
calls_tip = Una cuenta exacta es rara. Cántala cuando queden pocos dados ocultos.
strong = Dudas fuerte por corazonada
strong_seen =
    { $share ->
        [all] Dudaste fuerte { $times } veces, y fallaste todas.
        [single] Dudaste fuerte { $times } veces, y fallaste una.
       *[some] Dudaste fuerte { $times } veces, y fallaste { $wrong }.
    }
strong_tip = El daño extra es para quien falla: duda fuerte solo si lo tienes casi claro.
long_shots = Apuestas demasiado alto
long_shots_seen =
    { $share ->
        [all] Hiciste { $times } apuestas improbables, y te pillaron todas.
        [single] Hiciste { $times } apuestas improbables, y te pillaron una.
       *[some] Hiciste { $times } apuestas improbables, y te pillaron { $wrong }.
    }
long_shots_tip = Apuesta a una cara que tengas. Si ninguna subida es probable, duda.
lies = Mientes más de lo necesario
lies_seen =
    { $share ->
        [all] Elegiste mentir { $times } veces, y te pillaron siempre.
        [single] Elegiste mentir { $times } veces, y te pillaron una.
       *[some] Elegiste mentir { $times } veces, y te pillaron { $wrong }.
    }
lies_tip = Los faroles grandes atraen dudas. Juega también verdades, para que dudar les cueste.
trusts = Te lo crees casi todo
trusts_seen =
    { $share ->
        [all] Dejaste pasar { $times } jugadas, y todas eran faroles.
        [single] Dejaste pasar { $times } jugadas, y una era un farol.
       *[some] Dejaste pasar { $times } jugadas, y { $wrong } eran faroles.
    }
trusts_tip = Si tu jugada va a ser más arriesgada que la suya, duda.
hoards = Dejas las falsas para el final
hoards_seen =
    { $share ->
        [all] Te quedaste solo con falsas { $times } veces, y te pillaron siempre.
        [single] Te quedaste solo con falsas { $times } veces, y te pillaron una.
       *[some] Te quedaste solo con falsas { $times } veces, y te pillaron { $wrong }.
    }
hoards_tip = Miente pronto y termina con verdaderas.
timid = Perdonas a los faroleros
timid_seen =
    { $share ->
        [all] Tus { $times } dudas normales merecían ser fuertes.
        [single] Una de tus { $times } dudas normales merecía ser fuerte.
       *[some] De tus { $times } dudas normales, { $wrong } merecían ser fuertes.
    }
timid_tip = Si algo es muy improbable, una duda fuerte hace más daño.
slips = No destaca ningún mal hábito
slips_seen =
    { $wrong ->
        [1] El entrenador encontró un error.
       *[other] El entrenador encontró { $wrong } errores.
    }
slips_tip = Busca una jugada mejor donde más te costó.
sound = Jugaste bien
sound_seen =
    { $count ->
        [one] El entrenador no vio ningún error en tu único turno.
       *[other] El entrenador no vio ningún error en tus { $count } turnos.
    }
sound_tip = Las buenas jugadas también pierden rondas: sigue así.
absent = Esta vez no hay lección
absent_seen = No jugaste ningún turno por tu cuenta.
absent_tip = Las jugadas que se hacen por ti no se juzgan.
