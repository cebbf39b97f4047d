import { validColoring } from '../../properties/coloring/valid.ts';
import { edgeCount, type Graph, vertexCount } from '../../src/model/graph/graph.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import { count } from '../../src/support/words.ts';
import { median, seeds, verdict } from '../support/measure.ts';
import { GENERATORS, hypothesisPace, type Pace } from './hypothesis.ts';
import { ROUNDS, sum, timedRun } from './pace.ts';

const THEIR_CASES = 1000;
const MAX_VERTICES = 20;

interface Contest {
  readonly target: string;
  /** Enough that starting up and compiling, which Hypothesis is not charged for, are a small part of our time. */
  readonly runs: number;
  readonly jobs: number;
  readonly goal?: number;
}

/** The library is the one in pyscotch's wheel, so both sides color with the same code. */
export function againstHypothesis(): Promise<void> {
  return compare({ target: 'pypi:pyscotch', runs: 800_000, jobs: 1, goal: 100 });
}

/** Each case goes through pyscotch, and is also compared with a direct call. One job is shown for scale. */
export async function throughBinding(): Promise<void> {
  await compare({ target: 'binding:pyscotch', runs: 120_000, jobs: 2, goal: 10 });
  await compare({ target: 'binding:pyscotch', runs: 60_000, jobs: 1 });
}

async function compare(contest: Contest): Promise<void> {
  const { target, jobs, goal } = contest;
  const ours: Pace[] = [];
  const theirs = new Map(GENERATORS.map((generator) => [generator, [] as Pace[]]));
  // The sides take turns, so that a change in the machine's speed hits all of them.
  for (const seed of ROUNDS) {
    ours.push(await ourPace(contest, seed));
    for (const [generator, paces] of theirs)
      paces.push(await hypothesisPace(THEIR_CASES, MAX_VERTICES, seed, generator));
  }
  console.log(`${target}, ${count(jobs, 'job')}: ${describe(ours)}`);
  for (const [generator, paces] of theirs) {
    const ratio = median(ours.map(({ rate }, round) => rate / paces[round]!.rate));
    const figure = `${target} / Hypothesis, ${generator} generator: ${ratio.toPrecision(3)} (${describe(paces)})`;
    if (goal) verdict(ratio >= goal, figure);
    else console.log(`        ${figure}`);
  }
}

/** The two widths run the same cases, and each graph counts once for each width that colored it. */
async function ourPace({ target, runs, jobs }: Contest, seed: number): Promise<Pace> {
  const options = ['--seed', seed, '--runs', runs, '--max-vertices', MAX_VERTICES, '--jobs', jobs];
  const { executed, seconds } = await timedRun('--only', validColoring.id, '--target', target, ...options);
  const seedOf = caseSeeds(validColoring, seed);
  const graphs = seeds(THEIR_CASES).map(
    (index) => drawCase(validColoring, { caseSeed: seedOf(index), maxVertices: MAX_VERTICES }).graph as Graph,
  );
  return {
    rate: executed / seconds,
    vertices: sum(graphs.map(vertexCount)) / graphs.length,
    edges: sum(graphs.map(edgeCount)) / graphs.length,
  };
}

function describe(paces: readonly Pace[]): string {
  const middle = (key: keyof Pace) => median(paces.map((pace) => pace[key]));
  return `${middle('rate').toFixed(0)} a second on ${middle('vertices').toFixed(1)} vertices and ${middle('edges').toFixed(1)} edges`;
}
