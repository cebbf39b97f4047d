import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { BOUNDS } from '../engine/settings.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../engine/trial.ts';
import { DEFAULT_MAX_VERTICES } from '../inputs/input.ts';
import { DEFAULT_STORE } from '../model/finding.ts';
import { inert } from '../render/style.ts';
import { withSpareProcess } from '../subjects/library/worker/spare.ts';
import { packagePath } from '../support/package-root.ts';
import { addCompare } from './compare-options.ts';
import { addDefects } from './defects-options.ts';
import type { ExitStatus } from './exit.ts';
import { withNightlyOptions } from './nightly-options.ts';
import { print } from './print.ts';
import { withSanitize } from './sanitize.ts';
import { collect, nonEmpty, once, parseSeconds, parseShard, warnOfDroppedPaths, wholeNumberIn } from './values.ts';

const EPILOGUE = `
Targets (--target SPEC, or the variable SCOTCH_CHECK_TARGET):
  default        a suffixed 32/64-bit pair, built once from the distribution's source
  PATH           a prebuilt library, or a folder that holds one or several
  system         the installed library
  debian         the distribution's int32 and int64 packages
  conda:VERSION  conda-forge's builds of a release, such as conda:7.0.11
  source:WHERE   a suffixed pair, built from a source folder, a tarball or GIT-URL#REF
  pypi:NAME      the build inside the wheel of pyscotch or scotchpy64
  cmake:SPEC     default or source:WHERE, as its own CMake files install it
  mended:SPEC    default or source:WHERE, built with the mends of the known defects
  sanitize:SPEC  default, source: or mended:, built with ASan and UBSan, as --sanitize does
  binding:NAME   pyscotch, scotchpy, scotch-rs or pymetis, with @VERSION or @FOLDER; or the path of your own adapter
  mpi:SPEC       PT-Scotch from that spec, on real ranks, such as mpi:debian or mpi:binding:pyscotch

Exit status:
  0  nothing new; for replay, the case passes
  1  a new finding; for replay, it reproduces
  2  bad usage or set-up, or nothing was checked`;

const BUILDING_COMMANDS = ['run', 'replay', 'bisect', 'nightly', 'install'];
const JUDGING_COMMANDS = ['run', 'replay', 'bisect', 'nightly', 'accept', 'pin', 'merge', 'compare', 'list'];

