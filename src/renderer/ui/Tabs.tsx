import { Tabs as Radix } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import './Tabs.css';

export interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  /** Shown at the far end of the row of tabs. */
  actions?: ReactNode;
  className?: string;
  /** What the chosen tab shows. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  actions,
  className = '',
  children,
}: TabsProps<Value>): ReactNode {
  // Radix builds element ids from the values, and an id may hold no space.
  const place = String(tabs.findIndex((tab) => tab.value === value));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const row = list.current;
    const tab = row?.children[Number(place)];
    if (row && tab instanceof HTMLElement)
      row.scrollTo(
        tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2,
        tab.offsetTop - (row.clientHeight - tab.offsetHeight),
      );
  }, [place]);
  const choose = (chosen: string): void => {
    const tab = tabs[Number(chosen)];
    if (tab) onChange(tab.value);
  };
  return (
    <Radix.Root className={`tabs ${className}`} value={place} onValueChange={choose}>
      <div className="tabs-bar">
        <Radix.List ref={list} className="tabs-list" aria-label={label}>
          {tabs.map((tab, index) => (
            <Radix.Trigger key={tab.value} className="tab" value={String(index)}>
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions}
      </div>
      <Radix.Content key={value} className="tabs-panel" value={place}>
        <ErrorBoundary name="This tab">{children}</ErrorBoundary>
      </Radix.Content>
    </Radix.Root>
  );
}
