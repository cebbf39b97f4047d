import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { blocksThatRan } from '../../src/engine/guided/coverage.ts';
import { digest } from '../../src/support/digest.ts';
import { groupedBy } from '../../src/support/grouped.ts';
import { UserError } from '../../src/support/user-error.ts';
import { cached, filesBelow } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { obtainCountingBuild } from '../coverage/build.ts';
import { linesIn, reachedBy } from '../coverage/reached.ts';
import { obtainWholeBuild } from './build.ts';
import { harnessDigest, runUntil } from './command.ts';
import { type Mutant, nameOf, type Site, sitesIn } from './draw.ts';
import { type Harm, harmOf, LOOKS } from './harm.ts';
import { kept } from './kept.ts';
import { Linker } from './library.ts';
import { firstFailingTest, type OwnTests, obtainOwnTests } from './own-tests.ts';
import { type Attempt, type Score, scoreOf } from './score.ts';
import { compileWorkload, type Round, runRound, WORKLOAD } from './workload.ts';

/** Flex and Bison write these. */
const GENERATED = /^(parser_(ll|yy)|lex\.yy|y\.tab)\.c$/;
/** The counting build is unoptimised, and has probes. */
const COUNTING_SECONDS = 120;

/** The steps of the benchmark, for one source and one workload. Each keeps its result in the cache. */
export class Bench {
  readonly #root: string;
  readonly #folder: string;
  readonly #options: ObtainOptions;
  readonly #linker: Linker;
  #harness: string | undefined;

  static async open(options: ObtainOptions): Promise<Bench> {
    const root = await obtainWholeBuild(options);
    const workload = filesBelow(WORKLOAD)
      .sort()
      .map((file) => readFileSync(file, 'utf8'));
    const folder = await cached(entryName('mutants', root, workload, LOOKS), options, async ({ output }) => {
      await compileWorkload(root, join(output, 'workload'));
      // Two, so that `compare` has an unmutated build on each side.
      for (const name of ['original', 'baseline']) await new Linker(root).link(undefined, join(output, name));
      return filesBelow(output);
    });
    return new Bench(root, folder, options);
  }

  private constructor(root: string, folder: string, options: ObtainOptions) {
    this.#root = root;
    this.#folder = folder;
    this.#options = options;
    this.#linker = new Linker(root);
  }

  /** The sites on the lines that the workload executes. */
  async sites(): Promise<Site[]> {
    const lines = await kept(this.#path('lines.json'), async () => {
      const { root, blocks } = await obtainCountingBuild(this.#options);
      this.#options.onProgress?.('Finding the lines that the workload executes');
      const reached = await reachedBy(blocks, async (env) =>
        requireDone(await runRound(this.#path('workload'), root, 0, env, COUNTING_SECONDS)),
      );
      const traced = linesIn(blocks);
      // A line without a trace of its own, such as a `break`, is taken to run with the one before it.
      return blocksThatRan(blocks, reached).flatMap(({ file, lines }) =>
        lines
          .flatMap((line) => (traced.has(`${file}:${line + 1}`) ? [line] : [line, line + 1]))
          .map((number) => ({ file: basename(file), number })),
      );
    });
    const written = lines.filter(({ file }) => file.endsWith('.c') && !GENERATED.test(file));
    return groupedBy(written, ({ file }) => file)
      .sort(([left], [right]) => (left!.file < right!.file ? -1 : 1))
      .flatMap((ofFile) => {
        const { file } = ofFile[0]!;
        return sitesIn(file, this.#linker.read(file), new Set(ofFile.map(({ number }) => number)));
      });
  }

  originalRound(round: number): Promise<Round> {
    const run = async () => requireDone(await runRound(this.#path('workload'), this.#path('original'), round));
    return kept(this.#path(`rounds/${round}.json`), run);
  }

  /** Only a harmful mutant's build is kept. */
  harm(mutant: Mutant): Promise<Harm | 'harmless' | 'uncompilable'> {
    return kept(this.#path('harm', `${keyOf(mutant)}.json`), async () => {
      // Another run may be trying the same mutant.
      const build = `${this.buildOf(mutant)}.${randomUUID()}`;
      try {
        if (!(await this.#linker.link(mutant, build))) return 'uncompilable';
        const harm = await harmOf(
          (round) => runRound(this.#path('workload'), build, round),
          (round) => this.originalRound(round),
        );
        if (harm && !existsSync(this.buildOf(mutant))) renameSync(build, this.buildOf(mutant));
        return harm ?? 'harmless';
      } finally {
        rmSync(build, { recursive: true, force: true });
      }
    });
  }

  /** The folder of a harmful mutant, for `--target`. */
  buildOf(mutant: Mutant): string {
    return this.#path('builds', keyOf(mutant));
  }

  ownTests(): Promise<OwnTests> {
    return obtainOwnTests(this.#root, this.#options);
  }

  failingTest(mutant: Mutant): Promise<string | undefined> {
    return kept(this.#path('tests', `${keyOf(mutant)}.json`), async () =>
      firstFailingTest(await this.ownTests(), this.buildOf(mutant)),
    );
  }

  /** A score is kept only for as long as scotch-check stays the same. */
  score(mutant: Mutant, harm: Harm, seed: number, isAfresh = false): Promise<Score> {
    this.#harness ??= harnessDigest();
    const fileOf = (name: string) => this.#path('scores', `${this.#harness}-${seed}`, `${name}.json`);
    const argumentsOf = ({ command, only }: Attempt, target: string) => [
      command,
      ...(command === 'compare' ? ['--baseline', this.#path('baseline')] : []),
      ...['--target', target, '--seed', `${seed}`, '--jobs', '1'],
      ...(only ? ['--only', only] : []),
    ];
    const onOriginal = (attempt: Attempt) =>
      kept(fileOf(`original-${digest(attempt)}`), async () => {
        const { found, trouble } = await runUntil(argumentsOf(attempt, this.#path('original')), () => false);
        if (trouble)
          throw new UserError(`${attempt.command} fails on the unmutated build: ${trouble}`, 'Mend that first.');
        for (const { property, clause } of found)
          this.#options.onProgress?.(`The unmutated build has a new finding, which is no catch: ${property} ${clause}`);
        return found;
      });
    if (isAfresh) rmSync(fileOf(keyOf(mutant)), { force: true });
    return kept(fileOf(keyOf(mutant)), async () => {
      const build = this.buildOf(mutant);
      return scoreOf(harm, {
        onMutant: (attempt, isEnough) => runUntil(argumentsOf(attempt, build), isEnough),
        onOriginal,
      });
    });
  }

  #path(...parts: string[]): string {
    return join(this.#folder, ...parts);
  }
}

function keyOf(mutant: Mutant): string {
  return `${nameOf(mutant).replaceAll(':', '-')}-${digest(mutant.replacement, 4)}`;
}

function requireDone(round: Round): Round {
  if (round.end === 'done') return round;
  throw new UserError(
    `The workload fails on the unmutated Scotch: ${round.end} in ${round.family}.`,
    'Find out why, and keep that job out of native/mutants/workload.c.',
  );
}
