import { flag, listOf, oneOf, Optional, text, whole } from '../common/shape/index.js';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const ENCODINGS = [
  ...['utf-8', 'utf-16le', 'utf-16be', 'windows-1250', 'windows-1251', 'windows-1252', 'macintosh'],
  ...['shift_jis', 'gbk', 'big5', 'euc-kr'],
];

/** What a file cannot say for itself. */
export class ImportOptions {
  @Optional(listOf(text(1_000), { max: 2_000 }), 'What a column holds, as HEADER=MEANING: Who=character, Loot=gold')
  map?: string[];
  @Optional(oneOf(DATE_ORDERS), 'The order of day, month and year in dates') dates?: DateOrder;
  @Optional(whole(1_000, 9_999), "The first row's year, where dates have none") year?: number;
  @Optional(oneOf(['rows', 'totals']), 'What to go by where a total differs from the rows') trust?: 'rows' | 'totals';
  @Optional(oneOf(DECIMAL_MARKS), 'The decimal mark in amounts') decimal?: DecimalMark;
  @Optional(
    oneOf(ENCODINGS),
    'The encoding of a text file with no byte-order mark (default: UTF-8, or else windows-1252)',
  )
  encoding?: string;
  @Optional(text(), 'The one tab to import (default: all)') sheet?: string;
  @Optional(text(), 'Whose log it is, if no column says') character?: string;
  @Optional(text(), 'The pool of amounts whose column names none (default: xp)') pool?: string;
  @Optional(oneOf(['amend', 'skip', 'add']), 'What to do with rows edited since an earlier import (default: amend)')
  edited?: 'amend' | 'skip' | 'add';
  @Optional(flag(), 'Record every row, even one that an earlier import has') allNew?: boolean;
}
