import { availableParallelism, totalmem } from 'node:os';
import { DEFAULT_MAX_VERTICES, isPastOutsized, MOST_VERTICES, OUTSIZED } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { type Source, shareOf, type Tier } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { limitOf } from '../../support/limits.ts';
import type { WaveSource } from './choice.ts';
import type { Harvest } from './harvest.ts';
import { nextWave, type Range, type Sizes } from './waves.ts';

// A recipe has at least 90% of its case's size, so a large one has 10,000 vertices: k-way refinement starts there.
// `askedShare` is the tier's share of the cases once the user has asked for a size.
const MEDIUM = { least: 1700, most: 9999, firstNumber: 1_000_000_000, batch: 4, wave: 64, askedShare: 1 / 25 };
const LARGE = { least: 11_200, most: 100_000, firstNumber: 2_000_000_000, batch: 1, wave: 4, askedShare: 1 / 50 };

const STORED_PER_BATCH = 256;

/** Under `--time`, a case may have this many vertices for each second that the search has used, or that is left. */
const VERTICES_PER_SECOND = { used: 100_000, left: 25_000 };
/** What a worker may take, Scotch included, with a margin. */
const BYTES_PER_VERTEX = 2500;

/** The cases of one kind, or of one range of sizes. They go in batches of their own, whose limits of time and memory fit them. */
export interface Lane extends Sizes {
  /** Its share of the time under a deadline, if that is not 1. */
  readonly share?: number;
  /** The wave that follows the first `done` cases. */
  next(done: number, seconds: Seconds): Wave;
}

/** Batches that run in parallel. */
export interface Wave {
  readonly ranges: readonly Range[];
  readonly source: WaveSource;
  /** Is told what the batches ran, in their order. */
  learn?(harvests: readonly Harvest[]): void;
}

/** Chooses the small cases by what earlier ones ran. */
export interface Guidance {
  /** The property's share of the time. */
  readonly weight: number;
  /** Those for the stored cases, and for `runs` small ones. */
  lanes(stored: readonly CaseInputs[], source: Source, runs: number): Lane[];
}

/** Where the cases of a property come from. */
export interface Supply {
  readonly property: Property;
  /** For all shards together. The stored cases come on top. */
  readonly runs: number;
  readonly source: Source;
  /** The cases of the corpus. */
  readonly stored?: readonly CaseInputs[] | undefined;
  readonly guide?: Guidance | undefined;
}

/** What a property's search has used, and what is left of `--time`. */
type Seconds = { readonly used: number; readonly left: number };

/** Shares out a property's cases among those of the corpus, and small, medium and large graphs. */
export function lanesOf({ property, runs, source, stored = [], guide }: Supply): Lane[] {
  const [small, ...larger] = tiersOf(property, runs, source);
  const drawn = ({ sourceAt, ...sizes }: Drawn): Lane => ({
    ...sizes,
    next: (done, seconds) => ({ ranges: nextWave(done, sizes), source: sourceAt(seconds) }),
  });
  const ofSmall = small!.sourceAt({ used: 0, left: 0 });
  const first = guide?.lanes(stored, ofSmall, small!.runs) ?? [storedLane(stored, ofSmall), drawn(small!)];
  return [...first, ...larger.map(drawn)];
}

/** Runs these cases as they are, before any other. */
export function storedLane(stored: readonly CaseInputs[], source: Source): Lane {
  return {
    runs: stored.length,
    share: Number.POSITIVE_INFINITY,
    next(first) {
      const cases = stored.slice(first, first + STORED_PER_BATCH);
      const choice = { first, cases, picks: [...cases.keys()] };
      return { ranges: [{ from: first, to: first + cases.length }], source: { ...source, choice } };
    },
  };
}

type Drawn = Sizes & { sourceAt(seconds: Seconds): Source };

/** The cases that are drawn: small, and if the property takes them, medium and large. */
export function tiersOf(property: Property, runs: number, source: Source): Drawn[] {
  const { maxVertices, shard } = source;
  const isAsked = isPastOutsized(maxVertices);
  const isGenerated = !source.graph && !source.mesh && !source.exhaustive;
  if (!property.mediumRuns || !isGenerated || !(isAsked || maxVertices === DEFAULT_MAX_VERTICES))
    return [{ runs: shareOf(runs, shard), sourceAt: () => source }];

  const isTimed = runs === Number.POSITIVE_INFINITY;
  const share = (usual: number, asked: number) =>
    isAsked ? Math.ceil(runs * asked) : usual && Math.floor((runs * usual) / property.runs);
  const largeRuns = isAsked && maxVertices <= MEDIUM.most ? 0 : share(property.largeRuns, LARGE.askedShare);
  const mediumRuns = Math.min(isTimed ? runs : runs - largeRuns, share(property.mediumRuns, MEDIUM.askedShare));
  const sized = ({ least, firstNumber }: typeof LARGE, most: number): Source => {
    const tier: Tier = { least: Math.min(least, most), firstNumber, startsAtTop: isAsked };
    return { ...source, maxVertices: most, tier };
  };
  const small = { ...source, maxVertices: Math.min(maxVertices, OUTSIZED.most) };
  const medium = sized(MEDIUM, isAsked ? Math.min(MEDIUM.most, maxVertices) : MEDIUM.most);
  const largest = isAsked ? () => maxVertices : isTimed ? affordable : () => LARGE.most;
  const lanes: Drawn[] = [
    { runs: isTimed ? runs : runs - largeRuns - mediumRuns, sourceAt: () => small },
    { ...MEDIUM, runs: mediumRuns, sourceAt: () => medium },
    { ...LARGE, runs: largeRuns, sourceAt: (seconds) => sized(LARGE, largest(seconds)) },
  ];
  return lanes.map((lane) => ({ ...lane, runs: shareOf(lane.runs, shard) }));
}

/** A case cannot be cut short, so it must not starve the other properties, run far past the deadline or fill the memory. */
function affordable({ used, left }: Seconds): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || totalmem(), limitOf('-d'), limitOf('-v'));
  const fitting = memory / availableParallelism() / BYTES_PER_VERTEX;
  const most = Math.min(MOST_VERTICES, fitting, used * VERTICES_PER_SECOND.used, left * VERTICES_PER_SECOND.left);
  return Math.max(LARGE.least, Math.floor(most));
}
