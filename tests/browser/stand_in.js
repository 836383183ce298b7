// Hands a mod the little that it uses of PlanarAlly. All that a room shares is one list of events, which each page replays.
// Who is sent what follows PlanarAlly's own server.
const name = new URLSearchParams(location.search).get("as");
const [players, shapes, blocks, stored, menus] = [new Map(), new Map(), new Map(), new Map(), []];
const [game, selected, messages] = [
  { boardInitialized: false, isDm: name === "dm", isFakePlayer: false },
  new Set(),
  [],
];
const [notes, notesOnTheServer, received] = [new Map(), new Map(), []];
const page = Math.random();
// As in PlanarAlly, a shape's local id differs from load to load.
let [heard, nextShape] = [0, Math.floor(page * 1000)];

let sent = Promise.resolve();
function send(event) {
  const body = JSON.stringify({ ...event, page });
  sent = sent.then(() => fetch("/events", { method: "POST", body }).catch(() => {}));
}
const localId = (id) => [...shapes].find(([, shape]) => shape.uuid === id)?.[0];
const parentOf = (id) => [...shapes.values()].find(({ variants }) => variants?.some((one) => one.id === id));
const layer = {
  getShapes: ({ includeComposites }) => [...shapes.values()].filter((one) => includeComposites || !one.variants),
};

function changeShape({ on, added, changed, removed, properties }) {
  const shape = shapes.get(localId(on));
  shape.trackers = shape.trackers.filter(({ uuid }) => uuid !== removed).concat(added ?? []);
  Object.assign(shape.trackers.find(({ uuid }) => uuid === changed?.uuid) ?? {}, changed);
  Object.assign(shape, properties);
}

function addShape({ variants, ...shape }) {
  const made = { isDefeated: false, ...shape, id: nextShape++, layer };
  const children = variants?.map((id) => ({ id: localId(id) }));
  shapes.set(made.id, children ? { ...made, variants: children, activeVariant: children[0].id } : made);
}

function hear(event) {
  const { player, shape, block, note, on, chat, data, page: from } = event;
  // A hidden tracker is kept from players when it is made, but not when it changes.
  const isPrivate = note ? note.creator !== name : name !== "dm" && event.added?.visible === false;
  if (isPrivate) return;
  received.push(JSON.stringify(event));
  if (player) players.set(player.id, player);
  if (shape) addShape(shape);
  if (block) stored.set(block, data);
  if (note) notesOnTheServer.set(note.uuid, note);
  if (from === page) return;
  if (block) blocks.get(block)?.updateData(data);
  if (notes.has(note?.uuid)) notes.set(note.uuid, note);
  if (on) changeShape(event);
  if (chat && game.boardInitialized) messages.push(chat);
}

async function listen() {
  const events = await fetch(`/events?${heard}`)
    .then((reply) => reply.json())
    .catch(() => []);
  heard += events.length;
  events.forEach(hear);
  game.boardInitialized = true;
  setTimeout(listen, 150);
}

function change(id, how) {
  const event = { on: shapes.get(id).uuid, ...how };
  changeShape(structuredClone(event));
  send(event);
}

function keep(note) {
  for (const place of [notes, notesOnTheServer]) place.set(note.uuid, note);
  send({ note });
}

window.systems = {
  access: { getOwnersFull: (id) => shapes.get(id).owners.map((user) => ({ user, access: { edit: true } })) },
  chat: { addMessage: (_id, _author, [chat]) => messages.push(chat) && send({ chat }) },
  game: { setFakePlayer: (isFakePlayer) => Object.assign(game, { isFakePlayer, isDm: !isFakePlayer }) },
  notes: {
    downloadNote: async (uuid) => notesOnTheServer.has(uuid) && Boolean(notes.set(uuid, notesOnTheServer.get(uuid))),
    newNote: async (note) => keep(note),
    setText: (uuid, text) => notes.has(uuid) && keep({ ...notes.get(uuid), text }),
    clear: () => notes.clear(),
  },
  players: { getCurrentPlayer: () => [...players.values()].find((player) => player.name === name) },
  properties: { setIsDefeated: (id, isDefeated) => change(id, { properties: { isDefeated } }) },
  trackers: {
    getAll: (id, includeParent) => [...((includeParent && parentOf(id)?.trackers) || []), ...shapes.get(id).trackers],
    add: (id, added) => change(id, { added }),
    update: (id, uuid, how) => change(id, { changed: { ...how, uuid } }),
    remove: (id, removed) => change(id, { removed }),
  },
};
window.state = {
  game: { raw: game },
  notes: { raw: { notes } },
  players: { raw: { players } },
  properties: { readonly: { data: shapes } },
  selected: { reactive: { selected } },
};

// For the tests alone: the mod is to stay with what it is handed.
Object.assign(window, { localId, messages, received, selected, menus, deletions: 0 });
addEventListener("keyup", ({ key }) => key === "Backspace" && window.deletions++);
document.body.innerHTML =
  '<div id="selection-menu" style="position: fixed; top: 75px; right: 0; width: 240px; height: 130px">';

(await import("/index.js")).events.initGame({
  systems,
  systemsState: state,
  ui: { shape: { registerContextMenuEntry: (menu) => menus.push(menu) } },
  getShape: (id) => shapes.get(id),
  getGlobalId: (id) => shapes.get(id).uuid,
  async getOrLoadDataBlock(which, { defaultData, updateCallback }) {
    const block = JSON.stringify(which);
    const made = {
      data: stored.get(block) ?? defaultData(),
      updateData(data) {
        made.data = data;
        updateCallback?.();
      },
      sync: () => send({ block, data: made.data }),
    };
    if (!blocks.has(block)) blocks.set(block, made);
    return blocks.get(block);
  },
});
await listen();
