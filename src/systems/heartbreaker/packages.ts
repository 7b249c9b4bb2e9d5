import type { Package, Rules } from './rules.js';

type Content = string | [item: string, count: number];

const pack = (contents: Content[], gold = 0): Package => ({
  items: contents.map((lot) => (typeof lot === 'string' ? { item: lot } : { item: lot[0], count: lot[1] })),
  gold,
});

const KIT: Content[] = ['backpack', 'rope', 'lantern', ['oil', 2]];

/** The source gives magical 9, and the axe and the mail of regular 11. All else is this project's. */
export const packages: Rules['packages'] = {
  regular: {
    3: pack(['club', ['rations', 1], ['torch', 2]]),
    4: pack(['staff', 'sling', ['rations', 2], ['torch', 2]], 1),
    5: pack(['spear', 'padded-jack', ['rations', 2], ['torch', 3]], 2),
    6: pack(['dagger', 'sling', 'padded-jack', ['rations', 3], ['torch', 3], 'rope'], 3),
    7: pack(['spear', 'leather-armour', ['rations', 3], ['torch', 4], 'backpack'], 3),
    8: pack(['short-sword', 'dagger', 'leather-armour', ['rations', 4], 'lockpicks', ...KIT], 4),
    9: pack(['mace', 'sling', 'leather-armour', 'shield', ['rations', 4], ...KIT], 5),
    10: pack(['short-sword', 'bow', ['arrow', 12], 'scale-coat', ['rations', 5], ...KIT], 5),
    11: pack(['battle-axe', 'dagger', 'chain-mail', ['rations', 5], ...KIT], 6),
    12: pack(['sword', 'dagger', 'chain-mail', ['rations', 5], 'crowbar', ...KIT], 8),
    13: pack(['sword', 'sling', 'chain-mail', 'shield', ['rations', 6], ...KIT], 10),
    14: pack(['greatsword', 'bow', ['arrow', 20], 'chain-mail', ['rations', 6], ...KIT], 12),
    15: pack(['sword', 'crossbow', ['bolt', 20], 'chain-mail', 'shield', ['rations', 7], ...KIT], 15),
    16: pack(['sword', 'bow', ['arrow', 20], 'chain-mail', 'shield', ['rations', 7], 'lockpicks', ...KIT], 25),
    17: pack(['greatsword', 'dagger', 'plate-armour', ['rations', 7], ...KIT], 20),
    18: pack(['sword', 'crossbow', ['bolt', 20], 'plate-armour', 'shield', ['rations', 10], ...KIT], 30),
  },
  magical: {
    3: pack([]),
    4: pack(['glow-pebble']),
    5: pack(['lucky-coin']),
    6: pack(['glow-pebble', 'flame-powder']),
    7: pack(['homing-needle', 'waking-candle']),
    8: pack(['mending-salve', 'lucky-coin']),
    9: pack(['lucky-coin', 'flame-powder', 'waking-candle']),
    10: pack(['mending-salve', 'fog-bottle', 'glow-pebble']),
    11: pack(['feather-charm', 'homing-needle', ['flame-powder', 2]]),
    12: pack(['bone-key', 'mending-salve', 'lucky-coin']),
    13: pack(['whisper-shells', 'fog-bottle', ['mending-salve', 2]]),
    14: pack(['bone-key', 'feather-charm', ['lucky-coin', 2], 'waking-candle']),
    15: pack(['moth-cloak', ['mending-salve', 2], ['flame-powder', 2]]),
    16: pack(['moth-cloak', 'whisper-shells', 'bone-key', 'lucky-coin']),
    17: pack(['moon-blade', ['mending-salve', 2], 'feather-charm']),
    18: pack(['moon-blade', 'moth-cloak', ['mending-salve', 3], ['lucky-coin', 2]]),
  },
};
