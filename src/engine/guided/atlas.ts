import { type Block, blockOf, type ChangedLines, EDGES_PER_BLOCK } from '../../model/blocks.ts';

/** How much more attention an edge gets: in a function that has changed, and before a test that has only gone one way. */
const INTEREST = { nearChange: 16, frontier: 256 };

/** What the searches of all properties on one instrumented build know of its edges. */
export class Atlas {
  readonly edgeCount: number;
  /** For each block, the numbers of those that its test chooses between. */
  readonly #choices: readonly (readonly number[])[];
  readonly #claimed: Uint8Array;
  /** For each block, whether its function has a changed line. The way to that line leads through the others. */
  readonly #nearChange: readonly boolean[];

  constructor(blocks: readonly Block[], changed: ChangedLines['lines'] = []) {
    const numbers = new Map(blocks.map(({ slot }, number) => [slot, number]));
    this.#choices = blocks.map(({ choices }) => choices.map((slot) => numbers.get(slot)!));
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

  /** `hasRun` says whether the property has reached a block. */
  interestOf(edge: number, hasRun: (block: number) => boolean): number {
    const isFrontier = !this.#choices[blockOf(edge)]!.every(hasRun);
    return (this.isNearChange(edge) ? INTEREST.nearChange : 1) * (isFrontier ? INTEREST.frontier : 1);
  }
}
