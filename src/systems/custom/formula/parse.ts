// jsep reads the text. Here it is given a spreadsheet's operators, and made to say where each part stands.
import jsep from 'jsep';
import { FormulaError } from './errors.js';

export type Syntax = jsep.CoreExpression;

const PRECEDENCE = [['=', '<>', '<', '<=', '>', '>='], ['+', '-'], ['*', '/'], ['^']];

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
jsep.removeAllLiterals();
PRECEDENCE.forEach((operators, index) => operators.forEach((operator) => jsep.addBinaryOp(operator, index + 1)));
for (const sign of ['+', '-']) jsep.addUnaryOp(sign);

/** Where each token that is being read began. */
let starts: number[] = [];

jsep.hooks.add('gobble-token', function (token) {
  starts.push(this.index);
  // jsep calls the next hook for a number only if a hook has read it.
  if (/[\d.]/.test(this.char)) token.node = this.gobbleNumericLiteral();
});
jsep.hooks.add('after-token', function ({ node }) {
  const start = starts.pop();
  if (node) Object.assign(node, { start, end: this.index });
});

export const startOf = (node: jsep.Expression): number =>
  (node.start as number | undefined) ?? (node.left ? startOf(node.left as Syntax) : 0);

export const endOf = (node: jsep.Expression): number =>
  (node.end as number | undefined) ?? (node.right ? endOf(node.right as Syntax) : 0);

export function parse(text: string): Syntax {
  starts = [];
  try {
    // A formula that is pasted from a spreadsheet starts with "=".
    return jsep(text.replace(/^(\s*)=/, '$1 ')) as Syntax;
  } catch (error) {
    const { description, index } = error as { description?: string; index: number };
    if (description === undefined) throw error;
    throw new FormulaError(`${description}.`, Math.min(index, text.length));
  }
}
