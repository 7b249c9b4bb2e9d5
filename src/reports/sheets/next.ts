import { grouped } from '../../common/grouped.js';
import { Optional, text } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { sheetAt } from '../../ledger/point.js';
import type { Character } from '../../ledger/system/character.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import type { Prospect as Offered } from '../../ledger/system/views.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { paragraph, section, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { priced } from '../history/sentences.js';
import { movementColumns } from '../history/tables.js';
import { AnyCharacter, report, stampOf, type Stamped } from '../report.js';
import { levelChanges, type LevelChange } from './levels.js';
import { legendOf, type Legend } from './readings.js';
import { lacks, tried, type Trial } from './trial.js';

export interface Prospect extends Trial, Pick<Offered, 'label' | 'description' | 'group'> {
  readonly character: string;
  readonly name: string;
  /** Ready to send, once it is given the field that `asks` names. */
  readonly command: AnyCommand;
  readonly asks?: string;
  /** How the levels would move, unless dice decide. */
  readonly levels: readonly LevelChange[];
}

export interface Prospects extends Stamped, Pick<Legend, 'pools'> {
  /** For each character, what can be done now comes first, then what lacks least. */
  readonly prospects: readonly Prospect[];
}

export function* prospectsOf(ledger: Ledger, character: string, group = ''): Task<Prospect[]> {
  const sheet = sheetAt(ledger, character);
  const { layout } = legendOf(ledger, character);
  const { system } = ledger;
  const [was, rules] = [ledger.character(character)!, ledger.rules(character)];
  function levelsTo(is: Character): LevelChange[] {
    const [before, after] = system.levelSheets?.([was, is], rules) ?? [sheet, system.sheet(is, rules)];
    return levelChanges(layout, before, after);
  }
  const prospects: Prospect[] = [];
  for (const { command: own, ...offer } of system.prospects(was, rules)) {
    if (!(offer.group ?? 'others').toLowerCase().includes(group.toLowerCase())) continue;
    const command = { ...own, character };
    const { after, rolled, ...trial } = tried(ledger, command);
    const levels = rolled ? [] : levelsTo(after.character(character)!);
    const { [offer.asks ?? '']: standIn, ...ready } = command as AnyCommand;
    prospects.push({ character, name: sheet.name, ...offer, command: ready as AnyCommand, ...trial, levels });
    yield;
  }
  return prospects.sort((a, b) => a.missing.length - b.missing.length);
}

export const prospectsTable = (prospects: readonly Prospect[], pools: Legend['pools'], title: string): Table =>
  table(
    prospects,
    [
      ['What', ({ label }) => label],
      ...when<ColumnOf<Prospect>>(
        prospects.some(({ description }) => description),
        ['About', ({ description }) => description ?? null, 'prose'],
      ),
      ['Costs', ({ moved }) => listed(priced(moved, pools)), 'number'],
      ...when<ColumnOf<Prospect>>(
        prospects.some(({ days }) => days),
        ['Days', ({ days }) => days || null, 'number'],
      ),
      ...when<ColumnOf<Prospect>>(prospects.some(lacks), ['What is missing', lacks, 'prose']),
    ],
    title,
  );

/** A catalogue that is longer than this is shown a group at a time. */
const MOST_LISTED = 40;

function groupBlocks(prospects: readonly Prospect[], pools: Legend['pools'], title: string): Block[] {
  const groups = [...grouped(prospects, ({ group }) => group)];
  const isLong = prospects.length > MOST_LISTED && groups.length > 1;
  return isLong
    ? groups.map(([group = 'Others', own]) => prospectsTable(own, pools, `${title}: ${group}`))
    : [prospectsTable(prospects, pools, title)];
}

function laterBlocks(later: readonly Prospect[], pools: Legend['pools']): Block[] {
  const groups = [...grouped(later, ({ group }) => group)];
  if (later.length <= MOST_LISTED || groups.length === 1)
    return when(later.length, prospectsTable(later, pools, 'Not yet'));
  const counts = groups.map(([group = 'others', own]) => `${group} (${own.length})`);
  return [paragraph(`Not yet: ${listed(counts)}. Ask for one group to see what is missing.`, 'muted')];
}

function prospectBlocks(prospects: readonly Prospect[], pools: Legend['pools']): Block[] {
  const ready = prospects.filter((each) => !lacks(each));
  return [
    ...(ready.length > 0
      ? groupBlocks(ready, pools, 'Possible now')
      : [paragraph('Nothing can be bought or trained now.', 'muted')]),
    ...laterBlocks(prospects.filter(lacks), pools),
  ];
}

const prospectRecords = ({ prospects, pools }: Prospects): Table =>
  table(
    prospects,
    [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      ...movementColumns<Prospect>(pools),
      ['Days', ({ days }) => days],
      ['Missing', lacks, 'prose'],
    ],
    'What next',
  );

class NextQuery extends AnyCharacter {
  @Optional(text(), 'Only the groups that have this in their name') group?: string;
}

export const next = report({
  name: 'next',
  summary: 'What a character can buy or train now, and what is missing for the rest',
  query: NextQuery,
  subjects: ['character'],
  *make(ledger, { character, group }): Task<Prospects> {
    yield* replaying(ledger);
    const characters = character === undefined ? ledger.characters() : [character];
    const prospects = (yield* inTurn(characters, (id) => prospectsOf(ledger, id, group))).flat();
    return { stamp: stampOf(ledger), pools: legendOf(ledger, character).pools, prospects };
  },
  document(data) {
    const sections = Array.from(grouped(data.prospects, ({ character }) => character).values(), (own) =>
      section(own[0]!.name, prospectBlocks(own, data.pools)),
    );
    return {
      title: 'What next',
      blocks: sections.length > 0 ? sections : prospectBlocks([], data.pools),
      records: () => [prospectRecords(data)],
    };
  },
});
