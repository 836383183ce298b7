/** @param {string} gameId */
export function kindOf(gameId: string): {
    noun: string;
    path: string;
} | {
    noun: string;
    path: string;
} | {
    noun: string;
    path: string;
} | {
    noun: string;
    path: string;
};
/**
 * A campaign and its fight each have the other's id too.
 * @param {AnyView} view
 */
export function idOf(view: AnyView): string;
export function isOfAGame(path: string): boolean;
/**
 * One token's place in one game.
 * @template {AnyView} [V=View]
 */
export class Seat<V extends AnyView = View> {
    /**
     * @param {import("./referee.js").Referee} referee
     * @param {string} gameId
     * @param {string} token
     */
    constructor(referee: import("./referee.js").Referee, gameId: string, token: string);
    /** @type {V | undefined} */
    view: V | undefined;
    referee: import("./referee.js").Referee;
    gameId: string;
    token: string;
    path: GamePath<V>;
    get isStopped(): boolean;
    /**
     * From now on, seals and sends this seat's entropy when a provable game asks for it. Call it before `follow`.
     * @param {import("./witness.js").Keeping} [keeping] Where to keep what the proof is checked against.
     */
    seal(keeping?: import("./witness.js").Keeping): Witness;
    /**
     * While the seat is followed, tells each line of the game's story once, in order, whatever the connection does.
     * @param {(line: Line<V>) => unknown} tell If it returns a promise, the next line waits for that.
     * @param {{after?: number}} [options] The `number` of the last line that was told before, to go on from there.
     */
    story(tell: (line: Line<V>) => unknown, { after }?: {
        after?: number;
    }): void;
    /**
     * Shows each new view, through any loss of connection, and resolves with the reason that no more will come.
     * @param {(view: V) => void} [show]
     * @param {{pastTheEnd?: boolean}} [options] To hear of a rematch, or of an undo after the end.
     * @returns {Promise<Ending>}
     */
    follow(show?: (view: V) => void, { pastTheEnd }?: {
        pastTheEnd?: boolean;
    }): Promise<Ending>;
    /**
     * Reads the game now, or once it changes within `wait` seconds.
     * @returns {Promise<V>}
     */
    refresh(wait?: number): Promise<V>;
    /**
     * Reads the game without showing up in it, and so starts no dice and no clock.
     * @returns {Promise<V>}
     */
    peek(): Promise<V>;
    /**
     * Makes a move on the version last seen. `version: undefined` in the body makes it on any.
     * A campaign's moves are made to it as it stands, but for `undo`.
     * @template {MoveName<V>} Name
     * @param {Name} name As in the view's `allowed_moves`.
     * @param {MoveArguments<V, Name>} body
     * @returns {Promise<V>}
     */
    move<Name extends MoveName<V>>(name: Name, ...body: MoveArguments<V, Name>): Promise<V>;
    /**
     * @template {string} P
     * @param {Part<"get", V, P>} part Such as `advice`, `proof` or `log?after=100`.
     * @returns {Promise<Reply<"get", PartPath<V, P>>>}
     */
    get<P extends string>(part: Part<"get", V, P>): Promise<Reply<"get", PartPath<V, P>>>;
    /**
     * For what is not answered with this game's view, such as `invites` and `rematch`.
     * @template {string} P
     * @param {Part<"post", V, P>} part
     * @param {Body<PartPath<V, P>>} body
     * @returns {Promise<Reply<"post", PartPath<V, P>>>}
     */
    post<P extends string>(part: Part<"post", V, P>, body: Body<PartPath<V, P>>): Promise<Reply<"post", PartPath<V, P>>>;
    /**
     * The log's lines after that number, from as many pages as it takes. A melee has one for each finished round.
     * @returns {Promise<Line<V>[]>}
     */
    log(after?: number): Promise<Line<V>[]>;
    stop(): void;
    #private;
}
export type Ending = "finished" | "revoked" | "gone" | "stopped";
import type { AnyView } from "./routes.js";
import type { View } from "./routes.js";
import type { GamePath } from "./routes.js";
import { Witness } from "./witness.js";
import type { Line } from "./routes.js";
import type { MoveName } from "./routes.js";
import type { MoveArguments } from "./routes.js";
import type { Part } from "./routes.js";
import type { PartPath } from "./routes.js";
import type { Reply } from "./routes.js";
import type { Body } from "./routes.js";
