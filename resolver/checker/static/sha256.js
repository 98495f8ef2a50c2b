// SHA-256 and HMAC, over arrays of bytes. A browser offers its own only to pages from https.

const utf8 = (text) => [...new TextEncoder().encode(text)];
const toHex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));

// The standard's constants are the fractional parts of the first primes' roots.
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));
const bytesOf = (word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
const wordAt = (bytes, at) => bytes.slice(at, at + 4).reduce((word, byte) => (word << 8) | byte);

function sha256(bytes) {
  const padded = [...bytes, 128];
  while (padded.length % 64 !== 56) padded.push(0);
  padded.push(0, 0, 0, 0, ...bytesOf(bytes.length * 8));
  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += 64) {
    const words = Array.from({ length: 16 }, (_, n) => wordAt(padded, start + 4 * n));
    for (let n = 16; n < 64; n++) {
      const x = words[n - 15];
      const y = words[n - 2];
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
    }
    let [a, b, c, d, e, f, g, h] = state;
    for (let n = 0; n < 64; n++) {
      const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const step = h + choice + ROUNDS[n] + words[n];
      [a, b, c, d, e, f, g, h] = [(step + majority) | 0, a, b, c, (d + step) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, n) => (word + state[n]) | 0);
  }
  return state.flatMap(bytesOf);
}

// `key` is 32 bytes long.
function hmac(key, text) {
  const padded = (mask) => Array.from({ length: 64 }, (_, n) => (key[n] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...utf8(text)])]);
}
