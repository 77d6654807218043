"""The house rules, a file each. They amend a game in this order."""

from bluffhouse.rules.house import (
    calza,
    closing_time,
    combos,
    devil,
    dice_each,
    health,
    palifico,
    roulette,
    spot_on,
    wild,
    zhai,
)

HOUSE_RULES = (
    health.RULE,
    wild.RULE,
    dice_each.RULE,
    roulette.RULE,
    devil.RULE,
    spot_on.RULE,
    zhai.RULE,
    combos.RULE,
    palifico.RULE,
    calza.RULE,
    closing_time.RULE,
)
