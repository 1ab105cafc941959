<script lang="ts" module>
  import { getContext, setContext } from 'svelte'

  const PAR = Symbol()

  /** For the board below this component. Any other board has no par. */
  export function providePar(par: () => number | undefined): void {
    setContext(PAR, par)
  }

  export function usePar(): () => number | undefined {
    return getContext(PAR) ?? (() => undefined)
  }
</script>

<script lang="ts">
  import { useTranslator } from '../translator'

  /** Without `par` it is a bare line, for a row whose number names it. */
  const { par }: { par?: number } = $props()
  const t = useTranslator()
</script>

<!-- Along the lower edge of the row that holds it. -->
<span class="par" aria-hidden="true">
  {#if par}<b>{t('par.name', { par })}</b>{/if}
</span>

<style>
  .par {
    position: absolute;
    inset: auto 0.2rem 0;
    border-bottom: 0.12rem dashed var(--on-wood);
    color: var(--on-wood);
    font-size: 0.7rem;
    line-height: 1.1;
    text-align: start;
    pointer-events: none;
  }
</style>
