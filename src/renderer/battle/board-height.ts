import { useEffect, useState, type RefObject } from 'react';

/** Of the window's height. Past it the board scrolls. */
const MOST_SHARE = 0.5;

/**
 * The height in pixels that shows the whole board, which leaves the rest to the working and the post.
 * A board that stretches to fill its pane asks for the height it has.
 */
export function useBoardHeight(pane: RefObject<HTMLElement | null>, hasBoard: boolean): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    const frame = pane.current;
    const board = frame?.firstElementChild;
    if (!hasBoard || !frame || !(board instanceof HTMLElement)) return;
    const observer = new ResizeObserver(() => {
      const scrollBar = frame.offsetHeight - frame.clientHeight;
      const wanted = board.offsetHeight + parseFloat(getComputedStyle(frame).paddingBottom) + scrollBar;
      if (Math.abs(wanted - frame.offsetHeight) > 1) setHeight(Math.min(wanted, innerHeight * MOST_SHARE));
    });
    observer.observe(board);
    observer.observe(frame);
    return () => observer.disconnect();
  }, [pane, hasBoard]);
  return height;
}
