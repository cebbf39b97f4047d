import { EXPOSURES } from '../../model/exposure.ts';
import { failuresOf } from '../../model/finding.ts';
import type { Report, ReportFinding } from '../../model/report.ts';
import { compareVersions } from '../../support/versions.ts';
import { type Markup, markup } from './markup.ts';

const FACETS = ['target', 'routine', 'exposure', 'release'] as const;

/** The attributes that the page's script filters a finding by. */
export function filterAttributes(finding: ReportFinding, report: Report): Markup {
  const { seed, status, routine, property, clause, symptom, exposure, defect, site } = finding;
  const words = [
    defect?.name,
    seed,
    status,
    routine,
    property,
    clause,
    symptom,
    exposure,
    defect?.summary,
    site?.function,
    site?.file,
  ];
  return markup`data-words="${words.join(' ').toLowerCase()}" data-facets="${JSON.stringify(facetsOf(finding, report))}"`;
}

/** A search box and a menu for each facet. They stay hidden without the script. */
export function filterControls(report: Report): Markup {
  const facets = report.findings.map((finding) => facetsOf(finding, report));
  const found = (name: (typeof FACETS)[number]) => [...new Set(facets.flatMap((one) => one[name]))];
  const choices = {
    target: report.targets.map(({ id }) => id),
    routine: found('routine').sort(),
    exposure: EXPOSURES.filter((exposure) => found('exposure').includes(exposure)),
    release: found('release').sort(compareVersions),
  };
  const menus = FACETS.map(
    (name) =>
      markup`<select name="${name}" aria-label="Filter by ${name}"><option value="">Any ${name}</option>${choices[name].map((choice) => markup`<option value="${choice}">${choice}</option>`)}</select>`,
  );
  return markup`<search hidden><input type="search" aria-label="Filter the defects" placeholder="Filter: name, symptom, file">${menus}<output></output></search>`;
}

/** Its releases are those of the targets that it fails on, and those of its record. */
function facetsOf(finding: ReportFinding, report: Report): Record<(typeof FACETS)[number], readonly string[]> {
  const { targets, exposure, defect } = finding;
  const tested = report.targets.filter(({ id }) => targets.includes(id)).map(({ version }) => version);
  return {
    target: targets,
    routine: [...new Set(failuresOf(finding).map(({ routine }) => routine))],
    exposure: exposure ? [exposure] : [],
    release: [...new Set([...tested, ...(defect?.releases.failing ?? [])])],
  };
}
