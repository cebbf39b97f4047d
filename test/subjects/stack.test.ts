import { expect, test } from 'vitest';
import { replay } from '../../src/commands/replay.ts';
import { readStack } from '../../src/subjects/common/stack/printed.ts';
import suite from '../../src/suite.ts';
import { addressesIn } from '../../src/targets/common/elf.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { withColoringDefect } from '../helpers/releases.ts';

const DEATHS = [
  { defect: 'part-empty-graph', symptom: 'crash', inside: 'intRandVal', file: 'common_integer.c' },
  { defect: 'fixed-zero-loads', symptom: 'hang', inside: 'kgraphMapRbVfloMerge', file: 'kgraph_map_rb.c' },
];

async function findingOf(defect: string, target: string) {
  const { findings } = await replay(defect, { targets: [target], store: scratchFolder(), timeout: 0.5 }, { suite });
  expect(findings).toHaveLength(1);
  return findings[0];
}

test.for(DEATHS)('a $symptom on a source build has a stack, with files and lines', async (death, context) => {
  optionalTool(context, 'cc');
  const { symptom, site, facts } = await findingOf(death.defect, 'default');
  expect(symptom).toBe(death.symptom);
  expect(site).toEqual({ function: death.inside, file: death.file, line: expect.any(Number) });
  expect(facts.frames[0]).toEqual(site);
  expect(facts.frames).toContainEqual({ function: 'kgraphMapRb', file: 'kgraph_map_rb.c', line: expect.any(Number) });
});

test.for(DEATHS)('a $symptom on a stripped build has a stack, with functions', async (death, context) => {
  optionalTool(context, 'apt');
  const { symptom, site, facts } = await findingOf(death.defect, await withColoringDefect('debian'));
  expect(symptom).toBe(death.symptom);
  expect(site).toEqual({ function: death.inside, address: expect.stringMatching(/^0x/) });
  expect(facts.frames.map((frame) => frame.function)).toContain('kgraphMapRb');
});

test('a deep stack is shortened, but keeps the caller that lies behind a recursion', async () => {
  const { libraries } = await obtain('default');
  const { path } = libraries[0];
  const symbols = [...addressesIn(path).keys()];
  const lineIn = (name) => `${path}(${symbols.find((symbol) => symbol.startsWith(`_SCOTCH${name}`))}+0x1)[0x1]`;
  const printed = [...Array(100).fill(lineIn('hmeshOrderNd')), ...Array(3).fill(lineIn('hmeshOrderBl'))];
  const { frames } = await readStack(printed, libraries);
  expect(frames.map((frame) => frame.function)).toEqual([...Array(16).fill('hmeshOrderNd'), 'hmeshOrderBl']);
});
