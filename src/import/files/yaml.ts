import { Composer, isSeq, Lexer, LineCounter, Parser, type CST, type Document } from 'yaml';
import { tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { isRecord } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { tooManyBytes, tooManyEntries, Unreadable } from '../errors.js';
import type { Source } from './source.js';

/** A value of a list, and its line. In a JSON array, its place. */
export type Listed = readonly [row: number, value: unknown];

const MOST_ALIASES = 2_000;
const MOST_KEYS = 5_000;
const MOST_TOKENS = 40 * LIMITS.entriesPerImport;

/** The parser takes a kilobyte for each level of nesting, and compares each key of a map with all the others. */
function checkOpen(stack: readonly CST.Token[], file: string): void {
  if (stack.length > 2 * LIMITS.nesting) throw tooLarge(`${file} is nested more than ${LIMITS.nesting} deep.`);
  const top = stack.at(-1);
  if (!top || !('items' in top)) return;
  const isMap = top.type === 'block-map' || (top.type === 'flow-collection' && top.start.source === '{');
  if (isMap && top.items.length > MOST_KEYS)
    throw tooLarge(`${file} has a map of more than ${figure(MOST_KEYS)} keys.`);
  if (top.items.length > LIMITS.entriesPerImport + 1) throw tooManyEntries(file);
}

/** Aliases can make a document far larger than its text. */
function checkExpansion(file: string, value: unknown): void {
  let size = 0;
  JSON.stringify(value, (key, member: unknown) => {
    size += key.length + 1 + (typeof member === 'string' ? member.length : 0);
    if (size > LIMITS.importBytes) throw tooManyBytes(`With its aliases expanded, ${file}`);
    return member;
  });
}

function listedIn(document: Document.Parsed, lines: LineCounter, file: string): Listed[] {
  const [error] = document.errors;
  const rowAt = (offset = 0): number => lines.linePos(offset).line;
  if (error) throw new Unreadable(`This is not YAML: ${error.message}.`, { row: rowAt(error.pos[0]) });
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MOST_ALIASES });
    checkExpansion(file, value);
  } catch (failure) {
    if (!(failure instanceof ReferenceError || failure instanceof TypeError || failure instanceof RangeError))
      throw failure;
    throw new Unreadable(`Its aliases cannot be expanded: ${failure.message.split('\n')[0]}.`);
  }
  if (value === null) return [];
  const list = isRecord(value) && Array.isArray(value.commands) ? value.commands : value;
  if (!Array.isArray(list)) return [[rowAt(document.contents?.range[0]), list]];
  const node = list === value ? document.contents : document.get('commands');
  const starts = isSeq<{ range?: number[] } | null>(node) ? node.items : [];
  return list.map((command, index) => [rowAt(starts[index]?.range?.[0]), command]);
}

/** The members of the list in each document. It is parsed a token at a time, to stop at a limit and to let others run. */
export async function readYaml(text: string, { file, pause }: Source): Promise<Listed[]> {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const parser = new Parser(lines.addNewLine);
  const composer = new Composer({ merge: true, stringKeys: true, logLevel: 'error' });
  const lists: Listed[][] = [];
  const take = (documents: Iterable<Document.Parsed>): void => {
    for (const document of documents) lists.push(listedIn(document, lines, file));
    if (lists.length > LIMITS.entriesPerImport) throw tooManyEntries(file);
  };
  const compose = (tokens: Iterable<CST.Token>): void => {
    for (const token of tokens) {
      if (token.type === 'error')
        throw new Unreadable(`This is not YAML: ${token.message}.`, { row: lines.linePos(token.offset).line });
      take(composer.next(token));
    }
  };
  let count = 0;
  for (const lexeme of new Lexer().lex(text.replace(/\r\n?/g, '\n'))) {
    compose(parser.next(lexeme));
    checkOpen(parser.stack, file);
    if (++count > MOST_TOKENS) throw tooManyEntries(file);
    if (count % 1_000 === 0) await pause();
  }
  compose(parser.end());
  take(composer.end());
  return lists.flat();
}
