import type { Observation, Unsupported } from '../../model/observation.ts';
import { call, type Fact } from '../../model/program.ts';
import type { Subject } from '../common/subject.ts';
import type { Hello } from './protocol.ts';

export const NO_SIGNATURES: Unsupported = { kind: 'unsupported', reason: 'the adapter gives no signatures' };

/** The binding's declarations and its width, with the text of whichever headers its library has. */
export async function signaturesOf(hello: Hello, library: Subject | undefined, seconds: number): Promise<Observation> {
  if (!hello.signatures) return NO_SIGNATURES;
  const session = library?.open();
  const textOf = async (fact: Fact) => {
    const seen = await session?.execute([call('version', {}, { facts: [fact] })], 0, seconds);
    return seen?.kind === 'returned' ? seen.values[fact] : '';
  };
  try {
    const header = `${await textOf('header')}\n${await textOf('parallelHeader')}`;
    return {
      kind: 'returned',
      values: { signatures: JSON.stringify(hello.signatures), width: hello.width, header },
      damage: [],
    };
  } finally {
    session?.close();
  }
}
