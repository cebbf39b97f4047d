import { type KnownDefect, loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { partsOf } from './defect-parts.ts';

export const DEFECTS_PAGE = packagePath('docs', 'defects.md');

/** The page of real defects, from their records and nothing else. */
export function defectsPage(): string {
  const all = loadKnownDefects(suite);
  const defects = all.filter(({ record }) => !record.binding);
  const isParallel = ({ cases: [{ property }] }: KnownDefect) => property.isDistributed;
  const ofBindings = all.filter(({ record }) => record.binding);
  const open = defects.filter(({ record }) => !record.releases.fixedIn).length;
  return [
    '# Defects found in Scotch',
    '',
    `There are ${defects.length}, of which ${open} are in the newest release tried. Each has a program in plain C, and`,
    '`scotch-check replay NAME` shows it on any target. `npm run docs:defects` writes this page from `replays/known/`.',
    '',
    ...table(defects.filter((defect) => !isParallel(defect))),
    '',
    'These are in PT-Scotch, and `replay` needs an `mpi:` target for them. Only 7.0.3 was tried in 64 bits.',
    '',
    ...table(defects.filter(isParallel)),
    '',
    'These are faults of bindings, not of Scotch. Each has a program in the language of its binding.',
    '',
    ...table(ofBindings),
    ...[...defects, ...ofBindings].flatMap(section),
    '',
  ].join('\n');
}

function table(defects: readonly KnownDefect[]): string[] {
  return ['| Defect | Routine | Symptom | Fails on | Fixed in |', '|---|---|---|---|---|', ...defects.map(row)];
}

function row({ record: { name, releases, width, binding }, data }: KnownDefect): string {
  const ends = [...new Set([releases.failing[0], releases.failing.at(-1)])].join(' to ');
  const span = binding ? `${binding} ${ends}` : ends;
  const where = width ? `${span}, ${width}-bit` : span;
  return `| [${name}](#${name}) | \`${data.routine}\` | ${data.symptom} | ${where} | ${releases.fixedIn ?? ''} |`;
}

function section({ record, data, cases: [{ property, inputs }] }: KnownDefect): string[] {
  const { name, summary, trigger, binding } = record;
  const parts = partsOf(record);
  const lines = [...property.input.describe(inputs), `expected    ${data.expected}`, `observed    ${data.observed}`];
  return [
    '',
    `## ${name}`,
    '',
    asText(summary),
    '',
    `[${binding ? 'Program' : 'C program'}](../${parts.reproduction}), [record](../${parts.record}), [triggers](../${parts.triggers}).`,
    '',
    ...lines.flatMap((line) => line.split('\n')).map((line) => `    ${line}`.trimEnd()),
    '',
    `Found by \`${property.id}\`, clause \`${data.clause}\`. Trigger: ${asText(trigger)}`,
  ];
}

/** An underscore inside a word, as in a routine's name, is no emphasis. */
function asText(text: string): string {
  return text.replace(/[\\`*<>[\]|&~]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&').replace(/\s+/g, ' ');
}
