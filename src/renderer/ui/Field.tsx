import { Switch as Radix } from 'radix-ui';
import { cloneElement, useId, type AriaAttributes, type ReactElement, type ReactNode } from 'react';
import './Field.css';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  /** One input, select or textarea, or a component that passes `id` on to one. */
  children: ReactElement<{ id?: string } & AriaAttributes>;
}

export function Field({ label, hint, error, className = '', children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, {
        id,
        'aria-invalid': Boolean(error),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'muted'}>
          {note}
        </p>
      )}
    </div>
  );
}

export interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, onChange, ...state }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <Radix.Root className="switch" onCheckedChange={onChange} {...state}>
        <Radix.Thumb className="switch-thumb" />
      </Radix.Root>
      {label}
    </label>
  );
}

export function TickBox({ label, onChange, ...state }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...state} />
      {label}
    </label>
  );
}
