// To find a class's inherited constraints, class-validator looks through every class that it knows, for each object
// that it checks. That takes a quarter of a command's time. A shape never changes, so its constraints are found once.
import { getMetadataStorage, type MetadataStorage } from 'class-validator';

type Lookup = MetadataStorage['getTargetValidationMetadatas'];

/** It holds as long as no check uses validation groups, and none here does. */
export function cacheConstraints(): void {
  const storage = getMetadataStorage();
  const lookUp: Lookup = storage.getTargetValidationMetadatas.bind(storage);
  const cached = new WeakMap<object, ReturnType<Lookup>>();
  storage.getTargetValidationMetadatas = (shape, ...options) => {
    const constraints = cached.get(shape) ?? lookUp(shape, ...options);
    cached.set(shape, constraints);
    return constraints;
  };
}
