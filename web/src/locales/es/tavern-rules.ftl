### Model-written. No native speaker has checked it.

title = Reglas de la Taberna
intro = Estos juegos se juegan en una mesa, cada cual con su pantalla.
ruling = Criterio
rulingMeans = señala nuestra respuesta a algo que las reglas publicadas dejan abierto. Las demás líneas son fijas.
shakeRules = Agita los dados tiene sus reglas en su propia página
contents = Índice
game = La partida
game1 = Cuatro jugadores empiezan con 3 vidas. Con 0 quedas fuera; gana quien sobrevive a los demás.
game2 = El anfitrión puede poner de 2 a 8 asientos, y de 1 a 5 vidas. Las vidas no bajan de 0. Con 3 vidas, cuenta con 20 a 40 rondas.
game3 = Todas las rondas siguen el mismo orden: votación, reparto, turnos, una duda y un giro.
game4 = Los turnos van en el sentido del reloj y saltan a quien esté fuera.
game5 = En el Modo Cubilete, el Jugador 1 abre la primera ronda.
game6 = En el Modo Cartas también la abre el Jugador 1.
game7 = Después abre quien perdió la ronda anterior. Si el giro lo eliminó, abre la otra parte de esa duda.
wheel = La votación y la ruleta
wheel1 = Antes de cada reparto, quienes siguen en juego votan en secreto: Globo para sobrevivir o Bomba para morir.
wheel2 = La ruleta parte de 2 globos y 2 bombas, y cada voto añade una casilla. Todos ven la ruleta final, pero nadie sabe quién votó qué hasta que acaba la partida.
wheel3 = El voto es definitivo. La votación se cierra cuando todos han votado o a los 8 segundos; el voto que falte cuenta como Globo.
wheel4 = Quien pierde la duda gira la ruleta y pierde las vidas de la tabla.
wheel5 = La duda fuerte corta por ambos lados: si quien duda se equivoca, también paga de más.
healthLost = Vidas perdidas
normalChallenge = Duda normal
cards1 = Hay 20 cartas: seis de Corazones, seis de Picas, seis de Coronas, un Comodín mayor y uno menor.
cards2 = En cada ronda se sortea uno de los tres palos como palo verdadero. Recibes 5 cartas y puedes mirarlas cuando quieras.
cards3 = Con menos de cuatro jugadores, nadie ve las cartas que sobran.
cards4 = Para jugar, pon cartas boca abajo. Con ello afirmas que todas son del palo verdadero. Un comodín siempre lo es.
cards5 = Se ponen 1, 2 o 3 cartas cada vez.
cards6 = Tu turno empieza con 13 segundos para juzgar la jugada anterior: 3 para la duda fuerte y luego 10 para la normal. Si no haces nada, no dudas.
cards7 = La duda destapa solo esa jugada. Basta una carta falsa para que pierda quien la jugó; si no hay ninguna, pierde quien dudó.
cards8 = Cada duda tiene su botón. Una fuerte que llegue con más de 0,3 segundos de retraso se rechaza. Una normal pulsada en los 3 primeros segundos no se puede retirar y queda en secreto hasta que se abre su plazo.
cards9 = Jugar tus cartas equivale a no dudar. Quien abre, y quien no ha dudado, tiene 10 segundos para jugar; después se juega por él una carta al azar.
cards10 = Si nadie duda de tus últimas cartas, pasas a ser espectador: se saltan tus turnos hasta la ronda siguiente.
cards11 = Ni los espectadores ni los eliminados ven la mano de nadie.
cards12 = Si quedan dos y uno pone sus últimas cartas, el otro está obligado a una duda fuerte.
cards13 = Se cuentan los que quedan en la ronda, así que ocurre siempre que a quien le toca es el último con cartas. La mesa hace la duda por él.
sifter1 = Todos agitan 5 dados a la vez y solo ven los suyos. Nunca se pierde un dado.
sifter2 = Una apuesta como «3 cuatros» afirma que en toda la mesa hay al menos esa cantidad. Puede ir de 1 al total de dados en juego.
sifter3 = La primera apuesta es libre. Las siguientes nombran más dados de cualquier cara, o los mismos de una cara mayor. Así, 3 cincos o 4 doses superan a 3 cuatros, pero 2 seises no.
sifter4 = Los ases son comodines: cuentan como la cara apostada. Si se apuesta por ases, cada uno cuenta una sola vez.
sifter5 = El as es la cara más baja, y sigue siendo comodín aunque alguien haya apostado por ases.
sifter6 = Tienes 10 segundos para apostar o dudar. No se puede pasar.
sifter7 = La duda levanta todos los cubiletes. Si los dados alcanzan la apuesta, pierde quien dudó; si no, quien apostó.
sifter8 = La duda fuerte debe llegar en los 3 primeros segundos, con 0,3 de margen; la normal, en cualquier momento. Si se agota el tiempo, se apuesta por ti la subida mínima: 1 as, si abres.
sifter9 = Nada supera la apuesta de que todos los dados son seises, así que el siguiente duda automáticamente.
sifter10 = Esa duda es normal.
pace1 = Normal usa los tiempos de arriba y hace una pausa en cada destape y cada giro.
pace2 = Tranquilo triplica todos los plazos. Va bien para aprender y con lectores de pantalla.
pace3 = Sin reloj no tiene plazos y deja abiertas ambas dudas todo el turno.
pace4 = Inmediato mantiene los plazos normales, pero abre ambas dudas desde el principio. No hay pausas y los bots no titubean. Está pensado para programas.
chance = El azar
chance1 = Cada reparto y cada giro salen de un mismo generador justo y se pueden recalcular.
chance2 = Para cada partida la mesa sortea una semilla secreta de 32 bytes y muestra su SHA-256. Después, el dispositivo de cada jugador sentado puede añadir una sal de 16 bytes. Las sales son públicas desde el primer voto, y la semilla, al terminar.
chance3 = La clave de la partida es el SHA-256 de la semilla seguida de las sales, por orden de asiento. Cada etiqueta da un flujo de bytes: el HMAC-SHA256 de «etiqueta:0», «etiqueta:1», etc., con esa clave.
chance4 = Para sacar un número menor que n se descartan los bytes desde 256 − 256 mod n y se toma el siguiente, mod n. Un dado es 1 más un número menor que 6.
chance5 = La ronda R se reparte con la etiqueta «deal/R», por orden, a quienes siguen en juego. Con cartas, un número menor que 3 elige antes Corazones, Picas o Coronas. Luego se mezcla la baraja, en el orden citado arriba: cada posición i, de 19 a 1, se cambia con una menor que i + 1.
chance6 = Su giro usa la etiqueta «spin/R». Se saca un número menor que el total de casillas, y es bomba si también es menor que el número de bombas.
chance7 = Los bots y los tiempos agotados tienen su propia fuente y nunca tocan la clave.
chance8 = Tu dispositivo lo comprueba al acabar la partida. Demuestra que cada reparto y giro quedó fijado antes del primer voto y que ningún invitado pudo elegirlos ni preverlos. Nada más: quien maneja el servidor ve las manos y podría elegir entre repartos con una última sal propia.
chance9 = El registro de una partida terminada muestra todas las manos y votos, incluso los faroles que nadie descubrió.

