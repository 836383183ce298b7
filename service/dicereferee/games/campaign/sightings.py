"""The creatures of the bestiary that an entry of a table counts, as in "3 hungry wolves"."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Annotated

from dicereferee.fair_shares.turns import taking_turns
from dicereferee.games.campaign.screen import Screen
from dicereferee.rules.valiant.encounter.roster import MOST_COMBATANTS
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import IN_WORDS

MOST_SIGHTINGS = 20
_NUMBERS = {word: number for number, word in enumerate(IN_WORDS)} | {"a": 1, "an": 1, "pair": 2, "dozen": 12}
_ENDINGS = {"ves": "f", "fe": "f", "ies": "y", "ie": "y", "men": "man", "mice": "mouse", "oxen": "ox", "geese": "goose"}
_ENDING = re.compile(f"(?:{'|'.join(_ENDINGS)})$")
# After one of these, the number is of something else, as in "2 hours of wolves howling".
_LINKS = ("of", "in", "on", "at", "for", "from", "to", "with", "by")
_LONGEST_NAME = 5
_MOST_ADJECTIVES = 2


class CountedFoe(Value, frozen=True):
    creature: str
    count: int


class Sighting(Value, frozen=True):
    text: str
    foes: Annotated[list[CountedFoe], about("Ready for `fight`.")]


def sightings(texts: Iterable[str], screen: Screen) -> tuple[Sighting, ...]:
    ids = {_stems(listed.name): who for who, listed in screen.index.items()}
    found = (Sighting(text, foes) for text in taking_turns(texts) if (foes := list(_counted(_words(text), ids))))
    return tuple(islice(found, MOST_SIGHTINGS))


def _words(text: str) -> list[str]:
    """A mark is a word too, so that no count reaches over it."""
    return re.findall(
        r"[0-9]+(?:,[0-9]{3})*|[^\W\d]+(?:['\u2019]s)?|[,;:.()]", text.casefold().replace("pair of", "pair")
    )


def _stems(name: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in _words(name) if word.isalpha() and word not in ("a", "an", "the"))


def _stem(word: str) -> str:
    """The same for one and for many."""
    return _ENDING.sub(lambda ending: _ENDINGS[ending[0]], word).rstrip("es")


def _counted(words: list[str], ids: dict[tuple[str, ...], str]) -> Iterator[CountedFoe]:
    numbers = [int(word[:9]) if word[:9].isdecimal() else _NUMBERS.get(word, 0) for word in words]
    for place, number in enumerate(taking_turns(numbers)):
        if not number:
            continue
        after = takewhile(
            lambda at: not numbers[at] and words[at].isalpha() and words[at] != "dead", range(place + 1, len(words))
        )
        stems = [_stem(words[at]) for at in islice(after, _MOST_ADJECTIVES + _LONGEST_NAME)]
        adjectives = len(
            list(takewhile(lambda word: word not in _LINKS, words[place + 1 : place + 1 + _MOST_ADJECTIVES]))
        )
        # "3 dire wolves" are not wolves if the bestiary has a dire wolf.
        names = (tuple(stems[start:end]) for start in range(adjectives + 1) for end in range(len(stems), start, -1))
        if who := next((ids[name] for name in names if name in ids), None):
            yield CountedFoe(who, min(number, MOST_COMBATANTS))
