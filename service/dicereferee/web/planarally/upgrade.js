import { referee } from "../parts/service.js";
import { drop, load } from "../parts/storage.js";

/**
 * Moves to the DM's desk what release 1.2 kept in this browser alone.
 * @param {import("./room.js").Room} room
 * @param {unknown} game The one that the room is shown.
 */
export async function moveToTheDesk({ desk, tabletop }, game) {
  const old = Object.fromEntries(tabletop.players.map(({ name }) => [name, load(`planarally:hash:${name}`)]));
  const { told: line, ...fight } = load(`planarally:fight:${game}`) ?? {};
  await desk.file(({ hashes, told }) => ({
    hashes: { ...old, ...hashes },
    ...(fight.game && {
      fight: { ...fight, gm: referee.ownSeat(fight.game, "gm").token },
      told: { ...told, [fight.game]: line },
    }),
  }));
  drop(`planarally:fight:${game}`);
}
