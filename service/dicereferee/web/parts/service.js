import { Referee } from "../client/index.js";
import { load } from "./storage.js";

/** The server that these files came from, even when another site shows them. */
export const referee = new Referee(new URL("../..", import.meta.url), { apiKey: load("api-key") });

/** @type {Api<"CatalogWeapon" | "CatalogArmor" | "CatalogGear">[]} */
let catalog = [];

/** It stays empty if it cannot be had, since any name may be typed. */
export async function loadCatalog() {
  const fetched = catalog.length ? undefined : await referee.get("/catalog").catch(() => undefined);
  if (fetched) catalog = [...fetched.weapons, ...fetched.armor, ...fetched.gear];
}

export const catalogNames = () => catalog.map(({ name }) => name);

/** @param {string} name "Longbow" is spelt as "Long bow" is. */
export const spelling = (name) => name.toLowerCase().replace(/[\s\p{P}]/gu, "");

/** @param {string} name */
export const listedAs = (name) => catalog.find((entry) => spelling(entry.name) === spelling(name));

/** @param {string} [id] */
export const listedById = (id) => catalog.find((entry) => entry.id === id);
