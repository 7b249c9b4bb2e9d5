import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { checkedText } from '../../app/checked-text.js';
import { checked, type Shape } from '../../common/shape/index.js';

export interface Shapes {
  /** With none, any query string is refused. */
  readonly query?: Shape;
  readonly params?: Shape;
  readonly body?: Shape;
}

/** Checks a handler's query, path and body against the class-validator shapes that its route declares. */
export class ValidationPipe implements PipeTransform {
  constructor(private readonly shapes: Shapes) {}

  transform(value: unknown, { type, data }: ArgumentMetadata): unknown {
    const { query, params, body } = this.shapes;
    if (data !== undefined) return value;
    if (type === 'query' && query) return checkedText(query, value as object, 'The query');
    if (type === 'param' && params) return checkedText(params, value as object, 'The path');
    return type === 'body' && body ? checked(body, value, 'The body') : value;
  }
}
