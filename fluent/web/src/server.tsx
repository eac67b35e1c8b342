import "./global";
import { serve } from "ctxserve/server";
import * as kit from "./kit";

serve(kit);
