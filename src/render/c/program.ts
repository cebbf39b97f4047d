import { levelName } from '../../model/behaviour.ts';
import { callsOfRank, ranksOf, threadLevelOf } from '../../model/distribution.ts';
import type { Linkage } from '../../model/linkage.ts';
import { memoryFor, type Program, programCells } from '../../model/program.ts';
import { inC, wrapperIn } from '../../model/wrapping.ts';
import { CCalls } from './calls.ts';
import { type Command, commandFor, needsOf } from './command.ts';
import { type Form, NeedsGuards } from './form.ts';
import { guardedForm } from './guarded-form.ts';
import { headline } from './headline.ts';
import { plainForm } from './plain-form.ts';
import { helpersFor, PARALLEL_TYPES, suffixSupport, withoutText, wordsOf } from './runtime.ts';
import { cComment } from './text.ts';
import { Variables } from './variables.ts';
import { cVerdict, IN_C, programOf, type ShownFinding, sameAsInC } from './verdict.ts';

const GUARDED_HEADERS = ['dlfcn', 'malloc', 'math', 'signal', 'stdarg', 'string', 'sys/resource', 'time', 'unistd'];

/** The headers that a plain program may need, and the names that call for each. */
const PLAIN_HEADERS = { math: ['isfinite'], string: ['memcmp', 'memcpy', 'strcmp'], unistd: ['alarm'] };

/** What only the guarded form has. */
const GUARDED_WORDS = [
  'allocationsLeft',
  'dlsym',
  'fullAfter',
  'heapInUse',
  'isRecorded',
  'other',
  'otherPath',
  'placeOf',
];

/** These put a generator in a state that it had before, or copy it. */
const REWINDING = ['randomReset', 'randomLoad', 'contextRandomReset', 'contextRandomClone'];

const ATTEMPTS = 4;

/** It needs only `scotch.h` and the library, exits 0 on a sound build, and 77 if it cannot run. */
export interface CProgram {
  readonly source: string;
  readonly command: Command;
}

/** ISO C99 that makes the calls once. Undefined where that could not show the failure, or only by luck. */
export function plainProgram(shown: ShownFinding, linkage?: Linkage): CProgram | undefined {
  const { symptom, clause, judge, intermittent, defect } = shown;
  if (symptom === 'overrun' || clause === 'inputs-unchanged' || judge || intermittent || defect?.erratic)
    return undefined;
  const program = programOf(shown);
  if (program.some(({ threads }) => threads)) return undefined;
  try {
    const code = plainCode(shown, asFarAsJudged(shown, program));
    const words = wordsOf(code.join('\n'));
    if (GUARDED_WORDS.some((word) => words.has(word))) return undefined;
    const headers = Object.entries(PLAIN_HEADERS).flatMap(([name, uses]) =>
      uses.some((use) => words.has(use)) ? [name] : [],
    );
    const includes = includeLines([...headers], ranksOf(program) > 0 ? ['mpi', 'scotch', 'ptscotch'] : ['scotch']);
    const posix = words.has('setenv') ? '#define _POSIX_C_SOURCE 200112L\n' : '';
    return assembled(shown, program, 'plain', [posix + includes, ...code], linkage);
  } catch (error) {
    if (error instanceof NeedsGuards) return undefined;
    throw error;
  }
}

/** For GCC or Clang on Linux. It makes the calls several times, on guarded arrays and poisoned memory. */
export function guardedProgram(shown: ShownFinding, linkage?: Linkage): CProgram {
  const program = programOf(shown);
  const isParallel = ranksOf(program) > 0;
  const { helpers, code } = guardedCode(shown, program);
  const parts = [
    `#define _GNU_SOURCE\n${includeLines(GUARDED_HEADERS, ['scotch', ...(isParallel ? ['mpi'] : [])])}`,
    suffixSupport([...helpers, ...code].join('\n'), isParallel ? PARALLEL_TYPES : []),
    ...(isParallel ? ['#include <ptscotch.h>'] : []),
    ...helpers,
    '/* The case. */',
    ...code,
  ];
  return assembled(shown, program, 'guarded', parts, linkage);
}

