import { ChevronDown, Plus, Settings, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Forum } from '../api.ts';
import { useCommands } from '../app/commands.ts';
import { navigate, useRoute } from '../app/route.ts';
import { moveToBin } from '../home/bin.ts';
import { Button, Menu } from '../ui/index.ts';
import { setCurrentForum, useCurrentForum, useForums } from './current-forum.ts';
import { ForumSettingsDialog } from './ForumSettingsDialog.tsx';
import { NewForumDialog } from './NewForumDialog.tsx';
import './ForumSwitcher.css';

export function ForumSwitcher(): ReactNode {
  const { forums, systems } = useForums();
  const current = useCurrentForum();
  const { section, rest } = useRoute();
  const [open, setOpen] = useState<'new' | 'settings' | null>(null);
  const close = (): void => setOpen(null);
  useCommands([
    { group: 'Forum', label: 'New forum', run: () => setOpen('new') },
    {
      group: 'Forum',
      label: 'Forum settings: name and posts',
      disabled: !current,
      run: () => setOpen('settings'),
    },
  ]);

  function choose(forum: Forum): void {
    setCurrentForum(forum);
    // An open battle or entry belongs to the forum that is being left.
    if (forum.id !== current?.id && rest.length > 0 && rest[0] !== 'new') navigate(section);
  }

  function remove({ id, name }: Forum): void {
    navigate('battles');
    moveToBin({ kind: 'forum', id }, name);
  }

  const choices = (forums ?? []).map((forum) => ({
    label: forum.name,
    hint: systems.find(({ id, name }) => id === forum.system && !forum.name.includes(name))?.name,
    checked: forum.id === current?.id,
    onSelect: () => choose(forum),
  }));
  return (
    <>
      <Menu
        trigger={
          <Button
            className="forum-switcher"
            variant="ghost"
            aria-label={`Forum: ${current?.name ?? 'none yet'}`}
          >
            <span className="truncate">{current?.name ?? 'Forums'}</span>
            <ChevronDown aria-hidden />
          </Button>
        }
        items={[
          ...choices,
          choices.length > 0 && 'separator',
          current !== null && {
            label: 'Forum settings…',
            icon: Settings,
            onSelect: () => setOpen('settings'),
          },
          { label: 'New forum…', icon: Plus, onSelect: () => setOpen('new') },
          current !== null && {
            label: 'Move this forum to the bin',
            icon: Trash2,
            danger: true,
            onSelect: () => remove(current),
          },
        ]}
      />
      {open === 'settings' && current && <ForumSettingsDialog forum={current} onClose={close} />}
      {open === 'new' && <NewForumDialog onClose={close} onCreated={choose} />}
    </>
  );
}
