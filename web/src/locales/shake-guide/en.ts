export default {
  title: "How to play",
  gather: "Gather round.",
  gatherText: "Liar’s dice takes 2 to 8 people and this one phone. Everybody gets five dice.",
  look: "Look in secret.",
  lookText: "When the phone reaches you, shake, learn your dice, hide them and hand it on.",
  bid: "Bid aloud.",
  bidText:
    "“Three fours” says that all the cups together hold at least three. Each bid must top the last.",
  challenge: "Call the bluff.",
  challengeText: "Don’t believe it? Challenge. The cups come up, and whoever was wrong drinks.",
  rules: "Rules",
  ruleBid:
    "A bid is a count and a face. The count can be anything from 1 to all the dice on the table, and the first bid may be any of them.",
  ruleRaise:
    "To raise, name more dice of any face, or as many dice of a higher face. After 2 fives you may say 2 sixes or 3 twos, but not 2 fours.",
  ruleWild:
    "In a wild game, ones join whatever face was bid; in a bid on ones, each counts once. In a strict game they are just ones.",
  ruleChallenge:
    "On your turn you may challenge instead of raising. If the table has that many dice or more, you lose. If it falls short, the bidder loses.",
  ruleDice: "The loser drinks, and that is all: everybody keeps five dice all evening.",
  ruleQuick:
    "Quick roll has no rules and no winner. It is 1 to 6 dice for whatever you are playing.",
  houseRules: "House rules, where tables differ",
  houseOnes: "Ones rank lowest, and stay wild even after somebody bids them.",
  houseOpener: "The first player opens the first round. After that, the loser opens.",
  houseLook: "You may look at your dice again, but everybody is told.",
  houseTracker:
    "The tracker is optional. Without it, the phone asks for the last bid and its bidder when the next player challenges.",
  variants: "Variants",
  agreedAloud: "Agree on these out loud before you start. The phone leaves them to you.",
  fly: "Fly or no-fly",
  flyText:
    "Decide whether a challenge is allowed in the first round. Barring it gives newcomers time to warm up.",
  doubleKill: "Double-kill",
  doubleKillText:
    "The loser’s penalty is doubled, if both sides agree. Two spins of the punishment wheel do nicely.",
  questions: "Questions",
  alcohol: "Do we need alcohol?",
  alcoholText: "No. Water, tea and juice all count, a sip is plenty, and anybody may pass.",
  peek: "Can somebody peek at my dice?",
  peekText:
    "Hidden dice are not on the page, are never saved and are never sent. The phone cannot tell who holds it, but a second look at any hand is shown to all.",
  fair: "Are the dice fair?",
  fairText:
    "Yes. Each roll and each round starts from a new secure random seed, which you can see afterwards. How you shake makes no difference.",
  shake: "Why does shaking do nothing?",
  shakeText:
    "It needs an https address, a motion sensor and, on an iPhone, your permission. The menu says which is missing. A tap always works.",
  offline: "Does it work with no signal?",
  offlineText:
    "An open page plays on, wheels included, but reloading it or changing its language needs a signal. From a trusted https address it is saved after one visit: then those work too, and your browser’s menu can add it to the home screen.",
  reload: "What if the page reloads?",
  reloadText: "The round starts over with new dice. Names, settings and the tally stay.",
  related: "More games",
  aboutDrinkWheel: "Toasts and small rituals, for any drink.",
  aboutPunishmentWheel: "Silly dares for the loser.",
  tavern: "The Tavern",
  aboutTavern: "Cards or dice with a phone each, against friends or bots.",
  tavernNeedsServer: "Somebody has to run Bluffhouse on a computer.",
} as const;
