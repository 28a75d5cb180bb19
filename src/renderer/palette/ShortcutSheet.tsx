import { useState, type ReactNode } from 'react';
import { offeredCommands } from '../app/commands.ts';
import { Dialog, Kbd } from '../ui/index.ts';
import { byGroup } from './groups.ts';

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [groups] = useState(() => byGroup(offeredCommands().filter(({ keys }) => keys)));
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="The keys of this page. In a text box, press Esc first."
      size="large"
      onClose={onClose}
    >
      <div className="shortcut-sheet" tabIndex={0}>
        {groups.map(([group, commands]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {commands.map(({ label, keys = [] }) => (
                <div key={label} className="row">
                  <dt className="grow truncate">{label}</dt>
                  <dd className="row muted">
                    {keys.map((key) => (
                      <Kbd key={key} keys={key} spoken />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
