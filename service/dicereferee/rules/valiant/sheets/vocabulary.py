"""The words that label the parts of a stat block."""

from dicereferee.rules.valiant.skills import ATTRIBUTES

ADVENTURE = {"reflexes": "agility", "knowledge": "intellect", "perception": "acumen", "presence": "charisma"}
OTHER_GAMES = ("strength", "might", "mechanical", "technical", "dexterity")
ANY_ATTRIBUTE = (*ATTRIBUTES, "extranormal", *ADVENTURE, *OTHER_GAMES)
POINTS = ("body points", "max body points", "fate points", "character points")
NUMBERED = (*POINTS, "move", "wound levels", "strength damage")
COINS = ("gold", "silver", "copper")
MONEY = ("purse", "funds", "money", *COINS)
EQUIPMENT = ("equipment", "gear", "weapons", "weapon", "armor", "armour", "attacks")
NATURAL = ("natural armor", "natural armour", "natural hand-to-hand weapon", "natural ranged weapon", "natural weapon")
ABILITIES = ("natural abilities", "natural ability")
PROSE = (
    "special abilities", "advantages", "disadvantages", "description", "notes", "scale", "appearance", "background",
    "personality", "history", "tactics", "motivation",
)  # fmt: skip
_TALENTS = ("skills", "spells", "miracles", "extranormal")
LABELS = (*NUMBERED, *MONEY, *EQUIPMENT, *NATURAL, *ABILITIES, *PROSE, "player", *_TALENTS)
SHORT = ("bp", "hp", "fp", "cp")
_ALSO_CALLED = {
    "body points": "current body points, hit points, bp, hp, current bp, current hp",
    "max body points": "maximum body points, total body points, max bp, max hp",
    "fate points": "fp",
    "character points": "cp",
    "move": "movement",
    "purse": "coins, coin, cash, wealth",
    "equipment": "inventory, possessions, belongings, items, carrying, carries, treasure, loot, weapons and armor, "
    "weapons and armour, arms and armor, arms and armour",
    "attacks": "attack",
    "player": "player name, played by",
    "background": "backstory, biography",
}
# Each term, by every word for it.
TERMS = {term: term for term in (*ANY_ATTRIBUTE, *LABELS)} | {
    word: term for term, words in _ALSO_CALLED.items() for word in words.split(", ")
}
