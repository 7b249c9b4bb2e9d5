import { DaybookError, tooLarge } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { Replacing } from '../../ledger/commands/amend/replacing.js';
import type { Recorder } from '../../ledger/commands/request/recorder.js';
import { inReplayOrder } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import type { Item, Reading } from '../log.js';
import { commandsFor } from './commands.js';
import type { SameLog } from './logs.js';
import { originOf } from './marks.js';
import type { Pair } from './matching.js';

/** Gives a log's commands to a recorder. A command that is refused is an error of its row, and the rest are still tried. */
export class RowRecorder {
  added = 0;
  private readonly ledger: Ledger;
  private readonly today: number;
  /** Those whose creation was refused. Their other rows would only repeat that error. */
  private readonly unborn = new Set<string | undefined>();

  constructor(
    private readonly recorder: Recorder,
    private readonly reading: Reading,
    private readonly same: ReadonlyMap<string, SameLog>,
    private readonly step: () => Promise<void> | undefined,
  ) {
    this.ledger = recorder.ledger;
    this.today = this.ledger.campaign.today;
  }

  /** Adds the pools and the skills, and creates the characters, that some rows need. */
  prepare(items: readonly Item[]): void {
    const { ledger, reading } = this;
    const [pools, skills, newcomers] = [
      new Map(reading.newPools),
      new Map(reading.newSkills),
      new Map(reading.names.newcomers),
    ];
    const { importing } = ledger.system;
    for (const item of pools.size + skills.size > 0 ? items : []) {
      const { content } = item;
      if (content.kind !== 'move' && content.kind !== 'skill') continue;
      const pool = pools.get(content.pool);
      if (pool && pools.delete(content.pool)) {
        this.changeRules(item, importing!.addPool!(content.pool, pool.name, pool.decimals));
        reading.remarks.add(`The rules gain the pool ${pool.name}.`);
      }
      for (const { skill: id } of content.kind === 'skill' ? [content, ...(content.also ?? [])] : []) {
        const skill = skills.get(id);
        if (!skill || !skills.delete(id)) continue;
        const { patch, price } = importing!.skills!.add!(id, skill, ledger.rules());
        this.changeRules(item, patch);
        reading.remarks.add(`${skill.name} is added to the rules, at ${price}.`);
      }
    }
    const dated = new Set(items.filter(({ day }) => day !== undefined).map(({ character }) => character));
    const playing = new Set<string>();
    for (const item of items) {
      const { character = '', content } = item;
      const name = newcomers.get(character);
      if (playing.has(character) || (!name && content.kind !== 'skill')) continue;
      playing.add(character);
      // From day 0, so that a later import can bring earlier days.
      if (name)
        this.serve(item, { type: 'create-character', character, name, day: dated.has(character) ? 0 : this.today });
      const state = ledger.character(character);
      const begin = state && importing?.beginPlay?.(state);
      const { events } = ledger.timeline(character);
      if (begin) this.serve(item, { ...begin, character, day: events.at(events.length - 1)!.day });
    }
  }

  async add(items: readonly Item[]): Promise<void> {
    const { ledger, recorder, reading } = this;
    for (const item of items) {
      if (this.unborn.has(item.character)) continue;
      const { head } = ledger;
      this.trying(item, () => {
        const origin = originOf(reading.file, item, String(head + 1), this.same.get(item.sheet ?? '')?.log);
        for (const command of commandsFor(item, { ledger, day: item.day ?? this.today }, reading.remarks))
          recorder.import(command, origin);
      });
      if (ledger.head > head) this.added++;
      await this.step();
    }
  }

  /** Puts each row in the place of its entries, and gives the entries of rows that now record nothing. */
  async amend(pairs: readonly Pair[]): Promise<number[]> {
    const { ledger, recorder, reading } = this;
    const rows = pairs.map(({ item, earlier }) => {
      const places = earlier.seqs.map((seq) => ledger.entry(seq)!);
      const [old = places[0]!] = ledger.corrections.liveAt(places);
      return { item, earlier, places, seq: old.seq, day: item.day ?? ledger.placed(old).day };
    });
    if (rows.length === 0) return [];
    // In replay order, so that each row is played once however many there are.
    const replacing = new Replacing(
      ledger,
      rows.flatMap(({ places }) => places),
    );
    const spare: number[] = [];
    for (const { item, earlier, places, seq, day } of rows.sort(inReplayOrder)) {
      this.trying(item, () => {
        const commands = commandsFor(item, { ledger: replacing.ledger, day, seq }, reading.remarks);
        if (commands.length === 0) spare.push(...earlier.seqs);
        else
          recorder.reimport(
            replacing,
            places,
            commands,
            originOf(reading.file, item, earlier.id, this.same.get(item.sheet ?? '')?.log),
          );
      });
      await this.step();
    }
    return spare;
  }

  void(seqs: readonly number[]): void {
    const { file } = this.reading;
    for (let from = 0; from < seqs.length; from += LIMITS.entriesPerRequest) {
      const entries = seqs.slice(from, from + LIMITS.entriesPerRequest);
      const { row, date, session } = this.ledger.entry(entries[0]!)!.origin!;
      const command = { type: 'void', entries, note: `Changed or gone in ${file}` };
      this.recorder.import(command, originOf(file, { row, date, session, content: { kind: 'note' } }));
    }
  }

  private changeRules(item: Item, patch: object): void {
    this.serve(item, { type: 'change-rules', patch, mode: 'from-now' });
  }

  private serve(item: Item, command: AnyCommand): void {
    this.trying(item, () => this.recorder.import(command, originOf(this.reading.file, item)));
  }

  private trying({ sheet, row, column, index, content, character }: Item, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof DaybookError)) throw error;
      if (error.code === 'limit') throw tooLarge(`${this.reading.file}, row ${row}: ${error.message}`);
      const creates = content.kind === 'command' && content.command.type === 'create-character';
      if (creates && character && !this.ledger.exists(character)) this.unborn.add(character);
      const { path } = error.details as { path?: string };
      const isNote = content.kind !== 'command' && path === 'note';
      this.reading.errors.add(
        isNote ? { sheet, row, column: path } : { sheet, row, column: column ?? path, index },
        error.message,
      );
    }
  }
}
