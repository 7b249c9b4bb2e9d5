import { Document, isMap, isScalar, visit } from 'yaml';
import { isRecord, memberOf, schemaOf, type Schema } from '../../common/shape/index.js';
import type { RuleSystem } from '../../ledger/system.js';
import { visible } from '../../reports/formats/safe-text.js';

/** Rules as YAML that reads back the same and is safe on a terminal. A comment says what each top field is. */
export function rulesText(rules: unknown, schema?: Schema, heading?: string): string {
  const document = new Document(rules, { aliasDuplicateObjects: false });
  document.commentBefore = heading ?? null;
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'string' && visible(node.value) !== node.value) node.type = 'QUOTE_DOUBLE';
    },
    Seq(_, node) {
      node.flow = node.items.every(isScalar);
    },
  });
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    const about = isScalar(key) && schema?.properties && memberOf(schema, String(key.value))?.description;
    if (about) key.commentBefore = ` ${about}`;
  }
  return visible(document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}

/** All of the rules, with a null for each default that they lack. */
function overDefaults(rules: unknown, defaults: unknown): unknown {
  if (!isRecord(rules) || !isRecord(defaults)) return rules;
  const kept = Object.entries(rules).map(([key, value]) => [key, overDefaults(value, defaults[key])]);
  const removed = Object.keys(defaults).filter((key) => defaults[key] !== undefined && !Object.hasOwn(rules, key));
  return Object.fromEntries([...kept, ...removed.map((key) => [key, null])]);
}

/** A rules file is a merge patch on the system's defaults. This one makes exactly these rules. */
export const rulesFile = ({ id, rules: { defaults, shape } }: RuleSystem, rules: object): string =>
  rulesText(
    overDefaults(rules, defaults),
    schemaOf(shape),
    ` Daybook rules for the system "${id}". What is left out keeps its default, and null removes it.`,
  );
