/** No file that Pinwise opens may be larger. Each kind of file has a limit of its own within it. */
export const MAX_FILE_BYTES = 200_000_000
