yourGame = Your game
yourLesson = Your lesson
place =
    { $place ->
        [1] You came 1st of { $players }
        [2] You came 2nd of { $players }
        [3] You came 3rd of { $players }
       *[other] You came { $place }th of { $players }
    }
thinking = The coach is going through your game…
coachFailed = The coach could not be reached.
askAgain = Ask again
tryTurn = Try that turn again
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## How it ended

exit = Out in round { $round }
exit_wrong_challenge = You challenged { $name }’s { $claim }, and were wrong.
exit_wrong_call = You called { $name }’s { $claim } exact, and the count was { $found }.
exit_caught = { $name } caught your bluff of { $claim }.
exit_exact_call = { $name } called { $claim } exact, and was right.
exit_devil = Somebody challenged { $name }’s Devil, and you paid too.
exit_rules = The rules made you challenge { $name }, who told the truth.
exit_clock = Your time ran out, and the move made for you lost.
exit_bot = A bot made the losing move for you.
lasted =
    { $count ->
        [one] You lasted the one round
       *[other] You lasted all { $count } rounds
    }
lost =
    { $count ->
        [0] You did not lose a round.
        [one] You lost { $count } round.
       *[other] You lost { $count } rounds.
    }

## The best moment

best = Your best moment, in round { $round }
best_exact = You called { $name }’s { $claim } exact, and were right.
best_catch = You saw through { $name }’s { $claim }.
best_trap = { $name } challenged your { $claim }, and lost.
best_bluff = Your bluff of { $claim } got through.
best_sound = Your claim of { $claim } was a sound move.

## The lesson. A habit shows at least twice, and `share` says how many of those went wrong.

challenges = You challenge too readily
challenges_seen =
    { $share ->
        [all] You made { $times } challenges, all wrong.
        [single] You made { $times } challenges, and one was wrong.
       *[some] You made { $times } challenges, and { $wrong } were wrong.
    }
challenges_tip = First count what your own hand rules out. If the claim still looks likely, play on.
calls = You call “exact” too often
calls_seen =
    { $share ->
        [all] You made { $times } calls, all wrong.
        [single] You made { $times } calls, and one was wrong.
       *[some] You made { $times } calls, and { $wrong } were wrong.
    }
calls_tip = An exact count is rare. Save the call for when few dice are hidden.
strong = You raise the stakes on a hunch
strong_seen =
    { $share ->
        [all] You made { $times } strong challenges, all wrong.
        [single] You made { $times } strong challenges, and one was wrong.
       *[some] You made { $times } strong challenges, and { $wrong } were wrong.
    }
strong_tip = The extra damage falls on whoever is wrong, so go strong only when you are nearly sure.
long_shots = You bid too high
long_shots_seen =
    { $share ->
        [all] You made { $times } unlikely bids, and all were caught.
        [single] You made { $times } unlikely bids, and one was caught.
       *[some] You made { $times } unlikely bids, and { $wrong } were caught.
    }
long_shots_tip = Bid on a face that you hold. When no raise looks likely, challenge instead.
lies = You lie more than you need to
lies_seen =
    { $share ->
        [all] You chose to lie { $times } times, and were caught every time.
        [single] You chose to lie { $times } times, and were caught once.
       *[some] You chose to lie { $times } times, and were caught { $wrong } times.
    }
lies_tip = Big lies draw challenges. Mix in true plays, so that doubting you costs them.
trusts = You believe too much
trusts_seen =
    { $share ->
        [all] You let { $times } claims go by, and all were bluffs.
        [single] You let { $times } claims go by, and one was a bluff.
       *[some] You let { $times } claims go by, and { $wrong } were bluffs.
    }
trusts_tip = When your own move would be a longer shot than theirs, challenge.
hoards = You save false cards for last
hoards_seen =
    { $share ->
        [all] You were left with only false cards { $times } times, and were caught every time.
        [single] You were left with only false cards { $times } times, and were caught once.
       *[some] You were left with only false cards { $times } times, and were caught { $wrong } times.
    }
hoards_tip = Lie early, and go out on true cards.
timid = You let bluffers off lightly
timid_seen =
    { $share ->
        [all] All { $times } of your normal challenges deserved to be strong.
        [single] One of your { $times } normal challenges deserved to be strong.
       *[some] Of your { $times } normal challenges, { $wrong } deserved to be strong.
    }
timid_tip = When a claim is far-fetched, a strong challenge makes it hurt.
slips = No bad habit stands out
slips_seen =
    { $wrong ->
        [1] The coach found one mistake.
       *[other] The coach found { $wrong } mistakes.
    }
slips_tip = See whether you can find a better move where it cost you most.
sound = You played soundly
sound_seen =
    { $count ->
        [one] The coach found no mistake in your one turn.
       *[other] The coach found no mistake in your { $count } turns.
    }
sound_tip = Good moves lose rounds too, so keep playing this way.
absent = There is no lesson this time
absent_seen = You played no turn yourself.
absent_tip = Moves that are made for you are not judged.
