"""`dicereferee verify`: checks a provable game from a player's own records, trusting nothing in its proof."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from dicereferee.rules.dice import Faces
from dicereferee.rules.proof import ENTROPY_PATTERN, Proof, digest, faces_of, root_of
from dicereferee.rules.words import counted, shown

T = TypeVar("T")


class NotProved(Exception):
    """What does not add up."""


class _Shown(msgspec.Struct):
    attacker_faces: Faces | None = None
    defender_faces: Faces | None = None


class _Round(_Shown, kw_only=True):
    round: int


class _Entry(msgspec.Struct):
    exchange: int | None = None
    melee: _Shown | None = None
    shot: _Shown | None = None


class _Played(msgspec.Struct):
    """A melee's rounds, or a page of a skirmish's log."""

    rounds: list[_Round] | None = None
    entries: list[_Entry] | None = None
    next_after: int | None = None


def verify_files(proof: Path, played: Sequence[Path], root: str, entropy: str, hidden: Mapping[int, Faces]) -> str:
    pages = [_read(path, _Played) for path in played]
    for path, page in zip(played, pages, strict=True):
        if page.rounds is None and page.entries is None:
            raise NotProved(f"{path} is not the reply of /rounds or /log.")
    if pages[-1].next_after is not None:
        raise NotProved(f"The log goes on after line {pages[-1].next_after}: give all its pages, in order.")
    return _verify(_read(proof, Proof), list(_exchanges(pages)), root, entropy, hidden)


def _read(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except (OSError, msgspec.DecodeError) as error:
        raise NotProved(f"Cannot read {path}: {error}") from None


def _exchanges(pages: Sequence[_Played]) -> Iterator[tuple[int, _Shown]]:
    for page in pages:
        yield from ((played.round - 1, played) for played in page.rounds or ())
        for entry in page.entries or ():
            if entry.exchange is not None:
                yield entry.exchange, entry.melee or entry.shot or _Shown()
            elif entry.melee or entry.shot:
                raise NotProved("The log has an exchange with no number.")


def _verify(
    proof: Proof, played: list[tuple[int, _Shown]], root: str, entropy: str, hidden: Mapping[int, Faces]
) -> str:
    if not all(re.fullmatch("[0-9a-f]{64}", one) for one in proof.commitments) or {
        root_of(proof.commitments),
        proof.root,
    } != {root}:
        raise NotProved("The commitments are not those of your root.")
    if entropy not in proof.entropy or not all(re.fullmatch(ENTROPY_PATTERN, one) for one in proof.entropy):
        raise NotProved("Your entropy is not among the strings that the dice were made from.")
    opened = _opened(proof)
    if [number for number, _ in played] != list(range(len(played))):
        raise NotProved("The exchanges are not numbered 0, 1, 2 and on, so the service could have chosen among rolls.")
    seen = {2 * number: one.attacker_faces for number, one in played} | {
        2 * number + 1: one.defender_faces for number, one in played
    }
    public = {number: faces for number, faces in seen.items() if faces}
    for number, faces in (*public.items(), *hidden.items()):
        if opened.get(number) != faces:
            proved = f"gives {shown(opened[number])}" if number in opened else "has no secret for it"
            raise NotProved(f"Roll {number} was played as {shown(faces)}, but the proof {proved}.")

    own = len(hidden.keys() - public.keys())
    lines = [
        f"Proved: {counted(len(public), 'roll')} shown to all, and {own} that you gave with --saw.",
        "They follow from your root and your entropy. If you had the root before you gave the entropy,",
        "the service did not change those dice, or choose them alone.",
    ]
    for number in sorted(opened.keys() - public.keys() - hidden.keys()):
        lines.append(f"Roll {number} was {shown(opened[number])}: compare it with what you saw.")
    if sealed := len(proof.rolls) - len(opened):
        lines.append(f"Not checked: {counted(sealed, 'hidden roll')} of others, which nobody challenged.")
    lines.append(
        "Not proved: that nobody looked at the dice, supplied the last entropy knowing them, or voided a bad roll."
    )
    return "\n".join(lines)


def _opened(proof: Proof) -> dict[int, Faces]:
    numbers = [roll.number for roll in proof.rolls]
    if len(set(numbers)) < len(numbers) or not all(0 <= number < len(proof.commitments) for number in numbers):
        raise NotProved("The proof lists a roll twice, or one that has no commitment.")
    opened = {}
    for roll in proof.rolls:
        if roll.secret is None and roll.faces is None:
            continue
        if digest(roll.secret or "") != proof.commitments[roll.number]:
            raise NotProved(f"The secret of roll {roll.number} is not the one that was committed to.")
        if not roll.faces or roll.faces != faces_of(roll.secret or "", proof.entropy, len(roll.faces)):
            raise NotProved(f"The faces of roll {roll.number} do not follow from its secret and the entropy.")
        opened[roll.number] = roll.faces
    return opened
