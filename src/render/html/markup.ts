import { inert } from '../style.ts';

/** Markup that is safe to embed. Only `markup` and `trusted` make one, so a plain string can only ever be text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template of HTML or XML that escapes every value. Attribute values must stand in double quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(''));
}

/** For our own constants, such as a style sheet. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  // XML 1.0 has no way to write control characters, lone surrogates or these two non-characters.
  return inert(String(content))
    .replace(/\p{Surrogate}|[\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
