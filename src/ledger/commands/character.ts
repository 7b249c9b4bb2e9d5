import type { Action } from '../action.js';
import { STATUSES, type Character, type Status } from '../character.js';
import { CharacterCommand, DatedCommand } from '../command.js';
import { valueAt } from '../paths.js';
import { malformed } from '../problem.js';
import type { Repertoire } from '../repertoire.js';
import { characterId, Field, oneOf, Optional, satisfying, text, whole } from '../shape/index.js';
import type { RuleSystem } from '../system.js';
import { noSuch } from '../words.js';
import { sharedAction } from './proceeding.js';

type Shared = Action<object, Character>;

class Rename extends CharacterCommand {
  @Field(text(), 'The new name') name!: string;
}

const rename = sharedAction({
  type: 'rename',
  summary: 'Give a character another name',
  role: 'player',
  shape: Rename,
  statuses: STATUSES,
  apply(character, { name }) {
    character.name = name;
  },
  tell: ({ name }, { before }) => `Changed name from ${before.name} to ${name}`,
});

class Note extends DatedCommand {
  @Optional(characterId(), 'Whom it is about (default: the campaign)') character?: string;
}

const note = sharedAction({
  type: 'note',
  summary: 'Write a note',
  role: 'player',
  shape: Note,
  statuses: STATUSES,
  decide(command) {
    if (!command.note?.trim() && !command.gmNote?.trim())
      throw malformed('note: the text goes in note or gmNote.', 'note');
    return [{ data: {} }];
  },
  apply() {},
  tell: () => 'Noted',
});

class SetStatus extends CharacterCommand {
  @Field(oneOf(STATUSES.filter((status) => status !== 'creating')), 'The new status') status!: Exclude<
    Status,
    'creating'
  >;
}

const BECAME = { active: 'Returned to play', away: 'Went away', retired: 'Retired', dead: 'Died' };

const setStatus = sharedAction({
  type: 'set-status',
  summary: 'Mark a character active, away, retired or dead',
  role: 'gm',
  shape: SetStatus,
  statuses: STATUSES,
  apply(character, { status }, table) {
    if (character.status === 'creating' && (status === 'active' || status === 'away')) {
      table.breach('wrong-status', `${character.name} is still being created. Finish that first.`);
    }
    character.status = status;
  },
  tell: ({ status }, { before }) =>
    before.status === 'dead' && status !== 'dead' ? 'Was raised from the dead' : BECAME[status],
});

function setAbility({ ids, min, max }: NonNullable<RuleSystem['abilities']>): Shared {
  class SetAbility extends CharacterCommand {
    @Field(oneOf(ids), 'Which ability') ability!: string;
    @Field(whole(min, max), 'Its new score') score!: number;
  }
  return sharedAction({
    type: 'set-ability',
    summary: 'Set an ability score, after a gain or an affliction',
    role: 'gm',
    shape: SetAbility,
    apply(character, { ability, score }) {
      character.abilities[ability] = score;
    },
    tell: ({ ability, score }, { before }) =>
      `${ability.toUpperCase()} went from ${before.abilities[ability] ?? 'nothing'} to ${score}`,
  });
}

const paperValue = satisfying(
  'a number, true, false or a short text',
  { oneOf: [{ type: 'number' }, { type: 'boolean' }, { type: 'string' }] },
  (value) =>
    typeof value === 'number' ||
    typeof value === 'boolean' ||
    (typeof value === 'string' && /^\P{Cs}{0,200}$/u.test(value)),
);

class AssertBalance extends CharacterCommand {
  @Field(text(), 'A place on the sheet, such as xp.unspent') path!: string;
  @Field(paperValue, 'What the paper sheet says there') value!: number | boolean | string;
}

const assertBalance = (repertoire: Repertoire): Shared =>
  sharedAction<AssertBalance, { path: string; value: string }>({
    type: 'assert-balance',
    summary: 'Record what a paper sheet says, to check the ledger against it',
    role: 'player',
    shape: AssertBalance,
    statuses: STATUSES,
    decide({ path, value }, desk) {
      const sheet = repertoire.sheetOf(desk.on(desk.day), desk.rules);
      const [field = ''] = path.split('.');
      if (!Object.hasOwn(sheet, field))
        throw malformed(noSuch('field of the sheet', field, Object.keys(sheet)), 'path');
      const found = valueAt(sheet, path);
      if (typeof found === 'object' && found !== null) {
        throw malformed(`path must name one value, such as ${path}.${Object.keys(found)[0] ?? 'name'}.`, 'path');
      }
      return [{ data: { path, value: String(value) } }];
    },
    apply(character, { path, value }, table) {
      const found = (valueAt(repertoire.sheetOf(character, table.rules), path) ?? 'nothing') as
        string | number | boolean;
      if (String(found) === value) return;
      table.query(
        'balance-mismatch',
        `${character.name}'s paper sheet has ${value} at ${path}, and the ledger has ${found}.`,
      );
    },
    tell: ({ path, value }) => `The paper sheet had ${value} at ${path}`,
  });

export function characterCommands(repertoire: Repertoire): Shared[] {
  const { abilities } = repertoire.system;
  return [...(abilities ? [setAbility(abilities)] : []), setStatus, rename, note, assertBalance(repertoire)];
}
