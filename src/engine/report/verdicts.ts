import type { Finding } from '../../model/finding.ts';
import { arcLoadTotal, needs64Bits, total } from '../../model/graph/loads.ts';
import type { ReportResult } from '../../model/report.ts';
import type { Verdict } from '../../model/verdict.ts';
import type { Source } from '../../property/cases.ts';
import { figure } from '../../support/words.ts';
import { takesKindOf } from '../source-refusal.ts';
import { findingFor, joinVerdicts } from './join-verdicts.ts';
import type { Searched } from './record.ts';

/** The search of one property on one of the user's graphs, and its result on each target. */
type OwnSearch = Required<Searched> & { readonly results: readonly ReportResult[] };

/** What each routine does with one graph, going only by the cases that were run on that very graph. */
export function verdictsOf(
  searches: readonly OwnSearch[],
  findings: readonly Finding[],
  interrupted: boolean,
): Verdict[] {
  // A routine that was not run gets the first reason, and that of a property which takes such a graph says most.
  const ordered = searches.toSorted((left, right) => relevance(right) - relevance(left));
  const verdicts = ordered.flatMap((own) =>
    own.results.flatMap((_, at) => [
      ...failingVerdicts(own, at, findings),
      ...[...own.routines.keys()].map((routine) => otherVerdict(own, at, routine)),
    ]),
  );
  // A failure may have been waiting to be explained.
  const isOpen = ({ status }: Verdict) => interrupted && status === 'sound';
  return joinVerdicts(verdicts).map((one) =>
    isOpen(one) ? { ...one, status: 'not-run', reason: 'the run was interrupted' } : one,
  );
}

/** Why a build with 32-bit integers cannot be given this graph or mesh. */
function whyTooHeavy({ graph, mesh }: Pick<Source, 'graph' | 'mesh'>): string | undefined {
  const sums = mesh
    ? { element: total(mesh.elementLoads), node: total(mesh.nodeLoads) }
    : { vertex: total(graph!.vertexLoads), edge: arcLoadTotal(graph!) };
  const [kind, sum] = Object.entries(sums).find(([, one]) => needs64Bits(one)) ?? [];
  const twice = kind === 'edge' ? ', counted at both ends,' : '';
  return kind && `its ${kind} loads${twice} add up to ${figure(sum!)}, past 32 bits`;
}

function relevance({ search, source }: OwnSearch): number {
  const takesString = source.strategy !== undefined && search.property.input.stringFamily !== undefined;
  return 2 * Number(takesKindOf(search.property, source)) + Number(takesString);
}

function failingVerdicts({ sightings, results }: OwnSearch, at: number, findings: readonly Finding[]): Verdict[] {
  const { property, target } = results[at]!;
  return sightings
    .filter((sighting) => sighting.target === at)
    .flatMap(({ failure, inputs, defects }): Verdict[] => {
      const { routine, clause, observed } = failure;
      const cause = { property, clause, observed, inputs: [...inputs] };
      if (defects.length > 0) {
        const causes = defects.map(({ name, releases: { fixedIn } }) => ({ ...cause, defect: { name, fixedIn } }));
        return [{ routine, target, status: 'fails', causes }];
      }
      const finding = findingFor(cause, routine, findings);
      // Triage drops a call that was only slow.
      if (!finding && failure.symptom === 'hang') return [];
      const status = finding && finding.status !== 'flaky' ? 'fails' : 'flaky';
      return [{ routine, target, status, causes: [{ ...cause, seed: finding?.seed }] }];
    });
}

function otherVerdict(
  { search, source, sightings, routines, results }: OwnSearch,
  at: number,
  routine: string,
): Verdict {
  const { target, status, reason, cases, executed, excluded } = results[at]!;
  const notRun = (why?: string): Verdict => ({ routine, target, status: 'not-run', reason: why, causes: [] });
  if (status === 'skipped' || executed === 0) {
    const isNarrow = search.subject.targets[at]!.width < 64 && takesKindOf(search.property, source);
    return notRun((isNarrow && whyTooHeavy(source)) || reason);
  }
  if (routines.get(routine)! >= cases) return notRun('the search ended before its first case');
  // A hang that no defect accounts for and no finding confirms was only a slow call.
  const here = sightings.filter((one) => one.target === at && (one.failure.symptom !== 'hang' || status !== 'passed'));
  const first = here.find(({ stops }) => stops === routine) ?? (excluded > 0 && here[0]);
  if (first) return notRun(`${first.failure.routine} fails first`);
  // It is not known for which of the routines the other cases were.
  if (routines.size > 1 && executed < cases) return notRun(reason ?? 'a known defect excluded some cases');
  return { routine, target, status: 'sound', causes: [] };
}
