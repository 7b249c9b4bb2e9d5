import { createContext, use } from 'react';
import type { Question } from './question.js';

export const AskContext = createContext<(question: Question) => void>(() => {});

/** Opens a command's form in a dialog. */
export const useAsk = (): ((question: Question) => void) => use(AskContext);
