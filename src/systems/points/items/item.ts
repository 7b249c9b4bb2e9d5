import { Field, flag, id, listOf, oneOf, Optional, text, whole } from '../../../common/shape/index.js';
import { CharacterCommand, type Own } from '../../../ledger/system/command.js';
import type { EvolveContext } from '../../../ledger/system/decider.js';
import { hitDiceFor, spelledHitDice } from '../hit-dice.js';
import { lacking } from '../requirements.js';
import type { Requirement } from '../rules/catalogue-shapes.js';
import type { Rules } from '../rules/shape.js';
import {
  BUILT_IN_ITEMS,
  CASTING_TIMES,
  DURATIONS,
  HIGHEST_SPELL_LEVEL,
  SAVES,
  TRADITIONS,
  type BuiltInItem,
  type CastingTime,
  type Duration,
  type Save,
  type Tradition,
} from '../rules/terms.js';
import type { Adventurer } from '../state.js';

const CURRENCIES = ['xp', 'tp', 'skill-points', 'divine', 'innate'] as const;
export type Currency = (typeof CURRENCIES)[number];

export const spellLevel = whole(0, HIGHEST_SPELL_LEVEL);

export class Buy extends CharacterCommand {
  @Field(oneOf(['rank', 'feat', ...BUILT_IN_ITEMS]), 'What to buy') item!: 'rank' | 'feat' | BuiltInItem;
  @Field(oneOf(CURRENCIES), 'The points to pay with') with!: Currency;
  @Optional(whole(1, 1_000), 'How many (default 1)') count?: number;
  @Optional(id('skills'), 'For a rank: the skill') skill?: string;
  @Optional(id('feats'), 'For a feat: which') feat?: string;
  @Optional(text(), 'For a feat such as Weapon Focus: what it applies to') choice?: string;
  @Optional(oneOf(SAVES), 'For a save: which') save?: Save;
  @Optional(oneOf(TRADITIONS), 'For magic: its tradition') tradition?: Tradition;
  @Optional(spellLevel, 'For magic: the spell level') level?: number;
  @Optional(text(), "For a known spell, a spell-like ability or an invocation: the spell's name") spell?: string;
  @Optional(text(), 'For domain access: the domain') domain?: string;
  @Optional(oneOf(DURATIONS), "For an invocation: the spell's duration") duration?: Duration;
  @Optional(oneOf(CASTING_TIMES), 'For an invocation: its casting time (default standard)') castingTime?: CastingTime;
  @Optional(flag(), 'For an invocation: it needs concentration') concentration?: boolean;
  @Optional(listOf(spellLevel, { max: 100 }), 'For an invocation: the levels of the slots to give up first')
  sacrifice?: number[];
  @Optional(listOf(text(), { max: 100 }), 'For bardic magic: the names of the spells that come with it')
  spells?: string[];
}

export type Order = Own<Buy>;
export type Detail = Exclude<keyof Order, 'item' | 'with' | 'count'>;
export type OrderWith<Needed extends Detail> = Order & Required<Pick<Order, Needed>>;

/** One `buy` as its units are judged. It keeps the first breach of each kind, to follow the bill. */
export class Purchase {
  readonly rules: Rules;
  readonly breaches: { code: string; message: string }[] = [];
  /** The hit dice that cap this unit. Undefined where the points ignore the caps. */
  hitDice: number | undefined;

  constructor(
    readonly character: Adventurer,
    readonly context: EvolveContext<Rules>,
  ) {
    this.rules = context.rules;
  }

  /** A unit is capped by the hit dice that the character has once it is paid for. */
  startUnit(price: number, currency: Currency): void {
    if (currency === 'xp') this.hitDice = hitDiceFor(this.character.xpSpent + price, this.rules);
    if (currency === 'skill-points') this.hitDice = this.character.hitDice;
  }

  breach(code: string, message: string): void {
    if (!this.breaches.some((earlier) => earlier.code === code)) this.breaches.push({ code, message });
  }

  overCap(what: string, reached: number | string, cap: number | string): void {
    const allowed = `${spelledHitDice(this.hitDice ?? 0)} allow${this.hitDice === 1 ? 's' : ''} ${cap}`;
    this.breach(
      'hit-die-cap',
      `${this.character.name}'s ${what} would be ${reached} and ${allowed}; only TP can go further.`,
    );
  }

  needHitDice(what: string, needed: number): void {
    if (this.hitDice === undefined || this.hitDice >= needed) return;
    const has = `${this.character.name} would have ${this.hitDice}`;
    this.breach('hit-die-cap', `With xp, ${what} needs ${spelledHitDice(needed)} and ${has}.`);
  }

  needOneOf(what: string, ways: readonly Requirement[]): void {
    const missing = lacking(this.character, ways, this.rules);
    if (missing) this.breach('prerequisite', `${what} needs ${missing}, which ${this.character.name} lacks.`);
  }
}

/** One kind of thing that points can buy. */
export interface Item<Needed extends Detail = never> {
  readonly needs: readonly Needed[];
  readonly takes?: readonly Detail[];
  /** One unit, to follow "bought": "a rank in Hide". */
  name(order: OrderWith<Needed>, rules: Rules): string;
  /** Several units, where that reads better than one and a count: "4 ranks in Hide". */
  several?(count: number, order: OrderWith<Needed>, rules: Rules): string;
  /** Which points can buy it, beside xp and TP. */
  alsoWith?(order: OrderWith<Needed>, rules: Rules): Currency | undefined;
  /** Whether a character can have only one of it. */
  single?(order: OrderWith<Needed>, rules: Rules): boolean;
  /** Whether there is nothing to gain, because the character has it. */
  held?(character: Adventurer, order: OrderWith<Needed>, rules: Rules): boolean;
  /** The price of the next unit, where it is not that of a feat. */
  price?(character: Adventurer, order: OrderWith<Needed>, rules: Rules): number;
  /** What in the order lowers its cost on the player's word alone. */
  claim?(order: OrderWith<Needed>, rules: Rules): string | undefined;
  /** Judges one unit, and gives it. */
  gain(character: Adventurer, order: OrderWith<Needed>, purchase: Purchase): void;
}
