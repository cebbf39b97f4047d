// Turns a replay into a known defect, with the releases that it fails on as measured. See docs/known-defects.md.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { catalogue } from '../properties/index.ts';
import { replay } from '../src/replay/replay.ts';
import { withDefaults } from '../src/run/settings.ts';
import { readableJson } from '../src/support/json.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { RELEASE_TARGETS } from './support/releases.ts';

const command = new Command('record-defect')
  .argument('<replay-file>')
  .argument('<name>', 'lower case with dashes; also the name of its trigger and its C reproduction')
  .requiredOption('--summary <text>', 'what goes wrong, in one sentence')
  .requiredOption('--trigger <text>', 'which cases its trigger matches')
  .parse();
const [file, name] = command.args as [string, string];
const { summary, trigger } = command.opts<{ summary: string; trigger: string }>();

const settings = withDefaults({ properties: catalogue, targets: RELEASE_TARGETS, timeout: 1 });
const report = await replay(file, { ...settings, store: packagePath('replays') }, {});
const versionsWith = (...statuses: string[]) => {
  const ids = report.results.filter(({ status }) => statuses.includes(status)).map(({ target }) => target);
  return [...new Set(report.targets.filter(({ id }) => ids.includes(id)).map(({ version }) => version))];
};
const failing = versionsWith('failed', 'known');
if (failing.length === 0) command.error(`${file} fails on no release.`);
const tested = versionsWith('failed', 'known', 'passed');
const fixedIn = tested[tested.indexOf(failing.at(-1)!) + 1];

const {
  format,
  seed,
  defect: _old,
  runSeed: _run,
  distinctFrom: _others,
  targets: _targets,
  ...rest
} = JSON.parse(readFileSync(file, 'utf8'));
const defect = { name, summary, trigger, releases: { failing, fixedIn } };
writeWhole(packagePath('replays', 'known', `${name}.json`), readableJson({ format, seed, defect, ...rest }));
console.log(`${name}: fails on ${failing.join(', ')}; ${fixedIn ? `fixed in ${fixedIn}` : 'not fixed'}`);
