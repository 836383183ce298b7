/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function insist(holds: unknown, otherwise: string): asserts holds;
/**
 * @template {"MeleeView" | "Proof" | "Round" | "SkirmishEntry" | "SkirmishView"} Name
 * @param {Name} name
 * @param {unknown} record
 */
export function read<Name extends "MeleeView" | "Proof" | "Round" | "SkirmishEntry" | "SkirmishView">(name: Name, record: unknown): import("./routes.js").Api<Name>;
/**
 * The part of JSON Schema that those records use. A string is the name of another shape.
 * @typedef {string | {
 *   type?: string, required?: string[], enum?: unknown[], pattern?: string,
 *   minimum?: number, maximum?: number, minItems?: number, maxItems?: number,
 *   properties?: {[field: string]: Shape}, items?: Shape, additionalProperties?: Shape
 * }} Shape
 */
export class NotProved extends Error {
}
/** @type {(value: unknown) => string} The same for two equal values, whatever the order of their fields. */
export const asText: (value: unknown) => string;
/** @type {(one: unknown, other: unknown) => boolean} */
export const areSame: (one: unknown, other: unknown) => boolean;
/**
 * The part of JSON Schema that those records use. A string is the name of another shape.
 */
export type Shape = string | {
    type?: string;
    required?: string[];
    enum?: unknown[];
    pattern?: string;
    minimum?: number;
    maximum?: number;
    minItems?: number;
    maxItems?: number;
    properties?: {
        [field: string]: Shape;
    };
    items?: Shape;
    additionalProperties?: Shape;
};
