import type { ReactNode } from 'react';
import type { FighterOdds, Summary } from '../../engine/simulation/summary.ts';
import { Histogram } from './Histogram.tsx';

function Figures(odds: FighterOdds): ReactNode {
  const rounded = (value: number): string => value.toFixed(odds.startHp >= 1_000 ? 0 : 1);
  return (
    <>
      <td>{odds.knockOutChance.text}</td>
      <td title={`Starts with ${odds.startHp}, ends with ${odds.leastHp} to ${odds.mostHp}`}>
        {rounded(odds.meanHp)}
        {odds.meanHpMargin > 0 && (
          <span className="muted"> ± {Number(odds.meanHpMargin.toPrecision(2))}</span>
        )}
      </td>
      <td className="odds-chart">
        <Histogram {...odds} />
      </td>
    </>
  );
}

function winsText({ wins, winChances }: Summary): string {
  const winners = Object.entries(winChances).filter(([team]) => wins[team] !== 0);
  return winners.map(([team, { text }]) => `${team} ${text}`).join(', ') || 'no team';
}

export interface OddsTableProps {
  planned: Summary;
  changed: Summary | null;
}

export function OddsTable({ planned, changed }: OddsTableProps): ReactNode {
  const fighters = Object.entries(planned.fighters);
  const pool = fighters[0]?.[1].pool ?? 'HP';
  return (
    <>
      <table className="table odds-table numbers">
        <thead>
          <tr>
            <th>Fighter</th>
            <th>Knocked out</th>
            <th>Mean {pool}</th>
            <th title={`How often each amount of ${pool} is left, from none to full`}>{pool} left</th>
          </tr>
        </thead>
        {fighters.map(([name, odds]) => {
          const other = changed?.fighters[name];
          return (
            <tbody key={name}>
              <tr>
                <th scope="row" title={name}>
                  {name}
                </th>
                <Figures {...odds} />
              </tr>
              {other && (
                <tr className="odds-changed">
                  <th scope="row" aria-label={`${name}, changed`}>
                    changed
                  </th>
                  <Figures {...other} />
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
      <p className="small">
        <span className="muted">Battle won this round by:</span> {winsText(planned)}.
        {changed && ` Changed: ${winsText(changed)}.`}
      </p>
    </>
  );
}
