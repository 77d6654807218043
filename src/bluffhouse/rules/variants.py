"""The games there are, and what may be chosen about each."""

from collections.abc import Mapping

from msgspec import Struct

from bluffhouse.refusal import Refused
from bluffhouse.rules.cards import CardRound
from bluffhouse.rules.dice import DiceRound
from bluffhouse.rules.round import Round
from bluffhouse.rules.view import Options
from bluffhouse.rules.wheel import Wheel


class Option(Struct, frozen=True):
    default: int | bool
    values: tuple[int | bool, ...]
    described: str


class Variant(Struct, frozen=True):
    name: str
    players: range
    options: Mapping[str, Option]
    round: type[Round]
    # Without a penalty there is no health, and the game never ends.
    penalty: type[Wheel] | None

    def checked_options(self, chosen: Options) -> Options:
        """Every option of this game: as chosen, or else its default."""
        for name, value in chosen.items():
            option = self.options.get(name)
            if option is None:
                raise Refused("bad_setup", f"The game {self.name!r} has no option {name!r}.")
            if type(value) is not type(option.default) or value not in option.values:
                raise Refused(
                    "bad_setup", f"The option {name!r} is {option.described}, not {value!r}."
                )
        return {name: chosen.get(name, option.default) for name, option in self.options.items()}


_HEALTH = Option(3, (1, 2, 3, 4, 5), "1 to 5")
_DICE = Option(5, (1, 2, 3, 4, 5), "1 to 5")
_WILD = Option(True, (True, False), "true or false")

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("cards", range(2, 5), {"health": _HEALTH}, CardRound, Wheel),
        Variant("sifter", range(2, 5), {"health": _HEALTH}, DiceRound, Wheel),
        Variant("liars-dice", range(2, 9), {"wild": _WILD, "dice": _DICE}, DiceRound, None),
    )
}
