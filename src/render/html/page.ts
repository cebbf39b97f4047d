import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { EXPOSURE_MEANINGS, EXPOSURES } from '../../model/exposure.ts';
import { checkedNothing, hasNewFinding, type Report, type ReportFinding } from '../../model/report.ts';
import { byUrgency } from '../../model/severity.ts';
import type { Suite } from '../../property/suite.ts';
import { packagePath } from '../../support/package-root.ts';
import { count, figure } from '../../support/words.ts';
import { behaviourLines } from '../behaviour.ts';
import { changedSentences } from '../coverage.ts';
import { findingsByKind } from '../finding-counts.ts';
import { countColumns, totalOf } from '../result-rows.ts';
import { graphTroubles } from '../verdicts.ts';
import { comparisonPart } from './comparison.ts';
import { coveragePart } from './coverage.ts';
import { filterControls } from './filters.ts';
import { findingCard } from './finding.ts';
import { type Content, type Markup, markup, trusted } from './markup.ts';
import { matrixOf } from './matrix.ts';
import { reachCharts } from './reach.ts';
import { matrixTable, resultsTable, targetsTable } from './tables.ts';
import { verdictTables } from './verdicts.ts';

const MOST_OPEN = 5;
const STYLE = readFileSync(packagePath('native', 'report', 'page.css'), 'utf8');
const SCRIPT = readFileSync(packagePath('native', 'report', 'page.js'), 'utf8');

interface Section {
  readonly id: string;
  readonly title: string;
  readonly content: Content;
}

/** The report as one file that loads nothing. It reads well without its script, which only filters and copies. */
export function htmlOf(report: Report, suite: Suite): string {
  const sections = sectionsOf(report, suite).filter(({ content }) => content);
  const allowed = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(STYLE)}; script-src ${allowed(SCRIPT)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdictOf(report)} · scotch-check</title><style>${trusted(STYLE)}</style></head>
<body>${headerOf(report)}
<nav><div>${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</div>
${filterControls(report)}</nav>
<main>${sections.map(({ id, title, content }) => markup`<section id="${id}"><h2>${title}</h2>${content}</section>\n`)}</main>
<script>${trusted(SCRIPT)}</script></body></html>\n`.source;
}

function sectionsOf(report: Report, suite: Suite): Section[] {
  const { reach, results } = report;
  const findings = report.findings.toSorted(byUrgency);
  const fresh = findings.filter(({ status }) => status !== 'known');
  const known = findings.filter(({ status }) => status === 'known');
  const rows = matrixOf(report);
  const skipped = results.filter(({ status }) => status === 'skipped').length;
  return [
    { id: 'graphs', title: 'Your graphs', content: report.graphs && verdictTables(report) },
    {
      id: 'new',
      title: hasNewFinding(report) ? 'New findings' : 'Flaky failures',
      content: fresh.length > 0 && fresh.map((finding, at) => findingCard(finding, report, suite, at < MOST_OPEN)),
    },
    { id: 'comparison', title: 'Against the baseline', content: report.comparisons?.map(comparisonPart) },
    { id: 'coverage', title: 'Coverage', content: report.coverage?.map(coveragePart) },
    { id: 'releases', title: 'Defects by release', content: rows.length > 0 && matrixTable(rows, report) },
    { id: 'known', title: 'Known defects', content: known.length > 0 && byExposure(known, report, suite) },
    { id: 'reach', title: 'Generated inputs', content: reach && reach.sampled > 0 && reachCharts(reach) },
    {
      id: 'run',
      title: 'The run',
      content: markup`${[...behaviourLines(report), ...report.notes].map((note) => markup`<p>${note}</p>`)}
<details><summary>${count(new Set(results.map(({ property }) => property)).size, 'property', 'properties')}, ${count(skipped, 'skipped result')}</summary>${resultsTable(report)}</details>
<details><summary>${count(report.targets.length, 'target')}</summary>${targetsTable(report)}</details>`,
    },
  ];
}

function byExposure(findings: readonly ReportFinding[], report: Report, suite: Suite): Content {
  return EXPOSURES.map((exposure) => {
    const members = findings.filter((finding) => (finding.exposure ?? 'ordinary') === exposure);
    const cards = members.map((finding) => findingCard(finding, report, suite, findings.length <= MOST_OPEN));
    return (
      members.length > 0 &&
      markup`<details class="group"${findings.length <= 4 * MOST_OPEN && markup` open`}><summary><b>${exposure}</b> <span class="badge known">${members.length}</span> <span class="dim">${EXPOSURE_MEANINGS[exposure]}</span></summary>${cards}</details>\n`
    );
  });
}

function headerOf(report: Report): Markup {
  const { findings, results, warnings, interrupted } = report;
  const { fresh, flaky, accepted, defects, errata } = findingsByKind(findings);
  const tiles = {
    new: fresh.length,
    known: defects.length,
    ...(errata.length > 0 && { 'errata in the manual': errata.length }),
    ...(accepted.length > 0 && { accepted: accepted.length }),
    ...(flaky.length > 0 && { flaky: flaky.length }),
    'fixed on some target': report.fixed.length,
    'cases run': totalOf(results, 'executed'),
    ...Object.fromEntries(countColumns(results).map((field) => [field, totalOf(results, field)])),
  };
  const isClean = !hasNewFinding(report) && !checkedNothing(report) && !interrupted && !graphTroubles(report)[0];
  return markup`<header><p class="dim">scotch-check · seed ${report.seed} · ${count(report.targets.length, 'target')} · ${report.seconds.toFixed(1)} s</p>
<h1 class="${isClean ? 'good' : 'bad'}">${verdictOf(report)}</h1>${changedSentences(report).map((text) => markup`<p><a href="#coverage">${text}</a></p>`)}
<ul class="tiles">${Object.entries(tiles).map(([label, amount]) => markup`<li><b>${figure(amount)}</b> ${label}</li>`)}</ul>
${warnings.length > 0 && markup`<details class="warnings"${warnings.length <= 3 && markup` open`}><summary>${count(warnings.length, 'warning')}</summary><ul>${warnings.map((text) => markup`<li>${text}</li>`)}</ul></details>`}</header>`;
}

function verdictOf(report: Report): string {
  const found = report.findings.filter(({ status }) => status === 'new').length;
  const clean = checkedNothing(report) ? 'Nothing was checked' : 'Nothing new';
  const first = [
    ...(report.interrupted ? ['Interrupted.'] : []),
    ...(report.failedFast ? ['Stopped by --fail-fast.'] : []),
    ...graphTroubles(report),
  ];
  return [...first, found > 0 ? count(found, 'new finding') : clean].join(' ');
}
