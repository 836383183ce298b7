import { call } from "./api.js";
import { action, button, byId, element, fill } from "./dom.js";

async function roll(query = {}) {
  const { npcs } = await call(`/npcs/retired-warriors?${new URLSearchParams(query)}`.replace(/\?$/, ""));
  return npcs[0];
}

/** One trait is rerolled by pinning the other five and excluding the sixth. */
async function reroll(warrior, table) {
  const { [table]: unwanted, ...kept } = warrior.traits;
  const pins = Object.fromEntries(Object.entries(kept).map(([name, trait]) => [name, trait.key]));
  const changed = await roll({ ...pins, exclude: unwanted.key });
  show(table === "pronoun" ? changed : { ...changed, name: warrior.name });
  byId(`reroll-${table}`).focus();
}

function show(warrior) {
  const { name, fighting, shooting, dodging, traits } = warrior;
  const trait = ([table, { text }]) => {
    const attributes = { id: `reroll-${table}`, class: "small", "aria-label": `Reroll ${table}` };
    return element("li", {}, element("span", {}, text), button("Reroll", () => reroll(warrior, table), attributes));
  };
  const numbers = element("span", { class: "quiet" }, ` fighting ${fighting}, shooting ${shooting}, dodging ${dodging}`);
  fill(byId("warrior"), element("p", {}, element("strong", {}, name), numbers), element("ul", {}, Object.entries(traits).map(trait)));
}

export function setUpWarrior() {
  const meet = action(async () => show(await roll()));
  byId("new-warrior").addEventListener("click", meet);
  meet();
}
