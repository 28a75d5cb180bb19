import { useMemo, useSyncExternalStore } from 'react';

export const SECTIONS = ['battles', 'roster', 'catalog', 'rules'] as const;
export type Section = (typeof SECTIONS)[number];

/** "#/battles/12" is the section "battles" with the rest ["12"]. */
export interface Route {
  section: Section;
  rest: string[];
}

export function hrefOf(section: Section, ...rest: (string | number)[]): string {
  return `#/${[section, ...rest].map(encodeURIComponent).join('/')}`;
}

export function navigate(section: Section, ...rest: (string | number)[]): void {
  location.hash = hrefOf(section, ...rest);
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [, first, ...rest] = hash.split('/');
    const section = SECTIONS.find((known) => known === first);
    return section
      ? { section, rest: rest.filter(Boolean).map(decodeURIComponent) }
      : { section: 'battles', rest: [] };
  }, [hash]);
}
