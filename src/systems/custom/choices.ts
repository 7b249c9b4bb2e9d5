// What a character is: a clan, a career, a species.
import { Field, id } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { advantageKept } from './advantage.js';
import { cannotPrice } from './bad-formula.js';
import { unearn } from './pools.js';
import { priceOf } from './prices.js';
import { optionOf, type Option, type Rules } from './rules/shape.js';
import { moved, payDues, paymentFor } from './settle.js';
import { startOf } from './starts.js';
import { combined, decider, isCreating, paidRank, type State } from './state.js';
import { advanceAsRestated, type Restatement } from './steps.js';
import { nameOf, opened, scopeOf, targetOf, type Target } from './target.js';

class Choose extends CharacterCommand {
  @Field(id('choices'), 'Which choice') choice!: string;
  @Field(id(), 'The option') option!: string;
}

/** An entry that sets starting ranks. */
export interface Starting {
  /** What a rule change has made of those ranks, by trait. Only replay adds this. */
  readonly restated?: Readonly<Record<string, Restatement>>;
}

type Choosing = Starting & Pick<Choose, 'choice' | 'option'>;

export const pathOfOption = (choice: string, option: string): string => `choices.${choice}.options.${option}`;

export function checkedOption(choice: string, option: string, context: EvolveContext<Rules>): Option | void {
  const { name, options } = context.rules.choices![choice]!;
  const unknown = (): string => noSuch(`option of ${name}`, option, Object.keys(options));
  return optionOf(context.rules, choice, option) ?? context.impossible('unknown-option', unknown());
}

export function restateStarts(character: State, { restated = {} }: Starting, context: EvolveContext<Rules>): void {
  for (const [trait, kept] of Object.entries(restated)) {
    if (context.rules.traits[trait]) advanceAsRestated(character, targetOf({ trait }, context.rules), kept, context);
  }
}

/** A rank that was bought stays, and the ranks under it are refunded or paid for. Any other moves with the start. */
function moveStart(character: State, target: Target, from: number, to: number, context: EvolveContext<Rules>): void {
  const { trait } = target;
  const holding = opened(character, target);
  const dues = new Map<string, number>();
  const free = Math.max(0, holding.free + to - from);
  if (holding.paid.length > 0) {
    const missing = Array.from({ length: Math.max(0, holding.free - free) }, (_, index) =>
      paymentFor(character, priceOf(trait, scopeOf(character, trait.favouredBy, free + index + 1))),
    );
    for (const payment of holding.paid.splice(0, free - holding.free, ...missing)) moved(holding, payment, -1, dues);
    for (const payment of missing) moved(holding, payment, 1, dues);
  }
  holding.free = free;
  holding.trained = paidRank(holding);
  payDues(dues, nameOf(target), context);
}

function evolve(character: State, data: Choosing, context: EvolveContext<Rules>): void {
  const { choice, option } = data;
  const { rules } = context;
  const chosen = checkedOption(choice, option, context);
  if (!chosen) return;
  const old = optionOf(rules, choice, character.choices.get(choice) ?? '');
  character.choices.set(choice, option);
  if (!isCreating(character)) return;

  for (const [pool, more] of Object.entries(combined(chosen.pools, old?.pools, -1) ?? {})) {
    if (more < 0) unearn(pool, -more, `Giving up ${old!.name}`, context);
    else context.grant(pool, more);
  }
  const targets = Object.keys({ ...old?.start, ...chosen.start })
    .filter((trait) => rules.traits[trait])
    .map((trait) => targetOf({ trait }, rules));
  const starts = targets.map((target) => startOf(character, target, rules));
  character.firstChoices.set(choice, option);
  targets.forEach((target, index) => {
    try {
      moveStart(character, target, starts[index]!, startOf(character, target, rules), context);
    } catch (error) {
      cannotPrice(error, `the price of ${nameOf(target)}`, character, context);
    }
  });
  restateStarts(character, data, context);
}

export const choose = decider<Choose, Choosing>({
  type: 'choose',
  summary: 'Choose or change what a character is, such as a clan or a career',
  shape: Choose,
  role: 'player',
  gmOnly: (_command, _rules, character) =>
    character && !isCreating(character) ? 'change a choice in play' : undefined,
  claim(command, { rules, character }) {
    if (!character || !isCreating(character) || !rules.choices?.[command.choice]) return undefined;
    return advantageKept(character, rules, (trial) => evolve(trial.character, command, trial.context));
  },
  evolve,
  describe: ({ choice, option }, { rules }) =>
    `Chose ${optionOf(rules, choice, option)?.name ?? option} for ${rules.choices![choice]!.name}`,
  uses: ({ choice, option }) => [pathOfOption(choice, option)],
});
