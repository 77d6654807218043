title = Daily puzzle
loading = Dealing today’s puzzle…
failed = The puzzle could not be fetched
number = Turn { $number } of { $total }
numberYesterday = Yesterday’s turn { $number } of { $total }
you = You
ask = Which move is least likely to lose you the round?
risks = How often each move loses the round
range = { $least } to { $most }
right = That is the best move
wrong = There was a better move
next = Next turn
seeResult = See your result

## Why the right answer is right

doubt_bid = No raise is safe with your dice, so challenge.
same_face = Your dice back the face that is being bid, so raise on it.
new_face = Move the bidding to a face that your own dice back.
doubt_play = Doubting this play is safer than anything that you could put down.
go_out = Go out on your true cards, and nothing can lose you this round. A challenge can, however doubtful the claim looks.

## The result

score = { $right } of { $total } right
lookAtRight = Look again at turn { $number }, which you got right
lookAtWrong = Look again at turn { $number }, which you got wrong
streak =
    { $count ->
        [one] Your streak has begun
       *[other] { $count } days in a row
    }
line =
    { $count ->
        [one] Bluffhouse puzzle { $day }: { $signs } { $right }/{ $total }
       *[other] Bluffhouse puzzle { $day }: { $signs } { $right }/{ $total }, { $count } days in a row
    }
lineLabel = Your result, to share
nextIn = The next puzzle comes in { $hours } h { $minutes } min.
playToday = Play today’s puzzle
playGame = Play a game
method = Each answer was played out against five kinds of opponent, honest to wild and trusting to suspicious. The right one is best against them all.