## More games and seats

cardsDoubleDeck = Con 5 a 8 asientos, la baraja tiene dos de cada carta, juntas antes de mezclar.
liarsDice1 = Se apuesta y se duda como en el Modo Cubilete, sin votación, ruleta ni duda fuerte. Quien pierde bebe, y nadie queda fuera.
liarsDice2 = La partida acaba a la hora de cierre, y gana quien haya perdido menos rondas.
dudo1 = Se apuesta y se duda como en el Modo Cubilete, sin votación, ruleta ni duda fuerte. Quien pierde entrega un dado, y sin dados queda fuera.
dudo2 = No se puede abrir con ases. Para pasar a ases, apuesta al menos la mitad, redondeando hacia arriba. Para dejarlos, el doble más uno. Así: 7 cincos, 4 ases, 9 doses.
paceVideo = Videollamada duplica todos los tiempos.
chanceLosers = El giro de un segundo perdedor usa «spin/R/2», y así sucesivamente. Un sorbo usa «sip/R» del mismo modo: deja fuera a quien bebe si un número menor que sus copas restantes es 0.

## House rules, each under its option's name

houseRules = Reglas de la casa
offeredIn = El anfitrión puede elegirlo en { $games }.
option_health = Cada cual empieza con 1 a 5 vidas.
option_wild = Si se desactiva, los ases solo cuentan como ases.
option_dice = Cada cual empieza con 1 a 5 dados.
option_roulette = No hay votación, ruleta ni vidas. Cada cual tiene seis copas, y una lleva un somnífero. Quien pierde bebe de una de las que le quedan: el riesgo es de 1 entre 6, luego de 1 entre 5, y al final es seguro.
option_devil = Mientras queden tres o más, una carta del palo verdadero es el Diablo. Es verdadera y se juega sola. Si alguien duda de ella, pierden todos menos quien la jugó.
option_spot_on = En tu turno puedes cantar que la apuesta es exacta. Si lo es, pierden todos los demás. Si no, pierdes tú.
option_zhai = Una apuesta es con comodines o es zhai, y entonces los ases solo cuentan como ases. Apostar a ases siempre es zhai, y valen más que los seises. Pasar a zhai exige la mitad de dados, redondeando hacia arriba, más uno; volver exige el doble. El mínimo son tantos ases como jugadores, uno más de otra cara en zhai, o dos más con comodines.
option_combos = Una mano de cinco caras distintas no suma nada. Cinco dados que cuentan todos suman 6, o 7 si son iguales.
option_palifico = Cuando alguien se queda por primera vez con un dado, y quedan tres o más, la ronda siguiente es suya. Los ases no son comodines, puede abrir con cualquier cara, y después solo sube la cantidad.
option_calza = Cualquiera menos quien apostó puede cantar que la apuesta es exacta, en su turno o fuera de él. Si lo es, recupera un dado. Si no, pierde. No vale en una ronda de palo fijo ni cuando quedan dos.
option_rounds = La partida acaba también tras esas rondas, y gana quien tenga más vidas. Si hay empate, quien haya ganado más rondas, luego quien haya ganado más recientemente, y luego el asiento más bajo.
