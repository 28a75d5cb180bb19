import type { ComponentType } from 'react';

const modules = import.meta.glob<Record<string, ComponentType>>(
  ['../*/*Page.tsx', '../forums/ForumSwitcher.tsx'],
  { eager: true },
);
const found = (name: string): ComponentType =>
  Object.values(modules).find((module) => name in module)?.[name] ?? (() => null);

export const ForumSwitcher = found('ForumSwitcher');
export const HomePage = found('HomePage');
export const NewBattlePage = found('NewBattlePage');
export const RosterPage = found('RosterPage');
export const CatalogPage = found('CatalogPage');
export const RulebookPage = found('RulebookPage');
