import type { Report } from '../../model/report.ts';
import type { AboutGraphs, Cause } from '../../model/verdict.ts';
import { causeDetails, causeName, STATUS_WORDS, verdictRows } from '../verdicts.ts';
import { anchorOf } from './finding.ts';
import { type Markup, markup } from './markup.ts';

const BADGES = { fails: 'failed', flaky: 'flaky', sound: 'passed', 'not-run': 'skipped' } as const;

/** A table for each of the user's graphs. */
export function verdictTables({ graphs = [], findings }: Pick<Report, 'findings'> & AboutGraphs): Markup[] {
  const causeLine = (cause: Cause) => {
    const finding = findings.find(({ seed, defect }) =>
      cause.defect ? defect?.name === cause.defect.name : seed === cause.seed,
    );
    const name = finding ? markup`<a href="#${anchorOf(finding)}">${causeName(cause)}</a>` : causeName(cause);
    return markup`<div>${name}${causeDetails(cause).map((line) => markup`<div class="dim">${line}</div>`)}</div>`;
  };
  return graphs.map((graph) => {
    const rows = verdictRows(graph).map(
      ({ status, routines, targets, reason, causes }) =>
        markup`<tr><td><span class="badge ${BADGES[status]}">${STATUS_WORDS[status]}</span></td><td><b>${routines.join(', ')}</b><div>${reason}</div>${causes.map(causeLine)}</td><td>${targets.join(', ') || 'all'}</td></tr>\n`,
    );
    return markup`<h3>${graph.file} <span class="dim">${graph.summary}</span></h3>
<div class="scroll" tabindex="0"><table class="plain"><thead><tr><th>Verdict</th><th>Routines, and why</th><th>Targets</th></tr></thead><tbody>${rows}</tbody></table></div>\n`;
  });
}
