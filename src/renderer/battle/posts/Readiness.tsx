import { CircleHelp, Dices, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Question } from '../../../engine/core/rulings.ts';
import { Button, EmptyState, Notice } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';

export function QuestionNotice({ question }: { question: Question }): ReactNode {
  const { show } = useDesk();
  return (
    <Notice tone="accent" icon={CircleHelp}>
      <div className="stack tight">
        {question.text}
        <div className="row wrap tight">
          {question.offers.map((offer, index) => (
            <Button
              key={index}
              size="small"
              onClick={() => show({ reportId: question.about, dialog: { kind: 'ruling', offer } })}
            >
              {offer.label}
            </Button>
          ))}
        </div>
      </div>
    </Notice>
  );
}

/** Stands where the post will be: what holds the round up, and what to know before rolling. */
export function Readiness(): ReactNode {
  const { screen, show } = useDesk();
  const { phase, holds, questions, warnings, reports } = screen;
  const isRolled = phase === 'rolled';
  if (!isRolled && holds.length + warnings.length === 0) {
    return (
      <EmptyState
        icon={Dices}
        title="Ready to roll"
        actions={
          screen.plannedDice.length > 0 && (
            <Button onClick={() => show({ detailTab: 'dice' })}>Type in dice first</Button>
          )
        }
      >
        Every order is in and nothing needs a second look. The post appears here after the roll.
      </EmptyState>
    );
  }
  return (
    <div className="stack tight readiness">
      <h2>
        {isRolled
          ? 'The post waits for you'
          : holds.length > 0
            ? 'Before the roll'
            : 'Ready to roll, with warnings'}
      </h2>
      {questions.map((question, index) => (
        <QuestionNotice key={index} question={question} />
      ))}
      {holds
        .filter((hold) => !questions.some(({ text }) => text === hold))
        .map((hold, index) => (
          <Notice key={index} icon={Hourglass}>
            {hold}
          </Notice>
        ))}
      {[...new Map(warnings.map(({ text, about }) => [text, about]))].map(([text, about], index) => (
        <Notice
          key={index}
          tone="warning"
          action={
            reports.some(({ id }) => id === about) && (
              <Button
                size="small"
                variant="ghost"
                onClick={() => show({ reportId: about, detailTab: 'working' })}
              >
                Show
              </Button>
            )
          }
        >
          {text}
        </Notice>
      ))}
    </div>
  );
}
