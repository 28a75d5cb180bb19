import { Command as Cmdk } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { offeredCommands } from '../app/commands.ts';
import { Dialog, Kbd } from '../ui/index.ts';
import { byGroup } from './groups.ts';
import './Palette.css';

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [groups] = useState(() => byGroup(offeredCommands().filter(({ disabled }) => !disabled)));
  return (
    <Dialog title="Run a command" onClose={onClose}>
      <Cmdk className="palette" label="Command" loop>
        <Cmdk.Input placeholder="Type what you want to do" />
        <Cmdk.List>
          <Cmdk.Empty className="menu-heading">Nothing by that name can be done from here.</Cmdk.Empty>
          {groups.map(([group, commands]) => (
            <Cmdk.Group key={group} heading={<div className="menu-heading">{group}</div>} value={group}>
              {commands.map(({ label, keys: [keys] = [], run }, index) => (
                <Cmdk.Item
                  key={index}
                  className="menu-item"
                  value={`${label} ${group}`}
                  onSelect={() => {
                    onClose();
                    // The closing dialog hands the focus back first, so that the command can move it.
                    setTimeout(run, 20);
                  }}
                >
                  <span className="grow truncate">{label}</span>
                  {keys && <Kbd keys={keys} />}
                </Cmdk.Item>
              ))}
            </Cmdk.Group>
          ))}
        </Cmdk.List>
      </Cmdk>
    </Dialog>
  );
}
