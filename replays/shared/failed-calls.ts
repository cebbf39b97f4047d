import {
  excuse,
  type FailureData,
  type Outputs,
  type Property,
  type RoutineName,
  type Trigger,
} from '../../src/property/index.ts';

/** Excuses status 1 from this routine, after this message. `null` stands for a failure that prints nothing. */
export function excuseFailedCall<Inputs>(
  property: Property<Inputs>,
  at: RoutineName,
  message: RegExp | null,
  applies: (inputs: Inputs, outputs: Outputs) => boolean,
): Trigger {
  return excuse(
    property,
    ['succeeds'],
    (inputs, outputs, { facts }) =>
      facts.call === at &&
      (facts.status === 1 || facts.raised !== undefined) &&
      firstErrorIs(outputs, message) &&
      applies(inputs, outputs),
  );
}

/** The first error names the cause, and later ones its callers. Through a binding, any message is taken to match. */
function firstErrorIs(outputs: Outputs, message: RegExp | null): boolean {
  const errors = outputs.errors();
  if (!errors) return true;
  return message ? message.test(errors[0] ?? '') : errors.length === 0;
}

/** For a clause that judges a status: whether that was 1, after this message. */
export function isRefusedWith(outputs: Outputs, { facts }: FailureData, message: RegExp): boolean {
  return facts.observed === 1 && firstErrorIs(outputs, message);
}
