import { checkedNothing, type Report, type ReportFinding, type ReportResult } from '../model/report.ts';
import { type Markup, markup } from './html/markup.ts';
import { portableReplayCommand } from './replay-command.ts';
import { inertLine, NO_COLORS } from './style.ts';
import { findingText } from './text/finding.ts';

interface TestCase {
  readonly property: string;
  readonly seconds: number;
  readonly verdict?: { readonly kind: 'failure' | 'error' | 'skipped'; readonly element: Markup };
  readonly output: readonly string[];
}

/** A suite for each target and a test case for each property. Only a new finding is a failure. */
export function junitOf(report: Report): string {
  const suites = [
    ...report.targets.map(({ id }) => ({ name: id, cases: casesOf(id, report) })),
    { name: 'scotch-check', cases: [wholeRun(report)] },
  ];
  const elements = suites.map(
    ({ name, cases }) => markup`  <testsuite name="${name}" ${totals(cases)} skipped="${having(cases, 'skipped')}">
    <properties><property name="seed" value="${report.seed}"/></properties>
${cases.map((testCase) => caseElement(testCase, name))}  </testsuite>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="scotch-check" ${totals(suites.flatMap(({ cases }) => cases))}>
${elements}</testsuites>\n`.source;
}

function casesOf(target: string, report: Report): TestCase[] {
  const results = report.results.filter((result) => result.target === target);
  const findings = report.findings.filter(({ targets }) => targets.includes(target));
  // A stored replay may fail in a property that was not searched.
  const properties = new Set([...results, ...findings.filter(isNew)].map(({ property }) => property));
  return [...properties].map((property) => {
    const result = results.find((other) => other.property === property);
    const own = findings.filter((finding) => [finding, ...finding.related].some((one) => one.property === property));
    const tolerated = own.filter((finding) => !isNew(finding));
    return {
      property,
      seconds: result?.seconds ?? 0,
      verdict: verdictOf(result, own.filter(isNew), report),
      output: [
        ...(result && result.status !== 'skipped'
          ? [`${result.executed} cases run, ${result.excluded} excluded by known defects.`]
          : []),
        ...(result?.reason ? [result.reason] : []),
        ...tolerated.map(({ status, defect, seed, observed }) => `${status}: ${defect?.name ?? seed}: ${observed}`),
      ],
    };
  });
}

function verdictOf(result: ReportResult | undefined, found: ReportFinding[], report: Report): TestCase['verdict'] {
  if (found.length > 0 || result?.status === 'failed') {
    const message = found.map(({ routine, clause, observed }) => `${routine} breaks ${clause}: ${observed}`).join('; ');
    const texts = found.map((one) => findingText(one, portableReplayCommand(one, report), NO_COLORS).join('\n'));
    const type = found[0]?.symptom ?? 'wrong';
    return {
      kind: 'failure',
      element: markup`<failure type="${type}" message="${inertLine(message)}">${texts.join('\n\n')}</failure>`,
    };
  }
  if (result?.status !== 'skipped') return undefined;
  return { kind: 'skipped', element: markup`<skipped message="${inertLine(result.reason ?? 'not run')}"/>` };
}

/** Without this case, a run that was cut short or checked nothing would look green. */
function wholeRun(report: Report): TestCase {
  const problem = report.interrupted ? 'The run was interrupted.' : checkedNothing(report) && 'Nothing was checked.';
  return {
    property: 'run/complete',
    seconds: 0,
    verdict: problem ? { kind: 'error', element: markup`<error type="incomplete" message="${problem}"/>` } : undefined,
    output: [
      ...report.fixed.map(({ defect, seed, targets }) => `fixed: ${defect ?? seed} on ${targets.join(', ')}`),
      ...report.notes.map((note) => `note: ${note}`),
      ...report.warnings.map((warning) => `warning: ${warning}`),
    ],
  };
}

function caseElement({ property, seconds, verdict, output }: TestCase, suite: string): Markup {
  // Servers tell tests apart by class and name alone, and take the class up to its last dot for a package.
  const className = `${suite.replaceAll('.', '_')}.${property.split('/')[0]}`;
  const said = output.length > 0 && markup`<system-out>${output.map(inertLine).join('\n')}</system-out>`;
  return markup`    <testcase classname="${className}" name="${property}" time="${seconds.toFixed(3)}">${verdict?.element}${said}</testcase>\n`;
}

function totals(cases: readonly TestCase[]): Markup {
  const seconds = cases.reduce((sum, testCase) => sum + testCase.seconds, 0);
  return markup`tests="${cases.length}" failures="${having(cases, 'failure')}" errors="${having(cases, 'error')}" time="${seconds.toFixed(3)}"`;
}

function having(cases: readonly TestCase[], kind: string): number {
  return cases.filter(({ verdict }) => verdict?.kind === kind).length;
}

function isNew({ status }: ReportFinding): boolean {
  return status === 'new';
}
