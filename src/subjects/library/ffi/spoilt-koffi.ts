// A case can write over koffi's own data, which shares Scotch's heap. What koffi then throws is a crash of that case.

const TYPES_LOST = 'koffi no longer knows its types';
/** koffi declares no function with more. */
const MOST_PARAMETERS = 64;

/** Runs koffi's declaration of a routine. Its types are a few constants, which a sound koffi accepts. */
export function declaring<Native>(declare: () => Native): Native {
  try {
    return declare();
  } catch (error) {
    throw error instanceof TypeError ? new Error(`${TYPES_LOST}: ${error.message}`) : error;
  }
}

/** No argument that we pass is undefined, so koffi only finds one in a spoilt plan of a call. */
export function isKoffiSpoilt({ message }: Error): boolean {
  return message.startsWith(TYPES_LOST) || message.startsWith('Unexpected Undefined value') || isCountSpoilt(message);
}

/** A count that some function could have may be our own mistake. */
function isCountSpoilt(message: string): boolean {
  const count = Number(/^Expected (-?\d+) arguments/.exec(message)?.[1]);
  return count < 0 || count > MOST_PARAMETERS;
}
