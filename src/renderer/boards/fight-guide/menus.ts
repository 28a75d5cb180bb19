import type { Board } from '../../../engine/systems/fight-guide/board.ts';
import type { MenuItem } from '../../ui/index.ts';
import { capital, phaseOf, type PostEditor } from './post-editor.ts';

export function attackItems({ kit, blows }: Board, editor: PostEditor): MenuItem[] {
  const hands = (['punch', 'kick'] as const).map((move) => ({
    label: capital(move),
    onSelect: () => editor.addAttack({ kind: 'hands', move, target: editor.target }),
  }));
  const armed = kit.flatMap((entry): MenuItem[] => {
    if (entry.kind !== 'weapon')
      return phaseOf(entry) === 'attack' ? [{ label: entry.name, onSelect: () => editor.use(entry) }] : [];
    return entry.blows.map((blow) => ({
      label: `${entry.name} ${blow}`,
      hint: `+${blows[blow]} HP`,
      onSelect: () => editor.use(entry, { blow }),
    }));
  });
  return [...hands, ...armed];
}

export function passiveItems({ kit, fighters, poster }: Board, editor: PostEditor): MenuItem[] {
  const forms = fighters.find(({ id }) => id === poster)?.forms ?? [];
  return [
    { label: 'Recover Stamina', onSelect: () => editor.addPassive({ kind: 'recover' }) },
    ...kit
      .filter((entry) => phaseOf(entry) === 'passive')
      .map((entry) => ({ label: entry.name, onSelect: () => editor.use(entry) })),
    ...forms.map(({ name }) => ({
      label: `Drop ${name}`,
      onSelect: () => editor.addPassive({ kind: 'drop-form', name }),
    })),
  ];
}
