const NOBODY = 65_534;

/** Root may write to any file. */
export async function withoutPrivileges(work) {
  if (process.geteuid() !== 0) return work();
  process.seteuid(NOBODY);
  try {
    return await work();
  } finally {
    process.seteuid(0);
  }
}
