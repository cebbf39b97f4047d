// Tries each mend alone under the sanitizer, and all together on Scotch's own tests. See docs/mends.md.

import { Command } from 'commander';
import { loadKnownDefects } from '../src/store/known-defects.ts';
import suite from '../src/suite.ts';
import { messageOf } from '../src/support/user-error.ts';
import { mendNames } from '../src/targets/mends/format.ts';
import { readSource } from '../src/targets/source/read-source.ts';
import { type Verified, verifyAlone } from './mends/alone.ts';
import { verifyTogether } from './mends/together.ts';
import { verdict } from './support/measure.ts';

const command = new Command('verify-mends')
  .argument('[name...]', 'try only these, each alone')
  .option('--together', "only run Scotch's own tests, with all mends")
  .parse();
const isEverything = command.args.length === 0 && !command.opts().together;
const all = loadKnownDefects(suite);
const defects = (isEverything ? mendNames() : command.args).map((name) => {
  if (!mendNames().includes(name)) command.error(`There is no native/mends/${name}.json.`);
  return all.find(({ record }) => record.name === name) ?? command.error(`No known defect is named ${name}.`);
});

const options = { onProgress: (step: string) => console.error(step) };
const { snapshot } = await readSource({ kind: 'default' }, options);
const show = ({ isMet, text }: Verified) => verdict(isMet, text);
for (const defect of defects) {
  const unbuilt = (error: unknown) => ({ isMet: false, text: `${defect.record.name}: ${messageOf(error)}` });
  show(await verifyAlone(snapshot, defect).catch(unbuilt));
}
if (isEverything || command.opts().together) show(await verifyTogether(snapshot, options));
