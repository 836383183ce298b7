"""How large a campaign's sheets may be. With a budget for each sheet, no player can use up the party's."""

from collections.abc import Mapping

from msgspec.json import encode
from msgspec.structs import replace

from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal

KIB = 1024
SHEET_BYTES = 64 * KIB
PARTY_BYTES = 512 * KIB


def size_of(sheet: Sheet) -> int:
    """Without its money, wounds and points, so that no change to those is ever refused."""
    numbers = replace(sheet, body_points=0, max_body_points=None, move=None, character_points=None, fate_points=None)
    return len(encode(replace(numbers, purse=None, penalty_dice=0)))


def check_sheet(sheet: Sheet, most: int = SHEET_BYTES) -> None:
    if size_of(sheet) > most:
        raise Refusal("sheet_too_large", f"{sheet} would have over {most // KIB} KiB on one sheet: shorten it.")


def check_party(sheets: Mapping[str, Sheet], most: int = PARTY_BYTES) -> None:
    if sum(map(size_of, sheets.values())) > most:
        detail = f"The party's sheets would come to over {PARTY_BYTES // KIB} KiB: remove or shorten some."
        raise Refusal("party_too_large", detail)


def check_growth(before: Mapping[str, Sheet], after: Mapping[str, Sheet], most: int = PARTY_BYTES) -> None:
    """What is over its budget can still change, if it gets no larger."""
    changed = {who: sheet for who, sheet in after.items() if sheet != before.get(who)}
    growth = {who: size_of(sheet) - (size_of(before[who]) if who in before else 0) for who, sheet in changed.items()}
    for who in (who for who in changed if growth[who] > 0):
        check_sheet(changed[who])
    if sum(growth.values()) > 0:
        check_party(after, most)
