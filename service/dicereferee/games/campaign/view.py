"""What each seat may know of a campaign."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from dicereferee.engine.game import Game, id_pattern
from dicereferee.engine.moves import allowed_moves, names
from dicereferee.engine.seats import GM
from dicereferee.games.campaign import fights, goods_moves, market_moves, rolled_moves, roster_moves
from dicereferee.games.campaign.books import Books, ShoppingList
from dicereferee.games.campaign.log import Entry
from dicereferee.games.campaign.setup import Stash, stash_of
from dicereferee.games.campaign.state import Campaign
from dicereferee.games.campaign.undo import Undo
from dicereferee.games.encounter.control import controls
from dicereferee.games.encounter.tracker import TableDice
from dicereferee.games.players import Player, Role, player_in, role, roll_call
from dicereferee.games.views import ExpiresAt, Headline, Metadata, Seeded, Version, expiry
from dicereferee.rules.valiant.goods.bargain import Help
from dicereferee.rules.valiant.goods.lines import PricedLine
from dicereferee.rules.valiant.goods.money import Money
from dicereferee.rules.valiant.rolls import WILD_ONE, Rolled, WildOne
from dicereferee.rules.valiant.sheets.sheet import Sheet
from dicereferee.rules.value import Value, about
from dicereferee.rules.words import listed

TABLE_DICE = "Who may say more of a roll than the points to spend on it, here and in the campaign's fights."
MOST_NAMES_IN_A_LINE = 6
MOVES = (
    roster_moves.Add, roster_moves.Edit, roster_moves.Remove, goods_moves.Upkeep, goods_moves.Give, goods_moves.Split,
    goods_moves.Award, market_moves.Shop, market_moves.HandBack, market_moves.Buy, market_moves.DropList,
    rolled_moves.RollSkill, rolled_moves.Boost, rolled_moves.Treat, rolled_moves.Journey, rolled_moves.RollTable,
    fights.Fight, goods_moves.Loot, roster_moves.Prepare, Undo,
)  # fmt: skip


class PartyMember(Value, frozen=True):
    id: Annotated[str, about("Made from the name, and kept through a renaming.")]
    revision: Annotated[int, about("Rises when the sheet changes.")]
    sheet: Annotated[Sheet, about("Only the gm and its own player get its `notes`, and its spells' `effect`.")]
    in_fight: Annotated[bool, about("The fight holds the sheet, and this is how it went in.")] = False


class ListView(Value, frozen=True):
    """Until it is handed back, its prices are the book's and the player's guesses."""

    schema_name: ClassVar = "CampaignList"

    character: str
    revision: Annotated[int, about("Rises with each change, even a replacement.")]
    status: Literal["asked", "handed_back"]
    percent: int
    lines: list[PricedLine]
    total: Annotated[Money, about("Unpriced lines are outside it.")]
    trading: Rolled
    help: list[Help]
    difficulty: int
    sold: Annotated[list[PricedLine] | None, about("What is offered for sale.")] = None
    proceeds: Annotated[Money | None, about("What those lines fetch.")] = None


class Awaited(Value, frozen=True):
    move: Literal["hand_back", "buy"]
    character: Annotated[str, about("Whose list it is.")]
    role: Literal["gm", "player"]
    player: str | None = None


class CampaignView(Value, frozen=True):
    """A campaign as one seat may see it."""

    campaign_id: Annotated[str, about(pattern=id_pattern("c"))]
    name: str
    version: Version
    day: int
    you: Role
    allowed_moves: Annotated[
        list[Annotated[str, about(enum=names(MOVES))]], about("What you may do now. Each is the last part of its path.")
    ]
    party: list[PartyMember]
    stash: Stash
    lists: list[ListView]
    awaited: Annotated[list[Awaited], about("The moves that are waited for. During a fight, see its view too.")]
    players: list[Player]
    latest: Annotated[list[Entry], about("What the last move that you may know of added to the log, with its dice.")]
    log_length: int
    wild_one: Annotated[WildOne, about(WILD_ONE)]
    table_dice: Annotated[TableDice, about(TABLE_DICE)]
    text: Headline
    player: Annotated[str | None, about("Your name, if you are a player.")] = None
    encounter_id: Annotated[str | None, about("The fight that is under way.")] = None
    boostable: Annotated[list[str] | None, about("Your characters whose latest roll can take a point.")] = None
    undoable_moves: Annotated[int | None, about("For the gm alone.")] = None
    notes: Annotated[
        tuple[str, ...], about("For the gm and the mover: what the last move did that may not be what was meant.")
    ] = ()
    expires_at: ExpiresAt = None
    seeded: Seeded = False
    metadata: Metadata = None


def view(game: Game[Campaign], seat: str) -> CampaignView:
    campaign, books = game.state, game.state.books
    told, players = (campaign.told_the_gm if seat == GM else None) or campaign.told, roll_call(game, campaign.players())
    return CampaignView(
        campaign_id=game.id,
        name=books.name,
        version=game.version,
        day=books.day,
        you=role(seat),
        allowed_moves=allowed_moves(MOVES, campaign, seat),
        party=[
            PartyMember(
                who, one.revision, one.sheet if controls(seat, one.sheet) else one.sheet.without_secrets(), one.in_fight
            )
            for who, one in books.party.items()
        ],
        stash=stash_of(books),
        lists=[_list(who, kept) for who, kept in books.lists.items()],
        awaited=[_awaited(who, kept, books) for who, kept in books.lists.items()],
        players=players,
        latest=log_view(told.lines, seat),
        log_length=campaign.log_length,
        wild_one=books.wild_one,
        table_dice=books.table_dice,
        text=what_is_next(campaign),
        player=player_in(seat, players),
        encounter_id=campaign.encounter_id,
        boostable=rolled_moves.boostable(books, seat) or None,
        undoable_moves=campaign.undoable if seat == GM else None,
        notes=told.notes if seat in (GM, told.seat) else (),
        expires_at=expiry(game),
        seeded=game.seed is not None,
        metadata=game.metadata,
    )


def log_view(entries: Iterable[Entry], seat: str) -> list[Entry]:
    return list(entries) if seat == GM else [entry.for_the_table() for entry in entries if not entry.unseen]


def what_is_next(campaign: Campaign) -> str:
    """The same for every seat, so that any of them can post it."""
    books = campaign.books
    sentences = [f"Day {books.day}.", *["A fight is under way."] * bool(campaign.encounter_id)]
    for words, is_handed_back in (("The GM is to hand back a list for", False), ("A list is ready to buy for", True)):
        whose = [
            str(books.party[who].sheet) for who, one in books.lists.items() if one.is_handed_back == is_handed_back
        ]
        more = [f"{len(whose) - MOST_NAMES_IN_A_LINE} more"] * (len(whose) > MOST_NAMES_IN_A_LINE)
        sentences += [f"{words} {listed(whose[:MOST_NAMES_IN_A_LINE] + more)}."] * bool(whose)
    return " ".join(sentences)


def _list(who: str, kept: ShoppingList) -> ListView:
    bargain = kept.bargain
    return ListView(
        character=who,
        revision=kept.revision,
        status="handed_back" if kept.is_handed_back else "asked",
        percent=bargain.percent,
        lines=bargain.lines,
        total=bargain.total,
        trading=bargain.trading,
        help=bargain.help,
        difficulty=kept.errand.difficulty,
        sold=bargain.sold,
        proceeds=bargain.proceeds,
    )


def _awaited(who: str, kept: ShoppingList, books: Books) -> Awaited:
    player = books.party[who].sheet.player if kept.is_handed_back else None
    return Awaited("buy" if kept.is_handed_back else "hand_back", who, "player" if player else "gm", player)
