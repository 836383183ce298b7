"""A campaign and its fight are two games, and a commit changes one. So each catches up with the other.

What is due follows from the two as they are stored. Whoever loads either does it, so a crash between two writes
only leaves the second to the next request.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from dicereferee.engine import seats
from dicereferee.engine.archive import Draft, Loaded
from dicereferee.engine.errors import NoSuchGame
from dicereferee.engine.game import FORMAT, Game, S, Step
from dicereferee.engine.referee import Referee
from dicereferee.engine.seats import GM, Seat
from dicereferee.engine.snapshot import Snapshot
from dicereferee.engine.ties import Ties
from dicereferee.games.campaign import fights
from dicereferee.games.campaign.state import Campaign
from dicereferee.games.encounter.tracker import Tracker
from dicereferee.rules.value import Refusal


class Pair:
    def __init__(self, campaigns: Referee[Campaign], encounters: Referee[Tracker]) -> None:
        self.campaigns, self.encounters = campaigns, encounters

    def settle(self, campaign_id: str, encounter_id: str) -> None:
        """Makes every write that is due."""
        for _ in self.campaigns.races():
            campaign = self.campaigns.archive.load_to_change(campaign_id, None)
            fight = None
            with suppress(NoSuchGame):
                fight = self.encounters.archive.load_to_change(encounter_id, None)
            if not (step := self.due(campaign.snapshot.game, encounter_id, fight.snapshot.game if fight else None)):
                return
            # Unless the two were current at one moment, an old campaign could set the fight's seats back.
            if self.campaigns.archive.load(campaign_id).head == campaign.snapshot.head:
                step(campaign, fight)

    def due(
        self, campaign: Game[Campaign], encounter_id: str, fight: Game[Tracker] | None
    ) -> Callable[[Loaded[Campaign], Any], None] | None:
        order = campaign.state.fight if campaign.state.encounter_id == encounter_id else None
        if fight is None and order:
            return self._begin if order.muster and order.musters == 1 else self._bring_home
        if fight is None:
            return None
        link = fight.state.campaign
        assert link is not None
        if fight.seats != _seats_for_a_fight(campaign):
            return self._copy_seats
        if order is None:
            return None if link.is_home else self._let_go
        if fight.is_over:
            return self._bring_home
        if order.muster and link.musters < order.musters:
            return self._reinforce
        return self._share_lifetime if fight.expires_at != campaign.expires_at else None

    def _begin(self, loaded: Loaded[Campaign], _: None) -> None:
        campaign, opening = loaded.snapshot.game, fights.mustered(loaded.snapshot.game, None)
        encounter_id = campaign.state.encounter_id or ""
        game = Game(FORMAT, encounter_id, 1, _seats_for_a_fight(campaign), campaign.salt, opening.state)
        game = replace(game, seed=campaign.seed, metadata=campaign.metadata, expires_at=campaign.expires_at)
        self.encounters.archive.write(Draft(None, game, opening, capped=False))

    def _reinforce(self, campaign: Loaded[Campaign], fight: Loaded[Tracker]) -> None:
        tracker = fight.snapshot.game.state
        try:
            step = fights.mustered(campaign.snapshot.game, tracker)
        except Refusal as refusal:
            # The move was tried before it was made, but the fight has changed since.
            assert tracker.campaign is not None
            link = replace(tracker.campaign, musters=tracker.campaign.musters + 1)
            step = Step(replace(tracker, campaign=link, undoable=0, notes=(f"Nobody has joined. {refusal.detail}",)))
        _write(self.encounters, fight, fight.snapshot.game, step)

    def _copy_seats(self, campaign: Loaded[Campaign], fight: Loaded[Tracker]) -> None:
        game = replace(fight.snapshot.game, seats=_seats_for_a_fight(campaign.snapshot.game))
        _write(self.encounters, fight, game, Step(game.state))

    def _bring_home(self, campaign: Loaded[Campaign], fight: Loaded[Tracker] | None) -> None:
        game = campaign.snapshot.game
        _write(
            self.campaigns, campaign, game, fights.home(game, fight.snapshot.game.state.encounter if fight else None)
        )

    def _let_go(self, _: Loaded[Campaign], fight: Loaded[Tracker]) -> None:
        """From now on it is an ordinary finished game, and will be forgotten as one."""
        game = fight.snapshot.game
        assert game.state.campaign is not None
        step = Step(replace(game.state, campaign=replace(game.state.campaign, is_home=True)))
        _write(self.encounters, fight, game, step, is_news=False)

    def _share_lifetime(self, campaign: Loaded[Campaign], fight: Loaded[Tracker]) -> None:
        """A move in either keeps both."""
        if (expires_at := fight.snapshot.game.expires_at) > campaign.snapshot.game.expires_at:
            _keep_until(self.campaigns, campaign, expires_at)
        else:
            _keep_until(self.encounters, fight, campaign.snapshot.game.expires_at)


class CampaignTies(Pair, Ties[Campaign]):
    def catch_up(self, snapshot: Snapshot[Campaign], token: str) -> Snapshot[Campaign]:
        campaign = snapshot.game
        if (order := campaign.state.fight) and self.due(campaign, order.encounter_id, self._fight(order.encounter_id)):
            self.settle(campaign.id, order.encounter_id)
            return self.campaigns.archive.load(campaign.id)
        return snapshot

    def before_news(self, snapshot: Snapshot[Campaign]) -> Snapshot[Campaign]:
        """Or they would look for a fight that is not there yet."""
        order = snapshot.game.state.fight
        return self.catch_up(snapshot, "") if order and order.muster else snapshot

    def check_change(self, before: Game[Campaign], after: Game[Campaign]) -> None:
        if (order := after.state.fight) and order.muster:
            fight = self._fight(order.encounter_id) if order.musters > 1 else None
            fights.mustered(after, fight.state if fight else None)

    def deleted_with(self, game: Game[Campaign]) -> list[str]:
        return [game.state.fight.encounter_id] if game.state.fight else []

    def _fight(self, encounter_id: str) -> Game[Tracker] | None:
        with suppress(NoSuchGame):
            return self.encounters.archive.load(encounter_id).game
        return None


class FightTies(Pair, Ties[Tracker]):
    def catch_up(self, snapshot: Snapshot[Tracker], token: str) -> Snapshot[Tracker]:
        fight = snapshot.game
        if (link := fight.state.campaign) is None:
            return snapshot
        try:
            campaign = self.campaigns.archive.load(link.campaign_id).game
            if seats.is_an_heirs(campaign.seats[GM], token):
                campaign = self.campaigns.look(campaign.id, token)[0].game
            if not self.due(campaign, fight.id, fight):
                return snapshot
            self.settle(campaign.id, fight.id)
        except NoSuchGame:
            self.encounters.store.delete(fight.id)
        return self.encounters.archive.load(fight.id)

    def deleted_with(self, game: Game[Tracker]) -> list[str]:
        if game.state.campaign and not game.state.campaign.is_home:
            raise Refusal("in_fight", "This fight has its campaign's sheets: end it first, or delete the campaign.")
        return []


def _seats_for_a_fight(campaign: Game[Campaign]) -> dict[str, Seat]:
    """With no way to take one over, since that is done in the campaign."""
    return {name: replace(seat, invite=None, heir=None) for name, seat in campaign.seats.items()}


def _write(referee: Referee[S], loaded: Loaded[S], game: Game[S], step: Step[S], is_news: bool = True) -> None:
    draft = referee.draft(loaded.stored, game, step)
    game = draft.game if is_news else replace(draft.game, version=game.version)
    referee.archive.write(replace(draft, game=game, capped=False))


def _keep_until(referee: Referee[S], loaded: Loaded[S], expires_at: int) -> None:
    game = replace(loaded.snapshot.game, expires_at=expires_at)
    referee.archive.write(Draft(loaded.stored, game, Step(game.state), capped=False))