/** The form to choose without trying it. Many a crash only comes on a poisoned stack or heap. */
export function likeliestProgram(shown: ShownFinding, linkage?: Linkage): CProgram {
  return (shown.symptom !== 'crash' && plainProgram(shown, linkage)) || guardedProgram(shown, linkage);
}

function assembled(shown: ShownFinding, program: Program, form: Form['name'], parts: string[], linkage?: Linkage) {
  const code = parts.join('\n\n');
  const command = commandFor(code, needsOf(program, form), linkage);
  return { source: `${cComment(headline(shown, command, linkage))}\n${code}\n`, command };
}

function includeLines(system: readonly string[], scotch: readonly string[]): string {
  return [...['stdint', 'stdio', 'stdlib', ...system].sort(), ...scotch]
    .map((name) => `#include <${name}.h>`)
    .join('\n');
}

/** Leaves out the calls that come after all that the verdict reads. */
function asFarAsJudged(shown: ShownFinding, program: Program): Program {
  if (ranksOf(program) > 0) return program;
  const variables = new Variables();
  const { settledAfter } = new CCalls(program, variables, plainForm);
  const read = [...wordsOf(cVerdict(shown, variables, plainForm).join('\n'))];
  const needed = read.flatMap((word) => settledAfter.get(word) ?? []);
  return needed.length > 0 ? program.slice(0, Math.max(...needed)) : program;
}

function plainCode(shown: ShownFinding, program: Program): string[] {
  const ranks = ranksOf(program);
  const variables = new Variables();
  const { prototypes, functions, calls } = callsOf(program, variables, plainForm);
  const main = [
    ...widthCheck(program),
    ...(repeatsDraws(program)
      ? ['setenv("SCOTCH_PTHREAD_NUMBER", "1", 1); /* With threads, results need not repeat. */']
      : []),
    ...(ranks > 0 ? [startRanks(program)] : []),
    ...(shown.symptom === 'hang'
      ? [`alarm(${secondsFor(shown, program)}); /* Ends the program if a call hangs. */`]
      : []),
    ...calls,
    ...cVerdict(shown, variables, plainForm),
    ranks > 0 ? 'return MPI_Finalize();' : 'return 0;',
  ];
  const code = declared([...functions, define('int main(void)', main)], prototypes, variables);
  return [...helpersFor(code.join('\n'), 'plain'), ...code];
}

/** Whether it draws the same random numbers twice, as a comparison of two results must. Every program starts with one reset. */
function repeatsDraws(program: Program): boolean {
  return callsOfRank(program, 0).filter(({ routine }) => REWINDING.includes(routine)).length > 1;
}

function guardedCode(shown: ShownFinding, program: Program) {
  const ranks = ranksOf(program);
  const threads = program[0]?.threads;
  const variables = new Variables();
  const { prototypes, functions, calls } = callsOf(program, variables, guardedForm);
  const direct =
    shown.clause === 'same-as-library' && wrapperIn(program)
      ? callsOf(inC(program), variables.under(IN_C), guardedForm, 'runInC')
      : undefined;
  const verdict = direct ? sameAsInC(program, variables, guardedForm) : cVerdict(shown, variables, guardedForm);
  const accounts = [...new Set(program.flatMap(({ heap }) => (heap === undefined ? [] : [variables.number(heap)])))];
  const seconds = secondsFor(shown, program);
  const main = [
    ...widthCheck(program),
    `prepare(argv, ${ranks > 0 ? 0 : seconds}, ${memoryFor(programCells(program)) / 1024 ** 2});`,
    ...(threads ? [`setenv("SCOTCH_PTHREAD_NUMBER", "${threads}", 1);`] : []),
    program.some(({ library }) => library) ? 'otherPath = argc > 1 ? argv[1] : NULL;' : '(void)argc;',
    // MPI can take longer to start than a call may.
    ...(ranks > 0 ? [startRanks(program), `alarm(${seconds});`] : []),
    // Scotch may set something up once, which is no leak.
    ...(accounts.length > 0 ? ['run();'] : []),
    `for (int attempt = 0; attempt < ${ATTEMPTS}; attempt++, fragmentHeap()) {`,
    ...[
      ...(accounts.length > 0 ? [`${accounts.join(' = ')} = 0;`] : []),
      ...(direct?.calls ?? []),
      'run();',
      'inspect();',
      ...verdict,
    ].map((line) => `  ${line}`),
    '}',
    ranks > 0 ? 'return MPI_Finalize();' : 'return 0;',
  ];
  const run = calls[0] === 'run();' ? [] : [define('static void run(void)', calls)];
  const all = [...(direct?.functions ?? []), ...functions, ...run, define('int main(int argc, char **argv)', main)];
  const code = declared(all, [...(direct?.prototypes ?? []), ...prototypes], variables);
  return { helpers: helpersFor(code.join('\n'), 'guarded'), code };
}

