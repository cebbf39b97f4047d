import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { UserError } from '../../support/user-error.ts';

export interface GitOrigin {
  readonly kind: 'git';
  /** A URL, or an absolute path. */
  readonly repository: string;
  readonly ref: string;
}

export type Origin = { readonly kind: 'folder' | 'tarball'; readonly path: string } | GitOrigin;

const SYNTAX = 'Write source:FOLDER, source:TARBALL or source:GIT-URL#REF, where REF is a tag, a branch or a commit.';
const GIT_URL = /^((https?|git|ssh):\/\/[\w[]|file:\/\/\/|\w[\w.-]*@\w[\w.-]*:[^-:])\P{Cc}*$/u;
const REF = /^[\p{L}\p{N}_][\p{L}\p{N}_./+@~^-]*$/u;

/** Reads what follows `source:`. A repository or ref that git could take for an option is refused. */
export function parseOrigin(where: string): Origin {
  if (where.trim() === '') throw new UserError('source: names no source.', SYNTAX);
  const path = expandPath(where);
  if (existsSync(path)) {
    const status = statSync(path);
    if (status.isDirectory()) return { kind: 'folder', path };
    if (status.isFile()) return { kind: 'tarball', path };
    throw new UserError(`${path} is neither a folder nor an ordinary file.`, SYNTAX);
  }
  const at = where.lastIndexOf('#');
  const place = at < 0 ? where : where.slice(0, at);
  const ref = where.slice(place.length + 1);
  const isUrl = GIT_URL.test(place);
  if (!isUrl && (place === '' || !existsSync(expandPath(place))))
    throw new UserError(`${JSON.stringify(place)} is not a file, a folder or a git URL.`, SYNTAX);
  if (isUrl && /\.(tar(\.\w+)?|tgz|zip)$/.test(place))
    throw new UserError(`${place} is an archive at a URL.`, 'Download it, and give the path of the tarball.');
  if (!ref) throw new UserError(`source:${where} names no revision.`, `Add one, as in source:${place}#v7.0.11.`);
  if (!REF.test(ref) || ref.includes('..'))
    throw new UserError(`${JSON.stringify(ref)} is not a tag, a branch or a commit.`, SYNTAX);
  return { kind: 'git', repository: isUrl ? place : expandPath(place), ref };
}

/** A shell leaves the tilde of `--target=~/lib` alone. */
export function expandPath(text: string): string {
  return resolve(text.replace(/^~(?=\/|$)/, () => homedir()));
}

/** A target that is built here, from source. */
export type BuiltSpec = ({ readonly kind: 'default' } | { readonly kind: 'source'; readonly origin: Origin }) & {
  readonly sanitize?: true;
  readonly mended?: true;
};

/** A source that is built and installed by its own CMake files. */
export interface CmakeSpec {
  readonly kind: 'cmake';
  readonly source: BuiltSpec;
  readonly options: readonly string[];
}
