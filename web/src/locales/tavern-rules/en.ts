export default {
  title: "The Tavern’s rules",
  intro: "Card Mode and Sifter Mode are played at a table, each player on their own screen.",
  house: "House rule",
  houseMeans:
    "marks our answer to something that the published rules leave open. Every other line is fixed.",
  shakeRules: "Dice Shake has its own rules, on its own page",
  contents: "Contents",
  game: "A game",
  game1:
    "Four players start with 3 health each. Reach 0 and you are out; outlast the rest and you win.",
  game2:
    "The host may set 2 or 3 seats instead, and from 1 to 5 health. Health stops at 0. With 3 health, expect 20 to 40 rounds.",
  game3: "Every round runs the same way: a vote, a deal, turns, one challenge and one spin.",
  game4: "Turns go clockwise, past anybody who is out.",
  game5: "In Sifter Mode, Player 1 opens the first round.",
  game6: "Player 1 does so in Card Mode too.",
  game7:
    "After that, a round’s loser opens the next. If the spin put them out, the other side of the challenge opens.",
  wheel: "The vote and the wheel",
  wheel1:
    "Before each deal, everybody still in votes in secret: Balloon to survive, or Bomb for death.",
  wheel2:
    "The wheel starts with 2 balloons and 2 bombs, and each vote adds a slice. All see the finished wheel, but nobody learns who voted what until the game is over.",
  wheel3:
    "A vote is final. The vote closes when everybody has cast one, or after 8 seconds, and a missing one is a Balloon.",
  wheel4: "Whoever loses the challenge spins, and loses the health shown below.",
  wheel5: "A strong challenge cuts both ways: a challenger who is wrong pays the higher price too.",
  healthLost: "Health lost",
  normalChallenge: "Normal challenge",
  cards1:
    "There are 20 cards: six each of Hearts, Spades and Royal, a Big Joker and a Small Joker.",
  cards2:
    "Each round one of the three suits is drawn as the True Suit. You get 5 cards, and may look at them at any time.",
  cards3: "With fewer than four players, nobody sees the cards left over.",
  cards4:
    "To play, lay cards face down. Doing so claims that each is the True Suit. A joker always counts as one.",
  cards5: "You lay 1, 2 or 3 cards at a time.",
  cards6:
    "Your turn starts with 13 seconds to judge the play before yours: 3 for a Strong Challenge, then 10 for a Normal Challenge. Do nothing and it is No Challenge.",
  cards7:
    "A challenge turns over that one play. A single false card, and its player loses; with none, the challenger does.",
  cards8:
    "Each challenge has its own button. A strong one that reaches the table more than 0.3 seconds late is refused. A normal one tapped in the first 3 seconds cannot be taken back, and stays secret until its window opens.",
  cards9:
    "Playing your own cards means No Challenge. The opener, and anybody who did not challenge, has 10 seconds to play; after that, one card is played for them at random.",
  cards10:
    "Get rid of your last cards unchallenged and you are a spectator: your turns are skipped until the next round.",
  cards11: "Being a spectator, or out, shows you nobody’s hand.",
  cards12:
    "If two players remain and one lays their last cards, the other has to make a strong challenge.",
  cards13:
    "That counts players left in the round, so it happens whenever the player to move is the last with cards. The table makes the challenge itself.",
  sifter1: "Everybody shakes 5 dice at once, and sees only their own. No die is ever lost.",
  sifter2:
    "A bid such as “3 fours” says that the whole table holds at least that many. The number may be anything from 1 to all the dice in play.",
  sifter3:
    "The first bid may be anything. Each one after it names more dice of any face, or as many of a higher face. So 3 fives or 4 twos beats 3 fours, but 2 sixes does not.",
  sifter4:
    "Ones are wild: they count as the face that was bid. In a bid on ones, each counts just once.",
  sifter5: "One is the lowest face, and ones stay wild after somebody bids on them.",
  sifter6: "You have 10 seconds to bid or challenge. You cannot pass.",
  sifter7:
    "A challenge lifts every cup. If the dice reach the bid, the challenger loses; if they fall short, the bidder does.",
  sifter8:
    "A strong challenge must come in the first 3 seconds, with 0.3 seconds’ grace; a normal one may come at any time. If time runs out, the smallest raise is bid for you: 1 one, if you open.",
  sifter9:
    "Nothing beats a bid that every die is a six, so the next player challenges it automatically.",
  sifter10: "That challenge is a normal one.",
  pace1: "Standard has the times given above, and pauses on each reveal and spin.",
  pace2: "Relaxed triples every timer. It suits learners and screen readers.",
  pace3: "Untimed has no timers, and keeps both challenges open throughout a turn.",
  pace4:
    "Instant keeps the standard timers but opens both challenges at once. Nothing pauses and bots never hesitate. It is meant for programs.",
  chance: "Chance",
  chance1: "Every deal and spin comes from one fair generator, and can be worked out again.",
  chance2:
    "For each game the table draws a secret 32-byte seed, and shows its SHA-256. Each seated player’s device may then add a 16-byte salt. The salts are public from the first vote, and the seed once the game is over.",
  chance3:
    "The game’s key is the SHA-256 of the seed and then the salts, in seat order. A label gives a stream of bytes: HMAC-SHA256 of “label:0”, “label:1” and so on under that key.",
  chance4:
    "To draw a number below n, bytes from 256 − 256 mod n up are skipped, and the next is taken mod n. A die is 1 plus a number below 6.",
  chance5:
    "Round R is dealt from the label “deal/R”, to the seats still in, in order. For cards, a number below 3 first picks Hearts, Spades or Royal. The deck, in the order listed above, is then shuffled: each place i from 19 down to 1 swaps with one below i + 1.",
  chance6:
    "Its spin uses the label “spin/R”. A number is drawn below the count of slices, and it is a bomb if that is also below the count of bombs.",
  chance7: "Bots and timeouts have a source of their own, and never touch the key.",
  chance8:
    "Your device checks all this when a game ends. It proves that every deal and spin was fixed before the first vote, and that no guest could choose or foresee one. It proves no more: whoever runs the server can see the hands, and could pick among deals with a last salt of their own.",
  chance9:
    "A finished game’s record shows every hand and every vote, even the bluffs that nobody called.",
} as const;
