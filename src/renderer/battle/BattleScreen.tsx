import { CircleAlert } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode, type Ref } from 'react';
import { usePageHistory } from '../app/history.ts';
import { boardOf } from '../boards/registry.ts';
import { CorrectionDialogs } from '../corrections/CorrectionDialogs.tsx';
import { dismissOffers, EmptyState, ErrorBoundary, Split, toast } from '../ui/index.ts';
import { useBoardHeight } from './board-height.ts';
import { useDesk, useDeskPart } from './desk.ts';
import { Dialogs } from './Dialogs.tsx';
import { Header } from './Header.tsx';
import { usePasteAnywhere } from './orders/paste-anywhere.ts';
import { PostPane } from './posts/PostPane.tsx';
import { useFollowLibrary } from './setup/follow-library.ts';
import { SidePane } from './SidePane.tsx';
import { DetailPane } from './working/DetailPane.tsx';
import { shownReport } from './working/reports.ts';
import './BattleScreen.css';

/** In pixels, until the board is measured. */
const BOARD = 304;
/** The orders start this wide in pixels, or this share of a wide window. */
const SIDE = { least: 330, share: 0.23 };

function BoardPane(): ReactNode {
  const desk = useDesk();
  const { battle, screen, readOnly, edit, show } = desk;
  const detailTab = desk.detailTab === 'odds' ? 'odds' : 'working';
  const select = useCallback((reportId: string) => show({ reportId, detailTab }), [show, detailTab]);
  const system = { Board: boardOf(battle.forum.system) };
  if (!system.Board || screen.board === null) {
    return (
      <EmptyState icon={CircleAlert} title="This round cannot be worked out">
        {[...screen.holds, 'Undo the last change, or mend the entry or the rule that is named.'].join('\n')}
      </EmptyState>
    );
  }
  return (
    <system.Board
      board={screen.board}
      screen={screen}
      forumId={battle.forum.id}
      readOnly={readOnly}
      selected={shownReport(desk)?.id ?? null}
      select={select}
      setOrders={(orders) => edit({ type: 'set-orders', orders })}
      edit={edit}
      openRuling={(offer) => show({ dialog: { kind: 'ruling', offer } })}
    />
  );
}

function Pane({
  name,
  className = '',
  ref,
  children,
}: {
  name: string;
  className?: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}): ReactNode {
  const { screen } = useDesk();
  return (
    <section ref={ref} className={`battle-pane ${className}`} aria-label={name}>
      <ErrorBoundary name={`The ${name.toLowerCase()} pane`} resetKey={screen}>
        {children}
      </ErrorBoundary>
    </section>
  );
}

/** Ties the battle to the window: pastes, Undo and the title. It stands apart so that an edit does not redraw the splits. */
function WindowTies(): null {
  const { battle, travel } = useDesk();
  usePasteAnywhere();
  useFollowLibrary();
  useEffect(() => dismissOffers, []);

  async function go(way: 'undo' | 'redo'): Promise<void> {
    const label = await travel(way);
    if (label !== null) toast(`${way === 'undo' ? 'Undone' : 'Redone'}: ${label}`, { tone: 'plain' });
  }
  usePageHistory({
    undoLabel: battle.undo,
    redoLabel: battle.redo,
    undo: () => go('undo'),
    redo: () => go('redo'),
  });

  useEffect(() => {
    document.title = `${battle.title} · Hantei`;
    return () => void (document.title = 'Hantei');
  }, [battle.title]);
  return null;
}

export function BattleScreen(): ReactNode {
  const boardPane = useRef<HTMLElement>(null);
  const hasBoard = useDeskPart(({ screen }) => screen.board !== null);
  const boardHeight = useBoardHeight(boardPane, hasBoard);
  const [sideWidth] = useState(() => Math.max(SIDE.least, innerWidth * SIDE.share));
  return (
    <>
      <WindowTies />
      <Split id="battle" size={sideWidth} minSizes={[270, 720]}>
        <Pane name="Side" className="side-pane">
          <SidePane />
        </Pane>
        <>
          <Header />
          <Split id="battle-rows" direction="vertical" size={BOARD} fit={boardHeight} minSizes={[90, 150]}>
            <Pane ref={boardPane} name="Board" className="board-pane">
              <BoardPane />
            </Pane>
            <Split id="battle-below" size="48%" minSizes={[330, 360]}>
              <Pane name="Working">
                <DetailPane />
              </Pane>
              <Pane name="Posts">
                <PostPane />
              </Pane>
            </Split>
          </Split>
        </>
      </Split>
      <Dialogs />
      <CorrectionDialogs />
    </>
  );
}
