<script lang="ts">
  import X from 'lucide-static/icons/x.svg'
  import { createFocusTrap } from 'focus-trap'
  import { onMount, type Snippet } from 'svelte'
  import { tabbable } from 'tabbable'
  import { useTranslator } from '../translator'

  interface Props {
    title: string
    close: () => void
    /** A large one keeps its height, whatever it shows. */
    size?: 'small' | 'medium' | 'broad' | 'large'
    /** Shown under the title, and read out as the dialog opens. */
    description?: string
    /** Only read out, in place of a description: what the eye takes in at a glance. */
    summary?: string
    /** The id of what is read out after the description. */
    alsoRead?: string
    children?: Snippet
    footer?: Snippet
  }

  const {
    title,
    close,
    size = 'medium',
    description,
    summary,
    alsoRead,
    children,
    footer,
  }: Props = $props()
  const t = useTranslator()
  const id = $props.id()
  let dialog: HTMLElement
  let body: HTMLElement

  onMount(() => {
    // Only the loop of Tab is the trap's: Esc, and where the focus goes afterwards, are the window's.
    const trap = createFocusTrap(dialog, {
      initialFocus: false,
      escapeDeactivates: false,
      returnFocusOnDeactivate: false,
      allowOutsideClick: true,
      fallbackFocus: dialog,
    }).activate()
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]') ?? tabbable(body)[0]
    ;(first ?? tabbable(dialog).at(-1))?.focus({ preventScroll: true })
    return () => trap.deactivate()
  })

  /** A screen reader that browses can focus a choice without taking it. Enter must mean that one. */
  function takeFocusedChoice({ key, target }: KeyboardEvent): void {
    const isChoice = target instanceof HTMLInputElement && target.type === 'radio'
    if (key === 'Enter' && isChoice && !target.checked) target.click()
  }
</script>

<!-- Not <dialog>: Orca opens one in silence, and it mutes the live region outside it. -->
<div class="backdrop">
  <div
    bind:this={dialog}
    class="dialog {size}"
    role="dialog"
    aria-modal="true"
    aria-labelledby="{id}-title"
    aria-describedby={(description ?? summary)
      ? `${id}-description ${alsoRead ?? ''}`.trim()
      : undefined}
    tabindex="-1"
    onkeydowncapture={takeFocusedChoice}
  >
    <div class="head">
      <h2 id="{id}-title">{title}</h2>
      <button class="icon-button" aria-label={t('dialog.close')} onclick={() => close()}>
        <X />
      </button>
    </div>
    <div class="body stack" bind:this={body}>
      {#if description ?? summary}
        <p id="{id}-description" class={{ unseen: !description }}>{description ?? summary}</p>
      {/if}
      {@render children?.()}
    </div>
    {#if footer}<div class="foot line">{@render footer()}</div>{/if}
  </div>
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: min(1.2rem, 1.6vw);
    background: var(--backdrop);
  }

  .dialog {
    display: flex;
    flex-direction: column;
    width: min(100%, 36rem);
    max-height: 100%;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 1rem 3rem rgb(0 0 0 / 0.45);
    overflow-wrap: anywhere;
    animation: rise 120ms ease-out;
  }

  .small {
    width: min(100%, 26rem);
  }

  .broad,
  .large {
    width: min(100%, 62rem);
  }

  .large {
    height: min(100%, 56rem);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.7rem 0.7rem 0.4rem 1.1rem;
  }

  h2 {
    font-size: 1.35rem;
    line-height: 1.15;
  }

  .body {
    position: relative;
    flex: 1;
    padding: 0.4rem 1.1rem 1.1rem;
    overflow-y: auto;
    overflow-wrap: break-word;
    container-type: inline-size;
    user-select: text;
  }

  .foot {
    justify-content: flex-end;
    padding: 0.7rem 1.1rem;
    border-top: 1px solid var(--line);
  }

  @keyframes rise {
    from {
      translate: 0 0.5rem;
    }
  }
</style>
