import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { HouseRules, Settings } from '../../games/house-rules.ts';
import {
  addRules,
  rulesWithId,
  type SavedRules,
  STANDARD_RULES,
  saveRules,
  useHouseRules,
} from '../storage/house-rules.ts';

const MOST_UNDONE = 100;

export interface OpenRules {
  all: SavedRules[];
  rules: SavedRules;
  /** Why the last change was not saved. */
  problem?: string;
  open(id: string): void;
  add(rules: HouseRules): void;
  rename(name: string): void;
  change(options: Settings): void;
  undo?: () => void;
}

/** Every change is saved as it is made. The first change to the standard rules starts a new set. */
export function useOpenRules(game: Game, first: string | undefined): OpenRules {
  const all = useHouseRules(game.id);
  const [id, setId] = useState(first ?? all[all.length - 1].id);
  const [earlier, setEarlier] = useState<Settings[]>([]);
  const [problem, setProblem] = useState<string>();
  const rules = rulesWithId(all, id);

  function open(next: string): void {
    setId(next);
    setEarlier([]);
    history.replaceState(null, '', `#/cards/${game.id}/${next}`);
  }

  function saving(work: () => void): void {
    try {
      work();
      setProblem(undefined);
    } catch (error) {
      setProblem(
        `This browser could not save the change. Export and delete some house rules to make room. ${messageOf(error)}`,
      );
    }
  }

  const change = (options: Settings): void =>
    saving(() => {
      if (rules === STANDARD_RULES) open(addRules(game.id, { name: 'My house rules', options }).id);
      else saveRules(game.id, { ...rules, options });
      setEarlier((list) => [...list.slice(-MOST_UNDONE), rules.options]);
    });

  const undo = (): void =>
    saving(() => {
      saveRules(game.id, { ...rules, options: earlier[earlier.length - 1] });
      setEarlier(earlier.slice(0, -1));
    });

  return {
    all,
    rules,
    problem,
    open,
    add: (added) => saving(() => open(addRules(game.id, added).id)),
    rename: (name) => saving(() => saveRules(game.id, { ...rules, name })),
    change,
    undo: earlier.length > 0 ? undo : undefined,
  };
}
