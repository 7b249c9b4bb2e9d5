import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, flag, gameDay, id, Optional, text, whole } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import { commandOf, type GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { pathsUsedBy } from '../../ledger/rules/references.js';
import { AsOf } from '../report.js';
import type { Heading, SourcedStep } from './row-builder.js';
import type { Row } from './row.js';
import { folded, searchFor } from './search.js';

export class Selection extends AsOf {
  @Optional(characterId(), 'Whose history (default: the whole campaign)') character?: string;
  @Optional(text(), 'Only this command, or calendar for what time caused') type?: string;
  @Optional(id(), 'Only rows that concern this skill, trait or other item of the rules') skill?: string;
  @Optional(text(), 'Only what this person recorded') actor?: string;
  @Optional(gameDay(), 'Only this game day') day?: number;
  @Optional(gameDay(), 'Only from this game day') from?: number;
  @Optional(gameDay(), 'Only up to this game day') to?: number;
  @Optional(whole(0, LIMITS.entries), 'Only this game session') session?: number;
  @Optional(whole(0, LIMITS.entriesWithCorrections), 'Only what was recorded after this entry') since?: number;
  @Optional(text(), 'Only rows that show all of these words and amounts') search?: string;
  @Optional(flag(), 'Leave out what was voided or replaced') live?: boolean;
  @Optional(flag(), 'Only days of training') training?: boolean;
}

export interface Filter {
  /** The tests that need no replay and no words. */
  readonly admits: (heading: Heading, events: readonly GameEvent[]) => boolean;
  /** Its row, if that passes every test. The cheapest come first, so that little is worked out in vain. */
  readonly rowFor: (sourced: SourcedStep) => Row | undefined;
}

export function filterFor({ system, deciders, corrections }: Ledger, selection: Selection): Filter {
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
  const types = ['calendar', 'create-campaign', ...handlersOf(system).keys()];
  if (type && !types.includes(type)) throw malformed(noSuch('type of row', type, types), 'type');

  const isFound = search === undefined ? () => true : searchFor(search, selection.character === undefined);
  const concerns = ({ levels }: Row, [event]: readonly GameEvent[]): boolean => {
    const rule = event && deciders.forType(event.type);
    const paths = [...levels.map(({ path }) => path), ...(rule ? pathsUsedBy(rule, event.data) : [])];
    return paths.some((path) => path.split('.')[1] === skill);
  };
  // To anyone but a GM, a note that is all secret says nothing.
  const isBlank = ({ type: shown, recorded }: Heading): boolean =>
    shown === 'note' && !recorded?.note && !recorded?.gmNote;

  const admits: Filter['admits'] = (heading, events) =>
    heading.lastDay >= from &&
    heading.day <= to &&
    (type === undefined || heading.type === type) &&
    (!training || (events[0] !== undefined && deciders.isTraining(events[0]))) &&
    (session === undefined || heading.session === session) &&
    (actor === undefined || folded(heading.recorded?.actor ?? '') === folded(actor)) &&
    (!live || !events[0] || !corrections.struckBy(events[0])) &&
    (since === undefined || events.some(({ seq, amendedBy }) => (amendedBy ?? seq) > since)) &&
    !isBlank(heading);

  return {
    admits,
    rowFor(sourced) {
      const { rowBuilder, step } = sourced;
      const heading = rowBuilder.heading(step);
      if (!admits(heading, step.events)) return undefined;
      const row = rowBuilder.row(sourced, heading);
      const isWanted = (skill === undefined || concerns(row, step.events)) && isFound(row, rowBuilder.legend.pools);
      return isWanted ? row : undefined;
    },
  };
}
