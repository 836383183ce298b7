// Checks provable dice from a player's own records. docs/provable-dice.md has the sums, and verify/checks.py is its twin.
import { areSame, insist, NotProved, read } from "./records.js";
import { Replay } from "./replay.js";
import { sha256, sha256Words } from "./sha256.js";
import { asEntry, withView } from "./story.js";

/** @import {Api} from "./routes.js" */
/** @import {Story} from "./story.js" */
/** @typedef {{root: string, seals: string[], entropy: string}} Given As they were before the entropy was first sent. */
/**
 * @typedef {object} Verdict
 * @property {number} checked How many rolls were checked.
 * @property {number} sealed How many rolls of others stay hidden.
 */

const HASH = /^[0-9a-f]{64}$/;
const MOST_DICE = 10;

/** Everything adds up, but another player's string is missing. */
export class Withheld extends NotProved {}

/**
 * Throws NotProved unless the whole game follows from the root, the seals, the entropy and the moves.
 * @param {Api<"Proof">} proof
 * @param {Given & {
 *   played: Api<"Round">[] | Api<"SkirmishEntry">[],
 *   views: (Api<"MeleeView"> | Api<"SkirmishView">)[],
 *   saw?: Record<number, number[]>
 * }} own `played` is a melee's rounds, or a skirmish's whole log. `views` are those that were shown, the finished
 *   game's among them. `saw` has any of one's own hidden dice that they lack, by the roll's number.
 * @returns {Verdict}
 */
export function verifyProof(proof, { played, views, saw, ...given }) {
  insist(given.seals && views, "Nothing is proved without the seals and the views that you kept.");
  const story = views.reduce((so, view) => withView(so, view, ""), /** @type {Story} */ ({}));
  return verifyStory(proof, given, played, story, saw);
}

/**
 * @param {unknown} sent The proof.
 * @param {Given} given
 * @param {unknown} played
 * @param {Story} story
 * @param {Record<number, number[]>} [saw]
 * @returns {Verdict}
 */
export function verifyStory(sent, given, played, story, saw = {}) {
  const proof = read("Proof", sent);
  insist(Array.isArray(played), "The record of the game is not a list.");
  const log = played.map((line) => asEntry(line, Boolean(story.terms?.[0].opener)));
  checkWhatWasFixed(proof, given);
  const agree =
    story.terms?.every(({ root }) => root === given.root) &&
    story.sealsShown?.every((one) => areSame(one, given.seals));
  insist(agree, "A view has another root or other seals, or there is no view.");
  const rolls = rollsOf(proof);
  const { shown } = new Replay(log, story, rolls);
  for (const [roll, faces] of Object.entries(saw)) {
    insist(areSame(rolls.get(+roll), faces), `Roll ${roll} was not ${faces.join(" ")}, as you were shown.`);
    shown.add(+roll);
  }
  if (proof.entropy.length < given.seals.length)
    throw new Withheld("A sealed string is missing. Whoever held it back may have been choosing between two games.");
  return { checked: shown.size, sealed: proof.rolls.filter(({ faces }) => !faces).length };
}

/**
 * @param {Api<"Proof">} proof
 * @param {Given} given
 */
function checkWhatWasFixed(proof, { root, seals, entropy }) {
  const isRooted = proof.commitments.every((one) => HASH.test(one)) && sha256(proof.commitments.join("")) === root;
  insist(isRooted && proof.root === root, "The commitments are not those of your root.");
  const areStrings = proof.entropy.every((one) => /^[!-~]{1,64}$/.test(one));
  insist(
    areStrings && proof.entropy.includes(entropy),
    "Your entropy is not among the strings that the dice were made from.",
  );
  insist(areSame(proof.seals, seals), "The proof's seals are not those that you kept.");
  let next = 0;
  for (const string of proof.entropy) {
    next = seals.indexOf(sha256(string), next) + 1;
    insist(next, "The strings that the dice were made from are not those of your seals, in their order.");
  }
}

/** @param {Api<"Proof">} proof */
function rollsOf({ rolls, commitments, entropy }) {
  const byNumber = new Map(rolls.map(({ number, faces }) => [number, faces]));
  const areCommitted = byNumber.size === rolls.length && rolls.every(({ number }) => commitments[number]);
  insist(areCommitted, "The proof lists a roll twice, or one that has no commitment.");
  for (const { number, secret = "", faces = [] } of rolls.filter((roll) => "secret" in roll || "faces" in roll)) {
    insist(
      HASH.test(secret) && sha256(secret) === commitments[number],
      `The secret of roll ${number} is not the one that was committed to.`,
    );
    const follow =
      faces.length > 0 && faces.length <= MOST_DICE && areSame(faces, facesOf(secret, entropy, faces.length));
    insist(follow, `The faces of roll ${number} do not follow from its secret and the entropy.`);
  }
  return byNumber;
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
