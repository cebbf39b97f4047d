// The numbers that Scotch's random generators give after a reset, as far as a trigger needs them: their low 15 bits.

const TWISTER = { words: 624, offset: 397 };

/** In Scotch 6, later numbers depend on the word that a reset leaves as it was. */
export const FORESEEABLE_DRAWS = TWISTER.words - 1 - TWISTER.offset;

/** Of xorshift128+, started as Scotch 7 starts it. */
export function drawsOfScotch7(seed: number, amount: number): number[] {
  const odd = BigInt(seed | 1);
  let older = odd ^ (odd << 15n);
  let newer = odd ^ (odd << 24n);
  return Array.from({ length: amount }, () => {
    const mixed = BigInt.asUintN(64, older ^ (older << 23n));
    [older, newer] = [newer, mixed ^ (mixed >> 17n) ^ newer ^ (newer >> 26n)];
    return Number((older + newer) & 0x7fffn);
  });
}

/** Of the Mersenne twister as Scotch 6 has it. `amount` is at most `FORESEEABLE_DRAWS`. */
export function drawsOfScotch6(seed: number, amount: number): number[] {
  const state = Uint32Array.of(seed, ...new Array<number>(amount + TWISTER.offset).fill(0));
  for (let at = 1; at < state.length; at++)
    state[at] = Math.imul(0x6c078965, state[at - 1]!) ^ ((state[at - 1]! >>> 30) + at);
  return Array.from({ length: amount }, (_, at) => {
    const joined = (state[at]! & 0x80000000) | (state[at + 1]! & 0x7fffffff);
    const mixed = state[at + TWISTER.offset]! ^ (joined >>> 1);
    let word = mixed & 1 ? mixed ^ 0x9908b0df : mixed;
    word ^= word >>> 11;
    word ^= (word >>> 7) & 0x9d2c5680;
    word ^= (word >>> 15) & 0xefc60000;
    return (word ^ (word >>> 18)) & 0x7fff;
  });
}
