import { byId } from "./dom.ts";

const LARGEST_FILE = 1 << 20;

/** Passes on the text of each file that is picked or dropped, or nothing if it cannot be source code. */
export function onFile(listener: (text: string | undefined) => void): void {
  const open = (file: File | undefined) => {
    if (!file) return;
    // Unlike File.text, this reads UTF-16 too.
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = reader.result;
      listener(typeof text === "string" && file.size <= LARGEST_FILE && !text.includes("\0") ? text : undefined);
    };
    reader.readAsText(file.slice(0, LARGEST_FILE));
  };
  const picker = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
