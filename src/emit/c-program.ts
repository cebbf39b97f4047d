import { memoryFor, programCells } from '../case/program.ts';
import { routines } from '../case/routines/index.ts';
import type { Routine } from '../case/routines/roles.ts';
import { CCalls } from './c-calls.ts';
import { helpersFor, suffixSupport, withoutText } from './c-runtime.ts';
import { cComment } from './c-text.ts';
import { cVerdict, type Shown } from './c-verdict.ts';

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

const ATTEMPTS = 4;

export interface CSubject extends Shown {
  readonly seed: string;
  readonly routine: string;
  readonly symptom: string;
  readonly expected?: string | undefined;
  readonly observed?: string | undefined;
}

/** A program that needs only `scotch.h` and the library. It exits 0 on a sound build, and 77 if it cannot run. */
export function cProgram(subject: CSubject): string {
  const program = subject.property.program(subject.inputs);
  const calls = new CCalls(program);
  const verdict = cVerdict(subject, calls.variables);
  const accounts = [
    ...new Set(program.flatMap(({ heap }) => (heap === undefined ? [] : [calls.variables.number(heap)]))),
  ];
  const seconds = Math.ceil((subject.symptom === 'hang' ? 5 : 60) * (1 + programCells(program) / 20_000) - 0.5);
  const main = [
    ...(program.some(({ needsWidth, library }) => needsWidth && !library)
      ? ['if (sizeof(SCOTCH_Num) < 8) return fputs("This case needs 64-bit integers.\\n", stderr), 77;']
      : []),
    `prepare(argv, ${seconds}, ${memoryFor(programCells(program)) / 1024 ** 2});`,
    program.some(({ library }) => library) ? 'otherPath = argc > 1 ? argv[1] : NULL;' : '(void)argc;',
    // Scotch may set something up once, which is no leak.
    ...(accounts.length > 0 ? ['run();'] : []),
    `for (int attempt = 0; attempt < ${ATTEMPTS}; attempt++, fragmentHeap()) {`,
    ...[...(accounts.length > 0 ? [`${accounts.join(' = ')} = 0;`] : []), 'run();', 'inspect();', ...verdict].map(
      (line) => `  ${line}`,
    ),
    '}',
    'return 0;',
  ];
  const functions = `static void run(void) {\n${body(calls.lines)}\n}\n\nint main(int argc, char **argv) {\n${body(main)}\n}`;
  const code = [
    [...calls.prototypes, ...calls.variables.declarations.map((line) => `static ${line}`)].join('\n'),
    withoutUnreadPlaces(functions),
  ];
  code[0] = withoutUnused(code[0]!, code[1]!);
  const helpers = helpersFor(code.join('\n'));
  return `${[
    cComment(
      headline(
        subject,
        program.map(({ routine }): Routine => routines[routine]),
      ),
    ),
    ['#define _GNU_SOURCE', ...HEADERS.map((name) => `#include <${name}.h>`)].join('\n'),
    suffixSupport([...helpers, ...code].join('\n')),
    ...helpers,
    '/* The case. */',
    ...code,
  ].join('\n\n')}\n`;
}

function headline(
  { property, inputs, clause, routine, seed, expected, observed }: CSubject,
  called: readonly Routine[],
): string[] {
  const layers = new Set(called.flatMap(({ layer }) => (layer ? [`-lscotchmetisv${layer.at(-1)} `] : [])));
  return [
    `${routine} breaks ${property.id}: ${clause}. Written by scotch-check, from the seed ${seed}.`,
    '',
    ...property.input.describe(inputs),
    ...(expected ? [`expected    ${expected}`, `observed    ${observed}`] : []),
    '',
    `cc case.c -o case ${[...layers].join('')}-lscotch -lz -lm -ldl -pthread && ./case`,
    'It exits 0 on a sound build, and 77 if it cannot run on this one.',
  ];
}

function body(lines: readonly string[]): string {
  return lines
    .map((line) => (line ? `  ${line}` : ''))
    .join('\n')
    .trimEnd();
}

/** Few clauses ask where a returned pointer lies. */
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
