<script lang="ts" generics="Value">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import type { Snippet } from "svelte";
  import { ApiError } from "#client/http.ts";
  import type { Resource } from "#web/platform/resource.svelte.ts";
  import Button from "./Button.svelte";
  import Empty from "./Empty.svelte";
  import { refusalText } from "./refusal-text.ts";
  import Skeleton from "./Skeleton.svelte";

  let { from, children }: { from: Resource<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if from.data !== undefined}
  {@render children(from.data)}
{:else if from.error instanceof ApiError && from.error.problem.status === 404}
  <Empty icon={CircleAlert} title="This is not here" detail={refusalText(from.error)} />
{:else if from.error}
  <Empty icon={CircleAlert} title="This did not load" detail={refusalText(from.error)}>
    <Button isBusy={from.isLoading} onclick={from.reload}>Try again</Button>
  </Empty>
{:else}
  <Skeleton />
{/if}
