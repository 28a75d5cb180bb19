import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Query as OpenQuery } from '../../../engine/battle/submissions.ts';
import type { FighterId } from '../../../engine/core/audience.ts';
import { useCommands } from '../../app/commands.ts';
import { Button, Kbd } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';

const KEYS = 9;

interface QueryProps {
  fighter: FighterId;
  query: OpenQuery;
  /** The number keys answer one query at a time, from the top. */
  hasKeys: boolean;
}

export function Query({
  fighter,
  query: { words, problem, choices, names },
  hasKeys,
}: QueryProps): ReactNode {
  const { readOnly, edit, show } = useDesk();
  const answers = [
    ...choices.map((choice, index) => ({
      label: choice,
      choice,
      key: index < KEYS ? String(index + 1) : null,
    })),
    { label: 'Not an order', choice: null, key: '0' },
  ].map(({ label, choice, key }) => ({
    label,
    key: hasKeys ? key : null,
    run: () => edit({ type: 'answer', fighter, words, choice }),
  }));
  useCommands(
    answers.flatMap(({ label, key, run }) =>
      key === null || readOnly ? [] : [{ group: 'Orders', label: `“${words}”: ${label}`, keys: [key], run }],
    ),
  );
  return (
    <div className="query stack tight">
      <p>{problem}</p>
      {!readOnly && (
        <div className="row wrap tight">
          {answers.map(({ label, key, run }, index) => (
            <Button key={index} size="small" onClick={run}>
              {key && <Kbd keys={key} />} <span className="truncate">{label}</span>
            </Button>
          ))}
          {names === 'entry' && (
            <Button
              size="small"
              icon={Plus}
              onClick={() => show({ dialog: { kind: 'new-entry', fighter, words } })}
            >
              <span className="truncate">Create “{words}”</span>
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
