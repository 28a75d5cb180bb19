import { Hourglass, Shield } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { BoardFighter } from '../../../engine/systems/fight-guide/board.ts';
import { FighterCard, teamColour, useDropTarget, type DragData } from '../parts/index.ts';
import { Odds } from './Odds.tsx';
import { capital, isDragged, phaseOf, type Dragged, type PostEditor, type Props } from './post-editor.ts';

function Blocks({ used, limit }: { used: number; limit: number }): ReactNode {
  const left = Math.max(0, limit - used);
  const label = `${left} of ${limit} blocks left`;
  return (
    <span className="fg-blocks" role="img" aria-label={label} title={label} data-spent={left === 0}>
      {Array.from({ length: limit }, (_, index) => (
        <Shield key={index} data-left={index < left} />
      ))}
    </span>
  );
}

export function Fighter({
  board,
  screen,
  editor,
  fighter,
}: Props & { editor: PostEditor; fighter: BoardFighter }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const standing = screen.standings.find(({ id }) => id === fighter.id);
  const isPoster = fighter.id === board.poster;
  const over = useDropTarget(card, {
    disabled: editor.locked || standing?.out !== null,
    accepts(data: DragData): data is Dragged {
      if (!isDragged(data)) return false;
      if (data.type === 'entry')
        return isPoster
          ? phaseOf(data.entry) !== 'attack'
          : phaseOf(data.entry) !== 'defence' && data.entry.kind !== 'form';
      return data.list === 'attacks' ? !isPoster : editor.orders.passives[data.index]?.kind === 'jutsu';
    },
    onDrop: (data) =>
      data.type === 'entry'
        ? editor.use(data.entry, { target: fighter.id })
        : editor.retarget(data.list, data.index, fighter.id),
  });
  if (!standing) return null;
  // The shields below show the block count, so only forms are left as chips.
  const tags = standing.tags.filter(({ text }) => fighter.forms.some((form) => form.text === text));
  return (
    <FighterCard
      ref={card}
      standing={{ ...standing, tags }}
      colour={teamColour(screen, fighter.team)}
      subtitle={`${fighter.team} · ${fighter.rank}`}
      highlighted={over}
      data-poster={isPoster}
    >
      <div className="fg-stats muted numbers">
        <span className="grow">
          Force {fighter.force} · Dodge {fighter.dodge}
        </span>
        <Blocks used={fighter.blocks} limit={board.blockLimit} />
      </div>
      {fighter.waiting.map(
        ({ post, attacker, hits: [first, ...rest] }) =>
          first && (
            <div
              key={post}
              className="fg-waiting"
              role="group"
              aria-label={`Waiting: ${attacker}'s ${first.name}`}
            >
              <span className="fg-waiting-name" title={`From ${attacker}, post ${post}: ${first.damage}`}>
                <Hourglass aria-hidden />
                <span className="truncate">
                  {capital(first.name)}
                  {rest.length > 0 && ` + ${rest.length} more`}
                </span>
                <span className="muted">{attacker}</span>
              </span>
              <Odds dodge={first.dodge} />
            </div>
          ),
      )}
    </FighterCard>
  );
}
