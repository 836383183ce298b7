import { call } from "./api.js";
import { dice } from "./dice.js";
import { action, button, byId, element, fieldsOf, fill } from "./dom.js";

async function shoot(body) {
  const shot = await call("/ranged/resolve", { body });
  // The same seed gives the same dice, so another face can be picked after seeing them.
  const pick = ({ face, damage }) =>
    button(`Pick the ${face}s for ${damage}`, () => shoot({ ...body, seed: shot.seed, pick: face }), { class: "small" });
  fill(
    byId("shot"),
    element("p", {}, dice("Shooting", shot.attacker_faces, shot.pick), " at ", dice("Dodging", shot.defender_faces, shot.pick)),
    element("p", {}, shot.text),
    element("div", { class: "row" }, shot.options.filter(({ face }) => face !== shot.pick).map(pick)),
  );
}

export function setUpShot() {
  byId("shot-form").addEventListener(
    "submit",
    action((event) => {
      const { shooting, dodging } = fieldsOf(event.target);
      return shoot({ attacker: { dice: Number(shooting) }, defender: { dice: Number(dodging) } });
    }),
  );
}
