import { notifications } from '@mantine/notifications';

/** Prints a report's HTML, which the API serves only as a download. No script can run in the frame. */
export async function printReport(url: string): Promise<void> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    return void notifications.show({ color: 'red', message: 'The page to print could not be fetched.' });
  document.getElementById('printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'printed',
    title: 'To print',
    srcdoc: await response.text(),
  });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.style.cssText = 'position: fixed; visibility: hidden';
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
