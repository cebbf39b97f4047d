// Guided search against the blind one and against libFuzzer, on faults behind nested conditions. See docs/figures.md.
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { figure } from '../src/support/words.ts';
import { sourceToBuild } from '../src/targets/source/obtain-source.ts';
import { obtainProbed } from '../src/targets/source/probed.ts';
import { readSource } from '../src/targets/source/read-source.ts';
import { keepSnapshot } from '../src/targets/source/snapshot.ts';
import { obtainHarness } from './guided/libfuzzer.ts';
import { FAULTS, withFaults } from './guided/plant.ts';
import { type Bench, type Outcome, SEARCHES, searchOn } from './guided/searches.ts';
import { machine, median, seeds, verdict } from './support/measure.ts';
import { inScratch } from './support/scratch.ts';

const GOALS = { sooner: 10, speed: 0.5 };
const FAULT_NUMBERS = [...FAULTS.matchAll(/ meet\(([1-9]\d*)\)/g)].map(([, number]) => Number(number));

type Name = keyof typeof SEARCHES;

const options = new Command('figures:guided')
  .option('--seconds <n>', 'of each search', Number, 240)
  .option('--seeds <n>', 'how many', Number, 5)
  .option('--only <searches...>', 'some of guided, blind and libFuzzer', Object.keys(SEARCHES))
  .parse()
  .opts<{ seconds: number; seeds: number; only: Name[] }>();

await inScratch(async (path) => {
  const progress = { onProgress: (step: string) => console.error(step) };
  const mended = { kind: 'default', mended: true } as const;
  const snapshot = withFaults(sourceToBuild(mended, await readSource(mended, progress)).snapshot);
  keepSnapshot(snapshot, path);
  const { library, blocks } = await obtainProbed(
    { kind: 'source', origin: { kind: 'folder', path } },
    { width: 64 },
    progress,
  );
  const harness = await obtainHarness(snapshot, library, progress);
  show(await measure({ spec: `source:${path}`, probed: library.path, blocks, ...harness, seconds: options.seconds }));
});

async function measure(bench: Bench): Promise<Map<Name, Outcome[]>> {
  const outcomes = new Map(options.only.map((name): [Name, Outcome[]] => [name, []]));
  // The searches take turns, since the machine's speed drifts.
  const waiting = seeds(options.seeds).flatMap((seed) => options.only.map((name) => ({ name, seed })));
  const work = async (processor: number) => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const outcome = await searchOn(processor, next.name, bench, next.seed);
      outcomes.get(next.name)!.push(outcome);
      console.error(`${next.name}, seed ${next.seed}: ${outcome.met.size} of ${FAULT_NUMBERS.length} faults`);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, (_, processor) => work(processor)));
  return outcomes;
}

function show(outcomes: ReadonlyMap<Name, Outcome[]>): void {
  const { seconds } = options;
  const middle = (name: Name, of: (outcome: Outcome) => number | undefined) =>
    median(outcomes.get(name)!.flatMap((outcome) => of(outcome) ?? []));
  const timeTo = (name: Name, fault: number) => middle(name, ({ met }) => met.get(fault) ?? Number.POSITIVE_INFINITY);
  const row = (label: string, cell: (name: Name) => string) =>
    console.log(label.padEnd(22) + options.only.map((name) => cell(name).padStart(20)).join(''));
  const seedsMeeting = (name: Name, fault: number) => outcomes.get(name)!.filter(({ met }) => met.has(fault)).length;
  console.log(`${machine()}. Medians of ${options.seeds} seeds, ${seconds} s each.`);
  row('', (name) => name);
  row('cases a second', (name) => figure(Math.round(middle(name, ({ cases }) => cases / seconds))));
  row('edges', (name) => figure(middle(name, ({ edges }) => edges)));
  for (const fault of FAULT_NUMBERS)
    row(`fault ${fault}`, (name) => {
      const time = timeTo(name, fault);
      return `${Number.isFinite(time) ? time.toFixed(1) : `> ${seconds}`} s (${seedsMeeting(name, fault)} seeds)`;
    });
  if (outcomes.size < Object.keys(SEARCHES).length) return;
  const timesOf = (name: Name) =>
    outcomes.get(name)!.flatMap(({ met }) => FAULT_NUMBERS.map((fault) => met.get(fault) ?? Number.POSITIVE_INFINITY));
  const countMet = (name: Name, end: number) => timesOf(name).filter((time) => time <= end).length;
  // The whole time over the faults met is the usual estimate where some searches end before they meet one.
  const meanTime = (name: Name, end: number) => {
    const times = timesOf(name).map((time) => Math.min(time, end));
    return times.reduce((sum, time) => sum + time, 0) / Math.max(1, countMet(name, end));
  };
  // It grows with the time allowed, most for the search that leaves most faults unmet.
  for (const end of [seconds / 4, seconds / 2, seconds])
    row(`mean time, by ${end} s`, (name) => `${meanTime(name, end).toFixed(1)} s (${countMet(name, end)} met)`);
  const sooner = meanTime('blind', seconds) / meanTime('guided', seconds);
  const speed = middle('guided', ({ cases }) => cases) / middle('blind', ({ cases }) => cases);
  const lead = middle('guided', ({ edges }) => edges) - middle('libFuzzer', ({ edges }) => edges);
  verdict(sooner >= GOALS.sooner, `guided search meets a fault ${sooner.toFixed(1)} times sooner than blind search`);
  verdict(speed >= GOALS.speed, `it runs ${speed.toFixed(2)} times as many cases`);
  verdict(lead >= 0, `it reaches ${Math.abs(lead)} ${lead >= 0 ? 'more' : 'fewer'} edges than libFuzzer`);
}
