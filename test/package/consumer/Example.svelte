<script lang="ts">
  import 'tetris-elements/svelte';
</script>

<tetris-app rules="modern" start-level={3} class="wide" ontetris-over={({ detail }) => detail.score.toFixed()}>
  <tetris-score for="lesson"></tetris-score>
</tetris-app>

<!-- No such rules, and a result has no such field. -->
<tetris-app rules="chess"></tetris-app>
<tetris-app ontetris-over={({ detail }) => detail.points}></tetris-app>
