title = Dice Shake
mode = Mode
quickRoll = Quick roll
liarsDice = Liar’s dice
menu = Menu
sound = Sound and vibration
shakeToRoll = Shake to roll
needsHttps = Over plain http a phone keeps its motion sensor to itself, so tap the cup.
motionDenied = Motion access was declined, so tap the cup. To be asked again, close the browser and reopen it.
noSensor = This device reports no motion, so tap the cup.
readyOffline = Saved on this device: it opens with no signal.
notOffline = Not saved on this device. With no signal, keep the page open.
drinkWheel = Drink wheel
punishmentWheel = Punishment wheel
howManyDice = How many dice
roll =
    { $count ->
        [one] Roll { $count } die
       *[other] Roll { $count } dice
    }
total = Total
theDice = The dice
tapCup = Tap the cup
shakeOrTap = Shake the phone, or tap the cup
seed = Seed
seedOfRoll = This roll came from a fresh random seed. With Bluffhouse installed, this command gives the same dice:
seedOfRound = Every hand of this round was fixed before anybody looked. They come from this seed, with the label { $label }:
whoIsPlaying = Who is playing?
namesOptional = In seat order. Names are optional.
player = Player { $number }
addPlayer = Add a player
removePlayer = Remove { $name }
ones = Ones
wild = Wild
strict = Strict
wildMeans = Ones count as any face.
strictMeans = A one is only a one.
startRound = Start round { $number }
round = Round { $number }
playerOf = Seat { $number } of { $players }
passTo = Pass to { $name }
newDice = New dice for everybody. Keep yours hidden.
keepItHidden = Hold the phone where only you can see it.
secondLookIsShown = The table will see that you looked again.
nobodyLooking = It’s me, and nobody is looking
noNeed = No need, I remember
yourCup = { $name }, your cup
sameDice = { $name }, same dice
shakeCup = Shake the cup
liftCup = Lift the cup
yourDice = { $name }, these are yours
rememberWild = Remember them. Ones are wild.
rememberStrict = Remember them. A one is only a one.
hideAndPass = Hide and pass to { $name }
hideAndBid = Hide and start the bidding
# The caption under the number of dice on the table.
dice =
    { $count ->
        [one] die
       *[other] dice
    }
diceWild = { $dice } dice · ones are wild
diceStrict = { $dice } dice · strict
opens = { $name } opens
turnOf = { $name }’s turn
bidAloud = Phone down. Bid aloud, going round.
says = { $name } says { $bid }
saysThenTurn = { $name } says { $bid }. It is { $mover }’s turn.
lookAgain = Look again
whoForgot = Who forgot their dice?
lookedAgain = Looked again: { $names }
lookedTimes = { $name } ×{ $count }
tracker = Bid tracker
countThenFace = Tap how many, then the face.
wildOtherCounts = Other counts
face = Face { $face }
bid = Bid { $bid }
noHigherBid = No bid is higher
undo = Undo
challenge = Challenge
whatWasBid = What was the last bid?
whoBidIt = Who made it?
challenges = { $challenger } challenges { $bidder }’s { $bid }
anotherBid = That wasn’t the last bid
showAll = Lift every cup
said = { $name } said { $bid }
challengedBy = Challenged by { $name }
skipCount = Skip the count
bidStands = { $dice }. The bid holds!
bluff = Only { $dice }. A bluff!
bluffNone = Not a single one. A bluff!
drinks = { $name } drinks
anyDrink = A sip of anything will do.
nextRound = Next round
tally = Tally
tonight = Tonight’s tally
lossesAfter =
    { $count ->
        [one] Losses after { $count } round
       *[other] Losses after { $count } rounds
    }
clearTally = Clear the tally
changePlayers = Change players or rules
endRound = Drop this round and change players
dropRoundTitle = Drop this round?
dropRoundText = Its dice and bids will be lost. The tally stays.
keepPlaying = Keep playing
dropRound = Drop it

## Quick roll, covered

rolled = The dice show { $faces }. The total is { $total }.
keepCovered = Keep the cup down after a roll
underTheCup = Rolled, and still covered. Tap to peek.
peek = Peek
cover = Cover

## House rules

houseRules = House rules
playingWith = House rules: { $rules }.
needsWild = This rule does not go with strict dice.
zhai = Zhai
zhaiMeans = As in Chinese bars: each bid is wild, or it is zhai, in which a one is only a one.
rememberZhai = Ones are wild, except in a zhai bid.
diceZhai = { $dice } dice · wild or zhai
wildKind = wild
zhaiKind = zhai
wildBid = { $dice } wild
zhaiBid = { $dice } zhai
zhaiOpening = Open with at least { $ones } ones, { $zhai } zhai or { $wild } wild.
toZhai = To switch to zhai, bid at least { $count }.
toWild = To make ones wild, bid at least { $count }.
zhaiCount = The bid is zhai, so ones do not count.
zhaiOtherCounts = Other zhai counts
combos = Combos
combosMeans = Five different faces add nothing. Five dice that all count add 6, or 7 if they are alike.
# Said when a hand adds less than its dice that count, or more.
combosCount =
    { $adds ->
        [less] Five different faces add nothing.
       *[more] Five that all count add 6, or 7 if alike.
    }
spot_on = Spot on
spot_onMeans = On your turn you may call the bid exact. If it is, everybody else drinks. If not, you do.
spot_onStakes = If the count is exact, everybody else drinks. If not, the caller does.
spot_onCalls = { $challenger } calls { $bidder }’s { $bid } spot on
spot_onBy = Called spot on by { $name }
spot_onRight = Exactly { $dice }. Spot on!
spot_onWrong = The cups hold { $dice }. Not spot on!
mustChallenge = No bid is higher, so it must be challenged.
nobodyDrinks = Nobody drinks
severalDrink = { $names } drink
othersDrink = Everybody but { $name } drinks
opensNext = { $name } opens the next round.
