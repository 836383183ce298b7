// Brings what earlier releases' pages kept up to date. A party that they kept is for party-file.js.

/**
 * @param {Storage} local
 * @param {Storage} session
 * @param {string} prefix
 */
export function migrate(local, session, prefix) {
  // On another site, such plain names are that site's.
  const isOurOwnPage = new URL(import.meta.url).origin === location.origin;
  // At first there was one duel and one encounter, each under a name of its own.
  for (const storage of isOurOwnPage ? [session, local] : []) {
    for (const name of ["duel", "encounter"]) {
      const { melee_id, encounter_id, token, invite } = JSON.parse(storage.getItem(name) ?? "null") ?? {};
      const game = melee_id ?? encounter_id;
      if (!game || !token) continue;
      const seat = { at: Date.now(), game, token, invites: invite && { second: invite } };
      local[`${prefix}seat:${game}:${token.split(".")[0]}`] ??= JSON.stringify(seat);
      storage.removeItem(name);
    }
  }
  for (const name of Object.keys(local).filter(
    (name) => name.startsWith(`${prefix}seat:`) || name.startsWith(`${prefix}sheet:`),
  )) {
    const kept = JSON.parse(local[name]);
    // A sheet did not say which combatant it was.
    if (kept.fight) kept.combatant ??= `hero_${kept.key.slice(0, 8)}_`;
    if (JSON.stringify(kept) !== local[name]) local[name] = JSON.stringify(kept);
  }
}
