"""The attributes and skills in a stat block."""

from itertools import pairwise

from dicereferee.rules.valiant.die_codes import MOST_DICE, DieCode, read_code
from dicereferee.rules.valiant.sheets.account import Account, code_of
from dicereferee.rules.valiant.sheets.pasted_text import IN_COLUMNS
from dicereferee.rules.valiant.sheets.sheet import MOST_SKILLS, NAME_LENGTH
from dicereferee.rules.valiant.sheets.tokens import Token, as_text, split
from dicereferee.rules.valiant.sheets.vocabulary import ADVENTURE, OTHER_GAMES
from dicereferee.rules.valiant.skills import attributes_for, broad_skill, own_code, skill_key, usual_spelling
from dicereferee.rules.value import Refusal
from dicereferee.rules.words import listed, spoken

_LONGEST_SKILL = 8
_MOST_LIKELY_DICE = 12
_NO_SPECIALITY = ("", "was", "now", "base", "total", "from", "or", "normally")


class Talents:
    def __init__(self, tokens: list[Token], account: Account) -> None:
        self._account, self._under, self._last = account, "", ""
        self._attributes: dict[str, str] = {}
        # Each skill's code as written, and the attribute that it is listed under.
        self._skills: dict[str, tuple[str, str]] = {}
        self._check_the_game(tokens, f"{spoken(account.name)}'s stat block")

    def read(self, section: list[Token], listing: list[Token]) -> None:
        head, *rest = section
        self._account.missed |= {token for token in listing if token.kind == "word" or token.text == "+"}
        name = ADVENTURE.get(head.text, head.text)
        if head.kind == "label":
            self._account.take(head)
        # The next block's name may have been taken to begin before the figure.
        elif name not in self._attributes and any(token.is_figure for token in rest):
            *marks, figure = rest[: next(at for at, token in enumerate(rest) if token.is_figure) + 1]
            rest = rest[len(marks) + 1 :]
            if code := "0D" if figure.text == "0" else self._code([head, *marks, figure]):
                self._account.take(head, *marks, figure)
                self._attributes[name], self._under, self._last = str(read_code(code)), name, ""
        words: list[Token] = []
        for token, following in zip(rest, [*rest[1:], None], strict=False):
            if token.is_figure and (token.kind == "code" or code_of(token)):
                self._read_skill(words, token, not following or following.kind == "mark" or following.starts_line)
            ends_a_remark = token.text == ")" and all(one.text != "(" for one in words)
            is_a_mark = (token.text in ",;." and not token.in_brackets) or (token.text == ":" and not words)
            is_break = token.is_figure or is_a_mark or ends_a_remark
            words = [] if is_break else [token] if token.is_bullet or token.gap == "\n\n" else [*words[-20:], token]

    def attributes(self) -> dict[str, str]:
        if (code := self._attributes.pop("extranormal", "0D")) != "0D":
            crafts = {
                craft for skill in self._skills if len(attributes_for(skill)) == 1 for craft in attributes_for(skill)
            }
            craft = "miracles" if "miracles" in crafts and "magic" not in crafts else "magic"
            taken = self._attributes.setdefault(craft, code)
            self._account.decided(
                f"Extranormal {code} is read as {craft.title()}{'' if taken == code else f', which is {taken}'}."
            )
        if "acumen" not in self._attributes:
            self._account.decided("there is no Acumen, so initiative and scouting will need the table's own totals.")
        return self._attributes

    def totals(self) -> dict[str, str]:
        codes = {skill: read_code(code) for skill, (code, _) in self._skills.items()}
        under = {skill: read_code(self._attributes.get(self._attribute_of(skill), "0D")) for skill in codes}
        bonuses, signed = [], [skill for skill, (code, _) in self._skills.items() if code.startswith("+")]
        low = [skill for skill in codes if codes[skill].in_pips < under[skill].in_pips]
        # Where the bonuses have a +, a skill that has none is a total.
        if 2 * len(low) > len(codes) and (len(signed) == len(codes) or not set(low) <= set(signed)):
            bonuses = list(codes)
            self._account.decided(
                "most skills are below their attributes, so all are read as bonuses and added to them."
            )
        elif 2 * len(signed) > len(codes):
            bonuses = signed
            self._account.decided("every skill that has a + is read as a bonus, and added to its attribute.")
        for skill in [skill for skill in low if skill not in bonuses]:
            if skill_key(skill) == "lifting" or skill in signed:
                bonuses.append(skill)
                why = "cannot be below Physique" if skill_key(skill) == "lifting" else "has a +"
                self._account.decided(f"{skill} {why}, so it is read as a bonus and added to its attribute.")
        totals = {skill: str(code) for skill, code in codes.items()}
        for skill in sorted(bonuses, key=lambda skill: broad_skill(skill) != skill):
            broad = own_code(totals, broad_skill(skill)) if broad_skill(skill) != skill else None
            total = ((read_code(broad) if broad else under[skill]) + codes[skill]).carried()
            totals[skill] = str(DieCode(min(total.dice, MOST_DICE), max(total.pips, -MOST_DICE)))
        return totals

    def _check_the_game(self, tokens: list[Token], whose: str) -> None:
        attributes = [token for token in tokens if token.kind == "attribute"]
        names = {token.text for token in attributes}
        # Figures in columns: several after one attribute, or the same attribute twice on a line.
        doubled = sum(a.kind == b.kind == "code" and b.gap == " " for a, b in pairwise(tokens))
        doubled += len(attributes) - len({(token.text, token.line) for token in attributes})
        if (
            doubled > 1
            or any(token.text == IN_COLUMNS for token in tokens)
            or (not names and any(token.kind == "table" for token in tokens))
        ):
            raise Refusal("no_stat_block", f'{whose} is a table: write each figure after its name, as in "Agility 3D".')
        if not names:
            raise Refusal("no_stat_block", f'{whose} has no attributes: it should start like "Name: Agility 3D".')
        if "physique" not in names and (foreign := [name.title() for name in OTHER_GAMES if name in names]):
            raise Refusal("other_game", f"{whose} has {listed(foreign)}, so it is not of D6 Fantasy or D6 Adventure.")
        for token in attributes:
            token.kind = "word" if token.text in OTHER_GAMES or ADVENTURE.get(token.text) in names else token.kind
        if renamed := [
            f"{one.title()} is {same.title()}" for one, same in ADVENTURE.items() if one in names and same not in names
        ]:
            self._account.decided(f"these are D6 Adventure's attributes, so {listed(renamed)}.")

    def _code(self, entry: list[Token]) -> str | None:
        if code := code_of(entry[-1]):
            read = read_code(code)
            if code != entry[-1].text or read.dice > _MOST_LIKELY_DICE or (not -3 < read.pips < 3 and read.dice):
                self._account.guessed(entry, str(read))
        return code

    def _read_skill(self, words: list[Token], figure: Token, ends_the_entry: bool) -> None:
        last_line = split(words, lambda _, token: token.starts_line)[-1:]
        if last_line and attributes_for(as_text(last_line[0])) and not attributes_for(as_text(words)):
            words = last_line[0]
        name = as_text(words).lstrip(") :").removesuffix("(").strip(" -=\u2013:")
        # As in "melee combat 3D (swords 4D)".
        if figure.in_brackets and self._last and ")" not in name and (name.startswith("(") or words[:1] == []):
            name = f"{broad_skill(self._last)}: {name[1:]}" if name[1:] not in _NO_SPECIALITY else ""
        name = usual_spelling(name) if len(name) <= NAME_LENGTH else ""
        is_known = bool(attributes_for(name)) and skill_key(name) not in attributes_for(name)
        is_likely = is_known or (ends_the_entry and figure.kind == "code" and len(words) <= _LONGEST_SKILL)
        if not (is_likely and any(map(str.isalpha, name))) or own_code(dict.fromkeys(self._skills, "0D"), name):
            return
        if code := self._code([*words, figure]):
            self._skills[name], self._last = (code, self._under), name
            self._account.take(*words, figure)
            if not is_known:
                self._account.guessed([*words, figure], "a skill, though the book has none of that name")
        if len(self._skills) > MOST_SKILLS // 5:
            raise Refusal(
                "sheet_full", f"{spoken(self._account.name)}'s stat block lists over {MOST_SKILLS // 5} skills."
            )

    def _attribute_of(self, skill: str) -> str:
        """Skills may come in one list, after all the attributes."""
        listed_under, usual = self._skills[skill][1], attributes_for(skill)
        held = [name for name in usual if name in self._attributes]
        return listed_under if listed_under in usual or not usual else held[0] if held else ""
