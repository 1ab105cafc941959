<script lang="ts">
  import {
    checkCustom,
    CUSTOM_LIMITS,
    DEFAULT_CUSTOM,
    type Custom,
  } from '../../../core/game/custom'
  import Chips from '../controls/Chips.svelte'
  import type { Option } from '../controls/choice'
  import Fault from '../controls/Fault.svelte'
  import Switch from '../controls/Switch.svelte'
  import { useTranslator } from '../translator'

  const { custom, onchange }: { custom: Custom; onchange: (custom: Custom) => void } = $props()
  const t = useTranslator()

  const fault = $derived.by(() => {
    const checked = checkCustom(custom)
    if (checked.ok) return null
    const { error } = checked
    const { count, length } = custom
    return t(
      `custom.fault.${error}`,
      error === 'tooFewSymbols' ? { count, length } : CUSTOM_LIMITS[error],
    )
  })

  function set(changes: Partial<Custom>): void {
    onchange({ ...custom, ...changes })
  }

  function steps({ min, max }: { min: number; max: number }): Option<number>[] {
    const values = Array.from({ length: max - min + 1 }, (_, index) => min + index)
    return values.map((value) => ({ value, label: String(value) }))
  }
</script>

<Chips
  label={t('custom.symbols')}
  options={(['colours', 'digits'] as const).map((value) => ({
    value,
    label: t(`custom.${value}`),
  }))}
  value={custom.symbols}
  onchange={(symbols) => set({ symbols })}
/>
{#each ['length', 'count'] as const as part (part)}
  <Chips
    label={t(`custom.${part}`)}
    options={steps(CUSTOM_LIMITS[part])}
    value={custom[part]}
    onchange={(value) => set({ [part]: value })}
  />
{/each}
<Switch
  label={t('custom.repeats')}
  checked={custom.repeats}
  onchange={(repeats) => set({ repeats })}
/>
<Switch
  label={t('custom.unlimited')}
  checked={custom.tries === null}
  onchange={(unlimited) => set({ tries: unlimited ? null : DEFAULT_CUSTOM.tries })}
/>
{#if custom.tries !== null}
  <label class="field">
    {t('custom.tries')}
    <input
      class="input"
      type="number"
      {...CUSTOM_LIMITS.tries}
      bind:value={() => custom.tries || null, (tries) => set({ tries: tries ?? 0 })}
    />
  </label>
{/if}
<Fault text={fault} />
