/** @type {Record<string, import("./records.js").Shape>} */
export const SHAPES: Record<string, import("./records.js").Shape>;
