### Model-written. No native speaker has checked it.

title = Reto diario
loading = Repartiendo el reto de hoy…
failed = No se pudo cargar el reto
number = Turno { $number } de { $total }
numberYesterday = Turno { $number } de { $total }, de ayer
you = Tú
ask = ¿Con qué jugada es más difícil perder la ronda?
risks = Cuánto pierde la ronda cada jugada
range = del { $least } al { $most }
right = Es la mejor jugada
wrong = Había una jugada mejor
next = Siguiente turno
seeResult = Ver tu resultado

## Why the right answer is right

doubt_bid = Con tus dados ninguna subida es segura, así que duda.
same_face = Tus dados apoyan la cara que se apuesta, así que sube con ella.
new_face = Lleva la apuesta a una cara que apoyen tus dados.
doubt_play = Dudar de esta jugada es más seguro que cualquier carta que puedas jugar.
go_out = Termina con tus cartas verdaderas y ya no puedes perder la ronda. Dudando sí, por sospechosa que parezca la jugada.

## The result

score = Aciertos: { $right } de { $total }
lookAtRight = Volver al turno { $number }, que acertaste
lookAtWrong = Volver al turno { $number }, que fallaste
streak =
    { $count ->
        [one] Tu racha ha empezado
       *[other] { $count } días seguidos
    }
line =
    { $count ->
        [one] Reto de Bluffhouse { $day }: { $signs } { $right }/{ $total }
       *[other] Reto de Bluffhouse { $day }: { $signs } { $right }/{ $total }, { $count } días seguidos
    }
lineLabel = Tu resultado, para compartir
nextIn = El próximo reto llega en { $hours } h { $minutes } min.
playToday = Jugar el reto de hoy
playGame = Jugar una partida
method = Cada respuesta se simuló contra cinco tipos de rival, de honrados a faroleros y de confiados a suspicaces. La mejor lo es contra todos.
