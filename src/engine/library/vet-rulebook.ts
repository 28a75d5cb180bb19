import type { Catalog } from '../core/catalog.ts';
import { evaluate } from '../core/formula.ts';
import { listOf } from '../core/names.ts';
import { Refusal, type Problem } from '../core/refusal.ts';
import { check } from '../core/schema.ts';
import type { WorkedExample } from '../core/system.ts';
import { settingsOf, type Setting } from './house-rules.ts';
import type { ForumLibrary } from './library.ts';
import { errorAt, isError, problemsOf, type Vetted } from './vetting.ts';

export interface VettedRulebook extends Vetted<object> {
  examples: WorkedExample[];
}

/** No worked example uses every formula, so each is also tried on ordinary numbers, and with each of its names at 0. */
function formulaProblems({ path, titles, field: { formula: names = [] } }: Setting, formula: string): Problem[] {
  const failure = (valueOf: (name: string, index: number) => number): Problem | undefined =>
    problemsOf(() => {
      evaluate(formula, Object.fromEntries(names.map((name, index) => [name, valueOf(name, index)])), titles.join(', '));
      return [];
    })[0];
  const ordinary = (_: string, index: number): number => 11 + 7 * index;
  const always = failure(ordinary) && failure((_, index) => 97 - 3 * index);
  if (always) return [{ ...always, path }];
  const zero = names.find((one) => failure((name, index) => (name === one ? 0 : ordinary(name, index))));
  return zero ? [{ severity: 'warning', path, message: `It fails when ${zero} is 0, which would hold up a round.` }] : [];
}

function settingProblems(setting: Setting, catalog: Catalog): Problem[] {
  const { path, value, field } = setting;
  if (typeof value !== 'string') return [];
  if (field.formula) return formulaProblems(setting, value);
  if (!field.entryKinds || field.entryKinds.includes(catalog.find(value)?.kind ?? '')) return [];
  return [errorAt(path, `The catalog has no ${listOf(field.entryKinds, 'or')} called "${value}".`)];
}

export function vetRulebook({ system, catalog }: ForumLibrary, typed: unknown): VettedRulebook {
  const checked = check(system.schemas.rulebook, typed);
  if (!checked.ok) return { value: null, problems: checked.problems, examples: [] };
  const changes = settingsOf(system, checked.value).filter(({ changed }) => changed);
  const problems = changes.flatMap((setting) => settingProblems(setting, catalog));
  if (problems.some(isError)) return { value: null, problems, examples: [] };
  try {
    return { value: checked.value, problems, examples: system.workedExamples(checked.value) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const culprit = changes.find(({ now }) => error.message.includes(`formula ${now} fails`));
    return { value: null, problems: [errorAt(culprit?.path ?? [], error.message)], examples: [] };
  }
}
