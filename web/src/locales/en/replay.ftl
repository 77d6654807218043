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
shark = The shark
worst = Worst mistakes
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
calledExact = Called “{ $call }” on { $bid }, and was right.
regainsADie = { $name } wins a die back.
palifico = A palifico round: ones are not wild, and only the count may rise.
sips = { $name } sips from a cup

## One player’s game

whoseGame = The review
whose = Whose game to review
tryTurn = Try again
tryRound = Round { $round }, once more
settingUp = The coach is setting up the table…
noTurn = Nobody had a choice to make at this move.
pickAMove = Pick a move, and the coach will judge it by what could be known then.
howMany = How many dice to bid
bidCount = Count: { $count }
sameAsPlayed = This is the move that was made in the game.
played = In the game: { $move } · { $grade }
