import { validColoring } from '../../properties/coloring/valid.ts';
import { edgeCount, type Graph, vertexCount } from '../../src/case/graph.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import { median, seeds, verdict } from '../support/measure.ts';
import { GENERATORS, hypothesisPace, type Pace } from './hypothesis.ts';
import { ROUNDS, sum, timedRun } from './pace.ts';

const [THEIR_CASES, MAX_VERTICES] = [1000, 20];

/** The library is the one in pyscotch's wheel, so both sides color with the same code. */
export function againstHypothesis(): Promise<void> {
  return compare({ target: 'pypi:pyscotch', runs: 300_000, goal: 100 });
}

/** Each case goes through pyscotch, and is also compared with a direct call. */
export function throughBinding(): Promise<void> {
  return compare({ target: 'binding:pyscotch', runs: 20_000, goal: 10 });
}

async function compare({ target, runs, goal }: { target: string; runs: number; goal: number }): Promise<void> {
  const ours: Pace[] = [];
  const theirs = new Map(GENERATORS.map((generator) => [generator, [] as Pace[]]));
  // The sides take turns, so that a change in the machine's speed hits all of them.
  for (const seed of ROUNDS) {
    ours.push(await ourPace(target, runs, seed));
    for (const [generator, paces] of theirs)
      paces.push(await hypothesisPace(THEIR_CASES, MAX_VERTICES, seed, generator));
  }
  console.log(`${target}: ${describe(ours)}`);
  for (const [generator, paces] of theirs) {
    const ratio = median(ours.map(({ rate }, round) => rate / paces[round]!.rate));
    verdict(ratio >= goal, `${target} / Hypothesis, ${generator} generator: ${ratio.toFixed(0)} (${describe(paces)})`);
  }
}

/** The two widths run the same cases, and each graph counts once for each width that colored it. */
async function ourPace(target: string, runs: number, seed: number): Promise<Pace> {
  const options = ['--seed', seed, '--runs', runs, '--max-vertices', MAX_VERTICES, '--jobs', 1];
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
