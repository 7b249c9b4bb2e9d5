import fc from 'fast-check';
import { BranchingList } from '../../src/common/branching-list.js';

test('trails behave like copied arrays, however they branch', () => {
  const step = fc.tuple(fc.constantFrom('push', 'insert', 'replace', 'branch'), fc.nat(), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const pairs = [{ trail: new BranchingList(), array: [] }];
      steps.forEach(([action, which, where], item) => {
        const { trail, array } = pairs[which % pairs.length];
        if (action === 'branch') return void pairs.push({ trail: trail.branch(), array: [...array] });
        const index = action === 'push' ? array.length : where % (array.length + 1);
        for (const list of [trail, array]) list.splice(index, action === 'replace' ? 2 : 0, item);
      });
      for (const { trail, array } of pairs) {
        expect([trail.slice(), trail.slice(1, 3), array.map((_, index) => trail.at(index))]).toEqual([
          array,
          array.slice(1, 3),
          array,
        ]);
      }
    }),
    { seed: 1 },
  );
});
