"""Opponents to measure the shark by. It trains against none of them but `Trusting`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from bluffhouse.bots import Bot
from bluffhouse.bots.simple import Novice
from bluffhouse.rules import Bid, Challenge, Play, SeatMove, View, Vote
from bluffhouse.rules.odds import dice_terms, terms_of
from bluffhouse.rules.rounds.cards import TRUE_CARDS, count_true


class Trusting(Novice):
    def __init__(self) -> None:
        super().__init__(challenges_under=0.3)


class Style(ABC):
    """Votes Bomb, and makes the first of its favourite claims unless it doubts."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        assert view.seat is not None
        if view.phase == "vote":
            return {Vote(view.seat, "bomb"): 1.0}
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if Challenge(view.seat) in view.legal and self.doubts(view):
            return {Challenge(view.seat): 1.0}
        if terms_of(view).kind == "cards":
            plays = (move for move in view.legal if type(move) is Play)
            return {max(plays, key=lambda play: self.likes_play(view, play)): 1.0}
        bids = (move for move in view.legal[:6] if type(move) is Bid)
        return {max(bids, key=lambda bid: self.likes_bid(view, bid)): 1.0}

    def doubts(self, view: View) -> bool:
        """A bid on over a third of the dice (a sixth, for ones), or a player's third card."""
        if view.bids:
            bid = view.bids[-1]
            return bid.count > sum(view.hand_sizes) / (6 if bid.face == 1 else 3)
        return view.hand_sizes[view.plays[-1].seat] <= 2

    @abstractmethod
    def likes_bid(self, view: View, bid: Bid) -> float: ...

    @abstractmethod
    def likes_play(self, view: View, play: Play) -> float: ...


def _is_honest(view: View, play: Play) -> bool:
    return count_true(play.cards, view.suit) == len(play.cards)


class Creeper(Style):
    """The smallest raise; or one card, true if it can."""

    def likes_bid(self, view: View, bid: Bid) -> float:
        return 0

    def likes_play(self, view: View, play: Play) -> float:
        return _is_honest(view, play) - len(play.cards)


class Parrot(Style):
    """One more of the standing face; or as many cards as the last play."""

    def likes_bid(self, view: View, bid: Bid) -> float:
        if view.bids:
            return bid.face == view.bids[-1].face
        return dice_terms(view).worth(view.hand, bid)

    def likes_play(self, view: View, play: Play) -> float:
        copies = len(play.cards) == (view.plays[-1].count if view.plays else 2)
        return 2 * copies + _is_honest(view, play)


class Liar(Style):
    """The face it holds least of; or its false cards first, one at a time."""

    def likes_bid(self, view: View, bid: Bid) -> float:
        return -view.hand.count(bid.face) - 9 * (bid.face == 1)

    def likes_play(self, view: View, play: Play) -> float:
        return -_is_honest(view, play) - 2 * len(play.cards)


class Bully(Style):
    """The highest face; or as many cards as it may."""

    def likes_bid(self, view: View, bid: Bid) -> float:
        return bid.face

    def likes_play(self, view: View, play: Play) -> float:
        return 2 * len(play.cards) + _is_honest(view, play)


class Sheriff(Creeper):
    """Challenges every claim."""

    def doubts(self, view: View) -> bool:
        return True


class Believer(Parrot):
    """Challenges only a bid on over half the dice, or a player's last cards."""

    def doubts(self, view: View) -> bool:
        if view.bids:
            return view.bids[-1].count > sum(view.hand_sizes) / 2
        return view.hand_sizes[view.plays[-1].seat] == 0


class Avenger(Style):
    """Tells the truth as far as it can, and challenges anybody whose last shown claim was false."""

    def doubts(self, view: View) -> bool:
        accused = (view.bids or view.plays)[-1].seat
        shown = [reveal.bluff for reveal in view.reveals if reveal.accused == accused]
        return shown[-1:] == [True] or super().doubts(view)

    def likes_bid(self, view: View, bid: Bid) -> float:
        return dice_terms(view).worth(view.hand, bid)

    def likes_play(self, view: View, play: Play) -> float:
        return len(play.cards) if _is_honest(view, play) else -len(play.cards)


class Chameleon:
    """A novice, a liar and a bully by turns, three rounds at a time."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        moods: tuple[Bot, ...] = Novice(), Liar(), Bully()
        return moods[len(view.reveals) // 3 % len(moods)].weigh(view)


class Leaper(Style):
    """Opens on a quarter of the dice, and keeps to its best face. Sheds its false cards at once,
    and saves its true ones."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if view.phase == "turn" and terms_of(view).kind == "dice" and not view.bids:
            opening = (move for move in view.legal if type(move) is Bid)
            leaps = (bid for bid in opening if bid.count == sum(view.hand_sizes) // 4)
            return {max(leaps, key=lambda bid: self.likes_bid(view, bid)): 1.0}
        return super().weigh(view)

    def likes_bid(self, view: View, bid: Bid) -> float:
        return dice_terms(view).worth(view.hand, bid) - 9 * (bid.face == 1)

    def likes_play(self, view: View, play: Play) -> float:
        true = count_true(play.cards, view.suit)
        return len(play.cards) - 2 * true


class Counter(Avenger):
    """Honest, and challenges once the claims add up to more than the table is likely to hold."""

    def doubts(self, view: View) -> bool:
        if view.bids:
            bid = view.bids[-1]
            unseen = sum(view.hand_sizes) - len(view.hand)
            likely = unseen / (6 if bid.face == 1 else 3)
            return bid.count > dice_terms(view).worth(view.hand, bid) + likely + 1
        claimed = sum(play.count for play in view.plays)
        return claimed + count_true(view.hand, view.suit) > TRUE_CARDS


class Clockwork(Liar):
    """A liar that challenges the sixth bid of a round, or the third play, and every later one."""

    def doubts(self, view: View) -> bool:
        return len(view.bids) >= 6 or len(view.plays) >= 3


class Coward(Creeper):
    """A creeper that, on its last health, challenges only a bid on half the dice, or no play."""

    def doubts(self, view: View) -> bool:
        assert view.health
        assert view.seat is not None
        if view.health[view.seat] > 1:
            return super().doubts(view)
        return bool(view.bids) and view.bids[-1].count >= sum(view.hand_sizes) / 2


class Farmer(Novice):
    """Rules of thumb that farm a bot which only avoids losing rounds. With cards it votes Balloon,
    ends a bad hand early with a normal challenge, lies early and goes out on true cards. With dice
    it jumps to a high bid on a face that it lacks, and challenges whoever follows."""

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if view.phase == "vote" or len(view.legal) == 1:
            return super().weigh(view)
        move = self._with_cards(view) if view.suit else self._with_dice(view)
        return {move: 1.0} if move in view.legal else super().weigh(view)

    def _with_cards(self, view: View) -> SeatMove:
        assert view.seat is not None
        if view.plays and count_true(sum(view.played, view.hand), view.suit) < 2:
            return Challenge(view.seat)
        plays = [move for move in view.legal if type(move) is Play]
        lies = [play for play in plays if not count_true(play.cards, view.suit)]
        return lies[0] if lies else plays[-1]

    def _with_dice(self, view: View) -> SeatMove:
        assert view.seat is not None
        mine = [bid.face for bid in view.bids if bid.seat == view.seat]
        if mine[-1:] == [bid.face for bid in view.bids[-1:]] != []:
            return Challenge(view.seat, strong=True)
        bait = sum(view.hand_sizes) // 3 + 2
        return Bid(view.seat, bait, min(range(2, 7), key=view.hand.count))
