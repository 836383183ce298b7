// SHA-256 (FIPS 180-4). The browser's own, crypto.subtle, is missing on plain HTTP, as on a table's network.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const fraction = (/** @type {number} */ root) => Math.floor((root % 1) * 2 ** 32);
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

const turned = (/** @type {number} */ word, /** @type {number} */ bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The digest of a text in UTF-8, as eight 32-bit words.
 * @param {string} text
 */
export function sha256Words(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state = FIRST_STATE;
  for (let block = 0; block < padded.length; block += 64) {
    const words = new Uint32Array(64);
    let [a, b, c, d, e, f, g, h] = state;
    for (let step = 0; step < 64; step++) {
      if (step < 16) words[step] = message.getUint32(block + step * 4);
      else {
        const [far, near] = [words[step - 15], words[step - 2]];
        const mixed =
          (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) + (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
        words[step] = words[step - 16] + words[step - 7] + mixed;
      }
      const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const carried = h + choice + ROUND_CONSTANTS[step] + words[step];
      [a, b, c, d, e, f, g, h] = [(carried + majority) >>> 0, a, b, c, (d + carried) >>> 0, e, f, g];
    }
    const added = [a, b, c, d, e, f, g, h];
    state = state.map((word, place) => (word + added[place]) >>> 0);
  }
  return state;
}

/** @param {string} text */
export const sha256 = (text) =>
  sha256Words(text)
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");
