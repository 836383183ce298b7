export { newKey } from "./keys.js";
export { Problem } from "./problem.js";
export { whyUnreachable } from "./reach.js";
export { NotProved } from "./records.js";
export { Referee } from "./referee.js";
/**
 * A schema of openapi.yaml, by its name.
 */
export type Api<Name extends keyof import("./routes.js").Schemas> = import("./routes.js").Api<Name>;
export { verifyProof, Withheld } from "./proof.js";
export { idOf, kindOf, Seat } from "./seat.js";
