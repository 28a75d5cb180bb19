import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FighterScreen } from '../../../engine/battle/screen.ts';
import type { ReadPart } from '../../../engine/core/reading.ts';
import { useCast } from '../../boards/parts/index.ts';
import { Button } from '../../ui/index.ts';
import { useDeskPart } from '../desk.ts';
import { shownReport } from '../working/reports.ts';
import { Query } from './Query.tsx';
import { isHeading, undressed, withChatJoined } from './quoting.ts';

export function Caution({ children }: { children: string }): ReactNode {
  return (
    <p className="caution">
      <TriangleAlert role="img" aria-label="Warning" /> <span>{useCast().short(children)}</span>
    </p>
  );
}

function Words({ message, part }: { message: string; part: ReadPart }): ReactNode {
  const words = message.slice(part.from, part.to).trim();
  return (
    <span className="reading-words" title={words}>
      {undressed(words)}
    </span>
  );
}

/** What was taken on a likeness is said after the order, and more quietly. */
function Meaning({ text }: { text: string }): ReactNode {
  const [, order = text, likeness] = /^(.*?) (\(".*\))$/.exec(text) ?? [];
  return (
    <span>
      {order} {likeness && <span className="reading-likeness muted">{likeness}</span>}
    </span>
  );
}

/** The player's words on the left, and on the right what was made of them. */
export function Reading({
  fighter,
  keyed,
}: {
  fighter: FighterScreen;
  keyed: ReadPart | undefined;
}): ReactNode {
  const { readOnly, show, edit } = useDeskPart(({ readOnly, show, edit }) => ({ readOnly, show, edit }));
  const { short } = useCast();
  const { message, parts, edited } = fighter.submission;
  const chosen = useDeskPart((desk) => {
    const selected = shownReport(desk)?.id ?? '';
    return parts.filter((part) => part.status === 'understood' && part.about.includes(selected));
  });

  function row(part: ReadPart): ReactNode {
    const words = <Words message={message} part={part} />;
    switch (part.status) {
      case 'chat':
        if (isHeading(message, part)) return <div className="reading-heading">{words}</div>;
        return (
          <div className="reading-row">
            {words} <em className="muted">set aside as chat</em>
          </div>
        );
      case 'query':
        return (
          <div className="reading-query" data-keyed={part === keyed}>
            {words} <Query fighter={fighter.id} query={part} hasKeys={part === keyed} />
          </div>
        );
      case 'understood': {
        const [reportId] = part.about;
        const cells = (
          <>
            {words} <Meaning text={short(part.meaning)} />
          </>
        );
        return (
          <>
            {reportId === undefined ? (
              <div className="reading-row">{cells}</div>
            ) : (
              <button
                className="reading-row"
                aria-current={chosen.includes(part)}
                onClick={() => show({ reportId, detailTab: 'working' })}
              >
                {cells}
              </button>
            )}
            {part.warnings.map((warning) => (
              <Caution key={warning}>{warning}</Caution>
            ))}
          </>
        );
      }
    }
  }

  // Once the board has changed the orders, only the message's open queries still matter.
  const shown = edited ? parts.filter(({ status }) => status === 'query') : withChatJoined(message, parts);
  return (
    <>
      {edited && (
        <div className="reading-edited">
          <p className="reading-words" title={message}>
            {undressed(message) || 'No message'}
          </p>
          <ol className="reading-written">
            {fighter.written.map((line, index) => (
              <li key={index}>{short(line)}</li>
            ))}
          </ol>
          <p className="muted">Changed on the board</p>
          {!readOnly && message !== '' && (
            <Button size="small" onClick={() => edit({ type: 'read-again', fighter: fighter.id })}>
              Back to the message
            </Button>
          )}
        </div>
      )}
      <ol className="read-parts">
        {shown.map((part, index) => (
          <li key={index}>{row(part)}</li>
        ))}
      </ol>
    </>
  );
}
