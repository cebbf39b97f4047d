// Measures the processor time from an edit of Scotch to the verdict of a replay. See docs/source.md.

import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSource } from '../src/targets/source/read-source.ts';
import { keepSnapshot } from '../src/targets/source/snapshot.ts';
import { machine, median, processorSecondsOf, verdict } from './support/measure.ts';
import { inScratch } from './support/scratch.ts';

const DEFECT = 'color-same-round';
/** Of the time of a first build. */
const GOAL = 0.1;

const { snapshot } = await readSource({ kind: 'default' }, {});
await inScratch(async (tree) => {
  keepSnapshot(snapshot, tree);
  const secondsAfterEditing = async (file: string) => {
    const mark = randomUUID();
    appendFileSync(join(tree, 'src/libscotch', file), file === 'Makefile' ? `# ${mark}\n` : `/* ${mark} */\n`);
    return processorSecondsOf(tree, 'replay', DEFECT, '--target', `source:${tree}`);
  };
  console.log(machine());
  // Everything depends on the makefile.
  const first = await secondsAfterEditing('Makefile');
  console.log(`a first build: ${first.toFixed(1)} s`);
  console.log(`after an edit of kgraph.h: ${(await secondsAfterEditing('kgraph.h')).toFixed(1)} s`);
  const times: number[] = [];
  for (const file of ['graph_io.c', 'library_graph_color.c', 'hgraph_order_nd.c'])
    times.push(await secondsAfterEditing(file));
  const ratio = median(times) / first;
  verdict(
    ratio < GOAL,
    `after an edit of one C file: ${median(times).toFixed(1)} s, ${ratio.toFixed(3)} of a first build`,
  );
});
