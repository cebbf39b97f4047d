import { callsOfRank, ranksOf } from '../../model/distribution.ts';
import { memoryFor, type Program, programCells } from '../../model/program.ts';
import { CCalls } from './calls.ts';
import { headline } from './headline.ts';
import { helpersFor, suffixSupport, withoutText } from './runtime.ts';
import { Variables } from './variables.ts';
import { cVerdict, type ShownFinding } from './verdict.ts';

const HEADERS = [
  'dlfcn',
  'malloc',
  'signal',
  'stdarg',
  'stdint',
  'stdio',
  'stdlib',
  'string',
  'sys/resource',
  'unistd',
  'scotch',
];

/** A suffixed `ptscotch.h` names these without their suffix, and only compiles once they are defined. */
const PARALLEL_TYPES = ['SCOTCH_Arch', 'SCOTCH_Graph', 'SCOTCH_Ordering', 'SCOTCH_Strat'];

const ATTEMPTS = 4;

/** A program that needs only `scotch.h` and the library. It exits 0 on a sound build, and 77 if it cannot run. */
export function cProgram(subject: ShownFinding): string {
  const program = subject.property.program(subject.inputs);
  const ranks = ranksOf(program);
  const threads = program[0]?.threads;
  const variables = new Variables();
  const { prototypes, runners } = runnersOf(program, variables);
  const verdict = cVerdict(subject, variables);
  const accounts = [...new Set(program.flatMap(({ heap }) => (heap === undefined ? [] : [variables.number(heap)])))];
  const seconds = Math.ceil((subject.symptom === 'hang' ? 5 : 60) * (1 + programCells(program) / 20_000) - 0.5);
  const main = [
    ...(program.some(({ needsWidth, library }) => needsWidth && !library)
      ? ['if (sizeof(SCOTCH_Num) < 8) return fputs("This case needs 64-bit integers.\\n", stderr), 77;']
      : []),
    `prepare(argv, ${ranks > 0 ? 0 : seconds}, ${memoryFor(programCells(program)) / 1024 ** 2});`,
    ...(threads ? [`setenv("SCOTCH_PTHREAD_NUMBER", "${threads}", 1);`] : []),
    program.some(({ library }) => library) ? 'otherPath = argc > 1 ? argv[1] : NULL;' : '(void)argc;',
    // MPI can take longer to start than a call may.
    ...(ranks > 0 ? [`startRanks(${ranks});`, `alarm(${seconds});`] : []),
    // Scotch may set something up once, which is no leak.
    ...(accounts.length > 0 ? ['run();'] : []),
    `for (int attempt = 0; attempt < ${ATTEMPTS}; attempt++, fragmentHeap()) {`,
    ...[...(accounts.length > 0 ? [`${accounts.join(' = ')} = 0;`] : []), 'run();', 'inspect();', ...verdict].map(
      (line) => `  ${line}`,
    ),
    '}',
    ranks > 0 ? 'return MPI_Finalize();' : 'return 0;',
  ];
  const functions = withoutUnreadPlaces(
    [...runners, `int main(int argc, char **argv) {\n${body(main)}\n}`].join('\n\n'),
  );
  const declarations = [...prototypes, ...variables.declarations.map((line) => `static ${line}`)].join('\n');
  const code = [withoutUnused(declarations, functions), functions];
  const helpers = helpersFor(code.join('\n'));
  const includes = [...HEADERS, ...(ranks > 0 ? ['mpi'] : [])].map((name) => `#include <${name}.h>`);
  return `${[
    headline(subject, program),
    ['#define _GNU_SOURCE', ...includes].join('\n'),
    suffixSupport([...helpers, ...code].join('\n'), ranks > 0 ? PARALLEL_TYPES : []),
    ...(ranks > 0 ? ['#include <ptscotch.h>'] : []),
    ...helpers,
    '/* The case. */',
    ...code,
  ].join('\n\n')}\n`;
}

/** The function `run`. Under MPI each rank has calls and variables of its own. */
function runnersOf(program: Program, variables: Variables): { prototypes: Iterable<string>; runners: string[] } {
  const define = (name: string, lines: readonly string[]) => `static void ${name}(void) {\n${body(lines)}\n}`;
  const ranks = Array.from({ length: ranksOf(program) }, (_, rank) => rank);
  if (ranks.length === 0) {
    const { prototypes, lines } = new CCalls(program, variables);
    return { prototypes, runners: [define('run', lines)] };
  }
  const own = ranks.map((rank) =>
    define(`runRank${rank}`, new CCalls(callsOfRank(program, rank), variables.ofRank(rank)).lines),
  );
  const dispatch = ranks.map((rank) => `if (myRank == ${rank}) runRank${rank}();`);
  return { prototypes: [], runners: [...own, define('run', dispatch)] };
}

function body(lines: readonly string[]): string {
  return lines
    .map((line) => (line ? `  ${line}` : ''))
    .join('\n')
    .trimEnd();
}

/** Drops each `placeOf` whose result is never read, which is most of them. */
function withoutUnreadPlaces(code: string): string {
  return code.replace(/^ +(\w+) = placeOf\(.*\n/gm, (line, name) =>
    code.split(new RegExp(`\\b${name}\\b`)).length > 2 ? line : '',
  );
}

function withoutUnused(declarations: string, code: string): string {
  const words = new Set(withoutText(code).match(/\w+/g));
  return declarations
    .replace(/^static .*?(\w+)(?: = \w+)?;\n?/gm, (line, name) => (words.has(name) ? line : ''))
    .trimEnd();
}
