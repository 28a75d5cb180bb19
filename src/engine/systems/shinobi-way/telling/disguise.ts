import { alert, named, rolled, strong, type Line, type Span } from '../../../core/line.ts';
import type { Field } from '../round/field.ts';
import { hasLanded } from '../rules/attack.ts';
import { totalled } from '../rules/damage.ts';
import { withFalseDice } from './false-dice.ts';
import { bonusOf, firstWins, SECRET, words } from './happening.ts';
import type { Beat, Blow, Contest, DamageSum, Happening, Lie, Term, Timing } from './happening.ts';

/** One happening as one reader may be told it. `veils` are those that deceive the reader. */

export type Veils = ReadonlySet<string>;

export const isUnseen = ({ unseen }: Pick<Term, 'unseen'>, veils: Veils): boolean =>
  unseen?.some((cause) => cause === SECRET || veils.has(cause)) ?? false;

/** A tick moved by something unseen reads as if the action had simply been that slow. */
export function shownTiming(timing: Timing, veils: Veils): Timing {
  const hidden = (terms: Term[]): number => bonusOf(terms.filter((term) => isUnseen(term, veils)));
  const [own, earlier] = [hidden(timing.shifts), hidden(timing.earlierShifts)];
  const shifts = timing.shifts.filter((term) => !isUnseen(term, veils));
  const speed = timing.speed.map((term, index) => (index === 0 ? { ...term, add: term.add + own } : term));
  return { ...timing, planned: timing.planned + own + earlier, speed, shifts };
}

function withoutUnseen(contest: Contest, veils: Veils): Contest {
  const seen = (side: Contest['first']): Contest['first'] => ({
    ...side,
    terms: side.terms.filter((term) => !isUnseen(term, veils)),
  });
  return { ...contest, first: seen(contest.first), second: seen(contest.second) };
}

/** Totals leave out what is unseen. If they would then name the wrong winner, the dice shown are false. */
function shownContest(field: Field, about: string, contest: Contest, veils: Veils): Contest | null {
  if (![...contest.first.terms, ...contest.second.terms].some((term) => isUnseen(term, veils)))
    return contest;
  const seen = withoutUnseen(contest, veils);
  const byNaturalRoll =
    contest.first.die > contest.plainUpTo[0] !== contest.second.die > contest.plainUpTo[1];
  return byNaturalRoll || firstWins(seen) === firstWins(contest)
    ? seen
    : withFalseDice(field, about, seen, firstWins(contest));
}

export function swollen(field: Field, damage: DamageSum, percent: number): DamageSum {
  return totalled(
    { ...damage, ruled: false, buffs: [...damage.buffs, { label: 'buffs', add: percent, basis: 'forum' }] },
    field.rules,
  );
}

function shownBlow(field: Field, happening: Happening, blow: Blow, lie: Lie | undefined, veils: Veils): Blow {
  const { about, onlyBehind } = happening;
  const invented = (wins: boolean): Contest | null =>
    blow.contest && withFalseDice(field, about, withoutUnseen(blow.contest, veils), wins);
  if (lie?.kind === 'miss' && hasLanded(blow.outcome))
    return { ...blow, outcome: 'dodged', contest: invented(false), damage: null, absorbed: 0 };
  const contest = onlyBehind
    ? invented(true)
    : blow.contest && shownContest(field, about, blow.contest, veils);
  const damage =
    lie?.kind === 'inflate' && blow.damage ? swollen(field, blow.damage, lie.percent) : blow.damage;
  return contest === blow.contest && damage === blow.damage ? blow : { ...blow, contest, damage };
}

/** The moderator's own line, dressed as a true one: the name and damage in bold, the totals as dice. */
function reworded(
  field: Field,
  { text, actor, target }: Extract<Lie, { kind: 'reword' }>,
  truth: readonly Beat[],
): Beat[] {
  const { profile } = field.byId.get(actor) ?? {};
  const contest = truth.find((beat) => beat.kind === 'blow')?.contest;
  const lead: Line = profile && text.startsWith(profile.name) ? [named(profile)] : [];
  const side = (total: string | undefined, terms: Term[] = []): { dice: number[]; bonus: number } => {
    const die = Math.max(1, Math.min(19, Number(total) - bonusOf(terms)));
    return { dice: [die], bonus: Number(total) - die };
  };
  const pieces = text
    .slice(lead.length > 0 ? profile?.name.length : 0)
    .split(/(\d{1,4} vs \d{1,4}, |\d{1,7}(?= damage)|critical hit)/);
  const beats = pieces.map((piece, index): Beat => {
    if (index % 2 === 0) return words(piece);
    const totals = /^(\d+) vs (\d+)/.exec(piece);
    const span: Span = totals
      ? rolled(side(totals[1], contest?.first.terms), side(totals[2], contest?.second.terms))
      : /^\d/.test(piece)
        ? strong(piece)
        : alert(piece);
    const isDamage = typeof span !== 'string' && span.kind === 'strong' && target !== null;
    return isDamage
      ? {
          kind: 'change',
          who: target,
          pool: 'hp',
          by: -Number(piece),
          wanted: -Number(piece),
          says: 'number',
        }
      : words(span);
  });
  return text === '' ? [] : [words(...lead), ...beats];
}

/** The lie that this reader is told, if any. The moderator's wording comes before an illusion's own. */
export function lieFor({ lies, fatal }: Happening, veils: Veils): Lie | undefined {
  const told = fatal ? [] : lies.filter(({ veil }) => veils.has(veil));
  return told.find(({ kind }) => kind === 'reword') ?? told[0];
}

export function shownBeats(field: Field, happening: Happening, lie: Lie | undefined, veils: Veils): Beat[] {
  if (lie?.kind === 'hide') return [];
  if (lie?.kind === 'reword') return reworded(field, lie, happening.beats);
  const beats =
    lie?.kind === 'miss'
      ? happening.beats.filter((beat, index) => index === 0 || beat.kind === 'blow')
      : happening.beats;
  return beats.map((beat): Beat => {
    if (beat.kind === 'blow') return shownBlow(field, happening, beat, lie, veils);
    if (beat.kind !== 'contest') return beat;
    const contest = shownContest(field, happening.about, beat.contest, veils);
    return contest === beat.contest ? beat : contest ? { ...beat, contest } : words(' ', ...beat.line);
  });
}
