import { type Command, InvalidArgumentError } from 'commander';
import { BOUNDS } from '../engine/settings.ts';
import { DEFAULT_THRESHOLDS } from '../model/measure.ts';
import type { ExitStatus } from './exit.ts';
import { collect, nonEmpty, wholeNumberIn } from './values.ts';

const PERCENT = { least: 0.1, most: 10_000 };

/** Adds `compare`, and gives it back for the options that it shares with other commands. */
export function addCompare(program: Command, signal: AbortSignal, finish: (status: ExitStatus) => void): Command {
  for (const command of program.commands.filter((one) => ['replay', 'bisect'].includes(one.name())))
    command.option(
      '--baseline <spec>',
      'for a loss: measure this build again, in place of the stored figures',
      oneSpec,
    );
  const compare = program
    .command('compare')
    .description('say whether a target gives worse or slower results than a baseline')
    .requiredOption('--baseline <spec>', 'the build to compare with', oneSpec)
    .requiredOption('--target <spec>', 'the build to judge', oneSpec)
    .option('--graph <file>', 'compare on this graph too; repeatable', (file, earlier: string[] | undefined) =>
      collect(nonEmpty(file), earlier),
    )
    .option('--seed <n>', 'the same seed gives the same cases (default: random)', wholeNumberIn(BOUNDS.seed))
    .option('--runs <n>', "generated cases per property (default: each property's own)", wholeNumberIn([1, 100_000]))
    .option('--max-vertices <n>', 'the largest graph to generate (default: 14000)', wholeNumberIn(BOUNDS.maxVertices))
    .option('--jobs <n>', 'workers that run at once (default: all cores)', wholeNumberIn(BOUNDS.jobs))
    .action(async (options) => finish(await (await import('./compare.ts')).compareCommand(options, signal)));
  return withThresholds(compare);
}

export function withThresholds(command: Command): Command {
  return command
    .option(
      '--quality-loss <percent>',
      `the least loss of quality that is a finding (default: ${100 * DEFAULT_THRESHOLDS.quality}%)`,
      parsePercent,
    )
    .option(
      '--time-loss <percent>',
      `the same for processor time (default: ${100 * DEFAULT_THRESHOLDS.time}%)`,
      parsePercent,
    );
}

function oneSpec(spec: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError(`It was already given as ${earlier}. Give it once.`);
  if (spec.trim() === '') throw new InvalidArgumentError('Give a spec or a path.');
  return spec;
}

/** `5` and `5%` both give 0.05. */
function parsePercent(text: string): number {
  const percent = Number(/^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(text)?.[1]);
  if (percent >= PERCENT.least && percent <= PERCENT.most) return percent / 100;
  throw new InvalidArgumentError(`Give a percentage from ${PERCENT.least} to ${PERCENT.most}, such as 5 or 5%.`);
}
