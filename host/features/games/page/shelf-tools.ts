import { createContext } from 'preact';
import type { Edition } from '../../../app/edition.ts';

export const ShelfToolsContext = createContext<Edition['ShelfTools']>(undefined);
