"""A game is a kind of round and a penalty, and house rules amend them."""

from collections.abc import Callable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.penalties.penalty import Penalty
from bluffhouse.rules.rounds.dice import CallRule, DiceTerms, Twist
from bluffhouse.rules.rounds.round import Terms
from bluffhouse.rules.view import Options


class Rulebook(Struct, frozen=True):
    """The parts of one game."""

    name: str
    title: str
    terms: Terms
    penalty: type[Penalty]
    # How many each player begins with.
    lives: int = 1
    # The game also ends once this many rounds are settled.
    closing: int | None = None
    # As records and views give them.
    options: Options = {}

    def with_terms(self, **changes: Any) -> Self:
        assert isinstance(self.terms, Struct)
        return replace(self, terms=replace(self.terms, **changes))

    def with_call(self, call: CallRule) -> Self:
        assert isinstance(self.terms, DiceTerms)
        return self.with_terms(calls=(*self.terms.calls, call))

    def with_twist(self, twist: Twist) -> Self:
        assert isinstance(self.terms, DiceTerms)
        return self.with_terms(twists=(*self.terms.twists, twist))


class HouseRule(Struct, frozen=True, kw_only=True):
    """One option, and what it does."""

    name: str
    games: tuple[str, ...]
    default: int | bool | None = False
    values: tuple[int | bool, ...] = (False, True)
    # Given the option's value. One that is off by default amends nothing while it is off.
    amend: Callable[[Rulebook, Any], Rulebook]
    # While it is on, these other options must have these values, and those must not be given.
    needs: Options = {}
    excludes: tuple[str, ...] = ()
    # The games whose first records gave it even at its default, as all later ones therefore do.
    spelled_out_in: tuple[str, ...] = ()

    def check(self, chosen: Options) -> None:
        value = chosen[self.name]
        if not any(type(value) is type(each) and value == each for each in self.values):
            low, *_, high = self.values
            allowed = "true or false" if type(low) is bool else f"{low} to {high}"
            raise Refused("bad_setup", f"The option {self.name!r} is {allowed}, not {value!r}.")
        for name, other in chosen.items() if value else ():
            if name in self.excludes or self.needs.get(name, other) != other:
                clash = repr(name) if name in self.excludes else f"{name!r} {str(other).lower()}"
                raise Refused("bad_setup", f"The option {self.name!r} does not go with {clash}.")
