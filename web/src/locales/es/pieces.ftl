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
