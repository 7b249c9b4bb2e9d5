import fc from 'fast-check';
import { BranchingList } from '../../src/common/branching-list.js';

test('branching lists behave like copied arrays, however they branch', () => {
  const actions = fc.constantFrom('push', 'push', 'insert', 'remove', 'truncate', 'branch', 'first');
  fc.assert(
    fc.property(fc.array(fc.tuple(actions, fc.nat(), fc.nat()), { maxLength: 60, size: 'max' }), (steps) => {
      const pairs = [{ list: new BranchingList<number>(), array: [] }];
      steps.forEach(([action, which, where], item) => {
        const pair = pairs[which % pairs.length];
        const { list, array } = pair;
        const index = action === 'push' ? array.length : where % (array.length + 1);
        const isGone = (each) => each % 5 === where % 5;
        if (action === 'branch') pairs.push({ list: list.branch(), array: [...array] });
        else if (action === 'first') pairs.push({ list: list.first(index), array: array.slice(0, index) });
        else if (action === 'remove') {
          list.remove(isGone);
          pair.array = array.filter((each) => !isGone(each));
        } else if (action === 'truncate') {
          list.truncate(index);
          array.length = index;
        } else {
          list.insert(index, item);
          array.splice(index, 0, item);
        }
      });
      for (const { list, array } of pairs) {
        expect([list.slice(), list.slice(1, 4), list.last]).toEqual([array, array.slice(1, 4), array.at(-1)]);
        expect(array.map((_, index) => list.at(index))).toEqual(array);
      }
    }),
    { seed: 1, endOnFailure: true },
  );
});
