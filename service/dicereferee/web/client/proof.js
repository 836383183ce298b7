// Checks provable dice from a player's own records. docs/provable-dice.md has the sums.
import { sha256, sha256Words } from "./sha256.js";

/** @typedef {{number: number, secret?: string, faces?: number[]}} Roll */
/** @typedef {{root: string, commitments: string[], entropy: string[], rolls: Roll[]}} Proof */
/** @typedef {{exchange: number, attacker_faces?: number[], defender_faces?: number[]}} Played */

export class NotProved extends Error {}

/**
 * Throws NotProved unless every die that was played follows from the root and the entropy.
 * @param {Proof} proof
 * @param {{root: string, entropy: string, played: Played[], saw?: Record<number, number[]>}} own
 *   `played` has every exchange and shot, numbered from 0. `saw` has one's own hidden dice, by the roll's number.
 * @returns {{checked: number, sealed: number}} The rolls that were checked, and the others' that stay hidden.
 */
export function verifyProof(proof, { root, entropy, played, saw = {} }) {
  const { commitments, rolls } = proof;
  if (!commitments.every((one) => /^[0-9a-f]{64}$/.test(one)) || sha256(commitments.join("")) !== root) {
    throw new NotProved("The commitments are not those of your root.");
  }
  if (!proof.entropy.includes(entropy) || !proof.entropy.every((one) => /^[!-~]{1,64}$/.test(one))) {
    throw new NotProved("Your entropy is not among the strings that the dice were made from.");
  }
  if (played.some(({ exchange }, place) => exchange !== place)) {
    throw new NotProved("The exchanges are not numbered in order, so the service could have chosen among rolls.");
  }
  const shown = played.flatMap((one) => [one.attacker_faces, one.defender_faces]);
  const checked = new Set();
  for (const [key, faces] of [...Object.entries(shown), ...Object.entries(saw)]) {
    if (!faces) continue;
    const number = Number(key);
    const secret = rolls.find((roll) => roll.number === number)?.secret;
    if (secret === undefined || sha256(secret) !== commitments[number]) {
      throw new NotProved(`Roll ${number} lacks the secret that was committed to.`);
    }
    if (String(facesOf(secret, proof.entropy, faces.length)) !== String(faces)) {
      throw new NotProved(`Roll ${number} was played as ${faces.join(" ")}, which its secret does not give.`);
    }
    checked.add(number);
  }
  return { checked: checked.size, sealed: rolls.filter((roll) => roll.secret === undefined).length };
}

/**
 * @param {string} secret
 * @param {string[]} entropy
 * @param {number} count
 */
function facesOf(secret, entropy, count) {
  const fair = 2 ** 32 - (2 ** 32 % 6);
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const words = sha256Words(`${secret}\0${entropy.join("\n")}\0${block}`);
    faces.push(...words.filter((word) => word < fair).map((word) => (word % 6) + 1));
  }
  return faces.slice(0, count);
}
