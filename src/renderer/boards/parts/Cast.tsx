import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { BaseSheet } from '../../../engine/core/system.ts';
import { shortNames } from './short-names.ts';
import './Cast.css';

const TEAM_LOOKS = 6;

interface Cast {
  /** The text with its fighters' names cut short, for where there is little room. */
  short: (text: string) => string;
  /** For `data-team`, which gives an element the team's colour and shape. */
  lookOf: (team: string) => number;
}

const CastContext = createContext<Cast>({ short: (text) => text, lookOf: () => 0 });

/** Makes the battle's fighters and teams look and read the same in every pane. */
export function CastProvider({
  sheets,
  children,
}: {
  sheets: readonly BaseSheet[];
  children: ReactNode;
}): ReactNode {
  const cast = useMemo((): Cast => {
    const teams = [...new Set(sheets.map(({ team }) => team))];
    return {
      short: shortNames(sheets.map(({ name }) => name)),
      lookOf: (team) => teams.indexOf(team) % TEAM_LOOKS,
    };
  }, [sheets]);
  return <CastContext value={cast}>{children}</CastContext>;
}

export function useCast(): Cast {
  return useContext(CastContext);
}

export function TeamMark({ team }: { team: string }): ReactNode {
  return <span className="team-mark" data-team={useCast().lookOf(team)} title={team} aria-hidden />;
}
