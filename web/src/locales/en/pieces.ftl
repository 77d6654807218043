hearts = Hearts
spades = Spades
royal = Royal
big_joker = Big Joker
small_joker = Small Joker
big_joker_face = JOKER
small_joker_face = Joker
trueCard = { $card }, true
falseCard = { $card }, false
balloon = Balloon
bomb = Bomb
health = Health { $health } of { $full }
wheel = Wheel: { $balloons } balloons, { $bombs } bombs
roundOf = Round { $round } of { $rounds }
knockOut = Lights out!
places = Final places
place = Place { $place }

## House rules

devil = Devil
devilTurned = It was the Devil!
zhai = Zhai
zhaiBid = { $bid } zhai
spot_on = Spot on
calza = Calza
cupsLeft =
    { $count ->
        [one] { $count } cup left
       *[other] { $count } cups left
    }
diceLeft =
    { $count ->
        [one] { $count } die left
       *[other] { $count } dice left
    }
roundsLost =
    { $count ->
        [one] { $count } round lost
       *[other] { $count } rounds lost
    }
