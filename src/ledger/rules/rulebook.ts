import type { GameEvent } from '../entry/entry.js';
import type { RuleChange } from '../entry/types.js';
import type { RuleHistory } from './rule-history.js';

/** The live rule changes, sorted out by whom they concern. */
export class Rulebook {
  /** The characters who have, or once had, rules of their own. */
  readonly exceptions = new Set<string>();
  private readonly histories = new Map<string | undefined, RuleHistory>();

  constructor(
    readonly initial: RuleHistory,
    readonly changes: readonly GameEvent<RuleChange>[],
  ) {
    for (const { character } of changes) if (character !== undefined) this.exceptions.add(character);
  }

  of(character?: string): RuleHistory {
    const key = character !== undefined && this.exceptions.has(character) ? character : undefined;
    let history = this.histories.get(key);
    if (!history) {
      const changes = this.changes.filter((change) => change.character === undefined || change.character === key);
      history = changes.reduce((before, change) => before.after(change), this.initial);
      this.histories.set(key, history);
    }
    return history;
  }
}
