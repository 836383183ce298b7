// node server.cjs PORT [FOLDER]: in memory, or with the FlatFile store in FOLDER.
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir, logging: false }) : undefined;
const server = Server({ games: [require("./melee.cjs")], origins: [Origins.LOCALHOST], db });

// `run` takes no host, and a benchmark has no business beyond loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port));
