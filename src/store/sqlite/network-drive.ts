import { realpathSync, statfsSync } from 'node:fs';

/** From statfs(2): NFS, SMB, CIFS, SMB2, 9P, AFS and Ceph. */
const LINUX_TYPES = new Set([0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x01021997, 0x5346414f, 0x00c36400]);

/** Windows resolves a mapped drive to its `\\server\share`. On macOS, Node does not give a file system's name. */
export function isOnNetworkDrive(file: string): boolean {
  if (process.platform === 'win32') return realpathSync.native(file).startsWith('\\\\');
  return process.platform === 'linux' && LINUX_TYPES.has(statfsSync(file).type);
}
