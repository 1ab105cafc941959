<script lang="ts"></script>

<!-- Over a tile whose letter is right but for its accent: a frame, and an accent where a pin would be. -->
<span></span>

<style>
  span {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--size) * 0.2);
    outline: 0.14rem solid var(--danger);
  }

  span::after {
    --mark: max(0.8rem, var(--size) * 0.42);
    content: '^';
    position: absolute;
    right: calc(var(--mark) * -0.25);
    bottom: calc(var(--mark) * -0.25);
    width: var(--mark);
    height: var(--mark);
    border-radius: 25%;
    background: var(--danger);
    color: var(--on-danger);
    font-size: var(--mark);
    font-weight: 800;
    line-height: 1.3;
    text-align: center;
  }
</style>
