/** @param {number[]} faces */
export function bestSet(faces: number[]): {
    count: number;
    face: number;
};
/**
 * @param {unknown} line A round, or an entry of a skirmish's log.
 * @param {boolean} isMelee
 * @returns {Entry}
 */
export function asEntry(line: unknown, isMelee: boolean): Entry;
/**
 * @param {Story} story
 * @param {Entry[]} entries
 * @returns {Story}
 */
export function withLines(story: Story, entries: Entry[]): Story;
/**
 * @param {Story} story
 * @param {any} shown A view.
 * @param {string} holder Stands for the token, since a proof opens a hand only to the token that was shown it.
 * @returns {Story}
 */
export function withView(story: Story, shown: any, holder: string): Story;
export function hashOf(entry: Entry): string;
export function isInFight(one: Standing): boolean;
/** @type {(one: Api<"DiceSet">, other: Api<"DiceSet">) => number} Above 0 if the one is the stronger. */
export const lead: (one: Api<"DiceSet">, other: Api<"DiceSet">) => number;
/**
 * A melee's round is put in this form too.
 */
export type Entry = Api<"SkirmishEntry">;
export type Standing = {
    side: string;
    fighting: number;
    hit_points?: number;
    hits_taken: number;
    shooting?: number;
    dodging?: number;
};
export type Terms = {
    game: string;
    root?: string;
    house_rules: Api<"HouseRules">;
    most_turns: number;
    opener?: string;
};
/**
 * One view.
 */
export type Glimpse = {
    /**
     * How long the log was.
     */
    line: number;
    /**
     * Those who have changed since the last glimpse, or have gone.
     */
    fighters: [string, Standing | null][];
    /**
     * The attacker and the defender of the exchange under way.
     */
    parties?: (string | undefined)[] | undefined;
    claim?: {
        count: number;
        face: number;
    } | undefined;
    ended_by?: string | undefined;
    winner?: string | undefined;
};
export type Story = {
    /**
     * What never changes in a game, as often as it was shown differently.
     */
    terms?: Terms[] | undefined;
    /**
     * The same for the seals.
     */
    sealsShown?: string[][] | undefined;
    /**
     * A hash of each line, by its number. Blank if it was told in two ways.
     */
    lines?: Record<number, string> | undefined;
    glimpses?: Glimpse[] | undefined;
    /**
     * One's own hidden dice.
     */
    hands?: {
        line: number;
        holder: string;
        fighter: string;
        faces: number[];
    }[] | undefined;
};
import type { Api } from "./routes.js";
