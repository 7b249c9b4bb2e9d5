import type { EvolveContext } from '../system/decider.js';
import { minus, plus } from '../../common/amounts.js';
import { balance, earned, type Character, type Status } from '../system/character.js';
import { CREATE_CHARACTER } from '../entry/types.js';
import type { GameEvent } from '../entry/entry.js';
import { unknownIn, type Rule } from '../rules/references.js';
import type { Deciders } from '../commands/deciders.js';
import type { RuleHistory } from '../rules/rule-history.js';
import type { BrokenRule, SideReplay } from '../system.js';
import { listed } from '../../common/words.js';
import { copyOf } from './copy.js';
import { FindingList } from './finding-list.js';
import { Overdraft } from './overdraft.js';

/** What one character's replay runs under. */
export interface Setting {
  readonly deciders: Deciders;
  readonly history: RuleHistory;
  /** For each era of the rules but the last, the day after which the calendar runs under the next. */
  readonly eraEnds: readonly number[];
}

const IN_PLAY: readonly Status[] = ['creating', 'active', 'away'];
const NONE_BROKEN: readonly BrokenRule[] = [];
const described = (status: Status): string => (status === 'creating' ? 'being created' : status);

/** One character's replay, part of the way through. It is the `Table` that the rules see. */
export class Replay implements EvolveContext<object>, SideReplay<Character> {
  rules: object;
  /** Hears of what the calendar causes, just after it has. A copy has no listener. */
  onHappening?: (day: number, sentence: string) => void;
  private brokenRules = NONE_BROKEN;

  constructor(
    private readonly setting: Setting,
    public character: Character | undefined = undefined,
    public findings = FindingList.EMPTY,
    private calendarEra = 0,
  ) {
    this.rules = setting.history.latest;
  }

  copy(setting = this.setting): Replay {
    return new Replay(setting, copyOf(this.character), this.findings, this.calendarEra);
  }

  reach(day: number): void {
    const { character, setting } = this;
    const { system } = setting.deciders;
    while (character && character.day < day) {
      while ((setting.eraEnds[this.calendarEra] ?? Infinity) <= character.day) this.calendarEra++;
      const until = Math.min(day, setting.eraEnds[this.calendarEra] ?? day);
      this.rules = setting.history.inEra(this.calendarEra);
      system.passTime?.(character, until, this);
      character.day = until;
    }
  }

  play(event: GameEvent): readonly BrokenRule[] {
    this.reach(event.day);
    this.rules = this.setting.history.forEntry(event.seq);
    this.brokenRules = NONE_BROKEN;
    const rule = this.setting.deciders.forType(event.type)!;
    const character = this.footingFor(event, rule);
    if (character) rule.decider.evolve(character, event.data, this);
    this.findings = this.findings.after(event, this.brokenRules, character);
    return this.brokenRules;
  }

  private footingFor(event: GameEvent, { decider, references }: Rule): Character | void {
    const { deciders, history } = this.setting;
    const creates = event.type === CREATE_CHARACTER;
    if (creates && this.character)
      return this.impossible('character-exists', `There is already a character "${event.character}".`);
    if (!creates && !this.character)
      return this.impossible('unknown-character', `There is no character "${event.character}" on day ${event.day}.`);

    // Every era has, or inherits, each item of the newest rules.
    const unknown = unknownIn(deciders.system, references, event.data, history.latest);
    if (unknown) return this.broken(unknown);

    const character = (this.character ??= this.born(event as GameEvent<{ name: string }>));
    const statuses = decider.statuses ?? IN_PLAY;
    if (!creates && !statuses.includes(character.status)) {
      const wanted = listed(statuses.map(described), 'or');
      this.breach(
        'wrong-status',
        `${character.name} is ${described(character.status)}, and ${decider.type} is for a character who is ${wanted}.`,
      );
    }
    return character;
  }

  private born({ character, day, data }: GameEvent<{ name: string }>): Character {
    const own = this.setting.deciders.system.blank();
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

  private broken(broken: BrokenRule): void {
    this.brokenRules = this.brokenRules === NONE_BROKEN ? [broken] : [...this.brokenRules, broken];
  }

  breach(code: string, message: string): void {
    this.broken({ severity: 'breach', code, message });
  }

  impossible(code: string, message: string): void {
    this.broken({ severity: 'impossible', code, message });
  }

  query(code: string, message: string): void {
    this.broken({ severity: 'query', code, message });
  }

  pay(pool: string, amount: number, what: string): void {
    const character = this.character!;
    const had = balance(character, pool);
    character.pools.set(pool, minus(had, amount));
    if (amount <= 0 || amount <= had) return;
    const terms = this.setting.deciders.poolsUnder(this.rules).get(pool) ?? {
      unit: pool,
      code: 'insufficient-points',
    };
    this.broken(new Overdraft(pool, terms, what, amount, character.name, had));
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
