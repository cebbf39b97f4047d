import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { libraryObjects } from '../support/whole-build.ts';

/** A line of Scotch that has code. */
export interface Line {
  readonly file: string;
  readonly number: number;
  /** The C functions that it is compiled into: several, if its file is a template. */
  readonly functions: readonly string[];
  readonly isReached: boolean;
}

/** What `gcov --json-format` says of one object. */
export interface ObjectCounts {
  readonly files: readonly {
    readonly file: string;
    readonly lines: readonly {
      readonly line_number: number;
      readonly function_name?: string;
      readonly count: number;
    }[];
  }[];
}

const FORTRAN_WRAPPER = /_f$/;

/** Makes a program that uses the counting build write its counts into `folder`, without subfolders. */
export function countingInto(root: string, folder: string) {
  return { LD_LIBRARY_PATH: join(root, 'lib'), GCOV_PREFIX: folder, GCOV_PREFIX_STRIP: '999' };
}

/** Every line of the library but its Fortran wrappers, by the counts in `folder`. */
export async function readLines(root: string, folder: string): Promise<Line[]> {
  const notes = libraryObjects(root)
    .filter((name) => !FORTRAN_WRAPPER.test(name))
    .map((name) => `${name}.gcno`);
  for (const name of notes) symlinkSync(join(root, 'src/libscotch', name), join(folder, name));
  const { stdout } = await execa('gcov', ['--json-format', '--stdout', ...notes], { cwd: folder, lines: true });
  return mergeLines(stdout.filter(Boolean).map((text) => JSON.parse(text)));
}

/** A line that is compiled several times counts once, and is covered if any copy is. */
export function mergeLines(objects: readonly ObjectCounts[]): Line[] {
  const merged = new Map<string, Line>();
  for (const { file: path, lines } of objects.flatMap(({ files }) => files)) {
    const file = basename(path);
    for (const { line_number: number, function_name: name, count } of lines) {
      const known = merged.get(`${file}:${number}`);
      const functions = [...new Set([...(known?.functions ?? []), ...(name ? [name] : [])])];
      merged.set(`${file}:${number}`, { file, number, functions, isReached: count > 0 || known?.isReached === true });
    }
  }
  return [...merged.values()];
}
