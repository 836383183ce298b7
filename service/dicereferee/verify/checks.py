"""The proof's own checks, and the verdict. web/client/proof.js is its twin."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from dicereferee.rules.dice import Faces
from dicereferee.rules.pools.sets import MOST_DICE
from dicereferee.rules.proof import ENTROPY_PATTERN, HASH_PATTERN, Proof, digest, faces_of, root_of
from dicereferee.rules.words import counted, listed, shown
from dicereferee.verify import records
from dicereferee.verify.records import NotProved, require
from dicereferee.verify.replay import Replay
from dicereferee.verify.story import as_entry, glimpse


class Withheld(NotProved):
    """Everything adds up, but another player's string is missing."""


class Kept(NamedTuple):
    """What the player kept. None of it comes from the proof."""

    root: str
    entropy: str
    seals: list[str]
    views: Sequence[Path]
    # Their own hidden dice, by the roll's number, besides those in the views.
    saw: Mapping[int, Faces]


def verify(proof_file: Path, played: Sequence[Path], kept: Kept) -> str:
    """The verdict, in words."""
    proof = records.read(proof_file, Proof)
    glimpses = [glimpse(records.read_view(path)) for path in kept.views]
    is_melee = glimpses[0].terms.opener
    log = [as_entry(one) for one in records.read_rounds(played)] if is_melee else records.read_log(played)
    _check_what_was_fixed(proof, kept)
    for seen in glimpses:
        require(
            seen.terms.root == kept.root and seen.seals in (None, kept.seals),
            "A view has another root, or other seals.",
        )
    rolls = _rolls(proof)
    replay = Replay(log, glimpses, rolls)
    for number, faces in kept.saw.items():
        require(rolls.get(number) == faces, f"Roll {number} was not {shown(faces)}, as you were shown.")
    if withheld := len(kept.seals) - len(proof.entropy):
        raise Withheld(
            f"The dice follow from the proof, but it lacks {counted(withheld, 'sealed string')}. "
            "Whoever held one back, a player or the service, may have been choosing between two games."
        )
    return _verdict(replay, rolls, replay.own | kept.saw.keys())


def _check_what_was_fixed(proof: Proof, kept: Kept) -> None:
    are_hashes = all(re.fullmatch(HASH_PATTERN, one) for one in proof.commitments)
    require(
        are_hashes and root_of(proof.commitments) == proof.root == kept.root,
        "The commitments are not those of your root.",
    )
    are_strings = all(re.fullmatch(ENTROPY_PATTERN, one) for one in proof.entropy)
    require(
        are_strings and kept.entropy in proof.entropy,
        "Your entropy is not among the strings that the dice were made from.",
    )
    require(proof.seals == kept.seals, "The proof's seals are not those that you kept.")
    left = iter(kept.seals)
    # Each search goes on from where the last one ended, so the strings have to be in order.
    are_sealed = all(digest(string) in left for string in proof.entropy)
    require(are_sealed, "The strings that the dice were made from are not those of your seals, in their order.")


def _rolls(proof: Proof) -> dict[int, Faces | None]:
    rolls = {roll.number: roll.faces for roll in proof.rolls}
    are_committed = len(rolls) == len(proof.rolls) and all(0 <= number < len(proof.commitments) for number in rolls)
    require(are_committed, "The proof lists a roll twice, or one that has no commitment.")
    for roll in proof.rolls:
        if (roll.secret, roll.faces) != (None, None):
            secret, faces = roll.secret or "", roll.faces or ()
            is_committed = re.fullmatch(HASH_PATTERN, secret) and digest(secret) == proof.commitments[roll.number]
            require(is_committed, f"The secret of roll {roll.number} is not the one that was committed to.")
            follow = 0 < len(faces) <= MOST_DICE and faces == faces_of(secret, proof.entropy, len(faces))
            require(follow, f"The faces of roll {roll.number} do not follow from its secret and the entropy.")
    return rolls


def _verdict(replay: Replay, rolls: Mapping[int, Faces | None], own: set[int]) -> str:
    public = counted(len(replay.public), "roll")
    lines = [
        f"Proved: {public} shown to all, and {len(own - replay.public)} that only you saw.",
        "All else was fixed before you sent your entropy, so nobody chose or changed those dice.",
    ]
    if unvouched := [f"{who!a} has {number} {dice}" for (who, _, number), dice in replay.unvouched.items()]:
        lines.append(f"No view that you gave shows this, so compare it with what you saw: {listed(unvouched)}.")
    for number, faces in rolls.items():
        if faces and number not in replay.public | own:
            lines.append(f"Roll {number} was {shown(faces)}: compare it with what you saw.")
    if hidden := sum(faces is None for faces in rolls.values()):
        lines.append(f"Not checked: {counted(hidden, 'hidden roll')} of others, which nobody challenged.")
    return "\n".join([*lines, "Not proved: that nobody looked at the dice, steered the turns or voided a bad roll."])
