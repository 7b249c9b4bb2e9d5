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

/** The error of a derived value, seen from a formula that reads it. */
export class DerivedError extends FormulaError {
  /** Where the error first is. */
  readonly derived: string;
  readonly first: FormulaError;

  constructor(derived: string, inner: FormulaError, at: number) {
    super(inner.message, at);
    [this.derived, this.first] = inner instanceof DerivedError ? [inner.derived, inner.first] : [derived, inner];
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
