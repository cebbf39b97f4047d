import { listedDefect } from '../../src/commands/defects.ts';
import { withoutTwins } from '../../src/model/defect.ts';
import type { ListedDefect } from '../../src/model/defect-list.ts';
import { EXPOSURE_MEANINGS, EXPOSURES } from '../../src/model/exposure.ts';
import { bySeverity } from '../../src/model/severity.ts';
import { releasesText } from '../../src/render/text/defects.ts';
import { type KnownDefect, loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { partsOf } from './defect-parts.ts';

export const DEFECTS_PAGE = packagePath('docs', 'defects.md');

export const README = packagePath('README.md');

/** Where the README counts the records. */
const README_COUNTS = /\[\d+ defects[^\]]*\](?=\(docs\/defects\.md\))/;

const known = loadKnownDefects(suite);
const all = known.map(listedDefect).sort(bySeverity);
const distinct = withoutTwins(all, (defect) => defect);
const errata = distinct.filter(({ exposure }) => exposure === 'manual');
const ofBindings = distinct.filter(({ binding }) => binding);
const ofScotch = distinct.filter((defect) => !errata.includes(defect) && !ofBindings.includes(defect));

/** The README's text, with the counts that the records give. */
export function withCounts(readme: string): string {
  if (!README_COUNTS.test(readme)) throw new Error('The README has no link to docs/defects.md that counts them.');
  const ordinary = ofScotch.filter(({ exposure }) => exposure === 'ordinary').length;
  const counts = `${ofScotch.length} defects in Scotch (${ordinary} on ordinary input), ${ofBindings.length} in its bindings, and ${errata.length} errata in its manuals`;
  return readme.replace(README_COUNTS, `[${counts}]`);
}

/** The page of real defects, from their records and nothing else. */
export function defectsPage(): string {
  const open = ofScotch.filter(({ releases }) => !releases.fixedIn).length;
  const byExposure = EXPOSURES.filter((exposure) => exposure !== 'manual').flatMap((exposure) =>
    table(
      `**${exposure}**: ${EXPOSURE_MEANINGS[exposure]}.`,
      ofScotch.filter((defect) => defect.exposure === exposure),
    ),
  );
  return [
    '# Defects found in Scotch',
    '',
    `There are ${ofScotch.length}, of which ${open} are in the newest release tried. They are ordered by [exposure and harm](reports.md#exposure-and-harm),`,
    'and the exposures are model-labelled. Each has a program in plain C, and `scotch-check replay NAME` shows it on any target.',
    'Those of PT-Scotch need an `mpi:` target, and were tried in 64 bits on 7.0.3 only.',
    'Where one has a [mend](mends.md), `scotch-check patch NAME` prints the fix.',
    '`npm run docs:defects` writes this page from `replays/known/`.',
    ...byExposure,
    ...table(`**manual**: ${EXPOSURE_MEANINGS.manual}. These ${errata.length} errata are not counted above.`, errata),
    ...table(
      `**Bindings** have ${ofBindings.length} faults of their own. Each has a program in the language of its binding.`,
      ofBindings,
    ),
    ...all.flatMap(({ name }) => section(known.find(({ record }) => record.name === name)!)),
    '',
  ].join('\n');
}

function table(heading: string, defects: readonly ListedDefect[]): string[] {
  return [
    '',
    heading,
    '',
    '| Defect | Routine | Symptom | Fails on | Fixed in |',
    '|---|---|---|---|---|',
    ...defects.map(row),
  ];
}

/** Twins share a row. */
function row(defect: ListedDefect): string {
  const { routine, symptom, releases } = defect;
  const links = [defect, ...all.filter(({ twinOf }) => twinOf === defect.name)].map(
    ({ name }) => `[${name}](#${name})`,
  );
  return `| ${links.join(', ')} | \`${routine}\` | ${symptom} | ${releasesText(defect)} | ${releases.fixedIn ?? ''} |`;
}

function section({ record, data, cases: [{ property, inputs }] }: KnownDefect): string[] {
  const { name, summary, trigger, binding, exposure, twinOf } = record;
  const parts = partsOf(record);
  const lines = [...property.input.describe(inputs), `expected    ${data.expected}`, `observed    ${data.observed}`];
  return [
    '',
    `## ${name}`,
    '',
    `${asText(summary)} Exposure: ${exposure}.${twinOf ? ` It is [${twinOf}](#${twinOf}), seen in another way.` : ''}`,
    '',
    `[${binding ? 'Program' : 'C program'}](../${parts.reproduction}), [record](../${parts.record}), [triggers](../${parts.triggers})${parts.mend ? `, [mend](../${parts.mend})` : ''}.`,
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
