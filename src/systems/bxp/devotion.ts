import { decimal, Field, id, oneOf, Optional, text, whole } from '../../common/shape/index.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand, ownFields } from '../../ledger/system/command.js';
import { DEVOTIONS, dutyIn, type Devotion, type Rules } from './rules.js';
import { decider, GOLD, type Adventurer } from './state.js';

class SetDevotion extends CharacterCommand {
  @Field(oneOf([...DEVOTIONS, 'none']), 'The new devotion') devotion!: Devotion | 'none';
}

export const setDevotion = decider({
  type: 'set-devotion',
  summary: "Change a character's devotion to a deity",
  shape: SetDevotion,
  role: 'gm',
  evolve(character, { devotion }) {
    character.devotion = devotion === 'none' ? undefined : devotion;
  },
  describe: ({ devotion }) => (devotion === 'none' ? 'Gave up devotion' : `Took up ${devotion} devotion`),
});

class SetAlignment extends CharacterCommand {
  @Field(text(), 'The new alignment, such as chaotic-good') alignment!: string;
}

export const setAlignment = decider({
  type: 'set-alignment',
  summary: "Change a character's alignment",
  shape: SetAlignment,
  role: 'gm',
  evolve(character, { alignment }) {
    character.alignment = alignment;
  },
  describe: ({ alignment }) => `Became ${alignment}`,
});

function doneThisYear(character: Adventurer, duty: string, { yearDays }: Rules): number {
  const latest = character.duties.get(duty);
  return latest && Math.floor(latest.day / yearDays) === Math.floor(character.day / yearDays) ? latest.done : 0;
}

export interface DutyRow {
  readonly name: string;
  readonly state: 'due' | 'done';
  readonly done: number;
  readonly owed: number;
}

/** What the character's devotion asks in the current year (2.12). */
export function dutiesOf(character: Adventurer, rules: Rules): Record<string, DutyRow> {
  const rows = Object.entries(rules.duties).flatMap(([duty, { name, owed: byDevotion }]): [string, DutyRow][] => {
    const owed = character.devotion && byDevotion[character.devotion];
    const done = doneThisYear(character, duty, rules);
    return owed ? [[duty, { name, state: done < owed ? 'due' : 'done', done, owed }]] : [];
  });
  return Object.fromEntries(rows);
}

class RecordDuty extends CharacterCommand {
  @Field(id('duties'), 'The duty') duty!: string;
  @Optional(whole(1, 10_000), 'How many days or times (default: 1)') count?: number;
  @Optional(decimal(0.01), 'The gold given, which leaves the purse') gold?: number;
}

export const recordDuty = decider<RecordDuty, { duty: string; count?: number; gold?: Decimal }>({
  type: 'record-duty',
  summary: "Record service, a tithe or another of devotion's yearly duties",
  shape: RecordDuty,
  role: 'player',
  *decide(command) {
    const { gold, ...rest } = ownFields(command);
    yield { data: { ...rest, ...(gold !== undefined && { gold: String(gold) }) } };
  },
  evolve(character, { duty, count = 1, gold }, context) {
    if (gold !== undefined) context.pay(GOLD, Number(gold), dutyIn(context.rules, duty).name);
    character.duties.set(duty, { day: character.day, done: doneThisYear(character, duty, context.rules) + count });
  },
  describe: ({ duty, count = 1 }, { rules }) =>
    `Did a duty of devotion: ${dutyIn(rules, duty).name}${count > 1 ? ` (${count})` : ''}`,
});
