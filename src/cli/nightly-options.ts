import { type Command, Option } from 'commander';
import { BOUNDS } from '../engine/settings.ts';
import { withThresholds } from './compare-options.ts';
import { collect, nonEmpty, onePath, parseSeconds, parseShard, wholeNumberIn } from './values.ts';

const MOST_RELEASES = 1000;
const DEFAULT_RELEASES = 8;

export function withNightlyOptions(command: Command): Command {
  return withThresholds(command)
    .requiredOption(
      '--from <feed>',
      'conda, or a git URL or folder whose tags are releases; mpi:FEED for PT-Scotch',
      onePath,
    )
    .option('--state <file>', 'what earlier nights did (default: one file per feed, in STORE/nightly)', nonEmpty)
    .option('--time <time>', 'a budget for each release, such as 90s or 2h', parseSeconds)
    .option('--runs <n>', "cases per property and target (default: each property's own)", wholeNumberIn(BOUNDS.runs))
    .option('--seed <n>', "the search's seed (default: random; for a shard, the date)", wholeNumberIn(BOUNDS.seed))
    .option('--max-vertices <n>', 'the largest graph to generate', wholeNumberIn(BOUNDS.maxVertices))
    .option('--jobs <n>', 'workers that run at once (default: all cores)', wholeNumberIn(BOUNDS.jobs))
    .option(
      '--backlog <n>',
      'the first night takes on only this many of the newest releases',
      wholeNumberIn([1, MOST_RELEASES]),
      DEFAULT_RELEASES,
    )
    .option(
      '--look-back <n>',
      'replay a new finding on up to this many earlier releases',
      wholeNumberIn([1, MOST_RELEASES]),
      DEFAULT_RELEASES,
    )
    .option('--skip <release>', 'leave out this version or tag; repeatable', collect)
    .option('--pre-releases', 'also test tags such as v7.1.0-rc1')
    .addOption(new Option('--guided', 'the default for a git feed').hideHelp())
    .option('--no-guided', 'search a git feed blindly, without the corpus growing or changed lines counted')
    .option('--no-compare', 'do not compare each release with the one before')
    .option('--shard <i/n>', 'search one part of the night, and leave the state as it is', parseShard)
    .addOption(
      new Option('--gather <dir>', "take in the shards' replays, corpora and reports first")
        .argParser(onePath)
        .conflicts('shard'),
    )
    .option('--summary <file>', 'append a Markdown summary (default: $GITHUB_STEP_SUMMARY)', nonEmpty);
}
