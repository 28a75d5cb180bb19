import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import './Split.css';

export interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  direction?: 'horizontal' | 'vertical';
  /** Of the first pane: a number is pixels, a string such as "40%" a share. */
  size: number | string;
  minSizes?: [first: number, second: number];
  children: [first: ReactNode, second: ReactNode];
}

export function Split({
  id,
  direction = 'horizontal',
  size,
  minSizes = [160, 160],
  children,
}: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id, onlySaveAfterUserInteractions: true });
  return (
    <Group orientation={direction} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
      <Panel
        id={`${id}-first`}
        className="split-pane"
        defaultSize={size}
        groupResizeBehavior={
          typeof size === 'number' && direction === 'horizontal' ? 'preserve-pixel-size' : undefined
        }
        minSize={minSizes[0]}
      >
        {children[0]}
      </Panel>
      <Separator className="split-handle" aria-label="Resize the panes" />
      <Panel id={`${id}-second`} className="split-pane" minSize={minSizes[1]}>
        {children[1]}
      </Panel>
    </Group>
  );
}
