import { EXPOSURE_MEANINGS } from '../../model/exposure.ts';
import { hasReplay } from '../../model/finding.ts';
import { basisText } from '../../model/manual.ts';
import type { Report, ReportFinding } from '../../model/report.ts';
import type { Suite } from '../../property/suite.ts';
import { messageOf } from '../../support/user-error.ts';
import { locationOf } from '../location.ts';
import { reproducerOf } from '../programs/reproducer.ts';
import { portableReplayCommand } from '../replay-command.ts';
import { notesOf, outputLines, relatedLines } from '../text/finding.ts';
import { drawingOf } from './drawing.ts';
import { filterAttributes } from './filters.ts';
import { type Content, type Markup, markup } from './markup.ts';

export function anchorOf(finding: ReportFinding): string {
  return `${finding.status}-${finding.seed.replace(/[^\w.-]/g, '_')}`;
}

export function findingCard(finding: ReportFinding, report: Report, suite: Suite, open: boolean): Markup {
  const { status, symptom, routine, property, clause, promise, exposure, defect, accepted, messages } = finding;
  const { site, change, hint, stack, badAccess } = locationOf(finding);
  const others = relatedLines(finding).map((line) => markup`<div>${line}</div>`);
  const facts: Record<string, Content> = {
    Promise: markup`${promise} <span class="dim">(${basisText(finding)}; ${property}: ${clause})</span>`,
    Expected: markup`<span class="good">${finding.expected}</span>`,
    Observed: markup`<span class="bad">${finding.observed}</span>`,
    Site: site[0] && markup`<code>${site[0]}</code>`,
    Exposure: exposure && markup`${exposure} <span class="dim">(${EXPOSURE_MEANINGS[exposure]})</span>`,
    Accepted: accepted?.reason,
    'Fails on': finding.targets.join(', '),
    Blame: finding.blame && `${finding.blame}: ${finding.blameReason}`,
    'Passes on': passingTargets(finding, report).join(', '),
    'Fixed in': defect?.releases.fixedIn,
    'Twin of': defect?.twinOf,
    Also: others.length > 0 && others,
    Note: [...notesOf(finding), ...(finding.smallest ? ['No smaller graph fails with these inputs.'] : [])].join(' '),
  };
  const rows = Object.entries(facts).map(([label, fact]) => Boolean(fact) && markup`<dt>${label}</dt><dd>${fact}</dd>`);
  return markup`<details class="finding ${status}" id="${anchorOf(finding)}" ${filterAttributes(finding, report)}${open && markup` open`}>
<summary><span class="badge">${accepted ? 'accepted' : status}</span> <b>${defect?.name ?? `${property}: ${clause}`}</b> <span class="dim">${[routine, exposure, symptom].filter(Boolean).join(' · ')}</span>
<span class="gist">${defect?.summary ?? finding.observed}</span></summary>
<div class="body"><div class="lead"><dl>${rows}</dl>${drawingIfAny(finding)}</div>
${block('Cause', change)}${block('Hint', hint)}${block('First bad access', badAccess)}${block('Stack', stack)}${block('Case', finding.description)}${block('Scotch returned', outputLines(finding.outputs))}${block('Scotch printed', messages)}
${hasReplay(finding) && markup`<h4>Replay</h4>${copyable(portableReplayCommand(finding, report), 'command')}`}
${programOf(finding, suite)}</div></details>\n`;
}

/** A merged report may hold a case of another version, and the page must still be written. */
function drawingIfAny(finding: ReportFinding): Content {
  try {
    return drawingOf(finding);
  } catch (error) {
    return markup`<p class="dim">The case cannot be drawn: ${messageOf(error)}</p>`;
  }
}

function passingTargets({ seed, holdsOn, targets }: ReportFinding, report: Report): string[] {
  const replayed = (report.replayed ?? []).filter((entry) => entry.seed === seed && entry.outcome === 'passes');
  const passing = new Set([...holdsOn, ...replayed.flatMap((entry) => entry.targets)]);
  return report.targets.map(({ id }) => id).filter((id) => passing.has(id) && !targets.includes(id));
}

function block(title: string, lines: readonly string[]): Content {
  return (
    lines.length > 0 &&
    markup`<h4>${title}</h4><pre tabindex="0">${lines.map((line) => line.trimEnd()).join('\n')}</pre>`
  );
}

function programOf(finding: ReportFinding, suite: Suite): Markup {
  const reproducer = reproducerOf(finding, suite);
  if (reproducer.kind === 'none')
    return markup`<p class="dim">There is no standalone program. ${reproducer.reason}</p>`;
  return markup`<details class="program"><summary>${reproducer.language} program</summary>${copyable(reproducer.source, 'source')}</details>`;
}

function copyable(text: string, kind: string): Markup {
  return markup`<div class="copyable"><pre class="${kind}" tabindex="0">${text}</pre><button type="button" hidden>Copy</button></div>`;
}
