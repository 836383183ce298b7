// Starting, joining and leaving a duel.
import { call, Follower, newKey, Problem } from "./api.js";
import { action, byId, fieldsOf, keepingFocus } from "./dom.js";
import { DuelTable } from "./duel-table.js";
import { load, save } from "./saved.js";

let follower;

function showOnly(shown) {
  for (const id of ["duel-form", "invitation", "duel"]) byId(id).hidden = id !== shown;
}

function leave() {
  follower?.stop();
  save("duel", null);
  showOnly("duel-form");
}

function sit(seat) {
  follower?.stop();
  save("duel", seat);
  const table = new DuelTable(seat, leave);
  follower = table.follower = new Follower(`/melee/${seat.melee_id}`, seat.token, (view) =>
    keepingFocus(byId("prompt"), () => {
      showOnly("duel");
      table.show(view);
    }),
  );
  follower.run().catch((error) => {
    leave();
    byId("trouble").textContent = error.message;
  });
}

async function start(event) {
  const fields = fieldsOf(event.target);
  const fighter = (name, dice) => ({ name, fighting: Number(dice), hit_points: Number(fields.points) });
  const opponent = event.submitter?.value === "friend" ? { invite: true } : { bot: "shrewd" };
  const body = {
    first: fighter(fields.name, fields.fighting),
    second: { ...fighter(fields.opponent, fields.against), ...opponent },
    ...(fields.seconds && { turn_seconds: Number(fields.seconds) }),
  };
  const { melee, tokens, invites } = await call("/melee", { body, key: newKey() });
  sit({ melee_id: melee.melee_id, token: tokens.first, invite: invites?.second });
}

// A fragment is never sent to a server, so the invitation stays out of every log.
const invitation = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const forgetInvitation = () => history.replaceState(null, "", location.pathname);

async function join() {
  const { melee: melee_id, invite } = invitation();
  // Kept, so that a reload in mid-request gets the same seat and not "already used".
  const key = load("joining")?.invite === invite ? load("joining").key : newKey();
  save("joining", { invite, key });
  try {
    const { token } = await call("/melee/join", { body: { melee_id, invite }, key });
    forgetInvitation();
    sit({ melee_id, token });
  } catch (error) {
    if (error instanceof Problem && error.status < 429) {
      forgetInvitation();
      resume();
    }
    throw error;
  }
}

function resume() {
  const seat = load("duel");
  if (invitation().invite) {
    follower?.stop();
    byId("show-duel").click();
    // Joining takes a click, so that a chat's link preview cannot use the invitation up.
    showOnly("invitation");
  } else if (seat) sit(seat);
  else showOnly("duel-form");
}

export function setUpDuel() {
  byId("duel-form").addEventListener("submit", action(start));
  byId("take-seat").addEventListener("click", action(join));
  byId("copy").addEventListener("click", () => {
    byId("link").select();
    if (navigator.clipboard) navigator.clipboard.writeText(byId("link").value);
    else document.execCommand("copy");
  });
  addEventListener("hashchange", resume);
  resume();
}
