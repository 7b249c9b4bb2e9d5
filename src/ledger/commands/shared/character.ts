import { malformed } from '../../../common/errors.js';
import { valueAt } from '../../../common/paths.js';
import { characterId, Field, oneOf, Optional, satisfying, text, whole } from '../../../common/shape/index.js';
import { noSuch } from '../../../common/words.js';
import type { RuleSystem } from '../../system.js';
import { STATUSES, type Status } from '../../system/character.js';
import { CharacterCommand, DatedCommand } from '../../system/command.js';
import { sheetOf, valueOnSheet } from '../../system/sheet.js';
import { sharedDecider, type AnyDecider } from './context.js';

class Rename extends CharacterCommand {
  @Field(text(), 'The new name') name!: string;
}

const rename = sharedDecider({
  type: 'rename',
  summary: 'Give a character another name',
  role: 'player',
  shape: Rename,
  statuses: STATUSES,
  evolve(character, { name }) {
    character.name = name;
  },
  describe: ({ name }, { before }) => `Changed name from ${before.name} to ${name}`,
});

class Note extends DatedCommand {
  @Optional(characterId(), 'Whom it is about (default: the campaign)') character?: string;
}

const note = sharedDecider({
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
  evolve() {},
  describe: () => 'Noted',
});

class SetStatus extends CharacterCommand {
  @Field(oneOf(STATUSES.filter((status) => status !== 'creating')), 'The new status') status!: Exclude<
    Status,
    'creating'
  >;
}

const BECAME = { active: 'Returned to play', away: 'Went away', retired: 'Retired', dead: 'Died' };

const setStatus = sharedDecider({
  type: 'set-status',
  summary: 'Mark a character active, away, retired or dead',
  role: 'gm',
  shape: SetStatus,
  statuses: STATUSES,
  evolve(character, { status }, context) {
    if (character.status === 'creating' && (status === 'active' || status === 'away')) {
      context.breach('wrong-status', `${character.name} is still being created. Finish that first.`);
    }
    character.status = status;
  },
  describe: ({ status }, { before }) =>
    before.status === 'dead' && status !== 'dead' ? 'Was raised from the dead' : BECAME[status],
});

function setAbility({ ids, min, max }: NonNullable<RuleSystem['abilities']>): AnyDecider {
  class SetAbility extends CharacterCommand {
    @Field(oneOf(ids), 'Which ability') ability!: string;
    @Field(whole(min, max), 'Its new score') score!: number;
  }
  return sharedDecider({
    type: 'set-ability',
    summary: 'Set an ability score, after a gain or an affliction',
    role: 'gm',
    shape: SetAbility,
    evolve(character, { ability, score }) {
      character.abilities[ability] = score;
    },
    describe: ({ ability, score }, { before }) =>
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

/** An entry stores the value as text. */
const asTyped = (value: string): number | string =>
  /\d/.test(value) && String(Number(value)) === value ? Number(value) : value;

class AssertBalance extends CharacterCommand {
  @Field(text(), 'A place on the sheet, such as xp.unspent') path!: string;
  @Field(paperValue, 'What the paper sheet says there') value!: number | boolean | string;
}

const assertBalance = (system: RuleSystem): AnyDecider =>
  sharedDecider<AssertBalance, { path: string; value: string }>({
    type: 'assert-balance',
    summary: 'Record what a paper sheet says, to check the ledger against it',
    role: 'player',
    shape: AssertBalance,
    statuses: STATUSES,
    recall: ([event]) => ({ value: asTyped(event!.data.value) }),
    decide({ path, value }, context) {
      const sheet = sheetOf(system, context.on(context.day), context.rules);
      const [field = ''] = path.split('.');
      if (!Object.hasOwn(sheet, field))
        throw malformed(noSuch('field of the sheet', field, Object.keys(sheet)), 'path');
      const found = valueAt(sheet, path);
      if (typeof found === 'object' && found !== null) {
        throw malformed(`path must name one value, such as ${path}.${Object.keys(found)[0] ?? 'name'}.`, 'path');
      }
      return [{ data: { path, value: String(value) } }];
    },
    evolve(character, { path, value }, context) {
      const found = (valueOnSheet(system, character, context.rules, path) ?? 'nothing') as string | number | boolean;
      if (String(found) === value) return;
      context.query(
        'balance-mismatch',
        `${character.name}'s paper sheet has ${value} at ${path}, and the ledger has ${found}.`,
      );
    },
    describe: ({ path, value }) => `The paper sheet had ${value} at ${path}`,
  });

export function characterDeciders(system: RuleSystem): AnyDecider[] {
  const { abilities } = system;
  return [...(abilities ? [setAbility(abilities)] : []), setStatus, rename, note, assertBalance(system)];
}
