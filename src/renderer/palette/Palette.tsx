import { Command as Cmdk } from 'cmdk';
import fuzzysort from 'fuzzysort';
import { useRef, useState, type ReactNode } from 'react';
import { api, unwrap, type ListedBattle } from '../api.ts';
import { offeredCommands, type Command } from '../app/commands.ts';
import { navigate } from '../app/route.ts';
import { useLoaded } from '../home/use-loaded.ts';
import { Dialog, Kbd } from '../ui/index.ts';
import { byGroup } from './groups.ts';
import './Palette.css';

const MOST_FOUND = 30;

const loadBattles = (): Promise<ListedBattle[]> => unwrap(api.battles.$get());

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [commands] = useState(() =>
    offeredCommands().filter(({ run, disabled, unlisted }) => run && !disabled && !unlisted),
  );
  const battles = useLoaded(loadBattles).value ?? [];
  const [words, setWords] = useState('');
  const chosen = useRef<Command>(null);

  function found(): Command[] {
    const openers = battles.map(({ id, title }) => ({
      group: 'Open a battle',
      label: title,
      run: () => navigate('battles', id),
    }));
    return fuzzysort
      .go(words, [...commands, ...openers], { keys: ['label', 'group'], limit: MOST_FOUND })
      .map(({ obj }) => obj);
  }

  const isSearch = words.trim() !== '';
  const item = (command: Command, index: number): ReactNode => (
    <Cmdk.Item
      key={`${index} ${command.label}`}
      className="menu-item"
      value={`${command.group} ${index} ${command.label}`}
      onSelect={() => {
        chosen.current = command;
        onClose();
      }}
    >
      <span className="grow truncate">{command.label}</span>
      {isSearch && <span className="muted small">{command.group}</span>}
      {command.keys?.[0] && <Kbd keys={command.keys[0]} />}
    </Cmdk.Item>
  );

  return (
    <Dialog title="Search or run a command" onClose={onClose} onClosed={() => void chosen.current?.run?.()}>
      <Cmdk className="palette" label="Command" shouldFilter={false} loop>
        <Cmdk.Input
          placeholder="What to do, or a battle's title"
          maxLength={200}
          value={words}
          onValueChange={setWords}
        />
        <Cmdk.List>
          <Cmdk.Empty className="menu-heading">Nothing by that name can be done from here.</Cmdk.Empty>
          {isSearch
            ? found().map(item)
            : byGroup(commands).map(([group, members]) => (
                <Cmdk.Group key={group} heading={<div className="menu-heading">{group}</div>} value={group}>
                  {members.map(item)}
                </Cmdk.Group>
              ))}
        </Cmdk.List>
      </Cmdk>
    </Dialog>
  );
}
