import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { MachineError } from '../../src/support/machine-error.ts';
import { libraryObjects } from '../support/whole-build.ts';
import { MAKE_LOG } from './build.ts';
import { type Mutant, mutated } from './draw.ts';

/** How make compiled one object, and the C files that went into it: some of Scotch's include others. */
interface Unit {
  readonly object: string;
  readonly command: readonly string[];
  readonly files: readonly string[];
}

/** Makes copies of a built Scotch that differ by one token. */
export class Linker {
  readonly #root: string;
  readonly #sources: string;
  readonly #units: readonly Unit[];

  constructor(root: string) {
    this.#root = root;
    this.#sources = join(root, 'src/libscotch');
    const commands = readFileSync(join(root, MAKE_LOG), 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter((words) => words[0] === 'gcc');
    this.#units = libraryObjects(root).map((name) => ({
      object: `${name}.o`,
      command: commands.findLast((words) => words[words.indexOf('-o') + 1] === `${name}.o`)!,
      files: [...new Set(this.read(`${name}.d`).match(/\b\w+\.c\b/g))],
    }));
  }

  /** A file of `src/libscotch`. Latin-1 keeps every byte. */
  read(file: string): string {
    return readFileSync(join(this.#sources, file), 'latin1');
  }

  /** Fills an empty folder as a prebuilt target. False if the mutant does not compile. */
  async link(mutant: Mutant | undefined, folder: string): Promise<boolean> {
    const cwd = join(folder, 'src');
    mkdirSync(cwd, { recursive: true });
    const changed = this.#units.filter(({ files }) => mutant && files.includes(mutant.file));
    for (const file of changed.flatMap(({ files }) => files)) {
      const text = this.read(file);
      writeFileSync(join(cwd, file), file === mutant?.file ? mutated(text, mutant) : text, 'latin1');
    }
    for (const { command } of changed) if (!(await this.#compiles(command, cwd))) return false;
    for (const part of ['lib', 'include']) cpSync(join(this.#root, part), join(folder, part), { recursive: true });
    const objects = this.#units.map((unit) => join(changed.includes(unit) ? cwd : this.#sources, unit.object));
    await execa('gcc', ['-shared', '-o', join(folder, 'lib/libscotch.so'), ...objects, '-lm', '-pthread']);
    rmSync(cwd, { recursive: true });
    return true;
  }

  async #compiles(command: readonly string[], cwd: string): Promise<boolean> {
    const args = [...command.slice(1), '-iquote', this.#sources];
    const { failed, stderr, shortMessage } = await execa('gcc', args, { cwd, env: { LC_ALL: 'C' }, reject: false });
    if (failed && !/^\w+\.[ch]:\d+:\d+: error: /m.test(stderr))
      throw new MachineError(`gcc did not finish: ${stderr || shortMessage}`, 'Check free memory and disk space.');
    return !failed;
  }
}
