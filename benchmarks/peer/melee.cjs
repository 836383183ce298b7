// The melee under the default rules, as a boardgame.io game. Seat "0" attacks first.
const { INVALID_MOVE } = require("boardgame.io/core");

const FIGHTING = [5, 4];
const ROUNDS = 6;

const strength = (set) => set.count * 10 + set.face;
const bestSet = (faces) =>
  faces
    .map((face) => ({ count: faces.filter((other) => other === face).length, face }))
    .reduce((best, set) => (strength(set) > strength(best) ? set : best));
const attackerOf = (G) => (G.round + 1) % 2;

function declare({ G, events }, claim) {
  if (G.claim || claim.count < 1 || claim.count > G.hidden.length || claim.face < 1 || claim.face > 6) {
    return INVALID_MOVE;
  }
  G.claim = claim;
  // An answer does not end the turn, since the defender attacks next.
  events.endTurn();
}

function respond({ G, random }, response) {
  if (!G.claim || !["accept", "challenge"].includes(response)) return INVALID_MOVE;
  const attacker = attackerOf(G);
  const defender = 1 - attacker;
  const round = { claim: G.claim, response, attackerSet: G.claim, hits: [0, 0] };
  if (response === "challenge") {
    round.attackerFaces = G.hidden;
    round.attackerSet = bestSet(G.hidden);
    round.lied = strength(round.attackerSet) !== strength(G.claim);
    round.hits[round.lied ? attacker : defender] += 1;
  }
  round.defenderFaces = random.D6(FIGHTING[defender]);
  round.defenderSet = bestSet(round.defenderFaces);
  const lead = strength(round.attackerSet) - strength(round.defenderSet);
  if (lead) round.hits[lead > 0 ? defender : attacker] += 1 + Math.abs(round.attackerSet.count - round.defenderSet.count);

  G.hits = G.hits.map((taken, seat) => taken + round.hits[seat]);
  G.lastRound = round;
  G.round += 1;
  G.claim = null;
  G.hidden = random.D6(FIGHTING[defender]);
}

module.exports = {
  name: "melee",
  disableUndo: true,
  setup: ({ random }) => ({ round: 1, hidden: random.D6(FIGHTING[0]), claim: null, hits: [0, 0], lastRound: null }),
  moves: { declare: { move: declare, client: false }, respond: { move: respond, client: false } },
  endIf: ({ G }) => (G.round > ROUNDS ? { hits: G.hits } : undefined),
  playerView: ({ G, playerID }) => (playerID === String(attackerOf(G)) ? G : { ...G, hidden: null }),
};
