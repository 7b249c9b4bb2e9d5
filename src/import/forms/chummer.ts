import sax from 'sax';
import { minus, MOST_DECIMALS, sum } from '../../common/amounts.js';
import { LIMITS } from '../../common/limits.js';
import { quoted, tooManyEntries, Unreadable, type Spot } from '../errors.js';
import { inOrder, type Item, type Log, type Reading } from '../log.js';
import { idFrom } from '../names.js';
import { noPool, poolEnsured } from '../pools.js';
import { readDates } from '../cells/dates.js';

const POOLS = { karma: 2, nuyen: MOST_DECIMALS };
const CHUNK = 2 ** 16;
const DEEPEST = 200;

/** The text of an element's children, and the line of each. */
type Fields = Map<string, { readonly text: string; readonly row: number }>;

/** Streams past the gear and the pictures, which are most of the file. Entities that a file declares are never expanded. */
async function fieldsIn(xml: string, { file, pause }: Reading): Promise<{ own: Fields; expenses: Fields[] }> {
  const parser = sax.parser(true, { position: true });
  const own: Fields = new Map();
  const expenses: Fields[] = [];
  const path: string[] = [];
  let text = '';
  const refuse = (cause: string): never => {
    throw new Unreadable(cause, { row: parser.line + 1 });
  };
  const inExpense = (): boolean => path[1] === 'expenses' && path[2] === 'expense';
  parser.onerror = ({ message }) => refuse(`This is not well-formed XML: ${message.split('\n')[0]}.`);
  parser.ondoctype = () => refuse('A Chummer file has no DOCTYPE, and one that declares entities is not read.');
  parser.ontext = parser.oncdata = (more) => void (text += more);
  parser.onopentag = ({ name }) => {
    if (path.length === 0 && name !== 'character')
      refuse(`This XML is no Chummer character: it starts with <${name}>.`);
    if (path.push(name) > DEEPEST) refuse(`Elements are nested more than ${DEEPEST} deep.`);
    if (path.length === 3 && inExpense() && expenses.push(new Map()) > LIMITS.entriesPerImport)
      throw tooManyEntries(file);
    text = '';
  };
  parser.onclosetag = (name) => {
    const fields = path.length === 2 ? own : path.length === 4 && inExpense() ? expenses.at(-1) : undefined;
    fields?.set(name, { text: text.trim(), row: parser.line + 1 });
    path.pop();
  };
  for (let at = 0; at < xml.length; at += CHUNK) {
    parser.write(xml.slice(at, at + CHUNK));
    await pause();
  }
  parser.close();
  return { own, expenses };
}

const textOf = (fields: Fields, name: string): string => fields.get(name)?.text ?? '';

const isSet = (fields: Fields, name: string): boolean => textOf(fields, name).toLowerCase() === 'true';

const spotOf = (fields: Fields, column: string): Spot & { row: number } => ({
  row: (fields.get(column) ?? [...fields.values()][0])?.row ?? 1,
  column,
});

/** Chummer keeps more decimals than any pool, so amounts are rounded. Old versions wrote a decimal comma. */
function amountOf({ errors }: Reading, fields: Fields, name: string): number | undefined {
  const text = textOf(fields, name);
  if (/^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i.test(text))
    return Number(Number(text.replace(',', '.')).toFixed(MOST_DECIMALS));
  return errors.add(spotOf(fields, name), text ? `${quoted(text)} is not a number.` : `The ${name} is missing.`);
}

/** A Chummer 5 character. An opening balance makes up whatever its expenses do not explain. */
export async function readChummer(xml: string, reading: Reading): Promise<Log> {
  const { names, errors, ledger, options } = reading;
  reading.layout.form = 'chummer';
  const { own, expenses } = await fieldsIn(xml, reading);
  const [name, alias] = [textOf(own, 'name'), textOf(own, 'alias')];
  const called = options.character ?? (alias || name);
  if (!called) throw new Unreadable('The character has no name or alias. Give one with --character.', {}, 'character');
  const pools = new Map<string, string>();
  for (const [word, decimals] of Object.entries(POOLS)) {
    const pool = poolEnsured(reading, word, decimals);
    if (!pool)
      throw new Unreadable(`${noPool(reading, word)} Import a Chummer file into a campaign whose GM sets the pools.`);
    pools.set(word, pool);
  }
  const character = names.idOf(called, spotOf(own, alias ? 'alias' : 'name'), options.character ?? (name || alias));
  const moments = await readDates(
    expenses.map((fields) => ({ text: textOf(fields, 'date'), spot: spotOf(fields, 'date') })),
    reading,
  );

  const spent = expenses.flatMap((fields, index): Item[] => {
    const [type, reason, guid] = [textOf(fields, 'type'), textOf(fields, 'reason'), textOf(fields, 'guid')];
    const pool =
      pools.get(type.toLowerCase() || 'karma') ??
      errors.add(spotOf(fields, 'type'), `${quoted(type)} is not Karma or Nuyen.`);
    const amount = amountOf(reading, fields, 'amount');
    if (!pool || amount === undefined || (amount === 0 && !reason)) return [];
    const refund = isSet(fields, 'refund');
    // Chummer's career totals count every gain, and a loss with this flag, but never a refund.
    const takeBack = amount < 0 && !refund && isSet(fields, 'forcecareervisible');
    return [
      {
        ...spotOf(fields, 'amount'),
        ...moments[index],
        character,
        key: idFrom(guid) || `#${index + 1}`,
        note: reason.normalize('NFC').replace(/\r\n?/g, '\n') || undefined,
        content: amount === 0 ? { kind: 'note' } : { kind: 'move', pool, amount, refund, takeBack },
      },
    ];
  });
  const items = inOrder(spent, ledger.campaign.today);

  const closing = new Map([...pools].map(([word, pool]) => [pool, amountOf(reading, own, word)]));
  const openings = [...pools].map(([word, pool]): Item => {
    const explained = sum(
      items.map(({ content }) => (content.kind === 'move' && content.pool === pool ? content.amount : 0)),
    );
    const amount = minus(closing.get(pool) ?? explained, explained);
    return {
      ...spotOf(own, word),
      character,
      date: items[0]?.date,
      key: `opening-${word}`,
      note: 'Opening balance',
      content: { kind: 'move', pool, amount, refund: true, opening: true },
    };
  });
  if (!character) return { items: [] };
  const stated = Array.from(closing, ([pool, amount = 0]) => ({ character, pool, amount }));
  return { items: [...openings, ...items], wholeOf: character, stated };
}
