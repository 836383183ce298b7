/** @import {Api} from "./routes.js" */
/** @import {Story} from "./story.js" */
/**
 * What one player keeps of a provable game, as plain JSON. `fault` is the first thing shown that made no sense.
 * @typedef {Story & {root: string, entropy: string, seal: string, seals?: string[], fault?: string}} Kept
 */
/** @typedef {{load: () => Kept | undefined, save: (kept: Kept) => unknown}} Keeping */
/** Seals and sends one seat's entropy, keeps what the seat is shown, and checks the proof against that. */
export class Witness {
    /**
     * @param {import("./seat.js").Seat<Api<"MeleeView"> | Api<"SkirmishView">>} seat
     * @param {Keeping} [keeping]
     */
    constructor(seat: import("./seat.js").Seat<Api<"MeleeView"> | Api<"SkirmishView">>, keeping?: Keeping);
    /** Read afresh each time, since another tab may hold the same seat. */
    get kept(): Kept | undefined;
    /** Whether the entropy has been sent from here. The proof shows nothing to anyone else. */
    get hasGiven(): boolean;
    /** Once the game is over. Throws NotProved, or Withheld, unless all that this seat was shown is proved. */
    verify(): Promise<import("./proof.js").Verdict>;
    /** @param {any} view */
    seeView(view: any): void;
    /** @param {{rounds?: unknown[], entries?: unknown[]}} reply */
    seeReply({ rounds, entries }: {
        rounds?: unknown[];
        entries?: unknown[];
    }): void;
    #private;
}
/**
 * What one player keeps of a provable game, as plain JSON. `fault` is the first thing shown that made no sense.
 */
export type Kept = Story & {
    root: string;
    entropy: string;
    seal: string;
    seals?: string[];
    fault?: string;
};
export type Keeping = {
    load: () => Kept | undefined;
    save: (kept: Kept) => unknown;
};
import type { Api } from "./routes.js";
import type { Story } from "./story.js";
