import type { Table } from '../action.js';
import { minus, plus } from '../amounts.js';
import { balance, earned, type Character, type Status } from '../character.js';
import { CREATE_CHARACTER } from '../entry-types.js';
import type { Fact } from '../entry.js';
import { unknownIn, type Rule } from '../references.js';
import type { Repertoire } from '../repertoire.js';
import type { RuleHistory } from '../rules/rule-history.js';
import type { Flaw, Rehearsal } from '../system.js';
import { listed } from '../words.js';
import { copyOf } from './copy.js';
import { FindingList } from './finding-list.js';
import { Overdraft } from './overdraft.js';

/** What one character's replay runs under. */
export interface Setting {
  readonly repertoire: Repertoire;
  readonly history: RuleHistory;
  /** For each era of the rules but the last, the day after which the calendar runs under the next. */
  readonly eraEnds: readonly number[];
}

const IN_PLAY: readonly Status[] = ['creating', 'active', 'away'];
const NO_FLAWS: readonly Flaw[] = [];
const described = (status: Status): string => (status === 'creating' ? 'being created' : status);

/** One character's replay, part of the way through. It is the `Table` that the rules see. */
export class Run implements Table<object>, Rehearsal<Character> {
  rules: object;
  /** Hears of what the calendar causes, just after it has. A copy has no listener. */
  onHappening?: (day: number, sentence: string) => void;
  private flaws = NO_FLAWS;

  constructor(
    private readonly setting: Setting,
    public character: Character | undefined = undefined,
    public findings = FindingList.EMPTY,
    private calendarEra = 0,
  ) {
    this.rules = setting.history.latest;
  }

  copy(setting = this.setting): Run {
    return new Run(setting, copyOf(this.character), this.findings, this.calendarEra);
  }

  reach(day: number): void {
    const { character, setting } = this;
    const { system } = setting.repertoire;
    while (character && character.day < day) {
      while ((setting.eraEnds[this.calendarEra] ?? Infinity) <= character.day) this.calendarEra++;
      const until = Math.min(day, setting.eraEnds[this.calendarEra] ?? day);
      this.rules = setting.history.inEra(this.calendarEra);
      system.passTime?.(character, until, this);
      character.day = until;
    }
  }

  play(fact: Fact): readonly Flaw[] {
    this.reach(fact.day);
    this.rules = this.setting.history.forEntry(fact.seq);
    this.flaws = NO_FLAWS;
    const rule = this.setting.repertoire.ruleFor(fact.type)!;
    const character = this.footingFor(fact, rule);
    if (character) rule.action.apply(character, fact.data, this);
    this.findings = this.findings.after(fact, this.flaws, character);
    return this.flaws;
  }

  private footingFor(fact: Fact, { action, references }: Rule): Character | void {
    const { repertoire, history } = this.setting;
    const creates = fact.type === CREATE_CHARACTER;
    if (creates && this.character)
      return this.impossible('character-exists', `There is already a character "${fact.character}".`);
    if (!creates && !this.character)
      return this.impossible('unknown-character', `There is no character "${fact.character}" on day ${fact.day}.`);

    // Every era has, or inherits, each item of the newest rules.
    const unknown = unknownIn(repertoire.system, references, fact.data, history.latest);
    if (unknown) return this.flaw(unknown);

    const character = (this.character ??= this.born(fact as Fact<{ name: string }>));
    const statuses = action.statuses ?? IN_PLAY;
    if (!creates && !statuses.includes(character.status)) {
      const wanted = listed(statuses.map(described), 'or');
      this.breach(
        'wrong-status',
        `${character.name} is ${described(character.status)}, and ${action.type} is for a character who is ${wanted}.`,
      );
    }
    return character;
  }

  private born({ character, day, data }: Fact<{ name: string }>): Character {
    const own = this.setting.repertoire.system.blank();
    return {
      id: character!,
      name: data.name,
      status: 'creating',
      day,
      abilities: {},
      pools: new Map(),
      earned: new Map(),
      ...own,
    };
  }

  private flaw(flaw: Flaw): void {
    this.flaws = this.flaws === NO_FLAWS ? [flaw] : [...this.flaws, flaw];
  }

  breach(code: string, message: string): void {
    this.flaw({ severity: 'breach', code, message });
  }

  impossible(code: string, message: string): void {
    this.flaw({ severity: 'impossible', code, message });
  }

  query(code: string, message: string): void {
    this.flaw({ severity: 'query', code, message });
  }

  pay(pool: string, amount: number, what: string): void {
    const character = this.character!;
    const had = balance(character, pool);
    character.pools.set(pool, minus(had, amount));
    if (amount <= 0 || amount <= had) return;
    const terms = this.setting.repertoire.poolsUnder(this.rules).get(pool) ?? {
      unit: pool,
      code: 'insufficient-points',
    };
    this.flaw(new Overdraft(pool, terms, what, amount, character.name, had));
  }

  grant(pool: string, amount: number): void {
    this.adjust(pool, amount);
    this.character!.earned.set(pool, plus(earned(this.character!, pool), amount));
  }

  adjust(pool: string, amount: number): void {
    this.character!.pools.set(pool, plus(balance(this.character!, pool), amount));
  }

  happened(day: number, sentence: () => string): void {
    this.onHappening?.(day, sentence());
  }
}
