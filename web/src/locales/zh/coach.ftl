### Model-written. No native speaker has checked it.

## Why a move has its grade

diceCount = 要凑出{ $bid }，看不到的{ $unseen }颗骰子里得有{ $needed }个，概率是{ $odds }。
diceImpossible = 拿着这手骰子，场上不可能有{ $bid }。
diceHeld = 光这手骰子就够{ $bid }了。
cardCount = 其他人一共最多拿到{ $elsewhere }张真牌，而上家已经声称出了{ $count }张。
truthIsSafe = 真牌不怕被开。
lieIsExposed = 假牌一旦被开就会输。
same = 这样约有{ $risk }会输掉本轮，这也是高手的首选。
in_the_mix = 这样约有{ $risk }会输掉本轮，高手有时也会这么做。
close = 这样约有{ $risk }会输掉本轮，损失不大。
rash_challenge = 这时开约有{ $risk }会输。
rash_call = 这时叫约有{ $risk }会输。
missed_challenge = 结合场上看，上家约有{ $read }的可能是真的，而继续下去约有{ $risk }会输。
too_strong = 上家约有{ $read }的可能是真的，强开太冒险。
too_timid = 上家只有约{ $read }的可能是真的，值得加大赌注。
overbid = 叫得这么悬，约有{ $risk }会输掉本轮。
weak_bid = 这样叫约有{ $risk }会输掉本轮。
needless_lie = 现在还不必骗人，这样约有{ $risk }会输掉本轮。
weak_play = 这样出约有{ $risk }会输掉本轮。

## What would have been better

wouldBid = 高手会叫{ $bid }。
wouldChallenge = 高手会开。
wouldChallengeStrongly = 高手会强开。
wouldPlayTrue = 高手会出{ $count }张真牌。
wouldPlayFalse = 高手会出{ $count }张假牌。
wouldPlayMixed = 高手会出{ $count }张牌，其中{ $lies }张是假的。
wouldPlayCard = 高手会出{ $card }。
wouldCall = 高手会叫“{ $call }”。
wouldWait = 高手会先等一等。
betterRisk = 那样只有约{ $risk }会输。

## Moves, as labels

toBid = 叫{ $bid }
toChallenge = 开
toChallengeStrongly = 强开
toPlayTrue = 出{ $count }张真牌
toPlayFalse = 出{ $count }张假牌
toPlayMixed = 出{ $count }张牌（{ $lies }张假）
toPlayCard = 出{ $card }
toCall = 叫“{ $call }”
toWait = 等一等

## A position

diceInPlay = 场上共{ $count }颗骰子
holdsDice = { $count }颗骰子
holdsCards = 剩{ $count }张
faceDown = { $count }张暗牌
facingBid = { $name } 叫{ $bid }。
facingPlay = { $name } 出了{ $count }张牌。
opening = 这是本轮的第一步。
