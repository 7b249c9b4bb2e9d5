// Whose table it is and which pool it is of, where a tab's name or a title says so.
import { kindOf } from '../cells/kinds.js';
import { looksLikeName, phraseOf, poolIn, says, saysPlainly, type Phrase } from '../cells/phrases.js';
import { textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { defaultPool } from '../pools.js';
import { bareName } from './bare-names.js';
import { mappedTab } from './mapping.js';
import { filledOf, type Block, type FullRow } from './table.js';

/** The titles over a table, the nearest first, and then its tab's name. */
export function titlesOf(reading: Reading, { above, grid }: Block): Phrase[] {
  const titles = above.filter((row) => filledOf(row).length === 1).map((row) => textIn(row, filledOf(row)[0]));
  return [...titles.reverse(), grid.sheet ?? ''].filter(Boolean).map((text) => phraseOf(reading, text));
}

const fileTitle = (reading: Reading): Phrase => phraseOf(reading, reading.file.replace(/\.\w+$/, ''));

/** A tab called "Gold", or "Party gold" over a table, names the pool of amounts that name none. */
export function poolOfTable(reading: Reading, titles: readonly Phrase[], corner: string): string {
  const isAbout = (phrase: Phrase): boolean =>
    phrase.isPlain || /['’]s /.test(phrase.text) || reading.names.knows(phrase.name);
  const named = [phraseOf(reading, corner), ...titles, fileTitle(reading)]
    .filter((phrase) => isAbout(phrase) && !/ and |[&/]/.test(phrase.text))
    .map((phrase) => poolIn(reading, phrase, false))
    .find(Boolean);
  return reading.options.pool || !named ? defaultPool(reading) : named.pool;
}

/** The name in a title such as "Orla" or "Orla's log". */
export function nameIn(reading: Reading, phrase: Phrase): string | undefined {
  if (reading.names.knows(phrase.text)) return phrase.text;
  const [name = ''] = bareName(reading, phrase.name, reading.layout.sheets).split(/ [-–—|] |['’]s\b|[,:]/);
  const own = phraseOf(reading, name);
  const isWords = own.isPlain && !saysPlainly(own, 'nickname');
  return name &&
    (reading.names.knows(name) || (!isWords && !/\d/.test(name) && kindOf(reading, `1 ${name} 2000`) !== 'date'))
    ? name
    : undefined;
}

/** The name after or below a label such as "Character:". */
function labelledName(reading: Reading, rows: readonly FullRow[]): string | undefined {
  for (const [at, row] of rows.entries()) {
    for (const index of filledOf(row)) {
      const [label = '', inline] = textIn(row, index).split(/: */);
      const phrase = phraseOf(reading, label);
      if (
        !saysPlainly(phrase, 'character', 'name') ||
        says(phrase, 'player', 'aside', 'log', 'level', 'note', 'title', 'pool')
      )
        continue;
      const beside = textIn(
        row,
        filledOf(row).find((next) => next > index),
      );
      const name =
        inline ||
        (beside && !phraseOf(reading, beside).isPlain ? beside : rows[at + 1] && textIn(rows[at + 1]!, index));
      if (name && kindOf(reading, name) === 'text') return name;
    }
  }
  return undefined;
}

export interface Owner {
  readonly name: string;
  /** More than a tab's name says so. */
  readonly isSure: boolean;
}

/** Whose table it would be, if it has no column of characters. */
export function ownerOf(
  reading: Reading,
  block: Block,
  titles: readonly Phrase[],
  isOneOfMany: boolean,
): Owner | undefined {
  const { names, options } = reading;
  const { sheet } = block.grid;
  const told = /^of:(.+)/.exec(mappedTab(reading, sheet) ?? '')?.[1] ?? options.character;
  if (told) return { name: told, isSure: true };
  const tab = sheet === undefined ? undefined : nameIn(reading, titles.at(-1)!);
  const titled = titles
    .slice(0, sheet === undefined ? undefined : -1)
    .flatMap((title) => ({ title, name: nameIn(reading, title) ?? '' }));
  const labelled = labelledName(reading, block.above);
  const isEchoed =
    tab && [labelled ?? '', ...titled.map(({ name }) => name)].some((name) => keyOf(name).includes(keyOf(tab)));
  const sure = [
    isEchoed && !(labelled && names.knows(labelled)) ? tab : undefined,
    labelled,
    titled.find(
      ({ title, name }) =>
        name &&
        (names.knows(name) || (looksLikeName(name) && (isOneOfMany || /['’]s\b/.test(title.text)))) &&
        (!tab || names.knows(name) || isOneOfMany),
    )?.name,
    tab && names.knows(tab) ? tab : undefined,
  ].find(Boolean);
  if (sure) return { name: sure, isSure: true };
  const first = titled.at(-1)?.name ?? '';
  const filed = nameIn(reading, fileTitle(reading));
  const likely =
    tab ?? (filed && names.knows(filed) ? filed : looksLikeName(first) && !first.includes(' ') ? first : undefined);
  return likely === undefined ? undefined : { name: likely, isSure: false };
}
