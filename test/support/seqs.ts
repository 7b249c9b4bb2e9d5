export const seqs = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
