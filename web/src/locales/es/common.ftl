### Model-written. No native speaker has checked it.

close = Cerrar
language = Idioma
mute = Silenciar sonido y vibración
dieCounted = { $face }, cuenta
ones =
    { $count ->
        [one] { $count } as
       *[other] { $count } ases
    }
twos =
    { $count ->
        [one] { $count } dos
       *[other] { $count } doses
    }
threes =
    { $count ->
        [one] { $count } tres
       *[other] { $count } treses
    }
fours =
    { $count ->
        [one] { $count } cuatro
       *[other] { $count } cuatros
    }
fives =
    { $count ->
        [one] { $count } cinco
       *[other] { $count } cincos
    }
sixes =
    { $count ->
        [one] { $count } seis
       *[other] { $count } seises
    }
languageLost = No se pudo descargar el idioma { $language }. Comprueba la conexión y vuelve a intentarlo. Si no basta, recarga la página.
tryAgain = Reintentar
