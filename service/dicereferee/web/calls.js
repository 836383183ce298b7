// Shows each call as curl. Secrets are masked, since people share their screens.
import { byId, element } from "./dom.js";

const MOST_SHOWN = 8;
const MASKS = { Authorization: "Bearer $TOKEN", "X-API-Key": "$API_KEY", "Idempotency-Key": "$(uuidgen)" };
const SECRETS = ["token", "tokens", "invite", "invites"];

const masked = (name, value) => (SECRETS.includes(name) ? "…" : value);
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function showCall(path, { method, headers, body }, status, reply) {
  const curl = [
    `curl ${quoted(new URL(`.${path}`, location.href).href)}`,
    ...Object.entries(headers).map(([name, value]) => `-H "${name}: ${MASKS[name] ?? value}"`),
    ...(body ? [`-d ${quoted(JSON.stringify(JSON.parse(body), masked))}`] : []),
  ];
  const calls = byId("calls");
  calls.prepend(
    element(
      "details",
      {},
      element("summary", {}, `${method} ${path.replace(/([me]_\w{6})\w{26}/, "$1…")} → ${status}`),
      element("pre", {}, curl.join(" \\\n  ")),
      element("pre", { tabindex: 0 }, JSON.stringify(reply, masked, 2)),
    ),
  );
  // One that is open is being read.
  [...calls.children].slice(MOST_SHOWN).forEach((shown) => shown.open || shown.remove());
}
