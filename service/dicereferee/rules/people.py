"""The names of people, and the ids that are made from them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count, groupby

from dicereferee.rules.normal_forms import normalized
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import spoken

ID_LENGTH = 40


def tidied(name: str) -> str:
    """The one spelling of a name, whatever spaces are around it and however its accents were typed."""
    return normalized("NFC", name).strip() or name


def known_as(name: str, known: Iterable[str]) -> str:
    """The name among these that is the same one, however either is spelt."""
    same = [one for one in known if tidied(one) == tidied(name)]
    return name if name in same else next(iter(same), tidied(name))


def id_from(name: str) -> str:
    words = ["".join(letters) for in_word, letters in groupby(tidied(name).casefold(), _is_in_a_word) if in_word]
    # A mark by itself, as after an emoji, is no word.
    return tidied("_".join(word for word in words if re.search(r"\w", word)))


def _is_in_a_word(character: str) -> bool:
    """A combining mark is, such as a vowel sign."""
    return character.isalnum() or character == "_" or unicodedata.category(character).startswith("M")


class Register:
    """The ids and names in a fight. Ids are never given out again."""

    def __init__(
        self, ids: Iterable[str], names: Iterable[str], unnamed: str, stem_of: Callable[[str], str] = id_from
    ) -> None:
        self._ids, self._names, self._unnamed, self._stem_of = set(ids), set(map(tidied, names)), unnamed, stem_of

    def enrol(self, wanted_name: str, wanted_id: str, one_of_many: bool) -> tuple[str, str]:
        """An id and a name that are not yet taken, and are from now on. The wanted id may be blank."""
        stem = wanted_id or self._stem_of(wanted_name)[:ID_LENGTH] or self._unnamed
        if wanted_id in self._ids and not one_of_many:
            raise Refusal("id_taken", f"The id `{spoken(wanted_id)}` is or was someone else's: choose another.")
        who, name = stem, wanted_name
        for number in count(1 if one_of_many else 2):
            if not one_of_many and who not in self._ids and tidied(name) not in self._names:
                break
            if one_of_many or not wanted_id:
                who = f"{stem}_{number}"
            if one_of_many or tidied(wanted_name) in self._names:
                name = f"{wanted_name} {number}"
            if who not in self._ids and tidied(name) not in self._names:
                break
        self._ids.add(who)
        self._names.add(tidied(name))
        return who, name
