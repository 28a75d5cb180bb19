import { useEffect, useState } from 'react';

/** Of the window's height. Past it the board scrolls. */
const MOST_SHARE = 0.53;

/** The height in pixels that shows the whole board, which leaves the rest to the working and the post. */
export function useBoardHeight(board: HTMLElement | null): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    const frame = board?.parentElement;
    if (!frame) return;
    const observer = new ResizeObserver(() => {
      const scrollBar = frame.offsetHeight - frame.clientHeight;
      const content =
        board.getBoundingClientRect().height + parseFloat(getComputedStyle(frame).paddingBottom);
      // A pane's size is a rounded share of the window, and a fraction too little would bring a scroll bar.
      setHeight(Math.min(Math.ceil(content) + scrollBar + 1, innerHeight * MOST_SHARE));
    });
    observer.observe(board);
    observer.observe(frame);
    return () => observer.disconnect();
  }, [board]);
  return height;
}
