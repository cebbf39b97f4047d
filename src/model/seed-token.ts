import { digest } from '../support/digest.ts';
import { type Signature, signatureOf } from './failure.ts';

/** What is needed to draw a case again. With `maxVertices` 0, the seed's low 16 bits pick one of all small graphs. */
export interface Draw {
  readonly caseSeed: number;
  readonly maxVertices: number;
}

/** The case that a finding goes back to. */
export interface Origin {
  readonly inputs: object;
  /** Absent if the case was not generated. */
  readonly draw?: Draw | undefined;
  readonly caseNumber?: number;
}

/**
 * A finding's seed says how to draw its first case again, and holds a checksum of that case, so that changed
 * generators are noticed instead of passing on some other case. The checksum also covers which failure is meant:
 * with that part mistyped, the failure would be waived as a known defect and the replay would pass.
 */
export interface SeedToken {
  readonly checksum: string;
  readonly signature: string;
  readonly draw?: Draw;
  /** Whether it was met while another failure of that case was being shrunk. */
  readonly setAside: boolean;
}

const TOKEN =
  /^[a-z0-9]{1,3}-(?<checksum>[a-z0-9]{6})(?<signature>[a-z0-9]{2})(?:(?<caseSeed>[a-z0-9]{7})(?<maxVertices>[a-z0-9]{1,4}))?(?<aside>-[a-z0-9]{2})?$/;

export function seedToken(
  property: { readonly id: string },
  origin: Origin,
  inputs: object,
  failure: Signature,
): string {
  const { draw } = origin;
  const drawing = draw ? draw.caseSeed.toString(36).padStart(7, '0') + draw.maxVertices.toString(36) : '';
  const aside = inputs === origin.inputs ? '' : `-${digest(inputs, 2)}`;
  const family = property.id.replace(/[^a-z0-9]/g, '').slice(0, 3);
  const signature = signatureTag(failure);
  const checksum = seedChecksum(property, origin.inputs, { signature, setAside: aside !== '' });
  return `${family}-${checksum}${signature}${drawing}${aside}`;
}

export function parseSeedToken(text: string): SeedToken | undefined {
  const { checksum, signature, caseSeed, maxVertices, aside } = TOKEN.exec(text)?.groups ?? {};
  if (!checksum || !signature) return undefined;
  const token = { checksum, signature, setAside: aside !== undefined };
  if (!caseSeed || !maxVertices) return token;
  return { ...token, draw: { caseSeed: Number.parseInt(caseSeed, 36), maxVertices: Number.parseInt(maxVertices, 36) } };
}

export function seedChecksum(
  property: { readonly id: string },
  inputs: object,
  { signature, setAside }: Pick<SeedToken, 'signature' | 'setAside'>,
): string {
  return digest([property.id, inputs, signature, setAside], 6);
}

export function signatureTag(failure: Signature): string {
  return digest(signatureOf(failure), 2);
}

/** For a failure that its first case does not always show: regenerating that case would pass, and prove nothing. */
export function withoutDraw(seed: string): string {
  return seed.replace(TOKEN, `${seed.split('-')[0]}-$<checksum>$<signature>$<aside>`);
}
