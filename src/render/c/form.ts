import type { Variable, Variables } from './variables.ts';

/** Where a form declares its variables, and puts the statements that set them up. */
export interface Site {
  readonly variables: Variables;
  readonly statements: string[];
  /** The program may not get here, and what it would have made must then read as empty. */
  readonly mayBeSkipped: boolean;
}

/** What an array starts with: these numbers, an earlier output, or so many unwritten cells. */
export type Contents =
  { readonly cells: readonly number[] } | { readonly copyOf: Variable } | { readonly unwritten: number | string };

export interface Stream {
  readonly opening: string;
  readonly beforeClosing: readonly string[];
}

/** How a program holds its data. A form that cannot do something throws `NeedsGuards`. */
export interface Form {
  readonly name: 'plain' | 'guarded';
  /** Gives a pointer to a new structure. Without a type, it is one of the other width. */
  object(site: Site, name: string, type: string | undefined): string;
  input(site: Site, name: string, type: string, contents: Contents): Variable;
  array(site: Site, name: string, type: string, contents: Contents): Variable;
  /** An output of one number. */
  single(site: Site, name: string, type: string, contents: Contents): Variable;
  /** A copy of an array that Scotch points to, or a null pointer. */
  view(site: Site, name: string, type: string, pointer: string, length: number | string): Variable;
  /** How to open `stream` so that what is written to it ends up in `text`. */
  writing(stream: string, text: string): Stream;
  largest(array: Variable): string;
  same(left: Variable, right: Variable): string;
}

export class NeedsGuards extends Error {}
