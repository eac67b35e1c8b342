import { start } from "ctxserve/client";
import * as kit from "./kit";
import "./kit.css";

start(kit);
