import type { Report } from '../../model/report.ts';
import { figure } from '../../support/words.ts';
import { countColumns, resultRows } from '../result-rows.ts';
import { filterAttributes } from './filters.ts';
import { anchorOf } from './finding.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { type Cell, type MatrixRow, releasesOf } from './matrix.ts';

/** A sign as well as a colour, for those who cannot tell the colours apart. */
const CELLS: Record<Cell, { readonly sign: string; readonly meaning: string }> = {
  new: { sign: '✕!', meaning: 'fails, new' },
  known: { sign: '✕', meaning: 'fails' },
  flaky: { sign: '~', meaning: 'failed, unconfirmed' },
  passes: { sign: '✓', meaning: 'passes' },
  explained: { sign: '?', meaning: 'another defect is in the way' },
  'not run': { sign: '–', meaning: 'this case was not run' },
};

export function matrixTable(rows: readonly MatrixRow[], report: Report): Markup {
  const releases = releasesOf(report);
  const targets = releases.flatMap((release) => release.targets);
  const used = (Object.keys(CELLS) as Cell[]).filter((cell) => rows.some(({ cells }) => cells.includes(cell)));
  const classOf = (cell: Cell) => cell.replace(' ', '-');
  const legend = used.map(
    (cell) =>
      markup`<span><span class="cell ${classOf(cell)}">${CELLS[cell].sign}</span> ${CELLS[cell].meaning}</span>`,
  );
  const body = rows.map(({ name, property, finding, cells }) => {
    const title = finding ? markup`<a href="#${anchorOf(finding)}">${name}</a>` : name;
    const marks = cells.map(
      (cell, at) =>
        markup`<td class="cell ${classOf(cell)}" title="${targets[at]!.id}: ${CELLS[cell].meaning}">${CELLS[cell].sign}</td>`,
    );
    const filters = finding
      ? filterAttributes(finding, report)
      : markup`data-words="${`${name} ${property}`.toLowerCase()}"`;
    const about = finding ? [finding.routine, finding.exposure, finding.symptom].filter(Boolean).join(' · ') : property;
    return markup`<tr ${filters}><th scope="row">${title} <span class="dim">${about}</span></th>${marks}</tr>\n`;
  });
  const failing = targets.map((_, at) => rows.filter(({ cells }) => ['new', 'known'].includes(cells[at]!)).length);
  return markup`<p class="legend">${legend}</p><div class="scroll tall" tabindex="0"><table class="matrix"><thead>
<tr><th>Release</th>${releases.map(({ name, targets }) => markup`<th colspan="${targets.length}">${name}</th>`)}</tr>
<tr class="dim"><th>Integer width</th>${targets.map(({ width }) => markup`<th>${width}</th>`)}</tr>
<tr><th>Failing</th>${failing.map((amount) => markup`<th>${amount}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

export function resultsTable({ results }: Report): Markup {
  const columns = countColumns(results);
  const isOneTarget = results.every(({ target }) => target === results[0]!.target);
  const rows = resultRows(results, ', ').map((result) => {
    const { property, status, target, reason } = result;
    const counts = (['executed', ...columns] as const).map(
      (field) => status !== 'skipped' && figure(result[field] ?? 0),
    );
    return [
      property,
      markup`<span class="badge ${status}">${status}</span>`,
      ...counts,
      isOneTarget ? 'all' : target,
      reason,
    ];
  });
  return plainTable(
    ['Property', 'Status', 'Cases run', ...columns.map((field) => `Cases ${field}`), 'Targets', 'Reason'],
    rows,
  );
}

export function targetsTable({ targets }: Report): Markup {
  const rows = targets.map(({ id, spec, suffix, path }) => [id, spec, suffix || 'none', path]);
  return plainTable(['Target', 'From', 'Suffix', 'Path'], rows);
}

function plainTable(headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return markup`<div class="scroll" tabindex="0"><table class="plain"><thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}
