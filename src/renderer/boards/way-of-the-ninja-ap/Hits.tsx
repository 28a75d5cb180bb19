import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HitCard } from '../../../engine/systems/way-of-the-ninja-ap/board.ts';
import { useTable } from './table.ts';

const ANSWERS = { parry: 'Parry', comeback: 'Comeback' };

function outcomeOf({ outcome, answer, rolled, total, dealt }: HitCard): ReactNode {
  const roll = rolled === null ? '' : `${rolled} vs ${total} · `;
  const stopped = rolled === null ? 'stopped' : answer === 'parry' ? 'parried' : 'answered';
  return (
    <>
      {roll}
      {outcome === 'stopped' ? (
        <strong className="ap-good">{stopped}</strong>
      ) : (
        <strong className="ap-bad">{dealt > 0 ? `takes ${dealt}` : 'lands'}</strong>
      )}
    </>
  );
}

function Hit({ hit }: { hit: HitCard }): ReactNode {
  const { screen, editable, select, selected, toggleAnswer } = useTable();
  const { id, number, from, entry, total, critical, brief, harm, answer, bar, declared, cost, chance } = hit;
  const isBarred = bar !== null && !declared;
  return (
    <li
      className="ap-card ap-hit"
      data-hue={hit.paid === null ? 'plain' : 'answer'}
      data-selected={selected === id}
      data-barred={declared && bar !== null}
    >
      <button
        type="button"
        className="ap-card-face"
        title={`${from}'s ${entry}: ${harm || brief}`}
        onClick={() => select(id)}
      >
        <span className="truncate">
          <span className="ap-number">{number}</span>
          <strong>{entry}</strong> <span className="muted">{from}</span>
        </span>
        <span className="truncate numbers small">
          {screen.phase === 'rolled' ? (
            outcomeOf(hit)
          ) : (
            <>
              {critical && <strong className="ap-bad">CRIT </strong>}
              {brief}
              {!isBarred && <span className="muted"> · vs {total}</span>}
            </>
          )}
        </span>
      </button>
      <button
        type="button"
        className="ap-answer"
        aria-label={`${ANSWERS[answer]} hit ${number}`}
        aria-pressed={declared}
        title={bar ? `${bar}.` : `${cost} AP, with a ${chance}% chance`}
        disabled={!editable}
        onClick={() => toggleAnswer(number)}
      >
        <span>{isBarred ? 'No' : ANSWERS[answer]}</span>
        <span className="numbers">
          {declared && !bar && <Check aria-hidden />}
          {isBarred ? 'answer' : bar ? 'barred' : `${chance}%`}
        </span>
      </button>
    </li>
  );
}

export function Hits({ hits }: { hits: readonly HitCard[] }): ReactNode {
  if (hits.length === 0) return <p className="ap-nothing">No hit is waiting for an answer.</p>;
  return (
    <ol className="ap-lane" aria-label="Hits to answer">
      {hits.map((hit) => (
        <Hit key={hit.id} hit={hit} />
      ))}
    </ol>
  );
}
