// A record of a provable game is believed in nothing until it is seen to have exactly its documented shape.
import { SHAPES } from "./shapes.js";

/**
 * The part of JSON Schema that those records use. A string is the name of another shape.
 * @typedef {string | {
 *   type?: string, required?: string[], enum?: unknown[], pattern?: string,
 *   minimum?: number, maximum?: number, minItems?: number, maxItems?: number,
 *   properties?: {[field: string]: Shape}, items?: Shape, additionalProperties?: Shape
 * }} Shape
 */

export class NotProved extends Error {}

/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function insist(holds, otherwise) {
  if (!holds) throw new NotProved(otherwise);
}

/**
 * @template {"MeleeView" | "Proof" | "Round" | "SkirmishEntry" | "SkirmishView"} Name
 * @param {Name} name
 * @param {unknown} record
 */
export function read(name, record) {
  insist(fits(record, name), `A ${name} is not as the service documents it.`);
  return /** @type {import("./routes.js").Api<Name>} */ (record);
}

/** @type {(value: unknown) => string} The same for two equal values, whatever the order of their fields. */
export const asText = (value) =>
  JSON.stringify(value, (_, one) =>
    one?.constructor === Object ? Object.fromEntries(Object.entries(one).sort()) : one,
  );

/** @type {(one: unknown, other: unknown) => boolean} */
export const areSame = (one, other) => asText(one) === asText(other);

/** @type {(value: any, shape: Shape | undefined) => boolean} */
function fits(value, shape) {
  if (typeof shape !== "object") return shape !== undefined && fits(value, SHAPES[shape]);
  const { type, required = [], properties = {}, minimum = -Infinity, maximum = Infinity } = shape;
  const { minItems = 0, maxItems = Infinity, pattern = "" } = shape;
  if (shape.enum) return shape.enum.includes(value);
  if (type === "integer") return Number.isSafeInteger(value) && value >= minimum && value <= maximum;
  if (type === "string") return typeof value === "string" && new RegExp(pattern).test(value);
  if (type === "boolean") return typeof value === "boolean";
  if (Array.isArray(value) !== (type === "array") || typeof value !== "object" || value === null) return false;
  if (type === "array")
    return (
      value.length >= minItems &&
      value.length <= maxItems &&
      value.every((/** @type {unknown} */ one) => fits(one, shape.items))
    );
  const shapeOf = (/** @type {string} */ field) =>
    Object.hasOwn(properties, field) ? properties[field] : shape.additionalProperties;
  return (
    required.every((field) => field in value) && Object.keys(value).every((field) => fits(value[field], shapeOf(field)))
  );
}
