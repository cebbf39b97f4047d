import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { expandPath } from '../../targets/source/origin.ts';
import { parseSpec, type Spec } from '../../targets/spec.ts';

/** The folders that the server was started with. Every path that a client gives must lead into one, links included. */
export class Confinement {
  readonly folders: readonly string[];

  constructor(folders: readonly string[]) {
    const stray = folders.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
    if (stray !== undefined)
      throw new UserError(`${JSON.stringify(stray)} is no folder.`, 'Name the folders that an agent may use.');
    this.folders = folders.map((folder) => realpathSync.native(folder));
  }

  /** Where the path really leads. It need not exist yet. */
  path(given: string): string {
    const real = realPathOf(expandPath(given));
    if (this.folders.some((folder) => join(real, sep).startsWith(join(folder, sep)))) return real;
    throw this.#refusal(`${given} is outside the folders of this server.`);
  }

  /** A seed may be the path of a replay file. */
  seed(given: string): string {
    return /\/|\.json$/.test(given.trim()) || existsSync(given) ? this.path(given) : given;
  }

  /** Loading a library runs its code, and so does building a source. Packages of the registries are allowed. */
  target(spec: string): string {
    if (!/^(mpi:)?conda:/.test(spec)) this.#require(parseSpec(spec));
    return spec;
  }

  #require(spec: Spec): void {
    if (spec.kind === 'path') this.path(spec.path);
    if (spec.kind === 'mpi') this.target(spec.spec);
    if (spec.kind === 'binding') this.#requireBinding(spec.binding);
    if (spec.kind === 'cmake' && !spec.options.every((option) => /^-D(?!CMAKE_)\w+=(ON|OFF|\d+)$/.test(option)))
      throw this.#refusal('An option of CMake can name a program, so here each must be ON, OFF or a number.');
    if (spec.kind === 'cmake') this.#require(spec.source);
    if (spec.kind !== 'source') return;
    const place = spec.origin.kind === 'git' ? spec.origin.repository : spec.origin.path;
    if (!place.startsWith('/')) throw this.#refusal(`${place} is a source from elsewhere.`);
    this.path(place);
  }

  /** A name and a version are words, which lead into the first folder like any relative path. */
  #requireBinding(binding: string): void {
    this.path(binding);
    this.path(binding.replace(/^[\w-]+@/, ''));
  }

  #refusal(problem: string): UserError {
    return new UserError(
      problem,
      `Use what lies in ${this.folders.join(', ')}, or start "scotch-check mcp" with more folders.`,
    );
  }
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}
