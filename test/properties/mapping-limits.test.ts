import { clusterChoice } from '../../properties/mapping/clusters.ts';
import { mappingLevels } from '../../properties/mapping/levels.ts';
import { partialView } from '../../properties/mapping/partial-view.ts';
import { testClauses } from '../helpers/clauses.ts';
import { PATH } from '../helpers/orderings.ts';

const halves = [2, 2, 2, 2, 3, 3, 3, 3];

testClauses(mappingLevels, {
  inputs: { graph: { base: 0, neighbours: Array(8).fill([]) }, target: 'archVcmplt', levels: 1, rival: null },
  good: { parts: halves },
  bad: {
    'cluster-numbers': { parts: halves.with(0, 0) },
    'leaves-only': { parts: halves.with(0, 1) },
    'stops-at-level': { parts: [4, 4, 5, 5, 3, 3, 3, 3] },
    'reaches-level': { parts: Array(8).fill(1) },
  },
});

const report = 'M\tTarget min=0\tmax=0\nM\tNeighbors min=0\tmax=0\tsum=0\nM\tCommCutSz=1.000000\t(1)\n';

testClauses(partialView, {
  inputs: { graph: { ...PATH, marks: { part: [1, 2, 0] } }, size: 2 },
  good: { report, parts: [0, 1, -1] },
  bad: {
    'mapping-kept': { parts: [0, 0, -1] },
    extremes: [{ report: report.replace('min=0', 'min=2147483647') }, { report: report.replace('0\tsum', '3\tsum') }],
    cut: { report: report.replace('(1)', '(2)') },
  },
});

testClauses(clusterChoice, {
  inputs: { vertices: 2000, rowLength: 1, first: 'few' },
  good: { parts: halves },
  bad: { 'cluster-numbers': { parts: halves.with(0, 0) }, 'leaves-only': { parts: halves.with(0, 1) } },
});
