import { current, type Draft, isDraft, original } from 'immer';

/** The value as it now stands. An untouched draft gives back the very object, so a cache keyed on it still hits. */
export function undrafted<Value>(value: Value): Value {
  return isDraft(value) ? current(value as Draft<Value>) : value;
}

/** The state as it was before this step, which is much quicker to read. In a `Run` it is the state itself. */
export function untouched<State extends object>(state: State): State {
  return isDraft(state) ? (original(state as object) as State) : state;
}

/** For a game whose rules never change in play. Reading them past the draft is much quicker. */
export function rulesOf<Rules>(state: { rules: Rules }): Rules {
  return untouched(state).rules;
}
