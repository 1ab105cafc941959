import {
  computeAccessibleDescription,
  computeAccessibleName,
  getRole,
  isDisabled,
} from 'dom-accessibility-api'
import { embed, type Part } from '../../../../core/wording/speech'
import type { Translator } from '../../../../core/text/translator'

/** What the voice calls each ARIA role. Other roles are read by their name alone. */
const KINDS = {
  button: 'button',
  link: 'link',
  checkbox: 'checkbox',
  switch: 'switch',
  radio: 'radio',
  tab: 'tab',
  slider: 'slider',
  combobox: 'list',
  listbox: 'list',
  textbox: 'text',
  searchbox: 'text',
  spinbutton: 'number',
} as const

const GROUPS =
  'fieldset, [role=group], [role=radiogroup], [role=tablist], [role=menu], [role=toolbar], section'

/** A text field with a list of suggestions. */
export const SUGGESTING = 'input[role=combobox]'

export function isPassword(element: Element): boolean {
  return element instanceof HTMLInputElement && element.type === 'password'
}

export function isTextField(element: unknown): element is HTMLInputElement | HTMLTextAreaElement {
  if (element instanceof HTMLTextAreaElement) return true
  return element instanceof HTMLInputElement && /^(text|search|password|number)$/.test(element.type)
}

export function nameOf(element: Element): string {
  return computeAccessibleName(element, { computedStyleSupportsPseudoElements: false })
}

export function descriptionOf(element: Element): string {
  return computeAccessibleDescription(element, { computedStyleSupportsPseudoElements: false })
}

export function groupOf(element: Element): Element | null {
  return element.parentElement?.closest(GROUPS) ?? null
}

/** The empty ones are left out. */
export function listed(...phrases: (string | false | null | undefined)[]): string {
  return phrases.filter(Boolean).join(', ')
}

function roleOf(element: Element, t: Translator): string {
  if (isPassword(element)) return t('access.role.password')
  if (element.matches(`${SUGGESTING}, input[list]`)) return t('access.role.text')
  if (element.matches('[role=menuitem][aria-haspopup]')) return t('access.menu.submenu')
  const role = element.localName === 'summary' ? 'button' : (getRole(element) ?? '')
  return role in KINDS ? t(`access.role.${KINDS[role as keyof typeof KINDS]}`) : ''
}

/** What a control holds. Of a password field, only how much. */
export function valueOf(element: Element, t: Translator): string {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? ''
  if (isTextField(element)) {
    if (element.value === '') return t('access.state.blank')
    return isPassword(element)
      ? t('access.state.hidden', { count: element.value.length })
      : (element.dataset.spoken ?? element.value)
  }
  const isSlider = element instanceof HTMLInputElement && element.type === 'range'
  return element.ariaValueText ?? (isSlider ? element.value : (element.ariaValueNow ?? ''))
}

export function stateOf(element: Element, t: Translator): string {
  const input = element instanceof HTMLInputElement ? element : null
  const details = element.localName === 'summary' ? element.closest('details') : null
  const native = input?.type === 'checkbox' || input?.type === 'radio' ? `${input.checked}` : null
  const checked = native ?? element.ariaChecked ?? element.ariaPressed ?? element.ariaSelected
  const expanded = details
    ? `${details.open}`
    : !element.matches(SUGGESTING) && element.ariaExpanded
  const oneOfMany = /radio|tab|option/.test(getRole(element) ?? '')
  const [on, off] = oneOfMany ? (['selected', 'unselected'] as const) : (['on', 'off'] as const)
  return listed(
    checked && t(`access.state.${checked === 'true' ? on : off}`),
    expanded && t(`access.state.${expanded === 'true' ? 'expanded' : 'collapsed'}`),
    element.ariaInvalid === 'true' && t('access.state.invalid'),
    isDisabled(element) && t('access.state.unavailable'),
  )
}

/** The suggestion that Enter would take. */
export function suggestionOf(field: Element, t: Translator): string {
  const option = field.ariaControlsElements?.[0]?.querySelector('[aria-selected=true]')
  return option ? listed(nameOf(option), isDisabled(option) && t('access.state.unavailable')) : ''
}

/** `2 of 5`, among the choices that the arrow keys go through. */
function placeOf(element: Element, t: Translator): string {
  const choices = 'input[type=radio], [role=radio], [role=tab], [role=option], [role^=menuitem]'
  if (!element.matches(choices)) return ''
  const all = [...(element.closest(`${GROUPS}, [role=listbox]`)?.querySelectorAll(choices) ?? [])]
  const place = all.indexOf(element) + 1
  return place > 0 ? t('access.state.place', { place, count: all.length }) : ''
}

/** A key's note begins with its name, for Orca's sake. */
function withoutName(description: string, name: string): string {
  if (!name || !description.startsWith(name)) return description
  return /^:\s*(.*)/s.exec(description.slice(name.length))?.[1] ?? description
}

/** As a screen reader says it: name, role, value, state, and then any explanation not just `heard`. */
export function describeControl(element: Element, t: Translator, heard: string[] = []): string {
  const name = nameOf(element)
  const description = withoutName(descriptionOf(element), name)
  const value = valueOf(element, t)
  return listed(
    name,
    roleOf(element, t),
    value,
    stateOf(element, t),
    placeOf(element, t),
    ![name, value, ...heard].includes(description) && description,
  )
}

/** What is said of an element. A list's chosen entry keeps its own language. */
export function partsOf(element: Element, text: string, language: string): Part[] {
  const option = element instanceof HTMLSelectElement ? element.selectedOptions[0] : undefined
  if (!option?.lang) return [{ text, language }]
  const write = (label: string): string => text.replace(option.label, () => label)
  return embed(language, write, { text: option.label, language: option.lang })
}
