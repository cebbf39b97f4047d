// The harness against a bare koffi loop on the very same colorings, and a worker's memory over a long search.
import { readFileSync } from 'node:fs';
import koffi from 'koffi';
import { validColoring } from '../properties/coloring/valid.ts';
import type { Graph } from '../src/case/graph.ts';
import { layOut } from '../src/case/layout.ts';
import { caseSeeds, drawCase } from '../src/property/cases.ts';
import { WorkerSupply } from '../src/subject/worker-supply.ts';
import { obtain } from '../src/targets/obtain.ts';
import { machine, median, scotchCheck, verdict } from './support/measure.ts';

const [SEED, CASES, MAX_VERTICES, ROUNDS] = [1, 200_000, 20, 3];
const library = (await obtain('conda:7.0.11')).libraries[0]!;

console.log(machine());
await compareSpeed();
await followMemory();

async function compareSpeed(): Promise<void> {
  const bareLoop = prepareBareLoop();
  const [bare, harness]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(CASES / bareLoop());
    const options = ['--seed', SEED, '--runs', CASES, '--max-vertices', MAX_VERTICES, '--jobs', 1];
    const { report } = await scotchCheck('--only', validColoring.id, '--target', library.path, ...options);
    harness.push(report.results[0]!.executed / report.seconds);
  }
  const ratio = median(harness) / median(bare);
  const rates = `${Math.round(median(harness))} against ${Math.round(median(bare))} cases a second`;
  verdict(ratio >= 0.2, `harness / bare koffi loop: ${ratio.toFixed(2)} (${rates})`);
}

/** The loop makes the same calls as a case does. Drawing the graphs and laying them out is not timed. */
function prepareBareLoop(): () => number {
  for (const path of library.preload) koffi.load(path, { global: true });
  const scotch = koffi.load(library.path);
  if (scotch.func('int SCOTCH_numSizeof()')() !== 4) throw new Error('The bare loop is written for a 32-bit build.');
  koffi.load('libc.so.6').func('int setenv(const char *, const char *, int)')('SCOTCH_PTHREAD_NUMBER', '1', 1);
  const randomSeed = scotch.func('void SCOTCH_randomSeed(int)');
  const randomReset = scotch.func('void SCOTCH_randomReset()');
  const init = scotch.func('int SCOTCH_graphInit(void *)');
  const build = scotch.func(
    'int SCOTCH_graphBuild(void *, int, int, void *, void *, void *, void *, int, void *, void *)',
  );
  const color = scotch.func('int SCOTCH_graphColor(void *, void *, void *, int)');
  const exit = scotch.func('void SCOTCH_graphExit(void *)');

  const pinned = (values: readonly number[] | null) => {
    if (!values) return null;
    const array = new Int32Array(new ArrayBuffer(4 * values.length + 4));
    array.set(values);
    return array;
  };
  const seedOf = caseSeeds(validColoring, SEED);
  const cases = Array.from({ length: CASES }, (_, index) => {
    const { seed, graph } = drawCase(validColoring, { caseSeed: seedOf(index), maxVertices: MAX_VERTICES });
    const { base, vertexCount, starts, ends, vertexLoads, arcCount, arcs, arcLoads } = layOut(graph as Graph);
    const vertexArrays = [starts, ends, vertexLoads, null].map(pinned);
    return { seed, args: [base, vertexCount, ...vertexArrays, arcCount, pinned(arcs), pinned(arcLoads)] };
  });
  const [graph, colors, colorCount] = [512, MAX_VERTICES, 1].map((cells) => new Int32Array(new ArrayBuffer(4 * cells)));
  return () => {
    const started = performance.now();
    for (const { seed, args } of cases) {
      randomSeed(seed);
      randomReset();
      if (init(graph) || build(graph, ...args) || color(graph, colors, colorCount, 0))
        throw new Error('Scotch failed.');
      exit(graph);
    }
    return (performance.now() - started) / 1000;
  };
}

async function followMemory(): Promise<void> {
  const workers = new WorkerSupply([library]);
  const worker = await workers.take('search');
  const megabytes: number[] = [];
  let from = 0;
  for (const to of [10_000, 100_000, 1_000_000]) {
    const batch = { property: validColoring.id, runSeed: SEED, maxVertices: MAX_VERTICES, from, to };
    const outcome = await worker.ask(
      'search',
      { batch: { ...batch, known: [[]], patterns: [], deadline: Number.POSITIVE_INFINITY } },
      5,
    );
    if (outcome.kind !== 'answered' || outcome.answer.suspect) throw new Error('The search did not run to its end.');
    megabytes.push(
      Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${worker.pid}/status`, 'utf8'))![1]) / 1024),
    );
    from = to;
  }
  await workers.close();
  verdict(
    megabytes[2]! <= 1.1 * megabytes[0]!,
    `worker memory after 10,000, 100,000 and 1,000,000 cases: ${megabytes.join(', ')} MiB`,
  );
}
