import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { meshText } from '../../../properties/checks/mesh-text.ts';
import { arbitraryOf } from '../../../src/inputs/arbitrary.ts';
import { readGraphFile, readGraphOrMesh } from '../../../src/inputs/graph/files/read.ts';
import { meshInput } from '../../../src/inputs/mesh/input.ts';
import { incidenceCount, meshProblem } from '../../../src/model/graph/mesh.ts';
import { UserError } from '../../../src/support/user-error.ts';
import { obtainSourceTree } from '../../../src/targets/source/source-tree.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { plainText, VARIANTS } from './formats.ts';

const meshes = arbitraryOf(meshInput({ labels: true }), { maxVertices: 10 });

function reader(name) {
  const file = join(scratchFolder(), name);
  return (contents) => {
    writeFileSync(file, contents);
    return readGraphOrMesh(file);
  };
}

/** With five weights, since a header that ends in 1 to 4 may be one of METIS 4. */
function metisText({ elements, elementLoads }) {
  const weights = (at) => (elementLoads ? [elementLoads[at], 1, 1, 1, 1] : []);
  const rows = elements.map((nodes, at) => [...weights(at), ...nodes.map((node) => node + 1)]);
  return plainText([[elements.length, ...(elementLoads ? [5] : [])], ...rows]);
}

const heavy = (loads) => (loads?.some((load) => load > 1) ? loads : undefined);

const FORMATS = {
  'a.msh': [
    meshText,
    ({ base, nodeCount, elements, nodesFirst, elementLoads, nodeLoads }) => ({
      ...{ base, nodeCount, elements, nodesFirst },
      elementLoads: heavy(elementLoads),
      nodeLoads: heavy(nodeLoads),
    }),
  ],
  'a.mesh': [metisText, ({ nodeCount, elements, elementLoads }) => ({ base: 1, nodeCount, elements, elementLoads })],
};

test.for(Object.entries(FORMATS))('%s reads alike however it was saved', ([name, [textOf, kept]]) => {
  const read = reader(name);
  const holds = fc.property(meshes, (mesh) => {
    for (const variant of VARIANTS) expect(read(variant(textOf(mesh))).mesh).toEqual(kept(mesh));
  });
  fc.assert(holds, { seed: 1, numRuns: 20 });
});

test.for(Object.entries(FORMATS))('a mangled %s gives a valid mesh or a plain error', ([name, [textOf]]) => {
  const read = reader(name);
  const slip = fc.constantFrom('', '0', '7', '-', 'x', '\n', ' 3 ', '99999999999');
  const holds = fc.property(meshes, fc.noBias(fc.nat()), fc.nat(3), slip, (mesh, place, length, inserted) => {
    const text = textOf(mesh);
    const at = place % text.length;
    let result: string | undefined;
    try {
      const parsed = read(text.slice(0, at) + inserted + text.slice(at + length));
      result = parsed.mesh && meshProblem(parsed.mesh);
    } catch (error) {
      result = error instanceof UserError ? undefined : String(error);
    }
    expect(result).toBeUndefined();
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test.for([
  ['mesh', '1\n1 2 4\n0 1 000\n2 0 1\n1 0\n1 0\n', { base: 0, elements: [[0, 1]] }],
  ['mesh', '1\n1 2\n', { base: 1, elements: [[0, 1]] }],
  [
    'mesh',
    '2\n1 2\n2 3 3\n',
    {
      nodeCount: 3,
      elements: [
        [0, 1],
        [1, 2],
      ],
    },
  ],
  [
    'a.mesh',
    '2 1\n1 2 3\n2 3 4\n',
    {
      nodeCount: 4,
      elements: [
        [0, 1, 2],
        [1, 2, 3],
      ],
    },
  ],
  ['a.mesh', '1 1\n7 1 2 3\n', { elements: [[0, 1, 2]], elementLoads: [7] }],
])('%s holding %j is recognised', ([name, contents, mesh]) => {
  expect(reader(name)(contents).mesh).toMatchObject(mesh);
});

test.for([
  ['a.msh', '1\n1 2 4\n0 1 000\n2 0 1\n1 0\n', /line 5: the file ends before a degree/],
  ['a.msh', '1\n1 2 4\n0 1 000\n2 0 5\n1 0\n1 0\n', /line 4: there is no node 5/],
  ['a.msh', '1\n1 2 4\n0 1 000\n2 0 0\n1 0\n1 0\n', /line 4: element 0 lists node 0 twice/],
  ['a.msh', '1\n1 2 2\n0 1 000\n1 0\n0\n1 0\n', /line 5: element 0 lists node 0, but node 0 does not list/],
  ['a.msh', '1\n1 2 4\n0 5 000\n', /line 3: the elements must be numbered just before/],
  ['a.msh', '1\n1 1 2\n0 1 001\n0 1 0\n1 1 0\n', /line 4: a load in a mesh must be 1 or more/],
  ['a.msh', '1\n3000000 3000000 2\n', /line 2: .*limit is 4,000,000/],
  ['a.msh', '$MeshFormat\n4.1 0 8\n', /Gmsh/],
  ['a.mesh', '2\n1 2\n0 1\n', /line 3: nodes are numbered from 1/],
  ['a.mesh', '3\n1 2\n2 3\n', /line 3: the file ends after 2 of the 3/],
  ['a.mesh', '2\n1 2\n2 9000000000\n', /line 3: .*limit/],
  ['a.mesh', '9000000000\n', /line 1: .*limit/],
])('%s holding %j is refused', ([name, contents, reason]) => {
  expect(() => reader(name)(contents)).toThrow(reason);
});

test("Scotch's own sample meshes read whole, but not as graphs", async (context) => {
  optionalTool(context, 'apt');
  for (const name of ['cube_8.msh', 'small_55.msh']) {
    const file = join(await obtainSourceTree(), 'src', 'check', 'data', name);
    const header = readFileSync(file, 'utf8').trim().split(/\s+/, 4).map(Number);
    const { mesh } = readGraphOrMesh(file);
    expect([1, mesh.elements.length, mesh.nodeCount, 2 * incidenceCount(mesh)]).toEqual(header);
    expect(() => readGraphFile(file)).toThrow(/holds a mesh/);
  }
});
