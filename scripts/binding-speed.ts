// Colorings checked through pyscotch, by the harness with one job and by Hypothesis.
import { validColoring } from '../properties/coloring/valid.ts';
import { edgeCount, type Graph, vertexCount } from '../src/case/graph.ts';
import { caseSeeds, drawCase } from '../src/property/cases.ts';
import { hypothesisPace, type Pace } from './support/hypothesis.ts';
import { machine, median, scotchCheck, seeds, verdict } from './support/measure.ts';

const [OUR_CASES, THEIR_CASES, MAX_VERTICES, ROUNDS] = [20_000, 2000, 20, 3];

console.log(machine());
const [ours, theirs]: [Pace[], Pace[]] = [[], []];
for (const seed of seeds(ROUNDS)) {
  theirs.push(await hypothesisPace(THEIR_CASES, MAX_VERTICES, seed));
  ours.push(await ourPace(seed));
}
console.log(`scotch-check: ${describe(ours)}\nHypothesis:   ${describe(theirs)}`);
const ratio = median(ours.map(({ rate }) => rate)) / median(theirs.map(({ rate }) => rate));
verdict(ratio >= 10, `scotch-check / Hypothesis, through pyscotch: ${ratio.toFixed(1)}`);

/** Only cases that reach pyscotch count. Each of them is also compared with a direct call. */
async function ourPace(seed: number): Promise<Pace> {
  const options = ['--seed', seed, '--runs', OUR_CASES, '--max-vertices', MAX_VERTICES, '--jobs', 1];
  const { status, report } = await scotchCheck('--only', validColoring.id, '--target', 'binding:pyscotch', ...options);
  if (status !== 0) throw new Error(`The run exited with status ${status}.`);
  const seedOf = caseSeeds(validColoring, seed);
  const graphs = seeds(THEIR_CASES).map(
    (index) => drawCase(validColoring, { caseSeed: seedOf(index), maxVertices: MAX_VERTICES }).graph as Graph,
  );
  return {
    rate: sum(report.results.map(({ executed }) => executed)) / report.seconds,
    vertices: sum(graphs.map(vertexCount)) / graphs.length,
    edges: sum(graphs.map(edgeCount)) / graphs.length,
  };
}

function describe(paces: readonly Pace[]): string {
  const middle = (key: keyof Pace) => median(paces.map((pace) => pace[key]));
  return `${middle('rate').toFixed(0)} a second; on average ${middle('vertices').toFixed(1)} vertices and ${middle('edges').toFixed(1)} edges`;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
