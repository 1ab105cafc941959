import { languageLabel } from '../../../core/text/languages'

export interface Option<Value> {
  value: Value
  label: string
  /** Of the label, where it may not be the window's. */
  language?: string
}

/** The props of a control that picks one of several values. */
export interface Choice<Value> {
  label: string
  options: readonly Option<Value>[]
  value: Value
  onchange: (value: Value) => void
}

/** A language under its own name. */
export function languageOption<Value extends string>(value: Value): Option<Value> {
  return { value, label: languageLabel(value), language: value }
}
