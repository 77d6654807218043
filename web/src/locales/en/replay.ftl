title = Replay
home = Bluffhouse home
moves = Moves
coach = Coach
cards = Card Mode
sifter = Sifter Mode
player = Player { $number }
wins = { $name } wins
botWins = A bot wins in { $name }’s seat
bot = Bot
clockFor = { $name } (timed out)
botFor = A bot in { $name }’s seat
abandoned = Nobody won: the game was abandoned
rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
loading = Fetching the game…
missing = This game is not here
missingWhy = The link may be mistyped, the game may not be over yet, or the server may no longer keep it.
failed = The game could not be fetched
failedWhy = Check your connection, then try again.
retry = Try again
goHome = Play a game
empty = The game ended before the first deal.
round = Round { $round }
roundOf = Round { $round } of { $rounds }
goToRound = Go to round
back = Back
next = Next
keys = ← → one move · Shift + ← → one round · Home, End
trueSuit = True Suit: { $suit }
voted = Voted { $side }
out = Out
noCards = No cards left
diceDealt = The dice are shaken
cardsDealt = The cards are dealt
onesWild = Ones are wild.
bids = { $name } bids { $bid }
plays =
    { $count ->
        [one] { $name } plays { $count } card
       *[other] { $name } plays { $count } cards
    }
bidTrue = True: the table has { $dice }.
bidBluff = A bluff: the table has { $dice }.
playTrue = No lie: all true.
playBluff =
    { $count ->
        [one] A bluff: { $count } is false.
       *[other] A bluff: { $count } are false.
    }
challenges = { $name } challenges
challengesStrongly = { $name } challenges strongly
mustChallenge = { $name } must challenge
wasTrue = It was true.
wasBluff = It was a bluff.
spins_balloon = { $name } spins a balloon
spins_bomb = { $name } spins a bomb
unhurt = No health lost.
hurt =
    { $count ->
        [one] { $count } health lost.
       *[other] { $count } health lost.
    }
knockedOut = Out of the game.
thinking = The coach is going through the game…
coachFailed = The coach could not be reached.
estimate = The coach judges each decision by what that player could know, not by how it turned out. Its figures are estimates.
noChoice = The rules left no choice, so there is nothing to judge.
madeBy_clock = Time ran out, so the table made this move for { $name }. It is not graded.
madeBy_bot = A bot made this move for { $name }. It is not graded.
madeBy_rules = The rules left { $name } no choice, so there is nothing to judge.
voteByClock = Timed out
voteByBot = By a bot
votes = Each vote is one slice, so little rides on it.
sharkVotes = Shark: { $side } { $p }
chancesNow = Estimated chance of winning
best = Best
good = Good
inaccuracy = Inaccuracy
mistake = Mistake
blunder = Blunder
cost = about −{ $cost } to win
facedOdds = Claim faced
facedOddsValue = { $odds } likely by own hand, about { $read } reading the play
ownOdds = Own bid
ownOddsValue = { $odds } likely by own hand
shark = The shark
same = The shark’s first choice too.
in_the_mix = The shark does this too, some of the time.
close = The shark would { $better }, but little is lost.
rash_challenge = That challenge loses about { $risk } of the time. Better to { $better }, which loses about { $betterRisk }.
rash_call = That call loses about { $risk } of the time. Better to { $better }, which loses about { $betterRisk }.
missed_challenge = The claim was about { $read } likely, and going on loses about { $risk } of rounds. Better to { $better }.
too_strong = A big stake on a claim about { $read } likely to be true. Better to { $better }.
too_timid = The claim was only about { $read } likely to be true. Better to { $better }.
overbid = That bid was only { $bidOdds } likely to be true. Better to { $better }.
weak_bid = That bid loses about { $risk } of rounds. Better to { $better }, which loses about { $betterRisk }.
needless_lie = There was no need to lie yet. Better to { $better }.
weak_play = That play loses about { $risk } of rounds. Better to { $better }, which loses about { $betterRisk }.
toBid = bid { $bid }
toChallenge = challenge
toChallengeStrongly = challenge strongly
toPlayTrue =
    { $count ->
        [one] play { $count } true card
       *[other] play { $count } true cards
    }
toPlayFalse =
    { $count ->
        [one] play { $count } false card
       *[other] play { $count } false cards
    }
toPlayMixed = play { $count } cards, { $lies } false
worst = Worst mistakes
whose = Whose mistakes
everybody = Everybody
noMistakes = No clear mistakes.
showAll = Show all { $total }
showFewer = Show fewer
chart = Chance of winning
chartLabel = Each player’s chance of winning, round by round. The table below has the figures.
start = Start
asTable = As a table
afterRound = After round
after = After round { $round }
honours = Honours
boldest_bluff = Boldest bluff
best_call = Best call
luckiest_spin = Luckiest spin
bluffBid = Bid { $bid } with { $found } on the table.
bluffPlay = False cards: { $lies } of { $count }.
gotAway = Nobody called it.
wasCaught = It was called.
calledBid = Called { $bid }, which looked { $odds } likely.
calledPlay = Caught { $name } lying.
luckySpin = A balloon, at odds of { $odds }.
download = Download the record
share = Share this replay
shareHow = The link opens at this move, for anybody who can reach this server.
shareElsewhere = This address works only on this computer. For a link that guests can open, share it from a phone at the table.
link = The replay’s link
verify = Anybody can check its deals and spins:

## House rules

liars-dice = Liar’s dice
dudo = Dudo
callWasRight = The call was right!
callWasWrong = The call was wrong.
nobodyLoses = Nobody loses.
severalLose = { $names } lose.
onlyWater = Only water.
oneLoses = { $names } loses.
onesNotWild = Ones are not wild.
calls = { $name } calls “{ $call }”
toWait = wait
toCall = call “{ $call }”
toPlayCard = play the { $card }
calledExact = Called “{ $call }” on { $bid }, and was right.
regainsADie = { $name } wins a die back.
palifico = A palifico round: ones are not wild, and only the count may rise.
sips = { $name } sips from a cup
