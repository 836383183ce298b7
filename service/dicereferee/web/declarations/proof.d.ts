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
export function verifyProof(proof: Api<"Proof">, { played, views, saw, ...given }: Given & {
    played: Api<"Round">[] | Api<"SkirmishEntry">[];
    views: (Api<"MeleeView"> | Api<"SkirmishView">)[];
    saw?: Record<number, number[]>;
}): Verdict;
/**
 * @param {unknown} sent The proof.
 * @param {Given} given
 * @param {unknown} played
 * @param {Story} story
 * @param {Record<number, number[]>} [saw]
 * @returns {Verdict}
 */
export function verifyStory(sent: unknown, given: Given, played: unknown, story: Story, saw?: Record<number, number[]>): Verdict;
/** Everything adds up, but another player's string is missing. */
export class Withheld extends NotProved {
}
/**
 * As they were before the entropy was first sent.
 */
export type Given = {
    root: string;
    seals: string[];
    entropy: string;
};
export type Verdict = {
    /**
     * How many rolls were checked.
     */
    checked: number;
    /**
     * How many rolls of others stay hidden.
     */
    sealed: number;
};
import type { Api } from "./routes.js";
import type { Story } from "./story.js";
import { NotProved } from "./records.js";
