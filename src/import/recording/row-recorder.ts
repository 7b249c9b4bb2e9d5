import type { AnyCommand } from '../../ledger/system/command.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { LIMITS } from '../../common/limits.js';
import { DaybookError, tooLarge } from '../../common/errors.js';
import type { Recorder } from '../../ledger/commands/request/recorder.js';
import { isDecider } from '../../ledger/commands/deciders.js';
import type { Item, Reading } from '../log.js';
import { commandsFor } from './commands.js';
import { originOf } from './marks.js';
import type { Pair } from './matching.js';

/** Gives a log's commands to a recorder. A command that is refused is a fault of its row, and the rest are still tried. */
export class RowRecorder {
  added = 0;
  private readonly ledger: Ledger;
  private readonly today: number;
  /** Those whose creation was refused. Their other rows would only repeat that fault. */
  private readonly unborn = new Set<string | undefined>();

  constructor(
    private readonly recorder: Recorder,
    private readonly reading: Reading,
    private readonly step: () => Promise<void> | undefined,
  ) {
    this.ledger = recorder.ledger;
    this.today = this.ledger.almanac.today;
  }

  /** Adds the pools and creates the characters that some rows need. */
  prepare(items: readonly Item[]): void {
    const { newPools, cast } = this.reading;
    const [pools, newcomers] = [new Map(newPools), new Map(cast.newcomers)];
    const dated = new Set(items.filter(({ day }) => day !== undefined).map(({ character }) => character));
    for (const item of items) {
      const { deed } = item;
      const pool = deed.kind === 'move' && pools.get(deed.pool);
      if (!pool) continue;
      pools.delete(deed.pool);
      const patch = this.ledger.system.importing!.addPool!(deed.pool, pool.name, pool.decimals);
      this.serve(item, { type: 'change-rules', patch, mode: 'from-now' });
    }
    for (const item of items) {
      const { character = '' } = item;
      const name = newcomers.get(character);
      if (!name) continue;
      newcomers.delete(character);
      // From day 0, so that a later import can bring earlier days.
      this.serve(item, { type: 'create-character', character, name, day: dated.has(character) ? 0 : this.today });
    }
  }

  async add(items: readonly Item[]): Promise<void> {
    const { ledger, recorder, reading } = this;
    for (const item of items) {
      if (this.unborn.has(item.character)) continue;
      const { head } = ledger;
      this.trying(item, () => {
        const origin = originOf(reading.file, item, String(head + 1));
        for (const command of commandsFor(item, { ledger, day: item.day ?? this.today }, reading.remarks))
          recorder.import(command, origin);
      });
      if (ledger.head > head) this.added++;
      await this.step();
    }
  }

  /** Puts each row in the place of its first entry, and gives the entries that are no longer needed. */
  async amend(pairs: readonly Pair[]): Promise<number[]> {
    const { recorder, reading } = this;
    const spare = pairs.flatMap(({ earlier }) => earlier.seqs.slice(1));
    for (const { item, earlier } of pairs.filter((pair) => !this.isCharacters(pair))) {
      const command = { type: 'amend', seq: earlier.seqs[0], with: (item.deed as { command: AnyCommand }).command };
      this.trying(item, () => recorder.import(command, originOf(reading.file, item, earlier.id)));
    }
    const placed = pairs
      .filter((pair) => this.isCharacters(pair))
      .map(({ item, earlier }) => {
        const { seq, day } = this.factOf(earlier.seqs[0]!);
        return { item, earlier, seq, day: item.day ?? day };
      })
      .sort((a, b) => a.day - b.day || a.seq - b.seq);
    if (placed.length === 0) return spare;
    const revision = recorder.revising(placed.flatMap(({ earlier }) => earlier.seqs));
    for (const { item, earlier, seq, day } of placed) {
      this.trying(item, () => {
        const commands = commandsFor(item, { ledger: revision.ledger, day, seq }, reading.remarks);
        if (commands.length === 0) spare.push(seq);
        else revision.amend(seq, commands, originOf(reading.file, item, earlier.id));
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
      this.recorder.import(command, originOf(file, { row, date, session, deed: { kind: 'note' } }));
    }
  }

  private factOf(seq: number): GameEvent {
    const entry = this.ledger.entry(seq)!;
    return this.ledger.standing.factsFor(entry)[0] ?? entry;
  }

  /** Whether a row is about a character, rather than the calendar, the rules or the record. */
  private isCharacters({ item: { deed } }: Pair): boolean {
    const handler = deed.kind === 'command' && this.ledger.deciders.commands.get(deed.command.type);
    return !handler || isDecider(handler);
  }

  private serve(item: Item, command: AnyCommand): void {
    this.trying(item, () => this.recorder.import(command, originOf(this.reading.file, item)));
  }

  private trying({ row, column, deed, character }: Item, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof DaybookError)) throw error;
      if (error.code === 'limit') throw tooLarge(`${this.reading.file}, row ${row}: ${error.message}`);
      const creates = deed.kind === 'command' && deed.command.type === 'create-character';
      if (creates && character && !this.ledger.exists(character)) this.unborn.add(character);
      const { path } = error.details as { path?: string };
      const isNote = deed.kind !== 'command' && path === 'note';
      this.reading.faults.add({ row, column: isNote ? path : (column ?? path) }, error.message);
    }
  }
}
