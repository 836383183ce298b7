// The controls for whatever an encounter is waiting for.
import { action, button, element, fieldsOf } from "./dom.js";

const PLANS = ["attack", "attack, attack", "attack, dodge", "dodge", "cast", "cast, dodge", "skill", "skill, dodge", "other", "nothing"];

const select = (label, name, options) =>
  element("label", {}, label, element("select", { name }, options.map(([value, text = value]) => element("option", { value }, text))));

const number = (label, name) => element("label", {}, label, element("input", { name, type: "number", min: 0 }));

const form = (label, submit, ...fields) =>
  element("form", { class: "row", onsubmit: action((event) => submit(fieldsOf(event.target))) }, ...fields, element("button", { class: "primary" }, label));

const throwOf = ({ total }) => (total ? { roll: { total: Number(total) } } : {});

export function controls(view, move) {
  if (view.phase === "awaiting_initiative") return button("Roll initiative", () => move("initiative"), { class: "primary" });
  if (view.to_declare.length) return declaring(view, move);
  return view.turn ? acting(view, move) : [];
}

function declaring(view, move) {
  const waiting = view.combatants.filter((one) => view.to_declare.includes(one.id));
  const plans = (one) => PLANS.filter((plan) => one.spells.length || !plan.includes("cast")).map((plan) => [plan]);
  const declare = (fields) => {
    const actions = (place) => fields[`plan-${place}`].split(", ").filter((one) => one !== "nothing");
    return move("declare", { declarations: waiting.map((one, place) => ({ combatant: one.id, actions: actions(place) })) });
  };
  return form("Declare", declare, waiting.map((one, place) => select(one.name, `plan-${place}`, plans(one))));
}

function acting(view, move) {
  const actor = view.combatants.find((one) => one.id === view.turn);
  // The rules know no sides, but the hidden are usually one, so the other side is offered first.
  const isAlly = (one) => one.hidden === actor.hidden;
  const others = view.combatants
    .filter((one) => one.in_fight && one !== actor)
    .sort((one, other) => isAlly(one) - isAlly(other))
    .map((one) => [one.id, one.name]);
  const act = (name, body) => move(name, { combatant: actor.id, ...body });
  const tablesTotal = () => number("Table's roll", "total");
  const forms = {
    attack: () =>
      form(
        "Attack",
        ({ target, weapon, ...rest }) => act("attack", { target, weapon, ...throwOf(rest) }),
        select("Target", "target", others),
        select("Weapon", "weapon", [...actor.weapons.map(({ name }) => [name]), ["bare hands"]]),
        tablesTotal(),
      ),
    cast: () =>
      form(
        "Cast",
        ({ spell, target, ...rest }) => act("cast", { spell, ...(target && { target }), ...throwOf(rest) }),
        select("Spell", "spell", actor.spells.map(({ name, casting_seconds: seconds }) => [name, `${name} (${seconds} s)`])),
        select("On", "target", [...others, [actor.id, actor.name], ["", "nobody"]]),
        tablesTotal(),
      ),
    skill: () =>
      form(
        "Roll",
        ({ skill, difficulty, ...rest }) => act("skill", { skill, ...(difficulty && { difficulty: Number(difficulty) }), ...throwOf(rest) }),
        select("Skill", "skill", Object.keys({ ...actor.skills, ...actor.attributes }).map((name) => [name])),
        number("Difficulty", "difficulty"),
        tablesTotal(),
      ),
    pass: () => element("div", { class: "row" }, button("End the turn", () => act("pass"))),
  };
  return view.allowed_moves.map((name) => forms[name]?.());
}
