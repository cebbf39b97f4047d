import { graphFromEdges } from '../../src/model/graph/graph.ts';
import type { Report, ReportFinding } from '../../src/model/report.ts';
import type { Target } from '../../src/model/target.ts';

export const HOSTILE_MARKUP = '</pre></script>"><img src=x onerror="document.title=1">]]> &amp; ``` [a](b) @all';
export const HOSTILE = `${HOSTILE_MARKUP}\n\`\`\`\`\n# heading\n/close\0\x1b[31m\u202e\ud800\uffff`;

export function target(version: string, width: 32 | 64): Target {
  return { id: `${version}/${width}`, version, width, suffix: '', path: 'libscotch.so', spec: `conda:${version}` };
}

/** Two neighbours in the corner of a square grid have one color. */
export function gridFinding(side: number, changes: Partial<ReportFinding> = {}): ReportFinding {
  const cells = Array.from({ length: side * side }, (_, vertex) => vertex);
  const edges = cells.flatMap((vertex) => [
    [vertex, (vertex + 1) % side === 0 ? vertex : vertex + 1] as const,
    [vertex, vertex + side < cells.length ? vertex + side : vertex] as const,
  ]);
  const colors = cells.map((vertex) => (vertex < 2 ? 2 : ((vertex % side) + Math.floor(vertex / side)) % 2));
  return {
    seed: `col-${side}`,
    status: 'new',
    property: 'coloring/valid',
    clause: 'neighbours-differ',
    basis: 'implied',
    routine: 'SCOTCH_graphColor',
    symptom: 'wrong',
    promise: 'No edge joins two vertices of one color.',
    expected: 'the neighbours 0 and 1 have different colors',
    observed: 'both have color 2',
    size: { vertices: cells.length, edges: 2 * side * (side - 1) },
    targets: ['7.0.3/32'],
    holdsOn: [],
    executions: 1,
    smallest: false,
    shrunk: true,
    case: { inputs: { graph: graphFromEdges(cells.length, edges), seed: 0 } },
    description: [`graph       ${cells.length} vertices`],
    vertices: [0, 1],
    outputs: { colors, colorCount: 3 },
    messages: [],
    related: [],
    ...changes,
  };
}

export function reportOf(findings: readonly ReportFinding[], changes: Partial<Report> = {}): Report {
  const counts = { cases: 1, executed: 1, excluded: 0, seconds: 0 };
  return {
    format: 1,
    seed: 1,
    seconds: 1,
    interrupted: false,
    targets: [target('7.0.3', 32), target('7.0.3', 64), target('7.0.11', 32)],
    results: [{ property: 'coloring/valid', target: '7.0.3/32', status: 'passed', ...counts }],
    findings,
    fixed: [],
    notes: [],
    warnings: [],
    ...changes,
  };
}

/** Hostile text in every field that a library, a file name or a replay file can reach. */
export function hostileReport(): Report {
  const text = HOSTILE;
  const finding = gridFinding(2, {
    seed: text,
    routine: text,
    expected: text,
    observed: text,
    description: [text],
    messages: [text],
    outputs: { [text]: text, [`${text}colors`]: [0, 0, 1, 2] },
    targets: [text],
    file: `${text.replaceAll('/', '')}/replay.json`,
    defect: undefined,
  });
  const defect = { name: text, summary: text, trigger: text, releases: { failing: [text], fixedIn: text } };
  const skipped = {
    ...reportOf([]).results[0]!,
    property: 'a/b',
    target: text,
    status: 'skipped',
    reason: text,
  } as const;
  return reportOf([finding, { ...finding, status: 'known', defect }], {
    seed: text,
    targets: [{ ...target('7.0.3', 32), id: text, path: text, spec: text, suffix: text }],
    results: [skipped],
    reach: { sampled: 1, counts: { [text]: { [text]: 1 } } },
    notes: [text],
    warnings: [text],
  });
}
