import { useId, type ReactNode } from 'react';
import { useForums } from './current-forum.ts';
import './SystemChoice.css';

export interface SystemChoiceProps {
  value: string | undefined;
  onChange: (system: string) => void;
}

export function SystemChoice({ value, onChange }: SystemChoiceProps): ReactNode {
  const { systems } = useForums();
  const group = useId();
  return (
    <fieldset className="system-choice">
      <legend>Combat system</legend>
      {systems.map(({ id, name, summary }) => (
        <label key={id} className="card">
          <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
          <strong>{name}</strong>
          <span className="muted small">{summary}</span>
        </label>
      ))}
    </fieldset>
  );
}
