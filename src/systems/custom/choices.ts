// What a character is: a clan, a career, a species.
import { Field, id } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { advantageKept } from './advantage.js';
import { chooseAgain } from './choosing-again.js';
import { unearn } from './pools.js';
import { optionOf, optionsOf } from './rules/options.js';
import type { Option, Rules } from './rules/shape.js';
import { combined, decider, isCreating, type State } from './state.js';
import { advanceAsRestated, type Restatement } from './steps.js';
import { targetOf, type Naming } from './target.js';

class Choose extends CharacterCommand {
  @Field(id('choices'), 'Which choice') choice!: string;
  @Field(id(), 'The option') option!: string;
}

/** An entry that sets starting ranks. */
export interface Starting {
  /** What a rule change has made of those ranks, by the key of each holding. Only replay adds this. */
  readonly restated?: Readonly<Record<string, Restatement & { readonly naming: Naming }>>;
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
  for (const { naming, ...kept } of Object.values(restated)) {
    if (context.rules.traits[naming.trait])
      advanceAsRestated(character, targetOf(naming, context.rules), kept, context);
  }
}

function evolve(character: State, data: Choosing, context: EvolveContext<Rules>): void {
  const { choice, option } = data;
  const { rules } = context;
  const chosen = checkedOption(character, choice, option, context);
  if (!chosen) return;
  const old = optionOf(rules, choice, character.choices.get(choice) ?? '');
  if (!isCreating(character)) return void character.choices.set(choice, option);

  for (const [pool, more] of Object.entries(combined(chosen.pools, old?.pools, -1) ?? {})) {
    if (more < 0) unearn(pool, -more, `Giving up ${old!.name}`, context);
    else context.grant(pool, more);
  }
  chooseAgain(character, choice, option, context);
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
