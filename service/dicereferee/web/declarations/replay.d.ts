/** Making one makes every check. */
export class Replay {
    /**
     * @param {Entry[]} log
     * @param {Story} story With only the hands of the token whose proof it is.
     * @param {Map<number, number[] | undefined>} rolls Each that the proof lists, with its faces if it is opened.
     */
    constructor(log: Entry[], { terms, lines, glimpses, hands }: Story, rolls: Map<number, number[] | undefined>);
    /** @type {Set<number>} The rolls that were shown, to all or to this seat. */
    shown: Set<number>;
    #private;
}
import type { Entry } from "./story.js";
import type { Story } from "./story.js";
