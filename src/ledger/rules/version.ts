import mergePatch from 'tiny-merge-patch';
import { isRecord, memberOf, type Schema } from '../shape/index.js';

type Document = Record<string, unknown>;

const merged = (document: object, patch: object): Document =>
  mergePatch(document as Document, patch as Document) as Document;

const membersOf = (value: unknown): Document => (isRecord(value) ? value : {});

/** A cleared value of a character's own must leave no empty shell to outlive the campaign's item. */
function pruned(own: Document): Document {
  const members = Object.entries(own).map(([key, value]) => [key, isRecord(value) ? pruned(value) : value] as const);
  return Object.fromEntries(members.filter(([, value]) => !isRecord(value) || Object.keys(value).length > 0));
}

/**
 * A patch written against one document can leave an object of another incomplete, or with two exclusive fields.
 * Such an object is taken whole from the document that the patch was meant for.
 */
function mended(schema: Schema | undefined, value: unknown, patch: unknown, meant: unknown): unknown {
  if (!schema || !isRecord(value) || !isRecord(patch) || !isRecord(meant)) return value;
  const keys = Object.keys(value);
  const fits = keys.length <= (schema.maxProperties ?? Infinity) && keys.length >= (schema.minProperties ?? 0);
  if (!fits || schema.required?.some((key) => !(key in value) && key in meant)) return meant;
  const patched = Object.keys(patch).filter((key) => Object.hasOwn(value, key));
  return {
    ...value,
    ...Object.fromEntries(
      patched.map((key) => [key, mended(memberOf(schema, key), value[key], patch[key], meant[key])]),
    ),
  };
}

export interface RulesForm {
  readonly schema: Schema;
  readonly catalogues: readonly string[];
}

/** The rules for one stretch of a character's entries: the campaign's document, under the character's own values. */
export class Version {
  private built?: Document;

  constructor(
    private readonly form: RulesForm,
    private readonly campaign: Document,
    private readonly own: Document = {},
    /** Items added `from-now` after this stretch, by catalogue. */
    private readonly later: Document = {},
  ) {}

  get rules(): Document {
    return (this.built ??= this.build());
  }

  patched(patch: object, own: boolean, meant?: Version, later = this.later): Version {
    const { form } = this;
    const patchOn = (layer: Document, target?: Document): Document =>
      mended(form.schema, merged(layer, patch), patch, target) as Document;
    return own
      ? new Version(form, this.campaign, pruned(patchOn(this.own, meant?.own)), later)
      : new Version(form, patchOn(this.campaign, meant?.campaign), this.own, later);
  }

  /**
   * What a later `from-now` change gives this stretch: its new items, unlisted. A backdated entry can bring one of them
   * before an older entry, whose rule must be able to look it up.
   */
  foreseeing(patch: object, own: boolean): Version {
    const additions: Document = {};
    for (const name of this.form.catalogues) {
      const isNew = ([id, item]: [string, unknown]): boolean => item !== null && !(id in membersOf(this.rules[name]));
      const items = Object.entries(membersOf((patch as Document)[name])).filter(isNew);
      if (items.length > 0) additions[name] = Object.fromEntries(items);
    }
    return Object.keys(additions).length === 0
      ? this
      : this.patched(additions, own, undefined, merged(this.later, additions));
  }

  private build(): Document {
    const rules = mended(this.form.schema, merged(this.campaign, this.own), this.own, this.own) as Document;
    for (const name of this.form.catalogues.filter((catalogue) => isRecord(rules[catalogue]))) {
      // Later items are inherited. Nothing else is, so `constructor` is as unknown as any other id.
      const later = Object.create(null) as Document;
      const items = Object.create(later) as Document;
      for (const [id, item] of Object.entries(rules[name] as Document)) {
        (Object.hasOwn(membersOf(this.later[name]), id) ? later : items)[id] = item;
      }
      rules[name] = items;
    }
    return rules;
  }
}
