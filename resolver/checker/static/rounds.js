// Compares a reply's seed with the beacon's own page. With a seed of their choice, whoever holds
// the key could get any dice.

// {"round":1000,"randomness":"fe29…"}, or the same as a browser lays it out.
const ROUND = /\bround\W{1,9}(\d+)[^{}]{0,400}?randomness\W{1,9}([0-9a-f]{64})/g;

// Each round's randomness, by its number.
const readRounds = (pasted) =>
  new Map([...pasted.matchAll(ROUND)].map(([, number, randomness]) => [number, randomness]));

// No finding until the round's page has been pasted.
function judgeRound(round, rounds) {
  const randomness = round && rounds.get(round.number);
  if (!randomness) return undefined;
  const real = randomness.slice(0, round.seed.length);
  return real === round.seed
    ? finding("match", "round_real", round)
    : finding("mismatch", "round_false", { ...round, real });
}
