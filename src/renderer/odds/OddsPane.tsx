import { Dices, GitCompare, Square } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { RoundScreen, ShownReport } from '../../engine/battle/screen.ts';
import { Button, EmptyState, Notice, ProgressBar, toastError } from '../ui/index.ts';
import { CompareDialog, type Draft } from './CompareDialog.tsx';
import { OddsTable } from './OddsTable.tsx';
import { useSimulation, type Run, type Simulating } from './use-simulation.ts';
import './OddsPane.css';

const SIZES = [1_000, 5_000, 50_000];

const counted = (count: number): string => count.toLocaleString('en');

function ExactOdds({ report, screen }: Pick<OddsPaneProps, 'report' | 'screen'>): ReactNode {
  if (!report?.odds?.length) {
    const hasAny = screen.reports.some(({ odds }) => odds?.length);
    return hasAny && <p className="muted small">Choose an attack above to see its exact odds.</p>;
  }
  return (
    <section aria-label="Exact odds">
      <h3 className="truncate">{report.title}</h3>
      <dl className="odds-exact numbers">
        {report.odds.map(({ label, text }) => (
          <div key={label}>
            <dt className="muted small">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Results({ figures: { planned, changed }, changed: label, failure }: Run): ReactNode {
  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <OddsTable planned={planned} changed={changed} />
      {planned.unanswered > 0 && (
        <Notice tone="warning">
          In {counted(planned.unanswered)} of them the rules asked for a ruling, and play went on without one.
        </Notice>
      )}
      <p className="muted small">
        Played {counted(planned.battles)} times, never on this battle’s dice. Margins are for 95% confidence.
        {label && ` “Changed” is with ${label}.`}
      </p>
    </>
  );
}

interface Odds extends Simulating {
  draft: Draft | null;
  setDraft: (draft: Draft | null) => void;
}

/** Held outside the pane, so that a look at another tab loses neither the figures nor the version being tried. */
export function useOdds(battleId: string, round: number, version: number): Odds {
  const [draft, setDraft] = useState<Draft | null>(null);
  return { ...useSimulation(battleId, round, version), draft, setDraft };
}

export interface OddsPaneProps {
  battleId: string;
  odds: Odds;
  screen: RoundScreen;
  /** The chosen action. */
  report: ShownReport | undefined;
}

export function OddsPane({ battleId, odds, screen, report }: OddsPaneProps): ReactNode {
  const { run, start, cancel, draft, setDraft } = odds;
  const [battles, setBattles] = useState(5_000);
  const [comparing, setComparing] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  const hasRun = run !== null;
  // The pane is low, and the exact odds above would leave room for one row of figures.
  useEffect(() => {
    if (hasRun) controls.current?.scrollIntoView({ block: 'start' });
  }, [hasRun]);

  if (screen.phase === 'over') {
    return <EmptyState title="The battle is over">Go back to a round to see what its odds were.</EmptyState>;
  }
  if (!screen.fighters.some(({ sent }) => sent)) {
    return (
      <EmptyState title="No orders yet">Paste a player’s orders to see how they may turn out.</EmptyState>
    );
  }
  const absent = screen.fighters
    .filter(({ awaited, sent }) => awaited && !sent)
    .map(({ sheet }) => sheet.name);

  return (
    <div className="stack odds">
      <ExactOdds report={report} screen={screen} />
      <div className="row" ref={controls}>
        {run?.running ? (
          <>
            <Button key="go" size="small" icon={Square} onClick={cancel}>
              Cancel
            </Button>
            <ProgressBar label="Playing the round" share={run.figures.planned.battles / run.battles} />
          </>
        ) : (
          <>
            <Button
              key="go"
              size="small"
              icon={Dices}
              onClick={() => void start(battles, null).catch(toastError)}
            >
              Simulate the round
            </Button>
            <select
              aria-label="How many times"
              value={battles}
              onChange={(event) => setBattles(Number(event.target.value))}
            >
              {SIZES.map((size) => (
                <option key={size} value={size}>
                  {counted(size)} times
                </option>
              ))}
            </select>
            <Button size="small" icon={GitCompare} onClick={() => setComparing(true)}>
              Compare…
            </Button>
          </>
        )}
      </div>
      {absent.length > 0 && (
        <p className="muted small">Counted as doing nothing, with no orders yet: {absent.join(', ')}.</p>
      )}
      {run ? (
        <Results {...run} />
      ) : (
        <p className="muted small">
          Simulate to see each fighter’s chance of a knockout, or compare two versions of a jutsu or of the
          rules.
        </p>
      )}
      {comparing && (
        <CompareDialog
          {...{ battleId, draft }}
          round={screen.round}
          onDraft={setDraft}
          onCompare={(comparison) => start(battles, comparison)}
          onClose={() => setComparing(false)}
        />
      )}
    </div>
  );
}
