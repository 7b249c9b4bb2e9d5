import { EventEmitter } from 'node:events';

/** The streams that the double's nodes share. Each append emits its stream's name. */
export class Log extends EventEmitter {
  #streams = new Map();

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  /** Each is `{ id, type, contentType, data, created }`, and its index is its revision. */
  records(stream) {
    return this.#streams.get(stream) ?? [];
  }

  /**
   * @param expected the revision of the last record, -1 for no stream, or undefined for any
   * @returns the revision of the last record sent, or undefined on a conflict
   */
  append(stream, expected, proposed) {
    const records = this.records(stream);
    const head = records.length - 1;
    if (expected !== undefined && expected !== head) {
      const isResend = expected < head && proposed.every(({ id }, index) => records[expected + 1 + index]?.id === id);
      return isResend && proposed.length > 0 ? expected + proposed.length : undefined;
    }
    const created = Date.now();
    for (const record of proposed) records.push({ ...record, created });
    this.#streams.set(stream, records);
    this.emit(stream);
    return records.length - 1;
  }
}
