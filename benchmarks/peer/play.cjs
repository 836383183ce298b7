// node play.cjs PORT CLIENTS FIGHTS: each client plays that many fights, and both seats hear of every move.
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./melee.cjs");

const [port, clients, fights] = process.argv.slice(2).map(Number);
const server = `http://127.0.0.1:${port}`;
const lobby = new LobbyClient({ server });

const reaches = (seat, stateID) =>
  new Promise((resolve) => {
    seat.hears = (state) => state?._stateID === stateID && resolve(state);
  });

async function sit(matchID, playerID) {
  const { playerCredentials: credentials } = await lobby.joinMatch("melee", matchID, { playerID, playerName: playerID });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const seat = Client({ game, matchID, playerID, credentials, multiplayer, debug: false });
  const synced = reaches(seat, 0);
  seat.subscribe((state) => seat.hears(state));
  seat.start();
  await synced;
  return seat;
}

async function fight() {
  const { matchID } = await lobby.createMatch("melee", { numPlayers: 2 });
  const seats = [await sit(matchID, "0"), await sit(matchID, "1")];
  let state = seats[0].getState();
  while (!state.ctx.gameover) {
    const { moves } = seats[state.ctx.currentPlayer];
    const heard = Promise.all(seats.map((seat) => reaches(seat, state._stateID + 1)));
    if (state.G.claim) moves.respond(state.G.round % 2 ? "challenge" : "accept");
    else moves.declare({ count: 2, face: 6 });
    [state] = await heard;
  }
  if (state._stateID !== 12) throw new Error(`A fight took ${state._stateID} moves, not 12.`);
  seats.forEach((seat) => seat.stop());
}

Promise.all(
  Array.from({ length: clients }, async () => {
    for (let played = 0; played < fights; played++) await fight();
  }),
).then(() => process.exit(0));
