import { load } from "loshu";

globalThis.load = load;
