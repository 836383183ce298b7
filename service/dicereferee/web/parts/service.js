import { Referee } from "../client/index.js";
import { load } from "./storage.js";

/** The server that these files came from, even when another site shows them. */
export const referee = new Referee(new URL("../..", import.meta.url), { apiKey: load("api-key") });

/** @type {Promise<Api<"Catalog">> | undefined} */
let fetched;

/** Every name in the catalog, to suggest. None if it cannot be had, since any name may be typed. */
export async function catalogNames() {
  try {
    fetched ??= referee.get("/catalog");
    const { weapons, armor, gear } = await fetched;
    return [...weapons, ...armor, ...gear].map((entry) => entry.name);
  } catch {
    fetched = undefined;
    return [];
  }
}
