import { serve } from "ctxserve/server";
import { kit } from "./kit";

serve(kit);
