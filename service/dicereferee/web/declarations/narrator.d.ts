/** @import {AnyView, Api} from "./routes.js" */
/** @typedef {{number: number, text: string}} Line */
/** Hands on each line of a game's story once and in order, and fetches those that no view brought. */
export class Narrator {
    /**
     * @param {import("./seat.js").Seat} seat
     * @param {(line: Line) => unknown} tell
     * @param {number} after
     */
    constructor(seat: import("./seat.js").Seat, tell: (line: Line) => unknown, after: number);
    /** Resolves once every line of the views so far has been told. */
    caughtUp: Promise<void>;
    /** @param {AnyView} view */
    seeView(view: AnyView): void;
    #private;
}
export function asLine(round: Api<"Round">): {
    number: number;
    text: string;
    round: {
        claim: import("./api.js").components["schemas"]["DiceSet"];
        response: "accept" | "challenge";
        attacker_set: import("./api.js").components["schemas"]["DiceSet"];
        hits: import("./api.js").components["schemas"]["Hits"];
        text: string;
        lied?: boolean;
        attacker_faces?: number[];
        defender_faces?: number[];
        defender_set?: import("./api.js").components["schemas"]["DiceSet"];
        round: number;
        attacker: "first" | "second";
        hits_by_seat: import("./api.js").components["schemas"]["HitsBySeat"];
        missed_moves?: ("declare" | "respond")[];
    };
};
export type Line = {
    number: number;
    text: string;
};
import type { AnyView } from "./routes.js";
import type { Api } from "./routes.js";
