import { Plus, Shield, Sparkles, Swords, Trash2, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Entry } from '../../../engine/systems/fight-guide/entry.ts';
import { useCommands } from '../../app/commands.ts';
import { Button, Chip, Menu } from '../../ui/index.ts';
import { useDragged, useDropTarget, type DragData } from '../parts/index.ts';
import { CatalogDialog, SetUpDialog } from './AddDialogs.tsx';
import { DeedCard } from './DeedCard.tsx';
import { Fighter } from './Fighter.tsx';
import { Incoming } from './Incoming.tsx';
import { attackItems, passiveItems } from './menus.ts';
import {
  isDragged,
  phaseOf,
  postEditor,
  type Dragged,
  type HitPlace,
  type List,
  type PostEditor,
  type Props,
} from './post-editor.ts';
import { PostOrder } from './PostOrder.tsx';
import './Board.css';

type Asking = { for: 'entry'; kinds: Entry['kind'][]; place?: HitPlace } | { for: 'set-up' };

interface PhaseProps {
  title: string;
  icon: LucideIcon;
  /** What is being dragged would go here. */
  inviting: boolean;
  aside?: ReactNode;
  empty: string | false;
  children: ReactNode;
}

function PhaseColumn({ title, icon: Icon, inviting, aside, empty, children }: PhaseProps): ReactNode {
  return (
    <section className="fg-phase" aria-label={title} data-inviting={inviting}>
      <header>
        <Icon aria-hidden />
        <h2 className="grow">{title}</h2>
        {aside}
      </header>
      {empty ? <p className="fg-empty muted small">{empty}</p> : children}
    </section>
  );
}

function Bin({ editor }: { editor: PostEditor }): ReactNode {
  const bin = useRef<HTMLDivElement>(null);
  const over = useDropTarget(bin, {
    accepts: (data: DragData): data is Dragged => data.type === 'deed',
    onDrop: (data) => data.type === 'deed' && editor.remove(data.list, data.index),
  });
  return (
    <div ref={bin} className="fg-bin" data-over={over}>
      <Trash2 aria-hidden /> Drop here to remove
    </div>
  );
}

export function Board(props: Props): ReactNode {
  const { board, screen, forumId } = props;
  const editor = postEditor(props);
  const { locked } = editor;
  const [asking, setAsking] = useState<Asking | null>(null);
  const phases = useRef<HTMLDivElement>(null);
  const moving = useDragged();
  const dragged = moving && isDragged(moving) && !locked ? moving : null;
  const invited = dragged?.type === 'entry' ? phaseOf(dragged.entry) : null;
  useDropTarget(phases, {
    disabled: locked,
    accepts: (data: DragData): data is Dragged => data.type === 'entry',
    onDrop: (data) => data.type === 'entry' && editor.use(data.entry),
  });
  const browse = (...kinds: Entry['kind'][]): void => setAsking({ for: 'entry', kinds });
  useCommands([
    {
      group: 'Board',
      label: 'Add to the post from the catalog',
      keys: ['A'],
      disabled: locked,
      run: () => browse('jutsu', 'weapon', 'form'),
    },
  ]);

  const deeds = (list: List): ReactNode => (
    <ol className="fg-cards">
      {board[list].map((deed, index) => (
        <DeedCard key={deed.report} {...props} {...{ editor, deed, list, index }} />
      ))}
    </ol>
  );
  const addButton = (label: string): ReactElement => (
    <Button size="small" variant="ghost" icon={Plus} aria-label={label}>
      Add
    </Button>
  );
  const at = board.fighters.findIndex(({ id }) => id === board.poster);
  const poster = board.fighters[at]?.name;
  // Two cards always fit. With more, the one whose pools this post changes must not be scrolled out of sight.
  const first = board.fighters.length > 2 ? Math.max(0, at) : 0;
  const posterFirst = [...board.fighters.slice(first), ...board.fighters.slice(0, first)];

  return (
    <div className="fg-board">
      <PostOrder {...props} />
      {dragged?.type === 'deed' && <Bin editor={editor} />}
      <div className="fg-body">
        <div className="fg-fighters" role="group" aria-label="Fighters" tabIndex={0}>
          {posterFirst.map((fighter) => (
            <Fighter key={fighter.id} {...props} editor={editor} fighter={fighter} />
          ))}
        </div>
        <div ref={phases} className="fg-phases">
          {poster === undefined ? (
            <p className="fg-empty fg-verdict">{screen.verdict?.text}</p>
          ) : (
            <>
              <PhaseColumn
                title="Defend"
                icon={Shield}
                inviting={invited === 'defence'}
                aside={
                  board.incoming.length > 1 && <Chip tone="accent">{board.incoming.length} attacks</Chip>
                }
                empty={board.incoming.length === 0 && `No attack is waiting on ${poster}.`}
              >
                {board.incoming.map((attack) => (
                  <Incoming
                    key={attack.post}
                    {...props}
                    editor={editor}
                    attack={attack}
                    browse={(place) => setAsking({ for: 'entry', kinds: ['jutsu'], place })}
                  />
                ))}
              </PhaseColumn>
              <PhaseColumn
                title="Attack"
                icon={Swords}
                inviting={invited === 'attack'}
                empty={
                  board.attacks.length === 0 &&
                  (locked
                    ? 'No attack.'
                    : 'Drag a jutsu or a weapon here, or press A. A second makes a chain.')
                }
                aside={
                  !locked && (
                    <Menu
                      align="end"
                      trigger={addButton('Add an attack')}
                      items={[
                        ...attackItems(board, editor),
                        'separator',
                        { label: 'From the catalog…', onSelect: () => browse('jutsu', 'weapon') },
                      ]}
                    />
                  )
                }
              >
                {deeds('attacks')}
              </PhaseColumn>
              <PhaseColumn
                title="Passive"
                icon={Sparkles}
                inviting={invited === 'passive'}
                empty={
                  board.passives.length === 0 &&
                  (locked ? 'No passive action.' : 'Add a recovery, a form or a set-up.')
                }
                aside={
                  !locked && (
                    <Menu
                      align="end"
                      trigger={addButton('Add a passive action')}
                      items={[
                        ...passiveItems(board, editor),
                        { label: 'A set-up, in words…', onSelect: () => setAsking({ for: 'set-up' }) },
                        { label: 'From the catalog…', onSelect: () => browse('jutsu', 'form') },
                        'separator',
                        {
                          label: 'Yield',
                          danger: true,
                          onSelect: () => editor.addPassive({ kind: 'yield' }),
                        },
                      ]}
                    />
                  )
                }
              >
                {deeds('passives')}
              </PhaseColumn>
            </>
          )}
        </div>
      </div>
      {asking?.for === 'entry' && (
        <CatalogDialog
          forumId={forumId}
          kinds={asking.kinds}
          onPick={(entry) => editor.use(entry, { place: asking.place })}
          onClose={() => setAsking(null)}
        />
      )}
      {asking?.for === 'set-up' && (
        <SetUpDialog
          onAdd={(text) => editor.addPassive({ kind: 'note', text })}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
