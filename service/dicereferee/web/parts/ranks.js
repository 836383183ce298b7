// Who stands with whom in an encounter.

/** @typedef {Api<"Combatant">} Combatant */

/** @type {(one: Combatant, other: Combatant) => boolean} Where there are no sides, the players' characters are one. */
export const areAllies = (one, other) =>
  one.side || other.side ? one.side === other.side : !one.player === !other.player;

/** @param {Api<"EncounterView">} view */
export function isTheLastFoeDown({ combatants }) {
  const hero = combatants.find((one) => one.in_fight && (one.player || one.character));
  const foes = combatants.filter((one) => hero && !areAllies(one, hero));
  return foes.length > 0 && !foes.some((one) => one.in_fight);
}

/** @type {(one: Combatant) => string} "Goblin", for Goblin 3. */
export const kindName = ({ name }) => name.replace(/ \d+$/, "");

/** @type {(one: Combatant) => string} The same for the GM's creatures of one kind, who are planned and played at once. */
export const rankOf = (one) => (one.player ? one.id : `${one.side} ${one.unseen} ${kindName(one)}`);

/**
 * Whose player, at their own device, could still add a point to the soak that was just rolled.
 * @param {Api<"EncounterView">} view
 */
export function soakToWaitFor({ boostable, combatants, players }) {
  const soaker = combatants.find(({ id }) => boostable?.some((one) => one.purpose === "soak" && one.combatant === id));
  return players.some(({ name, seated }) => seated && name === soaker?.player) ? soaker : undefined;
}
