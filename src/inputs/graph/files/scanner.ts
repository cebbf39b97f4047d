/** What is wrong with a graph file, and on which line. */
export class FileProblem extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

const [NEWLINE, RETURN, SPACE, ZERO, NINE] = [10, 13, 32, 48, 57];
const SHOWN_CHARACTERS = 30;

/** Reads words and lines from bytes, in one pass and without copying them. Any kind of line ending will do. */
export class Scanner {
  line = 1;
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get atEnd(): boolean {
    return this.#at >= this.#bytes.length;
  }

  /** Whether this line has no further word. */
  atLineEnd(): boolean {
    const bytes = this.#bytes;
    while (bytes[this.#at]! <= SPACE && bytes[this.#at] !== NEWLINE && bytes[this.#at] !== RETURN) this.#at++;
    return this.atEnd || bytes[this.#at] === NEWLINE || bytes[this.#at] === RETURN;
  }

  atComment(): boolean {
    return !this.atLineEnd() && '%#'.includes(String.fromCharCode(this.#bytes[this.#at]!));
  }

  nextLine(): void {
    const bytes = this.#bytes;
    while (!this.atEnd && bytes[this.#at] !== NEWLINE && bytes[this.#at] !== RETURN) this.#at++;
    while (bytes[this.#at] === RETURN && bytes[this.#at + 1] === RETURN && bytes[this.#at + 2] === NEWLINE) this.#at++;
    this.#at += bytes[this.#at] === RETURN && bytes[this.#at + 1] === NEWLINE ? 2 : 1;
    if (!this.atEnd) this.line++;
  }

  /** Moves to the next word, past blank lines and comments. Says whether there is one. */
  skipToWord(): boolean {
    while (!this.atEnd && (this.atLineEnd() || this.atComment())) this.nextLine();
    return !this.atEnd;
  }

  /** The next word of this line; empty if there is none. */
  word(): string {
    this.atLineEnd();
    const start = this.#at;
    while (this.#bytes[this.#at]! > SPACE) this.#at++;
    return this.#bytes.toString('utf8', start, Math.min(this.#at, start + 4 * SHOWN_CHARACTERS));
  }

  /** The next word of this line, which must be a whole number from 0. */
  number(meaning: string): number {
    if (this.atLineEnd()) throw this.problem(`${meaning} is missing`);
    const bytes = this.#bytes;
    let [at, value] = [this.#at, 0];
    for (; bytes[at]! >= ZERO && bytes[at]! <= NINE; at++) value = 10 * value + bytes[at]! - ZERO;
    if (!(bytes[at]! > SPACE) && value <= Number.MAX_SAFE_INTEGER) {
      this.#at = at;
      return value;
    }
    // Such as 3.0 or 1e3, which numerical tools write for whole numbers.
    const word = this.word();
    const parsed = /^\+?\d+(\.0+)?$|^\d(\.\d+)?e\+?\d+$/i.test(word) ? Number(word) : Number.NaN;
    if (Number.isSafeInteger(parsed)) return parsed;
    throw this.problem(
      `${meaning} must be a whole number from 0 to 2^53, not ${JSON.stringify(word.slice(0, SHOWN_CHARACTERS))}`,
    );
  }

  problem(cause: string): FileProblem {
    return new FileProblem(this.line, cause);
  }
}
