import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

export function SearchBox({ label, onChange, ...input }: Props): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      maxLength={200}
      onChange={(event) => onChange(event.target.value)}
      {...input}
    />
  );
}
