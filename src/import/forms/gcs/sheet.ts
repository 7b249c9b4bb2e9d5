// A character as GCS saves it: what it was given, and what it has spent.
import { plus } from '../../../common/amounts.js';
import { LIMITS } from '../../../common/limits.js';
import { isRecord } from '../../../common/shape/index.js';
import { tooManyEntries, Unreadable } from '../../errors.js';
import type { Reading } from '../../log.js';

type Fields = Readonly<Record<string, unknown>>;

export interface Award {
  /** Its place in `points_record`, from 1. */
  readonly row: number;
  readonly when: string;
  readonly points: number;
  readonly reason: string;
}

export interface GcsSheet {
  readonly name: string;
  readonly total: number;
  /** Oldest first. */
  readonly awards: readonly Award[];
  /** The points in each attribute, trait, skill and spell, by a title such as "Skill: Bow". */
  readonly spent: ReadonlyMap<string, number>;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

function parsed(text: string): Fields {
  let sheet: unknown;
  try {
    sheet = JSON.parse(text);
  } catch (error) {
    throw new Unreadable(`This is not JSON, as a GCS file is: ${(error as Error).message}.`);
  }
  if (isRecord(sheet) && typeof sheet.total_points === 'number') return sheet;
  throw new Unreadable('This is no GCS character: it has no number for total_points.');
}

function listIn(fields: Fields, name: string): Fields[] {
  const list = fields[name] ?? [];
  if (Array.isArray(list) && list.every(isRecord)) return list;
  throw new Unreadable('It must be a list of objects.', { column: name });
}

function leavesOf(sheet: Fields, name: string): Fields[] {
  const all = [...listIn(sheet, name)];
  for (const each of all) for (const child of listIn(each, 'children')) all.push(child);
  return all.filter(({ children }) => children === undefined);
}

function spentIn(sheet: Fields, { errors }: Reading): Map<string, number> {
  const spent = new Map<string, number>();
  const add = (kind: string, column: string, all: Fields[], pointsIn: (fields: Fields) => unknown): void => {
    for (const [at, fields] of all.entries()) {
      const specialty = textOf(fields.specialization);
      const name = textOf(fields.name ?? fields.attr_id).slice(0, LIMITS.nameLength) || 'unnamed';
      const title = `${kind}: ${name}${specialty && ` (${specialty})`}`;
      const points = fields.disabled === true ? 0 : pointsIn(fields);
      if (typeof points === 'number') spent.set(title, plus(spent.get(title) ?? 0, points));
      else errors.add({ row: at + 1, column }, `${title} has no number of points. Save the file again in GCS 5.`);
    }
  };
  const calculated = ({ calc }: Fields): unknown => isRecord(calc) && calc.points;
  add('Attribute', 'attributes', listIn(sheet, 'attributes'), calculated);
  // A trait's points include its children's. Before version 4, traits were called advantages.
  add('Trait', 'traits', listIn(sheet, 'traits' in sheet ? 'traits' : 'advantages'), calculated);
  add('Skill', 'skills', leavesOf(sheet, 'skills'), ({ points = 0 }) => points);
  add('Spell', 'spells', leavesOf(sheet, 'spells'), ({ points = 0 }) => points);
  return spent;
}

export function sheetIn(text: string, reading: Reading): GcsSheet {
  const sheet = parsed(text);
  const spent = spentIn(sheet, reading);
  const record = listIn(sheet, 'points_record');
  if (record.length + spent.size > LIMITS.entriesPerImport) throw tooManyEntries(reading.file);
  const awards = record.flatMap(({ when, points = 0, reason }, at): Award[] => {
    if (typeof points === 'number') return [{ row: at + 1, when: textOf(when), points, reason: textOf(reason) }];
    reading.errors.add({ row: at + 1, column: 'points_record' }, 'Its points are not a number.');
    return [];
  });
  const name = isRecord(sheet.profile) ? textOf(sheet.profile.name) : '';
  return { name, total: sheet.total_points as number, awards: awards.reverse(), spent };
}
