"""Sheets going into a campaign's fight, and coming home. `ties.py` says when each step is taken."""

import secrets

from msgspec.structs import replace

from dicereferee.engine.game import Game, Step
from dicereferee.engine.moves import Position, no_parts
from dicereferee.engine.seats import GM, derive
from dicereferee.games.campaign.books import EMPTY_STASH
from dicereferee.games.campaign.clerk import Clerk
from dicereferee.games.campaign.log import differences
from dicereferee.games.campaign.move import CampaignMove, clerk_for
from dicereferee.games.campaign.state import Campaign, FightOrder, Muster
from dicereferee.games.encounter.tracker import InCampaign, Tracker, check_size, empty_tracker
from dicereferee.rules.valiant.encounter import roster, turns
from dicereferee.rules.valiant.encounter.combatant import Combatant
from dicereferee.rules.valiant.encounter.roster import Recruit
from dicereferee.rules.valiant.encounter.state import Encounter
from dicereferee.rules.valiant.goods.items import completed, joined
from dicereferee.rules.valiant.sheets import holdings, outfit, sizes
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Refusal, Value
from dicereferee.rules.words import listed

PARTY, FOES = "party", "foes"
# A combatant has each of these, though its sheet may not.
_DEFAULTS = {"move": 10, "character_points": 0, "fate_points": 0}


class Foe(Value, frozen=True):
    creature: str
    count: int = 1
    hidden: bool = True
    unseen: bool = False
    group: str | None = None
    id: str = ""
    name: str | None = None


class Fight(CampaignMove, frozen=True, tag="fight"):
    """Start a fight, or send more into the one under way. For the gm. The view's `encounter_id` names it, and the
    campaign's tokens work there. When it ends, the sheets come home by themselves.
    """

    characters: tuple[str, ...] | None = None
    foes: tuple[Foe, ...] = ()
    reroll_initiative: bool = False

    def play(self, position: Position[Campaign]) -> Step[Campaign]:
        clerk = clerk_for(position)
        books, order = clerk.books, clerk.fight
        going = tuple(dict.fromkeys((() if order else books.party) if self.characters is None else self.characters))
        if not going and not self.foes:
            raise Refusal("nobody_named", "Name a character or a foe to send into the fight.")
        if order and self.reroll_initiative:
            raise Refusal("in_fight", "A fight's initiative is chosen when it starts: leave that out.")
        if not order and books.spoils not in (None, EMPTY_STASH):
            clerk.notes.append("The last fight's fallen have not been looted. Do so before this fight ends, or never.")
        heroes = [str(books.find(who).sheet) for who in going]
        for who in going:
            clerk.mark(who, in_fight=True, boosts=None)
        creatures = clerk.screen.creatures([foe.creature for foe in self.foes])
        foes = tuple(_recruit(foe, creature.sheet) for foe, creature in zip(self.foes, creatures, strict=True))
        # Or a "Goblin 2" would tell the table of another.
        foes = tuple(sorted(foes, key=lambda foe: foe.sheet.unseen))
        encounter_id = order.encounter_id if order else f"e_{secrets.token_hex(16)}"
        clerk.fight = FightOrder(
            encounter_id, order.musters + 1 if order else 1, Muster(going, foes, self.reroll_initiative)
        )
        # The fight itself tells the table of the foes that it can see.
        everyone = heroes + [f"{foe.count} x {foe.sheet}" for foe in foes]
        text, gm_text = (
            f"{'The fight is joined by' if order else 'A fight begins, with'} {listed(names) or 'none of the party'}."
            for names in (heroes, everyone)
        )
        unseen = bool(order and not going)
        clerk.tell(
            "fight", gm_text if unseen else text, unseen=unseen, gm_text=gm_text if foes and not unseen else None
        )
        return clerk.step(is_final=True)


def _recruit(foe: Foe, sheet: Sheet) -> Recruit:
    one = replace(Combatant.of(sheet), player=None, side=FOES, hidden=foe.hidden, unseen=foe.unseen, group=foe.group)
    return Recruit(replace(one, id=foe.id, name=foe.name or one.name), foe.count)


