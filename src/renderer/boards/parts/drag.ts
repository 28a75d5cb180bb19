import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

export type DragData = Record<string, unknown>;

/** Lets the element be dragged, carrying `data`; null turns that off. Gives whether it is being dragged. */
export function useDraggable(ref: RefObject<HTMLElement | null>, data: DragData | null): boolean {
  const [dragging, setDragging] = useState(false);
  const currentData = useEffectEvent(() => data ?? {});
  const enabled = data !== null;
  useEffect(() => {
    if (!enabled || !ref.current) return;
    return draggable({
      element: ref.current,
      getInitialData: () => currentData(),
      onDragStart: () => setDragging(true),
      onDrop: () => setDragging(false),
    });
  }, [ref, enabled]);
  return dragging;
}

interface DropTarget<Data extends DragData> {
  accepts: (data: DragData) => data is Data;
  onDrop: (data: Data, pointer: { clientX: number; clientY: number }) => void;
  disabled?: boolean;
}

/** Gives whether something it accepts is over the element. Of nested targets, the innermost gets the drop. */
export function useDropTarget<Data extends DragData>(
  ref: RefObject<HTMLElement | null>,
  { accepts, onDrop, disabled = false }: DropTarget<Data>,
): boolean {
  const [over, setOver] = useState(false);
  const canDrop = useEffectEvent((data: DragData) => accepts(data));
  const drop = useEffectEvent((data: DragData, pointer: { clientX: number; clientY: number }) => {
    if (accepts(data)) onDrop(data, pointer);
  });
  useEffect(() => {
    const element = ref.current;
    if (disabled || !element) return;
    return dropTargetForElements({
      element,
      canDrop: ({ source }) => canDrop(source.data),
      onDragStart: ({ location }) => setOver(location.current.dropTargets[0]?.element === element),
      onDropTargetChange: ({ location }) => setOver(location.current.dropTargets[0]?.element === element),
      onDrop: ({ source, location: { current } }) => {
        setOver(false);
        if (current.dropTargets[0]?.element === element) drop(source.data, current.input);
      },
    });
  }, [ref, disabled]);
  return over;
}

/** What is being dragged anywhere on the screen, for showing where it can go. */
export function useDragged(): DragData | null {
  const [dragged, setDragged] = useState<DragData | null>(null);
  useEffect(
    () =>
      monitorForElements({
        onDragStart: ({ source }) => setDragged(source.data),
        onDrop: () => setDragged(null),
      }),
    [],
  );
  return dragged;
}
