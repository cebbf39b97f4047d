import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { provideParserTools } from '../apt/parser-tools.ts';
import type { PrivateApt } from '../apt/private-apt.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { aptInstallCommand, findApt, findProgram, missingBuildPackages, PARSER_TOOLS } from '../common/programs.ts';
import { buildSettings, releases } from '../common/settings.ts';
import type { Snapshot } from '../common/snapshot.ts';
import type { Obtained, ObtainOptions, Workspace } from '../common/supply.ts';
import { withMends } from '../mends/apply.ts';
import { leftOutNotes, outcomesOn } from '../mends/mend-source.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import { buildPair, CHECK_COMPILER, LAYER_FAILURES } from './build-pair.ts';
import { type BuildConfig, compilerFlagsFor, suffixFlagsFor } from './makefile-include.ts';
import type { BuiltSpec } from './origin.ts';
import { readSource, type Source } from './read-source.ts';
import { findSanitizerRuntime, sanitizerFlags } from './sanitizer.ts';
import { digestOf } from './snapshot.ts';

type BuildOptions = Omit<BuildConfig, 'suffixed'>;

const SUFFIX_FAILURE = 'suffixed-build.log';

/** A pair built from source: suffixed, or unsuffixed with the reason why. With `mpicc`, PT-Scotch is built too. */
export async function obtainSource(spec: BuiltSpec, options: ObtainOptions, mpicc?: string): Promise<Obtained> {
  return obtainBuilt(spec, await readSource(spec, options), options, mpicc);
}

/** The same for a source that is already read. `spec` says how to build it. */
export async function obtainBuilt(
  spec: BuiltSpec,
  source: Source,
  options: ObtainOptions,
  mpicc?: string,
): Promise<Obtained> {
  const build = { sanitize: spec.sanitize === true, mpicc };
  if (!spec.mended) return obtainBuildOf(source, build, options);
  const { changed, outcomes } = withItsMends(source);
  const mended = outcomes.filter(({ kind }) => kind === 'applied' || kind === 'present').map(({ mend }) => mend.name);
  const { libraries, notes } = await obtainBuildOf(changed, build, options);
  return {
    libraries: libraries.map((library) => ({ ...library, mended })),
    notes: [...notes, ...leftOutNotes(outcomes)],
  };
}

/** The source that the compiler is given. */
export function sourceToBuild({ mended }: BuiltSpec, source: Source): Source {
  return mended ? withItsMends(source).changed : source;
}

function withItsMends(source: Source) {
  const outcomes = outcomesOn(source.snapshot);
  const changed = { ...source, name: `${source.name} with its mends`, snapshot: withMends(source.snapshot, outcomes) };
  return { changed, outcomes };
}

async function obtainBuildOf(source: Source, build: BuildOptions, options: ObtainOptions): Promise<Obtained> {
  const { snapshot, name } = source;
  const { sanitize, mpicc } = build;
  const settings = [
    buildSettings(),
    releases().parserNamesMendedIn,
    sanitize && sanitizerFlags(),
    ...(mpicc ? [realpathSync(mpicc), mpicc] : []),
  ];
  const sanitizer = sanitize ? await findSanitizerRuntime() : undefined;
  const entry = entryName(`build-${snapshot.version}`, digestOf(snapshot), settings, sanitizer);
  const folder = await cached(entry, options, (workspace) => buildSource(workspace, snapshot, name, build));
  return describeBuild(folder, source, sanitizer, options);
}

/** What `buildSource` left in `folder`. */
export async function describeBuild(
  folder: string,
  { name, commit }: Omit<Source, 'snapshot'>,
  sanitizer: string | undefined,
  options: ObtainOptions,
): Promise<Obtained> {
  const logOf = (file: string) => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '');
  const suffixFailure = logOf(SUFFIX_FAILURE);
  const { widths } = buildSettings();
  const files = widths.map((width) => join(folder, `int${width}/lib/libscotch.so`));
  const described = await describeFiles(files, options);
  const config = { suffixed: !suffixFailure, sanitize: sanitizer !== undefined };
  const libraries = described.map((library, at) => {
    const flags = [...compilerFlagsFor(widths[at]!, config), ...suffixFlagsFor(widths[at]!, config)];
    return { ...library, suffixFailure, build: { flags, ...(commit && { commit }) }, ...(sanitizer && { sanitizer }) };
  });
  const notes = [
    suffixFailure && `${name} does not build with a suffix (see abi/suffixed-build), so its pair is unsuffixed.`,
    logOf(LAYER_FAILURES),
  ];
  return { libraries, notes: notes.filter(Boolean) };
}

export async function buildSource(
  workspace: Workspace,
  source: Snapshot,
  name: string,
  build: BuildOptions,
  apt?: PrivateApt,
): Promise<string[]> {
  const missing = [
    ...missingBuildPackages().filter((tool) => tool === 'gcc' || tool === 'make'),
    ...(findApt() ? [] : PARSER_TOOLS.filter((tool) => !findProgram(tool))),
  ];
  if (missing.length > 0)
    throw new UserError(`${name} cannot be built without ${missing.join(', ')}.`, `Run: ${aptInstallCommand(missing)}`);
  const env = await provideParserTools(workspace, apt);
  const suffixFailure = await buildPair(workspace, source, { suffixed: true, ...build, env });
  if (suffixFailure === undefined) return filesBelow(workspace.output);
  for (const made of readdirSync(workspace.output)) await rm(join(workspace.output, made), { recursive: true });
  const failure = await buildPair(workspace, source, { suffixed: false, ...build, env });
  if (failure !== undefined) {
    throw new UserError(
      `${name} does not build, with or without a suffix:\n${failure.replace(/^/gm, '  ')}`,
      `Mend the source, or build it yourself and give the path of the library. ${CHECK_COMPILER}`,
    );
  }
  await writeFile(join(workspace.output, SUFFIX_FAILURE), suffixFailure);
  return filesBelow(workspace.output);
}
