"""Whom a seat sees, and whom it acts for."""

from dicereferee.engine.errors import NotYourSeat
from dicereferee.engine.seats import GM
from dicereferee.games.players import check_is_no_spectator, seat_of
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.state import Encounter, unknown
from dicereferee.rules.valiant.sheets.sheet import Sheet


def controls(seat: str, sheet: Sheet) -> bool:
    return seat == GM or (sheet.player is not None and seat_of(sheet.player) == seat)


def sees(seat: str, combatant: Combatant) -> bool:
    return not combatant.unseen or controls(seat, combatant)


def find_in_sight(encounter: Encounter, seat: str, who: str) -> Combatant:
    if not sees(seat, combatant := encounter.find(who)):
        raise unknown(who)
    return combatant


def check_controls(encounter: Encounter, seat: str, ids: list[str]) -> None:
    check_is_no_spectator(seat, "not_your_character")
    for combatant in (find_in_sight(encounter, seat, who) for who in ids):
        if not controls(seat, combatant):
            detail = f"Only {combatant}'s own player, or the gm, acts or rolls for them."
            raise NotYourSeat("not_your_character", detail)
