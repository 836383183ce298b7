"""Prices, read as people type them. What could mean two things is refused with the reason."""

import re
from fractions import Fraction

from dicereferee.rules.normal_forms import normalized
from dicereferee.rules.valiant.goods.money import COPPER_PER_GOLD, COPPER_PER_SILVER, NOTHING, Money

MOST_OF_A_COIN = 1_000_000
# A purse is never multiplied, so it can hold any total that a reply gives.
MOST_IN_A_PURSE = 10**14

_LONGEST_PRICE = 100
_SPELLINGS = {
    "gold": "g gp gc gld gold golds cr crown crowns",
    "silver": "s sp sil slv silver silvers",
    "copper": "c cp p cop copper coppers penny pennies pence",
    "swords": "sw sword swords",
}
_COINS = {spelling: coin for coin, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_IN_COPPER = {"gold": COPPER_PER_GOLD, "silver": COPPER_PER_SILVER, "copper": 1, "swords": 0}
_NUMBER_WORDS = ("a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: str(max(place, 1)) for place, word in enumerate(_NUMBER_WORDS)}
_FILLER = {"and", "each", "ea", "apiece", "piece", "pieces", "pc", "pcs", "coin", "coins", "of"}
_FILLER |= set(",.;:+&()*\u2020\u2021")
_FREE = {"free", "nothing", "0"}
# The book prints a price in brackets, after the difficulty of finding the thing.
_DIFFICULTY = re.compile(r"\s*(?:ve|e|m|d|vd)\s*(?=\()")
_FRACTIONS = {ord(sign): f" {normalized('NFKC', sign)}" for sign in "\u00bc\u00bd\u00be\u215b\u215c\u215d\u215e"}
_TOKEN = re.compile(
    r"(?:[0-9]{1,7} +)?[0-9][/\u2044][0-9](?![0-9])|(?<![^\W\d_])\.[0-9]+|[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+|\S"
)


def read_price(text: str, most: int = MOST_OF_A_COIN) -> Money:
    """Raises ValueError, with the reason."""
    plain = normalized("NFKC", text.translate(_FRACTIONS)).casefold().replace("a piece", "apiece")
    plain = re.sub(r"/ ?(?=ea)", " ", plain[difficulty.end() :] if (difficulty := _DIFFICULTY.match(plain)) else plain)
    tokens = _TOKEN.findall(re.sub(r"([gsc])\.p\b", r"\1p", plain))
    words = [_NUMBERS.get(token, token) for token in tokens if token not in _FILLER]
    if len(words) == 1 and words[0] in _FREE:
        return NOTHING
    # "3 gold crowns" names one coin twice over.
    words = [_COINS.get(word, word) for word in words]
    words = [word for place, word in enumerate(words) if word not in _IN_COPPER or words[place - 1 : place] != [word]]
    amounts = _amounts(words)
    if any(amount > most for amount in amounts.values()):
        raise ValueError(f"it has more than {most:,} of a coin")
    copper = sum(amount * _IN_COPPER[coin] for coin, amount in amounts.items())
    swords = amounts.get("swords", 0)
    if copper != int(copper) or swords != int(swords):
        raise ValueError("it does not come to whole coins")
    return Money.of(int(copper), int(swords))


def read_purse(text: str) -> Money:
    return read_price(text, MOST_IN_A_PURSE)


def _amounts(words: list[str]) -> dict[str, Fraction | int]:
    for word in words:
        if word in ("-", "\u2013", "to", "or"):
            raise ValueError("a range or a negative amount is not one price")
        if word not in _IN_COPPER and word[-1] not in "0123456789":
            raise ValueError(f"{word!r} is not a number or a coin (gold, silver, copper, swords)")
    numbers, coins = words[0::2], words[1::2]
    if words and words[0] in _IN_COPPER:
        numbers, coins = coins, numbers
    if not words or len(numbers) != len(coins) or not set(coins) <= set(_IN_COPPER) or set(numbers) & set(_IN_COPPER):
        raise ValueError("each number needs a coin, as in 2 gold 3 silver")
    if len(set(coins)) < len(coins):
        raise ValueError("it names a coin twice")
    return dict(zip(coins, map(_number, numbers), strict=True))


def _number(text: str) -> Fraction | int:
    if re.fullmatch("[0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+", text):
        return int(text.replace(",", ""))
    if re.fullmatch(r"[0-9]*[.,][0-9]{1,2}|0?\.[0-9]+", text):
        return Fraction(text.replace(",", "."))
    if (mixed := re.fullmatch(r"(?:([0-9]+) +)?([0-9])[/\u2044]([0-9])", text)) and mixed[2] < mixed[3]:
        return int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    raise ValueError(f"{text} could be a fraction or thousands")


def coins_in(text: str, swords: bool = False) -> Money | None:
    """The money that a name stands for, if it does. Among things, "2 swords" are blades."""
    try:
        money = read_price(text) if len(text) <= _LONGEST_PRICE else None
    except ValueError:
        return None
    return None if money and money.swords and not swords else money
