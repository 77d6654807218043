## Why a move has its grade

diceCount = For { $bid }, the unseen dice ({ $unseen }) must add { $needed }, which happens { $odds } of the time.
diceImpossible = With this hand, the table cannot hold { $bid }.
diceHeld = This hand alone makes { $bid }.
cardCount = The other hands were dealt at most { $elsewhere } true cards in all, and the last player has claimed { $count }.
truthIsSafe = True cards are safe from a challenge.
lieIsExposed = A lie loses if it is challenged.
same = This loses about { $risk } of rounds, and it is the shark’s first choice too.
in_the_mix = This loses about { $risk } of rounds, and the shark sometimes does it too.
close = This loses about { $risk } of rounds, and gives little away.
rash_challenge = A challenge loses about { $risk } of the time here.
rash_call = That call loses about { $risk } of the time.
missed_challenge = The play so far makes the claim about { $read } likely, and going on loses about { $risk } of rounds.
too_strong = That is a big stake on a claim about { $read } likely to be true.
too_timid = The claim is only about { $read } likely, which is worth a bigger stake.
overbid = That long shot loses about { $risk } of rounds.
weak_bid = That bid loses about { $risk } of rounds.
needless_lie = There is no need to lie yet, and it loses about { $risk } of rounds.
weak_play = That play loses about { $risk } of rounds.

## What would have been better

wouldBid = The shark would bid { $bid }.
wouldChallenge = The shark would challenge.
wouldChallengeStrongly = The shark would challenge strongly.
wouldPlayTrue =
    { $count ->
        [one] The shark would play { $count } true card.
       *[other] The shark would play { $count } true cards.
    }
wouldPlayFalse =
    { $count ->
        [one] The shark would play { $count } false card.
       *[other] The shark would play { $count } false cards.
    }
wouldPlayMixed = The shark would play { $count } cards, { $lies } of them false.
wouldPlayCard = The shark would play the { $card }.
wouldCall = The shark would call “{ $call }”.
wouldWait = The shark would wait.
betterRisk = That loses only about { $risk }.

## Moves, as labels

toBid = Bid { $bid }
toChallenge = Challenge
toChallengeStrongly = Challenge strongly
toPlayTrue =
    { $count ->
        [one] Play { $count } true card
       *[other] Play { $count } true cards
    }
toPlayFalse =
    { $count ->
        [one] Play { $count } false card
       *[other] Play { $count } false cards
    }
toPlayMixed = Play { $count } cards, { $lies } false
toPlayCard = Play the { $card }
toCall = Call “{ $call }”
toWait = Wait

## A position

diceInPlay = { $count } dice in play
holdsDice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
holdsCards =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
faceDown =
    { $count ->
        [one] { $count } card, face down
       *[other] { $count } cards, face down
    }
facingBid = { $name } bids { $bid }.
facingPlay =
    { $count ->
        [one] { $name } plays { $count } card.
       *[other] { $name } plays { $count } cards.
    }
opening = This is the round’s first move.
