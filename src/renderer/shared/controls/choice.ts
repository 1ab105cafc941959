/** The props of a control that picks one of several values. */
export interface Choice<Value> {
  label: string
  options: readonly { value: Value; label: string }[]
  value: Value
  onchange: (value: Value) => void
}
