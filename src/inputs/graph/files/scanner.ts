/** What is wrong with a graph file, and on which line. */
export class FileProblem extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

const END = -1;
const NEWLINE = 10;
const RETURN = 13;
const SPACE = 32;
const ZERO = 48;
const NINE = 57;
const LONGEST_WORD = 120;
const SHOWN_CHARACTERS = 30;

/** Reads words and lines in one pass, holding only a piece of the text at a time. Any kind of line ending will do. */
export class Scanner {
  line = 1;
  readonly #pieces: Iterator<string>;
  #text = '';
  #at = 0;

  constructor(pieces: Iterator<string>) {
    this.#pieces = pieces;
  }

  get atEnd(): boolean {
    return this.#peek() === END;
  }

  /** Whether this line has no further word. */
  atLineEnd(): boolean {
    for (let code = this.#peek(); code <= SPACE; code = this.#peek()) {
      if (endsLine(code)) return true;
      this.#at++;
    }
    return false;
  }

  atComment(): boolean {
    return !this.atLineEnd() && '%#'.includes(this.#text[this.#at]!);
  }

  nextLine(): void {
    while (!endsLine(this.#peek())) this.#at += this.#text.slice(this.#at).search(/[\r\n]|$/);
    if (this.#peek() === RETURN && this.#peek(1) === RETURN && this.#peek(2) === NEWLINE) this.#at++;
    if (this.#peek() === RETURN && this.#peek(1) === NEWLINE) this.#at++;
    this.#at++;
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
    let word = '';
    for (; this.#peek() > SPACE; this.#at++) if (word.length < LONGEST_WORD) word += this.#text[this.#at];
    return word;
  }

  /** The next word of this line, which must be a whole number from 0. */
  number(meaning: string): number {
    if (this.atLineEnd()) throw this.problem(`${meaning} is missing`);
    let digits = 0;
    let value = 0;
    let code = this.#peek();
    for (; code >= ZERO && code <= NINE && digits < LONGEST_WORD; code = this.#peek(++digits))
      value = 10 * value + code - ZERO;
    if (code <= SPACE && value <= Number.MAX_SAFE_INTEGER) {
      this.#at += digits;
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

  /** The code of the character `ahead` places from here. It takes further pieces as needed. */
  #peek(ahead = 0): number {
    while (this.#at + ahead >= this.#text.length) {
      const piece = this.#pieces.next();
      if (piece.done) return END;
      // A converter may leave a second byte order mark, which has no width.
      this.#text = this.#text.slice(this.#at) + piece.value.replaceAll('\ufeff', '');
      this.#at = 0;
    }
    return this.#text.charCodeAt(this.#at + ahead);
  }
}

function endsLine(code: number): boolean {
  return code === NEWLINE || code === RETURN || code === END;
}
