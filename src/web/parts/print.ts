import { notifications } from '@mantine/notifications';

/** Prints a page of HTML. No script can run in its frame. */
export function printPage(html: string): void {
  document.getElementById('printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { id: 'printed', title: 'To print', srcdoc: html });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.style.cssText = 'position: fixed; visibility: hidden';
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/** Prints a report's HTML, which the API serves only as a download. */
export async function printReport(url: string): Promise<void> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) printPage(await response.text());
  else notifications.show({ color: 'red', message: 'The page to print could not be fetched.' });
}
