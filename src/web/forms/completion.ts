// What could be written at the caret of a formula. It only looks at the text: the server alone reads a formula.
import type { Api } from '../api/types.js';
import { folded, matches } from '../words.js';

type Name = Api['FormulaName'];

export interface Suggestion {
  readonly label: string;
  readonly about: string;
  /** The whole formula once it is taken, and the caret's place in that. */
  readonly text: string;
  readonly caret: number;
}

const MOST_SUGGESTED = 50;
const TOKEN = /'[^']*'?|"[^"]*"?|\w+\s*\(|[(),]/g;
const COMPARED = /(\w+)\s*\(\s*['"]([^'"]*)['"]\s*\)\s*(?:=|<>)\s*$/;

const called = ({ names }: Api['Vocabulary'], typed = ''): Name | undefined =>
  names.find(({ name }) => name.toLowerCase() === typed.toLowerCase());

/** The calls that are open at the end of a text, innermost first, and where any open quote is. */
function openIn(text: string): { calls: { name: string; argument: number }[]; quoteAt?: number } {
  const calls: { name: string; argument: number }[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^('[^']*|"[^"]*)$/.test(token)) return { calls, quoteAt: index };
    if (token.endsWith('(')) calls.unshift({ name: token.slice(0, -1).trim(), argument: 0 });
    else if (token === ')') calls.shift();
    else if (token === ',' && calls[0]) calls[0].argument++;
  }
  return { calls };
}

/** The function whose arguments the caret is among. */
export const callAt = (vocabulary: Api['Vocabulary'], text: string, caret: number): Name | undefined =>
  called(vocabulary, openIn(text.slice(0, caret)).calls.find(({ name }) => name)?.name);

function idsAt(vocabulary: Api['Vocabulary'], text: string, caret: number, start: number): Suggestion[] {
  const { ids } = vocabulary;
  const head = text.slice(0, start);
  const [, compared, argument] = COMPARED.exec(head) ?? [];
  // An id can be picked by a function, as in rankOf(IF(favoured, 'a', 'b')).
  const [taker] = openIn(head).calls.flatMap((call) => {
    const { parameters = [] } = called(vocabulary, call.name) ?? {};
    return parameters.some((each) => ids[each]) ? { ...call, parameters } : [];
  });
  const list = compared ? `${called(vocabulary, compared)?.name}('${argument}')` : taker?.parameters[taker.argument];
  const isQuoted = start < caret && /['"]/.test(text[start]!);
  if (!isQuoted && !compared && !(list?.startsWith("'") && /\(\s*$/.test(head))) return [];

  const typed = text.slice(start + Number(isQuoted), caret);
  const tail = text.slice(caret).replace(isQuoted ? /^[\w-]*['"]?/ : /^[\w-]*/, '');
  const unfinished = !compared && tail.trim() === '' && openIn(head).calls[0]?.name === taker?.name;
  const next = taker?.parameters[taker.argument + 1];
  const ending = !unfinished ? '' : next === undefined || next.startsWith('[') ? ')' : ', ';
  const isLeading = ({ id }: { id: string }): number => Number(id.startsWith(folded(typed)));
  return (ids[list ?? ''] ?? [])
    .filter(({ id, name }) => matches(`${id} ${name}`, typed))
    .sort((a, b) => isLeading(b) - isLeading(a) || a.id.localeCompare(b.id))
    .slice(0, MOST_SUGGESTED)
    .map(({ id, name }) => {
      const upToCaret = `${head}'${id}'${ending}`;
      return { label: id, about: name === id ? '' : name, text: upToCaret + tail, caret: upToCaret.length };
    });
}

/** With `all`, the names are offered even where none has been begun. */
export function suggestionsAt(vocabulary: Api['Vocabulary'], text: string, caret: number, all = false): Suggestion[] {
  const before = text.slice(0, caret);
  const { quoteAt } = openIn(before);
  const typed = /(?<![\w.])[a-z]\w*$/i.exec(before)?.[0] ?? '';
  const ids = idsAt(vocabulary, text, caret, quoteAt ?? caret - typed.length);
  if (quoteAt !== undefined || (!typed && !all)) return ids;
  const [head, tail] = [before.slice(0, caret - typed.length), text.slice(caret).replace(/^\w*/, '')];
  const names = vocabulary.names
    .filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()))
    .map((each) => {
      const upToCaret = `${head}${each.name}${each.parameters ? '(' : ''}`;
      const rest = each.parameters ? tail.replace(/^\(/, '') : tail;
      return { label: each.usage, about: each.about, text: upToCaret + rest, caret: upToCaret.length };
    });
  return [...ids, ...names];
}
