import type { Unsupported } from '../../model/observation.ts';
import { asksForSignatures, type Program } from '../../model/program.ts';
import { UserError } from '../../support/user-error.ts';
import type { Binding, Subject } from '../common/subject.ts';
import type { Adapters } from './adapters.ts';
import { Conversation } from './conversation.ts';
import type { Hello } from './protocol.ts';
import { NO_SIGNATURES } from './signatures.ts';
import { toWire } from './to-wire.ts';

export const NO_FORTRAN = 'a binding has no Fortran wrappers';

/** What the engine may ask of an adapter, beside running cases. `library` is that of the binding, or why there is none. */
export function bindingOf(adapters: Adapters, library: Subject | string): Binding {
  const { hello } = adapters;
  return {
    library,
    canSeed: hello.routines.includes('randomSeed'),
    ways: hello.ways,
    obstacleTo: (program) => obstacleTo(program, hello),
    lacks(program) {
      const obstacle = this.obstacleTo(program);
      return obstacle?.byDesign || obstacle?.lacksFeature ? undefined : obstacle?.reason;
    },
    async reproducer(program, claim, hangSeconds) {
      const conversation = new Conversation(adapters);
      const source = await conversation
        .source(program, claim, hangSeconds)
        // The finding is still reported if its program cannot be written.
        .catch((error) => (error instanceof UserError ? undefined : Promise.reject(error)))
        .finally(() => conversation.close());
      return source === undefined ? undefined : { language: hello.language!, source };
    },
  };
}

function obstacleTo(program: Program, hello: Hello): Unsupported | undefined {
  if (asksForSignatures(program)) return hello.signatures ? undefined : NO_SIGNATURES;
  const wired = toWire(program, hello);
  return wired.kind === 'wired' ? undefined : wired;
}
