// What a VTT module does: start a melee, move for each seat, and post the spectator's stream to chat.
import createClient from "openapi-fetch";
import type { components, paths } from "./build/api";

type View = components["schemas"]["MeleeView"];

const baseUrl = new URLSearchParams(location.search).get("server") ?? "http://localhost:8000";
const api = createClient<paths>({ baseUrl });

const as = (token: string) => ({ Authorization: `Bearer ${token}` });
const once = () => ({ header: { "Idempotency-Key": crypto.randomUUID() } });

async function body<T>(call: Promise<{ data?: T; error?: components["schemas"]["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function postToChat(meleeId: string, spectator: string): Promise<unknown> {
  const events = new EventSource(`${baseUrl}/melee/${meleeId}/events?token=${spectator}`);
  events.onmessage = ({ data }) => {
    const view: View = JSON.parse(data);
    const line = document.createElement("li");
    line.textContent = view.text;
    document.getElementById("chat")!.append(line);
    if (view.phase === "finished") events.close();
  };
  return new Promise((opened) => (events.onopen = opened));
}

/** Where a module would ask its player, this one takes the advice. */
async function move(melee_id: string, token: string): Promise<View> {
  const seat = { params: { path: { melee_id } }, headers: as(token) };
  const { version } = await body(api.GET("/melee/{melee_id}", seat));
  const advice = await body(api.GET("/melee/{melee_id}/advice", seat));
  const options = { params: once(), headers: as(token) };
  if (advice.claims) {
    return body(api.POST("/melee/declare", { ...options, body: { melee_id, version, claim: advice.claims[0].claim } }));
  }
  const response = Math.random() < advice.challenge_frequency! ? "challenge" : "accept";
  return body(api.POST("/melee/respond", { ...options, body: { melee_id, version, response } }));
}

const fighters = {
  first: { name: "Sigrun", fighting: 5, hit_points: 6 },
  second: { name: "Bandit", fighting: 4, hit_points: 6 },
};
const { melee, tokens } = await body(api.POST("/melee", { params: once(), body: fighters }));
await postToChat(melee.melee_id, tokens.spectator);
for (let view = melee; view.to_move; ) view = await move(view.melee_id, tokens[view.to_move]!);
