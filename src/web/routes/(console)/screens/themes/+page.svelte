<script lang="ts">
  import { ThemesPage } from "#web/features/themes/index.ts";
</script>

<ThemesPage />