def mustered(campaign: Game[Campaign], tracker: Tracker | None) -> Step[Tracker]:
    """The fight once the campaign's last `fight` move has arrived in it. With no tracker, that move begins it."""
    books, order = campaign.state.books, campaign.state.fight
    assert order is not None
    assert order.muster is not None
    seed = derive("fight", campaign.state.dice_seed, str(books.depth))
    begun = tracker or empty_tracker(seed, books.wild_one, books.table_dice, order.muster.reroll_initiative)
    fight = begun.fight(f"muster/{order.musters}")
    known, recruits = fight.party(), []
    for who in order.muster.characters:
        if who not in known:
            its_id = "" if who in (*fight.combatants, *fight.departed) else who
            recruits.append(
                Recruit(replace(Combatant.of(books.party[who].sheet), id=its_id, character=who, side=PARTY))
            )
        elif known[who].id in fight.combatants:
            raise Refusal("in_fight", f"{known[who]} is in the fight already.")
        else:
            roster.come_back(fight, known[who])
    roster.enlist(fight, [*recruits, *order.muster.foes])
    check_size(fight)
    if tracker is None:
        turns.begin_round(fight)
    at_home = sum(sizes.size_of(sheet) for who, sheet in books.sheets().items() if who not in fight.party())
    link = InCampaign(campaign.id, sizes.PARTY_BYTES - at_home, order.musters)
    return replace(begun, campaign=link, undoable=0, last_move=None).after(fight.outcome(), fight.entries, fight.notes)


def sheets_in(campaign: Campaign, encounter: Encounter) -> dict[str, Sheet]:
    """The party's sheets as the fight has them now."""
    sheets = {}
    for who, combatant in encounter.party().items():
        sent, sheet = campaign.books.party[who].sheet, combatant.as_sheet()
        absent = [
            name for name, usual in _DEFAULTS.items() if (getattr(sent, name), getattr(sheet, name)) == (None, usual)
        ]
        items = tuple(completed(item, []) for item in sheet.items)
        sheets[who] = replace(sheet, name=sent.name, player=sent.player, items=items, **dict.fromkeys(absent))
    return sheets


def home(campaign: Game[Campaign], encounter: Encounter | None) -> Step[Campaign]:
    """The campaign once its fight is over. With no encounter, the store has lost that."""
    clerk = Clerk(campaign.state, GM, campaign.version + 1, no_parts)
    assert clerk.fight is not None
    clerk.fight = replace(clerk.fight, is_home=True)
    sheets = sheets_in(campaign.state, encounter) if encounter else {}
    clerk.tell("home", "The fight is over." if encounter else "The fight is lost from the store, and changes no sheet.")
    for who, character in [(who, one) for who, one in clerk.books.party.items() if one.in_fight]:
        clerk.mark(who, in_fight=False, sheet=(sheet := sheets.get(who, character.sheet)))
        if changes := differences(character.sheet, sheet):
            clerk.tell("home", f"{sheet} is back from the fight.{changes}", who)
    clerk.books.spoils = _spoils(encounter, clerk.notes) if encounter else None
    return clerk.step(is_final=True)


def _spoils(encounter: Encounter, notes: list[str]) -> Sheet:
    spoils, items = EMPTY_STASH, []
    for one in (*encounter.combatants.values(), *encounter.leavers):
        if one.in_fight or one.character or one.player or one.side == PARTY:
            continue
        # Of weapons that were given with no sheet, only the catalog's are known to be things.
        items += [*one.items, *(outfit.as_item(weapon) for weapon in one.weapons_apart() if weapon.id)]
        try:
            spoils = holdings.after_earning(spoils, holdings.purse_of(one))
        except Refusal as refusal:
            notes.append(f"{refusal.detail} So it is not among the spoils.")
    return replace(spoils, items=tuple(joined((), (item for item in items if not item.is_natural))))
