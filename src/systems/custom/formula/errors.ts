/** A formula cannot be read, whoever the character is. */
export class FormulaError extends Error {
  /** @param at the place in its text, from 0 */
  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

/** A formula has no value for one character. The message ends the sentence "The formula ...". */
export class NoValue extends Error {}

export function orNull<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoValue) return null;
    throw error;
  }
}
