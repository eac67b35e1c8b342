import { mountList } from "./list";
import { mountTasks } from "./tasks";

const showEpisodes = mountList();
mountTasks(showEpisodes);

for (const reason of document.querySelectorAll<HTMLElement>(".reason")) {
  reason.addEventListener("click", () => showEpisodes(reason.dataset));
}
