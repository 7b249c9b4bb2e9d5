import { Document, isMap, isScalar, visit } from 'yaml';
import { memberOf, type Schema } from '../common/shape/index.js';
import { visible } from '../reports/formats/safe-text.js';

/** Rules as YAML that reads back the same and is safe on a terminal. A comment says what each top field is. */
export function rulesText(rules: unknown, schema?: Schema): string {
  const document = new Document(rules, { aliasDuplicateObjects: false });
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
