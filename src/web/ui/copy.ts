/** Plain HTTP has no `navigator.clipboard`, but it has the copy command. */
export function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("copy", supply, true);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its replacement needs HTTPS
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply, true);
  return isCopied;
}
