const asked = new URLSearchParams(location.search);
const server = asked.get("server") ?? "http://127.0.0.1:8000";

await import(`${server}/web/embed.js`);
const { Referee } = await import(`${server}/web/client/index.js`);
const referee = new Referee(server);

const hero = { name: "Sigrun", fighting: 5, hit_points: 6 };
const bandit = { name: "Bandit", fighting: 4, hit_points: 3, bot: "shrewd" };
const table = document.querySelector("dice-referee-game");

if (asked.has("skirmish")) {
  const fighters = [
    { ...hero, side: "Heroes", shooting: 4, player: "you" },
    { ...bandit, side: "Bandits", count: 2 },
  ];
  const { skirmish, tokens } = await referee.post("/skirmishes", { fighters });
  table.setAttribute("game", skirmish.skirmish_id);
  table.setAttribute("token", tokens.players.you);
} else {
  const { melee, tokens } = await referee.post("/melee", { first: hero, second: bandit });
  table.setAttribute("game", melee.melee_id);
  table.setAttribute("token", tokens.first);
}
