"""Fetches three retired warriors, and sends the best of them against the bot: duel.py [SERVER]."""

import sys
import uuid

from dice_referee_client import AuthenticatedClient, Client, models
from dice_referee_client.api.melee import create_melee, declare_claim, get_melee, respond_to_claim
from dice_referee_client.api.npcs import roll_warriors


def checked(reply):
    if isinstance(reply, models.Problem):
        sys.exit(f"{reply.code}: {reply.detail}")
    return reply


def move(seat: AuthenticatedClient, view: models.MeleeView) -> models.MeleeView:
    """Tells the truth, and doubts anything better than a pair."""
    seen, key = {"melee_id": view.melee_id, "version": view.version}, str(uuid.uuid4())
    if view.phase == models.MeleeViewPhase.AWAITING_CLAIM:
        claim = models.ClaimMove(**seen, claim=view.your_best_set)
        return checked(declare_claim.sync(client=seat, body=claim, idempotency_key=key))
    answer = models.ResponseMoveResponse("challenge" if view.claim.count > 2 else "accept")
    return checked(
        respond_to_claim.sync(client=seat, body=models.ResponseMove(**seen, response=answer), idempotency_key=key)
    )


def main(server: str = "http://localhost:8000") -> None:
    client = Client(server)
    warriors = checked(roll_warriors.sync(client=client, count=3)).npcs
    hero = max(warriors, key=lambda warrior: warrior.fighting)
    print(hero.text)

    melee = models.NewMelee(
        first=models.NewFighter(name=hero.name, fighting=hero.fighting, hit_points=6),
        second=models.NewFighter(name="Ogre", fighting=5, hit_points=6, bot=models.NewFighterBot.SHREWD),
    )
    created = checked(create_melee.sync(client=client, body=melee, idempotency_key=str(uuid.uuid4())))
    seat = AuthenticatedClient(server, created.tokens.first)
    view = checked(get_melee.sync(created.melee.melee_id, client=seat))
    while view.phase != models.MeleeViewPhase.FINISHED:
        view = move(seat, view)
        print(view.text)


if __name__ == "__main__":
    main(*sys.argv[1:])