function secondsFor({ symptom }: ShownFinding, program: Program): number {
  return Math.ceil((symptom === 'hang' ? 5 : 60) * (1 + programCells(program) / 20_000) - 0.5);
}

function widthCheck(program: Program): string[] {
  return program.some(({ needsWidth, library }) => needsWidth && !library)
    ? ['if (sizeof(SCOTCH_Num) < 8) return fputs("This case needs 64-bit integers.\\n", stderr), 77;']
    : [];
}

function startRanks(program: Program): string {
  return `startRanks(${ranksOf(program)}, ${levelName(threadLevelOf(program))});`;
}

/** The statements that make the calls. Those that have a `name`, may stop early, or belong to one rank get a function. */
function callsOf(program: Program, variables: Variables, form: Form, name = 'run') {
  const ranks = Array.from({ length: ranksOf(program) }, (_, rank) => rank);
  if (ranks.length === 0) {
    const { prototypes, lines } = new CCalls(program, variables, form);
    return name !== 'run' || program.some(({ stopUnless }) => stopUnless !== undefined)
      ? { prototypes: [...prototypes], functions: [define(`static void ${name}(void)`, lines)], calls: [`${name}();`] }
      : { prototypes: [...prototypes], functions: [], calls: lines };
  }
  const ofRanks = ranks.map((rank) => new CCalls(callsOfRank(program, rank), variables.under(`rank${rank}`), form));
  return {
    prototypes: ofRanks.flatMap(({ prototypes }) => [...prototypes]),
    functions: ofRanks.map(({ lines }, rank) => define(`static void ${name}Rank${rank}(void)`, lines)),
    calls: ranks.map((rank) => `if (myRank == ${rank}) ${name}Rank${rank}();`),
  };
}

function define(signature: string, lines: readonly string[]): string {
  return `${signature} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

/** The functions, after the declarations of what they use. */
function declared(functions: readonly string[], prototypes: readonly string[], variables: Variables): string[] {
  const code = withoutUnread(functions.join('\n\n'));
  const words = wordsOf(code);
  const declarations = [...new Set(prototypes), ...variables.declarations((name) => words.has(name))];
  return declarations.length > 0 ? [declarations.join('\n'), code] : [code];
}

/** Drops the statements that only keep a place, a copy, a text or a length that nothing reads, which most do. */
function withoutUnread(code: string): string {
  const uses = new Map<string, number>();
  for (const word of withoutText(code).match(/\w+/g) ?? []) uses.set(word, (uses.get(word) ?? 0) + 1);
  const keeping = /^ +(\w+) = (?:(?:placeOf|textOf)\(.*|copyOf\([^=\n]*(?:, (\w+) = .*)?|\d+;)\n/gm;
  const shorter = code.replace(keeping, (line, name, length = name) =>
    uses.get(name)! > 1 || uses.get(length)! > 1 ? line : '',
  );
  return shorter === code ? code : withoutUnread(shorter);
}
