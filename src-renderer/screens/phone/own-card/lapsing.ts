/** For a `$derived` that is written over: it goes back to `value` whenever `cause` changes. */
export function resetBy<Value>(cause: unknown, value: Value): Value {
  void cause;
  return value;
}
