import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Query as OpenQuery } from '../../../engine/battle/submissions.ts';
import type { FighterId } from '../../../engine/core/audience.ts';
import { useCommands } from '../../app/commands.ts';
import { useCast } from '../../boards/parts/index.ts';
import { Button, Field, Kbd, Popover } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';

const KEYS = 9;

interface QueryProps {
  fighter: FighterId;
  query: OpenQuery;
  /** The number keys answer one query at a time, from the top. */
  hasKeys: boolean;
}

function Reword({ words, onAnswer }: { words: string; onAnswer: (meant: string) => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [meant, setMeant] = useState('');
  return (
    <Popover
      label="Say what was meant"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={<Button size="small">Something else</Button>}
    >
      <form
        className="row reword"
        onSubmit={(event) => {
          event.preventDefault();
          setOpen(false);
          onAnswer(meant.trim());
        }}
      >
        <Field label={`Read “${words}” as`} className="grow">
          <input required value={meant} onChange={(event) => setMeant(event.target.value)} />
        </Field>
        <Button type="submit" variant="primary">
          Read
        </Button>
      </form>
    </Popover>
  );
}

export function Query({
  fighter,
  query: { words, problem, choices, names },
  hasKeys,
}: QueryProps): ReactNode {
  const { readOnly, edit, show } = useDesk();
  const { short } = useCast();
  const answers = [
    ...choices.map((choice, index) => ({
      label: short(choice),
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
      <p className="query-problem">{short(problem.replace(`"${words}": `, ''))}</p>
      {!readOnly && (
        <div className="row wrap tight">
          {answers.map(({ label, key, run }, index) => (
            <Button key={index} size="small" onClick={run}>
              {key && <Kbd keys={key} />} <span className="truncate">{label}</span>
            </Button>
          ))}
          <Reword words={words} onAnswer={(choice) => edit({ type: 'answer', fighter, words, choice })} />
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
