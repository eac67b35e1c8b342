import { startNative } from "ctxserve/native";
import * as kit from "./kit";
import { Popup } from "./popup";
import "./kit.css";
import "./popup.css";

startNative(kit, Popup);
