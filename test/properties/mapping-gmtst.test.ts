import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { distanceIn } from '../../properties/checks/architecture.ts';
import { mappingStatistics, reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { terminalNumbers } from '../../src/inputs/architecture/architecture.ts';
import { architectureWords } from '../../src/inputs/architecture/calls.ts';
import { grfText } from '../../src/inputs/graph/files/write.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { total } from '../../src/model/graph/loads.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { scotchProgram } from '../helpers/scotch-programs.ts';

const SIZE = 25;
const vertices = [...Array(SIZE).keys()];
const { neighbours } = graphFromEdges(
  SIZE,
  vertices.flatMap((vertex) => [1, 7].map((stride) => [vertex, (vertex + stride) % SIZE])),
);
const loaded = {
  base: 1,
  neighbours,
  vertexLoads: vertices.map((vertex) => 1 + (vertex % 4)),
  edgeLoads: neighbours.map((around, vertex) => around.map((next) => 1 + ((vertex * next) % 5))),
};

// Trees and archMeshX are left out: their distances are known defects.
const CASES = [
  { kind: 'archCmplt', numbers: [6] },
  { kind: 'archHcub', numbers: [3] },
  { kind: 'archMesh2', numbers: [4, 3] },
  { kind: 'archMesh3', numbers: [2, 3, 2] },
  { kind: 'archTorus2', numbers: [4, 3] },
  { kind: 'archTorus3', numbers: [3, 1, 4] },
].flatMap((architecture) => [{ base: 0, neighbours }, loaded].map((graph) => ({ architecture, graph })));

test.for(CASES)(
  'gmtst and our checkers agree on $architecture.kind in base $graph.base',
  async ({ architecture, graph }, context) => {
    const gmtst = await scotchProgram(context, 'gmtst');
    // Every terminal is used, since the report renumbers a mapping that skips some.
    const parts = vertices.map((vertex) => (5 * vertex) % terminalNumbers(architecture).length);
    const folder = scratchFolder();
    writeFileSync(join(folder, 'graph'), grfText(graph));
    writeFileSync(join(folder, 'target'), `${architectureWords(architecture).join(' ')}\n`);
    const input = `${SIZE}\n${parts.map((part, vertex) => `${vertex + graph.base} ${part}\n`).join('')}`;
    const { stdout } = await execa(gmtst, ['graph', 'target', '-'], { input, cwd: folder });

    const ours = mappingStatistics(graph, parts, distanceIn(architecture));
    const extremes = (values) => [Math.min(...values), Math.max(...values)];
    expect(reportedNumbers(stdout, 'Processors')[0]).toBe(ours.loads.length);
    expect(reportedNumbers(stdout, 'Target').slice(0, 2)).toEqual(extremes(ours.loads));
    expect(reportedNumbers(stdout, 'Neighbors')).toEqual([
      ...extremes(ours.neighbourCounts),
      total(ours.neighbourCounts),
    ]);
    expect(['CommCutSz', 'CommDilat', 'CommExpan'].map((word) => reportedNumbers(stdout, word)[1])).toEqual([
      ours.cut,
      ours.dilation,
      ours.expansion,
    ]);
  },
);
