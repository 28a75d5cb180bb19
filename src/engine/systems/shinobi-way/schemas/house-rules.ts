import { z } from 'zod';
import { entryName } from '../../../core/schema.ts';
import { cap, figure, section, speed } from './settings.ts';

const enabled = z.boolean().default(true).meta({ title: 'In use', basis: 'house' });
const bonus = (title: string, value: number): z.ZodDefault<z.ZodInt> =>
  figure('house', title, value, -100, 100);
const status = (title: string, name: string): z.ZodDefault<z.ZodString> =>
  entryName('status').default(name).meta({ title, basis: 'house' });

/** The chapters that the forum listed and never wrote. */
export const houseRulesSchema = section('House rules', {
  binds: section('Binds', {
    enabled,
    breakFreeEvery: speed('house', 'Ticks between tries to break free', 20),
    breakFreeTries: figure('house', 'Tries a round', 4, 0, 20),
  }),
  stealth: section('Stealth', {
    enabled,
    hideSpeed: speed('house', 'Speed of Hide', 20),
    searchSpeed: speed('house', 'Speed of Search', 15),
    attackFrom: bonus('To hit from stealth', 3),
    attackInto: bonus('To hit someone hidden', -5),
  }),
  clones: section('Clones', {
    enabled,
    most: figure('house', 'Most clones', 3, 1, 20),
    damagePercent: figure('house', "A solid clone's damage, %", 50),
  }),
  summons: section('Summons and pets', { enabled, actions: figure('house', 'Actions a round', 2, 0, 10) }),
  wielding: section('Dual and multi-wielding', {
    enabled,
    most: figure('house', 'Most weapons in hand', 2, 1, 10),
    damagePercent: figure('house', "Each further weapon's damage, %", 50),
    speed: bonus('Ticks for each further weapon', 3),
    accuracy: bonus('To hit for each further weapon', -2),
  }),
  poisons: section('Poisons', {
    enabled,
    coatSpeed: speed('house', 'Speed of coating a weapon', 15),
    hits: figure('house', 'Hits that a coat lasts', 3, 1),
  }),
  calledShots: section('Called shots', {
    enabled,
    penalty: bonus('To the effect roll', -4),
    arm: status('Arm', 'Disabled Arm'),
    leg: status('Leg', 'Disabled Leg'),
    head: status('Head', 'Dazed'),
    weapon: status('Weapon', 'Disarmed'),
  }),
  forms: section('Forms', { enabled }),
  commands: section('Defend, Protect and barriers', {
    enabled,
    defendSpeed: speed('house', 'Speed of Defend', 10),
    defendBonus: bonus('Dodge from Defend', 2),
    protectSpeed: speed('house', 'Speed of Protect', 15),
  }),
  ailments: section('General ailments', { enabled }),
  caps: section('Caps on buffs', {
    stat: cap('To one stat'),
    damage: cap('To damage, %'),
    armor: cap('Armor, %'),
    speed: cap('Ticks faster or slower'),
  }),
});
