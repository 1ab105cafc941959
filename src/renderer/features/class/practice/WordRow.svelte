<script lang="ts">
  import type { Pins } from '../../../../core/game/clue'
  import AccentMark from '../../../shared/board/AccentMark.svelte'
  import Tile from '../../../shared/board/Tile.svelte'

  interface Props {
    /** Text that stands on the board, and runs of fields. */
    layout: (string | number[])[]
    /** Those past the last field get fields of their own. */
    letters: string
    language: string
    clue?: Pins
    /** By field: a letter that a hint has shown. */
    hinted?: Map<number, string>
    /** The field that takes the next letter. */
    cursor?: number
    onfield?: (field: number) => void
  }

  const { layout, letters, language, clue, hinted, cursor, onfield }: Props = $props()
  const last = $derived(layout.findLastIndex(Array.isArray))
  const fields = $derived(layout.flat().filter((part) => typeof part === 'number').length)
  const extra = $derived([...letters].map((_, field) => field).slice(fields))
  const rightToLeft = $derived(/^(?:ar|fa|he|ur|yi|ps)$/.test(language))
</script>

<!-- Only a picture: what holds it gives the name. -->
<span class="word" lang={language} dir={rightToLeft ? 'rtl' : undefined} aria-hidden="true">
  {#each layout as part, index (index)}
    {#if typeof part === 'string'}
      <span class={['shown', { space: part.trim() === '' }]}>{part}</span>
    {:else}
      <span class="run">
        {#each index === last ? [...part, ...extra] : part as field (field)}
          {const accent = $derived(clue?.accents?.includes(field))}
          <!-- svelte-ignore a11y_no_static_element_interactions (the arrow keys do the same) -->
          <span
            class={['place', { accent, next: field === cursor, extra: field >= fields }]}
            data-hint={letters[field] ? undefined : hinted?.get(field)}
            onmousedown={() => onfield?.(field)}
          >
            <Tile
              symbols="letters"
              symbol={letters[field]}
              pin={accent ? undefined : clue?.fields?.[field]}
            />
            {#if accent}<AccentMark />{/if}
          </span>
        {/each}
      </span>
    {/if}
  {/each}
</span>

<style>
  .word,
  .run {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem calc(var(--size) * 0.09);
    min-width: 0;
  }

  .shown {
    font-size: max(1rem, var(--size) * 0.55);
    font-weight: 700;
    white-space: pre-wrap;
  }

  .space {
    width: calc(var(--size) * 0.35);
  }

  .place {
    position: relative;
    border-radius: calc(var(--size) * 0.2);
  }

  .next {
    outline: 0.17rem solid var(--focus);
  }

  .extra {
    outline: 0.12rem dashed var(--danger);
  }

  .place[data-hint]::before {
    content: attr(data-hint);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    font-size: calc(var(--size) * 0.55);
    font-style: italic;
  }

  .accent {
    --tile: var(--field);
  }
</style>