/** Each command's code is loaded only when it is chosen, to keep start-up short. */
export function buildProgram(signal: AbortSignal, finish: (status: ExitStatus) => void): Command {
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
  const program = new Command('scotch-check')
    .description('Finds the promises that a Scotch build breaks, on the smallest input that breaks them.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: (text, write) => write(inert(text)) })
    .showHelpAfterError('Run "scotch-check --help" for usage.');

  const run = program.command('run', { isDefault: true }).description('search for failures (the default command)');
  withOnly(withVerbose(withCommonOptions(run)))
    .option(
      '--seed <n>',
      'the same seed, --runs, store and target give the same findings, unless guided (default: random)',
      wholeNumberIn(BOUNDS.seed),
    )
    .option('--runs <n>', "cases per property and target (default: each property's own)", wholeNumberIn(BOUNDS.runs))
    .option('--time <time>', 'a budget for the whole search, such as 90s or 2h', parseSeconds)
    .option(
      '--max-vertices <n>',
      `the largest graph to generate (default: mostly ${DEFAULT_MAX_VERTICES}; a few have up to 100,000, or a million under --time)`,
      wholeNumberIn(BOUNDS.maxVertices),
    )
    .option('--jobs <n>', 'workers that run at once (default: all cores)', wholeNumberIn(BOUNDS.jobs))
    .option('--shard <i/n>', 'run the Ith of N shares of the search; merge joins their reports', parseShard)
    .option(
      '--graph <file>',
      'judge each routine on this graph or mesh: Scotch, Chaco/METIS or Matrix Market, gzipped or not; repeatable',
      (file, earlier: string[] | undefined) => collect(nonEmpty(file), earlier),
    )
    .option('--strategy <string>', 'hold this strategy string, or "default", in every case', once(String))
    .option('--parts <n>', 'hold this part count in every case', once(wholeNumberIn(BOUNDS.parts)))
    .option(
      '--threads <n>',
      "hold this count of Scotch's own threads in every case",
      once(wholeNumberIn(BOUNDS.threads)),
    )
    .option(
      '--ranks <n>',
      `hold this count of MPI ranks in every case, up to ${BOUNDS.ranks[1]}`,
      once(wholeNumberIn(BOUNDS.ranks)),
    )
    .addOption(new Option('--exhaustive', 'use every graph of up to 6 vertices in turn').conflicts('graph'))
    .addOption(
      new Option('--guided', 'steer the search by what Scotch executes, and keep a corpus in the store').conflicts([
        'graph',
        'exhaustive',
      ]),
    )
    .addOption(
      new Option(
        '--baseline <spec>',
        "a guided search that aims at the lines that differ from this source (default: a tree's HEAD)",
      )
        .argParser(once(nonEmpty))
        .conflicts(['graph', 'exhaustive']),
    )
    .option('--no-known', 'use no known defect, stored replay or corpus: all findings are new')
    .option('--fail-fast', 'stop once the first new finding is shrunk')
    .allowExcessArguments()
    .action(async (options) => {
      const [unknown] = run.args;
      if (unknown !== undefined)
        run.error(
          `error: ${JSON.stringify(unknown)} is not a command. The commands are ${program.commands.map((command) => command.name()).join(', ')}; a library or spec goes after --target.`,
        );
      finish(await withSpareProcess(async () => (await import('./run.ts')).runCommand(options, signal)));
    });

  withCommonOptions(program.command('replay').description('run a finding again, on any target'))
    .argument('<seed>', "a finding's seed or a unique prefix, a replay file, a known defect's name, or a run's seed")
    .addOption(
      new Option(
        '--emit <form>',
        'print it as a C or Fortran program, a graph file, a replay file or a Markdown bug report',
      )
        .choices(['c', 'fortran', 'grf', 'json', 'md', 'binding'])
        .conflicts(['json', 'junit', 'html']),
    )
    .addOption(
      new Option(
        '--git-bisect',
        'for git bisect run: exit 125 if the target does not build or cannot run the case',
      ).conflicts('emit'),
    )
    .action(async (seed, options) => {
      if (options.gitBisect) return finish(await (await import('./bisect.ts')).gitBisectStep(seed, options, signal));
      if (options.emit) return finish(await (await import('./replay.ts')).emitCommand(seed, options, signal));
      finish(await withSpareProcess(async () => (await import('./replay.ts')).replayCommand(seed, options, signal)));
    });

  const decide = async (seed: string, options: { store: string }) =>
    finish(await (await import('./decide.ts')).decideCommand(seed, options, signal));
  withDecisionOptions(program.command('accept').description('make the cause of a finding known, until it is fixed'))
    .requiredOption('--reason <text>', 'why it may stay, such as where it was reported')
    .action(decide);
  withDecisionOptions(
    program.command('pin').description('say that it is fixed here: if it returns, the run fails'),
  ).action(decide);

  withVerbose(withReports(program.command('merge').description('join the JSON reports of shards into that of one run')))
    .argument('<report...>')
    .option('--store <dir>', 'where the replays of new findings go', nonEmpty, DEFAULT_STORE)
    .action(async (files, options) => finish(await (await import('./merge.ts')).mergeCommand(files, options, signal)));

  withCommonOptions(program.command('bisect').description('name the first failing and the first fixed target'))
    .argument('<seed>', "a finding's seed or a unique prefix, a replay file, or a known defect's name")
    .option('--as-given', 'take the targets as oldest first, whatever their versions')
    .action(async (seed, options) => finish(await (await import('./bisect.ts')).bisectCommand(seed, options, signal)));

  withOnly(withStoreOptions(addCompare(program, signal, finish)));

  const nightly = program.command('nightly').description("test a feed's new releases, and say what changed");
  withOnly(withStoreOptions(withNightlyOptions(nightly))).action(async (options) =>
    finish(await (await import('./nightly.ts')).nightlyCommand(options, signal)),
  );

  addDefects(program, signal, finish);

  withOnly(program.command('list').description('show the properties, their clauses and the known defects'))
    .addOption(new Option('--routines', "show each routine's arguments and outputs, for an adapter").conflicts('only'))
    .action(async (options) => finish(await (await import('./list.ts')).listCommand(options)));

  program
    .command('patch')
    .description('print the mends of known defects, as a diff against a source')
    .argument('[defect...]', 'the names of known defects')
    .option('--all', 'every mend that fits the source')
    .option('--series', 'a commit for each mend, for git am')
    .option('--target <spec>', 'source:WHERE, or default', once(nonEmpty))
    .action(async (defects, options) =>
      finish(await (await import('./patch.ts')).patchCommand(defects, options, signal)),
    );

  program
    .command('conform')
    .description('check an adapter against the protocol, and say how to mend it')
    .argument('<binding>', 'such as binding:./adapter.py')
    .action(async (spec) => finish(await (await import('./set-up.ts')).conformCommand(spec, signal)));

  withTarget(
    program.command('doctor').description('show what is found and what loads, and how to mend each problem'),
  ).action(async (options) => finish(await (await import('./set-up.ts')).doctorCommand(options.target ?? [], signal)));

  program
    .command('install')
    .description('obtain targets ahead of a run')
    .argument('[spec...]', 'the targets (default: the suffixed pair)')
    .action(async (specs) => finish(await (await import('./set-up.ts')).installCommand(specs, signal)));

  program
    .command('mcp')
    .description('serve these commands to a coding agent: the Model Context Protocol, on standard input and output')
    .argument('[folder...]', 'the only folders whose code and files it may use (default: this one)')
    .option('--store <dir>', 'where replays are kept (default: replays, in the first folder)', nonEmpty)
    .action(async (folders, { store }) =>
      (await import('./mcp/server.ts')).serveMcp({ folders, store, version }, signal),
    );

  for (const command of program.commands) if (BUILDING_COMMANDS.includes(command.name())) withSanitize(command);
  for (const command of program.commands) if (JUDGING_COMMANDS.includes(command.name())) withProperties(command);
  for (const command of program.commands) warnOfDroppedPaths(command);

  const runOptions = () =>
    run
      .helpInformation()
      .replace(/^[\s\S]*?Options:/, '\nOptions of run:')
      .trimEnd();
  return program.addHelpText('after', runOptions).addHelpText('afterAll', EPILOGUE);
}

function withTarget(command: Command): Command {
  return command.option('--target <spec>', 'what to test; repeatable (default: the suffixed pair)', collect);
}

function withProperties(command: Command): Command {
  return command.option(
    '--properties <file>',
    'a JavaScript or TypeScript module whose exported properties join ours; repeatable',
    (file, earlier: string[] | undefined) => collect(nonEmpty(file), earlier),
  );
}

function withDecisionOptions(command: Command): Command {
  return command
    .argument('<seed>', "a finding's seed or a unique prefix, a replay file, or a known defect's name")
    .option('--store <dir>', 'where replays and decisions are kept', nonEmpty, DEFAULT_STORE)
    .option(
      '--target <spec>',
      'where to regenerate a seed that has no replay file (default: the suffixed pair)',
      collect,
    );
}

function withOnly(command: Command): Command {
  return command.option('--only <glob>', 'only these properties, such as "ordering/*"; repeatable', collect);
}

function withVerbose(command: Command): Command {
  return command.option('--verbose', 'show every known defect in full, and the table of properties', false);
}

function withReports(command: Command): Command {
  return command
    .option('--json <file>', 'write the report as JSON; - is standard output', nonEmpty)
    .option('--junit <file>', 'write the report as JUnit XML, for a CI server', nonEmpty)
    .option('--html <file>', 'write the report as one self-contained page', nonEmpty);
}

function withCommonOptions(command: Command): Command {
  return withStoreOptions(withTarget(command));
}

function withStoreOptions(command: Command): Command {
  return withReports(command)
    .option('--store <dir>', 'where replays are kept', nonEmpty, DEFAULT_STORE)
    .option(
      '--timeout <time>',
      `after this, a call on a small input is a hang (default: ${DEFAULT_TIMEOUT_SECONDS}s)`,
      parseSeconds,
    );
}
