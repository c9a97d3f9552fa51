<script lang="ts">
  import type { Kind } from "#domain/structures/blocks.ts";
  import { EditorPage } from "#web/features/templates/index.ts";

  let { data, params }: { data: { kind: Kind }; params: { id: string } } = $props();
</script>

{#key `${data.kind}/${params.id}`}<EditorPage kind={data.kind} id={params.id} />{/key}
