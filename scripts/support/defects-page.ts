import { catalogue } from '../../properties/index.ts';
import { type KnownDefect, loadKnownDefects } from '../../src/known/defects.ts';
import { packagePath } from '../../src/support/package-root.ts';

export const DEFECTS_PAGE = packagePath('docs', 'defects.md');

/** The page of real defects, from their records and nothing else. */
export function defectsPage(): string {
  const defects = loadKnownDefects(catalogue);
  const open = defects.filter(({ record }) => !record.releases.fixedIn).length;
  return [
    '# Defects found in Scotch',
    '',
    `There are ${defects.length}, of which ${open} are in the newest release tried. Each has a program in plain C, and`,
    '`scotch-check replay NAME` shows it on any target. `npm run docs:defects` writes this page from `replays/known/`.',
    '',
    '| Defect | Routine | Symptom | Fails on | Fixed in |',
    '|---|---|---|---|---|',
    ...defects.map(row),
    ...defects.flatMap(section),
    '',
  ].join('\n');
}

function row({ record: { name, releases, width }, data }: KnownDefect): string {
  const span = [...new Set([releases.failing[0], releases.failing.at(-1)])].join(' to ');
  const where = width ? `${span}, ${width}-bit` : span;
  return `| [${name}](#${name}) | \`${data.routine}\` | ${data.symptom} | ${where} | ${releases.fixedIn ?? ''} |`;
}

function section({ record: { name, summary, trigger }, data, cases: [{ property, inputs }] }: KnownDefect): string[] {
  const lines = [...property.input.describe(inputs), `expected    ${data.expected}`, `observed    ${data.observed}`];
  return [
    '',
    `## ${name}`,
    '',
    `${asText(summary)} [C program](../native/reproductions/${name}.c).`,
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
