import XmlBuilder from 'fast-xml-builder';
import { checkedNothing, type Report, type ReportFinding, type ReportResult } from '../../model/report.ts';
import { leavesGraphUnchecked } from '../../model/verdict.ts';
import { behaviourLines } from '../behaviour.ts';
import { comparisonLines } from '../comparison.ts';
import { portableReplayCommand } from '../replay-command.ts';
import { countColumns } from '../result-rows.ts';
import { inert, inertLine, NO_COLORS } from '../style.ts';
import { findingText } from '../text/finding.ts';
import { graphTroubles } from '../verdicts.ts';

/** In the form that the builder takes: a key that starts with `@_` is an attribute, and `#text` is the content. */
type Element = Readonly<Record<string, unknown>>;

interface TestCase {
  readonly property: string;
  readonly seconds: number;
  readonly verdict?: { readonly failure?: Element; readonly error?: Element; readonly skipped?: Element };
  readonly output: readonly string[];
}

/** A suite for each target and a test case for each property. Only a new finding is a failure. */
export function junitOf(report: Report): string {
  const suites = [
    // The baseline of a comparison is not judged.
    ...report.targets
      .map(({ id }) => ({ name: id, cases: casesOf(id, report) }))
      .filter(({ cases }) => cases.length > 0 || !report.comparisons),
    { name: 'scotch-check', cases: [wholeRun(report)] },
  ];
  const testsuite = suites.map(({ name, cases }) => ({
    ...summary(name, cases),
    '@_skipped': having(cases, 'skipped'),
    properties: { property: { '@_name': 'seed', '@_value': report.seed } },
    testcase: cases.map((testCase) => caseElement(testCase, name)),
  }));
  const allCases = suites.flatMap(({ cases }) => cases);
  const builder = new XmlBuilder({
    format: true,
    ignoreAttributes: false,
    suppressBooleanAttributes: false,
    suppressEmptyNode: true,
    tagValueProcessor: validText,
    attributeValueProcessor: validText,
  });
  return builder.build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    testsuites: { ...summary('scotch-check', allCases), testsuite },
  });
}

/** XML 1.0 has no way to write control characters, lone surrogates or these two non-characters. */
function validText(_name: string, value: unknown): string {
  return inert(String(value)).replace(/\p{Surrogate}|[\ufffe\uffff]/gu, '\ufffd');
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
          ? [
              `${result.executed} cases run, ${countColumns([result])
                .map((field) => `${result[field] ?? 0} ${field}`)
                .join(', ')} for known defects.`,
            ]
          : []),
        ...(result?.reason ? [result.reason] : []),
        ...tolerated.map(
          ({ status, defect, seed, observed, accepted }) =>
            `${status}: ${defect?.name ?? seed}: ${observed}${accepted ? ` (accepted: ${accepted.reason})` : ''}`,
        ),
      ],
    };
  });
}

function verdictOf(result: ReportResult | undefined, found: ReportFinding[], report: Report): TestCase['verdict'] {
  if (found.length > 0 || result?.status === 'failed') {
    const message = found.map(({ routine, clause, observed }) => `${routine} breaks ${clause}: ${observed}`).join('; ');
    const texts = found.map((one) => findingText(one, portableReplayCommand(one, report), NO_COLORS).join('\n'));
    const type = found[0]?.symptom ?? 'wrong';
    return { failure: { '@_type': type, '@_message': inertLine(message), '#text': texts.join('\n\n') } };
  }
  if (result?.status !== 'skipped') return undefined;
  return { skipped: { '@_message': inertLine(result.reason ?? 'not run') } };
}

/** Without this case, a run that was cut short or checked nothing would look green. */
function wholeRun(report: Report): TestCase {
  const unchecked = checkedNothing(report)
    ? 'Nothing was checked.'
    : leavesGraphUnchecked(report) && 'A graph was not checked.';
  const problem = report.interrupted ? 'The run was interrupted.' : unchecked;
  return {
    property: 'run/complete',
    seconds: 0,
    verdict: problem ? { error: { '@_type': 'incomplete', '@_message': problem } } : undefined,
    output: [
      ...graphTroubles(report),
      ...report.fixed.map(({ defect, seed, targets }) => `fixed: ${defect ?? seed} on ${targets.join(', ')}`),
      ...comparisonLines(report),
      ...behaviourLines(report),
      ...report.notes.map((note) => `note: ${note}`),
      ...report.warnings.map((warning) => `warning: ${warning}`),
    ],
  };
}

function caseElement({ property, seconds, verdict, output }: TestCase, suite: string): Element {
  return {
    // Servers tell tests apart by class and name alone, and take the class up to its last dot for a package.
    '@_classname': `${suite.replaceAll('.', '_')}.${property.split('/')[0]}`,
    '@_name': property,
    '@_time': seconds.toFixed(3),
    ...verdict,
    'system-out': output.length > 0 ? output.map(inertLine).join('\n') : undefined,
  };
}

function summary(name: string, cases: readonly TestCase[]): Element {
  return {
    '@_name': name,
    '@_tests': cases.length,
    '@_failures': having(cases, 'failure'),
    '@_errors': having(cases, 'error'),
    '@_time': cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function having(cases: readonly TestCase[], kind: 'failure' | 'error' | 'skipped'): number {
  return cases.filter(({ verdict }) => verdict?.[kind]).length;
}

function isNew({ status }: ReportFinding): boolean {
  return status === 'new';
}
