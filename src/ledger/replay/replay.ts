import { minus, plus } from '../../common/amounts.js';
import { listed } from '../../common/words.js';
import type { Deciders } from '../commands/deciders.js';
import type { GameEvent } from '../entry/entry.js';
import { CREATE_FUND, isCreation } from '../entry/types.js';
import { unknownIn, type EventType } from '../rules/references.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { balance, earned, type Character, type Status } from '../system/character.js';
import type { BrokenRule, EvolveContext } from '../system/decider.js';
import type { SideReplay } from '../system/repricer.js';
import { copyOf } from './copy.js';
import { FindingList, type Finding } from './finding-list.js';
import { Overdraft } from './overdraft.js';

/** What one character's replay runs under. */
export interface ReplayRules {
  readonly deciders: Deciders;
  readonly history: RuleHistory;
  /** For each era of the rules but the last, the day after which the calendar runs under the next. */
  readonly eraEnds: readonly number[];
}

const IN_PLAY: readonly Status[] = ['creating', 'active', 'away'];
const NONE_BROKEN: readonly BrokenRule[] = [];
const described = (status: Status): string => (status === 'creating' ? 'being created' : status);

/** One character's replay, part of the way through. It is the fold, and the context that the rules see. */
export class Replay implements EvolveContext<object>, SideReplay<Character> {
  rules: object;
  /** Hears of what the calendar causes, just after it has. A copy has no listener. */
  onHappening?: (day: number, sentence: string) => void;
  private brokenRules = NONE_BROKEN;

  constructor(
    private readonly under: ReplayRules,
    public character: Character | undefined = undefined,
    private found = FindingList.EMPTY,
    private calendarEra = 0,
  ) {
    this.rules = under.history.latest;
  }

  copy(under = this.under): Replay {
    return new Replay(under, copyOf(this.character), this.found, this.calendarEra);
  }

  reach(day: number): void {
    const { character, under } = this;
    const { system } = under.deciders;
    while (character && character.day < day) {
      while ((under.eraEnds[this.calendarEra] ?? Infinity) <= character.day) this.calendarEra++;
      const until = Math.min(day, under.eraEnds[this.calendarEra] ?? day);
      this.rules = under.history.inEra(this.calendarEra);
      if (!character.isFund) system.passTime?.(character, until, this);
      character.day = until;
    }
  }

  play(event: GameEvent): readonly BrokenRule[] {
    this.reach(event.day);
    this.rules = this.under.history.forEntry(event.seq);
    this.brokenRules = NONE_BROKEN;
    const type = this.under.deciders.forType(event.type)!;
    const character = this.subjectOf(event, type);
    if (character) {
      type.decider.evolve(character, event.data, this);
      if (!character.isFund) this.under.deciders.system.afterEvent?.(character, this.rules);
    }
    this.found = this.found.after(event, this.brokenRules, character);
    return this.brokenRules;
  }

  /** Those of the events played so far, waived or not. */
  findings(): readonly Finding[] {
    return this.found.listFor(this.character);
  }

  /** The character that an event acts on, unless it is impossible. */
  private subjectOf(event: GameEvent, { decider, references }: EventType): Character | void {
    const { deciders, history } = this.under;
    const creates = isCreation(event);
    if (creates && this.character)
      return this.impossible('character-exists', `There is already a character "${event.character}".`);
    if (!creates && !this.character)
      return this.impossible('unknown-character', `There is no character "${event.character}" on day ${event.day}.`);

    // Every era has, or inherits, each item of the newest rules.
    const unknown = unknownIn(deciders.system, references, event.data, history.latest);
    if (unknown) return this.report(unknown);

    const character = (this.character ??= this.created(event as GameEvent<{ name: string }>));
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

  private created({ type, character, day, data }: GameEvent<{ name: string }>): Character {
    const own =
      type === CREATE_FUND ? ({ isFund: true, status: 'active' } as const) : this.under.deciders.system.blank();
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

  private report(broken: BrokenRule): void {
    this.brokenRules = this.brokenRules === NONE_BROKEN ? [broken] : [...this.brokenRules, broken];
  }

  breach(code: string, message: string): void {
    this.report({ severity: 'breach', code, message });
  }

  impossible(code: string, message: string): void {
    this.report({ severity: 'impossible', code, message });
  }

  query(code: string, message: string, lasts?: BrokenRule['lasts']): void {
    this.report({ severity: 'query', code, message, lasts });
  }

  pay(pool: string, amount: number, what: string): void {
    const character = this.character!;
    const had = balance(character, pool);
    character.pools.set(pool, minus(had, amount));
    if (amount <= 0 || amount <= had) return;
    const terms = this.under.deciders.poolsUnder(this.rules).get(pool) ?? {
      unit: pool,
      code: 'insufficient-points',
    };
    this.report(new Overdraft(pool, terms, what, amount, character.name, had));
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
