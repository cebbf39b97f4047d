import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryOf } from '../../../src/inputs/arbitrary.ts';
import { sortNeighbours } from '../../../src/inputs/graph/edits.ts';
import { readGraphFile } from '../../../src/inputs/graph/files/read.ts';
import { Scanner } from '../../../src/inputs/graph/files/scanner.ts';
import { graphInput } from '../../../src/inputs/graph/input.ts';
import { graphProblem } from '../../../src/inputs/graph/validity.ts';
import { UserError } from '../../../src/support/user-error.ts';
import { obtainSourceTree } from '../../../src/targets/source/source-tree.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { chacoRows, grfRows, matrixRows, plainText, VARIANTS } from './formats.ts';

const graphs = arbitraryOf(graphInput({ labels: true }), { maxVertices: 12 });

function reader(name = 'graph') {
  const file = join(scratchFolder(), name);
  return (contents) => {
    writeFileSync(file, contents);
    return readGraphFile(file).graph;
  };
}

const FORMATS = {
  Scotch: [grfRows, ({ gaps: _gaps, backwards: _backwards, ...graph }) => graph],
  Chaco: [chacoRows, ({ neighbours, vertexLoads, edgeLoads }) => ({ base: 1, neighbours, vertexLoads, edgeLoads })],
  'Matrix Market': [matrixRows, (graph) => ({ base: 1, neighbours: sortNeighbours(graph).neighbours })],
};

test.for(Object.entries(FORMATS))('a %s file reads alike however it was saved', ([, [rowsOf, kept]]) => {
  const read = reader();
  const holds = fc.property(graphs, (graph) => {
    for (const variant of VARIANTS) expect(read(variant(plainText(rowsOf(graph))))).toEqual(kept(graph));
  });
  fc.assert(holds, { seed: 1, numRuns: 40 });
});

test.for(Object.entries(FORMATS))('a mangled %s file gives a valid graph or a plain error', ([, [rowsOf]]) => {
  const read = reader();
  const slip = fc.constantFrom('', '0', '7', '-', 'x', '\n', ' 3 ', '99999999999');
  const holds = fc.property(graphs, fc.noBias(fc.nat()), fc.nat(3), slip, (graph, place, length, inserted) => {
    const text = plainText(rowsOf(graph));
    const at = place % text.length;
    let result: string | undefined;
    try {
      result = graphProblem(read(text.slice(0, at) + inserted + text.slice(at + length)));
    } catch (error) {
      result = error instanceof UserError ? undefined : String(error);
    }
    expect(result).toBeUndefined();
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

const BANNER = '%%MatrixMarket matrix coordinate pattern general\n';

test.for([
  ['a.grf', '0\n2 2\n0 000\n1 1\n1 x\n', /line 5: a neighbour must be a whole number .* not "x"/],
  ['a.grf', '0\n3 2\n1 000\n1 2\n1 3\n0\n', /line 4: vertex 1 lists 2, but 2 does not list 1/],
  ['a.grf', '0\n2 2\n0 000\n1 1\n', /line 4: the file ends before a degree \(1 of 2/],
  ['a.grf', '0\n2 4\n0 000\n1 1\n1 0\n', /line 2: the header says 4 arcs/],
  ['a.grf', '0\n2 2\n0 100\n7 1 9\n8 1 7\n', /line 4: no vertex has the label 9/],
  ['a.grf', '0\n5000000000 0\n0 000\n', /line 2: .*5,000,000,000 vertices, and the limit is 4,000,000/],
  ['a.grf', '1\n1 2 4\n', /line 2: the file ends before the base of the elements/],
  ['a.graph', '3 2\n2\n1 3\n4\n', /line 4: the neighbour 4 is not in 1..3/],
  ['a.graph', '3 2\n2\n1 3\n', /line 3: the file ends after 2 of the 3/],
  ['a.graph', '% title\n2 5\n2\n1\n', /line 2: the header says 5 edges/],
  ['a.graph', '2 1 1\n2 5\n1 6\n', /line 3: .*different loads/],
  ['a.graph', '2 1\n1 2\n1\n', /line 2: vertex 1 is its own neighbour/],
  ['a.graph', '9000000000 1\n', /line 1: .*limit/],
  ['a.mtx', `${BANNER}2 3 0\n`, /line 2: .*square/],
  ['a.mtx', `${BANNER}2 2 2\n1 2\n`, /line 3: the file ends after 1 of the 2/],
  ['a.mtx', `${BANNER}2 2 1\n0 1\n`, /line 3: the row 0 is not in 1..2/],
  ['a.mtx', `${BANNER}3000000000 3000000000 1\n`, /line 2: .*limit/],
  ['a.mtx', '2 2 1\n1 2\n', /line 1: it must start with/],
  ['a.grf', ' \n', /is empty/],
  ['a.grf.gz', gzipSync('0\n1 0\n0 000\n0\n').subarray(0, 15), /damaged gzip/],
  ['a.grf', Buffer.alloc(300), /not a text file/],
  ['a.grf.bz2', 'BZh91AY', /packed with bzip2/],
])('%s holding %j is refused', ([name, contents, reason]) => {
  expect(() => reader(name)(contents)).toThrow(reason);
});

test('a word or a line ending may span pieces of the text', () => {
  const scanner = new Scanner([...'% c\r\n 1234 5.0\r\r\nword', ''].values());
  scanner.skipToWord();
  expect([scanner.number('one'), scanner.number('two'), scanner.line]).toEqual([1234, 5, 2]);
  scanner.nextLine();
  expect([scanner.word(), scanner.line, scanner.atEnd]).toEqual(['word', 3, true]);
});

test("METIS's vertex sizes and extra weights are passed over", () => {
  expect(reader()('2 1 111 2\n9 4 5 2 3\n9 6 7 1 3\n')).toEqual({
    base: 1,
    neighbours: [[1], [0]],
    vertexLoads: [4, 6],
    edgeLoads: [[3], [3]],
  });
});

test("Scotch's own sample graphs read whole", async (context) => {
  optionalTool(context, 'apt');
  const folder = join(await obtainSourceTree(), 'grf');
  const samples = readdirSync(folder).filter((name) => /^(3elt|ef_4elt|m4x4|m16x16|bump)\.grf(\.gz)?$/.test(name));
  expect(samples.length).toBeGreaterThan(0);
  for (const name of samples) {
    const bytes = readFileSync(join(folder, name));
    const [, vertices, arcs] = String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)
      .trim()
      .split(/\s+/, 3)
      .map(Number);
    const { neighbours } = readGraphFile(join(folder, name)).graph;
    expect([neighbours.length, neighbours.flat().length]).toEqual([vertices, arcs]);
  }
});
