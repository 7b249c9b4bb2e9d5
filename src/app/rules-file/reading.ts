import mergePatch from 'json-merge-patch';
import { DaybookError, malformed } from '../../common/errors.js';
import { isRecord } from '../../common/shape/index.js';
import { merged } from '../../ledger/rules/merge-patch.js';
import { checkedPatch, checkRules } from '../../ledger/rules/validity.js';
import type { RuleSystem } from '../../ledger/system.js';
import type { Yaml } from '../yaml.js';

export interface RulesInFile {
  /** The whole rules that the file makes. */
  readonly rules: object;
  /** The merge patch that leads to them from the rules in force. */
  readonly patch: object;
}

export function patchIn({ value }: Yaml, file: string): object {
  if (isRecord(value)) return value;
  throw malformed(`${file} holds no rules. They are written as "name: value", as "daybook rules" shows them.`);
}

interface Reading {
  readonly system: RuleSystem;
  readonly current: object;
  /** What the file is a merge patch on (default: the system's defaults). */
  readonly base?: object;
}

/** A fault in the rules is told with its line. */
export function rulesInFile(yaml: Yaml, file: string, { system, current, base }: Reading): RulesInFile {
  const written = patchIn(yaml, file);
  try {
    const rules = merged(
      JSON.parse(JSON.stringify(base ?? system.rules.defaults)) as object,
      checkedPatch(system, written),
    );
    checkRules(system, rules);
    return { rules, patch: mergePatch.generate(current, rules) ?? {} };
  } catch (error) {
    if (!(error instanceof DaybookError)) throw error;
    const line = yaml.lineOf(String(error.details.path));
    const message = `${file}${line === undefined ? '' : `, line ${line}`}: ${error.message}`;
    throw new DaybookError(error.kind, error.code, message, error.details);
  }
}
