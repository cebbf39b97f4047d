import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Linkage, SharedFile } from '../../model/linkage.ts';
import type { LibraryFiles, ObtainOptions, ParallelFiles } from '../common/supply.ts';
import { obtainParallel } from '../mpi/obtain.ts';
import { obtain } from '../obtain.ts';
import { dependenciesOf } from '../prebuilt/dependencies.ts';
import { textOf } from '../prebuilt/folders.ts';
import { inspect, type Library } from '../prebuilt/inspect.ts';

/** How to compile against each library of a spec, by the path of its target. One without a header is left out. */
export async function linkagesOf(spec: string, options: ObtainOptions = {}): Promise<Map<string, Linkage>> {
  if (spec.startsWith('mpi:')) {
    const { builds } = await obtainParallel(spec.slice('mpi:'.length), options);
    const usable = builds.filter(({ library }) => library.parallel?.header);
    return new Map(
      usable.map((build) => [build.library.layers!.parallel!, linkageOf(build.library, undefined, build)]),
    );
  }
  const { libraries } = await obtain(spec, options);
  const otherThan = (one: LibraryFiles) => libraries.find((library) => library !== one)?.path;
  return new Map(libraries.filter(({ header }) => header).map((one) => [one.path, linkageOf(one, otherThan(one))]));
}

function linkageOf(files: LibraryFiles, other: string | undefined, parallel?: ParallelFiles): Linkage {
  const preload = [...(parallel?.preload ?? []), ...files.preload];
  const own = [
    ...(files.parallel?.files ?? []),
    files.path,
    files.wrapped ?? files.path,
    ...preload.filter(isAbsolute),
  ];
  const linked = [...new Set(own)].flatMap(libraryAt);
  const layers = Object.entries(files.layers ?? {}).flatMap(([name, path]) =>
    libraryAt(path).map((one) => [name, one] as const),
  );
  const all = [...linked, ...layers.map(([, library]) => library)];
  const headers = [files.header, files.parallel?.header].map((file) => (file ? textOf(file) : ''));
  return {
    include: dirname(files.header!),
    layers: Object.fromEntries(layers.map(([name, library]) => [name, sharedFile(library)])),
    linked: linked.map((library) => sharedFile(library)),
    needed: all.flatMap((one) => dependenciesOf(one)).map(({ library, name }) => sharedFile(library, name)),
    system: [...new Set(preload.filter((file) => !isAbsolute(file)))],
    suffix: files.suffixes[0] ?? '',
    declared: new Set(headers.join('\n').match(/\bSCOTCH_\w+/g)),
    exported: new Set(all.flatMap(({ defined }) => [...defined])),
    isSanitized: files.sanitizer !== undefined,
    other,
    mpi: parallel && {
      compiler: compilerBeside(parallel.launcher[0]),
      launcher: parallel.launcher,
      env: parallel.env ?? {},
    },
  };
}

function libraryAt(path: string): Library[] {
  return [inspect(path)].filter((file) => file.kind === 'library');
}

function sharedFile({ path, soname: own }: Library, soname = own): SharedFile {
  if (soname === undefined || soname.includes('/')) return { path, isFindable: true };
  const named = join(dirname(path), soname);
  return { path, soname, isFindable: existsSync(named) && realpathSync.native(named) === path };
}

function compilerBeside(launcher: string): string {
  const beside = join(dirname(launcher), basename(launcher).replace(/^mpi(run|exec)/, 'mpicc'));
  return beside !== launcher && existsSync(beside) ? beside : process.env.MPICC || 'mpicc';
}
