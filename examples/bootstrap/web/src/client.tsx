import { start } from "ctxserve/client";
import { kit } from "./kit";
import "./kit.css";

start(kit);
