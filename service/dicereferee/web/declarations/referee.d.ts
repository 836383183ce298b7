/**
 * One server. It sends a `call` event for each reply, and a `connection` event when `isAnswering` changes.
 */
export class Referee extends EventTarget {
    /**
     * @param {string | URL} url
     * @param {object} [options]
     * @param {string} [options.apiKey]
     * @param {boolean} [options.socket] With false, or with no WebSocket, games are followed by long polls.
     * @param {new (url: string) => unknown} [options.WebSocket] For a platform that has none, such as Node 20.
     * @param {import("./own-tokens.js").Storage} [options.storage] Where own tokens are kept. By default localStorage.
     */
    constructor(url: string | URL, { apiKey, socket, WebSocket, storage }?: {
        apiKey?: string | undefined;
        socket?: boolean | undefined;
        WebSocket?: (new (url: string) => unknown) | undefined;
        storage?: import("./own-tokens.js").Storage | undefined;
    });
    /**
     * The server sends a socket no news that it has just sent it as a reply. So a reply goes to all who follow that seat.
     * @type {Set<{gameId: string, token: string, hear: (view: any) => unknown}>}
     */
    followers: Set<{
        gameId: string;
        token: string;
        hear: (view: any) => unknown;
    }>;
    isAnswering: boolean;
    /** How far the server's clock is ahead of this device's, in milliseconds. */
    clockSkew: number;
    url: string;
    apiKey: string | undefined;
    /**
     * @template {string} P
     * @param {Path<"get", P>} path
     * @param {Options & {query?: Query<P>}} [options]
     * @returns {Promise<ReplyTo<"get", P>>}
     */
    get<P extends string>(path: Path<"get", P>, options?: Options & {
        query?: Query<P>;
    }): Promise<ReplyTo<"get", P>>;
    /**
     * A change to a game gets an Idempotency-Key, and is sent again until it is known to have been made, once.
     * @template {string} P
     * @param {Path<"post", P>} path
     * @param {Body<P>} body
     * @param {Options} [options]
     * @returns {Promise<ReplyTo<"post", P>>}
     */
    post<P extends string>(path: Path<"post", P>, body: Body<P>, options?: Options): Promise<ReplyTo<"post", P>>;
    /**
     * @template {string} P
     * @param {Path<"delete", P>} path
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    delete<P extends string>(path: Path<"delete", P>, options?: Options): Promise<void>;
    /**
     * @template {AnyView} [V=View]
     * @param {string | V} game Its id, or any seat's view of it, which also tells the compiler its kind.
     * @param {string} token
     * @returns {Seat<V>}
     */
    seat<V extends AnyView = View>(game: string | V, token: string): Seat<V>;
    /**
     * What a game's creator needs in order to seat this device. It is no secret.
     * @param {Role} role
     */
    ownHash(role: Role): string;
    /**
     * The seat that was given to `ownHash(role)`.
     * @template {AnyView} [V=View]
     * @param {string | V} game
     * @param {Role} role
     * @returns {Seat<V>}
     */
    ownSeat<V extends AnyView = View>(game: string | V, role: Role): Seat<V>;
    /** The socket that all this referee's seats share, or nothing if there is none to be had for now. */
    socket(): Promise<Socket | undefined>;
    /** Lets a program end, once it has stopped its seats. */
    close(): void;
    /**
     * What `get`, `post` and `delete` do, for a path that the compiler cannot check.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {Options} [options]
     * @returns {Promise<any>}
     */
    send(method: string, path: string, body?: unknown, { token, key, signal, tries }?: Options): Promise<any>;
    #private;
}
export type Call = {
    method: string;
    path: string;
    body?: unknown;
    token?: string;
    key?: string;
};
export type Options = {
    token?: string;
    key?: string;
    signal?: AbortSignal;
    tries?: number;
};
export type Reply = {
    status: number;
    body: any;
    retryAfter?: number;
};
import type { Path } from "./routes.js";
import type { Query } from "./routes.js";
import type { Reply as ReplyTo } from "./routes.js";
import type { Body } from "./routes.js";
import type { AnyView } from "./routes.js";
import type { View } from "./routes.js";
import { Seat } from "./seat.js";
import type { Role } from "./own-tokens.js";
import { Socket } from "./socket.js";
