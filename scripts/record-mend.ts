// Turns the difference between two Scotch trees into native/mends/NAME.json. See docs/mends.md.

import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { readableJson } from '../src/support/json.ts';
import { packagePath } from '../src/support/package-root.ts';
import { messageOf } from '../src/support/user-error.ts';
import { count } from '../src/support/words.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { placeMends } from '../src/targets/mends/apply.ts';
import { MEND_FORMAT, mendFile, mendNames, readMend } from '../src/targets/mends/format.ts';
import { takeSnapshot } from '../src/targets/source/snapshot.ts';
import { mendBetween, repeatsOf } from './mends/record.ts';

const command = new Command('record-mend')
  .argument('<name>', 'of the known defect')
  .argument('<stock-tree>')
  .argument('<edited-tree>', 'the same tree with this mend alone')
  .option('--why <text>', 'the body of the commit: the cause, and how the change removes it')
  .option('--subject <text>', 'the subject of the commit (default: "Fix NAME")')
  .option('--needs <names...>', 'the mends of the defects that stand behind this one')
  .parse();
const [name, stockTree, editedTree] = command.args as [string, string, string];
const options = command.opts<{ why?: string; subject?: string; needs?: string[] }>();

try {
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(name)) throw new Error('Write the name in lower case, with dashes.');
  const earlier = mendNames().includes(name) ? readMend(name) : undefined;
  const { why, subject = `Fix ${name}`, needs } = { ...earlier, ...options };
  if (!why) throw new Error('Say --why the change is right.');
  const stock = takeSnapshot(stockTree);
  const mend = mendBetween(stock, takeSnapshot(editedTree), { name, format: MEND_FORMAT, subject, why, needs });
  const others = mendNames().filter((other) => other !== name);
  const together = placeMends(stock, [...others.map(readMend), mend]).at(-1)!;
  writeWhole(mendFile(name), readableJson({ ...mend, name: undefined }));
  console.log(`Wrote native/mends/${name}.json, with ${count(mend.edits.length, 'edit')}.`);
  for (const text of repeatsOf(stock)(mend)) console.warn(`Warning: the tree has this, so reword it: ${text.trim()}`);
  if (together.kind === 'left-out') console.warn(`Warning: with the others it is left out, since ${together.reason}.`);
  if (!existsSync(packagePath('replays', 'known', `${name}.json`))) console.warn('Warning: no defect has that name.');
} catch (error) {
  command.error(messageOf(error));
}
