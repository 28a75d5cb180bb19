import { useEffect, useRef, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import './Split.css';

export interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  direction?: 'horizontal' | 'vertical';
  /** Of the first pane: a number is pixels, a string such as "40%" a share. */
  size: number | string;
  /** What the first pane now needs. It is followed until the divider is moved by hand. */
  fit?: number | string | undefined;
  minSizes?: [first: number, second: number];
  children: [first: ReactNode, second: ReactNode];
}

export function Split({
  id,
  direction = 'horizontal',
  size,
  fit,
  minSizes = [160, 160],
  children,
}: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id, onlySaveAfterUserInteractions: true });
  const first = usePanelRef();
  const isSetByHand = useRef(defaultLayout !== undefined);
  useEffect(() => {
    if (fit !== undefined && !isSetByHand.current) first.current?.resize(fit);
  }, [fit, first]);
  return (
    <Group
      orientation={direction}
      defaultLayout={defaultLayout}
      onLayoutChanged={(layout, change) => {
        isSetByHand.current ||= change.isUserInteraction;
        onLayoutChanged(layout, change);
      }}
    >
      <Panel
        id={`${id}-first`}
        panelRef={first}
        className="split-pane"
        defaultSize={size}
        groupResizeBehavior={
          typeof size === 'number' && (direction === 'horizontal' || fit !== undefined)
            ? 'preserve-pixel-size'
            : undefined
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
