import { readFileSync } from 'node:fs';
import type { Loss } from '../../model/comparison.ts';
import { outputOfRank, ranksOf } from '../../model/distribution.ts';
import { layOut } from '../../model/graph/layout.ts';
import { MEASURES } from '../../model/measure.ts';
import type { Workload, Yardstick } from '../../property/workload.ts';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { cNumbers } from './text.ts';
import type { Variables } from './variables.ts';
import type { ShownFinding } from './verdict.ts';

/** Every program starts by seeding Scotch. This one does that itself, for each run. */
const SEEDING_CALLS = 2;

/** The case as a program is to show it: run with each stored seed, measured, and failing if it is clearly worse. */
export function shownAsLoss(shown: ShownFinding, loss: Loss, workload: Workload | undefined): ShownFinding {
  const { property, inputs } = shown;
  if (!workload || !loss.runs || loss.measure === 'memory')
    throw new UserError('No single case is known to show this loss.', 'Compare again with the same --seed.');
  const program = property.program(inputs).slice(SEEDING_CALLS);
  const yardstick = workload.yardstick(property.input.decode?.(inputs) ?? inputs);
  const ranks = ranksOf(program);
  const end = ranks > 0 ? 'return MPI_Finalize();' : 'return 0;';
  const judge = (variables: Variables) => [
    `static const long seeds[] = {${cNumbers(loss.runs!.map(({ seed }) => seed))}};`,
    `const int runs = ${loss.runs!.length};`,
    ...(loss.measure === 'time'
      ? timeLines(loss)
      : qualityLines(loss, yardstick, resultLines(yardstick, ranks, variables))),
    end,
  ];
  return { ...shown, property: { ...property, program: () => program }, judge };
}

function timeLines({ threshold }: Loss): string[] {
  return [
    'clock_t started = clock();',
    'for (int at = 0; at < runs; at++) SCOTCH_randomSeed(seeds[at]), SCOTCH_randomReset(), run();',
    'double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;',
    'printf("%g seconds\\n", seconds), fflush(stdout);',
    'if (argc < 2) return fputs("Give it the seconds that it prints with the baseline.\\n", stderr), 77;',
    `require(seconds < ${1 + threshold} * atof(argv[1]), "it takes clearly more processor time than the baseline");`,
  ];
}

function qualityLines({ measure, runs, ratio }: Loss, yardstick: Yardstick, result: readonly string[]): string[] {
  const { graph, partCount, distances, before } = yardstick;
  const measuring = readFileSync(packagePath('native', 'emit', 'measures.c'), 'utf8')
    .split('\n\n')
    .map((part) => part.trimEnd().split('\n'))
    .slice(1)
    .find(([title]) => title!.split(' ').includes(measure))!
    .slice(1);
  const { starts, arcs, arcLoads } = layOut({ base: 0, neighbours: graph.neighbours, edgeLoads: graph.edgeLoads });
  const uses = (word: string) => measuring.some((line) => new RegExp(`\\b${word}\\b`).test(line));
  const table = (name: string, cells: readonly number[]) => `static const long ${name}[] = {${cNumbers(cells)}};`;
  const lookUp = (name: string, cells: readonly number[] | null | undefined) =>
    cells ? [table(`${name}s`, cells), `#define ${name}(at) ${name}s[at]`] : [`#define ${name}(at) 1`];
  const data = {
    first: [table('first', starts), table('next', [...arcs, 0])],
    load: lookUp('load', graph.vertexLoads),
    weight: lookUp('weight', arcLoads),
    distances: [table('distances', distances ?? [])],
    before: [table('before', before ?? [])],
    partCount: [`const long partCount = ${partCount};`],
    power: [`const int power = ${measure === 'operations' ? 2 : 1};`],
  };
  const { name } = MEASURES[measure];
  return [
    `static const double baseline[] = {${runs!.map(({ value }) => value).join(', ')}};`,
    `enum { count = ${graph.neighbours.length} };`,
    'double sum = 0;',
    'for (int at = 0; at < runs; at++) {',
    ...[
      'SCOTCH_randomSeed(seeds[at]), SCOTCH_randomReset(), run();',
      ...result,
      ...Object.entries(data).flatMap(([word, lines]) => (uses(word) ? lines : [])),
      'double figure = 0;',
      ...measuring,
      `printf("seed %ld: ${name} %g, and %g on the baseline\\n", seeds[at], figure, baseline[at]), fflush(stdout);`,
      'sum += log(fmax(figure, 1) / fmax(baseline[at], 1));',
    ].map((line) => `  ${line}`),
    '}',
    '/* Halfway from the baseline to the build on which the loss was found. */',
    `require(exp(sum / runs) < ${Math.sqrt(ratio).toFixed(4)}, "${name} is clearly worse than on the baseline");`,
  ];
}

/** Fills `result`, and makes sure that it can be used as an index. Under MPI each rank adds its own piece. */
function resultLines(
  { graph, output, base = 0, partCount, hasSeparator }: Yardstick,
  ranks: number,
  variables: Variables,
) {
  const copy = (from: string) =>
    `for (long cell = 0, cells = lengthOf(${from}); cell < cells; cell++) result[offset + cell] = ${from}[cell] - ${base};`;
  const pieces = Array.from({ length: ranks }, (_, rank) => variables.output(outputOfRank(rank, output)).name);
  const gathering = [
    ...pieces.map((name, rank) => `if (myRank == ${rank}) own = lengthOf(${name});`),
    'MPI_Scan(&own, &offset, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD), offset -= own;',
    ...pieces.map((name, rank) => `if (myRank == ${rank}) ${copy(name)}`),
    'MPI_Allreduce(MPI_IN_PLACE, result, count, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);',
  ];
  return [
    'static long result[count];',
    `long offset = 0${ranks > 0 ? ', own = 0' : ''};`,
    'memset(result, 0, sizeof result);',
    ...(ranks > 0 ? gathering : [copy(variables.output(output).name)]),
    'for (long cell = 0; cell < count; cell++)',
    `  require(result[cell] >= ${hasSeparator ? -1 : 0} && result[cell] < ${partCount ?? graph.neighbours.length}, "the result is out of range");`,
  ];
}
