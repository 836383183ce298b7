// A client for Dice Referee. It touches no DOM, so a page, a worker or Node can import it.
export { newKey } from "./keys.js";
export { Problem } from "./problem.js";
export { verifyProof, Withheld } from "./proof.js";
export { whyUnreachable } from "./reach.js";
export { NotProved } from "./records.js";
export { Referee } from "./referee.js";
export { idOf, kindOf, Seat } from "./seat.js";

/**
 * A schema of openapi.yaml, by its name.
 * @template {keyof import("./routes.js").Schemas} Name
 * @typedef {import("./routes.js").Api<Name>} Api
 */
