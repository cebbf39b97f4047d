import { drawOne } from '../inputs/arbitrary.ts';
import { countGraphs, EXHAUSTIVE_VERTICES, graphAt } from '../inputs/graph/all-graphs.ts';
import { DEFAULT_MAX_VERTICES, type Given, type Limits } from '../inputs/input.ts';
import type { CaseInputs } from '../inputs/record.ts';
import type { Shard } from '../model/report.ts';
import type { Draw } from '../model/seed-token.ts';
import { digest } from '../support/digest.ts';
import { scramble } from '../support/scramble.ts';
import type { Property } from './property.ts';
import { drawSwept, sweptDraw } from './sweeps.ts';

/** Where the inputs of a search come from. */
export interface Source extends Limits {
  /** Every small graph in turn. */
  readonly exhaustive?: boolean | undefined;
  readonly shard?: Shard | undefined;
  /** With it, the cases have sizes from its `least` to `maxVertices`. */
  readonly tier?: Tier | undefined;
  /** With it, a case is the first of several seeds that it admits. So a seed alone still names its case, on any target. */
  readonly admits?: ((inputs: CaseInputs) => boolean) | undefined;
}

/** A range of sizes above those of ordinary cases. */
export interface Tier {
  readonly least: number;
  /** The number of its first case, which keeps its seeds apart from those of other tiers. */
  readonly firstNumber: number;
  readonly startsAtTop: boolean;
}

/**
 * Where successive cases lie in their tier, from 0 to 1 on a scale of magnitudes. A few random sizes would sometimes
 * all be small, and sometimes take minutes. From 11,200 to 100,000, the first is 25,000 and the fourth 100,000.
 */
const PLACES = [0.37, 0.1, 0.2, 1, 0.55, 0.9, 0, 0.75];

/** The number in the whole search of a case of this shard. */
export function caseNumber(index: number, { shard, tier }: Source): number {
  return (tier?.firstNumber ?? 0) + (shard ? index * shard.count + shard.index - 1 : index);
}

/** How many of a search's cases fall to this shard. */
export function shareOf(runs: number, shard: Shard | undefined): number {
  return shard ? Math.ceil((runs - shard.index + 1) / shard.count) : runs;
}

const GRAPH_INDEX = 0xffff;

/** How many seeds are tried for a case that a source admits. Larger cases take longer to draw. */
const TRIES = { small: 250, sized: 40, given: 8 };

export function drawCase(property: Property, { caseSeed, maxVertices }: Draw, given: Given = {}): CaseInputs {
  const { mesh, strategy, parts, threads, ranks, ways } = given;
  const graph = maxVertices > 0 ? given.graph : { ...graphAt(caseSeed & GRAPH_INDEX), base: (caseSeed >>> 16) & 1 };
  const limits = {
    maxVertices: maxVertices || DEFAULT_MAX_VERTICES,
    graph,
    mesh,
    strategy,
    parts,
    threads,
    ranks,
    ways,
  };
  return (property.sweeps && drawSwept(property, limits, caseSeed)) ?? drawOne(property.input, limits, caseSeed);
}

/** How to draw each case of a run. It depends on the case's number alone, so any worker can take any range. */
export function caseDraws(property: Property, runSeed: number, source: Source): (index: number) => Draw {
  const seedOf = caseSeeds(property, runSeed);
  const { sweeps } = property;
  if (sweeps) return (index) => sweptDraw(sweeps, caseNumber(index, source), seedOf, source.maxVertices);
  const graphs = source.exhaustive ? exhaustiveCount(source) : 0;
  const drawOf = (number: number, caseSeed: number): Draw => {
    if (source.tier) return { caseSeed, maxVertices: sizeIn(source.tier, source.maxVertices, number) };
    if (!graphs) return { caseSeed, maxVertices: source.maxVertices };
    return { caseSeed: ((caseSeed & ~GRAPH_INDEX) | (number % graphs)) >>> 0, maxVertices: 0 };
  };
  const { admits, graph, tier } = source;
  const tries = admits ? TRIES[graph ? 'given' : tier ? 'sized' : 'small'] : 0;
  return (index) => {
    const number = caseNumber(index, source);
    for (let tried = 0, seed = seedOf(number); tried < tries; tried++, seed = scramble(seed ^ number)) {
      const draw = drawOf(number, seed);
      if (admits!(drawCase(property, draw, source))) return draw;
    }
    return drawOf(number, seedOf(number));
  };
}

function sizeIn({ least, firstNumber, startsAtTop }: Tier, most: number, number: number): number {
  const place = PLACES[(number - firstNumber + (startsAtTop ? PLACES.indexOf(1) : 0)) % PLACES.length]!;
  return Math.round(least * (most / least) ** place);
}

export function exhaustiveCount({ maxVertices }: Source): number {
  return countGraphs(Math.min(maxVertices, EXHAUSTIVE_VERTICES));
}

export function caseSeeds(property: Property, runSeed: number): (index: number) => number {
  const start = Number.parseInt(digest([property.id, runSeed], 8), 36);
  return (index) => scramble((start + index) | 0);
}

/** A few cases of a property, which are the same in every run. */
export function* smallCases(
  property: Property,
  { cases, maxVertices }: { readonly cases: number; readonly maxVertices: number },
  given?: Given,
): Generator<CaseInputs> {
  const seedOf = caseSeeds(property, 0);
  for (let index = 0; index < (property.single ? 1 : cases); index++)
    yield drawCase(property, { caseSeed: seedOf(index), maxVertices }, given);
}
