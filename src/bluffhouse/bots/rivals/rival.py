"""How every rival chooses: it weighs each move's risk, and its habits tip the scales."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from math import exp
from random import Random
from typing import cast

from bluffhouse.bots.bot import Bot
from bluffhouse.bots.endings import risk_of_call
from bluffhouse.bots.hint import hint, honesty, log_odds, logistic
from bluffhouse.bots.regular.stakes import best_challenge, weigh_vote
from bluffhouse.bots.rivals import cards, dice, manner
from bluffhouse.bots.rivals.meekness import meekness
from bluffhouse.bots.rivals.options import Kind, Option, Round
from bluffhouse.bots.rivals.styles import Style
from bluffhouse.rules import Call, Challenge, ClaimMove, EndingMove, SeatMove, View, Vote
from bluffhouse.rules.odds import bid_odds

Odds = dict[SeatMove, float]

# While somebody is meek: how much readier it is to challenge them, and less ready anybody else.
_PICKS_ON, _TRUCE = 0.18, 0.25
# This share of its claims are feints of any size, whatever the risk.
_WHIM = 0.07
# What a full `memory` is worth to a belief, and a full `temper` to a vote, in log-odds.
_RECALL, _ZEAL = 3, 2.5
# How much less sure of a bluff a full `temper` needs to be, to challenge it strongly.
_BOLDNESS = 0.2
# Added to its `care` in ending a round, so that even the careless seldom do so absurdly.
_CARE_IN_ENDING = 6
# It never takes more of its claims than this from its mentor, nor makes one kind of claim more
# than this many times as often as its own habits would. So it bluffs whatever the mentor does.
_MOST_LEAN_IN_CLAIMS, _MOST_SWAY = 0.65, 2


class Rival:
    """`mentor` is the bot whose play the style leans on, if it does."""

    def __init__(self, style: Style, mentor: Bot | None = None) -> None:
        self.style, self._mentor = style, mentor

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if view.phase == "vote":
            return self._weigh_vote(view)
        meek = meekness(view)
        endings, claims = self._weigh_turn(view, meek)
        # It deals with the meek in its own way, which does not depend on the mentor's.
        if self._mentor and (lean := self.style.lean * (1 - max(meek))):
            advice = self._mentor.weigh(view)
            advised = {move: p for move, p in advice.items() if isinstance(move, EndingMove)}
            endings = _blend(endings, cast("Odds", advised), lean)
            claims = _swayed(view, claims, advice, min(lean, _MOST_LEAN_IN_CLAIMS))
        return endings | _scaled(claims, max(0.0, 1 - sum(endings.values())))

    def hesitation(self, view: View, move: SeatMove) -> float:
        """How long it thinks before making this move: 0 is not at all, and 1 a long while."""
        return manner.hesitation(self.style, view, move)

    def remark(self, view: View, move: SeatMove, rng: Random) -> manner.Emote | None:
        """Its emote, if any, as it makes this move."""
        return manner.remark(self.style, view, move, rng)

    def reaction(self, view: View, rng: Random) -> manner.Emote | None:
        """Its emote, if any, once the latest round is settled."""
        return manner.reaction(self.style, view, rng)

    def _weigh_vote(self, view: View) -> Odds:
        assert view.seat is not None
        bomb, balloon = Vote(view.seat, "bomb"), Vote(view.seat, "balloon")
        sober = weigh_vote(view, view.seat)
        if self._mentor:
            sober = _blend(sober, self._mentor.weigh(view), self.style.lean)
        keen = logistic(log_odds(sober[bomb]) + _ZEAL * self.style.temper)
        return {bomb: keen, balloon: 1 - keen}

    def _weigh_turn(self, view: View, meek: list[float]) -> tuple[Odds, Odds]:
        """The chance of ending the round in each way, and the weight of each claim otherwise."""
        assert view.seat is not None
        after = [*range(view.seat + 1, view.players), *range(view.seat)]
        judge = next(seat for seat in after if view.hand_sizes[seat])
        options = list(_round_of(view).options(view, judge, meek[judge], self.style.insight))
        claims = self._weigh_claims(view, options)
        if Challenge(view.seat) not in view.legal:
            return {}, claims
        going_on = min(option.risk for option in options)
        return self._weigh_endings(view, view.seat, meek, going_on), claims

    def _weigh_claims(self, view: View, options: list[Option]) -> Odds:
        """Habit and risk choose the kind of claim. Risk alone chooses among those of a kind."""
        style, kinds = self.style, defaultdict[Kind, Odds](dict)
        for move, kind, risk in options:
            kinds[kind][move] = exp(-style.care * risk)
        is_opening = all(claim.seat != view.seat for claim in view.bids or view.plays)
        claims: Odds = {}
        whims: Odds = {}
        for (size, feint), moves in kinds.items():
            nerve = style.nerve[size - 1] * (style.opening_nerve if is_opening else 1)
            habit = style.sizes[size - 1] * (nerve if feint else 1)
            claims |= _scaled(moves, habit * max(moves.values()))
            whims |= _scaled(moves) if feint else {}
        return _scaled(_blend(_scaled(claims), _scaled(whims), _WHIM))

    def _weigh_endings(self, view: View, seat: int, meek: list[float], going_on: float) -> Odds:
        """`going_on` is the risk of the safest claim."""
        style, accused = self.style, (view.bids or view.plays)[-1].seat
        truth = self._belief(view, meek[accused])
        challenge = best_challenge(view, seat, accused, 1 - truth + _BOLDNESS * style.temper)
        suspicion = style.suspicion * (1 - max(meek))
        suspicion += _PICKS_ON * meek[accused] - _TRUCE * (max(meek) - meek[accused])
        risks: Odds = {
            call: risk_of_call(view, call, partial(bid_odds, view))
            for call in view.legal
            if type(call) is Call
        }
        if truth < 1:
            risks[challenge] = _round_of(view).risk_of_challenge(view, challenge, truth) - suspicion
        if not risks:
            return {}
        ending = min(risks, key=risks.__getitem__)
        return {ending: logistic((style.care + _CARE_IN_ENDING) * (going_on - risks[ending]))}

    def _belief(self, view: View, meek: float) -> float:
        """That the standing claim is true. Any rival watches a meek claimant closely."""
        unread = bid_odds(view, view.bids[-1]) if view.bids else 0.5
        truth = unread + max(self.style.insight, meek) * (cast("float", hint(view)) - unread)
        if view.bids:
            return truth
        return logistic(log_odds(truth) + _RECALL * max(self.style.memory, meek) * honesty(view))


def _round_of(view: View) -> Round:
    return cards if view.suit else dice


def _swayed(view: View, own: Odds, advice: Mapping[SeatMove, float], lean: float) -> Odds:
    advised: Odds = {move: p for move, p in advice.items() if p and isinstance(move, ClaimMove)}
    kind_of = partial(_round_of(view).kind_of, view)
    kinds, usual = defaultdict[Kind, Odds](dict), defaultdict[Kind, float](float)
    for move, p in _blend(own, _scaled(advised), lean).items():
        kind = kind_of(cast("ClaimMove", move))
        kinds[kind][move] = p
        usual[kind] += own.get(move, 0)
    swayed: Odds = {}
    for kind, moves in kinds.items():
        swayed |= _scaled(moves, min(sum(moves.values()), _MOST_SWAY * usual[kind]))
    return swayed


def _blend(own: Odds, other: Mapping[SeatMove, float], lean: float) -> Odds:
    return {
        move: (1 - lean) * own.get(move, 0) + lean * other.get(move, 0) for move in {**own, **other}
    }


def _scaled(odds: Odds, total: float = 1.0) -> Odds:
    """In the same proportions, adding up to `total`."""
    whole = sum(odds.values())
    return {move: p * total / whole for move, p in odds.items()}
