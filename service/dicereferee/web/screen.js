// The GM's screen: an encounter's order, body points, pending spells and log.
import { call, Follower, newKey } from "./api.js";
import { action, button, byId, element, fieldsOf, fill, keepingFocus } from "./dom.js";
import { load, save } from "./saved.js";
import { controls } from "./screen-moves.js";

const LINES_FETCHED = 100;

let follower;
let lines = new Map();

const move = (name, body = {}) => follower.move(`${follower.path}/${name}`, body);

function leave() {
  follower?.stop();
  save("encounter", null);
  byId("screen").hidden = true;
  byId("screen-form").hidden = false;
}

function sit(seat) {
  follower?.stop();
  save("encounter", seat);
  lines = new Map();
  follower = new Follower(`/encounters/${seat.id}`, seat.token, (view) => keepingFocus(byId("screen-prompt"), () => show(view)));
  follow();
}

function follow() {
  follower.run().catch((error) => {
    leave();
    byId("trouble").textContent = error.message;
  });
}

async function undo() {
  const hadFinished = follower.view.phase === "finished";
  await move("undo");
  if (hadFinished) follow();
}

function show(view) {
  byId("screen-form").hidden = true;
  byId("screen").hidden = false;
  byId("screen-prompt").textContent = view.text;
  const nameOf = (id) => view.combatants.find((one) => one.id === id)?.name ?? "someone who has left";
  const pending = ({ caster, spell, target, due, success }) =>
    element("li", {}, `${nameOf(caster)}'s ${spell}${target ? ` on ${nameOf(target)}` : ""}: ${due.text}. It will ${success ? "work" : "fail"}.`);

  fill(byId("screen-move"), controls(view, move));
  fill(byId("order"), view.combatants.map((one) => combatant(view, one)));
  fill(byId("pending"), view.pending_spells.length ? view.pending_spells.map(pending) : element("li", { class: "quiet" }, "None."));
  fill(
    byId("screen-actions"),
    view.allowed_moves.includes("undo") && button("Undo", undo),
    view.phase === "finished" ? button("New encounter", leave) : button("End the encounter", () => move("end")),
  );
  showLog(view);
}

function combatant(view, one) {
  const notes = [
    `initiative ${one.initiative}`,
    one.hidden && "hidden",
    one.action_penalty && `-${one.action_penalty}D`,
    one.dodge !== undefined && `dodge ${one.dodge}`,
    one.actions_left?.length && `${one.actions_left.join(", ")} left`,
  ];
  const correct = action((event) => move("correct", { combatant: one.id, body_points: Number(fieldsOf(event.target).points) }));
  const points = { name: "points", type: "number", min: 0, required: true, value: one.body_points };
  return element(
    "li",
    { "aria-current": one.id === view.turn, class: !one.in_fight && "fallen" },
    element("div", {}, element("strong", {}, one.name), element("div", { class: "quiet" }, notes.filter(Boolean).join(" · "))),
    element(
      "div",
      { class: "quiet" },
      `${one.body_points} of ${one.max_body_points}`,
      element("progress", { max: one.max_body_points, value: one.body_points, "aria-hidden": "true" }),
    ),
    view.phase !== "finished" &&
      element(
        "form",
        { class: "row", onsubmit: correct },
        element("input", { ...points, "aria-label": `${one.name}'s body points` }),
        element("button", { class: "small" }, "Set"),
        button("Remove", () => move("leave", { combatant: one.id }), { class: "small", "aria-label": `Remove ${one.name}` }),
      ),
  );
}

function showLog(view) {
  const known = lines;
  const draw = (entries) => {
    for (const entry of entries) known.set(entry.number, entry);
    let standsBelow = Infinity;
    const line = (entry) => {
      const undone = entry.type !== "undo" && entry.number >= standsBelow;
      standsBelow = Math.min(standsBelow, entry.undoes_from ?? Infinity);
      return element("li", { class: undone && "undone" }, entry.gm_text ?? entry.text);
    };
    fill(byId("log"), [...lines.values()].sort((one, other) => other.number - one.number).map(line));
  };
  draw(view.latest);
  const before = view.log_length - view.latest.length;
  if (before === 0 || known.has(before)) return;
  const earlier = `${follower.path}/log?after=${Math.max(before - LINES_FETCHED, 0)}`;
  action(async () => draw((await call(earlier, { token: follower.token })).entries))();
}

async function start(event) {
  const body = JSON.parse(fieldsOf(event.target).setup);
  const { encounter, tokens } = await call("/encounters", { body, key: newKey() });
  sit({ id: encounter.encounter_id, token: tokens.gm });
}

export function setUpScreen() {
  const form = byId("screen-form");
  form.addEventListener("submit", action(start));
  action(async () => (form.elements.setup.value ||= await (await fetch("web/ambush.json")).text()))();
  if (load("encounter")) sit(load("encounter"));
}
