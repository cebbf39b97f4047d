// Turns a replay into a known defect, with the releases that it fails on as measured. See docs/known-defects.md.

import { readFileSync, rmSync } from 'node:fs';
import { Command, Option } from 'commander';
import { catalogue } from '../properties/index.ts';
import { replay } from '../src/commands/replay.ts';
import { BUILD_KINDS } from '../src/model/defect.ts';
import { EXPOSURES, type Exposure } from '../src/model/exposure.ts';
import suite from '../src/suite.ts';
import { readableJson } from '../src/support/json.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { missingParts } from './support/defect-parts.ts';
import { MPI_RELEASE_TARGETS, RELEASE_TARGETS, SANITIZED_TARGET } from './support/releases.ts';

const command = new Command('record-defect')
  .argument('<replay-file>')
  .argument('<name>', 'lower case with dashes; also the name of its file of triggers and of its reproduction')
  .requiredOption('--summary <text>', 'what goes wrong, in one sentence')
  .requiredOption('--trigger <text>', 'which cases its trigger matches')
  .addOption(
    new Option('--exposure <level>', 'that of the most ordinary way to reach it')
      .choices(EXPOSURES)
      .makeOptionMandatory(),
  )
  .option('--without-original', 'drop the unshrunk case, if it also meets another defect')
  .addOption(new Option('--build <kind>', 'if only this kind of build has it or shows it').choices(BUILD_KINDS))
  .option('--erratic', 'if it reads stray memory, so that its replay can pass by luck')
  .option('--binding <name>', 'if it is the fault of this binding; its reproduction is then in its language')
  .option('--versions <versions...>', 'of the binding, oldest first, if not only the usual one')
  .parse();
const [file, name] = command.args as [string, string];
const { summary, exposure, trigger, build, binding, versions, erratic, withoutOriginal } = command.opts<{
  summary: string;
  exposure: Exposure;
  trigger: string;
  build?: string;
  erratic?: true;
  binding?: string;
  versions?: string[];
  withoutOriginal?: true;
}>();

// The replays below use the triggers, so missing ones are reported first.
for (const step of missingParts({ name, binding })) console.log(step);

const stored = JSON.parse(readFileSync(file, 'utf8'));
const {
  format,
  seed,
  defect: _old,
  runSeed: _run,
  distinctFrom: _others,
  targets: _targets,
  outputs: _outputs,
  ...rest
} = stored;
if (withoutOriginal) delete rest.original;
const known = packagePath('replays', 'known', `${name}.json`);
const write = (releases: object, width?: number) =>
  writeWhole(
    known,
    readableJson({
      format,
      seed,
      defect: { name, summary, exposure, trigger, releases, width, binding, build, erratic },
      ...rest,
    }),
  );
// Replayed as a known defect, it is not taken for another whose trigger also matches.
write({ failing: [] });

const isDistributed = catalogue.find(({ id }) => id === stored.property)?.isDistributed;
const releases = build === 'sanitized' ? [SANITIZED_TARGET] : RELEASE_TARGETS;
// No package has a suffixed PT-Scotch.
const parallel = build === 'suffixed' ? ['mpi:default'] : MPI_RELEASE_TARGETS;
const ofBinding = `${isDistributed ? 'mpi:' : ''}binding:${binding}`;
const targets = binding
  ? (versions?.map((one) => `${ofBinding}@${one}`) ?? [ofBinding])
  : isDistributed
    ? parallel
    : releases;
const report = await replay(known, { targets, timeout: 1, store: packagePath('replays') }, { suite });
const versionsWith = (statuses: string[], width?: number) => {
  const ids = report.results.filter(({ status }) => statuses.includes(status)).map(({ target }) => target);
  const tested = report.targets.filter((one) => ids.includes(one.id) && (width ?? one.width) === one.width);
  return [...new Set(tested.map((target) => (target.binding ?? target).version))];
};
const failing = versionsWith(['failed', 'known']);
if (failing.length === 0) {
  rmSync(known);
  command.error(`${file} fails on no release.`);
}
const widths = new Set(
  report.targets
    .filter(({ id }) => report.findings.some(({ targets }) => targets.includes(id)))
    .map(({ width }) => width),
);
// A release that comes in one width says nothing of the other.
const isSpared = report.targets.some((one) => failing.includes((one.binding ?? one).version) && !widths.has(one.width));
const width = widths.size === 1 && isSpared ? [...widths][0] : undefined;
const tested = versionsWith(['failed', 'known', 'passed'], width);
const fixedIn = tested[tested.indexOf(failing.at(-1)!) + 1];
write({ failing, fixedIn }, width);
console.log(`${name}: fails on ${failing.join(', ')}; ${fixedIn ? `fixed in ${fixedIn}` : 'not fixed'}`);
console.log(`Delete ${file}, and run \`npm run docs:defects\`.`);
