"""The house rules, a file each. They amend a game in this order."""

from bluffhouse.rules.house import dice_each, health, wild

HOUSE_RULES = (
    health.RULE,
    wild.RULE,
    dice_each.RULE,
)
