import { type Block, blockOf, type ChangedLines, EDGES_PER_BLOCK } from '../../model/blocks.ts';

/** How much more attention an edge gets: in a function that has changed, and just before code that was not reached. */
const INTEREST = { nearChange: 16, frontier: Number(process.env.FRONT ?? 1) };

/** What the searches of all properties on one instrumented build know of its edges. */
export class Atlas {
  readonly edgeCount: number;
  readonly #blocks: readonly Block[];
  readonly #claimed: Uint8Array;
  /** For each block, whether its function has a changed line. The way to that line leads through the others. */
  readonly #nearChange: readonly boolean[];

  constructor(blocks: readonly Block[], changed: ChangedLines['lines'] = []) {
    this.#blocks = blocks;
    this.edgeCount = EDGES_PER_BLOCK * blocks.length;
    this.#claimed = new Uint8Array(this.edgeCount);
    const lines = new Set(changed.map(({ file, line }) => `${file}:${line}`));
    const hasChanged = ({ file, lines: own }: Block) => own.some((line) => lines.has(`${file}:${line}`));
    const functions = new Set(blocks.filter(hasChanged).map((block) => block.function));
    this.#nearChange = blocks.map((block) => functions.has(block.function));
  }

  /** Whether any of these edges is new to the whole run. */
  claim(edges: readonly number[]): boolean {
    const isNews = edges.some((edge) => !this.#claimed[edge]);
    for (const edge of edges) this.#claimed[edge] = 1;
    return isNews;
  }

  isNearChange(edge: number): boolean {
    return this.#nearChange[blockOf(edge)]!;
  }

  interestOf(edge: number, reached: { has(edge: number): boolean }): number {
    const next = EDGES_PER_BLOCK * (blockOf(edge) + 1);
    const isFrontier =
      INTEREST.frontier > 1 &&
      !reached.has(next) &&
      !reached.has(next + 1) &&
      !reached.has(next + 2) &&
      !reached.has(next + 3) &&
      this.#blocks[next / 4]?.function === this.#blocks[next / 4 - 1]!.function;
    return (this.isNearChange(edge) ? INTEREST.nearChange : 1) * (isFrontier ? INTEREST.frontier : 1);
  }
}
