import { isRecord, memberOf, type Schema } from '../../common/shape/index.js';
import { merged } from './merge-patch.js';

type Document = Record<string, unknown>;

const membersOf = (value: unknown): Document => (isRecord(value) ? value : {});

/** A cleared value of a character's own must leave no empty shell to outlive the campaign's item. */
function pruned(own: Document): Document {
  const members = Object.entries(own).map(([key, value]) => [key, isRecord(value) ? pruned(value) : value] as const);
  return Object.fromEntries(members.filter(([, value]) => !isRecord(value) || Object.keys(value).length > 0));
}

/** The fields that an object needs and has not, even with those of the campaign's object `under` it. */
const lacking = (schema: Schema | undefined, value: unknown, under?: unknown): string[] =>
  schema?.required?.filter((key) => !(key in membersOf(value) || key in membersOf(under))) ?? [];

/**
 * A patch written against one document can leave an object of another incomplete, or with two exclusive fields.
 * Such an object is taken whole from the document that the patch was meant for.
 */
function mended(schema: Schema | undefined, value: unknown, patch: unknown, meant: unknown, under?: unknown): unknown {
  if (!schema || !isRecord(value) || !isRecord(patch) || !isRecord(meant)) return value;
  const keys = Object.keys(value);
  const fits = keys.length <= (schema.maxProperties ?? Infinity) && keys.length >= (schema.minProperties ?? 0);
  if (!fits || lacking(schema, value, under).some((key) => key in meant)) return meant;
  const member = (key: string): unknown =>
    mended(memberOf(schema, key), value[key], patch[key], meant[key], membersOf(under)[key]);
  const patched = Object.keys(patch).filter((key) => Object.hasOwn(value, key));
  return { ...value, ...Object.fromEntries(patched.map((key) => [key, member(key)])) };
}

const itemIn = (layer: Document, catalogue: string, id: string): unknown => membersOf(layer[catalogue])[id];

type Layer = 'campaign' | 'own' | 'later';

export interface RulesForm {
  readonly schema: Schema;
  readonly catalogues: readonly string[];
}

/** The rules for one stretch of a character's entries: the campaign's document, under the character's own values. */
export class Version {
  private built?: Document;

  constructor(
    readonly form: RulesForm,
    private readonly campaign: Document,
    readonly own: Document = {},
    /** Items added `from-now` after this stretch, by catalogue. */
    private readonly later: Document = {},
  ) {}

  get rules(): Document {
    return (this.built ??= this.build());
  }

  patched(patch: object, own: boolean, meant?: Version): Version {
    const { form, campaign, later } = this;
    const patchOn = (layer: Document, target?: Document, under?: Document): Document =>
      mended(form.schema, merged(layer, patch), patch, target, under) as Document;
    return own
      ? new Version(form, campaign, pruned(patchOn(this.own, meant?.own, campaign)), later)
      : new Version(form, patchOn(campaign, meant?.campaign), this.own, later);
  }

  /**
   * An earlier stretch, with the new items that a patch gave the `latest` one, unlisted. A backdated entry can bring one
   * of them before an older entry, whose rule must be able to look it up.
   */
  foreseeing(patch: object, latest: Version): Version {
    const patches: Record<Layer, Record<string, Document>> = { campaign: {}, own: {}, later: {} };
    for (const name of this.form.catalogues) {
      for (const id of Object.keys(membersOf((patch as Document)[name]))) {
        for (const [layer, item] of Object.entries(this.foreseen(name, id, latest)))
          (patches[layer as Layer][name] ??= {})[id] = item;
      }
    }
    if (Object.values(patches).every((each) => Object.keys(each).length === 0)) return this;
    const { form, campaign, own, later } = this;
    return new Version(
      form,
      merged(campaign, patches.campaign),
      merged(own, patches.own),
      merged(later, patches.later),
    );
  }

  /** What each layer gets of an item, where a null takes it out. A stretch has an item whole or not at all. */
  private foreseen(name: string, id: string, latest: Version): Partial<Record<Layer, unknown>> {
    const { form, campaign, own } = this;
    if (itemIn(campaign, name, id)) return {};
    const ownItem = itemIn(own, name, id);
    const ownIsWhole = ownItem && lacking(memberOf(memberOf(form.schema, name), id), ownItem).length === 0;
    const forAll = itemIn(latest.campaign, name, id);
    if (ownIsWhole) return forAll ? { campaign: forAll } : {};
    if (forAll) return { campaign: forAll, later: true };
    const forOne = itemIn(latest.own, name, id);
    return forOne ? { own: forOne, later: true } : { own: null, later: null };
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
