<script lang="ts">
  import { page } from "$app/state";
  import { CardPage } from "#web/features/desk/index.ts";
</script>

<CardPage code={page.params.code ?? ""} />
