import { commandOf, entryType, type Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { LIMITS } from '../../ledger/limits.js';
import { malformed } from '../../ledger/problem.js';
import { pathsUsedBy } from '../../ledger/references.js';
import { characterId, flag, gameDay, id, Optional, text, whole } from '../../ledger/shape/index.js';
import { noSuch } from '../../ledger/words.js';
import { AsOf } from '../report.js';
import type { Heading } from './narrator.js';
import type { Row } from './row.js';

export class Selection extends AsOf {
  @Optional(characterId(), 'Whose history (default: the whole campaign)') character?: string;
  @Optional(text(), 'Only this command, or calendar for what time caused') type?: string;
  @Optional(id(), 'Only rows that concern this skill, trait or other item of the rules') skill?: string;
  @Optional(text(), 'Only what this person recorded') actor?: string;
  @Optional(gameDay(), 'Only this game day') day?: number;
  @Optional(gameDay(), 'Only from this game day') from?: number;
  @Optional(gameDay(), 'Only up to this game day') to?: number;
  @Optional(whole(0, LIMITS.entries), 'Only this game session') session?: number;
  @Optional(whole(0, LIMITS.entries), 'Only what was recorded after this entry') since?: number;
  @Optional(text(), 'Only rows with all of these words in their notes or sentence') search?: string;
  @Optional(flag(), 'Leave out what was voided or replaced') live?: boolean;
  @Optional(flag(), 'Only days of training') training?: boolean;
}

/** Most tests need only a row's heading, which spares working out the rest. */
export interface Filter {
  /** Training days up to this entry are not to fold with those after it. */
  readonly since?: number;
  admits(heading: Heading): boolean;
  keeps(row: Row, facts: readonly Fact[]): boolean;
}

/** "elodie" finds "Élodie". */
const folded = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function filterFor({ repertoire }: Ledger, selection: Selection): Filter {
  const {
    skill,
    actor,
    day,
    from = day ?? 0,
    to = day ?? Infinity,
    session,
    since,
    search,
    live,
    training,
  } = selection;
  const type = selection.type && commandOf(selection.type);
  const types = ['calendar', 'create-campaign', ...repertoire.commands.keys()];
  if (type && !types.includes(type)) throw malformed(noSuch('type of row', type, types), 'type');
  const words = search === undefined ? [] : folded(search).split(/\s+/);

  const says = ({ deed, recorded }: Heading): boolean => {
    const said = folded([deed, recorded?.note, recorded?.gmNote].join('\n'));
    return words.every((word) => said.includes(word));
  };
  const concerns = ({ levels }: Row, [fact]: readonly Fact[]): boolean => {
    const rule = fact && repertoire.ruleFor(fact.type);
    const paths = [...levels.map(({ path }) => path), ...(rule ? pathsUsedBy(rule, fact.data) : [])];
    return paths.some((path) => path.split('.')[1] === skill);
  };
  // To anyone but a GM, a note that is all secret says nothing.
  const isBlank = ({ type: shown, recorded }: Heading): boolean =>
    shown === 'note' && !recorded?.note && !recorded?.gmNote;

  return {
    since,
    admits: (heading) =>
      heading.lastDay >= from &&
      heading.day <= to &&
      (type === undefined || heading.type === type) &&
      (!training || repertoire.ruleFor(entryType(heading.type))?.action.training === true) &&
      (session === undefined || heading.session === session) &&
      (actor === undefined || folded(heading.recorded?.actor ?? '') === folded(actor)) &&
      (words.length === 0 || says(heading)) &&
      !isBlank(heading),
    keeps: (row, facts) =>
      (!live || row.standing === 'live') &&
      (since === undefined || facts.some(({ seq, amendedBy }) => (amendedBy ?? seq) > since)) &&
      (skill === undefined || concerns(row, facts)),
  };
}
