import koffi from 'koffi';

/** 32-bit words of guard on each side of a block. Even, so that blocks stay aligned for doubles. */
const GUARD_WORDS = 16;
const GUARD = 0xa5a5a5a5 | 0;
/** Two words of guard, which read as an ordinary number. Guards are written and checked in these. */
const GUARD_PAIR = new Float64Array(Int32Array.of(GUARD, GUARD).buffer)[0]!;
const FIRST_CHUNK_WORDS = 1 << 20;

export type CellType = 'int32' | 'int64' | 'double' | 'float' | 'uint8';

export const CELL_BYTES = { int32: 4, int64: 8, double: 8, float: 4, uint8: 1 };

interface Chunk {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  readonly floats: Float32Array;
  readonly bytes: Uint8Array;
  readonly address: number;
}

/** Memory for one case. It never moves, since Scotch keeps the pointers that it is given. */
export class Arena {
  #chunk = newChunk(FIRST_CHUNK_WORDS);
  #used = 0;

  allocate(type: CellType, length: number): Block {
    const bodyWords = type === 'int32' ? length : Math.ceil((length * CELL_BYTES[type]) / 4);
    const words = GUARD_WORDS + bodyWords + GUARD_WORDS + (bodyWords % 2);
    if (this.#used + words > this.#chunk.words.length) {
      // Earlier blocks keep the old chunk alive.
      this.#chunk = newChunk(this.#chunk.words.length + words);
      this.#used = 0;
    }
    const block = new Block(this.#chunk, this.#used + GUARD_WORDS, bodyWords, type, length);
    this.#used += words;
    return block;
  }

  reset(): void {
    this.#used = 0;
  }
}

/** An array in native memory, with a guard zone before and after it. */
export class Block {
  readonly address: number;
  readonly length: number;
  readonly #chunk: Chunk;
  readonly #start: number;
  readonly #end: number;
  readonly #type: CellType;

  constructor(chunk: Chunk, start: number, bodyWords: number, type: CellType, length: number) {
    this.address = chunk.address + 4 * start;
    this.length = length;
    this.#chunk = chunk;
    this.#start = start;
    this.#end = start + bodyWords;
    this.#type = type;
    const { words, doubles } = chunk;
    const before = (start - GUARD_WORDS) >> 1;
    const after = (this.#end + 1) >> 1;
    for (let pair = 0; pair < GUARD_WORDS / 2; pair++) doubles[before + pair] = doubles[after + pair] = GUARD_PAIR;
    words[this.#end] = GUARD;
    // Bytes may leave the last word partly unused, and that part is guard too.
    if (type === 'uint8' && bodyWords > 0) words[this.#end - 1] = GUARD;
  }

  get(cell: number): number {
    const { words, doubles } = this.#chunk;
    if (this.#type === 'int32') return words[this.#start + cell]!;
    if (this.#type === 'double') return doubles[this.#start / 2 + cell]!;
    if (this.#type === 'float') return this.#chunk.floats[this.#start + cell]!;
    if (this.#type === 'uint8') return this.#chunk.bytes[4 * this.#start + cell]!;
    return longAt(words, this.#start + 2 * cell);
  }

  set(cell: number, value: number): void {
    const { words, doubles } = this.#chunk;
    if (this.#type === 'int32') words[this.#start + cell] = value;
    else if (this.#type === 'double') doubles[this.#start / 2 + cell] = value;
    else if (this.#type === 'float') this.#chunk.floats[this.#start + cell] = value;
    else if (this.#type === 'uint8') this.#chunk.bytes[4 * this.#start + cell] = value;
    else setLong(words, this.#start + 2 * cell, value);
  }

  fill(value: number): this {
    const { words } = this.#chunk;
    // For a few cells, a loop is faster than the typed array's own `fill`.
    if (this.#type === 'int32') for (let word = this.#start; word < this.#end; word++) words[word] = value;
    else for (let cell = 0; cell < this.length; cell++) this.set(cell, value);
    return this;
  }

  write(values: ArrayLike<number>): this {
    const { words } = this.#chunk;
    const start = this.#start;
    if (this.#type === 'int32') for (let cell = 0; cell < values.length; cell++) words[start + cell] = values[cell]!;
    else if (this.#type === 'int64')
      for (let cell = 0; cell < values.length; cell++) setLong(words, start + 2 * cell, values[cell]!);
    else for (let cell = 0; cell < values.length; cell++) this.set(cell, values[cell]!);
    return this;
  }

  read(): number[] {
    const values: number[] = new Array(this.length);
    for (let cell = 0; cell < this.length; cell++) values[cell] = this.get(cell);
    return values;
  }

  /** Which cell an address points to. One past the last counts, as it does in C. */
  cellAt(address: number): number | undefined {
    const cell = (address - this.address) / CELL_BYTES[this.#type];
    return cell >= 0 && cell <= this.length ? cell : undefined;
  }

  firstDifference(values: readonly number[]): number | undefined {
    const { words } = this.#chunk;
    const start = this.#start;
    let cell = 0;
    if (this.#type === 'int32') while (cell < values.length && words[start + cell] === values[cell]) cell++;
    else if (this.#type === 'int64')
      while (cell < values.length && longAt(words, start + 2 * cell) === values[cell]) cell++;
    else while (cell < values.length && this.get(cell) === values[cell]) cell++;
    return cell < values.length ? cell : undefined;
  }

  /** The written cell outside the block that is nearest to it. */
  firstOverrun(): number | undefined {
    if (this.#type !== 'uint8' && this.#guardsHold()) return undefined;
    const { words } = this.#chunk;
    const wordsPerCell = CELL_BYTES[this.#type] / 4;
    if (this.#type === 'uint8') {
      for (let cell = this.length; cell % 4 > 0; cell++) if (this.get(cell) !== (GUARD & 0xff)) return cell;
    }
    for (let word = 0; word < GUARD_WORDS; word++) {
      if (words[this.#end + word] !== GUARD) return this.length + Math.floor(word / wordsPerCell);
      if (words[this.#start - 1 - word] !== GUARD) return -1 - Math.floor(word / wordsPerCell);
    }
    return undefined;
  }

  #guardsHold(): boolean {
    const { words, doubles } = this.#chunk;
    const before = (this.#start - GUARD_WORDS) >> 1;
    const after = (this.#end + 1) >> 1;
    for (let pair = 0; pair < GUARD_WORDS / 2; pair++)
      if (doubles[before + pair] !== GUARD_PAIR || doubles[after + pair] !== GUARD_PAIR) return false;
    return words[this.#end] === GUARD;
  }
}

function longAt(words: Int32Array, at: number): number {
  const low = words[at]!;
  const high = words[at + 1]!;
  return high === low >> 31 ? low : high * 2 ** 32 + (low >>> 0);
}

function setLong(words: Int32Array, at: number, value: number): void {
  words[at] = value;
  words[at + 1] = (value | 0) === value ? value >> 31 : Math.floor(value / 2 ** 32);
}

function newChunk(words: number): Chunk {
  const buffer = new ArrayBuffer(4 * (words + (words % 2)));
  return {
    words: new Int32Array(buffer),
    doubles: new Float64Array(buffer),
    floats: new Float32Array(buffer),
    bytes: new Uint8Array(buffer),
    address: Number(koffi.address(buffer)),
  };
}
