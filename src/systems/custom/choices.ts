// What a character is: a clan, a career, a species.
import { Field, id } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { advantageKept } from './advantage.js';
import { unearn } from './pools.js';
import { optionOf, optionsOf } from './rules/options.js';
import type { Option, Rules } from './rules/shape.js';
import { bankOf, settle } from './settle.js';
import { startOf } from './starts.js';
import { combined, decider, isCreating, paidRank, type State } from './state.js';
import { advanceAsRestated, priced, purchase, type Restatement } from './steps.js';
import { opened, targetOf, type Target } from './target.js';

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

/** The option is written out, or is a trait. */
export const pathsOfOption = (choice: string, option: string): string[] => [
  `choices.${choice}.options.${option}`,
  `traits.${option}`,
];

export function checkedOption(
  character: State,
  choice: string,
  option: string,
  context: EvolveContext<Rules>,
): Option | void {
  const { rules } = context;
  const { name, set } = rules.choices![choice]!;
  const chosen = optionOf(rules, choice, option);
  if (!chosen)
    return context.impossible('unknown-option', noSuch(`option of ${name}`, option, optionsOf(rules, choice).keys()));
  for (const [other, taken] of character.choices) {
    const twin = other !== choice && taken === option ? rules.choices![other] : undefined;
    if (set && twin?.set === set)
      context.breach('already-chosen', `${character.name} has ${chosen.name} for ${twin.name} already.`);
  }
  return chosen;
}

export function restateStarts(character: State, { restated = {} }: Starting, context: EvolveContext<Rules>): void {
  for (const [trait, kept] of Object.entries(restated)) {
    if (context.rules.traits[trait]) advanceAsRestated(character, targetOf({ trait }, context.rules), kept, context);
  }
}

/** A rank that was bought stays, and is paid for afresh from the new start. Any other moves with the start. */
function moveStart(character: State, target: Target, by: number, context: EvolveContext<Rules>): void {
  const holding = opened(character, target);
  const [rank, count] = [paidRank(holding), holding.paid.length];
  const gifts = holding.paid.filter(({ gift }) => gift).length;
  const banked = bankOf(holding);
  settle(character, target, { buys: [], sheds: count, banked, courses: -count }, context);
  holding.free = holding.trained = Math.max(0, holding.free + by);
  const bought = count > gifts ? Math.max(0, rank - gifts - holding.free) : 0;
  for (const [ranks, gift] of [
    [bought, false],
    [gifts, true],
  ] as const) {
    const step = priced(character, target, context, () =>
      purchase(character, target, context.rules, ranks, Infinity, gift),
    );
    if (step) settle(character, target, { ...step, banked }, context);
  }
}

function evolve(character: State, data: Choosing, context: EvolveContext<Rules>): void {
  const { choice, option } = data;
  const { rules } = context;
  const chosen = checkedOption(character, choice, option, context);
  if (!chosen) return;
  const old = optionOf(rules, choice, character.choices.get(choice) ?? '');
  character.choices.set(choice, option);
  if (!isCreating(character)) return;

  for (const [pool, more] of Object.entries(combined(chosen.pools, old?.pools, -1) ?? {})) {
    if (more < 0) unearn(pool, -more, `Giving up ${old!.name}`, context);
    else context.grant(pool, more);
  }
  const targets = Object.keys({ ...old?.start, ...old?.adds, ...chosen.start, ...chosen.adds })
    .filter((trait) => rules.traits[trait])
    .map((trait) => targetOf({ trait }, rules));
  const starts = targets.map((target) => startOf(character, target, rules));
  character.firstChoices.set(choice, option);
  targets.forEach((target, index) =>
    moveStart(character, target, startOf(character, target, rules) - starts[index]!, context),
  );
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
  uses: ({ choice, option }) => pathsOfOption(choice, option),
});
