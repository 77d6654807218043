close = Close
language = Language
mute = Mute sound and vibration
dieCounted = { $face }, counts
ones =
    { $count ->
        [one] { $count } one
       *[other] { $count } ones
    }
twos =
    { $count ->
        [one] { $count } two
       *[other] { $count } twos
    }
threes =
    { $count ->
        [one] { $count } three
       *[other] { $count } threes
    }
fours =
    { $count ->
        [one] { $count } four
       *[other] { $count } fours
    }
fives =
    { $count ->
        [one] { $count } five
       *[other] { $count } fives
    }
sixes =
    { $count ->
        [one] { $count } six
       *[other] { $count } sixes
    }
languageLost = { $language } could not be downloaded. Check the connection and try again. If that is not enough, reload the page.
tryAgain = Try again
