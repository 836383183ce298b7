/** @import {Entry, Glimpse, Standing} from "./story.js" */
/** A fighter's numbers stand from one of the GM's corrections to the next. Any view from that stretch gives them. */
export class Tally {
    /**
     * @param {Entry[]} log
     * @param {Glimpse[]} glimpses
     */
    constructor(log: Entry[], glimpses: Glimpse[]);
    /** @type {(who: string, line: number) => boolean} */
    isPresent: (who: string, line: number) => boolean;
    /** @type {(who: string, line: number) => string} */
    stretch: (who: string, line: number) => string;
    /**
     * Just after that line. Nothing if no view is from that stretch.
     * @param {string} who
     * @param {number} line
     */
    standing(who: string, line: number): {
        hits_taken: number;
        side: string;
        fighting: number;
        hit_points?: number;
        shooting?: number;
        dodging?: number;
    } | undefined;
    #private;
}
import type { Entry } from "./story.js";
import type { Glimpse } from "./story.js";
